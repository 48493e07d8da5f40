import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { afterWound, emptyLedger, replay } from "../../src/rules/action/ledger.ts";
import { resolveAction } from "../../src/rules/action/resolve.ts";
import { NO_RULING, NO_WOUND, landedIn, woundOf } from "../../src/rules/action/verdict.ts";
import { naturalHealing } from "../../src/rules/character/rest.ts";
import { sufferHarm, vitality } from "../../src/rules/combat/harm.ts";
import { boundsOf } from "../../src/rules/core/amount.ts";
import { total } from "../../src/rules/core/terms.ts";
import { parseAsking } from "../../src/rules/harm/asking.ts";
import { bloodLost } from "../../src/rules/harm/bleeding.ts";
import { withoutHitDie } from "../../src/rules/harm/drain.ts";
import * as hazards from "../../src/rules/harm/hazards.ts";
import { ITEM_SAVES, itemSaveNeeded, itemSaveTerms, itemSurvives } from "../../src/rules/harm/item-saves.ts";
import { MADNESSES } from "../../src/rules/harm/madness.ts";
import { fatesOf, roundsTurned } from "../../src/rules/harm/rebuking.ts";
import { turnUndead } from "../../src/rules/index.ts";
import { beast, character, packEntry, requestFor, targetFor } from "../support/creatures.ts";

/** The parts that land on one victim, and what they ask of its hit points. */
async function suffer(victim, actions, faces, variables = {}) {
  const { request, totals } = requestFor(beast(), actions, [targetFor(victim)], faces, { tags: ["magical"] });
  const { rows } = await resolveAction({ ...request, variables: { ...request.variables, ...variables } });
  const landed = rows[0] ? landedIn(rows[0], NO_RULING) : [];
  return { parts: landed.map(({ part }) => part), wound: woundOf(landed, totals, "full", victim) };
}

describe("turning", () => {
  const row = (ta) => Array.from({ length: 14 }, (_, type) => turnUndead(ta, type)).join(" ");

  test.each([
    [1, "10 7 4 1 NT NT NT NT NT NT NT NT NT NT"],
    [2, "T 10 7 4 1 NT NT NT NT NT NT NT NT NT"],
    [4, "D T T 10 7 4 1 NT NT NT NT NT NT NT"],
    [9, "UD UD UD D D D T T 10 7 4 1 NT NT"],
    [12, "UD UD UD UD UD UD D D D T T 10 7 4"],
  ])("Table III.21 at TA %i", (ta, printed) => expect(row(ta)).toBe(printed));

  test("without turning ability nothing is turned", () => expect(new Set(row(0).split(" "))).toEqual(new Set(["NT"])));

  const pack = (count, name, type, hitDice, daemon = false) =>
    Array.from({ length: count }, () => ({ name, type, hitDice, daemon }));
  const horde = [...pack(2, "ghoul", 3, 2), ...pack(3, "zombie", 2, 2), ...pack(4, "skeleton", 1, 1)];

  async function affected(foes, dice, { ta = 1, bonus = 0, room = null } = {}) {
    const fates = await fatesOf({ ta, bonus, room, roll: async (formula) => dice[formula] }, foes);
    return fates.filter(({ result, beyond }) => result && !beyond).map(({ name, result }) => `${name} ${result}`);
  }

  test("a 1st-level cleric's 4 turns skeletons and zombies but no ghouls", async () => {
    expect(new Set(await affected(horde, { "1d12": 4, "2d6": 12 }))).toEqual(new Set(["skeleton T", "zombie T"]));
  });

  test("5 undead are the 4 skeletons and then 1 zombie", async () => {
    expect(await affected(horde, { "1d12": 4, "2d6": 5 })).toEqual([...Array(4).fill("skeleton T"), "zombie T"]);
  });

  test("high Charisma makes 4 in 12 into 5 in 12", async () => {
    const turned = (bonus) => affected(pack(1, "zombie", 2, 2), { "1d12": 5, "2d6": 2 }, { bonus });
    expect([await turned(0), await turned(1)]).toEqual([[], ["zombie T"]]);
  });

  test("ultimate destruction takes 1d6+6, and dæmons are 1d4", async () => {
    const foes = [...pack(9, "skeleton", 1, 1), ...pack(3, "imp", 13, 2, true)];
    const fates = await affected(foes, { "1d12": 4, "1d6+6": 7, "1d4": 2 }, { ta: 12 });
    expect(fates).toEqual([...Array(7).fill("skeleton UD"), "imp T", "imp T"]);
  });

  test("a commander takes no more hit dice than there is room for", async () => {
    expect(await affected(horde, { "1d12": 1, "2d6": 12 }, { ta: 3, room: 6 })).toHaveLength(5);
  });

  test("a 4th-level cleric's zombies stay turned for 4 rounds after the chant's own", () => {
    expect(roundsTurned(4)).toBe(1 + 4);
  });
});

