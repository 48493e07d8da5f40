name: Pterodactyl
type: monster
icon: pterodactylus
token: { size: 2 }
system:
  hd: "4"
  hp: { value: 18, max: 18 }
  ac: { melee: 7 }
  mv: 10
  moves: fly 80
  dx: 13
  ml: 7
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d6
  treasure: None
  terrains: [hills, mountains, sea]
  xp: 150
  notes: <p>This flying lizard nests on sea stacks warmed by the fires below. It takes fishermen from their boats as
    a gull takes sprats.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: beak-talon
    name: Beak / talon
    type: attack
    icon: bird-mask
    system:
      actions:
        - name: Beak
          attack: { kind: melee }
          outcomes:
            - { amount: 1d8 }
        - name: Talon
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 1d4 }
            - type: effect
              name: Snatched
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              except: [large]
          note: End the hold early if the creature dies or lets go.
