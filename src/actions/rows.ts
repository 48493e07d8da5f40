/** The rows of a card. */
import { rowOf, type Row, type Transfer } from "../rules/action/card.ts";
import { emptyPurse, plus } from "../rules/character/money.ts";
import { isOn } from "../settings.ts";
import { nameOf, type Figure } from "./gather.ts";

/** Under the actor's own name, for one that stands on no map: a party, an army, a purse. */
export const actorRow = (actor: Actor.Implementation, given: Partial<Row>): Row =>
  rowOf({ target: actor.uuid ?? "", name: actor.name, ...given });

/** For whoever acts: under its token's name, and never hidden. */
export const ownRow = (user: Figure, given: Partial<Row>): Row =>
  actorRow(user.actor, { name: nameOf(user), ...given });

/** For a target: hidden from the players if its token is. */
export const targetRow = (figure: Figure, given: Partial<Row> = {}): Row =>
  ownRow(figure, { hidden: figure.token?.hidden ?? false, ...given });

export const waitsByHand = (): Row["waits"] => (isOn("applyByHand") ? "apply" : null);

export const transferRow = (user: Figure, given: Partial<Transfer>): Row =>
  ownRow(user, { transfer: { coins: emptyPurse(), gains: [], losses: [], ...given } });

function joinTransfers(a: Transfer | null, b: Transfer | null): Transfer | null {
  if (!a || !b) return a ?? b;
  return { coins: plus(a.coins, b.coins), gains: [...a.gains, ...b.gains], losses: [...a.losses, ...b.losses] };
}

/** A card has one row for each creature. */
export function joinRows(rows: readonly Row[]): Row[] {
  const joined = new Map<string, Row>();
  for (const row of rows) {
    const first = joined.get(row.target);
    joined.set(
      row.target,
      first
        ? {
            ...first,
            blows: [...first.blows, ...row.blows],
            transfer: joinTransfers(first.transfer, row.transfer),
            edits: [...(first.edits ?? []), ...(row.edits ?? [])],
          }
        : row,
    );
  }
  return [...joined.values()];
}
