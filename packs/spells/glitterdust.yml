name: Glitterdust
type: spell
icon: sparkles
system:
  levels: { magician: 2, illusionist: 2, pyromancer: 2 }
  description: >-
    <p>Uses 25 gp of gold dust. A momentary burst coats everyone in a 20 ft cube, and blinds those who fail a sorcery
    save. The blind lose initiative and take −4 on attacks, AC and saves. The clinging dust also shows up invisible
    creatures while the spell lasts.</p>
  actions:
    - range: { unit: feet, value: "90" }
      duration: { unit: rounds, value: 1d4+1 }
      area: { shape: square, size: "20" }
      save: {}
      outcomes:
        - type: effect
          conditions: [blind]
          modifiers:
            - { stat: ac, value: "-4" }
            - { stat: save, value: "-4" }
        - { type: effect, name: Coated in glitter, on: always }
      costGp: "25"
      note: A coated creature gains nothing from invisibility, even if it saves.
