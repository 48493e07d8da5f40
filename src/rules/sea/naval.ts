/** Engines, rams and shearing. */
import type { EngineKind, Ram, Wind } from "./hull.ts";
import { roughness } from "./sailing.ts";

/** Tables III.35 and III.36: the full crew, and rounds between shots with it. Each hand short adds two rounds. */
const CREWS: Record<EngineKind, { full: number; rounds: number }> = {
  ballista: { full: 4, rounds: 2 },
  catapult: { full: 6, rounds: 4 },
};

export const fullCrew = (kind: EngineKind): number => CREWS[kind].full;

/** Null if too few hands serve it. */
export function roundsPerShot(kind: EngineKind, crew: number): number | null {
  const short = Math.max(0, CREWS[kind].full - crew);
  return short > 2 ? null : CREWS[kind].rounds + 2 * short;
}

export interface Shot {
  /** Hit points to a creature, and hull points to a vessel. */
  flesh: string;
  hull: string;
  /** What burns on for some rounds, as an effect's `tick`. */
  burns?: Record<"flesh" | "hull", { tick: string; rounds: number }>;
}

export const SHOTS = {
  bolt: { flesh: "1d6+6", hull: "1d2" },
  stone: { flesh: "3d6", hull: "4" },
  // A hull takes the first of its three rounds of 1d6 as the shot lands.
  pitch: {
    flesh: "3d6",
    hull: "1d6",
    burns: { flesh: { tick: "1d6", rounds: 3 }, hull: { tick: "pick(1+(@round>2), 1d6, 1)", rounds: 5 } },
  },
} satisfies Record<string, Shot>;

/** Yards. */
export const BALLISTA_BANDS = [150, 300, 450];
export const CATAPULT_REACH = { least: 150, most: 300 };

export const roughSeas = (wind: Wind): number => 0 - Math.min(4, roughness(wind));

/** Table III.37 is the row of Table III.16 for this FA. */
export const RAM_FA = 1;

/** Table III.38, and what the rammer suffers 2 times in 6. */
export const RAM_DAMAGE: Record<Exclude<Ram, "none">, Shot & { own: string }> = {
  small: { flesh: "4d6", hull: "5d4", own: "2d4" },
  large: { flesh: "5d6", hull: "6d4", own: "2d4" },
  war: { flesh: "6d6", hull: "7d4", own: "1d6" },
};

/** Casualties among the rowers of one side. */
export function shearedRowers(rowers: number, oarsLost: number, chained: boolean, d4: number): number {
  const onThatSide = oarsLost === 0 ? rowers / 2 : rowers;
  return Math.round((onThatSide * (chained ? 5 : d4)) / 10);
}
