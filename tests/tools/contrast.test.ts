import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const TOKENS = readFileSync(new URL("../../styles/_tokens.scss", import.meta.url), "utf8");

/** WCAG 2's relative luminance. */
function luminance(hex: string): number {
  const [red, green, blue] = hex
    .match(/../g)
    .map((pair) => parseInt(pair, 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours: string[]): number {
  const [dark, light] = colours.map(luminance).toSorted((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

test("black on white is 21:1", () => expect(contrast("000000", "ffffff")).toBeCloseTo(21));

describe.each(["light", "dark"])("pitfall 37: in the %s theme", (theme) => {
  const block = TOKENS.split(`.theme-${theme} {`)[1];
  const token = (name: string) => new RegExp(`--boreal-${name}: #(\\w{6});`).exec(block)[1];
  const pairs = ["ink", "quiet", "accent", "good"].flatMap((text) =>
    ["paper", "raised", "sunken"].map((ground) => [text, ground]),
  );

  test.each([...pairs, ["on-accent", "accent"]])("%s on %s reaches 4.5:1", (text, ground) => {
    expect(contrast(token(text), token(ground))).toBeGreaterThanOrEqual(4.5);
  });
});
