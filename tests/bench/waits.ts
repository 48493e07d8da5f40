import { beforeEach, describe, test } from "vitest";
import { click, openSidebarTab } from "../support/gestures.ts";
import { clearTable } from "../support/magic.ts";
import { hero, openSheet } from "../support/play.ts";
import { shareTable } from "../support/table.ts";
import { median, ms, report, reportGrowth, reportTime } from "./measure.ts";

/** Runs in the page. The first entries of the equipment and spell packs, half of each. */
async function loadWith([uuid, count]) {
  const take = async (name) => (await game.packs.get(`boreal.${name}`).getDocuments()).slice(0, count / 2);
  const items = [...(await take("equipment")), ...(await take("spells"))];
  await fromUuidSync(uuid).createEmbeddedDocuments(
    "Item",
    items.map((item) => item.toObject()),
  );
}

describe("waits", () => {
  const table = shareTable();
  beforeEach(() => clearTable(table));

  async function ladenHero(items: number) {
    const actor = await hero(table.referee, { class: "magician", level: 9, hp: 100 });
    await table.referee.evaluate(loadWith, [actor, items]);
    await openSheet(table.referee, actor);
    return actor;
  }

  test("a change of hit points", async () => {
    const actor = await ladenHero(200);
    let replaced = [];
    const time = await median(21, async () => {
      const result = await table.referee.evaluate(async (uuid) => {
        const { sheet } = fromUuidSync(uuid);
        const before = { ...sheet.parts };
        let start = 0;
        Hooks.once("updateActor", () => void (start = performance.now()));
        const drawn = new Promise((resolve) =>
          Hooks.once("renderCharacterSheet", () => {
            sheet.element.getBoundingClientRect();
            resolve(performance.now());
          }),
        );
        await sheet.actor.applyDamage(1);
        const end = await drawn;
        return { time: end - start, parts: Object.keys(before).filter((id) => before[id] !== sheet.parts[id]) };
      }, actor);
      replaced = result.parts;
      return result.time;
    });
    const figure = `${ms(time)}, ${replaced.length} part`;
    report(
      "Redraw of a 200-item sheet after a hit point change",
      figure,
      "under 16 ms, 1 part",
      time < 16 && replaced.length === 1,
    );
  });

  test("a whole sheet", async () => {
    const timeWith = async (items) => {
      const actor = await ladenHero(items);
      return median(7, () =>
        table.referee.evaluate(async (uuid) => {
          const start = performance.now();
          fromUuidSync(uuid).reset();
          (await fromUuidSync(uuid).sheet.render()).element.getBoundingClientRect();
          return performance.now() - start;
        }, actor),
      );
    };
    reportGrowth("Preparing and drawing a sheet of 20 and 200 items", await timeWith(20), await timeWith(200));
  });

  test("a keystroke in the browser", async () => {
    const { referee } = table;
    await click((await openSidebarTab(referee, "Compendiums")).getByRole("button", { name: "Search all compendiums" }));
    const box = referee.locator("#boreal-browser").getByRole("searchbox");
    const typed = [
      "e",
      "s",
      "sw",
      "swo",
      "swor",
      "sword",
      "f",
      "fi",
      "fir",
      "fire",
      "g",
      "gi",
      "gia",
      "giant",
      "giant s",
      "o",
    ];
    const time = await median(typed.length - 1, (run) =>
      box.evaluate(async (input, value) => {
        const drawn = new Promise((resolve) => Hooks.once("renderApplicationV2", resolve));
        const start = performance.now();
        Object.assign(input, { value }).dispatchEvent(new Event("input", { bubbles: true }));
        (await drawn).element.getBoundingClientRect();
        return performance.now() - start;
      }, typed[run]),
    );
    reportTime("Keystroke to results in the browser over all packs", time, 16);
  });
});
