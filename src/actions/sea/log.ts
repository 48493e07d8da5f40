/** What the cards of a vessel share. */
import type { Vessel } from "../../data/actor/vessel.ts";
import { bodyOf } from "../../data/item/usage.ts";
import { counted, t } from "../../i18n/text.ts";
import { blowOf, lastingWith, partOf, type Blow, type Lasting, type Part, type Row } from "../../rules/action/card.ts";
import { rollTotal } from "../../rules/action/request.ts";
import { SECONDS } from "../../rules/core/time.ts";
import { figureOf, nameOf, type Figure } from "../gather.ts";
import { Draft, plainLine, warningLine, type Line } from "../post.ts";
import { Refusal, requireOwner } from "../refusal.ts";
import { targetRow } from "../rows.ts";

export function draftFor(vessel: Vessel): Draft {
  requireOwner(vessel);
  return new Draft(figureOf(vessel));
}

/** A change to another's crew or oars is the referee's to apply. */
export function rowOn(figure: Figure, given: Partial<Row>): Row {
  const waits = given.edits?.length && !figure.actor.isOwner ? "apply" : null;
  return targetRow(figure, { waits, ...given });
}

/** The vessels and creatures that the user has targeted, but for this vessel. */
export function targetsOf(vessel: Vessel): Figure[] {
  const figures = [...game.user.targets].flatMap(({ document: token }) =>
    token.actor && token.actor !== vessel && bodyOf(token.actor) ? [{ actor: token.actor, token }] : [],
  );
  return [...new Map(figures.map((figure) => [figure.actor.uuid, figure])).values()];
}

export function theTargetOf(vessel: Vessel): Figure {
  const [target, ...others] = targetsOf(vessel);
  if (!target || others.length > 0) throw new Refusal("oneTargetAtSea");
  return target;
}

export const hullDamage = (given: Partial<Part>): Part => partOf("damage", { slug: "hull", ...given });

export function forRounds(name: string, rounds: number, lasting: Partial<Lasting> = {}): Part {
  return partOf("effect", {
    name,
    tags: lasting.element ? [lasting.element] : [],
    lasting: lastingWith({ seconds: rounds * SECONDS.rounds, ...lasting }),
  });
}

export const checkBlow = (
  dice: string,
  roll: number,
  chance: NonNullable<Blow["check"]>["chance"],
  outcome: string,
): Blow =>
  blowOf({ check: { dice, rolled: roll, chance, success: t(`sea.${outcome}.yes`), failure: t(`sea.${outcome}.no`) } });

export const holedLines = ({ name, system }: Vessel): Line[] =>
  system.hp.value > 0 ? [] : [warningLine(t("sea.holedWarning", { name }))];

/** Says how long a vessel stays afloat, if this much damage will hole it. */
export async function sinkingLines(draft: Draft, figure: Figure, damage: number): Promise<Line[]> {
  const { actor } = figure;
  if (!actor.isType("vessel") || actor.system.hp.value <= 0 || damage < actor.system.hp.value) return [];
  return [{ ...(await sinkingLine(draft, figure)), secret: figure.token?.hidden ?? false }];
}

export async function sinkingLine(draft: Draft, figure: Figure): Promise<Line> {
  const rounds = await rollTotal(draft.tray, `sinking ${figure.actor.uuid}`, "3d6");
  return plainLine(t("sea.sinks", { name: nameOf(figure), rounds: counted("time.rounds", rounds) }));
}
