/** The effects that keep a sacrifice's costs until they come back, by the clock or by a rest. */
import { borneBy, isInForce, type Borne } from "../../../data/effect.ts";
import { t } from "../../../i18n/text.ts";
import { partOf, type Part } from "../../../rules/action/card.ts";
import type { FixedModifier } from "../../../rules/core/modifiers.ts";
import { sum } from "../../../rules/core/records.ts";
import { SECONDS } from "../../../rules/core/time.ts";
import { healingOf, hourlyHealing } from "../../../rules/magic/wild/sacrifices.ts";
import { wildEffect } from "./rite.ts";

const BLOOD = "wild-blood";
const DRAIN = "wild-drain";

export const weariness = (hourly: readonly number[]): Part =>
  wildEffect(BLOOD, t("wild.effect.weary"), { seconds: hourly.length * SECONDS.hours, tick: hourlyHealing(hourly) });

/** A real wound heals as any other; this only keeps count of the day's sacrifices. */
export const bloodied = (): Part => wildEffect(BLOOD, t("wild.effect.bled"), { seconds: SECONDS.days });

export const drained = (modifiers: readonly FixedModifier[], seconds: number): Part =>
  wildEffect(DRAIN, t("wild.effect.drained"), { modifiers, seconds });

export const timesBled = (actor: Actor.Implementation): number =>
  borneBy(actor).filter(({ flag }) => flag.slug === BLOOD && flag.starts > game.time.worldTime - SECONDS.days).length;

function afterRest({ flag }: Borne, hours: number): Part[] {
  const now = game.time.worldTime;
  if (flag.ends === null || !isInForce(flag, now)) return [];
  if (flag.slug === DRAIN) {
    const left = flag.ends - now - hours * SECONDS.hours;
    return left > 0 ? [drained(flag.modifiers, left)] : [];
  }
  if (!flag.tick) return [];
  const past = Math.floor((flag.ticked * SECONDS.rounds) / SECONDS.hours);
  const due = healingOf(flag.tick, past + 1, Math.floor((flag.ends - flag.starts) / SECONDS.hours));
  return [
    partOf("heal", { flat: sum(due.slice(0, hours)) }),
    ...(due.length > hours ? [weariness(due.slice(hours))] : []),
  ];
}

/** A rest does not move the clock, so each cost is replaced by what is left of it after these hours. */
export function recoveredIn(actor: Actor.Implementation, hours: number): Part[] {
  return [BLOOD, DRAIN].flatMap((slug) => {
    const costs = borneBy(actor).filter(({ flag }) => flag.slug === slug);
    const cure = partOf("cure", { slug, name: t(`wild.effect.${slug === BLOOD ? "weary" : "drained"}`) });
    return costs.length > 0 ? [cure, ...costs.flatMap((cost) => afterRest(cost, hours))] : [];
  });
}
