import { HASTES, SITES, WALLS } from "../../rules/warfare/vocabulary.ts";
import { choice, count, decimal, flag, integer, list, optionalInteger, text } from "../fields.ts";
import { moment, realmSchema, rows } from "./realm.ts";

/** `Work`, `Conditions` and `Domain` explain most of these. */
const strongholdSchema = () => ({
  ...realmSchema(),
  /** An actor's UUID. */
  lord: text(),
  site: choice(SITES),
  works: rows({
    kind: text(),
    name: text(),
    count: count(),
    size: list(count()),
    price: optionalInteger(0),
    begun: moment(),
    ready: moment(),
  }),
  difficulty: decimal(1, 0.1, 10),
  markup: integer(0, -100, 500),
  haste: choice(HASTES),
  walls: choice(["asBuilt", ...WALLS]),
  defence: integer(0, -1000, 1000),
  settlers: count(0, 10_000_000),
  tax: count(5, 1000),
  income: integer(),
  /** The lord's followers have come. */
  attracted: flag(),
});

export class StrongholdData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof strongholdSchema>,
  Actor.Implementation
> {
  static override defineSchema = strongholdSchema;
}
