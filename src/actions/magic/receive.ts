/** Gives an actor a spell, with no roll or cost. */
import { createFromData } from "../../compat.ts";
import { t } from "../../i18n/text.ts";
import type { School } from "../../rules/core/vocabulary.ts";
import { placesOf, type Place } from "../../rules/magic/schools.ts";
import { copyOf, type ItemCopy } from "../lookup.ts";
import { inTurn } from "../queue.ts";
import { Refusal, warn } from "../refusal.ts";
import { memorise } from "./memorise.ts";
import { knownSpell, listOf, listsOf, placeOf, slotsAt, spellKey, spellsOf, type Spell } from "./repertoire.ts";

/** Data for a newly known spell, with nothing of its last owner's. */
export function learntCopy(spell: Spell, school: School, memorised = 0): ItemCopy {
  const none = { normal: 0, reversed: 0 };
  return copyOf(spell, { school, prepared: { ...none, normal: memorised }, cast: none, rested: 0, gainedAt: 0 });
}

/** The actor's lists that have this spell and in which it is not yet known. */
export function openPlaces(actor: Actor.Implementation, spell: Spell): Place[] {
  const schools = listsOf(actor).map(({ school }) => school);
  return placesOf(spell.system.levels, schools).filter(({ school }) => !knownSpell(actor, spellKey(spell), school));
}

async function receive(actor: Actor.Implementation, spell: Spell, school?: School): Promise<void> {
  const { name } = spell;
  const open = openPlaces(actor, spell);
  const fitting = open.find((place) => place.school === school) ?? open[0];
  const known = spellsOf(actor).find((one) => spellKey(one) === spellKey(spell));
  const isMonster = actor.isType("monster");
  if (known && isMonster) return memorise(known, "normal", 1);
  if (known && !fitting) throw new Refusal("alreadyKnown", { name: actor.name, spell: name });

  const place = fitting ?? placeOf(spell);
  const { used, total } = slotsAt(actor, place);
  await createFromData(actor, "Item", [learntCopy(spell, place.school, Number(isMonster || used < total))]);
  if (isMonster) return;
  if (!fitting) warn(t("magic.notOnList", { name: actor.name, spell: name }));
  else if (place.level > (listOf(actor, place.school)?.highest ?? 0))
    warn(t("refusal.tooHigh", { name: actor.name, level: place.level }));
}

/** It is memorised once if a slot is free. Of two lists that fit, it goes to `school`, or else the first. */
export const receiveSpell = (actor: Actor.Implementation, spell: Spell, school?: School): Promise<void> =>
  inTurn(`learn ${actor.uuid}`, () => receive(actor, spell, school));
