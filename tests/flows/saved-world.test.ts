/** A world saved by release 1.0, with every type of document. Every later release must open it whole. */
import { copyFile, readFile } from "node:fs/promises";
import path from "node:path";
import { expect, test } from "vitest";
import { describeGenerations, openTable, temporaryFolder } from "../support/table.ts";

const FIXTURE = path.join(import.meta.dirname, "../fixtures/world-1.0.json");
const saved = JSON.parse(await readFile(FIXTURE, "utf8"));

describeGenerations("a world of release 1.0", (generation) => {
  test("loads every document, opens every sheet, draws every card, and undoes its last attack", async () => {
    const stateDir = await temporaryFolder();
    await copyFile(FIXTURE, path.join(stateDir, "demo-world.json"));
    const { referee } = await openTable({ generation, world: "demo", stateDir });
    await referee.addStyleTag({ content: "body { display: none !important }" });
    const seen = await referee.evaluate(async () => {
      const packed = await game.packs.get("world.foes").getDocuments();
      const unlinked = game.scenes.active.tokens.filter(({ actorLink }) => !actorLink).map(({ actor }) => actor);
      for (const document of [...game.actors, ...game.items, ...unlinked, ...packed]) {
        await (await document.sheet.render({ force: true })).close();
      }
      const wolves = () => unlinked.map(({ system }) => system.hp.value);
      const before = wolves();
      await game.messages.contents.findLast(({ system }) => system.title === "Long Sword").undo();
      return {
        actors: game.actors.map(({ name, type, items, effects }) => [name, type, items.size, effects.size]),
        items: game.items.map(({ name, type }) => [name, type]),
        cards: document.querySelectorAll("#sidebar .boreal-card").length,
        combatants: game.combats.contents[0].combatants.size,
        packed: packed.length,
        wolves: [before, wolves()],
      };
    });
    expect(seen).toEqual({
      actors: saved.actors.map(({ name, type, items, effects }) => [name, type, items.length, effects.length]),
      items: saved.items.map(({ name, type }) => [name, type]),
      cards: saved.messages.filter(({ type }) => type === "card").length,
      combatants: saved.combats[0].combatants.length,
      packed: 1,
      // Each was placed with 12 hit points, and the sword took 5 from the first.
      wolves: [
        [7, 12],
        [12, 12],
      ],
    });
  });
});
