/** The part of Foundry that data models need, with no browser and no world. */
import { ArrayField, SchemaField, SetField, TypedObjectField } from "./container-fields.ts";
import { DataModel, TypeDataModel } from "./data-model.ts";
import { BooleanField, DataField, FilePathField, HTMLField, NumberField, ObjectField, StringField } from "./fields.ts";
import { collectProblems, type Problem } from "./problems.ts";
import { strict } from "./strict.ts";
import { asData, deepClone, publicUtils } from "./utils.ts";

export { collectProblems, describeProblem, type Problem } from "./problems.ts";

export const fields = strict("foundry.data.fields", {
  ArrayField,
  BooleanField,
  DataField,
  FilePathField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  SetField,
  StringField,
  TypedObjectField,
});

/** Call before importing any module that reads `foundry` as it loads. */
export function installHeadlessFoundry(): void {
  const foundry = strict("foundry", {
    abstract: strict("foundry.abstract", { DataModel, TypeDataModel }),
    data: strict("foundry.data", { fields }),
    utils: strict("foundry.utils", publicUtils),
  });
  Object.assign(globalThis, { foundry });
}

export function isModelClass(model: unknown): model is typeof DataModel {
  return typeof model === "function" && model.prototype instanceof DataModel;
}

/**
 * Everything that loading `data` into a model would drop, alter or refuse, with paths that start at `path`.
 * The model is `unknown` because a system's classes are typed against Foundry, not against the sandbox.
 */
export function checkSource(model: unknown, data: unknown, path = "system"): Problem[] {
  if (!isModelClass(model)) throw new Error("Not a data model: call installHeadlessFoundry() before importing it");
  const place = { path, source: asData(data) };
  let source = {};
  const changed = collectProblems(() => (source = model.cleanData(deepClone(asData(data)), place)));
  return [...changed, ...model.schema.faults(source, place)];
}
