name: Vampiric Touch
type: spell
icon: fangs
system:
  levels: { necromancer: 3, witch: 3 }
  description: >-
    <p>A touch drains 1d6 hit points per 2 CA, at most 6d6. The caster gains as many temporary hit points for 6 turns;
    they may exceed the usual maximum, and are lost first.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: special }
      targets: { count: "1" }
      attack: { kind: touch }
      outcomes:
        - { type: damage, amount: "(max(1, min(6, floor(@ca/2))))d6", element: negative }
        - type: effect
          amount: "@dealt"
          to: self
          duration: { unit: turns, value: "6" }