describe("dying", () => {
  const at = (value, tended = false) => ({ value, max: 20, temp: 0, tended });
  const after = (hp, wound) => afterWound(hp, { ...NO_WOUND, ...wound }, -10);
  const state = (hp) => vitality({ hp, deadAt: -10, modifiers: [], states: [] });

  test("blood is lost at 1 a round, as far as death", () => {
    expect([9, 10, 35, 600].map((seconds) => bloodLost(-4, -10, seconds).points)).toEqual([0, 1, 3, 6]);
    expect(bloodLost(-4, -10, -20).points).toBe(0);
  });

  test("binding or any healing stabilises, and a new wound undoes that", () => {
    expect(state(at(-6))).toEqual(["dying", "unconscious"]);
    expect(state(after(at(-6), { bind: true }))).toEqual(["unconscious"]);
    expect(state(after(at(-6), { heal: 1 }))).toEqual(["unconscious"]);
    expect(state(after(at(-6, true), {}))).toEqual(["unconscious"]);
    expect(state(after(at(-6, true), { harm: 1 }))).toContain("dying");
    expect(state(after(after(at(5), { bind: true }), { harm: 10 }))).toContain("dying");
  });

  test("spirits wake a man at 0, and at no other figure", () => {
    expect([0, -1].map((value) => state(after(at(value), { rouse: true })))).toEqual([["feeble"], ["unconscious"]]);
    expect(state(after(at(-5, true), { heal: 5 }))).toEqual(["unconscious"]);
  });

  test("undoing cards in any order leaves the bleeding as the rest alone would have", () => {
    const amount = fc.integer({ min: 1, max: 4 });
    const wound = fc.oneof(fc.record({ harm: amount }), fc.record({ heal: amount }), fc.constant({ bind: true }));
    const cases = fc
      .array(wound, { maxLength: 8 })
      .chain((list) => fc.tuple(fc.constant(list), fc.shuffledSubarray([...list.keys()])));
    const set = ({ ledger, hp }, card, given) =>
      replay(ledger, { card, time: 1, wound: { ...NO_WOUND, ...given }, shielded: false, value: 0, temp: 0 }, hp, -10);
    const property = fc.property(cases, ([list, undone]) => {
      const played = list.reduce((now, one, card) => set(now, card, one), { ledger: emptyLedger(""), hp: at(-4) });
      const left = undone.reduce((now, card) => set(now, card, {}), played);
      const expected = list.filter((_, card) => !undone.includes(card)).reduce(after, at(-4));
      expect([left.hp.value, state(left.hp)]).toEqual([expected.value, state(expected)]);
    });
    fc.assert(property, { seed: 5, numRuns: 300 });
  });

  test("three days in bed take a man from −2 to 1", () => {
    const day = (hp) => hp + boundsOf(naturalHealing(8, 0, hp, true))[0];
    expect(day(day(day(-2)))).toBe(1);
  });

  test("Raise Dead needs trauma survival, 85% at Constitution 15, and costs a point of it", async () => {
    const corpse = character({ attributes: { con: 15 }, hp: at(-10) });
    const raise = (face) => suffer(corpse, packEntry("spells", "raise-dead").system.actions, [face]);
    expect((await raise(85)).parts.map(({ type, slug }) => `${type} ${slug}`)).toEqual([
      "revive ",
      "drain con",
      "age ",
    ]);
    expect((await raise(86)).parts).toEqual([]);
  });

  test("Neutralize Poison revives to 0, and Stone to Flesh kills on a failed check", async () => {
    const [, revive] = packEntry("spells", "neutralize-poison").system.actions;
    expect(after(at(-12), (await suffer(character({ hp: at(-12) }), [revive], [1])).wound).value).toBe(0);
    const [flesh] = packEntry("spells", "stone-to-flesh").system.actions;
    const dies = async (face) => (await suffer(character(), [flesh], [face])).wound.kill;
    expect([await dies(75), await dies(76)]).toEqual([false, true]);
  });
});

test("a wight is hurt by silver or magic alone", () => {
  const { modifiers } = packEntry("bestiary", "wight").system;
  const wight = beast({ sources: [{ label: "", modifiers }] });
  const lost = (...tags) => sufferHarm(wight, { amount: 5, dice: 1, tags: ["blow", ...tags], halved: false }).lost;
  expect([lost("mundane", "ordinary"), lost("mundane", "silver"), lost("magical")]).toEqual([0, 5, 5]);
});

