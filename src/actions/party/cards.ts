/** What a party's cards share. */
import type { Visibility } from "../../compat.ts";
import type { Place } from "../../data/actor/party.ts";
import { t, spanText } from "../../i18n/text.ts";
import { rowOf, type Row } from "../../rules/action/card.ts";
import { adding, setting, type Edit } from "../../rules/action/edits.ts";
import { rollTotal } from "../../rules/action/request.ts";
import { Draft } from "../post.ts";
import { actorRow } from "../rows.ts";
import type { Member, Party } from "./members.ts";

/** A roll mode left on blind or private would hide the party's own doings from it. */
export const draftFor = (party: Party, visibility: Visibility = "public"): Draft =>
  new Draft({ actor: party, token: null }, visibility);

/** It shows no dice, whose mere number would tell the players something. */
export const unseenRoll = ({ tray }: Draft, key: string, dice: string): Promise<number> =>
  rollTotal(tray, key, dice, true);

export const memberRow = ({ uuid, name }: Member, given: Partial<Row>): Row => rowOf({ target: uuid, name, ...given });

export const movingTo = ({ system }: Party, place: Place): Edit[] =>
  system.place === place ? [] : [setting("place", place)];

/** The party's row of a card that moves the clock. Undoing it steps the clock back. `explored` is in turns. */
export function timeRow(party: Party, seconds: number, edits: readonly Edit[], explored = 0): Row {
  const text = t("party.passes", { span: spanText(seconds) });
  return actorRow(party, { seconds, edits: [...edits, adding("turns", explored, { text })] });
}
