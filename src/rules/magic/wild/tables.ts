/** The random tables of wild sorcery. A result's words are at `BOREAL.wild.<table>.<result>.name` and `.text`. */

export interface WildTable<Result extends string> {
  sides: number;
  results: readonly { upTo: number; result: Result }[];
}

const table = <const Result extends string>(...rows: [upTo: number, result: Result][]): WildTable<Result> => ({
  sides: rows.at(-1)?.[0] ?? 1,
  results: rows.map(([upTo, result]) => ({ upTo, result })),
});

export const WILD_TABLES = {
  sideEffect: table(
    [1, "backlash"],
    [2, "fizzle"],
    [4, "perilous"],
    [5, "spreads"],
    [9, "standard"],
    [11, "potent"],
    [12, "mighty"],
  ),
  sacrifice: table([1, "blood"], [2, "attribute"], [3, "offering"], [4, "placation"], [5, "ritual"], [6, "twice"]),
  change: table([1, "flesh"], [2, "mind"], [3, "magic"], [4, "location"], [5, "manifestation"], [6, "twice"]),
  victim: table([2, "sorcerer"], [3, "target"], [4, "bystander"]),
};

export type ResultOf<Name extends keyof typeof WILD_TABLES> = (typeof WILD_TABLES)[Name]["results"][number]["result"];

/** Rolls a formula. Every call is a fresh roll. */
export type Throw = (formula: string) => Promise<number>;

/** A total past the end of the table reads as its last row. */
export function resultAt<Result extends string>({ results }: WildTable<Result>, total: number): Result {
  const row = results.find(({ upTo }) => total <= upTo) ?? results.at(-1);
  if (!row) throw new RangeError("An empty table");
  return row.result;
}

const MOST_RESULTS = 4;

/** "Roll twice" may nest. A result that has come up already is rolled again. */
export async function rollSeveral<Result extends string>(
  wildTable: WildTable<Result | "twice">,
  roll: Throw,
): Promise<Result[]> {
  const found = new Set<Result>();
  let wanted = 1;
  while (found.size < wanted) {
    const result = resultAt(wildTable, await roll(`1d${wildTable.sides}`));
    if (result === "twice") wanted = Math.min(wanted + 1, MOST_RESULTS);
    else found.add(result);
  }
  return [...found];
}

export async function pickAtRandom<One>(choices: readonly One[], roll: Throw): Promise<One | undefined> {
  return choices[choices.length > 1 ? (await roll(`1d${choices.length}`)) - 1 : 0];
}
