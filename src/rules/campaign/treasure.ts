/** Random treasure. Every figure is the project's own: the book of treasure is not among its sources. */
import { COINS, type Coin, type Purse } from "../character/gear.ts";
import { amountOf, rollAmount } from "../core/amount.ts";
import { pickOne, type Dice } from "../core/dice.ts";
import { clamp, recordOf } from "../core/records.ts";

/** A hoard's level matches the depth of dungeon that it suits. */
export const RICHEST = 8;

/** A chance in 12 that there are any, and how many. `@level` is the hoard's. */
type Odds = readonly [chance: string, amount: string];

const COIN_ODDS: Record<Coin, Odds> = {
  cp: ["6", "1d6*100"],
  sp: ["8", "2d6*25*@level"],
  ep: ["4", "1d6*20*@level"],
  gp: ["12", "2d6*10*@level*@level"],
  pp: ["@level-2", "1d6*5*@level*@level"],
};

const ODDS = {
  gem: ["4+@level", "1d4+floor(@level/2)"],
  jewel: ["2+@level", "1d2+floor(@level/3)"],
  potion: ["2+@level", "1d2+floor(@level/4)"],
  scroll: ["1+@level", "1d2+floor(@level/4)"],
  arms: ["@level", "1+floor(@level/6)"],
} satisfies Record<string, Odds>;

/** Each with its worth in gold pieces. A hoard rolls 1d12 plus its level, less 1. */
export const GEMS = Object.entries({
  agate: 10,
  obsidian: 10,
  malachite: 10,
  bloodstone: 25,
  carnelian: 25,
  moonstone: 25,
  jet: 50,
  amber: 50,
  garnet: 50,
  jade: 100,
  amethyst: 100,
  pearl: 100,
  topaz: 250,
  aquamarine: 250,
  opal: 500,
  sapphire: 500,
  emerald: 1000,
  ruby: 1000,
  diamond: 2500,
}).map(([stone, gp]) => ({ stone, gp }));

export const JEWELS = ["ring", "torc", "armlet", "brooch", "necklace", "diadem", "comb", "goblet", "idol", "mask"];

/** Worth 2d6 times `gp`. A hoard rolls 1d4 plus half its level. */
export const MATERIALS = Object.entries({
  copper: 2,
  bronze: 5,
  ivory: 10,
  silver: 20,
  electrum: 40,
  gold: 80,
  platinum: 150,
  jewelled: 300,
}).map(([material, gp]) => ({ material, gp }));

/** The slugs of the spells that are found bottled. */
export const POTIONS = `
  cure-light-wounds cure-light-wounds cure-light-wounds cure-moderate-wounds cure-serious-wounds neutralize-poison
  cure-disease cold-resistance fire-resistance barkskin strengthen enlargement haste invisibility levitate fly
  spider-climb water-breathing infrared-vision speak-with-animals`
  .trim()
  .split(/\s+/);

/** For 1d12 plus the hoard's level. */
export const plusFor = (total: number): number => (total >= 18 ? 3 : total >= 13 ? 2 : 1);

export type Find =
  | { kind: "gem"; stone: string; gp: number }
  | { kind: "jewel"; form: string; material: string; gp: number }
  | { kind: "potion" | "scroll"; slug: string }
  | { kind: "arms"; slug: string; plus: number };

/** What there is to be written on a scroll or enchanted. */
export interface Sources {
  spells: readonly { slug: string; level: number }[];
  weapons: readonly string[];
  armour: readonly string[];
}

const rowAt = <Row>(rows: readonly Row[], total: number): Row => pickOne(rows, (most) => clamp(total, 1, most));

function findOf(kind: keyof typeof ODDS, level: number, sources: Sources, die: Dice): Find {
  switch (kind) {
    case "gem":
      return { kind, ...rowAt(GEMS, die(12) + level - 1) };
    case "jewel": {
      const { material, gp } = rowAt(MATERIALS, die(4) + Math.floor(level / 2));
      return { kind, form: pickOne(JEWELS, die), material, gp: gp * (die(6) + die(6)) };
    }
    case "potion":
      return { kind, slug: pickOne(POTIONS, die) };
    case "scroll": {
      const spellLevel = die(Math.min(6, 1 + Math.ceil((level * 5) / RICHEST)));
      const spells = sources.spells.filter((spell) => spell.level === spellLevel);
      return { kind, slug: pickOne(spells, die).slug };
    }
    case "arms":
      return {
        kind,
        slug: pickOne(die(3) < 3 ? sources.weapons : sources.armour, die),
        plus: plusFor(die(12) + level),
      };
  }
}

export function rollHoard(level: number, sources: Sources, die: Dice): { coins: Purse; finds: Find[] } {
  const rolled = (formula: string) => rollAmount(amountOf(formula, { level }), die);
  const howMany = ([chance, amount]: Odds) => (die(12) <= rolled(chance) ? rolled(amount) : 0);
  const coins = recordOf(COINS, (coin) => howMany(COIN_ODDS[coin]));
  const finds = (["gem", "jewel", "potion", "scroll", "arms"] as const).flatMap((kind) =>
    Array.from({ length: howMany(ODDS[kind]) }, () => findOf(kind, level, sources, die)),
  );
  return { coins, finds };
}
