/** What `flags.boreal.ledger` holds on actors and on items. */
import type { Counter } from "../rules/action/card.ts";
import type { Edited } from "../rules/action/edits.ts";
import { emptyLedger, type Entry, type Ledger, type WoundEntry } from "../rules/action/ledger.ts";
import type { Ruling } from "../rules/action/verdict.ts";
import type { Purse } from "../rules/character/gear.ts";
import type { EffectFlag } from "./effect.ts";

export interface Stored {
  _id: string;
}

export interface EffectData extends Stored {
  statuses: readonly string[];
  flags: { boreal?: { effect?: EffectFlag; vitality?: boolean } };
}

/** Embedded documents that a card made, and the data of those that it removed. */
export interface Exchange<Data extends Stored = Stored> {
  made: string[];
  removed: Data[];
}

export interface ActorEntry extends WoundEntry {
  ruling: Ruling;
  /** Which of the row's lasting parts are in place, to tell when a new ruling leaves them alone. */
  inPlace: string;
  effects: Exchange<EffectData>;
  items: Exchange;
  coins: Purse | null;
  edits?: Edited[];
}

export interface ItemEntry extends Entry {
  undone: boolean;
  /** What really changed. */
  deltas: { counter: Counter; delta: number }[];
}

function own<Kept extends Entry>(stored: Ledger<Kept> | undefined, uuid: string | null): Ledger<Kept> {
  return stored && stored.owner === uuid ? stored : emptyLedger(uuid ?? "");
}

export const actorLedger = (actor: Actor.Implementation): Ledger<ActorEntry> =>
  own(actor.flags.boreal?.ledger, actor.uuid);

export const itemLedger = (item: Item.Implementation): Ledger<ItemEntry> => own(item.flags.boreal?.ledger, item.uuid);
