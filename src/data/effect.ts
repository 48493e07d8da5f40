/** What our ActiveEffects keep in `flags.boreal`. Core's duration stays empty: expiry goes by world time. */
import type { EndEvent } from "../rules/action/action.ts";
import type { Lasting } from "../rules/action/card.ts";
import { phaseOf, type Phase, type Timing } from "../rules/action/timing.ts";
import type { FixedModifier } from "../rules/core/modifiers.ts";
import type { Element, Tag } from "../rules/core/vocabulary.ts";

export type EffectFlag = Timing & {
  /** The slug of the item that made it. With `variant`, it tells which earlier effect a new one renews. */
  slug: string;
  variant: string;
  /** The id of the card that made it. */
  card: string;
  fromSpell: boolean;
  /** The CA that it was made at, which a dispelling has to overcome. */
  ca: number;
  modifiers: FixedModifier[];
  /** As last written. Only a write makes core redraw a token's icons; the rules go by the time. */
  phase: Phase;
  /** It begins this many seconds after its card's other effects end. */
  afterwards: number | null;
  /** The id of an effect that it cannot outlast. */
  during: string;
  endsOn: EndEvent[];
  tick: string;
  onset?: Exclude<Lasting["onset"], undefined>;
  /** The tick was worked out from its bearer's hit points, so it is as secret as they are. */
  telling: boolean;
  element: Element | null;
  tags: Tag[];
  light: number;
  /** The temporary hit points that it gave, which last as long as it does. */
  temp: number;
  summon: { slug: string; count: number; placed: boolean } | null;
};

export const isInForce = (flag: EffectFlag, now: number): boolean => phaseOf(flag, now) === "active";

export const flagOf = (effect: ActiveEffect.Implementation): EffectFlag | undefined => effect.flags.boreal?.effect;

export interface Borne {
  effect: ActiveEffect.Implementation;
  flag: EffectFlag;
}

/** An actor's effects that cards made, whether or not they are in force. */
export function borneBy(actor: Actor.Implementation): Borne[] {
  return actor.effects.contents.flatMap((effect) => {
    const flag = flagOf(effect);
    return flag ? [{ effect, flag }] : [];
  });
}
