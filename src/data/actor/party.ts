import { recordOf } from "../../rules/core/records.ts";
import { choice, count, decimal, flag, group, html, integer, list, text } from "../fields.ts";
import { purse } from "../item/physical.ts";

/** In a haven nothing wanders and nobody lives on rations. */
export const PLACES = ["dungeon", "wilds", "sea", "haven"] as const;
export type Place = (typeof PLACES)[number];

/** The rows of Table III.27, and one for anything else. */
export const AWARD_KINDS = ["monsters", "treasure", "cleverness", "problem", "goal", "attendance", "other"] as const;
export type AwardKind = (typeof AWARD_KINDS)[number];

const { NumberField, ObjectField } = foundry.data.fields;

/** Blank for the usual share. */
const share = () => new NumberField({ required: true, nullable: true, initial: null, min: 0, max: 100 });

const miles = () => decimal(0, -1e9);

// Names from the travel tables are stored as plain text, so that those tables need not load at start-up.
const partySchema = () => ({
  /** In marching order. `rides` is the id of an entry in `train`. */
  members: list(group({ uuid: text(), rides: text(), xpShare: share(), coinShare: share() })),
  abreast: integer(1, 1, 4),
  coins: purse(),
  makeChange: flag(),
  payDaily: flag(),
  /** Who bears the loot: blank for everybody, an id in `train`, or "stored". */
  haul: text(),
  /** XP earned and not yet awarded. */
  tally: group(recordOf(AWARD_KINDS, () => count())),
  capped: flag(true),
  /** By item id, the pieces of loot whose worth has been tallied. */
  counted: new ObjectField({ required: true, nullable: false }),
  place: choice(PLACES),
  /** Turns between checks for wandering monsters; 0 for none. With `halts`, an encounter stops a rest or a march. */
  watch: group({ dungeon: count(2, 144), wilds: count(12, 144), sea: count(12, 144), halts: flag(true) }),
  /** Where the last rest or march stopped, and how many seconds of it were done if it is unfinished. */
  halt: group({ doing: text(), done: count(), at: decimal(0, -1e15, 1e15), strayed: integer(), balking: list(text()) }),
  /** The dungeon level, for what wanders there. */
  depth: integer(1, 1, 99),
  /** Explored since they were last cleared. */
  feet: count(),
  turns: count(),
  /** Days of food for one, in rations that have been opened. */
  meals: count(),
  /** The clock's day on which the last rest ended. */
  restedOn: integer(),
  train: list(group({ id: text(), method: text(), name: text(), beasts: count(1), cargo: count(), barding: text() })),
  travel: group({
    ground: text("plains"),
    heading: text("n"),
    forced: count(0, 20),
    guided: flag(),
    camp: flag(true),
    days: count(),
    miles: miles(),
    forcedDays: count(),
    /** How far the party is from where it believes itself to be. */
    astray: group({ east: miles(), north: miles() }),
  }),
  notes: html(),
});

export class PartyData extends foundry.abstract.TypeDataModel<ReturnType<typeof partySchema>, Actor.Implementation> {
  static override defineSchema = partySchema;
}
