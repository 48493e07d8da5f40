import { die } from "../../../actions/dice.ts";
import { t } from "../../../i18n/text.ts";
import { bonusLanguages } from "../../../rules/character/attributes.ts";
import {
  LANGUAGES,
  SECONDARY_SKILLS,
  languagesLeft,
  rollSecondarySkill,
} from "../../../rules/character/career/background.ts";
import { rollName } from "../../../rules/character/career/random.ts";
import { oneOf } from "../../../rules/core/records.ts";
import { optionsOf } from "../../sheets/form.ts";
import { isChecked, type Step } from "./step.ts";

export const backgroundStep: Step = {
  id: "background",
  context(build) {
    const { name, languages, background } = build;
    const int = build.scores()?.int ?? 10;
    const leftWith = (more: typeof languages) =>
      languagesLeft({ ...background, languages: [...languages, ...more] }, int);
    return {
      name,
      skills: optionsOf(SECONDARY_SKILLS, "secondarySkill", background.skill).toSorted((a, b) =>
        a.label.localeCompare(b.label),
      ),
      languageHint:
        bonusLanguages(int) === null ? t("builder.illiterate") : t("builder.languagesLeft", { count: leftWith([]) }),
      languages: LANGUAGES.map((value) => {
        const selected = languages.includes(value);
        return { value, selected, label: t(`language.${value}`), closed: !selected && leftWith([value]) < 0 };
      }),
    };
  },
  input(build, control) {
    const { name, value } = control;
    const language = oneOf(LANGUAGES, value);
    if (name === "name") build.name = value;
    if (name === "skill") build.background.skill = value;
    if (name === "language" && language) {
      const others = build.languages.filter((other) => other !== language);
      build.background.languages = isChecked(control) ? [...others, language] : others;
    }
  },
  press(build, { command }) {
    if (command === "rollName") build.name = rollName(build.background.sex, die);
    if (command === "rollSkill") build.background.skill = rollSecondarySkill(die);
  },
  problem: ({ name }) => (name.trim() ? "" : t("refusal.blankName")),
};
