import type { Stronghold } from "../../actions/realm/deeds.ts";
import { attract, enthrone, followersOf, hindrances, lordOf, muster } from "../../actions/realm/lordship.ts";
import { troopsOf } from "../../actions/realm/troops.ts";
import { formulaText, listed, t } from "../../i18n/text.ts";
import { strength } from "../../rules/warfare/troops.ts";
import { confirm } from "../dialogs/form.ts";
import { isKnown, strongholdAction } from "../realm/controls.ts";
import { ranksPanel } from "../realm/ranks.ts";
import type { Panel } from "../sheets/commands.ts";
import { openSheet } from "../sheets/form.ts";

async function askToAttract(stronghold: Stronghold): Promise<void> {
  const reasons = await hindrances(stronghold);
  const question = [...reasons, t("stronghold.attractAnyway")].join(" ");
  if (reasons.length === 0 || (await confirm(t("stronghold.attract"), question))) await attract(stronghold);
}

export const householdPanel: Panel<Stronghold> = {
  partials: ranksPanel.partials,
  async context(stronghold) {
    const lord = lordOf(stronghold);
    const character = lord?.isType("character") && isKnown(lord) ? lord.system : null;
    const bands = character ? await followersOf(stronghold) : [];
    const expected = listed(bands.map(({ count, name }) => t("realm.many", { count: formulaText(count), name })));
    const { attracted } = stronghold.system;
    const advice = attracted ? [] : await hindrances(stronghold);
    return {
      ...ranksPanel.context(stronghold),
      lord: lord && {
        uuid: lord.uuid,
        name: lord.name,
        img: lord.img,
        detail: character && listed([character.classItem?.name ?? "", t("sheet.level", { level: character.level })]),
      },
      followers: bands.length > 0 && {
        expected: !attracted && t("stronghold.expects", { bands: expected }),
        advice,
        isDue: !attracted && advice.length === 0,
      },
      mayMuster: strength(troopsOf(stronghold)) > 0,
    };
  },
  actions: {
    ...ranksPanel.actions,
    removeLord: strongholdAction((stronghold) => enthrone(stronghold, null)),
    attract: strongholdAction(askToAttract),
    muster: strongholdAction(async (stronghold) => openSheet(await muster(stronghold))),
  },
  listen: ranksPanel.listen,
};
