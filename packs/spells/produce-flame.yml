name: Produce Flame
type: spell
icon: fire-dash
system:
  levels: { druid: 2, pyromancer: 2 }
  description: >-
    <p>The caster holds a harmless flame that lights a 15-foot radius for up to 6 turns. Making a fist or casting another spell puts it
    out.</p><p>It can be thrown 30 feet as a ranged attack. On a hit it bursts 5 feet across, sets flammable things alight and
    deals 1d4 + CA fire damage (sorcery save for half).</p>
  actions:
    - name: Kindle and hurl
      range: { unit: feet, value: "30" }
      targets: { count: "1" }
      attack: { kind: ray }
      save: { category: sorcery, onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 1d4+@ca, element: fire }
      note: The burst is 5 feet across and ignites combustibles.
    - name: Hold as a light
      range: { unit: self }
      duration: { unit: turns, value: "6" }
      outcomes:
        - { type: effect, light: "15" }
      note: Casting another spell puts it out.
    - name: Hurl the held flame
      range: { unit: feet, value: "30" }
      targets: { count: "1" }
      attack: { kind: ray }
      save: { category: sorcery, onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 1d4+@ca, element: fire }
        - { type: cure, slug: produce-flame, to: self, "on": always }
      spends: "0"
      note: The burst is 5 feet across and ignites combustibles.
