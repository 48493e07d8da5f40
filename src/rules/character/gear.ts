/** What the engine needs to know about things carried. */

export const ARMOUR_WEIGHTS = ["light", "medium", "heavy"] as const;
export type ArmourWeight = (typeof ARMOUR_WEIGHTS)[number];

export const SHIELD_SIZES = ["small", "large", "twoHanded"] as const;
export type ShieldSize = (typeof SHIELD_SIZES)[number];

export const LOCATIONS = ["readied", "carried", "stored"] as const;
export type Location = (typeof LOCATIONS)[number];

export const GEAR_KINDS = [
  ...(["general", "ammunition", "container", "clothing", "provision", "religious", "animal", "tack"] as const),
  ...(["vehicle", "service", "potion", "poison", "wand", "scroll", "spellBook", "treasure"] as const),
] as const;

export const AMMUNITION = ["arrow", "lightBolt", "heavyBolt", "bullet"] as const;
export type Ammunition = (typeof AMMUNITION)[number];

export const WEAPON_KINDS = ["melee", "hurled", "launched"] as const;

export const WEAPON_PROPERTIES = [
  ...(["twoHanded", "ignoresShield", "versusPlate", "parry"] as const),
  ...(["silver", "strengthBow", "fixedRate", "jams", "glows"] as const),
  ...(["setSpear", "couched", "lance", "unhorses", "saddle", "hafted", "axe", "flail", "longBlade"] as const),
] as const;
export type WeaponProperty = (typeof WEAPON_PROPERTIES)[number];

export const LOSSES = ["dropped", "broken"] as const;
export type Loss = (typeof LOSSES)[number];

/** The slug of the effect that says so of the item with this id. */
export const lossSlug = (loss: Loss, id: string): string => `${loss}.${id}`;

export const GRIPS = ["best", "one", "two"] as const;

export const RATES = ["1/2", "1/1", "3/2", "2/1", "5/2", "3/1"] as const;
export type Rate = (typeof RATES)[number];

export const COINS = ["pp", "gp", "ep", "sp", "cp"] as const;
export type Coin = (typeof COINS)[number];
export type Purse = Record<Coin, number>;

interface Enchantable {
  name: string;
  plus: number;
  /** Its enchantment is hidden from players. */
  secret: boolean;
}

export interface Armour extends Enchantable {
  ac: number;
  dr: number;
  mv: number;
  weightClass: ArmourWeight;
  plated: boolean;
}

export interface Shield extends Enchantable {
  size: ShieldSize;
  melee: number;
  missile: number;
}

export interface Weapon extends Enchantable {
  /** The slug that weapon skill and mastery go by. */
  skill: string;
  kind: (typeof WEAPON_KINDS)[number];
  wc: number | null;
  damage: string;
  damageTwoHanded: string;
  grip: (typeof GRIPS)[number];
  bands: readonly number[];
  /** Rate of fire: for anyone, for a master to level 6, for a master from level 7. */
  rates: readonly Rate[];
  pointBlank: number;
  minStrength: number;
  ammunition: Ammunition | null;
  properties: readonly WeaponProperty[];
}
