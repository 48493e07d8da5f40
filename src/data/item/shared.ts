import { USE_PERIODS } from "../../rules/character/class.ts";
import { LOCATIONS } from "../../rules/character/gear.ts";
import { actions, standingModifiers } from "../action-schema.ts";
import { choice, count, decimal, fixedFormula, group, html, integer, optionalGroup, text } from "../fields.ts";

export const identitySchema = () => ({ slug: text(), description: html() });

/** Anything that can be used, or that changes its bearer's numbers. */
export const usableSchema = () => ({
  ...identitySchema(),
  actions: actions(),
  modifiers: standingModifiers(),
  /** A blank maximum is no limit. `rested` counts days of rest towards the next recovery. */
  uses: group({ max: fixedFormula(), per: choice(USE_PERIODS), spent: count(), rested: count() }),
});

export const physicalSchema = () => ({
  ...usableSchema(),
  /** Copper pieces for one bundle. */
  cost: count(),
  bundle: integer(1, 1),
  /** Pounds a piece. */
  weight: decimal(),
  quantity: count(1, 1_000_000),
  location: choice(LOCATIONS, "carried"),
  /** The id of the container that holds it. */
  container: text(),
  plus: integer(0, -5, 10),
  /** What the item really is, while players know only its everyday name and description. */
  unidentified: optionalGroup({ name: text() }),
  /** Outside that group, so that the server's sanitiser never has to look inside a null. */
  trueDescription: html(),
});
