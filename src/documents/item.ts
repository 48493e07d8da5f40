import type { UseOptions } from "../actions/plan.ts";
import type { CardMessage } from "../data/card.ts";
import { dataModels } from "../data/models.ts";
import { repairStored } from "../data/repair.ts";
import { isPercentileType, withTypesInPlay } from "../ruleset.ts";
import { ITEM_ICONS } from "./defaults.ts";

export class BorealItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override migrateData(source: Record<string, unknown>) {
    repairStored(source, dataModels.Item);
    return super.migrateData(source);
  }

  static override createDialog(...[data, operation, options, ...rest]: Parameters<typeof Item.createDialog>) {
    return super.createDialog(data, operation, withTypesInPlay(this.TYPES, options), ...rest);
  }

  isType<Type extends Item.SubType>(...types: Type[]): this is Item.OfType<Type> {
    const own: string = this.type;
    return types.some((type) => type === own);
  }

  async use(options?: UseOptions): Promise<CardMessage> {
    if (isPercentileType(this.type)) return (await import("../actions/percentile/use.ts")).useItem(this, options);
    return (await import("../actions/use.ts")).useItem(this, options);
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const img = ITEM_ICONS[this.type.replace("percentile", "").toLowerCase()];
    if (!data.img && img) this.updateSource({ img });
  }
}
