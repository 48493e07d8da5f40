/** The choice of a sacrifice before a wild casting, in the dialog that Shift-click opens. */
import { chosenFigures, nameOf } from "../../actions/gather.ts";
import { actorAt } from "../../actions/lookup.ts";
import { isWild } from "../../actions/magic/repertoire.ts";
import type { Plan, UseOptions } from "../../actions/plan.ts";
import { t } from "../../i18n/text.ts";
import { oneOf } from "../../rules/core/records.ts";
import type { Answers, Field } from "../dialogs/form.ts";

const PURPOSES = ["ward", "empower"] as const;

export function sacrificeFields({ item, user, action }: Plan): Field[] {
  if (!item.isType("spell") || !isWild(user.actor) || action.spends === "0") return [];
  const purposes = ["none", ...PURPOSES].map((value) => ({ value, label: t(`wild.before.${value}`) }));
  // A list of the whole scene would name creatures that the player cannot see.
  const known = game.actors.filter((actor) => actor.isOwner && actor.hasPlayerOwner);
  const victims = chosenFigures([...chosenFigures().map(({ actor }) => actor), ...known])
    .filter(({ actor }) => actor !== user.actor)
    .map((figure) => ({ value: figure.actor.uuid ?? "", label: nameOf(figure) }));
  const donors = [{ value: "", label: nameOf(user) }, ...victims];
  return [
    { name: "sacrifice", label: t("wild.before.label"), options: purposes },
    ...(victims.length > 0 ? [{ name: "victim", label: t("wild.before.victim"), options: donors }] : []),
  ];
}

export function sacrificeIn(answers: Answers): Pick<UseOptions, "sacrifice"> {
  const purpose = oneOf(PURPOSES, answers.text("sacrifice"));
  return purpose ? { sacrifice: { purpose, victim: actorAt(answers.text("victim")) } } : {};
}
