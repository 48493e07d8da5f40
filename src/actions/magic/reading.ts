/** Preludes for a spell that is read from a scroll or from the page of a book. */
import type { Character } from "../../data/actor/character.ts";
import { ofType } from "../../data/item/kinds.ts";
import { listed, t, unitsText } from "../../i18n/text.ts";
import { rollTotal } from "../../rules/action/request.ts";
import type { School } from "../../rules/core/vocabulary.ts";
import { neighboursOf, roundsFromBook } from "../../rules/magic/books.ts";
import {
  BOOK_BURNS,
  NEIGHBOUR_BURNS,
  SCROLL_BACKFIRE,
  THIEF_BACKFIRE,
  scrollFailure,
  type Odds,
} from "../../rules/magic/risks.ts";
import { isArcane } from "../../rules/magic/schools.ts";
import type { DiceTray } from "../dice.ts";
import { plainLine, warningLine } from "../post.ts";
import { Refusal } from "../refusal.ts";
import { transferRow } from "../rows.ts";
import { overrule } from "./obstacles.ts";
import { isWritten, libraryOf, listOf, placeOf } from "./repertoire.ts";
import { failure, risk, type Prelude, type Twist } from "./twist.ts";

export const fromBook: Prelude = async ({ item, user }, tray) => {
  const { book, spells } = libraryOf(user.actor);
  if (!item.isType("spell") || !isWritten(item) || !book) throw new Refusal("notInBook", { name: item.name });
  const lost: Item.Implementation[] = [item];
  const lines = [
    ...(book.system.location === "stored" ? [warningLine(t("advice.stored", { name: book.name }))] : []),
    plainLine(t("magic.fromBook", { time: unitsText(roundsFromBook(placeOf(item).level), "rounds") })),
  ];
  const neighbours = neighboursOf(item, spells);
  if (neighbours.length > 0) {
    const { struck, line } = await risk(tray, "neighbour", NEIGHBOUR_BURNS);
    const side = struck && neighbours.length > 1 ? await rollTotal(tray, "side", "1d2") : 1;
    if (struck) lost.push(...neighbours.slice(side - 1, side));
    lines.push(line);
  }
  const whole = await risk(tray, "book", BOOK_BURNS);
  if (whole.struck) lost.push(book);
  return {
    lines: [...lines, whole.line, warningLine(t("magic.burnt", { names: listed(lost.map(({ name }) => name)) }))],
    rows: [transferRow(user, { losses: lost.map(({ id }) => id ?? "") })],
  };
};

async function mayBackfire(tray: DiceTray, twist: Twist | null, odds: Odds): Promise<Twist | null> {
  if (!twist?.fizzles) return twist;
  return { ...twist, lines: [...(twist.lines ?? []), (await risk(tray, "backfire", odds)).line] };
}

/** A thief's chance in 12. Only a bard's version of the skill reaches beyond the magician's schools. */
function readingSkill(actor: Character, school: School): number | null {
  const readsAny = ofType(actor, "ability").some(({ system }) => system.slug === "read-any-scroll");
  return readsAny || isArcane(school) ? (actor.system.skills.readScrolls ?? null) : null;
}

export const fromScroll: Prelude = async ({ item, user: { actor } }, tray) => {
  const magic = item.isType("gear") ? item.system.magic : null;
  // A scroll of no school is in plain words.
  if (!magic?.school || !actor.isType("character")) return null;
  const list = listOf(actor, magic.school);
  if (list?.scrolls) {
    return mayBackfire(tray, await failure(tray, "scroll", scrollFailure(magic.level, list.highest)), SCROLL_BACKFIRE);
  }
  const chance = readingSkill(actor, magic.school);
  if (chance === null) return { lines: overrule([["cannotRead", { name: actor.name, scroll: item.name }]]) };
  const rolled = await rollTotal(tray, "readScrolls", "1d12");
  const fizzles = rolled > chance;
  const roll = t("magic.rolled", { odds: t("magic.odds", { chance, sides: 12 }), sides: 12, rolled });
  const line = fizzles ? warningLine(t("magic.misread", { roll })) : plainLine(t("magic.read", { roll }));
  return mayBackfire(tray, { lines: [line], fizzles }, THIEF_BACKFIRE);
};
