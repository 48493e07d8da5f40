import { zipFixtureSystem } from "../support/fixture-system.ts";

const MODULE = `
const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const path = (name) => "systems/fixture/" + name + ".hbs";

class HeroSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["hero"],
    position: { width: 720, height: 760 },
    form: { submitOnChange: true },
    actions: { count: () => fixture.events.push("count") },
  };
  static PARTS = { fields: { template: path("fields") }, gear: { template: path("gear"), scrollable: [".gear"] } };
  static TABS = { primary: { tabs: [{ id: "gear" }, { id: "notes" }], initial: "gear" } };

  async _prepareContext(options) {
    const { system, items } = this.actor;
    const gear = items.contents.toSorted((a, b) => a.sort - b.sort);
    return { ...(await super._prepareContext(options)), system, gear, tabs: this._prepareTabs("primary") };
  }
}

class GearSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ItemSheetV2) {
  static PARTS = { body: { template: path("item") } };
}

fixture.showTemplate = (name, templates = []) => {
  class Plain extends HandlebarsApplicationMixin(ApplicationV2) {
    static PARTS = { body: { template: path(name), templates: templates.map(path) } };
  }
  return new Plain().render({ force: true }).then((app) => app.parts.body.textContent, (error) => error.message);
};

Hooks.once("init", () => {
  const { DocumentSheetConfig } = foundry.applications.apps;
  DocumentSheetConfig.registerSheet(Actor, "fixture", HeroSheet, { makeDefault: true });
  DocumentSheetConfig.registerSheet(Item, "fixture", GearSheet, { makeDefault: true });
  game.settings.register("fixture", "pace", { name: "Pace", scope: "world", config: true, type: Number, default: 1 });
});

Hooks.on("hotbarDrop", (bar, { uuid }, slot) => {
  const command = "fixture.events.push('" + uuid + "')";
  Macro.create({ name: "Use", type: "script", command }).then((macro) => game.user.assignHotbarMacro(macro, slot));
  return false;
});

Hooks.on("getSceneControlButtons", ({ tokens }) => {
  const onChange = (event, active) => fixture.events.push("outdoors " + active);
  const visible = game.user.isGM;
  tokens.tools.outdoors = { name: "outdoors", title: "Outdoors", icon: "fa-solid fa-sun", toggle: true, visible, onChange };
});
`;

const FIELDS = `<div class="standard-form">
  <img src="{{source.img}}" alt="Portrait" width="40" height="40" data-action="editImage" data-edit="img">
  <input name="name" aria-label="Name" value="{{source.name}}">
  <input name="system.bonus" type="number" readonly value="{{system.bonus}}">
  <input name="system.age" type="number" aria-label="Age" value="{{source.system.age}}">
  {{formGroup system.schema.fields.hp.fields.value value=system.hp.value rootId=rootId}}
  <input name="system.motto" value="never sent" disabled>
  <button type="button" data-action="count">Count</button>
</div>`;

const GEAR = `<div>
  <nav class="tabs">{{#each tabs}}
    <button type="button" data-action="tab" data-group="{{group}}" data-tab="{{id}}">{{id}}</button>
  {{/each}}</nav>
  <section class="tab {{tabs.gear.cssClass}}" data-group="primary" data-tab="gear">
    <ul class="gear" style="height: 100px; overflow: auto">
      {{#each gear}}<li class="draggable" data-item-id="{{id}}">{{name}}</li>{{/each}}
    </ul>
  </section>
  <section class="tab {{tabs.notes.cssClass}}" data-group="primary" data-tab="notes">
    <prose-mirror name="system.notes" value="{{source.system.notes}}" toggled style="height: 100px"></prose-mirror>
  </section>
</div>`;

/** The fixture system, with sheets, templates and the hooks that the interface fires. */
export const zipWithSheets = () =>
  zipFixtureSystem({
    files: {
      "extra.mjs": MODULE,
      "fields.hbs": FIELDS,
      "gear.hbs": GEAR,
      "item.hbs": `<div><input name="name" aria-label="Name" value="{{source.name}}"></div>`,
      "one-root.hbs": "<p>One</p>",
      "two-roots.hbs": "<p>One</p><p>Two</p>",
      "no-root.hbs": "{{#if absent}}<p>One</p>{{/if}}",
      "unknown-helper.hbs": `<p>{{capitalize "word"}}</p>`,
      "core-helpers.hbs": `<p>{{localize "FIXTURE.Greeting" name="<b>"}} {{numberFormat 2 sign=true}} {{ifThen (and (lt 1 2) (not false)) "yes" "no"}}</p>`,
      "with-partial.hbs": `<p>{{> "systems/fixture/partial.hbs"}}</p>`,
      "partial.hbs": "From the partial",
    },
  });
