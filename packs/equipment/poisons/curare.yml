name: Curare
type: gear
icon: dripping-goo
system:
  description: <p>One dose of resin for a blade or a point, where it keeps for 24 hours. Whoever it wounds must make a death (poison) save or be paralysed for 1d2 turns. The price is Boreal’s own, within the range that the rules allow.</p>
  kind: poison
  cost: 15000
  consumed: true
  actions:
    - name: Coat a weapon
      procedure: coat
      duration: { unit: hours, value: "24" }
    - name: Poison a wound
      procedure: poison
      range: { unit: touch }
      duration: { unit: turns, value: 1d2 }
      save: { category: death }
      tags: [poison]
      outcomes:
        - { type: effect, name: Curare, conditions: [paralysis, poison] }
