/** `game.boreal.rules.percentile` */
export { relatedSkill } from "./relations.ts";
export { endurance, sanity } from "./vitals.ts";
