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

type Packed = Pick<Carried, "id" | "container">;

/** The most containers that can lie around one thing. */
export const DEEPEST = 4;

export const indexed = <Thing extends Packed>(things: readonly Thing[]): Map<string, Thing> =>
  new Map(things.map((thing) => [thing.id, thing]));

/** The containers around a thing, innermost first. Stops at a missing one; a thing on a loop lies loose. */
export function holdersOf<Thing extends Packed>(thing: Thing, byId: ReadonlyMap<string, Thing>): Thing[] {
  const chain = [thing];
  for (let outer = byId.get(thing.container); outer; outer = byId.get(outer.container)) {
    if (chain.includes(outer)) return chain.slice(1, chain.indexOf(outer) + 1);
    chain.push(outer);
  }
  return chain.slice(1);
}

/** All that lies in a container, at any depth. */
export function contentsOf<Thing extends Packed>(id: string, things: readonly Thing[]): Thing[] {
  const byId = indexed(things);
  return things.filter((thing) => holdersOf(thing, byId).some((holder) => holder.id === id));
}

/** Why a thing cannot go into a container, if it cannot. The thing need not be among `things` yet. */
export function packingFault(id: string, container: string, things: readonly Packed[]): "loop" | "tooDeep" | null {
  const contents = contentsOf(id, things);
  if (id === container || contents.some((thing) => thing.id === container)) return "loop";
  const moved = { id, container };
  const byId = indexed([...things, moved]);
  return [moved, ...contents].some((thing) => holdersOf(thing, byId).length > DEEPEST) ? "tooDeep" : null;
}

export function carriedPounds(things: readonly Carried[]): number {
  const byId = indexed(things);
  const isLoad = ({ location, weightless }: Carried) => location !== "stored" && !weightless;
  return sum(things.filter((thing) => isLoad(holdersOf(thing, byId).at(-1) ?? thing)).map(({ pounds }) => pounds));
}
