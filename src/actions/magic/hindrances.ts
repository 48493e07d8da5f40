/** Preludes for what a caster wears, holds and suffers from. */
import { t } from "../../i18n/text.ts";
import { blowOf, partOf, type Lasting } from "../../rules/action/card.ts";
import { modifierTotal } from "../../rules/core/modifiers.ts";
import { SECONDS } from "../../rules/core/time.ts";
import { armourFailure, percent } from "../../rules/magic/risks.ts";
import { isArcane } from "../../rules/magic/schools.ts";
import { placeOf } from "./repertoire.ts";
import { ownRow } from "./rows.ts";
import { failure, type Prelude } from "./twist.ts";

const SHIELD_ASIDE: Lasting = {
  modifiers: [{ stat: "noShield", mode: "add", value: 0, when: [], against: [] }],
  delay: 0,
  seconds: SECONDS.rounds,
  afterwards: false,
  tick: "",
  element: null,
  light: 0,
  cumulative: false,
  endsOn: [],
  endsAfter: null,
};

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
