import { h } from "../dom.ts";
import { iconButton } from "./widgets.ts";

interface SidebarTab {
  label: string;
  icon: string;
  panel: HTMLElement;
}

const tabs = new Map<string, { link: HTMLElement; panel: HTMLElement }>();

export function changeSidebarTab(id: string): void {
  if (!tabs.has(id)) throw new Error(`The sidebar has no tab "${id}".`);
  for (const [other, { link, panel }] of tabs) {
    link.ariaSelected = String(other === id);
    panel.hidden = other !== id;
  }
  const log = tabs.get(id)?.panel.querySelector(".chat-log");
  log?.scrollTo({ top: log.scrollHeight });
}

export function buildSidebar(entries: SidebarTab[]): HTMLElement {
  const links = entries.map(({ label, icon, panel }) => {
    const link = iconButton(label, `fa-solid ${icon}`, () => changeSidebarTab(panel.id));
    Object.assign(link, { className: "", role: "tab" });
    panel.ariaLabel = label;
    tabs.set(panel.id, { link, panel });
    return link;
  });
  changeSidebarTab("chat");
  const bar = h("div", { id: "sidebar-tabs", role: "tablist" }, ...links);
  return h("aside", { id: "sidebar" }, bar, ...entries.map(({ panel }) => panel));
}
