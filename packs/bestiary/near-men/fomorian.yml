name: Fomorian
type: monster
icon: jawless-cyclop
token: { size: 3 }
system:
  hd: "10"
  hp: { value: 45, max: 45 }
  ac: { melee: 5 }
  mv: 30
  dx: 6
  ml: 9
  size: large
  kinds: [humanoid]
  alignment: CE
  encountered: 1d3
  treasure: Tribute worth 3d6 × 50 gp
  terrains: [dungeon, hills, swamp, sea]
  xp: 825
  notes: <p>No two of these giants have the same number of anything. They wade from the sea fog to demand a third of
    the corn and the children.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: club
    name: Club
    type: attack
    icon: wood-club
    system:
      actions:
        - name: Club
          attack: { kind: melee }
          outcomes:
            - { amount: 3d6 }
  - slug: baleful-eye
    name: Baleful Eye
    type: ability
    icon: evil-eyes
    system:
      description:
        "<p>Once a day: one creature within 60 feet must make a sorcery save or suffer −2 on attacks and saves
        for 1 turn.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: feet, value: "60" }
          targets: { count: "1" }
          save: { category: sorcery }
          tags: [gaze, curse, magical]
          outcomes:
            - type: effect
              name: Baleful Eye
              conditions: [curse]
              duration: { unit: turns, value: "1" }
              modifiers:
                - { stat: attack, value: "-2" }
                - { stat: save, value: "-2" }
