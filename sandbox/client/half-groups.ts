/** Foundry adds no defaults to a group that an update makes where there was none. */
import { ArrayField, SchemaField } from "../common/container-fields.ts";
import { DataModel } from "../common/data-model.ts";
import type { DataField } from "../common/fields.ts";
import { report } from "../common/problems.ts";
import { asData, isData, type Data } from "../common/utils.ts";

function check(field: DataField | undefined, stored: unknown, change: unknown, path: string): void {
  if (!field || field instanceof ArrayField || !isData(change)) return;
  const missing = field instanceof SchemaField && !stored ? field.keys().filter((key) => !(key in change)) : [];
  if (missing.length > 0) report("invalid", `is a new group without ${missing.join(", ")}`, path);
  for (const key of Object.keys(change)) check(field.child(key), asData(stored)[key], change[key], `${path}.${key}`);
}

export function reportHalfGroups(document: DataModel, changes: Data): void {
  const system: unknown = "system" in changes && Reflect.get(document, "system");
  if (system instanceof DataModel) check(system.schema, document._source.system, changes.system, "system");
}
