name: Detect Snares and Pits
type: spell
icon: wolf-trap
system:
  levels: { druid: 1 }
  description: >-
    <p>Concentrating with hands outspread, and going no faster than a walk, the caster finds pits, snares, deadfalls
    and spring traps of the wilderness along a path 30 feet long and 10 wide. Pits and other such simple traps show in
    a dungeon too, but complex mechanisms do not.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: turns, value: "@ca" }
      area: { shape: line, size: "30", width: "10" }
