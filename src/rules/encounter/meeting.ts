/** What comes before blows: surprise, distance, reaction and evasion. */
import { bonuses, type Bearer } from "../core/modifiers.ts";
import { inverted, term, total, type Term } from "../core/terms.ts";

/** One watchful or stealthy member serves a whole side, and a second adds nothing. */
function bestOf(members: readonly Bearer[], stat: "surprise" | "ambush"): Term[] {
  const gifts = members.map((member) => bonuses(member, stat).filter(({ value }) => value > 0));
  return gifts.reduce((best, terms) => (total(terms) > total(best) ? terms : best), []);
}

/** A side's chance in 6 of being surprised. */
export function surpriseTerms(members: readonly Bearer[], ambushers: readonly Bearer[]): Term[] {
  return [term("chance", 2), ...inverted(bestOf(members, "surprise")), ...bestOf(ambushers, "ambush")];
}

/** A handicap such as deafness is the member's own. */
export function isSurprised(member: Bearer, sideChance: readonly Term[], rolled: number): boolean {
  const handicap = total(bonuses(member, "surprise").filter(({ value }) => value < 0));
  return rolled <= total(sideChance) - handicap;
}

/** Feet indoors, yards outdoors. */
export const distanceDice = (surprise: boolean): string => (surprise ? "1d3*10" : "2d6*10");

/** Which of the seven rows that the book's 2d6 tables share: 2, 3, 4–5, 6–8, 9–10, 11 and 12. */
export const bandOf2d6 = (total: number) => BANDS.findLast((band) => total >= BAND_STARTS[band]) ?? 0;

const BANDS = [0, 1, 2, 3, 4, 5, 6] as const;
const BAND_STARTS = [2, 3, 4, 6, 9, 11, 12] as const;

const REACTIONS = ["violent", "hostile", "unfriendly", "neutral", "friendly", "agreeable", "affable"] as const;

export type Reaction = (typeof REACTIONS)[number];

/** Table III.15, for a modified 2d6. */
export const reactionTo = (roll: number): Reaction => REACTIONS[bandOf2d6(roll)];

/** Those who are no faster than the fastest pursuer. If there are none, the escape is made. */
export function overtaken<Runner extends { mv: number }>(
  fleeing: readonly Runner[],
  pursuers: readonly { mv: number }[],
): Runner[] {
  const fastest = Math.max(-1, ...pursuers.map(({ mv }) => mv));
  return fleeing.filter(({ mv }) => mv <= fastest);
}
