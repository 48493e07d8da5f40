import { expect, test } from "vitest";
import { AWARDS } from "../../src/rules/campaign/awards.ts";
import { parseCue } from "../../src/rules/campaign/cues.ts";
import { bonusSpellLevels, hitPointAdjustment } from "../../src/rules/character/attributes.ts";
import { arePicksLegal, openSpells, openTraining } from "../../src/rules/character/career/picks.ts";
import { worthOf } from "../../src/rules/character/money.ts";
import { parseAsking } from "../../src/rules/harm/asking.ts";
import { loadPackSources } from "../../tools/packs/index.ts";

const { guide, adventure, heroes, bestiary, equipment, spells } = await loadPackSources();
const byText = (a, b) => a.localeCompare(b);
const textOf = ({ documents }) => documents.flatMap(({ pages }) => pages.map(({ text }) => text.content)).join("");
const linksIn = (pack, kind) =>
  [...textOf(pack).matchAll(new RegExp(`@${kind}\\[([^\\]]*)\\]`, "g"))].map(([, words]) => words);
const slugsOf = (documents) => documents.map(({ system }) => system.slug).toSorted(byText);
const cuesIn = (pack, ...verbs) =>
  linksIn(pack, "Do")
    .map(parseCue)
    .filter(({ verb }) => verbs.includes(verb));
const creature = (slug) => bestiary.documents.find(({ system }) => system.slug === slug);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

test("pitfall 46: every button in the guide and the adventure means something", () => {
  const links = (kind) => [guide, adventure].flatMap((pack) => linksIn(pack, kind));
  expect(links("Ask").length).toBeGreaterThan(5);
  expect(links("Ask").filter((words) => !parseAsking(words))).toEqual([]);
  expect(links("Do").filter((words) => !parseCue(words))).toEqual([]);
  expect(cuesIn(adventure, "meet").flatMap(({ bands }) => bands.filter(({ slug }) => !creature(slug)))).toEqual([]);
  expect(
    cuesIn(guide, "play")
      .map(({ slug }) => slug)
      .toSorted(byText),
  ).toEqual(slugsOf(heroes.documents));
});

test("the guide, which players read, links to nothing that they may not", () => {
  expect(textOf(guide)).not.toMatch(/Compendium\.boreal\.(adventure|bestiary|tables)/);
});

test("the adventure holds the 11,000 XP that it says, in awards of Table III.27's sizes", () => {
  const awards = cuesIn(adventure, "xp");
  const gold = sum(cuesIn(adventure, "coins", "valuable").map(({ coins }) => worthOf(coins) / 50));
  const foes = cuesIn(adventure, "meet").flatMap(({ bands }) => bands);
  const total =
    gold + sum(awards.map(({ xp }) => xp)) + sum(foes.map(({ slug, count }) => count * creature(slug).system.xp));
  expect(Math.round(total / 1000)).toBe(11);
  expect(awards.filter(({ kind, xp }) => xp < AWARDS[kind][0] || xp > AWARDS[kind][1])).toEqual([]);
});

test.each(heroes.documents)("pitfall 46: $name is legal, and has nothing left to choose", ({ system, items }) => {
  const ofType = (...types) => items.filter(({ type }) => types.includes(type));
  const rules = ofType("class")[0].system;
  const { attributes, hp, training } = system;
  for (const [key, least] of Object.entries(rules.requirements)) expect(attributes[key]).toBeGreaterThanOrEqual(least);
  expect(rules.alignments).toContain(system.alignment);

  const face = hp.max - hitPointAdjustment(attributes.con);
  expect(face).toBeGreaterThanOrEqual(1);
  expect(face).toBeLessThanOrEqual(rules.hitDie);
  expect([hp.value, system.gains]).toEqual([hp.max, [{ level: 1, hp: hp.max }]]);

  const named = (list) => list.map(({ slug }) => slug).toSorted(byText);
  expect(slugsOf(ofType("ability"))).toEqual(named(rules.abilities.filter(({ level }) => level === 1)));
  expect(slugsOf(ofType("weapon", "armour", "shield", "gear"))).toEqual(named(rules.kit));
  for (const arm of ofType("weapon", "armour", "shield")) expect(arm.system.location).toBe("readied");

  const known = ofType("spell").map((spell) => spell.system);
  const catalogue = {
    weapons: equipment.documents
      .filter(({ type }) => type === "weapon")
      .map((one) => ({ ...one.system, skill: one.system.slug })),
    spells: spells.documents.map((one) => one.system),
  };
  expect(arePicksLegal(rules, 1, { training, spells: known }, catalogue)).toBe(true);
  expect([...openTraining(rules, 1, training), ...openSpells(rules, 1, known)]).toEqual([]);
  const slots = rules.casting.map(
    ({
      levels: [
        {
          slots: [first = 0],
        },
      ],
      bonusFrom,
    }) => first && first + Math.min(1, bonusSpellLevels(attributes[bonusFrom])),
  );
  expect(sum(known.map(({ prepared }) => prepared.normal))).toBe(sum(slots));
});
