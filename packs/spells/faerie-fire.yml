name: Færie Fire
type: spell
icon: fairy-wand
system:
  levels: { druid: 1, pyromancer: 1, witch: 1 }
  description: >-
    <p>A soft glow of any colour covers up to 10 square feet per CA level: enough for one Medium or two Small
    creatures per level. The referee counts larger ones in proportion, a mountain ape perhaps as two people. Attacks
    on a glowing creature gain +1.</p>
  actions:
    - name: Medium or larger creatures
      range: { unit: feet, value: "60" }
      duration: { unit: hours, value: "1" }
      targets: { count: "@ca" }
      outcomes:
        - { type: effect, modifiers: [{ stat: attackers, value: "1" }] }
      note: A larger creature counts as two or more, and a Small one as half.
    - name: Small creatures
      range: { unit: feet, value: "60" }
      duration: { unit: hours, value: "1" }
      targets: { count: 2*@ca, only: [small] }
      outcomes:
        - { type: effect, modifiers: [{ stat: attackers, value: "1" }] }
