import { checkSource, collectProblems, fields } from "../../sandbox/common/headless.ts";
import type { Model } from "../models.ts";
import type { Place } from "./faults.ts";
import type { Mapping } from "./shape.ts";

function siblingKeys(model: Model, path: string): string[] {
  const parent = model.schema.getField(path.split(".").slice(0, -1));
  return parent instanceof fields.SchemaField ? parent.keys() : [];
}

/**
 * The model's full source for this data, defaults filled in; undefined if the model refuses it.
 * Whatever Foundry would quietly drop, cast or clamp is a fault too.
 */
export function cleanSystem(model: Model, data: Mapping, place: Place): Mapping | undefined {
  const problems = checkSource(model, data, "");
  for (const { kind, path = "", message } of problems) {
    if (kind === "dropped-key") place.unknownKey(path, siblingKeys(model, path));
    else place.at(path).fault(message);
  }
  if (problems.some(({ kind }) => kind === "invalid")) return undefined;
  let source: Mapping = {};
  // Its problems are recorded above, and need no second report.
  collectProblems(() => (source = model.cleanData(structuredClone(data))));
  return source;
}
