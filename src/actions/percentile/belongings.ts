/** Taking up, putting on and receiving things. */
import { createFromData, updateItemPaths } from "../../compat.ts";
import { ofType } from "../../data/item/kinds.ts";
import { isBelonging, skillNamed, weaponOf, type Belonging, type Hero } from "../../data/percentile/snapshot.ts";
import { amountOf, rollAmount } from "../../rules/core/amount.ts";
import { isInHand } from "../../rules/percentile/equipment.ts";
import { usualHold } from "../../rules/percentile/wielding.ts";
import { isPercentileType } from "../../ruleset.ts";
import { die } from "../dice.ts";
import { copyOf } from "../lookup.ts";
import { Refusal, requireOwner } from "../refusal.ts";

const HANDS: readonly string[] = ["main", "off", "both"];

const clash = (one: string, other: string) =>
  HANDS.includes(one) && HANDS.includes(other) && (one === other || one === "both" || other === "both");

/** Whatever was in that hand, or worn as armour, is put away in the same write. */
export async function keep(actor: Hero, item: Belonging, place: string): Promise<void> {
  requireOwner(actor);
  const path = item.isType("percentileWeapon") ? "system.held" : "system.kept";
  const suits = item.isType("percentileArmour") && place === "worn" ? ofType(actor, "percentileArmour") : [];
  const displaced = [
    ...ofType(actor, "percentileWeapon").filter(({ system }) => clash(system.held, place)),
    ...suits.filter(({ system }) => system.kept === "worn"),
  ].filter(({ id }) => id !== item.id);
  await updateItemPaths(actor, [
    ...displaced.map(({ id }) => ({ _id: id, [path]: "carried" })),
    { _id: item.id, [path]: place },
  ]);
}

/** A weapon goes into a free hand, and armour onto a bare back. */
function placing(actor: Hero, item: Item.Implementation): object {
  if (item.isType("percentileWeapon")) {
    const hold = usualHold(item.system);
    const taken = ofType(actor, "percentileWeapon").map(weaponOf).filter(isInHand);
    return { held: item.system.kind === "natural" || taken.some(({ held }) => clash(held, hold)) ? "carried" : hold };
  }
  if (item.isType("percentileArmour")) {
    return {
      kept: ofType(actor, "percentileArmour").some(({ system }) => system.kept === "worn") ? "carried" : "worn",
    };
  }
  if (!item.isType("percentileSkill") || item.system.points > 0) return {};
  const starting = rollAmount(amountOf(item.system.starting, actor.system.body.scores), die);
  return { points: Math.max(0, Math.floor(starting)) };
}

/** A belonging dragged from another actor of the user's moves; anything else is copied. */
export async function receive(actor: Hero, item: Item.Implementation): Promise<void> {
  requireOwner(actor);
  if (!isPercentileType(item.type)) throw new Refusal("percentile.otherGame", { name: item.name });
  if (item.isType("percentileSkill") && item.system.common && skillNamed(actor, item.system.slug)) {
    throw new Refusal("percentile.known", { name: item.name });
  }
  const moves = isBelonging(item) && !!item.actor && !item.pack;
  if (moves) requireOwner(item);
  await createFromData(actor, "Item", [copyOf(item, placing(actor, item))]);
  if (moves) await item.delete();
}

/** For an actor that was not made by the builder. */
export async function addCommonSkills(actor: Hero): Promise<void> {
  requireOwner(actor);
  const { skills } = await (await import("./build.ts")).loadStock();
  const missing = skills.filter(({ system }) => system.common && !skillNamed(actor, system.slug));
  await createFromData(
    actor,
    "Item",
    missing.map((item) => copyOf(item, placing(actor, item))),
  );
}
