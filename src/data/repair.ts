/** Foundry hides a whole document for one bad value. This drops such a value as it loads, and remembers it. */
const { NumberField, SchemaField, StringField } = foundry.data.fields;

type Source = Record<string, unknown>;

export interface Repair {
  name: string;
  path: string;
  /** As JSON. */
  was: string;
}

/** By document id, until the referee has been told. */
export const repairs = new Map<string, Repair[]>();

const isSource = (value: unknown): value is Source => typeof value === "object" && value !== null;

function isUnreadable(field: unknown, value: unknown): boolean {
  if (field instanceof NumberField) return value === null ? !field.nullable : !Number.isFinite(Number(value));
  if (!(field instanceof StringField) || !Array.isArray(field.choices)) return false;
  return value === null ? !field.nullable : !field.choices.includes(value);
}

function dropUnreadable(fields: Source, source: Source, within: string): Omit<Repair, "name">[] {
  return Object.entries(source).flatMap(([key, value]) => {
    const [field, path] = [fields[key], `${within}.${key}`];
    if (field instanceof SchemaField && isSource(value)) return dropUnreadable(field.fields as Source, value, path);
    if (value === undefined || !isUnreadable(field, value)) return [];
    delete source[key];
    return [{ path, was: JSON.stringify(value) }];
  });
}

/** `migrateData` also sees updates, where a bad value must be refused: only a stored document has all of these keys. */
export function repairStored(data: object, models: Partial<Record<string, { schema: { fields: object } }>>): void {
  const { _id, _stats, name, type, system }: Source = { ...data };
  const model = models[String(type)];
  if (typeof _id !== "string" || typeof name !== "string" || !_stats || !model || !isSource(system)) return;
  const dropped = dropUnreadable({ ...model.schema.fields }, system, "system");
  if (dropped.length > 0)
    repairs.set(
      _id,
      dropped.map((one) => ({ ...one, name })),
    );
}
