import { expect, test } from "vitest";
import * as user from "../support/gestures.ts";
import { describeGenerations, openTable } from "../support/table.ts";
import { zipWithSheets } from "./ui-fixture.ts";

const zip = zipWithSheets();

describeGenerations("the interface", (generation) => {
  const open = () => openTable({ generation, zip, users: ["referee", "player"] });

  test("tokens are placed from a pack, moved, targeted, hurt, hidden and deleted", async () => {
    const table = await open();
    const { referee, player } = table;
    const wolf = user.entry(await user.openPack(referee, "fixture.beasts"), "Wolf");
    await user.dragToCell(wolf, [1, 1]);
    await user.dragToCell(wolf, [3, 1]);
    await user.dragToCell(user.tokenAt(referee, [3, 1]), [3, 2]);
    await table.idle();
    expect(await player.evaluate("canvas.scene.tokens.map(({ x, y }) => [x, y])")).toEqual([
      [100, 100],
      [300, 200],
    ]);

    const targets = () => player.evaluate("[...game.user.targets].map((token) => token.document.x)");
    await user.targetToken(user.tokenAt(player, [1, 1]));
    await user.targetToken(user.tokenAt(player, [3, 2]));
    expect(await targets()).toEqual([300]);
    await user.targetToken(user.tokenAt(player, [1, 1]), { add: true });
    expect(await targets()).toEqual([300, 100]);

    await user.click(user.tokenAt(referee, [3, 2]), { button: "right" });
    await referee.getByLabel("Bar value").fill("-3");
    await referee.keyboard.press("Enter");
    await user.click(referee.getByRole("button", { name: "Dead" }));
    expect(await referee.evaluate("canvas.tokens.placeables.map((t) => t.actor.system.hp.value)")).toEqual([7, 4]);
    await table.idle();
    expect(await user.tokenAt(player, [3, 2]).getByAltText("Dead").count()).toBe(1);
    await user.click(referee.getByRole("button", { name: "Hide" }));
    await table.idle();
    expect([await user.tokens(referee).count(), await user.tokens(player).count()]).toEqual([2, 1]);
    expect(await targets()).toEqual([100]);

    await user.click(user.tokenAt(referee, [1, 1]));
    await referee.keyboard.press("Delete");
    await table.idle();
    expect(await targets()).toEqual([]);
  });

  test("a player sees no name, bar, actor or pack that is the referee's", async () => {
    const table = await open();
    const { referee, player } = table;
    await referee.evaluate(
      `Actor.create({ name: "Spy", type: "hero", prototypeToken: { displayName: 40, displayBars: 40 } }).then(() => {})`,
    );
    await user.dragToCell(user.entry(await user.openSidebarTab(referee, "Actors"), "Spy"), [2, 2]);
    await table.idle();
    expect(await user.tokens(referee, "Spy").locator(".token-bar").count()).toBe(1);
    expect(await user.tokens(player).count()).toBe(1);
    expect(await player.locator("#interface").innerHTML()).not.toMatch(/Spy|token-bar|Beasts|Outdoors/);
  });

  test("an actor is created, given a pack's item, and the item put on the hotbar", async () => {
    const { referee } = await open();
    await user.click((await user.openSidebarTab(referee, "Actors")).getByRole("button", { name: "Create actor" }));
    await referee.getByRole("dialog").getByLabel("Name").fill("Hero");
    await referee.keyboard.press("Enter");
    const sheet = await user.frontWindow(referee);
    const pack = await user.openPack(referee, "fixture.gear");
    await user.dragToSheet(user.entry(pack, "Sword"), sheet);
    const item = `game.actors.getName("Hero").items.getName("Sword")`;
    expect(await referee.evaluate(`${item}._stats.compendiumSource`)).toBe(
      "Compendium.fixture.gear.Item.sword00000000000",
    );

    await user.dragToHotbar(sheet.getByText("Sword"), 2);
    expect(await referee.locator("#hotbar").getByRole("button", { name: "Use" }).locator("img").isVisible()).toBe(true);
    await referee.keyboard.press("2");
    expect(await referee.evaluate("fixture.events.at(-1)")).toBe(await referee.evaluate(`${item}.uuid`));
    expect(await (await user.openEntry(pack, "Sword")).getByLabel("Name").isDisabled()).toBe(true);
  });

  test("outsiders see a private roll as ??? and a whisper not at all", async () => {
    const table = await open();
    const { referee, player } = table;
    await referee.evaluate(`ChatMessage.create({ content: "Psst", whisper: [game.userId] }).then(() => {})`);
    await player.getByLabel("Roll visibility").selectOption({ label: "Blind" });
    await player.evaluate(`sandbox.rigDice([17]); new Roll("1d20").toMessage({ flavor: "Listening" }).then(() => {})`);
    await table.idle();
    expect(await (await user.lastCard(referee)).locator(".dice-total").textContent()).toBe("17");
    const card = await user.lastCard(player);
    expect(await card.locator(".message-content").textContent()).toBe("????");
    expect(await player.locator("#chat").textContent()).not.toMatch(/Psst|Listening/);

    await user.click((await user.lastCard(referee)).getByRole("button", { name: "Delete message" }));
    await table.idle();
    expect(await card.count()).toBe(0);
  });

  test("the tracker, the settings and the scene controls act on the world", async () => {
    const table = await open();
    const { referee, player } = table;
    await user.dragToCell(user.entry(await user.openPack(referee, "fixture.beasts"), "Wolf"), [1, 1]);
    const tracker = await user.openSidebarTab(referee, "Combat");
    for (const name of ["Add tokens", "Begin combat", "Next turn"])
      await user.click(tracker.getByRole("button", { name }));
    await (await user.openSidebarTab(referee, "Settings")).getByLabel("Pace").fill("3");
    await user.click(referee.getByRole("button", { name: "Outdoors" }));
    await table.idle();
    expect(await player.locator("#combat h2").textContent()).toBe("Round 2");
    expect(await player.evaluate(`game.settings.get("fixture", "pace")`)).toBe(3);
    expect(await referee.evaluate("fixture.events")).toContain("outdoors true");
  });

  test("a notification's values and data-tooltip-text stay text, while data-tooltip is HTML", async () => {
    const { referee } = await openTable({ generation, zip });
    await referee.evaluate(`ui.notifications.warn("FIXTURE.Greeting", { format: { name: "<b>" }, permanent: true })`);
    expect(await referee.getByRole("alert").textContent()).toBe("Hail, <b>");
    await referee.locator("#masthead h1").evaluate((title) => (title.dataset.tooltip = "<b>Rich</b>"));
    await referee.locator("#masthead .whoami").evaluate((chip) => (chip.dataset.tooltipText = "<b>Plain</b>"));
    await referee.locator("#masthead h1").hover();
    expect(await referee.getByRole("tooltip").textContent()).toBe("Rich");
    await referee.locator("#masthead .whoami").hover();
    expect(await referee.getByRole("tooltip").textContent()).toBe("<b>Plain</b>");
  });
});
