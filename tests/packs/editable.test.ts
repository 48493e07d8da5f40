import { expect, test } from "vitest";
import { matters } from "../../src/apps/item/editor/layout.ts";
import { loadPackSources } from "../../tools/packs/index.ts";

const packs = await loadPackSources();

const saysNothing = (value) => !value || value.length === 0 || value === "add";

/** The fields that have a value although the editor would not show them beside their neighbours. */
function hiddenIn(value, scope) {
  if (Array.isArray(value)) return value.flatMap((entry) => hiddenIn(entry, scope));
  if (!value || typeof value !== "object") return [];
  return Object.entries(value).flatMap(([name, child]) =>
    matters({ scope, name }, value) || saysNothing(child) ? hiddenIn(child, name) : [`${scope}.${name}`],
  );
}

test("the editor hides nothing that a pack's item says", () => {
  const items = Object.values(packs).flatMap(({ documents }) => documents.flatMap((one) => one.items ?? [one]));
  expect(items.length).toBeGreaterThan(421);
  expect(items.flatMap(({ name, type, system }) => hiddenIn(system, type).map((at) => `${name}: ${at}`))).toEqual([]);
});
