/** What a vessel's derived data needs: its AC, and how blows and spells tell on a hull. */
import type { DeclaredModifier } from "../core/modifiers.ts";
import { nonZero, term, type Term } from "../core/terms.ts";

export const WATERS = ["coast", "iceCoast", "openSea", "okeanos"] as const;
export const WINDS = ["becalmed", "light", "moderate", "strong", "gale", "strongGale", "storm", "hurricane"] as const;
export const RAMS = ["none", "small", "large", "war"] as const;
export const ENGINES = ["ballista", "catapult"] as const;
export const RANKS = ["rowers", "sailors", "officers"] as const;

export type Waters = (typeof WATERS)[number];
export type Wind = (typeof WINDS)[number];
export type Ram = (typeof RAMS)[number];
export type EngineKind = (typeof ENGINES)[number];
export type Crew = Record<(typeof RANKS)[number], number>;

/** Table III.31's footnote. */
export const vesselArmour = (ac: number, warship: boolean, captainLevel: number): Term[] => [
  term("base", ac),
  ...nonZero([term("captain", warship ? 0 - Math.min(3, Math.ceil(captainLevel / 4)) : 0)]),
];

/** Every creature's action is a `spell` or `innate`. Damage in hull points is neither, so it counts in full. */
export const HULL_MODIFIERS: DeclaredModifier[] = [
  { stat: "damageTaken", mode: "multiply", value: "1/4", when: [], against: ["spell", "innate"] },
  { stat: "immune", mode: "add", value: "", when: ["blow"], against: ["small", "medium"] },
];
