name: Shout
type: spell
icon: sonic-shout
system:
  levels: { magician: 4, pyromancer: 4 }
  description: >-
    <p>A cone of sound, 30 feet long and 10 feet wide at the end, deals 2d6 damage and deafens for 2d6 rounds. A sorcery
    save halves the damage and prevents the deafness. The deafened are surprised on 4 in 6 and take −2 on their own initiative.</p><p>The
    noise can break glass, pottery and even a @Link[spells/wall-of-ice]{Wall of Ice}. A second use in one day deafens
    the caster permanently.</p>
  actions:
    - range: { unit: self }
      area: { shape: cone, size: "30", width: "10" }
      save: { category: sorcery, onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 2d6, element: sonic }
        - type: effect
          duration: { unit: rounds, value: 2d6 }
          modifiers:
            - { stat: surprise, value: "-2" }
          conditions: [deaf]
      note: The deafened take −2 on initiative. A second Shout in a day deafens the caster for good.
