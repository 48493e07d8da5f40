import { describe, expect, test } from "vitest";
import { compilePacks } from "../../tools/packs/compile.ts";
import { describeFault } from "../../tools/packs/faults.ts";
import { idFor } from "../../tools/packs/ids.ts";
import { checkPacks } from "../../tools/packs/index.ts";
import { markdownToHtml } from "../../tools/packs/markdown.ts";
import { manifest, models } from "./fixture.ts";
import { scratch } from "./scratch.ts";

const declared = (name, type) => ({ name, type, path: `packs/${name}` });

function check(files) {
  const packs = [...manifest.packs, declared("omens", "RollTable"), declared("guide", "JournalEntry")];
  const folder = scratch({
    "system.json": { ...manifest, packs },
    "assets/map.png": "",
    "packs/bestiary/ogre.yml": "name: Ogre\ntype: monster\nicon: ogre",
    ...files,
  });
  const checked = checkPacks(folder, models);
  return { folder, packs: checked.packs.slice(2), faults: checked.faults.map(describeFault) };
}

const table = (results, formula = "2d6") => ({
  "packs/omens/dawn.yml": `name: Dawn\nicon: raven\nformula: ${formula}\nresults: ${results}`,
});
const journal = (page) => ({ "packs/guide/start.yml": `name: Start\npages: [{ slug: one, name: One, ${page} }]` });

describe("tables and journals", () => {
  test("they take the shape that Foundry stores, and compile whole", async () => {
    const { folder, packs, faults } = check({
      ...table("[{ upTo: 7, text: Clear }, { upTo: 12, link: bestiary/ogre }]"),
      ...journal('markdown: "![Map](assets/map.png) @Link[guide/start#one]{here}"'),
    });
    expect(faults).toEqual([]);
    const [[dawn], [start]] = packs.map(({ documents }) => documents);
    const _stats = { coreVersion: "13.351" };
    expect(dawn).toMatchObject({ _key: `!tables!${idFor("dawn")}`, formula: "2d6", replacement: true, _stats });
    expect(dawn.results).toMatchObject([
      { _key: `!tables.results!${dawn._id}.${dawn.results[0]._id}`, type: "text", description: "Clear", range: [2, 7] },
      { type: "document", name: "Ogre", documentUuid: `Compendium.boreal.bestiary.Actor.${idFor("ogre")}`, _stats },
    ]);
    const page = `Compendium.boreal.guide.JournalEntry.${start._id}.JournalEntryPage.${start.pages[0]._id}`;
    expect(start.pages).toMatchObject([
      {
        _key: `!journal.pages!${start._id}.${start.pages[0]._id}`,
        text: { format: 1, content: `<p><img src="systems/boreal/assets/map.png" alt="Map"> @UUID[${page}]{here}</p>` },
        _stats,
      },
    ]);
    await expect(compilePacks(packs, `${folder}/out`)).resolves.toBeUndefined();
  });

  test.each([
    [table("[{ upTo: 11, text: A }]"), "results: must end at 12"],
    [table("[{ upTo: 7, text: A }, { upTo: 7, text: B }]"), "results.1.upTo: must be 8 or more"],
    [table("[{ upTo: 12 }]"), "results.0.text: is missing"],
    [table("[{ upTo: 12, link: bestiary/troll }]"), "does not exist"],
    [table("[{ upTo: 100, text: A }]", "d%"), "formula: must be dice"],
    [journal('markdown: "![Map](assets/lost.png)"'), "is no file under assets/"],
    [journal(`html: '<img src="assets/map.png">'`), "needs an alt text"],
    [journal('markdown: "@Link[guide/start#two]"'), 'has no page "two"'],
    [journal("level: 1"), "needs either markdown or html"],
  ])("pitfall 46: a broken source fails the build (%#)", (files, fault) => {
    expect(check(files).faults).toEqual([expect.stringContaining(fault)]);
  });
});

test.each([
  ["## Rest\nOne\nday.", "<h2>Rest</h2><p>One\nday.</p>"],
  [
    "**a** _b_ *c* snake_case_name 2 * 3 < 7",
    "<p><strong>a</strong> <em>b</em> <em>c</em> snake_case_name 2 * 3 &lt; 7</p>",
  ],
  [
    "`a_b_<c>` <kbd>T</kbd> [site](https://example.org/_a_)",
    '<p><code>a_b_&lt;c&gt;</code> <kbd>T</kbd> <a href="https://example.org/_a_">site</a></p>',
  ],
  ["- a\n  b\n- c\n\n1. d", "<ul><li>a\nb</li><li>c</li></ul><ol><li>d</li></ol>"],
  ["| A |\n| - |\n| b |", "<table><thead><tr><th>A</th></tr></thead><tbody><tr><td>b</td></tr></tbody></table>"],
  [
    "```js\n# a\n\n<b>\n```\n> c",
    '<pre><code class="language-js"># a\n\n&lt;b&gt;\n</code></pre><blockquote><p>c</p></blockquote>',
  ],
  ["@Link[spells/sleep](reversible)", "<p>@Link[spells/sleep](reversible)</p>"],
])("Markdown: %j", (markdown, html) => {
  const withoutLayout = markdownToHtml(markdown).replaceAll(">\n<", "><");
  expect(withoutLayout).toBe(html);
});
