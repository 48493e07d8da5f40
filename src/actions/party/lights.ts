/** The lights that members carry, and those that they have burning. */
import type { CardMessage } from "../../data/card.ts";
import { borneBy, type Borne } from "../../data/effect.ts";
import { ofType, slugOf } from "../../data/item/kinds.ts";
import { t } from "../../i18n/text.ts";
import { blowOf, partOf } from "../../rules/action/card.ts";
import { adding, type Edit } from "../../rules/action/edits.ts";
import { endOf, lastStraw } from "../../rules/action/timing.ts";
import { SECONDS } from "../../rules/core/time.ts";
import { figureOf } from "../gather.ts";
import { Draft } from "../post.ts";
import { requireOwner } from "../refusal.ts";
import { ownRow } from "../rows.ts";

export interface Lamp {
  item: Item.OfType<"gear">;
  /** Which of its actions lights it. */
  action: number;
  /** The item's, unless the light has a name of its own, as a tinderbox's campfire has. */
  name: string;
}

const lightsOf = (actor: Actor.Implementation) => borneBy(actor).filter(({ flag }) => flag.light > 0);

/** The brightest first. */
export const burning = (actor: Actor.Implementation): Borne[] =>
  lightsOf(actor)
    .filter(({ effect }) => effect.active)
    .toSorted((a, b) => b.flag.light - a.flag.light);

export const burntOut = (actor: Actor.Implementation, before: number, now: number): Borne[] =>
  lightsOf(actor).filter(
    ({ effect, flag }) => !effect.disabled && !lastStraw(flag) && endOf(flag) > before && endOf(flag) <= now,
  );

/** What is to hand and could be lit, one of each kind. */
export function lampsOf(actor: Actor.Implementation, evenSpent = false): Lamp[] {
  const lamps = ofType(actor, "gear").flatMap((item): [string, Lamp][] => {
    const { actions, quantity, burnLeft, location, magic, unidentified } = item.system;
    const action = actions.findIndex(({ outcomes }) => outcomes.some(({ light }) => Number(light) > 0));
    const name = actions[action]?.outcomes.find(({ light }) => Number(light) > 0)?.name || item.name;
    const isReady =
      action >= 0 && (evenSpent || quantity + burnLeft > 0) && location !== "stored" && !magic && !unidentified;
    return isReady ? [[slugOf(item), { item, action, name }]] : [];
  });
  return [...new Map(lamps).values()];
}

/** "Torch", where its effect is called "Torch: Light". */
export const lightName = (actor: Actor.Implementation, { effect, flag }: Borne): string =>
  flag.variant || (actor.items.find((item) => slugOf(item) === flag.slug)?.name ?? effect.name);

/** What is left of a torch, a candle or a lantern's oil is kept on the item. */
function remainderOf(actor: Actor.Implementation, { flag }: Borne): Edit[] {
  const item = lampsOf(actor, true).find((lamp) => slugOf(lamp.item) === flag.slug)?.item;
  const minutes = Math.floor((endOf(flag) - game.time.worldTime) / SECONDS.minutes);
  const burnsDown = !!item && (item.system.consumed || !!item.system.fuel) && Number.isFinite(minutes);
  return burnsDown ? [adding("burnLeft", minutes, { item: item.id ?? "" })] : [];
}

export async function putOut(actor: Actor.Implementation, light: Borne): Promise<CardMessage> {
  requireOwner(actor);
  const draft = new Draft(figureOf(actor));
  const parts = [partOf("cure", { slug: light.flag.slug, name: lightName(actor, light) })];
  return draft.post({
    title: t("party.light.putsOut", { light: lightName(actor, light) }),
    img: light.effect.img,
    rows: [ownRow(draft.user, { blows: [blowOf({ parts })], edits: remainderOf(actor, light) })],
  });
}
