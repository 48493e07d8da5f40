import type { HitDice } from "../combat/hit-dice.ts";
import type { FixedModifier } from "../core/modifiers.ts";
import { oneOf } from "../core/records.ts";
import { ATTRIBUTES, type Attribute, type Tag } from "../core/vocabulary.ts";

/** One level, or some points of an attribute, that a card took. */
export interface Drain {
  card: string;
  /** World time. */
  time: number;
  /** The level that was lost, or the number of points. */
  level: number;
  attribute?: Attribute;
  /** The price of a return from death, which nothing gives back. */
  final?: boolean;
  /** What went with the level: amounts, stored values as they were, items, and memorised spells. */
  xp: number;
  hp?: { value: number; max: number };
  was?: object;
  items?: { _id: string | null }[];
  spells?: { _id: string | null }[];
  /** The card that gave the level back, and the experience that came with it. */
  restoredBy?: string;
  regained?: number;
}

/** Whether an effect is a drain of attributes. A spell, a disease and a curse each have a cure of their own. */
export const saps = (modifiers: readonly FixedModifier[], tags: readonly Tag[]): boolean =>
  modifiers.some(({ stat, mode, value }) => oneOf(ATTRIBUTES, stat) && mode === "add" && value < 0) &&
  tags.includes("innate") &&
  !tags.some((tag) => tag === "disease" || tag === "curse");

/** A monster loses a hit die and its share of hit points. As with a level, those alone never fell it. */
export function withoutHitDie({ count, bonus }: HitDice, hp: { value: number; max: number }) {
  const lost = Math.max(0, Math.round((hp.max - bonus) / count));
  const less = (points: number) => Math.max(points - lost, Math.min(points, 1));
  const plus = bonus === 0 ? "" : `${bonus > 0 ? "+" : ""}${bonus}`;
  return { hd: `${count - 1}${plus}`, hp: { value: less(hp.value), max: less(hp.max) } };
}
