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
      check: { dice: 1d4, chance: "1", success: The lycanthropy is purged. }
      note: Cured or not, on 1 in 10 the patient must make a death (poison) save or die.
