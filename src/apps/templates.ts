import { numeral, signed } from "../i18n/text.ts";

export function registerHelpers(): void {
  Handlebars.registerHelper({
    /** Core shows a tooltip as HTML, so its text is escaped once more than an attribute's would be. */
    borealTip: (text: unknown) => foundry.utils.escapeHTML(String(text)).replaceAll("\n", "<br>"),
    borealSigned: (value: unknown) => signed(Number(value)),
    borealNumber: (value: unknown) => numeral(Number(value)),
  });
}
