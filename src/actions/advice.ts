/** Advise, then allow: what is amiss with a use, in sentences for its card. */
import { gearOf } from "../data/item/goods.ts";
import { isPhysical, lostAs } from "../data/item/kinds.ts";
import { ownerSkill, unmetNeeds } from "../data/item/usage.ts";
import { listed, t } from "../i18n/text.ts";
import { armsFor } from "../rules/action/blow.ts";
import { rangeFeet } from "../rules/action/figures.ts";
import type { Request, Target } from "../rules/action/request.ts";
import { SHORTEST_SHOT, rangeBand } from "../rules/combat/attack.ts";
import { CANNOT_ACT, CANNOT_CAST } from "../rules/core/conditions.ts";
import type { Creature } from "../rules/core/creature.ts";
import { weaponReach } from "../rules/combat/arms.ts";
import { cellFeet } from "./gather.ts";
import type { Plan } from "./plan.ts";

const tagNames = (tags: readonly string[]) => listed(tags.map((tag) => t(`tag.${tag}`)));

/** Blank if nothing stops it. */
export function cannotAct({ states }: Creature, casts = false): string {
  const hindrances = [...CANNOT_ACT, ...(casts ? CANNOT_CAST : [])].filter((one) => states.includes(one));
  return hindrances.length > 0 ? t("advice.cannotAct", { conditions: tagNames(hindrances) }) : "";
}

/** How the slug ends of the gear that a use calls for. */
function toolFor({ item, action }: Plan): string {
  if (action.procedure === "turn" || action.procedure === "command") return "holy-symbol";
  const skill = item.isType("ability") && action.check ? item.system.skill : null;
  return skill === "openLocks" || skill === "manipulateTraps" ? "thieves-tools" : "";
}

function aboutTools(plan: Plan): string[] {
  const [tool, { actor }] = [toolFor(plan), plan.user];
  if (!tool || !actor.isType("character")) return [];
  const isAtHand = gearOf(actor).some(({ system }) => system.slug.endsWith(tool) && system.location !== "stored");
  return isAtHand ? [] : [t(`advice.lacks.${tool}`)];
}

function aboutUser({ item, creature, wielded }: Plan): string[] {
  const unmet = unmetNeeds(item, creature);
  const strength = wielded?.item.system.minStrength ?? 0;
  const skillBarred = item.isType("ability") && item.system.skill && unmet.length === 0 && !ownerSkill(item);
  const thing = wielded?.item ?? item;
  const loss = isPhysical(thing) && lostAs(thing);
  return [
    loss && t(`advice.${loss}`, { name: thing.name }),
    cannotAct(creature, item.isType("spell")) || false,
    unmet.length > 0 && t("advice.needs", { needs: tagNames(unmet) }),
    skillBarred && t("advice.skillBarred"),
    creature.scores && creature.scores.str < strength && t("advice.tooWeak", { strength }),
    isPhysical(item) && item.system.location === "stored" && t("advice.stored", { name: item.name }),
  ].filter((line) => typeof line === "string");
}

function aboutDistance(
  { action, creature, variables, scale, wielded, user }: Plan,
  request: Request,
  { feet, name }: Target,
): string[] {
  if (!feet) return [];
  const bands = action.attack ? armsFor(creature, action.attack, request.arms).bands : [];
  if (bands.length > 0) {
    const band = rangeBand(bands, feet, request.outdoors);
    if (feet < SHORTEST_SHOT) return [t("advice.tooClose", { name })];
    if (band === "beyond") return [t("advice.outOfRange", { name, feet })];
    return action.attack?.snipe && band !== "short" ? [t("advice.shortRangeOnly", { name })] : [];
  }
  const wc = wielded?.arms.reach === "melee" ? wielded.item.system.wc : null;
  if (wc && user.token?.parent) {
    // On a coarse grid, neighbours are further apart than any weapon reaches.
    const reach = weaponReach(wc);
    return feet > Math.max(reach, Math.round(cellFeet(user.token.parent)))
      ? [t("advice.outOfReach", { name, feet, reach })]
      : [];
  }
  const range = action.area ? null : rangeFeet(action, variables);
  return range && feet > range * scale.range ? [t("advice.outOfRange", { name, feet })] : [];
}

export function adviceOn(plan: Plan, request: Request): string[] {
  const seen = request.targets.filter(({ hidden }) => !hidden);
  return [...aboutUser(plan), ...aboutTools(plan), ...seen.flatMap((target) => aboutDistance(plan, request, target))];
}
