/** A data model's schema as plain descriptions, which the editor is drawn from. */
import { formulaFields } from "../../../data/fields.ts";

const { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

export type Path = readonly (string | number)[];

/** `scope` is the name of the group or list that holds the field, or the item's type at the top. */
export interface Place {
  name: string;
  scope: string;
}

export type NumberShape = Place & { kind: "number"; initial: unknown; min: number; max: number; integer: boolean };
export type ChoiceShape = Place & { kind: "choice"; initial: unknown; choices: string[] };
export type GroupShape = Place & { kind: "group"; optional: boolean; fields: Shape[] };
export type ListShape = Place & { kind: "list" | "record"; element: Shape };
export type Shape =
  | NumberShape
  | ChoiceShape
  | GroupShape
  | ListShape
  | (Place & { kind: "flag"; initial: unknown })
  | (Place & { kind: "text"; initial: unknown; formula: { fixed: boolean } | null });

/** Null for rich text, which has its own editor, and for kinds of field that the system does not use. */
export function shapeOf(field: unknown, place: Place): Shape | null {
  if (field instanceof SchemaField) {
    const entries: [string, unknown][] = Object.entries(field.fields as object);
    const fields = entries.flatMap(([name, child]) => shapeOf(child, { name, scope: place.name }) ?? []);
    return { ...place, kind: "group", optional: field.nullable, fields };
  }
  if (field instanceof ArrayField || field instanceof TypedObjectField) {
    const element = shapeOf(field.element, place);
    return element && { ...place, kind: field instanceof ArrayField ? "list" : "record", element };
  }
  if (field instanceof BooleanField) return { ...place, kind: "flag", initial: field.initial };
  if (field instanceof NumberField) {
    const { min = -Infinity, max = Infinity, integer } = field;
    return { ...place, kind: "number", initial: field.initial, min, max, integer };
  }
  if (!(field instanceof StringField) || field instanceof HTMLField) return null;
  return Array.isArray(field.choices)
    ? { ...place, kind: "choice", initial: field.initial, choices: field.choices }
    : { ...place, kind: "text", initial: field.initial, formula: formulaFields.get(field) ?? null };
}

export const blankGroup = ({ fields }: GroupShape): Record<string, unknown> =>
  Object.fromEntries(fields.map((field) => [field.name, blankOf(field)]));

export function blankOf(shape: Shape): unknown {
  if (shape.kind === "group") return shape.optional ? null : blankGroup(shape);
  if ("element" in shape) return shape.kind === "list" ? [] : {};
  return shape.initial;
}

export const recordIn = (value: unknown): Record<string, unknown> =>
  typeof value === "object" && value !== null ? { ...value } : {};

export const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function isBlank(shape: Shape, value: unknown): boolean {
  if (shape.kind === "group" && !shape.optional) {
    return shape.fields.every((field) => isBlank(field, recordIn(value)[field.name]));
  }
  return JSON.stringify(value) === JSON.stringify(blankOf(shape));
}

export function shapeAt(root: Shape, path: Path): Shape | undefined {
  return path.reduce<Shape | undefined>((shape, key) => {
    if (shape?.kind === "group") return shape.fields.find(({ name }) => name === key);
    return shape && "element" in shape ? shape.element : undefined;
  }, root);
}

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce<unknown>((value, key) => recordIn(value)[key], root);

export const keyOf = (path: Path): string => path.join(".");

export const pathOf = (key: string): Path =>
  (key ? key.split(".") : []).map((part) => (/^\d+$/.test(part) ? Number(part) : part));
