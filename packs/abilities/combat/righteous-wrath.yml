name: Righteous Wrath
type: ability
icon: sword-altar
system:
  description: <p>When you charge an Evil foe, on foot or mounted, add your level to the damage in place of a charge’s usual +2. A lance from horseback still doubles its dice, and a rider has +1 to hit foes on foot. While charging you lose your Dexterity bonus to AC, or 1 point of AC if you have none.</p>
  actions:
    - name: Charge
      targets: { only: [evil] }
      attack: { kind: weapon, damage: "@level" }
      outcomes:
        - type: effect
          name: Charging
          on: always
          to: self
          duration: { unit: rounds, value: "1" }
          modifiers:
            - { stat: ac, value: -1 - (@dex >= 18) }
    - name: Mounted, against a foe on foot
      targets: { only: [evil] }
      attack: { kind: weapon, damage: "@level", bonus: "1" }
      outcomes:
        - type: effect
          name: Charging
          on: always
          to: self
          duration: { unit: rounds, value: "1" }
          modifiers:
            - { stat: ac, value: -1 - (@dex >= 18) }
    - name: Lance, against a foe on foot
      targets: { only: [evil] }
      attack: { kind: weapon, damage: "@level", bonus: "1", dice: "2" }
      outcomes:
        - type: effect
          name: Charging
          on: always
          to: self
          duration: { unit: rounds, value: "1" }
          modifiers:
            - { stat: ac, value: -1 - (@dex >= 18) }
    - name: Lance, against a rider
      targets: { only: [evil] }
      attack: { kind: weapon, damage: "@level", dice: "2" }
      outcomes:
        - type: effect
          name: Charging
          on: always
          to: self
          duration: { unit: rounds, value: "1" }
          modifiers:
            - { stat: ac, value: -1 - (@dex >= 18) }
