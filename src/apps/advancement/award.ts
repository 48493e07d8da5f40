import { awardLines, awardOf, awardXp, classOf } from "../../actions/advancement/levels.ts";
import type { Character } from "../../data/actor/character.ts";
import { listed, t } from "../../i18n/text.ts";
import { earnsBonus, xpCap } from "../../rules/character/career/levels.ts";
import { showForm, type View } from "../builder/live-form.ts";
import { isChecked } from "../builder/steps/step.ts";

export async function openAward(actor: Character): Promise<void> {
  const { system } = classOf(actor);
  const primes = listed(system.primes.map((key) => t(`term.${key}`)));
  let [amount, capped] = [0, true];
  const view: View = {
    template: "builder/award",
    done: false,
    context() {
      const cap = xpCap(system, actor.system.level);
      return {
        amount: amount || "",
        capped,
        bonusHint:
          primes && t(earnsBonus(system, actor.system.attributes) ? "advance.hasBonus" : "advance.noBonus", { primes }),
        capLabel: Number.isFinite(cap) && t("advance.cap", { xp: cap }),
        lines: awardLines(awardOf(actor, Math.max(0, Math.trunc(amount)), capped)),
      };
    },
    input(control) {
      if (control.name === "amount") amount = Number(control.value);
      else capped = isChecked(control);
    },
    async submit() {
      await awardXp(actor, amount, capped);
      view.done = true;
    },
  };
  await showForm(view, { id: `award-${actor.uuid}`, title: t("advance.awardTo", { name: actor.name }), width: 400 });
}
