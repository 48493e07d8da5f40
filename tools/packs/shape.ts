// Checks on the parts of a source that no data model covers. Each records a fault and gives undefined on a bad value.
import { isRecord } from "../files.ts";
import { iconFault } from "../icons.ts";
import type { Place } from "./faults.ts";

export type Mapping = Record<string, unknown>;

export function mapping(value: unknown, place: Place, keys?: string[]): Mapping | undefined {
  if (!isRecord(value)) return place.fault("must be a mapping of keys to values");
  if (keys) for (const key of Object.keys(value)) if (!keys.includes(key)) place.unknownKey(key, keys);
  return value;
}

export function list(value: unknown, place: Place): unknown[] | undefined {
  return Array.isArray(value) ? value : place.fault("must be a list");
}

export function text(value: unknown, place: Place): string | undefined {
  if (typeof value === "string" && value.trim() !== "") return value;
  return place.fault(value === undefined ? "is missing" : "must be text");
}

export function slug(value: unknown, place: Place): string | undefined {
  const name = text(value, place);
  if (name === undefined || /^[a-z0-9]+(-[a-z0-9]+)*$/.test(name)) return name;
  return place.fault(`"${name}" is not a slug: use lower-case letters and digits, joined by hyphens`);
}

export function icon(value: unknown, place: Place): string | undefined {
  const name = text(value, place);
  const fault = name && iconFault(name);
  return fault ? place.fault(fault) : name;
}

export function wholeNumber(value: unknown, place: Place): number | undefined {
  return typeof value === "number" && Number.isInteger(value) ? value : place.fault("must be a whole number");
}

export function cells(value: unknown, place: Place): number | undefined {
  if (typeof value === "number" && value > 0 && Number.isInteger(value * 2)) return value;
  return place.fault("must be a number of cells, in halves");
}
