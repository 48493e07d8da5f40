name: Control Weather
type: spell
icon: sun-cloud
system:
  levels: { magician: 6, cleric: 6, druid: 6, witch: 6 }
  description: >-
    <p>Outdoors, the weather over 2d6 square miles changes after 2 turns and holds while the caster concentrates. The
    caster may be at its centre or as far as 900 feet beyond its edge. Choices
    include:</p><ul><li><strong>Rain.</strong> Poor visibility, −2 on missile attacks, half
    movement.</li><li><strong>Snow.</strong> Sight ends at 20 feet. It settles 2 inches an hour; movement is halved,
    and quartered from 12 inches.</li><li><strong>Fog.</strong> Sight ends at 20 feet.</li><li><strong>Fair
    skies.</strong> A storm's effects end.</li><li><strong>Heat</strong> of 100°F, or <strong>cold</strong> of
    0°F.</li><li><strong>Gale.</strong> Up to 50 mph. Missiles are useless and fliers may be grounded; a lesser gale
    can speed a ship by half or more.</li><li><strong>Hail.</strong> Half movement, and damage to roofs and
    buildings.</li><li><strong>Tornado.</strong> It is 500 feet across, goes where the caster wills, and lasts just 1
    round per CA level. Creatures in its path take 3d8 damage unless they make a death save. Those of 1–2 HD that fail
    are also flung 1d10 × 10 feet up, and fall for 1d6 damage per 10 feet.</li></ul>
  actions:
    - name: Change the weather
      range: { unit: feet, value: "900" }
      duration: { unit: special }
      castingTime: 2 turns
      note: It covers 2d6 square miles while the caster concentrates.
    - name: Rain
      range: { unit: feet, value: "900" }
      duration: { unit: special }
      outcomes:
        - type: effect
          duration: { unit: concentration }
          modifiers:
            - { stat: attack, value: "-2", when: [missile] }
            - { stat: mv, mode: multiply, value: "0.5" }
      castingTime: 2 turns
    - name: Snow or hail
      range: { unit: feet, value: "900" }
      duration: { unit: special }
      outcomes:
        - type: effect
          duration: { unit: concentration }
          modifiers:
            - { stat: mv, mode: multiply, value: "0.5" }
      castingTime: 2 turns
      note: Snow limits sight to 20 feet, and quarters movement once 12 inches deep.
    - name: Tornado
      range: { unit: feet, value: "900" }
      duration: { unit: rounds, value: "@ca" }
      area: { shape: radius, size: "250" }
      save: { category: death }
      outcomes:
        - { type: damage, amount: 3d8 }
      castingTime: 2 turns
      note: A creature of 1–2 HD that fails also falls 1d10 × 10 feet, for 1d6 damage per 10 feet.
    - name: The tornado moves on
      range: { unit: feet, value: "900" }
      area: { shape: radius, size: "250" }
      save: { category: death }
      outcomes:
        - { type: damage, amount: 3d8 }
      spends: "0"
      note: A creature of 1–2 HD that fails also falls 1d10 × 10 feet, for 1d6 damage per 10 feet.
