/** Every table of the `tables` pack that is made from the engine's data. A new one is one line here. */
import { answerTo, loyaltyWord, moraleWord } from "../../src/rules/campaign/hiring.ts";
import { deviation } from "../../src/rules/campaign/travel.ts";
import { GEMS, JEWELS, MATERIALS, POTIONS, plusFor } from "../../src/rules/campaign/treasure.ts";
import { SECONDARY_SKILLS, buildFor, weightStep } from "../../src/rules/character/career/background.ts";
import { criticalHit } from "../../src/rules/combat/tactics/criticals.ts";
import { reactionTo } from "../../src/rules/encounter/meeting.ts";
import { MADNESSES } from "../../src/rules/harm/madness.ts";
import { WILD_TABLES, resultAt, type WildTable } from "../../src/rules/magic/wild/tables.ts";
import { isSmallWhirlpool } from "../../src/rules/sea/day.ts";
import { windFor, windFrom } from "../../src/rules/sea/sailing.ts";
import { spiritFor } from "../../src/rules/warfare/battle.ts";
import type { Packs } from "../packs/links.ts";
import { spellTables, wanderingTables } from "./from-packs.ts";
import { evenly, named, rolled, say, type Table } from "./make.ts";
import { buildText, criticalText, turnText, weightText, whirlpoolText } from "./words.ts";

/** A folder of the pack. */
export interface Shelf {
  slug: string;
  name: string;
  icon: string;
  tables: Table[];
}

const CHARISMA = "<p>Add the Charisma adjustment, and read a total past either end as that end.</p>";
const OURS = "<p>Boreal’s own table. The treasure generator leans higher for a richer hoard.</p>";

function wildTable([key, table]: [string, WildTable<string>]): Table {
  const resultOf = (roll: number) => named(`wild.${key}.${resultAt(table, roll)}`);
  return rolled(`wild-${key.toLowerCase()}`, say(`wild.${key}.title`), `1d${table.sides}`, resultOf);
}

// prettier-ignore
export const shelvesOf = (packs: Packs): Shelf[] => [
  { slug: "wandering", name: "Wandering Monsters", icon: "footprint", tables: wanderingTables(packs) },
  { slug: "encounters", name: "Encounters", icon: "crossed-swords", tables: [
    rolled("reaction", "Reaction", "2d6", (roll) => say(`encounter.reaction.${reactionTo(roll)}`), CHARISMA),
    rolled("critical-fighter", "Critical Hit: Fighter", "1d6", (roll) => criticalText(criticalHit("fighter", roll))),
    rolled("critical-common", "Critical Hit: Cleric, Thief or Monster", "1d6", (roll) => criticalText(criticalHit(null, roll))),
    rolled("critical-magician", "Critical Hit: Magician", "1d6", (roll) => criticalText(criticalHit("magician", roll))),
    evenly("madness", "Madness", MADNESSES.map((form) => named(`madness.${form}`))),
  ] },
  { slug: "hirelings", name: "Hirelings", icon: "shaking-hands", tables: [
    rolled("offer", "Reaction to an Offer", "2d6", (roll) => say(`hiring.answer.${answerTo(roll)}`), CHARISMA),
    rolled("loyalty", "Loyalty", "2d6", (roll) => named(`hiring.loyalties.${loyaltyWord(roll)}`), CHARISMA),
    rolled("morale", "Morale", "2d6", (roll) => named(`hiring.morales.${moraleWord(roll)}`)),
  ] },
  { slug: "characters", name: "Characters", icon: "barbarian", tables: [
    rolled("build-man", "Height and Weight: Man", "3d6", (roll) => buildText(buildFor(roll, "man"))),
    rolled("build-woman", "Height and Weight: Woman", "3d6", (roll) => buildText(buildFor(roll, "woman"))),
    rolled("weight", "Weight Variation", "1d10", (roll) => weightText(weightStep(roll))),
    evenly("secondary-skill", "Secondary Skill", SECONDARY_SKILLS.map((skill) => say(`secondarySkill.${skill}`))),
  ] },
  { slug: "journeys", name: "Journeys and War", icon: "compass", tables: [
    rolled("deviation", "Lost, on Land or at Sea", "1d6", (roll) => turnText(deviation(roll))),
    rolled("wind-force", "Wind Force", "3d6", (roll) => say(`sea.wind.${windFor(roll)}`)),
    rolled("wind-direction", "Wind Direction", "1d8", (roll) => `From the ${say(`party.heading.${windFrom(roll)}`)}`),
    rolled("whirlpool", "Whirlpool", "1d4", (roll) => whirlpoolText(isSmallWhirlpool(roll))),
    rolled("army-morale", "Army Morale", "2d6", (roll) => ({ name: say(`army.spirit.${spiritFor(roll)}`), text: say(`army.spiritMeans.${spiritFor(roll)}`) }), CHARISMA),
  ] },
  { slug: "spells", name: "Spells", icon: "magic-swirl", tables: spellTables(packs) },
  { slug: "wild-sorcery", name: "Wild Sorcery", icon: "vortex", tables: Object.entries(WILD_TABLES).map(wildTable) },
  { slug: "treasure", name: "Treasure", icon: "open-treasure-chest", tables: [
    evenly("gem", "Gem", GEMS.map(({ stone, gp }) => `${say(`treasure.stone.${stone}`)}, ${gp} gp`), OURS),
    evenly("jewellery", "Jewellery: Piece", JEWELS.map((form) => say(`treasure.form.${form}`)), OURS),
    evenly("jewellery-material", "Jewellery: Material", MATERIALS.map(({ material, gp }) => `${say(`treasure.material.${material}`)}, 2d6 × ${gp} gp`), OURS),
    evenly("potion", "Potion", POTIONS.map((slug) => ({ link: `spells/${slug}` })), OURS),
    rolled("enchantment", "Enchantment", "1d12+8", (roll) => `+${plusFor(roll)}`, "<p>Boreal’s own table. Add the hoard’s level in place of the 8; less than 9 is +1.</p>"),
  ] },
];
