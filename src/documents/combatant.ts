import { recordOf, rollOf, roundIn, sideOf } from "../actions/encounter/state.ts";
import { ENDING } from "../rules/encounter/declaration.ts";

export class BorealCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** A side's die is stored once, on the combat; each member shows it, even one who joins later. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (this.parent && !this.actor?.isType("percentile")) this.initiative = rollOf(this.parent, sideOf(this));
  }

  protected override async _preCreate(
    data: Combatant.CreateData,
    options: Combatant.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.actor?.isType("percentile")) {
      this.updateSource({ initiative: (await import("../actions/percentile/turns.ts")).strikeRank(this) });
      return;
    }
    const { parent } = this;
    if (!parent?.started) return;
    this.updateSource({ flags: { boreal: { joined: roundIn(parent) + Number(recordOf(parent).at === ENDING) } } });
  }
}
