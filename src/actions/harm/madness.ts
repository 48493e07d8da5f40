/** Gives a form to the madness that a monster or an ability inflicts. A spell says for itself what its madness is like. */
import { t } from "../../i18n/text.ts";
import type { Part, Row } from "../../rules/action/card.ts";
import { rollWith, type Request } from "../../rules/action/request.ts";
import { amountOf } from "../../rules/core/amount.ts";
import { MADNESSES } from "../../rules/harm/madness.ts";

const D20 = amountOf("1d20");

/** Those caught in an area each roll their own. Chosen victims, such as a bard's, share one. */
export async function withForms(request: Request, rows: readonly Row[]): Promise<Row[]> {
  const isApart = request.actions.some(({ area }) => area);
  const formed = [];
  for (const row of rows) {
    const maddens = ({ type, conditions }: Part) => type === "effect" && conditions.includes("madness");
    const rolls = row.blows.some(({ parts }) => parts.some(maddens));
    const rolled = rolls && (await rollWith(request, `madness.${isApart ? row.target : ""}`, D20, true)).total;
    const form = rolled && t(`madness.${MADNESSES[rolled - 1]}.name`);
    const named = (part: Part) =>
      form && maddens(part)
        ? { ...part, name: part.name ? t("harm.madness.named", { name: part.name, form }) : form }
        : part;
    formed.push({ ...row, blows: row.blows.map((blow) => ({ ...blow, parts: blow.parts.map(named) })) });
  }
  return formed;
}
