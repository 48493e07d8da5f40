name: Healing Hands
type: ability
icon: healing
system:
  description: <p>Your touch restores up to 2 hit points a day for each of your levels, shared out as you choose. A paladin tends companions first.</p>
  uses: { max: 2*@level, per: day }
  actions:
    - range: { unit: touch }
      targets: { side: allies, count: "1" }
      spends: min(@lost, @uses)
      outcomes:
        - { type: heal, amount: "min(@lost, @uses)" }
