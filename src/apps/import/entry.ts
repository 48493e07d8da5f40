/** The reader, which macros call without waiting, and the sidebar's button. The window loads when it is opened. */
import { Refusal } from "../../actions/refusal.ts";
import { LONGEST_PASTE, parseStatBlocks, type StatBlock } from "../../rules/stat-block/parse.ts";
import { addFooterButton } from "../footer.ts";

export function parseStatBlock(text: unknown): StatBlock[] {
  if (typeof text !== "string") throw new Refusal("notText");
  if (text.length > LONGEST_PASTE) throw new Refusal("pasteTooLong");
  return parseStatBlocks(text);
}

export function registerImport(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (game.user.hasPermission("ACTOR_CREATE"))
      addFooterButton(element, "open-import", "fa-paste", "import.open", async () =>
        (await import("./importer.ts")).openImporter(),
      );
  });
}
