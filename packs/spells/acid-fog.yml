name: Acid Fog
type: spell
icon: acid
system:
  levels: { illusionist: 6 }
  description: >-
    <p>A bank of corrosive fog forms, at most 30 feet long, 30 high and 10 deep. Creatures inside take 1, 2, 4, 8, 10
    and 12 damage in its six successive rounds, with no save. Plant creatures take half as much again, and grass and
    small plants die outright.</p><p>Nothing moves through it faster than MV 10, and neither ordinary nor infrared
    sight pierces it. A wind of 35 mph or more scatters it, but @Link[spells/gust-of-wind]{Gust of Wind} does not.
    Strong fire magic (@Link[spells/fireball]{Fireball}, @Link[spells/flame-strike]{Flame Strike},
    @Link[spells/wall-of-fire]{Wall of Fire}) clears it in 1 round.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "6" }
      area: { shape: line, size: "30", width: "10" }
      outcomes:
        - type: effect
          tick: pick(@round, 1, 2, 4, 8, 10, 12)
          element: acid
          modifiers:
            - { stat: mv, mode: cap, value: "10" }
          except: [plant]
        - type: effect
          tick: pick(@round, 1, 3, 6, 12, 15, 18)
          element: acid
          only: [plant]
          modifiers:
            - { stat: mv, mode: cap, value: "10" }
      note: End the effect on a creature that leaves the fog.
