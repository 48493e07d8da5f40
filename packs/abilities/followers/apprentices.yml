name: Apprentices
type: ability
icon: teacher
system:
  description: <p>If your name stands high enough, 1d3 apprentices of level 0 ask to learn your calling. A witch may make a coven of them.</p>
  actions:
    - name: Apprentices
      range: { unit: self }
      table:
        dice: 1d3
        results:
          - { upTo: 3, text: The roll is the number of apprentices who come. }
