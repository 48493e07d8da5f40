name: Find the Path
type: spell
icon: compass
system:
  levels: { cleric: 6 }
  description: >-
    <p>The caster names a place, visited or not, and knows its direction and the best way there, including detours,
    secret doors that must be used and traps to avoid. A rough idea of the route stays afterwards, but is forgotten on
    any attempt to map it, record it or tell it.</p> <p><strong>Reverse (Forget the Path):</strong> a touched creature
    that fails a sorcery save is lost and wanders without aim.</p>
  actions:
    - name: Find the Path
      range: { unit: self }
      duration: { unit: turns, value: 6+@ca }
    - name: Forget the Path
      reverse: true
      range: { unit: touch }
      duration: { unit: turns, value: 6+@ca }
      targets: { count: "1" }
      attack: { kind: touch }
      save: {}
      tags: [willpower]
      outcomes:
        - { type: effect, name: Lost }
