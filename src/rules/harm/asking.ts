/** A roll that the referee asks for, and the short words that name one: "save death poison -2 blind". */
import { PHYSICAL, type Physical } from "../character/attributes.ts";
import { SKILLS, type Skill } from "../character/skills.ts";
import { ACTION_TAGS, SAVES, type SaveCategory, type Tag } from "../core/vocabulary.ts";

export type Trial =
  | { kind: "save"; category: SaveCategory; against: Tag[] }
  | { kind: "test" | "feat"; attribute: Physical }
  | { kind: "skill"; skill: Skill }
  | { kind: "trauma" }
  | { kind: "chance"; chance: number; sides: number };

export interface Asking {
  trial: Trial;
  /** Positive makes success likelier. */
  modifier: number;
  blind: boolean;
}

const MOST_SIDES = 1000;
export const LARGEST_MODIFIER = 100;

/** The chance of someone without a thief's skill who tries it all the same: 1 in 6. */
export const UNTRAINED = { chance: 1, sides: 6 };

const ATTRIBUTE_NAMES = { str: "strength", dex: "dexterity", con: "constitution" };

const named = <Name extends string>(names: readonly Name[], word = ""): Name | undefined =>
  names.find((name) => name.toLowerCase() === word);

function trialOf([kind = "", ...rest]: string[]): Trial | null {
  const [subject, ...details] = rest;
  if (kind === "save") {
    const category = named(SAVES, subject);
    const against = details.flatMap((word) => named(ACTION_TAGS, word) ?? []);
    return category && against.length === details.length ? { kind, category, against } : null;
  }
  if (kind === "skill") {
    const skill = named(SKILLS, rest.join(""));
    return skill ? { kind, skill } : null;
  }
  if (kind === "test" || kind === "feat") {
    const attribute = PHYSICAL.find((key) => key === subject || ATTRIBUTE_NAMES[key] === subject);
    return attribute && details.length === 0 ? { kind, attribute } : null;
  }
  if (kind === "trauma") return rest.length === 0 ? { kind } : null;
  const [chance = NaN, sides = NaN] =
    /^(\d+) (?:in )?(\d+)$/
      .exec([kind, ...rest].join(" "))
      ?.slice(1)
      .map(Number) ?? [];
  return chance <= sides && sides >= 2 && sides <= MOST_SIDES ? { kind: "chance", chance, sides } : null;
}

/** Null if the words name no roll. */
export function parseAsking(text: string): Asking | null {
  const words = text
    .toLowerCase()
    .replaceAll("−", "-")
    .replaceAll("-in-", " in ")
    .split(/[\s:,]+/)
    .filter(Boolean);
  const isModifier = (word: string) => /^[+-]\d+$/.test(word);
  const modifiers = words.filter(isModifier);
  const modifier = Number(modifiers[0] ?? 0);
  const trial = trialOf(words.filter((word) => word !== "blind" && !isModifier(word)));
  if (!trial || modifiers.length > 1 || Math.abs(modifier) > LARGEST_MODIFIER) return null;
  return { trial, modifier, blind: words.includes("blind") };
}
