name: Archer, Longbowman
type: monster
icon: bowman
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 7 }
  mv: 40
  fa: 0
  sv: 17
  kinds: [human]
  xp: 10
  service: { role: mercenary, wage: 600 }
  notes: >-
    <p>Bends a bow as tall as himself, and outranges most who shoot back. Paid in advance, with food and shelter besides.</p>
items:
  - { from: equipment/long-bow, system: { location: readied } }
  - { from: equipment/short-sword, system: { location: readied } }
  - { from: equipment/leather, system: { location: readied } }
  - { from: equipment/arrows, system: { location: carried } }
