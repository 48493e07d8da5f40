import { rowFor } from "../core/records.ts";

interface Limits {
  from: number;
  pounds: [number, number, number];
}

/** Table III.9: the most pounds for each degree of load, by Strength. */
const LIMITS: [Limits, ...Limits[]] = [
  { from: 3, pounds: [10, 20, 30] },
  { from: 4, pounds: [15, 30, 45] },
  { from: 6, pounds: [33, 66, 100] },
  { from: 9, pounds: [50, 100, 150] },
  { from: 13, pounds: [60, 120, 180] },
  { from: 16, pounds: [75, 150, 225] },
  { from: 17, pounds: [100, 200, 300] },
  { from: 18, pounds: [125, 250, 375] },
];

export const LOADS = ["unencumbered", "encumbered", "heavilyEncumbered", "overloaded"] as const;

export interface Load {
  pounds: number;
  limits: readonly [number, number, number];
  /** An index into LOADS. */
  degree: number;
}

export function loadOf(pounds: number, strength: number): Load {
  const limits = rowFor(LIMITS, strength).pounds;
  // Weights such as a twelfth of a pound do not add up exactly.
  const rounded = Math.round(pounds * 100) / 100;
  return { pounds: rounded, limits, degree: limits.filter((limit) => rounded > limit).length };
}
