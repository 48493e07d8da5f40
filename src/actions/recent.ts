import type { CardMessage } from "../data/card.ts";

const RECENT_MESSAGES = 100;

/** The cards that can still be waiting for something, oldest first. */
export const recentCards = (): CardMessage[] =>
  game.messages.contents.slice(-RECENT_MESSAGES).flatMap((message) => (message.isCard() ? [message] : []));
