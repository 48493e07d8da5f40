import Handlebars from "handlebars";
import { unimplemented } from "../../common/strict.ts";
import { h } from "../dom.ts";
import { game, localize } from "../host.ts";
import type { DataField } from "../../common/fields.ts";
import { fieldGroup, fieldInput, optionElements, textOf } from "./inputs.ts";
import type { InputConfig, OptionsConfig } from "./inputs.ts";

type Hash<Values> = { hash: Values };

const markup = (...elements: Element[]): Handlebars.SafeString =>
  new Handlebars.SafeString(elements.map((element) => element.outerHTML).join(""));

/** Handlebars appends its own options to the arguments of every helper. */
const operands = (args: unknown[]): unknown[] => args.slice(0, -1);

function numberFormat(value: unknown, { hash }: Hash<{ decimals?: number; sign?: boolean }>): string {
  const { decimals = 0, sign = false } = hash;
  return new Intl.NumberFormat("en", {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    signDisplay: sign ? "always" : "auto",
  }).format(Number(value));
}

/** Foundry has these too, in one generation or both. In a template they would win over a value of the same name. */
const UNUSABLE = [
  "colorPicker",
  "editor",
  "filePicker",
  "formField",
  "radioBoxes",
  "rangePicker",
  "select",
  "timeSince",
];

export function registerCoreHelpers(): void {
  for (const name of UNUSABLE) Handlebars.registerHelper(name, () => unimplemented(`the helper {{${name}}}`));
  Handlebars.registerHelper({
    localize: (key: unknown, { hash }: Hash<Record<string, unknown>>) =>
      Object.keys(hash).length ? game.i18n.format(textOf(key), hash) : localize(textOf(key)),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    concat: (...args: unknown[]) => new Handlebars.SafeString(operands(args).map(textOf).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    object: ({ hash }: Hash<object>) => hash,
    numberFormat,
    numberInput: (value: unknown, { hash }: Hash<Record<string, string | number | boolean>>) =>
      markup(h("input", { ...hash, type: "number", value: textOf(value) })),
    selectOptions: (choices: object, { hash }: Hash<OptionsConfig>) => markup(...optionElements(choices, hash)),
    formInput: (field: DataField, { hash }: Hash<InputConfig>) => markup(fieldInput(field, hash)),
    formGroup: (field: DataField, { hash }: Hash<InputConfig>) => markup(fieldGroup(field, hash)),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    and: (...args: unknown[]) => operands(args).every(Boolean),
    or: (...args: unknown[]) => operands(args).some(Boolean),
    not: (value: unknown) => !value,
  });
}
