/** Ways of standing, riding and flying. Each is an effect on whoever takes it. */
import { meleeToHit } from "../../character/attributes.ts";
import type { DeclaredModifier, Mode, Stat } from "../../core/modifiers.ts";
import type { Condition, Tag } from "../../core/vocabulary.ts";
import { masteryOf } from "../arms.ts";
import type { Contender } from "./clash.ts";
import { isBowOrCrossbow, type Need } from "./needs.ts";

export interface Stance {
  icon: string;
  /** Its row of Table III.22, if it is an advanced action. */
  advanced?: string;
  needs?: readonly Need[];
  /** Taking one ends the others of its family. */
  family?: "seat" | "temper" | "guard" | "offHand" | "formation" | "gait";
  /** It lasts for the round; any other lasts until it is dropped. */
  brief?: true;
  /** Whoever takes it gives up attacking. */
  passive?: true;
  conditions?: readonly Condition[];
  modifiers?: readonly DeclaredModifier[] | ((user: Contender) => DeclaredModifier[]);
}

export const shift = (stat: Stat, value = 0, when?: Tag, mode: Mode = "add"): DeclaredModifier => ({
  stat,
  mode,
  value: String(value),
  when: when ? [when] : [],
  against: [],
});

const HALF_PACE = shift("mv", 0.5, undefined, "multiply");

const rank = (penalty: number, weapon: Need): Stance => ({
  icon: "spears",
  advanced: "pikeHedge",
  needs: [weapon, "hedge"],
  family: "formation",
  modifiers: [...(penalty ? [shift("attack", penalty, "melee")] : []), HALF_PACE],
});

const gait = (usual: number, cataphract: number): Stance => ({
  icon: "horseshoe",
  advanced: "saddleFire",
  needs: ["fighter", "mounted", "bowOrCrossbow"],
  family: "gait",
  modifiers: ({ calling }) => [
    { ...shift("attack", calling === "cataphract" ? cataphract : usual), when: ["missile", "mounted"] },
  ],
});

const isMasterShot = (user: Contender) => user.weapons.some((one) => isBowOrCrossbow(one) && masteryOf(user, one) > 0);

const TABLE = {
  mounted: { icon: "horse-head", family: "seat", conditions: ["mounted"] },
  winged: { icon: "feathered-wing", family: "seat", conditions: ["fly"] },
  wingedMount: { icon: "pegasus", family: "seat", conditions: ["fly", "mounted"] },
  magicMount: { icon: "magic-broom", family: "seat", conditions: ["fly", "mounted"] },
  carpet: { icon: "red-carpet", family: "seat", conditions: ["fly"] },
  levitating: { icon: "meditation", family: "seat", conditions: ["fly"] },
  dodge: {
    icon: "dodging",
    advanced: "dodge",
    family: "guard",
    brief: true,
    passive: true,
    modifiers: [shift("ac", 2)],
  },
  parry: {
    icon: "sword-clash",
    advanced: "parry",
    needs: ["guard"],
    family: "guard",
    brief: true,
    passive: true,
    modifiers: ({ scores, holdsShield }) => [
      shift("ac", 2 + meleeToHit(scores?.str ?? 10), holdsShield ? undefined : "melee"),
    ],
  },
  runningDodge: {
    icon: "sprint",
    advanced: "runningDodge",
    needs: ["fleet"],
    family: "guard",
    brief: true,
    passive: true,
    modifiers: [shift("ac", 2, "missile"), HALF_PACE],
  },
  reckless: {
    icon: "sword-brandish",
    advanced: "reckless",
    needs: ["calm"],
    family: "temper",
    modifiers: [shift("attack", 1, "melee"), shift("ac", -2)],
  },
  conservative: {
    icon: "shield-opposition",
    advanced: "reckless",
    needs: ["calm"],
    family: "temper",
    modifiers: [shift("attack", -2, "melee"), shift("ac", 1)],
  },
  twoWeapons: {
    icon: "crossed-swords",
    advanced: "twoWeapons",
    needs: ["dexterity", "lightWeapons", "freeHand"],
    family: "offHand",
  },
  offHandParry: {
    icon: "plain-dagger",
    advanced: "offHandParry",
    needs: ["parryingWeapon", "freeHand"],
    family: "offHand",
    modifiers: [shift("ac", 1, "melee")],
  },
  arrowSetting: {
    icon: "arrow-cluster",
    advanced: "arrowSetting",
    needs: ["bow"],
    modifiers: [shift("rate", 0.5, "missile"), shift("rate", 3, "missile", "cap"), shift("mv", 0, undefined, "cap")],
  },
  firingMarch: {
    icon: "bowman",
    advanced: "firingMarch",
    needs: ["fighter", "missile"],
    brief: true,
    modifiers: [shift("attack", -2, "missile")],
  },
  recumbentFire: {
    icon: "crossbow",
    advanced: "recumbentFire",
    needs: ["bowOrCrossbow"],
    modifiers: (user) => [shift("ac", 2, "missile"), shift("attack", isMasterShot(user) ? -2 : -4, "missile")],
  },
  trot: gait(-1, 0),
  canter: gait(-2, -1),
  gallop: gait(-4, -2),
  // With a large shield's own +1 and +2, these make the wall's +2 and +4.
  shieldWall: {
    icon: "shield-echoes",
    advanced: "shieldWall",
    needs: ["largeShield", "wall"],
    family: "formation",
    modifiers: [shift("ac", 1, "melee"), shift("ac", 2, "missile"), HALF_PACE],
  },
  behindWall: {
    icon: "halberd",
    advanced: "shieldWall",
    needs: ["poleArm", "wall"],
    family: "formation",
    modifiers: [shift("noShield"), shift("ac", 2, "melee"), shift("ac", 4, "missile"), shift("attack", -2), HALF_PACE],
  },
  hedge1: rank(0, "pikeOrGreatSpear"),
  hedge2: rank(-2, "pikeOrGreatSpear"),
  hedge3: rank(-3, "pike"),
  hedge4: rank(-4, "pike"),
} satisfies Record<string, Stance>;

export type StanceId = keyof typeof TABLE;

export const STANCES: Record<StanceId, Stance> = TABLE;

export const modifiersOfStance = ({ modifiers = [] }: Stance, user: Contender): readonly DeclaredModifier[] =>
  typeof modifiers === "function" ? modifiers(user) : modifiers;
