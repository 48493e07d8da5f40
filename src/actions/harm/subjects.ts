/** Whom the referee's calls fall on. */
import { chosenFigures, figureOf, type Figure } from "../gather.ts";

export const enlistedUuids = (): Set<string> =>
  new Set(
    game.actors.contents.flatMap((actor) =>
      actor.isType("party") ? actor.system.members.map(({ uuid }) => uuid) : [],
    ),
  );

/** The characters that players own or that are in a party; only those on the map, if any are. */
export function partyFigures(): Figure[] {
  const enlisted = enlistedUuids();
  const belongs = (actor: Actor.Implementation) => actor.hasPlayerOwner || enlisted.has(actor.uuid ?? "");
  const figures = game.actors.filter((actor) => actor.isType("character") && belongs(actor)).map(figureOf);
  const present = figures.filter(({ token }) => token);
  return present.length > 0 ? present : figures;
}

export const isAlive = ({ actor }: Figure): boolean => !actor.statuses.has("dead");

/** The given actors, or else the user's targets, or else the living party. */
export function subjectsOf(actors?: readonly Actor.Implementation[]): Figure[] {
  const chosen = chosenFigures(actors);
  return actors || chosen.length > 0 ? chosen : partyFigures().filter(isAlive);
}
