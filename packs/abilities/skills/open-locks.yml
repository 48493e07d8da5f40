name: Open Locks
type: ability
icon: lockpicks
system:
  description: <p>With thieves’ tools you can defeat a lock or latch, even a magical one. The work takes 1d4 minutes, or 3d6 for an intricate lock. One that beats you stays beyond you until your next level.</p><p>The chance in 12 is 3, 4, 5, 6, 7 and 8, at levels 1, 3, 5, 7, 9 and 11 in turn. Dexterity 16 or more adds 1.</p>
  skill: openLocks
  actions:
    - name: Pick a lock
      range: { unit: self }
      check: { dice: 1d12, chance: "@skill" }
      note: One try at each lock for each level.
    - name: "Time: common lock"
      range: { unit: self }
      table:
        dice: 1d4
        results:
          - { upTo: 4, text: The roll is the number of minutes taken. }
    - name: "Time: intricate lock"
      range: { unit: self }
      table:
        dice: 3d6
        results:
          - { upTo: 18, text: The roll is the number of minutes taken. }
