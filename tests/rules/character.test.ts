import { describe, expect, test } from "vitest";
import { attributeColumns, featPercent, featTerms, testInSix } from "../../src/rules/character/attributes.ts";
import { naturalHealing, recovery } from "../../src/rules/character/rest.ts";
import { skillTerms } from "../../src/rules/character/skills.ts";
import { armourClass, damageReduction, movement } from "../../src/rules/combat/defence.ts";
import { baseSave, saveBonuses, saveNeeded, savesWith } from "../../src/rules/combat/saves.ts";
import { boundsOf } from "../../src/rules/core/amount.ts";
import { total } from "../../src/rules/core/terms.ts";
import { beast, character, modifier } from "../support/creatures.ts";

const all = (score) => ({ str: score, dex: score, con: score, int: score, wis: score, cha: score });
const ac = (given, reach = "melee", against = []) => total(armourClass(character(given), reach, against));

describe("Tables I.1 to I.6", () => {
  const BANDS = [[3], [4, 6], [7, 8], [9, 12], [13, 14], [15, 16], [17], [18]];
  const across = (cell) => BANDS.map((scores) => [...new Set(scores.map(cell))]).flat();

  test.each([
    ["str", "melee", [-2, -1, 0, 0, 0, 1, 1, 2]],
    ["str", "damage", [-2, -1, -1, 0, 1, 1, 2, 3]],
    ["dex", "missile", [-2, -1, -1, 0, 1, 1, 2, 3]],
    ["dex", "defence", [-2, -1, 0, 0, 0, 1, 1, 2]],
    ["con", "hitPoints", [-1, -1, 0, 0, 1, 1, 2, 3]],
    ["con", "poison", [-2, -1, 0, 0, 0, 1, 1, 2]],
    ["con", "trauma", [45, 55, 65, 75, 80, 85, 90, 95]],
    ["int", "languages", [null, null, 0, 0, 1, 1, 2, 3]],
    ["int", "bonusSpells", [0, 0, 0, 0, 1, 2, 3, 4]],
    ["int", "learn", [null, null, null, 50, 65, 75, 85, 95]],
    ["wis", "willpower", [-2, -1, 0, 0, 0, 1, 1, 2]],
    ["wis", "bonusSpells", [0, 0, 0, 0, 1, 2, 3, 4]],
    ["wis", "learn", [null, null, null, 50, 65, 75, 85, 95]],
    ["cha", "reaction", [-3, -2, -1, 0, 1, 1, 2, 3]],
    ["cha", "henchmen", [1, 2, 3, 4, 6, 8, 10, 12]],
    ["cha", "turning", [-1, -1, 0, 0, 0, 1, 1, 1]],
  ])("%s %s", (attribute, column, cells) => {
    expect(across((score) => attributeColumns(all(score))[attribute][column])).toEqual(cells);
  });

  test("tests and feats, with 8% more for a prime attribute", () => {
    expect(across(testInSix)).toEqual([1, 1, 2, 2, 3, 3, 4, 5]);
    expect(across(featPercent)).toEqual([0, 1, 2, 4, 8, 16, 24, 32]);
    expect(total(featTerms(all(9), "str", ["str"]))).toBe(12);
  });
});

describe("armour class, DR and movement", () => {
  test("a large shield is +1 in melee and +2 against missiles", () => {
    const worn = { armour: "chain-mail", shield: "large-shield", attributes: { dex: 18 } };
    expect([ac(worn), ac(worn, "missile")]).toEqual([2, 1]);
  });

  test.each([
    ["", 0, 40],
    ["studded", 0, 40],
    ["scale", 1, 30],
    ["plate-mail", 2, 20],
  ])("%s", (armour, dr, mv) => {
    expect([total(damageReduction(character({ armour }))), total(movement(character({ armour })))]).toEqual([dr, mv]);
  });

  test("a shield gives nothing beside a two-handed weapon, and a quarterstaff parries in melee only", () => {
    expect(ac({ shield: "small-shield", weapons: ["great-axe"] })).toBe(9);
    expect([ac({ weapons: ["quarterstaff"] }), ac({ weapons: ["quarterstaff"] }, "missile")]).toEqual([8, 9]);
  });

  test("agile needs no armour and no load", () => {
    expect([
      ac({ class: "thief" }),
      ac({ class: "thief", armour: "padded" }),
      ac({ class: "thief", pounds: 51 }),
    ]).toEqual([8, 8, 9]);
  });

  test("thick skin and light armour do not add up: the better counts", () => {
    const levels = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
    expect(levels.map((level) => ac({ class: "berserker", level }))).toEqual([8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3]);
    expect([1, 7].map((level) => ac({ class: "berserker", level, armour: "studded" }))).toEqual([5, 4]);
    expect(ac({ class: "berserker", level: 11, armour: "padded" })).toBe(3);
  });

  test("a skilful defender gains 1, then 2, in medium or heavy armour", () => {
    const knight = (level, armour) => ac({ class: "cataphract", level, armour });
    expect([knight(6, "chain-mail"), knight(7, "chain-mail"), knight(7, "leather")]).toEqual([4, 3, 7]);
  });

  test("a monk takes the better of Dexterity and his own bonus, and runs faster", () => {
    const monk = (level) => ({ class: "monk", level, attributes: { dex: 18 } });
    expect([ac(monk(1)), ac(monk(5))]).toEqual([7, 6]);
    expect([6, 7].map((level) => total(movement(character(monk(level)))))).toEqual([50, 60]);
  });

  test("a paladin is 1 better against Evil", () => {
    expect([ac({ class: "paladin" }), ac({ class: "paladin" }, "melee", ["evil"])]).toEqual([9, 8]);
  });

  test("the prone lose shield and Dexterity", () => {
    expect(ac({ armour: "leather", shield: "small-shield", attributes: { dex: 18 }, conditions: ["prone"] })).toBe(7);
  });

  test("of two spells' bonuses the better counts, and a ring's adds to it", () => {
    const bonus = (value, fromSpell) => ({ label: "", fromSpell, modifiers: [modifier("ac", value)] });
    expect(ac({ sources: [bonus(1, true), bonus(2, true), bonus(1, false)] })).toBe(6);
  });
});

