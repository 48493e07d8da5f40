import { t } from "../../i18n/text.ts";
import { warningLine, type Line } from "../post.ts";
import { Refusal } from "../refusal.ts";

/** A key under `refusal`, and its data. */
export type Obstacle = [key: string, data: Record<string, string | number>];

/** What the rules forbid stops a player. The referee goes on, and the card says what was overruled. */
export function overrule(obstacles: readonly (Obstacle | false)[]): Line[] {
  const found = obstacles.filter((one) => one !== false);
  if (found[0] && !game.user.isGM) throw new Refusal(...found[0]);
  return found.map(([key, data]) => warningLine(t(`refusal.${key}`, data)));
}
