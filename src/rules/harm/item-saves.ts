/** Table III.25. */
import { nonZero, term, total, type Term } from "../core/terms.ts";

/** In the order of the table's classes, 1 to 11. */
export const PERILS = [
  ...(["acid", "crushing", "blow", "cold", "disintegration", "electricity"] as const),
  ...(["lightning", "fall", "magicalFire", "fire", "lava"] as const),
] as const;
export type Peril = (typeof PERILS)[number];

/** The d20 total needed against each peril; null where no save is needed. */
export const ITEM_SAVES = {
  bone: [11, 16, 10, 2, 20, 2, 8, 6, 13, 3, 25],
  ceramic: [4, 18, 12, 4, 19, 2, 2, 11, 4, 2, 25],
  cloth: [12, 6, 3, 2, 20, 2, 18, 2, 18, 13, 25],
  crystal: [6, 19, 14, 7, 20, 5, 15, 13, 8, 3, 25],
  glass: [5, 20, 15, 6, 20, 2, 17, 14, 9, 4, 25],
  leather: [10, 4, 2, 3, 20, 2, 13, 1, 10, 4, 25],
  liquid: [15, null, null, null, 20, 15, 18, null, 15, 13, 25],
  hardMetal: [7, 6, 2, 2, 17, 2, 11, 2, 4, 2, 25],
  softMetal: [13, 14, 9, 2, 19, 2, 16, 4, 16, 5, 25],
  mirror: [12, 20, 15, 6, 20, 2, 18, 13, 12, 5, 25],
  paper: [16, 11, 6, 2, 20, 2, 20, null, 25, 18, 25],
  stone: [3, 17, 7, 2, 18, 2, 14, 4, 5, 2, 20],
  thickWood: [8, 10, 3, 2, 19, 2, 12, 1, 9, 5, 25],
  thinWood: [9, 13, 6, 2, 20, 2, 10, 2, 13, 9, 25],
} satisfies Record<string, (number | null)[]>;
export type Material = keyof typeof ITEM_SAVES;

export const itemSaveNeeded = (material: Material, peril: Peril): number | null =>
  ITEM_SAVES[material][PERILS.indexOf(peril)] ?? null;

export interface Exposure {
  peril: Peril;
  magical: boolean;
  plus: number;
  /** For a fall: how far, and whether onto something softer than stone. */
  feet: number;
  soft: boolean;
}

export function itemSaveTerms({ peril, magical, plus, feet, soft }: Exposure): Term[] {
  const falls = peril === "fall";
  return nonZero([
    term("magicalItem", magical || plus !== 0 ? 2 : 0),
    term("enchantment", Math.max(0, plus)),
    term("height", falls ? -Math.max(0, Math.floor(feet / 10) - 1) : 0),
    term("softLanding", falls && soft ? 2 : 0),
  ]);
}

/** A natural 1 always fails, but a natural 20 is only 20. */
export const itemSurvives = (natural: number, bonuses: readonly Term[], needed: number): boolean =>
  natural !== 1 && natural + total(bonuses) >= needed;
