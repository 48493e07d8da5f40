name: Mirror, Mirror
type: spell
icon: mirror-mirror
system:
  levels: { magician: 4, illusionist: 5, necromancer: 4, witch: 4 }
  description: >-
    <p>A polished silver mirror shows a creature at any distance on the same plane, and everything within 30 ft of it.
    In total darkness the view is hazy and reaches 5 ft. A subject with Intelligence 13 or more notices the scrying on
    1 in 6. The chance of finding the subject depends on how well the caster knows it:</p>
    <table><thead><tr><th>Subject</th><th>Chance</th></tr></thead><tbody><tr><td>Very familiar</td><td>5 in
    6</td></tr><tr><td>Somewhat familiar</td><td>4 in 6</td></tr><tr><td>Seen in a picture</td><td>3 in
    6</td></tr><tr><td>A belonging is to hand</td><td>2 in 6</td></tr><tr><td>Only described</td><td>1 in
    6</td></tr></tbody></table>
  actions:
    - name: Very familiar
      range: { unit: touch }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      check:
        chance: "5"
        success: The subject appears in the mirror
    - name: Somewhat familiar
      range: { unit: touch }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      check:
        chance: "4"
        success: The subject appears in the mirror
    - name: Seen in a picture
      range: { unit: touch }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      check:
        chance: "3"
        success: The subject appears in the mirror
    - name: A belonging is to hand
      range: { unit: touch }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      check:
        chance: "2"
        success: The subject appears in the mirror
    - name: Only described
      range: { unit: touch }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      check:
        chance: "1"
        success: The subject appears in the mirror
