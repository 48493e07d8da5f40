import type { Creature } from "../core/creature.ts";
import { applying, has, modified, modifierTotal, type Situation } from "../core/modifiers.ts";
import { term, total } from "../core/terms.ts";
import type { Condition } from "../core/vocabulary.ts";
import { damageReduction } from "./defence.ts";

export interface Harm {
  amount: number;
  /** How many dice were rolled for it. */
  dice: number;
  /** Its manner, its element and its dealer's kinds. */
  tags: Situation;
  halved: boolean;
}

const half = (amount: number) => (amount > 0 ? Math.max(1, Math.floor(amount / 2)) : 0);

/** Hit points lost, and how many more would have been but for DR. */
export function sufferHarm(
  creature: Creature,
  { amount, dice, tags, halved }: Harm,
): { lost: number; reduced: number } {
  if (has(creature, "immune", tags)) return { lost: 0, reduced: 0 };
  const isBlow = tags.includes("blow");
  let harm = Math.max(amount, isBlow ? 1 : 0);
  const perDie = modifierTotal(creature, "damagePerDie", tags);
  if (perDie) harm = Math.max(harm + perDie * dice, Math.min(harm, dice));
  if (halved) harm = half(harm);
  if (has(creature, "resist", tags)) harm = half(harm);
  if (has(creature, "vulnerable", tags)) harm *= 2;
  harm = Math.max(0, total(modified([term("base", harm)], creature, "damageTaken", tags)));
  const reduced = isBlow ? Math.min(harm, total(damageReduction(creature, tags))) : 0;
  return { lost: harm - reduced, reduced };
}

export const CHARACTER_DEAD_AT = -10;
export const DYING_AT = -4;

/** The conditions that follow from hit points alone, worst first. */
export function vitality(creature: Pick<Creature, "hp" | "deadAt" | "modifiers" | "states">): Condition[] {
  const { value, tended } = creature.hp;
  if (value <= creature.deadAt) return ["dead"];
  if (value <= DYING_AT) return tended ? ["unconscious"] : ["dying", "unconscious"];
  const fightsOn = applying(creature, "fightsTo").some((modifier) => value >= -Math.abs(modifier.value));
  if (value > 0 || fightsOn) return [];
  return value === 0 && tended ? ["feeble"] : ["unconscious"];
}
