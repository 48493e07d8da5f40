/** A plain snapshot of one percentile actor, and the numbers that follow from its attributes. */
import { sum } from "../core/records.ts";
import { nonZero, total, type Term } from "../core/terms.ts";
import { broughtTo, why } from "./check.ts";
import type { Armour, Weapon } from "./equipment.ts";
import type { Attribute, Category, Lifespan, Override } from "./names.ts";
import { ageSteps, edge, wearinessOf, type Body } from "./vitals.ts";

export interface Ward {
  name: string;
  pow: number;
}

/** Its `scores` have age taken off already. */
export interface Adventurer extends Body {
  /** The 3d6 that APP starts from. */
  looks: number;
  age: number;
  lifespan: Lifespan;
  winged: boolean;
  overrides: Partial<Record<Override, number | null>>;
  /** The referee's own damage bonus; blank to have it worked out. */
  damageBonus: string;
  /** Weapon skills before the bonus, by `skillKey`. */
  arms: Readonly<Record<string, number>>;
  /** All that are on its person. */
  weapons: readonly Weapon[];
  armour: Armour | null;
  /** Defensive enchantments. */
  wards: readonly Ward[];
  /** The SIZ of all else that it carries. */
  baggage: number;
  /** Feet a round lost to heavy clothing. */
  clothing: number;
}

export function overridden({ overrides }: Adventurer, key: Override, usual: Term[]): Term[] {
  const figure = overrides[key] ?? null;
  return figure === null ? usual : [why("override", figure)];
}

/** Armour too heavy for its wearer costs DEX. */
export function scoreTerms({ scores, armour }: Adventurer, attribute: Attribute): Term[] {
  const short = attribute === "dex" && armour ? Math.max(0, armour.str - scores.str) : 0;
  const score = scores[attribute];
  return broughtTo([why(attribute, score)], "heavyArmour", Math.max(1, score - short));
}

export const scoreOf = (adventurer: Adventurer, attribute: Attribute): number =>
  total(scoreTerms(adventurer, attribute));

const WEIGHTS: Record<Category, [Attribute, number?][]> = {
  attack: [["str"], ["int"], ["pow"], ["dex"]],
  parry: [["str"], ["pow"], ["dex"], ["siz", -1]],
  agility: [["str"], ["pow"], ["dex"], ["siz", -1]],
  communication: [["int"], ["pow"], ["cha"]],
  knowledge: [["int", 2]],
  manipulation: [["str"], ["int"], ["pow"], ["dex"]],
  perception: [["int"], ["pow"]],
  stealth: [["int"], ["dex"], ["siz", -1]],
};

export function bonusTerms(adventurer: Adventurer, category: Category): Term[] {
  const terms = WEIGHTS[category].map(([key, weight = 1]) => why(key, weight * edge(scoreOf(adventurer, key))));
  return overridden(adventurer, category, nonZero(terms));
}

export const bonusOf = (adventurer: Adventurer, category: Category): number => total(bonusTerms(adventurer, category));

export function appearanceTerms(adventurer: Adventurer): Term[] {
  const { looks, scores, age, lifespan } = adventurer;
  const charm = (key: Attribute) => why(key, Math.trunc(edge(scores[key]) / 4));
  const changes = nonZero([charm("pow"), charm("cha"), why("age", -ageSteps(age, lifespan))]);
  return overridden(adventurer, "appearance", [why("looks", looks), ...changes]);
}

export const allure = (adventurer: Adventurer): number => adventurer.scores.cha + total(appearanceTerms(adventurer));

export const resolve = ({ scores }: Adventurer): number => scores.int + scores.pow;

/** What age, a helm and fatigue make of a skill. */
export function hindered(adventurer: Adventurer, category: Category, skill: readonly Term[]): Term[] {
  const { age, lifespan, armour } = adventurer;
  const mental = category === "knowledge" || category === "communication";
  const terms = [
    ...skill,
    ...nonZero([
      why("age", mental ? 0 : -5 * ageSteps(age, lifespan)),
      why("helm", category === "perception" && armour?.helm ? -armour.perception : 0),
    ]),
  ];
  const weariness = wearinessOf(adventurer);
  const quarters = Math.max(0, { fresh: 0, fatigued: 1, exhausted: 2, unconscious: 2 }[weariness] - Number(mental));
  const able = broughtTo(terms, "least", Math.max(0, total(terms)));
  return broughtTo(able, weariness, Math.floor(total(able) * (1 - quarters / 4)));
}

export const skillTerms = (adventurer: Adventurer, category: Category, points: number): Term[] => [
  why("skill", points),
  ...nonZero([why("bonus", bonusOf(adventurer, category))]),
];

export const skillChance = (adventurer: Adventurer, category: Category, points: number): Term[] =>
  hindered(adventurer, category, skillTerms(adventurer, category, points));

const DAMAGE_STEPS = [17, 25, 41, 51];

/** A formula, perhaps negative; blank for none. `grip` multiplies STR. */
export function damageBonus(adventurer: Adventurer, { thrown = false, grip = 1 } = {}): string {
  const weariness = wearinessOf(adventurer);
  const { str, siz } = adventurer.scores;
  const might = Math.floor(Math.floor(str * grip) / (weariness === "fresh" ? 1 : 2)) + siz;
  const dice = sum(DAMAGE_STEPS.map((from) => Number(might >= from))) - 1;
  const bonus = adventurer.damageBonus || (dice === 0 ? "" : `${dice}d${thrown ? 4 : 6}`);
  const isLost = weariness !== "fresh" && weariness !== "fatigued" && !bonus.startsWith("-");
  return isLost || bonus === "0" ? "" : bonus;
}
