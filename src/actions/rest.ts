import type { CardMessage } from "../data/card.ts";
import { borneBy } from "../data/effect.ts";
import { isAbility, isPhysical, itemsOf } from "../data/item/kinds.ts";
import { listed, t } from "../i18n/text.ts";
import { iconPath } from "../icons.ts";
import { blowOf, partOf, type Cost, type Part } from "../rules/action/card.ts";
import { rollWith } from "../rules/action/request.ts";
import { hitPointAdjustment } from "../rules/character/attributes.ts";
import { naturalHealing, recovery } from "../rules/character/rest.ts";
import { isLiving } from "../rules/core/creature.ts";
import { named } from "../rules/core/terms.ts";
import { copiesSpent } from "../rules/magic/memory.ts";
import type { DiceTray } from "./dice.ts";
import { figureOf } from "./gather.ts";
import { Draft, plainLine, warningLine } from "./post.ts";
import { requireOwner } from "./refusal.ts";
import { ownRow } from "./rows.ts";

const CLASSLESS_HIT_DIE = 4;
const MONSTER_HIT_DIE = 8;

export function recoveries(item: Item.Implementation): Cost[] {
  if (item.isType("spell")) {
    const delta = copiesSpent(item.system) - item.system.rested;
    return delta === 0 ? [] : [{ item: item.id ?? "", counter: "rested", delta }];
  }
  if (!isAbility(item) && !isPhysical(item)) return [];
  const { spent, rested } = recovery(item.system.uses);
  const id = item.id ?? "";
  const costs: Cost[] = [
    { item: id, counter: "uses.spent", delta: spent },
    { item: id, counter: "uses.rested", delta: rested },
  ];
  return costs.filter(({ delta }) => delta !== 0);
}

/** What a day's rest heals, if anything. `key` names the roll, on a card that has several. */
export async function healingParts(
  actor: Actor.OfType<"character" | "monster">,
  tray: DiceTray,
  inBed: boolean,
  key = "rest",
): Promise<Part[]> {
  const { hp, scores } = actor.system.creature;
  if (hp.value >= hp.max || !isLiving(actor.system.creature.tags)) return [];
  const hitDie = actor.isType("character")
    ? (actor.system.classItem?.system.hitDie ?? CLASSLESS_HIT_DIE)
    : Math.min(1, actor.system.hitDice.count || 0.5) * MONSTER_HIT_DIE;
  const healing = naturalHealing(hitDie, scores ? hitPointAdjustment(scores.con) : 0, hp.value, inBed);
  const { total, index } = await rollWith(tray, key, healing);
  const care = borneBy(actor).find(({ effect, flag }) => effect.active && flag.slug === "medicine-man");
  const terms = care ? [named(care.effect.name, 1)] : [];
  const flat = (index === null ? total : 0) + terms.length;
  return total || care ? [partOf("heal", { roll: index, flat, terms })] : [];
}

/** One night's sleep, or a whole day in bed. */
export async function rest(actor: Actor.OfType<"character">, inBed = false): Promise<CardMessage> {
  requireOwner(actor);
  const { hp } = actor.system;
  const draft = new Draft(figureOf(actor));
  const parts = await healingParts(actor, draft.tray, inBed);
  // A party's camp has no need of this, since it moves the clock.
  if (borneBy(actor).some(({ flag }) => flag.slug.startsWith("wild-")))
    parts.push(...(await import("./magic/wild/recovery.ts")).recoveredIn(actor, inBed ? 24 : 8));
  const costs = itemsOf(actor).flatMap(recoveries);
  const restored = costs.flatMap(({ item, counter }) =>
    counter === "uses.spent" ? [actor.items.get(item)?.name ?? ""] : [],
  );
  return draft.post({
    title: t(inBed ? "rest.bed" : "rest.night"),
    img: inBed ? iconPath("bed") : iconPath("campfire"),
    lines: [
      ...(hp.value < 0 && !inBed ? [warningLine(t("rest.needsBed"))] : []),
      ...(hp.value < hp.max ? [] : [plainLine(t("rest.unhurt"))]),
      ...(restored.length > 0 ? [plainLine(t("rest.restored", { names: listed(restored) }))] : []),
      ...(costs.some(({ counter }) => counter === "rested") ? [plainLine(t("rest.spells"))] : []),
    ],
    rows: parts.length > 0 ? [ownRow(draft.user, { blows: [blowOf({ parts })] })] : [],
    costs,
  });
}
