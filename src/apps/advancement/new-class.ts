/** What must be asked, or said, before a dropped class is taken. */
import type { AskAboutClass } from "../../actions/advancement/take-class.ts";
import { rulesOf } from "../../actions/building/catalogue.ts";
import { warn } from "../../actions/refusal.ts";
import { t } from "../../i18n/text.ts";
import { listsOf, withSchools } from "../../rules/character/career/picks.ts";
import { oneOf } from "../../rules/core/records.ts";
import { SCHOOLS } from "../../rules/core/vocabulary.ts";
import { listName, whyClosed } from "../builder/steps/class.ts";
import { askForm, type Field } from "../dialogs/form.ts";

export const askAboutClass: AskAboutClass = async (actor, item) => {
  const { classItem, attributes } = actor.system;
  const { casting } = item.system;
  const lists = casting.map((one, index) => ({
    name: `list-${index}`,
    label: t("builder.spellList"),
    options: listsOf(one).map((list) => ({
      value: list.school,
      label: listName(list),
      selected: list.school === one.school,
    })),
  }));
  const fields: Field[] = [
    ...(classItem
      ? [{ hint: t("advance.replaceClass", { name: actor.name, old: classItem.name, next: item.name }) }]
      : []),
    ...lists.filter(({ options }) => options.length > 1),
  ];
  const answers = fields.length > 0 ? await askForm(item.name, t("advance.takeClass"), fields) : undefined;
  if (answers === null) return null;
  const schools = casting.map(({ school }, index) => oneOf(SCHOOLS, answers?.text(`list-${index}`)) ?? school);
  const reason = whyClosed(withSchools(rulesOf(item), schools), attributes);
  if (reason) warn(t("advance.unqualified", { name: item.name, reason }));
  return schools;
};
