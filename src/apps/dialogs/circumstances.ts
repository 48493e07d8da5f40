/** The tick boxes of an attack's dialog: what is found to hold is ticked already. */
import { say } from "../../actions/attacks/field.ts";
import { clashesOf } from "../../actions/attacks/notes.ts";
import { signed } from "../../i18n/text.ts";
import type { Request } from "../../rules/action/request.ts";
import { CIRCUMSTANCES, holds, isOpen, worth } from "../../rules/combat/tactics/circumstances.ts";
import type { Calls } from "../../rules/combat/tactics/clash.ts";
import { keysOf } from "../../rules/core/records.ts";
import type { Answers, Field } from "./form.ts";

const NAME = "circumstance";

/** What is found goes by the first target; whatever the user leaves alone is found afresh for each. */
export function circumstanceForm(request: Request): { fields: Field[]; read: (answers: Answers) => Calls } {
  const [clash] = clashesOf(request);
  if (!clash) return { fields: [], read: () => ({ with: [], without: [] }) };
  const open = keysOf(CIRCUMSTANCES).filter((id) => isOpen(clash, id));
  const group = (title: string, manoeuvres: boolean): Field[] => {
    const checks = open
      .filter((id) => !!CIRCUMSTANCES[id].manoeuvre === manoeuvres)
      .map((id) => ({
        value: id,
        label: [say(`name.${id}`), worth(clash, id) ? signed(worth(clash, id)) : ""].join(" ").trim(),
        selected: holds(clash, id),
      }));
    return checks.length > 0 ? [{ name: NAME, label: say(title), checks }] : [];
  };
  return {
    fields: [...group("circumstances", false), ...group("manoeuvres", true)],
    read(answers) {
      const ticked = (id: string) => answers.all(NAME).includes(id);
      return {
        with: open.filter((id) => ticked(id) && (clash.field.with.includes(id) || !holds(clash, id))),
        without: open.filter((id) => !ticked(id) && holds(clash, id)),
      };
    },
  };
}
