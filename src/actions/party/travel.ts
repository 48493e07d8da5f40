/** A day's travel, with the night's camp after it. */
import type { CardMessage } from "../../data/card.ts";
import { counted, t } from "../../i18n/text.ts";
import { iconPath } from "../../icons.ts";
import { adding, setting, type Edit } from "../../rules/action/edits.ts";
import { methodOf } from "../../rules/campaign/transport.ts";
import {
  COUNTRY,
  HOURS_ON_THE_MARCH,
  deviation,
  drift,
  lostDie,
  milesBetween,
  slowest,
  turned,
} from "../../rules/campaign/travel.ts";
import { SECONDS } from "../../rules/core/time.ts";
import { USUAL_MORALE } from "../../rules/encounter/morale.ts";
import { isActor, uuidOfSlug } from "../lookup.ts";
import { plainLine, secretLine, warningLine, type Draft, type Line } from "../post.ts";
import { NO_CAMP, campOf } from "./camp.ts";
import { draftFor, movingTo, timeRow, unseenRoll } from "./cards.ts";
import { legOf } from "./halts.ts";
import { asReferee, classSlugOf, livingOf, requireLiving, type Party } from "./members.ts";
import { marchersOf, routeOf, trainOf, type Laden } from "./train.ts";

async function moraleOf({ method }: Laden): Promise<number> {
  const uuid = await uuidOfSlug("bestiary", methodOf(method).beast);
  const beast = uuid && (await fromUuid(uuid));
  return isActor(beast) && beast.isType("monster") ? beast.system.ml : USUAL_MORALE;
}

/** A beast that fails its morale check keeps its usual pace. */
async function urgeBeasts(party: Party, draft: Draft): Promise<{ balking: string[]; lines: Line[] }> {
  const [balking, lines]: [string[], Line[]] = [[], []];
  if (party.system.travel.forced === 0) return { balking, lines };
  const beasts = await Promise.all(trainOf(party).map(async (one) => ({ ...one, morale: await moraleOf(one) })));
  const animals = livingOf(party).flatMap(({ actor, uuid, name, rides }) =>
    actor.isType("monster") && actor.system.kinds.includes("animal") && !rides
      ? [{ id: uuid, name, morale: actor.system.ml }]
      : [],
  );
  for (const { id, name, morale } of [...beasts, ...animals]) {
    const rolled = await unseenRoll(draft, `morale.${id}`, "2d6");
    if (rolled > morale) balking.push(id);
    lines.push(plainLine(t(rolled > morale ? "party.travel.balks" : "party.travel.willing", { name })));
    lines.push(secretLine(t("party.travel.morale", { rolled, morale })));
  }
  return { balking, lines };
}

export function lostChance(party: Party): { chance: number; sides: number } {
  const guides = livingOf(party).filter(({ able }) => able);
  const chance = party.system.travel.guided ? 0 : COUNTRY[routeOf(party).ground].lost;
  return { chance, sides: lostDie(guides.map(classSlugOf)) };
}

/** `degrees` is how far off course the day's march goes. */
async function findTheWay(party: Party, draft: Draft, miles: number): Promise<{ lines: Line[]; degrees: number }> {
  const { chance, sides } = lostChance(party);
  if (chance === 0 || miles === 0) return { lines: [], degrees: 0 };
  const check = { chance, sides, rolled: await unseenRoll(draft, "lost", `1d${sides}`) };
  if (check.rolled > chance) return { lines: [secretLine(t("party.travel.onCourse", check))], degrees: 0 };
  const strayed = await unseenRoll(draft, "deviation", "1d6");
  const degrees = deviation(strayed);
  const taken = turned(routeOf(party).heading, degrees);
  const text = t(degrees < 0 ? "party.travel.lostLeft" : "party.travel.lostRight", {
    ...check,
    strayed,
    degrees: Math.abs(degrees),
    heading: t(`party.heading.${taken}`),
  });
  return { lines: [{ ...warningLine(text), secret: true }], degrees };
}

function straying(party: Party, degrees: number, miles: number): Edit[] {
  const { heading } = routeOf(party);
  const { east, north } = drift(heading, turned(heading, degrees), miles);
  return [adding("travel.astray.east", east, { min: null }), adding("travel.astray.north", north, { min: null })];
}

export function trainAdvice({ name, over, method, riders, beasts, cargo }: Laden): string[] {
  const isMisused = methodOf(method).riderOnly && (cargo > 0 || riders.length > beasts);
  return [over && t("party.travel.overloaded", { name }), isMisused && t("party.travel.riderOnly", { name })].filter(
    (text) => typeof text === "string",
  );
}

/** Beasts and the way are rolled for once a day, however often the march is halted. */
async function travel(party: Party): Promise<CardMessage> {
  requireLiving(party);
  const { halt, travel: journey } = party.system;
  const { forced, forcedDays, camp } = journey;
  const { ground, heading } = routeOf(party);
  const draft = draftFor(party);
  const leg = await legOf(party, "march", camp ? SECONDS.days : HOURS_ON_THE_MARCH * SECONDS.hours, "wilds");
  const resumes = leg.from > 0;
  const urged = resumes ? { balking: [...halt.balking], lines: [] } : await urgeBeasts(party, draft);
  const { miles: pace = 0, name = "" } = slowest(marchersOf(party, urged.balking)) ?? {};
  const way = resumes ? { degrees: halt.strayed, lines: [] } : await findTheWay(party, draft, pace);
  const miles = milesBetween(pace, leg.from / SECONDS.hours, (leg.from + leg.seconds) / SECONDS.hours);
  const night = camp && leg.finishes ? await campOf(party, draft, leg.seconds, { place: "wilds" }) : NO_CAMP;
  const edits = [
    ...movingTo(party, "wilds"),
    adding("travel.miles", miles, { text: t("party.travel.soFar", { miles: Math.round(journey.miles + miles) }) }),
    ...straying(party, way.degrees, miles),
    ...(leg.finishes
      ? [adding("travel.days", 1), adding("travel.forcedDays", forced > 0 ? 1 : -forcedDays)]
      : [setting("halt.strayed", way.degrees), setting("halt.balking", urged.balking)]),
  ];
  const marches = leg.from < HOURS_ON_THE_MARCH * SECONDS.hours;
  const going = [
    pace > 0 ? plainLine(t("party.travel.slowest", { name })) : warningLine(t("party.travel.halted", { name })),
    ...trainOf(party).flatMap(trainAdvice).map(warningLine),
  ];
  const card = await draft.post({
    title: marches
      ? t("party.travel.title", { miles: counted("facts.miles", miles), heading: t(`party.heading.${heading}`) })
      : t("rest.night"),
    img: marches ? iconPath("trail") : iconPath("campfire"),
    facts: [t(`party.ground.${ground}`), ...(forced > 0 ? [t("party.travel.forced")] : [])],
    lines: [
      ...leg.lines,
      ...(marches ? going : []),
      ...urged.lines,
      ...(forced > 0 && leg.finishes ? [warningLine(counted("party.travel.weary", forcedDays + 1))] : []),
      ...way.lines,
      ...night.lines,
    ],
    rows: [...night.rows, timeRow(party, leg.seconds, [...edits, ...night.edits, ...leg.edits])],
  });
  await leg.report();
  return card;
}

export const travelDay = (party: Party): Promise<CardMessage> => asReferee(party, () => travel(party));
