/** Foundry fills in no defaults when an update makes a group where there was none, and may store half of one. */
const { SchemaField, TypedObjectField } = foundry.data.fields;

type Source = Record<string, unknown>;

const isSource = (value: unknown): value is Source => value instanceof Object && value.constructor === Object;

function complete(parent: unknown, stored: unknown, changes: unknown): void {
  if (!isSource(changes)) return;
  for (const [key, change] of Object.entries(changes)) {
    const field: unknown =
      parent instanceof TypedObjectField
        ? parent.element
        : parent instanceof SchemaField && (parent.fields as Source)[key];
    const before = isSource(stored) ? stored[key] : null;
    if (!before && field instanceof SchemaField && isSource(change)) changes[key] = field.clean(change);
    else if (field) complete(field, before, change);
  }
}

/** Completes, in place, each group that an update would add. */
export function completeGroups({ system, _source }: Actor.Implementation | Item.Implementation, changed: object): void {
  if (system instanceof foundry.abstract.DataModel)
    complete(system.schema, _source.system, foundry.utils.getProperty(changed, "system"));
}
