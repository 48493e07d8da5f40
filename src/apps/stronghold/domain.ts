/** The stronghold at a glance, and its lands and defences. */
import type { Stronghold } from "../../actions/realm/deeds.ts";
import { wallsAt, worksOf } from "../../actions/realm/forces.ts";
import { defendersOf, lordOf } from "../../actions/realm/lordship.ts";
import { accountOf } from "../../actions/realm/treasury.ts";
import { troopsOf } from "../../actions/realm/troops.ts";
import { amountText, goldText, moneyText, termsText } from "../../i18n/realm.ts";
import { bonusText, signed, t } from "../../i18n/text.ts";
import { nonZero, term, total } from "../../rules/core/terms.ts";
import { listPrice } from "../../rules/warfare/building.ts";
import { WALL_RATINGS } from "../../rules/warfare/rating.ts";
import { strength } from "../../rules/warfare/troops.ts";
import { SITES, WALLS } from "../../rules/warfare/vocabulary.ts";
import { isKnown, openActor } from "../realm/controls.ts";
import { treasuryPanel } from "../realm/treasury.ts";
import type { Panel } from "../sheets/commands.ts";
import { optionsOf } from "../sheets/form.ts";
import { progressOf } from "./plan.ts";

function defenceOf(stronghold: Stronghold) {
  const walls = wallsAt(stronghold);
  const terms = [term(`war.${walls}`, WALL_RATINGS[walls]), term("war.defence", stronghold.system.defence)];
  return walls === "none" ? [] : nonZero(terms);
}

export const headPanel: Panel<Stronghold> = {
  context(stronghold) {
    const { site, treasury } = stronghold.system;
    const [lord, progress] = [lordOf(stronghold), progressOf(stronghold)];
    const [defence, account] = [defenceOf(stronghold), accountOf(stronghold)];
    const figure = (key: string, value: string, more = {}) => ({
      key,
      label: t(`stronghold.figure.${key}`),
      value,
      ...more,
    });
    return {
      facts: [
        lord && { text: t("stronghold.heldBy", { name: lord.name }) },
        { text: t(`stronghold.in.${site}`) },
        progress && { text: progress.text },
      ].filter(Boolean),
      figures: [
        figure("worth", goldText(listPrice(worksOf(stronghold, "standing"))), { wide: true }),
        figure("defence", signed(total(defence)), { tip: bonusText(defence) }),
        figure("garrison", amountText(strength(troopsOf(stronghold)))),
        figure("month", moneyText(total(account)), {
          wide: true,
          tip: termsText(account, moneyText),
          warning: total(account) < 0,
        }),
        figure("treasury", moneyText(treasury), { wide: true, warning: treasury < 0 }),
      ],
    };
  },
  actions: { openActor },
};

export const domainPanel: Panel<Stronghold> = {
  partials: [...treasuryPanel.partials, "builder/options"],
  context: (stronghold) => ({
    ...treasuryPanel.context(stronghold),
    sites: optionsOf(SITES, "choice.site", stronghold.system.site),
    walls: optionsOf(["asBuilt", ...WALLS], "army.walls", stronghold.system.walls),
    defenders: defendersOf(stronghold)
      .filter(isKnown)
      .map((army) => ({
        uuid: army.uuid,
        name: army.name,
        img: army.img,
        strength: t("army.strong", { count: amountText(strength(troopsOf(army))) }),
      })),
  }),
  actions: treasuryPanel.actions,
};
