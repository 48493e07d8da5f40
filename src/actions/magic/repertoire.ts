/** The spells that an actor knows, the lists that they belong to, and the books that hold them. */
import { ofType } from "../../data/item/kinds.ts";
import type { Action } from "../../rules/action/action.ts";
import type { Casting } from "../../rules/character/class.ts";
import { byName, sum } from "../../rules/core/records.ts";
import { SCHOOLS, type School } from "../../rules/core/vocabulary.ts";
import { BOOK_PAGES, pagesOf } from "../../rules/magic/books.ts";
import { copiesChosen, type Form } from "../../rules/magic/memory.ts";
import { highestLevel, placesOf, type Place } from "../../rules/magic/schools.ts";
import { isOn } from "../../settings.ts";

export type Spell = Item.OfType<"spell">;

export interface SpellList extends Pick<Casting, "school" | "book" | "studies" | "scrolls"> {
  slots: readonly number[];
  highest: number;
}

export function listsOf(actor: Actor.Implementation | null): SpellList[] {
  if (!actor?.isType("character")) return [];
  return (actor.system.classItem?.system.casting ?? []).map(({ school, book, studies, scrolls }) => {
    const slots = actor.system.slots[school] ?? [];
    return { school, book, studies, scrolls, slots, highest: highestLevel(slots) };
  });
}

export const listOf = (actor: Actor.Implementation | null, school: School | null): SpellList | undefined =>
  listsOf(actor).find((list) => list.school === school);

/** A spell that was given no school goes to the first of its owner's lists that has it. */
export function placeOf({ system, actor }: Spell): Place {
  const preferred = [system.school ?? [], listsOf(actor).map(({ school }) => school)].flat();
  return placesOf(system.levels, [...preferred, ...SCHOOLS])[0] ?? { school: preferred[0] ?? "magician", level: 1 };
}

/** In alphabetical order, which is also their order in a book. */
export const spellsOf = (actor: Actor.Implementation): Spell[] => ofType(actor, "spell").toSorted(byName);

/** What tells that two spells are the same one. A referee's own may have no slug. */
export const spellKey = ({ name, system }: { name: string; system: { slug: string } }): string => system.slug || name;

export const knownSpell = (actor: Actor.Implementation, key: string, school: School): Spell | undefined =>
  ofType(actor, "spell").find((spell) => spellKey(spell) === key && placeOf(spell).school === school);

export function slotsAt(actor: Actor.Implementation, { school, level }: Place): { used: number; total: number } {
  const there = (place: Place) => place.school === school && place.level === level;
  const spells = ofType(actor, "spell").filter((spell) => there(placeOf(spell)));
  return {
    used: sum(spells.map(({ system }) => copiesChosen(system))),
    total: listOf(actor, school)?.slots[level - 1] ?? 0,
  };
}

const isMonsters = ({ actor }: Spell) => actor?.isType("monster") ?? false;

/** A monster has one count of castings for both forms, and with no count it casts at will. */
export const formOf = (spell: Spell, { reverse }: Action): Form =>
  reverse && !isMonsters(spell) ? "reversed" : "normal";

/** The referee's word on one caster comes before the world's setting and the class. */
export const isWild = (actor: Actor.Implementation | null): boolean =>
  actor?.flags.boreal?.wild ??
  (isOn("wildSorcery") && !!actor?.isType("character") && !!actor.system.classItem?.system.wild);

export const isAtWill = (spell: Spell): boolean =>
  isWild(spell.actor) || (isMonsters(spell) && spell.system.prepared.normal === 0);

export const isWritten = (spell: Spell): boolean => listOf(spell.actor, placeOf(spell).school)?.book ?? false;

/** A caster's spell books count as one. Those at hand come first. */
export function libraryOf(actor: Actor.Implementation) {
  const isStored = ({ system }: Item.OfType<"gear">) => Number(system.location === "stored");
  const books = ofType(actor, "gear")
    .filter(({ system }) => system.kind === "spellBook" && system.quantity > 0)
    .toSorted((a, b) => isStored(a) - isStored(b));
  const spells = spellsOf(actor).filter(isWritten);
  return {
    book: books[0],
    spells,
    pages: sum(spells.map((spell) => pagesOf(placeOf(spell).level, spell.id ?? ""))),
    room: BOOK_PAGES * sum(books.map(({ system }) => system.quantity)),
  };
}
