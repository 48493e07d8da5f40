/** What strongholds, armies and a class's followers share. `rules/warfare` explains the fields. */
import { LEVIES, TRAITS } from "../../rules/warfare/vocabulary.ts";
import { choice, choices, count, decimal, group, html, integer, optionalInteger, text } from "../fields.ts";

const MOST = Number.MAX_SAFE_INTEGER;

export const moment = () => optionalInteger(-MOST, MOST);

/** Rows by id, so that a card can change one. A row of nobody is not shown, and stays for undoing to fill again. */
export const rows = <Schema extends foundry.data.fields.DataSchema>(schema: Schema) =>
  new foundry.data.fields.TypedObjectField(group(schema));

export const soldierSchema = () => ({
  name: text(),
  hd: decimal(1, 0, 100),
  damage: count(6, 1000),
  mv: count(40, 1000),
  wage: count(),
  levy: choice(LEVIES),
  traits: choices(TRAITS),
});

export const realmSchema = () => ({
  /** `source` is the UUID of the actor that a troop was made from, and `slug` is that actor's. */
  troops: rows({ ...soldierSchema(), count: count(), wounded: count(), img: text(), source: text(), slug: text() }),
  /** Copper; below 0 it is a debt. */
  treasury: integer(0, -MOST, MOST),
  paidUntil: moment(),
  notes: html(),
});
