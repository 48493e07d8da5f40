/** Gives a character a class, or another in place of the one it has. */
import { createFromData, updateItemPaths, updatePaths } from "../../compat.ts";
import { isAbility, ofType } from "../../data/item/kinds.ts";
import { t } from "../../i18n/text.ts";
import { gainsFrom, xpFor } from "../../rules/character/career/levels.ts";
import { openTraining } from "../../rules/character/career/picks.ts";
import { atLevel, type Training } from "../../rules/character/class.ts";
import { clamp, sum } from "../../rules/core/records.ts";
import type { School } from "../../rules/core/vocabulary.ts";
import type { ClassItem } from "../building/catalogue.ts";
import { abilitiesOf, classCopy } from "../building/grants.ts";
import { OpenRolls } from "../building/open-rolls.ts";
import type { Character } from "./career.ts";
import { gainedFrom, hitPointsLine, progressOf } from "./levels.ts";
import { spellsOverSlots } from "./memory.ts";

/** Nobody has given it a class or typed in its hit points. */
function isBlank(actor: Character): boolean {
  const { gains, hp } = progressOf(actor);
  return !actor.system.classItem && gains.length === 0 && hp.max === actor.system.schema.fields.hp.fields.max.initial;
}

async function firstHitPoints(actor: Character, { system, img }: ClassItem, level: number) {
  const rolls = new OpenRolls();
  const faces = await rolls.hitDice(system, 0, atLevel(system.levels, level)?.dice ?? 0);
  const gains = gainsFrom(system, level, faces, actor.system.attributes.con);
  const hitPoints = sum(gains.map(({ hp }) => hp));
  await rolls.post(actor, { title: t("sheet.hitPoints"), img: img ?? "", lines: [hitPointsLine(faces, hitPoints)] });
  return { gains, hp: { value: hitPoints, max: hitPoints }, xp: Math.max(actor.system.xp, xpFor(system, level)) };
}

/** Gear, spells and hit points stay, and so does the weapon training that the new class could have had. */
export async function changeClass(actor: Character, classItem: ClassItem, schools: readonly School[]): Promise<void> {
  const level = clamp(actor.system.level, 1, classItem.system.levels.length);
  const granted = [classCopy(classItem, schools), ...(await abilitiesOf(classItem, 1, level))];
  const start = isBlank(actor) ? await firstHitPoints(actor, classItem, level) : {};
  const training: Training[] = [];
  for (const had of progressOf(actor).training) {
    const open = openTraining(classItem.system, level, training);
    if (open.some((slot) => slot.level === had.level && slot.kind === had.kind)) training.push(had);
  }
  const old = [...ofType(actor, "class"), ...gainedFrom(actor, 1).filter(isAbility)].map(({ id }) => id ?? "");
  if (old.length > 0) await actor.deleteEmbeddedDocuments("Item", old);
  await createFromData(actor, "Item", granted);
  await updatePaths(actor, { system: { level, training, ...start } });
  const forgotten = spellsOverSlots(actor, level).map(({ id, changes }) => ({
    _id: id,
    ...Object.fromEntries(changes.map(({ path, to }) => [`system.${path}`, to])),
  }));
  await updateItemPaths(actor, forgotten);
}
