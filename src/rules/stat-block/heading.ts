/** The creature's name, among whatever comes before its first label. */
import { hasWords, trimmed } from "./text.ts";

export interface Heading {
  name: string | null;
  alias?: string;
  count?: number;
  undeadType?: number;
}

const MOST_WORDS = 6;
const SENTENCE =
  /[.!?]$|\||\b(?:19|20)\d\d\b|^(?:for|by|from|posted|page)\b|\b(?:is|are|ha[sv]e?|these|stat(?:istic)?s)\b/i;

const bare = (line: string) => trimmed(line.replace(/[([—–-] ?$/, "").replace(/^\W*\d+[.)] /, ""));

function likeness(line: string, previous = "", next = ""): number {
  const words = line.length > 200 ? "" : bare(line).replace(/\(.*\)|<.*?>/g, "x");
  if (!/\p{L}/u.test(words) || SENTENCE.test(words) || words.split(" ").length > MOST_WORDS + 1) return 0;
  // The end of a wrapped sentence.
  if (/^[a-z]/.test(words) && /^ ?[A-Z].{30,}[a-z,] ?$/.test(previous)) return 0;
  const isTitle = !/^[a-z]| [a-z]{4}/.test(words);
  return isTitle || (!hasWords(previous) && !/^[a-z]/.test(next)) ? 2 : 1;
}

function headingOf(line: string): Heading {
  const heading: Heading = { name: null };
  const name = line
    .replace(/[(,]? ?undead type:? (\d+)\)?/i, (_, type: string) => ((heading.undeadType = Number(type)), ""))
    .replace(/^(\d+) ?[×x]? |(?:^| )(?:\([×x]? ?(\d+)\)|[×x] ?(\d+)$)/i, (_, a?: string, b?: string, c?: string) => {
      heading.count = Number(a ?? b ?? c);
      return "";
    })
    .replace(/ \(([^()]+)\) ?$/, (_, alias: string) => ((heading.alias = alias), ""));
  return { ...heading, name: trimmed(name).replace(/\*+$/, "") || null };
}

/** `before` may be the end of the creature above; `after` describes this one. */
export function headingIn(lead: string): { heading: Heading; before: string; after: string } {
  // In running text, the name is what follows the last full stop, or the last number.
  const lines = lead.split("\n");
  const last = lines.pop() ?? "";
  const cut = Math.max(0, last.slice(-200).search(/(?<=\w{3}\)?[.!?] |\)\. )[^.!?]*$|(?<=[a-z,] )\d+ [a-z -]+\($/i));
  const from = cut && cut + Math.max(0, last.length - 200);
  lines.push(...(from ? [last.slice(0, from), last.slice(from)] : [last]));
  const scores = lines.map((line, at) => likeness(line, lines[at - 1], lines[at + 1]));
  const at = scores.at(-1) ? lines.length - 1 : scores.lastIndexOf(scores.includes(2) ? 2 : 1);
  if (at < 0) return { heading: { name: null }, before: lines.slice(0, -1).join("\n"), after: lines.at(-1) ?? "" };
  // A title may have the name of a blog or a book in front.
  const [, series = "", title = ""] = /^([^(<]*: )?(.*)/.exec(bare(lines[at] ?? "")) ?? [];
  return {
    heading: headingOf(title),
    before: lines.slice(0, at).join("\n"),
    after: [/^name/i.test(series) ? "" : series, ...lines.slice(at + 1)].join("\n"),
  };
}
