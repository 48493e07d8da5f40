/** What a card's author may ask of other people's clients. An author can rewrite a card at any time. */
import type { CardMessage } from "../data/card.ts";
import type { Row } from "../rules/action/card.ts";
import { COINS } from "../rules/character/gear.ts";
import { actorAt } from "./lookup.ts";

export const authorOwns = ({ author }: CardMessage, uuid: string): boolean =>
  !!author && (author.isGM || !!actorAt(uuid)?.testUserPermission(author, "OWNER"));

/** The stored values that a row would edit or take from an actor that is not its author's. Only a referee may agree. */
export function overreach(message: CardMessage, { target, edits = [], transfer }: Row): string[] {
  if (authorOwns(message, target)) return [];
  const taken = [
    ...COINS.filter((coin) => (transfer?.coins[coin] ?? 0) < 0).map((coin) => `coins.${coin}`),
    ...(transfer?.losses.length ? ["items"] : []),
  ];
  return [...new Set([...edits.map(({ path }) => path), ...taken])];
}
