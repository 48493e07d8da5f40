name: Jump
type: spell
icon: jump-across
system:
  levels: { magician: 1 }
  description: >-
    <p>One creature can leap 40 ft forwards (rising 10 ft on the way), 20 ft straight up or 10 ft backwards. The spell
    grants one leap, or two at CA 4, three at CA 7 and four at CA 10, all to be made before it ends.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: turns, value: "1" }
      targets: { side: allies, count: "1" }
