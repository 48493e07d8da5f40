name: Monastery
type: ability
icon: pagoda
system:
  description: <p>Found a monastery, in a town or far from any, and 1d12+12 monks of level 0 come to serve you and follow your example.</p>
  actions:
    - name: Initiates
      range: { unit: self }
      table:
        dice: 1d12+12
        results:
          - { upTo: 24, text: The roll is the number of initiates who come. }
