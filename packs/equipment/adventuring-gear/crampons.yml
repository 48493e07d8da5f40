name: Crampons
type: gear
icon: metal-boot
system:
  description: <p>A pair of boot spikes, sold with an ice axe that strikes for 1d3 at weapon class 1.</p>
  kind: general
  cost: 100
  weight: 1.5
  actions:
    - name: Ice axe
      attack: { kind: melee }
      outcomes:
        - { amount: 1d3 }
      note: Weapon class 1.
