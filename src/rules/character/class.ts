import { clamp } from "../core/records.ts";
import type { Alignment, Attribute, SaveCategory, School } from "../core/vocabulary.ts";
import type { ArmourWeight, ShieldSize } from "./gear.ts";

export const CLASS_GROUPS = ["fighter", "magician", "cleric", "thief"] as const;

export const USE_PERIODS = ["day", "week", "month", "year", "never"] as const;
export type UsePeriod = (typeof USE_PERIODS)[number];

export const TRAINING_KINDS = ["skill", "mastery"] as const;

/** A weapon skill or mastery taken at a level. Mastery taken twice is grand mastery. */
export interface Training {
  level: number;
  kind: (typeof TRAINING_KINDS)[number];
  weapon: string;
}

export interface ClassLevel {
  xp: number;
  /** 9d10+3 is 9 dice and a bonus of 3. */
  dice: number;
  bonus: number;
  fa: number;
  ca: number;
  ta: number;
}

/** One spell list of a class. */
export interface Casting {
  school: School;
  /** Lists that may be taken instead, with the title and the Wisdom that go with each. */
  choices: readonly { school: School; title: string; minWis: number }[];
  bonusFrom: Attribute | null;
  book: boolean;
  /** May learn spells outside level training. */
  studies: boolean;
  scrolls: boolean;
  /** By class level: the daily slots of each spell level, and the spells gained free. */
  levels: readonly { slots: readonly number[]; learns: number }[];
}

export interface CharacterClass {
  group: (typeof CLASS_GROUPS)[number];
  requirements: Record<Attribute, number>;
  primes: readonly Attribute[];
  hitDie: number;
  alignments: readonly Alignment[];
  armour: readonly ArmourWeight[];
  shields: readonly ShieldSize[];
  /** An empty list favours every weapon. */
  weapons: { favoured: readonly string[]; noTwoHanded: boolean; penalty: number };
  mastery: { choices: number; fixed: readonly string[]; grand: boolean };
  saves: Record<SaveCategory, number>;
  levels: readonly ClassLevel[];
  casting: readonly Casting[];
}

/** A table's row for a level; levels past its end use the last. */
export const atLevel = <Row>(rows: readonly Row[], level: number): Row | undefined =>
  rows[clamp(level, 1, rows.length) - 1];
