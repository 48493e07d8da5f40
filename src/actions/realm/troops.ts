/** The ranks of an army, or of a stronghold's household. */
import { updatePaths } from "../../compat.ts";
import { amountText, manyText } from "../../i18n/realm.ts";
import { t } from "../../i18n/text.ts";
import { adding, setting, type Edit } from "../../rules/action/edits.ts";
import { spread, type Soldier } from "../../rules/warfare/troops.ts";
import type { Levy } from "../../rules/warfare/vocabulary.ts";
import { Refusal, requireOwner } from "../refusal.ts";
import { changing, deed, requireWhole, rowFor, withIds, type Realm } from "./deeds.ts";
import { soldierOf, type Recruit } from "./soldiers.ts";

export type Kind = Soldier & { img: string; source: string; slug: string };

export const troopsOf = ({ system }: Realm) =>
  withIds(system.troops).filter(({ count, wounded }) => count + wounded > 0);

export type Ranked = ReturnType<typeof troopsOf>[number];

export function troopAt(actor: Realm, id: string): Ranked {
  const troop = troopsOf(actor).find((one) => one.id === id);
  if (!troop) throw new Refusal("realm.rowGone");
  return troop;
}

const likeness = ({ name, hd, damage, mv, wage, levy, traits }: Soldier) =>
  JSON.stringify([name, hd, damage, mv, wage, levy, traits]);

/** The row that each kind belongs in. One that has none is given an empty row, which shows nowhere until it is filled. */
export async function rowsFor(actor: Realm, kinds: readonly Kind[]): Promise<string[]> {
  const ids = new Map(withIds(actor.system.troops).map((troop) => [likeness(troop), troop.id]));
  const fresh: Record<string, Kind> = {};
  const found = kinds.map((kind) => {
    const { name, hd, damage, mv, wage, levy, traits, img, source, slug } = kind;
    const known = ids.get(likeness(kind));
    const id = known ?? foundry.utils.randomID();
    if (!known) fresh[`system.troops.${id}`] = { name, hd, damage, mv, wage, levy, traits, img, source, slug };
    ids.set(likeness(kind), id);
    return id;
  });
  if (Object.keys(fresh).length > 0) await updatePaths(actor, fresh);
  return found;
}

export const joining = (id: string, name: string, count: number): Edit =>
  adding(`troops.${id}.count`, count, {
    text: t(count < 0 ? "realm.leave" : "realm.join", { troops: manyText(Math.abs(count), name) }),
  });

/** Reinforcements put heart back into a shaken army. */
const heartened = (actor: Realm, levy: Levy): Edit[] =>
  actor.isType("army") && actor.system.spirit === "shaken" && levy !== "civilian"
    ? [setting("spirit", null, { text: t("army.heartened") })]
    : [];

export function requireKnown(other: Actor.Implementation): void {
  if (!other.pack && !other.testUserPermission(game.user, "OBSERVER")) throw new Refusal("realm.unknown");
}

export function enlist(actor: Realm, recruit: Recruit, count: number, levy?: Levy) {
  return deed(actor, "books", async () => {
    requireKnown(recruit);
    requireWhole(count, 1);
    const soldier = soldierOf(recruit);
    const slug = recruit.isType("monster") ? recruit.system.slug : "";
    const kind = { ...soldier, levy: levy ?? soldier.levy, img: recruit.img ?? "", source: recruit.uuid ?? "", slug };
    const [id = ""] = await rowsFor(actor, [kind]);
    const edits = [joining(id, kind.name, count), ...heartened(actor, kind.levy)];
    return { title: t("realm.title.ranks"), rows: [rowFor(actor, edits)] };
  });
}

export function recount(actor: Realm, id: string, count: number) {
  return deed(actor, "books", () => {
    requireWhole(count);
    const troop = troopAt(actor, id);
    const more = count - troop.count;
    const edits = [joining(id, troop.name, more), ...(more > 0 ? heartened(actor, troop.levy) : [])];
    return more === 0 ? null : { title: t("realm.title.ranks"), rows: [rowFor(actor, edits)] };
  });
}

const emptying = ({ id, name, count, wounded }: Ranked): Edit[] => [
  adding(`troops.${id}.count`, -count, { text: t("realm.leave", { troops: manyText(count + wounded, name) }) }),
  adding(`troops.${id}.wounded`, -wounded),
];

export const dismiss = (actor: Realm, id: string) =>
  deed(actor, "books", () => ({ title: t("realm.title.ranks"), rows: [rowFor(actor, emptying(troopAt(actor, id)))] }));

export function refit(actor: Realm, id: string, soldier: Soldier) {
  return deed(actor, "books", () => {
    const { name } = troopAt(actor, id);
    if (!soldier.name) throw new Refusal("blankName");
    for (const figure of [soldier.damage, soldier.mv]) requireWhole(figure, 0, 1000);
    requireWhole(soldier.wage);
    const paths = Object.entries(soldier).map(([key, value]): [string, unknown] => [`troops.${id}.${key}`, value]);
    const edits = changing(actor, Object.fromEntries(paths));
    return edits.length === 0 ? null : { title: t("realm.title.refit", { name }), rows: [rowFor(actor, edits)] };
  });
}

/** This share of the wounded and captured return to the ranks, and the rest are struck off. */
export function recover(actor: Realm, percent: number) {
  return deed(actor, "own", () => {
    requireWhole(percent, 0, 100);
    const troops = troopsOf(actor).filter(({ wounded }) => wounded > 0);
    const back = spread(
      troops.map(({ wounded }) => wounded),
      percent,
    );
    const edits = troops.flatMap(({ id, name, wounded }, index) => {
      const count = back[index] ?? 0;
      const text = t("realm.recover", { name, count: amountText(count), wounded: amountText(wounded) });
      return [adding(`troops.${id}.count`, count, { text }), setting(`troops.${id}.wounded`, 0)];
    });
    return edits.length === 0 ? null : { title: t("realm.title.recover"), rows: [rowFor(actor, edits)] };
  });
}

/** The numbers that arrive are set, not added, so that undoing the move cannot bring back those who have since fallen. */
export function moveTroops(from: Realm, to: Realm, moves: (troop: Ranked) => boolean, title: string) {
  return deed(from, "own", async () => {
    requireOwner(to);
    const troops = troopsOf(from).filter(moves);
    if (troops.length === 0) throw new Refusal("realm.nobody", { name: from.name });
    const ids = await rowsFor(to, troops);
    const totals: Record<string, number> = {};
    for (const [index, troop] of troops.entries()) {
      const id = ids[index] ?? "";
      for (const key of ["count", "wounded"] as const) {
        const path = `troops.${id}.${key}`;
        totals[path] = (totals[path] ?? to.system.troops[id]?.[key] ?? 0) + troop[key];
      }
    }
    // A garrison that has been paid is not owed again for taking the field.
    const paid = to.isType("army") && troopsOf(to).length === 0 ? { paidUntil: from.system.paidUntil } : {};
    return { title, rows: [rowFor(from, troops.flatMap(emptying)), rowFor(to, changing(to, { ...totals, ...paid }))] };
  });
}
