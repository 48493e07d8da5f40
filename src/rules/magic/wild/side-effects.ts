/** The roll that goes with every wild casting. */
import type { Action } from "../../action/action.ts";
import type { Scale } from "../../action/request.ts";
import { oneOf } from "../../core/records.ts";
import { TIME_UNITS } from "../../core/time.ts";
import { WILD_TABLES, pickAtRandom, resultAt, type ResultOf, type Throw } from "./tables.ts";

export type Aspect = keyof Scale;

export interface SideEffect {
  natural: number;
  /** With a sacrifice's bonus. */
  total: number;
  result: ResultOf<"sideEffect">;
  fails: boolean;
  /** A change has an even chance of coming unless a sacrifice is made. */
  demands: boolean;
  surge: { aspect: Aspect; factor: number } | null;
}

/** The percent chance of a change, wherever it is not certain. */
export const CHANGE_CHANCE = 50;
export const SACRIFICE_BONUS = "1d2";
export const ROUNDS_TO_SACRIFICE = "3d6";
export const SPREAD_FEET = "1d20*5";

const POTENT_FACTOR = 1.5;

/** What a surge can enlarge in this action. With no figure to enlarge, the referee judges a greater effect. */
export function aspectsOf({ range, duration, outcomes, targets }: Action): Aspect[] {
  const measures = ({ type, amount, tick }: Action["outcomes"][number]) => type !== "item" && !!(amount || tick);
  const durations = [duration, ...outcomes.map((outcome) => outcome.duration)];
  const aspects = [
    (outcomes.some(measures) || !!targets.hdBudget || !["", "1"].includes(targets.count)) && ("effect" as const),
    ["feet", "miles"].includes(range.unit) && ("range" as const),
    durations.some((one) => oneOf(TIME_UNITS, one?.unit)) && ("duration" as const),
  ].filter((aspect) => aspect !== false);
  return aspects.length > 0 ? aspects : ["effect"];
}

export async function rollSideEffect(action: Action, bonus: number, roll: Throw): Promise<SideEffect> {
  const { sideEffect } = WILD_TABLES;
  const natural = await roll(`1d${sideEffect.sides}`);
  const total = Math.min(natural + bonus, sideEffect.sides);
  const result = resultAt(sideEffect, total);
  const factor = result === "mighty" ? 1 + (await roll("1d2")) : result === "potent" ? POTENT_FACTOR : 1;
  const aspect = factor > 1 ? await pickAtRandom(aspectsOf(action), roll) : undefined;
  return {
    natural,
    total,
    result,
    fails: result === "backlash" || result === "fizzle",
    demands: result === "fizzle" || result === "perilous" || result === "potent",
    surge: aspect ? { aspect, factor } : null,
  };
}
