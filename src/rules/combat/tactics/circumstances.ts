/** Table III.17, and every other circumstance or manoeuvre that changes one attack. */
import { keysOf } from "../../core/records.ts";
import { bears, can, is, isExposed, isRiding, type Clash } from "./clash.ts";
import { NEEDS, type Need } from "./needs.ts";

type Test = (clash: Clash) => boolean;

export interface Circumstance {
  /** A manoeuvre is something that the attacker chooses to do. */
  manoeuvre?: true;
  /** Its row of Table III.22, if it is an advanced action. */
  advanced?: string;
  needs?: readonly Need[];
  /** Whether it can bear on this kind of attack; by default, on any but a grenade's. */
  offered?: Test;
  /** Whether it holds without anyone saying so. */
  found?: Test;
  /** Whether a condition, a load or the distance has put it in the roll already. */
  counted?: Test;
  attack?: number | ((clash: Clash) => number);
  /** Of one family, only the largest counts. */
  family?: "position" | "ground" | "load" | "range" | "cover";
  /** What the defender loses from AC. */
  strips?: readonly ("noShield" | "noDodge")[];
}

export const isGrenade: Test = ({ action }) => action.tags.includes("grenade");
const always: Test = () => true;
const melee: Test = ({ arms }) => arms.reach === "melee";
const missile: Test = ({ arms }) => arms.reach === "missile";
const shot: Test = (clash) => missile(clash) && clash.action.attack?.kind !== "ray";
const blow: Test = ({ action }) => !["touch", "ray"].includes(action.attack?.kind ?? "");
const armed: Test = (clash) => melee(clash) && !!clash.weapon;
const natural: Test = (clash) => melee(clash) && clash.field.ordinary && !clash.weapon && !clash.user.scores;
const bowShot: Test = ({ weapon }) => weapon?.ammunition === "arrow";
const lobbed: Test = (clash) => bowShot(clash) || clash.weapon?.ammunition === "bullet";
const exposed: Test = ({ foe }) => isExposed(foe);
const measured: Test = ({ band, arms }) => band !== null || arms.bands.length === 0;
const weighed: Test = ({ foe }) => !!foe?.scores;
const airborne: Test = ({ user, foe }) => is(user, "fly") || is(foe, "fly");

const EXPOSURE = { family: "position", strips: ["noShield", "noDodge"], counted: exposed } as const;

function disarmPenalty({ weapon, foe }: Clash): number {
  const own = can(weapon, "flail") ? -2 : can(weapon, "axe") ? -3 : -4;
  return own + (foe?.bothHands ? -2 : 0);
}

