/** Draws a wandering monster from the bestiary. It writes nothing and posts nothing. */
import { packIndex, type IndexEntry } from "../compat.ts";
import { rollWanderer, type Haunt, type Wanderer } from "../rules/campaign/wandering.ts";
import { amountOf, faultIn, rollAmount } from "../rules/core/amount.ts";
import type { Dice } from "../rules/core/dice.ts";
import { die } from "./dice.ts";

export type { Haunt };

export interface WanderingMonster {
  /** The bestiary entry's. */
  uuid: string;
  slug: string;
  name: string;
  img: string;
  hd: string;
  /** How many appear, and the dice that said so. */
  count: number;
  dice: string;
}

const FIELDS = ["slug", "hd", "terrains", "encountered", "wanders"];

function wandererOf(entry: IndexEntry): Wanderer & Pick<IndexEntry, "uuid" | "name" | "img"> {
  const [slug, hd, terrains, encountered, wanders] = FIELDS.map((key): unknown =>
    foundry.utils.getProperty(entry, `system.${key}`),
  );
  const { uuid, name, img } = entry;
  return {
    uuid,
    name,
    img,
    slug: String(slug),
    hd: String(hd),
    terrains: Array.isArray(terrains) ? terrains.map(String) : [],
    encountered: typeof encountered === "string" && encountered && !faultIn(encountered) ? encountered : "1",
    wanders: wanders !== false,
  };
}

/** `haunt` is `{ terrain: "forest" }` or `{ depth: 3 }`. Null if nothing lives there. */
export async function drawWanderingMonster(haunt: Haunt, dice: Dice = die): Promise<WanderingMonster | null> {
  const index = await packIndex(
    "boreal.bestiary",
    FIELDS.map((key) => `system.${key}`),
  );
  const met = rollWanderer(index.map(wandererOf), haunt, dice);
  if (!met) return null;
  const { uuid, slug, name, img, hd, encountered } = met;
  return { uuid, slug, name, img, hd, dice: encountered, count: Math.max(1, rollAmount(amountOf(encountered), dice)) };
}
