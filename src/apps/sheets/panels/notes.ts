import { packIndex, updatePaths } from "../../../compat.ts";
import type { Character } from "../../../data/actor/character.ts";
import { t } from "../../../i18n/text.ts";
import { servicePanel } from "../../hiring/panel.ts";
import { actorAction, type Panel } from "../commands.ts";
import { enriched } from "../form.ts";

export const heightText = (inches: number): string =>
  t("biography.feet", { feet: Math.floor(inches / 12), inches: inches % 12 });

function biographyOf({ system: { biography } }: Character) {
  const { height, weight } = biography;
  const shown = {
    ...biography,
    height: height && heightText(height),
    weight: weight && t("biography.pounds", { weight }),
  };
  return (["race", "sex", "age", "height", "weight", "languages", "skill"] as const).map((key) => ({
    key,
    label: t(`biography.${key}`),
    inputLabel: t(key === "height" || key === "weight" ? `biography.${key}Input` : `biography.${key}`),
    type: typeof biography[key] === "string" ? "text" : "number",
    value: biography[key],
    text: shown[key],
  }));
}

/** What the class grants outright comes first, and cannot be forgotten. */
async function trainingOf({ system }: Character) {
  const fixed = (system.classItem?.system.mastery.fixed ?? []).map((weapon) => ({ kind: "mastery", weapon }));
  const all = [...fixed, ...system.training];
  const equipment = all.length > 0 ? await packIndex("boreal.equipment", ["system.slug"]) : [];
  return all.map(({ kind, weapon }, place) => {
    const name = equipment.find((entry) => foundry.utils.getProperty(entry, "system.slug") === weapon)?.name ?? weapon;
    const again = all.slice(0, place).some((earlier) => earlier.kind === kind && earlier.weapon === weapon);
    const text = t(again ? "picks.grand" : `picks.${kind}Of`, { name });
    const index = place - fixed.length;
    return { text, index, forget: index >= 0 && t("picks.forget", { name: text }) };
  });
}

export const notesPanel: Panel<Actor.OfType<"character" | "monster">> = {
  partials: ["actor/service"],
  listen: (element, actor) => servicePanel.listen(element, actor),
  context: async (actor) => ({
    notes: await enriched(actor.system.notes, actor),
    ...(actor.isType("character")
      ? { biography: biographyOf(actor), training: await trainingOf(actor), ...servicePanel.context(actor) }
      : {}),
  }),
  actions: {
    ...servicePanel.actions,
    forgetTraining: actorAction(
      (actor, { dataset }) =>
        actor.isType("character") &&
        updatePaths(actor, { "system.training": actor.system.training.toSpliced(Number(dataset.index), 1) }),
    ),
  },
};
