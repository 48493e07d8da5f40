/** Actions that code makes up, with everything else at its default. */
import type { Action, Attack, Outcome } from "./action.ts";

export const outcomeOf = (given: Partial<Outcome>): Outcome => ({
  type: "damage",
  on: "fail",
  to: "target",
  amount: "",
  element: null,
  only: [],
  except: [],
  requires: "",
  name: "",
  slug: "",
  conditions: [],
  modifiers: [],
  duration: null,
  delay: "",
  afterwards: false,
  tick: "",
  light: "",
  cumulative: false,
  ...given,
});

export const attackOf = (kind: Attack["kind"]): Attack => ({
  kind,
  fa: "",
  bonus: "",
  damage: "",
  dice: "",
  bands: [],
  maxWc: null,
  snipe: false,
  ignoresArmour: false,
});

export const actionOf = (given: Partial<Action>): Action => ({
  name: "",
  reverse: false,
  tags: [],
  range: { unit: "special", value: "" },
  duration: { unit: "instant", value: "" },
  area: null,
  targets: { side: "any", count: "", hdBudget: "", only: [], except: [], requires: "", willing: false },
  strikes: "",
  attack: null,
  check: null,
  save: null,
  table: null,
  outcomes: [],
  spends: "1",
  costGp: "",
  castingTime: "",
  note: "",
  ...given,
});
