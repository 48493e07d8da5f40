/** What happens between deciding to cast and the spell taking effect. */
import type { WildStakes } from "../../data/card.ts";
import type { Row } from "../../rules/action/card.ts";
import { keysOf, recordOf } from "../../rules/core/records.ts";
import type { DiceTray } from "../dice.ts";
import type { Plan } from "../plan.ts";
import type { Line } from "../post.ts";
import { armour, eligibility, faltering, hindrance, shield, submersion } from "./hindrances.ts";
import { isWild } from "./repertoire.ts";
import type { Circumstances, Prelude } from "./twist.ts";

const reading = () => import("./reading.ts");

const isScroll = ({ item }: Plan) => item.isType("gear") && item.system.kind === "scroll";

/** In order: what befalls the caster whatever happens, then each way of failing. */
const PRELUDES: Prelude[] = [
  eligibility,
  submersion,
  async (plan, ...rest) => (plan.fromBook ? (await reading()).fromBook(plan, ...rest) : null),
  async (plan, ...rest) => (isScroll(plan) ? (await reading()).fromScroll(plan, ...rest) : null),
  shield,
  faltering,
  hindrance,
  armour,
  async (plan, ...rest) =>
    plan.item.isType("spell") && isWild(plan.user.actor)
      ? (await import("./wild/prelude.ts")).wildCasting(plan, ...rest)
      : null,
];

interface Outcome {
  plan: Plan;
  fizzled: boolean;
  lines: Line[];
  rows: Row[];
  rework: (row: Row) => Row;
  wild: WildStakes | null;
}

export async function runPreludes(intended: Plan, tray: DiceTray, circumstances: Circumstances) {
  const result: Outcome = { plan: intended, fizzled: false, lines: [], rows: [], rework: (row) => row, wild: null };
  // A mode that spends nothing carries on a spell that has already been cast.
  for (const prelude of intended.action.spends === "0" ? [] : PRELUDES) {
    const { plan } = result;
    const {
      lines = [],
      rows = [],
      scale = {},
      fizzles = false,
      ...rest
    } = (await prelude(plan, tray, circumstances)) ?? {};
    Object.assign(result, rest);
    result.lines.push(...lines);
    result.rows.push(...rows);
    result.plan = {
      ...plan,
      scale: recordOf(keysOf(plan.scale), (key) => plan.scale[key] * (scale[key] ?? 1)),
    };
    if (fizzles) return { ...result, fizzled: true };
  }
  return result;
}
