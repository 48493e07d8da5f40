import { recordOf } from "../../rules/core/records.ts";
import { ENGINES, FATIGUES, FIELDS, POSITIONS, RATIONINGS, SPIRITS, WALLS } from "../../rules/warfare/vocabulary.ts";
import { choice, count, flag, group, integer, list, optionalChoice, text } from "../fields.ts";
import { realmSchema } from "./realm.ts";

/** `Force` explains most of these. */
const armySchema = () => ({
  ...realmSchema(),
  /** A character in the world leads with its own level and Charisma, whatever is stored. */
  leader: group({
    uuid: text(),
    name: text(),
    level: count(0, 100),
    reaction: integer(0, -10, 10),
    renowned: flag(),
    venerated: flag(),
    fallen: flag(),
  }),
  engines: group(recordOf(ENGINES, () => count())),
  ladders: count(),
  ammunition: count(),
  /** What it takes on is paid for from its treasury. */
  pays: flag(),
  field: choice(FIELDS, "even"),
  position: group(recordOf(POSITIONS, () => flag())),
  walls: choice(WALLS),
  /** The UUID of the stronghold that it defends, whose walls then count. */
  hold: text(),
  fatigue: choice(FATIGUES),
  rationing: choice(RATIONINGS),
  /** Days of food for one. */
  rations: count(),
  hungry: count(),
  ground: text("plains"),
  homeland: flag(),
  victor: flag(),
  /** The UUIDs of the armies that it has defeated. */
  beaten: list(text()),
  spirit: optionalChoice(SPIRITS),
  other: group({ label: text(), value: integer(0, -1000, 1000) }),
  /** `margin` is the last phase's, above 0 if it won. `unrested` counts phases since a day in camp. */
  battle: group({ foe: text(), phases: count(), margin: integer(), mayBreak: flag() }),
  unrested: count(),
});

export class ArmyData extends foundry.abstract.TypeDataModel<ReturnType<typeof armySchema>, Actor.Implementation> {
  static override defineSchema = armySchema;
}
