/**
 * Energy drain and restoration. `system.drains` keeps what each lost level took, and which card took it, so a card
 * can be undone in any order: levels come back from the lowest up, whichever card is undone.
 */
import { createFromData, updateItemPaths, updatePaths } from "../../compat.ts";
import type { CardMessage } from "../../data/card.ts";
import type { Part } from "../../rules/action/card.ts";
import { amountOfPart, type Landed } from "../../rules/action/verdict.ts";
import { drainLevel, xpFor } from "../../rules/character/career/levels.ts";
import { oneOf, sum } from "../../rules/core/records.ts";
import { SECONDS } from "../../rules/core/time.ts";
import { ATTRIBUTES, type Attribute } from "../../rules/core/vocabulary.ts";
import { withoutHitDie, type Drain } from "../../rules/harm/drain.ts";
import { gainedFrom, progressOf } from "../advancement/levels.ts";
import { spellsOverSlots } from "../advancement/memory.ts";
import { totalsOf } from "../lasting.ts";
import { Refusal } from "../refusal.ts";

type Victim = Actor.OfType<"character" | "monster">;
type Stamp = Pick<Drain, "card" | "time">;

const drainsOf = (actor: Victim): Drain[] => actor.system.drains.map((json) => JSON.parse(json) as Drain);
const stored = (drains: readonly Drain[]) => drains.map((drain) => JSON.stringify(drain));
const levelOf = ({ system }: Victim) => system.creature.level;
const xpOf = (actor: Victim) => (actor.isType("character") ? actor.system.xp : 0);
const xpChange = (actor: Victim, by: number) =>
  actor.isType("character") ? { xp: Math.max(0, xpOf(actor) + by) } : {};

/** The level that would come back next. */
const nextUp = (actor: Victim, drains: readonly Drain[]) =>
  drains.find(({ level, restoredBy, attribute }) => !restoredBy && !attribute && level === levelOf(actor) + 1);

/** The stored values of a creature one level lower, and those of them that are simply put back afterwards. */
function lowered(actor: Victim) {
  const { value, max } = actor.system._source.hp;
  if (actor.isType("monster")) {
    const { hd, hp } = withoutHitDie(actor.system.hitDice, { value, max });
    return { system: { hd, hp }, was: { hd: actor.system.hd }, xp: 0 };
  }
  const before = progressOf(actor);
  const { level, gains, training } = before;
  const { classItem, drainedFrom } = actor.system;
  const after = classItem
    ? drainLevel(classItem.system, before)
    : { ...before, level: level - 1, hp: withoutHitDie({ count: level, bonus: 0 }, before.hp).hp };
  const system = { ...after, drainedFrom: Math.max(level, drainedFrom) };
  return { system, was: { level, gains, training, drainedFrom }, xp: before.xp - after.xp };
}

/** `again` is a restored level that is lost once more, and takes back only the experience that came with it. */
async function loseLevel(actor: Victim, others: Drain[], stamp: Stamp, again?: Drain): Promise<void> {
  const level = levelOf(actor);
  const hp = { ...actor.system._source.hp };
  const { system, was, xp } = lowered(actor);
  const items = actor.isType("character") ? gainedFrom(actor, level) : [];
  const forgotten = actor.isType("character") && actor.system.classItem ? spellsOverSlots(actor, level - 1, items) : [];
  const memorised = (side: "from" | "to") =>
    forgotten.map(({ id, changes }) => ({
      _id: id,
      ...Object.fromEntries(changes.map((change) => [`system.${change.path}`, change[side]])),
    }));
  const drain: Drain = {
    ...stamp,
    level,
    was,
    xp: again?.xp ?? xp,
    hp: { value: hp.value - system.hp.value, max: hp.max - system.hp.max },
    items: items.map((item) => item.toObject()),
    spells: memorised("from"),
  };
  // A level that has been earned again needs no record.
  const kept = others.filter((one) => one.attribute ?? one.restoredBy ?? one.level > level);
  const xpLost = again ? xpChange(actor, -(again.regained ?? 0)) : {};
  await updatePaths(actor, { system: { ...system, ...xpLost, drains: stored([...kept, drain]) } });
  const ids = items.map(({ id }) => id ?? "");
  if (ids.length > 0) await actor.deleteEmbeddedDocuments("Item", ids);
  await updateItemPaths(actor, memorised("to"));
}

async function regainLevel(actor: Victim, drain: Drain, xp: number, drains: Drain[]): Promise<void> {
  const { value, max } = actor.system._source.hp;
  const hp = { value: value + (drain.hp?.value ?? 0), max: max + (drain.hp?.max ?? 0) };
  await updatePaths(actor, { system: { ...drain.was, ...xpChange(actor, xp), hp, drains: stored(drains) } });
  const isOwned = ({ _id }: { _id: string | null }) => actor.items.has(_id ?? "");
  await createFromData(actor, "Item", drain.items?.filter((item) => !isOwned(item)) ?? []);
  await updateItemPaths(actor, drain.spells?.filter(isOwned) ?? []);
}

