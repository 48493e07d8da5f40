/** Treasure that a party finds, and the sharing of its coins. */
import type { CardMessage } from "../../data/card.ts";
import { knownName } from "../../data/item/goods.ts";
import type { PhysicalItem } from "../../data/item/kinds.ts";
import { piecesText, priceText, purseText } from "../../i18n/gear.ts";
import { listed, t } from "../../i18n/text.ts";
import { iconPath } from "../../icons.ts";
import { blowOf, type Row } from "../../rules/action/card.ts";
import { adding, setting } from "../../rules/action/edits.ts";
import { treasureXp } from "../../rules/campaign/awards.ts";
import { divideCoins } from "../../rules/campaign/shares.ts";
import { COINS, type Purse } from "../../rules/character/gear.ts";
import { MOST_COPPER, minus, worthOf } from "../../rules/character/money.ts";
import { Refusal } from "../refusal.ts";
import { actorRow } from "../rows.ts";
import { draftFor, memberRow } from "./cards.ts";
import { tallying, usualShareOf } from "./experience.ts";
import { asReferee, membersOf, type Party } from "./members.ts";

/** A row's coins, and what the card says of them. */
export const coinsMoved = (coins: Purse, label: string): Partial<Row> => ({
  transfer: { coins, gains: [], losses: [] },
  blows: [blowOf({ label })],
});

export interface Find {
  coins: Purse;
  /** A gem or the like, and its worth in copper. */
  valuable: { name: string; cost: number } | null;
  earnsXp: boolean;
}

export function findTreasure(party: Party, { coins, valuable, earnsXp }: Find): Promise<CardMessage> {
  return asReferee(party, async () => {
    const worth = worthOf(coins) + (valuable?.cost ?? 0);
    const counts = [...COINS.map((coin) => coins[coin]), valuable?.cost ?? 0];
    if (counts.some((count) => !Number.isInteger(count) || count < 0) || worth < 1 || worth > MOST_COPPER)
      throw new Refusal("badSum");
    const _id = foundry.utils.randomID();
    const gains = (valuable ? [valuable] : []).map(({ name, cost }) => ({
      _id,
      name,
      type: "gear",
      img: iconPath("cut-diamond"),
      system: { kind: "treasure", cost },
    }));
    const edits = earnsXp
      ? [tallying("treasure", treasureXp(worth)), ...gains.map(() => setting(`counted.${_id}`, 1))]
      : [];
    const label = listed([purseText(coins), valuable ? `${valuable.name} (${priceText(valuable.cost)})` : ""]);
    return draftFor(party).post({
      title: t("party.loot.found"),
      img: iconPath("open-treasure-chest"),
      rows: [actorRow(party, { transfer: { coins, gains, losses: [] }, blows: [blowOf({ label })], edits })],
    });
  });
}

/** The pieces of a stack whose worth is not in any tally yet, and that worth in XP. */
export function uncounted(party: Party, { id, system }: PhysicalItem): { pieces: number; xp: number } {
  const pieces = Math.max(0, system.quantity - Number(party.system.counted[id ?? ""] ?? 0));
  return { pieces, xp: treasureXp((pieces * system.cost) / system.bundle) };
}

export function countTreasure(party: Party, item: PhysicalItem): Promise<CardMessage> {
  return asReferee(party, async () => {
    const { pieces, xp } = uncounted(party, item);
    if (xp === 0) throw new Refusal("badAward");
    const path = `counted.${item.id}`;
    const mark = pieces === item.system.quantity ? setting(path, pieces) : adding(path, pieces);
    return draftFor(party, "gm").post({
      title: t("party.award.treasure"),
      img: item.img,
      facts: [piecesText(knownName(item), pieces)],
      rows: [actorRow(party, { edits: [tallying("treasure", xp), mark] })],
    });
  });
}

export function coinShares(party: Party) {
  const members = membersOf(party);
  const shares = members.map((member) => member.coinShare ?? usualShareOf(member));
  const { parts, left } = divideCoins(party.system.coins, shares, party.system.makeChange);
  return { rows: members.flatMap((member, place) => (parts[place] ? [{ member, coins: parts[place] }] : [])), left };
}

/** What will not divide stays in the party's purse. */
export function shareCoins(party: Party): Promise<CardMessage> {
  return asReferee(party, async () => {
    const { rows, left } = coinShares(party);
    const paid = rows.filter(({ coins }) => worthOf(coins) > 0);
    if (paid.length === 0) throw new Refusal("nothingToShare");
    const kept = t("party.loot.keeps", { coins: purseText(left) || t("gear.nothing") });
    return draftFor(party).post({
      title: t("party.loot.shared"),
      img: iconPath("two-coins"),
      facts: [purseText(party.system.coins)],
      rows: [
        ...paid.map(({ member, coins }) => memberRow(member, coinsMoved(coins, purseText(coins)))),
        actorRow(party, coinsMoved(minus(left, party.system.coins), kept)),
      ],
    });
  });
}
