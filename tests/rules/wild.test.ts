import { describe, expect, test } from "vitest";
import { resolveAction } from "../../src/rules/action/resolve.ts";
import { rollTicks } from "../../src/rules/action/ticks.ts";
import { amountOf, rollAmount } from "../../src/rules/core/amount.ts";
import { diceFrom } from "../../src/rules/core/dice.ts";
import { sum } from "../../src/rules/core/records.ts";
import { rollChanges } from "../../src/rules/magic/wild/changes.ts";
import { healingOf, hourlyHealing, rollSacrifices } from "../../src/rules/magic/wild/sacrifices.ts";
import { aspectsOf, rollSideEffect } from "../../src/rules/magic/wild/side-effects.ts";
import { WILD_TABLES, rollSeveral } from "../../src/rules/magic/wild/tables.ts";
import { beast, character, gear, packEntry, requestFor, targetFor } from "../support/creatures.ts";

const spell = (slug) => packEntry("spells", slug).system.actions[0];

/** Dice that show these faces, and note the formulas that were thrown. */
function dice(...faces) {
  const thrown = [];
  const next = () => {
    if (faces.length === 0) throw new Error("More dice were rolled than the test gave");
    return faces.shift();
  };
  const roll = async (formula) => {
    thrown.push(formula);
    return rollAmount(amountOf(formula), next);
  };
  return Object.assign(roll, { thrown });
}

describe("the side effect", () => {
  test.each([
    [1, "backlash", true, false],
    [2, "fizzle", true, true],
    [3, "perilous", false, true],
    [4, "perilous", false, true],
    [5, "spreads", false, false],
    [6, "standard", false, false],
    [9, "standard", false, false],
    [10, "potent", false, true],
    [11, "potent", false, true],
    [12, "mighty", false, false],
  ])("of %i is %s", async (face, result, fails, demands) => {
    expect(await rollSideEffect(spell("fireball"), 0, dice(face, 1, 1))).toMatchObject({ result, fails, demands });
  });

  test("grows by half when potent, and to double or triple when mighty", async () => {
    const surge = async (...faces) => (await rollSideEffect(spell("fireball"), 0, dice(...faces))).surge;
    expect(await surge(10, 1)).toEqual({ aspect: "effect", factor: 1.5 });
    expect(await surge(12, 1, 2)).toEqual({ aspect: "range", factor: 2 });
    expect(await surge(12, 2, 1)).toEqual({ aspect: "effect", factor: 3 });
  });

  test("is not taken past 12 by a sacrifice", async () => {
    expect(await rollSideEffect(spell("fireball"), 2, dice(11, 1, 1))).toMatchObject({ total: 12, result: "mighty" });
  });

  test("enlarges only what the spell has", () => {
    expect(aspectsOf(spell("fireball"))).toEqual(["effect", "range"]);
    expect(aspectsOf(spell("shield"))).toEqual(["duration"]);
    expect(aspectsOf(spell("acid-arrow"))).toContain("effect");
  });
});

