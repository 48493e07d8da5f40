/** Narrows items, and turns them into what the engine takes. */
import type { Weapon } from "../../rules/character/gear.ts";

export type PhysicalItem = Item.OfType<"weapon" | "armour" | "shield" | "gear">;
export type AbilityItem = Item.OfType<"ability" | "attack">;

export const isPhysical = (item: Item.Implementation): item is PhysicalItem =>
  item.isType("weapon", "armour", "shield", "gear");

export const isAbility = (item: Item.Implementation): item is AbilityItem => item.isType("ability", "attack");

export const isReadied = ({ system }: PhysicalItem): boolean => system.location === "readied";

export const itemsOf = (actor: Actor.Implementation): Item.Implementation[] => actor.items.contents;

export function ofType<Type extends Item.SubType>(actor: Actor.Implementation, ...types: Type[]): Item.OfType<Type>[] {
  return itemsOf(actor).filter((item) => item.isType(...types));
}

export const enchantmentOf = ({ name, system }: PhysicalItem) => ({
  name,
  plus: system.plus,
  secret: system.unidentified !== null,
});

export function weaponOf(item: Item.OfType<"weapon">): Weapon {
  const { kind, wc, damage, damageTwoHanded, grip, bands, rates, pointBlank, minStrength, ammunition, properties } =
    item.system;
  const skill = item.system.skill || item.system.slug;
  return {
    ...enchantmentOf(item),
    skill,
    kind,
    wc,
    damage,
    damageTwoHanded,
    grip,
    bands,
    rates,
    pointBlank,
    minStrength,
    ammunition,
    properties,
  };
}

/** Effects and undo go by this, so an item that a referee made without a slug still has one. */
export function slugOf(item: Item.Implementation): string {
  return item.isType("class", "spell") || isPhysical(item) || isAbility(item)
    ? item.system.slug || (item.id ?? "")
    : "";
}
