name: Omen
type: spell
icon: crystal-ball
system:
  levels: { cleric: 1 }
  description: >-
    <p>One creature glimpses its near future. For its next attack roll or save, it rolls three times and keeps the
    best. The omen works once, and is wasted if the spell ends first.</p>
  actions:
    - name: Reveal the omen
      range: { unit: touch }
      duration: { unit: turns, value: "1" }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: effect }
    - name: Use the omen
      range: { unit: special }
      targets: { side: allies, count: "1" }
      table:
        dice: max(1d20, 1d20, 1d20)
        results:
          - { upTo: 20, text: Use this as the d20 for the attack or save }
      outcomes:
        - { type: cure, slug: omen }
      spends: "0"
