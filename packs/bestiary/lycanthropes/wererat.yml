name: Wererat
type: monster
icon: rat
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 7 }
  mv: 40
  moves: climb 20, swim 20
  dx: 15
  ml: 7
  size: medium
  kinds: [lycanthrope]
  alignment: LE
  encountered: 2d4
  treasure: Pilferings worth 3d10 gp each
  terrains: [dungeon, city]
  modifiers:
    - stat: immune
      against: [ordinary]
  xp: 120
  notes: <p>The beggars of the lower town share one twitch and one king. No granary or secret is closed to them.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          save: { category: death, bonus: "2" }
          outcomes:
            - { amount: 1d4 }
            - type: effect
              name: Fever and nightmares
              conditions: [lycanthropy]
              duration: { unit: days, value: 3d8 }
              only: [human]
            - type: effect
              name: Lycanthropy
              conditions: [lycanthropy]
              afterwards: true
              duration: { unit: permanent }
              only: [human]
  - from: equipment/short-sword
    system: { location: readied }
