import { expect, test } from "vitest";
import { TERRAINS } from "../../src/rules/core/terrains.ts";
import { idFor } from "../../tools/packs/ids.ts";
import { loadPackSources } from "../../tools/packs/index.ts";

const { tables, bestiary } = await loadPackSources();
const tableAt = (slug) => tables.documents.find(({ _id }) => _id === idFor(slug));
const rangesOf = (slug) => tableAt(slug).results.map(({ range }) => [...new Set(range)].join("-"));
const wordsOf = (slug) => tableAt(slug).results.map(({ name, description }) => name || description);

const SEVEN_BANDS = "2 3 4-5 6-8 9-10 11 12";

test.each([
  ["build-man", "3d6", "3 4 5 6 7-8 9-12 13-14 15 16 17 18"],
  ["build-woman", "3d6", "3 4 5 6 7-8 9-12 13-14 15 16 17 18"],
  ["weight", "1d10", "1-3 4-7 8-10"],
  ["offer", "2d6", SEVEN_BANDS],
  ["loyalty", "2d6", SEVEN_BANDS],
  ["morale", "2d6", SEVEN_BANDS],
  ["reaction", "2d6", SEVEN_BANDS],
  ["deviation", "1d6", "1 2-3 4-5 6"],
  ["critical-fighter", "1d6", "1-2 3-4 5-6"],
  ["critical-common", "1d6", "1 2-3 4-5 6"],
  ["critical-magician", "1d6", "1-2 3-4 5-6"],
  ["wind-force", "3d6", "3 4-6 7-12 13-14 15 16 17 18"],
  ["wind-direction", "1d8", "1 2 3 4 5 6 7 8"],
  ["whirlpool", "1d4", "1-3 4"],
  ["army-morale", "2d6", "2-3 4-5 6-8 9-10 11-12"],
  ["wild-sideeffect", "1d12", "1 2 3-4 5 6-9 10-11 12"],
  ["wild-sacrifice", "1d6", "1 2 3 4 5 6"],
  ["wild-change", "1d6", "1 2 3 4 5 6"],
  ["wild-victim", "1d4", "1-2 3 4"],
  ["blink", "1d8", "1 2 3 4 5 6 7 8"],
  ["confusion", "1d10", "1 2-6 7-9 10"],
  ["teleport", "1d20", "1-17 18-19 20"],
  ["teleport-2", "1d20", "1-15 16-18 19-20"],
  ["teleport-3", "1d20", "1-10 11-15 16-20"],
])("%s has the source's dice and rows", (slug, formula, ranges) => {
  expect([tableAt(slug).formula, rangesOf(slug).join(" ")]).toEqual([formula, ranges]);
});

test("results stand in the source's order", () => {
  expect(wordsOf("deviation")).toEqual(["90° to the left", "45° to the left", "45° to the right", "90° to the right"]);
  expect(wordsOf("critical-fighter")).toEqual(["Damage +2", "Damage dice ×2", "Damage dice ×3"]);
  expect(wordsOf("loyalty").at(0)).toBe("Traitorous");
  expect(wordsOf("build-man").at(-1)).toMatch(/^6.+9.+ to 7.+0.+250/);
  expect([wordsOf("secondary-skill").length, wordsOf("madness").length, wordsOf("reincarnation").length]).toEqual([
    60, 20, 24,
  ]);
});

test("pitfall 46: every terrain and depth has wandering monsters, each a link to one that lives there", () => {
  const creatures = new Map(
    bestiary.documents.map((one) => [`Compendium.boreal.bestiary.Actor.${one._id}`, one.system]),
  );
  const places = [
    ...TERRAINS.filter((terrain) => terrain !== "dungeon").map((terrain) => [terrain, terrain]),
    ...[1, 2, 3, 4, 5, 6, 7, 8].map((depth) => [`depth-${depth}`, "dungeon"]),
  ];
  for (const [slug, terrain] of places) {
    const met = tableAt(`wandering-${slug}`).results.map(({ documentUuid }) => creatures.get(documentUuid));
    expect(met.length, slug).toBeGreaterThanOrEqual(8);
    expect(met.filter(({ terrains, wanders }) => !wanders || !terrains.includes(terrain))).toEqual([]);
  }
  expect(wordsOf("wandering-city")).not.toContain("Chicken");
});
