name: Summon Berserker Horde
type: ability
icon: horned-helm
system:
  description: <p>Once in your life you can howl in the wilds, and over 1d4 days 50 wild berserkers come, Good ones if you are Good. They follow you to the death while you give them food, shelter, drink and battle, and are a menace in any town.</p><p>The horde may roam, or hold 10–20 miles around a fort. Each commoner on your land pays 5 sp a month in tax.</p>
  uses: { max: "1", per: never }
  actions:
    - range: { unit: self }
      table:
        dice: 1d4
        results:
          - { upTo: 4, text: The roll is the number of days over which the 50 berserkers come. }
