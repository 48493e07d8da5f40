import { expect, test } from "vitest";
import {
  click,
  closeWindow,
  dragToCell,
  dragToSheet,
  entry,
  lastCard,
  openActor,
  openPack,
  openSidebarTab,
  openToken,
  targetToken,
  tokenAt,
} from "../support/gestures.ts";
import { expectAccessible, hero, hitPoints, read, rig } from "../support/play.ts";
import { describeGenerations, openTable } from "../support/table.ts";

const everything = (page) =>
  page.evaluate(() => ({
    actors: game.actors.map((actor) => actor.toObject()),
    tokens: game.scenes.active.tokens.map(({ actor }) => [actor.system.hp, actor.system.ac]),
    cards: [...document.querySelectorAll("#sidebar .boreal-card")].map((card) => card.textContent),
  }));

describeGenerations("a first fight", (generation) => {
  test("is played by clicks and drags", async () => {
    const table = await openTable({ generation, users: ["referee", "player"] });
    const { referee, player } = table;
    const fighter = await hero(referee, { name: "Brann", hp: 10 });

    // A wolf has 2 HD: each token rolls its own two dice.
    const bestiary = await openPack(referee, "boreal.bestiary");
    await bestiary.getByRole("searchbox").fill("wolf");
    await rig(referee, 5, 5, 6, 6, 7, 7);
    for (const column of [2, 3, 4]) await dragToCell(entry(bestiary, "Wolf"), [column, 1]);
    await closeWindow(bestiary);
    const wolves = await referee.evaluate(() => game.scenes.active.tokens.map(({ actor }) => actor.uuid));
    const wolvesHp = () => Promise.all(wolves.map((wolf) => hitPoints(referee, wolf)));
    expect(await wolvesHp()).toEqual([10, 12, 14]);
    await dragToCell(entry(await openSidebarTab(referee, "Actors"), "Brann"), [3, 2]);
    await table.idle();

    const sheet = await openActor(player, "Brann");
    const equipment = await openPack(player, "boreal.equipment");
    for (const name of ["Chain Mail", "Short Sword"]) {
      await equipment.getByRole("searchbox").fill(name);
      await dragToSheet(entry(equipment, name), sheet);
    }
    await closeWindow(equipment);
    expect(await read(player, fighter, "system.ac")).toEqual({ melee: 5, missile: 5 });

    await rig(player, 18, 5);
    const writes = await table.countWrites(async () => {
      await targetToken(tokenAt(player, [3, 1]));
      await click(sheet.getByRole("button", { name: "Attack with Short Sword" }));
    });
    expect(writes).toBe(2);
    expect(await wolvesHp()).toEqual([10, 7, 14]);
    const seen = await lastCard(player);
    expect(await seen.innerText()).toMatch(/Hit[^]*5 damage/);
    await expectAccessible(seen.locator(".boreal-card"));

    await click((await lastCard(referee)).getByRole("button", { name: "Undo" }));
    await table.idle();
    expect(await wolvesHp()).toEqual([10, 12, 14]);
    expect(await seen.innerText()).toContain("Undone");

    // Chain mail is AC 5 and DR 1, so FA 2 needs 13, and a bite of 4 takes 3.
    const wolf = await openToken(tokenAt(referee, [3, 1]));
    await targetToken(tokenAt(referee, [3, 2]));
    await rig(referee, 13, 4);
    await click(wolf.getByRole("button", { name: /^Attack with/ }));
    await table.idle();
    expect(await hitPoints(player, fighter)).toBe(7);
    expect(await (await lastCard(player)).innerText()).toContain("Lost 3 hp, DR stopped 1");

    // A fighter of level 1 saves on 16, with +2 against death.
    await rig(player, 14);
    await click(sheet.getByRole("button", { name: "Death 14" }));
    expect(await (await lastCard(player)).innerText()).toContain("Saved");

    await table.idle();
    const before = await Promise.all(table.pages.map(everything));
    expect(await table.countWrites(() => table.reload())).toBe(0);
    expect(await Promise.all(table.pages.map(everything))).toEqual(before);
  });
});
