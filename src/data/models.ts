import { ArmyData } from "./actor/army.ts";
import { CharacterData } from "./actor/character.ts";
import { MonsterData } from "./actor/monster.ts";
import { PartyData } from "./actor/party.ts";
import { StrongholdData } from "./actor/stronghold.ts";
import { VesselData } from "./actor/vessel.ts";
import { CardData } from "./card.ts";
import { AbilityData, AttackData } from "./item/ability.ts";
import { ClassData } from "./item/class.ts";
import { ArmourData, GearData, ShieldData, WeaponData } from "./item/physical.ts";
import { SpellData } from "./item/spell.ts";
import { PercentileData } from "./percentile/actor.ts";
import { percentileItems } from "./percentile/items.ts";

export { referencesOf } from "./references.ts";

export const dataModels = {
  Actor: {
    character: CharacterData,
    monster: MonsterData,
    party: PartyData,
    vessel: VesselData,
    stronghold: StrongholdData,
    army: ArmyData,
    percentile: PercentileData,
  },
  Item: {
    weapon: WeaponData,
    armour: ArmourData,
    shield: ShieldData,
    gear: GearData,
    class: ClassData,
    ability: AbilityData,
    attack: AttackData,
    spell: SpellData,
    ...percentileItems,
  },
  ChatMessage: { card: CardData },
};
