name: Legerdemainist’s Headquarters
type: ability
icon: dungeon-gate
system:
  description: "<p>Set up a headquarters, and 1d12+12 thieves of level 0, with 1d4 hit points each, join you. They ask no wage and hand you up to 50% of their takings. A guild nearby will punish you unless it gets its share. When your rule and repute are settled, 1d2 apprentices of level 0 ask to learn your art.</p><p>If the headquarters are part of a stronghold that holds the land for 5–10 miles around, soldiers come too.</p><p>They are fighters of level 0 with 1d8 hit points, typically: 10 foot in chain mail, with small shield, light crossbow, long spear and short sword; 10 in splint, with halberd or pike and hand axe; 10 in studded armour, with short bow and short sword.</p><p>A fighter of level 3 leads them for 100 gp a month, and the rest earn 10 gp each. A good name may draw more. Each commoner on your land pays 5 sp a month in tax.</p>"
  actions:
    - name: Thieves
      range: { unit: self }
      table:
        dice: 1d12+12
        results:
          - { upTo: 24, text: The roll is the number of thieves who come. }
    - name: Apprentices
      range: { unit: self }
      table:
        dice: 1d2
        results:
          - { upTo: 2, text: The roll is the number of apprentices who come. }
