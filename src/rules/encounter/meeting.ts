/** What comes before blows: surprise, distance, reaction and evasion. */
import { bonuses, type Bearer } from "../core/modifiers.ts";
import { clamp, rowFor } from "../core/records.ts";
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

const REACTIONS = [
  { from: 2, reaction: "violent" },
  { from: 3, reaction: "hostile" },
  { from: 4, reaction: "unfriendly" },
  { from: 6, reaction: "neutral" },
  { from: 9, reaction: "friendly" },
  { from: 11, reaction: "agreeable" },
  { from: 12, reaction: "affable" },
] as const;

export type Reaction = (typeof REACTIONS)[number]["reaction"];

/** Table III.15, for a modified 2d6. */
export const reactionTo = (roll: number): Reaction =>
  rowFor<(typeof REACTIONS)[number]>(REACTIONS, clamp(roll, 2, 12)).reaction;

/** Those who are no faster than the fastest pursuer. If there are none, the escape is made. */
export function overtaken<Runner extends { mv: number }>(
  fleeing: readonly Runner[],
  pursuers: readonly { mv: number }[],
): Runner[] {
  const fastest = Math.max(-1, ...pursuers.map(({ mv }) => mv));
  return fleeing.filter(({ mv }) => mv <= fastest);
}