describe("saving throws", () => {
  test("Table III.24", () => {
    expect([0, 0.5, 1, 2, 3, 6, 7, 10, 12, 13, 16, 17, 30].map(baseSave)).toEqual([
      17, 17, 16, 16, 15, 14, 13, 12, 11, 10, 9, 8, 8,
    ]);
  });

  test("a thief has +2 against devices and for avoidance", () => {
    const thief = character({ class: "thief" });
    expect(
      ["death", "transformation", "device", "avoidance", "sorcery"].map((save) => saveNeeded(thief, save)),
    ).toEqual([16, 16, 14, 14, 16]);
  });

  test("attributes help only in their own situations, and never a monster", () => {
    const gifted = character({ class: "thief", attributes: { dex: 18, con: 15, wis: 3 } });
    const bonus = (save, ...against) => total(saveBonuses(gifted, save, against));
    expect([bonus("sorcery"), bonus("sorcery", "dodge"), bonus("sorcery", "willpower")]).toEqual([0, 2, -2]);
    expect([bonus("death"), bonus("death", "poison"), bonus("avoidance", "dodge")]).toEqual([0, 1, 4]);
    expect(saveBonuses(beast(), "avoidance", ["dodge"])).toEqual([]);
  });

  test("a natural 1 fails and a natural 20 succeeds", () => {
    expect([savesWith(1, 30, 16), savesWith(20, -30, 16), savesWith(15, 1, 16), savesWith(15, 0, 16)]).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });
});

describe("Table I.13", () => {
  const chance = (skill, level, score, armour = null) => {
    const terms = skillTerms(skill, level, all(score), armour);
    return terms && total(terms);
  };

  test("the book's examples", () => {
    expect([chance("moveSilently", 5, 16), chance("readScrolls", 5, 16), chance("readScrolls", 4, 16)]).toEqual([
      8,
      1,
      null,
    ]);
  });

  test("medium armour takes 4 from the starred skills, and heavy bars them", () => {
    expect([
      chance("climb", 1, 10, "medium"),
      chance("climb", 1, 10, "heavy"),
      chance("openLocks", 1, 10, "heavy"),
    ]).toEqual([4, null, 3]);
  });
});

describe("rest", () => {
  test("a thief of Constitution 13 heals 1d6+1 a night, or 7 in bed", () => {
    expect([boundsOf(naturalHealing(6, 1, 3, false)), boundsOf(naturalHealing(6, 1, 3, true))]).toEqual([
      [2, 7],
      [7, 7],
    ]);
  });

  test("it is never less than 1, but below 0 only bed rest heals", () => {
    expect(boundsOf(naturalHealing(4, -1, 1, false))).toEqual([1, 3]);
    expect([boundsOf(naturalHealing(8, 0, -2, false)), boundsOf(naturalHealing(8, 0, -2, true))]).toEqual([
      [0, 0],
      [1, 1],
    ]);
  });

  test("a weekly use comes back on the seventh day", () => {
    expect(recovery({ per: "week", spent: 1, rested: 5 })).toEqual({ spent: 0, rested: 1 });
    expect(recovery({ per: "week", spent: 1, rested: 6 })).toEqual({ spent: -1, rested: -6 });
  });
});
