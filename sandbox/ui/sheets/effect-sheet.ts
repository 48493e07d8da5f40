import { h } from "../dom.ts";
import { formGroup } from "../handlebars/inputs.ts";
import { asText } from "../../common/utils.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

/** Enough of a sheet to rename an effect, describe it and switch it off. */
export class ActiveEffectConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 420 },
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const source = this.document._source;
    const field = (name: string): { name: string; id: string } => ({ name, id: `${this.id}-${name}` });
    const checked = source.disabled === true;
    return [
      formGroup("Name", h("input", { ...field("name"), type: "text", value: asText(source.name) })),
      formGroup("Description", h("textarea", field("description"), asText(source.description))),
      formGroup("Suspended", h("input", { ...field("disabled"), type: "checkbox", checked })),
      h("button", { type: "submit" }, "Save"),
    ];
  }

  override _replaceHTML(rows: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...rows);
  }
}
