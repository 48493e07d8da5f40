/** The engine as macros see it: `game.boreal.rules`. */
export { attributeColumns, featPercent, testInSix } from "./character/attributes.ts";
export { loadOf } from "./character/encumbrance.ts";
export { attacksInRound } from "./combat/arms.ts";
export { acStruck, rangeBand, toHit } from "./combat/attack.ts";
export { parseHitDice } from "./combat/hit-dice.ts";
export { baseSave } from "./combat/saves.ts";
export { attacksThisRound, rateAfterMoving } from "./encounter/rate.ts";
export { milesPerDay } from "./campaign/overland.ts";
export { turnUndead } from "./harm/turning.ts";
export * as percentile from "./percentile/index.ts";
export { casualties } from "./warfare/casualties.ts";
