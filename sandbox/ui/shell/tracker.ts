/** `foundry.applications.sidebar.tabs.CombatTracker`, as far as open-source systems lean on it. */
import { strictInstances } from "../../common/strict.ts";
import { ApplicationV2 } from "../api/application.ts";
import { HandlebarsApplicationMixin } from "../api/handlebars-mixin.ts";
import type { Context, RenderOptions } from "../api/options.ts";
import { provideTemplate } from "../handlebars/templates.ts";
import { CONFIG, game, type Combat, type Combatant } from "../host.ts";
import { canvas } from "../scene/canvas.ts";
import { panel, redrawOn } from "./widgets.ts";

const iconButton = (action: string, name: string, icon: string) =>
  `<button type="button" class="icon" data-action="${action}" aria-label="${name}" data-tooltip-text="${name}">
    <i class="fa-solid ${icon}" aria-hidden="true"></i></button>`;

const textButton = (action: string, name: string) => `<button type="button" data-action="${action}">${name}</button>`;

const MARKUP = {
  header: `<header class="combat-tracker-header">
    <h2>{{#if combat.started}}Round {{combat.round}}{{else}}Combat{{/if}}</h2>
    {{#if user.isGM}}
      {{#if combat}}
        ${iconButton("rollAll", "Roll for all", "fa-users")}${iconButton("rollNPC", "Roll for NPCs", "fa-users-gear")}
      {{/if}}
      ${textButton("addTokens", "Add tokens")}
    {{/if}}
  </header>`,
  tracker: `<ol class="directory-list combat-tracker">
    {{#each turns}}
      <li class="directory-item combatant {{css}}" data-combatant-id="{{id}}">
        <span class="entry-name">{{name}}</span><strong>{{initiative}}</strong>
      </li>
    {{else}}<li class="hint">Nobody is fighting.</li>{{/each}}
  </ol>`,
  footer: `<nav class="combat-controls button-row" aria-label="Turns">
    {{#if user.isGM}}
      {{#if combat.started}}${textButton("previousTurn", "Previous turn")}${textButton("nextTurn", "Next turn")}
      {{else if combat}}${textButton("startCombat", "Begin combat")}{{/if}}
    {{/if}}
  </nav>`,
};

const partOf = (id: keyof typeof MARKUP) => ({
  template: provideTemplate(`templates/sidebar/tabs/combat/${id}.hbs`, MARKUP[id]),
});

/** Stands in for the token HUD's combat toggle: adds the selected tokens, or with none selected all of them. */
async function addTokens(): Promise<void> {
  const { scene, tokens } = canvas;
  if (!scene) return;
  if (!game.combat) await CONFIG.Combat.documentClass.create({ scene: scene.id, active: true });
  const { combat } = game;
  if (!combat) return;
  const fighting = new Set(combat.combatants.map(({ tokenId }) => tokenId));
  const newcomers = (tokens.controlled.length ? tokens.controlled : tokens.placeables)
    .filter(({ id }) => !fighting.has(id))
    .map(({ id, document: { actorId, hidden } }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden }));
  if (newcomers.length) await combat.createEmbeddedDocuments("Combatant", newcomers);
}

async function toggleDefeated(combatant: Combatant): Promise<void> {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED ?? "", {
    overlay: true,
    active: defeated,
  });
}

const onCombatant = (work: (combatant: Combatant) => unknown) => (_event: MouseEvent, target: HTMLElement) => {
  const combatant = game.combat?.combatants.get(
    target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId,
  );
  return combatant && work(combatant);
};

export class CombatTracker extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "combat",
    actions: {
      addTokens,
      startCombat: () => game.combat?.startCombat(),
      nextTurn: () => game.combat?.nextTurn(),
      previousTurn: () => game.combat?.previousTurn(),
      rollAll: () => game.combat?.rollAll(),
      rollNPC: () => game.combat?.rollNPC(),
      toggleDefeated: onCombatant(toggleDefeated),
    },
  };

  static PARTS = {
    header: partOf("header"),
    tracker: { ...partOf("tracker"), scrollable: [""] },
    footer: partOf("footer"),
  };

  get viewed(): Combat | null {
    return game.combats.viewed;
  }

  override async _renderFrame(): Promise<HTMLElement> {
    return panel(this.id);
  }

  async _preparePartContext(partId: string, context: Context, _options: RenderOptions): Promise<Context> {
    const combat = this.viewed;
    const turns = (partId === "tracker" ? (combat?.turns ?? []) : []).filter(({ visible }) => visible);
    return Object.assign(context, {
      user: game.user,
      combat,
      turns: turns.map((one) => ({
        id: one.id,
        name: one.name,
        initiative: one.initiative,
        css: `${combat?.combatant === one ? "active" : ""} ${one.isDefeated ? "defeated" : ""}`,
      })),
    });
  }
}
strictInstances("CombatTracker", CombatTracker);

const isTracker = (value: unknown): value is typeof CombatTracker =>
  typeof value === "function" && value.prototype instanceof CombatTracker;

/** Builds the class that the system put in `CONFIG.ui.combat`. It is redrawn for combats and combatants alone. */
export async function buildTracker(): Promise<{ tracker: CombatTracker; element: HTMLElement }> {
  const configured = CONFIG.ui.combat;
  const tracker = new (isTracker(configured) ? configured : CombatTracker)();
  await tracker.render({ force: true });
  if (!tracker.element) throw new Error("The combat tracker did not render.");
  redrawOn(["Combat", "Combatant"], () => tracker.render());
  return { tracker, element: tracker.element };
}
