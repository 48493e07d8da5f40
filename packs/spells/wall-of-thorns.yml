name: Wall of Thorns
type: spell
icon: thorny-vine
system:
  levels: { druid: 5 }
  description: >-
    <p>A thicket of long thorns fills up to 1,000 cubic feet per CA, in any shape. It deals 1d10+10 damage to anyone it
    grows around or who pushes or blunders into it, and again for each 10 feet moved inside. A heavy blade safely clears
    10 feet a turn.</p><p>Ordinary fire does nothing to it. Magical fire consumes it within 1 turn, making it a @Link[spells/wall-of-fire]{Wall
    of Fire} for 1 turn.</p>
  actions:
    - name: Raise the wall
      range: { unit: feet, value: "90" }
      duration: { unit: turns, value: "@ca" }
      area: { shape: line, size: 10*@ca, width: "10" }
      outcomes:
        - { type: damage, amount: 1d10+10 }
    - name: Push through 10 feet
      range: { unit: special }
      outcomes:
        - { type: damage, amount: 1d10+10 }
      spends: "0"
