import type { Character } from "../../../data/actor/character.ts";
import { bonusText, explained, listed, signed, t } from "../../../i18n/text.ts";
import { PHYSICAL, attributeColumns, featTerms } from "../../../rules/character/attributes.ts";
import { saveBonuses } from "../../../rules/combat/saves.ts";
import type { Creature } from "../../../rules/core/creature.ts";
import { modified } from "../../../rules/core/modifiers.ts";
import { oneOf } from "../../../rules/core/records.ts";
import { term, total } from "../../../rules/core/terms.ts";
import { ATTRIBUTES, SAVES, type Attribute, type SaveCategory, type Tag } from "../../../rules/core/vocabulary.ts";
import type { Panel } from "../commands.ts";
import { seen } from "../item-rows.ts";

const PLAIN_FIGURES = ["trauma", "learn", "henchmen", "bonusSpells"];

export function columnText([column, value]: [string, number | null]): string {
  if (value === null) return column === "languages" ? t("column.illiterate") : "";
  if (column === "bonusSpells" && value === 0) return "";
  return t(`column.${column}`, { value: PLAIN_FIGURES.includes(column) ? value : signed(value) });
}

function attributeRow({ system }: Character, key: Attribute) {
  const { scores, creature, tests, feats, classItem } = system;
  const physical = oneOf(PHYSICAL, key);
  const name = t(`term.${key}`);
  const terms = seen(modified([term("base", system.attributes[key])], creature, key));
  const primes = classItem?.system.primes ?? [];
  const columns: Record<string, number | null> = attributeColumns(scores)[key];
  return {
    key,
    name,
    short: t(`attribute.${key}`),
    score: total(terms),
    stored: system._source.attributes[key],
    prime: primes.includes(key),
    tip: [terms.length > 1 ? explained(name, terms) : name, primes.includes(key) ? t("term.prime") : ""]
      .filter(Boolean)
      .join("\n"),
    columns: listed(Object.entries(columns).map(columnText)),
    checks: physical && {
      test: tests[physical],
      testLabel: t("roll.test", { attribute: name }),
      feat: feats[physical],
      featLabel: t("roll.feat", { attribute: name }),
      featTip: explained(t("roll.feat", { attribute: name }), featTerms(scores, physical, primes)),
    },
  };
}

function saveRow(creature: Creature, category: SaveCategory, against?: Tag) {
  const bonuses = seen(saveBonuses(creature, category, against ? [against] : []));
  const name = t("roll.save", { category: t(`tag.${category}`) });
  return {
    roll: ["save", category, against].filter(Boolean).join(":"),
    name: t(`tag.${against ?? category}`),
    label: against ? t("card.titleMode", { name, mode: t(`tag.${against}`) }) : name,
    needed: creature.sv - total(bonuses),
    tip: `${name}\n${listed([t("sheet.baseSave", { sv: creature.sv }), bonusText(bonuses)])}`,
  };
}

export const attributesPanel: Panel<Character> = {
  context(actor) {
    const { creature } = actor.system;
    return {
      attributes: ATTRIBUTES.map((key) => attributeRow(actor, key)),
      saves: SAVES.map((category) => saveRow(creature, category)),
      situations: [
        saveRow(creature, "sorcery", "dodge"),
        saveRow(creature, "death", "poison"),
        saveRow(creature, "sorcery", "willpower"),
      ],
    };
  },
};
