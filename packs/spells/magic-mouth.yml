name: Magic Mouth
type: spell
icon: lips
system:
  levels: { magician: 2, illusionist: 2, witch: 2 }
  description: >-
    <p>When triggered, an illusory mouth 2 ft wide appears at the chosen spot and says up to 25 words, in any tone and
    in a language that the caster speaks. The trigger may be movement within 10 ft, or any other condition met within
    30 ft. @Link[spells/dispel-magic]{Dispel Magic} removes it.</p>
  actions:
    - range: { unit: feet, value: "10" }
      duration: { unit: permanent }
      targets: { side: self }
