/** Brings one actor into line with a card's row and a ruling on it. Applying, changing and undoing are all this. */
import { createFromData, updateItemPaths, updatePaths } from "../compat.ts";
import type { CardMessage } from "../data/card.ts";
import { borneBy } from "../data/effect.ts";
import { bodyOf, creatureOf } from "../data/item/usage.ts";
import { actorLedger, type ActorEntry, type Exchange, type Stored } from "../data/ledger.ts";
import type { Row } from "../rules/action/card.ts";
import { entryFor, isTooOld, replay, withEntry, type Entry, type Ledger } from "../rules/action/ledger.ts";
import {
  NO_RULING,
  NO_WOUND,
  hitsOf,
  landedIn,
  ruledHits,
  woundOf,
  type Landed,
  type Ruling,
  type Wound,
} from "../rules/action/verdict.ts";
import type { Purse } from "../rules/character/gear.ts";
import { emptyPurse, minus, shift } from "../rules/character/money.ts";
import { overreach } from "./authority.ts";
import { defencesAgainst } from "./effects/marks.ts";
import { syncEffects } from "./effects/sync.ts";
import { isTrade, tradeGoods } from "./inventory/exchange.ts";
import { ageing, effectChanges, isLasting, itemsGained, storedEffects, totalsOf } from "./lasting.ts";
import { inTurn } from "./queue.ts";
import { Refusal } from "./refusal.ts";
import { editWrites } from "./settle-edits.ts";
import { hitPointPaths } from "./vitality.ts";

export const stampOf = (message: CardMessage): Entry => ({ card: message.id ?? "", time: message.timestamp ?? 0 });

/** Gives the new ruling, or null to leave things as they are. `current` is null until the row has been applied. */
export type Revise = (current: Ruling | null) => Ruling | null;

export const applyOnce: Revise = (current) => (current ? null : NO_RULING);

interface Swap<Data extends Stored> {
  exchange: Exchange<Data>;
  create: Stored[];
  remove: string[];
  update?: Record<string, unknown>[];
}

const NOTHING = { made: [], removed: [] };
const idsOf = (documents: readonly Stored[]) => documents.map(({ _id }) => _id);

/** What the actor would have if the card had never been applied. */
function without<Data extends Stored>(present: readonly Data[], done: Exchange<Data>, withheld = false): Data[] {
  const kept = present.filter(({ _id }) => !done.made.includes(_id));
  return withheld ? kept : [...kept, ...done.removed.filter(({ _id }) => !idsOf(kept).includes(_id))];
}

function swap<Data extends Stored>(
  present: readonly Data[],
  before: readonly Data[],
  make: Stored[],
  removed: Data[],
): Swap<Data> {
  const staying = before.filter((data) => !removed.includes(data));
  return {
    exchange: { made: idsOf(make), removed },
    create: [...staying.filter((data) => !present.includes(data)), ...make],
    remove: idsOf(present.filter((data) => !staying.includes(data))),
  };
}

/** When a later card has renewed this one's effect, undoing that card must bring back what this one replaced. */
function handOn(ledger: Ledger<ActorEntry>, prior: ActorEntry): { ledger: Ledger<ActorEntry>; handed: boolean } {
  const isOurs = ({ _id }: Stored) => prior.effects.made.includes(_id);
  const heir = ledger.entries.find(({ effects }) => effects.removed.some(isOurs));
  if (!heir) return { ledger, handed: false };
  const removed = [...heir.effects.removed.filter((data) => !isOurs(data)), ...prior.effects.removed];
  const entries = ledger.entries.map((entry) =>
    entry === heir ? { ...heir, effects: { ...heir.effects, removed } } : entry,
  );
  return { ledger: { ...ledger, entries }, handed: true };
}

export function coinsAfter(actor: Actor.Implementation, done: Purse | null, wanted: Purse | null) {
  const system: object = actor.system;
  if (!("coins" in system) || !(done ?? wanted)) return { purse: null, moved: null };
  const before = shift(system.coins as Purse, minus(emptyPurse(), done ?? emptyPurse()));
  const purse = before && shift(before, wanted ?? emptyPurse());
  if (!before || !purse) throw new Refusal("coinsSpent", { name: actor.name });
  return { purse, moved: wanted && minus(purse, before) };
}

async function rearrange(
  message: CardMessage,
  row: Row,
  actor: Actor.Implementation,
  lasting: Landed[],
  undone: boolean,
) {
  const stored = actorLedger(actor);
  const prior = entryFor(stored, stampOf(message).card);
  const { ledger, handed } = prior ? handOn(stored, prior) : { ledger: stored, handed: false };
  const transfer = undone ? null : row.transfer;

  const effects = storedEffects(actor);
  const effectsBefore = without(effects, prior?.effects ?? NOTHING, handed);
  const { make, remove } = effectChanges(message, actor, lasting, effectsBefore);

  const coins = coinsAfter(actor, prior?.coins ?? null, transfer?.coins ?? null);
  const common = { ledger, effects: swap(effects, effectsBefore, make, remove), coins };
  if (isTrade(message)) return { ...common, items: tradeGoods(message, row, actor, prior?.items ?? NOTHING, undone) };

  const items: Stored[] = actor.items.map((item) => ({ _id: item.id ?? "" }));
  const itemsBefore = without(items, prior?.items ?? NOTHING);
  if (prior?.items.made.some((id) => !actor.items.has(id))) throw new Refusal("itemGone", { name: actor.name });
  const lost = itemsBefore.filter(({ _id }) => transfer?.losses.includes(_id));
  const itemSwap = swap(items, itemsBefore, await itemsGained(message, { ...row, transfer }, lasting), lost);
  itemSwap.exchange.removed = lost.map((data) => ({
    ...(actor.items.get(data._id)?.toObject() ?? data),
    _id: data._id,
  }));
  return { ...common, items: itemSwap };
}

