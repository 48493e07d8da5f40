import type { Locator, Page } from "playwright-core";
import { click } from "./gestures.ts";

export const party = (referee: Page, members: string[], system = {}): Promise<string> =>
  referee.evaluate(async (data) => (await Actor.implementation.create(data)).uuid, {
    name: "The Company",
    type: "party",
    system: { members: members.map((uuid) => ({ uuid })), ...system },
  });

export const press = (sheet: Locator, name: string | RegExp) => click(sheet.getByRole("button", { name, exact: true }));

export const showTab = (sheet: Locator, tab: string) => click(sheet.locator(`a[data-tab="${tab}"]`));

export const worldTime = (page: Page): Promise<number> => page.evaluate(() => game.time.worldTime);

/** The ids of the cards with a title, oldest first. */
export const cardsTitled = (page: Page, title: string): Promise<string[]> =>
  page.evaluate((wanted) => game.messages.filter(({ system }) => system.title === wanted).map(({ id }) => id), title);
