name: Belladonna
type: gear
icon: elderberry
system:
  description: <p>A dried bunch purges lycanthropy 1 time in 4, and 1 time in 10 kills whoever fails a death (poison) save.</p>
  kind: general
  cost: 1500
  weight: 0.25
  consumed: true
  actions:
    - name: Treat lycanthropy
      range: { unit: touch }
      procedure: belladonna
      targets: { side: allies, count: "1" }
