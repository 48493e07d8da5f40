/** The character so far, beside the step. It names only what has been reached. */
import { languagesText } from "../../actions/building/assemble.ts";
import { priceText } from "../../i18n/gear.ts";
import { listed, t } from "../../i18n/text.ts";
import { iconPath } from "../../icons.ts";
import { copperLeft } from "../../rules/character/career/blueprint.ts";
import { titleOf } from "../../rules/character/career/picks.ts";
import { ATTRIBUTES } from "../../rules/core/vocabulary.ts";
import { heightText } from "../sheets/panels/notes.ts";
import type { Build } from "./build.ts";

export function summaryOf(build: Build, hasReached: (step: string) => boolean) {
  const { classItem, characterClass, background, level, hitPoints, gold, outfit } = build;
  const { race, sex, age, height, weight, skill } = background;
  const scores = build.scores();
  const className = characterClass && (titleOf(characterClass) || classItem?.name);
  const facts: [step: string, label: string, value: string][] = [
    ["race", "biography.race", listed([t(`race.${race}`), t(`sex.${sex}`), String(age)])],
    ["race", "builder.physique", listed([heightText(height), t("biography.pounds", { weight })])],
    ["nature", "sheet.alignment", t(`alignment.${build.alignment}`)],
    ["nature", "sheet.hitPoints", String(hitPoints ?? "")],
    ["background", "biography.skill", t(`secondarySkill.${skill}`)],
    ["background", "biography.languages", languagesText(build.languages)],
    ["equipment", "builder.coins", gold[outfit] ? priceText(copperLeft(build.spending, build.stock)) : ""],
  ];
  return {
    img: classItem?.img ?? iconPath("hooded-figure"),
    name: (hasReached("background") || build.blank ? build.name.trim() : "") || t("builder.stranger"),
    standing: className ? listed([className, t("sheet.level", { level })]) : "",
    scores: ATTRIBUTES.map((key) => ({
      label: t(`attribute.${key}`),
      value: scores?.[key] ?? "–",
      prime: characterClass?.primes.includes(key),
    })),
    facts: facts
      .filter(([step, , value]) => hasReached(step) && value)
      .map(([, label, value]) => ({ label: t(label), value })),
  };
}
