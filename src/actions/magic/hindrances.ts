/** Preludes for what a caster wears, holds and suffers from. */
import { t } from "../../i18n/text.ts";
import { blowOf, lastingWith, partOf } from "../../rules/action/card.ts";
import { variablesAbout } from "../../rules/action/request.ts";
import { isPersonal, passes } from "../../rules/action/targeting.ts";
import { modifierTotal } from "../../rules/core/modifiers.ts";
import { SECONDS } from "../../rules/core/time.ts";
import { armourFailure, percent } from "../../rules/magic/risks.ts";
import { isArcane } from "../../rules/magic/schools.ts";
import { Refusal } from "../refusal.ts";
import { placeOf } from "./repertoire.ts";
import { ownRow } from "./rows.ts";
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
