/** The tick boxes by which a dialog chooses its creatures. */
import { chosenFigures, nameOf, type Figure } from "../../actions/gather.ts";
import { isAlive, partyFigures } from "../../actions/harm/subjects.ts";
import { actorAt } from "../../actions/lookup.ts";
import { Refusal } from "../../actions/refusal.ts";
import { t } from "../../i18n/text.ts";
import type { Answers, Field } from "../dialogs/form.ts";

export const selectedActors = () => (canvas.tokens?.controlled ?? []).flatMap(({ actor }) => actor ?? []);

/**
 * Offers the given actors, or else the party with the user's targets or selected tokens.
 * `usual` says which of the party are ticked when nobody has been singled out.
 */
export function whoField(given?: readonly Actor.Implementation[], usual: (figure: Figure) => boolean = isAlive): Field {
  const targeted = chosenFigures(given);
  const picked = given || targeted.length > 0 ? targeted : chosenFigures(selectedActors());
  const others = given ? [] : partyFigures().filter(({ actor }) => !picked.some((one) => one.actor === actor));
  if (picked.length + others.length === 0) throw new Refusal("nobodyChosen");
  const box = (figure: Figure, selected: boolean) => ({
    value: figure.actor.uuid ?? "",
    label: nameOf(figure),
    selected,
  });
  return {
    name: "who",
    label: t("request.who"),
    checks: [
      ...picked.map((figure) => box(figure, true)),
      ...others.map((figure) => box(figure, picked.length === 0 && usual(figure))),
    ],
  };
}

export const whoIn = (answers: Answers): Actor.Implementation[] =>
  answers.all("who").flatMap((uuid) => actorAt(uuid) ?? []);
