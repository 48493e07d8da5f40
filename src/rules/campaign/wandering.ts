/** Who wanders where. The shipped RollTables and the party's checks both come from this. */
import { parseHitDice } from "../combat/hit-dice.ts";
import type { Dice } from "../core/dice.ts";
import { clamp, rowFor, sum } from "../core/records.ts";
import type { TERRAINS } from "../core/terrains.ts";

export type Haunt = { terrain: (typeof TERRAINS)[number] } | { depth: number };

export interface Wanderer {
  slug: string;
  hd: string;
  terrains: readonly string[];
  /** Dice for the number appearing. */
  encountered: string;
  wanders: boolean;
}

/** The least and most HD at each dungeon depth. The last serves for all below it. */
export const DEPTHS = [
  [0, 2],
  [1, 3],
  [2, 4],
  [3, 6],
  [5, 8],
  [7, 10],
  [9, 14],
  [12, Infinity],
] as const;

/** The mighty are met less often. */
const WEIGHTS = [
  { from: 0, weight: 6 },
  { from: 3, weight: 4 },
  { from: 6, weight: 2 },
  { from: 10, weight: 1 },
] as const;

const hitDiceOf = ({ hd }: Wanderer) => parseHitDice(hd)?.count ?? 1;

function haunts(creature: Wanderer, haunt: Haunt): boolean {
  if ("terrain" in haunt) return creature.terrains.includes(haunt.terrain);
  const [least, most] = DEPTHS[clamp(Math.floor(haunt.depth), 1, DEPTHS.length) - 1] ?? DEPTHS[0];
  return creature.terrains.includes("dungeon") && hitDiceOf(creature) >= least && hitDiceOf(creature) <= most;
}

/** From the weakest to the mightiest. One die of the last `upTo` sides picks a row. */
export function wanderingTable<Creature extends Wanderer>(creatures: readonly Creature[], haunt: Haunt) {
  const met = creatures
    .filter((creature) => creature.wanders && haunts(creature, haunt))
    .toSorted((a, b) => hitDiceOf(a) - hitDiceOf(b) || (a.slug < b.slug ? -1 : 1));
  const weights = met.map((creature) => rowFor<(typeof WEIGHTS)[number]>(WEIGHTS, hitDiceOf(creature)).weight);
  return met.map((creature, index) => ({ creature, upTo: sum(weights.slice(0, index + 1)) }));
}

export function rollWanderer<Creature extends Wanderer>(
  creatures: readonly Creature[],
  haunt: Haunt,
  die: Dice,
): Creature | null {
  const table = wanderingTable(creatures, haunt);
  const last = table.at(-1);
  if (!last) return null;
  const rolled = die(last.upTo);
  return (table.find(({ upTo }) => rolled <= upTo) ?? last).creature;
}
