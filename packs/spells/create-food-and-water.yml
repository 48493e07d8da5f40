name: Create Food and Water
type: spell
icon: sliced-bread
system:
  levels: { cleric: 3 }
  description: >-
    <p>Enough food and water appears for one person per CA level; a horse or camel counts as three people. The food is
    fresh and will spoil unless @Link[spells/purify-food-and-drink]{Purify Food and Drink} is cast on it too.</p>
  actions:
    - range: { unit: feet, value: "10" }
      duration: { unit: permanent }
