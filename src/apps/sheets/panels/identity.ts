import { listed, t } from "../../../i18n/text.ts";
import { atLevel } from "../../../rules/character/class.ts";
import { clamp } from "../../../rules/core/records.ts";
import { ALIGNMENTS } from "../../../rules/core/vocabulary.ts";
import type { Panel } from "../commands.ts";
import { optionsOf } from "../form.ts";

export const identityPanel: Panel<Actor.OfType<"character">> = {
  template: "character/identity",
  partials: ["partials/portrait", "partials/lock"],
  context({ system }) {
    const { classItem, level, xp, alignment } = system;
    const levels = classItem?.system.levels ?? [];
    const from = atLevel(levels, level)?.xp ?? 0;
    const next = levels[level]?.xp ?? null;
    return {
      classItem,
      summary: listed([t("sheet.level", { level }), t(`alignment.${alignment}`)]),
      alignments: optionsOf(ALIGNMENTS, "alignment", alignment),
      xpText:
        next === null
          ? t("sheet.xp", { xp: xp.toLocaleString() })
          : t("sheet.xpOf", { xp: xp.toLocaleString(), next: next.toLocaleString() }),
      xpPercent: next === null ? (classItem ? 100 : 0) : clamp((100 * (xp - from)) / (next - from || 1), 0, 100),
    };
  },
};
