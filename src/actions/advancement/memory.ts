import type { Character } from "../../data/actor/character.ts";
import { ofType } from "../../data/item/kinds.ts";
import type { Casting } from "../../rules/character/class.ts";
import { FORMS } from "../../rules/magic/memory.ts";
import { dailySlots } from "../../rules/magic/slots.ts";

/** What must be forgotten for the memorised spells, other than those `leaving`, to fit the slots of a level. */
export function spellsOverSlots(
  actor: Character,
  level: number,
  leaving: readonly Item.Implementation[] = [],
  casting: readonly Casting[] = actor.system.classItem?.system.casting ?? [],
) {
  const { creature } = actor.system;
  const free = new Map(casting.map((one) => [one.school, dailySlots(one, { ...creature, level })]));
  return ofType(actor, "spell").flatMap((spell) => {
    const { school, levels, prepared, cast } = spell.system;
    if (!school || leaving.includes(spell)) return [];
    const [slots, index] = [free.get(school) ?? [], (levels[school] ?? 1) - 1];
    const changes = FORMS.flatMap((form) => {
      const kept = Math.min(prepared[form], slots[index] ?? 0);
      slots[index] = (slots[index] ?? 0) - kept;
      return [
        { path: `prepared.${form}`, from: prepared[form], to: kept },
        { path: `cast.${form}`, from: cast[form], to: Math.min(cast[form], kept) },
      ];
    }).filter(({ from, to }) => from !== to);
    return changes.length > 0 ? [{ id: spell.id ?? "", changes }] : [];
  });
}
