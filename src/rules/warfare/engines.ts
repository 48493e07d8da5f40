/** Siege equipment. */
import { recordOf, sum } from "../core/records.ts";
import { ENGINES, type Engine } from "./vocabulary.ts";

/** Table III.46, in gold. `shot` is the ammunition for one phase; an engine without any works only against walls. */
export const ENGINE_COSTS: Record<Engine, { cost: number; shot: number }> = {
  ballista: { cost: 150, shot: 100 },
  lightCatapult: { cost: 250, shot: 200 },
  heavyCatapult: { cost: 350, shot: 300 },
  trebuchet: { cost: 500, shot: 400 },
  ram: { cost: 100, shot: 0 },
  bore: { cost: 500, shot: 0 },
};

export type Engines = Record<Engine, number>;

export const goldOf = (engines: Engines, what: "cost" | "shot"): number =>
  sum(ENGINES.map((engine) => engines[engine] * ENGINE_COSTS[engine][what]));

const DEAREST_FIRST = ENGINES.toSorted((a, b) => ENGINE_COSTS[b].cost - ENGINE_COSTS[a].cost);

/** The engines that can work for one phase on this much gold's worth of ammunition. The dearest are served first. */
export function served(engines: Engines, ammunition: number, againstWalls: boolean): Engines {
  const working = recordOf(ENGINES, () => 0);
  let left = ammunition;
  for (const engine of DEAREST_FIRST) {
    const { shot } = ENGINE_COSTS[engine];
    const most = shot > 0 ? Math.floor(left / shot) : againstWalls ? Infinity : 0;
    working[engine] = Math.min(engines[engine], most);
    left -= working[engine] * shot;
  }
  return working;
}

export const isWellStocked = ({ ballista, lightCatapult, heavyCatapult, trebuchet }: Engines): boolean =>
  ballista > 0 && lightCatapult + heavyCatapult > 0 && trebuchet > 0;
