/** Awarding experience and gaining levels. */
import type { Character } from "../../data/actor/character.ts";
import type { CardMessage } from "../../data/card.ts";
import { isAbility, itemsOf } from "../../data/item/kinds.ts";
import { listed, signed, t } from "../../i18n/text.ts";
import { iconPath } from "../../icons.ts";
import { adding, setting } from "../../rules/action/edits.ts";
import * as levels from "../../rules/character/career/levels.ts";
import { arePicksLegal, type Picks } from "../../rules/character/career/picks.ts";
import { loadStock, type ClassItem } from "../building/catalogue.ts";
import { abilitiesOf, spellCopy } from "../building/grants.ts";
import { figureOf } from "../gather.ts";
import { Draft, plainLine } from "../post.ts";
import { inTurn } from "../queue.ts";
import { Refusal, requireOwner } from "../refusal.ts";
import { ownRow } from "../rows.ts";
import { picksOf } from "./career.ts";
import { Step, progressEdits } from "./step.ts";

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
    bonus > 0 ? t("advance.bonus", { bonus }) : "",
    lost > 0 ? t("advance.capped", { lost }) : "",
    t("advance.total", { xp }),
  ].filter(Boolean);
}

export async function awardXp(actor: Character, amount: number, capped = true): Promise<CardMessage> {
  requireOwner(actor);
  if (!Number.isSafeInteger(amount) || amount < 1) throw new Refusal("badAward");
  const award = awardOf(actor, amount, capped);
  const { level, xp } = actor.system;
  const due = levels.isLevelDue(classOf(actor).system, { level, xp: award.xp }) ? [t("advance.due")] : [];
  const draft = new Draft(figureOf(actor));
  const gain = adding("xp", award.xp - xp, { text: t("advance.xpGained", { xp: award.xp - xp }) });
  return draft.post({
    title: t("advance.awarded", { amount }),
    img: iconPath("laurels"),
    lines: [...awardLines(award), ...due].map(plainLine),
    rows: [ownRow(draft.user, { edits: [gain] })],
  });
}

async function spellsFrom(actor: Character, level: number, picks: Picks) {
  const legal = arePicksLegal(classOf(actor).system, level, picks, await loadStock(), picksOf(actor));
  if (!legal) throw new Refusal("stalePicks");
  return Promise.all(picks.spells.map((spell) => spellCopy(spell)));
}

function gainsLine(items: readonly { name: string }[]): string {
  const names = listed(items.map(({ name }) => name));
  return names && t("advance.gains", { names });
}

/** Makes choices that were put off. */
export function takePicks(actor: Character, picks: Picks): Promise<void> {
  return inTurn(`level ${actor.uuid}`, async () => {
    requireOwner(actor);
    const spells = await spellsFrom(actor, actor.system.level, picks);
    if (spells.length + picks.training.length === 0) return;
    await new Step(actor).post({
      title: t("advance.chose"),
      img: classOf(actor).img,
      lines: [gainsLine(spells), picks.training.length > 0 ? t("advance.trained") : ""],
      edits: [setting("training", [...progressOf(actor).training, ...picks.training])],
      gains: spells,
    });
  });
}

export function hitPointsLine(faces: readonly number[], hitPoints: number): string {
  const data = { faces: listed(faces.map(String)), hp: signed(hitPoints) };
  return t(faces.length > 0 ? "advance.hitPointsRolled" : "advance.hitPointsFixed", data);
}

/** `level` is the one to be reached, so that two windows cannot both grant it. */
export function levelUp(actor: Character, level: number, picks: Picks): Promise<void> {
  return inTurn(`level ${actor.uuid}`, async () => {
    requireOwner(actor);
    const classItem = classOf(actor);
    if (level !== actor.system.level + 1) throw new Refusal("staleLevel", { name: actor.name });
    const [abilities, spells] = await Promise.all([
      abilitiesOf(classItem, level, level),
      spellsFrom(actor, level, picks),
    ]);
    const { earlier, dice, bonus } = levels.hitDiceAt(classItem.system, level);
    const step = new Step(actor);
    const faces = await step.hitDice(classItem.system, earlier, dice);
    const hitPoints = levels.hitPointsFrom(faces, bonus, actor.system.attributes.con);
    const before = progressOf(actor);
    const gains = [...abilities, ...spells];
    await step.post({
      title: t("advance.reached", { level }),
      img: classItem.img,
      lines: [hitPointsLine(faces, hitPoints), gainsLine(gains)],
      edits: progressEdits(before, levels.gainLevel(before, hitPoints, picks.training)),
      gains,
    });
  });
}

/** The abilities and spells that came with a level or a later one. */
export const gainedFrom = (actor: Character, level: number): Item.Implementation[] =>
  itemsOf(actor).filter((item) => (isAbility(item) || item.isType("spell")) && item.system.gainedAt >= level);
