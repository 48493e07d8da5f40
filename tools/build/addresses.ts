import { Failure } from "../failure.ts";

/** The web, clone and SSH forms of a GitHub repository's address, or `owner/name`. */
const REPOSITORY =
  /^(?:(?:git\+)?(?:https?:\/\/|ssh:\/\/git@|git@)?(?:www\.)?github(?:\.com)?[/:])?([\w-]+)\/([\w.-]+?)(?:\.git)?\/?$/i;

/** What a published manifest adds. Foundry checks `manifest` for updates, and `download` must name this version. */
export function addressesFor(repository: string, version: string) {
  const [, owner, name] = REPOSITORY.exec(repository.trim()) ?? [];
  if (!owner || !name) {
    throw new Failure("Give the GitHub repository's address: npm run release -- https://github.com/OWNER/NAME");
  }
  const url = `https://github.com/${owner}/${name}`;
  return {
    url,
    bugs: `${url}/issues`,
    changelog: `${url}/blob/v${version}/CHANGELOG.md`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/v${version}/boreal.zip`,
  };
}
