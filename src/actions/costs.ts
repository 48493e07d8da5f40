/** What a use takes from its user: ammunition, uses, a memorised spell, the item itself, components. */
import { usesOf } from "../data/item/usage.ts";
import { t } from "../i18n/text.ts";
import type { Cost, Counter } from "../rules/action/card.ts";
import { variablesAgainst, type Request } from "../rules/action/request.ts";
import { dealStrikes } from "../rules/action/targeting.ts";
import type { Purse } from "../rules/character/gear.ts";
import { WORTH, minus, pay } from "../rules/character/money.ts";
import { valueOf } from "../rules/core/amount.ts";
import type { Plan } from "./plan.ts";

export interface Bill {
  costs: Cost[];
  coins: Purse | null;
  /** What the user is short of. The use goes ahead all the same. */
  shortages: string[];
}

export function billOf({ item, user, creature, action, wielded }: Plan, request: Request): Bill {
  const bill: Bill = { costs: [], coins: null, shortages: [] };
  const take = (from: Item.Implementation, counter: Counter, wanted: number, left: number, shortage: string) => {
    const taken = Math.min(wanted, left);
    if (taken > 0) bill.costs.push({ item: from.id ?? "", counter, delta: counter === "quantity" ? -taken : taken });
    if (taken < wanted) bill.shortages.push(t(`advice.${shortage}`, { name: from.name }));
  };
  const variables = variablesAgainst(request, request.targets[0]?.creature ?? null);
  const spends = Math.floor(valueOf(action.spends, variables));

  if (wielded?.usesUp) {
    const { spent } = wielded;
    take(spent ?? wielded.item, "quantity", dealStrikes(request).length, spent?.system.quantity ?? 0, "noAmmunition");
  }
  const uses = usesOf(item, creature);
  if (uses) take(item, "uses.spent", uses.left === 0 && action.spends !== "0" ? 1 : spends, uses.left, "noUses");
  else if (item.isType("gear") && item.system.consumed)
    take(item, "quantity", spends, item.system.quantity, "noneLeft");

  if (item.isType("spell")) {
    const form = action.reverse ? "reversed" : "normal";
    const left = Math.max(0, item.system.prepared[form] - item.system.cast[form]);
    take(item, `cast.${form}`, spends, left, "notMemorised");
  }

  const gp = item.isType("gear") && item.system.magic ? 0 : Math.floor(valueOf(action.costGp, variables));
  if (gp > 0 && user.actor.isType("character")) {
    const { coins } = user.actor.system;
    const left = pay(coins, gp * WORTH.gp);
    if (left) bill.coins = minus(left, coins);
    else bill.shortages.push(t("advice.noComponents", { gp }));
  }
  return bill;
}
