/** The three scores, and what a declared allegiance can be spent on. */
import { CHAOS_CALLS, FORCES, type Force } from "./names.ts";

export type Allegiance = Record<Force, number>;

export const MOST_POINTS = 100;
const LEAD_NEEDED = 20;

export const pointDice = (force: Force): string => (force === "chaos" ? "1d8" : "1d6");

/** The score that a force must reach for allegiance to it. */
export const thresholdFor = (points: Allegiance, force: Force): number =>
  LEAD_NEEDED + Math.max(...FORCES.filter((one) => one !== force).map((one) => points[one]));

export const leads = (points: Allegiance, force: Force): boolean => points[force] >= thresholdFor(points, force);

export const leadingForce = (points: Allegiance): Force | undefined => FORCES.find((force) => leads(points, force));

export interface Pledge extends Allegiance {
  declared: Force | null;
  /** Benefits used so far. */
  chaosCalls: number;
  balanceCalled: boolean;
}

/** A declaration counts only while its force keeps the lead. */
export const swornTo = (pledge: Pledge): Force | null =>
  pledge.declared && leads(pledge, pledge.declared) ? pledge.declared : null;

/** The most points that can be turned into the sworn force's benefit now. */
export function spendable(pledge: Pledge): number {
  const force = swornTo(pledge);
  if (!force) return 0;
  if (force === "balance") return pledge.balanceCalled ? 0 : Math.floor(pledge.balance / 5);
  const spare = pledge[force] - thresholdFor(pledge, force);
  if (force === "law") return spare;
  return pledge.chaosCalls < CHAOS_CALLS ? Math.min(spare, Math.floor(pledge.chaos / 10)) : 0;
}
