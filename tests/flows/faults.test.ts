/** Walks every type of actor and item, so that a new type or control is covered without a test of its own. */
import { beforeAll, describe, expect, test } from "vitest";
import manifest from "../../system.json" with { type: "json" };
import { press } from "../support/fight.ts";
import { closeWindows } from "../support/gestures.ts";
import { give, hero, itemNamed, monster, openSheet, place, read, rig, use } from "../support/play.ts";
import { shareTable } from "../support/table.ts";
import {
  MARKUP,
  clearNumbers,
  nonsenseIn,
  numbersThatTake,
  openUnlocked,
  pressEverything,
  typeEverywhere,
  typeInEditor,
  watchForMarkup,
} from "../support/walk.ts";

const [ACTORS, ITEMS] = [manifest.documentTypes.Actor, manifest.documentTypes.Item].map(Object.keys);

describe("bad input", () => {
  const table = shareTable();
  const actors: Record<string, string> = {};
  let foe = "";

  async function expectSense() {
    expect(await table.referee.evaluate("[...injected]")).toEqual([]);
    expect(await nonsenseIn(table.referee, ".boreal")).toEqual([]);
  }

  beforeAll(async () => {
    const { referee } = table;
    await watchForMarkup(referee);
    const lord = await hero(referee, { name: MARKUP, class: "warlock", level: 9 });
    for (const slug of ["long-sword", "chain-mail", "small-shield", "torch", "backpack"])
      await give(referee, lord, `equipment/${slug}`, { location: "readied" });
    await give(referee, lord, "spells/magic-missile", { prepared: { normal: 1 } });
    Object.assign(actors, { character: lord, monster: await monster(referee, { name: MARKUP }) });
    foe = await place(referee, actors.monster, [1, 0]);
    await place(referee, lord, [0, 0]);
    const troops = { first: { name: MARKUP, count: 10 } };
    const systems = {
      party: { members: [{ uuid: lord }, { uuid: foe }], train: [{ id: "mule", method: "mule", name: MARKUP }] },
      stronghold: { lord, troops, works: { first: { kind: "custom", name: MARKUP, count: 1 } } },
      army: { leader: { uuid: lord }, troops },
      vessel: { captain: { name: MARKUP, level: 1 }, cargo: { first: { name: MARKUP } }, engines: { first: {} } },
    };
    for (const type of ACTORS.filter((one) => !actors[one])) {
      const kinds = ITEMS.filter((kind) => kind.startsWith(type) || (type === "party" && kind === "gear"));
      const data = {
        name: MARKUP,
        type,
        system: systems[type],
        items: kinds.map((kind) => ({ name: MARKUP, type: kind })),
      };
      actors[type] = await referee.evaluate(async (given) => (await Actor.implementation.create(given)).uuid, data);
    }
    await referee.evaluate(async (name) => {
      for (const actor of game.actors)
        await actor.updateEmbeddedDocuments(
          "Item",
          actor.items.map(({ id }) => ({ _id: id, name })),
        );
    }, MARKUP);
    await use(referee, await referee.evaluate((at) => fromUuidSync(at).items.contents[0].uuid, foe), [lord]);
    await press(referee, "Add tokens");
  });

  test("the watch for markup notices some", async () => {
    await table.referee.evaluate((markup) => void ui.notifications.info(markup), MARKUP);
    expect(await table.referee.evaluate("[injected.size, injected.clear()][0]")).toBe(1);
  });

  test.each(ACTORS)("%s: on its sheet, markup stays text and absurd numbers are refused", async (type) => {
    const { referee } = table;
    await openUnlocked(referee, actors[type]);
    const before = await read(referee, actors[type], "_source");
    for (const absurd of ["1e15", "-1e15"]) {
      const { tried, took } = await numbersThatTake(referee, absurd);
      expect([tried > 0, took]).toEqual([true, []]);
    }
    expect(await read(referee, actors[type], "_source")).toEqual(before);

    await typeEverywhere(referee, MARKUP);
    const { pressed, took } = await pressEverything(referee, MARKUP);
    expect([pressed > 0, took]).toEqual([true, []]);
    await expectSense();
  });

  test("so too on the sheet of every type of item", async () => {
    const { referee } = table;
    const done: string[] = [];
    for (const type of ITEMS) {
      const data = { name: MARKUP, type, system: { slug: "thing" } };
      const item = await referee.evaluate(async (given) => (await Item.implementation.create(given)).uuid, data);
      await openUnlocked(referee, item);
      const before = await read(referee, item, "_source");
      const numbers = await typeInEditor(referee, "number", "9999999999999", done);
      expect(numbers.refused, type).toEqual(numbers.tried);
      expect(await read(referee, item, "_source")).toEqual(before);
      done.push(...numbers.tried, ...(await typeInEditor(referee, "text", MARKUP, done)).tried);
      await expectSense();
    }
    expect(done).toEqual(expect.arrayContaining(["cost.gp", "slug"]));
  });

  test("a huge dice formula is refused with its reason, and the old one stays", async () => {
    const { referee } = table;
    await openUnlocked(referee, actors.vessel);
    const dice = referee.locator('[name="system.hullDice"]');
    await dice.fill("999999d999999");
    await dice.blur();
    expect(await referee.locator("#notifications .warning").last().innerText()).toContain("500d1000 at most");
    expect([await dice.inputValue(), await read(referee, actors.vessel, "system.hullDice")]).toEqual(["1d6", "1d6"]);
  });

  test("pitfall 9: with its numbers cleared, and those whom it names deleted, every sheet and card makes sense", async () => {
    const { referee } = table;
    for (const type of ACTORS) {
      await openUnlocked(referee, actors[type]);
      await clearNumbers(referee);
      await expectSense();
      if (type === "character")
        await referee.evaluate(
          (at) =>
            fromUuidSync(at)
              .delete()
              .then(() => {}),
          actors[type],
        );
    }
    await referee.evaluate(async (at) => void (await fromUuidSync(at).token.delete()), foe);
    await closeWindows(referee);
    // Each card is undone, or says why it cannot be.
    await referee.evaluate(async () => {
      for (const button of [...document.querySelectorAll('[data-command="undo"]')].toReversed()) button.click();
      await sandbox.idle();
    });
    await expectSense();
  });
});

