import fc from "fast-check";
import { expect, test } from "vitest";
import { freePlaces } from "../../src/rules/action/placement.ts";
import { resolveAction } from "../../src/rules/action/resolve.ts";
import { actionOf, outcomeOf } from "../../src/rules/action/defaults.ts";
import { roundsDue, roundsRun } from "../../src/rules/action/timing.ts";
import { sufferAll } from "../../src/rules/action/wards.ts";
import { beast, modifier, requestFor, targetFor } from "../support/creatures.ts";

test("an effect of N rounds ticks each of them once, by whatever steps time moves", () => {
  const steps = fc.array(fc.integer({ min: -200, max: 200 }));
  const property = fc.property(fc.integer({ min: 1, max: 50 }), steps, (rounds, moves) => {
    const timing = {
      starts: 7,
      delayed: false,
      ends: 7 + 10 * rounds,
      cut: null,
      endsAfter: null,
      marks: [],
      ticked: 0,
    };
    const ticked = [];
    let now = 7;
    for (const move of [...moves, 1e6]) {
      now += move;
      ticked.push(...roundsDue(timing, now));
      timing.ticked = Math.max(timing.ticked, roundsRun(timing, now));
    }
    expect(ticked).toEqual(Array.from({ length: rounds }, (_, index) => index + 1));
  });
  fc.assert(property, { seed: 1 });
});

test("a ward with one hit left stops only the first claw of a routine", () => {
  const creature = { ...beast(), modifiers: [modifier("immune", 0, { against: ["blow"], label: "Ward" })] };
  const claw = { amount: 4, dice: 1, tags: ["blow"], halved: false };
  const ward = { label: "Ward", endsOnDamage: false, endsAfter: { unit: "hits", amount: 1, when: ["blow"] } };
  expect(sufferAll(creature, [claw, claw], [ward]).map(({ lost }) => lost)).toEqual([0, 4]);
});

test.each([
  [false, "near"],
  [true, "weak"],
])("with weakestFirst %s, a count of 1 takes the %s target", async (weakestFirst, taken) => {
  const targets = { ...actionOf({}).targets, count: "1", weakestFirst };
  const action = actionOf({ targets, outcomes: [outcomeOf({ amount: "1" })] });
  const foes = [targetFor(beast({ hd: "4" }), "near"), targetFor(beast(), "weak")];
  const { request } = requestFor(beast(), [action], foes, []);
  const { rows } = await resolveAction(request);
  expect(rows.filter(({ blows }) => blows[0].stop === null).map(({ target }) => target)).toEqual([taken]);
});

test("summoned creatures keep to the map and off each other, and number 20 at most", () => {
  const user = { x: 0, y: 0, width: 1, height: 1 };
  const large = { width: 2, height: 2 };
  expect(freePlaces(user, large, 5, [], { width: 5, height: 2 }).map(({ x }) => x)).toEqual([1, 3]);
  expect(freePlaces(user, { width: 1, height: 1 }, 99, [], { width: 30, height: 30 })).toHaveLength(20);
});
