/** Tables I.1 to I.6. */
import { term, type Term } from "../core/terms.ts";
import type { Attribute, Scores } from "../core/vocabulary.ts";

/** The tables share their bands: 3, 4–6, 7–8, 9–12, 13–14, 15–16, 17, 18. */
const BAND_STARTS = [3, 4, 7, 9, 13, 15, 17, 18];

type Column<Cell> = readonly [Cell, Cell, Cell, Cell, Cell, Cell, Cell, Cell];

const column =
  <Cell>(cells: Column<Cell>) =>
  (score: number): Cell =>
    cells.reduce((lower, cell, band) => (score >= (BAND_STARTS[band] ?? Infinity) ? cell : lower));

const slight = column([-2, -1, 0, 0, 0, 1, 1, 2]);
const marked = column([-2, -1, -1, 0, 1, 1, 2, 3]);

export const meleeToHit = slight;
export const damageAdjustment = marked;
export const missileToHit = marked;
export const defenceAdjustment = slight;
export const hitPointAdjustment = column([-1, -1, 0, 0, 1, 1, 2, 3]);
export const poisonAdjustment = slight;
export const traumaSurvival = column([45, 55, 65, 75, 80, 85, 90, 95]);
/** Null is illiterate. */
export const bonusLanguages = column([null, null, 0, 0, 1, 1, 2, 3]);
/** One bonus spell at each spell level up to this. */
export const bonusSpellLevels = column([0, 0, 0, 0, 1, 2, 3, 4]);
export const chanceToLearn = column([null, null, null, 50, 65, 75, 85, 95]);
export const willpowerAdjustment = slight;
export const reactionAdjustment = column([-3, -2, -1, 0, 1, 1, 2, 3]);
export const maxHenchmen = column([1, 2, 3, 4, 6, 8, 10, 12]);
export const turningAdjustment = column([-1, -1, 0, 0, 0, 1, 1, 1]);

export const PHYSICAL = ["str", "dex", "con"] as const satisfies Attribute[];
export type Physical = (typeof PHYSICAL)[number];

export const testInSix = column([1, 1, 2, 2, 3, 3, 4, 5]);
export const featPercent = column([0, 1, 2, 4, 8, 16, 24, 32]);

export function featTerms(scores: Scores, attribute: Physical, primes: readonly Attribute[]): Term[] {
  return [term(attribute, featPercent(scores[attribute])), ...(primes.includes(attribute) ? [term("prime", 8)] : [])];
}

/** Every column but the tests and feats, by attribute. */
export function attributeColumns({ str, dex, con, int, wis, cha }: Scores) {
  return {
    str: { melee: meleeToHit(str), damage: damageAdjustment(str) },
    dex: { missile: missileToHit(dex), defence: defenceAdjustment(dex) },
    con: { hitPoints: hitPointAdjustment(con), poison: poisonAdjustment(con), trauma: traumaSurvival(con) },
    int: { languages: bonusLanguages(int), bonusSpells: bonusSpellLevels(int), learn: chanceToLearn(int) },
    wis: { willpower: willpowerAdjustment(wis), bonusSpells: bonusSpellLevels(wis), learn: chanceToLearn(wis) },
    cha: { reaction: reactionAdjustment(cha), henchmen: maxHenchmen(cha), turning: turningAdjustment(cha) },
  };
}
