import { rulesOf, type ClassItem } from "../../../actions/building/catalogue.ts";
import { usualLists } from "../../../actions/building/create.ts";
import { listed, t } from "../../../i18n/text.ts";
import { earnsBonus, levelsTo } from "../../../rules/character/career/levels.ts";
import { listsOf, needsOf, withSchools } from "../../../rules/character/career/picks.ts";
import { shortfalls } from "../../../rules/character/career/scores.ts";
import { CLASS_GROUPS, type Casting, type CharacterClass } from "../../../rules/character/class.ts";
import { oneOf } from "../../../rules/core/records.ts";
import { SCHOOLS, type Scores } from "../../../rules/core/vocabulary.ts";
import { enriched } from "../../sheets/form.ts";
import type { Build } from "../build.ts";
import type { Step } from "./step.ts";

/** "Needs Str 13, Dex 13", or blank if the class is open. */
export function whyClosed(characterClass: CharacterClass, scores: Scores | null): string {
  const needs = needsOf(characterClass);
  const lacking = scores ? shortfalls(scores, needs).map((key) => `${t(`attribute.${key}`)} ${needs[key]}`) : [];
  return lacking.length > 0 ? t("builder.needs", { scores: listed(lacking) }) : "";
}

export function listName({ school, title }: Casting["choices"][number]): string {
  return title ? t("builder.titledList", { title, school: t(`school.${school}`) }) : t(`school.${school}`);
}

const closedTo = (build: Build, characterClass: CharacterClass) =>
  whyClosed(characterClass, build.scores(characterClass));

function choose(build: Build, item: ClassItem | undefined): void {
  if (!item) return;
  build.classItem = item;
  build.schools = usualLists(item);
  build.level = Math.min(build.level, item.system.levels.length);
}

/** Principal classes come first in their group. */
const inOrder = ({ classes }: Build) =>
  CLASS_GROUPS.map((group) =>
    classes
      .filter(({ system }) => system.group === group)
      .toSorted((a, b) => Number(b.system.slug === group) - Number(a.system.slug === group)),
  );

function tile(build: Build, item: ClassItem) {
  const { uuid, name, img, system } = item;
  const closed = closedTo(build, system);
  const scores = build.scores(system);
  const note = closed || (scores && earnsBonus(system, scores) ? t("builder.xpBonus") : "");
  return { uuid, name, img, closed, note, selected: item === build.classItem };
}

function listChoices(build: Build, item: ClassItem) {
  return item.system.casting.flatMap((casting, index) => {
    const options = listsOf(casting).map((list) => {
      const closed = closedTo(build, withSchools(rulesOf(item), build.schools.with(index, list.school)));
      return {
        value: list.school,
        label: listed([listName(list), closed]),
        selected: list.school === build.schools[index],
      };
    });
    return options.length > 1 ? [{ name: `list-${index}`, options }] : [];
  });
}

async function details(build: Build, item: ClassItem) {
  const { hitDie, primes, armour, levels, description } = item.system;
  const worn = listed(armour.map((weight) => t(`builder.armour.${weight}`))) || t("builder.armour.none");
  return {
    name: item.name,
    description: await enriched(description, item),
    facts: t("builder.classFacts", {
      hitDie,
      primes: listed(primes.map((key) => t(`attribute.${key}`))),
      armour: worn,
    }),
    lists: listChoices(build, item),
    levels: levelsTo(levels.length).map((level) => ({ value: level, label: level, selected: level === build.level })),
  };
}

export const classStep: Step = {
  id: "class",
  async context(build) {
    const groups = inOrder(build);
    if (!build.classItem)
      choose(
        build,
        groups.flat().find(({ system }) => !closedTo(build, system)),
      );
    return {
      groups: groups.map((items) => items.map((item) => tile(build, item))),
      chosen: build.classItem && (await details(build, build.classItem)),
    };
  },
  input(build, { name, value }) {
    const [kind, index] = name.split("-");
    const school = oneOf(SCHOOLS, value);
    if (kind === "class")
      choose(
        build,
        build.classes.find(({ uuid }) => uuid === value),
      );
    if (kind === "list" && school) build.schools = build.schools.with(Number(index), school);
    if (kind === "level") build.level = Number(value);
  },
  problem(build) {
    const { characterClass, classItem } = build;
    if (!characterClass || !classItem) return t("builder.noClass");
    const reason = closedTo(build, characterClass);
    return reason && t("builder.closed", { name: classItem.name, reason });
  },
};
