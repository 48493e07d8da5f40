name: Ghoul
type: monster
icon: grasping-claws
system:
  hd: 2+1
  hp: { value: 10, max: 10 }
  ac: { melee: 6 }
  mv: 40
  dx: 12
  ml: 9
  kinds: [undead]
  alignment: CE
  undeadType: 3
  encountered: 1d6
  treasure: Grave goods worth 2d10 gp each
  terrains: [dungeon, ruins, city]
  xp: 45
  notes: <p>It tunnels from coffin to coffin, and titters when it smells something warmer. Anyone it wounds must make
    a death save or lie rigid for 2d6 minutes, awake to all that follows.</p> <p><em>The rule books give its undead type; the other statistics are Boreal’s
    own.</em></p>
items:
  - slug: claw-claw-bite
    name: Claw / claw / bite
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          save: { category: death }
          outcomes:
            - { amount: 1d3 }
            - type: effect
              name: Grave chill
              conditions: [paralysis]
              duration: { unit: minutes, value: 2d6 }
        - name: Bite
          attack: { kind: melee }
          save: { category: death }
          outcomes:
            - { amount: 1d4 }
            - type: effect
              name: Grave chill
              conditions: [paralysis]
              duration: { unit: minutes, value: 2d6 }
