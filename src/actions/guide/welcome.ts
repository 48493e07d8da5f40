/** The card that greets a new world. */
import { packIndex } from "../../compat.ts";
import { FORMAT } from "../../data/migrations.ts";
import { t } from "../../i18n/text.ts";
import { iconPath } from "../../icons.ts";
import { DiceTray } from "../dice.ts";
import { plainLine, recordCard, type Line } from "../post.ts";

/** A journal has no slug, and a translation may rename it, so each is known by its `sort`. */
const READING = [
  { key: "player", pack: "guide", sort: 1, secret: false },
  { key: "heroes", pack: "guide", sort: 2, secret: false },
  { key: "referee", pack: "guide", sort: 3, secret: true },
  { key: "adventure", pack: "adventure", sort: 1, secret: true },
];

async function lineFor({ key, pack, sort, secret }: (typeof READING)[number]): Promise<Line> {
  const index = await packIndex(`boreal.${pack}`, ["sort"]);
  const link = index.find((entry) => foundry.utils.getProperty(entry, "sort") === sort)?.uuid ?? "";
  return { ...plainLine(t(`guide.welcome.${key}`)), secret, link };
}

export async function welcome(): Promise<void> {
  // A world from a newer release is not written to.
  if (game.settings.get("boreal", "format") > FORMAT) return;
  const lines = await Promise.all(READING.map(lineFor));
  await game.settings.set("boreal", "welcomed", true);
  const card = { title: t("guide.welcome.title"), facts: [t("guide.welcome.motto")], img: iconPath("sunset"), lines };
  const author = { speaker: { alias: game.system.title }, uuid: "" };
  await recordCard({ ...card, rows: [] }, new DiceTray(false), "public", author);
}
