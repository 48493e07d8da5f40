name: Moonlight
type: spell
icon: moon
system:
  levels: { druid: 4, witch: 4 }
  description: >-
    <p>A moonbeam lights a circle 25 ft across as brightly as a full moon. A softer glow spreads 25 ft farther, for 75
    ft across in all, and looks natural out of doors. It does not hamper infrared vision, and can aid
    @Link[spells/ultraviolet-vision]{Ultraviolet Vision}.</p>
  actions:
    - range: { unit: feet, value: "90" }
      duration: { unit: hours, value: "@ca" }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: effect, light: "37.5" }
      note: The light stays on the place where it was cast.
