/** The treasury and the month's account, on either sheet. */
import type { Realm } from "../../actions/realm/deeds.ts";
import { SOURCES, accountOf, deposit, keeperOf, settleMonths } from "../../actions/realm/treasury.ts";
import { moneyText } from "../../i18n/realm.ts";
import { counted, t, unitsText } from "../../i18n/text.ts";
import { oneOf } from "../../rules/core/records.ts";
import { total } from "../../rules/core/terms.ts";
import { SECONDS } from "../../rules/core/time.ts";
import { monthsDue } from "../../rules/warfare/supply.ts";
import { askForm } from "../dialogs/form.ts";
import type { Panel } from "../sheets/commands.ts";
import { realmAction, termRows } from "./controls.ts";

async function askToMove(actor: Realm, way: "deposit" | "withdraw"): Promise<void> {
  const options = SOURCES.flatMap((value) => {
    const keeper = keeperOf(actor, value);
    const label = t(`realm.source.${value}`, { name: keeper?.name ?? "" });
    return keeper?.isOwner || value === "elsewhere" ? [{ value, label }] : [];
  });
  const answers = await askForm(t(`realm.title.${way}`), t(`realm.${way}`), [
    { name: "gold", label: t("realm.gold"), number: { value: 1000, min: 1 } },
    { name: "source", label: t(way === "deposit" ? "realm.from" : "realm.to"), options },
  ]);
  const source = oneOf(SOURCES, answers?.text("source"));
  if (answers && source)
    await deposit(actor, Math.max(0, answers.whole("gold")) * (way === "deposit" ? 1 : -1), source);
}

export const treasuryPanel = {
  partials: ["realm/treasury", "realm/terms"],
  context(actor) {
    const { treasury, paidUntil } = actor.system;
    const now = game.time.worldTime;
    const due = monthsDue(paidUntil, now);
    const account = accountOf(actor);
    const days = unitsText(Math.ceil(((paidUntil ?? now) - now) / SECONDS.days), "days");
    return {
      treasury: {
        heading: t(actor.isType("army") ? "army.chest" : "stronghold.treasury"),
        held: moneyText(treasury),
        inDebt: treasury < 0,
        terms: termRows(account, moneyText),
        total: moneyText(total(account)),
        isDue: due > 0 && account.length > 0,
        standing: due > 0 ? counted("realm.due", due) : t("realm.paidFor", { days }),
        settle: t(actor.isType("army") ? "army.payWages" : "stronghold.settle"),
      },
    };
  },
  actions: {
    deposit: realmAction((actor) => askToMove(actor, "deposit")),
    withdraw: realmAction((actor) => askToMove(actor, "withdraw")),
    settleMonths: realmAction(settleMonths),
  },
} satisfies Panel<Realm>;
