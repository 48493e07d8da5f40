/**
 * Changes to source data. Inside the sandbox and on its socket a removal is always `-=key` and a replacement `==key`;
 * generation 14's operators are translated at the edge.
 */
import { report } from "./problems.ts";
import { release } from "./release.ts";
import { asData, isData, isEmpty, isList, objectsEqual, type Data } from "./utils.ts";

export class ForcedDeletion {
  readonly operator = "delete";
}

export class ForcedReplacement {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }

  static create(this: void, value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

/** The key that a change names, without its operator. */
export const bareKey = (key: string): string => key.replace(/^[-=]=/, "");

/** Translates the operators of the current generation into key prefixes. */
export function fromOperators(changes: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key !== bareKey(key) && release.generation >= 14) {
      report("deprecation", `The key "${key}" is deprecated in generation 14: use _del or _replace`);
    }
    if (value instanceof ForcedDeletion) result[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) result[`==${key}`] = value.value;
    else if (isList(value)) result[key] = value.map((entry) => (isData(entry) ? fromOperators(entry) : entry));
    else result[key] = isData(value) ? fromOperators(value) : value;
  }
  return result;
}

/** Translates key prefixes into what hooks of the current generation receive. */
export function toOperators(changes: Data): Data {
  if (release.generation < 14) return changes;
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) result[bareKey(key)] = new ForcedDeletion();
    else if (key.startsWith("==")) result[bareKey(key)] = new ForcedReplacement(value);
    else result[key] = isData(value) ? toOperators(value) : value;
  }
  return result;
}

/** Objects merge and all else is replaced. The source is left alone, and shares its unchanged parts with the result. */
export function applyChanges(source: Data, changes: Data): Data {
  const result = { ...source };
  for (const [key, value] of Object.entries(changes)) {
    const name = bareKey(key);
    if (value === undefined || name === "__proto__") continue;
    if (key.startsWith("-=")) delete result[name];
    else if (isData(value)) result[name] = applyChanges(key === name ? asData(source[name]) : {}, value);
    else result[name] = value;
  }
  return result;
}

/** The smallest changes that turn one source into another, removals included. */
export function changesBetween(before: Data, after: Data): Data {
  const result: Data = {};
  for (const [key, old] of Object.entries(before)) {
    if (old !== undefined && after[key] === undefined) result[`-=${key}`] = null;
  }
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (isData(old) && isData(value)) {
      const nested = changesBetween(old, value);
      if (!isEmpty(nested)) result[key] = nested;
    } else if (value !== undefined && !objectsEqual(old, value)) result[key] = value;
  }
  return result;
}
