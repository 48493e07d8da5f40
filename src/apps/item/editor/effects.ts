/** An item's own Active Effects, which core's sheet edits and which pass to its bearer. */
import { t } from "../../../i18n/text.ts";
import { confirm } from "../../dialogs/form.ts";
import { openSheet } from "../../sheets/form.ts";

export const effectRows = (item: Item.Implementation) =>
  item.effects.contents.map(({ id, name, img, disabled }) => ({ id, name, img, disabled }));

type Command = (item: Item.Implementation, id: string) => Promise<void>;

export const EFFECT_COMMANDS: Partial<Record<string, Command>> = {
  async addEffect(item) {
    const data = { name: item.name, img: item.img, transfer: true };
    const [effect] = (await item.createEmbeddedDocuments("ActiveEffect", [data])) ?? [];
    await openSheet(effect);
  },
  openEffect: (item, id) => openSheet(item.effects.get(id)),
  async deleteEffect(item, id) {
    const effect = item.effects.get(id);
    const sure = effect && (await confirm(t("sheet.delete"), t("sheet.deleteQuestion", { name: effect.name })));
    if (sure) await effect.delete();
  },
};
