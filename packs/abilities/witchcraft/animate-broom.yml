name: Animate Broom
type: ability
icon: magic-broom
system:
  description: <p>A rite of 24 hours binds a spirit into a broom, which obeys your voice and throws any rider you have not allowed. You can keep only 1. It flies at MV 80 with one rider of up to 250 lb, or MV 60 with two of up to 500 lb together. It flies 3 times a day for up to 6 turns, resting 1 turn between flights.</p><p>It has AC 3, 7 HD and 20 hit points, and takes +1 on each die of fire damage. Its destruction deals you 3d6 damage.</p>
  uses: { max: "3", per: day }
  actions:
    - name: Fly alone
      range: { unit: self }
      duration: { unit: turns, value: "6" }
      outcomes:
        - type: effect
          name: Riding the broom
          conditions: [fly]
          modifiers:
            - { stat: mv, mode: set, value: "80" }
    - name: Fly with a passenger
      range: { unit: self }
      duration: { unit: turns, value: "6" }
      outcomes:
        - type: effect
          name: Riding the broom
          conditions: [fly]
          modifiers:
            - { stat: mv, mode: set, value: "60" }
    - name: Enchant a broom
      range: { unit: self }
      duration: { unit: permanent }
      spends: "0"
      castingTime: 24 hours
      outcomes:
        - { type: summon, amount: "1", name: Witch’s broom, slug: witchs-broom }
    - name: The broom is destroyed
      range: { unit: self }
      spends: "0"
      outcomes:
        - { type: cure, slug: animate-broom }
        - { type: damage, amount: 3d6 }
