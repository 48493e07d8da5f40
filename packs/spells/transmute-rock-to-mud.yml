name: Transmute Rock to Mud
type: spell
icon: swamp
system:
  levels: { magician: 5, druid: 5 }
  description: >-
    <p>One turn after the casting, a cube of rock, earth, sand or gravel, 1 foot per CA on each side, becomes mud; it
    dries to dirt when the spell ends. Someone standing there gets clear with an avoidance save.</p><p>Creatures in the
    mud move 5 feet a turn. One that is out of its depth must make a transformation save or sink and die.</p><p><strong>Transmute
    Mud to Rock</strong> (reverse) turns mud to stone. Anything mired in it must make a transformation save or be encased,
    probably fatally.</p>
  actions:
    - name: Transmute Rock to Mud
      range: { unit: feet, value: "120" }
      duration: { unit: days, value: 3d6 }
      area: { shape: square, size: "@ca" }
      save: { category: avoidance }
      tags: [dodge]
      outcomes:
        - type: effect
          name: Mired
          delay: "60"
          modifiers:
            - { stat: mv, mode: cap, value: "0" }
        - { type: effect, to: self, "on": always }
      note: The mud forms after 1 turn. The mired move 5 feet a turn until they are out.
    - name: Out of its depth
      range: { unit: special }
      save: { category: transformation }
      outcomes:
        - { type: kill }
      spends: "0"
    - name: Transmute Mud to Rock
      reverse: true
      range: { unit: feet, value: "120" }
      duration: { unit: permanent }
      area: { shape: square, size: "@ca" }
      save: { category: transformation }
      outcomes:
        - { type: effect, name: Trapped in stone, conditions: [restrain] }
      note: Being encased is likely to be fatal.
