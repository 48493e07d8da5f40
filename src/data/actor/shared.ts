import { recordOf } from "../../rules/core/records.ts";
import { ALIGNMENTS } from "../../rules/core/vocabulary.ts";
import { choice, count, flag, group, html, integer, list, optionalInteger, text } from "../fields.ts";
import { service } from "./service.ts";

export const BONUS_STATS = ["attack", "damage", "ac", "dr", "save", "mv"] as const;

const MOST_HIT_POINTS = 100_000;

/**
 * `ac`, `dr`, `mv`, `fa`, `ca` and `ta` store the referee's own base figure, or null to have it worked out.
 * Once prepared they hold the final number.
 */
export const creatureSchema = () => ({
  hp: group({
    value: integer(4, -MOST_HIT_POINTS, MOST_HIT_POINTS),
    max: count(4, MOST_HIT_POINTS),
    temp: count(0, MOST_HIT_POINTS),
    tended: flag(),
  }),
  /** Each `Drain` (rules/harm/drain.ts) as JSON, since it holds whole items that must come back as they were. */
  drains: list(text()),
  ac: group({ melee: optionalInteger(-30, 30), missile: optionalInteger(-30, 30) }),
  dr: optionalInteger(0, 100),
  mv: optionalInteger(0, 1000),
  fa: optionalInteger(0, 12),
  ca: optionalInteger(0, 30),
  ta: optionalInteger(0, 30),
  alignment: choice(ALIGNMENTS, "N"),
  /** For core effects' changes to aim at. Positive is better. */
  bonuses: group(recordOf(BONUS_STATS, () => integer(0, -1000, 1000))),
  service: service(),
  notes: html(),
});
