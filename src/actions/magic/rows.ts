/** Rows that a casting or a study adds to its card. */
import { rowOf, type Row, type Transfer } from "../../rules/action/card.ts";
import { emptyPurse, plus } from "../../rules/character/money.ts";
import { nameOf, type Figure } from "../gather.ts";

export const ownRow = (user: Figure, given: Partial<Row>): Row =>
  rowOf({ target: user.actor.uuid ?? "", name: nameOf(user), ...given });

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
