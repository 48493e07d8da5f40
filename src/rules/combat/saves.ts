import { defenceAdjustment, poisonAdjustment, willpowerAdjustment } from "../character/attributes.ts";
import type { Creature } from "../core/creature.ts";
import { bonuses, modifierTotal, type Situation } from "../core/modifiers.ts";
import { clamp } from "../core/records.ts";
import { nonZero, term, total, type Term } from "../core/terms.ts";
import type { SaveCategory } from "../core/vocabulary.ts";

/** Table III.24. */
export const baseSave = (level: number): number => clamp(17 - Math.ceil(Math.floor(level) / 2), 8, 17);

/** The situations in which an attribute helps a save. */
export const SAVE_SITUATIONS = ["dodge", "poison", "willpower"] as const;

function attributeTerms({ scores }: Creature, situation: Situation): Term[] {
  if (!scores) return [];
  const dodging = situation.includes("dodge") || situation.includes("avoidance");
  return [
    term("dex", dodging ? defenceAdjustment(scores.dex) : 0),
    term("con", situation.includes("poison") ? poisonAdjustment(scores.con) : 0),
    term("wis", situation.includes("willpower") ? willpowerAdjustment(scores.wis) : 0),
  ];
}

/** What is added to the d20. */
export function saveBonuses(creature: Creature, category: SaveCategory, situation: Situation = []): Term[] {
  const against = [category, ...situation];
  return nonZero([
    ...creature.saveBonuses[category],
    ...attributeTerms(creature, against),
    ...bonuses(creature, "save", against),
  ]);
}

export const saveNeeded = (creature: Creature, category: SaveCategory): number =>
  creature.sv - total(saveBonuses(creature, category));

export const savesWith = (natural: number, bonus: number, sv: number): boolean =>
  natural === 20 || (natural !== 1 && natural + bonus >= sv);

/** The chance in 20 of shrugging off a spell; it is stated against CA 12. */
export function resistanceChance(creature: Creature, ca: number): number {
  const stated = creature.sr + modifierTotal(creature, "sr");
  return stated > 0 ? stated + Math.max(0, 12 - ca) : 0;
}
