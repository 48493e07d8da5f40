/** Writes one change to a document's `system`. */
import { inTurn } from "../../../actions/queue.ts";
import { removal, updatePaths } from "../../../compat.ts";
import { keyOf, recordIn, valueAt, type Path } from "./shape.ts";

export type Edited = Actor.Implementation | Item.Implementation;

function withValue(whole: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  // The part has been removed since the control was drawn.
  if (whole === null || whole === undefined) return whole;
  if (!Array.isArray(whole)) return { ...recordIn(whole), [key]: withValue(recordIn(whole)[key], rest, value) };
  return whole.map((entry: unknown, index) => (index === key ? withValue(entry, rest, value) : entry));
}

/** Changes wait their turn, because a list is written whole and each must start from the last one's result. */
export function change(document: Edited, path: Path, changed: (old: unknown) => unknown): Promise<boolean> {
  return inTurn(document.uuid, () => {
    const { system } = document._source;
    const value = changed(valueAt(system, path));
    const firstIndex = path.findIndex((key) => typeof key === "number");
    const written = firstIndex < 0 ? path : path.slice(0, firstIndex);
    const whole = withValue(valueAt(system, written), path.slice(written.length), value);
    return updatePaths(document, { [`system.${keyOf(written)}`]: structuredClone(whole) });
  });
}

export function removeKey(document: Edited, path: Path): Promise<boolean> {
  return inTurn(document.uuid, () => updatePaths(document, removal(`system.${keyOf(path)}`)));
}
