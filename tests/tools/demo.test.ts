import { expect, test } from "vitest";
import { parseDemoFlags } from "../../tools/cli/demo.ts";

test("the demo opens a browser on its own port unless told otherwise", () => {
  expect(parseDemoFlags([])).toEqual({ port: 30001, open: true });
  expect(parseDemoFlags(["--port", "8080", "--no-open"])).toEqual({ port: 8080, open: false });
});

test.each(["abc", "", "80.5", "-1", "65536", "1e3"])("the port %j is refused", (port) => {
  expect(() => parseDemoFlags([`--port=${port}`])).toThrow("--port needs a whole number from 0 to 65535");
});

test("an unknown option points to --help", () => {
  expect(() => parseDemoFlags(["--prot", "1"])).toThrow(/--prot[^]*--help/);
});
