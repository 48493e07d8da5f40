import { describe, expect, test } from "vitest";
import { click, lastCard, openEntry, openPack } from "../support/gestures.ts";
import { rig } from "../support/play.ts";
import { shareTable } from "../support/table.ts";

describe("tables", () => {
  const table = shareTable({ users: ["referee"] });

  test("a wandering monster is drawn from the pack, and links to the bestiary", async () => {
    const { referee } = table;
    const sheet = await openEntry(await openPack(referee, "boreal.tables"), "Dungeon Level 1");
    await rig(referee, 1);
    await click(sheet.getByRole("button", { name: "Draw" }));
    const link = (await lastCard(referee)).locator("a.content-link");
    expect(await link.innerText()).toBe("Giant Centipede");
    expect(await link.getAttribute("data-uuid")).toMatch(/^Compendium\.boreal\.bestiary\.Actor\./);
  });
});
