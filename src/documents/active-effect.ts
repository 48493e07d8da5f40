import { isItem } from "../actions/lookup.ts";
import { needsTemporaryForIcon } from "../compat.ts";
import { flagOf, isInForce } from "../data/effect.ts";
import { isPhysical, isReadied } from "../data/item/kinds.ts";

export class BorealEffect<SubType extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<SubType> {
  override get isSuppressed(): boolean {
    if (super.isSuppressed) return true;
    const flag = flagOf(this);
    if (flag && !isInForce(flag, game.time.worldTime)) return true;
    return isItem(this.parent) && isPhysical(this.parent) && !isReadied(this.parent);
  }

  /** Ours have no core duration. */
  override get isTemporary(): boolean {
    return (needsTemporaryForIcon() && flagOf(this) !== undefined) || super.isTemporary;
  }
}
