name: Fear
type: spell
icon: terror
system:
  levels: { magician: 4, illusionist: 3, necromancer: 4 }
  description: >-
    <p>An unseen cone spreads from the caster's eyes, widening from 5 feet to 30 at the end of the range. Creatures in
    it make a sorcery save, at +4 if they have 6 HD or more. Those who fail run in panic, or cower if cornered, and
    drop what they hold 3 times in 6.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: rounds, value: "@ca" }
      area: { shape: cone, size: "60", width: "30" }
      save: { bonus: 4*(@hd>=6) }
      table:
        dice: 1d6
        results:
          - { upTo: 3, text: Drops what it holds }
          - { upTo: 6, text: Keeps hold of its things }
      tags: [willpower, fear]
      outcomes:
        - { type: effect, conditions: [fear] }
