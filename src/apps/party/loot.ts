/** The Loot tab: the common purse and goods, the shares that they would make, and wages. */
import { moveCoins } from "../../actions/inventory/arrange.ts";
import { usualShareOf } from "../../actions/party/experience.ts";
import { coinShares, countTreasure, findTreasure, shareCoins, uncounted } from "../../actions/party/loot.ts";
import type { Party } from "../../actions/party/members.ts";
import { lootPounds, trainOf } from "../../actions/party/train.ts";
import { payWages, payroll } from "../../actions/party/wages.ts";
import { carried, gearOf, isConcealed, knownName } from "../../data/item/goods.ts";
import { isPhysical, type PhysicalItem } from "../../data/item/kinds.ts";
import { piecesText, poundsText, priceText, purseText } from "../../i18n/gear.ts";
import { dotted, t, unitsText } from "../../i18n/text.ts";
import { COINS } from "../../rules/character/gear.ts";
import { WORTH, worthOf } from "../../rules/character/money.ts";
import { byName, recordOf } from "../../rules/core/records.ts";
import { askForm } from "../dialogs/form.ts";
import { askAboutSum, askToDiscard, askToGive, askToGiveCoins, askToSell, coinFields } from "../gear/dialogs.ts";
import { paidText } from "../hiring/words.ts";
import { itemAt, type Panel } from "../sheets/commands.ts";
import { idOf, listenForShares, partyAction } from "./controls.ts";

async function askAboutFind(party: Party): Promise<void> {
  const answers = await askForm(t("party.loot.find"), t("party.loot.add"), [
    ...coinFields(),
    { name: "name", label: t("party.loot.valuable"), text: { value: "" } },
    { name: "worth", label: t("party.loot.worth"), number: { value: 0, min: 0 } },
    {
      name: "xp",
      label: t("party.tab.experience"),
      checks: [{ value: "on", label: t("party.loot.earnsXp"), selected: true }],
    },
  ]);
  if (!answers) return;
  const [name, cost] = [answers.text("name").trim(), answers.whole("worth") * WORTH.gp];
  await findTreasure(party, {
    coins: recordOf(COINS, (coin) => answers.whole(coin)),
    valuable: name || cost !== 0 ? { name: name || t("party.award.treasure"), cost } : null,
    earnsXp: answers.all("xp").length > 0,
  });
}

function goodsView(party: Party, item: PhysicalItem) {
  const { quantity, cost, bundle, container, unidentified } = item.system;
  const { pounds } = carried(item);
  const { xp } = uncounted(party, item);
  const holder = party.items.get(container);
  const name = knownName(item);
  return {
    id: item.id,
    img: item.img,
    name: piecesText(name, quantity),
    spent: quantity === 0,
    detail: dotted([
      !isConcealed(item) && cost * quantity > 0 && priceText(Math.floor((cost * quantity) / bundle)),
      pounds > 0 && poundsText(pounds),
      item.isType("gear") && purseText(item.system.coins),
      holder && t("party.loot.inside", { name: knownName(holder) }),
      game.user.isGM && unidentified && t("gear.truth", { name: unidentified.name || name }),
    ]),
    tip: item.isType("gear") && worthOf(item.system.coins) > 0 && t("party.loot.tip", { name }),
    count: game.user.isGM && xp > 0 && t("party.loot.count", { name, xp }),
  };
}

const goodsAction = (run: (party: Party, item: PhysicalItem) => unknown) =>
  partyAction((party, target) => {
    const item = itemAt(party, target);
    return item && isPhysical(item) && run(party, item);
  });

export const lootPanel: Panel<Party> = {
  context(party) {
    const { coins, haul } = party.system;
    const { rows, left } = coinShares(party);
    const bearers = [
      { id: "", name: t("party.loot.everybody") },
      ...trainOf(party),
      { id: "stored", name: t("party.loot.stored") },
    ];
    const wages = payroll(party);
    return {
      coins: COINS.map((coin) => ({
        coin,
        count: coins[coin],
        short: t(`gear.coin.${coin}`),
        long: t(`gear.coinName.${coin}`),
      })),
      weight: poundsText(lootPounds(party)),
      bearers: bearers.map(({ id, name }) => ({ value: id, label: name, selected: id === haul })),
      goods: gearOf(party)
        .toSorted(byName)
        .map((item) => goodsView(party, item)),
      shares: rows.map(({ member, coins: own }) => ({
        uuid: member.uuid,
        id: idOf(member),
        name: member.name,
        share: member.coinShare,
        usual: usualShareOf(member),
        gets: purseText(own),
      })),
      left: purseText(left) || t("gear.nothing"),
      hasDayWages: wages.some(({ service }) => service.dayWage > 0),
      owes: wages.some(({ copper }) => copper > 0),
      wages: wages.map(({ member, service, copper, periods, unit }) => ({
        name: member.name,
        due: copper > 0,
        text:
          copper > 0
            ? t("party.wages.for", { price: priceText(copper), span: unitsText(periods, unit) })
            : paidText(service).paid,
      })),
    };
  },
  listen: listenForShares,
  actions: {
    findTreasure: partyAction(askAboutFind),
    payFromPurse: partyAction((party) => askAboutSum(party, "pay")),
    giveFromPurse: partyAction((party) => askToGiveCoins(party)),
    shareCoins: partyAction(shareCoins),
    payWages: partyAction(payWages),
    countTreasure: goodsAction(countTreasure),
    tipOut: goodsAction(
      (party, item) => item.isType("gear") && moveCoins(party, item.id ?? "", "coins", { ...item.system.coins }),
    ),
    rollHoard: partyAction(async () => (await import("../treasure/window.ts")).openTreasure()),
    giveLoot: goodsAction((party, item) => askToGive(party, item)),
    sellLoot: goodsAction(askToSell),
    discardLoot: goodsAction(askToDiscard),
  },
};
