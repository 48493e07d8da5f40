import { describe, expect, test } from "vitest";
import { languagesLeft, rollPhysique, rollSecondarySkill } from "../../src/rules/character/career/background.ts";
import { faultsOf } from "../../src/rules/character/career/blueprint.ts";
import * as levels from "../../src/rules/character/career/levels.ts";
import { arePicksLegal, openSpells, openTraining, withSchools } from "../../src/rules/character/career/picks.ts";
import { rollBlueprint, rollSpells, rollTraining } from "../../src/rules/character/career/random.ts";
import { METHODS, ageGroup, aged, canTrade, rollTotals, setsFrom } from "../../src/rules/character/career/scores.ts";
import { armourClass, damageReduction, movement } from "../../src/rules/combat/defence.ts";
import { diceFrom } from "../../src/rules/core/dice.ts";
import { total } from "../../src/rules/core/terms.ts";
import { loadPackSources } from "../../tools/packs/index.ts";
import { character, modifier, packEntry } from "../support/creatures.ts";

const packs = await loadPackSources();
const entries = (pack) => packs[pack].documents.map(({ name, type, system }) => ({ ...system, name, type }));
const classes = Object.fromEntries(entries("classes").map((one) => [one.slug, one]));
const catalogue = {
  spells: entries("spells"),
  wares: entries("equipment"),
  weapons: entries("equipment")
    .filter(({ type, skill, slug }) => type === "weapon" && ["", slug].includes(skill))
    .map((weapon) => ({ ...weapon, skill: weapon.slug })),
};
const spellLevels = Object.fromEntries(catalogue.spells.map((spell) => [spell.slug, spell.levels]));

const PLAIN = { methods: METHODS, fullFirstHitDie: false, rerollLowHitDice: false };
const scores = (given = {}) => ({ str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10, ...given });

const seeded = (seed: number) => diceFrom(() => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647);

function showing(...faces: number[]) {
  return () => faces.shift() ?? expect.unreachable("More dice were rolled than the test gave");
}

function progressOf(characterClass, { level, hitDice, attributes, training }) {
  const gains = levels.gainsFrom(characterClass, level, hitDice, attributes.con);
  const max = gains.reduce((sum, { hp }) => sum + hp, 0);
  return { level, xp: levels.xpFor(characterClass, level), hp: { value: max, max }, gains, training };
}

describe.each(Object.keys(classes))("a seeded %s of every level", (slug) => {
  const base = classes[slug];
  const die = seeded(7919 * (1 + Object.keys(classes).indexOf(slug)));
  const made = base.levels.map((_, index) => {
    const rules = { methods: [METHODS[index % 5]], fullFirstHitDie: index % 2 > 0, rerollLowHitDice: index % 3 > 1 };
    const blueprint = rollBlueprint(base, { level: index + 1 }, catalogue, rules, die);
    return { rules, blueprint, characterClass: withSchools(base, blueprint.schools) };
  });

  test("is legal, with nothing left to choose", () => {
    for (const { rules, blueprint, characterClass } of made) {
      const { level, attributes, training, spells } = blueprint;
      expect(faultsOf(blueprint, base, catalogue, rules)).toEqual([]);
      for (const [key, least] of Object.entries(base.requirements))
        expect(attributes[key]).toBeGreaterThanOrEqual(least);
      expect(blueprint.hitDice).toHaveLength(Math.min(level, 9));
      expect([...openTraining(characterClass, level, training), ...openSpells(characterClass, level, spells)]).toEqual(
        [],
      );
      for (const { school, levels: table } of characterClass.casting) {
        const castable = table[level - 1].slots.flatMap((count, index) => (count > 0 ? [index + 1] : []));
        const known = spells.filter((spell) => spell.school === school).map((one) => spellLevels[one.slug][school]);
        expect(new Set(known)).toEqual(new Set(castable));
      }
    }
  });

  test("is as it was after a level up and a level down", () => {
    for (const { blueprint, characterClass } of made.slice(0, -1)) {
      const level = blueprint.level + 1;
      const before = progressOf(characterClass, blueprint);
      const [weapons, spells] = [
        openTraining(characterClass, level, blueprint.training),
        openSpells(characterClass, level, blueprint.spells),
      ];
      const picks = {
        training: rollTraining(characterClass, weapons, blueprint.training, [], catalogue, die),
        spells: rollSpells(characterClass, spells, blueprint.spells, catalogue.spells, die),
      };
      expect(arePicksLegal(characterClass, level, picks, catalogue, blueprint)).toBe(true);
      expect(picks.spells.filter(({ gainedAt }) => gainedAt !== level)).toEqual([]);
      const { dice, bonus } = levels.hitDiceAt(characterClass, level);
      const faces = Array.from({ length: dice }, () => die(base.hitDie));
      const raised = levels.gainLevel(
        before,
        levels.hitPointsFrom(faces, bonus, blueprint.attributes.con),
        picks.training,
      );
      expect(raised.hp.max).toBeGreaterThan(before.hp.max);
      expect(levels.loseLevel(characterClass, raised)).toEqual(before);
    }
  });
});

