name: Priest’s Temple
type: ability
icon: greek-temple
system:
  description: "<p>Found a temple or shrine, and worshippers gather at once: 2d10×10 in a city, 1d4×10 in a town or 6d4 in a village. They stay while you keep your faith and alignment. When your rule and repute are settled, 1d6 initiates of level 0 come to learn.</p><p>If the temple is part of a stronghold that holds the land for 5–10 miles around, soldiers come too.</p><p>They are fighters of level 0 with 1d8 hit points, typically: 10 foot in chain mail, with small shield, light crossbow, long spear and short sword; 10 in splint, with halberd or pike and hand axe; 10 in studded armour, with longbow and short sword; 8 riders in chain mail on light warhorses, with lance, light crossbow and horseman’s flail.</p><p>A fighter of level 3 leads them for 100 gp a month, and the rest earn 10 gp each. A good name may draw more. Each commoner on your land pays 5 sp a month in tax.</p>"
  actions:
    - name: Worshippers in a city
      range: { unit: self }
      table:
        dice: 2d10*10
        results:
          - { upTo: 200, text: The roll is the number of worshippers who gather. }
    - name: Worshippers in a town
      range: { unit: self }
      table:
        dice: 1d4*10
        results:
          - { upTo: 40, text: The roll is the number of worshippers who gather. }
    - name: Worshippers in a village
      range: { unit: self }
      table:
        dice: 6d4
        results:
          - { upTo: 24, text: The roll is the number of worshippers who gather. }
    - name: Initiates
      range: { unit: self }
      table:
        dice: 1d6
        results:
          - { upTo: 6, text: The roll is the number of initiates who come. }
