/** Preludes for what a caster wears, holds and suffers from. */
import { t } from "../../i18n/text.ts";
import { blowOf, lastingWith, partOf } from "../../rules/action/card.ts";
import { variablesAbout } from "../../rules/action/request.ts";
import { isPersonal, passes } from "../../rules/action/targeting.ts";
import { isQuenched } from "../../rules/combat/tactics/warnings.ts";
import { modifierTotal } from "../../rules/core/modifiers.ts";
import { SECONDS } from "../../rules/core/time.ts";
import { armourFailure, percent } from "../../rules/magic/risks.ts";
import { isArcane } from "../../rules/magic/schools.ts";
import { warningLine } from "../post.ts";
import { Refusal } from "../refusal.ts";
import { ownRow } from "../rows.ts";
import { effectSlugs } from "../weapons.ts";
import { overrule } from "./obstacles.ts";
import { placeOf } from "./repertoire.ts";
import { failure, type Prelude } from "./twist.ts";

const SHIELD_ASIDE = lastingWith({
  modifiers: [{ stat: "noShield", mode: "add", value: 0, when: [], against: [] }],
  seconds: SECONDS.rounds,
});

/** What works only on its user, and cannot work on this one, is refused before anything is spent. */
export const eligibility: Prelude = ({ item, action, creature, variables }) => {
  if (!isPersonal(action) || passes(action.targets, creature.tags, { ...variables, ...variablesAbout(creature) }))
    return null;
  throw new Refusal("ineligible", { name: action.name || item.name });
};

/** The slugs of the spells under which one can speak underwater. The second can itself be cast there. */
const [WATER_BREATHING, AIRY_WATER] = ["water-breathing", "air-like-water"];

export const submersion: Prelude = ({ item, user, creature, action, fromSpell, calls }) => {
  if (!fromSpell || !user.token?.parent?.flags.boreal?.underwater || calls.without.includes("underwater")) return null;
  const isSpoken = item.isType("spell")
    ? item.system.slug !== AIRY_WATER
    : item.isType("gear") && item.system.kind === "scroll";
  const speaks =
    creature.tags.includes("aquatic") ||
    effectSlugs(user.actor).some((slug) => slug === WATER_BREATHING || slug === AIRY_WATER);
  const lines = overrule([isSpoken && !speaks && ["castInWater", {}]]);
  return isQuenched(action) ? { lines: [...lines, warningLine(t("attacks.quenched"))], fizzles: true } : { lines };
};

export const faltering: Prelude = ({ creature }, tray) =>
  failure(tray, "falters", percent(Math.min(100, modifierTotal(creature, "falters"))));

export const shield: Prelude = ({ item, user, creature }) => {
  if (!item.isType("spell") || !creature.holdsShield || !isArcane(placeOf(item).school)) return null;
  const part = partOf("effect", { name: t("magic.shieldAside"), lasting: SHIELD_ASIDE });
  return { rows: [ownRow(user, { blows: [blowOf({ parts: [part] })] })] };
};

export const hindrance: Prelude = ({ item, creature }, tray) =>
  item.isType("spell")
    ? failure(tray, "hindered", percent(Math.min(100, modifierTotal(creature, "spellFailure"))))
    : null;

export const armour: Prelude = ({ item, user: { actor } }, tray) => {
  if (!item.isType("spell") || !actor.isType("character") || !actor.system.classItem) return null;
  return failure(tray, "armour", armourFailure(actor.system.armourWorn, actor.system.classItem.system.armour));
};
