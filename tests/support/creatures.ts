/** Snapshots for the engine, with class and gear data from the packs. */
import { actionOf } from "../../src/rules/action/defaults.ts";
import { NO_ADJUSTMENTS, NO_SCALE } from "../../src/rules/action/request.ts";
import { deriveCharacter } from "../../src/rules/character/derive.ts";
import { parseHitDice } from "../../src/rules/combat/hit-dice.ts";
import { deriveMonster } from "../../src/rules/combat/monster.ts";
import { rollAmount } from "../../src/rules/core/amount.ts";
import { variablesOf } from "../../src/rules/core/creature.ts";
import { loadPackSources } from "../../tools/packs/index.ts";

const packs = await loadPackSources();

export function packEntry(pack: string, slug: string) {
  const found = packs[pack].documents.find(({ system }) => system.slug === slug);
  if (!found) throw new Error(`No ${pack}/${slug}`);
  return found;
}

export function gear(slug: string, changes = {}) {
  const { name, system } = packEntry("equipment", slug);
  return { ...system, name, skill: system.skill || slug, secret: false, ...changes };
}

const basics = (ac = null, dr = null) => ({
  hp: { value: 10, max: 10, temp: 0 },
  alignment: "N",
  conditions: [],
  sources: [],
  overrides: { ac: { melee: ac, missile: null }, dr, mv: null, fa: null, ca: null, ta: null },
});

export function character({
  class: slug = "fighter",
  level = 1,
  armour = "",
  shield = "",
  weapons = [],
  sources = [],
  attributes = {},
  ...rest
} = {}) {
  const { name, system } = packEntry("classes", slug);
  const abilities = system.abilities
    .filter((ability) => ability.level <= level)
    .map((ability) => packEntry("abilities", ability.slug));
  return deriveCharacter({
    ...basics(),
    level,
    attributes: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10, ...attributes },
    characterClass: system,
    className: name,
    training: [],
    armour: armour ? gear(armour) : null,
    shield: shield ? gear(shield) : null,
    weapons: weapons.map((weapon) => gear(weapon)),
    pounds: 0,
    sources: [
      ...abilities.map((ability) => ({ label: ability.name, modifiers: ability.system.modifiers })),
      ...sources,
    ],
    ...rest,
  }).creature;
}

export function beast({ hd = "1", ac = 7, dr = null, ...rest } = {}) {
  const plain = { sv: null, sr: 0, size: "medium", kinds: [], plated: false, holdsShield: false };
  return deriveMonster({ ...basics(ac, dr), ...plain, hitDice: parseHitDice(hd), ...rest });
}

export const modifier = (stat, value = 0, rest = {}) => ({ stat, value, mode: "add", when: [], against: [], ...rest });

export const targetFor = (creature, id = "target", rest = {}) => ({
  id,
  name: id,
  creature,
  hidden: false,
  ally: false,
  asks: false,
  feet: null,
  ...rest,
});

/** A request whose dice show `faces` in turn; `totals` fills with the rolls that its card would hold. */
export function requestFor(user, actions, targets, faces, rest = {}) {
  const queue = [...faces];
  const totals = [];
  const rolled = new Map();
  const die = () => {
    if (queue.length === 0) throw new Error("More dice were rolled than the test gave");
    return queue.shift();
  };
  const roller = async (name, amount) => {
    const key = JSON.stringify([name, amount]);
    if (!rolled.has(key)) {
      totals.push(rollAmount(amount, die));
      rolled.set(key, { total: totals.at(-1), index: totals.length - 1 });
    }
    return rolled.get(key);
  };
  const request = {
    user: targetFor(user, "user", { ally: true }),
    actions: actions.map(actionOf),
    targets,
    split: [],
    variables: variablesOf(user),
    tags: [],
    resistible: false,
    arms: null,
    adjustments: NO_ADJUSTMENTS,
    scale: NO_SCALE,
    outdoors: false,
    naturalsDecide: true,
    roller,
    ...rest,
  };
  return { request, totals };
}
