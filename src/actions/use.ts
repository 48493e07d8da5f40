/** Uses an item: gather, resolve, record, apply. */
import type { Visibility } from "../compat.ts";
import type { CardMessage } from "../data/card.ts";
import { slugOf } from "../data/item/kinds.ts";
import { settingFacts } from "../i18n/facts.ts";
import { counted, t } from "../i18n/text.ts";
import type { Row } from "../rules/action/card.ts";
import { adding } from "../rules/action/edits.ts";
import type { Target } from "../rules/action/request.ts";
import type { Resolution } from "../rules/action/resolve.ts";
import { takesTargets, targetsFor } from "../rules/action/targeting.ts";
import { isOn } from "../settings.ts";
import { adviceOn } from "./advice.ts";
import { bystandersOf, inField } from "./attacks/field.ts";
import { manoeuvresIn, tacticalLines } from "./attacks/notes.ts";
import { billOf } from "./costs.ts";
import { chosenFigures, figuresInArea, type Figure } from "./gather.ts";
import { resolveUse, type Resolved } from "./harm/resolve.ts";
import { totalsOf } from "./lasting.ts";
import { runPreludes } from "./magic/preludes.ts";
import { retried } from "./magic/touch.ts";
import { withSummonsEnded } from "./magic/unsummon.ts";
import { isPotion, planOf, relights, requestOf, type Plan, type UseOptions } from "./plan.ts";
import { Draft, plainLine, secretLine, warningLine, type Line } from "./post.ts";
import { inTurn } from "./queue.ts";
import { requireOwner } from "./refusal.ts";
import { joinRows, ownRow, transferRow } from "./rows.ts";

function aim(plan: Plan, given: UseOptions["targets"]): { figures: readonly Figure[]; measured: boolean } {
  const chosen = chosenFigures(given);
  const inArea = takesTargets(plan.action) ? figuresInArea(plan.action, plan.variables, plan.user, chosen) : null;
  const figures = inArea ?? targetsFor(plan.action, plan.user, chosen);
  const drinks = isPotion(plan.item) && figures.length === 0 && takesTargets(plan.action);
  return drinks ? { figures: [plan.user], measured: false } : { figures, measured: inArea !== null };
}

function titleOf({ item, action, actions, wielded, thrown }: Plan): string {
  if (wielded && wielded.item !== item)
    return t("card.titleWith", { name: action.name || item.name, weapon: wielded.item.name });
  if (thrown) return t("card.titleMode", { name: item.name, mode: t("card.thrown") });
  if (actions.length > 1 || !action.name || action.name === item.name || item.isType("attack")) return item.name;
  if (item.isType("gear") && item.name.includes(action.name)) return item.name;
  return action.reverse && item.isType("spell")
    ? action.name
    : t("card.titleMode", { name: item.name, mode: action.name });
}

function linesOf({ action, actions, unidentified }: Plan, { limits }: Resolution): Line[] {
  const lines = [
    limits?.hitDice != null && t("card.hdBudget", { count: limits.hitDice }),
    limits?.count != null && limits.count > 1 && counted("card.targetLimit", limits.count),
    action.castingTime && t("card.castingTime", { time: action.castingTime }),
    ...new Set(actions.map(({ note }) => note)),
  ];
  return lines.flatMap((text) => (text ? [secretLine(text, unidentified)] : []));
}

/** An effect from a potion or a scroll is the spell's own, so that the one renews or ends the other. */
const effectSlug = (item: Item.Implementation) => (item.isType("gear") && item.system.magic?.spell) || slugOf(item);

function waitingFor(row: Row, user: Target, targets: readonly Target[], measured: boolean): Row["waits"] {
  if (!targets.some(({ id }) => id === row.target)) return null;
  if (isOn("applyByHand") && (row.target !== user.id || measured)) return "apply";
  return measured ? "confirm" : null;
}

const keepsTimeSecret = ({ item, action }: Plan) =>
  isOn("hideBurnTime") && item.isType("gear") && action.outcomes.some(({ light }) => Number(light) > 0);

function visibilityFor({ action }: Plan, chosen?: Visibility): Visibility | undefined {
  return chosen ?? (action.check?.secret ? "blind" : undefined);
}

function relitRows({ item, action, user }: Plan): Row[] {
  const minutes = relights(item, action);
  return minutes > 0 ? [ownRow(user, { edits: [adding("burnLeft", -minutes, { item: item.id ?? "" })] })] : [];
}

async function use(item: Item.Implementation, options: UseOptions): Promise<CardMessage> {
  const fresh = planOf(item, options);
  const intended = retried(fresh) ?? fresh;
  const { figures, measured } = aim(intended, options.targets);
  const draft = new Draft(intended.user, visibilityFor(intended, options.visibility));
  const bill = billOf(intended, requestOf(intended, figures, draft.tray.roller));
  const { plan, fizzled, ...prelude } = await runPreludes(intended, draft.tray, { figures, paid: bill.coins });
  const request = inField(requestOf(plan, figures, draft.tray.roller), plan, figures);
  const resolution: Resolved = fizzled ? { rows: [], limits: null } : await resolveUse(plan, request, options);
  const rows = resolution.rows.map((row) => ({
    ...row,
    waits: row.waits ?? waitingFor(row, request.user, [...request.targets, ...bystandersOf(request)], measured),
  }));
  const paid = bill.coins ? [transferRow(plan.user, { coins: bill.coins })] : [];
  const isTerse = plan.actions.length > 1 || plan.unidentified || keepsTimeSecret(plan);
  return draft.post({
    title: titleOf(plan),
    img: item.img,
    facts: [...manoeuvresIn(request), ...(isTerse ? [] : settingFacts(plan.action, plan.variables, plan.scale))],
    lines: [
      ...bill.lines,
      ...(intended === fresh ? [] : [plainLine(t("magic.stillOnHand"))]),
      ...adviceOn(plan, request).map(warningLine),
      ...tacticalLines(request, item.isType("spell")),
      ...prelude.lines,
      ...(resolution.lines ?? []),
      ...(fizzled ? [] : linesOf(plan, resolution)),
    ],
    rows: joinRows([
      ...withSummonsEnded(rows.map(prelude.rework), totalsOf(draft.tray)),
      ...prelude.rows,
      ...paid,
      ...relitRows(plan),
    ]),
    costs: bill.costs,
    wild: prelude.wild,
    use: {
      item: item.id ?? "",
      slug: effectSlug(item),
      fromSpell: plan.fromSpell,
      ca: plan.variables.ca ?? 0,
      action: plan.index,
      weapon: plan.wielded?.item.id ?? "",
      thrown: plan.thrown,
      adjustments: plan.adjustments,
      scale: plan.scale,
      with: [...plan.calls.with],
      without: [...plan.calls.without],
    },
  });
}

/** Resolves to the card once its changes are applied, or pending if it waits for someone. */
export async function useItem(item: Item.Implementation, options: UseOptions = {}): Promise<CardMessage> {
  requireOwner(item);
  // A second click must see what the first one spent.
  return inTurn(`use ${item.uuid}`, () => use(item, options));
}
