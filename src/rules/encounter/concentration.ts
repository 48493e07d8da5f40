/** A caster who is struck before the spell fires. */
import { term, type Term } from "../core/terms.ts";
import type { School, Scores } from "../core/vocabulary.ts";
import { DECLARING, ENDING } from "./declaration.ts";
import { bandOf, phaseAt } from "./order.ts";

export interface Casting {
  /** The place in the round at which the spell fires. */
  firesAt: number;
  holding: boolean;
}

/** A caster who moves first has not begun until phase two, and a blow at the same moment comes too late. */
export function isExposed({ firesAt, holding }: Casting, now: number): boolean {
  if (now === DECLARING || now >= ENDING || (phaseAt(firesAt) === 2 && phaseAt(now) < 2)) return false;
  return holding || bandOf(now) < bandOf(firesAt);
}

export const CONCENTRATION_DICE = "3d6";

/** The most that the dice may show for the spell to survive. A monster's attribute is 10. */
export function concentrationTerms(scores: Scores | null, school: School, damage: number): Term[] {
  const attribute = school === "cleric" || school === "druid" ? "wis" : "int";
  return [term(attribute, scores?.[attribute] ?? 10), term("damageSuffered", -damage)];
}
