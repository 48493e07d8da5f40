name: Wall of Force
type: spell
icon: vibrating-shield
system:
  levels: { magician: 5 }
  description: >-
    <p>An invisible, immovable barrier forms, either flat (up to 50 feet long and 20 high) or as a dome 20 feet across
    and 10 high. It stops weapons, missiles, breath, fire, cold, acid and most spells. @Link[spells/dispel-magic]{Dispel
    Magic} has no effect on it, but @Link[spells/disintegrate]{Disintegrate} destroys it.</p>
  actions:
    - name: Wall
      range: { unit: feet, value: "30" }
      duration: { unit: turns, value: "1" }
      area: { shape: line, size: "50", width: "1" }
      tags: [undispellable]
    - name: Dome
      range: { unit: feet, value: "30" }
      duration: { unit: turns, value: "1" }
      area: { shape: radius, size: "10" }
      tags: [undispellable]
