/** Physical items as the inventory sees them, and as players may. */
import type { Carried } from "../../rules/character/carried.ts";
import { weightOfCoins } from "../../rules/character/money.ts";
import { holdsThings, type Goods } from "../../rules/character/stacks.ts";
import { isOn } from "../../settings.ts";
import { isPhysical, isReadied, itemsOf, type PhysicalItem } from "./kinds.ts";

export const gearOf = (actor: Actor.Implementation): PhysicalItem[] => itemsOf(actor).filter(isPhysical);

export const goodsOf = (item: PhysicalItem): Goods => ({ ...item.toObject(), _id: item.id ?? "" });

export const isContainer = (item: Item.Implementation): boolean => item.isType("gear") && holdsThings(item.system);

export const isService = (item: Item.Implementation): boolean => item.isType("gear") && item.system.kind === "service";

/** Whether this user must be shown only its everyday name and description. */
export const isConcealed = (item: Item.Implementation): boolean =>
  !game.user.isGM && isPhysical(item) && item.system.unidentified !== null;

export function withPlus(name: string, plus: number): string {
  const sign = plus < 0 ? `−${-plus}` : `+${plus}`;
  return plus === 0 || name.replace("-", "−").includes(sign) ? name : `${name} ${sign}`;
}

/** The name that anyone may read: with its plus, once that is known. */
export const knownName = (item: Item.Implementation): string =>
  isPhysical(item) && !item.system.unidentified ? withPlus(item.name, item.system.plus) : item.name;

export function carried(item: PhysicalItem): Carried {
  const { weight, quantity, location, container } = item.system;
  const isGear = item.isType("gear");
  const worn = item.isType("armour") && isReadied(item) && !isOn("armourIsLoad");
  return {
    id: item.id ?? "",
    // Of a pile of suits, only one is worn.
    pounds: weight * (worn ? Math.max(0, quantity - 1) : quantity) + (isGear ? weightOfCoins(item.system.coins) : 0),
    location,
    container,
    weightless: isGear && ["animal", "vehicle", "tack"].includes(item.system.kind),
  };
}
