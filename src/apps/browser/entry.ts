import { t } from "../../i18n/text.ts";

export interface BrowserOptions {
  /** An Item or Actor type, or `equipment` for all that can be carried. */
  type?: string;
  school?: string;
  level?: number;
  /** Who gets what is added or bought. */
  buyer?: Actor.Implementation;
}

export async function openBrowser(options: BrowserOptions = {}): Promise<void> {
  await (await import("./browser.ts")).showBrowser(options);
}

function addButton(element: HTMLElement): void {
  if (element.querySelector(".boreal-browse")) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "boreal-browse",
    textContent: t("browser.open"),
  });
  button.addEventListener("click", () => void openBrowser());
  const footer =
    element.querySelector(".directory-footer") ??
    element.appendChild(Object.assign(document.createElement("footer"), { className: "directory-footer" }));
  footer.append(button);
}

export function registerBrowser(): void {
  Hooks.on("renderCompendiumDirectory", (_directory, element) => addButton(element));
}
