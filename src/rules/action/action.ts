/** The one schema in which spells, abilities, attacks and gear say what they do. See docs/actions.md. */
import type { DeclaredModifier } from "../core/modifiers.ts";
import { TIME_UNITS } from "../core/time.ts";
import type { Attribute, Condition, Element, SaveCategory, Tag } from "../core/vocabulary.ts";

export const RANGE_UNITS = ["special", "self", "touch", "feet", "miles"] as const;
export const DURATION_UNITS = ["instant", ...TIME_UNITS, "concentration", "permanent", "special"] as const;
export const SHAPES = ["radius", "square", "cone", "line"] as const;
export const SIDES = ["any", "allies", "enemies", "self"] as const;
export const ATTACK_KINDS = ["melee", "missile", "touch", "ray", "weapon"] as const;
export const ON_SAVE = ["negates", "half", "other"] as const;
export const OUTCOME_TYPES = [
  "damage",
  "heal",
  "effect",
  "cure",
  "kill",
  "revive",
  "summon",
  "item",
  "drain",
  "restore",
  "age",
] as const;
export const PROCEDURES = ["turn", "command", "chant", "coat", "poison", "belladonna", "wrack"] as const;
export const OUTCOME_TRIGGERS = ["fail", "save", "always"] as const;
export const RECIPIENTS = ["target", "self"] as const;
export const END_EVENTS = ["attacking", "damaged"] as const;
export const WEAR_UNITS = ["hits", "points"] as const;

export type OutcomeType = (typeof OUTCOME_TYPES)[number];
export type Procedure = (typeof PROCEDURES)[number];
export type Trigger = (typeof OUTCOME_TRIGGERS)[number];
export type OnSave = (typeof ON_SAVE)[number];
export type EndEvent = (typeof END_EVENTS)[number];
export type Shape = (typeof SHAPES)[number];

export interface Duration {
  unit: (typeof DURATION_UNITS)[number];
  value: string;
}

/** How much an effect stands before it ends. Only damage that has every tag of `when` wears it. */
export interface Wear<Amount> {
  unit: (typeof WEAR_UNITS)[number];
  amount: Amount;
  when: readonly Tag[];
}

export interface Outcome {
  type: OutcomeType;
  on: Trigger;
  to: (typeof RECIPIENTS)[number];
  amount: string;
  element: Element | null;
  /** What a drain takes, if not levels. */
  attribute: Attribute | null;
  only: readonly Tag[];
  except: readonly Tag[];
  requires: string;
  name: string;
  slug: string;
  conditions: readonly Condition[];
  modifiers: readonly DeclaredModifier[];
  /** Null takes the action's. */
  duration: Duration | null;
  delay: string;
  afterwards: boolean;
  tick: string;
  light: string;
  cumulative: boolean;
  endsOn: readonly EndEvent[];
  endsAfter: Wear<string> | null;
}

export interface Attack {
  kind: (typeof ATTACK_KINDS)[number];
  fa: string;
  bonus: string;
  damage: string;
  dice: string;
  /** Short, medium and long range; empty if there are no bands. */
  bands: readonly number[];
  maxWc: number | null;
  /** May use a missile weapon at short range as well as a melee weapon. */
  snipe: boolean;
  ignoresArmour: boolean;
}

export interface Action {
  name: string;
  reverse: boolean;
  /** A rule of the books that takes the place of the usual steps. */
  procedure: Procedure | null;
  tags: readonly Tag[];
  range: { unit: (typeof RANGE_UNITS)[number]; value: string };
  duration: Duration;
  area: { shape: Shape; size: string; width: string } | null;
  targets: {
    side: (typeof SIDES)[number];
    count: string;
    weakestFirst: boolean;
    hdBudget: string;
    only: readonly Tag[];
    except: readonly Tag[];
    requires: string;
    willing: boolean;
  };
  strikes: string;
  attack: Attack | null;
  check: { dice: string; chance: string; requires: string; secret: boolean; success: string } | null;
  save: { category: SaveCategory; onSave: OnSave; bonus: string; requires: string } | null;
  table: { dice: string; results: readonly { upTo: number; text: string }[] } | null;
  outcomes: readonly Outcome[];
  spends: string;
  costGp: string;
  castingTime: string;
  note: string;
}
