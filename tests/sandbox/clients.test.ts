// The numbers in the titles are those of the list of behaviours in docs/sandbox.md.
import { beforeAll, expect, test } from "vitest";
import { zipFixtureSystem } from "../support/fixture-system.ts";
import { describeGenerations, shareTable } from "../support/table.ts";

const zip = zipFixtureSystem();

describeGenerations("several clients", (generation) => {
  const table = shareTable({ generation, zip, users: ["referee", "referee2", "player", "player2"] });
  const users = ["referee", "referee2", "player", "player2"];
  const onAll = async (work, argument?) => {
    await table.idle();
    return Promise.all(users.map((user) => table[user].evaluate(work, argument)));
  };
  const refused = (page, work) => expect(page.evaluate(work)).rejects.toThrow("lacks permission");

  beforeAll(async () => {
    await table.referee.evaluate(async () => {
      const ownership = { [game.users.getName("Player").id]: 3 };
      const actors = await Actor.createDocuments([
        { name: "Hero", type: "hero", ownership, prototypeToken: { actorLink: true } },
        { name: "Ogre", type: "hero" },
      ]);
      const drafts = await Promise.all(actors.map((actor) => actor.getTokenDocument()));
      const tokens = await game.scenes.active.createEmbeddedDocuments("Token", drafts);
      const combatants = tokens.map((token, index) => ({
        tokenId: token.id,
        sceneId: token.parent.id,
        initiative: 9 - index,
      }));
      await Combat.create({ active: true, combatants });
    });
    await onAll(() => {
      globalThis.hero = game.actors.getName("Hero");
      globalThis.ogre = game.scenes.active.tokens.getName("Ogre").actor;
    });
  });

  test("14: only the requester runs pre-write hooks, and every client runs post-write ones", async () => {
    await onAll(() => {
      fixture.events.length = 0;
      Hooks.once("preUpdateActor", (actor, changes, options) => {
        fixture.events.push("preUpdateActor");
        options.note = "carried";
      });
      Hooks.once("updateActor", (actor, changes, options, userId) => {
        fixture.events.push(`${game.users.get(userId).name} ${options.note} ${changes.system.hp.value}`);
      });
    });
    await table.player.evaluate(() => hero.update({ "system.hp.value": 3 }).then(() => {}));
    const after = ["_onUpdate", "Player carried 3"];
    expect(await onAll(() => fixture.events)).toEqual([after, after, ["preUpdateActor", ...after], after]);
  });

  test("14: a world setting changes everywhere, and players cannot set it", async () => {
    await refused(table.player, () => game.settings.set("fixture", "rule", true));
    await table.referee.evaluate(() => game.settings.set("fixture", "rule", true));
    expect(await onAll(() => fixture.events.at(-1))).toEqual(users.map(() => "rule true"));
  });

  test("15: a player writes only to what they own", async () => {
    await table.player.evaluate(() =>
      hero.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]).then(() => {}),
    );
    await refused(table.player2, () => hero.items.getName("Rope").delete());
    await refused(table.player, () => ogre.update({ "system.hp.value": 0 }));
    await refused(table.player, () => ogre.toggleStatusEffect("dead"));
    await refused(table.player, () => hero.update({ "ownership.default": 3 }));
    await refused(table.player, () => game.user.update({ role: 4 }));
    await refused(table.player, () => game.scenes.active.setFlag("fixture", "outdoors", true));
    await refused(table.player, () => Actor.create({ name: "Twin", type: "hero" }));
    await refused(table.player, async () =>
      game.scenes.active.createEmbeddedDocuments("Token", [await hero.getTokenDocument()]),
    );
    expect(await onAll(() => [hero.isOwner, ogre.isOwner, hero.items.size, ogre.system.hp.value])).toEqual([
      [true, true, 1, 5],
      [true, true, 1, 5],
      [true, false, 1, 5],
      [false, false, 1, 5],
    ]);
  });

  test("15: a batch with one refused entry writes nothing", async () => {
    await refused(table.player, () =>
      Actor.updateDocuments(game.actors.map(({ id }) => ({ _id: id, "system.bonus": 4 }))),
    );
    expect(await table.referee.evaluate(() => hero.system.bonus)).toBe(0);
  });

  test("a round change advances time and runs turn events on the active referee alone", async () => {
    await onAll(() => {
      fixture.events.length = 0;
      game.combat._onStartRound = async ({ round }) => fixture.events.push(`round ${round}`);
      Hooks.on("updateWorldTime", (time, delta) => fixture.events.push(`time ${time} ${delta}`));
    });
    await table.referee2.evaluate(async () => {
      await game.combat.startCombat();
      await game.combat.nextTurn();
      await game.combat.nextTurn();
    });
    const [first, ...others] = await onAll(() => [game.combat.combatant.name, ...fixture.events.sort()]);
    expect(first).toEqual(["Hero", "round 1", "round 2", "time 10 10"]);
    expect(others).toEqual(others.map(() => ["Hero", "time 10 10"]));
  });

  test("15: a player's writes to a combat are checked by key", async () => {
    await refused(table.player, () => game.combat.setFlag("fixture", "phase", 2));
    await refused(table.player, () => game.combat.update({ round: 9 }));
    await refused(table.player, () => game.combat.combatants.getName("Hero").setFlag("fixture", "side", "a"));
    await refused(table.player, () => game.combat.combatants.getName("Ogre").update({ initiative: 1 }));
    await table.player.evaluate(async () => {
      await game.combat.update({ turn: 1 });
      await game.combat.combatants.getName("Hero").update({ initiative: 1 });
    });
    expect(await onAll(() => [game.combat.turn, game.combat.turns[1].name])).toEqual(users.map(() => [1, "Hero"]));
  });

  test("16: only the author or a referee may update a message", async () => {
    await table.player.evaluate(() => ChatMessage.create({ type: "card", content: "Mine" }).then(() => {}));
    await table.idle();
    await refused(table.player2, () => game.messages.contents.at(-1).update({ "system.applied": true }));
    await refused(table.player2, () => ChatMessage.create({ content: "Forged", author: game.users.activeGM.id }));
    await table.player.evaluate(() =>
      game.messages.contents
        .at(-1)
        .update({ content: "Edited" })
        .then(() => {}),
    );
    await table.referee.evaluate(() =>
      game.messages.contents
        .at(-1)
        .update({ "system.applied": true })
        .then(() => {}),
    );
    const seen = await onAll(() => game.messages.map(({ content, system }) => [content, system.applied]));
    expect(seen).toEqual(users.map(() => [["Edited", true]]));
  });

  test.each([
    ["gm", "gmroll", [true, true, true, false]],
    ["blind", "blindroll", [true, true, false, false]],
    ["self", "selfroll", [false, false, true, false]],
  ])(
    "18: a %s roll renders for everyone, with its content hidden from outsiders",
    async (messageMode, rollMode, expected) => {
      const options = generation < 14 ? { rollMode } : { messageMode };
      await onAll(() =>
        Hooks.once("renderChatMessageHTML", (message) => (fixture.rendered = [message.id, message.isContentVisible])),
      );
      const id = await table.player.evaluate(
        async (options) => (await new Roll("1d20").toMessage({}, options)).id,
        options,
      );
      expect(await onAll(() => fixture.rendered)).toEqual(expected.map((visible) => [id, visible]));
    },
  );

  test("18: a whisper without rolls does not show to outsiders at all", async () => {
    await table.player.evaluate(() =>
      ChatMessage.create({ content: "Psst", whisper: ChatMessage.getWhisperRecipients("GM") }).then(() => {}),
    );
    expect(await onAll(() => game.messages.contents.at(-1).visible)).toEqual([true, true, true, false]);
  });

  test("19: a query runs on its target, which is not told who asks", async () => {
    const answer = await table.player.evaluate(() =>
      game.users.activeGM.query("fixture.echo", { n: 1 }, { timeout: 60_000 }),
    );
    expect(answer).toEqual({ received: [{ n: 1 }, { timeout: 60_000 }], answeredBy: "Referee" });
  });

  test("19: a query can be rejected, time out or be forbidden", async () => {
    const ask = (name) =>
      table.player2.evaluate(
        (name) => game.users.activeGM.query(name, {}, { timeout: name === "fixture.wait" ? 50 : 60_000 }),
        name,
      );
    await expect(ask("fixture.fail")).rejects.toThrow("Refused");
    await expect(ask("fixture.wait")).rejects.toThrow("timed out");
    await table.referee.waitForFunction(() => fixture.release);
    await table.referee.evaluate(async () => {
      fixture.release();
      await game.settings.set("core", "permissions", { QUERY_USER: [3, 4] });
    });
    await expect(ask("fixture.echo")).rejects.toThrow("lacks permission");
    await table.referee.evaluate(() => game.settings.set("core", "permissions", {}));
  });

  test("a player makes a macro, puts it on the hotbar and runs it", async () => {
    const seen = await table.player.evaluate(async () => {
      const macro = await Macro.create({ name: "Sum", type: "script", command: "return (await a) + 1;" });
      await game.user.assignHotbarMacro(macro, 3);
      return [game.user.hotbar[3] === macro.id, await macro.execute({ a: 2 })];
    });
    expect(seen).toEqual([true, 3]);
  });

  // Last, because the referees leave the shared table.
  test("14: one of two referees is the active one, then the other, then nobody", async () => {
    expect(await onAll(() => game.user.isActiveGM)).toEqual([true, false, false, false]);
    await table.leave("referee");
    expect(await table.player.evaluate(() => game.users.activeGM.name)).toBe("Second Referee");
    await table.leave("referee2");
    expect(await table.player.evaluate(() => game.users.activeGM)).toBeNull();
    await expect(table.player.evaluate(() => game.users.getName("Referee").query("fixture.echo", {}))).rejects.toThrow(
      "not connected",
    );
    await table.player.evaluate(() => hero.update({ name: "Alone" }).then(() => {}));
    await table.idle();
    expect(await table.player2.evaluate(() => hero.name)).toBe("Alone");
  });
});
