/** What can go wrong with a casting. */
import type { ArmourWeight } from "../character/gear.ts";

/** It happens on `chance` or less. */
export interface Odds {
  chance: number;
  sides: number;
}

/** Table II.1. */
const ARMOUR_FAILURE: Record<ArmourWeight, number> = { light: 1, medium: 2, heavy: 3 };

/** Added to saves against a wild caster's spells. */
export const WILD_SAVE = -5;

export const percent = (chance: number): Odds => ({ chance, sides: 100 });

export function armourFailure(worn: ArmourWeight | null, allowed: readonly ArmourWeight[]): Odds {
  return { chance: worn && !allowed.includes(worn) ? ARMOUR_FAILURE[worn] : 0, sides: 6 };
}

export const scrollFailure = (level: number, highestCastable: number): Odds =>
  percent(5 * Math.max(0, level - highestCastable));

export const SCROLL_BACKFIRE: Odds = { chance: 2, sides: 6 };
export const THIEF_BACKFIRE: Odds = { chance: 3, sides: 12 };
export const NEIGHBOUR_BURNS = percent(10);
export const BOOK_BURNS = percent(2);
