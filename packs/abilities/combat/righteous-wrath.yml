name: Righteous Wrath
type: ability
icon: sword-altar
system:
  description: <p>When you charge an Evil foe, on foot or mounted, add your level to the damage in place of a charge’s usual +2. A lance from horseback still doubles its dice, and a rider has +1 to hit foes on foot. While charging you lose your Dexterity bonus to AC, or 1 point of AC if you have none.</p>
  actions:
    - targets: { only: [evil] }
      attack: { kind: weapon, damage: "@level" }
      tags: [charge]
