/** What resolving an action is given. */
import { traumaSurvival } from "../character/attributes.ts";
import type { Arms } from "../combat/arms.ts";
import type { Field } from "../combat/tactics/clash.ts";
import { amountOf, whole, type Amount, type Variables } from "../core/amount.ts";
import type { Creature } from "../core/creature.ts";
import type { Term } from "../core/terms.ts";
import type { Tag } from "../core/vocabulary.ts";
import type { Action, Wear } from "./action.ts";

export interface Target {
  /** An actor's UUID. */
  id: string;
  name: string;
  creature: Creature;
  hidden: boolean;
  ally: boolean;
  /** What its effects can stand before they end. */
  wards?: readonly Wear<number>[];
  /** The slugs of its abilities. */
  abilities?: readonly string[];
  /** A player rolls its saves. */
  asks: boolean;
  /** From the user; null off the map. */
  feet: number | null;
}

export interface Rolled {
  total: number;
  /** Its place among the card's rolls; null if it was quiet or had no dice. */
  index: number | null;
}

/**
 * The same key and amount give the same roll again, which is how targets share one.
 * A quiet roll is recorded as a number but shows no dice.
 */
export type Roller = (key: string, amount: Amount, quiet: boolean) => Promise<Rolled>;

/** For a request that is only looked at. */
export const NO_DICE: Roller = () => Promise.reject(new Error("This request is not to be rolled"));

/** Modifiers typed in by hand. */
export interface Adjustments {
  attack: number;
  damage: number;
  save: number;
  check: number;
}

export interface Scale {
  effect: number;
  range: number;
  duration: number;
}

export const NO_ADJUSTMENTS: Adjustments = { attack: 0, damage: 0, save: 0, check: 0 };
export const NO_SCALE: Scale = { effect: 1, range: 1, duration: 1 };

/** What a cast spell brings with it. */
export interface Casting {
  level: number;
  /** By target, the d20s already rolled against this casting for spell resistance. */
  resistances: Partial<Record<string, number>>;
  saveTerms: readonly Term[];
}

export interface Request {
  user: Target;
  /** Of the item used. */
  slug?: string;
  /** More than one for a routine. */
  actions: readonly Action[];
  targets: readonly Target[];
  /** How many strikes each target gets; they are dealt round if this is empty. */
  split: readonly number[];
  variables: Variables;
  /** Added to each action's own: `spell`, `magical`. */
  tags: readonly Tag[];
  /** A cast spell, as scrolls and devices are not. */
  resistible: boolean;
  /** Added to the chance in 20 of a target that has spell resistance. */
  resistance?: number;
  casting?: Casting | null;
  /** The weapon, for attacks of that kind. */
  arms: Arms | null;
  /** Stances, declarations and bystanders. Without it, attacks go by the creatures' own numbers alone. */
  field?: Field;
  adjustments: Adjustments;
  scale: Scale;
  outdoors: boolean;
  naturalsDecide: boolean;
  roller: Roller;
}

export function rollWith(
  { roller }: Pick<Request, "roller">,
  key: string,
  amount: Amount,
  quiet = false,
): Promise<Rolled> {
  const rounded = whole(amount);
  if (rounded.kind === "number") return Promise.resolve({ total: rounded.value, index: null });
  return roller(key, rounded, quiet);
}

/** For a formula of which only the total matters. */
export const rollTotal = async (
  dice: Pick<Request, "roller">,
  key: string,
  formula: string,
  quiet = false,
): Promise<number> => (await rollWith(dice, key, amountOf(formula), quiet)).total;

export const variablesAbout = ({ level, hp: { value, max } }: Creature): Variables => ({
  hd: level,
  hp: value,
  lost: Math.max(0, max - value),
});

export function variablesAgainst(request: Request, creature: Creature | null): Variables {
  const targets = Math.max(1, request.targets.length);
  const trauma = traumaSurvival(creature?.scores?.con ?? 10);
  return { ...request.variables, targets, trauma, ...(creature && variablesAbout(creature)) };
}
