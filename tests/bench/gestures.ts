import { beforeEach, describe, expect, test } from "vitest";
import { click, openSidebarTab, targetToken, tokenAt } from "../support/gestures.ts";
import { button, caster, clearTable, memorised, spellsTab } from "../support/magic.ts";
import { give, hero, hitPoints, monster, openSheet, place, rig } from "../support/play.ts";
import { shareTable } from "../support/table.ts";
import { reportCost } from "./measure.ts";

describe("gestures and writes", () => {
  const table = shareTable({ users: ["referee", "player"] });
  beforeEach(() => clearTable(table));

  const moveAside = (actor) =>
    table.player.evaluate((at) => void fromUuidSync(at).sheet.setPosition({ left: 260 }), actor);

  test.each([
    ["Target, attack, damage applied", "Short Sword", ["short-sword"], 1, [2, 2]],
    ["The same with ammunition", "Short Bow", ["short-bow", "arrows"], 5, [2, 3]],
  ])("%s", async (work, weapon, gear, row, budget) => {
    const { referee, player } = table;
    const fighter = await place(referee, await hero(referee), [0, row]);
    for (const slug of gear) await give(referee, fighter, `equipment/${slug}`, { location: "readied" });
    const beast = await place(referee, await monster(referee), [0, 0]);
    await table.idle();
    const sheet = await openSheet(player, fighter);
    await moveAside(fighter);
    await rig(player, 19, 4);
    await reportCost(table, player, work, budget, async () => {
      await targetToken(tokenAt(player, [0, 0]));
      await click(button(sheet, `Attack with ${weapon}`));
    });
    expect(await hitPoints(referee, beast)).toBe(16);
  });

  test("fireball", async () => {
    const { referee, player } = table;
    const mage = await place(referee, await caster(referee), [0, 7]);
    await memorised(referee, mage, "fireball");
    const beast = await monster(referee, { hp: 40 });
    const beasts = [];
    for (const cell of [0, 1, 2, 3, 4, 5]) beasts.push(await place(referee, beast, [cell % 2, Math.floor(cell / 2)]));
    await table.idle();
    const tab = await spellsTab(player, mage);
    await moveAside(mage);
    await reportCost(table, player, "Fireball on six monsters, saves and damage applied", [3, 8], async () => {
      await targetToken(tokenAt(player, [0, 0]));
      await click(button(tab, "Fireball"));
      await click(button(player.locator("#sidebar"), "Confirm"));
    });
    for (const one of beasts) expect(await hitPoints(referee, one)).toBeLessThan(40);
  });

  test("a random character", async () => {
    const { referee } = table;
    const directory = await openSidebarTab(referee, "Actors");
    await reportCost(table, referee, "A playable random character with gear and spells", [2, 1], async () => {
      await click(button(directory, "Build a character"));
      await click(referee.getByRole("button", { name: "Surprise me" }));
      await referee.waitForFunction("game.actors.size === 1");
    });
  });
});
