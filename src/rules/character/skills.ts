import { clamp } from "../core/records.ts";
import { nonZero, term, type Term } from "../core/terms.ts";
import type { Attribute, Scores } from "../core/vocabulary.ts";
import type { ArmourWeight } from "./gear.ts";

export const SKILLS = [
  "climb",
  "decipherScript",
  "discernNoise",
  "hide",
  "manipulateTraps",
  "moveSilently",
  "openLocks",
  "pickPockets",
  "readScrolls",
] as const;
export type Skill = (typeof SKILLS)[number];

/** Table I.13, in bands of two levels. */
const TABLE: Record<Skill, { attribute: Attribute; hindered: boolean; chances: (number | null)[] }> = {
  climb: { attribute: "dex", hindered: true, chances: [8, 8, 9, 9, 10, 10] },
  decipherScript: { attribute: "int", hindered: false, chances: [0, 1, 2, 3, 4, 5] },
  discernNoise: { attribute: "wis", hindered: false, chances: [4, 5, 6, 7, 8, 9] },
  hide: { attribute: "dex", hindered: true, chances: [5, 6, 7, 8, 9, 10] },
  manipulateTraps: { attribute: "dex", hindered: false, chances: [3, 4, 5, 6, 7, 8] },
  moveSilently: { attribute: "dex", hindered: true, chances: [5, 6, 7, 8, 9, 10] },
  openLocks: { attribute: "dex", hindered: false, chances: [3, 4, 5, 6, 7, 8] },
  pickPockets: { attribute: "dex", hindered: true, chances: [4, 5, 6, 7, 8, 9] },
  readScrolls: { attribute: "int", hindered: false, chances: [null, null, 0, 3, 4, 5] },
};

/** The terms of the chance in 12, or null when the skill cannot be used. */
export function skillTerms(skill: Skill, level: number, scores: Scores, armour: ArmourWeight | null): Term[] | null {
  const { attribute, hindered, chances } = TABLE[skill];
  const base = chances[clamp(Math.ceil(level / 2), 1, chances.length) - 1] ?? null;
  if (base === null || (hindered && armour === "heavy")) return null;
  const adjustments = [
    term(attribute, scores[attribute] >= 16 ? 1 : 0),
    term("mediumArmour", hindered && armour === "medium" ? -4 : 0),
  ];
  return [term("level", base), ...nonZero(adjustments)];
}
