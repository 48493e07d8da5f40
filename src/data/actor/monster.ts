import { parseHitDice, type HitDice } from "../../rules/combat/hit-dice.ts";
import { deriveMonster } from "../../rules/combat/monster.ts";
import { TERRAINS } from "../../rules/core/terrains.ts";
import { KINDS, SIZES } from "../../rules/core/vocabulary.ts";
import { standingModifiers } from "../action-schema.ts";
import { choice, choices, count, flag, integer, optionalInteger, text } from "../fields.ts";
import { basicsOf, numbersOf, readiedGear, type CreatureNumbers } from "./snapshot.ts";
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
  terrains: choices(TERRAINS),
  /** Tame and harmless creatures stay off the wandering monster tables. */
  wanders: flag(true),
  modifiers: standingModifiers(),
});

export class MonsterData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof monsterSchema>,
  Actor.Implementation,
  Record<never, never>,
  CreatureNumbers
> {
  static override defineSchema = monsterSchema;

  get hitDice(): HitDice {
    return parseHitDice(this.hd) ?? { count: 1, bonus: 0 };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { hitDice, size, kinds, sr, modifiers } = this;
    const basics = basicsOf(this.parent, this);
    const { armour, shield } = readiedGear(this.parent);
    const creature = deriveMonster({
      ...basics,
      sources: [{ label: "BOREAL.term.nature", modifiers }, ...basics.sources],
      hitDice,
      sv: this._source.sv,
      sr,
      size,
      kinds,
      plated: armour?.plated ?? false,
      holdsShield: shield !== null,
    });
    Object.assign(this, numbersOf(creature), { sv: creature.sv });
  }
}
