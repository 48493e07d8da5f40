name: Wall of Ice
type: spell
icon: icicles-fence
system:
  levels: { magician: 4 }
  description: >-
    <p>Opaque ice, 6 inches thick and up to 20 feet high, forms a wall up to 60 feet long or a ring up to 30 feet across.
    It cancels most fire spells and powers, unless their user's CA or HD is above the caster's.</p><p>Creatures under
    4 HD cannot get through, and most unintelligent ones do not try. Others need heavy tools, 1d6 turns and an extraordinary
    feat of Strength (the referee sets a monster's score). Falling ice then deals them 2d6 damage, or 3d6 to creatures
    of heat or fire.</p>
  actions:
    - name: Wall
      range: { unit: feet, value: "120" }
      duration: { unit: turns, value: 6+@ca }
      area: { shape: line, size: "60", width: "1" }
    - name: Ring
      range: { unit: feet, value: "120" }
      duration: { unit: turns, value: 6+@ca }
      area: { shape: radius, size: "15" }
    - name: Smash through
      range: { unit: special }
      targets: { requires: "@hd>=4" }
      outcomes:
        - { type: damage, amount: 2d6, except: [fiery] }
        - { type: damage, amount: 3d6, only: [fiery] }
      spends: "0"
      note: Takes 1d6 turns and an extraordinary feat of Strength.
