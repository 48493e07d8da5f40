name: Detect Magic
type: spell
icon: magic-swirl
system:
  levels: { magician: 1, cleric: 1, druid: 1, illusionist: 1, necromancer: 1, pyromancer: 1, witch: 1 }
  description: >-
    <p>Enchanted things, creatures and places glow in the caster's sight along a path 60 feet long and 10
    wide.</p><p>Standing in one place, the caster has time to turn a full circle. Any lead blocks it, and so can 1
    inch of other metal, 6 inches of stone or 1 foot of wood.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: turns, value: "1" }
      area: { shape: line, size: "60", width: "10" }
