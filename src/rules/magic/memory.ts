/** Memorised spells: copies chosen, copies spent, and the time that they take to get by heart. */
import { clamp, sum } from "../core/records.ts";

export const FORMS = ["normal", "reversed"] as const;
export type Form = (typeof FORMS)[number];

export const MOST_COPIES = 30;
const MINUTES_A_LEVEL = 10;

export interface Memory {
  prepared: Record<Form, number>;
  cast: Record<Form, number>;
}

export const copiesLeft = ({ prepared, cast }: Memory, form: Form): number => Math.max(0, prepared[form] - cast[form]);

export const copiesChosen = ({ prepared }: Memory): number => prepared.normal + prepared.reversed;

export const copiesSpent = (memory: Memory): number =>
  copiesChosen(memory) - sum(FORMS.map((form) => copiesLeft(memory, form)));

/** Adds a fresh copy or takes one away; an unspent one goes first, so that a slip can be put right. */
export function stepped({ prepared, cast }: Memory, form: Form, step: number): { prepared: number; cast: number } {
  const next = clamp(prepared[form] + step, 0, MOST_COPIES);
  return { prepared: next, cast: Math.min(cast[form], prepared[form], next) };
}

export const preparationMinutes = (spells: readonly { level: number; copies: number }[]): number =>
  sum(spells.map(({ level, copies }) => level * copies * MINUTES_A_LEVEL));
