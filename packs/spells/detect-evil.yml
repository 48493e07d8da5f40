name: Detect Evil
type: spell
icon: evil-eyes
system:
  levels: { magician: 2, cleric: 1, witch: 1 }
  description: >-
    <p>The caster senses strong Evil, such as that of dæmons, undead and unholy relics, along a path 60 feet long and
    10 wide. An Evil person shows only if steeped in it or about to do something truly vile. A cleric must hold up a
    holy symbol.</p><p>Standing in one place, the caster has time to turn a full circle. Any lead blocks it, and so
    can 1 inch of other metal, 6 inches of stone or 1 foot of wood.</p><p><strong>Reverse: Detect Good.</strong> The
    form that Evil casters use, sensing Good in the same way.</p>
  actions:
    - name: Detect Evil
      range: { unit: feet, value: "60" }
      duration: { unit: turns, value: "1" }
      area: { shape: line, size: "60", width: "10" }
    - name: Detect Good
      reverse: true
      range: { unit: feet, value: "60" }
      duration: { unit: turns, value: "1" }
      area: { shape: line, size: "60", width: "10" }
