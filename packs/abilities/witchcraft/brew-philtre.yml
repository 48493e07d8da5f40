name: Brew Philtre
type: ability
icon: heart-bottle
system:
  description: <p>Once a month you can give up 500 gp in rubies to brew a @Link[equipment/philtre]{philtre}, which makes the drinker your devoted slave.</p>
  uses: { max: "1", per: month }
  actions:
    - range: { unit: self }
      outcomes:
        - { type: item, slug: philtre, amount: "1" }
      costGp: "500"
