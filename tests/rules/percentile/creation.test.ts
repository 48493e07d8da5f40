import { expect, test } from "vitest";
import { dutyUnder, newcomer } from "../../../src/rules/percentile/creation.ts";
import { adventurer, entry, ofType } from "../../support/percentile.ts";

const STOCK = { skills: ofType("Skill"), weapons: ofType("Weapon") };

const lowest = () => 1;
const highest = (sides: number) => sides;

function make(slugs: string[], die = highest, scores = {}, choices = {}) {
  const given = {
    attributes: adventurer(scores).scores,
    force: "law",
    sorcerer: false,
    weapon: "rapier",
    picks: [],
    ...choices,
  };
  const made = newcomer(
    given,
    slugs.map((slug) => entry(slug)),
    STOCK,
    die,
  );
  return { ...made, points: Object.fromEntries(made.skills.map(({ slug, points }) => [slug, points])) };
}

test("everybody starts with 1d8 Chaos or 1d6 of another force, and a priest with 2d6 more", () => {
  expect(make([], highest, {}, { force: "chaos" }).allegiance).toEqual({ chaos: 8, balance: 0, law: 0 });
  expect([make([]).allegiance.law, make(["priest"]).allegiance.law]).toEqual([6, 18]);
});

test("lives end at 63 to 90, or at 66 to 120", () => {
  expect([[], ["melnibonean"]].flatMap((slugs) => [lowest, highest].map((die) => make(slugs, die).lifeEnds))).toEqual([
    63, 90, 66, 120,
  ]);
});

test("the added skills start as the house rules say", () => {
  const known = { "million-spheres": 10, "natural-world": 10, "young-kingdoms": 10, "young-kingdoms-home": 24 };
  expect(make([], highest, { int: 14 }).points).toMatchObject({ ...known, dance: 0, "repair-devise": 0 });
  expect(make([], highest, { int: 14 }, { sorcerer: true }).points["million-spheres"]).toBe(24);
  expect(["hunter", "farmer", "fisher"].map((slug) => make([slug]).points["natural-world"])).toEqual([40, 40, 40]);
  expect(["art", "unknown-kingdoms"].map((slug) => entry(slug).category)).toEqual(["knowledge", "knowledge"]);
  expect(entry("repair-devise").tiers.map(({ from }) => from)).toEqual([1, 16, 31, 46, 61, 76, 91]);
});

test("an acrobat", () => {
  expect(make(["acrobat"])).toMatchObject({
    attributes: { dex: 13 },
    arms: { attack_quarterstaff_main: 30, parry_quarterstaff_main: 30 },
    points: { climb: 100, dodge: 100, jump: 40, tumble: 50, juggle: 40, "tie-knot": 100, balance: 50 },
    weapons: ["quarterstaff"],
    money: 100,
  });
});

test("a scholar, with chosen and random subjects", () => {
  const made = make(["scholar"], highest, { int: 16, pow: 16 }, { picks: ["plant-lore", "", "first-aid", "dodge"] });
  expect(made).toMatchObject({
    arms: { attack_rapier_main: 20, parry_rapier_main: 20 },
    points: {
      "read-write-common": 80,
      "read-write-low-melnibonean": 40,
      "read-write-other": 40,
      memorize: 50,
      credit: 20,
      persuade: 20,
    },
    money: 1600,
    extras: [{ amount: 6, goods: true }],
    sorcerer: true,
    studies: true,
  });
  expect(made.points).toMatchObject({ "plant-lore": 50, "first-aid": 40, dodge: 10 });
  expect(made.skills.filter(({ points }) => points === 40)).toHaveLength(5);
  expect(
    [
      { int: 15, pow: 18 },
      { int: 16, pow: 15 },
    ].map((scores) => make(["scholar"], highest, scores).sorcerer),
  ).toEqual([false, false]);
});

test("a householder of Pan Tang", () => {
  expect(make(["pan-tang-householder"])).toMatchObject({
    arms: { attack_dagger_main: 40, parry_dagger_main: 40 },
    points: { persuade: 50, "evaluate-treasure": 40, "first-aid": 40, "read-write-common": 40 },
    money: 200,
    extras: [{ amount: 3 }],
  });
  const isNoble = (roll: number) =>
    make(["pan-tang-householder"], (sides) => Math.min(sides, roll)).extras.some(({ amount }) => amount === null);
  expect([isNoble(20), isNoble(21)]).toEqual([true, false]);
});

test("a slave's duty follows the owner, and CHA against 15", () => {
  const duty = (owner, cha, ...faces) => dutyUnder(owner, cha, () => faces.shift());
  expect(["sailor", "farmer", "artisan"].map((owner) => duty(owner, 18))).toEqual([
    "galley-rower",
    "field-hand",
    "workshop-hand",
  ]);
  expect([duty("household", 13, 40), duty("household", 13, 41), duty("household", 12)]).toEqual([
    "entertainer",
    "house-servant",
    "house-servant",
  ]);
  expect([duty("noble", 15, 50), duty("noble", 15, 51, 7), duty("noble", 9, 8)]).toEqual([
    "entertainer",
    "house-servant",
    "field-hand",
  ]);
  expect(make(["entertainer"]).points).toMatchObject({
    dance: 50,
    tumble: 100,
    art: 50,
    juggle: 100,
    "play-instrument": 100,
  });
  expect([make(["workshop-hand"]).points.craft, make(["galley-rower"]).extras[0].amount]).toEqual([50, 60]);
});

test("every slug that a background names is in the pack", () => {
  const known = new Set(["", ...[...STOCK.skills, ...STOCK.weapons].map(({ slug }) => slug)]);
  const named = ofType("Origin").flatMap(({ grants, training }) => [...grants, ...training].map(({ slug }) => slug));
  expect(named.length).toBeGreaterThan(20);
  expect(named.filter((slug) => !known.has(slug))).toEqual([]);
});
