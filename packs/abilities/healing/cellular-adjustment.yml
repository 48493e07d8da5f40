name: Cellular Adjustment
type: ability
icon: regeneration
system:
  description: <p>Once a day you can mend your own wounds, or a friend’s, by 2 hit points for each of your levels.</p>
  uses: { max: "1", per: day }
  actions:
    - range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: heal, amount: 2*@level }
