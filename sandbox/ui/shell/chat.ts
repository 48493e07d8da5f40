import { release } from "../../common/release.ts";
import { report, reportError } from "../../common/problems.ts";
import { asData, getProperty } from "../../common/utils.ts";
import { h } from "../dom.ts";
import { optionElements } from "../handlebars/inputs.ts";
import { CONFIG, Hooks, game, track, type ChatMessage } from "../host.ts";
import { panel, run } from "./widgets.ts";

// Foundry stamps the log as light whatever the theme.
const log = h("ol", { class: "chat-log themed theme-light", tabindex: 0, "aria-label": "Chat log" });
let queue = Promise.resolve();

const rowOf = ({ id }: ChatMessage): Element | null => log.querySelector(`:scope > [data-message-id="${id}"]`);

async function draw(message: ChatMessage): Promise<void> {
  if (!game.messages.has(message.id ?? "") || !message.visible) return rowOf(message)?.remove();
  const element = await message.renderHTML();
  const prior = rowOf(message);
  const following = !prior || log.scrollHeight - log.scrollTop - log.clientHeight < 20;
  if (prior) prior.replaceWith(element);
  else log.append(element);
  if (following) log.scrollTo({ top: log.scrollHeight });
}

/** Messages are drawn one at a time, so that they stay in order. */
function updateMessage(message: ChatMessage): Promise<void> {
  queue = queue.then(() => draw(message)).catch((error: unknown) => reportError("A chat message", error));
  return track(queue);
}

/** `ui.chat.updateMessage`. Foundry posts a message that is not in its log, even a private one. */
export function redrawMessage(message: ChatMessage): Promise<void> {
  queue = queue.then(() => {
    const isStray = game.messages.has(message.id ?? "") && !rowOf(message);
    if (isStray) report("error", "ui.chat.updateMessage was given a message that is not in the log");
  });
  return updateMessage(message);
}

function modeSelector(): HTMLElement {
  const key = release.generation === 13 ? "rollMode" : "messageMode";
  const modes = getProperty(CONFIG, release.generation === 13 ? "Dice.rollModes" : "ChatMessage.modes");
  const options = optionElements(asData(modes), { selected: game.settings.get("core", key) });
  const select = h("select", { id: "roll-mode", "aria-label": "Roll visibility" }, ...options);
  select.addEventListener("change", () => run(() => game.settings.set("core", key, select.value)));
  Hooks.on("clientSettingChanged", () => (select.value = String(game.settings.get("core", key))));
  return select;
}

export function buildChat(): HTMLElement {
  for (const verb of ["create", "update", "delete"]) Hooks.on(`${verb}ChatMessage`, updateMessage);
  for (const message of game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp)) {
    void updateMessage(message);
  }
  return panel("chat", log, modeSelector());
}
