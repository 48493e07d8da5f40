import { SchemaField } from "../common/container-fields.ts";
import type { DataModel } from "../common/data-model.ts";
import type { DataField } from "../common/fields.ts";
import { report } from "../common/problems.ts";
import { unimplemented } from "../common/strict.ts";
import { asText, getProperty, type Data } from "../common/utils.ts";

/** Names and phrases pass through `localize` too, so only what looks like `SOME.key` counts as missing. */
const KEY = /^[A-Z][\w-]+(\.[\w-]*)*\.[\w-]+$/;

export class Localization {
  lang = "en";
  translations: Data = {};

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string, ...data: unknown[]): string {
    if (data.length > 0) unimplemented("localize(key, data), which only generation 14 has");
    if (typeof key !== "string") throw new Error(`localize needs a key, not ${String(key)}`);
    if (this.has(key)) return asText(getProperty(this.translations, key));
    if (KEY.test(key)) report("missing-translation", `No translation for ${key}`);
    return key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/\{([^{}]+)\}/g, (_, name: string) => {
      if (data[name] === undefined) report("missing-translation", `No value for {${name}} in ${key}`);
      return String(data[name]);
    });
  }

  getListFormatter(options: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style: "long", type: "conjunction", ...options });
  }

  /** Gives fields their labels and hints from `<prefix>.FIELDS.<path>`; later prefixes win. */
  localizeDataModel(model: typeof DataModel): void {
    const visit = (field: DataField, key: string): void => {
      for (const text of ["label", "hint"] as const) {
        if (this.has(`${key}.${text}`)) field[text] = this.localize(`${key}.${text}`);
      }
      const names = field instanceof SchemaField ? field.keys() : ["element"];
      for (const name of names) {
        const child = field.child(name);
        if (child) visit(child, `${key}.${name}`);
      }
    };
    for (const prefix of model.LOCALIZATION_PREFIXES) visit(model.schema, `${prefix}.FIELDS`);
  }
}
