/** Rolls an action's outcomes into the parts that a card records. */
import {
  amountOf,
  combine,
  diceCount,
  flat,
  textOf,
  valueOf,
  whole,
  type Amount,
  type Variables,
} from "../core/amount.ts";
import { variablesIn } from "../core/formula.ts";
import { known, total, type Term } from "../core/terms.ts";
import { SECONDS, TIME_UNITS } from "../core/time.ts";
import { oneOf } from "../core/records.ts";
import type { Tag } from "../core/vocabulary.ts";
import type { Action, Duration, Outcome } from "./action.ts";
import { partOf, type Lasting, type Part } from "./card.ts";
import { rollWith, type Request } from "./request.ts";

export interface PartContext {
  request: Request;
  action: Action;
  variables: Variables;
  /** Amounts with the same key are rolled once. Durations go by `actionKey`, so targets share them. */
  key: string;
  actionKey: string;
  /** What the target's immunities are asked about. */
  tags: readonly Tag[];
}

async function secondsOf(context: PartContext, { unit, value }: Duration): Promise<number | null> {
  const timed = oneOf(TIME_UNITS, unit);
  if (!timed) return null;
  const { request, actionKey, variables } = context;
  const span = amountOf(value || "1", variables);
  // Half a turn is still five minutes, so a fixed span is not rounded to whole units.
  const units =
    span.kind === "number" ? span.value : (await rollWith(request, `${actionKey}.${unit}`, span, true)).total;
  return Math.round(units * SECONDS[timed] * request.scale.duration);
}

async function lastingOf(context: PartContext, outcome: Outcome): Promise<Lasting> {
  const { request, action, variables, key } = context;
  const fixed = async (formula: string) => {
    const amount = amountOf(formula, variables);
    return amount.kind === "number" ? amount.value : (await rollWith(request, `${key}.modifier`, amount, true)).total;
  };
  const modifiers = [];
  for (const modifier of outcome.modifiers) modifiers.push({ ...modifier, value: await fixed(modifier.value) });
  const tick = outcome.tick.replace(
    /@(?!round)(\w+)/gi,
    (_, name: string) => `(${variables[name.toLowerCase()] ?? 0})`,
  );
  const wait = outcome.afterwards ? ((await secondsOf(context, action.duration)) ?? 0) : 0;
  return {
    modifiers,
    delay: wait + Math.floor(await fixed(outcome.delay)) * SECONDS.rounds,
    seconds: await secondsOf(context, outcome.duration ?? action.duration),
    afterwards: outcome.afterwards,
    tick: tick && request.scale.effect !== 1 ? `(${tick})*${request.scale.effect}` : tick,
    element: outcome.element,
    light: valueOf(outcome.light, variables),
    cumulative: outcome.cumulative,
    endsOn: outcome.endsOn,
    endsAfter: outcome.endsAfter && { ...outcome.endsAfter, amount: Math.floor(await fixed(outcome.endsAfter.amount)) },
  };
}

/** Damage or death that is delayed is an effect until then, so that it can be cured in time. */
async function delayedPart(context: PartContext, outcome: Outcome): Promise<Part | null> {
  const { type, delay, amount, element, name, on } = outcome;
  if (!delay || (type !== "damage" && type !== "kill")) return null;
  const lasting = await lastingOf(context, outcome);
  if (lasting.delay <= 0) return null;
  const onset = { amount: textOf(amountOf(amount, context.variables)), kills: type === "kill" };
  return partOf("effect", {
    on,
    name,
    tags: tagsOfOutcome(context.tags, outcome),
    conditions: element === "poison" ? ["poison"] : [],
    lasting: { ...lasting, delay: 0, seconds: lasting.delay, cumulative: true, onset },
  });
}

/** Secret terms stay out of the roll, whose formula anyone can see. */
export async function rollPart(
  context: PartContext,
  outcome: Outcome,
  dice?: Amount,
  terms: Term[] = [],
): Promise<Part> {
  const { request, variables, key } = context;
  const delayed = dice ? null : await delayedPart(context, outcome);
  if (delayed) return delayed;
  const counted = ["summon", "item", "revive", "drain", "age"].includes(outcome.type);
  const base = dice ?? amountOf(outcome.amount || (counted ? "1" : ""), variables);
  const open = total(known(terms));
  const rolled = await rollWith(request, key, combine(whole(base), "+", flat(open)));
  return partOf(outcome.type, {
    on: outcome.on,
    roll: rolled.index,
    flat: (rolled.index === null ? rolled.total : 0) + total(terms) - open,
    scale: outcome.type === "item" || outcome.type === "age" ? 1 : request.scale.effect,
    dice: diceCount(base),
    terms,
    tags: tagsOfOutcome(context.tags, outcome),
    name: outcome.name,
    slug: outcome.attribute ?? outcome.slug,
    telling: [outcome.amount, outcome.tick].flatMap(variablesIn).some((name) => name === "hp" || name === "lost"),
    lasting: outcome.type === "effect" || outcome.type === "summon" ? await lastingOf(context, outcome) : null,
    conditions: outcome.conditions,
  });
}

export function tagsOfOutcome(tags: readonly Tag[], { element, conditions, type }: Outcome): Tag[] {
  return [...new Set([...tags, ...(element ? [element] : []), ...(type === "effect" ? conditions : [])])];
}