describe("what makes a character illegal", () => {
  const legal = rollBlueprint(classes.magician, { level: 1 }, catalogue, PLAIN, seeded(42));
  const spell = (slug) => ({ slug, school: "magician", gainedAt: 1 });

  test.each([
    ["name", { name: " " }],
    ["attributes", { attributes: { ...legal.attributes, str: 19 } }],
    ["class", { attributes: scores({ int: 8 }), background: { ...legal.background, languages: [] } }],
    ["background", { background: { ...legal.background, age: 13 } }],
    ["hitPoints", { hitDice: [5] }],
    ["picks", { spells: [spell("fireball")] }],
    ["picks", { spells: ["sleep", "shield", "light", "magic-missile"].map(spell) }],
    ["picks", { training: [{ level: 1, kind: "mastery", weapon: "dagger" }] }],
    ["outfit", { outfit: "shop", gold: 30, goods: [{ slug: "plate-mail", quantity: 1 }] }],
    ["outfit", { outfit: "given", goods: [{ slug: "dagger", quantity: 1 }] }],
  ])("%s (%#)", (part, changes) => {
    expect(faultsOf({ ...legal, ...changes }, classes.magician, catalogue, PLAIN)).toEqual([part]);
  });

  test("only a fighter takes grand mastery, and only once", () => {
    const thrice = [1, 4, 8].map((level) => ({ level, kind: "mastery", weapon: "long-sword" }));
    const allows = (slug, training) => arePicksLegal(classes[slug], 8, { training, spells: [] }, catalogue);
    expect(allows("fighter", thrice.slice(0, 2))).toBe(true);
    expect(allows("fighter", thrice)).toBe(false);
    expect(allows("ranger", thrice.slice(0, 2))).toBe(false);
  });
});

describe("attributes and background", () => {
  const eighteen = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 9, 9];

  test("the five methods", () => {
    const each = (...faces) => showing(...Array.from({ length: 6 }, () => faces).flat());
    expect(rollTotals("method1", each(1, 2, 4))).toEqual([7, 7, 7, 7, 7, 7]);
    expect(rollTotals("method3", each(6, 1, 2, 4))).toEqual([12, 12, 12, 12, 12, 12]);
    expect(rollTotals("method5", each(1, 1))).toEqual([8, 8, 8, 8, 8, 8]);
    expect(setsFrom("method2", eighteen).map(({ str, cha }) => `${str} ${cha}`)).toEqual(["3 8", "9 14", "15 9"]);
    expect(setsFrom("method4", eighteen)).toEqual([{ str: 5, dex: 8, con: 11, int: 14, wis: 17, cha: 18 }]);
  });

  test("a trade makes no 18 and nothing under 3", () => {
    const allows = (given) => canTrade(scores(given), { raise: "str", lower: "cha" });
    expect([{ str: 16, cha: 5 }, { str: 17 }, { cha: 4 }].map(allows)).toEqual([true, false, false]);
  });

  test("Table I.8: age's changes add up, within 3 to 18", () => {
    expect([20, 21, 45, 61, 86].map((age) => ageGroup(age, false)).join()).toBe("young,adult,middleAged,old,ancient");
    expect(ageGroup(100, true)).toBe("adult");
    const ancient = aged(scores({ dex: 5, wis: 17 }), "ancient", "cha");
    expect(ancient).toEqual({ str: 6, dex: 3, con: 7, int: 12, wis: 18, cha: 11 });
  });

  test("Table I.7: height and weight by race", () => {
    expect(rollPhysique("common", "man", showing(3, 3, 4, 5, 1))).toEqual({ height: 70, weight: 175 });
    expect(rollPhysique("viking", "woman", showing(1, 5, 5, 5, 9, 2, 3))).toEqual({ height: 72, weight: 192 });
    expect(rollPhysique("esquimaux", "man", showing(6, 1, 1, 1, 4, 1))).toEqual({ height: 60, weight: 110 });
    expect(rollPhysique("hyperborean", "man", showing(3, 4, 4))).toEqual({ height: 84, weight: 200 });
  });

  test("secondary skills and languages", () => {
    expect([showing(1, 1), showing(4, 3), showing(6, 20)].map(rollSecondarySkill).join()).toBe(
      "animalTrainer,fuller,wireDrawer",
    );
    expect(languagesLeft({ race: "viking", languages: ["norse"] }, 17)).toBe(2);
    expect(languagesLeft({ race: "common", languages: ["norse"] }, 12)).toBe(-1);
    expect(languagesLeft({ race: "kimmeriKelt", languages: ["steppe", "goidelic"] }, 10)).toBe(0);
  });
});