async function carryOut(actor: Actor.Implementation, name: "Item" | "ActiveEffect", changes: Swap<Stored>) {
  const { create, remove, update = [] } = changes;
  await updateItemPaths(actor, update);
  if (remove.length > 0) await actor.deleteEmbeddedDocuments(name, remove);
  await createFromData(actor, name, create);
}

/** What a card did to the maximum stands for as long as its effects do. */
function maximumOf({ raise }: Wound, kept: Wound | undefined, before: number, after: number): Partial<Wound> {
  const ceiling = kept ? kept.ceiling : raise > 0 || after < before ? after : undefined;
  return { raise: kept?.raise ?? raise, ...(ceiling === undefined ? {} : { ceiling }) };
}

type Rearranged = Awaited<ReturnType<typeof rearrange>> | null;

/** Puts the row's effects in place, and says what its hit points come to. */
async function wounded(
  message: CardMessage,
  row: Row,
  actor: Actor.Implementation,
  entry: ActorEntry,
  changed: Rearranged,
) {
  const stored = actorLedger(actor);
  const prior = entryFor(stored, entry.card);
  const { factor } = entry.ruling;
  const landed = landedIn(row, entry.ruling);
  const drains = row.blows.some(({ parts }) => parts.some(({ type }) => type === "drain" || type === "restore"));
  const isSpent = drains && (await (await import("./harm/drain.ts")).settleDrains(message, actor, landed));
  const { creature, wards, mark } = defencesAgainst(message, actor);
  const wound = { ...woundOf(landed, totalsOf(message), factor, creature, wards), ...(isSpent ? { kill: true } : {}) };
  // Effects come first, since they decide the maximum that hit points are held to.
  await mark(ruledHits(hitsOf(landed, totalsOf(message), creature, wards), factor));
  if (changed) await carryOut(actor, "ActiveEffect", changed.effects);
  const { max } = creatureOf(actor).hp;
  const hurt = {
    ...entry,
    wound: { ...wound, ...maximumOf(wound, changed ? undefined : prior?.wound, creature.hp.max, max) },
    shielded: prior?.shielded ?? creature.hp.temp > 0,
  };
  const { ledger, hp } = replay(changed?.ledger ?? stored, hurt, { ...creature.hp, max }, creature.deadAt);
  return { ...hitPointPaths(actor, hp), "flags.boreal.ledger": ledger };
}

async function settle(message: CardMessage, row: Row, actor: Actor.Implementation, revise: Revise): Promise<void> {
  const stamp = stampOf(message);
  const stored = actorLedger(actor);
  if (isTooOld(stored, stamp)) throw new Refusal("tooOld", { name: row.name });
  const prior = entryFor(stored, stamp.card);
  const ruling = revise(prior?.ruling ?? null);
  if (!ruling) return;
  // Answering a save, or taking a gift, is no consent to whatever else the row holds.
  if (!game.user.isGM && !ruling.undone && overreach(message, row).length > 0) throw new Refusal("notAuthor");

  const landed = landedIn(row, ruling);
  const wanted = ruling.undone ? [] : [...(row.edits ?? []), ...ageing(message, actor, landed)];
  const edits = editWrites(actor, wanted, prior?.edits ?? []);
  const lasting = landed.filter(isLasting);
  const inPlace = [...lasting.map(({ key }) => key), ...(row.transfer && !ruling.undone ? ["transfer"] : [])].join();
  const changed =
    inPlace === (prior?.inPlace ?? "") ? null : await rearrange(message, row, actor, lasting, ruling.undone);
  const entry: ActorEntry = {
    ...stamp,
    ruling,
    wound: NO_WOUND,
    shielded: false,
    value: 0,
    temp: 0,
    inPlace,
    effects: changed?.effects.exchange ?? prior?.effects ?? NOTHING,
    items: changed?.items.exchange ?? prior?.items ?? NOTHING,
    coins: changed ? changed.coins.moved : (prior?.coins ?? null),
    edits: edits.done,
  };
  const isCreature = bodyOf(actor) !== null;
  const summoned = borneBy(actor).some(({ flag }) => flag.summon);
  await updatePaths(actor, {
    ...(isCreature
      ? await wounded(message, row, actor, entry, changed)
      : { "flags.boreal.ledger": withEntry(stored, entry) }),
    ...(changed?.coins.purse ? { "system.coins": changed.coins.purse } : {}),
    ...edits.actor,
  });
  await updateItemPaths(actor, edits.items);
  if (changed) await carryOut(actor, "Item", changed.items);
  if (isCreature) await syncEffects(actor, summoned);
  const seconds = (row.seconds ?? 0) * (Number(!ruling.undone) - Number(!!prior && !prior.ruling.undone));
  if (seconds && game.user.isGM && message.author?.isGM) await inTurn("clock", () => game.time.advance(seconds));
}

/** The caller must own the actor. */
export function settleRow(message: CardMessage, row: Row, actor: Actor.Implementation, revise: Revise): Promise<void> {
  const work = () => inTurn(actor.uuid, () => settle(message, row, actor, revise));
  // A trade's rows go one after the other, the giver's first.
  return isTrade(message) ? inTurn(message.uuid, work) : work();
}
