/** The part of Markdown that a journal page needs; docs/packs.md lists it. HTML passes through. */

export const escapeHtml = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");

/** What emphasis must not reach into: code, an image, a link's address, a tag, or `@Link[…]`. */
const LITERAL = /`([^`]+)`|!\[([^\]]*)\]\(([^)\s]+)\)|@\w+\[[^\]]*\]|\]\([^)\s]+\)|<\/?[a-z][^>]*>/gi;

function inline(text: string): string {
  const kept: string[] = [];
  const masked = text.replace(LITERAL, (whole, code?: string, alt?: string, source?: string) => {
    if (code !== undefined) kept.push(`<code>${escapeHtml(code)}</code>`);
    else if (source !== undefined) kept.push(`<img src="${source}" alt="${escapeHtml(alt ?? "")}">`);
    else kept.push(whole);
    return `\uE000${kept.length - 1}\uE000`;
  });
  return masked
    .replace(/&(?!#?\w+;)|[<>]/g, escapeHtml)
    .replace(/\*\*(\S.*?)\*\*/g, "<strong>$1</strong>")
    .replace(/(?<!\w)([*_])(\S(?:.*?\S)??)\1(?!\w)/g, "<em>$2</em>")
    .replace(/\uE000(\d+)\uE000/g, (_mask, index: string) => kept[Number(index)] ?? "")
    .replace(/\[([^[\]]+)\]\((https?:[^)\s]+)\)/g, '<a href="$2">$1</a>');
}

const joined = (text: string) => inline(text.trim().replace(/\s*\n\s*/g, " "));

function table([head = "", _rule, ...rows]: string[]): string {
  const row = (line: string, tag: string) => {
    const cells = line
      .trim()
      .replace(/^\||\|$/g, "")
      .split("|");
    return `<tr>${cells.map((cell) => `<${tag}>${joined(cell)}</${tag}>`).join("")}</tr>`;
  };
  return `<table><thead>${row(head, "th")}</thead><tbody>${rows.map((line) => row(line, "td")).join("")}</tbody></table>`;
}

const ITEM = /^(?:[-*]|\d+\.) +/m;

function block(text: string): string {
  const [, hashes, title = ""] = /^(#{1,6}) +(.*)$/.exec(text) ?? [];
  if (hashes) return `<h${hashes.length}>${inline(title)}</h${hashes.length}>`;
  if (/^<(p|div|section|figure|table|ul|ol|h\d|hr|blockquote|details|aside)\b/.test(text)) return text;
  if (text.startsWith("|")) return table(text.split("\n"));
  if (text.startsWith(">")) return `<blockquote><p>${joined(text.replace(/^> ?/gm, ""))}</p></blockquote>`;
  if (text.search(ITEM) !== 0) return `<p>${joined(text)}</p>`;
  const tag = /^\d/.test(text) ? "ol" : "ul";
  const items = text.split(ITEM).slice(1);
  return `<${tag}>${items.map((item) => `<li>${joined(item)}</li>`).join("")}</${tag}>`;
}

function blocks(text: string): string {
  const parts = text.replace(/^#{1,6} .*$/gm, "\n$&\n").split(/\n\s*\n/);
  return parts.flatMap((part) => (part.trim() ? [block(part.trim())] : [])).join("");
}

export function markdownToHtml(markdown: string): string {
  // Splitting on a group leaves each fenced block's contents at an odd place.
  return markdown
    .split(/^```.*\n([\s\S]*?)\n```$/m)
    .map((part, index) => (index % 2 === 1 ? `<pre><code>${escapeHtml(part)}</code></pre>` : blocks(part)))
    .join("");
}
