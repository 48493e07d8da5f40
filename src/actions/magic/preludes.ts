/** What happens between deciding to cast and the spell taking effect. */
import type { Row } from "../../rules/action/card.ts";
import { keysOf, recordOf } from "../../rules/core/records.ts";
import type { DiceTray } from "../dice.ts";
import type { Plan } from "../plan.ts";
import type { Line } from "../post.ts";
import { armour, hindrance, shield } from "./hindrances.ts";
import type { Prelude } from "./twist.ts";

const reading = () => import("./reading.ts");

const isScroll = ({ item }: Plan) => item.isType("gear") && item.system.kind === "scroll";

/** In order: what befalls the caster whatever happens, then each way of failing. */
const PRELUDES: Prelude[] = [
  async (plan, tray) => (plan.fromBook ? (await reading()).fromBook(plan, tray) : null),
  async (plan, tray) => (isScroll(plan) ? (await reading()).fromScroll(plan, tray) : null),
  shield,
  hindrance,
  armour,
];

export async function runPreludes(intended: Plan, tray: DiceTray) {
  const result = { plan: intended, fizzled: false, lines: [] as Line[], rows: [] as Row[] };
  // A mode that spends nothing carries on a spell that has already been cast.
  for (const prelude of intended.action.spends === "0" ? [] : PRELUDES) {
    const { plan } = result;
    const { lines = [], rows = [], scale = {}, save = 0, fizzles = false } = (await prelude(plan, tray)) ?? {};
    result.lines.push(...lines);
    result.rows.push(...rows);
    result.plan = {
      ...plan,
      scale: recordOf(keysOf(plan.scale), (key) => plan.scale[key] * (scale[key] ?? 1)),
      adjustments: { ...plan.adjustments, save: plan.adjustments.save + save },
    };
    if (fizzles) return { ...result, fizzled: true };
  }
  return result;
}
