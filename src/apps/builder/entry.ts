/** What must be there from the start. The builder itself loads when it is opened. */
import { askAboutClassesWith } from "../../actions/advancement/take-class.ts";
import type { CharacterOptions } from "../../actions/building/create.ts";
import { attempt } from "../../actions/refusal.ts";
import { t } from "../../i18n/text.ts";
import { isOn } from "../../settings.ts";

export async function openBuilder(blank: Actor.OfType<"character"> | null): Promise<void> {
  await (await import("./builder.ts")).openBuilder(blank);
}

function addButton(directory: HTMLElement): void {
  if (!game.user.hasPermission("ACTOR_CREATE") && !isOn("playersBuild")) return;
  if (directory.querySelector(".boreal-build")) return;
  const page = directory.ownerDocument;
  const footer =
    directory.querySelector(".directory-footer") ??
    directory.appendChild(Object.assign(page.createElement("footer"), { className: "directory-footer" }));
  const button = Object.assign(page.createElement("button"), { type: "button", className: "boreal-build" });
  const icon = Object.assign(page.createElement("i"), { className: "fa-solid fa-user-plus", ariaHidden: "true" });
  button.append(icon, ` ${t("builder.open")}`);
  button.addEventListener("click", () => void attempt(() => openBuilder(null)));
  footer.append(button);
}

export function registerBuilder(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => addButton(element));
  askAboutClassesWith(async (actor, item) => (await import("../advancement/new-class.ts")).askAboutClass(actor, item));
}

export async function createCharacter(options?: CharacterOptions): Promise<Actor.Implementation> {
  return (await import("../../actions/building/create.ts")).createCharacter(options);
}
