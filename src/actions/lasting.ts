/** Works out the effects and items that a card's row makes and removes. Nothing here writes. */
import { alwaysShowIcon } from "../compat.ts";
import type { CardMessage } from "../data/card.ts";
import { flagOf, type EffectFlag } from "../data/effect.ts";
import { isAbility } from "../data/item/kinds.ts";
import { actorLedger, type EffectData, type Stored } from "../data/ledger.ts";
import type { Lasting, Part, Row } from "../rules/action/card.ts";
import { adding, type Edit } from "../rules/action/edits.ts";
import { entryFor } from "../rules/action/ledger.ts";
import { NOT_YET, phaseOf, roundsRun, type Timing } from "../rules/action/timing.ts";
import { amountOfPart, type Landed } from "../rules/action/verdict.ts";
import { SECONDS } from "../rules/core/time.ts";
import { saps } from "../rules/harm/drain.ts";
import { dispels } from "../rules/magic/dispelling.ts";
import { copyOf, packItem } from "./lookup.ts";

export const totalsOf = ({ rolls }: { rolls: readonly Roll[] }): number[] => rolls.map(({ total }) => total ?? 0);

export const isLasting = ({ part }: Landed): boolean =>
  ["effect", "cure", "summon", "item", "restore"].includes(part.type);

/** An effect with a slug of its own is no part of the spell that its card is about. */
const ownSlug = ({ type, slug }: Part) => (type === "effect" ? slug : "");

/** What the effects of one row have in common. */
interface Occasion {
  message: CardMessage;
  /** Seconds until the last of those that are not `afterwards` ends; null if there are none. */
  mainSpan: number | null;
  during: string;
  /** The row has been applied before, so the rounds since then have had their turn. */
  again: boolean;
}

function effectData({ message, mainSpan, during, again }: Occasion, part: Part, lasting: Lasting) {
  const { title, img, time, use, source } = message.system;
  const follows = lasting.afterwards && mainSpan !== null;
  const starts = follows && mainSpan === Infinity ? NOT_YET : time + lasting.delay;
  const amount = Math.max(0, amountOfPart(part, totalsOf(message)));
  const timing: Timing = {
    starts,
    delayed: follows || lasting.delay > 0,
    ends: lasting.seconds === null ? null : starts + lasting.seconds,
    cut: null,
    endsAfter: lasting.endsAfter,
    marks: [],
    ticked: 0,
  };
  const effect: EffectFlag = {
    ...timing,
    ticked: again && !lasting.onset ? roundsRun(timing, game.time.worldTime) : 0,
    phase: phaseOf(timing, game.time.worldTime),
    slug: ownSlug(part) || (use?.slug ?? ""),
    ca: use?.ca ?? 0,
    variant: part.name,
    card: message.id ?? "",
    fromSpell: (use?.fromSpell ?? false) && !lasting.cumulative,
    modifiers: [...lasting.modifiers],
    afterwards: follows ? Math.max(0, lasting.delay - mainSpan) : null,
    during,
    endsOn: [...lasting.endsOn],
    tick: lasting.tick,
    onset: lasting.onset ?? null,
    telling: part.telling,
    element: lasting.element,
    tags: [...part.tags],
    light: lasting.light,
    temp: part.type === "effect" ? amount : 0,
    summon: part.type === "summon" && part.slug ? { slug: part.slug, count: amount, placed: false } : null,
  };
  return {
    _id: foundry.utils.randomID(),
    name: part.name || title,
    img,
    origin: source,
    statuses: part.conditions,
    flags: { boreal: { effect } },
    ...alwaysShowIcon(),
  };
}

