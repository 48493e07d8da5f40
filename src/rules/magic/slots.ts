import { bonusSpellLevels } from "../character/attributes.ts";
import { atLevel, type Casting } from "../character/class.ts";
import type { Creature } from "../core/creature.ts";
import { modifierTotal } from "../core/modifiers.ts";

/** Daily slots by spell level, with bonuses only at the levels that can already be cast. */
export function dailySlots(casting: Casting, creature: Creature): number[] {
  const score = casting.bonusFrom && creature.scores?.[casting.bonusFrom];
  const bonusLevels = score ? bonusSpellLevels(score) : 0;
  const extra = modifierTotal(creature, "slots");
  const slots = atLevel(casting.levels, creature.level)?.slots ?? [];
  return slots.map((base, index) => (base > 0 ? Math.max(0, base + Number(index < bonusLevels) + extra) : 0));
}