async function takeBackOne(actor: Victim, card: string): Promise<void> {
  const drains = drainsOf(actor);
  const own = drains.findLast((one) => one.card === card && !one.attribute);
  const without = (gone: Drain | undefined) => drains.filter((one) => one !== gone);
  if (own?.restoredBy) {
    const xp = xpChange(actor, own.xp - (own.regained ?? 0));
    await updatePaths(actor, { system: { ...xp, drains: stored(without(own)) } });
    return;
  }
  const next = nextUp(actor, drains);
  if (!own || !next || own.level < next.level) throw new Refusal("changedSince", { name: actor.name });
  const rest = without(next).map((one) => (one === own ? { ...own, card: next.card, time: next.time } : one));
  await regainLevel(actor, next, next.xp, rest);
}

/** True if there were not that many levels to take. */
async function settleLevels(actor: Victim, stamp: Stamp, wanted: number): Promise<boolean> {
  const taken = drainsOf(actor).filter(({ card, attribute }) => card === stamp.card && !attribute).length;
  for (let count = taken; count > wanted; count--) await takeBackOne(actor, stamp.card);
  for (let count = taken; count < wanted; count++) {
    if (levelOf(actor) < 2) return true;
    await loseLevel(actor, drainsOf(actor), stamp);
  }
  return false;
}

async function settleAttributes(
  actor: Victim,
  stamp: Stamp & Pick<Drain, "final">,
  wanted: readonly [Attribute, number][],
): Promise<void> {
  const drains = drainsOf(actor);
  const own = drains.filter(({ card, attribute }) => card === stamp.card && attribute);
  if (!actor.isType("character") || own.length === wanted.length) return;
  const attributes = { ...actor.system._source.attributes };
  for (const { attribute, level, restoredBy } of own) if (attribute && !restoredBy) attributes[attribute] += level;
  const taken = wanted.map(([attribute, points]): Drain => {
    const level = Math.min(points, attributes[attribute] - 1);
    attributes[attribute] -= level;
    return { ...stamp, attribute, level, xp: 0 };
  });
  await updatePaths(actor, {
    system: { attributes, drains: stored([...drains.filter((one) => !own.includes(one)), ...taken]) },
  });
}

async function restoreAttributes(actor: Victim, { card, time }: Stamp, days: number | null): Promise<void> {
  if (!actor.isType("character")) return;
  const attributes = { ...actor.system._source.attributes };
  const drains = drainsOf(actor).map((drain): Drain => {
    const { restoredBy, ...lost } = drain;
    const isDue = days !== null && !restoredBy && !lost.final && time - lost.time <= days * SECONDS.days;
    if (!lost.attribute || !(isDue || (days === null && restoredBy === card))) return drain;
    attributes[lost.attribute] += isDue ? lost.level : -lost.level;
    return isDue ? { ...lost, restoredBy: card } : lost;
  });
  if (stored(drains).join() !== actor.system.drains.join())
    await updatePaths(actor, { system: { attributes, drains: stored(drains) } });
}

/** `days` is how far back the restoration reaches; null takes it back. Experience returns only to the level's least. */
async function settleRestoration(actor: Victim, { card, time }: Stamp, days: number | null): Promise<void> {
  for (;;) {
    const drains = drainsOf(actor);
    const restored = drains.filter(({ restoredBy, attribute }) => restoredBy === card && !attribute);
    const drain = days === null ? restored.find(({ level }) => level === levelOf(actor)) : nextUp(actor, drains);
    const others = drains.filter((one) => one !== drain);
    if (days === null && !drain && restored.length > 0) throw new Refusal("changedSince", { name: actor.name });
    if (!drain || (days !== null && time - drain.time > days * SECONDS.days)) return;
    const origin = { card: drain.card, time: drain.time };
    if (days === null) {
      await loseLevel(actor, others, origin, drain);
      continue;
    }
    const characterClass = actor.isType("character") ? actor.system.classItem?.system : undefined;
    const regained = characterClass ? Math.max(0, xpFor(characterClass, drain.level) - xpOf(actor)) : 0;
    const record = { ...origin, level: drain.level, xp: drain.xp, restoredBy: card, regained };
    await regainLevel(actor, drain, regained, [...others, record]);
  }
}

/** Brings an actor into line with the drains and restorations that land. True if it is drained to death. */
export async function settleDrains(
  message: CardMessage,
  actor: Actor.Implementation,
  landed: readonly Landed[],
): Promise<boolean> {
  if (!actor.isType("character", "monster")) return false;
  const stamp = { card: message.id ?? "", time: message.system.time };
  const amount = (part: Part) => Math.max(0, amountOfPart(part, totalsOf(message)));
  const parts = (type: Part["type"]) => landed.flatMap(({ part }) => (part.type === type ? [part] : []));
  const points = parts("drain").flatMap((part): [Attribute, number][] => {
    const attribute = oneOf(ATTRIBUTES, part.slug);
    return attribute ? [[attribute, amount(part)]] : [];
  });
  const [restoration] = parts("restore");
  const days = restoration ? amount(restoration) : null;
  await settleRestoration(actor, stamp, days);
  await restoreAttributes(actor, stamp, days);
  await settleAttributes(actor, { ...stamp, final: parts("revive").length > 0 }, points);
  return settleLevels(actor, stamp, sum(parts("drain").map((part) => (part.slug ? 0 : amount(part)))));
}
