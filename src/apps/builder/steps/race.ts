import { die } from "../../../actions/dice.ts";
import { t } from "../../../i18n/text.ts";
import { NATIVE_TONGUES, RACES, SEXES, isLongLived, rollPhysique } from "../../../rules/character/career/background.ts";
import { YOUNGEST, ageGroup, oldest } from "../../../rules/character/career/scores.ts";
import { oneOf } from "../../../rules/core/records.ts";
import { ATTRIBUTES } from "../../../rules/core/vocabulary.ts";
import { optionsOf } from "../../sheets/form.ts";
import { heightText } from "../../sheets/panels/notes.ts";
import type { Build } from "../build.ts";
import type { Step } from "./step.ts";

const MEASURES = ["age", "height", "weight"] as const;

function rollAgain({ background }: Build): void {
  Object.assign(background, rollPhysique(background.race, background.sex, die));
}

export const raceStep: Step = {
  id: "race",
  context({ background, adultPoint }) {
    const { race, sex, age, height } = background;
    const group = ageGroup(age, isLongLived(race));
    return {
      ...background,
      races: optionsOf(RACES, "race", race),
      raceHint: t(`builder.race.${race}`),
      sexes: optionsOf(SEXES, "sex", sex),
      heightText: heightText(height),
      ageHint: t(`builder.age.${group}`),
      adultPoints: group !== "young" && optionsOf(ATTRIBUTES, "term", adultPoint),
    };
  },
  input(build, { name, value }) {
    const { background } = build;
    const measure = oneOf(MEASURES, name);
    if (measure) background[measure] = Math.trunc(Number(value));
    if (name === "adultPoint") build.adultPoint = oneOf(ATTRIBUTES, value) ?? null;
    if (name === "sex") background.sex = oneOf(SEXES, value) ?? background.sex;
    if (name === "race") {
      background.race = oneOf(RACES, value) ?? background.race;
      background.languages = NATIVE_TONGUES[background.race].slice(0, 1);
    }
    if (name === "sex" || name === "race") rollAgain(build);
  },
  press: rollAgain,
  problem({ background: { race, age, height, weight } }) {
    const most = oldest(isLongLived(race));
    if (age < YOUNGEST || age > most) return t("builder.badAge", { least: YOUNGEST, most });
    return height > 0 && weight > 0 ? "" : t("builder.badPhysique");
  },
};
