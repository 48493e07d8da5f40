/** What can be built, and at what price. */
import { keysOf } from "../core/records.ts";

const DIMENSIONS = ["diameter", "perimeter", "length", "width", "thickness", "height", "depth"] as const;
export type Dimension = (typeof DIMENSIONS)[number];

export interface Design {
  /** Gold. */
  cost: number;
  /** Feet, for what can be resized. */
  size?: Partial<Record<Dimension, number>>;
  /** What it adds to a place's defences. */
  role?: "fort" | "wall" | "moat";
}

const box = (length: number, width: number, height: number) => ({ length, width, height });

/** Table III.39. */
export const STRUCTURES = {
  barbican: { cost: 40_000, size: { diameter: 20, height: 30 }, role: "fort" },
  bastion: { cost: 10_000, size: { diameter: 30 }, role: "fort" },
  stoneBuilding: { cost: 3000, size: { perimeter: 120, height: 20 } },
  woodBuilding: { cost: 2000, size: { perimeter: 120, height: 20 } },
  corridor: { cost: 500, size: box(10, 10, 10) },
  woodenFortress: { cost: 30_000, size: box(60, 60, 80), role: "fort" },
  gatehouse: { cost: 7500, size: box(20, 20, 30), role: "fort" },
  quatrefoilKeep: { cost: 90_000, size: { diameter: 90, height: 50 }, role: "fort" },
  roundKeep: { cost: 80_000, size: { diameter: 60, height: 80 }, role: "fort" },
  squareKeep: { cost: 80_000, size: box(60, 60, 80), role: "fort" },
  ditch: { cost: 500, size: { length: 100, width: 20, depth: 10 }, role: "moat" },
  moat: { cost: 1000, size: { length: 100, width: 20, depth: 10 }, role: "moat" },
  smallTower: { cost: 20_000, size: { diameter: 20, height: 30 }, role: "fort" },
  roundTower: { cost: 30_000, size: { diameter: 30, height: 30 }, role: "fort" },
  squareTower: { cost: 30_000, size: box(30, 30, 30), role: "fort" },
  curtainWall: { cost: 5000, size: { length: 100, thickness: 10, height: 20 }, role: "wall" },
  stockade: { cost: 1500, size: { length: 100, height: 20 }, role: "fort" },
} satisfies Record<string, Design>;

const INNER_DOOR = { iron: 100, wooden: 15, reinforced: 25 };
const SECRET = 5;
const TRAP = 2;

/** Table III.40. */
export const EMBELLISHMENTS = {
  arrowLoop: { cost: 50 },
  drawbridge: { cost: 800 },
  outerIronDoor: { cost: 350 },
  outerReinforcedDoor: { cost: 100 },
  ironDoor: { cost: INNER_DOOR.iron },
  woodenDoor: { cost: INNER_DOOR.wooden },
  reinforcedDoor: { cost: INNER_DOOR.reinforced },
  secretIronDoor: { cost: INNER_DOOR.iron * SECRET },
  secretWoodenDoor: { cost: INNER_DOOR.wooden * SECRET },
  secretReinforcedDoor: { cost: INNER_DOOR.reinforced * SECRET },
  ironTrapDoor: { cost: INNER_DOOR.iron * TRAP },
  woodenTrapDoor: { cost: INNER_DOOR.wooden * TRAP },
  reinforcedTrapDoor: { cost: INNER_DOOR.reinforced * TRAP },
  flagstones: { cost: 100 },
  gate: { cost: 1000 },
  murderHole: { cost: 50 },
  portcullis: { cost: 1000 },
  slateRoof: { cost: 100 },
  shutters: { cost: 5 },
  stoneStairs: { cost: 100 },
  woodenStairs: { cost: 50 },
  shiftingWall: { cost: 1000 },
  barredWindow: { cost: 25 },
  openWindow: { cost: 10 },
} satisfies Record<string, Design>;

const DESIGNS = new Map<string, Design>(Object.entries({ ...STRUCTURES, ...EMBELLISHMENTS }));

/** One line of a plan. */
export interface Work {
  /** A key of either table; anything else is the referee's own, at its own price. */
  kind: string;
  count: number;
  /** Feet, in the order of its design's dimensions; empty for the usual size. */
  size: readonly number[];
  /** Gold for each, or null to have it worked out. */
  price: number | null;
  /** The world time at which it stands; null until building begins. */
  ready: number | null;
}

export const designOf = (kind: string): Design | undefined => DESIGNS.get(kind);

export function dimensionsOf({ kind, size }: Pick<Work, "kind" | "size">) {
  const usual = designOf(kind)?.size ?? {};
  return keysOf(usual as Record<Dimension, number>).map((name, index) => ({
    name,
    usual: usual[name] ?? 1,
    feet: size[index] ?? usual[name] ?? 1,
  }));
}

/** Against the usual size. A diameter or a perimeter grows a floor both ways. */
const volumeOf = (work: Pick<Work, "kind" | "size">): number =>
  dimensionsOf(work).reduce(
    (volume, { name, usual, feet }) => volume * (feet / usual) ** (name === "diameter" || name === "perimeter" ? 2 : 1),
    1,
  );

/** Gold for each. */
export const priceOf = (work: Pick<Work, "kind" | "size" | "price">): number =>
  work.price ?? Math.round((designOf(work.kind)?.cost ?? 0) * volumeOf(work));
