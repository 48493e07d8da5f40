/** Ways of turning the engine's data into the source of a RollTable. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { amountOf, boundsOf } from "../../src/rules/core/amount.ts";
import { Failure } from "../failure.ts";
import { isRecord } from "../files.ts";
import { escapeHtml } from "../packs/html.ts";
import { root } from "../paths.ts";

/** A result as a YAML source writes it, less its range. */
export interface Result {
  name?: string;
  text?: string;
  link?: string;
}

export interface Table {
  /** Never changes, since the id comes from it. */
  slug: string;
  name: string;
  formula: string;
  description?: string;
  results: (Result & { upTo: number })[];
}

const strings: unknown = JSON.parse(readFileSync(path.join(root, "lang", "en.json"), "utf8"));

/** The words at `BOREAL.<key>`, so that a table and a card say the same. */
export function say(key: string, data: Record<string, string | number> = {}): string {
  const found = ["BOREAL", ...key.split(".")].reduce((node, part) => (isRecord(node) ? node[part] : null), strings);
  if (typeof found !== "string") throw new Failure(`A table needs BOREAL.${key}, which lang/en.json lacks.`);
  return found.replace(/\{(\w+)\}/g, (_gap, name: string) => String(data[name] ?? "?"));
}

/** A result whose words are at `<key>.name` and `<key>.text`. */
export const named = (key: string): Result => ({ name: say(`${key}.name`), text: escapeHtml(say(`${key}.text`)) });

/** Asks `resultOf` about every total that the dice can give, and joins neighbours that agree. */
export function rolled(
  slug: string,
  name: string,
  formula: string,
  resultOf: (total: number) => string | Result,
  description?: string,
): Table {
  const [least, most] = boundsOf(amountOf(formula));
  const all = Array.from({ length: most - least + 1 }, (_, index): Result => {
    const result = resultOf(least + index);
    return typeof result === "string" ? { text: escapeHtml(result) } : result;
  });
  const results = all.flatMap((result, index) =>
    JSON.stringify(result) === JSON.stringify(all[index + 1]) ? [] : [{ ...result, upTo: least + index }],
  );
  return { slug, name, formula, results, ...(description ? { description } : {}) };
}

/** One die with a face for each choice. */
export const evenly = (
  slug: string,
  name: string,
  choices: readonly (string | Result)[],
  description?: string,
): Table => rolled(slug, name, `1d${choices.length}`, (face) => choices[face - 1] ?? "", description);
