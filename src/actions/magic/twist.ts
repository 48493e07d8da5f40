/** What a prelude is, and the dice that it rolls. */
import { t } from "../../i18n/text.ts";
import type { Row } from "../../rules/action/card.ts";
import { rollWith, type Scale } from "../../rules/action/request.ts";
import { amountOf } from "../../rules/core/amount.ts";
import type { Odds } from "../../rules/magic/risks.ts";
import type { DiceTray } from "../dice.ts";
import type { Plan } from "../plan.ts";
import { plainLine, warningLine, type Line } from "../post.ts";

/** What a prelude does to the casting. */
export interface Twist {
  lines?: Line[];
  /** The spell is spent to no effect, and no later prelude runs. */
  fizzles?: boolean;
  /** Multiplies the casting's scale. */
  scale?: Partial<Scale>;
  /** Added to the targets' saves. */
  save?: number;
  rows?: Row[];
}

/** Runs before a spell resolves. It writes nothing, and may refuse the casting. */
export type Prelude = (plan: Plan, tray: DiceTray) => Twist | null | Promise<Twist | null>;

/** Rolls for a mishap, and words it from `magic.risk.<name>`. */
export async function risk(tray: DiceTray, name: string, { chance, sides }: Odds) {
  const { total: rolled } = await rollWith(tray, name, amountOf(`1d${sides}`));
  const struck = rolled <= chance;
  const odds = t(sides === 100 ? "magic.percent" : "magic.odds", { chance, sides });
  const roll = t("magic.rolled", { odds, sides, rolled });
  const line = (struck ? warningLine : plainLine)(t(`magic.risk.${name}.${struck ? "struck" : "spared"}`, { roll }));
  return { struck, line };
}

/** A chance that the spell fails. No chance rolls no die. */
export async function failure(tray: DiceTray, name: string, odds: Odds): Promise<Twist | null> {
  if (odds.chance <= 0) return null;
  const { struck, line } = await risk(tray, name, odds);
  return { lines: [line], fizzles: struck };
}
