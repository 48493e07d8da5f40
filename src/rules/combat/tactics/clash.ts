/** What an attack knows of its surroundings, beyond the two creatures' own numbers. */
import type { Action } from "../../action/action.ts";
import type { Target } from "../../action/request.ts";
import type { CharacterClass } from "../../character/class.ts";
import type { ArmourWeight, Shield, Weapon, WeaponProperty } from "../../character/gear.ts";
import { CANNOT_ACT } from "../../core/conditions.ts";
import type { Creature } from "../../core/creature.ts";
import { named, type Term } from "../../core/terms.ts";
import { SIZES, type Condition } from "../../core/vocabulary.ts";
import type { Act } from "../../encounter/declaration.ts";
import type { Arms } from "../arms.ts";
import type { RangeBand } from "../attack.ts";

/** How a creature stands in the fight. */
export interface Footing {
  /** The slugs of its effects that are in force. */
  effects: readonly string[];
  /** What it declared for this round, and the round of its fight; null outside one. */
  act: Act | null;
  round: number | null;
  surprised: boolean;
  /** Its last mounted charge was one or two rounds ago. */
  wheeling: boolean;
  underwater: boolean;
  /** Its class's group and slug. */
  group: CharacterClass["group"] | null;
  calling: string;
  dex: number;
  /** Its MV, before any stance slows it. */
  speed: number;
  /** The chance of a feat of Strength; null for a monster. */
  feat: number | null;
  worn: ArmourWeight | null;
  weapons: readonly Weapon[];
  buckler: Shield | null;
  /** The items that a blow could break or knock away. */
  inHand: Partial<Record<"weapon" | "shield", { id: string; name: string }>>;
  /** It grips its weapon in two hands. */
  bothHands: boolean;
  ownsHeavyWarhorse: boolean;
}

export type Contender = Creature & Footing;

export const NO_FOOTING: Footing = {
  effects: [],
  act: null,
  round: null,
  surprised: false,
  wheeling: false,
  underwater: false,
  group: null,
  calling: "",
  dex: 10,
  speed: 40,
  feat: null,
  worn: null,
  weapons: [],
  buckler: null,
  inHand: {},
  bothHands: false,
  ownsHeavyWarhorse: false,
};

/** Who else is at grips with a target. */
export interface Crowd {
  /** The attacker's allies, and the target's who are at grips with those. */
  friends: readonly Target[];
  foes: readonly Target[];
}

export const NO_CROWD: Crowd = { friends: [], foes: [] };

/** Circumstances that the user says do hold, and do not, whatever is found. */
export interface Calls {
  with: readonly string[];
  without: readonly string[];
}

export interface Field extends Calls {
  /** By actor UUID. */
  footings: Partial<Record<string, Footing>>;
  crowds: Partial<Record<string, Crowd>>;
  weapon: Weapon | null;
  /** An attack with a weapon or a routine, as an ability's or a spell's is not. */
  ordinary: boolean;
  criticals: boolean;
  advanced: boolean;
  /** A manoeuvre's own terms. */
  terms: Record<"attack" | "save", readonly Term[]>;
  /** Words for the card, from a key under `BOREAL.attacks`. */
  say: (key: string, data?: Record<string, string | number>) => string;
}

export const OPEN_FIELD: Field = {
  with: [],
  without: [],
  footings: {},
  crowds: {},
  weapon: null,
  ordinary: false,
  criticals: false,
  advanced: false,
  terms: { attack: [], save: [] },
  say: (key) => key,
};

/** One attack on one target. */
export interface Clash {
  user: Contender;
  foe: Contender | null;
  action: Action;
  arms: Arms;
  weapon: Weapon | null;
  feet: number | null;
  /** Null off the map, and for an attack without bands. */
  band: RangeBand | null;
  crowd: Crowd;
  field: Field;
}

export const reason = (key: string, value: number): Term => named(`BOREAL.attacks.name.${key}`, value);

export const effectSlug = (manoeuvre: string): string => `manoeuvre-${manoeuvre}`;

/** Whether a stance, or the mark of a manoeuvre, is on the creature. */
export const bears = (creature: Pick<Footing, "effects"> | null, ...manoeuvres: string[]): boolean =>
  manoeuvres.some((one) => creature?.effects.includes(effectSlug(one)));

export const is = (creature: Creature | null, ...conditions: Condition[]): boolean =>
  conditions.some((condition) => creature?.states.includes(condition));

export const isExposed = (creature: Creature | null): boolean => is(creature, ...CANNOT_ACT, "prone", "restrain");

export const can = (weapon: Weapon | null | undefined, property: WeaponProperty): boolean =>
  weapon?.properties.includes(property) ?? false;

/** 0 is Small and 2 is Large. */
export const sizeOf = ({ tags }: Creature): number => SIZES.findIndex((size) => tags.includes(size));

export const isRiding = ({ user, action }: Clash): boolean => is(user, "mounted") || action.tags.includes("mounted");
