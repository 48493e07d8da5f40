import {
  AMMUNITION,
  ARMOUR_WEIGHTS,
  COINS,
  GEAR_KINDS,
  GRIPS,
  RATES,
  SHIELD_SIZES,
  WEAPON_KINDS,
  WEAPON_PROPERTIES,
} from "../../rules/character/gear.ts";
import { recordOf } from "../../rules/core/records.ts";
import { SCHOOLS } from "../../rules/core/vocabulary.ts";
import {
  choice,
  choices,
  count,
  decimal,
  flag,
  formula,
  group,
  integer,
  list,
  optionalChoice,
  optionalGroup,
  optionalInteger,
  text,
} from "../fields.ts";
import { physicalSchema } from "./shared.ts";

const { TypeDataModel } = foundry.abstract;

export const purse = () => group(recordOf(COINS, () => count()));

const weaponSchema = () => ({
  ...physicalSchema(),
  kind: choice(WEAPON_KINDS),
  /** The weapon whose skill this one shares; blank for its own slug. */
  skill: text(),
  wc: optionalInteger(1, 6),
  damage: formula("1d6"),
  damageTwoHanded: formula(),
  grip: choice(GRIPS),
  bands: list(count()),
  rates: list(choice(RATES, "1/1")),
  pointBlank: count(),
  minStrength: count(0, 25),
  ammunition: optionalChoice(AMMUNITION),
  properties: choices(WEAPON_PROPERTIES),
});

export class WeaponData extends TypeDataModel<ReturnType<typeof weaponSchema>, Item.Implementation> {
  static override defineSchema = weaponSchema;
}

const armourSchema = () => ({
  ...physicalSchema(),
  ac: integer(9, -10, 10),
  dr: count(0, 20),
  mv: count(40, 200),
  weightClass: choice(ARMOUR_WEIGHTS),
  plated: flag(),
});

export class ArmourData extends TypeDataModel<ReturnType<typeof armourSchema>, Item.Implementation> {
  static override defineSchema = armourSchema;
}

const shieldSchema = () => ({
  ...physicalSchema(),
  size: choice(SHIELD_SIZES),
  melee: count(1, 10),
  missile: count(1, 10),
});

export class ShieldData extends TypeDataModel<ReturnType<typeof shieldSchema>, Item.Implementation> {
  static override defineSchema = shieldSchema;
}

const gearSchema = () => ({
  ...physicalSchema(),
  kind: choice(GEAR_KINDS),
  /** One is used up by each use. */
  consumed: flag(),
  /** The slug of the gear of which each use spends one, as a lantern does oil. */
  fuel: text(),
  /** Minutes left in a light that was put out, which are burnt before anything fresh is. */
  burnLeft: count(),
  /** The missile weapons that can shoot it. */
  fits: choices(AMMUNITION),
  silver: flag(),
  /** Pounds that a container holds; 0 for no stated limit. */
  capacity: decimal(),
  coins: purse(),
  /** For potions, wands and scrolls: the CA that their actions work at, and the spell they hold. */
  magic: optionalGroup({ ca: integer(1, 1, 30), spell: text(), school: optionalChoice(SCHOOLS), level: count(0, 6) }),
});

export class GearData extends TypeDataModel<ReturnType<typeof gearSchema>, Item.Implementation> {
  static override defineSchema = gearSchema;
}