describe("the book's examples of advancement", () => {
  test("a thief of Dexterity 17 awarded 550 XP gains 55 more; a subclass needs both primes", () => {
    const nimble = { level: 1, xp: 0, scores: scores({ dex: 17 }) };
    expect(levels.xpAward(classes.thief, nimble, 550)).toEqual({ bonus: 55, lost: 0, xp: 605 });
    expect(levels.xpAward(classes.assassin, nimble, 550).bonus).toBe(0);
  });

  test("a new magician who earns 6,000 XP stops at 4,999", () => {
    expect(levels.xpAward(classes.magician, { level: 1, xp: 0, scores: scores() }, 6000).xp).toBe(4999);
  });

  test("level 3 takes 3 weeks and 300 gp; level 4 takes 8 weeks alone", () => {
    expect(levels.trainingFor(3)).toMatchObject({ weeks: 3, gp: 300 });
    expect(levels.trainingFor(4).weeksAlone).toBe(8);
  });

  test("a cleric drained from level 6 to 4 has 12,000 XP; below level 1 is death", () => {
    const cleric = (level) =>
      progressOf(classes.cleric, { level, hitDice: [8, 7, 6, 5, 4, 3], attributes: scores(), training: [] });
    const drained = levels.drainLevel(classes.cleric, levels.drainLevel(classes.cleric, cleric(6)));
    expect(drained).toMatchObject({ level: 4, xp: 12_000, hp: { max: 26 } });
    expect(levels.drainLevel(classes.cleric, cleric(1)).hp.value).toBe(-10);
  });

  test("a hit die gives at least 1, and the optional rules raise the lowest face", () => {
    expect(levels.hitPointsFrom([1, 4], 0, 3)).toBe(4);
    const kind = { fullFirstHitDie: true, rerollLowHitDice: true };
    expect([0, 1].map((index) => levels.lowestFace(classes.fighter, index, kind))).toEqual([10, 3]);
    expect(levels.lowestFace(classes.thief, 1, kind)).toBe(2);
  });
});

test("a shapechanged druid has the animal's AC and MV, whatever is worn or carried", () => {
  const frog = packEntry("abilities", "shapechange").system.actions.find(({ name }) => name === "Frog");
  const ring = { label: "Ring", isGear: true, modifiers: [modifier("ac", 1)] };
  const figures = (...sources) => {
    const gear = { armour: "chain-mail", shield: "small-shield", pounds: 100, attributes: { dex: 18 } };
    const druid = character({ class: "druid", level: 5, ...gear, sources: [ring, ...sources] });
    return [armourClass(druid, "melee"), damageReduction(druid), movement(druid)].map(total);
  };
  expect(figures().slice(0, 2)).toEqual([1, 1]);
  expect(figures({ label: "Frog", modifiers: frog.outcomes.at(-1).modifiers })).toEqual([8, 0, 10]);
});
