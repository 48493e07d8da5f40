import type { Context, TabGroup } from "./options.ts";

export function prepareTabs(
  group: string,
  { tabs, labelPrefix }: TabGroup,
  current: string | null,
): Record<string, Context> {
  const prepared: Record<string, Context> = {};
  for (const tab of tabs) {
    const active = tab.id === current;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
    prepared[tab.id] = { ...tab, group, active, cssClass, label };
  }
  return prepared;
}

/** Marks one link and one panel of a group as active. Links must sit inside a `.tabs` element. */
export function showTab(content: HTMLElement, tab: string, group: string): void {
  const inGroup = `[data-group="${group}"]`;
  if (!content.querySelector(`.tabs ${inGroup}[data-tab="${tab}"]`)) {
    throw new Error(`No link to tab "${tab}" of group "${group}" inside a .tabs element.`);
  }
  for (const element of content.querySelectorAll<HTMLElement>(`.tabs ${inGroup}, .tab${inGroup}`)) {
    const active = element.classList.toggle("active", element.dataset.tab === tab);
    if (element instanceof HTMLButtonElement) element.ariaPressed = String(active);
  }
}
