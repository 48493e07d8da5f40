import { sum } from "../core/records.ts";
import type { Location } from "./gear.ts";

export interface Carried {
  id: string;
  /** For the whole stack, with any coins in it. */
  pounds: number;
  location: Location;
  container: string;
  /** Worn armour sets MV instead, and a horse carries itself. */
  weightless: boolean;
}

/** The outermost container that holds a thing, or the thing itself. Stops at a missing container or a loop. */
export function outermost<Thing extends Pick<Carried, "id" | "container">>(
  thing: Thing,
  byId: ReadonlyMap<string, Thing>,
): Thing {
  const seen = new Set([thing.id]);
  let current = thing;
  for (let outer; (outer = byId.get(current.container)) && !seen.has(outer.id); current = outer) seen.add(outer.id);
  return current;
}

export function carriedPounds(things: readonly Carried[]): number {
  const byId = new Map(things.map((thing) => [thing.id, thing]));
  const isLoad = ({ location, weightless }: Carried) => location !== "stored" && !weightless;
  return sum(things.filter((thing) => isLoad(outermost(thing, byId))).map(({ pounds }) => pounds));
}
