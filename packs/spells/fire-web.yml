name: Fire Web
type: spell
icon: spider-web
system:
  levels: { pyromancer: 2 }
  description: >-
    <p>A burning web strikes one creature of up to Medium size for 3d4 fire damage. An avoidance save halves this and
    escapes the web. On a failure the victim is trapped, counts as prone, burns for 2d4 in the second round and 1d4 in
    the third, and loses any clothing or gear that can burn. @Link[spells/dispel-magic]{Dispel Magic} puts the web
    out.</p>
  actions:
    - range: { unit: feet, value: "90" }
      duration: { unit: rounds, value: "3" }
      targets: { count: "1", except: [large] }
      save: { category: avoidance, onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 3d4, element: fire }
        - type: effect
          conditions: [prone]
          tick: pick(@round, 2d4, 1d4, 0)
          element: fire
          modifiers:
            - { stat: mv, mode: cap, value: "0" }
      note: A trapped victim's flammable clothing and gear are destroyed.
