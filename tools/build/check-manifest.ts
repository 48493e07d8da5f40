import type { Manifest } from "../manifest.ts";
import { htmlFieldsOf, type DataModels } from "../models.ts";

const missingFrom = (present: string[], wanted: string[]) => wanted.filter((name) => !present.includes(name));

/** `{Actor: {monster: x}}` as a map from `Actor.monster` to `x`. */
function bySubtype<Value>(types: Record<string, Record<string, Value>>): Map<string, Value> {
  return new Map(
    Object.entries(types).flatMap(([document, subtypes]) =>
      Object.entries(subtypes).map(([subtype, value]) => [`${document}.${subtype}`, value] as const),
    ),
  );
}

/** Where system.json disagrees with package.json's version or with the data models. */
export function manifestFaults(manifest: Manifest, version: unknown, dataModels: DataModels): string[] {
  const declared = bySubtype(manifest.documentTypes);
  const models = bySubtype(dataModels);
  const faults = missingFrom([...models.keys()], [...declared.keys()]).map(
    (type) => `documentTypes.${type} has no data model`,
  );
  for (const [type, model] of models) {
    const declaration = declared.get(type);
    if (!declaration) faults.push(`documentTypes.${type} is missing`);
    const listed = declaration?.htmlFields ?? [];
    const actual = htmlFieldsOf(model);
    faults.push(
      ...missingFrom(listed, actual).map((field) => `documentTypes.${type}.htmlFields lacks "${field}"`),
      ...missingFrom(actual, listed).map((field) => `documentTypes.${type}.htmlFields: "${field}" is no HTMLField`),
    );
  }
  if (manifest.version !== version) {
    faults.push(`version is ${manifest.version}, but package.json has ${String(version)}`);
  }
  return faults;
}
