/** Who fell, and what they are worth. */
import { updatePaths } from "../../compat.ts";
import { counted, t } from "../../i18n/text.ts";
import { iconPath } from "../../icons.ts";
import { monsterXp } from "../../rules/campaign/awards.ts";
import { sum } from "../../rules/core/records.ts";
import { spoilsRows } from "../party/experience.ts";
import { plainLine, secretLine, type Line } from "../post.ts";
import { Notice, namesOf } from "./cards.ts";
import { Roster, sideName } from "./roster.ts";
import { asReferee } from "./round.ts";
import { PARTY, flagsOf, type Casualty, type Fight } from "./state.ts";

const unrecorded = new WeakMap<Fight, Casualty[]>();

/** Keeps count of the fallen whose tokens are cleared away. A heap of them shares its writes. */
export function remember(fight: Fight, casualty: Casualty): Promise<void> {
  const waiting = unrecorded.get(fight) ?? [];
  waiting.push(casualty);
  unrecorded.set(fight, waiting);
  return asReferee(fight, async () => {
    if (waiting.length === 0) return;
    const gone = new Map([...waiting.splice(0), ...(flagsOf(fight).gone ?? [])].map((one) => [one.id, one]));
    await updatePaths(fight, { "flags.boreal.gone": [...gone.values()] });
  });
}

const worth = (casualties: readonly Casualty[]) => sum(casualties.map(({ side, xp }) => (side === PARTY ? 0 : xp)));

function tally(key: string, side: string, casualties: readonly Casualty[], secret: boolean): Line[] {
  if (casualties.length === 0) return [];
  const text = t(`encounter.end.${key}`, { name: sideName(side), names: namesOf(casualties) });
  const xp = worth(casualties);
  return [secretLine(xp > 0 ? t("encounter.end.worth", { text, xp }) : text, secret)];
}

export async function postAftermath(fight: Fight): Promise<void> {
  const roster = new Roster(fight);
  const sides = [
    ...new Set([...roster.sides.map(({ key }) => key), ...(flagsOf(fight).gone ?? []).map(({ side }) => side)]),
  ];
  const lines: Line[] = [];
  const known: Casualty[] = [];
  let earned = 0;
  for (const side of sides) {
    const fallen = roster.everyoneOn(side).filter((one) => one.fallen);
    const [seen, unseen] = [fallen.filter(({ hidden }) => !hidden), fallen.filter(({ hidden }) => hidden)];
    const members = roster.sides.find(({ key }) => key === side)?.members ?? [];
    const routed = members.filter((one) => one.broken && !one.fallen);
    known.push(...seen);
    earned += worth(fallen) + monsterXp(worth(routed), 1, "escaped");
    lines.push(...tally("fell", side, seen, false), ...tally("unseen", side, unseen, true));
    lines.push(...tally("routed", side, routed, true));
  }
  const upshot = known.length > 0 ? t("encounter.end.total", { xp: worth(known) }) : t("encounter.end.nobody");
  await new Notice().post({
    title: t("encounter.end.title"),
    img: iconPath("tombstone"),
    facts: [counted("time.rounds", fight.round)],
    lines: [...lines, plainLine(upshot)],
    rows: spoilsRows(
      fight.turns.map(({ actor }) => actor),
      earned,
    ),
  });
}
