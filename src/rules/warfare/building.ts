/** Raising a stronghold, and keeping it. */
import { WORTH } from "../character/money.ts";
import { sum } from "../core/records.ts";
import { nonZero, term, total, type Term } from "../core/terms.ts";
import { SECONDS } from "../core/time.ts";
import { payroll, type Troop } from "./troops.ts";
import type { Haste, Site, Walls } from "./vocabulary.ts";
import { designOf, dimensionsOf, priceOf, type Work } from "./works.ts";

const GOLD_A_DAY = 400;
const GOLD_AN_ENGINEER = 75_000;

const HASTE: Record<Haste, { cost: number; speed: number }> = {
  normal: { cost: 1, speed: 1 },
  double: { cost: 1.5, speed: 2 },
  triple: { cost: 2.5, speed: 3 },
};

export interface Conditions {
  /** Multiplies the cost: 3 or 4 for an island. */
  difficulty: number;
  /** Percent added by the locals, or by a seller: −40 for the grateful, 20 for the resentful. */
  markup: number;
  haste: Haste;
}

export type Stage = "planned" | "rising" | "standing";

export const stageOf = ({ ready }: Work, now: number): Stage =>
  ready === null ? "planned" : ready > now ? "rising" : "standing";

export const listPrice = (works: readonly Work[]): number => sum(works.map((work) => priceOf(work) * work.count));

/** Gold, for works that are bought as they stand or built at the usual pace. */
export function priceTerms(works: readonly Work[], { difficulty, markup }: Omit<Conditions, "haste">): Term[] {
  const listed = listPrice(works);
  const sited = Math.round(listed * difficulty);
  return nonZero([
    term("works.plan", listed),
    term("works.difficulty", sited - listed),
    term("works.markup", Math.round((sited * markup) / 100)),
  ]);
}

export interface Quote {
  /** Gold. */
  cost: Term[];
  days: number;
  engineers: number;
  /** Those of them who must be hired for the work. */
  hired: number;
}

/** `wage` is an engineer's, in gold a month. */
export function quote(
  works: readonly Work[],
  conditions: Conditions,
  staff: { engineers: number; wage: number },
): Quote {
  const price = priceTerms(works, conditions);
  const { cost, speed } = HASTE[conditions.haste];
  const spent = Math.round(total(price) * cost);
  const days = Math.ceil(total(price) / GOLD_A_DAY / speed);
  const engineers = Math.ceil(spent / GOLD_AN_ENGINEER);
  const hired = Math.max(0, engineers - staff.engineers);
  const wages = hired * staff.wage * Math.ceil((days * SECONDS.days) / SECONDS.months);
  const extras = nonZero([term("works.haste", spent - total(price)), term("works.engineers", wages)]);
  return { cost: [...price, ...extras], days, engineers, hired };
}

const THICK_WALL = 10;

/** How Table III.42 rates what stands. */
export function wallsOf(standing: readonly Work[]): Walls {
  const withRole = (...roles: string[]) => standing.filter(({ kind }) => roles.includes(designOf(kind)?.role ?? ""));
  const isThick = (work: Work) =>
    dimensionsOf(work).some(({ name, feet }) => name === "thickness" && feet >= THICK_WALL);
  if (withRole("moat").length > 0 && withRole("wall").some(isThick)) return "stronghold";
  return withRole("fort", "wall").length > 0 ? "holding" : "none";
}

export interface Domain {
  settlers: number;
  /** Silver a head each month. */
  tax: number;
  /** Gold a month from mines, mills and tithes, less any other costs. */
  income: number;
}

/** Copper gained and spent in a month. */
export const monthlyAccount = ({ settlers, tax, income }: Domain, troops: readonly Troop[]): Term[] =>
  nonZero([
    term("works.taxes", settlers * tax * WORTH.sp),
    term("works.income", income * WORTH.gp),
    term("works.wages", -payroll(troops)),
  ]);

/** Some come only to a village, a town or a city. */
export const drawnTo = <Band extends { site: Site | null }>(bands: readonly Band[], site: Site): Band[] =>
  bands.filter((band) => (band.site ?? site) === site);
