/** Tiring, resting, healing and ageing, as cards. */
import type { CardMessage } from "../../data/card.ts";
import { adventurerOf, wornArmour, type Hero } from "../../data/percentile/snapshot.ts";
import { p } from "../../i18n/percentile.ts";
import { unitsText } from "../../i18n/text.ts";
import { iconPath } from "../../icons.ts";
import { blowOf, partOf } from "../../rules/action/card.ts";
import { adding, setting, type Edit } from "../../rules/action/edits.ts";
import { effortFatigue, exerted, rested, roused, type Effort, type Rest } from "../../rules/percentile/fatigue.ts";
import { LIFE_DICE, growOlder, healWeeks } from "../../rules/percentile/growth.ts";
import { flightOf } from "../../rules/percentile/movement.ts";
import { fatigueOf, wearinessOf, type Body } from "../../rules/percentile/vitals.ts";
import { Refusal } from "../refusal.ts";
import { editsBetween, performInwardly, type Deed } from "./deed.ts";
import { withMind } from "./mind.ts";

const stored = ({ exertion, collapsed, roused: times, hp }: Body) => ({
  exertion,
  collapsed,
  roused: times,
  hp: { value: hp.value },
});

export const bodyEdits = (before: Body, after: Body): Edit[] => editsBetween(stored(before), stored(after));

/** "Fatigue 21 against END 19: fatigued." */
export function fatigueText(before: Body, after: Body): string {
  const lost = before.hp.value - after.hp.value;
  const state = p(`weariness.${after.hp.value > 0 ? wearinessOf(after) : "dead"}`).toLowerCase();
  return p(lost > 0 ? "body.spent" : "body.standing", { fatigue: fatigueOf(after), end: after.endurance, state, lost });
}

function become(deed: Deed, after: Body): void {
  const before = deed.actor.system.body;
  deed.edit(...bodyEdits(before, after));
  deed.note("plain", { text: fatigueText(before, after) });
}

function adviseOnFlight(deed: Deed, effort: Effort, amount: number): void {
  const flight = flightOf(adventurerOf(deed.actor));
  if (!flight) return deed.warn("wingless");
  const { grounded, cruise, sprint } = flight;
  if (grounded) deed.warn(`grounded.${grounded}`);
  const most = effort === "fly" ? cruise.hours * cruise.milesAnHour : sprint.rounds;
  if (amount > most) deed.warn(`tooFar.${effort}`, { most });
}

export function exert(actor: Hero, effort: Effort, amount: number): Promise<CardMessage> {
  return performInwardly(actor, (deed) => {
    if (effort === "fly" || effort === "sprint") adviseOnFlight(deed, effort, amount);
    const points = effortFatigue(effort, amount);
    become(deed, exerted(actor.system.body, points));
    const facts = [p(`effort.done.${effort}`, { amount }), p("body.points", { points })];
    return deed.post(p("body.exert"), iconPath("walking-boot"), { facts });
  });
}

export function rouse(actor: Hero): Promise<CardMessage> {
  return performInwardly(actor, (deed) => {
    if (wearinessOf(actor.system.body) !== "unconscious") throw new Refusal("percentile.awake", { name: actor.name });
    become(deed, roused(actor.system.body));
    deed.warn("roused");
    return deed.post(p("body.rouse"), iconPath("whip"));
  });
}

export function recover(actor: Hero, turns: number, rest: Rest): Promise<CardMessage> {
  return performInwardly(actor, (deed) => {
    const { body } = actor.system;
    if (rest === "light" && fatigueOf(body) >= body.endurance) deed.warn("tooTired");
    become(deed, rested(body, turns, rest));
    const facts = [unitsText(turns * 5, "minutes"), p(`rest.${rest}`)];
    return deed.post(p("body.rest"), iconPath("campfire"), { facts });
  });
}

/** More than any sleeper needs. */
const TURNS_A_NIGHT = 96;

/** Nights of sleep restore magic points, whole weeks heal wounds, and chaotic plate pulls on each day. */
export function passDays(actor: Hero, days: number): Promise<CardMessage> {
  return performInwardly(actor, async (deed) => {
    const { body, hp, mp, majorWound } = actor.system;
    const healed = await healWeeks(deed, hp, majorWound, Math.floor(days / 7));
    if (healed.value > hp.value)
      deed.blows.push(blowOf({ parts: [partOf("heal", { flat: healed.value - hp.value })] }));
    if (healed.majorWound !== majorWound && healed.value > hp.value) {
      deed.edit(setting("majorWound", false, { text: p("body.mended") }));
    }
    const points = Math.max(0, mp.max - mp.value);
    if (points > 0) deed.edit(adding("mp.value", points, { max: mp.max, text: p("body.magicBack", { points }) }));
    const restored = { ...body, hp: { ...hp, value: healed.value }, mp: { ...mp, value: mp.value + points } };
    const after = rested(restored, TURNS_A_NIGHT * days, "sleep");
    deed.edit(...bodyEdits(restored, after));
    deed.note("plain", { text: fatigueText(restored, after) });
    if (wornArmour(actor)?.system.chaotic) {
      await withMind(deed, async (mind) => {
        for (let day = 0; day < days; day++) await mind.wearChaoticPlate();
      });
    }
    return deed.post(p("body.days"), iconPath("bed"), { facts: [unitsText(days, "days")] });
  });
}

export function age(actor: Hero, years: number): Promise<CardMessage> {
  return performInwardly(actor, async (deed) => {
    const { age: from, lifespan, studies, attributes } = actor.system;
    const life = await growOlder(deed, { age: from, lifespan, studies, int: attributes.int }, years);
    deed.edit(adding("age", years, { text: p("body.aged", { age: life.age }) }));
    if (life.int > attributes.int) deed.edit(adding("attributes.int", life.int - attributes.int));
    const lifeEnds = actor.system.lifeEnds || (await deed.quiet.roll(LIFE_DICE[lifespan]));
    if (!actor.system.lifeEnds) deed.edit(adding("lifeEnds", lifeEnds));
    if (life.age >= lifeEnds) deed.warn("lifeEnds", { age: lifeEnds });
    return deed.post(p("body.age"), iconPath("hourglass"), { facts: [unitsText(years, "years")] });
  });
}
