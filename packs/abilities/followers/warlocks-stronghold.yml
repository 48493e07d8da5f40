name: Warlock’s Stronghold
type: ability
icon: castle
system:
  description: "<p>Build a castle or fortified manor and hold the land for 10–20 miles around, and soldiers will seek your service.</p><p>They are fighters of level 0 with 1d8 hit points, typically: 30 foot in chain mail, with small shield, light crossbow, long spear and short sword; 30 in splint, with halberd or pike and hand axe; 20 in studded armour, with longbow and short sword; 10 riders in chain mail on light warhorses, with lance, light crossbow and horseman’s flail.</p><p>A fighter of level 5 leads them for 200 gp a month, and the rest earn 10 gp each. A good name may draw more. Each commoner on your land pays 5 sp a month in tax.</p><p>When your rule and repute are settled, 1d2 apprentices of level 0 ask to learn your art.</p>"
  actions:
    - name: Apprentices
      range: { unit: self }
      table:
        dice: 1d2
        results:
          - { upTo: 2, text: The roll is the number of apprentices who come. }
