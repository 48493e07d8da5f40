/** Builds a record with every key present, which `Object.fromEntries` cannot promise the compiler. */
export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueFor: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueFor(key)])) as Record<Key, Value>;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const clamp = (value: number, lowest: number, highest: number): number =>
  Math.min(Math.max(value, lowest), highest);

/** Narrows outside input to one of a list of names. */
export const oneOf = <Name extends string>(names: readonly Name[], value: unknown): Name | undefined =>
  names.find((name) => name === value);

/** The row of a table whose rows each start at `from`, in rising order. */
export function rowFor<Row extends { from: number }>(rows: readonly [Row, ...Row[]], value: number): Row {
  return rows.findLast((row) => value >= row.from) ?? rows[0];
}

export const keysOf = <Key extends string>(record: Record<Key, unknown>): Key[] => Object.keys(record) as Key[];

export const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);
