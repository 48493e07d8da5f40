/** What a card says about the manner of an attack: its manoeuvres, unmet prerequisites, and heroic fighting. */
import { listed } from "../../i18n/text.ts";
import { clashOf, contenderOf } from "../../rules/action/attack-roll.ts";
import type { Request } from "../../rules/action/request.ts";
import { heroicRate, outmatchedHd } from "../../rules/combat/arms.ts";
import { CIRCUMSTANCES } from "../../rules/combat/tactics/circumstances.ts";
import type { Clash } from "../../rules/combat/tactics/clash.ts";
import { heldIn } from "../../rules/combat/tactics/edge.ts";
import { unmet, type Need } from "../../rules/combat/tactics/needs.ts";
import { attackWarnings, castingWarnings } from "../../rules/combat/tactics/warnings.ts";
import { plainLine, warningLine, type Line } from "../post.ts";
import { say } from "./field.ts";

export const needsText = (needs: readonly Need[]): string =>
  needs.length > 0 ? say("needs", { needs: listed(needs.map((need) => say(`need.${need}`))) }) : "";

/** The first action's clash with each target that the table can see. */
export function clashesOf(request: Request): Clash[] {
  const [action] = request.actions;
  const seen = request.targets.filter(({ hidden }) => !hidden);
  return (seen.length > 0 ? seen : [null]).flatMap((target) => (action && clashOf(request, action, target)) ?? []);
}

function heroics({ user, foe, weapon, arms, field }: Clash): string {
  const applies = field.ordinary && arms.reach === "melee" && !!foe && foe.level <= outmatchedHd(user);
  const rate = applies && heroicRate(user, weapon);
  return rate ? say("heroic.card", { rate }) : "";
}

export function manoeuvresIn(request: Request): string[] {
  const held = clashesOf(request).flatMap((clash) => [...heldIn(clash)]);
  return [...new Set(held)].filter((id) => CIRCUMSTANCES[id].manoeuvre).map((id) => say(`name.${id}`));
}

export function tacticalLines(request: Request, isSpell = false): Line[] {
  const { field, user } = request;
  const clashes = clashesOf(request);
  const casting = isSpell && field ? castingWarnings(contenderOf(field, user)) : [];
  const warnings = clashes.flatMap((clash) => {
    const held = heldIn(clash);
    const lacking = [...held].flatMap((id) => unmet(CIRCUMSTANCES[id].needs, clash));
    return [needsText(lacking), ...attackWarnings(clash, held).map((key) => say(`warning.${key}`))];
  });
  const distinct = (texts: string[]) => [...new Set(texts)].filter(Boolean);
  return [
    ...distinct([...warnings, ...casting.map((key) => say(`warning.${key}`))]).map(warningLine),
    ...distinct(clashes.map(heroics)).map(plainLine),
  ];
}
