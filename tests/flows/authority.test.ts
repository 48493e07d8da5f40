import { expect, test } from "vitest";
import { lastWarning } from "../support/gear.ts";
import { click, openSidebarTab } from "../support/gestures.ts";
import {
  cardOf,
  give,
  hero,
  hitPoints,
  monster,
  place,
  read,
  rig,
  setSetting,
  statuses,
  undo,
  update,
  use,
} from "../support/play.ts";
import { describeGeneration, openTable } from "../support/table.ts";

async function skirmish(generation, users) {
  const table = await openTable({ generation, users });
  const fighter = await hero(table.referee, { owners: ["Player", "Second Player"] });
  const sword = await give(table.referee, fighter, "equipment/short-sword", { location: "readied" });
  const beast = await place(table.referee, await monster(table.referee, { hp: 10 }), [2, 1]);
  await table.idle();
  return { table, fighter, sword, beast };
}

const request = (page, messageId, ...targetUuids) =>
  page.evaluate((data) => game.users.activeGM.query("boreal.request", data, { timeout: 5000 }), {
    type: "apply",
    messageId,
    targetUuids,
  });

describeGeneration(14, "the relay", (generation) => {
  test("applies a card once, however often it is asked and however many referees are on", async () => {
    const { table, sword, beast } = await skirmish(generation, ["referee", "referee2", "player"]);
    await rig(table.player, 19, 4);
    const card = await use(table.player, sword, [beast]);
    await Promise.all([request(table.player, card, beast), request(table.player, card, beast)]);
    expect(await hitPoints(table.player, beast)).toBe(6);
    await table.idle();
    await undo(table.referee2, card);
    await table.idle();
    await request(table.player, card, beast);
    expect(await hitPoints(table.player, beast)).toBe(10);
  });

  test("refuses a target that is not on the card, a card for another's actor, and everything when it is off", async () => {
    const { table, sword, beast } = await skirmish(generation, ["referee", "player"]);
    const other = await place(table.referee, await monster(table.referee, { hp: 10 }), [3, 1]);
    await setSetting(table.referee, "relay", false);
    await table.idle();
    await rig(table.player, 19, 4);
    const card = await use(table.player, sword, [beast]);
    expect(await hitPoints(table.player, beast)).toBe(10);

    await setSetting(table.referee, "relay", true);
    expect(await request(table.player, card, other)).toContain("not on the card");
    expect(await request(table.player, "nonesuch", beast)).toContain("gone");
    await update(table.player, `ChatMessage.${card}`, { "system.source": other });
    await table.idle();
    expect(await request(table.player, card, beast)).toContain("does not own");
    expect([await hitPoints(table.player, beast), await hitPoints(table.player, other)]).toEqual([10, 10]);
  });

  test("a player's card edits nothing of another's: not by relay, catch-up, ritual or the victim's own save", async () => {
    const table = await openTable({ generation, users: ["referee", "player", "player2"] });
    const source = await hero(table.referee, { name: "Rogue" });
    const victim = await hero(table.referee, { name: "Victim", owners: ["Second Player"] });
    await update(table.referee, victim, { "system.xp": 500, "system.coins.gp": 30 });
    await table.idle();
    const post = (row, more = {}) =>
      table.player.evaluate(async (system) => (await ChatMessage.create({ type: "card", system })).id, {
        source,
        title: "Forged",
        rows: [{ target: victim, name: "Victim", ...row }],
        ...more,
      });
    const edits = [{ path: "xp", add: -500 }];
    const blows = [{ save: { category: "death", sv: 16 }, parts: [{ type: "damage", on: "fail", flat: 1 }] }];

    expect(await request(table.player, await post({ edits }), victim)).toContain("does not own");
    const ritual = await post({ edits, waits: "apply" }, { wild: { ritual: 10 } });
    await table.idle();
    await table.referee.evaluate(() => game.time.advance(60).then(() => {}));
    await openSidebarTab(table.player2, "Chat");
    for (const row of [{ edits }, { transfer: { coins: { gp: -30 } } }]) {
      const card = await post({ ...row, blows });
      await click(cardOf(table.player2, card).locator('[data-command="save"]'));
      expect(await lastWarning(table.player2)).toContain("does not own");
    }
    await table.leave("referee");
    await table.join("referee");
    expect(await read(table.referee, victim, "system")).toMatchObject({
      xp: 500,
      coins: { gp: 30 },
      hp: { value: 20 },
    });
    expect(await cardOf(table.referee, ritual).textContent()).toContain("Victim, which is not theirs: xp");
  });

  test("waits with no referee online, says so, and applies when one joins", async () => {
    const { table, sword, beast } = await skirmish(generation, ["referee", "player"]);
    // The world lasts only while somebody is in it, and the player stays.
    await table.leave("referee");
    await openSidebarTab(table.player, "Chat");
    await rig(table.player, 19, 4);
    const card = await use(table.player, sword, [beast]);
    await table.idle();
    expect(await cardOf(table.player, card).innerText()).toContain("no referee is online");
    expect(await hitPoints(table.player, beast)).toBe(10);

    await table.join("referee");
    await expect.poll(() => cardOf(table.player, card).innerText()).toContain("Applied");
    await table.reload();
    expect(await hitPoints(table.player, beast)).toBe(6);
  });

  test("pitfalls 18, 20, 26 and 32: one client follows up a change, whoever else is on", async () => {
    const { table, fighter, beast } = await skirmish(generation, ["referee", "referee2", "player", "player2"]);
    await update(table.player, fighter, { "system.hp.value": 0 });
    await update(table.referee, beast, { "system.hp.value": 0 });
    await table.idle();
    expect(await read(table.referee, fighter, "effects.size")).toBe(1);
    expect(await statuses(table.player, beast)).toEqual(["dead"]);
    expect(await table.player2.evaluate("sandbox.writes.length")).toBe(0);

    const runt = await monster(table.referee, { hd: "1-1", rollsHp: true });
    await rig(table.referee, 1);
    let token;
    expect(await table.countWrites(async () => (token = await place(table.referee, runt, [4, 4])))).toBe(1);
    expect(await read(table.player, token, "system.hp")).toMatchObject({ value: 1, max: 1 });
  });
});
