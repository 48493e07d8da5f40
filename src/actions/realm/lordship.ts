/** A stronghold's lord, the followers who come, and the army that they make. */
import { createActor } from "../../compat.ts";
import { t } from "../../i18n/text.ts";
import { iconPath } from "../../icons.ts";
import { rollWith } from "../../rules/action/request.ts";
import { amountOf } from "../../rules/core/amount.ts";
import { variablesOf } from "../../rules/core/creature.ts";
import { drawnTo } from "../../rules/warfare/building.ts";
import { strength, type Soldier } from "../../rules/warfare/troops.ts";
import { actorAt, isItem, uuidOfSlug } from "../lookup.ts";
import { plainLine, warningLine } from "../post.ts";
import { inTurn } from "../queue.ts";
import { Refusal, requireOwner } from "../refusal.ts";
import { leading } from "./command.ts";
import { changing, deed, rowFor, type Army, type Stronghold } from "./deeds.ts";
import { worksOf } from "./forces.ts";
import type { Recruit } from "./soldiers.ts";
import { joining, moveTroops, requireKnown, rowsFor, troopsOf } from "./troops.ts";

export function lordOf({ system }: Stronghold): Recruit | null {
  const lord = actorAt(system.lord);
  return lord?.isType("character", "monster") ? lord : null;
}

export function enthrone(stronghold: Stronghold, lord: Recruit | null) {
  return deed(stronghold, "books", () => {
    if (lord) requireKnown(lord);
    if (lord?.pack) throw new Refusal("realm.inPack", { name: lord.name });
    if ((lord?.uuid ?? "") === stronghold.system.lord) return null;
    return {
      title: t("stronghold.title.lord"),
      lines: [plainLine(lord ? t("stronghold.rules", { name: lord.name }) : t("stronghold.lordless"))],
      rows: [rowFor(stronghold, changing(stronghold, { lord: lord?.uuid ?? "", attracted: false }))],
    };
  });
}

/** A class that lists no followers takes those of the pack's class of the same slug. */
export async function followersOf(stronghold: Stronghold) {
  const lord = lordOf(stronghold);
  const own = lord?.isType("character") ? lord.system.classItem?.system : undefined;
  if (!own) return [];
  const uuid = own.followers.length === 0 && own.slug && (await uuidOfSlug("classes", own.slug));
  const packed = uuid && (await fromUuid(uuid));
  const { followers } = isItem(packed) && packed.isType("class") ? packed.system : own;
  return drawnTo(followers, stronghold.system.site);
}

/** Why the followers should not come yet. */
export async function hindrances(stronghold: Stronghold): Promise<string[]> {
  const lord = lordOf(stronghold);
  const level = Math.min(...(await followersOf(stronghold)).map((band) => band.level));
  if (!lord || level === Infinity) return [];
  return [
    lord.system.creature.level < level ? t("stronghold.tooLowly", { name: lord.name, level }) : "",
    worksOf(stronghold, "standing").length === 0 ? t("stronghold.nothingStands") : "",
    stronghold.system.attracted ? t("stronghold.alreadyCome") : "",
  ].filter(Boolean);
}

export function emblemOf({ levy, traits }: Soldier): string {
  if (levy === "civilian") return iconPath("hood");
  if (traits.includes("mounted") || traits.includes("heavyHorse")) return iconPath("mounted-knight");
  if (traits.includes("pikes")) return iconPath("pikeman");
  return traits.includes("longbows") ? iconPath("bow-arrow") : iconPath("visored-helm");
}

export function attract(stronghold: Stronghold) {
  return deed(stronghold, "own", async ({ tray }) => {
    const lord = lordOf(stronghold);
    const all = await followersOf(stronghold);
    if (!lord || all.length === 0) throw new Refusal("realm.noFollowers", { name: stronghold.name });
    const { creature } = lord.system;
    // A lord who is too lowly for any, and is allowed them all the same, gets the first.
    const level = Math.max(creature.level, Math.min(...all.map((band) => band.level)));
    const bands = all.filter((band) => band.level <= level);
    const counts: number[] = [];
    for (const { count } of bands) {
      const { total } = await rollWith(tray, `band.${counts.length}`, amountOf(count || "0", variablesOf(creature)));
      counts.push(Math.max(0, total));
    }
    const kinds = bands.map((band) => ({ ...band, img: emblemOf(band), source: "", slug: "" }));
    const ids = await rowsFor(stronghold, kinds);
    const edits = bands.map(({ name }, index) => joining(ids[index] ?? "", name, counts[index] ?? 0));
    return {
      title: t("stronghold.title.followers", { name: lord.name }),
      lines: (await hindrances(stronghold)).map(warningLine),
      rows: [rowFor(stronghold, [...edits, ...changing(stronghold, { attracted: true })])],
    };
  });
}

export function defendersOf({ uuid }: Stronghold): Army[] {
  const actors: Actor.Implementation[] = game.actors.contents;
  return actors.filter((actor) => actor.isType("army")).filter(({ system }) => system.hold === uuid);
}

async function raiseArmy(stronghold: Stronghold): Promise<Army> {
  if (!game.user.hasPermission("ACTOR_CREATE")) throw new Refusal("realm.noArmy", { name: stronghold.name });
  const army = await createActor({
    name: t("stronghold.host", { name: stronghold.name }),
    type: "army",
    folder: stronghold.folder?.id ?? null,
    ownership: { ...stronghold.ownership },
    system: {
      hold: stronghold.uuid,
      leader: leading(lordOf(stronghold)),
      homeland: true,
      pays: stronghold.hasPlayerOwner,
    },
  });
  if (!army?.isType("army")) throw new Refusal("realm.noArmy", { name: stronghold.name });
  return army;
}

/** The garrison joins the army that defends the place, which is made if there is none. */
export async function muster(stronghold: Stronghold): Promise<Army> {
  requireOwner(stronghold);
  if (strength(troopsOf(stronghold)) === 0) throw new Refusal("realm.nobody", { name: stronghold.name });
  const army = await inTurn(
    "muster",
    async () => defendersOf(stronghold).find(({ isOwner }) => isOwner) ?? raiseArmy(stronghold),
  );
  await moveTroops(
    stronghold,
    army,
    ({ levy }) => levy !== "civilian",
    t("stronghold.title.muster", { name: army.name }),
  );
  return army;
}

export const standDown = (army: Army, stronghold: Stronghold) =>
  moveTroops(army, stronghold, () => true, t("army.title.standDown", { name: stronghold.name }));
