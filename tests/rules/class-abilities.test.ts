/** The first book's examples and special cases that turn on more than a table. */
import { describe, expect, test } from "vitest";
import { resolveAction } from "../../src/rules/action/resolve.ts";
import { NO_RULING, landedIn } from "../../src/rules/action/verdict.ts";
import { weightOfCoins } from "../../src/rules/character/money.ts";
import { attackRate, gradeWith, weaponArms } from "../../src/rules/combat/arms.ts";
import { hits } from "../../src/rules/combat/attack.ts";
import { savesWith } from "../../src/rules/combat/saves.ts";
import { valueOf } from "../../src/rules/core/amount.ts";
import { variablesOf } from "../../src/rules/core/creature.ts";
import { total } from "../../src/rules/core/terms.ts";
import { dailySlots } from "../../src/rules/magic/slots.ts";
import { beast, character, gear, packEntry, requestFor, targetFor } from "../support/creatures.ts";

const actionOf = (pack, slug, index = 0) => packEntry(pack, slug).system.actions[index];
const classOf = (slug) => packEntry("classes", slug).system;
const member = (slug, level) =>
  targetFor(character({ class: slug, level }), "target", { abilities: classOf(slug).abilities.map((one) => one.slug) });

async function blowOf(user, action, target, faces, rest = {}) {
  const { request } = requestFor(user, [action], [target], faces, rest);
  const [row] = (await resolveAction(request)).rows;
  return { ...row.blows[0], names: landedIn(row, NO_RULING).flatMap(({ part }) => part.name || []) };
}

describe("a gap in levels", () => {
  test.each([
    ["illusionist", 7, 4],
    ["illusionist", 6, 3],
    ["illusionist", 5, 2],
    ["illusionist", 1, 2],
    ["magician", 7, 0],
  ])("against an illusion by an illusionist of level 3, an %s of level %i saves at +%i", async (slug, level, bonus) => {
    const phantasm = { save: { category: "death", onSave: "negates", bonus: "", requires: "" }, tags: ["illusion"] };
    const user = character({ class: "illusionist", level: 3 });
    const { save } = await blowOf(user, phantasm, member(slug, level), [10], { tags: ["spell", "trueIllusion"] });
    expect(total(save.bonuses)).toBe(bonus);
  });

  test.each([
    ["thief", 5, 3],
    ["legerdemainist", 4, 4],
    ["thief", 1, 5],
    ["fighter", 9, 5],
  ])("a thief of level 3 picks the pocket of a %s of level %i on %i in 12", async (slug, level, chance) => {
    const given = { slug: "pick-pockets", variables: { skill: 5 } };
    const action = actionOf("abilities", "pick-pockets");
    const { check } = await blowOf(character({ class: "thief", level: 3 }), action, member(slug, level), [1], given);
    expect(total(check.chance)).toBe(chance);
  });

  test.each([
    ["fighter", 5],
    ["assassin", 2],
  ])("an assassin of level 4 has, against a %s of level 7, %i in 20", async (slug, chance) => {
    const user = character({ class: "assassin", level: 4 });
    const given = { slug: "assassinate", arms: weaponArms(user, gear("dagger")) };
    const action = actionOf("abilities", "assassinate");
    const { check } = await blowOf(user, action, member(slug, 7), [15, 1, 1, 20, 20], given);
    expect(total(check.chance)).toBe(chance);
  });
});

describe("weapons that entangle", () => {
  const wielders = (weapon) => ({
    unskilled: character({ class: "magician" }),
    skilled: character(),
    master: character({ training: [{ level: 1, kind: "mastery", weapon }] }),
  });
  const strike = (slug, grade, faces) => {
    const [user, weapon] = [wielders(slug)[grade], gear(slug)];
    const variables = { ...variablesOf(user), mastery: gradeWith(user, weapon) };
    const given = { variables, arms: weaponArms(user, weapon) };
    return blowOf(user, actionOf("equipment", slug), targetFor(beast({ ac: 9 })), faces, given);
  };

  // FA 1 needs 10 against AC 9, and a master has +1.
  test.each([
    ["skilled", 15, ["Entangled"]],
    ["skilled", 14, []],
    ["master", 11, ["Entangled"]],
    ["master", 10, []],
    ["unskilled", 20, []],
  ])("a whip, %s, on a %i: %j", async (grade, natural, names) => {
    expect((await strike("whip", grade, [natural, 1])).names).toEqual(names);
  });

  test.each([
    ["skilled", 20, true],
    ["skilled", 19, false],
    ["master", 19, true],
    ["unskilled", 20, false],
  ])("a bola, %s, on a %i, strangles: %s", async (grade, natural, strangles) => {
    expect((await strike("bola", grade, [natural, 1, 1])).names.includes("Strangled")).toBe(strangles);
  });
});

test("Beckon brings each dæmon just as often as it fails a save at its HD less the CA", () => {
  const modes = packEntry("spells", "dismissal").system.actions.filter(({ check }) => check);
  expect(modes).toHaveLength(8);
  const faces = Array.from({ length: 20 }, (_, face) => face + 1);
  for (const { check, outcomes } of modes) {
    const { hd, sv } = packEntry("bestiary", outcomes[0].slug).system;
    const daemon = beast({ hd, sv });
    for (const ca of [1, 9, 12]) {
      const failures = faces.filter((natural) => !savesWith(natural, daemon.level - ca, daemon.sv));
      expect(valueOf(check.chance, { ca })).toBe(failures.length);
    }
  }
});

describe("the book's examples", () => {
  const slots = (slug, level, attributes) =>
    dailySlots(classOf(slug).casting[0], character({ class: slug, level, attributes })).filter(Boolean);

  test("a magician of Intelligence 16 has an extra spell of level 1 at once, and of level 2 at level 3", () => {
    expect([1, 2, 3].map((level) => slots("magician", level, { int: 16 }))).toEqual([[2], [3], [3, 2]]);
  });

  test("a cleric of Wisdom 18 has bonus spells of levels 1 and 2 at level 4, and of level 3 at level 5", () => {
    expect(slots("cleric", 4, { wis: 18 })).toEqual([3, 3]);
    expect(slots("cleric", 5, { wis: 18 })).toEqual([4, 3, 2]);
  });

  test.each([
    ["paladin", 5, { ta: 1, ca: 0 }],
    ["paladin", 7, { ta: 3, ca: 1 }],
    ["ranger", 7, { ca: 1 }],
    ["necromancer", 4, { ta: 2 }],
    ["shaman", 3, { ta: 1 }],
  ])("a %s of level %i has %j", (slug, level, figures) => {
    expect(character({ class: slug, level })).toMatchObject(figures);
  });

  test("a thief throws daggers at 3/2, and stabs at 1/1", () => {
    const rates = [true, false].map((thrown) => attackRate(character({ class: "thief" }), gear("dagger"), thrown));
    expect(rates).toEqual(["3/2", "1/1"]);
  });

  test("15 with +5 is no natural 20", () => {
    expect([hits(15, 5, 25, true), hits(20, 0, 25, true)]).toEqual([false, true]);
  });

  test("300 sp weigh as much as a three-pound ingot", () => {
    expect(weightOfCoins({ pp: 0, gp: 0, ep: 0, sp: 300, cp: 0 })).toBe(3);
  });
});
