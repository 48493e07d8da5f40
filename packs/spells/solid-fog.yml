name: Solid Fog
type: spell
icon: fog
system:
  levels: { illusionist: 4 }
  description: >-
    <p>A bank of fog up to 30 feet long, 30 high and 10 thick blocks normal and infrared sight, and limits those in it
    to 10 MV.</p><p>It takes a wind of 35 mph to scatter it; @Link[spells/gust-of-wind]{Gust of Wind} is too weak. Strong
    fire magic, such as @Link[spells/fireball]{Fireball}, @Link[spells/flame-strike]{Flame Strike} or @Link[spells/wall-of-fire]{Wall
    of Fire}, clears it in 1 round.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "12" }
      area: { shape: line, size: "30", width: "10" }
      outcomes:
        - type: effect
          name: In solid fog
          modifiers:
            - { stat: mv, mode: cap, value: "10" }
        - { type: effect, to: self, "on": always }
      note: Holds only inside the fog, which blocks sight.