describe("a level 2 spell's sacrifice", () => {
  const sacrifice = async (roll, given = {}) =>
    (await rollSacrifices({ level: 2, charisma: 15, bled: 0, stamina: 10, ...given }, roll))[0];

  test("is 2d3 hit points, which return at 1d3 an hour", async () => {
    const roll = dice(1, 3, 2, 3, 3);
    expect(await sacrifice(roll)).toEqual({ kind: "blood", points: 5, hourly: [3, 2] });
    expect(roll.thrown).toEqual(["1d6", "2d3", "1d3", "1d3"]);
  });

  test("wounds a victim, and a sorcerer who has bled more than 1d3 times", async () => {
    expect((await sacrifice(dice(1, 3, 2), { stamina: null })).hourly).toEqual([]);
    expect((await sacrifice(dice(1, 1, 1, 2), { bled: 2 })).hourly).toEqual([]);
    expect((await sacrifice(dice(1, 1, 1, 3, 2), { bled: 2 })).hourly).toEqual([2]);
  });

  test("exhausts, but does not kill", async () => {
    expect((await sacrifice(dice(1, 3, 3, 3), { stamina: 2 })).points).toBe(2);
  });

  test("or 2 attribute points, each back after 2d3 hours", async () => {
    expect(await sacrifice(dice(2, 4, 1, 2, 3, 3))).toEqual({ kind: "attribute", attribute: "int", hours: [3, 9] });
  });

  test("or 2d4 gp, a check against 17, or 1d2+2 rounds", async () => {
    expect(await sacrifice(dice(3, 4, 3))).toEqual({ kind: "offering", gp: 7 });
    expect(await sacrifice(dice(4, 16))).toEqual({ kind: "placation", natural: 16, bonus: 1, needed: 17 });
    expect(await sacrifice(dice(5, 2, 1))).toEqual({ kind: "ritual", rounds: 4, secret: true });
  });

  test("heals on the hour and at no other time", () => {
    const hourly = Array.from({ length: 18 }, (_, hour) => (hour % 3) + 1);
    const tick = hourlyHealing(hourly);
    const healed = (first, last) => {
      const rounds = Array.from({ length: last - first + 1 }, (_, index) => first + index);
      return sum(rollTicks(tick, rounds, () => 1).map(({ heals, points }) => (heals ? points : -points)));
    };
    expect([healed(1, 359), healed(360, 360), healed(361, 1080)]).toEqual([0, 1, 5]);
    expect(healingOf(tick, 1, 18)).toEqual(hourly);
  });
});

describe("a change", () => {
  test("of type 4, target 1 and duration 3 summons something at the sorcerer for 3 minutes", async () => {
    expect(await rollChanges(dice(4, 1, 3, 1, 1))).toEqual({
      victim: "sorcerer",
      seconds: 180,
      changes: [{ kind: "hostile", modifiers: [], tick: "1d6+1d12" }],
    });
  });

  test.each([
    [1, -4],
    [8, 3],
  ])("to the flesh on a %i adjusts rolls by %i", async (face, value) => {
    const { changes } = await rollChanges(dice(1, 3, 20, face));
    expect(changes[0].modifiers).toContainEqual(expect.objectContaining({ stat: "attack", value }));
    expect(changes[0].modifiers).toContainEqual(expect.objectContaining({ stat: "save", value }));
  });

  test("rolled twice nests, and ends at four distinct results", async () => {
    expect(await rollSeveral(WILD_TABLES.change, dice(6, 2, 2, 5))).toEqual(["mind", "manifestation"]);
    expect(await rollSeveral(WILD_TABLES.change, dice(6, 6, 6, 6, 6, 1, 2, 3, 4))).toHaveLength(4);
    let seed = 7;
    const die = diceFrom(() => (seed = (seed * 16_807) % 2_147_483_647) / 2_147_483_647);
    for (let run = 0; run < 500; run++) {
      const results = await rollSeveral(WILD_TABLES.sacrifice, async () => die(6));
      expect(results.length >= 1 && results.length <= 4 && !results.includes("twice")).toBe(true);
    }
  });
});

describe("the two classes", () => {
  test.each([
    ["sorcerer", "magician"],
    ["barbarian-swordsman", "barbarian"],
  ])("the %s advances as a %s", (slug, model) => {
    const { levels, casting, saves } = packEntry("classes", model).system;
    expect(packEntry("classes", slug).system).toMatchObject({
      wild: true,
      levels,
      casting,
      saves,
      weapons: { favoured: [] },
    });
  });

  test.each([
    ["light-leather", 1, "armour", 8],
    ["light-leather", 2, "gap", 9],
    ["barbaric-armour", 1, "armour", 7],
    ["barbaric-armour", 2, "gap", 8],
  ])("%s on a %i is met as %s, AC %i", async (armour, face, cover, ac) => {
    const wearer = character({ armour, sources: [{ label: armour, modifiers: gear(armour).modifiers }] });
    const bite = packEntry("bestiary", "wolf").items.find(({ type }) => type === "attack").system.actions[0];
    const { request } = requestFor(beast(), [bite], [targetFor(wearer)], [face, 10, 1, 1, 1]);
    expect((await resolveAction(request)).rows[0].blows[0]).toMatchObject({ cover, attack: { ac } });
  });
});
