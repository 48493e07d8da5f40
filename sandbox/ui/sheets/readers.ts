/** Plain, read-only sheets for the documents that a system ships but does not draw. */
import { JournalEntry, JournalEntryPage } from "../../client/documents/journal.ts";
import { RollTable, resultText } from "../../client/documents/roll-table.ts";
import { h, parseHTML } from "../dom.ts";
import { nameOf } from "../host.ts";
import { button } from "../shell/widgets.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

const enriched = async (html: string) => parseHTML(await TextEditor.implementation.enrichHTML(html));

class Reader extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: object = { classes: ["reader"], window: { resizable: true } };

  override get title(): string {
    return nameOf(this.document);
  }

  /** The reader's own buttons stay live; those that an enricher put in the text do not. */
  override _toggleDisabled(disabled: boolean): void {
    for (const control of this.window.content?.querySelectorAll("enriched-content button") ?? []) {
      control.toggleAttribute("disabled", disabled);
    }
  }

  override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }
}

async function pageView({ name, title, text }: JournalEntryPage): Promise<HTMLElement> {
  const content = h("section", { class: "journal-page-content" }, await enriched(text.content));
  return h("article", { class: "journal-entry-page" }, title.show && h("h1", {}, name), content);
}

/** A whole journal with its contents beside it, or one page alone. */
export class JournalReader extends Reader {
  static override DEFAULT_OPTIONS: object = { classes: ["journal-sheet"], position: { width: 860, height: 720 } };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { document } = this;
    const held = document instanceof JournalEntry ? document.pages.contents : [document];
    const pages = held.filter((page) => page instanceof JournalEntryPage).toSorted((a, b) => a.sort - b.sort);
    const views = await Promise.all(pages.map(pageView));
    const links = pages.map(({ name, title }, index) =>
      button(`entry-name level-${title.level}`, () => views[index]?.scrollIntoView(), name),
    );
    return [h("nav", { "aria-label": "Pages" }, ...links), h("div", { class: "pages", tabindex: 0 }, ...views)];
  }
}

export class TableReader extends Reader {
  static override DEFAULT_OPTIONS: object = { classes: ["roll-table-sheet"], position: { width: 520, height: 560 } };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const table = this.document;
    if (!(table instanceof RollTable)) return [];
    const rows = table.results.contents
      .toSorted((a, b) => a.range[0] - b.range[0])
      .map(async (result) => {
        const range = h("th", { scope: "row" }, [...new Set(result.range)].join("–"));
        return h("tr", {}, range, h("td", {}, await enriched(resultText(result))));
      });
    const body = h("table", {}, h("tbody", {}, ...(await Promise.all(rows))));
    return [
      h("div", { class: "pages", tabindex: 0 }, await enriched(table.description), body),
      button("", () => table.draw(), `Draw (${table.formula})`),
    ];
  }
}
