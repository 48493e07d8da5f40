/** How a stance or a hold hampers a weapon, whoever it is aimed at. Sheets show this too. */
import type { Weapon } from "../../character/gear.ts";
import type { Creature } from "../../core/creature.ts";
import { keysOf } from "../../core/records.ts";
import { nonZero, type Term } from "../../core/terms.ts";
import type { Arms } from "../arms.ts";
import { bears, effectSlug, is, reason } from "./clash.ts";

/** Tables III.29 and III.30. `melee` goes by weapon class, from 1. */
const FLIGHT = {
  levitating: { melee: [], launched: -2, hurled: -2 },
  winged: { melee: [-2], launched: -2, hurled: 0 },
  magicMount: { melee: [-2], launched: -2, hurled: -2 },
  carpet: { melee: [-2], launched: 0, hurled: 0 },
  wingedMount: { melee: [-4, -2, -2], launched: -4, hurled: -4 },
};

function flightTerms({ reach }: Arms, weapon: Weapon | null, effects: readonly string[]): Term[] {
  const borne = effects.map((slug) => (slug === "levitate" ? effectSlug("levitating") : slug));
  const means = keysOf(FLIGHT).findLast((one) => bears({ effects: borne }, one));
  if (!means) return [];
  const { melee, launched, hurled } = FLIGHT[means];
  if (reach === "missile") return [reason(means, weapon?.kind === "launched" ? launched : hurled)];
  return weapon?.wc ? [reason(means, melee[weapon.wc - 1] ?? 0)] : [];
}

const heldPenalty = ({ skill, wc }: Weapon) => (skill === "dagger" ? 0 : (wc ?? 1) > 1 ? -4 : -2);

/** A second weapon in the off hand leaves no hand for a two-handed grip. */
export const gripping = (creature: Creature, effects: readonly string[]): Creature =>
  bears({ effects }, "twoWeapons", "offHandParry") ? { ...creature, holdsShield: true } : creature;

/** `weapon` is null for claws and empty hands. */
export function handled(arms: Arms, weapon: Weapon | null, creature: Creature, effects: readonly string[]): Arms {
  const inMelee = arms.reach === "melee";
  const paired = inMelee && bears({ effects }, "twoWeapons");
  const isStrengthBonus = ({ label, value }: Term) => label === arms.strength.label && value > 0;
  const attack = [
    ...arms.attack.filter((one) => !(paired && isStrengthBonus(one))),
    reason("twoWeapons", paired ? -(weapon?.wc ?? 1) : 0),
    reason("grappled", inMelee && weapon && is(creature, "grappled") ? heldPenalty(weapon) : 0),
    ...flightTerms(arms, weapon, effects),
  ];
  return { ...arms, attack: nonZero(attack) };
}
