name: Entangle
type: spell
icon: curling-vines
system:
  levels: { druid: 1 }
  description: >-
    <p>Grass, brush and saplings seize every creature within 20 feet of a point, and any that enters later. A failed
    sorcery save means being held fast; a success allows picking a way out at half MV. The referee may give very large
    or strong creatures +4 on the save, or exempt them.</p>
  actions:
    - name: Entangle
      range: { unit: feet, value: "80" }
      duration: { unit: turns, value: "1" }
      area: { shape: radius, size: "20" }
      save: { onSave: other }
      tags: [dodge]
      outcomes:
        - { type: effect, name: Entangled, conditions: [restrain] }
        - type: effect
          name: Hindered
          on: save
          modifiers:
            - { stat: mv, mode: multiply, value: "0.5" }
      note: Very large or strong creatures may save at +4 or be immune. Those who save are slowed only until they are out.
    - name: Seize a creature that enters
      range: { unit: special }
      duration: { unit: turns, value: "1" }
      save: { onSave: other }
      tags: [dodge]
      outcomes:
        - { type: effect, name: Entangled, conditions: [restrain] }
        - type: effect
          name: Hindered
          on: save
          modifiers:
            - { stat: mv, mode: multiply, value: "0.5" }
      spends: "0"
      note: The hold ends with the original casting.
