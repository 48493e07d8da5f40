/** Awarding experience, and gaining and losing levels. */
import { createFromData, updateItemPaths, updatePaths } from "../../compat.ts";
import { isAbility, itemsOf, ofType } from "../../data/item/kinds.ts";
import { listed, signed, t } from "../../i18n/text.ts";
import { iconPath } from "../../icons.ts";
import * as levels from "../../rules/character/career/levels.ts";
import { arePicksLegal, type Picks } from "../../rules/character/career/picks.ts";
import { loadStock, type ClassItem } from "../building/catalogue.ts";
import { abilitiesOf, spellCopy } from "../building/grants.ts";
import { OpenRolls } from "../building/open-rolls.ts";
import { inTurn } from "../queue.ts";
import { Refusal, requireOwner } from "../refusal.ts";
import { picksOf, type Character } from "./career.ts";

export function classOf(actor: Character): ClassItem {
  const { classItem } = actor.system;
  if (!classItem) throw new Refusal("noClass", { name: actor.name });
  return classItem;
}

/** From stored values, so that an effect's extra hit points are not made permanent. */
export function progressOf({ system }: Character): levels.Progress {
  const { level, xp, hp, gains, training } = system.toObject();
  return { level, xp, hp: { value: hp.value, max: hp.max }, gains, training };
}

export function awardOf(actor: Character, amount: number, capped: boolean) {
  const { level, xp, attributes } = actor.system;
  return levels.xpAward(classOf(actor).system, { level, xp, scores: attributes }, amount, capped);
}

export function awardLines({ bonus, lost, xp }: ReturnType<typeof awardOf>): string[] {
  return [
    bonus > 0 ? t("advance.bonus", { bonus: bonus.toLocaleString() }) : "",
    lost > 0 ? t("advance.capped", { lost: lost.toLocaleString() }) : "",
    t("advance.total", { xp: xp.toLocaleString() }),
  ].filter(Boolean);
}

export async function awardXp(actor: Character, amount: number, capped = true): Promise<void> {
  requireOwner(actor);
  if (!Number.isInteger(amount) || amount < 1) throw new Refusal("badAward");
  const award = awardOf(actor, amount, capped);
  await updatePaths(actor, { "system.xp": award.xp });
  const due = levels.isLevelDue(classOf(actor).system, actor.system) ? [t("advance.due")] : [];
  const title = t("advance.awarded", { amount: amount.toLocaleString() });
  await new OpenRolls().post(actor, { title, img: iconPath("laurels"), lines: [...awardLines(award), ...due] });
}

async function spellsFrom(actor: Character, level: number, picks: Picks) {
  const legal = arePicksLegal(classOf(actor).system, level, picks, await loadStock(), picksOf(actor));
  if (!legal) throw new Refusal("stalePicks");
  return Promise.all(picks.spells.map((spell) => spellCopy(spell)));
}

/** Makes choices that were put off. */
export async function takePicks(actor: Character, picks: Picks): Promise<void> {
  requireOwner(actor);
  await createFromData(actor, "Item", await spellsFrom(actor, actor.system.level, picks));
  await updatePaths(actor, { "system.training": [...progressOf(actor).training, ...picks.training] });
}

export function hitPointsLine(faces: readonly number[], hitPoints: number): string {
  const data = { faces: listed(faces.map(String)), hp: signed(hitPoints) };
  return t(faces.length > 0 ? "advance.hitPointsRolled" : "advance.hitPointsFixed", data);
}

/** `level` is the one to be reached, so that two windows cannot both grant it. */
export function levelUp(actor: Character, level: number, picks: Picks): Promise<void> {
  return inTurn(actor.uuid, async () => {
    requireOwner(actor);
    const classItem = classOf(actor);
    if (level !== actor.system.level + 1) throw new Refusal("staleLevel", { name: actor.name });
    const [abilities, spells] = await Promise.all([
      abilitiesOf(classItem, level, level),
      spellsFrom(actor, level, picks),
    ]);
    const { earlier, dice, bonus } = levels.hitDiceAt(classItem.system, level);
    const rolls = new OpenRolls();
    const faces = await rolls.hitDice(classItem.system, earlier, dice);
    const hitPoints = levels.hitPointsFrom(faces, bonus, actor.system.attributes.con);
    await updatePaths(actor, { system: levels.gainLevel(progressOf(actor), hitPoints, picks.training) });
    await createFromData(actor, "Item", [...abilities, ...spells]);
    const names = listed([...abilities, ...spells].map(({ name }) => name));
    const lines = [hitPointsLine(faces, hitPoints), ...(names ? [t("advance.gains", { names })] : [])];
    await rolls.post(actor, { title: t("advance.reached", { level }), img: classItem.img ?? "", lines });
  });
}

/** The abilities and spells that came with a level or a later one. */
export const gainedFrom = (actor: Character, level: number): Item.Implementation[] =>
  itemsOf(actor).filter((item) => (isAbility(item) || item.isType("spell")) && item.system.gainedAt >= level);

export async function deleteItems(actor: Character, items: readonly Item.Implementation[]): Promise<void> {
  const ids = items.map(({ id }) => id ?? "");
  if (ids.length > 0) await actor.deleteEmbeddedDocuments("Item", ids);
}

/** Forgets the memorised spells for which there is no longer a slot. */
export function fitSpellsToSlots(actor: Character): Promise<void> {
  const free = structuredClone(actor.system.slots);
  const changes = ofType(actor, "spell").flatMap(({ id, system: { school, levels: spellLevels, prepared, cast } }) => {
    if (!school) return [];
    const [slots, index] = [(free[school] ??= []), (spellLevels[school] ?? 1) - 1];
    const normal = Math.min(prepared.normal, slots[index] ?? 0);
    const reversed = Math.min(prepared.reversed, (slots[index] ?? 0) - normal);
    slots[index] = (slots[index] ?? 0) - normal - reversed;
    if (normal === prepared.normal && reversed === prepared.reversed) return [];
    const spent = { normal: Math.min(cast.normal, normal), reversed: Math.min(cast.reversed, reversed) };
    return [{ _id: id, system: { prepared: { normal, reversed }, cast: spent } }];
  });
  return updateItemPaths(actor, changes);
}

/** The reverse of `levelUp`. `level` is the one to be lost. */
export function levelDown(actor: Character, level: number, drained: boolean): Promise<void> {
  return inTurn(actor.uuid, async () => {
    requireOwner(actor);
    const characterClass = classOf(actor).system;
    if (level !== actor.system.level) throw new Refusal("staleLevel", { name: actor.name });
    if (level <= 1 && !drained) throw new Refusal("lowestLevel");
    const before = progressOf(actor);
    const after = (drained ? levels.drainLevel : levels.loseLevel)(characterClass, before);
    const drainedFrom = drained ? Math.max(level, actor.system.drainedFrom) : actor.system.drainedFrom;
    const lost = gainedFrom(actor, after.level + 1);
    const names = listed(lost.map(({ name }) => name));
    await updatePaths(actor, { system: { ...after, drainedFrom } });
    await deleteItems(actor, lost);
    await fitSpellsToSlots(actor);
    const lines = [
      level > 1 ? hitPointsLine([], after.hp.max - before.hp.max) : t("advance.dies"),
      ...(names ? [t("advance.loses", { names })] : []),
      t("advance.total", { xp: after.xp.toLocaleString() }),
    ];
    const title = t(drained ? "advance.drainedOf" : "advance.tookBack", { level });
    await new OpenRolls().post(actor, { title, img: iconPath("broken-skull"), lines });
  });
}
