/** Making an adventurer: the dice, and what a background adds to them. */
import { amountOf, rollAmount } from "../core/amount.ts";
import { pickOne, type Dice } from "../core/dice.ts";
import { recordOf } from "../core/records.ts";
import { pointDice, type Allegiance } from "./allegiance.ts";
import { resistance } from "./check.ts";
import type { Weapon } from "./equipment.ts";
import { LIFE_DICE } from "./growth.ts";
import { ATTRIBUTES, FORCES, type Category, type Force, type Lifespan, type Scores } from "./names.ts";
import { skillKey, usualHold } from "./wielding.ts";

export interface SkillEntry {
  slug: string;
  category: Category;
  /** Every adventurer has it. */
  common: boolean;
  /** Formulas: what it starts at, and what a sorcerer adds. */
  starting: string;
  sorcerers: string;
}

export interface Grant {
  /** Blank for the player's choice among the category. */
  slug: string;
  among: Category | null;
  speciality: string;
  percent: string;
  /** On top of the starting value, and not in its place. */
  adds: boolean;
}

/** A background, a nationality, or a slave's duty. */
export interface Origin {
  slug: string;
  gains: Scores;
  force: Force | null;
  devotion: string;
  lifespan: Lifespan | null;
  winged: boolean;
  studies: boolean;
  rollsDuty: boolean;
  sorcery: { int: number; sum: number } | null;
  grants: readonly Grant[];
  /** A blank slug is the player's choice. */
  training: readonly { slug: string; percent: string }[];
  money: string;
  /** Other things to roll for. Each is had with its chance in 100; those that are `goods` become gear. */
  extras: readonly { label: string; amount: string; chance: number; goods: boolean }[];
}

export const OWNERS = ["household", "sailor", "farmer", "artisan", "noble"] as const;
export type Owner = (typeof OWNERS)[number];

/** The slug of the duty that a slave had, by the owner's calling. */
export function dutyUnder(owner: Owner, cha: number, die: Dice): string {
  if (owner === "sailor") return "galley-rower";
  if (owner === "farmer") return "field-hand";
  if (owner === "artisan") return "workshop-hand";
  if (cha >= 13 && die(100) <= resistance(cha, 15)) return "entertainer";
  return owner === "household" || die(10) <= 7 ? "house-servant" : "field-hand";
}

const threeDice = (die: Dice) => die(6) + die(6) + die(6);

export const rollScores = (die: Dice): { attributes: Scores; looks: number } => ({
  attributes: recordOf(ATTRIBUTES, () => threeDice(die)),
  looks: threeDice(die),
});

export interface Choices {
  attributes: Scores;
  force: Force;
  sorcerer: boolean;
  weapon: string;
  /** Skill slugs for the open grants, in order. Any that is blank or unfit is chosen at random. */
  picks: readonly string[];
}

/** Ours, for an adventurer whose background gives no weapon skill. */
const BASE_TRAINING = { slug: "", percent: "30" };

export const trainingOf = (origins: readonly Origin[]): Origin["training"] => {
  const given = origins.flatMap(({ training }) => training);
  return given.length > 0 ? given : [BASE_TRAINING];
};

export const scoresWith = (rolled: Scores, origins: readonly Origin[]): Scores =>
  recordOf(ATTRIBUTES, (key) => origins.reduce((score, { gains }) => Math.max(1, score + gains[key]), rolled[key]));

/** The skills that an open grant may go to. */
export function candidatesFor(grant: Grant, origins: readonly Origin[], skills: readonly SkillEntry[]): SkillEntry[] {
  const named = new Set(origins.flatMap(({ grants }) => grants.map(({ slug }) => slug)));
  return skills.filter(({ slug, category }) => !named.has(slug) && (!grant.among || category === grant.among));
}

export interface Learnt {
  slug: string;
  speciality: string;
  points: number;
}

type Roll = (formula: string) => number;

