/** Advise, then allow: what is amiss with where a thing is. */
import { carried, gearOf, isConcealed } from "../../data/item/goods.ts";
import { isReadied, ofType, weaponOf, type PhysicalItem } from "../../data/item/kinds.ts";
import { poundsText } from "../../i18n/gear.ts";
import { t } from "../../i18n/text.ts";
import { contentsOf } from "../../rules/character/carried.ts";
import { canUseShield } from "../../rules/character/derive.ts";
import { weightOfCoins } from "../../rules/character/money.ts";
import { sum } from "../../rules/core/records.ts";

export function adviceOnWearing(item: PhysicalItem): string[] {
  const { actor, name } = item;
  if (!actor?.isType("character") || !isReadied(item) || !item.isType("armour", "shield")) return [];
  const { classItem } = actor.system;
  const isShield = item.isType("shield");
  const allowed = isShield
    ? classItem?.system.shields.includes(item.system.size)
    : classItem?.system.armour.includes(item.system.weightClass);
  const handsFull = isShield && !canUseShield(ofType(actor, "weapon").filter(isReadied).map(weaponOf));
  return [
    ...(classItem && !allowed ? [t("gear.advice.notAllowed", { name, class: classItem.name })] : []),
    ...(handsFull ? [t("gear.advice.handsFull", { name })] : []),
  ];
}

export const capacityOf = ({ system }: Item.OfType<"gear">): number => system.capacity * Math.max(1, system.quantity);

export function adviceOnFilling(container: Item.OfType<"gear">, pounds: number): string[] {
  const excess = Math.round((pounds - capacityOf(container)) * 100) / 100;
  const isOverfull = container.system.capacity > 0 && excess > 0 && !isConcealed(container);
  return isOverfull ? [t("gear.advice.overfull", { name: container.name, excess: poundsText(excess) })] : [];
}

export function adviceOnContainer(actor: Actor.Implementation, id: string): string[] {
  const container = actor.items.get(id);
  if (!container?.isType("gear")) return [];
  const inside = sum(contentsOf(id, gearOf(actor).map(carried)).map(({ pounds }) => pounds));
  return adviceOnFilling(container, inside + weightOfCoins(container.system.coins));
}
