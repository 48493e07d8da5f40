import { asData, asText } from "../../common/utils.ts";
import { DialogV2 } from "../api/dialog.ts";
import { h } from "../dom.ts";
import { formGroup } from "../handlebars/inputs.ts";
import { CONFIG, openSheet, typeLabel } from "../host.ts";

/** Asks for a name and one of these types, then creates the document and opens it. */
export async function askAndCreate(documentName: "Actor" | "Item", types: readonly string[]): Promise<void> {
  const options = types.map((value) => h("option", { value }, typeLabel(documentName, value)));
  const content = h(
    "div",
    {},
    formGroup("Name", h("input", { type: "text", id: "new-name", name: "name", autofocus: true })),
    formGroup("Type", h("select", { id: "new-type", name: "type" }, ...options)),
  );
  const title = `Create ${documentName.toLowerCase()}`;
  const answer = await DialogV2.input({ window: { title }, content, ok: { label: "Create" } });
  if (!answer) return;
  const type = asText(asData(answer).type);
  const name = asText(asData(answer).name).trim() || typeLabel(documentName, type);
  await openSheet(await CONFIG[documentName].documentClass.create({ name, type }));
}
