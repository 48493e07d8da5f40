/** Narrows items, and turns them into what the engine takes. */
import { LOSSES, lossSlug, type Loss, type Weapon } from "../../rules/character/gear.ts";

export type PhysicalItem = Item.OfType<"weapon" | "armour" | "shield" | "gear">;
export type AbilityItem = Item.OfType<"ability" | "attack">;

export const isPhysical = (item: Item.Implementation): item is PhysicalItem =>
  item.isType("weapon", "armour", "shield", "gear");

export const isAbility = (item: Item.Implementation): item is AbilityItem => item.isType("ability", "attack");

/** The effect that has a thing out of its owner's hand. Being an effect, it follows every ruling on its card. */
export const lossOf = ({ actor, id }: PhysicalItem, loss: Loss) =>
  actor?.effects.find(({ disabled, flags }) => !disabled && flags.boreal?.effect?.slug === lossSlug(loss, id ?? ""));

export const lostAs = (item: PhysicalItem): Loss | undefined => LOSSES.find((loss) => lossOf(item, loss));

export const isReadied = (item: PhysicalItem): boolean => item.system.location === "readied" && !lostAs(item);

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
