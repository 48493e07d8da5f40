import { openPicks } from "../../../actions/advancement/career.ts";
import type { Character } from "../../../data/actor/character.ts";
import { listed, t } from "../../../i18n/text.ts";
import { isLevelDue } from "../../../rules/character/career/levels.ts";
import { titleOf } from "../../../rules/character/career/picks.ts";
import { atLevel } from "../../../rules/character/class.ts";
import { clamp } from "../../../rules/core/records.ts";
import { ALIGNMENTS } from "../../../rules/core/vocabulary.ts";
import { openBuilder } from "../../builder/entry.ts";
import { actionOn, type Panel } from "../commands.ts";
import { optionsOf } from "../form.ts";

const characterAction = (run: (actor: Character) => Promise<void>) => actionOn("character")((actor) => run(actor));

export const identityPanel: Panel<Character> = {
  actions: {
    build: characterAction(openBuilder),
    awardXp: characterAction(async (actor) => (await import("../../advancement/award.ts")).openAward(actor)),
    levelUp: characterAction(async (actor) => (await import("../../advancement/level-up.ts")).openLevelUp(actor)),
    levelDown: characterAction(async (actor) => (await import("../../advancement/level-down.ts")).openLevelDown(actor)),
    makeChoices: characterAction(async (actor) => (await import("../../advancement/level-up.ts")).openChoices(actor)),
  },
  context(actor) {
    const { system } = actor;
    const { training, spells } = openPicks(actor);
    const { classItem, level, xp, alignment } = system;
    const levels = classItem?.system.levels ?? [];
    const from = atLevel(levels, level)?.xp ?? 0;
    const next = levels[level]?.xp ?? null;
    return {
      classItem,
      className: classItem && (titleOf(classItem.system) || classItem.name),
      levelDue: classItem && isLevelDue(classItem.system, system),
      choices: training.length + spells.length,
      summary: listed([t("sheet.level", { level }), t(`alignment.${alignment}`)]),
      alignments: optionsOf(ALIGNMENTS, "alignment", alignment),
      xpText: next === null ? t("sheet.xp", { xp }) : t("sheet.xpOf", { xp, next }),
      xpPercent: next === null ? (classItem ? 100 : 0) : clamp((100 * (xp - from)) / (next - from || 1), 0, 100),
    };
  },
};
