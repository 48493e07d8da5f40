import { h, parseHTML, type Child } from "../dom.ts";
import { Hooks, game, type ChatMessage } from "../host.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { iconButton } from "./widgets.ts";

const CLOCK = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });

declare module "../../client/documents/chat-message.ts" {
  interface ChatMessage {
    renderHTML: typeof renderHTML;
  }
}

function hiddenRoll(): HTMLElement {
  const result = [h("div", { class: "dice-formula" }, "???"), h("h4", { class: "dice-total" }, "?")];
  return h("div", { class: "dice-roll" }, h("div", { class: "dice-result" }, ...result));
}

async function body(message: ChatMessage): Promise<Child[]> {
  if (!message.isContentVisible) return message.rolls.map(hiddenRoll);
  const secrets = message.speakerActor?.isOwner ?? game.user.isGM;
  const content = parseHTML(await TextEditor.implementation.enrichHTML(message.content, { secrets }));
  // Content with markup of its own takes the place of the rolls.
  if (!message.isRoll || content.childElementCount > 0) return [content];
  return (await Promise.all(message.rolls.map(async (roll) => roll.render()))).map(parseHTML);
}

function header(message: ChatMessage): HTMLElement {
  const author = message.author?.name ?? "";
  const open = message.isContentVisible;
  const flavor = open ? message.flavor && parseHTML(message.flavor) : `${author} rolled in private`;
  const recipients = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const time = CLOCK.format(message.timestamp);
  const remove = iconButton("Delete message", "fa-solid fa-trash", () => message.delete());
  remove.classList.add("message-delete");
  return h(
    "header",
    { class: "message-header" },
    h("h4", { class: "message-sender" }, open ? message.alias : author),
    h("span", { class: "message-metadata" }, h("time", {}, time), game.user.isGM && remove),
    open && recipients && h("span", { class: "whisper-to" }, `To: ${recipients}`),
    flavor && h("span", { class: "flavor-text" }, flavor),
  );
}

/** The frame of one chat message, as this user may see it. It becomes a method of `ChatMessage`. */
export async function renderHTML(this: ChatMessage): Promise<HTMLElement> {
  const element = h(
    "li",
    { class: "chat-message message flexcol", "data-message-id": this.id },
    header(this),
    h("div", { class: "message-content" }, ...(await body(this))),
  );
  element.classList.toggle("whisper", this.whisper.length > 0);
  element.classList.toggle("blind", this.blind);
  Hooks.callAll("renderChatMessageHTML", this, element, { message: this.toObject() });
  return element;
}