describe("secrets", () => {
  const table = shareTable({ users: ["referee", "player"] });

  test("nothing on a player's page holds a foe's figures, a hidden token's name or a limited actor's data", async () => {
    const { referee, player } = table;
    const fighter = await hero(referee);
    const sword = await give(referee, fighter, "equipment/short-sword", { location: "readied" });
    const ogre = await place(referee, await monster(referee, { name: "Ogre", hp: 873, xp: 873 }), [1, 0]);
    const lurker = await place(referee, await monster(referee, { name: "Lurker" }), [2, 0], { hidden: true });
    await place(referee, fighter, [0, 0]);
    await press(referee, "Add tokens");
    await press(referee, "Begin the fight");
    await table.idle();
    await rig(player, 19, 4);
    await use(player, sword, [ogre]);
    await rig(referee, 2);
    await use(referee, await itemNamed(referee, lurker, "Bite"), [ogre]);
    const made = await referee.evaluate(
      async ([types, members, hidden]) => {
        await game.boreal.requestRoll("save death", { actors: [...members, hidden].map((at) => fromUuidSync(at)) });
        const secret = { name: "Stranger", system: { notes: "<p>Lurker</p>" }, ownership: { default: 1 } };
        const company = { name: "Company", type: "party", system: { members: members.map((uuid) => ({ uuid })) } };
        const data = [...types.map((type) => ({ ...secret, type })), { ...company, ownership: { default: 3 } }];
        const uuids = [];
        for (const one of data) uuids.push((await Actor.implementation.create(one)).uuid);
        return uuids;
      },
      [ACTORS, [fighter, ogre], lurker],
    );
    await table.idle();
    for (const uuid of made) await openSheet(player, uuid);
    await table.idle();

    const shown = (page) =>
      page.evaluate(() =>
        [...document.querySelectorAll(".boreal, .boreal-tracker, .chat-message")]
          .map(({ outerHTML }) => outerHTML)
          .join(),
      );
    const secrets = /.{0,80}(\b(873|869)\b|Lurker|AC 7).{0,40}/g;
    expect(await shown(referee)).toMatch(/869[^]*Lurker|Lurker[^]*869/);
    expect(await shown(player)).toContain("Ogre");
    expect((await shown(player)).match(secrets)).toBeNull();
    expect(await player.locator(".boreal-sheet .limited").count()).toBe(ACTORS.length);
  });
});
