/** Buying, selling, paying and giving. Each posts a trade card, which `exchange.ts` settles. */
import type { CardMessage } from "../../data/card.ts";
import { isConcealed, isService, knownName } from "../../data/item/goods.ts";
import type { PhysicalItem } from "../../data/item/kinds.ts";
import { piecesText, priceText, purseText } from "../../i18n/gear.ts";
import { listed, t } from "../../i18n/text.ts";
import { iconPath } from "../../icons.ts";
import { rowOf, type Transfer } from "../../rules/action/card.ts";
import type { Purse } from "../../rules/character/gear.ts";
import { MOST_COPPER, asCoins, emptyPurse, minus, negated, pay, worthOf } from "../../rules/character/money.ts";
import { changed, type Goods } from "../../rules/character/stacks.ts";
import { isOn } from "../../settings.ts";
import { figureOf, nameOf } from "../gather.ts";
import { Draft, plainLine } from "../post.ts";
import { recentCards } from "../recent.ts";
import { Refusal, attempt } from "../refusal.ts";
import { applyOnce, settleRow } from "../settle.ts";
import { contentsIn, isFilled, piecesOf } from "./arrange.ts";
import { isWaiting } from "./exchange.ts";
import { arrivalPlace, handling, loose } from "./places.ts";
import { advise, freshGoods } from "./receive.ts";

export type PurseHolder = Actor.OfType<"character" | "party">;

export const MOST_BUNDLES = 1000;

interface Trade {
  title: string;
  img: string | null;
  lines: string[];
  /** Left out for a merchant. */
  to?: Actor.Implementation;
  /** The change to the user's own purse. */
  coins?: Purse;
  bought?: Goods[];
  parted?: { from: string; goods: Goods }[];
}

const calledBy = (actor: Actor.Implementation) => nameOf(figureOf(actor));

/** With no referee to deliver them, gifts are taken in first, or a long shopping trip would leave them too old. */
async function takeInGifts(actor: Actor.Implementation): Promise<void> {
  if (game.users.activeGM || !isOn("relay")) return;
  for (const message of recentCards()) {
    const row = isWaiting(message) && message.system.rows[1];
    if (row && row.target === actor.uuid) await attempt(() => settleRow(message, row, actor, applyOnce));
  }
}

async function post(actor: Actor.Implementation, trade: Trade): Promise<CardMessage> {
  await takeInGifts(actor);
  const { title, img, lines, to, coins = emptyPurse(), bought = [], parted = [] } = trade;
  const row = (party: Actor.Implementation | undefined, transfer: Transfer) =>
    rowOf({ target: party?.uuid ?? "", name: party ? calledBy(party) : "", transfer });
  const draft = new Draft(figureOf(actor));
  // A roll mode left on blind would hide a player's own shopping from them.
  return (draft.visibility === "blind" ? new Draft(draft.user, "gm") : draft).post({
    title,
    img,
    lines: lines.filter(Boolean).map(plainLine),
    rows: [
      row(actor, { coins, gains: bought, losses: parted.map(({ from }) => from) }),
      row(to, { coins: negated(coins), gains: parted.map(({ goods }) => goods), losses: [] }),
    ],
  });
}

function requireSum(copper: number, least: number): void {
  if (!Number.isInteger(copper) || copper < least || copper > MOST_COPPER) throw new Refusal("badSum");
}

/** The change to a purse that pays a price, with change made. */
export function payment({ name, system }: PurseHolder, copper: number): Purse {
  const left = pay(system.coins, copper);
  if (left) return minus(left, system.coins);
  throw new Refusal("tooPoor", { name, price: priceText(copper), short: priceText(copper - worthOf(system.coins)) });
}

