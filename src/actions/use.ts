/** Uses an item: gather, resolve, record, apply. */
import type { Visibility } from "../compat.ts";
import type { CardMessage } from "../data/card.ts";
import { slugOf } from "../data/item/kinds.ts";
import { settingFacts } from "../i18n/facts.ts";
import { counted, t } from "../i18n/text.ts";
import { rowOf, type Row } from "../rules/action/card.ts";
import type { Target } from "../rules/action/request.ts";
import { resolveAction, type Resolution } from "../rules/action/resolve.ts";
import { takesTargets, targetsFor } from "../rules/action/targeting.ts";
import type { Purse } from "../rules/character/gear.ts";
import { isOn } from "../settings.ts";
import { adviceOn } from "./advice.ts";
import { billOf } from "./costs.ts";
import { chosenFigures, figuresInArea, type Figure } from "./gather.ts";
import { planOf, requestOf, type Plan, type UseOptions } from "./plan.ts";
import { Draft, plainLine, warningLine, type Line } from "./post.ts";
import { inTurn } from "./queue.ts";
import { requireOwner } from "./refusal.ts";

function aim(plan: Plan, given: UseOptions["targets"]): { figures: readonly Figure[]; measured: boolean } {
  const chosen = chosenFigures(given);
  const inArea = takesTargets(plan.action) ? figuresInArea(plan.action, plan.variables, plan.user, chosen) : null;
  return { figures: inArea ?? targetsFor(plan.action, plan.user, chosen), measured: inArea !== null };
}

function titleOf({ item, action, actions, wielded, thrown }: Plan): string {
  if (wielded && wielded.item !== item)
    return t("card.titleWith", { name: action.name || item.name, weapon: wielded.item.name });
  if (thrown) return t("card.titleMode", { name: item.name, mode: t("card.thrown") });
  if (actions.length > 1 || !action.name || action.name === item.name || item.isType("attack")) return item.name;
  return action.reverse ? action.name : t("card.titleMode", { name: item.name, mode: action.name });
}

function linesOf({ action, actions }: Plan, { limits }: Resolution): Line[] {
  const lines = [
    limits?.hitDice != null && t("card.hdBudget", { count: limits.hitDice }),
    limits?.count != null && limits.count > 1 && counted("card.targetLimit", limits.count),
    action.castingTime && t("card.castingTime", { time: action.castingTime }),
    ...new Set(actions.map(({ note }) => note)),
  ];
  return lines.flatMap((text) => (text ? [plainLine(text)] : []));
}

function withPayment(rows: Row[], user: Target, coins: Purse | null): Row[] {
  if (!coins) return rows;
  const own = rows.find(({ target }) => target === user.id) ?? rowOf({ target: user.id, name: user.name });
  return [...rows.filter((row) => row !== own), { ...own, transfer: { coins, gains: [], losses: [] } }];
}

function waitingFor(row: Row, user: Target, targets: readonly Target[], measured: boolean): Row["waits"] {
  if (!targets.some(({ id }) => id === row.target)) return null;
  if (isOn("applyByHand") && (row.target !== user.id || measured)) return "apply";
  return measured ? "confirm" : null;
}

function visibilityFor({ action }: Plan, chosen?: Visibility): Visibility | undefined {
  return chosen ?? (action.check?.secret ? "blind" : undefined);
}

async function use(item: Item.Implementation, options: UseOptions): Promise<CardMessage> {
  const plan = planOf(item, options);
  const { figures, measured } = aim(plan, options.targets);
  const draft = new Draft(plan.user, visibilityFor(plan, options.visibility));
  const request = requestOf(plan, figures, draft.tray.roller);
  const bill = billOf(plan, request);
  const resolution = await resolveAction(request);
  const rows = resolution.rows.map((row) => ({
    ...row,
    waits: waitingFor(row, request.user, request.targets, measured),
  }));
  return draft.post({
    title: titleOf(plan),
    img: item.img,
    facts: plan.actions.length > 1 ? [] : settingFacts(plan.action, plan.variables, plan.scale),
    lines: [...[...bill.shortages, ...adviceOn(plan, request)].map(warningLine), ...linesOf(plan, resolution)],
    rows: withPayment(rows, request.user, bill.coins),
    costs: bill.costs,
    use: {
      item: item.id ?? "",
      slug: slugOf(item),
      fromSpell: plan.fromSpell,
      ca: plan.variables.ca ?? 0,
      action: plan.index,
      weapon: plan.wielded?.item.id ?? "",
      thrown: plan.thrown,
      adjustments: plan.adjustments,
      scale: plan.scale,
    },
  });
}

/** Resolves to the card once its changes are applied, or pending if it waits for someone. */
export async function useItem(item: Item.Implementation, options: UseOptions = {}): Promise<CardMessage> {
  requireOwner(item);
  // A second click must see what the first one spent.
  return inTurn(`use ${item.uuid}`, () => use(item, options));
}
