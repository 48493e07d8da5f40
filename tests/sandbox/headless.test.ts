import { expect, test } from "vitest";
import { checkSource, installHeadlessFoundry } from "../../sandbox/common/headless.ts";

installHeadlessFoundry();
const { fields } = foundry.data;

function refuseDice(formula) {
  if (formula.includes("d")) throw new Error("may not have dice");
}

class Weapon extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      reach: new fields.NumberField({ required: true, nullable: false, initial: 1, max: 3 }),
      kind: new fields.StringField({ required: true, choices: ["melee", "missile"], initial: "melee" }),
      modes: new fields.ArrayField(new fields.SchemaField({ bonus: new fields.StringField({ validate: refuseDice }) })),
    };
  }
}

test("a valid source has no problems", () => {
  expect(checkSource(Weapon, { reach: 2, modes: [{ bonus: "1" }] })).toEqual([]);
});

test("dropped, altered and invalid values are each listed with their path", () => {
  const problems = checkSource(Weapon, { reach: 9, kind: "", colour: "red", modes: [{ bonus: "1d4" }] });
  expect(problems.map(({ kind, path }) => [kind, path])).toEqual([
    ["dropped-key", "system.colour"],
    ["coerced", "system.reach"],
    ["invalid", "system.kind"],
    ["invalid", "system.modes.0.bonus"],
  ]);
  expect(problems.at(-1).message).toBe("may not have dice");
});

test("mergeObject expands paths, merges objects and replaces arrays", () => {
  const original = { a: { b: 1, list: [1, 2] } };
  const merged = foundry.utils.mergeObject(original, { "a.c": 2, "a.list": [3] }, { inplace: false });
  expect(merged).toEqual({ a: { b: 1, c: 2, list: [3] } });
  expect(original).toEqual({ a: { b: 1, list: [1, 2] } });
});

test("paths flatten, expand and compare", () => {
  const { diffObject, expandObject, flattenObject, hasProperty } = foundry.utils;
  const nested = { a: { b: 1, c: {} }, d: [1] };
  expect(flattenObject(nested)).toEqual({ "a.b": 1, "a.c": {}, d: [1] });
  expect(expandObject(flattenObject(nested))).toEqual(nested);
  expect(diffObject(nested, { a: { b: 2, c: {} }, d: [1] })).toEqual({ a: { b: 2 } });
  expect([hasProperty(nested, "a.c"), hasProperty(nested, "a.b.x")]).toEqual([true, false]);
});
