/** Works out the effects and items that a card's row makes and removes. Nothing here writes. */
import { alwaysShowIcon } from "../compat.ts";
import type { CardMessage } from "../data/card.ts";
import type { EffectFlag } from "../data/effect.ts";
import type { EffectData, Stored } from "../data/ledger.ts";
import type { Lasting, Part, Row } from "../rules/action/card.ts";
import { amountOfPart, type Landed } from "../rules/action/verdict.ts";
import { copyOf, packItem } from "./lookup.ts";

export const totalsOf = (message: CardMessage): number[] => message.rolls.map(({ total }) => total ?? 0);

export const isLasting = ({ part }: Landed): boolean => ["effect", "cure", "summon", "item"].includes(part.type);

function effectData(message: CardMessage, part: Part, lasting: Lasting) {
  const { title, img, time, use, source } = message.system;
  const starts = time + lasting.delay;
  const effect: EffectFlag = {
    slug: use?.slug ?? "",
    variant: part.name,
    card: message.id ?? "",
    fromSpell: (use?.fromSpell ?? false) && !lasting.cumulative,
    modifiers: [...lasting.modifiers],
    starts,
    delayed: lasting.delay > 0,
    ends: lasting.seconds === null ? null : starts + lasting.seconds,
    afterwards: lasting.afterwards,
    tick: lasting.tick,
    element: lasting.element,
    tags: [...part.tags],
    light: lasting.light,
    temp: part.type === "effect" && amountOfPart(part, totalsOf(message)) > 0,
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

function ends(part: Part, slug: string, { statuses, flags }: EffectData): boolean {
  if (flags.boreal?.vitality) return false;
  const flag = flags.boreal?.effect;
  if (part.type === "effect") return !part.lasting?.cumulative && flag?.slug === slug && flag.variant === part.name;
  if (part.type !== "cure") return false;
  const named = part.slug === "*" ? !!flag?.tags.includes("spell") : part.slug !== "" && flag?.slug === part.slug;
  return named || part.conditions.some((condition) => statuses.includes(condition));
}

export function storedEffects(actor: Actor.Implementation): EffectData[] {
  return actor.effects.map((effect) => ({
    ...effect.toObject(),
    _id: effect.id ?? "",
    statuses: [...effect.statuses],
  }));
}

/** `present` are the effects that the actor would have without this card. */
export function effectChanges(message: CardMessage, landed: readonly Landed[], present: readonly EffectData[]) {
  const slug = message.system.use?.slug ?? "";
  const parts = landed.map(({ part }) => part);
  // Three claws that all paralyse leave one effect.
  const isRepeat = (part: Part, place: number) =>
    !part.lasting?.cumulative && parts.slice(0, place).some((earlier) => isSameEffect(earlier, part));
  return {
    make: parts.flatMap((part, place) =>
      part.lasting && !isRepeat(part, place) ? [effectData(message, part, part.lasting)] : [],
    ),
    remove: present.filter((effect) => parts.some((part) => ends(part, slug, effect))),
  };
}

function isSameEffect(a: Part, b: Part): boolean {
  const essence = ({ type, name, conditions, lasting }: Part) =>
    JSON.stringify([type, name, conditions, lasting?.modifiers, lasting?.tick, lasting?.delay, lasting?.light]);
  return a.type === "effect" && essence(a) === essence(b);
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
