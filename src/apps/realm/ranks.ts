/** The list of troops, on either sheet. */
import type { Realm } from "../../actions/realm/deeds.ts";
import { emblemOf } from "../../actions/realm/lordship.ts";
import { soldierOf, type Recruit } from "../../actions/realm/soldiers.ts";
import {
  dismiss,
  enlist,
  recount,
  recover,
  refit,
  requireKnown,
  troopAt,
  troopsOf,
} from "../../actions/realm/troops.ts";
import { Refusal, requireOwner } from "../../actions/refusal.ts";
import { amountText, moneyText } from "../../i18n/realm.ts";
import { listed, t } from "../../i18n/text.ts";
import { WORTH } from "../../rules/character/money.ts";
import { parseHitDice } from "../../rules/combat/hit-dice.ts";
import { oneOf, sum } from "../../rules/core/records.ts";
import { LEVIES, TRAITS } from "../../rules/warfare/vocabulary.ts";
import { askForm } from "../dialogs/form.ts";
import { openSheet, optionsOf } from "../sheets/form.ts";
import type { Panel } from "../sheets/commands.ts";
import { onChange, realmAction, rowId } from "./controls.ts";
import { isActor } from "../../actions/lookup.ts";

const FRACTIONS: Partial<Record<number, string>> = { 0.5: "½", 0.25: "¼" };
const hitDiceText = (hd: number) => FRACTIONS[hd] ?? String(hd);

const levyField = (levy: string) => ({
  name: "levy",
  label: t("field.followers_levy"),
  options: optionsOf(LEVIES, "choice.levy", levy),
});

export async function askToEnlist(actor: Realm, recruit: Recruit): Promise<void> {
  requireOwner(actor);
  requireKnown(recruit);
  const { levy } = soldierOf(recruit);
  const usual = recruit.isType("character") || levy === "civilian" ? 1 : actor.isType("army") ? 100 : 10;
  const answers = await askForm(t("realm.enlistTitle", { name: recruit.name }), t("realm.enlist"), [
    { name: "count", label: t("field.followers_count"), number: { value: usual, min: 1 } },
    levyField(levy),
  ]);
  if (answers) await enlist(actor, recruit, answers.whole("count"), oneOf(LEVIES, answers.text("levy")));
}

async function askToRefit(actor: Realm, id: string): Promise<void> {
  const troop = troopAt(actor, id);
  const answers = await askForm(troop.name, t("realm.save"), [
    { name: "name", label: t("sheet.name"), text: { value: troop.name } },
    { name: "hd", label: t("field.followers_hd"), text: { value: hitDiceText(troop.hd) } },
    { name: "damage", label: t("field.followers_damage"), number: { value: troop.damage, min: 0, max: 1000 } },
    { name: "mv", label: t("realm.marchMv"), number: { value: troop.mv, min: 0, max: 1000 } },
    { name: "wage", label: t("realm.wageInGold"), text: { value: String(troop.wage / WORTH.gp) } },
    levyField(troop.levy),
    { name: "traits", label: t("field.followers_traits"), checks: optionsOf(TRAITS, "choice.traits", troop.traits) },
  ]);
  if (!answers) return;
  const hitDice = parseHitDice(answers.text("hd"));
  if (!hitDice) throw new Refusal("badHitDice", { value: answers.text("hd") });
  await refit(actor, id, {
    name: answers.text("name").trim(),
    hd: hitDice.count,
    damage: answers.whole("damage"),
    mv: answers.whole("mv"),
    wage: Math.round(Number(answers.text("wage")) * WORTH.gp),
    levy: oneOf(LEVIES, answers.text("levy")) ?? troop.levy,
    traits: TRAITS.filter((trait) => answers.all("traits").includes(trait)),
  });
}

async function askToRecover(actor: Realm): Promise<void> {
  const answers = await askForm(t("realm.title.recover"), t("realm.recoverThem"), [
    { hint: t("realm.recoverHint") },
    { name: "percent", label: t("realm.percentBack"), number: { value: 100, min: 0, max: 100 } },
  ]);
  if (answers) await recover(actor, answers.whole("percent"));
}

export const ranksPanel = {
  partials: ["realm/ranks"],
  context(actor) {
    const troops = troopsOf(actor);
    const wounded = sum(troops.map((troop) => troop.wounded));
    return {
      wounded: wounded > 0 && t("realm.wounded", { count: amountText(wounded) }),
      troops: troops.map((troop) => ({
        ...troop,
        img: troop.img || emblemOf(troop),
        hd: hitDiceText(troop.hd),
        wage: troop.wage > 0 ? moneyText(troop.wage) : "—",
        wounded: troop.wounded > 0 ? amountText(troop.wounded) : "",
        detail: listed([t(`choice.levy.${troop.levy}`), ...troop.traits.map((trait) => t(`choice.traits.${trait}`))]),
      })),
    };
  },
  actions: {
    refitTroop: realmAction((actor, target) => askToRefit(actor, rowId(target))),
    dismissTroop: realmAction((actor, target) => dismiss(actor, rowId(target))),
    recoverWounded: realmAction(askToRecover),
    async openSource(_event, { dataset }) {
      const source = await fromUuid(dataset.uuid ?? "");
      if (isActor(source) && source.testUserPermission(game.user, "OBSERVER")) await openSheet(source);
    },
  },
  listen: (part, actor) => onChange(part, "count", (value, control) => recount(actor, rowId(control), Number(value))),
} satisfies Panel<Realm>;
