import type { MenuOptions, SettingConfig } from "../../client/settings.ts";
import { BooleanField, DataField, NumberField, StringField } from "../../common/fields.ts";
import { h, icon } from "../dom.ts";
import { fieldInput, formGroup } from "../handlebars/inputs.ts";
import { Hooks, game, localize } from "../host.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { button, panel, run } from "./widgets.ts";

function fieldFor({ type, choices, range }: SettingConfig): DataField {
  if (type instanceof DataField) return type;
  if (type === Boolean) return new BooleanField();
  const options = { required: true, ...(choices && { choices }) };
  return type === Number ? new NumberField({ ...options, ...range }) : new StringField({ ...options, blank: false });
}

function settingRow(setting: SettingConfig): HTMLElement {
  const { namespace, key, name, hint } = setting;
  const path = `${namespace}.${key}`;
  const value = game.settings.get(namespace, key);
  const config = {
    name: path,
    id: `setting-${path}`,
    value,
    localize: true,
    ...(setting.choices && { choices: setting.choices }),
  };
  const group = formGroup(localize(name ?? key), fieldInput(fieldFor(setting), config), hint && localize(hint));
  const form = h("form", {}, group);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", () =>
    run(async () => {
      await game.settings.set(namespace, key, new FormDataExtended(form).object[path]);
      if (setting.requiresReload) location.reload();
    }),
  );
  return form;
}

function menuRow(menu: MenuOptions): HTMLElement {
  const open = (): unknown => new menu.type().render({ force: true });
  const opener = button("", open, menu.icon && icon(menu.icon), localize(menu.label ?? ""));
  return formGroup(localize(menu.name ?? ""), opener, menu.hint && localize(menu.hint));
}

function rows(): HTMLElement[] {
  const trusted = game.user.hasPermission("SETTINGS_MODIFY");
  const menus = [...game.settings.menus.values()].filter(({ restricted }) => trusted || !restricted);
  const settings = [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (trusted || scope !== "world"),
  );
  const all = [...menus.map(menuRow), ...settings.map(settingRow)];
  return all.length ? all : [h("p", { class: "hint" }, "There are no settings for you to change.")];
}

export function buildSettings(): HTMLElement {
  const list = h("div", { class: "settings-list standard-form" }, ...rows());
  const refresh = (): void => {
    if (!list.matches(":focus-within")) list.replaceChildren(...rows());
  };
  for (const hook of ["createSetting", "updateSetting", "clientSettingChanged"]) Hooks.on(hook, refresh);
  return panel("settings", h("h2", {}, "Settings"), list);
}
