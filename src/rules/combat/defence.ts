import type { Creature, Reach } from "../core/creature.ts";
import {
  applying,
  attributeOrBetter,
  bestBase,
  bonuses,
  has,
  modified,
  type Modifier,
  type Situation,
} from "../core/modifiers.ts";
import { inverted, named, nonZero, term, total, type Term } from "../core/terms.ts";

export const UNARMOURED_AC = 9;

const improvesArmour = ({ when }: Modifier) => when.includes("lightArmour") || when.includes("heavierArmour");

/** Descending AC against an attack. `situation` holds the attack's tags and the attacker's. */
export function armourClass(
  creature: Creature,
  reach: Reach,
  situation: Situation = [],
  { ignoresShield = false, ignoresArmour = false } = {},
): Term[] {
  const against = [reach, ...situation];
  const bearing = (wanted: boolean) => ({
    ...creature,
    modifiers: creature.modifiers.filter((modifier) => improvesArmour(modifier) === wanted),
  });
  // A bonus for wearing armour goes with the armour, so a thick hide replaces both or neither.
  const worn = [...creature.armour[reach], ...inverted(bonuses(bearing(true), "ac", against))];
  const base = ignoresArmour
    ? [term("unarmoured", UNARMOURED_AC)]
    : bestBase(worn, applying(creature, "ac", against), "lower");
  const shielded = !ignoresShield && !ignoresArmour && !has(creature, "noShield", against);
  const dodge = has(creature, "noDodge", against)
    ? [term("dex", Math.min(creature.defenceAdjustment, 0))]
    : attributeOrBetter(term("dex", creature.defenceAdjustment), creature, "ac", against);
  // Whoever runs loses the Dexterity bonus, or 1 for lack of one.
  const [running] = applying(creature, "offGuard", against);
  const lost =
    creature.defenceAdjustment > 0 ? (has(creature, "noDodge", against) ? 0 : creature.defenceAdjustment) : 1;
  const improvements = [
    ...(running ? [named(running.label, -lost)] : []),
    ...(shielded ? creature.shield[reach] : []),
    ...dodge,
    ...bonuses(bearing(false), "ac", against),
  ];
  return [...base, ...inverted(nonZero(improvements))];
}

function neverNegative(terms: Term[]): Term[] {
  return total(terms) < 0 ? [...terms, term("floor", -total(terms))] : terms;
}

export const damageReduction = (creature: Creature, situation: Situation = []): Term[] =>
  neverNegative(modified(creature.dr, creature, "dr", situation));

export const movement = (creature: Creature): Term[] => neverNegative(modified(creature.mv, creature, "mv"));
