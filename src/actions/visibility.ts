/** Who may see a card. */
import { chosenVisibility, type Visibility } from "../compat.ts";
import type { CardMessage } from "../data/card.ts";

/** For what is the referee's secret, unless another roll mode is chosen. */
export const refereesEyes = (): Visibility => (chosenVisibility() === "public" ? "gm" : chosenVisibility());

/** An answer is seen by those who saw the card that it answers. */
export const visibilityOf = ({ blind, whisper }: CardMessage): Visibility =>
  blind ? "blind" : whisper.length > 0 ? "gm" : "public";
