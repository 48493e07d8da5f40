/** What the steps of one wild casting share. */
import { blowOf, lastingWith, partOf, type Lasting, type Part, type Row } from "../../../rules/action/card.ts";
import { rollTotal } from "../../../rules/action/request.ts";
import { WILD_TABLES, type Throw } from "../../../rules/magic/wild/tables.ts";
import type { DiceTray } from "../../dice.ts";
import type { Figure } from "../../gather.ts";
import type { Line } from "../../post.ts";
import { targetRow } from "../../rows.ts";

export interface Rite {
  user: Figure;
  /** The spell's level. */
  level: number;
  targets: readonly Figure[];
  tray: DiceTray;
  roll: Throw;
}

/** What a step puts on the card. */
export interface Told {
  lines: Line[];
  rows: Row[];
}

export const together = (...told: Told[]): Told => ({
  lines: told.flatMap(({ lines }) => lines),
  rows: told.flatMap(({ rows }) => rows),
});

/** Only the side effect's die is shown rolling: the rest would bury the spell's own. */
export function riteOf(user: Figure, level: number, targets: readonly Figure[], tray: DiceTray): Rite {
  let thrown = 0;
  const shown = `1d${WILD_TABLES.sideEffect.sides}`;
  const roll: Throw = async (formula) => await rollTotal(tray, `wild${thrown++}`, formula, formula !== shown);
  return { user, level, targets, tray, roll };
}

/** Under its own slug and with no tags, so that it neither renews the spell's effect nor is dispelled with it. */
export const wildEffect = (slug: string, name: string, lasting: Partial<Lasting>, given: Partial<Part> = {}): Part =>
  partOf("effect", { slug, name, lasting: lastingWith({ cumulative: true, ...lasting }), ...given });

export const partsRow = (figure: Figure, label: string, parts: Part[]): Row =>
  targetRow(figure, { blows: [blowOf({ label, parts })] });
