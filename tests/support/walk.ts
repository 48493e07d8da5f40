/** Visits every control of a sheet from inside the page, which is many times quicker than driving the mouse. */
import type { Page } from "playwright-core";

/** Breaks out of an attribute, an element, a dice formula and a label in one. */
export const MARKUP = `"'><u data-injected>x</u>] + @nonesuch [&amp;`;

/** Opens a sheet unlocked, and leaves it as `window.walked`. */
export const openUnlocked = (page: Page, uuid: string) =>
  page.evaluate(async (at) => {
    for (const open of Array.from(foundry.applications.instances.values())) if (open.document) await open.close();
    const sheet = (window.walked = await fromUuidSync(at).sheet.render({ force: true }));
    if (!sheet.element.querySelector('input[name="name"]'))
      sheet.element.querySelector('[data-action="toggleLock"]')?.click();
    await sandbox.idle();
  }, uuid);

/** Gathers in `window.injected` whatever shows `MARKUP` as an element, or would in a tooltip. */
export const watchForMarkup = (page: Page) =>
  page.evaluate(() => {
    window.injected = new Set();
    const within = (root, selector) =>
      [root, ...root.querySelectorAll(selector)].filter((one) => one.matches(selector));
    new MutationObserver((records) => {
      for (const node of records.flatMap(({ addedNodes }) => [...addedNodes])) {
        if (!(node instanceof Element)) continue;
        for (const made of within(node, "[data-injected]")) injected.add(made.parentElement?.outerHTML.slice(0, 200));
        for (const source of within(node, '[data-tooltip*="<u "]')) injected.add(source.outerHTML.slice(0, 200));
      }
    }).observe(document.body, { childList: true, subtree: true });
  });

/** Types into each text input of the open sheet that is not the item editor's. */
export const typeEverywhere = (page: Page, text: string) =>
  page.evaluate(async (typed) => {
    const inputs = () => walked.element.querySelectorAll('.window-content input[type="text"]:not([data-key])');
    for (let place = 0; place < inputs().length; place++) {
      const input = inputs()[place];
      input.value = typed;
      input.dispatchEvent(new Event("change", { bubbles: true }));
      await sandbox.idle();
    }
  }, text);

/** Gives the names of the number inputs that take a value without a warning, or without being put back. */
export const numbersThatTake = (page: Page, value: string): Promise<{ tried: number; took: string[] }> =>
  page.evaluate((typed) => {
    const inputs = [...walked.element.querySelectorAll('input[type="number"]')];
    const took = [];
    for (const input of inputs) {
      const before = input.value;
      const notices = document.querySelector("#notifications");
      notices.replaceChildren();
      input.value = typed;
      input.dispatchEvent(new Event("change", { bubbles: true }));
      const isRefused = notices.querySelector(".warning") && input.value === before;
      if (!isRefused) took.push(input.name || input.id);
    }
    return { tried: inputs.length, took };
  }, value);

/** Types into two of the item editor's inputs of one kind, none of `passed`. Gives their keys, and which were refused. */
export const typeInEditor = (page: Page, kind: "text" | "number", text: string, passed: string[]) =>
  page.evaluate(
    async ([selector, typed, done]) => {
      const inputs = [...walked.element.querySelectorAll(selector)]
        .filter(({ dataset }) => !done.includes(dataset.key))
        .slice(0, 2);
      for (const input of inputs) {
        input.value = typed;
        input.dispatchEvent(new Event("change", { bubbles: true }));
      }
      await sandbox.idle();
      const keysOf = (some) => some.map(({ dataset }) => dataset.key);
      const refused = inputs.filter(({ id }) => document.getElementById(id)?.ariaInvalid === "true");
      return { tried: keysOf(inputs), refused: keysOf(refused) };
    },
    [`input.of-${kind}`, text, passed],
  );

/** Clears one number input of each kind. */
export const clearNumbers = (page: Page) =>
  page.evaluate(async () => {
    const kindOf = ({ name, dataset, className }) => name.split(".")[1] ?? dataset.field ?? className;
    const seen = new Set();
    for (;;) {
      const input = [...walked.element.querySelectorAll('input[type="number"]')].find((one) => !seen.has(kindOf(one)));
      if (!input) return;
      seen.add(kindOf(input));
      input.value = "";
      input.dispatchEvent(new Event("change", { bubbles: true }));
      await sandbox.idle();
    }
  });

/**
 * Presses one button of each kind on the open sheet. A dialog is given an absurd number, which it must refuse, and is
 * then answered with `text` and its own numbers. Gives the titles of those that did not refuse.
 */
export const pressEverything = (page: Page, text: string): Promise<{ pressed: number; took: string[] }> =>
  page.evaluate(async (typed) => {
    const kindOf = ({ dataset }) => `${dataset.action}${dataset.roll?.split(":")[0] ?? ""}`;
    const passed = /^(tab|toggleLock|editImage|open|create|delete|discard|dismiss|remove|copy|browse|shop)/;
    const [seen, took] = [new Set(), []];
    for (;;) {
      const buttons = [...walked.element.querySelectorAll(".window-content [data-action]")];
      const button = buttons.find((one) => !seen.has(kindOf(one)) && !passed.test(kindOf(one)));
      if (!button) return { pressed: seen.size, took };
      seen.add(kindOf(button));
      button.click();
      await sandbox.idle();
      const dialog = document.querySelector("body > .boreal-dialog");
      const [number, ok] = ['[type="number"]', '[data-action="ok"]'].map((one) => dialog?.querySelector(one));
      if (number) {
        number.value = "1e15";
        ok.click();
        await sandbox.idle();
        if (!dialog.isConnected) took.push(dialog.ariaLabel);
        number.value = number.defaultValue;
      }
      for (const input of dialog?.querySelectorAll('[type="text"]') ?? []) input.value = typed;
      ok?.click();
      await sandbox.idle();
      for (const open of Array.from(foundry.applications.instances.values()))
        if (open !== walked && open.element?.matches("body > .application")) await open.close();
    }
  }, text);

/** What a sheet or card says that no reader should meet. */
export const nonsenseIn = (page: Page, selector: string): Promise<string[]> =>
  page.evaluate(
    (where) =>
      [...document.querySelectorAll(where)].flatMap(
        ({ innerHTML }) =>
          innerHTML.match(/.{0,60}(\b(NaN|undefined|null|Infinity)\b|\[object |\{\w+\}).{0,20}/g) ?? [],
      ),
    selector,
  );
