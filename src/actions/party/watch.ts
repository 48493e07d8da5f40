/** What the active referee's client does for each party as time passes. */
import type { Place } from "../../data/actor/party.ts";
import type { CardMessage } from "../../data/card.ts";
import { clockFace, clockText } from "../../i18n/clock.ts";
import { counted, listed, t } from "../../i18n/text.ts";
import { iconPath } from "../../icons.ts";
import { COUNTRY } from "../../rules/campaign/travel.ts";
import { ENCOUNTER_ROLL, SIGHTED_AT_SEA, checksBetween } from "../../rules/campaign/upkeep.ts";
import { distanceDice } from "../../rules/encounter/meeting.ts";
import { plainLine, warningLine, type Draft, type Line } from "../post.ts";
import { inTurn } from "../queue.ts";
import { drawWanderingMonster, type Haunt } from "../wandering.ts";
import { draftFor, unseenRoll } from "./cards.ts";
import { burning, burntOut, lightName } from "./lights.ts";
import { asReferee, livingOf, membersOf, parties, type Party } from "./members.ts";
import { routeOf } from "./train.ts";

/** A card spells out the dice of this many checks at most. */
const MOST_SHOWN = 12;

/** Of any further encounters it gives only the times. */
const MOST_DRAWN = 3;

export const intervalOf = ({ system }: Party, place = system.place): number =>
  place === "haven" ? 0 : system.watch[place];

function hauntOf(party: Party, place: Place): Haunt {
  if (place === "dungeon") return { depth: party.system.depth };
  return { terrain: place === "wilds" ? COUNTRY[routeOf(party).ground].habitat : place === "sea" ? place : "city" };
}

async function encounterAt(party: Party, draft: Draft, time: number, place = party.system.place): Promise<Line> {
  const met = await drawWanderingMonster(hauntOf(party, place));
  const distance = await unseenRoll(draft, `distance.${time}`, place === "sea" ? SIGHTED_AT_SEA : distanceDice(false));
  const text = t(place === "wilds" || place === "sea" ? "party.watch.metYards" : "party.watch.metFeet", {
    time: clockText(time),
    what: met ? t("party.watch.band", { name: met.name, count: met.count, hd: met.hd }) : t("party.watch.something"),
    distance,
  });
  return { ...warningLine(text), ...(met ? { link: met.uuid } : {}) };
}

const post = (draft: Draft, lines: Line[], facts: string[] = []) =>
  draft.post({ title: t("party.watch.title"), img: iconPath("paw-print"), facts, lines, rows: [] });

interface Stretch {
  before: number;
  now: number;
  place: Place;
  /** The checks stop at the first encounter. */
  untilMet?: boolean;
}

/** Null if none is due. The report is a whisper with no dice, so that players cannot tell that there was a check. */
export async function rollChecks(party: Party, { before, now, place, untilMet = false }: Stretch) {
  const times = checksBetween(before, now, intervalOf(party, place));
  if (times.length === 0 || livingOf(party).length === 0) return null;
  const draft = draftFor(party, "gm");
  const [faces, met]: [string[], number[]] = [[], []];
  const lines: Line[] = [];
  for (const time of times) {
    const rolled = await unseenRoll(draft, `check.${time}`, "1d6");
    faces.push(String(rolled));
    if (rolled !== ENCOUNTER_ROLL) continue;
    if (met.push(time) <= MOST_DRAWN) lines.push(await encounterAt(party, draft, time, place));
    if (untilMet) break;
  }
  const later = met.slice(MOST_DRAWN).map((time) => clockFace(time).time);
  if (later.length > 0) lines.push(plainLine(t("party.watch.more", { times: listed(later) })));
  const dice = faces.length > MOST_SHOWN ? [] : [`d6 (${listed(faces)})`];
  const facts = [counted("party.watch.checks", faces.length), ...dice];
  return {
    metAt: met[0] ?? null,
    report: () => post(draft, lines.length > 0 ? lines : [plainLine(t("party.watch.quiet"))], facts),
  };
}

async function tellOfLights(party: Party, before: number, now: number): Promise<void> {
  const members = membersOf(party);
  const lines = members.flatMap(({ actor, name }) =>
    burntOut(actor, before, now).map((one) =>
      plainLine(t("party.light.goesOut", { name, light: lightName(actor, one) })),
    ),
  );
  if (lines.length === 0) return;
  const isDark = party.system.place === "dungeon" && !members.some(({ actor }) => burning(actor).length > 0);
  await draftFor(party).post({
    title: t("party.light.fails"),
    img: iconPath("torch"),
    lines: [...lines, ...(isDark ? [warningLine(t("party.light.none"))] : [])],
    rows: [],
  });
}

export function keepWatch(before: number, now: number): Promise<void> {
  return inTurn("watch", async () => {
    for (const party of parties()) {
      await tellOfLights(party, before, now);
      // A rest or a march that ends now has made its own checks.
      const { halt, place } = party.system;
      if (halt.at !== now) await (await rollChecks(party, { before, now, place }))?.report();
    }
  });
}

/** An encounter with no check. */
export function meetWanderers(party: Party): Promise<CardMessage> {
  return asReferee(party, async () => {
    const draft = draftFor(party, "gm");
    return post(draft, [await encounterAt(party, draft, game.time.worldTime)]);
  });
}
