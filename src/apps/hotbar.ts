import { isItem } from "../actions/lookup.ts";
import { warn } from "../actions/refusal.ts";
import { t } from "../i18n/text.ts";

/** What a roll button puts on a drag. */
export interface DraggedRoll {
  type: "boreal.roll";
  uuid: string;
  roll: string;
  name: string;
  img: string;
}

async function makeMacro({ uuid, roll, name, img }: Omit<DraggedRoll, "type">, slot: number): Promise<void> {
  if (!game.user.hasPermission("MACRO_SCRIPT")) return warn(t("refusal.noMacros"));
  const command = `await game.boreal.roll(${JSON.stringify(uuid)}, ${JSON.stringify(roll)});`;
  const existing = game.macros.find((macro) => macro.command === command && macro.isOwner);
  const macro = existing ?? (await Macro.implementation.create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

function rollDragged(data: Partial<Record<keyof DraggedRoll, unknown>>): Omit<DraggedRoll, "type"> | null {
  const uuid = String(data.uuid);
  if (data.type === "boreal.roll")
    return { uuid, roll: String(data.roll), name: String(data.name), img: String(data.img) };
  if (data.type !== "Item" || uuid.startsWith("Compendium.")) return null;
  const item = fromUuidSync(uuid);
  return isItem(item) && item.actor ? { uuid, roll: "use", name: item.name, img: item.img ?? "" } : null;
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const dragged = rollDragged(data);
    if (dragged) void makeMacro(dragged, Number(slot));
    return !dragged;
  });
}
