/** Turns what was typed into what is stored, or says why it cannot be. */
import { faultText, numeral, t } from "../../../i18n/text.ts";
import { faultIn } from "../../../rules/core/amount.ts";
import type { NumberShape, Shape } from "./shape.ts";

export type Parsed = { value: unknown } | { reason: string };

/** A cleared number goes back to its default. */
function parseNumber(shape: NumberShape, typed: string): Parsed {
  const plain = typed
    .trim()
    .replace("−", "-")
    .replace(/,(?=\d{3}\b)/g, "");
  if (!plain) return { value: shape.initial };
  if (!/^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain)) return { reason: t("editor.notANumber") };
  const value = Number(plain);
  if (value < shape.min) return { reason: t("editor.atLeast", { min: numeral(shape.min) }) };
  if (value > shape.max) return { reason: t("editor.atMost", { max: shape.max }) };
  return shape.integer && !Number.isInteger(value) ? { reason: t("editor.notWhole") } : { value };
}

/** Short, medium and long range. */
function parseBands(element: NumberShape, typed: string): Parsed {
  const parsed = (typed.match(/[^\s/,]+/g) ?? []).map((one) => parseNumber(element, one));
  const bands = parsed.map((one) => ("value" in one ? Number(one.value) : NaN));
  const rising = bands.every((band, index) => band >= (bands[index - 1] ?? 0));
  return rising && [0, 3].includes(bands.length) ? { value: bands } : { reason: t("editor.badBands") };
}

export function parse(shape: Shape, typed: string): Parsed {
  if (shape.kind === "number") return parseNumber(shape, typed);
  if (shape.kind === "choice") return { value: typed || null };
  if (shape.kind === "list" && shape.element.kind === "number") return parseBands(shape.element, typed);
  const text = typed.trim();
  if (shape.kind !== "text" || !shape.formula) return { value: text };
  const error = faultIn(text, shape.formula);
  return error ? { reason: faultText(error) } : { value: text || shape.initial };
}
