name: War Galley
type: vessel
icon: trireme
token: { size: 4 }
system:
  hullDice: 7d6
  hp: { value: 25, max: 25 }
  ac: 8
  warship: true
  cost: 1500000
  length: 120
  oars: { round: 60, day: 12 }
  sails: { round: 120, day: 48 }
  crew: { rowers: 130, sailors: 60, officers: 10 }
  complement: { rowers: 130, sailors: 60, officers: 10 }
  capacity: 40
  ram: war
  engines:
    fore: { kind: ballista, crew: 4 }
    aft: { kind: ballista, crew: 4 }
    midships: { kind: catapult, crew: 6 }
  notes: >-
    <p>A large galley with strengthened timbers and a ram. It mounts up to three ballistas and two light catapults.</p>
    <p><em>The cargo figure is Boreal’s own.</em></p>
