/** Whom one attempt at turning or commanding affects. */
import { turnUndead, type Rebuke } from "./turning.ts";

export interface Undead {
  type: number;
  hitDice: number;
  daemon: boolean;
}

export interface Attempt {
  ta: number;
  /** Added to a chance in 12. */
  bonus: number;
  /** The hit dice that a commander can still take on; null when turning. */
  room: number | null;
  /** Rolls these dice once for the whole attempt, however often it is asked. */
  roll: (dice: string) => Promise<number>;
}

export interface Fate {
  /** The table's entry. */
  entry: ReturnType<typeof turnUndead>;
  /** Null if the table or the die spares it. */
  result: Rebuke | null;
  /** The number affected, or the commander's limit, does not stretch to it. */
  beyond: boolean;
}

export const TURNING_DIE = "1d12";
export const TURNING_FEET = 30;
export const HIGHEST_TYPE = 13;

export const commandLimit = (ta: number): number => 2 * ta;

/** The round of the chant, and one more for each point of TA. */
export const roundsTurned = (ta: number): number => ta + 1;

export const numberDice = (result: Rebuke, daemon: boolean): string =>
  daemon ? "1d4" : result === "UD" ? "1d6+6" : "2d6";

export async function resultAgainst({ ta, bonus, roll }: Attempt, type: number): Promise<Rebuke | null> {
  const entry = turnUndead(ta, type);
  if (typeof entry !== "number") return entry === "NT" ? null : entry;
  return (await roll(TURNING_DIE)) <= entry + bonus ? "T" : null;
}

/** The weakest first. The result against the weakest gives the number affected; dæmons have a number of their own. */
export async function fatesOf<Foe extends Undead>(attempt: Attempt, foes: readonly Foe[]): Promise<(Foe & Fate)[]> {
  const left = new Map<boolean, number>();
  let room = attempt.room ?? Infinity;
  const fates = [];
  for (const foe of foes.toSorted((a, b) => a.hitDice - b.hitDice || a.type - b.type)) {
    const result = await resultAgainst(attempt, foe.type);
    const fate = { ...foe, entry: turnUndead(attempt.ta, foe.type), result, beyond: false };
    fates.push(fate);
    if (!result) continue;
    const number = left.get(foe.daemon) ?? (await attempt.roll(numberDice(result, foe.daemon)));
    fate.beyond = number <= 0 || foe.hitDice > room;
    left.set(foe.daemon, number - 1);
    if (!fate.beyond) room -= foe.hitDice;
  }
  return fates;
}
