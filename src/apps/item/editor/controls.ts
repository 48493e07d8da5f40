/** The single controls of the editor, as its templates take them. */
import { t } from "../../../i18n/text.ts";
import type { Variables } from "../../../rules/core/amount.ts";
import { asCoins } from "../../../rules/character/money.ts";
import { nameFor, type Named, type PackName } from "../entry/names.ts";
import { PRICE_COINS } from "../entry/words.ts";
import { choicesFor, hintFor, labelFor, type Choice } from "./labels.ts";
import { isLong, mayRepeat, packOf } from "./layout.ts";
import type { Memory } from "./memory.ts";
import { keyOf, listIn, type ListShape, type Path, type Place, type Shape } from "./shape.ts";

/** What one drawing of the editor goes by. */
export interface Drawing {
  rootId: string;
  memory: Memory;
  variables: Variables;
  /** What can be named by slug, the referee's own items among it. */
  entries: Partial<Record<PackName, Named[]>>;
}

export interface Field<Of extends Shape = Shape> {
  shape: Of;
  value: unknown;
  path: Path;
  variant?: Place;
}

export const located = (path: Path, { rootId }: Pick<Drawing, "rootId">) => ({
  key: keyOf(path),
  id: `${rootId}-f-${path.join("-")}`,
});

export const described = ({ shape, path, variant }: Field, drawing: Drawing) => ({
  ...located(path, drawing),
  label: labelFor(shape, variant),
  hint: hintFor(shape, variant),
});

export function textIn(value: unknown): string {
  if (Array.isArray(value)) return value.join("/");
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

/** What a field that names entries by slug may name. */
export function entriesFor(place: Place, { entries }: Drawing): Named[] {
  const pack = packOf(place);
  const all = (pack && entries[pack]) ?? [];
  const namesWeapons = pack === "equipment" && !["kit", "slug"].includes(place.name);
  return namesWeapons ? all.filter(({ type }) => type === "weapon") : all;
}

function optionsFor({ shape, value }: Field) {
  if (shape.kind !== "choice") return null;
  const none = shape.initial === null ? [{ value: "", label: t("entry.none") }] : [];
  return [...none, ...choicesFor(shape)].map((choice) => ({ ...choice, selected: choice.value === (value ?? "") }));
}

export function inputFor(field: Field, drawing: Drawing) {
  const { shape, value, path, variant = shape } = field;
  const fault = drawing.memory.faults.get(keyOf(path));
  return {
    ...described(field, drawing),
    is: "input",
    kind: shape.kind === "text" && shape.formula ? "formula" : shape.kind,
    value: fault?.typed ?? textIn(value),
    checked: value === true,
    long: isLong(shape),
    options: optionsFor(field),
    suggestions: entriesFor(variant, drawing),
    fault: fault?.reason ?? "",
  };
}

export type Input = ReturnType<typeof inputFor>;

/** Several inputs under one label. */
export const rowOf = (field: Field, inputs: Input[], drawing: Drawing) => ({
  ...described(field, drawing),
  is: "row",
  inputs,
});

/** Copper is stored; gold, silver and copper are typed. */
export function priceFor(field: Field, drawing: Drawing) {
  const coins = asCoins(Number(field.value));
  const inputs = PRICE_COINS.map((coin) => {
    const input = inputFor({ ...field, value: coins[coin], path: [...field.path, coin] }, drawing);
    const unit = t(`gear.coin.${coin}`);
    return { ...input, label: t("editor.inCoin", { name: input.label, coin: unit }), unit };
  });
  return rowOf(field, inputs, drawing);
}

export function chipsFor(field: Field<ListShape>, drawing: Drawing) {
  const { shape, path } = field;
  const chosen = listIn(field.value).map(String);
  const entries = entriesFor(shape, drawing);
  const choices: Choice[] =
    shape.element.kind === "choice"
      ? choicesFor(shape.element)
      : entries.map(({ slug, name }) => ({ value: slug, label: name }));
  const labelOf = (slug: string) =>
    choices.find(({ value }) => value === slug)?.label ?? nameFor({ slug }, entries).name;
  return {
    ...described(field, drawing),
    is: "chips",
    chips: chosen.map((value, index) => ({ ...located([...path, index], drawing), label: labelOf(value) })),
    choices: choices.filter(({ value }) => mayRepeat(shape) || !chosen.includes(value)),
  };
}
