/** Items and their sheets. */
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { click } from "./gestures.ts";
import { openSheet } from "./play.ts";

/** The UUID of a pack item, named like "spells/fireball". */
export const packed = (page: Page, entry: string): Promise<string> =>
  page.evaluate(
    async ([pack, slug]) =>
      (await game.packs.get(`boreal.${pack}`).getIndex({ fields: ["system.slug"] })).find(
        (one) => one.system.slug === slug,
      ).uuid,
    entry.split("/"),
  );

export const createItem = (page: Page, data: object): Promise<string> =>
  page.evaluate(async (given) => (await Item.implementation.create(given)).uuid, data);

/** Copies a pack item to the Items directory. */
export async function imported(page: Page, entry: string, changes = {}): Promise<string> {
  const data = await page.evaluate(async (uuid) => (await fromUuid(uuid)).toObject(), await packed(page, entry));
  return createItem(page, { ...data, folder: null, ...changes });
}

export const lockOf = (sheet: Locator) => sheet.getByRole("button", { name: "Edit base values" });

export async function openEditor(page: Page, uuid: string) {
  const sheet = await openSheet(page, uuid);
  await click(lockOf(sheet));
  return sheet;
}

export const expectText = (region: Locator, text: string) => expect.poll(() => region.innerText()).toContain(text);

export async function type(input: Locator, text: string) {
  await input.fill(text);
  await input.blur();
  await input.page().evaluate("sandbox.idle()");
}
