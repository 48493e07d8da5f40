import { Marked } from "marked";

/** A link to a pack entry is resolved later, and is no Markdown link even if a bracket follows it. */
const PACK_LINK = /^@\w+\[[^\]]*\]/;

const marked = new Marked({
  extensions: [
    {
      name: "packLink",
      level: "inline",
      start: (source) => source.indexOf("@"),
      tokenizer(source) {
        const [raw] = PACK_LINK.exec(source) ?? [];
        return raw ? { type: "packLink", raw } : undefined;
      },
      renderer: ({ raw }) => raw,
    },
  ],
});

export const markdownToHtml = (markdown: string): string => marked.parse(markdown, { async: false }).trim();
