/** Alignment and hit points. */
import { hitPointsLine } from "../../../actions/advancement/levels.ts";
import { tableRules } from "../../../actions/building/catalogue.ts";
import { OpenRolls } from "../../../actions/building/open-rolls.ts";
import { signed, t } from "../../../i18n/text.ts";
import { hitPointAdjustment } from "../../../rules/character/attributes.ts";
import { alignmentsOf } from "../../../rules/character/career/blueprint.ts";
import { oneOf } from "../../../rules/core/records.ts";
import { ALIGNMENTS } from "../../../rules/core/vocabulary.ts";
import { optionsOf } from "../../sheets/form.ts";
import type { Build } from "../build.ts";
import type { Step } from "./step.ts";

async function roll(build: Build): Promise<void> {
  const { classItem, facesRolled, diceNeeded } = build;
  if (!classItem) return;
  const rolls = new OpenRolls();
  facesRolled.push(...(await rolls.hitDice(classItem.system, facesRolled.length, diceNeeded - facesRolled.length)));
  await rolls.post(build.blank, {
    title: t("builder.rolledHitPoints", { name: classItem.name, level: build.level }),
    img: classItem.img ?? "",
    lines: [hitPointsLine(facesRolled, build.hitPoints ?? 0)],
  });
}

export const natureStep: Step = {
  id: "nature",
  dice: { due: ({ hitPoints }) => hitPoints === null, roll },
  context(build) {
    const { classItem, hitPoints, diceNeeded, facesRolled } = build;
    if (!classItem) return {};
    const allowed: readonly string[] = alignmentsOf(classItem.system);
    const { fullFirstHitDie, rerollLowHitDice } = tableRules();
    const con = signed(hitPointAdjustment(build.scores()?.con ?? 10));
    return {
      alignments: optionsOf(ALIGNMENTS, "alignment", build.alignment).map((option) => {
        const closed = !allowed.includes(option.value);
        return {
          ...option,
          closed,
          note: closed ? t("builder.notFor", { name: classItem.name }) : t(`builder.alignment.${option.value}`),
        };
      }),
      hitPoints,
      faces: hitPoints === null ? [] : facesRolled.slice(0, diceNeeded),
      hints: [
        t("builder.hitDice", { dice: diceNeeded, hitDie: classItem.system.hitDie, con }),
        ...(fullFirstHitDie ? [t("setting.fullFirstHitDie.hint")] : []),
        ...(rerollLowHitDice ? [t("setting.rerollLowHitDice.hint")] : []),
      ],
    };
  },
  input(build, { value }) {
    build.wishedAlignment = oneOf(ALIGNMENTS, value) ?? build.wishedAlignment;
  },
};
