/** A class as the book prints it: what it asks, its table, and what each level brings. */
import { piecesText } from "../../../i18n/gear.ts";
import { grouped, listed, signed, t } from "../../../i18n/text.ts";
import { atLevel, type Casting } from "../../../rules/character/class.ts";
import { ALIGNMENTS, ATTRIBUTES, SAVES } from "../../../rules/core/vocabulary.ts";
import { entriesOf, nameFor, worldEntries, type Named } from "./names.ts";
import { figures, namesOf, type Figure } from "./words.ts";

type ClassItem = Item.OfType<"class">;

const NOTHING = "—";

export const schoolsText = ({ school, choices }: Casting): string =>
  (choices.length > 0 ? choices : [{ school }]).map((one) => t(`school.${one.school}`)).join(" / ");

function classFigures({ system }: ClassItem, equipment: readonly Named[]): Figure[] {
  const { requirements, weapons, mastery, saves, alignments } = system;
  const names = (slugs: readonly string[]) => listed(slugs.map((slug) => nameFor({ slug }, equipment).name));
  const required = ATTRIBUTES.filter((key) => requirements[key] > 0);
  return figures({
    requires: listed(required.map((key) => `${t(`stat.${key}`)} ${requirements[key]}`)),
    primes: namesOf("stat", system.primes),
    hitDie: `d${system.hitDie}`,
    alignment: alignments.length === ALIGNMENTS.length ? t("entry.any") : namesOf("alignment", alignments),
    armour: namesOf("choice.armour", system.armour) || t("entry.none"),
    shields: namesOf("choice.shield", system.shields) || t("entry.none"),
    saves: listed(SAVES.filter((key) => saves[key]).map((key) => `${t(`tag.${key}`)} ${signed(saves[key])}`)),
    favoured: listed([names(weapons.favoured) || t("entry.any"), weapons.noTwoHanded ? t("entry.noTwoHanded") : ""]),
    unskilled: weapons.penalty !== 0 && signed(weapons.penalty),
    mastery: listed([
      names(mastery.fixed),
      mastery.choices > 0 ? t("entry.chosen", { count: mastery.choices }) : "",
      mastery.grand ? t("term.grandMastery") : "",
    ]),
  });
}

function levelTable({ system: { levels, casting, hitDie } }: ClassItem) {
  const abilities = (["fa", "ca", "ta"] as const).filter((key) => levels.some((row) => row[key] > 0));
  const lists = casting
    .map((list) => ({ list, width: Math.max(0, ...list.levels.map(({ slots }) => slots.length)) }))
    .filter(({ width }) => width > 0);
  const slotsAt = (level: number) =>
    lists.flatMap(({ list, width }) =>
      Array.from({ length: width }, (_, index) => atLevel(list.levels, level)?.slots[index] || NOTHING),
    );
  return {
    columns: [
      ...["level", "xp", "hd"].map((key) => t(`entry.${key}`)),
      ...abilities.map((key) => t(`vital.${key}.short`)),
    ],
    lists: lists.map(({ list, width }) => ({ name: schoolsText(list), width })),
    spellLevels: lists.flatMap(({ width }) => Array.from({ length: width }, (_, index) => index + 1)),
    rows: levels.map((row, index) => ({
      level: index + 1,
      cells: [
        grouped(row.xp),
        `${row.dice}d${hitDie}${row.bonus ? signed(row.bonus) : ""}`,
        ...abilities.map((key) => (key === "fa" ? row.fa : row[key] || NOTHING)),
        ...slotsAt(index + 1),
      ],
    })),
  };
}

export async function classEntry(item: ClassItem) {
  const [abilities, packed] = await Promise.all([entriesOf("abilities"), entriesOf("equipment")]);
  const equipment = [...packed, ...worldEntries()];
  const gained = item.system.abilities;
  const levels = [...new Set(gained.map(({ level }) => level))].toSorted((a, b) => a - b);
  return {
    figures: classFigures(item, equipment),
    levelTable: item.system.levels.length > 0 ? levelTable(item) : null,
    gains: levels.map((level) => ({
      label: t("sheet.level", { level }),
      links: gained.filter((ability) => ability.level === level).map((ability) => nameFor(ability, abilities)),
    })),
    kit: item.system.kit.map(({ slug, quantity }) => {
      const { name, uuid } = nameFor({ slug }, equipment);
      return { name: piecesText(name, quantity), uuid };
    }),
  };
}
