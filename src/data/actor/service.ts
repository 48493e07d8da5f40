import { RANKS, ROLES } from "../../rules/campaign/service.ts";
import { choice, count, integer, optionalGroup, text } from "../fields.ts";

/** Null for anybody who serves nobody and is not for hire. `Service` explains the fields. */
export const service = () =>
  optionalGroup({
    employer: text(),
    role: choice(ROLES),
    rank: choice(RANKS),
    wage: count(),
    dayWage: count(),
    loyalty: integer(7, 2, 12),
    morale: integer(7, 2, 12),
    paidUntil: integer(0, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    class: text(),
    levelsPerWage: count(0, 12),
  });
