name: Charm Immunity
type: ability
icon: psychic-waves
system:
  description: <p>The lure of a harpy, lamia, naga, succubus, greater gorgon, man of Leng or similar creature has no hold on you. A sorcerer’s charm spell still does.</p>
  modifiers:
    - { stat: immune, when: [innate], against: [charm] }
