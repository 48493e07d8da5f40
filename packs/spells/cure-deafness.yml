name: Cure Deafness
type: spell
icon: elf-ear
system:
  levels: { cleric: 3 }
  description: >-
    <p>Hearing returns after almost any kind of deafness, provided that the inner ear is still
    there.</p><p><strong>Reverse: Inflict Deafness.</strong> The creature touched is deafened unless it makes a
    sorcery save. A deaf creature is surprised 4 times in 6 and takes −2 on its own initiative, so it may act late
    even when its side wins. The referee may add other drawbacks.</p>
  actions:
    - name: Cure Deafness
      range: { unit: touch }
      duration: { unit: permanent }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, conditions: [deaf] }
    - name: Inflict Deafness
      reverse: true
      range: { unit: touch }
      duration: { unit: permanent }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: sorcery }
      outcomes:
        - { type: effect, conditions: [deaf], modifiers: [{ stat: surprise, value: "-2" }] }
      note: The victim takes −2 on its own initiative.
