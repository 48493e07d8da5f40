name: Detect Undead
type: spell
icon: dread-skull
system:
  levels: { necromancer: 1, witch: 1 }
  description: >-
    <p>Undead of Types 1–5 glow green in the caster's sight along a path 60 feet long and 10 wide. From CA 7, undead
    of every type show.</p><p>Standing in one place, the caster has time to turn a full circle. Any lead blocks it,
    and so can 1 inch of other metal, 6 inches of stone or 1 foot of wood.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: turns, value: "1" }
      area: { shape: line, size: "60", width: "10" }
