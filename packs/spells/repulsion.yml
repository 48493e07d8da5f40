name: Repulsion
type: spell
icon: push
system:
  levels: { magician: 6, necromancer: 6, pyromancer: 6 }
  description: >-
    <p>Creatures in a strip 30 feet long and 10 feet wide in front of the caster can do nothing but flee, at 30 MV, until
    they are out of range. Only those of 7 HD or more get a sorcery save. Attacking a fleeing creature frees it.</p><p>A
    caster who keeps concentrating can carry the effect forward, walking at half speed.</p>
  actions:
    - range: { unit: feet, value: "120" }
      duration: { unit: rounds, value: "6" }
      area: { shape: line, size: "30", width: "10" }
      save: { category: sorcery, requires: "@hd>=7" }
      tags: [willpower]
      outcomes:
        - type: effect
          name: Repulsed
          endsOn: [damaged]
          modifiers:
            - { stat: mv, mode: set, value: "30" }
            - { stat: mv, mode: cap, value: "30" }
      note: The path starts at the caster. Victims can only flee, but even an attack that misses frees one.
