/** What the gods of sorcery ask for, and how it comes back. */
import { reactionAdjustment } from "../../character/attributes.ts";
import { valueOf } from "../../core/amount.ts";
import { sum } from "../../core/records.ts";
import { SECONDS } from "../../core/time.ts";
import { ATTRIBUTES, type Attribute } from "../../core/vocabulary.ts";
import { WILD_TABLES, pickAtRandom, rollSeveral, type ResultOf, type Throw } from "./tables.ts";

export type Sacrifice =
  /** `hourly` is what comes back in each hour; it is empty for a real wound. */
  | { kind: "blood"; points: number; hourly: number[] }
  /** The hour in which each point comes back. */
  | { kind: "attribute"; attribute: Attribute; hours: number[] }
  | { kind: "offering"; gp: number }
  | { kind: "placation"; natural: number; bonus: number; needed: number }
  | { kind: "ritual"; rounds: number; secret: boolean };

export interface Supplicant {
  /** The spell's level. */
  level: number;
  charisma: number;
  /** How often hit points have been given today. */
  bled: number;
  /** The most hit points that exhaustion can take; null if they come from somebody else. */
  stamina: number | null;
}

const PLACATION_BASE = 15;
const ROUNDS_AN_HOUR = SECONDS.hours / SECONDS.rounds;

async function blood({ level, bled, stamina }: Supplicant, roll: Throw): Promise<Sacrifice> {
  const asked = await roll(`${level}d3`);
  if (stamina === null || (bled > 0 && bled >= (await roll("1d3"))))
    return { kind: "blood", points: asked, hourly: [] };
  const points = Math.min(asked, stamina);
  const hourly: number[] = [];
  while (sum(hourly) < points) hourly.push(Math.min(await roll("1d3"), points - sum(hourly)));
  return { kind: "blood", points, hourly };
}

async function drain({ level }: Supplicant, roll: Throw): Promise<Sacrifice> {
  const attribute = (await pickAtRandom(ATTRIBUTES, roll)) ?? "str";
  const hours: number[] = [];
  while (hours.length < level) hours.push((hours.at(-1) ?? 0) + (await roll("2d3")));
  return { kind: "attribute", attribute, hours };
}

type Demand = (supplicant: Supplicant, roll: Throw) => Promise<Sacrifice>;

const DEMANDS: Record<Exclude<ResultOf<"sacrifice">, "twice">, Demand> = {
  blood,
  attribute: drain,
  offering: async ({ level }, roll) => ({ kind: "offering", gp: await roll(`${level}d4`) }),
  placation: async ({ level, charisma }, roll) => ({
    kind: "placation",
    natural: await roll("1d20"),
    bonus: reactionAdjustment(charisma),
    needed: PLACATION_BASE + level,
  }),
  ritual: async ({ level }, roll) => ({
    kind: "ritual",
    rounds: await roll(`1d2+${level}`),
    secret: (await roll("1d2")) === 1,
  }),
};

export async function rollSacrifices(supplicant: Supplicant, roll: Throw): Promise<Sacrifice[]> {
  const sacrifices = [];
  for (const kind of await rollSeveral(WILD_TABLES.sacrifice, roll))
    sacrifices.push(await DEMANDS[kind](supplicant, roll));
  return sacrifices;
}

/** A `tick` that heals these amounts, one at the end of each hour. */
export const hourlyHealing = (hourly: readonly number[]): string =>
  `0-pick(max(1,@round/${ROUNDS_AN_HOUR}),${hourly.join()})*(floor(@round/${ROUNDS_AN_HOUR})*${ROUNDS_AN_HOUR}=@round)`;

/** What such a tick heals in each of its hours from `first` to `last`, counted from 1. */
export const healingOf = (tick: string, first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => -valueOf(tick, { round: (first + index) * ROUNDS_AN_HOUR }));
