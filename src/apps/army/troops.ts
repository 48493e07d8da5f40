import { appoint } from "../../actions/realm/command.ts";
import type { Army } from "../../actions/realm/deeds.ts";
import { holdOf, leaderOf } from "../../actions/realm/forces.ts";
import { standDown } from "../../actions/realm/lordship.ts";
import { troopsOf } from "../../actions/realm/troops.ts";
import { amountText } from "../../i18n/realm.ts";
import { signed, t } from "../../i18n/text.ts";
import { average, strength } from "../../rules/warfare/troops.ts";
import { armyAction } from "../realm/controls.ts";
import { ranksPanel } from "../realm/ranks.ts";
import type { Panel } from "../sheets/commands.ts";

export const troopsPanel: Panel<Army> = {
  partials: ranksPanel.partials,
  context(army) {
    const { actor, ...leader } = leaderOf(army);
    const troops = troopsOf(army);
    const hold = holdOf(army);
    const averages = { hd: amountText(average(troops, "hd")), damage: amountText(average(troops, "damage")) };
    return {
      ...ranksPanel.context(army),
      leader: {
        ...leader,
        img: actor?.img,
        detail: t("army.leaderFigures", { level: leader.level, reaction: signed(leader.reaction) }),
        marks: (["renowned", "venerated", "fallen"] as const).map((key) => ({
          key,
          label: t(`army.leader.${key}`),
          on: leader[key],
        })),
      },
      averages: strength(troops) > 0 && t("army.averages", averages),
      standDown: hold?.isOwner && troops.length > 0 && t("army.standDown", { name: hold.name }),
    };
  },
  actions: {
    ...ranksPanel.actions,
    removeLeader: armyAction((army) => appoint(army, null)),
    standDown: armyAction((army) => {
      const hold = holdOf(army);
      return hold && standDown(army, hold);
    }),
  },
  listen: ranksPanel.listen,
};
