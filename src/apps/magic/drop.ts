import { openPlaces, receiveSpell } from "../../actions/magic/receive.ts";
import type { Spell } from "../../actions/magic/repertoire.ts";
import { requireOwner } from "../../actions/refusal.ts";
import { t } from "../../i18n/text.ts";

/** Asks which list a dropped spell is for, if two would take it. */
export async function dropSpell(actor: Actor.Implementation, spell: Spell): Promise<void> {
  requireOwner(actor);
  const places = openPlaces(actor, spell);
  if (places.length < 2) return receiveSpell(actor, spell);
  const [{ askForm }, { placeOptions }] = await Promise.all([import("../dialogs/form.ts"), import("./write.ts")]);
  const answers = await askForm(spell.name, t("magic.add"), [
    { name: "school", label: t("magic.school"), options: placeOptions(places) },
  ]);
  const chosen = places.find(({ school }) => school === answers?.text("school"));
  if (chosen) await receiveSpell(actor, spell, chosen.school);
}
