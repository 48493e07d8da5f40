import { describe, expect, test } from "vitest";
import { loadPackSources } from "../../tools/packs/index.ts";

const { equipment } = await loadPackSources();

const GP = 50;
const SP = 5;

const item = (slug) => equipment.documents.find(({ system }) => system.slug === slug).system;

function inFolders(...names) {
  const ids = equipment.folders.filter(({ name }) => names.includes(name)).map(({ _id }) => _id);
  return equipment.documents.filter(({ folder }) => ids.includes(folder));
}

const weaponsThat = (fits) =>
  equipment.documents
    .filter(({ type, system }) => type === "weapon" && fits(system))
    .map(({ system }) => system.slug)
    .toSorted((a, b) => a.localeCompare(b));

describe("the tables are whole", () => {
  test.each([
    ["I.41, less None, and I.42", 11 + 3, ["Armour and Shields"]],
    ["I.43, with the broad sword and the silver dagger", 36 + 2, ["Melee Weapons"]],
    ["I.44", 13, ["Missile Weapons"]],
    ["I.45, with the spell book", 80 + 1, ["Ammunition", "Adventuring Gear", "Containers", "Light and Fire"]],
    ["I.46", 23, ["Clothing"]],
    ["I.47", 14, ["Provisions"]],
    ["I.48", 21, ["Religious Goods"]],
    ["I.49", 21, ["Livestock"]],
    ["I.50", 12, ["Tack and Harness"]],
    ["I.51", 9, ["Vehicles"]],
    ["I.52", 13, ["Food and Drink"]],
    ["I.53", 12, ["Room and Board"]],
    ["I.54", 5, ["Passage"]],
  ])("Table %s has %i entries", (_table, rows, folders) => {
    expect(inFolders(...folders)).toHaveLength(rows);
  });

  test("every entry is described", () => {
    expect(equipment.documents.filter(({ system }) => !system.description)).toEqual([]);
  });

  test("Tables I.52 to I.54 hold only services", () => {
    const kinds = inFolders("Food and Drink", "Room and Board", "Passage").map(({ system }) => system.kind);
    expect(new Set(kinds)).toEqual(new Set(["service"]));
  });
});

describe("armour and shields", () => {
  test.each([
    ["padded", 10, 8, 0, 10, "light", 40, false],
    ["leather", 15, 7, 0, 15, "light", 40, false],
    ["studded", 25, 6, 0, 20, "light", 40, false],
    ["scale", 50, 6, 1, 25, "medium", 30, false],
    ["chain-mail", 75, 5, 1, 30, "medium", 30, false],
    ["laminated", 75, 5, 1, 30, "medium", 30, false],
    ["banded-mail", 150, 4, 1, 35, "medium", 30, false],
    ["splint", 150, 4, 1, 35, "medium", 30, false],
    ["plate-mail", 350, 3, 2, 40, "heavy", 20, true],
    ["field-plate", 1000, 2, 2, 50, "heavy", 20, true],
    ["full-plate", 2000, 1, 2, 60, "heavy", 20, true],
  ])("%s follows Table I.41", (slug, gp, ac, dr, weight, weightClass, mv, plated) => {
    expect(item(slug)).toMatchObject({ cost: gp * GP, ac, dr, weight, weightClass, mv, plated });
  });

  test.each([
    ["small-shield", 5, 1, 1, 5, ["1d2"]],
    ["large-shield", 10, 1, 2, 10, ["1d2"]],
    ["two-handed-shield", 15, 2, 3, 20, []],
  ])("%s follows Table I.42", (slug, gp, melee, missile, weight, bash) => {
    expect(item(slug)).toMatchObject({ cost: gp * GP, melee, missile, weight });
    expect(item(slug).actions.map(({ outcomes }) => outcomes[0].amount)).toEqual(bash);
  });
});

