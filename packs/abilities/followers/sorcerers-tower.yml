name: Sorcerer’s Stronghold
type: ability
icon: stone-tower
system:
  description: "<p>Build a tower or castle and hold the land for 5–10 miles around, and soldiers will seek your service.</p><p>They are fighters of level 0 with 1d8 hit points, typically: 12 foot in chain mail, with small shield, light crossbow, long spear and short sword; 12 in splint, with halberd or pike and hand axe; 12 in studded armour, with longbow and short sword.</p><p>A fighter of level 3 leads them for 100 gp a month, and the rest earn 10 gp each. A good name may draw more. Each commoner on your land pays 5 sp a month in tax.</p><p>When your rule and repute are settled, 1d3 apprentices of level 0 ask to learn your art.</p>"
  actions:
    - name: Apprentices
      range: { unit: self }
      table:
        dice: 1d3
        results:
          - { upTo: 3, text: The roll is the number of apprentices who come. }
