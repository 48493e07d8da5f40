/** `npm run screenshots`: redraws the pictures of the guide and the README from the demo world. */
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { root } from "../../tools/paths.ts";
import { declare, declareAll, trackerOf } from "../support/fight.ts";
import { click, closeWindow, lastCard, openActor, targetToken, tokenAt } from "../support/gestures.ts";
import { button } from "../support/magic.ts";
import { rig } from "../support/play.ts";
import { openTable } from "../support/table.ts";

const MOST_BYTES = 600_000;

/** The browser does the encoding, since Playwright writes no WebP. */
async function encoded(page: Page, png: Buffer, type: string): Promise<Buffer> {
  const address = await page.evaluate(
    async ([bytes, format]) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (one) => one.charCodeAt(0))]));
      const sheet = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
      sheet.getContext("2d").drawImage(picture, 0, 0);
      return sheet.toDataURL(format, 0.86);
    },
    [png.toString("base64"), type],
  );
  return Buffer.from(address.split(",")[1], "base64");
}

test("the pictures", async () => {
  const table = await openTable({ world: "demo", theme: "dark", users: ["referee", "player"] });
  const { referee } = table;
  let bytes = 0;
  await referee.evaluate("sandbox.seed(7)");
  await referee.locator(".boreal-card").waitFor();

  async function shoot(file: string, part?: Locator) {
    await table.idle();
    await referee.mouse.move(0, 0);
    await referee.evaluate(async () => {
      document.activeElement?.blur();
      await document.fonts.ready;
      await Promise.all([...document.images].map((image) => image.decode().catch(() => {})));
    });
    const png = await (part ?? referee).screenshot({ animations: "disabled" });
    const picture = await encoded(referee, png, file.endsWith(".jpg") ? "image/jpeg" : "image/webp");
    await mkdir(path.dirname(path.join(root, file)), { recursive: true });
    await writeFile(path.join(root, file), picture);
    bytes += picture.length;
  }

  const place = (name: string, position: object) =>
    referee.evaluate(([wanted, to]) => void game.actors.getName(wanted).sheet.setPosition(to), [name, position]);

  await referee.setViewportSize({ width: 1600, height: 900 });
  const party = await openActor(referee, "The Red Company");
  await shoot("assets/guide/party.webp", party);
  await closeWindow(party);

  const sheet = await openActor(referee, "Hrolf the Red");
  await place("Hrolf the Red", { left: 560, top: 60, height: 720 });
  await shoot("assets/guide/sheet.webp", sheet);

  await targetToken(tokenAt(referee, [6, 4]));
  await rig(referee, 16, 2);
  await click(button(sheet, "Attack with Long Sword"));
  await table.idle();
  const card = await lastCard(table.player);
  await shoot("assets/guide/card.webp", card.locator(".boreal-card"));
  await closeWindow(sheet);

  await targetToken(tokenAt(referee, [6, 7]));
  const magician = await openActor(referee, "Xathul of Ix");
  await place("Xathul of Ix", { left: 545, top: 62 });
  await click(magician.locator('.tabs [data-tab="spells"]'));
  await rig(referee, 1, 1, 1);
  await click(button(magician.locator(".spells"), "Magic Missile"));
  await lastCard(referee);
  await shoot("docs/images/table.jpg");
  await closeWindow(magician);
  // The fight is shown with both apes on their feet.
  await referee.evaluate(async () => {
    for (const message of game.messages.contents.slice(1).toReversed()) await message.undo();
  });

  await referee.evaluate(async () => {
    const scene = game.scenes.active;
    const near = scene.tokens.filter(({ x }) => x >= 400 && x <= 600);
    const combat = await Combat.implementation.create({ scene: scene.id, active: true });
    const fighters = near.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
    await combat.createEmbeddedDocuments("Combatant", fighters);
  });
  await referee.setViewportSize({ width: 1600, height: 760 });
  const next = (await trackerOf(referee)).locator('[data-command="next"]');
  await click(next);
  await declareAll(referee, "Foes", "Melee");
  for (const name of ["Hrolf the Red", "Skadi"]) await declare(referee, name, "Melee");
  await declare(referee, "Mother Ysolde", "Cast Bless");
  await rig(referee, 5, 2);
  await click(next);
  await shoot("assets/guide/tracker.webp", await trackerOf(referee));

  expect(bytes).toBeLessThan(MOST_BYTES);
});
