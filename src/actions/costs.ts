/** What a use takes from its user: ammunition, uses, a memorised spell, the item itself, components. */
import { gearOf } from "../data/item/goods.ts";
import { usesOf } from "../data/item/usage.ts";
import { t } from "../i18n/text.ts";
import type { Cost, Counter } from "../rules/action/card.ts";
import { variablesAgainst, type Request } from "../rules/action/request.ts";
import { dealStrikes } from "../rules/action/targeting.ts";
import type { Purse } from "../rules/character/gear.ts";
import { WORTH, minus, pay } from "../rules/character/money.ts";
import { valueOf } from "../rules/core/amount.ts";
import { copiesLeft } from "../rules/magic/memory.ts";
import { isOn } from "../settings.ts";
import { formOf, isAtWill } from "./magic/repertoire.ts";
import type { Plan } from "./plan.ts";
import { plainLine, warningLine, type Line } from "./post.ts";
import { Refusal } from "./refusal.ts";

export interface Bill {
  costs: Cost[];
  coins: Purse | null;
  /** What was paid, and what the user is short of. The use goes ahead all the same. */
  lines: Line[];
}

/** The change in a character's purse from paying a price; null if it is too much. */
export function payment({ system }: Actor.OfType<"character">, gp: number): Purse | null {
  const left = pay(system.coins, gp * WORTH.gp);
  return left && minus(left, system.coins);
}

export function billOf({ item, user, creature, action, wielded, fromBook, calls }: Plan, request: Request): Bill {
  const bill: Bill = { costs: [], coins: null, lines: [] };
  const take = (
    from: Item.Implementation,
    counter: Counter,
    wanted: number,
    left: number,
    shortage: string,
    name = from.name,
  ) => {
    const taken = Math.min(wanted, left);
    if (taken > 0) bill.costs.push({ item: from.id ?? "", counter, delta: counter === "quantity" ? -taken : taken });
    if (taken < wanted) bill.lines.push(warningLine(t(`advice.${shortage}`, { name })));
  };
  const variables = variablesAgainst(request, request.targets[0]?.creature ?? null);
  const spends = Math.floor(valueOf(action.spends, variables));

  if (wielded?.usesUp) {
    const { spent } = wielded;
    const shots =
      dealStrikes(request).length *
      (wielded.item.system.ammunition === "arrow" && calls.with.includes("doubleArrow") ? 2 : 1);
    take(spent ?? wielded.item, "quantity", shots, spent?.system.quantity ?? 0, "noAmmunition");
  }
  const uses = usesOf(item, creature);
  if (uses) take(item, "uses.spent", uses.left === 0 && action.spends !== "0" ? 1 : spends, uses.left, "noUses");
  else if (item.isType("gear") && item.system.consumed)
    take(item, "quantity", spends, item.system.quantity, "noneLeft");

  if (item.isType("gear") && item.system.fuel && spends > 0) {
    const fuel = gearOf(user.actor).find(
      ({ system }) => system.slug === item.system.fuel && system.quantity > 0 && system.location !== "stored",
    );
    take(fuel ?? item, "quantity", 1, fuel?.system.quantity ?? 0, "noFuel", item.name);
  }

  if (item.isType("spell") && !fromBook && !isAtWill(item)) {
    const form = formOf(item, action);
    const left = copiesLeft(item.system, form);
    const name = form === "reversed" && action.name ? action.name : item.name;
    const shortage = item.system.prepared[form] > 0 ? "allCast" : "notMemorised";
    if (left < spends && isOn("blockUnmemorised")) throw new Refusal(shortage, { name });
    take(item, `cast.${form}`, spends, left, shortage, name);
  }

  // Whoever made a potion, wand or scroll has paid for its components.
  const gp = item.isType("gear") && item.system.magic ? 0 : Math.floor(valueOf(action.costGp, variables));
  if (gp > 0 && user.actor.isType("character")) {
    bill.coins = payment(user.actor, gp);
    bill.lines.push(
      bill.coins ? plainLine(t("magic.components", { gp })) : warningLine(t("advice.noComponents", { gp })),
    );
  }
  return bill;
}
