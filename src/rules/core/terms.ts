import { sum } from "./records.ts";

/** One reason for a number. */
export interface Term {
  /** A language key, or the name of an item or effect. */
  label: string;
  value: number;
  /** Comes from something the players have not identified. */
  secret: boolean;
}

export const term = (key: string, value: number, secret = false): Term => ({
  label: `BOREAL.term.${key}`,
  value,
  secret,
});

export const named = (label: string, value: number, secret = false): Term => ({ label, value, secret });

export const total = (terms: readonly Term[]): number => sum(terms.map(({ value }) => value));

export const nonZero = (terms: readonly Term[]): Term[] => terms.filter(({ value }) => value !== 0);

export const known = (terms: readonly Term[]): Term[] => terms.filter(({ secret }) => !secret);

/** Bonuses lower descending AC and the number needed to save. */
export const inverted = (terms: readonly Term[]): Term[] => terms.map((one) => ({ ...one, value: 0 - one.value }));
