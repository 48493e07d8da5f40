/** What can be done to a card once it is posted. */
import { updatePaths } from "../compat.ts";
import type { CardMessage } from "../data/card.ts";
import { rollWith } from "../rules/action/request.ts";
import { flipsFollowing } from "../rules/action/sequels.ts";
import { NO_RULING, pendingSaves, type Factor, type Ruling } from "../rules/action/verdict.ts";
import { amountOf } from "../rules/core/amount.ts";
import { DiceTray } from "./dice.ts";
import { settleAttacker } from "./effects/marks.ts";
import { actorAt } from "./lookup.ts";
import { Refusal, requireReferee } from "./refusal.ts";
import { askReferee } from "./relay.ts";
import { settleCosts } from "./settle-costs.ts";
import { editWrites } from "./settle-edits.ts";
import { applyOnce, coinsAfter, settleRow, type Revise } from "./settle.ts";
import { costsState, mayWrite, ridersOf, standingsOf, type Standing } from "./standing.ts";

async function revise(message: CardMessage, standings: readonly Standing[], revision: Revise): Promise<void> {
  if (!standings.every(mayWrite)) throw new Refusal("refereeOnly");
  await Promise.all(standings.flatMap(({ row, actor }) => (actor ? [settleRow(message, row, actor, revision)] : [])));
}

const amend =
  (change: (ruling: Ruling) => Partial<Ruling>): Revise =>
  (current) => ({ ...(current ?? NO_RULING), ...change(current ?? NO_RULING) });

/** Owners apply their own rows, and the referee's client the rest. False if some have to wait. */
async function applyRows(message: CardMessage, standings: readonly Standing[]): Promise<boolean> {
  await revise(message, standings.filter(mayWrite), applyOnce);
  const targetUuids = standings.filter((standing) => !mayWrite(standing)).map(({ row }) => row.target);
  return targetUuids.length === 0 || askReferee({ type: "apply", messageId: message.id ?? "", targetUuids });
}

const inState = (message: CardMessage, ...states: Standing["state"][]) =>
  standingsOf(message).filter(({ state }) => states.includes(state));

export const applyDue = (message: CardMessage): Promise<boolean> => applyRows(message, inState(message, "due"));

/** For the author of a new card: pays its costs and applies all that waits for nobody. */
export async function applyCard(message: CardMessage): Promise<void> {
  await Promise.all([settleCosts(message, false), settleAttacker(message, false), applyDue(message)]);
}

/** The one click that an area waits for, or that the referee gives a card that was held back. */
export async function confirmCard(message: CardMessage): Promise<void> {
  const ours = ({ row }: Standing) => game.user.isGM || row.waits !== "apply";
  if (await applyRows(message, inState(message, "waiting", "due").filter(ours))) return;
  // The confirmation has to be on record for the referee who joins later.
  const rows = message.system.rows.map((row) => (row.waits === "confirm" ? { ...row, waits: null } : row));
  if (message.isAuthor) await updatePaths(message, { "system.rows": rows });
}

const hasSomethingToUndo = ({ state, row, ruling }: Standing) =>
  ["applied", "waiting", "due", "old"].includes(state) ||
  (state === "idle" && !!row.target && pendingSaves(row, ruling).length > 0);

export const undoable = (message: CardMessage): Standing[] => standingsOf(message).filter(hasSomethingToUndo);

/** The referee may undo anything; a player, an own card that touched nothing of anyone else's. */
export function mayUndo(message: CardMessage): boolean {
  if (game.user.isGM) return true;
  return (
    message.isAuthor && !!actorAt(message.system.source)?.isOwner && undoable(message).every(mayWrite) && !message.blind
  );
}

export async function undoCard(message: CardMessage): Promise<void> {
  if (!mayUndo(message)) throw new Refusal("refereeOnly");
  const standings = undoable(message);
  const old = standings.find(({ state }) => state === "old");
  if (old) throw new Refusal("tooOld", { name: old.row.name });
  // Refused before anything is written, so that shared coins never come back from some and not from others.
  for (const { actor, entry } of standings) if (actor) coinsAfter(actor, entry?.coins ?? null, null);
  for (const rider of ridersOf(message).toReversed()) await undoCard(rider);
  // Likewise, so that a battle is never undone for one army alone.
  for (const { actor, entry } of standings) if (actor) editWrites(actor, [], entry?.edits ?? []);
  // The user's own row comes last: a gift must leave its receiver before it returns to the giver.
  const isOwn = ({ row }: Standing) => row.target === message.system.source;
  const undo = amend(() => ({ undone: true }));
  await revise(
    message,
    standings.filter((standing) => !isOwn(standing)),
    undo,
  );
  await revise(message, standings.filter(isOwn), undo);
  await settleCosts(message, true);
  await settleAttacker(message, true);
  if (message.system.made.length > 0) await (await import("./hiring/newcomers.ts")).sendAway(message);
}

export async function redoCard(message: CardMessage): Promise<void> {
  requireReferee();
  if (message.system.unmade.length > 0) await (await import("./hiring/newcomers.ts")).bringBack(message);
  if (costsState(message) === "undone") await settleCosts(message, false);
  await settleAttacker(message, false);
  await revise(
    message,
    inState(message, "undone"),
    amend(() => ({ undone: false })),
  );
}

async function ruleOn(
  message: CardMessage,
  target: string,
  change: (ruling: Ruling) => Partial<Ruling>,
): Promise<void> {
  requireReferee();
  await revise(
    message,
    standingsOf(message).filter(({ row }) => row.target === target),
    amend(change),
  );
  const standings = standingsOf(message);
  for (const standing of standings.filter(({ state }) => state === "applied" || state === "idle")) {
    const flips = flipsFollowing(standing, standings);
    if (standing.row.target !== target && flips !== standing.ruling.flips)
      await revise(
        message,
        [standing],
        amend(() => ({ flips })),
      );
  }
}

/** Choosing the factor that is already in force goes back to full. */
export const scaleRow = (message: CardMessage, target: string, factor: Factor): Promise<void> =>
  ruleOn(message, target, (ruling) => ({
    undone: false,
    factor: ruling.factor === factor && !ruling.undone ? "full" : factor,
  }));

export const flipRow = (message: CardMessage, target: string, key: string): Promise<void> =>
  ruleOn(message, target, ({ flips }) => ({
    flips: flips.includes(key) ? flips.filter((one) => one !== key) : [...flips, key],
  }));

export const dropRow = (message: CardMessage, target: string, undone: boolean): Promise<void> =>
  ruleOn(message, target, () => ({ undone }));

export const awaitsSave = ({ state, row, ruling }: Standing): boolean =>
  ["idle", "due", "applied"].includes(state) && pendingSaves(row, ruling).length > 0;

/** Rolls the saves and checks that these rows wait for. The dice are written on the target with what follows from them. */
export async function answerSaves(message: CardMessage, targets: readonly string[]): Promise<void> {
  const tray = new DiceTray(message.blind || message.system.veiled);
  for (const standing of standingsOf(message).filter((one) => targets.includes(one.row.target) && awaitsSave(one))) {
    const { row, ruling } = standing;
    const rolled = new Map<number, number>();
    for (const index of pendingSaves(row, ruling)) {
      const check = row.blows[index]?.check;
      const dice = amountOf(check?.rolled === null ? check.dice : "1d20");
      rolled.set(index, (await rollWith(tray, `${row.target}.${index}`, dice)).total);
    }
    const answer = amend(({ answers }) => ({
      answers: row.blows.map((_, index) => answers[index] ?? rolled.get(index) ?? null),
    }));
    await revise(message, [standing], answer);
  }
}
