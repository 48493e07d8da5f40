name: Incinerate Normal Missiles
type: spell
icon: arrows-shield
system:
  levels: { pyromancer: 3 }
  description: >-
    <p>Ordinary arrows, bolts, javelins, spears and other wooden-shafted missiles burn up on coming within 10 ft of
    the caster. A magical missile, or an ordinary one from a magical launcher, burns only by chance: 3 in 6 at +1, 2
    in 6 at +2, 1 in 6 at +3, and never above that.</p>
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: "@ca" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: immune, when: [missile, blow, mundane] }
      note:
        Missiles with no wooden shaft, such as sling stones, still do harm. Magical ones burn on 3, 2 or 1 in 6 at +1,
        +2 or +3.
