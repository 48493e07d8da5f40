/** `@Ask[save death poison -2]{The needle}` in any text: a button that asks for that roll. */
import { chosenFigures } from "../../actions/gather.ts";
import { askingName, requestRoll } from "../../actions/harm/request.ts";
import { Refusal } from "../../actions/refusal.ts";
import type { CardMessage } from "../../data/card.ts";
import { t } from "../../i18n/text.ts";
import { parseAsking } from "../../rules/harm/asking.ts";
import { textButton } from "../text-button.ts";
import { selectedActors } from "./who.ts";

/** Null leaves words that name no roll as they were typed. */
export function linkFor([, words = "", label = ""]: RegExpMatchArray): HTMLElement | null {
  const asking = parseAsking(words);
  if (!asking) return null;
  const tooltip = t(game.user.isGM ? "request.linkAsks" : "request.linkRolls");
  const icon = asking.blind ? "fa-eye-slash" : "fa-dice-d20";
  return textButton(icon, label || askingName(asking), { words, label, tooltip });
}

/** A player's selected tokens, else their assigned character, else their only one. */
function ownActors(): Actor.Implementation[] {
  const selected = selectedActors();
  if (selected.length > 0) return selected;
  if (game.user.character) return [game.user.character];
  const owned = game.actors.filter((actor) => actor.isType("character") && actor.isOwner);
  return owned.length === 1 ? owned : [];
}

/** The referee asks; a player rolls. */
export async function followLink({ words = "", label = "" }: DOMStringMap): Promise<CardMessage> {
  if (game.user.isGM) return requestRoll(words, { label });
  const actors = ownActors();
  if (chosenFigures(actors).length === 0) throw new Refusal("selectYourToken");
  return requestRoll(words, { label, actors, rollNow: true });
}
