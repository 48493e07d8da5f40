/** Bodies of like soldiers, and what can be said of several together. */
import { sum } from "../core/records.ts";
import type { Levy, Trait } from "./vocabulary.ts";

/** What one of a troop is like. */
export interface Soldier {
  name: string;
  hd: number;
  /** The most that its best weapon deals in one blow. */
  damage: number;
  /** On the march: a rider's is the mount's. */
  mv: number;
  /** Copper a month. */
  wage: number;
  levy: Levy;
  traits: readonly Trait[];
}

export interface Troop extends Soldier {
  count: number;
  /** Out of action, and not among `count`. */
  wounded: number;
}

export const headcount = (troops: readonly Troop[]): number => sum(troops.map(({ count }) => count));

export const fighters = <Some extends Troop>(troops: readonly Some[]): Some[] =>
  troops.filter(({ levy, count }) => levy !== "civilian" && count > 0);

export const strength = (troops: readonly Troop[]): number => headcount(fighters(troops));

/** Over the fighting troops; 0 if there are none. */
export function average(troops: readonly Troop[], figure: "hd" | "damage"): number {
  return sum(fighters(troops).map((troop) => troop[figure] * troop.count)) / (strength(troops) || 1);
}

export function makesUp(troops: readonly Troop[], percent: number, test: (troop: Troop) => boolean): boolean {
  const some = strength(troops.filter(test));
  return some > 0 && some * 100 >= strength(troops) * percent;
}

/** Copper a month. */
export const payroll = (troops: readonly Troop[]): number => sum(troops.map(({ count, wage }) => count * wage));

/** A percentage of the whole, rounded once, and dealt out so that each part is within one of its exact share. */
export function spread(counts: readonly number[], percent: number): number[] {
  const shares = counts.map((count) => Math.floor((count * percent) / 100));
  const left = Math.round((sum(counts) * percent) / 100) - sum(shares);
  const nearest = counts
    .map((count, index) => ({ index, count, over: (count * percent) % 100 }))
    .toSorted((a, b) => b.over - a.over || b.count - a.count)
    .slice(0, left)
    .map(({ index }) => index);
  return shares.map((share, index) => share + Number(nearest.includes(index)));
}
