/** Everything chosen and rolled so far in one builder window. Later choices give way when an earlier one changes. */
import { rulesOf, tableRules, type ClassItem, type Stock } from "../../actions/building/catalogue.ts";
import { die } from "../../actions/dice.ts";
import {
  isLongLived,
  languagesLeft,
  rollBackground,
  type Background,
} from "../../rules/character/career/background.ts";
import {
  alignmentsOf,
  goodsOf,
  type Blueprint,
  type ClassWithKit,
  type Goods,
} from "../../rules/character/career/blueprint.ts";
import { gainsFrom } from "../../rules/character/career/levels.ts";
import { needsOf, openSpells, openTraining, withSchools } from "../../rules/character/career/picks.ts";
import { rollName, usualMethod } from "../../rules/character/career/random.ts";
import { ageGroup, aged, arrangedFor, traded, type Method, type Trade } from "../../rules/character/career/scores.ts";
import { atLevel, type CharacterClass } from "../../rules/character/class.ts";
import { sum } from "../../rules/core/records.ts";
import type { Alignment, Attribute, School, Scores } from "../../rules/core/vocabulary.ts";
import { Chooser } from "./chooser.ts";

export class Build {
  readonly classes: readonly ClassItem[];
  readonly stock: Stock;
  readonly blank: Actor.OfType<"character"> | null;

  method: Method = usualMethod(tableRules().methods);
  /** What the method rolled, and the set that was taken, in the order that the player has put it. */
  sets: Scores[] = [];
  set = 0;
  placed: Scores | null = null;
  /** Method III only: the scores follow the class until the player moves one. */
  suitsClass = true;
  trades: Trade[] = [];
  readonly bargain: Trade = { raise: "str", lower: "cha" };

  background: Background = { ...rollBackground(10, die, "common"), languages: [] };
  adultPoint: Attribute | null = null;
  name: string;

  classItem: ClassItem | null = null;
  schools: School[] = [];
  level = 1;
  wishedAlignment: Alignment = "N";
  /** By the size of die, so that trying another class and coming back does not roll again. */
  readonly #hitDice = new Map<string, number[]>();

  outfit: "kit" | "shop" = "kit";
  readonly gold: { kit?: number; shop?: number } = {};
  basket: Goods[] = [];
  readonly shelf = { kind: "weapon", search: "" };

  #chooser: { key: string; chooser: Chooser } | null = null;

  constructor(classes: readonly ClassItem[], stock: Stock, blank: Actor.OfType<"character"> | null) {
    this.classes = classes;
    this.stock = stock;
    this.blank = blank;
    this.name = blank?.name ?? rollName(this.background.sex, die);
  }

  /** The chosen class, with its chosen spell lists. */
  get characterClass(): ClassWithKit | null {
    return this.classItem && withSchools(rulesOf(this.classItem), this.schools);
  }

  /** Before age has had its way. */
  youthfulScores(characterClass: CharacterClass | null = this.characterClass): Scores | null {
    const { placed } = this;
    if (!placed) return null;
    const arranges = this.method === "method3" && this.suitsClass && characterClass;
    return this.trades.reduce(
      traded,
      arranges ? arrangedFor(placed, needsOf(characterClass), characterClass.primes) : placed,
    );
  }

  scores(characterClass: CharacterClass | null = this.characterClass): Scores | null {
    const youthful = this.youthfulScores(characterClass);
    const { age, race } = this.background;
    return youthful && aged(youthful, ageGroup(age, isLongLived(race)), this.adultPoint);
  }

  get alignment(): Alignment {
    const allowed = this.classItem ? alignmentsOf(this.classItem.system) : [];
    return allowed.includes(this.wishedAlignment) ? this.wishedAlignment : (allowed[0] ?? this.wishedAlignment);
  }

  /** Every face rolled for the chosen class's hit die, however many levels need. */
  get facesRolled(): number[] {
    const key = `${this.classItem?.system.hitDie} ${this.classItem?.system.group === "fighter"}`;
    const faces = this.#hitDice.get(key) ?? [];
    this.#hitDice.set(key, faces);
    return faces;
  }

  get diceNeeded(): number {
    return atLevel(this.classItem?.system.levels ?? [], this.level)?.dice ?? 0;
  }

  /** Null until they are rolled. */
  get hitPoints(): number | null {
    const scores = this.scores();
    if (!this.classItem || !scores || this.facesRolled.length < this.diceNeeded) return null;
    return sum(gainsFrom(this.classItem.system, this.level, this.facesRolled, scores.con).map(({ hp }) => hp));
  }

  /** The languages chosen, less the latest if Intelligence no longer allows them all. */
  get languages(): Background["languages"] {
    const { race, languages } = this.background;
    const kept = [...languages];
    while (languagesLeft({ race, languages: kept }, this.scores()?.int ?? 10) < 0) kept.pop();
    return kept;
  }

  get spending(): Pick<Blueprint, "outfit" | "gold" | "goods"> {
    const { outfit } = this;
    return { outfit, gold: this.gold[outfit] ?? 0, goods: outfit === "shop" ? this.basket : [] };
  }

  get goods(): readonly Goods[] {
    const { characterClass } = this;
    return characterClass ? goodsOf(this.spending, characterClass) : [];
  }

  /** Starts filled in, and starts afresh when the class, its lists or the level change. */
  get chooser(): Chooser | null {
    const { characterClass, level } = this;
    const key = [this.classItem?.uuid, level, ...this.schools].join();
    if (characterClass && this.#chooser?.key !== key) {
      const slots = {
        training: openTraining(characterClass, level, []),
        spells: openSpells(characterClass, level, []),
      };
      this.#chooser = { key, chooser: new Chooser(characterClass, slots, { training: [], spells: [] }, this.stock) };
      this.#chooser.chooser.roll(this.goods);
    }
    return this.#chooser?.chooser ?? null;
  }

  get blueprint(): Blueprint | null {
    const { name, schools, level, alignment, chooser } = this;
    const attributes = this.scores();
    if (!attributes || !chooser) return null;
    const background = { ...this.background, languages: this.languages };
    const hitDice = this.facesRolled.slice(0, this.diceNeeded);
    return { name, schools, level, alignment, attributes, background, hitDice, ...this.spending, ...chooser.picks };
  }
}
