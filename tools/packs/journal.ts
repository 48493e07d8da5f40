/** A JournalEntry's own fields, from its source. */
import type { Place } from "./faults.ts";
import { idFor } from "./ids.ts";
import { resolveText, type Packs } from "./links.ts";
import { markdownToHtml } from "./markdown.ts";
import type { Source } from "./read.ts";
import * as shape from "./shape.ts";

export interface JournalPage {
  _id: string;
  _key: string;
  name: string;
  type: "text";
  sort: number;
  title: { show: boolean; level: number };
  text: { format: number; content: string };
}

/** Foundry's CONST.JOURNAL_ENTRY_PAGE_FORMATS.HTML. */
const HTML = 1;
const SORT_STEP = 100_000;
const SYSTEM_FOLDER = "systems/boreal/";

/** Points each image at the built system's copy of its file. */
function withImages(html: string, assets: readonly string[], place: Place): string {
  return html.replace(/<img\b[^>]*>/g, (image) => {
    const [, source = ""] = /\bsrc="([^"]*)"/.exec(image) ?? [];
    if (!/\balt="/.test(image)) place.fault(`the image "${source}" needs an alt text`);
    if (/^systems\/boreal\/(icons|tokens)\//.test(source)) return image;
    if (!assets.includes(source)) place.fault(`the image "${source}" is no file under assets/`);
    return image.replace('src="', `src="${SYSTEM_FOLDER}`);
  });
}

function pageOf(packs: Packs, assets: readonly string[], entry: unknown, place: Place) {
  const fields = shape.mapping(entry, place, ["slug", "name", "level", "markdown", "html"]);
  if (!fields) return undefined;
  if ("markdown" in fields === "html" in fields) return place.fault("needs either markdown or html");
  const key = "html" in fields ? "html" : "markdown";
  const slug = shape.slug(fields.slug, place.at("slug"));
  const name = shape.text(fields.name, place.at("name"));
  const written = shape.text(fields[key], place.at(key));
  const level = [1, 2, 3].find((one) => one === (fields.level ?? 1)) ?? place.at("level").fault("must be 1, 2 or 3");
  if (!slug || !name || !written || !level) return undefined;
  const html = withImages(key === "html" ? written.trim() : markdownToHtml(written), assets, place.at(key));
  const content = resolveText(packs, html, place.at(key));
  return { slug, name, type: "text" as const, title: { show: true, level }, text: { format: HTML, content } };
}

export function journalOf(packs: Packs, assets: readonly string[], { slug, data, place }: Source) {
  const fields = shape.mapping(data, place, ["name", "sort", "pages"]);
  if (!fields) return undefined;
  const name = shape.text(fields.name, place.at("name"));
  const sort = shape.wholeNumber(fields.sort ?? 0, place.at("sort"));
  const pages = new Map<string, JournalPage>();
  for (const [index, entry] of (shape.list(fields.pages, place.at("pages")) ?? []).entries()) {
    const spot = place.at("pages").at(index);
    const found = pageOf(packs, assets, entry, spot);
    if (!found) continue;
    const { slug: pageSlug, ...page } = found;
    const _id = idFor(slug, pageSlug);
    if (pages.has(_id)) spot.fault(`duplicate slug and id: this journal already has "${pageSlug}"`);
    pages.set(_id, { ...page, _id, _key: `!journal.pages!${idFor(slug)}.${_id}`, sort: (index + 1) * SORT_STEP });
  }
  return name && sort !== undefined ? { name, sort, pages: [...pages.values()] } : undefined;
}
