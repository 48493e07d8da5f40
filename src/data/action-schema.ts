/** The stored form of `rules/action/action.ts`. */
import {
  ATTACK_KINDS,
  DURATION_UNITS,
  END_EVENTS,
  ON_SAVE,
  OUTCOME_TRIGGERS,
  OUTCOME_TYPES,
  PROCEDURES,
  RANGE_UNITS,
  RECIPIENTS,
  SHAPES,
  SIDES,
  WEAR_UNITS,
} from "../rules/action/action.ts";
import { MODES, STATS } from "../rules/core/modifiers.ts";
import { ACTION_TAGS, ATTRIBUTES, CONDITIONS, CREATURE_TAGS, ELEMENTS, SAVES, TAGS } from "../rules/core/vocabulary.ts";
import {
  choice,
  choices,
  count,
  fixedFormula,
  flag,
  formula,
  group,
  integer,
  list,
  optionalChoice,
  optionalGroup,
  optionalInteger,
  text,
} from "./fields.ts";

export const modifierSchema = <Value extends foundry.data.fields.DataField.Any>(value: Value) => ({
  stat: choice(STATS),
  mode: choice(MODES),
  value,
  when: choices(TAGS),
  against: choices(TAGS),
});

/** Modifiers that hold for as long as their item or creature does, so they roll no dice. */
export const standingModifiers = () => list(group(modifierSchema(fixedFormula())));

export const endingSchema = <Amount extends foundry.data.fields.DataField.Any>(amount: Amount) => ({
  endsOn: choices(END_EVENTS),
  endsAfter: optionalGroup({ unit: choice(WEAR_UNITS), amount, when: choices(TAGS) }),
});

const durationSchema = () => ({ unit: choice(DURATION_UNITS), value: formula() });

const filterSchema = () => ({ only: choices(CREATURE_TAGS), except: choices(CREATURE_TAGS), requires: fixedFormula() });

const outcomeSchema = () => ({
  type: choice(OUTCOME_TYPES),
  amount: formula(),
  element: optionalChoice(ELEMENTS),
  attribute: optionalChoice(ATTRIBUTES),
  name: text(),
  slug: text(),
  conditions: choices(CONDITIONS),
  modifiers: list(group(modifierSchema(formula()))),
  duration: optionalGroup(durationSchema()),
  delay: formula(),
  afterwards: flag(),
  tick: formula(),
  light: fixedFormula(),
  cumulative: flag(),
  ...endingSchema(formula("1")),
  on: choice(OUTCOME_TRIGGERS),
  to: choice(RECIPIENTS),
  ...filterSchema(),
});

const actionSchema = () => ({
  name: text(),
  reverse: flag(),
  range: group({ unit: choice(RANGE_UNITS), value: fixedFormula() }),
  duration: group(durationSchema()),
  strikes: fixedFormula(),
  area: optionalGroup({ shape: choice(SHAPES), size: fixedFormula("10"), width: fixedFormula() }),
  attack: optionalGroup({
    kind: choice(ATTACK_KINDS),
    fa: fixedFormula(),
    bonus: fixedFormula(),
    damage: fixedFormula(),
    dice: fixedFormula(),
    bands: list(count()),
    maxWc: optionalInteger(1, 6),
    snipe: flag(),
    ignoresArmour: flag(),
  }),
  check: optionalGroup({
    dice: formula("1d6"),
    chance: fixedFormula("1"),
    requires: fixedFormula(),
    secret: flag(),
    success: text(),
  }),
  save: optionalGroup({
    category: choice(SAVES, "sorcery"),
    onSave: choice(ON_SAVE),
    bonus: fixedFormula(),
    requires: fixedFormula(),
  }),
  table: optionalGroup({ dice: formula("1d6"), results: list(group({ upTo: integer(1), text: text() })) }),
  outcomes: list(group(outcomeSchema())),
  targets: group({
    side: choice(SIDES),
    count: formula(),
    weakestFirst: flag(),
    hdBudget: formula(),
    ...filterSchema(),
    willing: flag(),
  }),
  tags: choices(ACTION_TAGS),
  spends: fixedFormula("1"),
  costGp: fixedFormula(),
  castingTime: text(),
  procedure: optionalChoice(PROCEDURES),
  note: text(),
});

export const actions = () => list(group(actionSchema()));
