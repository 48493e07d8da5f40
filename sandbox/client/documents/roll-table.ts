import { ArrayField, type Schema } from "../../common/container-fields.ts";
import { HTMLField, StringField } from "../../common/fields.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { escapeHTML } from "../../common/utils.ts";
import { Roll } from "../dice/roll.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField, flag, identity, image, listed, number, optionalText, stats, text } from "./fields.ts";

export class TableResult extends Document {
  static override documentName: DocumentName = "TableResult";

  declare type: "text" | "document";
  declare name: string;
  declare description: string;
  declare documentUuid: string | null;
  declare range: [number, number];

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...stats(),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: text(),
      img: image(null),
      description: new HTMLField(),
      documentUuid: optionalText(),
      weight: number(1, { integer: true, min: 1 }),
      range: new ArrayField(number(1, { integer: true })),
      drawn: flag(),
    };
  }
}

/** A result as HTML that has yet to be enriched. */
export function resultText({ name, description, documentUuid }: TableResult): string {
  const title = documentUuid ? `@UUID[${documentUuid}]{${escapeHTML(name)}}` : `<strong>${escapeHTML(name)}</strong>`;
  return [name && title, description].filter(Boolean).join(" ");
}

/** Every draw is with replacement, and a result that names another table is not drawn from in turn. */
export class RollTable extends Document {
  static override documentName: DocumentName = "RollTable";

  declare name: string;
  declare description: string;
  declare formula: string;
  declare readonly results: DocumentCollection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      img: image(null),
      description: new HTMLField(),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
      results: new EmbeddedCollectionField("TableResult"),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ range: [least, most] }) => total >= least && total <= most);
  }

  async draw({ displayChat = true } = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    const roll = await new Roll(this.formula).evaluate();
    const results = this.getResultsForRoll(Number(roll.total));
    if (displayChat) {
      const drawn = results.map((result) => `<div class="table-result">${resultText(result)}</div>`);
      await roll.toMessage({ flavor: escapeHTML(this.name), content: (await roll.render()) + drawn.join("") });
    }
    return { roll, results };
  }
}
