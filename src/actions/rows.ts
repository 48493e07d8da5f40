/** The rows of a card. */
import { rowOf, type Row } from "../rules/action/card.ts";
import { isOn } from "../settings.ts";
import { nameOf, type Figure } from "./gather.ts";

/** Under the actor's own name, for one that stands on no map: a party, an army, a purse. */
export const actorRow = (actor: Actor.Implementation, given: Partial<Row>): Row =>
  rowOf({ target: actor.uuid ?? "", name: actor.name, ...given });

/** For whoever acts: under its token's name, and never hidden. */
export const ownRow = (user: Figure, given: Partial<Row>): Row =>
  actorRow(user.actor, { name: nameOf(user), ...given });

/** For a target: hidden from the players if its token is. */
export const targetRow = (figure: Figure, given: Partial<Row> = {}): Row =>
  ownRow(figure, { hidden: figure.token?.hidden ?? false, ...given });

export const waitsByHand = (): Row["waits"] => (isOn("applyByHand") ? "apply" : null);
