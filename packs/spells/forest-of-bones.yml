name: Forest of Bones
type: spell
icon: skeletal-hand
system:
  levels: { necromancer: 2 }
  description: >-
    <p>Bony hands reach out of the ground in a circle 40 ft across. Anyone there who fails a sorcery save is held, and
    can break loose only by an extraordinary feat of Strength. Those who succeed move through at half speed, unless
    they stand at the very edge.</p> <p>The hands cannot be turned. The referee may give giants, monsters and powerful
    animals +4 on the save, or exempt them.</p>
  actions:
    - range: { unit: feet, value: "90" }
      duration: { unit: turns, value: "1" }
      area: { shape: radius, size: "20" }
      save: { onSave: other }
      tags: [dodge]
      outcomes:
        - { type: effect, conditions: [restrain] }
        - type: effect
          name: Picking a way through
          modifiers:
            - { stat: mv, mode: multiply, value: "0.5" }
          on: save
      note: End the effect on a creature that breaks free or leaves the area.
