name: Scribe
type: monster
icon: quill-ink
system:
  hd: "1/2"
  hp: { value: 2, max: 2 }
  ac: { melee: 9 }
  mv: 40
  kinds: [human]
  xp: 4
  service: { role: specialist, wage: 5000 }
  notes: >-
    <p>Writes out anything that is not sorcery. A map-maker asks more.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/dagger, system: { location: readied } }
  - { from: equipment/ink-and-quill, system: { location: carried } }
  - { from: equipment/parchment, system: { location: carried } }
