import { coatable } from "../../actions/harm/poison.ts";
import type { UseOptions } from "../../actions/plan.ts";
import { t } from "../../i18n/text.ts";
import { askForm } from "../dialogs/form.ts";

/** Asks which weapon a poison goes on, if there is a choice. Null if the dialog is dismissed. */
export async function askWhichWeapon(poison: Item.Implementation, given: UseOptions): Promise<UseOptions | null> {
  const weapons = poison.actor ? coatable(poison.actor) : [];
  if (weapons.length < 2) return given;
  const options = weapons.map(({ id, name }) => ({ value: id ?? "", label: name }));
  const answers = await askForm(poison.name, t("harm.poison.coat"), [
    { name: "weapon", label: t("modifiers.weapon"), options },
  ]);
  return answers && { ...given, weapon: answers.text("weapon") };
}
