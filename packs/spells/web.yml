name: Web
type: spell
icon: spider-web
system:
  levels: { magician: 2 }
  description: >-
    <p>Sticky strands fill up to 10 × 10 × 20 feet and snare everyone who fails an avoidance save. Breaking out takes
    1d6 rounds with Strength 13–18 and 2d6 rounds with 9–12; anyone weaker is held throughout.</p><p>The strands are hard
    to cut, though a flame tongue sword does it in 1 round. A torch has them all alight in 1d4+2 rounds, and burning oil
    in 1d4. Captives then take 1d6 fire damage a round (undead 1d8), and their flammable gear needs item saves.</p>
  actions:
    - name: Web
      range: { unit: feet, value: 5*@ca }
      duration: { unit: turns, value: 2*@ca }
      area: { shape: line, size: "20", width: "10" }
      save: { category: avoidance }
      tags: [dodge]
      outcomes:
        - { type: effect, name: Snared, conditions: [restrain] }
        - { type: effect, to: self, "on": always }
      note: Strength 13–18 breaks free in 1d6 rounds, 9–12 in 2d6 rounds.
    - name: A round of burning
      range: { unit: special }
      outcomes:
        - { type: damage, amount: 1d6, element: fire, except: [undead] }
        - { type: damage, amount: 1d8, element: fire, only: [undead] }
      spends: "0"
