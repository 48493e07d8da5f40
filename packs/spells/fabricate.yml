name: Fabricate
type: spell
icon: hammer-nails
system:
  levels: { magician: 5 }
  description: >-
    <p>Materials at hand, up to 10 cubic feet per CA level, form themselves into something crude and simple: stones
    into a bridge, say, or logs into a raft. The work takes 1 round for each 10 cubic feet.</p>
  actions:
    - range: { unit: feet, value: 10*@ca }
      duration: { unit: permanent }
      castingTime: 1 round per 10 cubic feet
