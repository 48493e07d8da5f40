/** Evading, grappling, boarding and shearing oars. */
import type { Vessel } from "../../data/actor/vessel.ts";
import type { CardMessage } from "../../data/card.ts";
import { t } from "../../i18n/text.ts";
import { iconPath } from "../../icons.ts";
import { blowOf, rowOf, type Row } from "../../rules/action/card.ts";
import { adding } from "../../rules/action/edits.ts";
import { rollTotal } from "../../rules/action/request.ts";
import type { FixedModifier } from "../../rules/core/modifiers.ts";
import { term, total } from "../../rules/core/terms.ts";
import { shearedRowers } from "../../rules/sea/naval.ts";
import { evasionAtSea, wayOf } from "../../rules/sea/sailing.ts";
import type { Figure } from "../gather.ts";
import { plainLine, type Draft } from "../post.ts";
import { Refusal } from "../refusal.ts";
import { checkBlow, draftFor, forRounds, holedLines, rowOn, targetsOf, theTargetOf } from "./log.ts";

export const speedOf = ({ system }: Vessel): number => total(wayOf(system, "round").pace);

export async function evade(vessel: Vessel, pursuerMv: number): Promise<CardMessage> {
  const draft = draftFor(vessel);
  const chance = [term("chance", evasionAtSea(speedOf(vessel), pursuerMv))];
  return draft.post({
    title: t("sea.evade"),
    img: iconPath("sailboat"),
    facts: [t("sea.chase", { own: speedOf(vessel), pursuer: pursuerMv })],
    lines: holedLines(vessel),
    rows: [rowOf({ blows: [checkBlow("1d20", await rollTotal(draft.tray, "evade", "1d20"), chance, "escapes")] })],
  });
}

/** Against a ship that is trying to get away. */
export async function grapple(vessel: Vessel): Promise<CardMessage> {
  const draft = draftFor(vessel);
  const blows = [checkBlow("1d6", await rollTotal(draft.tray, "grapple", "1d6"), [term("chance", 2)], "grappled")];
  return draft.post({
    title: t("sea.grapple"),
    img: iconPath("grapple"),
    lines: [plainLine(t("sea.grappleNote"))],
    rows: [rowOf({ blows })],
  });
}

const BOARDING: FixedModifier[] = [
  { stat: "attack", mode: "add", value: -2, when: [], against: [] },
  { stat: "attackers", mode: "add", value: 2, when: [], against: [] },
];

/** The targeted creatures cross the rail this round. */
export async function board(vessel: Vessel): Promise<CardMessage> {
  const draft = draftFor(vessel);
  const boarders = targetsOf(vessel).filter(({ actor }) => !actor.isType("vessel"));
  if (boarders.length === 0) throw new Refusal("noBoarders");
  const blows = [blowOf({ parts: [forRounds(t("sea.boarding"), 1, { modifiers: BOARDING })] })];
  return draft.post({
    title: t("sea.boarding"),
    img: iconPath("pirate-hook"),
    rows: boarders.map((one) => rowOn(one, { blows })),
  });
}

async function sheared(draft: Draft, figure: Figure): Promise<Row[]> {
  if (!figure.actor.isType("vessel")) return [];
  const { oars, oarsShipped, oarsLost, chained, crew } = figure.actor.system;
  if (oars.round === 0 || oarsShipped || oarsLost >= 2) return [];
  const count = shearedRowers(
    crew.rowers,
    oarsLost,
    chained,
    chained ? 0 : await rollTotal(draft.tray, `shear ${figure.actor.uuid}`, "1d4"),
  );
  const edits = [
    adding("crew.rowers", -count, { text: t("sea.rowersLost", { count }) }),
    adding("oarsLost", 1, { text: t(`sea.oarsGone.${oarsLost + 1}`) }),
  ];
  return [rowOn(figure, { edits })];
}

export async function shear(vessel: Vessel): Promise<CardMessage> {
  const draft = draftFor(vessel);
  const rows = [...(await sheared(draft, theTargetOf(vessel))), ...(await sheared(draft, draft.user))];
  if (rows.length === 0) throw new Refusal("noOarsOut");
  return draft.post({ title: t("sea.shear"), img: iconPath("paddles"), lines: holedLines(vessel), rows });
}