describe("falling", () => {
  test("a 5th-level scout takes 5d6 down a 100-foot pit, and 10d6 in the open", () => {
    const scout = character({ class: "scout", level: 5 });
    expect([true, false].map((byWall) => hazards.fallingDice(scout, 100, byWall))).toEqual([5, 10]);
    expect(hazards.fallingDice(character(), 9, true)).toBe(0);
  });

  test("an avoidance save halves it, and armour does not help", async () => {
    const knight = character({ armour: "plate-mail" });
    const harm = async (save) => (await suffer(knight, [hazards.fall(2, true)], [save, 4, 4])).wound.harm;
    expect([await harm(1), await harm(20)]).toEqual([8, 4]);
  });
});

describe("item saves", () => {
  const column = (peril) => Object.keys(ITEM_SAVES).map((material) => itemSaveNeeded(material, peril) ?? "—");
  const exposure = { peril: "crushing", magical: false, plus: 0, feet: 0, soft: false };

  test.each([
    ["acid", "11 4 12 6 5 10 15 7 13 12 16 3 8 9"],
    ["crushing", "16 18 6 19 20 4 — 6 14 20 11 17 10 13"],
    ["blow", "10 12 3 14 15 2 — 2 9 15 6 7 3 6"],
    ["magicalFire", "13 4 18 8 9 10 15 4 16 12 25 5 9 13"],
    ["fire", "3 2 13 3 4 4 13 2 5 5 18 2 5 9"],
    ["lava", "25 25 25 25 25 25 25 25 25 25 25 20 25 25"],
  ])("Table III.25 against %s", (peril, printed) => expect(column(peril).join(" ")).toBe(printed));

  test("a +2 sword has +4 against the giant's boulder", () => {
    expect(total(itemSaveTerms({ ...exposure, plus: 2 }))).toBe(4);
  });

  test("a fall is −1 for each 10 feet after the first, and +2 onto something soft", () => {
    const bonus = (feet, soft) => total(itemSaveTerms({ ...exposure, peril: "fall", feet, soft }));
    expect([bonus(10, false), bonus(40, false), bonus(40, true)]).toEqual([0, -3, -1]);
  });

  test("a natural 1 fails, and 25 is reached only with bonuses", () => {
    const magic = itemSaveTerms({ ...exposure, plus: 3 });
    expect([itemSurvives(1, magic, 2), itemSurvives(20, [], 25), itemSurvives(20, magic, 25)]).toEqual([
      false,
      false,
      true,
    ]);
  });
});

describe("poison", () => {
  const doseOf = (slug) => packEntry("equipment", slug).system.actions.at(-1);

  test.each([
    ["penetrative-poison-i", 50, "2d6", 5, 2, "", "2d6"],
    ["penetrative-poison-ii", 100, "1d6", 4, 1, "", "3d6"],
    ["penetrative-poison-iii", 500, "1d4", 3, 1, "", "4d6"],
    ["penetrative-poison-iv", 1000, "1", 2, 0, "", "kill"],
    ["penetrative-poison-v", 2000, "", 1, 0, "", "kill"],
    ["ingestible-poison-i", 25, "2d6", 5, 2, "1d6", "2d6"],
    ["ingestible-poison-ii", 50, "1d6", 4, 1, "2d6", "4d6"],
    ["ingestible-poison-iii", 100, "1d4", 3, 1, "3d6", "6d6"],
    ["ingestible-poison-iv", 500, "1", 2, 0, "4d6", "kill"],
    ["ingestible-poison-v", 1000, "1d6*60", 1, 0, "5d6", "kill"],
  ])("Table III.26: %s", (slug, gp, onset, detection, bonus, passed, failed) => {
    const { check, save, outcomes } = doseOf(slug);
    const result = (on) => outcomes.filter((one) => one.on === on).map(({ amount, type }) => amount || type);
    expect(packEntry("equipment", slug).system.cost).toBe(gp * 50);
    expect([Number(check.chance), Number(save.bonus), result("save").join(), result("fail").join()]).toEqual([
      detection,
      bonus,
      passed,
      failed,
    ]);
    expect(new Set(outcomes.map(({ delay }) => delay))).toEqual(new Set([onset]));
  });

  const dose = (slug, faces, victim = character()) => suffer(victim, [{ ...doseOf(slug), check: null }], faces);

  test("nothing is lost until the onset, unless it is instantaneous", async () => {
    const { parts, wound } = await dose("penetrative-poison-ii", [1, 4]);
    expect(wound).toMatchObject({ harm: 0, temp: 0, kill: false });
    expect(parts).toMatchObject([{ conditions: ["poison"], lasting: { seconds: 40, onset: { amount: "3d6" } } }]);
    expect((await dose("penetrative-poison-v", [1])).wound.kill).toBe(true);
  });

  test("a swallowed dose hurts even after a save; the undead feel nothing", async () => {
    const { parts } = await dose("ingestible-poison-v", [20, 2, 2]);
    expect(parts).toMatchObject([{ lasting: { seconds: 1200, onset: { amount: "5d6", kills: false } } }]);
    expect((await dose("ingestible-poison-v", [], beast({ kinds: ["undead"] }))).parts).toEqual([]);
  });

  test("Wisdom 16 adds 1 to noticing it, and a beast never does", () => {
    const subjects = [character(), character({ attributes: { wis: 16 } }), beast({ kinds: ["animal"] })];
    expect(subjects.map(hazards.poisonSense)).toEqual([0, 1, null]);
  });
});

