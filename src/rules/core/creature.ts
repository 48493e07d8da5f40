import type { CharacterClass, Training } from "../character/class.ts";
import type { Variables } from "./amount.ts";
import type { Bearer } from "./modifiers.ts";
import { recordOf } from "./records.ts";
import type { Term } from "./terms.ts";
import {
  ATTRIBUTES,
  type Alignment,
  type Kind,
  type SaveCategory,
  type Scores,
  type Size,
  type Tag,
} from "./vocabulary.ts";

export type Reach = "melee" | "missile";

export interface HitPoints {
  value: number;
  max: number;
  temp: number;
  /** The dying have been stabilised, or one at 0 has been brought round. */
  tended?: boolean;
}

/** A plain snapshot of a character or monster: all that an action needs to know. */
export interface Creature extends Bearer {
  /** Class level or base hit dice. */
  level: number;
  hp: HitPoints;
  /** Dead at or below this many hit points. */
  deadAt: number;
  /** Monsters have none. */
  scores: Scores | null;
  tags: readonly Tag[];
  fa: number;
  ca: number;
  ta: number;
  sv: number;
  saveBonuses: Record<SaveCategory, Term[]>;
  sr: number;
  /** The base AC, before shield, Dexterity and modifiers. */
  armour: Record<Reach, Term[]>;
  shield: Record<Reach, Term[]>;
  defenceAdjustment: number;
  dr: Term[];
  mv: Term[];
  /** Its off hand is taken, so it cannot grip a weapon in both. */
  holdsShield: boolean;
  /** Null for a creature skilled with anything and master of nothing. */
  weaponCraft: (Pick<CharacterClass, "weapons" | "mastery"> & { training: readonly Training[] }) | null;
}

export const AVERAGE_SCORES = recordOf(ATTRIBUTES, () => 10);

export function variablesOf({
  level,
  ca,
  ta,
  fa,
  scores,
}: Pick<Creature, "level" | "ca" | "ta" | "fa" | "scores">): Variables {
  return { level, ca, ta, fa, ...(scores ?? AVERAGE_SCORES) };
}

const ALIGNMENT_TAGS: Record<Alignment, Tag[]> = {
  LG: ["lawful", "good"],
  LE: ["lawful", "evil"],
  CG: ["chaotic", "good"],
  CE: ["chaotic", "evil"],
  N: [],
};

export const isLiving = (kinds: readonly Tag[]): boolean => !kinds.includes("undead") && !kinds.includes("construct");

export function tagsOf(kinds: readonly Kind[], size: Size, alignment: Alignment): Tag[] {
  return [...kinds, size, ...ALIGNMENT_TAGS[alignment], ...(isLiving(kinds) ? (["living"] as const) : [])];
}
