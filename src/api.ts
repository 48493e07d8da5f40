import { migrate } from "./actions/migration/entry.ts";
import { createCharacter } from "./apps/builder/entry.ts";
import { hazards, requestRoll } from "./apps/harm/entry.ts";
import { parseStatBlock } from "./apps/import/entry.ts";
import type { roll as rollByName } from "./apps/rolls.ts";
import { createRivals, openTreasure } from "./apps/shelf.ts";
import * as rules from "./rules/index.ts";

const roll: typeof rollByName = async (...given) => (await import("./apps/rolls.ts")).roll(...given);

/** `game.boreal`; see docs/api.md. */
export const api = {
  rules,
  roll,
  migrate,
  createCharacter,
  createRivals,
  openTreasure,
  parseStatBlock,
  requestRoll,
  hazards,
};
