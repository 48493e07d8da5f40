/** What a creature brings to a blow: with a weapon, or without. */
import { damageAdjustment, meleeToHit, missileToHit } from "../character/attributes.ts";
import type { Rate, Weapon } from "../character/gear.ts";
import type { Creature, Reach } from "../core/creature.ts";
import { applying, bestBase, bonuses, scaled, type Situation } from "../core/modifiers.ts";
import { named, nonZero, term, total, type Term } from "../core/terms.ts";
import type { Tag } from "../core/vocabulary.ts";

export interface Arms {
  reach: Reach;
  attack: Term[];
  /** Blank when the action supplies the dice. */
  dice: string;
  strength: Term;
  damage: Term[];
  tags: Tag[];
  bands: readonly number[];
  /** Feet within which a master gains a further +1. */
  pointBlank: number;
  ignoresShield: boolean;
  versusPlate: boolean;
}

export interface Shot {
  name: string;
  plus: number;
  secret: boolean;
  silver: boolean;
}

export function bareArms({ scores }: Creature, reach: Reach): Arms {
  const aim =
    reach === "melee" ? term("str", meleeToHit(scores?.str ?? 10)) : term("dex", missileToHit(scores?.dex ?? 10));
  return {
    reach,
    attack: nonZero([aim]),
    dice: "",
    strength: term("str", reach === "melee" ? damageAdjustment(scores?.str ?? 10) : 0),
    damage: [],
    tags: [],
    bands: [],
    pointBlank: 0,
    ignoresShield: false,
    versusPlate: false,
  };
}

/** 1 for a master, 2 for a grand master. */
export function masteryOf({ weaponCraft }: Creature, { skill }: Pick<Weapon, "skill">): number {
  if (!weaponCraft) return 0;
  const chosen = weaponCraft.training.filter(({ kind, weapon }) => kind === "mastery" && weapon === skill);
  return Math.min(chosen.length + Number(weaponCraft.mastery.fixed.includes(skill)), weaponCraft.mastery.grand ? 2 : 1);
}

export function isSkilledWith(craft: Creature["weaponCraft"], weapon: Pick<Weapon, "skill" | "properties">): boolean {
  if (!craft || craft.training.some((training) => training.weapon === weapon.skill)) return true;
  const { favoured, noTwoHanded } = craft.weapons;
  // The quarterstaff needs both hands but is not one of the "true" two-handed weapons.
  if (noTwoHanded && weapon.properties.includes("twoHanded") && !weapon.properties.includes("parry")) return false;
  return favoured.length === 0 || favoured.includes(weapon.skill);
}

/** `@mastery`: as `masteryOf`, but −1 for the unskilled. */
export const gradeWith = (creature: Creature, weapon: Weapon): number =>
  isSkilledWith(creature.weaponCraft, weapon) ? masteryOf(creature, weapon) : -1;

export function needsBothHands({ properties, grip, damageTwoHanded, ammunition }: Weapon): boolean {
  const isBow = ammunition !== null && ammunition !== "bullet";
  return isBow || properties.includes("twoHanded") || (grip === "two" && damageTwoHanded !== "");
}

export function gripsTwoHanded({ holdsShield }: Creature, { grip, damageTwoHanded }: Weapon): boolean {
  return damageTwoHanded !== "" && (grip === "two" || (grip === "best" && !holdsShield));
}

export const reachOf = (weapon: Weapon, thrown: boolean): Reach =>
  weapon.kind === "melee" && !thrown ? "melee" : "missile";

export function weaponArms(
  creature: Creature,
  weapon: Weapon,
  { thrown = false, shot = null }: { thrown?: boolean; shot?: Shot | null } = {},
): Arms {
  const reach = reachOf(weapon, thrown);
  const bare = bareArms(creature, reach);
  const mastery = masteryOf(creature, weapon);
  const enchantments = [weapon, ...(shot ? [shot] : [])];
  const shared = [
    term(mastery > 1 ? "grandMastery" : "mastery", mastery),
    ...enchantments.map(({ name, plus, secret }) => named(name, plus, secret)),
  ];
  const unskilled = isSkilledWith(creature.weaponCraft, weapon) ? 0 : (creature.weaponCraft?.weapons.penalty ?? 0);
  const usesStrength = weapon.kind !== "launched" || weapon.properties.includes("strengthBow");
  const tags: Tag[] = [];
  if (enchantments.some(({ plus }) => plus > 0)) tags.push("magical");
  if (shot?.silver || weapon.properties.includes("silver")) tags.push("silver");
  return {
    reach,
    attack: nonZero([...bare.attack, term("unskilled", unskilled), ...shared]),
    dice: reach === "melee" && gripsTwoHanded(creature, weapon) ? weapon.damageTwoHanded : weapon.damage,
    strength: term("str", usesStrength ? damageAdjustment(creature.scores?.str ?? 10) : 0),
    damage: nonZero(shared),
    tags,
    bands: reach === "missile" ? weapon.bands : [],
    pointBlank: mastery > 0 ? weapon.pointBlank : 0,
    ignoresShield: weapon.properties.includes("ignoresShield"),
    versusPlate: weapon.properties.includes("versusPlate"),
  };
}

function perRound(rate: string): number {
  const [attacks = 1, rounds = 1] = rate.split("/").map(Number);
  return attacks / rounds;
}

const rateText = (attacks: number): string => (Number.isInteger(attacks) ? `${attacks}/1` : `${attacks * 2}/2`);

const toHalves = (attacks: number) => Math.max(0.5, Math.floor(attacks * 2) / 2);

/** The most HD of the foes that heroic fighting tells against. */
export const outmatchedHd = ({ level }: Creature): number => (level >= 7 ? 2 : 1);

/** The melee rate against such foes; null if it is no better than usual. */
export function heroicRate(creature: Creature, weapon: Weapon | null): string | null {
  const rate = attackRate(creature, weapon, false, ["outmatched"]);
  return rate === attackRate(creature, weapon) ? null : rate;
}

/** Table I.39. `weapon` is null for an unarmed attack. */
export function attackRate(creature: Creature, weapon: Weapon | null, thrown = false, foe: Situation = []): string {
  const reach = weapon ? reachOf(weapon, thrown) : "melee";
  const isMaster = weapon !== null && masteryOf(creature, weapon) > 0;
  const column = isMaster ? (creature.level >= 7 ? 2 : 1) : 0;
  const ofFire: Rate = weapon?.rates[column] ?? weapon?.rates[0] ?? "1/1";
  if (weapon?.properties.includes("fixedRate")) return ofFire;
  const modifiers = applying(creature, "rate", [reach, ...foe]);
  const terms = [
    ...bestBase([term("base", reach === "melee" ? 1 : perRound(ofFire))], modifiers, "higher"),
    term("mastery", isMaster && reach === "melee" ? 0.5 : 0),
    ...bonuses(creature, "rate", [reach, ...foe]),
  ];
  return rateText(toHalves(total(scaled(terms, modifiers, toHalves))));
}

/** Rates alternate, starting on the lower figure: 3/2 is 1, 2, 1, 2. */
export function attacksInRound(rate: string, round: number): number {
  return Math.floor(perRound(rate) * round) - Math.floor(perRound(rate) * (round - 1));
}

/** Feet, by weapon class. */
export const weaponReach = (wc: number): number => (wc <= 3 ? 5 : wc <= 5 ? 10 : 20);
