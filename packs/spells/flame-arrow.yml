name: Flame Arrow
type: spell
icon: flaming-arrow
system:
  levels: { magician: 3, pyromancer: 3 }
  description: >-
    <p>Each round the caster may touch one arrow or crossbow bolt, which has to be shot within 1 round. It ignites in
    flight and adds 1d6 fire damage to a hit. It counts as magical but has no bonus to hit.</p>
  actions:
    - name: Begin enchanting
      range: { unit: touch }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
    - name: Add flame to a hit
      range: { unit: special }
      targets: { count: "1" }
      outcomes:
        - { type: damage, amount: 1d6, element: fire }
      spends: "0"
