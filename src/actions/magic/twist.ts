/** What a prelude is, and the dice that it rolls. */
import type { WildStakes } from "../../data/card.ts";
import { t } from "../../i18n/text.ts";
import type { Row } from "../../rules/action/card.ts";
import { rollTotal, type Scale } from "../../rules/action/request.ts";
import type { Purse } from "../../rules/character/gear.ts";
import type { Odds } from "../../rules/magic/risks.ts";
import type { DiceTray } from "../dice.ts";
import type { Figure } from "../gather.ts";
import type { Plan } from "../plan.ts";
import { plainLine, warningLine, type Line } from "../post.ts";

/** What a prelude does to the casting. */
export interface Twist {
  lines?: Line[];
  /** The spell is spent to no effect, and no later prelude runs. */
  fizzles?: boolean;
  /** Multiplies the casting's scale. */
  scale?: Partial<Scale>;
  rows?: Row[];
  /** Alters each of the spell's own rows once it has resolved. */
  rework?: (row: Row) => Row;
  wild?: WildStakes;
}

export interface Circumstances {
  /** The spell's targets. */
  figures: readonly Figure[];
  /** What its components do to the caster's purse. */
  paid: Purse | null;
}

/** Runs before a spell resolves. It writes nothing, and may refuse the casting. */
export type Prelude = (
  plan: Plan,
  tray: DiceTray,
  circumstances: Circumstances,
) => Twist | null | Promise<Twist | null>;

/** Rolls for a mishap, and words it from `magic.risk.<name>`. */
export async function risk(tray: DiceTray, name: string, { chance, sides }: Odds) {
  const rolled = await rollTotal(tray, name, `1d${sides}`);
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
