name: Silence
type: spell
icon: silenced
system:
  levels: { cleric: 2 }
  description: >-
    <p>No sound exists within 15 feet of a chosen point, so nobody there can speak or cast. Creatures are free to walk
    out.</p><p>The spell can instead be fixed on an opponent, who then carries the silence along, over friend and foe
    alike. A sorcery save negates this; a spell caster adds +1 for every 2 CA of its own.</p>
  actions:
    - name: On a place
      range: { unit: feet, value: "120" }
      duration: { unit: rounds, value: "6" }
      area: { shape: radius, size: "15" }
      outcomes:
        - { type: effect, conditions: [silence] }
      note: Holds only while a creature stays in the area.
    - name: On a creature
      range: { unit: feet, value: "120" }
      duration: { unit: rounds, value: "6" }
      targets: { count: "1" }
      save: { category: sorcery }
      outcomes:
        - { type: effect, conditions: [silence] }
      note: A spell caster saves at +1 per 2 CA of its own. Everyone within 15 feet of the victim is silenced too.
