/** What dropping gear or coins on a sheet or a token does. */
import { figureOf, nameOf } from "../../actions/gather.ts";
import { moveCoins, moveGear } from "../../actions/inventory/arrange.ts";
import { loose, placeInside } from "../../actions/inventory/places.ts";
import { receiveGear } from "../../actions/inventory/receive.ts";
import { isActor, isItem } from "../../actions/lookup.ts";
import { Refusal, requireOwner } from "../../actions/refusal.ts";
import { isService } from "../../data/item/goods.ts";
import { isPhysical, type PhysicalItem } from "../../data/item/kinds.ts";
import { LOCATIONS, type Coin } from "../../rules/character/gear.ts";
import { coinsOf } from "../../rules/character/money.ts";
import { oneOf } from "../../rules/core/records.ts";
import { dataAt } from "../dom.ts";
import { askToBuy, askToGive, askToGiveCoins } from "./dialogs.ts";

/** False if the drop is left to the sheet, which sorts the list that it fell on. */
export async function dropGear(
  actor: Actor.Implementation,
  item: PhysicalItem,
  target: EventTarget | null,
): Promise<boolean> {
  const container = dataAt(target, "container");
  const inside = () => (container ? placeInside(actor, item.id ?? "", container) : undefined);
  if (item.actor?.uuid === actor.uuid) {
    const location = oneOf(LOCATIONS, dataAt(target, "place"));
    const place = inside() ?? (location && loose(location));
    if (place) await moveGear(actor, item, place);
    return !!place || !actor.isOwner;
  }
  requireOwner(item.actor && !item.pack ? item.actor : actor);
  if (item.actor && !item.pack) await askToGive(item.actor, item, actor);
  else if (isService(item)) await askToBuy(actor, item);
  else await receiveGear(actor, item, inside());
  return true;
}

/** Gives an actor the item at a UUID, or coins from the character there. */
export async function handOver(to: Actor.Implementation, uuid: string): Promise<void> {
  const dropped = await fromUuid(uuid);
  if (isItem(dropped) && isPhysical(dropped)) await dropGear(to, dropped, null);
  if (!isActor(dropped) || !dropped.isType("character") || dropped.uuid === to.uuid) return;
  if (!to.isType("character", "party")) throw new Refusal("cannotReceive", { name: nameOf(figureOf(to)) });
  await askToGiveCoins(dropped, to);
}

/** Moves all of the purse's coins of one kind. */
export async function dropCoins(actor: Actor.OfType<"character">, coin: Coin, target: EventTarget | null) {
  const to = dataAt(target, "container") || dataAt(target, "hoard");
  if (to) await moveCoins(actor, "coins", to, coinsOf(coin, actor.system.coins[coin]));
}
