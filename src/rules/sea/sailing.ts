/** Wind, speed, evasion and swimming. */
import { HEADINGS, type Heading } from "../core/headings.ts";
import type { ArmourWeight } from "../character/gear.ts";
import { clamp, rowFor } from "../core/records.ts";
import { nonZero, term, total, type Term } from "../core/terms.ts";
import { WINDS, type Crew, type Wind } from "./hull.ts";

type WindRow = { from: number; wind: Wind };

/** Table III.32, on 3d6. */
const WIND_FORCES: [WindRow, ...WindRow[]] = [
  { from: 3, wind: "becalmed" },
  { from: 4, wind: "light" },
  { from: 7, wind: "moderate" },
  { from: 13, wind: "strong" },
  { from: 15, wind: "gale" },
  { from: 16, wind: "strongGale" },
  { from: 17, wind: "storm" },
  { from: 18, wind: "hurricane" },
];

export const windFor = (roll: number): Wind => rowFor(WIND_FORCES, roll).wind;

export const windFrom = (d8: number): Heading => HEADINGS[d8 - 1] ?? "n";

/** 0 up to a moderate breeze, 1 for a strong one, and so on. */
export const roughness = (wind: Wind): number => Math.max(0, WINDS.indexOf(wind) - WINDS.indexOf("moderate"));

export const isStorm = (wind: Wind): boolean => wind === "storm" || wind === "hurricane";

const SAIL_FACTOR: Partial<Record<Wind, number>> = { becalmed: 0, strong: 4 / 3, gale: 1.5, strongGale: 2 };

export interface Rig {
  oars: { round: number; day: number };
  sails: { round: number; day: number };
  crew: Crew;
  complement: Crew;
  /** Sides of the ship, 0 to 2. */
  oarsLost: number;
  tornSail: boolean;
  brokenMast: boolean;
  hp: { value: number };
  voyage: { wind: Wind; windFrom: Heading; heading: Heading };
}

export interface Way {
  by: "oars" | "sails";
  pace: Term[];
}

/** Each factor becomes a term that holds what it adds or takes. */
function scaled(base: number, factors: Record<string, number>): Term[] {
  let exact = base;
  const steps = Object.entries(factors).map(([reason, factor]) => {
    const before = Math.round(exact);
    exact *= factor;
    return term(reason, Math.round(exact) - before);
  });
  return [term("base", base), ...nonZero(steps)];
}

/** Feet a round or miles a day, by oars or by sail, whichever is faster. */
export function wayOf(rig: Rig, per: "round" | "day"): Way {
  const { wind, windFrom: from, heading } = rig.voyage;
  const manned = (rank: keyof Crew) => (rig.complement[rank] ? Math.min(1, rig.crew[rank] / rig.complement[rank]) : 1);
  const stopped = { storm: isStorm(wind) ? 0 : 1, holed: rig.hp.value > 0 ? 1 : 0 };
  const blowing = SAIL_FACTOR[wind] ?? 1;
  const oarsLeft = 1 - rig.oarsLost / 2;
  // Oars that are gone need no rowers.
  const rowed = scaled(rig.oars[per], {
    oarsLost: oarsLeft,
    shortHanded: Math.min(1, manned("rowers") / (oarsLeft || 1)),
    ...stopped,
  });
  const sailed = scaled(rig.sails[per], {
    ...(from === heading && blowing > 0 ? { headwind: 0.5 } : { wind: blowing }),
    rigging: rig.tornSail || rig.brokenMast ? 0 : 1,
    shortHanded: manned("sailors"),
    ...stopped,
  });
  return total(sailed) > total(rowed) || rig.oars[per] === 0
    ? { by: "sails", pace: sailed }
    : { by: "oars", pace: rowed };
}

type EvasionRow = { from: number; chance: number };

/** Table III.34: the chance in 20, by how much faster the pursued is. */
const EVASION: [EvasionRow, ...EvasionRow[]] = [
  { from: -Infinity, chance: 2 },
  { from: -120, chance: 5 },
  { from: -90, chance: 7 },
  { from: -60, chance: 8 },
  { from: -30, chance: 10 },
  { from: 0, chance: 12 },
  { from: 1, chance: 16 },
  { from: 31, chance: 18 },
  { from: 61, chance: 19 },
];

export const evasionAtSea = (pursued: number, pursuer: number): number => rowFor(EVASION, pursued - pursuer).chance;

const DROWNING: Record<ArmourWeight, number> = { light: 4, medium: 16, heavy: 20 };

/** The chance in 6 of getting out of armour in the water. */
export const SHEDDING: Record<ArmourWeight, number> = { light: 5, medium: 4, heavy: 2 };

/** The chance of living through a turn in the water. */
export function swimming(wind: Wind, armour: ArmourWeight | null, plus = 0): { sides: number; chance: Term[] } {
  if (isStorm(wind)) return { sides: 100, chance: [term("storm", 1)] };
  const calm = armour ? clamp(DROWNING[armour] - 3 * plus, 1, 20) : 1;
  return {
    sides: 20,
    chance: [term("base", 19), ...nonZero([term("armour", 1 - calm), term("wind", 0 - 4 * roughness(wind))])],
  };
}

/** Hull points that some hours' work restores at sea. `mended` is what earlier work at sea has restored. */
export function repairAtSea(damage: number, mended: number, hands: number, hours: number): number {
  return clamp(Math.floor((hands * hours) / 5), 0, Math.max(0, Math.floor((damage + mended) / 2) - mended));
}
