import path from "node:path";
import { pathToFileURL } from "node:url";
import type { DataModel } from "../sandbox/common/data-model.ts";
import type { DataField } from "../sandbox/common/fields.ts";
import { fields, installHeadlessFoundry } from "../sandbox/common/headless.ts";
import { root } from "./paths.ts";

export type Model = typeof DataModel;

/** By document name, then by type. */
export type DataModels = Record<string, Record<string, Model>>;

/** The exports of src/data/models.ts, as they are when built on the sandbox's classes. */
export interface Models {
  dataModels: DataModels;
  referencesOf(system: Record<string, unknown>): { pack: string; slug: string }[];
}

export async function loadModels(): Promise<Models> {
  installHeadlessFoundry();
  // A computed path, so that Foundry's types stay out of the tools' type check.
  const models: Models = await import(pathToFileURL(path.join(root, "src", "data", "models.ts")).href);
  return models;
}

function htmlPaths(field: DataField, keys: string[]): string[] {
  if (field instanceof fields.HTMLField) return [keys.join(".")];
  if (field instanceof fields.SchemaField) {
    return field.entries().flatMap(([key, child]) => htmlPaths(child, [...keys, key]));
  }
  const isCollection = field instanceof fields.ArrayField || field instanceof fields.TypedObjectField;
  return isCollection ? htmlPaths(field.element, [...keys, "*"]) : [];
}

/** The paths of a model's HTML fields as system.json lists them, with `*` for any entry of a collection. */
export const htmlFieldsOf = (model: Model): string[] => htmlPaths(model.schema, []);
