import { updatePaths } from "../../../compat.ts";
import { modifiersText } from "../../../i18n/modifiers.ts";
import { listed, t } from "../../../i18n/text.ts";
import { saveNeeded } from "../../../rules/combat/saves.ts";
import { variablesOf } from "../../../rules/core/creature.ts";
import { borne, modifierTotal } from "../../../rules/core/modifiers.ts";
import { ALIGNMENTS, KINDS, SAVES, SIZES } from "../../../rules/core/vocabulary.ts";
import { actorAction, type Panel } from "../commands.ts";
import { optionsOf } from "../form.ts";

type Monster = Actor.OfType<"monster">;

export const monsterHeadPanel: Panel<Monster> = {
  partials: ["partials/portrait", "partials/lock"],
  context({ system: { size, kinds, alignment, undeadType } }) {
    const undead = undeadType === null ? "" : t("monster.undeadTypeOf", { type: undeadType });
    return {
      summary: listed([
        t(`tag.${size}`),
        ...kinds.map((kind) => t(`tag.${kind}`).toLowerCase()),
        undead,
        t(`alignment.${alignment}`),
      ]),
    };
  },
};

const NUMBER_FIELDS = ["sv", "ml", "dx", "sr", "xp", "ca", "undeadType"];
const OPTIONAL_FIELDS = ["sv", "ca", "undeadType"];
const TEXT_FIELDS = ["hd", "moves", "encountered", "treasure"];

function editable({ system }: Monster) {
  const field = (key: string, type: string) => ({
    name: `system.${key}`,
    label: t(`monster.${key}`),
    type,
    value: foundry.utils.getProperty(system._source, key),
    optional: OPTIONAL_FIELDS.includes(key),
  });
  return {
    inputs: [...TEXT_FIELDS.map((key) => field(key, "text")), ...NUMBER_FIELDS.map((key) => field(key, "number"))],
    selects: [
      { name: "system.size", label: t("monster.size"), options: optionsOf(SIZES, "tag", system.size) },
      {
        name: "system.alignment",
        label: t("sheet.alignment"),
        options: optionsOf(ALIGNMENTS, "alignment", system.alignment),
      },
    ],
    kinds: optionsOf(KINDS, "tag", system.kinds),
  };
}

export const statBlockPanel: Panel<Monster> = {
  context(actor, unlocked) {
    const { creature, hd, dx, sr, xp, ml, moves, encountered, treasure, modifiers } = actor.system;
    const defences = modifiersText(borne(modifiers, { label: "" }, variablesOf(creature)));
    const stats = { hd, dx, sr, xp, moves, encountered, treasure, defences };
    return {
      stats: Object.entries(stats).flatMap(([key, value]) => (value ? [{ label: t(`monster.${key}`), value }] : [])),
      saves: SAVES.map((category) => ({
        roll: `save:${category}`,
        name: t(`tag.${category}`),
        label: t("roll.save", { category: t(`tag.${category}`) }),
        needed: saveNeeded(creature, category),
      })),
      defences,
      morale: ml + modifierTotal(creature, "morale"),
      ...(unlocked ? editable(actor) : {}),
    };
  },
  actions: {
    editDefences: actorAction(async (actor) => (await import("../../item/defences.ts")).editDefences(actor)),
  },
  listen(element, actor) {
    element.querySelector(".kinds")?.addEventListener("change", () => {
      const ticked = [...element.querySelectorAll<HTMLInputElement>(".kinds input:checked")];
      void updatePaths(actor, { "system.kinds": ticked.map(({ value }) => value) });
    });
  },
};
