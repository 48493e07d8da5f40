import { h, present, type Child } from "../dom.ts";
import { CONFIG, game, type Combat, type Combatant } from "../host.ts";
import { canvas } from "../scene/canvas.ts";
import { button, iconButton, panel, redrawOn, thumbnail } from "./widgets.ts";

/** Adds the selected tokens, or with none selected every token of the scene. */
async function addTokens(): Promise<void> {
  const { scene, tokens } = canvas;
  if (!scene) return;
  if (!game.combat) await CONFIG.Combat.documentClass.create({ scene: scene.id, active: true });
  const { combat } = game;
  if (!combat) return;
  const newcomers = (tokens.controlled.length ? tokens.controlled : tokens.placeables)
    .filter(({ id }) => !combat.combatants.some(({ tokenId }) => tokenId === id))
    .map(({ id, document: { actorId, hidden } }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden }));
  if (newcomers.length) await combat.createEmbeddedDocuments("Combatant", newcomers);
}

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, img, initiative } = combatant;
  const roll = (): unknown => combat.rollInitiative([id ?? ""]);
  const element = h(
    "li",
    { class: "directory-item combatant", "data-combatant-id": id },
    thumbnail(img),
    h("span", { class: "entry-name" }, name),
    typeof initiative === "number"
      ? h("strong", {}, String(initiative))
      : combatant.isOwner && iconButton(`Roll initiative for ${name}`, "fa-solid fa-dice-d20", roll),
  );
  element.classList.toggle("active", combat.started && combat.combatant === combatant);
  element.classList.toggle("defeated", combatant.isDefeated);
  return element;
}

function refereeControls(combat: Combat | null | undefined): Child[] {
  const turns = combat?.started
    ? [button("", () => combat.previousTurn(), "Previous turn"), button("", () => combat.nextTurn(), "Next turn")]
    : [combat && button("", () => combat.startCombat(), "Begin combat")];
  const roster = [button("", addTokens, "Add tokens"), combat && button("", () => combat.delete(), "End combat")];
  return [turns, roster].map((buttons) => h("div", { class: "button-row" }, ...buttons));
}

function contents(): Child[] {
  const { combat, user } = game;
  const rows = combat?.turns.filter(({ hidden }) => user.isGM || !hidden).map((turn) => row(combat, turn)) ?? [];
  const empty = h("li", { class: "hint" }, "Nobody is fighting.");
  return [
    h("h2", {}, combat?.started ? `Round ${combat.round}` : "Combat"),
    h("ol", { class: "directory-list combat-tracker" }, ...(rows.length ? rows : [empty])),
    ...(user.isGM ? refereeControls(combat) : []),
  ];
}

export function buildTracker(): HTMLElement {
  const element = panel("combat");
  redrawOn(["Combat", "Combatant", "ActiveEffect"], () => element.replaceChildren(...present(contents())));
  return element;
}
