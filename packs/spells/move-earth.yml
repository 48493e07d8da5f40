name: Move Earth
type: spell
icon: earth-spit
system:
  levels: { magician: 6 }
  description: >-
    <p>Shifts soil, but not solid rock, at 60 ft a turn, to raise a hill or dig a trench. The caster can move as much
    as fills a cube of 10 ft a side per CA. The earth stays where it is left.</p>
  actions:
    - range: { unit: feet, value: "240" }
      duration: { unit: hours, value: "1" }
      area: { shape: square, size: 10*@ca }
      targets: { side: self }
      castingTime: 1 turn
