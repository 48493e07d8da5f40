import { CLASS_GROUPS } from "../../rules/character/class.ts";
import { ARMOUR_WEIGHTS, SHIELD_SIZES } from "../../rules/character/gear.ts";
import { recordOf } from "../../rules/core/records.ts";
import { ALIGNMENTS, ATTRIBUTES, SAVES, SCHOOLS } from "../../rules/core/vocabulary.ts";
import { SITES } from "../../rules/warfare/vocabulary.ts";
import { soldierSchema } from "../actor/realm.ts";
import { choice, choices, count, flag, formula, group, integer, list, optionalChoice, text } from "../fields.ts";
import { identitySchema } from "./shared.ts";

const castingSchema = () => ({
  school: choice(SCHOOLS),
  choices: list(group({ school: choice(SCHOOLS), title: text(), minWis: count(0, 18) })),
  bonusFrom: optionalChoice(ATTRIBUTES),
  book: flag(),
  studies: flag(true),
  scrolls: flag(true),
  levels: list(group({ slots: list(count(0, 20)), learns: count(0, 20) })),
});

const classSchema = () => ({
  ...identitySchema(),
  group: choice(CLASS_GROUPS),
  /** Belongs to wild sorcery: offered, and casting wildly, only under that rule. */
  wild: flag(),
  hitDie: integer(6, 2, 20),
  requirements: group(recordOf(ATTRIBUTES, () => count(0, 18))),
  primes: choices(ATTRIBUTES),
  alignments: choices(ALIGNMENTS),
  armour: choices(ARMOUR_WEIGHTS),
  shields: choices(SHIELD_SIZES),
  weapons: group({ favoured: list(text()), noTwoHanded: flag(), penalty: integer(0, -10, 0) }),
  mastery: group({ choices: count(0, 10), fixed: list(text()), grand: flag() }),
  saves: group(recordOf(SAVES, () => integer(0, -10, 10))),
  levels: list(
    group({ xp: count(), dice: count(1, 50), bonus: count(), fa: count(0, 12), ca: count(0, 30), ta: count(0, 30) }),
  ),
  casting: list(group(castingSchema())),
  /** `uuid` is set for an ability that is not in the system's own pack. */
  abilities: list(group({ level: integer(1, 1, 30), slug: text(), uuid: text() })),
  kit: list(group({ slug: text(), quantity: integer(1, 1) })),
  /** Who comes to the stronghold of a lord of this class. A band with a `site` comes only to such a place. */
  followers: list(
    group({ ...soldierSchema(), count: formula("1"), level: integer(9, 1, 30), site: optionalChoice(SITES) }),
  ),
});

export class ClassData extends foundry.abstract.TypeDataModel<ReturnType<typeof classSchema>, Item.Implementation> {
  static override defineSchema = classSchema;
}
