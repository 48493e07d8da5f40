/** Makes by dice whatever about a character has not been decided. */
import { pickOne, type Dice } from "../../core/dice.ts";
import { recordOf } from "../../core/records.ts";
import { ATTRIBUTES, type School, type Scores } from "../../core/vocabulary.ts";
import { atLevel, type CharacterClass, type Training } from "../class.ts";
import { rollBackground } from "./background.ts";
import {
  alignmentsOf,
  type Blueprint,
  type Catalogue,
  type ClassWithKit,
  type Goods,
  type TableRules,
} from "./blueprint.ts";
import { lowestFace, type HitDieOptions } from "./levels.ts";
import { listsOf, needsOf, openSpells, openTraining, spellsFor, weaponsFor, withSchools } from "./picks.ts";
import type { KnownSpell, SpellEntry, SpellSlot, TrainingSlot } from "./picks.ts";
import { arrangedFor, rollTotals, setsFrom, shortfalls, type Method } from "./scores.ts";

export interface Wishes {
  name?: string | undefined;
  level: number;
  schools?: School[];
  attributes?: Partial<Scores>;
  /** Carried in place of the kit. */
  goods?: Goods[] | undefined;
}

const NAME_STARTS = "Az Bel Cor Dra Esh Gor Hal Ith Jor Kha Lur Mor Nym Oth Qua Rha Syl Thu Ul Vor Xan Yth Zar".split(
  " ",
);
const NAME_ENDS = {
  man: "ak dros gar ion mar nok thos ulf van".split(" "),
  woman: "ara dis eth ia lys ona sha vane yra".split(" "),
};

export const rollName = (sex: keyof typeof NAME_ENDS, die: Dice): string =>
  pickOne(NAME_STARTS, die) + pickOne(NAME_ENDS[sex], die);

/** The referee's first allowed method, unless the one that lets scores be arranged is allowed too. */
export const usualMethod = (methods: readonly Method[]): Method =>
  methods.includes("method3") ? "method3" : (methods[0] ?? "method1");

const MOST_TRIES = 2000;

/** Rolls until the class is open. A class too demanding for that has its minimums granted. */
function rollScores(characterClass: CharacterClass, method: Method, die: Dice): Scores {
  const needs = needsOf(characterClass);
  for (let tries = 1; ; tries++) {
    for (const set of setsFrom(method, rollTotals(method, die))) {
      const scores = method === "method3" ? arrangedFor(set, needs, characterClass.primes) : set;
      if (tries > MOST_TRIES || shortfalls(scores, needs).length === 0) {
        return recordOf(ATTRIBUTES, (key) => Math.max(scores[key], needs[key]));
      }
    }
  }
}

function rollSchools({ casting }: CharacterClass, wis: number, die: Dice): School[] {
  return casting.map((one) => {
    const open = listsOf(one).filter(({ minWis }) => minWis <= wis);
    return open.length > 0 ? pickOne(open, die).school : one.school;
  });
}

export function rollHitDice(
  characterClass: CharacterClass,
  level: number,
  options: HitDieOptions,
  die: Dice,
): number[] {
  return Array.from({ length: atLevel(characterClass.levels, level)?.dice ?? 0 }, (_, index) => {
    const lowest = lowestFace(characterClass, index, options);
    return lowest - 1 + die(characterClass.hitDie - lowest + 1);
  });
}

/** Fills the open slots, with the weapons that the character has at hand first. */
export function rollTraining(
  characterClass: CharacterClass,
  slots: readonly TrainingSlot[],
  taken: readonly Training[],
  goods: readonly Goods[],
  { weapons }: Catalogue,
  die: Dice,
): Training[] {
  const training = [...taken];
  for (const slot of slots) {
    const open = weaponsFor(characterClass, slot, training, weapons).map(({ skill }) => skill);
    const atHand = goods.find(({ slug }) => open.includes(slug))?.slug;
    if (open.length > 0) training.push({ ...slot, weapon: atHand ?? pickOne(open, die) });
  }
  return training.slice(taken.length);
}

/** New spells for the open slots, each of the level that has fewest known, so that no daily slot goes unused. */
export function rollSpells(
  characterClass: CharacterClass,
  slots: readonly SpellSlot[],
  known: readonly KnownSpell[],
  spells: readonly SpellEntry[],
  die: Dice,
): KnownSpell[] {
  const levelsOf = new Map(spells.map(({ slug, levels }) => [slug, levels]));
  const all = [...known];
  for (const slot of slots) {
    const { school } = slot;
    const held = all.filter((spell) => spell.school === school).map(({ slug }) => levelsOf.get(slug)?.[school]);
    const open = spellsFor(characterClass, slot, all, spells);
    const countAt = (spellLevel = 0) => held.filter((one) => one === spellLevel).length;
    const [wanted] = [...new Set(open.map(({ levels }) => levels[school] ?? 0))].toSorted(
      (a, b) => countAt(a) - countAt(b) || b - a,
    );
    const fitting = open.filter(({ levels }) => levels[school] === wanted);
    if (fitting.length > 0) all.push({ ...slot, slug: pickOne(fitting, die).slug });
  }
  return all.slice(known.length);
}

export function rollBlueprint(
  base: ClassWithKit,
  { name, level, goods, ...wishes }: Wishes,
  catalogue: Catalogue,
  rules: TableRules,
  die: Dice,
): Blueprint {
  const schools = wishes.schools ?? rollSchools(base, wishes.attributes?.wis ?? Infinity, die);
  const characterClass = withSchools(base, schools);
  const attributes = { ...rollScores(characterClass, usualMethod(rules.methods), die), ...wishes.attributes };
  const background = rollBackground(attributes.int, die);
  return {
    name: name ?? rollName(background.sex, die),
    schools,
    level,
    alignment: pickOne(alignmentsOf(base), die),
    attributes,
    background,
    hitDice: rollHitDice(base, level, rules, die),
    // Training would change the figures of weapons that somebody asked for, so it is left for them to choose.
    training: goods
      ? []
      : rollTraining(characterClass, openTraining(characterClass, level, []), [], base.kit, catalogue, die),
    spells: rollSpells(characterClass, openSpells(characterClass, level, []), [], catalogue.spells, die),
    outfit: goods ? "given" : "kit",
    gold: goods ? 0 : die(4) + 1,
    goods: goods ?? [],
  };
}
