/** Rolls for every tick at once. */
import type { CardMessage } from "../../data/card.ts";
import { ofType } from "../../data/item/kinds.ts";
import { adventurerOf, weaponOf, type Hero } from "../../data/percentile/snapshot.ts";
import { armsSkillName, p } from "../../i18n/percentile.ts";
import { iconPath } from "../../icons.ts";
import { adding } from "../../rules/action/edits.ts";
import { total } from "../../rules/core/terms.ts";
import { bonusOf, skillTerms } from "../../rules/percentile/adventurer.ts";
import { improveAttribute, improveSkill, type Improvement } from "../../rules/percentile/growth.ts";
import { ATTRIBUTES } from "../../rules/percentile/names.ts";
import { armsSkill, skillAt } from "../../rules/percentile/wielding.ts";
import { Refusal } from "../refusal.ts";
import { attributeTick, skillTick } from "./checks.ts";
import { performInwardly, type Deed } from "./deed.ts";

/** Leaves out those of skills that have since been deleted. */
export function ticksOf(actor: Hero): string[] {
  const isThere = (key: string) => !key.startsWith("skill_") || actor.items.has(key.slice("skill_".length));
  return Object.entries(actor.system.ticks).flatMap(([key, count]) => (count > 0 && isThere(key) ? [key] : []));
}

function tell(deed: Deed, name: string, before: number, { rolled, gain }: Improvement): void {
  deed.note(gain > 0 ? "improved" : "notImproved", { name, rolled, before, after: before + gain });
}

/** A skill that was borrowed from a related weapon becomes the adventurer's own once it improves. */
async function improveArms(deed: Deed, key: string): Promise<void> {
  const { actor } = deed;
  const skill = skillAt(key);
  if (!skill) return;
  const adventurer = adventurerOf(actor);
  const weapons = ofType(actor, "percentileWeapon").map(weaponOf);
  const kind = weapons.find((weapon) => skill.slug.replace(/^thrown-/, "") === weapon.skill)?.kind ?? "hand";
  const before = total(armsSkill(adventurer, skill, kind).terms);
  const result = await improveSkill(deed, before);
  tell(deed, armsSkillName(actor, skill), before, result);
  const points = before + result.gain - bonusOf(adventurer, skill.action);
  if (result.gain > 0) deed.edit(adding(`arms.${key}`, points - (actor.system.arms[key] ?? 0)));
}

export function improve(actor: Hero): Promise<CardMessage> {
  return performInwardly(actor, async (deed) => {
    const ticks = ticksOf(actor);
    if (ticks.length === 0) throw new Refusal("percentile.noTicks");
    for (const key of ticks) await improveArms(deed, key);
    for (const skill of ofType(actor, "percentileSkill").filter((one) => ticks.includes(skillTick(one)))) {
      const before = total(skillTerms(adventurerOf(actor), skill.system.category, skill.system.points));
      const result = await improveSkill(deed, before);
      tell(deed, skill.name, before, result);
      if (result.gain > 0) deed.edit(adding("points", result.gain, { item: skill.id ?? "", max: 1000 }));
    }
    for (const attribute of ATTRIBUTES.filter((one) => ticks.includes(attributeTick(one)))) {
      const before = actor.system.body.scores[attribute];
      const result = await improveAttribute(deed, before);
      tell(deed, p(`term.${attribute}`), before, result);
      if (result.gain > 0) deed.edit(adding(`attributes.${attribute}`, result.gain));
    }
    deed.edit(...ticks.map((key) => adding(`ticks.${key}`, -1, { max: 1 })));
    return deed.post(p("roll.improve"), iconPath("upgrade"));
  });
}
