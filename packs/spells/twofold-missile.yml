name: Twofold Missile
type: spell
icon: split-arrows
system:
  levels: { magician: 3 }
  description: >-
    <p>From the next round, every shot from the touched bow, crossbow or sling splits in two; siege weapons cannot be
    enchanted. The rate of fire is unchanged, and one attack roll decides whether both missiles hit. Magical ammunition
    is copied too, but the copy always vanishes.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: rounds, value: "3" }
      targets: { side: allies, count: "1" }
      outcomes:
        - type: effect
          delay: "1"
          modifiers:
            - { stat: damage, mode: multiply, value: "2", when: [missile] }
      note: Only for shots from the touched launcher. Each hit is two missiles, so DR counts twice.
