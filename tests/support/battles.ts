/** Combatants for a forecast, from the packs and without Foundry. */
import { actionOf, attackOf, outcomeOf } from "../../src/rules/action/defaults.ts";
import { NO_ADJUSTMENTS, NO_SCALE } from "../../src/rules/action/request.ts";
import { weaponArms } from "../../src/rules/combat/arms.ts";
import { parseHitDice } from "../../src/rules/combat/hit-dice.ts";
import { variablesOf } from "../../src/rules/core/creature.ts";
import { beast, character, gear, packEntry } from "./creatures.ts";

export function move(creature, kind, actions, { uses = null, weapon = null, name = kind } = {}) {
  const request = {
    actions,
    split: [],
    variables: variablesOf(creature),
    tags: kind === "spell" ? ["spell", "magical"] : [],
    resistible: kind === "spell",
    arms: weapon && weaponArms(creature, weapon),
    adjustments: NO_ADJUSTMENTS,
    scale: NO_SCALE,
    outdoors: false,
    naturalsDecide: true,
  };
  return { name, kind, request, weapon, school: null, uses };
}

export const bite = (amount: string) => actionOf({ attack: attackOf("melee"), outcomes: [outcomeOf({ amount })] });

export const spell = (creature, slug: string, uses = 1) =>
  move(creature, "spell", packEntry("spells", slug).system.actions.slice(0, 1), { uses, name: slug });

export const combatant = (creature, hp: number, moves, rest = {}) => ({
  name: "Someone",
  creature: { ...creature, hp: { value: hp, max: hp, temp: 0 } },
  effects: [],
  moves,
  hitDice: null,
  dex: 10,
  morale: null,
  leader: false,
  surprised: false,
  ...rest,
});

/** A monster of 1 HD with one bite, or none. */
export function biter({ hp = 1, damage = "1d6", stats = {}, ...rest } = {}) {
  const creature = beast(stats);
  return combatant(creature, hp, damage ? [move(creature, "routine", [bite(damage)])] : [], rest);
}

export function adventurer(slug: string, hp: number, { weapons = [], spells = [], ...rest } = {}) {
  const creature = character({ class: slug, level: 3, weapons, ...rest });
  const strike = [actionOf({ attack: attackOf("weapon") })];
  const moves = weapons.map((weapon) => move(creature, "weapon", strike, { weapon: gear(weapon), name: weapon }));
  return combatant(creature, hp, [...moves, ...spells.map((one) => spell(creature, one))], { name: slug });
}

export function fromBestiary(slug: string) {
  const { name, system, items } = packEntry("bestiary", slug);
  const sources = items.flatMap((one) => (one.type === "ability" ? { label: one.name, ...one.system } : []));
  const { hd, ac, dr, size } = system;
  const creature = beast({ hd, ac: ac.melee, dr, kinds: system.kinds, size, sources });
  const kinds = { attack: "routine", ability: "ability", spell: "spell" };
  const moves = items.flatMap(({ type, name: title, system: { actions } }) =>
    kinds[type]
      ? move(creature, kinds[type], actions.slice(0, type === "attack" ? undefined : 1), { name: title })
      : [],
  );
  const rest = { name, hitDice: parseHitDice(system.hd), dex: system.dx, morale: system.ml };
  return combatant(creature, system.hp.max, moves, rest);
}

export const battle = (party, foes, options = {}) => ({
  party,
  foes,
  options: { phases: true, tiesByDexterity: false, firstStrike: false, concentration: false, ...options },
  time: 0,
});

export const many = (length: number, one) => Array.from({ length }, () => one);

export const sixAdventurers = () => [
  adventurer("fighter", 21, { weapons: ["long-sword"], armour: "plate-mail", shield: "small-shield" }),
  adventurer("barbarian", 26, { weapons: ["battle-axe"], armour: "studded" }),
  adventurer("ranger", 19, { weapons: ["long-sword", "long-bow"], armour: "chain-mail" }),
  adventurer("cleric", 16, {
    weapons: ["war-hammer"],
    armour: "chain-mail",
    spells: ["cure-light-wounds", "hold-person"],
  }),
  adventurer("thief", 12, { weapons: ["short-sword", "sling"], armour: "leather" }),
  adventurer("magician", 8, { weapons: ["dagger"], spells: ["magic-missile", "sleep", "burning-hands"] }),
];
