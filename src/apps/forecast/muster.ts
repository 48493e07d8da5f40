/** Reads actors into the snapshots that a forecast plays with. Nothing here writes. */
import { inField } from "../../actions/attacks/field.ts";
import { moraleOf } from "../../actions/checks.ts";
import { isPlayersOwn } from "../../actions/encounter/morale.ts";
import { Roster, weaponsInHand } from "../../actions/encounter/roster.ts";
import { NEUTRALS, PARTY, castingsLeft, type Fight } from "../../actions/encounter/state.ts";
import { placeOf } from "../../actions/magic/repertoire.ts";
import { planOf, requestOf } from "../../actions/plan.ts";
import { borneBy } from "../../data/effect.ts";
import { ofType, weaponOf } from "../../data/item/kinds.ts";
import { actionsOf, creatureOf, unmetNeeds, usesOf } from "../../data/item/usage.ts";
import { NO_DICE } from "../../rules/action/request.ts";
import { NO_FOOTING } from "../../rules/combat/tactics/clash.ts";
import { CONDITIONS } from "../../rules/core/vocabulary.ts";
import type { Battle, Combatant, Effect, Move } from "../../rules/forecast/battle.ts";
import { USER, purposeOf } from "../../rules/forecast/uses.ts";
import { isOn } from "../../settings.ts";

/** A line of the window: an actor, and how many of it there are. */
export interface Entry {
  actor: Actor.Implementation;
  name: string;
  count: number;
  leader: boolean;
  surprised: boolean;
}

export const SIDES = ["party", "foes"] as const;
export type SideKey = (typeof SIDES)[number];
export type Muster = Record<SideKey, Entry[]>;

export const entryOf = (actor: Actor.Implementation): Entry => ({
  actor,
  name: actor.name,
  count: 1,
  leader: false,
  surprised: false,
});

/** The party against every other side. Neutrals, the routed and those marked defeated by hand are left out. */
export function musterOf(fight: Fight): Muster {
  const members = [...new Roster(fight).members.values()].filter(
    ({ side, broken, fallen, able, creature }) =>
      side !== NEUTRALS && !broken && !(fallen && !able && creature.hp.value > 0),
  );
  const entries = (ours: boolean) =>
    members
      .filter(({ side }) => (side === PARTY) === ours)
      .map(({ actor, name, leader, surprised }) => ({ actor, name, count: 1, leader, surprised }));
  return { party: entries(true), foes: entries(false) };
}

/** The players' characters, or all the characters if the players have none. */
export function usualParty(): Entry[] {
  const characters = game.actors.contents.filter((actor) => actor.isType("character") && !actor.statuses.has("dead"));
  const played = characters.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return (played.length > 0 ? played : characters).map(entryOf);
}

function moveOf(item: Item.Implementation, kind: Move["kind"]): Move {
  const plan = planOf(item);
  const {
    user,
    targets: _targets,
    roller: _roller,
    field,
    ...request
  } = inField(requestOf(plan, [], NO_DICE), plan, []);
  // Its stance and class count, but not what it has declared in the real round.
  const footing = { ...NO_FOOTING, ...field?.footings[user.id], act: null, round: null, surprised: false };
  const { wielded, creature } = plan;
  const shots = wielded?.usesUp ? (wielded.spent?.system.quantity ?? 0) : null;
  const castings = item.isType("spell") ? castingsLeft(item, false) : Infinity;
  // A monster's quiver is seldom itemised.
  const isEndless = shots === 0 && item.actor?.isType("monster") && wielded?.item.system.ammunition;
  return {
    name: item.name,
    kind,
    request: { ...request, ...(field && { field: { ...field, footings: { [USER]: footing } } }) },
    weapon: wielded && weaponOf(wielded.item),
    school: item.isType("spell") ? placeOf(item).school : null,
    uses: castings < Infinity ? castings : isEndless ? null : (shots ?? usesOf(item, creature)?.left ?? null),
  };
}

export function movesOf(actor: Actor.Implementation): Move[] {
  const creature = creatureOf(actor);
  const isUsable = (item: Item.Implementation) => {
    const [first] = actionsOf(item);
    return !!first && first.attack?.kind !== "weapon" && unmetNeeds(item, creature).length === 0;
  };
  const moves = (type: "attack" | "ability" | "spell", kind: Move["kind"]) =>
    ofType(actor, type)
      .filter(isUsable)
      .map((item) => moveOf(item, kind));
  return [
    ...weaponsInHand(actor).map((item) => moveOf(item, "weapon")),
    ...moves("attack", "routine"),
    ...moves("ability", "ability"),
    ...moves("spell", "spell"),
  ].filter((move) => move.uses !== 0 && purposeOf(move));
}

function effectsOf(actor: Actor.Implementation): Effect[] {
  return borneBy(actor)
    .filter(({ effect }) => !effect.disabled)
    .map(({ effect, flag }) => ({
      ...flag,
      label: effect.name,
      conditions: CONDITIONS.filter((condition) => effect.statuses.has(condition)),
    }));
}

/** A monster that is not yet a token of its own rolls its hit points for each fight. */
export const rollsHitPoints = (actor: Actor.Implementation): actor is Actor.OfType<"monster"> =>
  actor.isType("monster") && actor.system.rollsHp && !actor.isToken && !actor.prototypeToken.actorLink;

function combatantsOf({ actor, name, count, leader, surprised }: Entry, side: SideKey): Combatant[] {
  const creature = creatureOf(actor);
  const isMonster = actor.isType("monster");
  // The party's characters stand their ground, whether or not a player has been given them yet.
  const standsFast =
    isPlayersOwn(actor) || (side === "party" && actor.isType("character") && !actor.system.service?.employer);
  const combatant: Combatant = {
    name,
    creature,
    effects: effectsOf(actor),
    moves: movesOf(actor),
    hitDice: rollsHitPoints(actor) ? actor.system.hitDice : null,
    dex: isMonster ? actor.system.dx : (creature.scores?.dex ?? 10),
    morale: standsFast ? null : moraleOf(actor),
    leader,
    surprised,
  };
  return Array.from({ length: count }, () => combatant);
}

export function battleOf({ party, foes }: Muster): Battle {
  return {
    party: party.flatMap((entry) => combatantsOf(entry, "party")),
    foes: foes.flatMap((entry) => combatantsOf(entry, "foes")),
    options: {
      phases: !isOn("plainInitiative"),
      tiesByDexterity: isOn("tiesByDexterity"),
      firstStrike: isOn("firstStrike"),
      concentration: isOn("concentration"),
    },
    time: game.time.worldTime,
  };
}
