name: Magic Stone
type: spell
icon: thrown-charcoal
system:
  levels: { cleric: 1, druid: 1 }
  description: >-
    <p>Enchants one pebble at CA 1–3, two at 4–6, three at 7–9 or four at 10–12. Anyone can throw or sling them as
    magical weapons, at +1 to hit, for 2 damage and a loud crack. Each works for one throw, hit or miss. Several can
    be thrown together only at a target within 10 ft.</p> <p>A creature hit while casting loses the spell unless it
    makes a sorcery save, and has no save if three or more hit at once.</p>
  actions:
    - name: Enchant the pebbles
      range: { unit: touch }
      duration: { unit: turns, value: "1" }
      targets: { side: self }
    - name: Throw a stone
      range: { unit: feet, value: "90" }
      targets: { count: "1" }
      attack: { kind: missile, bonus: "1", bands: [30, 60, 90] }
      outcomes:
        - { type: damage, amount: "2" }
      spends: "0"
      note: A target that is casting must make a sorcery save or lose the spell; three stones at once spoil it outright.
    - name: Sling a stone
      range: { unit: feet, value: "150" }
      targets: { count: "1" }
      attack: { kind: missile, bonus: "1", bands: [50, 100, 150] }
      outcomes:
        - { type: damage, amount: "2" }
      spends: "0"
      note: A target that is casting must make a sorcery save or lose the spell; three stones at once spoil it outright.
