/** How many attacks a rate gives in one round of a fight. */
import { attacksInRound } from "../combat/arms.ts";

/** The rate of fire after a half move: a step lower, though 1/1 and slower stay as they are. */
export function rateAfterMoving(rate: string): string {
  const [attacks = 1, rounds = 1] = rate.split("/").map(Number);
  const halves = (2 * attacks) / rounds - 1;
  if (halves < 2) return rate;
  return halves % 2 === 0 ? `${halves / 2}/1` : `${halves}/2`;
}

export const SLOW_RATE = "1/2";

/** `round` counts from the combatant's own first. A slow weapon that starts loaded shoots first and loads after. */
export function attacksThisRound(rate: string, round: number, { moved = false, loaded = false } = {}): number {
  return attacksInRound(moved ? rateAfterMoving(rate) : rate, loaded && rate === SLOW_RATE ? round + 1 : round);
}
