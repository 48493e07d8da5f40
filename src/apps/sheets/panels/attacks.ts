import { updatePaths } from "../../../compat.ts";
import { isReadied, ofType, weaponOf } from "../../../data/item/kinds.ts";
import { creatureOf, unmetNeeds } from "../../../data/item/usage.ts";
import { gripsTwoHanded } from "../../../rules/combat/arms.ts";
import { bySortThenName, itemAction, type Panel } from "../commands.ts";
import { routineRow, weaponRow } from "../item-rows.ts";

export const attacksPanel: Panel = {
  partials: ["partials/item-tools", "partials/modes"],
  context(actor) {
    const creature = creatureOf(actor);
    const isMonster = actor.isType("monster");
    const routines = ofType(actor, "attack").filter((item) => isMonster || unmetNeeds(item, creature).length === 0);
    const weapons = ofType(actor, "weapon").filter((item) => isMonster || isReadied(item));
    return {
      isMonster,
      attacks: [
        ...routines.toSorted(bySortThenName).map((item) => routineRow(item, creature)),
        ...weapons.toSorted(bySortThenName).map((item) => weaponRow(item, creature)),
      ],
    };
  },
  actions: {
    changeGrip: itemAction((item) => {
      if (!item.isType("weapon") || !item.actor) return;
      return updatePaths(item, {
        "system.grip": gripsTwoHanded(creatureOf(item.actor), weaponOf(item)) ? "one" : "two",
      });
    }),
  },
};
