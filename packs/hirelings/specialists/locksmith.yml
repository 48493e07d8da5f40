name: Locksmith
type: monster
icon: lockpicks
system:
  hd: "1/2"
  hp: { value: 2, max: 2 }
  ac: { melee: 9 }
  mv: 40
  kinds: [human]
  xp: 6
  service: { role: specialist, wage: 25000, levelsPerWage: 2 }
  notes: >-
    <p>Picks locks as a thief does, and has no other thief’s skill. The wage is asked again for every two levels of that skill. Many have friends in a thieves’ guild.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/dagger, system: { location: readied } }
  - { from: equipment/thieves-tools, system: { location: carried } }
  - from: abilities/open-locks
    system:
      skill: null
      actions:
        - name: Pick a lock
          range: { unit: self }
          check: { dice: 1d12, chance: "3" }
