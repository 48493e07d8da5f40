import { expect, test } from "vitest";
import { addressesFor } from "../../tools/build/addresses.ts";

test.each([
  "https://github.com/example/boreal",
  " https://www.GitHub.com/example/boreal/ ",
  "git+https://github.com/example/boreal.git",
  "git@github.com:example/boreal.git",
  "github:example/boreal",
  "example/boreal",
])("%s gives a stable manifest and this version's zip", (repository) => {
  expect(addressesFor(repository, "1.2.3")).toMatchObject({
    manifest: "https://github.com/example/boreal/releases/latest/download/system.json",
    download: "https://github.com/example/boreal/releases/download/v1.2.3/boreal.zip",
  });
});

test.each(["", "boreal", "https://example.org/example/boreal", "github.com/example"])("%j is refused", (repository) => {
  expect(() => addressesFor(repository, "1.2.3")).toThrow("repository's address");
});
