import type { CardMessage } from "../../data/card.ts";
import { Refusal } from "../refusal.ts";
import { attack, type AttackOptions } from "./attack.ts";
import { useSkill } from "./checks.ts";
import { cast, invoke } from "./magic.ts";

export async function useItem(
  item: Item.Implementation,
  options: AttackOptions & { potency?: number } = {},
): Promise<CardMessage> {
  const { actor } = item;
  if (!actor?.isType("percentile")) throw new Refusal("percentile.noUser", { name: item.name });
  if (item.isType("percentileWeapon")) return attack(actor, item, options);
  if (item.isType("percentileSkill")) return useSkill(actor, item, options);
  if (item.isType("percentileSpell")) return cast(actor, item, options);
  if (item.isType("percentileGear", "percentileArmour")) return invoke(actor, item, options);
  throw new Refusal("noSuchAction", { name: item.name });
}