describe("weapons", () => {
  test.each([
    ["hand-axe", 1, 5, 2, "1d6", "", [15, 30, 45]],
    ["silver-dagger", 1, 25, 1, "1d4", "", [10, 20, 30]],
    ["war-club", 2, 3, 4, "1d6", "1d8", []],
    ["long-sword", 2, 20, 4, "1d8", "1d10", []],
    ["broad-sword", 2, 20, 4, "1d8", "1d10", []],
    ["javelin", 3, 3, 3, "1d4", "1d6", [20, 40, 80]],
    ["bastard-sword", 3, 30, 5, "1d8", "2d6", []],
    ["halberd", 4, 18, 8, "1d10", "", []],
    ["two-handed-scimitar", 4, 50, 6, "3d4", "", []],
    ["lance", 5, 15, 8, "1d8", "", []],
    ["whip", 5, 1, 2, "1d2", "", []],
    ["pike", 6, 7, 12, "1d8", "", []],
  ])("%s follows Table I.43", (slug, wc, gp, weight, damage, damageTwoHanded, bands) => {
    expect(item(slug)).toMatchObject({ kind: "melee", wc, cost: gp * GP, weight, damage, damageTwoHanded, bands });
  });

  test.each([
    ["stone", 0, "1", [30, 60, 90], ["1/1", "3/2", "2/1"], 0, null],
    ["dart", 1, "1d3", [15, 30, 45], ["2/1", "5/2", "3/1"], 0, null],
    ["composite-long-bow", 100, "1d6", [80, 160, 240], ["3/2", "2/1", "5/2"], 30, "arrow"],
    ["heavy-crossbow", 25, "1d6+2", [80, 160, 240], ["1/2", "1/2", "1/1"], 50, "heavyBolt"],
    ["light-crossbow", 15, "1d6+1", [60, 120, 180], ["1/1", "1/1", "3/2"], 50, "lightBolt"],
    ["repeating-crossbow", 100, "1d4", [60, 120, 180], ["3/1", "3/1", "3/1"], 50, "lightBolt"],
    ["sling", 2, "1d4", [50, 100, 150], ["1/1", "3/2", "2/1"], 0, "bullet"],
  ])("%s follows Tables I.39 and I.44", (slug, gp, damage, bands, rates, pointBlank, ammunition) => {
    expect(item(slug)).toMatchObject({ cost: gp * GP, damage, bands, rates, pointBlank, ammunition });
  });

  test.each([
    ["ignoresShield", ["footmans-flail", "hooked-throwing-knife", "horsemans-flail"]],
    ["versusPlate", ["horsemans-pick", "morning-star", "war-pick"]],
    ["parry", ["quarterstaff"]],
    ["silver", ["silver-dagger"]],
    ["fixedRate", ["repeating-crossbow"]],
    ["jams", ["repeating-crossbow"]],
    ["setSpear", "great-spear halberd lance long-spear pike short-spear spiked-staff trident".split(" ")],
    ["couched", ["great-spear", "lance"]],
    ["unhorses", ["great-hammer", "great-mace", "halberd", "spiked-staff"]],
  ])("the property %s goes where the footnotes put it", (property, slugs) => {
    expect(weaponsThat(({ properties }) => properties.includes(property))).toEqual(slugs);
  });

  test("only long bows need Strength 9", () => {
    expect(weaponsThat(({ minStrength }) => minStrength === 9)).toEqual(["composite-long-bow", "long-bow"]);
  });
});

describe("gear", () => {
  test.each([
    ["arrows", 5 * GP, 12, 1],
    ["silver-arrows", 20 * GP, 2, 0.25],
    ["heavy-bolts", 5 * GP, 10, 2],
    ["light-bolts", 5 * GP, 20, 2],
    ["sling-bullets", 5 * SP, 20, 2],
    ["iron-spikes", 15, 12, 2],
    ["crampons", 2 * GP, 1, 1.5],
    ["spyglass", 750 * GP, 1, 1],
    ["spell-book", 500 * GP, 1, 3],
    ["fine-hooded-cloak", 50 * GP, 1, 2],
    ["iron-rations", 5 * GP, 1, 5],
    ["holy-water", 25 * GP, 1, 0.25],
    ["plate-barding", 2000 * GP, 1, 65],
  ])("%s costs %i cp for %i", (slug, cost, bundle, pounds) => {
    expect(item(slug)).toMatchObject({ cost, bundle, quantity: bundle });
    expect(item(slug).weight * bundle).toBeCloseTo(pounds, 6);
  });

  test.each([
    ["chicken", 3],
    ["trained-mammoth", 2000 * GP],
    ["bit-and-bridle", 15 * SP],
    ["dog-sled", 75 * GP],
    ["very-fine-wine", 50 * GP],
    ["middle-class-lodging-night", 8 * SP],
    ["second-class-sea-passage-mile", 5 * SP],
  ])("%s costs %i cp", (slug, cost) => {
    expect(item(slug).cost).toBe(cost);
  });

  test.each([
    ["backpack", 50],
    ["large-sack", 40],
    ["small-sack", 20],
    ["saddle-bags", 2 * 25],
  ])("%s holds %i pounds", (slug, capacity) => {
    expect(item(slug)).toMatchObject({ kind: "container", capacity });
  });

  test.each([
    ["beeswax-candle", "5", "8", true],
    ["tallow-candle", "5", "2", true],
    ["torch", "30", "1d2", true],
    ["bulls-eye-lantern", "15", "6", false],
    ["hooded-lantern", "30", "6", false],
  ])("%s lights %s feet for %s hours", (slug, light, hours, consumed) => {
    expect(item(slug).consumed).toBe(consumed);
    expect(item(slug).actions[0]).toMatchObject({ duration: { unit: "hours", value: hours }, outcomes: [{ light }] });
  });
});
