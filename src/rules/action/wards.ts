/** Damage against a creature whose effects it can wear down or end. */
import { sufferHarm, type Harm } from "../combat/harm.ts";
import type { Creature } from "../core/creature.ts";
import type { Situation } from "../core/modifiers.ts";
import { sum } from "../core/records.ts";
import type { Wear } from "./action.ts";

export interface Ward {
  /** The label of its modifiers. */
  label: string;
  endsOnDamage: boolean;
  /** `amount` is what is left. */
  endsAfter: Wear<number> | null;
}

export interface Suffered {
  lost: number;
  reduced: number;
  tags: Situation;
}

export const isWornBy = (wear: Wear<number> | null, tags: Situation): boolean =>
  !!wear && wear.when.every((tag) => tags.includes(tag));

export function tollOn({ endsOnDamage, endsAfter }: Ward, hits: readonly Suffered[]): { wear: number; ends: boolean } {
  const wearing = hits.filter(({ tags }) => isWornBy(endsAfter, tags));
  const wear = endsAfter?.unit === "hits" ? wearing.length : sum(wearing.map(({ lost }) => lost));
  return { wear: Math.min(wear, endsAfter?.amount ?? 0), ends: endsOnDamage && hits.some(({ lost }) => lost > 0) };
}

/**
 * One after another, so that a ward which the first claw uses up is no help against the second.
 * A ward that stops one of a spell's missiles stops them all.
 */
export function sufferAll(creature: Creature, harms: readonly Harm[], wards: readonly Ward[]): Suffered[] {
  const hits: Suffered[] = [];
  const isSpent = (ward: Ward, { tags }: Harm) => {
    if (ward.endsAfter?.unit === "hits" && !tags.includes("blow") && isWornBy(ward.endsAfter, tags)) return false;
    const { wear, ends } = tollOn(ward, hits);
    return ends || wear >= (ward.endsAfter?.amount ?? Infinity);
  };
  for (const harm of harms) {
    const spent = wards.filter((ward) => isSpent(ward, harm)).map(({ label }) => label);
    const modifiers = creature.modifiers.filter(({ label }) => !spent.includes(label));
    hits.push({ ...sufferHarm({ ...creature, modifiers }, harm), tags: harm.tags });
  }
  return hits;
}