/** A service is paid for and leaves nothing to carry. */
export function buy(buyer: PurseHolder, item: PhysicalItem, bundles = 1): Promise<CardMessage> {
  return handling(buyer, async () => {
    if (isConcealed(item)) throw new Refusal("notForSale", { name: item.name });
    if (!Number.isInteger(bundles) || bundles < 1 || bundles > MOST_BUNDLES)
      throw new Refusal("badCount", { most: MOST_BUNDLES });
    const price = item.system.cost * bundles;
    const quantity = item.system.bundle * bundles;
    const bought = isService(item) ? [] : [freshGoods(item, { ...arrivalPlace(buyer, item.type), quantity })];
    const card = await post(buyer, {
      title: t(isService(item) ? "gear.card.paysFor" : "gear.card.buys", {
        what: piecesText(knownName(item), quantity),
      }),
      img: item.img,
      lines: [item.system.unidentified ? "" : t("gear.card.paid", { price: priceText(price) })],
      coins: payment(buyer, price),
      bought,
    });
    for (const goods of bought) advise(buyer, goods);
    return card;
  });
}

function partingWith(actor: Actor.Implementation, item: PhysicalItem, count?: number) {
  const quantity = piecesOf(actor, item, count);
  if (quantity === 0) throw new Refusal("noneLeft", { name: item.name });
  const goods = freshGoods(item, { ...loose("carried"), quantity });
  return { from: item.id ?? "", goods, what: piecesText(knownName(item), quantity) };
}

export function sell(seller: PurseHolder, item: PhysicalItem, count: number, copper: number): Promise<CardMessage> {
  return handling(seller, async () => {
    requireSum(copper, 0);
    if (isFilled(seller, item)) throw new Refusal("notEmpty", { name: item.name });
    const sold = partingWith(seller, item, count);
    return post(seller, {
      title: t("gear.card.sells", { what: sold.what }),
      img: item.img,
      lines: [t("gear.card.received", { price: priceText(copper) })],
      coins: asCoins(copper),
      parted: [sold],
    });
  });
}

function requireReceiver(giver: Actor.Implementation, to: Actor.Implementation): void {
  if (to.uuid === giver.uuid || to.pack || !to.isType("character", "monster", "party"))
    throw new Refusal("cannotReceive", { name: calledBy(to) });
}

/** A container goes with all that is in it. */
export function give(
  giver: Actor.Implementation,
  item: PhysicalItem,
  to: Actor.Implementation,
  count?: number,
): Promise<CardMessage> {
  return handling(giver, async () => {
    requireReceiver(giver, to);
    const gift = partingWith(giver, item, count);
    const held = contentsIn(giver, item);
    const contents = held.map((inner) => ({ from: inner.id ?? "", goods: freshGoods(inner, { location: "carried" }) }));
    const newIds = new Map([gift, ...contents].map(({ from, goods }) => [from, goods._id]));
    const repacked = contents.map(({ from, goods }) => ({
      from,
      goods: changed(goods, { container: newIds.get(goods.system.container) ?? "" }),
    }));
    const inside = listed([
      ...held.map((inner) => piecesText(knownName(inner), inner.system.quantity)),
      item.isType("gear") ? purseText(item.system.coins) : "",
    ]);
    return post(giver, {
      title: t("gear.card.gives", { what: gift.what, name: calledBy(to) }),
      img: item.img,
      lines: [inside && t("gear.card.holding", { inside })],
      to,
      parted: [gift, ...repacked],
    });
  });
}

/** Hands coins to another character, or pays them away if there is none. Change is made if need be. */
export function spendCoins(payer: PurseHolder, coins: Purse, to?: PurseHolder, note = ""): Promise<CardMessage> {
  return handling(payer, async () => {
    requireSum(worthOf(coins), 1);
    if (to) requireReceiver(payer, to);
    payment(payer, worthOf(coins));
    const what = purseText(coins);
    return post(payer, {
      title: to ? t("gear.card.gives", { what, name: calledBy(to) }) : t("gear.card.pays", { what }),
      img: iconPath("two-coins"),
      lines: [note],
      coins: negated(coins),
      ...(to ? { to } : {}),
    });
  });
}

export function gainCoins(actor: PurseHolder, coins: Purse, note = ""): Promise<CardMessage> {
  return handling(actor, async () => {
    requireSum(worthOf(coins), 1);
    const title = t("gear.card.gains", { what: purseText(coins) });
    return post(actor, { title, img: iconPath("two-coins"), lines: [note], coins });
  });
}
