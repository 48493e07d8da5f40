name: Write Spell
type: spell
icon: quill-ink
system:
  levels: { magician: 1, illusionist: 1, necromancer: 1, pyromancer: 1, witch: 1 }
  description: >-
    <p>A spell of the caster's own school, understood or not, moves from one book to another and vanishes from the first.
    The work takes an hour per spell level, sorcerer's ink, a fine quill and a crushed 100 gp gem. A violent interruption destroys
    the spell being moved.</p><p>The caster must make a sorcery save: at +1 if the spell is at most one level above the
    highest they can cast, unmodified at two levels above, and at −1 beyond that. On a failure the transfer fails, and
    the caster takes 1d4 damage per spell level and is unconscious for 1d4 turns.</p>
  actions:
    - name: Level 1 spell
      range: { unit: self }
      duration: { unit: permanent }
      save: { category: sorcery, bonus: "1" }
      outcomes:
        - { type: damage, amount: 1d4 }
        - type: effect
          duration: { unit: turns, value: 1d4 }
          conditions: [unconscious]
      costGp: "100"
      castingTime: 1 hour
      note: A successful save completes the transfer.
    - name: Level 2 spell
      range: { unit: self }
      duration: { unit: permanent }
      save: { category: sorcery, bonus: "1" }
      outcomes:
        - { type: damage, amount: 2d4 }
        - type: effect
          duration: { unit: turns, value: 1d4 }
          conditions: [unconscious]
      costGp: "100"
      castingTime: 2 hours
      note: A successful save completes the transfer.
    - name: Level 3 spell
      range: { unit: self }
      duration: { unit: permanent }
      save: { category: sorcery, bonus: (ceil(@ca/2)>=2) }
      outcomes:
        - { type: damage, amount: 3d4 }
        - type: effect
          duration: { unit: turns, value: 1d4 }
          conditions: [unconscious]
      costGp: "100"
      castingTime: 3 hours
      note:
        A successful save completes the transfer. The modifier takes the caster's highest spell level as half CA, rounded
        up.
    - name: Level 4 spell
      range: { unit: self }
      duration: { unit: permanent }
      save: { category: sorcery, bonus: (ceil(@ca/2)>=3)-(ceil(@ca/2)<=1) }
      outcomes:
        - { type: damage, amount: 4d4 }
        - type: effect
          duration: { unit: turns, value: 1d4 }
          conditions: [unconscious]
      costGp: "100"
      castingTime: 4 hours
      note:
        A successful save completes the transfer. The modifier takes the caster's highest spell level as half CA, rounded
        up.
    - name: Level 5 spell
      range: { unit: self }
      duration: { unit: permanent }
      save: { category: sorcery, bonus: (ceil(@ca/2)>=4)-(ceil(@ca/2)<=2) }
      outcomes:
        - { type: damage, amount: 5d4 }
        - type: effect
          duration: { unit: turns, value: 1d4 }
          conditions: [unconscious]
      costGp: "100"
      castingTime: 5 hours
      note:
        A successful save completes the transfer. The modifier takes the caster's highest spell level as half CA, rounded
        up.
    - name: Level 6 spell
      range: { unit: self }
      duration: { unit: permanent }
      save: { category: sorcery, bonus: (ceil(@ca/2)>=5)-(ceil(@ca/2)<=3) }
      outcomes:
        - { type: damage, amount: 6d4 }
        - type: effect
          duration: { unit: turns, value: 1d4 }
          conditions: [unconscious]
      costGp: "100"
      castingTime: 6 hours
      note:
        A successful save completes the transfer. The modifier takes the caster's highest spell level as half CA, rounded
        up.
