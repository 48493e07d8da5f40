import { sum } from "../core/records.ts";

export const BOOK_PAGES = 100;
const BLANK_BOOK_GP = 500;

/** A page a level and 1d4 more. An item's id is already random, so it stands for the die and nothing is stored. */
export const pagesOf = (level: number, id: string): number => level + 1 + ((id.codePointAt(id.length - 1) ?? 0) % 4);

/** Writing one spell into a book. */
export const inscription = (level: number) => ({ gp: 100 * level, days: 3 * level });

export function replacementBook(levels: readonly number[]): { gp: number; days: number } {
  const { gp, days } = inscription(sum(levels));
  return { gp: BLANK_BOOK_GP + gp, days };
}

export const roundsFromBook = (level: number): number => 1 + level;

/** What is written just before and just after. */
export function neighboursOf<Spell>(spell: Spell, inOrder: readonly Spell[]): Spell[] {
  const place = inOrder.indexOf(spell);
  return inOrder.filter((_, index) => Math.abs(index - place) === 1);
}
