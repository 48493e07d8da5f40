import { updatePaths } from "../../../compat.ts";
import { ofType } from "../../../data/item/kinds.ts";
import { t } from "../../../i18n/text.ts";
import { bySortThenName, itemAction, type Panel } from "../commands.ts";
import { abilityRow } from "../item-rows.ts";

export const abilitiesPanel: Panel = {
  partials: ["partials/item-tools", "partials/modes"],
  context(actor) {
    const rows = ofType(actor, "ability").toSorted(bySortThenName).map(abilityRow);
    const groups = [
      { label: t("sheet.powers"), rows: rows.filter(({ usable, chance }) => usable && !chance) },
      { label: t("sheet.skills"), rows: rows.filter(({ usable, chance }) => usable && chance) },
      { label: t("sheet.traits"), rows: rows.filter(({ usable }) => !usable) },
    ];
    return { groups: groups.filter((group) => group.rows.length > 0), isMonster: actor.isType("monster") };
  },
  actions: {
    restoreUses: itemAction((item) => updatePaths(item, { "system.uses.spent": 0, "system.uses.rested": 0 })),
  },
};