const TABLE = {
  unseeing: { offered: always, attack: -4, counted: ({ user }) => is(user, "blind") },
  unseen: { attack: 4, counted: ({ user }) => is(user, "invisible") },
  higherGround: {
    offered: melee,
    attack: 1,
    family: "ground",
    found: (clash) =>
      isRiding(clash) &&
      !is(clash.foe, "mounted") &&
      !airborne(clash) &&
      (!clash.weapon || can(clash.weapon, "saddle")),
  },
  lowerGround: {
    offered: melee,
    attack: -1,
    family: "ground",
    found: (clash) => is(clash.foe, "mounted") && !isRiding(clash) && !airborne(clash),
  },
  flanked: {
    offered: melee,
    attack: 1,
    family: "position",
    counted: exposed,
    found: ({ crowd }) => crowd.friends.length >= 2,
  },
  rear: { offered: melee, attack: 2, family: "position", strips: ["noShield"], counted: exposed },
  fleeing: { offered: melee, attack: 2, family: "position", counted: exposed, found: ({ foe }) => foe?.act === "flee" },
  knockedDown: { attack: 2, family: "position", counted: exposed, found: ({ foe }) => bears(foe, "push") },
  // An unseen attacker's +4 is this same bonus.
  unaware: {
    ...EXPOSURE,
    attack: ({ user, field }) => (is(user, "invisible") || field.with.includes("unseen") ? 0 : 4),
  },
  prone: { ...EXPOSURE, attack: 4, found: (clash) => melee(clash) && bears(clash.foe, "recumbentFire") },
  defenceless: { offered: melee, counted: ({ foe }) => !!foe?.modifiers.some(({ stat }) => stat === "defenceless") },
  encumbered: { attack: 1, family: "load", counted: weighed },
  heavilyEncumbered: { attack: 2, family: "load", counted: weighed },
  mediumRange: { offered: missile, attack: -2, family: "range", counted: measured },
  longRange: { offered: missile, attack: -5, family: "range", counted: measured },
  partCover: { offered: missile, attack: -2, family: "cover" },
  mostCover: { offered: missile, attack: -5, family: "cover" },
  // From further off the shot takes no penalty, and goes where chance sends it.
  intoMelee: {
    offered: shot,
    attack: (clash) => (isShortRange(clash) ? -2 : 0),
    found: ({ crowd, feet }) => crowd.friends.length > 0 && feet !== null,
  },
  stationary: { offered: isGrenade, found: exposed },
  underwater: {
    offered: always,
    attack: ({ user }) => (user.tags.includes("aquatic") ? 0 : -4),
    found: ({ user }) => user.underwater,
  },
  intoWater: { offered: shot, attack: -5 },
  heavyWarhorse: {
    offered: (clash) => can(clash.weapon, "lance") && isRiding(clash),
    found: ({ user }) => user.ownsHeavyWarhorse && !is(user, "fly"),
  },
  warrior: { offered: (clash) => clash.field.criticals && blow(clash) && !clash.user.scores },
  charge: {
    manoeuvre: true,
    offered: (clash) => melee(clash) && blow(clash),
    found: ({ user, action, field }) => action.tags.includes("charge") || (field.ordinary && user.act === "charge"),
  },
  setSpear: {
    manoeuvre: true,
    needs: ["unsurprised"],
    offered: (clash) => armed(clash) && can(clash.weapon, "setSpear"),
    found: ({ user, foe, field }) =>
      field.ordinary &&
      foe?.act === "charge" &&
      (user.act ?? "melee") === "melee" &&
      !user.surprised &&
      !is(user, "mounted", "fly") &&
      !field.with.includes("charge"),
  },
  flyby: { manoeuvre: true, offered: natural },
  swoop: { manoeuvre: true, offered: natural },
  offHand: {
    manoeuvre: true,
    offered: (clash) => melee(clash) && clash.field.ordinary && bears(clash.user, "twoWeapons"),
    attack: ({ user }) => (user.dex >= 18 ? 0 : user.dex === 17 ? -1 : -2),
  },
  disarm: { manoeuvre: true, advanced: "disarm", needs: ["foeArmed"], offered: armed, attack: disarmPenalty },
  doubleArrow: {
    manoeuvre: true,
    advanced: "doubleArrow",
    needs: ["bowMaster", "pointBlank"],
    offered: bowShot,
    attack: -2,
  },
  indirectFire: {
    manoeuvre: true,
    advanced: "indirectFire",
    needs: ["bowOrSlingMaster"],
    offered: lobbed,
    attack: -2,
  },
  // These two cost nothing, so they hold whenever they can.
  spearCharge: {
    manoeuvre: true,
    advanced: "spearCharge",
    needs: ["spear"],
    offered: (clash) => armed(clash) && can(clash.weapon, "setSpear") && !isRiding(clash),
    found: (clash) => holds(clash, "charge"),
  },
  shieldSplitter: {
    manoeuvre: true,
    advanced: "shieldSplitter",
    needs: ["handAxeMaster", "foeShield"],
    offered: (clash) => missile(clash) && clash.weapon?.skill === "hand-axe" && isShortRange(clash),
    found: (clash) => NEEDS.handAxeMaster(clash) && !!clash.foe?.holdsShield,
  },
} satisfies Record<string, Circumstance>;

export type CircumstanceId = keyof typeof TABLE;

export const CIRCUMSTANCES: Record<CircumstanceId, Circumstance> = TABLE;

export function isShortRange({ band, field }: Clash): boolean {
  return band ? band === "short" : !field.with.includes("mediumRange") && !field.with.includes("longRange");
}

/** Whether it is the user's to say. */
export function isOpen(clash: Clash, id: CircumstanceId): boolean {
  const { offered, counted, advanced } = CIRCUMSTANCES[id];
  return (offered?.(clash) ?? !isGrenade(clash)) && !counted?.(clash) && (!advanced || clash.field.advanced);
}

export function holds(clash: Clash, id: string): boolean {
  const known = keysOf(TABLE).find((one) => one === id);
  const { field } = clash;
  if (!known || !isOpen(clash, known) || field.without.includes(id)) return false;
  return field.with.includes(id) || (CIRCUMSTANCES[known].found?.(clash) ?? false);
}

export function worth(clash: Clash, id: CircumstanceId): number {
  const { attack = 0 } = CIRCUMSTANCES[id];
  return typeof attack === "number" ? attack : attack(clash);
}
