/** What our ActiveEffects keep in `flags.boreal`. Core's duration stays empty: expiry goes by world time. */
import type { FixedModifier } from "../rules/core/modifiers.ts";
import type { Element, Tag } from "../rules/core/vocabulary.ts";

export type EffectFlag = {
  /** The slug of the item that made it. With `variant`, it tells which earlier effect a new one renews. */
  slug: string;
  variant: string;
  /** The id of the card that made it. */
  card: string;
  fromSpell: boolean;
  modifiers: FixedModifier[];
  /** World times. It is in force from `starts` if it is `delayed`, and until `ends`. */
  starts: number;
  delayed: boolean;
  ends: number | null;
  afterwards: boolean;
  tick: string;
  element: Element | null;
  tags: Tag[];
  light: number;
  /** Its bearer's temporary hit points last as long as it does. */
  temp: boolean;
};

export function isInForce({ starts, delayed, ends }: EffectFlag, now: number): boolean {
  return (!delayed || now >= starts) && (ends === null || now < ends);
}

export const flagOf = (effect: ActiveEffect.Implementation): EffectFlag | undefined => effect.flags.boreal?.effect;
