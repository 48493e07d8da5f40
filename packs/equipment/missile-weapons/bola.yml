name: Bola
type: weapon
icon: bolas
system:
  description: <p>Whirling weighted cords that bind a foe of up to Medium size who fails an avoidance save; a skilled
    natural 20 chokes for 1d3 a round.</p>
  cost: 150
  weight: 2
  kind: hurled
  damage: 1d2
  bands: [15, 30, 45]
  rates: [1/1, 3/2, 2/1]
  actions:
    - attack: { kind: weapon }
      save: { category: avoidance }
      tags: [dodge]
      outcomes:
        - type: effect
          name: Entangled
          conditions: [restrain]
          duration: { unit: special }
          except: [large]
        - type: effect
          name: Strangled
          tick: 1d3
          duration: { unit: special }
          except: [large]
          requires: "@roll = 20"
      note:
        Getting loose takes 1d2 rounds and a test of Strength or Dexterity. Only a skilled thrower strangles (a master
        on 19 too), and never through a great helm. Heavy armour usually stops the damage.
