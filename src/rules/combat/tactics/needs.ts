/** The prerequisites of manoeuvres. What is not known, such as a distance off the map, counts as met. */
import type { Weapon } from "../../character/gear.ts";
import { masteryOf } from "../arms.ts";
import { SHORTEST_SHOT } from "../attack.ts";
import { bears, can, is, isExposed, type Contender } from "./clash.ts";

export interface Occasion {
  user: Contender;
  foe?: Contender | null;
  /** The weapon in use; without one, any readied weapon will do. */
  weapon?: Weapon | null;
  feet?: number | null;
  /** The user's allies close by; null off the map. */
  comrades?: readonly Contender[] | null;
}

type Test = (occasion: Occasion) => boolean;

const wields =
  (fits: (weapon: Weapon, user: Contender) => boolean): Test =>
  ({ user, weapon }) =>
    (weapon ? [weapon] : user.weapons).some((one) => fits(one, user));

const mastered = (fits: (weapon: Weapon) => boolean) =>
  wields((weapon, user) => fits(weapon) && masteryOf(user, weapon) > 0);

const numbering =
  (count: number, fits: (one: Contender) => boolean): Test =>
  ({ user, comrades }) =>
    !comrades || [user, ...comrades].filter(fits).length >= count;

const isBow = ({ ammunition }: Weapon) => ammunition === "arrow";
export const isBowOrCrossbow = ({ ammunition }: Weapon): boolean => ammunition !== null && ammunition !== "bullet";
const isPike = ({ skill }: Weapon) => skill === "pike";
const isPikeOrGreatSpear = (weapon: Weapon) => isPike(weapon) || weapon.skill === "great-spear";
const hasLargeShield = ({ buckler }: Contender) => buckler?.size === "large";
const isLight = ({ kind, wc }: Weapon) => kind === "melee" && (wc ?? 1) <= 2;

const POINT_BLANK_FEET = 30;

export const NEEDS = {
  fighter: ({ user }) => (user.group ?? "fighter") === "fighter",
  dexterity: ({ user }) => user.dex >= 13,
  fleet: ({ user }) => user.speed >= 40,
  calm: ({ user }) => !is(user, "rage"),
  mounted: ({ user }) => is(user, "mounted"),
  unsurprised: ({ user }) => !user.surprised,
  firstRound: ({ user }) => (user.round ?? 0) <= 1,
  bow: wields(isBow),
  bowOrCrossbow: wields(isBowOrCrossbow),
  missile: wields(({ bands }) => bands.length > 0),
  throwable: wields(({ kind, bands }) => kind !== "launched" && bands.length > 0),
  meleeWeapon: wields(({ kind }) => kind === "melee"),
  spear: wields((weapon) => can(weapon, "setSpear")),
  bowMaster: mastered(isBow),
  bowOrSlingMaster: mastered((weapon) => isBow(weapon) || weapon.ammunition === "bullet"),
  handAxeMaster: mastered(({ skill }) => skill === "hand-axe"),
  parryingWeapon: wields(({ skill }) => skill === "dagger" || skill === "hand-axe"),
  lightWeapons: ({ user }) => user.weapons.every((weapon) => weapon.kind !== "melee" || isLight(weapon)),
  freeHand: ({ user }) => !user.buckler,
  guard: ({ user }) => user.holdsShield || user.weapons.some(({ kind }) => kind === "melee"),
  shield: ({ user }) => user.holdsShield,
  largeShield: ({ user }) => hasLargeShield(user),
  wall: numbering(3, hasLargeShield),
  poleArm: wields((weapon) => can(weapon, "setSpear") && (can(weapon, "twoHanded") || (weapon.wc ?? 0) >= 5)),
  pike: wields(isPike),
  pikeOrGreatSpear: wields(isPikeOrGreatSpear),
  hedge: numbering(10, ({ weapons }) => weapons.some(isPikeOrGreatSpear)),
  pointBlank: ({ feet }) => !feet || (feet >= SHORTEST_SHOT && feet <= POINT_BLANK_FEET),
  adjacent: ({ feet }) => (feet ?? 0) <= 5,
  foeShield: ({ foe }) => foe?.holdsShield ?? true,
  foeArmed: ({ foe }) => !foe || foe.weapons.length > 0,
  foeUnaware: ({ foe }) => !foe || foe.round === null || foe.surprised || isExposed(foe),
  foeManlike: ({ foe }) => !foe || foe.tags.includes("human") || foe.tags.includes("humanoid"),
  foeGrappled: ({ foe }) => !foe || is(foe, "grappled"),
  held: ({ user }) => is(user, "grappled") || (bears(user, "overbear") && is(user, "restrain")),
} satisfies Record<string, Test>;

export type Need = keyof typeof NEEDS;

export const unmet = (needs: readonly Need[] | undefined, occasion: Occasion): Need[] =>
  needs?.filter((need) => !NEEDS[need](occasion)) ?? [];
