/** What a party's retainers are owed, and paying it. */
import type { CardMessage } from "../../data/card.ts";
import { priceText } from "../../i18n/gear.ts";
import { t, unitsText } from "../../i18n/text.ts";
import { iconPath } from "../../icons.ts";
import { rowOf, type Row } from "../../rules/action/card.ts";
import { adding } from "../../rules/action/edits.ts";
import { wagesDue } from "../../rules/campaign/upkeep.ts";
import type { Purse } from "../../rules/character/gear.ts";
import { asCoins, emptyPurse, minus, pay, worthOf } from "../../rules/character/money.ts";
import { SECONDS } from "../../rules/core/time.ts";
import { figureOf, nameOf } from "../gather.ts";
import { employerOf } from "../hiring/retainers.ts";
import { warningLine, type Line } from "../post.ts";
import { Refusal } from "../refusal.ts";
import { joinRows } from "../rows.ts";
import { draftFor, memberRow } from "./cards.ts";
import { coinsMoved } from "./loot.ts";
import { asReferee, livingOf, type Party } from "./members.ts";

export function payroll(party: Party) {
  return livingOf(party).flatMap((member) => {
    const { service } = member.actor.system;
    const isPaid = service && service.wage + service.dayWage > 0;
    if (!isPaid) return [];
    const terms = party.system.payDaily && service.dayWage > 0 ? { ...service, wage: 0 } : service;
    return [{ member, service, ...wagesDue(terms, game.time.worldTime) }];
  });
}

type Payer = Actor.OfType<"party" | "character">;

/** Each wage comes from the party's purse if that can bear it, and otherwise from the employer's. */
export function payWages(party: Party): Promise<CardMessage> {
  return asReferee(party, async () => {
    const due = payroll(party).filter(({ copper }) => copper > 0);
    if (due.length === 0) throw new Refusal("noWagesDue");
    const purses = new Map<Payer, Purse>();
    const [rows, lines]: [Row[], Line[]] = [[], []];
    for (const { member, copper, periods, unit } of due) {
      const employer = employerOf(member.actor);
      const payers: Payer[] = employer ? [party, employer] : [party];
      const after = (one: Payer) => pay(purses.get(one) ?? one.system.coins, copper);
      const payer = payers.find(after);
      const price = priceText(copper);
      if (!payer) {
        lines.push(warningLine(t("party.wages.unpaid", { name: member.name, price })));
        continue;
      }
      purses.set(payer, after(payer) ?? emptyPurse());
      const words = t("party.wages.for", { price, span: unitsText(periods, unit) });
      const edits = [adding("service.paidUntil", periods * SECONDS[unit], { min: null })];
      rows.push(memberRow(member, { ...coinsMoved(asCoins(copper), words), edits }));
    }
    if (rows.length === 0) throw new Refusal("cannotPayWages");
    const payments = [...purses].map(([payer, left]) => {
      const change = minus(left, payer.system.coins);
      const words = t("gear.card.pays", { what: priceText(-worthOf(change)) });
      return rowOf({ target: payer.uuid ?? "", name: nameOf(figureOf(payer)), ...coinsMoved(change, words) });
    });
    const title = t("party.wages.title");
    return draftFor(party).post({
      title,
      img: iconPath("receive-money"),
      lines,
      rows: joinRows([...rows, ...payments]),
    });
  });
}
