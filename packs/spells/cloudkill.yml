name: Cloudkill
type: spell
icon: poison-cloud
system:
  levels: { magician: 5, necromancer: 5 }
  description: >-
    <p>A low bank of poison, 30 feet across and 20 high, rolls off at MV 30 in the direction that the caster points.
    It cannot be steered afterwards. A real wind carries it instead, and a very strong one may break it
    up.</p><p>Creatures of less than 5 HD in its path die, with no save. Others take 3d6 damage unless they make a
    death (poison) save.</p>
  actions:
    - name: Release the cloud
      range: { unit: feet, value: "10" }
      duration: { unit: rounds, value: "@ca" }
      area: { shape: line, size: "30", width: "30" }
      save: { category: death, requires: "@hd>=5" }
      tags: [poison]
      outcomes:
        - { type: kill, requires: "@hd<5" }
        - { type: damage, amount: 3d6, element: poison, requires: "@hd>=5" }
      note: The cloud rolls on at MV 30.
    - name: The cloud rolls on
      range: { unit: special }
      area: { shape: radius, size: "15" }
      save: { category: death, requires: "@hd>=5" }
      tags: [poison]
      outcomes:
        - { type: kill, requires: "@hd<5" }
        - { type: damage, amount: 3d6, element: poison, requires: "@hd>=5" }
      spends: "0"
