/** Rewrites a table of several creatures, one a row or one a column, as a block for each. */

const ARMOUR = /^(?:armou?r class|a?ac)\W*$/i;
const HIT_DICE = /^(?:hit dice|hd)\W*$/i;
const RULE = /^[-|:\s]*$/;

function cellsOf(line: string): string[] {
  const cells = line.includes("\t")
    ? line.split("\t")
    : line
        .trim()
        .replace(/^\||\|$/g, "")
        .split("|");
  return cells.map((cell) => cell.trim().replace(/^\*\*(.+)\*\*$/, "$1"));
}

const areLabels = (cells: readonly string[]) =>
  [ARMOUR, HIT_DICE].every((label) => cells.some((cell) => label.test(cell)));

/** The first cell of a record is its name, unless the table gives none. */
function blocksOf(labels: readonly string[], records: readonly (readonly string[])[]): string {
  const isName = (place: number) => place === 0 && !ARMOUR.test(labels[0] ?? "") && !/^no\b|^#/i.test(labels[0] ?? "");
  const line = (cell: string, place: number) =>
    isName(place) || !cell ? cell : `${(labels[place] ?? "").replace(/:$/, "")}: ${cell}`;
  return records.map((record) => `\n${record.map(line).join("\n")}\n`).join("");
}

function rewritten(rows: readonly string[][]): string | null {
  const [header = [], ...records] = rows;
  if (areLabels(header)) return records.length > 0 ? blocksOf(header, records) : null;
  const column = (place: number) => rows.map((row) => row[place] ?? "");
  const columns = header.slice(1).map((_, place) => column(place + 1));
  // The B/X layout has a second column of labels, and is one creature.
  const isSideBySide = columns.every((cells) => !cells.some((cell) => /^(?:morale|alignment)\W*$/i.test(cell)));
  return areLabels(column(0)) && isSideBySide ? blocksOf(column(0), columns) : null;
}

export function withoutTables(text: string): string {
  const out: string[] = [];
  let [lines, rows]: [string[], string[][]] = [[], []];
  const flush = () => {
    if (lines.length > 0) out.push(rewritten(rows) ?? lines.join("\n"));
    [lines, rows] = [[], []];
  };
  for (const line of text.split(/\r\n?|\n/)) {
    const cells = cellsOf(line);
    const isRule = rows.length > 0 && line.includes("-") && RULE.test(line);
    if (!isRule && cells.length !== rows[0]?.length) flush();
    if (isRule || cells.length > 2) lines.push(line);
    else out.push(line);
    if (!isRule && cells.length > 2) rows.push(cells);
  }
  flush();
  return out.join("\n");
}
