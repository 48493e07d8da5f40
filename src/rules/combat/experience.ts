/** What a monster is worth. The formula is the project's own: the books that price monsters are not among its sources. */
import type { Action, Outcome } from "../action/action.ts";
import { sum } from "../core/records.ts";
import type { HitDice } from "./hit-dice.ts";

/** The parts of a monster's stored data that decide its worth. */
export interface Threat {
  dr: number | null;
  sr: number;
  modifiers: readonly { stat: string }[];
  items: readonly { type: string; actions: readonly Action[] }[];
}

const WARDS = new Set(["immune", "resist"]);
const SPELLS_PER_SPECIAL = 2;

const hasRider = ({ save, outcomes }: Action) => save !== null || outcomes.length > 1;
const isDeadly = ({ type, conditions }: Outcome) =>
  type === "kill" || (type === "effect" && conditions.includes("petrified"));

function specialsOf({ dr, sr, modifiers, items }: Threat): number {
  const ofType = (wanted: string) => items.filter(({ type }) => type === wanted);
  const [attacks, abilities] = [ofType("attack"), ofType("ability")];
  const outcomes = [...attacks, ...abilities].flatMap(({ actions }) => actions.flatMap((action) => action.outcomes));
  const traits = [(dr ?? 0) > 0, sr > 0, modifiers.some(({ stat }) => WARDS.has(stat)), outcomes.some(isDeadly)];
  return sum([
    abilities.length,
    attacks.filter(({ actions }) => actions.some(hasRider)).length,
    Math.ceil(ofType("spell").length / SPELLS_PER_SPECIAL),
    traits.filter(Boolean).length,
  ]);
}

export const experienceFor = ({ count }: HitDice, specials: number): number =>
  Math.ceil(5 * count * (count + 1) * (1 + specials / 2));

/** A thing with nothing to fight with, such as an unseen servant, is worth nothing. */
export const experienceOf = (hitDice: HitDice, threat: Threat): number =>
  threat.items.length === 0 ? 0 : experienceFor(hitDice, specialsOf(threat));
