name: Tinderbox
type: gear
icon: flint-spark
system:
  description: <p>Flint, steel and dry kindling in a tight tin.</p>
  kind: general
  cost: 100
  weight: 1
  actions:
    - name: Campfire
      range: { unit: self }
      duration: { unit: hours, value: "12" }
      outcomes:
        - { type: effect, name: Campfire, light: "40" }
      note: It shines from the token of whoever tends it, so put it out before moving on.
    - name: Bonfire
      range: { unit: self }
      duration: { unit: hours, value: "12" }
      outcomes:
        - { type: effect, name: Bonfire, light: "60" }
      note: It shines from the token of whoever tends it, so put it out before moving on.
