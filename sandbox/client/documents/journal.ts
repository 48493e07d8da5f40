import { ArrayField, SchemaField, type Schema } from "../../common/container-fields.ts";
import { HTMLField, ObjectField, StringField } from "../../common/fields.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField, flag, identity, listed, number, requiredName, stats } from "./fields.ts";

/** Text pages only. */
export class JournalEntryPage extends Document {
  static override documentName: DocumentName = "JournalEntryPage";

  declare name: string;
  declare sort: number;
  declare title: { show: boolean; level: number };
  declare text: { format: number; content: string };

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...stats(),
      name: requiredName(),
      type: new StringField({ required: true, choices: ["text"], initial: "text" }),
      sort: number(0, { integer: true }),
      title: new SchemaField({ show: flag(true), level: number(1, { integer: true, min: 1, max: 6 }) }),
      text: new SchemaField({ format: number(1), content: new HTMLField() }),
    };
  }
}

export class JournalEntry extends Document {
  static override documentName: DocumentName = "JournalEntry";

  declare name: string;
  declare readonly pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    // Foundry's pack compiler gives every journal a list of categories.
    const categories = new ArrayField(new ObjectField());
    return { ...listed(), categories, pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}