function skillsOf(
  { picks, sorcerer }: Choices,
  origins: readonly Origin[],
  skills: readonly SkillEntry[],
  { roll, die }: { roll: Roll; die: Dice },
): Learnt[] {
  const fresh = ({ slug, starting, sorcerers }: SkillEntry, speciality = ""): Learnt => ({
    slug,
    speciality,
    points: roll(starting) + (sorcerer ? roll(sorcerers) : 0),
  });
  const learnt = skills.filter(({ common }) => common).map((entry) => fresh(entry));
  const picked: string[] = [];
  const pick = (grant: Grant) => {
    const open = candidatesFor(grant, origins, skills).filter(({ slug }) => !picked.includes(slug));
    const spare = open.filter(({ slug }) => !picks.includes(slug));
    const entry = open.find(({ slug }) => slug === picks[picked.length]) ?? (spare[0] && pickOne(spare, die));
    picked.push(entry?.slug ?? "");
    return entry;
  };
  for (const grant of origins.flatMap(({ grants }) => grants)) {
    const entry = grant.slug ? skills.find(({ slug }) => slug === grant.slug) : pick(grant);
    if (!entry) continue;
    const known = learnt.find(({ slug, speciality }) => slug === entry.slug && speciality === grant.speciality);
    const skill = known ?? fresh(entry, grant.speciality);
    if (!known) learnt.push(skill);
    skill.points = grant.adds ? skill.points + roll(grant.percent) : Math.max(skill.points, roll(grant.percent));
  }
  return learnt;
}

export type Arm = Pick<Weapon, "skill" | "kind" | "grip" | "melee"> & { slug: string };

function armsSkills(weapon: Arm, points: number): [string, number][] {
  const hand = usualHold(weapon) === "off" ? "off" : "main";
  const actions = weapon.melee && weapon.kind !== "natural" ? (["attack", "parry"] as const) : (["attack"] as const);
  return actions.map((action) => [skillKey({ action, slug: weapon.skill, hand }), points]);
}

export interface Newcomer {
  attributes: Scores;
  allegiance: Allegiance;
  sorcerer: boolean;
  lifespan: Lifespan;
  lifeEnds: number;
  winged: boolean;
  studies: boolean;
  skills: Learnt[];
  arms: Record<string, number>;
  /** Slugs. */
  weapons: string[];
  money: number;
  /** `amount` is null for something that one simply is or has. */
  extras: { label: string; amount: number | null; goods: boolean }[];
}

export function newcomer(
  choices: Choices,
  origins: readonly Origin[],
  stock: { skills: readonly SkillEntry[]; weapons: readonly Arm[] },
  die: Dice,
): Newcomer {
  const attributes = scoresWith(choices.attributes, origins);
  const roll: Roll = (formula) => Math.max(0, Math.floor(rollAmount(amountOf(formula, attributes), die)));
  const rollAll = (key: "devotion" | "money") => origins.reduce((all, origin) => all + roll(origin[key]), 0);
  const { int, pow } = attributes;
  const sorcerer =
    choices.sorcerer || origins.some(({ sorcery }) => sorcery && int >= sorcery.int && int + pow >= sorcery.sum);
  const force = origins.find((origin) => origin.force)?.force ?? choices.force;
  const lifespan = origins.find((origin) => origin.lifespan)?.lifespan ?? "human";
  const trained = trainingOf(origins).flatMap(({ slug, percent }) => {
    const weapon = stock.weapons.find((one) => one.slug === (slug || choices.weapon));
    return weapon ? [{ weapon, points: roll(percent) }] : [];
  });
  return {
    attributes,
    allegiance: recordOf(FORCES, (one) => (one === force ? roll(pointDice(force)) + rollAll("devotion") : 0)),
    sorcerer,
    lifespan,
    lifeEnds: roll(LIFE_DICE[lifespan]),
    winged: origins.some(({ winged }) => winged),
    studies: origins.some(({ studies }) => studies),
    skills: skillsOf({ ...choices, sorcerer }, origins, stock.skills, { roll, die }),
    arms: Object.fromEntries(trained.flatMap(({ weapon, points }) => armsSkills(weapon, points))),
    weapons: trained.map(({ weapon }) => weapon.slug),
    money: rollAll("money"),
    extras: origins
      .flatMap(({ extras }) => extras)
      .filter(({ chance }) => chance >= 100 || die(100) <= chance)
      .map(({ label, amount, goods }) => ({ label, amount: amount ? roll(amount) : null, goods })),
  };
}
