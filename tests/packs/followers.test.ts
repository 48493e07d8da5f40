import { expect, test } from "vitest";
import { drawnTo } from "../../src/rules/warfare/building.ts";
import { loadPackSources } from "../../tools/packs/index.ts";

const { classes } = await loadPackSources();
const followersOf = (slug) => classes.documents.find(({ system }) => system.slug === slug).system.followers;

test.each([
  ["fighter", "40 40 40 20 1", 1600],
  ["cataphract", "40 20 20 60 1", 1600],
  ["paladin", "30 20 30 40 1", 1400],
  ["warlock", "30 30 20 10 1 1d2", 1100],
  ["ranger", "80 1", 1000],
  ["barbarian", "40 40 20 1 100", 0],
  ["berserker", "50", 0],
  ["magician", "12 12 12 1 1d3", 460],
  ["illusionist", "12 12 12 1 1d3", 460],
  ["necromancer", "12 12 12 1 1d3", 460],
  ["pyromancer", "12 12 12 1 1d3", 460],
  ["witch", "1d3", 0],
  ["cleric", "12 12 12 8 1 1d6", 540],
  ["priest", "10 10 10 8 1 1d6", 480],
  ["druid", "3", 0],
  ["monk", "1d12+12", 0],
  ["shaman", "1", 0],
  ["thief", "10 10 10 1 1d12+12", 400],
  ["assassin", "10 10 10 1 1d12+12", 400],
  ["legerdemainist", "10 10 10 1 1d12+12 1d2", 400],
  ["bard", "1d3", 0],
  ["scout", "1d3", 0],
])("a %s of level 9 attracts %s, for %i gp a month", (slug, counts, gold) => {
  const bands = drawnTo(followersOf(slug), "wilderness");
  expect(bands.map(({ count }) => count).join(" ")).toBe(counts);
  expect(bands.reduce((copper, { count, wage }) => copper + (wage && count * wage), 0)).toBe(gold * 50);
  expect(bands.every(({ level }) => level === 9)).toBe(true);
});

test.each(["cleric", "priest"])("a %s's worshippers depend on the temple's site", (slug) => {
  const flock = (site) => drawnTo(followersOf(slug), site).flatMap((band) => (band.site ? band.count : []));
  expect(["city", "town", "village"].map(flock)).toEqual([["2d10*10"], ["1d4*10"], ["6d4"]]);
});
