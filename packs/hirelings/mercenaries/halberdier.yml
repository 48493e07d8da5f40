name: Halberdier
type: monster
icon: halberd
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 5 }
  dr: 1
  mv: 30
  fa: 0
  sv: 17
  kinds: [human]
  xp: 10
  service: { role: mercenary, wage: 300 }
  notes: >-
    <p>Holds a gate, and hooks riders from their saddles. Paid in advance, with food and shelter besides.</p>
items:
  - { from: equipment/halberd, system: { location: readied } }
  - { from: equipment/short-sword, system: { location: readied } }
  - { from: equipment/chain-mail, system: { location: readied } }
