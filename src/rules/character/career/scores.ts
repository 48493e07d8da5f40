/** Rolling attributes, trading points between them, and what age does to them. */
import type { Dice } from "../../core/dice.ts";
import { clamp, recordOf, sum } from "../../core/records.ts";
import { ATTRIBUTES, type Attribute, type Scores } from "../../core/vocabulary.ts";

export const LOWEST_SCORE = 3;
export const HIGHEST_SCORE = 18;

export const METHODS = ["method1", "method2", "method3", "method4", "method5"] as const;
export type Method = (typeof METHODS)[number];

/** `rounds` is how many times the six attributes are rolled. */
const THROWS: Record<Method, { formula: string; dice: number; plus: number; rounds: number }> = {
  method1: { formula: "3d6", dice: 3, plus: 0, rounds: 1 },
  method2: { formula: "3d6", dice: 3, plus: 0, rounds: 3 },
  method3: { formula: "4d6kh3", dice: 4, plus: 0, rounds: 1 },
  method4: { formula: "3d6", dice: 3, plus: 0, rounds: 3 },
  method5: { formula: "2d6 + 6", dice: 2, plus: 6, rounds: 1 },
};

export const formulasOf = (method: Method): string[] =>
  Array.from({ length: THROWS[method].rounds * ATTRIBUTES.length }, () => THROWS[method].formula);

/** Lowest first. */
export const sortedD6s = (count: number, die: Dice): number[] =>
  Array.from({ length: count }, () => die(6)).toSorted((a, b) => a - b);

export function rollTotals(method: Method, die: Dice): number[] {
  const { dice, plus } = THROWS[method];
  return formulasOf(method).map(() => sum(sortedD6s(dice, die).slice(-3)) + plus);
}

/** The sets of scores that a method's rolls offer: three for Method II, otherwise one. */
export function setsFrom(method: Method, totals: readonly number[]): Scores[] {
  const setOf = (score: (place: number) => number | undefined) =>
    recordOf(ATTRIBUTES, (key) => score(ATTRIBUTES.indexOf(key)) ?? LOWEST_SCORE);
  if (method === "method4") return [setOf((place) => Math.max(...totals.slice(place * 3, place * 3 + 3)))];
  return Array.from({ length: THROWS[method].rounds }, (_, round) =>
    setOf((place) => totals[round * ATTRIBUTES.length + place]),
  );
}

/** The same six scores, with the best where a class most needs them. Method III allows this. */
export function arrangedFor(scores: Scores, needs: Scores, primes: readonly Attribute[]): Scores {
  const weight = (key: Attribute) => needs[key] + (primes.includes(key) ? 5 : 0) + Number(key === "con");
  const order = ATTRIBUTES.toSorted((a, b) => weight(b) - weight(a));
  const best = Object.values(scores).toSorted((a, b) => b - a);
  return recordOf(ATTRIBUTES, (key) => best[order.indexOf(key)] ?? LOWEST_SCORE);
}

export const shortfalls = (scores: Scores, needs: Scores): Attribute[] =>
  ATTRIBUTES.filter((key) => scores[key] < needs[key]);

export interface Trade {
  raise: Attribute;
  lower: Attribute;
}

/** One point gained for two given up. Only the dice give an 18. */
export const canTrade = (scores: Scores, { raise, lower }: Trade): boolean =>
  raise !== lower && scores[raise] + 1 < HIGHEST_SCORE && scores[lower] - 2 >= LOWEST_SCORE;

export const traded = (scores: Scores, { raise, lower }: Trade): Scores => ({
  ...scores,
  [raise]: scores[raise] + 1,
  [lower]: scores[lower] - 2,
});

const AGE_GROUPS = ["young", "adult", "middleAged", "old", "ancient"] as const;
export type AgeGroup = (typeof AGE_GROUPS)[number];

export const YOUNGEST = 14;

/** Table I.8: the last year of each group. */
const lastYears = (longLived: boolean) => (longLived ? [20, 100, 125, 150, 250] : [20, 44, 60, 85, 120]);

export const oldest = (longLived: boolean): number => Math.max(...lastYears(longLived));

export const ageGroup = (age: number, longLived: boolean): AgeGroup =>
  AGE_GROUPS[lastYears(longLived).findIndex((last) => age <= last)] ?? "ancient";

export const startingAge = (die: Dice): number => die(4) + 15;

/** The groups' changes add up. `favoured` takes the point that adulthood brings. */
export function aged(scores: Scores, group: AgeGroup, favoured: Attribute | null): Scores {
  const changes: Partial<Scores>[] = [
    {},
    favoured ? { [favoured]: 1 } : {},
    { str: -1, dex: -1, con: -1, int: 1, wis: 1 },
    { str: -2, dex: -2, con: -1, wis: 1 },
    { str: -1, dex: -1, con: -1, int: 1, wis: 1 },
  ];
  const lived = changes.slice(0, AGE_GROUPS.indexOf(group) + 1);
  return recordOf(ATTRIBUTES, (key) =>
    lived.reduce((score, change) => clamp(score + (change[key] ?? 0), LOWEST_SCORE, HIGHEST_SCORE), scores[key]),
  );
}
