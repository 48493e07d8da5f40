import type { Tag } from "../rules/core/vocabulary.ts";
import { isOn } from "../settings.ts";

/** Whether this user must not be told how long an effect has left, because it is a flame. */
export const hidesBurnTime = ({ light, tags }: { light: number; tags: readonly Tag[] }): boolean =>
  light > 0 && !tags.includes("spell") && !game.user.isGM && isOn("hideBurnTime");
