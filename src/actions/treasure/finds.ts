/** Turns what the dice found into items. */
import { withPlus } from "../../data/item/goods.ts";
import { isPhysical } from "../../data/item/kinds.ts";
import { priceText } from "../../i18n/gear.ts";
import { t } from "../../i18n/text.ts";
import { iconPath } from "../../icons.ts";
import type { Find, Sources } from "../../rules/campaign/treasure.ts";
import { WORTH } from "../../rules/character/money.ts";
import { SCHOOLS } from "../../rules/core/vocabulary.ts";
import type { SpellEntry } from "../../rules/character/career/picks.ts";
import type { Stock } from "../building/catalogue.ts";
import { copyOf, packItem } from "../lookup.ts";
import { deviceData } from "../magic/devices.ts";
import { Refusal } from "../refusal.ts";

export interface Treasure {
  /** What it really is, for the referee. */
  label: string;
  /** Copper; 0 for what has no price. */
  worth: number;
  item: { name: string; img?: string | null | undefined };
}

const ownWork = () => `<p><em>${t("treasure.ours")}</em></p>`;

/** The list on which a spell comes soonest. */
function lowestPlace({ levels }: Pick<SpellEntry, "levels">) {
  const places = SCHOOLS.flatMap((school) => (levels[school] ? [{ school, level: levels[school] }] : []));
  return places.toSorted((a, b) => a.level - b.level)[0] ?? { school: "magician" as const, level: 1 };
}

export const sourcesIn = ({ spells, wares }: Stock): Sources => ({
  spells: spells.map((spell) => ({ slug: spell.slug, level: lowestPlace(spell).level })),
  weapons: wares.filter(({ kind, cost }) => kind === "weapon" && cost >= WORTH.gp).map(({ slug }) => slug),
  armour: wares.filter(({ kind }) => kind === "armour" || kind === "shield").map(({ slug }) => slug),
});

function valuable(name: string, img: string, gp: number, weight: number): Treasure {
  const cost = gp * WORTH.gp;
  const item = { name, img, type: "gear", system: { kind: "treasure", cost, weight, description: ownWork() } };
  return { label: name, worth: cost, item };
}

async function device(kind: "potion" | "scroll", slug: string): Promise<Treasure> {
  const spell = await packItem("spells", slug);
  if (!spell.isType("spell")) throw new Refusal("unknownSlug", { slug, pack: "boreal.spells" });
  const levels = Object.fromEntries(SCHOOLS.map((school) => [school, spell.system.levels[school] ?? undefined]));
  const place = lowestPlace({ levels });
  const { _id, ...item } = deviceData(spell, { kind, ...place, ca: 2 * place.level - 1, unidentified: true });
  return { label: item.system.unidentified?.name ?? item.name, worth: 0, item };
}

async function enchanted(slug: string, plus: number): Promise<Treasure> {
  const plain = await packItem("equipment", slug);
  const description = (isPhysical(plain) ? plain.system.description : "") + ownWork();
  const { _id, ...item } = copyOf(plain, { plus, unidentified: { name: plain.name }, trueDescription: description });
  return { label: withPlus(plain.name, plus), worth: 0, item };
}

export async function treasureOf(find: Find): Promise<Treasure> {
  switch (find.kind) {
    case "gem":
      return valuable(t(`treasure.stone.${find.stone}`), iconPath("cut-diamond"), find.gp, 0);
    case "jewel": {
      const parts = { material: t(`treasure.material.${find.material}`), form: t(`treasure.form.${find.form}`) };
      return valuable(t("treasure.jewel", parts), iconPath("gem-necklace"), find.gp, 0.5);
    }
    case "arms":
      return enchanted(find.slug, find.plus);
    default:
      return device(find.kind, find.slug);
  }
}

export const worthText = ({ worth }: Pick<Treasure, "worth">): string => (worth ? priceText(worth) : "");
