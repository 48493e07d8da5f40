name: Blink
type: spell
icon: teleport
system:
  levels: { magician: 3 }
  description: >-
    <p>The caster flickers from place to place in jumps of 2d4 feet. Roll 1d8 for the direction: 1 is north, 2
    north-east, and so on clockwise to 8, north-west. If something solid is in the way, the jump stretches up to 15
    feet in that direction; if there is still no room, the caster is stranded in another dimension.</p><p>The caster
    attacks at −4. In a round when the caster wins initiative, all melee and missile attacks on them miss; otherwise
    each attacker gets just one attack. An area spell or breath weapon hits only if it covers both ends of the
    jump.</p>
  actions:
    - name: Start blinking
      range: { unit: self }
      duration: { unit: rounds, value: "@ca" }
      table:
        dice: 1d8
        results:
          - { upTo: 1, text: North }
          - { upTo: 2, text: North-east }
          - { upTo: 3, text: East }
          - { upTo: 4, text: South-east }
          - { upTo: 5, text: South }
          - { upTo: 6, text: South-west }
          - { upTo: 7, text: West }
          - { upTo: 8, text: North-west }
      outcomes:
        - { type: effect, modifiers: [{ stat: attack, value: "-4" }] }
      note: Jump 2d4 feet. Attacks miss a caster who wins initiative; otherwise each attacker gets one.
    - name: Jump again
      range: { unit: self }
      table:
        dice: 1d8
        results:
          - { upTo: 1, text: North }
          - { upTo: 2, text: North-east }
          - { upTo: 3, text: East }
          - { upTo: 4, text: South-east }
          - { upTo: 5, text: South }
          - { upTo: 6, text: South-west }
          - { upTo: 7, text: West }
          - { upTo: 8, text: North-west }
      spends: "0"
      note: Jump 2d4 feet.
