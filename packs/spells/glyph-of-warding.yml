name: Glyph of Warding
type: spell
icon: rune-stone
system:
  levels: { cleric: 3, witch: 4 }
  description: >-
    <p>The caster spends 2 turns and a crushed gem worth at least 100 gp to trace an invisible glyph on a container,
    door, gate or other portal. @Link[spells/detect-magic]{Detect Magic}, @Link[spells/detect-invisibility]{Detect
    Invisibility} or perhaps a thief's search reveals it. Anyone who opens or passes it without first saying the code
    word suffers one effect, chosen on casting:</p> <ul><li>A blast of fire, cold or electricity, for 1d4 damage per
    CA (sorcery save for half).</li><li>Permanent blindness (sorcery save negates). The blind lose initiative and take
    −4 on attacks, AC and saves.</li><li>Permanent deafness (sorcery save negates). The deaf are surprised on 4 in 6
    and take −2 on their own initiative.</li><li>Paralysis for 1 turn per CA (sorcery save negates).</li></ul>
  actions:
    - name: Trace the glyph
      range: { unit: touch }
      duration: { unit: permanent }
      targets: { side: self }
      costGp: "100"
      castingTime: 2 turns
      note: Choose the effect and the code word now.
    - name: "Discharge: fire"
      range: { unit: special }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: (@ca)d4, element: fire }
      spends: "0"
    - name: "Discharge: cold"
      range: { unit: special }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: (@ca)d4, element: cold }
      spends: "0"
    - name: "Discharge: lightning"
      range: { unit: special }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: (@ca)d4, element: lightning }
      spends: "0"
    - name: "Discharge: blindness"
      range: { unit: special }
      duration: { unit: permanent }
      save: {}
      outcomes:
        - type: effect
          conditions: [blind]
          modifiers:
            - { stat: ac, value: "-4" }
            - { stat: save, value: "-4" }
          name: Blinded
      spends: "0"
    - name: "Discharge: deafness"
      range: { unit: special }
      duration: { unit: permanent }
      save: {}
      outcomes:
        - type: effect
          conditions: [deaf]
          name: Deafened
          modifiers:
            - { stat: surprise, value: "-2" }
      spends: "0"
    - name: "Discharge: paralysis"
      range: { unit: special }
      duration: { unit: turns, value: "@ca" }
      save: {}
      tags: [paralysis]
      outcomes:
        - { type: effect, conditions: [paralysis], name: Paralysed }
      spends: "0"
