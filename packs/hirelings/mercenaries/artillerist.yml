name: Artillerist
type: monster
icon: catapult
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 7 }
  mv: 40
  fa: 0
  sv: 17
  kinds: [human]
  xp: 10
  service: { role: mercenary, wage: 250 }
  notes: >-
    <p>Winds, aims and mends the engines of a siege. Paid in advance, with food and shelter besides.</p>
items:
  - { from: equipment/short-sword, system: { location: readied } }
  - { from: equipment/leather, system: { location: readied } }
