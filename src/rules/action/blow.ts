/** The pieces of a blow that sheets and cards need too. `resolver.ts` rolls it. */
import { bareArms, type Arms } from "../combat/arms.ts";
import { damageBonuses } from "../combat/attack.ts";
import { saveBonuses } from "../combat/saves.ts";
import { amountOf, combine, flat, repeated, valueOf, type Variables } from "../core/amount.ts";
import type { Creature } from "../core/creature.ts";
import { has, type Situation } from "../core/modifiers.ts";
import { known, named, nonZero, term, total, type Term } from "../core/terms.ts";
import type { SaveCategory, Tag } from "../core/vocabulary.ts";
import type { Action, Attack, OnSave, Outcome } from "./action.ts";
import { rollWith, type Request, type Target } from "./request.ts";
import { isWornBy } from "./wards.ts";

const D20 = amountOf("1d20");

export async function rollD20(
  request: Pick<Request, "roller">,
  key: string,
  bonuses: readonly Term[],
  quiet = false,
): Promise<number> {
  const bonus = total(known(bonuses));
  return (await rollWith(request, key, combine(D20, "+", flat(bonus)), quiet)).total - bonus;
}

export const isBlow = (attack: Attack | null): boolean => !!attack && attack.kind !== "touch" && attack.kind !== "ray";

export function armsFor(creature: Creature, attack: Attack, weapon: Arms | null): Arms {
  if (attack.kind === "weapon" && weapon) return weapon;
  const reach = attack.kind === "missile" || attack.kind === "ray" ? "missile" : "melee";
  // A conjured weapon has its own FA, and nobody's muscle behind it.
  const wielder = attack.fa && reach === "melee" ? { ...creature, scores: null } : creature;
  return { ...bareArms(wielder, reach), bands: attack.bands };
}

export function mannerOf(action: Action, arms: Arms | null, extra: readonly Tag[] = []): Tag[] {
  const tags = [...extra, ...action.tags, ...(arms ? [arms.reach, ...arms.tags] : [])];
  if (isBlow(action.attack)) tags.push("blow");
  if (!tags.includes("spell")) tags.push("innate");
  if (!tags.includes("magical")) tags.push("mundane");
  if (!tags.includes("magical") && !tags.includes("silver")) tags.push("ordinary");
  return tags;
}

const ownTerm = ({ name }: Action, value: number): Term => (name ? named(name, value) : term("action", value));

export const actionAttackTerms = (action: Action, variables: Variables): Term[] =>
  nonZero([ownTerm(action, Math.floor(valueOf(action.attack?.bonus ?? "", variables)))]);

/** The dice and bonuses of a blow's own damage. `multiplier` turns the action's own multiplier into the final one. */
export function blowDamage(
  creature: Creature,
  action: Action,
  arms: Arms,
  situation: Situation,
  variables: Variables,
  multiplier = (own: number) => own,
) {
  const formula = action.attack?.kind === "weapon" ? arms.dice : (action.outcomes[0]?.amount ?? "");
  const times = Math.max(1, Math.floor(valueOf(action.attack?.dice ?? "", variables)));
  const extra = ownTerm(action, Math.floor(valueOf(action.attack?.damage ?? "", variables)));
  return {
    dice: repeated(amountOf(formula, variables), multiplier(times)),
    terms: nonZero([...damageBonuses(creature, arms, situation), extra]),
  };
}

export function saveOf(
  creature: Creature,
  category: SaveCategory,
  onSave: OnSave,
  situation: Situation,
  extra: Term[],
) {
  return {
    category,
    onSave,
    sv: creature.sv,
    bonuses: [...saveBonuses(creature, category, situation), ...nonZero(extra)],
    automatic: has(creature, "autoSave", [category, ...situation]),
  };
}

const HARMLESS: readonly string[] = ["heal", "cure", "revive"];

/** Damage that wears down the very ward that stops it must still be dealt. */
export function shrugsOff({ creature, wards = [] }: Target, type: Outcome["type"], tags: Situation): boolean {
  if (HARMLESS.includes(type) || !has(creature, "immune", tags)) return false;
  return type !== "damage" || !wards.some((ward) => ward.unit === "hits" && isWornBy(ward, tags));
}
