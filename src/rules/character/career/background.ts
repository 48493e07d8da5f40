/** Race, physique, languages and secondary skills: Tables I.7, I.36 and I.37. */
import { pickOne, type Dice } from "../../core/dice.ts";
import { rowFor, sum } from "../../core/records.ts";
import { bonusLanguages } from "../attributes.ts";
import { sortedD6s, startingAge } from "./scores.ts";

export const RACES = [
  ...(["common", "amazon", "atlantean", "esquimaux", "hyperborean", "ixian", "kelt", "kimmerian"] as const),
  ...(["kimmeriKelt", "pict", "halfPict", "viking"] as const),
] as const;
export type Race = (typeof RACES)[number];

export const SEXES = ["man", "woman"] as const;
export type Sex = (typeof SEXES)[number];

/** Everyone has the Common tongue besides. */
export const LANGUAGES = [
  ...(["coastal", "tundra", "amazon", "atlantean", "hyperborean", "steppe", "goidelic", "pictish"] as const),
  ...(["norse", "ixian", "krimmean"] as const),
] as const;
export type Language = (typeof LANGUAGES)[number];

/** Table I.36, column after column. */
export const SECONDARY_SKILLS = `
  animalTrainer armourer atilliator baker barber innkeeper smith shipwright bookbinder bowyer
  brewer butcher carpenter cartwright chandler charcoaler clothier cobbler cooper engineer
  farmer fisherman fuller furrier gardener jeweller grocer glassblower guard jailer
  herdsman hunter labourer leatherworker limner messenger locksmith logger stevedore mason
  merchant miller miner minstrel mortician navigator potter riverman roofer roper
  sailor scribe soldier stabler weaponsmith tailor teamster tinker wheelwright wireDrawer`
  .trim()
  .split(/\s+/);

export interface Background {
  race: Race;
  sex: Sex;
  age: number;
  /** Inches and pounds. */
  height: number;
  weight: number;
  languages: Language[];
  skill: string;
}

export const isLongLived = (race: Race): boolean => race === "hyperborean";

/** A character is born to one of these. */
export const NATIVE_TONGUES: Record<Race, readonly Language[]> = {
  common: [],
  amazon: ["amazon"],
  atlantean: ["atlantean"],
  esquimaux: ["coastal", "tundra"],
  hyperborean: ["hyperborean"],
  ixian: ["ixian"],
  kelt: ["goidelic"],
  kimmerian: ["steppe", "krimmean"],
  kimmeriKelt: ["steppe", "goidelic"],
  pict: ["pictish"],
  halfPict: ["pictish"],
  viking: ["norse"],
};

/** How many more languages may be taken; below 0 if there are too many. Kimmeri-Kelts may have both parents' tongues. */
export function languagesLeft({ race, languages }: Pick<Background, "race" | "languages">, int: number): number {
  const native = languages.filter((language) => NATIVE_TONGUES[race].includes(language)).length;
  return (bonusLanguages(int) ?? 0) + Math.min(native, race === "kimmeriKelt" ? 2 : 1) - languages.length;
}

function rollLanguages(race: Race, int: number, die: Dice): Language[] {
  const languages = NATIVE_TONGUES[race].length > 0 ? [pickOne(NATIVE_TONGUES[race], die)] : [];
  const unknown = () => LANGUAGES.filter((language) => !languages.includes(language));
  while (languagesLeft({ race, languages }, int) > 0) languages.push(pickOne(unknown(), die));
  return languages;
}

/** The least and most inches, and the average pounds. */
type Build = { from: number } & Record<Sex, readonly [number, number, number]>;

const BUILDS: [Build, ...Build[]] = [
  { from: 3, man: [60, 62, 110], woman: [56, 58, 90] },
  { from: 4, man: [62, 64, 120], woman: [58, 60, 100] },
  { from: 5, man: [64, 66, 130], woman: [60, 62, 110] },
  { from: 6, man: [66, 68, 145], woman: [62, 64, 120] },
  { from: 7, man: [68, 70, 160], woman: [64, 66, 130] },
  { from: 9, man: [70, 72, 175], woman: [66, 68, 140] },
  { from: 13, man: [72, 74, 190], woman: [68, 70, 150] },
  { from: 15, man: [74, 76, 205], woman: [70, 72, 160] },
  { from: 16, man: [76, 78, 220], woman: [72, 74, 170] },
  { from: 17, man: [78, 81, 235], woman: [74, 76, 185] },
  { from: 18, man: [81, 84, 250], woman: [76, 78, 200] },
];

function statureRoll(race: Race, sex: Sex, die: Dice): number {
  if (race === "hyperborean") return die(6) <= 2 ? 17 : 18;
  if (race === "esquimaux") return sum(sortedD6s(4, die).slice(0, 3));
  if (["ixian", "kimmerian", "viking"].includes(race)) return sum(sortedD6s(4, die).slice(1));
  // Rerolling every 6, or every 1, leaves five equal faces.
  if (race === "pict" || race === "halfPict") return die(5) + die(5) + die(5);
  if (race === "amazon" && sex === "woman") return die(5) + die(5) + die(5) + 3;
  return sum(sortedD6s(3, die));
}

/** Table I.7, on 3d6. */
export const buildFor = (roll: number, sex: Sex) => rowFor(BUILDS, roll)[sex];

/** On a d10: the percentage that each pip of a d4 adds to the average weight. */
export const weightStep = (roll: number): number => (roll <= 3 ? -5 : roll <= 7 ? 0 : 10);

function percentOverAverage(race: Race, die: Dice): number {
  const step = weightStep(race === "hyperborean" ? 1 : die(10));
  return step && step * die(4);
}

export function rollPhysique(race: Race, sex: Sex, die: Dice): Pick<Background, "height" | "weight"> {
  const [least, most, pounds] = buildFor(statureRoll(race, sex, die), sex);
  const weight = Math.round((pounds * (100 + percentOverAverage(race, die))) / 100);
  return { height: least + die(most - least + 1) - 1, weight };
}

export const rollSecondarySkill = (die: Dice): string =>
  SECONDARY_SKILLS[(Math.ceil(die(6) / 2) - 1) * 20 + die(20) - 1] ?? "";

export function rollBackground(int: number, die: Dice, race = pickOne(RACES, die)): Background {
  const sex = pickOne(SEXES, die);
  return {
    race,
    sex,
    age: startingAge(die),
    ...rollPhysique(race, sex, die),
    languages: rollLanguages(race, int, die),
    skill: rollSecondarySkill(die),
  };
}
