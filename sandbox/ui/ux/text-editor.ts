import { trackGesture } from "../activity.ts";
import type { Enricher } from "../../client/config.ts";
import { strict } from "../../common/strict.ts";
import type { Data } from "../../common/utils.ts";
import { closestTo, h, icon, parseHTML } from "../dom.ts";
import { CONFIG, fromUuid, nameOf, openSheet } from "../host.ts";
import { getDragEventData, setDragEventData } from "./drag-drop.ts";

const contentLinks: Enricher = {
  pattern: /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:\{([^}]+)\})?/g,
  async enricher([, uuid = "", label]) {
    const target = await fromUuid(uuid).catch(() => null);
    if (!target) {
      return h("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), label ?? uuid);
    }
    const data = { "data-link": true, "data-uuid": target.uuid, "data-type": target.documentName };
    const attributes = { class: "content-link", draggable: "true", ...data };
    return h("a", attributes, icon("fa-solid fa-link"), label ?? nameOf(target));
  },
};

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? [node] : textNodes(node)));
}

async function apply(entry: Enricher, root: Node, options: Data): Promise<void> {
  for (const text of textNodes(root)) {
    // Last match first, so that the earlier offsets stay true.
    for (const match of [...text.data.matchAll(entry.pattern)].toReversed()) {
      const element = await entry.enricher(match, options);
      if (!element) continue;
      text.splitText(match.index).deleteData(0, match[0].length);
      text.after(entry.id && entry.onRender ? EnrichedContent.wrap(entry.id, element) : element);
    }
  }
}

async function enrichHTML(content: string | null, options: Data = {}): Promise<string> {
  const root = h("div", {}, parseHTML(content ?? ""));
  if (!options.secrets) {
    for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  }
  for (const secret of options.secrets ? root.querySelectorAll("section.secret[id]") : []) {
    const block = document.createElement("secret-block");
    secret.replaceWith(block);
    block.append(h("button", { type: "button", class: "reveal" }, "Reveal"), secret);
  }
  for (const entry of [contentLinks, ...CONFIG.TextEditor.enrichers]) await apply(entry, root, options);
  return root.innerHTML;
}

/** Calls an enricher's `onRender` whenever its output joins the page. */
class EnrichedContent extends HTMLElement {
  static wrap(id: string, content: Element): HTMLElement {
    const wrapper = new EnrichedContent();
    wrapper.setAttribute("enricher", id);
    wrapper.append(content);
    return wrapper;
  }

  connectedCallback(): void {
    const id = this.getAttribute("enricher");
    CONFIG.TextEditor.enrichers.find((entry) => entry.id === id)?.onRender?.(this);
  }
}

const implementation = strict("TextEditor.implementation", { enrichHTML, getDragEventData });
export const TextEditor = { implementation };

export function installContentLinks(): void {
  customElements.define("enriched-content", EnrichedContent);
  document.addEventListener("click", (event) => {
    closestTo(event, "secret-block > .reveal")?.parentElement?.dispatchEvent(new Event("change", { bubbles: true }));
    const uuid = closestTo(event, "a[data-link]")?.dataset.uuid;
    if (uuid) trackGesture(fromUuid(uuid).then(openSheet));
  });
  document.addEventListener("dragstart", (event) => {
    const { type, uuid } = closestTo(event, "a[data-link]")?.dataset ?? {};
    if (uuid) setDragEventData(event, { type, uuid });
  });
}
