/** An unlinked token's actor is its base actor overlaid with the token's `delta`. */
import { applyChanges } from "./changes.ts";
import { COLLECTIONS, byId, childrenOf, embeddedIn } from "./hierarchy.ts";
import type { Data } from "./utils.ts";

const OVERLAID = ["name", "type", "img", "system", "ownership", "flags"];

function overlay(data: Data): Data {
  return Object.fromEntries(OVERLAID.map((key) => [key, data[key] ?? undefined]));
}

export function syntheticSource(base: Data, delta: Data): Data {
  const result = applyChanges(base, overlay(delta));
  for (const child of embeddedIn("Actor")) {
    const merged = byId([...childrenOf(base, child), ...childrenOf(delta, child)]);
    result[COLLECTIONS[child]] = [...merged.values()].filter((entry) => !entry._tombstone);
  }
  return result;
}

/**
 * The delta after a write turned the synthetic source `before` into `after`. An embedded document that changed is
 * copied whole. A key of the base actor cannot be removed: it shows through again.
 */
export function reviseDelta(delta: Data, before: Data, after: Data, ownChanges: Data): Data {
  const result = applyChanges(delta, overlay(ownChanges));
  for (const child of embeddedIn("Actor")) {
    const [old, now] = [byId(childrenOf(before, child)), byId(childrenOf(after, child))];
    const kept = byId(childrenOf(delta, child));
    for (const _id of old.keys()) if (!now.has(_id)) kept.set(_id, { _id, _tombstone: true });
    for (const [id, entry] of now) if (entry !== old.get(id)) kept.set(id, entry);
    result[COLLECTIONS[child]] = [...kept.values()];
  }
  return result;
}
