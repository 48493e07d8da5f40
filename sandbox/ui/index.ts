import Handlebars from "handlebars";
import { release } from "../common/release.ts";
import { strict } from "../common/strict.ts";
import { ApplicationV2, instances } from "./api/application.ts";
import { DialogV2 } from "./api/dialog.ts";
import { HandlebarsApplicationMixin } from "./api/handlebars-mixin.ts";
import { h } from "./dom.ts";
import { registerCoreHelpers } from "./handlebars/helpers.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./handlebars/templates.ts";
import { ChatMessage, placeables } from "./host.ts";
import { buildBoard } from "./scene/board.ts";
import { canvas, tokenOf } from "./scene/canvas.ts";
import { closeTokenHud } from "./scene/token-hud.ts";
import { ActorSheetV2 } from "./sheets/actor-sheet.ts";
import { DocumentSheetV2 } from "./sheets/document-sheet.ts";
import { ItemSheetV2, ItemSheetWithDrops } from "./sheets/item-sheet.ts";
import { registerSheet } from "./sheets/registry.ts";
import { buildChat, redrawMessage } from "./shell/chat.ts";
import { buildCompendiumDirectory } from "./shell/compendiums.ts";
import { Directory } from "./shell/directory.ts";
import { buildHotbar } from "./shell/hotbar.ts";
import { applyTheme, buildMasthead } from "./shell/masthead.ts";
import { renderHTML } from "./shell/message-frame.ts";
import { notificationList, notifications } from "./shell/notifications.ts";
import { sceneControls } from "./shell/scene-controls.ts";
import { buildSettings } from "./shell/settings.ts";
import { buildSidebar, changeSidebarTab } from "./shell/sidebar.ts";
import { installTooltips } from "./shell/tooltips.ts";
import { CombatTracker, buildTracker } from "./shell/tracker.ts";
import { run } from "./shell/widgets.ts";
import { DragDrop } from "./ux/drag-drop.ts";
import { FormDataExtended } from "./ux/form-data.ts";
import { ProseMirrorElement } from "./ux/prose-mirror.ts";
import { TextEditor, installContentLinks } from "./ux/text-editor.ts";

export { sheetClassFor } from "./sheets/registry.ts";

const namespace = <T extends object>(path: string, members: T): T => strict(`foundry.applications${path}`, members);

const sidebarApps: { combat?: CombatTracker | undefined } = {};

/** Sets the globals of the interface, and returns what becomes `foundry.applications`. */
export function installApplications(): object {
  applyTheme();
  registerCoreHelpers();
  installContentLinks();
  customElements.define("prose-mirror", ProseMirrorElement);
  document.body.append(notificationList);
  ChatMessage.prototype.renderHTML = renderHTML;
  placeables.of = (token) => (token.parent && token.parent === canvas.scene ? tokenOf(token) : null);

  const ui = strict("ui", {
    notifications: strict("ui.notifications", notifications),
    chat: strict("ui.chat", { updateMessage: redrawMessage }),
    get combat() {
      return sidebarApps.combat;
    },
    controls: strict("ui.controls", sceneControls),
    sidebar: strict("ui.sidebar", { changeTab: changeSidebarTab }),
  });
  Object.assign(globalThis, { Handlebars, ui, canvas });

  return namespace("", {
    api: namespace(".api", { ApplicationV2, HandlebarsApplicationMixin, DocumentSheetV2, DialogV2 }),
    apps: namespace(".apps", { DocumentSheetConfig: namespace(".apps.DocumentSheetConfig", { registerSheet }) }),
    handlebars: namespace(".handlebars", { getTemplate, loadTemplates, renderTemplate }),
    sheets: namespace(".sheets", {
      ActorSheetV2,
      ItemSheetV2: release.generation === 13 ? ItemSheetV2 : ItemSheetWithDrops,
    }),
    sidebar: namespace(".sidebar", { tabs: namespace(".sidebar.tabs", { CombatTracker }) }),
    ux: namespace(".ux", { TextEditor: namespace(".ux.TextEditor", TextEditor), DragDrop, FormDataExtended }),
    instances,
  });
}

/** Escape closes one thing at a time: the token HUD, or else the front window, or else the selection. */
function dismiss(): unknown {
  if (closeTokenHud()) return null;
  const depth = (app: ApplicationV2): number => Number(app.element?.style.zIndex);
  const front = [...instances.values()].toSorted((a, b) => depth(a) - depth(b)).at(-1);
  return front ? front.close() : canvas.tokens.releaseAll();
}

export async function renderInterface(): Promise<void> {
  const board = buildBoard();
  const { tracker, element } = await buildTracker();
  sidebarApps.combat = tracker;
  const sidebar = buildSidebar([
    { label: "Chat", icon: "fa-comments", panel: buildChat() },
    { label: "Combat", icon: "fa-hand-fist", panel: element },
    { label: "Actors", icon: "fa-user", panel: new Directory("Actor").element },
    { label: "Items", icon: "fa-suitcase", panel: new Directory("Item").element },
    { label: "Compendiums", icon: "fa-book-atlas", panel: buildCompendiumDirectory() },
    { label: "Settings", icon: "fa-gears", panel: buildSettings() },
  ]);
  const parts = [buildMasthead(), sceneControls.element, board, sidebar, buildHotbar()];
  document.body.prepend(h("div", { id: "interface" }, ...parts));
  installTooltips();
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    run(dismiss);
  });
  await sceneControls.render();
}
