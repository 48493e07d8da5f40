import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { total } from "../../src/rules/core/terms.ts";
import { neighboursOf, pagesOf, replacementBook, roundsFromBook } from "../../src/rules/magic/books.ts";
import { copiesLeft, copiesSpent, preparationMinutes, stepped } from "../../src/rules/magic/memory.ts";
import { armourFailure, scrollFailure } from "../../src/rules/magic/risks.ts";
import { highestLevel, placesOf } from "../../src/rules/magic/schools.ts";
import { learningChance, scribingOutlay, stillBars, studyOutlay } from "../../src/rules/magic/study.ts";

const SEEDED = { seed: 2, numRuns: 200 };
const DAY = 86_400;

describe("spell books", () => {
  test("three level 1 spells and two of level 2 cost 1,200 gp to write again, at 3 days a level", () => {
    expect(replacementBook([1, 1, 1, 2, 2])).toEqual({ gp: 1200, days: 21 });
  });

  test("a level 3 spell fills 4 to 7 pages", () => {
    const ids = "abcdefghXYZ0189".split("").map((last) => `0123456789abcde${last}`);
    expect(new Set(ids.map((id) => pagesOf(3, id)))).toEqual(new Set([4, 5, 6, 7]));
  });

  test("casting from the page takes 2 rounds at level 1 and 3 at level 2", () => {
    expect([1, 2].map(roundsFromBook)).toEqual([2, 3]);
  });

  test("the first and last spells have one neighbour, and a lone spell none", () => {
    expect(["a", "b", "c"].map((spell, _, all) => neighboursOf(spell, all))).toEqual([["b"], ["a", "c"], ["b"]]);
    expect(neighboursOf("a", ["a"])).toEqual([]);
  });
});

describe("memorising", () => {
  test("three of level 1, two of level 2 and one of level 3 take 1 hour 40 minutes", () => {
    expect(preparationMinutes([3, 2, 1].map((copies, index) => ({ level: index + 1, copies })))).toBe(100);
  });

  test("pitfall 43: whatever is stored, the copies left are never negative, and one more is one more", () => {
    const copies = fc.integer({ min: 0, max: 20 });
    const property = fc.property(copies, copies, (prepared, cast) => {
      const memory = { prepared: { normal: prepared, reversed: 0 }, cast: { normal: cast, reversed: 0 } };
      const more = stepped(memory, "normal", 1);
      const fewer = stepped(memory, "normal", -1);
      expect(copiesLeft(memory, "normal")).toBeGreaterThanOrEqual(0);
      expect(copiesSpent(memory)).toBeLessThanOrEqual(prepared);
      expect(more.prepared - more.cast).toBe(copiesLeft(memory, "normal") + 1);
      expect(fewer.prepared - fewer.cast).toBe(Math.max(0, copiesLeft(memory, "normal") - 1));
    });
    fc.assert(property, SEEDED);
  });

  test("a spell is placed in the given lists that have it, in their order", () => {
    expect(placesOf({ cleric: 2, magician: 3 }, ["druid", "cleric", "magician"])).toEqual([
      { school: "cleric", level: 2 },
      { school: "magician", level: 3 },
    ]);
    expect([[], [0, 0], [3, 2, 1, 0]].map(highestLevel)).toEqual([0, 0, 3]);
  });
});

describe("risks", () => {
  test.each([
    [[], [1, 2, 3]],
    [["light"], [0, 2, 3]],
    [
      ["light", "medium"],
      [0, 0, 3],
    ],
  ])("Table II.1 for a class allowed %j", (allowed, chances) => {
    expect(["light", "medium", "heavy"].map((worn) => armourFailure(worn, allowed).chance)).toEqual(chances);
    expect(armourFailure(null, allowed)).toEqual({ chance: 0, sides: 6 });
  });

  test("a caster of level 3 spells fails a level 4 scroll 5% of the time, and a level 5 one 10%", () => {
    expect([2, 3, 4, 5].map((level) => scrollFailure(level, 3).chance)).toEqual([0, 0, 5, 10]);
  });
});

describe("study", () => {
  test("researching a level 4 spell takes 2,000 gp and 28 days, learnt or not", () => {
    for (const learnt of [true, false])
      expect(studyOutlay("research", 4, { learnt })).toEqual({ gp: 2000, days: 28, minutes: 0 });
  });

  test("a scroll makes it 250 gp a level, and the extra 5% is 500 gp a level either way", () => {
    expect(studyOutlay("scroll", 4).gp).toBe(1000);
    expect(studyOutlay("scroll", 4, { lavish: true }).gp).toBe(3000);
    expect(studyOutlay("research", 4, { lavish: true }).gp).toBe(4000);
  });

  test("a book takes 15 minutes a level to read, then 3 days a level to copy or 1 to learn from", () => {
    expect(studyOutlay("copy", 2)).toEqual({ gp: 200, days: 6, minutes: 30 });
    expect(studyOutlay("appropriate", 2)).toEqual({ gp: 0, days: 2, minutes: 30 });
    expect(studyOutlay("copy", 2, { learnt: false })).toEqual({ gp: 0, days: 0, minutes: 30 });
  });

  test("the magician's schools go by Intelligence and the cleric's by Wisdom", () => {
    const scores = { int: 18, wis: 9 };
    expect(["witch", "druid"].map((school) => total(learningChance(school, scores)))).toEqual([95, 50]);
    expect(total(learningChance("cleric", scores, true))).toBe(55);
  });

  test("a scroll costs 500 gp and 100 a level, and takes a week a level", () => {
    expect(scribingOutlay(3)).toMatchObject({ gp: 800, days: 21 });
  });

  test("a failure bars a retry until the next level or for a year, whichever is first", () => {
    const setback = { spell: "web", level: 5, time: 0 };
    expect(stillBars(setback, 5, 300 * DAY)).toBe(true);
    expect(stillBars(setback, 6, 0)).toBe(false);
    expect(stillBars(setback, 5, 366 * DAY)).toBe(false);
  });
});
