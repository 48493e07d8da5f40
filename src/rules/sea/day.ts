/** A day at sea: the wind, the miles made, and all that can go wrong. */
import { deviation } from "../campaign/travel.ts";
import type { Heading } from "../core/headings.ts";
import type { Dice } from "../core/dice.ts";
import { sum } from "../core/records.ts";
import { total } from "../core/terms.ts";
import type { Waters, Wind } from "./hull.ts";
import { isStorm, roughness, swimming, wayOf, windFor, windFrom, type Rig, type Way } from "./sailing.ts";

/** Percent chances. */
export const PERILS: Partial<Record<Wind, { sail: number; overboard: number; mast: number; capsize: number }>> = {
  strong: { sail: 5, overboard: 0, mast: 0, capsize: 0 },
  gale: { sail: 10, overboard: 0, mast: 0, capsize: 0 },
  strongGale: { sail: 10, overboard: 10, mast: 5, capsize: 2 },
  storm: { sail: 45, overboard: 50, mast: 25, capsize: 20 },
  hurricane: { sail: 65, overboard: 70, mast: 45, capsize: 40 },
};

/** An iceberg is met on a 1 on this die. */
const ICEBERG_DIE: Record<Waters, number> = { coast: 0, iceCoast: 6, openSea: 10, okeanos: 10 };

export const SMALL_WHIRLPOOL_FEET = 50;

export interface Voyager extends Rig {
  length: number;
  sextant: boolean;
  captain: { level: number; wisdom: number; years: number };
  voyage: Rig["voyage"] & { waters: Waters };
}

export type SeaEvent =
  | {
      kind:
        "tornSail" | "brokenMast" | "capsized" | "icebergAvoided" | "whirlpoolAvoided" | "whirlpoolSmall" | "swallowed";
    }
  | { kind: "overboard"; count: number; drowned: number }
  | { kind: "iceberg" | "icebergHole"; hull: number };

export interface SeaDay {
  wind: Wind;
  windFrom: Heading;
  way: Way;
  events: SeaEvent[];
  /** Degrees off course; 0 if the ship is not lost. */
  astray: number;
}

const rollMany = (die: Dice, count: number, sides: number) => sum(Array.from({ length: count }, () => die(sides)));

export const seamanship = ({ wisdom, years }: Voyager["captain"]): number => wisdom + Math.floor(years / 5);

const steersClear = ({ captain }: Voyager, die: Dice) =>
  captain.level > 0 && rollMany(die, 3, 6) <= seamanship(captain);

function weatherEvents(ship: Voyager, wind: Wind, die: Dice): SeaEvent[] {
  const perils = PERILS[wind];
  if (!perils) return [];
  const events: SeaEvent[] = [];
  const befalls = (percent: number) => percent > 0 && die(100) <= percent;
  const hasMast = ship.sails.day > 0;
  if (hasMast && befalls(perils.sail)) events.push({ kind: "tornSail" });
  if (befalls(perils.overboard)) {
    const count = isStorm(wind) ? die(2) : 1;
    const { sides, chance } = swimming(wind, null);
    const drowned = Array.from({ length: count }, () => die(sides)).filter((roll) => roll > total(chance)).length;
    events.push({ kind: "overboard", count, drowned });
  }
  if (hasMast && befalls(perils.mast)) events.push({ kind: "brokenMast" });
  if (befalls(perils.capsize)) events.push({ kind: "capsized" });
  return events;
}

function icebergEvents(ship: Voyager, die: Dice): SeaEvent[] {
  const sides = ICEBERG_DIE[ship.voyage.waters];
  if (sides === 0 || die(sides) > 1) return [];
  if (die(6) === 1 && steersClear(ship, die)) return [{ kind: "icebergAvoided" }];
  const hull = die(6);
  const scraped: SeaEvent = { kind: "iceberg", hull };
  return die(10) <= hull ? [scraped, { kind: "icebergHole", hull: rollMany(die, 7, 4) }] : [scraped];
}

/** On a d4. */
export const isSmallWhirlpool = (roll: number): boolean => roll < 4;

function whirlpoolEvents(ship: Voyager, die: Dice): SeaEvent[] {
  if (ship.voyage.waters !== "okeanos" || die(6) > 1) return [];
  if (isSmallWhirlpool(die(4)) && ship.length > SMALL_WHIRLPOOL_FEET) return [{ kind: "whirlpoolSmall" }];
  return [{ kind: steersClear(ship, die) ? "whirlpoolAvoided" : "swallowed" }];
}

/** The chance in 6 of losing the way. */
export function lostAtSea({ captain, sextant, voyage: { waters } }: Voyager, wind: Wind): number {
  if (waters === "coast" || waters === "iceCoast") return 0;
  if (captain.level === 0) return 2;
  return !sextant || roughness(wind) >= roughness("gale") ? 1 : 0;
}

export const isWreck = ({ kind }: SeaEvent): boolean => kind === "capsized" || kind === "swallowed";

export function seaDay(ship: Voyager, die: Dice): SeaDay {
  const from = windFrom(die(8));
  // Rerolling every 1 leaves a die of 2 to 6.
  const wind = windFor(ship.voyage.waters === "okeanos" ? rollMany(die, 3, 5) + 3 : rollMany(die, 3, 6));
  const way = wayOf({ ...ship, voyage: { ...ship.voyage, wind, windFrom: from } }, "day");
  const events = weatherEvents(ship, wind, die);
  if (!events.some(isWreck)) events.push(...icebergEvents(ship, die), ...whirlpoolEvents(ship, die));
  const lost = lostAtSea(ship, wind);
  return { wind, windFrom: from, way, events, astray: lost > 0 && die(6) <= lost ? deviation(die(6)) : 0 };
}