function ends(message: CardMessage, part: Part, { _id, statuses, flags }: EffectData): boolean {
  if (flags.boreal?.vitality) return false;
  const flag = flags.boreal?.effect;
  if (part.type === "effect")
    return (
      !part.lasting?.cumulative &&
      flag?.slug === (ownSlug(part) || (message.system.use?.slug ?? "")) &&
      flag.variant === part.name
    );
  if (part.type === "restore") {
    const since = message.system.time - amountOfPart(part, totalsOf(message)) * SECONDS.days;
    return !!flag && flag.starts >= since && saps(flag.modifiers, flag.tags);
  }
  if (part.type !== "cure") return false;
  if (part.slug === _id) return true;
  const dispelling = { tags: part.tags, ca: amountOfPart(part, totalsOf(message)) || Infinity };
  const named = part.slug === "*" ? !!flag && dispels(dispelling, flag) : part.slug !== "" && flag?.slug === part.slug;
  return named || part.conditions.some((condition) => statuses.includes(condition));
}

export function storedEffects(actor: Actor.Implementation): EffectData[] {
  return actor.effects.map((effect) => {
    const data = { ...effect.toObject(), _id: effect.id ?? "", statuses: [...effect.statuses] };
    // Should it be removed and put back, its creatures must come again.
    const summon = data.flags.boreal?.effect?.summon;
    if (summon) summon.placed = false;
    return data;
  });
}

/** What an ability does to its user ends with the condition that it needs, as a bestial form ends with the rage. */
function neededEffect({ system }: CardMessage, actor: Actor.Implementation): string {
  const item = actor.uuid === system.source ? actor.items.get(system.use?.item ?? "") : undefined;
  const needs = item && isAbility(item) ? item.system.needs : [];
  return actor.appliedEffects.find((one) => flagOf(one) && needs.some((tag) => one.statuses.has(tag)))?.id ?? "";
}

/** `present` are the effects that the actor would have without this card. */
export function effectChanges(
  message: CardMessage,
  actor: Actor.Implementation,
  landed: readonly Landed[],
  present: readonly EffectData[],
) {
  const parts = landed.map(({ part }) => part);
  const spans = parts
    .filter((part) => !ownSlug(part))
    .flatMap(({ lasting }) => (lasting && !lasting.afterwards ? [lasting.delay + (lasting.seconds ?? Infinity)] : []));
  const occasion = {
    message,
    mainSpan: spans.length > 0 ? Math.max(...spans) : null,
    during: neededEffect(message, actor),
    again: !!entryFor(actorLedger(actor), message.id ?? ""),
  };
  // Three claws that all paralyse leave one effect.
  const isRepeat = (part: Part, place: number) =>
    !part.lasting?.cumulative && parts.slice(0, place).some((earlier) => isSameEffect(earlier, part));
  return {
    make: parts.flatMap((part, place) =>
      part.lasting && !isRepeat(part, place) ? [effectData(occasion, part, part.lasting)] : [],
    ),
    remove: present.filter((effect) => parts.some((part) => ends(message, part, effect))),
  };
}

function isSameEffect(a: Part, b: Part): boolean {
  const essence = ({ type, name, conditions, lasting }: Part) =>
    JSON.stringify([type, name, conditions, lasting?.modifiers, lasting?.tick, lasting?.delay, lasting?.light]);
  return a.type === "effect" && essence(a) === essence(b);
}

/** Years are added only to an age that has been recorded. */
export function ageing(message: CardMessage, actor: Actor.Implementation, landed: readonly Landed[]): Edit[] {
  if (!actor.isType("character") || actor.system.biography.age === null) return [];
  return landed.flatMap(({ part }) =>
    part.type === "age" ? [adding("biography.age", amountOfPart(part, totalsOf(message)))] : [],
  );
}

export async function itemsGained(message: CardMessage, row: Row, landed: readonly Landed[]): Promise<Stored[]> {
  const made = landed
    .filter(({ part }) => part.type === "item")
    .map(async ({ part }) => {
      const item = await packItem("equipment", part.slug);
      const magic =
        item.isType("gear") && item.system.magic
          ? { magic: { ...item.system.magic, ca: message.system.use?.ca ?? 1 } }
          : {};
      return copyOf(item, { quantity: amountOfPart(part, totalsOf(message)), ...magic });
    });
  const given = (row.transfer?.gains ?? []).map((data) => ({ _id: foundry.utils.randomID(), ...data }));
  return [...(await Promise.all(made)), ...given];
}
