import { finish, modifiersOf, overridden, type Basics } from "../core/basics.ts";
import { kindModifiers } from "../core/conditions.ts";
import { tagsOf, variablesOf, type Creature } from "../core/creature.ts";
import { recordOf } from "../core/records.ts";
import { nonZero, term } from "../core/terms.ts";
import { SAVES, type Kind, type Size } from "../core/vocabulary.ts";
import { UNARMOURED_AC } from "./defence.ts";
import { monsterFightingAbility, type HitDice } from "./hit-dice.ts";
import { baseSave } from "./saves.ts";

export interface MonsterInput extends Basics {
  hitDice: HitDice;
  sv: number | null;
  sr: number;
  size: Size;
  kinds: readonly Kind[];
  /** Its AC is stated whole; gear matters only for these. */
  plated: boolean;
  holdsShield: boolean;
}

const USUAL_MV = 40;

export function deriveMonster(input: MonsterInput): Creature {
  const { hitDice, overrides } = input;
  const abilities = {
    level: hitDice.count,
    fa: overrides.fa ?? monsterFightingAbility(hitDice),
    ca: overrides.ca ?? 0,
    ta: overrides.ta ?? 0,
    scores: null,
  };
  const melee = overrides.ac.melee ?? UNARMOURED_AC;
  // A stated AC includes the shield, which a flail or a blow from behind must be able to take away again.
  const guard = input.holdsShield ? 1 : 0;
  const shield = nonZero([term("shield", guard)]);
  return finish({
    ...abilities,
    hp: input.hp,
    deadAt: 0,
    tags: [...tagsOf(input.kinds, input.size, input.alignment), ...(input.plated ? (["plated"] as const) : [])],
    states: input.conditions,
    modifiers: [...modifiersOf(input, variablesOf(abilities)), ...kindModifiers(input.kinds)],
    sv: input.sv ?? baseSave(hitDice.count),
    saveBonuses: recordOf(SAVES, () => []),
    sr: input.sr,
    armour: { melee: [term("base", melee + guard)], missile: [term("base", (overrides.ac.missile ?? melee) + guard)] },
    shield: { melee: shield, missile: shield },
    defenceAdjustment: 0,
    dr: overridden(overrides.dr, []),
    mv: [term("base", overrides.mv ?? USUAL_MV)],
    holdsShield: input.holdsShield,
    weaponCraft: null,
  });
}
