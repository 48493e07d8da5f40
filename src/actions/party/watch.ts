/** What the active referee's client does for each party as time passes. */
import type { CardMessage } from "../../data/card.ts";
import { clockFace, clockText } from "../../i18n/clock.ts";
import { counted, listed, t } from "../../i18n/text.ts";
import { iconPath } from "../../icons.ts";
import { COUNTRY } from "../../rules/campaign/travel.ts";
import { ENCOUNTER_ROLL, checksBetween } from "../../rules/campaign/upkeep.ts";
import { distanceDice } from "../../rules/encounter/meeting.ts";
import { line } from "../encounter/cards.ts";
import { warningLine, type Draft, type Line } from "../post.ts";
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

export const intervalOf = ({ system: { place, watch } }: Party): number => (place === "haven" ? 0 : watch[place]);

function hauntOf(party: Party): Haunt {
  const { place, depth } = party.system;
  if (place === "dungeon") return { depth };
  return { terrain: place === "wilds" ? COUNTRY[routeOf(party).ground].habitat : "city" };
}

async function encounterAt(party: Party, draft: Draft, time: number): Promise<Line> {
  const met = await drawWanderingMonster(hauntOf(party));
  const distance = await unseenRoll(draft, `distance.${time}`, distanceDice(false));
  const text = t(party.system.place === "wilds" ? "party.watch.metYards" : "party.watch.metFeet", {
    time: clockText(time),
    what: met ? t("party.watch.band", { name: met.name, count: met.count, hd: met.hd }) : t("party.watch.something"),
    distance,
  });
  return { ...warningLine(text), ...(met ? { link: met.uuid } : {}) };
}

const post = (draft: Draft, lines: Line[], facts: string[] = []) =>
  draft.post({ title: t("party.watch.title"), img: iconPath("paw-print"), facts, lines, rows: [] });

/** A whisper with no dice of its own, so that players cannot tell that there was a check. */
async function checkForWanderers(party: Party, before: number, now: number): Promise<void> {
  const times = checksBetween(before, now, intervalOf(party));
  if (times.length === 0 || livingOf(party).length === 0) return;
  const draft = draftFor(party, "gm");
  const [faces, later, lines]: [string[], string[], Line[]] = [[], [], []];
  for (const time of times) {
    const rolled = await unseenRoll(draft, `check.${time}`, "1d6");
    faces.push(String(rolled));
    if (rolled !== ENCOUNTER_ROLL) continue;
    if (lines.length < MOST_DRAWN) lines.push(await encounterAt(party, draft, time));
    else later.push(clockFace(time).time);
  }
  if (later.length > 0) lines.push(line(t("party.watch.more", { times: listed(later) })));
  const dice = faces.length > MOST_SHOWN ? [] : [`d6 (${listed(faces)})`];
  const facts = [counted("party.watch.checks", times.length), ...dice];
  await post(draft, lines.length > 0 ? lines : [line(t("party.watch.quiet"))], facts);
}

async function tellOfLights(party: Party, before: number, now: number): Promise<void> {
  const members = membersOf(party);
  const lines = members.flatMap(({ actor, name }) =>
    burntOut(actor, before, now).map((one) => line(t("party.light.goesOut", { name, light: lightName(actor, one) }))),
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
      await checkForWanderers(party, before, now);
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
