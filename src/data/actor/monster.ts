import { parseHitDice } from "../../rules/combat/hit-dice.ts";
import { KINDS, SIZES } from "../../rules/core/vocabulary.ts";
import { standingModifiers } from "../action-schema.ts";
import { choice, choices, count, flag, integer, optionalInteger, text } from "../fields.ts";
import { creatureSchema } from "./shared.ts";

const monsterSchema = () => ({
  ...creatureSchema(),
  slug: text(),
  hd: new foundry.data.fields.StringField({
    required: true,
    nullable: false,
    blank: false,
    initial: "1",
    validate: (value: unknown) => parseHitDice(String(value)) !== null,
  }),
  /** Each unlinked token rolls its own hit points. */
  rollsHp: flag(true),
  sv: optionalInteger(1, 20),
  sr: count(0, 20),
  dx: integer(10, 1, 30),
  ml: integer(7, 2, 12),
  xp: count(),
  size: choice(SIZES, "medium"),
  kinds: choices(KINDS),
  undeadType: optionalInteger(0, 13),
  /** Other ways of moving, such as "fly 70". */
  moves: text(),
  encountered: text(),
  treasure: text(),
  modifiers: standingModifiers(),
});

export class MonsterData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof monsterSchema>,
  Actor.Implementation
> {
  static override defineSchema = monsterSchema;
}
