import type { Ware } from "../../../actions/building/catalogue.ts";
import { OpenRolls } from "../../../actions/building/open-rolls.ts";
import { t } from "../../../i18n/text.ts";
import { iconPath } from "../../../icons.ts";
import { GOLD, copperLeft, type Goods } from "../../../rules/character/career/blueprint.ts";
import type { CharacterClass } from "../../../rules/character/class.ts";
import { isSkilledWith } from "../../../rules/combat/arms.ts";
import { piecesText, priceText } from "../../../i18n/gear.ts";
import { optionsOf } from "../../sheets/form.ts";
import type { Build } from "../build.ts";
import type { Step } from "./step.ts";

/** The shop's shelves, by the kinds of ware on each. Any other kind is among the gear. */
const SHELVES: Record<string, string[]> = {
  weapon: ["weapon", "ammunition"],
  armour: ["armour", "shield"],
  gear: [],
  provision: ["provision"],
  clothing: ["clothing", "religious"],
  animal: ["animal", "tack", "vehicle"],
};

const shelfOf = ({ kind }: Ware) => Object.keys(SHELVES).find((shelf) => SHELVES[shelf]?.includes(kind)) ?? "gear";

async function roll(build: Build): Promise<void> {
  const { outfit } = build;
  const rolls = new OpenRolls();
  const gold = await rolls.roll(GOLD[outfit].formula);
  build.gold[outfit] = gold;
  const lines = [t(`builder.rolledGold.${outfit}`, { gold })];
  await rolls.post(build.blank, { title: t("builder.gold"), img: iconPath("two-coins"), lines });
}

function suits({ kind, grade, slug }: Ware, characterClass: CharacterClass, { stock }: Build): boolean {
  const allowed: readonly string[] = kind === "armour" ? characterClass.armour : characterClass.shields;
  if (kind === "armour" || kind === "shield") return allowed.includes(grade);
  const weapon = stock.weapons.find(({ skill }) => skill === slug);
  return !weapon || isSkilledWith({ ...characterClass, training: [] }, weapon);
}

function shelfRows(build: Build, copper: number) {
  const { characterClass, shelf } = build;
  const search = shelf.search.trim().toLowerCase();
  return build.stock.wares
    .filter((ware) => (search ? ware.name.toLowerCase().includes(search) : shelfOf(ware) === shelf.kind))
    .map((ware) => ({
      ...ware,
      name: piecesText(ware.name, ware.bundle),
      price: ware.cost > 0 ? priceText(ware.cost) : t("builder.free"),
      dear: ware.cost > copper,
      unsuited: characterClass && !suits(ware, characterClass, build),
    }))
    .toSorted((a, b) => Number(a.unsuited) - Number(b.unsuited));
}

function goodsRow(build: Build, goods: Goods) {
  const ware = build.stock.wares.find(({ slug }) => slug === goods.slug);
  const name = piecesText(ware?.name ?? goods.slug, goods.quantity * (ware?.bundle ?? 1));
  return { slug: goods.slug, img: ware?.img, name, bought: build.basket.includes(goods) };
}

function shift(build: Build, slug: string, change: number): void {
  const basket = build.basket.some((goods) => goods.slug === slug)
    ? build.basket
    : [...build.basket, { slug, quantity: 0 }];
  const goods = basket
    .map((one) => (one.slug === slug ? { slug, quantity: one.quantity + change } : one))
    .filter(({ quantity }) => quantity > 0);
  if (copperLeft({ ...build.spending, goods }, build.stock) >= 0) build.basket = goods;
}

export const equipmentStep: Step = {
  id: "equipment",
  dice: { due: ({ gold, outfit }) => gold[outfit] === undefined, roll },
  context(build) {
    const { outfit, gold, shelf } = build;
    const copper = copperLeft(build.spending, build.stock);
    return {
      outfits: optionsOf(["kit", "shop"], "builder.outfit", outfit).map((one) => ({
        ...one,
        note: t(`builder.outfitHint.${one.value}`),
      })),
      shopping: outfit === "shop",
      purse: gold[outfit] !== undefined && t("builder.purse", { coins: priceText(copper) }),
      search: shelf.search,
      shelves: optionsOf(Object.keys(SHELVES), "builder.shelf", shelf.kind),
      wares: outfit === "shop" ? shelfRows(build, copper) : [],
      goods: build.goods.map((goods) => goodsRow(build, goods)),
    };
  },
  input(build, { name, value }) {
    if (name === "outfit") build.outfit = value === "shop" ? "shop" : "kit";
    if (name === "shelf") Object.assign(build.shelf, { kind: value, search: "" });
    if (name === "search") build.shelf.search = value;
  },
  press: (build, { command, value = "" }) => shift(build, value, command === "buy" ? 1 : -1),
};
