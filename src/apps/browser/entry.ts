import { addFooterButton } from "../footer.ts";

export interface BrowserOptions {
  /** An Item or Actor type, `equipment` for all that can be carried, or `hireling`. */
  type?: string;
  school?: string;
  level?: number;
  /** Who gets what is added or bought. */
  buyer?: Actor.Implementation;
}

export async function openBrowser(options: BrowserOptions = {}): Promise<void> {
  await (await import("./browser.ts")).showBrowser(options);
}

export function registerBrowser(): void {
  Hooks.on("renderCompendiumDirectory", (_directory, element) =>
    addFooterButton(element, "browse", "fa-magnifying-glass", "browser.open", () => openBrowser()),
  );
}
