import { classOf, gainedFrom, progressOf } from "../../actions/advancement/levels.ts";
import { levelDown } from "../../actions/advancement/lose-level.ts";
import type { Character } from "../../data/actor/character.ts";
import { listed, t } from "../../i18n/text.ts";
import { drainLevel } from "../../rules/character/career/levels.ts";
import { askForm, confirm } from "../dialogs/form.ts";

export async function openLevelDown(actor: Character): Promise<void> {
  const before = progressOf(actor);
  const { level } = before;
  const after = drainLevel(classOf(actor).system, before);
  const title = t("advance.levelDown");
  if (level <= 1) {
    if (await confirm(title, t("advance.fatalDrain", { name: actor.name }))) await levelDown(actor, level, true);
    return;
  }
  const lost = [
    t("advance.hitPointsLost", { count: before.hp.max - after.hp.max }),
    ...gainedFrom(actor, level).map(({ name }) => name),
    after.training.length < before.training.length ? t("advance.trainingLost") : "",
  ];
  const options = [
    { value: "mistake", label: t("advance.mistake") },
    { value: "drain", label: t("advance.drain") },
  ];
  const answers = await askForm(title, title, [
    { hint: t("advance.wouldLose", { name: actor.name, level: after.level, lost: listed(lost) }) },
    { name: "cause", label: t("advance.cause"), options },
    { hint: t("advance.causeHint", { xp: after.xp }) },
  ]);
  if (answers) await levelDown(actor, level, answers.text("cause") === "drain");
}
