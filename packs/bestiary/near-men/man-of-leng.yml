name: Man of Leng
type: monster
icon: turban
system:
  hd: "4"
  hp: { value: 18, max: 18 }
  ac: { melee: 6 }
  mv: 40
  dx: 13
  ml: 8
  size: medium
  kinds: [humanoid]
  alignment: LE
  sr: 3
  encountered: 1d6
  treasure: Rubies worth 2d6 × 50 gp
  terrains: [city, mountains, tundra, sea]
  xp: 200
  notes: <p>His turban is humped in two places, and his shoes are oddly short. He pays in rubies for stout slaves, and
    nobody has seen who rows his galley.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/scimitar
    system: { location: readied }
  - slug: wheedling-voice
    name: Wheedling Voice
    type: ability
    icon: charm
    system:
      description: "<p>Twice a day: one creature within 30 feet must make a sorcery save or be its willing servant for
        1d6 turns.</p>"
      uses: { max: "2", per: day }
      actions:
        - range: { unit: feet, value: "30" }
          targets: { count: "1" }
          save: { category: sorcery }
          tags: [charm, willpower, magical]
          outcomes:
            - type: effect
              name: Wheedling Voice
              conditions: [charm]
              duration: { unit: turns, value: 1d6 }
