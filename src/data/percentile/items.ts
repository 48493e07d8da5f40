/** The percentile game's items. `rules/percentile/equipment.ts` and `creation.ts` explain the fields. */
import { recordOf } from "../../rules/core/records.ts";
import { ATTRIBUTES, CATEGORIES, FORCES, HOLDS, LIFESPANS } from "../../rules/percentile/names.ts";
import {
  choice,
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
import { identitySchema } from "../item/shared.ts";

const needs = () => ({ str: count(), dex: count() });

const goods = () => ({
  ...identitySchema(),
  price: count(),
  demon: optionalGroup({ ...needs(), pow: count(), lift: flag() }),
  enchantment: optionalGroup({
    kind: choice(["defensive", "offensive", "other"]),
    pow: count(10),
    unopposed: flag(),
  }),
});

/** `ours` marks figures that the house rules do not give. */
const arms = () => ({ ...goods(), critical: flag(), virtuous: flag(), ours: flag() });

const worn = () => choice(["carried", "worn", "stored"]);

const skill = () => ({
  category: choice(CATEGORIES),
  points: count(0, 1000),
  chaotic: flag(),
  common: flag(),
  starting: formula(),
  sorcerers: formula(),
  tiers: list(group({ from: count(), text: text() })),
  ...identitySchema(),
});

const weapon = () => ({
  kind: choice(["hand", "shield", "missile", "bow", "natural"]),
  grip: choice(["one", "either", "two"]),
  skill: text(),
  siz: count(2),
  held: choice(HOLDS),
  quantity: count(1),
  length: text(),
  melee: optionalGroup({ ...needs(), strInBoth: count(), damage: formula("1d6") }),
  ranged: optionalGroup({ ...needs(), damage: formula("1d6"), minimum: count(), feet: count(50) }),
  criticalPart: integer(10, 1),
  criticalTimes: integer(2, 1, 10),
  entangles: optionalChoice(["knot", "dex"]),
  fleshOnly: flag(),
  virtue: count(),
  ...arms(),
});

const armour = () => ({
  protection: formula("1d6-1"),
  helmed: formula(),
  helm: flag(),
  kept: worn(),
  perception: count(),
  str: count(),
  siz: optionalInteger(0),
  fits: optionalGroup({ smaller: count(), larger: count() }),
  burden: optionalGroup({ bare: count(), helmed: count() }),
  chaotic: flag(),
  ...arms(),
});

const gear = () => ({ siz: decimal(), quantity: count(1), kept: worn(), slows: count(), ...goods() });

const spell = () => ({
  magicPoints: count(1),
  force: optionalChoice(FORCES),
  resisted: flag(),
  damage: formula(),
  healing: formula(),
  reach: text(),
  lasts: text(),
  ...identitySchema(),
});

const origin = () => ({
  kind: choice(["background", "nationality", "duty"]),
  gains: group(recordOf(ATTRIBUTES, () => integer())),
  force: optionalChoice(FORCES),
  devotion: formula(),
  lifespan: optionalChoice(LIFESPANS),
  winged: flag(),
  studies: flag(),
  rollsDuty: flag(),
  sorcery: optionalGroup({ int: count(), sum: count(32) }),
  grants: list(
    group({ slug: text(), among: optionalChoice(CATEGORIES), speciality: text(), percent: formula(), adds: flag() }),
  ),
  training: list(group({ slug: text(), percent: formula() })),
  money: formula(),
  extras: list(group({ label: text(), amount: formula(), chance: count(100, 100), goods: flag() })),
  ...identitySchema(),
});

type Model<Schema extends () => foundry.data.fields.DataSchema> = ReturnType<Schema>;

const { TypeDataModel } = foundry.abstract;

export class SkillData extends TypeDataModel<Model<typeof skill>, Item.Implementation> {
  static override defineSchema = skill;
}

export class ArmData extends TypeDataModel<Model<typeof weapon>, Item.Implementation> {
  static override defineSchema = weapon;
}

export class SuitData extends TypeDataModel<Model<typeof armour>, Item.Implementation> {
  static override defineSchema = armour;
}

export class KitData extends TypeDataModel<Model<typeof gear>, Item.Implementation> {
  static override defineSchema = gear;
}

export class CharmData extends TypeDataModel<Model<typeof spell>, Item.Implementation> {
  static override defineSchema = spell;
}

export class OriginData extends TypeDataModel<Model<typeof origin>, Item.Implementation> {
  static override defineSchema = origin;
}

export const percentileItems = {
  percentileSkill: SkillData,
  percentileWeapon: ArmData,
  percentileArmour: SuitData,
  percentileGear: KitData,
  percentileSpell: CharmData,
  percentileOrigin: OriginData,
};
