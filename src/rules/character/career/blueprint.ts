/** Every choice and roll that makes a new character, and the check that they are legal. */
import { sum } from "../../core/records.ts";
import { ALIGNMENTS, ATTRIBUTES, type Alignment, type School, type Scores } from "../../core/vocabulary.ts";
import { atLevel, type CharacterClass } from "../class.ts";
import { WORTH } from "../money.ts";
import { SECONDARY_SKILLS, isLongLived, languagesLeft, type Background } from "./background.ts";
import { lowestFace, type HitDieOptions } from "./levels.ts";
import {
  arePicksLegal,
  listsOf,
  needsOf,
  withSchools,
  type Picks,
  type SpellEntry,
  type WeaponEntry,
} from "./picks.ts";
import { HIGHEST_SCORE, LOWEST_SCORE, YOUNGEST, oldest, shortfalls, type Method } from "./scores.ts";

/** `quantity` counts the bundles that the book sells. */
export interface Goods {
  slug: string;
  quantity: number;
}

export interface ClassWithKit extends CharacterClass {
  kit: readonly Goods[];
}

export interface Catalogue {
  weapons: readonly WeaponEntry[];
  spells: readonly SpellEntry[];
  /** What a new character can buy, with the copper for one bundle. */
  wares: readonly { slug: string; cost: number }[];
}

export interface TableRules extends HitDieOptions {
  methods: readonly Method[];
}

/** The class's kit; goods bought with rolled gold; or goods that a macro names, which cost nothing and are readied. */
export const OUTFITS = ["kit", "shop", "given"] as const;

export interface Blueprint extends Picks {
  name: string;
  /** One for each of the class's spell lists. */
  schools: School[];
  level: number;
  alignment: Alignment;
  attributes: Scores;
  background: Background;
  /** The face of each hit die. */
  hitDice: number[];
  outfit: (typeof OUTFITS)[number];
  /** Gold pieces before any shopping. */
  gold: number;
  goods: Goods[];
}

export const GOLD = {
  kit: { formula: "1d4 + 1", least: 2, most: 5 },
  shop: { formula: "3d6 * 10", least: 30, most: 180 },
};

export const alignmentsOf = ({ alignments }: CharacterClass): readonly Alignment[] =>
  alignments.length > 0 ? alignments : ALIGNMENTS;

/** A sorcerer who needs a spell book begins with one, and does not pay for it. */
export function goodsOf(
  { outfit, goods }: Pick<Blueprint, "outfit" | "goods">,
  { kit, casting }: ClassWithKit,
): readonly Goods[] {
  if (outfit === "kit") return kit;
  return outfit === "shop" && casting.some(({ book }) => book)
    ? [{ slug: "spell-book", quantity: 1 }, ...goods]
    : goods;
}

export function copperLeft(
  { outfit, gold, goods }: Pick<Blueprint, "outfit" | "gold" | "goods">,
  { wares }: Pick<Catalogue, "wares">,
): number {
  const priceOf = ({ slug, quantity }: Goods) =>
    quantity * (wares.find((ware) => ware.slug === slug)?.cost ?? Infinity);
  return gold * WORTH.gp - (outfit === "shop" ? sum(goods.map(priceOf)) : 0);
}

const within = (value: number, least: number, most: number) =>
  Number.isInteger(value) && value >= least && value <= most;

function isBackgroundLegal({ background, attributes }: Blueprint): boolean {
  const { race, age, height, weight, languages, skill } = background;
  return (
    within(age, YOUNGEST, oldest(isLongLived(race))) &&
    height > 0 &&
    weight > 0 &&
    new Set(languages).size === languages.length &&
    languagesLeft(background, attributes.int) >= 0 &&
    SECONDARY_SKILLS.includes(skill)
  );
}

function isOutfitLegal(blueprint: Blueprint, catalogue: Catalogue): boolean {
  const { outfit, gold, goods } = blueprint;
  return (
    outfit !== "given" &&
    within(gold, GOLD[outfit].least, GOLD[outfit].most) &&
    goods.every(({ quantity }) => within(quantity, 1, 1000)) &&
    copperLeft(blueprint, catalogue) >= 0
  );
}

/** The parts of a blueprint that break the rules; none if it is legal. */
export function faultsOf(blueprint: Blueprint, base: CharacterClass, catalogue: Catalogue, rules: HitDieOptions) {
  const { name, schools, level, alignment, attributes, hitDice } = blueprint;
  const characterClass = withSchools(base, schools);
  const hasLevel = within(level, 1, base.levels.length);
  const legal = {
    name: name.trim() !== "",
    level: hasLevel,
    attributes: ATTRIBUTES.every((key) => within(attributes[key], LOWEST_SCORE, HIGHEST_SCORE)),
    class:
      shortfalls(attributes, needsOf(characterClass)).length === 0 &&
      base.casting.every((casting, index) => listsOf(casting).some(({ school }) => school === schools[index])),
    alignment: alignmentsOf(base).includes(alignment),
    background: isBackgroundLegal(blueprint),
    hitPoints:
      hitDice.length === atLevel(base.levels, level)?.dice &&
      hitDice.every((face, index) => within(face, lowestFace(base, index, rules), base.hitDie)),
    picks: hasLevel && arePicksLegal(characterClass, level, blueprint, catalogue),
    outfit: isOutfitLegal(blueprint, catalogue),
  };
  return Object.entries(legal).flatMap(([part, isLegal]) => (isLegal ? [] : [part]));
}
