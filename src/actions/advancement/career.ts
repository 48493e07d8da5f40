/** A character's advancement so far, as the rules take it. */
import type { Character } from "../../data/actor/character.ts";
import { ofType } from "../../data/item/kinds.ts";
import { openSpells, openTraining, type Picks } from "../../rules/character/career/picks.ts";

export function picksOf(actor: Character): Picks {
  const spells = ofType(actor, "spell").flatMap(({ system: { slug, school, gainedAt } }) =>
    school ? [{ slug, school, gainedAt }] : [],
  );
  return { training: actor.system.training, spells };
}

/** The weapon training and the spells that have been earned but not chosen. */
export function openPicks(actor: Character, level = actor.system.level) {
  const characterClass = actor.system.classItem?.system;
  const { training, spells } = picksOf(actor);
  return {
    training: characterClass ? openTraining(characterClass, level, training) : [],
    spells: characterClass ? openSpells(characterClass, level, spells) : [],
  };
}
