/** Rolling under a percentage, and telling what happened. */
import { clamp } from "../core/records.ts";
import { named, nonZero, total, type Term } from "../core/terms.ts";

export const why = (key: string, value: number): Term => named(`BOREAL.percentile.term.${key}`, value);

/** Adds the term, if one is needed, that brings the total to a figure. */
export const broughtTo = (terms: readonly Term[], key: string, figure: number): Term[] => [
  ...terms,
  ...nonZero([why(key, figure - total(terms))]),
];

export type Grade = "critical" | "success" | "failure" | "fumble";

export const FUMBLES_FROM = 99;

/** `part` is the share of the chance that is critical: a tenth, or a rapier's fifteenth. */
export function gradeOf(rolled: number, chance: number, part = 10): Grade {
  if (rolled >= FUMBLES_FROM) return "fumble";
  if (rolled > chance) return "failure";
  return rolled <= Math.max(1, Math.floor(chance / part)) ? "critical" : "success";
}

export const succeeded = (grade: Grade): boolean => grade === "critical" || grade === "success";

export const resistance = (active: number, passive: number): number => clamp(50 + 5 * (active - passive), 0, 100);

const resistanceTerms = (active: number, passive: number): Term[] =>
  broughtTo([why("even", 50)], "difference", resistance(active, passive));

export interface Checked {
  chance: readonly Term[];
  rolled: number;
  grade: Grade;
}

/** Rolls the dice of a procedure and takes down its course. Keys are under `BOREAL.percentile`. */
export interface Scribe {
  roll(formula: string): Promise<number>;
  checked(key: string, result: Checked): void;
  note(key: string, data?: Record<string, string | number>): void;
}

export type Roller = Pick<Scribe, "roll">;

export async function rollSkill(dice: Roller, chance: readonly Term[], part?: number): Promise<Checked> {
  const rolled = await dice.roll("1d100");
  return { chance, rolled, grade: gradeOf(rolled, total(chance), part) };
}

/** The resistance table knows no criticals or fumbles. */
export async function rollResistance(dice: Roller, active: number, passive: number): Promise<Checked> {
  const rolled = await dice.roll("1d100");
  const grade = rolled <= resistance(active, passive) ? "success" : "failure";
  return { chance: resistanceTerms(active, passive), rolled, grade };
}
