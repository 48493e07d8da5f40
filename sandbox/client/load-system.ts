import type { Manifest } from "../common/protocol.ts";
import { report } from "../common/problems.ts";
import { isDocumentName } from "../common/hierarchy.ts";
import { asData, mergeObject } from "../common/utils.ts";
import { CONFIG } from "./config.ts";
import { game } from "./game.ts";

const urlOf = (path: string): string => `/systems/${game.system.id}/${path}`;

function loadStyle({ src, layer = "system" }: NonNullable<Manifest["styles"]>[number]): Promise<unknown> {
  const style = document.createElement("style");
  style.textContent = `@import "${urlOf(src)}" layer(${layer});`;
  return new Promise((resolve, reject) => {
    style.addEventListener("load", resolve);
    style.addEventListener("error", () => reject(new Error(`Could not load ${src}`)));
    document.head.append(style);
  });
}

export async function loadCodeAndStyles(): Promise<void> {
  await Promise.all((game.system.styles ?? []).map(loadStyle));
  for (const path of game.system.esmodules ?? []) await import(/* @vite-ignore */ urlOf(path));
}

export async function loadTranslations(): Promise<void> {
  for (const { lang, path } of game.system.languages ?? []) {
    if (lang !== game.i18n.lang) continue;
    const response = await fetch(urlOf(path));
    if (!response.ok) throw new Error(`Could not load ${path}`);
    mergeObject(game.i18n.translations, asData(await response.json()));
  }
}

/** Labels the system's types and fields, and checks its data models against its manifest. */
export function registerTypes(): void {
  for (const name of Object.keys(CONFIG).filter(isDocumentName)) {
    const { dataModels, typeLabels, documentClass } = CONFIG[name];
    for (const type of Object.keys(game.system.documentTypes?.[name] ?? {})) {
      typeLabels[type] ??= `TYPES.${name}.${type}`;
      if (!dataModels[type]) report("error", `The manifest's ${name} type "${type}" has no data model`);
    }
    for (const [type, model] of Object.entries(dataModels)) {
      if (!documentClass.TYPES.includes(type)) report("error", `The ${name} type "${type}" is not in the manifest`);
      game.i18n.localizeDataModel(model);
    }
  }
}
