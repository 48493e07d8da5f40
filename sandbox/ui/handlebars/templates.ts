import Handlebars from "handlebars";
import { track } from "../host.ts";

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function fetchTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  if (!path.startsWith("systems/")) throw new Error(`The sandbox has no template "${path}".`);
  const response = await fetch(`/${path}`);
  if (!response.ok) throw new Error(`The template "${path}" does not exist.`);
  const template = Handlebars.compile(await response.text(), { preventIndent: true });
  Handlebars.registerPartial(path, template);
  return template;
}

/** One of core's own templates, which the sandbox keeps in its code. Gives the path back. */
export function provideTemplate(path: string, markup: string): string {
  templates.set(path, Promise.resolve(Handlebars.compile(markup)));
  return path;
}

/** A loaded template is also a partial, under its path and under any short name given. */
export async function getTemplate(path: string, name = ""): Promise<Handlebars.TemplateDelegate> {
  const pending = templates.get(path) ?? track(fetchTemplate(path));
  templates.set(path, pending);
  const template = await pending;
  if (name) Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown[]> {
  return Promise.all(
    Array.isArray(paths)
      ? paths.map((path) => getTemplate(path))
      : Object.entries(paths).map(([name, path]) => getTemplate(path, name)),
  );
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
