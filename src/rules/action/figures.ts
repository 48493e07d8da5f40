/** An action's numbers for one user, as sheets and cards show them. */
import { amountOf, boundsOf, combine, flat, repeated, textOf, valueOf, whole, type Variables } from "../core/amount.ts";
import { variablesIn } from "../core/formula.ts";
import { oneOf } from "../core/records.ts";
import { SECONDS, TIME_UNITS } from "../core/time.ts";
import type { SaveCategory } from "../core/vocabulary.ts";
import type { Action, OnSave, Outcome } from "./action.ts";
import { passes, strikesOf } from "./targeting.ts";

export interface Spread {
  min: number;
  max: number;
  formula: string;
}

export interface Figures {
  damage: Spread | null;
  healing: Spread | null;
  save: SaveCategory | null;
  onSave: OnSave | null;
  durationSeconds: number | null;
  rangeFeet: number | null;
}

const FEET_IN_A_MILE = 5280;
const NOT_KNOWN_BEFOREHAND = ["hd", "hp", "lost", "trauma", "roll", "dealt"];

export const isKnownBeforehand = (formula: string): boolean =>
  !variablesIn(formula).some((name) => NOT_KNOWN_BEFOREHAND.includes(name));

/** For one use on one living target that does not save, all strikes together. */
function spreadOf(action: Action, type: Outcome["type"], variables: Variables): Spread | null {
  const commonTarget = { hd: 1, hp: 1, targets: 1, roll: 10, ...variables };
  const outcomes = action.outcomes.filter(
    (outcome) =>
      outcome.type === type &&
      outcome.to === "target" &&
      outcome.on !== "save" &&
      passes(outcome, undefined, commonTarget),
  );
  if (outcomes.length === 0 || !outcomes.every(({ amount }) => isKnownBeforehand(amount))) return null;
  const each = outcomes.reduce((all, { amount }) => combine(all, "+", whole(amountOf(amount, commonTarget))), flat(0));
  const amount = repeated(each, strikesOf(action, variables));
  const [min, max] = boundsOf(amount);
  return { min, max, formula: textOf(amount) };
}

export function rangeFeet({ range }: Action, variables: Variables): number | null {
  if (range.unit === "self") return 0;
  if (range.unit !== "feet" && range.unit !== "miles") return null;
  return valueOf(range.value, variables) * (range.unit === "miles" ? FEET_IN_A_MILE : 1);
}

function durationSeconds({ duration }: Action, variables: Variables): number | null {
  const unit = oneOf(TIME_UNITS, duration.unit);
  const span = amountOf(duration.value || "1", variables);
  return unit && span.kind === "number" && isKnownBeforehand(duration.value) ? span.value * SECONDS[unit] : null;
}

export function figuresOf(action: Action, variables: Variables): Figures {
  return {
    damage: spreadOf(action, "damage", variables),
    healing: spreadOf(action, "heal", variables),
    save: action.save?.category ?? null,
    onSave: action.save?.onSave ?? null,
    durationSeconds: durationSeconds(action, variables),
    rangeFeet: rangeFeet(action, variables),
  };
}
