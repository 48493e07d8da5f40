/** Turns a blueprint into the data of a whole character. */
import { unsavedActor } from "../../compat.ts";
import { isPhysical } from "../../data/item/kinds.ts";
import { listed, t } from "../../i18n/text.ts";
import type { Background } from "../../rules/character/career/background.ts";
import { copperLeft, goodsOf, type Blueprint } from "../../rules/character/career/blueprint.ts";
import { gainsFrom, xpFor } from "../../rules/character/career/levels.ts";
import { shareOfSlots, type KnownSpell } from "../../rules/character/career/picks.ts";
import { asCoins } from "../../rules/character/money.ts";
import { sum } from "../../rules/core/records.ts";
import { copyOf, type ItemCopy } from "../lookup.ts";
import { Refusal } from "../refusal.ts";
import { rulesOf, type ClassItem, type Stock } from "./catalogue.ts";
import { abilitiesOf, classCopy, findItem, spellCopy } from "./grants.ts";

export const languagesText = (languages: readonly string[]): string =>
  listed(["common", ...languages].map((language) => t(`language.${language}`)));

const biographyOf = ({ race, sex, languages, skill, ...measures }: Background) => ({
  ...measures,
  race: t(`race.${race}`),
  sex: t(`sex.${sex}`),
  languages: languagesText(languages),
  skill: t(`secondarySkill.${skill}`),
});

/** Weapons are readied, with the first armour and the first shield. */
async function gearOf(blueprint: Blueprint, classItem: ClassItem): Promise<ItemCopy[]> {
  const found = await Promise.all(
    goodsOf(blueprint, rulesOf(classItem)).map(async ({ slug, quantity }) => {
      const item = await findItem("equipment", slug);
      if (!item || !isPhysical(item)) throw new Refusal("unknownSlug", { slug, pack: "boreal.equipment" });
      return { item, quantity: quantity * item.system.bundle };
    }),
  );
  return found.map(({ item, quantity }, index) => {
    const isFirst = found.findIndex((other) => other.item.type === item.type) === index;
    const readied = blueprint.outfit === "given" || item.type === "weapon" || (item.type !== "gear" && isFirst);
    return copyOf(item, { quantity, location: readied ? "readied" : "carried", container: "" });
  });
}

/** Every daily slot is filled, so that the character can be played at once. */
function memorisedSpells(known: readonly KnownSpell[], actor: Actor.Implementation, stock: Stock): Promise<ItemCopy[]> {
  const slots = actor.isType("character") ? actor.system.slots : {};
  const levelsOf = new Map(stock.spells.map(({ slug, levels }) => [slug, levels]));
  const levelOf = ({ slug, school }: KnownSpell) => levelsOf.get(slug)?.[school] ?? 0;
  return Promise.all(
    known.map((spell) => {
      const peers = known.filter((other) => other.school === spell.school && levelOf(other) === levelOf(spell));
      const daily = slots[spell.school]?.[levelOf(spell) - 1] ?? 0;
      return spellCopy(spell, shareOfSlots(daily, peers.length, peers.indexOf(spell)));
    }),
  );
}

export async function assemble(blueprint: Blueprint, classItem: ClassItem, stock: Stock) {
  const { level, alignment, attributes, training } = blueprint;
  const gains = gainsFrom(classItem.system, level, blueprint.hitDice, attributes.con);
  const hitPoints = sum(gains.map(({ hp }) => hp));
  const [abilities, gear] = await Promise.all([abilitiesOf(classItem, 1, level), gearOf(blueprint, classItem)]);
  const img = classItem.img ?? "";
  const token = classItem.pack === "boreal.classes" ? img.replace("/icons/", "/tokens/") : img;
  const data = {
    name: blueprint.name.trim(),
    type: "character",
    img,
    prototypeToken: { texture: { src: token } },
    system: {
      level,
      alignment,
      attributes,
      training,
      gains,
      xp: xpFor(classItem.system, level),
      hp: { value: hitPoints, max: hitPoints },
      coins: asCoins(copperLeft(blueprint, stock)),
      biography: biographyOf(blueprint.background),
    },
    items: [classCopy(classItem, blueprint.schools), ...abilities, ...gear],
  };
  const spells = blueprint.spells.length > 0 ? await memorisedSpells(blueprint.spells, unsavedActor(data), stock) : [];
  return { ...data, items: [...data.items, ...spells] };
}