describe("special damage", () => {
  test.each([
    ["wight", 1],
    ["wraith", 1],
    ["spectre", 2],
    ["vampire", 2],
    ["succubus", 1],
  ])("the %s drains %i from the living, unless a death save is made", (slug, levels) => {
    const actions = packEntry("bestiary", slug).items.flatMap(({ system }) => system.actions ?? []);
    const { save, outcomes } = actions.find((action) => action.outcomes.some(({ type }) => type === "drain"));
    expect([save.category, outcomes.at(-1)]).toMatchObject(["death", { amount: String(levels), only: ["living"] }]);
  });

  test("a monster loses a hit die and its share of hit points, but is not felled by that", () => {
    expect(withoutHitDie({ count: 4, bonus: 2 }, { value: 3, max: 22 })).toEqual({
      hd: "3+2",
      hp: { value: 1, max: 17 },
    });
  });

  test("a paladin catches lycanthropy, which shows after 3d8 days", async () => {
    const bite = hazards.lycanthropy({ incubating: "a", manifest: "b" }, false);
    const { parts } = await suffer(character({ class: "paladin" }), [bite], [1, 2, 3]);
    const days = parts.map(({ lasting }) => [lasting.delay / 86_400, lasting.seconds && lasting.seconds / 86_400]);
    expect(days).toEqual([
      [0, 6],
      [6, null],
    ]);
  });

  test("a second bite changes nothing", async () => {
    const bite = hazards.lycanthropy({ incubating: "a", manifest: "b" }, false);
    expect((await suffer(character({ conditions: ["lycanthropy"] }), [bite], [])).parts).toEqual([]);
  });

  test("Cure Disease lifts lycanthropy from CA 9", async () => {
    const [cure] = packEntry("spells", "cure-disease").system.actions;
    const lifts = async (ca) =>
      (await suffer(character(), [cure], [], { ca })).parts.some(({ conditions }) =>
        conditions.includes("lycanthropy"),
      );
    expect([await lifts(8), await lifts(9)]).toEqual([false, true]);
  });

  test("belladonna cures on 1 in 4, and kills on 1 in 10 and a failed save", async () => {
    const eat = async (...faces) =>
      (await suffer(character(), hazards.belladonna({ cure: "", cured: "", risk: "", poisoned: "" }), faces)).parts.map(
        ({ type }) => type,
      );
    expect([await eat(1, 2, 1), await eat(2, 1, 1), await eat(2, 1, 20)]).toEqual([["cure"], ["kill"], []]);
  });

  test("there are twenty madnesses, and the seventh is kleptomania", () => {
    expect([new Set(MADNESSES).size, MADNESSES[6]]).toEqual([20, "kleptomania"]);
  });
});

describe("the words of a request", () => {
  test.each([
    ["save death poison −2 blind", { trial: { category: "death", against: ["poison"] }, modifier: -2, blind: true }],
    ["Test Strength +1", { trial: { kind: "test", attribute: "str" }, modifier: 1, blind: false }],
    ["skill move silently", { trial: { skill: "moveSilently" } }],
    ["4-in-6", { trial: { chance: 4, sides: 6 }, modifier: 0 }],
    ["3:8", { trial: { chance: 3, sides: 8 } }],
    ["trauma", { trial: { kind: "trauma" } }],
  ])("%s", (words, asking) => expect(parseAsking(words)).toMatchObject(asking));

  test.each(["", "save", "save luck", "save death badly", "test int", "7 in 6", "1 in 1", "1 in 9999", "trauma +1 +1"])(
    "“%s” names no roll",
    (words) => expect(parseAsking(words)).toBeNull(),
  );
});
