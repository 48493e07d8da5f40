import { afterEach, expect, test } from "vitest";
import { click, drag, frontWindow, lastCard, openActor } from "../support/gestures.ts";
import { describeGenerations, shareTable } from "../support/table.ts";
import { zipWithSheets } from "./ui-fixture.ts";

const zip = zipWithSheets();

describeGenerations("applications", (generation) => {
  const table = shareTable({ generation, zip, users: ["referee", "player"] });
  const run = (script: string) => table.referee.evaluate(script);
  const showTemplate = (name: string, partials: string[] = []) =>
    run(`fixture.showTemplate("${name}", ${JSON.stringify(partials)})`);

  async function openHero(data: object = {}) {
    await run(`Actor.create(${JSON.stringify({ name: "Hero", type: "hero", ...data })}).then((a) => { hero = a })`);
    return openActor(table.referee, "Hero");
  }

  afterEach(async () => {
    await run("Promise.all([...foundry.applications.instances.values()].map((app) => app.close())).then(() => {})");
    await run("Actor.deleteDocuments(game.actors.map((actor) => actor.id)).then(() => {})");
  });

  test("12. a change submits every enabled field, baking in values that effects modified", async () => {
    const effects = [{ name: "Blessed", changes: [{ key: "system.bonus", mode: 2, value: "2" }] }];
    const sheet = await openHero({ effects, system: { motto: "kept" } });
    await sheet.getByLabel("Age").fill("30");
    await sheet.getByLabel("Age").press("Tab");
    await table.idle();
    expect(await run("hero.toObject().system")).toMatchObject({ age: 30, bonus: 2, motto: "kept" });
    expect(await run("hero.system.bonus")).toBe(4);
  });

  test("13. text gives strings, an empty number null, and repeated names arrays", async () => {
    const fields = `<input name="text" value="7"><input name="number" type="number" value="7">
      <input name="empty" type="number"><input name="twice" value="a"><input name="twice" value="b">
      <input name="box" type="checkbox" checked><input name="cast" data-dtype="Number" value="3">
      <input name="pick" type="radio" value="x"><input name="pick" type="radio" value="y" checked>`;
    const data = await run(`new foundry.applications.ux.FormDataExtended(
      Object.assign(document.createElement("form"), { innerHTML: ${JSON.stringify(fields)} })).object`);
    expect(data).toEqual({ text: "7", number: 7, empty: null, twice: ["a", "b"], box: true, cast: 3, pick: "y" });
  });

  test("21. a part without exactly one root throws", async () => {
    expect(await showTemplate("two-roots")).toMatch(/exactly one root/);
    expect(await showTemplate("no-root")).toMatch(/exactly one root/);
    expect(await table.referee.locator(".application").count()).toBe(0);
    expect(await showTemplate("one-root")).toBe("One");
  });

  test("22. real Handlebars runs: unknown helpers and unloaded partials throw", async () => {
    expect(await showTemplate("unknown-helper")).toMatch(/Missing helper: "capitalize"/);
    expect(await showTemplate("with-partial")).toMatch(/partial .* could not be found/);
    expect(await showTemplate("with-partial", ["partial"])).toBe("From the partial");
    expect(await showTemplate("core-helpers")).toBe("Hail, <b> +2 yes");
  });

  test("options merge down the class chain, and rendering one part leaves the others alone", async () => {
    const sheet = await openHero();
    expect(await sheet.getAttribute("class")).toBe("application sheet hero");
    const replaced = await run(`(async () => {
      const before = { ...hero.sheet.parts };
      await hero.sheet.render({ parts: ["gear"] });
      return Object.keys(before).filter((part) => !before[part].isConnected);
    })()`);
    expect(replaced).toEqual(["gear"]);
  });

  test("a render keeps the scroll position, and focus only on what has an id or a name", async () => {
    const sheet = await openHero({ items: Array.from({ length: 20 }, () => ({ name: "Stone", type: "gear" })) });
    const focusAfterRender = () => run("hero.sheet.render().then(() => document.activeElement.localName)");
    await sheet.locator(".gear").evaluate((list) => list.scrollTo({ top: 50 }));
    await sheet.getByLabel("Hit points").focus();
    expect(await focusAfterRender()).toBe("input");
    await sheet.getByRole("button", { name: "Count" }).focus();
    expect(await focusAfterRender()).toBe("body");
    expect(await sheet.locator(".gear").evaluate((list) => list.scrollTop)).toBe(50);
  });

  test("rich text saves through the form, and the chosen tab survives the render", async () => {
    const sheet = await openHero();
    await click(sheet.getByRole("button", { name: "notes" }));
    await click(sheet.getByRole("button", { name: "Edit text" }));
    await sheet.getByLabel("Text, as HTML").fill("<p>Born in the north</p>");
    await click(sheet.getByRole("button", { name: "Save text" }));
    expect(await run("hero.system.notes")).toBe("<p>Born in the north</p>");
    expect(await sheet.locator(".tab.active").getAttribute("data-tab")).toBe("notes");
  });

  test("an observer's sheet has every control disabled, and a stranger gets no sheet", async () => {
    await openHero({ ownership: { default: 2 } });
    const sheet = await openActor(table.player, "Hero");
    expect(await sheet.locator(".window-content :is(input, button):enabled").count()).toBe(0);
    await table.player.keyboard.press("Escape");
    await run(`hero.update({ "ownership.default": 0 }).then(() => {})`);
    await table.idle();
    expect(await table.player.evaluate("game.actors.contents[0].sheet.render(true).then((s) => s.rendered)")).toBe(
      false,
    );
  });

  test("dragging an item within its sheet sorts it and makes no copy", async () => {
    const sheet = await openHero({ items: ["A", "B", "C"].map((name, sort) => ({ name, sort, type: "gear" })) });
    const rows = sheet.locator(".gear li");
    await drag(rows.last(), rows.first());
    expect(await rows.allTextContents()).toEqual(["C", "A", "B"]);
  });

  test("the portrait and an effect are edited in windows of their own", async () => {
    const sheet = await openHero({ effects: [{ name: "Blessed" }] });
    await click(sheet.getByAltText("Portrait"));
    await table.referee.getByLabel("Path").fill("icons/svg/skull.svg");
    await click(table.referee.getByRole("button", { name: "Confirm" }));
    expect(await run("hero.img")).toBe("icons/svg/skull.svg");

    await run("void hero.effects.contents[0].sheet.render({ force: true })");
    const effect = await frontWindow(table.referee);
    await effect.getByLabel("Suspended").check();
    await click(effect.getByRole("button", { name: "Save" }));
    expect(await run("hero.effects.contents[0].disabled")).toBe(true);
    expect(await effect.count()).toBe(0);
  });

  test("a custom enricher replaces each match, and hears when it reaches the page", async () => {
    await run(`CONFIG.TextEditor.enrichers.push({
      id: "shout",
      pattern: /!([a-z]+)/g,
      enricher: ([, word]) => Object.assign(document.createElement("b"), { textContent: word }),
      onRender: (element) => element.append("!"),
    })`);
    await run(`ChatMessage.create({ content: "!stand and !fight" }).then(() => {})`);
    expect(await (await lastCard(table.referee)).locator(".message-content").textContent()).toBe("stand! and fight!");
  });

  test("item sheets take drops in generation 14 only", async () => {
    expect(await run(`"_onDrop" in foundry.applications.sheets.ItemSheetV2.prototype`)).toBe(generation === 14);
  });

  test("a dialog sanitises its content, answers on Enter and gives null on Escape", async () => {
    const ask = async () => {
      const content = `<input name="name" aria-label="Name" onfocus="alert(1)">`;
      await run(`void (answer = foundry.applications.api.DialogV2.input({ content: '${content}' }))`);
      return (await frontWindow(table.referee)).getByLabel("Name");
    };
    const input = await ask();
    expect(await input.getAttribute("onfocus")).toBeNull();
    await input.fill("Wolf");
    await input.press("Enter");
    expect(await run("answer")).toEqual({ name: "Wolf" });
    await (await ask()).press("Escape");
    expect(await run("answer")).toBeNull();
  });

  test("enriching links documents and drops secrets unless asked", async () => {
    const text = `@UUID[Compendium.fixture.gear.Item.sword00000000000]<section class="secret">, cursed</section>`;
    const enriched = (secrets: boolean) =>
      run(`foundry.applications.ux.TextEditor.implementation.enrichHTML('${text}', { secrets: ${secrets} })`);
    expect(await enriched(false)).toMatch(/^<a class="content-link".*Sword<\/a>$/);
    expect(await enriched(true)).toContain("cursed");
  });
});
