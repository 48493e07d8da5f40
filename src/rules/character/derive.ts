/** Works out a character's snapshot from class, attributes, gear and effects. */
import { needsBothHands } from "../combat/arms.ts";
import { UNARMOURED_AC } from "../combat/defence.ts";
import { CHARACTER_DEAD_AT } from "../combat/harm.ts";
import { baseSave } from "../combat/saves.ts";
import { finish, modifiersOf, overridden, type Basics } from "../core/basics.ts";
import { rule } from "../core/conditions.ts";
import { tagsOf, variablesOf, type Creature, type Reach } from "../core/creature.ts";
import { modified, type Modifier } from "../core/modifiers.ts";
import { recordOf } from "../core/records.ts";
import { named, nonZero, term, total, type Term } from "../core/terms.ts";
import { ATTRIBUTES, SAVES, type Scores, type Tag } from "../core/vocabulary.ts";
import { defenceAdjustment } from "./attributes.ts";
import { atLevel, type CharacterClass, type Training } from "./class.ts";
import { loadOf, type Load } from "./encumbrance.ts";
import type { Armour, Shield, Weapon } from "./gear.ts";

export interface CharacterInput extends Basics {
  level: number;
  attributes: Scores;
  characterClass: CharacterClass | null;
  className: string;
  training: readonly Training[];
  /** Only what is readied. */
  armour: Armour | null;
  shield: Shield | null;
  weapons: readonly Weapon[];
  pounds: number;
}

const UNARMOURED_MV = 40;

function armourStates(armour: Armour | null): Tag[] {
  if (!armour) return ["unarmoured", "lightOrNoArmour"];
  return armour.weightClass === "light" ? ["lightArmour", "lightOrNoArmour"] : ["heavierArmour"];
}

function loadModifiers({ degree }: Load): Modifier[] {
  if (degree === 0) return [];
  const steps = Math.min(degree, 2);
  const label = `BOREAL.load.${steps > 1 ? "heavilyEncumbered" : "encumbered"}`;
  const stuck = degree > 2 ? [rule("BOREAL.load.overloaded", "mv", 0, "cap")] : [];
  return [rule(label, "mv", -10 * steps), rule(label, "attackers", steps), ...stuck];
}

/** A shield gives nothing while every readied weapon takes both hands. */
export const canUseShield = (weapons: readonly Weapon[]): boolean =>
  weapons.length === 0 || !weapons.every(needsBothHands);

function guard({ shield, weapons }: CharacterInput, reach: Reach): Term[] {
  if (shield && canUseShield(weapons)) {
    return [named(shield.name, shield[reach]), term("enchantment", shield.plus, shield.secret)];
  }
  const staff = reach === "melee" && weapons.find(({ properties }) => properties.includes("parry"));
  return staff ? [named(staff.name, 1)] : [];
}

function wornArmour(armour: Armour | null): Term[] {
  if (!armour) return [term("unarmoured", UNARMOURED_AC)];
  return [named(armour.name, armour.ac), ...nonZero([term("enchantment", -armour.plus, armour.secret)])];
}

/** Gear that has changed shape with its bearer neither protects, weighs nor works. */
function inPresentShape(input: CharacterInput): CharacterInput {
  const sources = input.sources.filter(({ isGear }) => !isGear);
  const absorbed = sources.some(({ modifiers }) => modifiers.some(({ stat }) => stat === "noGear"));
  return absorbed ? { ...input, sources, armour: null, shield: null, weapons: [], pounds: 0 } : input;
}

export function deriveCharacter(given: CharacterInput): { creature: Creature; load: Load } {
  const input = inPresentShape(given);
  const { level, armour, characterClass, overrides } = input;
  const row = characterClass && atLevel(characterClass.levels, level);
  const abilities = {
    level,
    fa: overrides.fa ?? row?.fa ?? 0,
    ca: overrides.ca ?? row?.ca ?? 0,
    ta: overrides.ta ?? row?.ta ?? 0,
  };
  const modifiers = modifiersOf(input, variablesOf({ ...abilities, scores: input.attributes }));
  const states = [...armourStates(armour), ...input.conditions];
  const scores = recordOf(ATTRIBUTES, (key) =>
    Math.max(1, total(modified([term("base", input.attributes[key])], { modifiers, states }, key))),
  );
  const load = loadOf(input.pounds, scores.str);
  const ownAc = { melee: overrides.ac.melee, missile: overrides.ac.missile ?? overrides.ac.melee };
  const byReach = (terms: (reach: Reach) => Term[]) => ({ melee: terms("melee"), missile: terms("missile") });

  const creature = finish({
    ...abilities,
    hp: input.hp,
    deadAt: CHARACTER_DEAD_AT,
    scores,
    tags: [...tagsOf(["human"], "medium", input.alignment), ...(armour?.plated ? (["plated"] as const) : [])],
    states: load.degree === 0 ? [...states, "unencumbered"] : states,
    modifiers: [...modifiers, ...loadModifiers(load)],
    sv: baseSave(level),
    saveBonuses: recordOf(SAVES, (save) =>
      characterClass ? [named(input.className, characterClass.saves[save])] : [],
    ),
    sr: 0,
    armour: byReach((reach) => overridden(ownAc[reach], wornArmour(armour))),
    shield: byReach((reach) => (ownAc[reach] === null ? guard(input, reach) : [])),
    defenceAdjustment: ownAc.melee === null ? defenceAdjustment(scores.dex) : 0,
    dr: overridden(overrides.dr, armour?.dr ? [named(armour.name, armour.dr)] : []),
    mv: overridden(overrides.mv, [armour ? named(armour.name, armour.mv) : term("unarmoured", UNARMOURED_MV)]),
    holdsShield: input.shield !== null,
    weaponCraft: characterClass && {
      weapons: characterClass.weapons,
      mastery: characterClass.mastery,
      training: input.training,
    },
  });
  return { creature, load };
}
