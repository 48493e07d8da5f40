name: Sense Evil
type: ability
icon: evil-eyes
system:
  description: "<p>If you stop and concentrate, you feel great Evil within 60 feet: undead, dæmons, foul spirits and wholly wicked sorcerers. A strong source can mask a weaker. An ordinary Evil person shows only when about to do something monstrous.</p>"
  actions:
    - range: { unit: self }
      duration: { unit: concentration }
      note: Senses great Evil within 60 feet.
