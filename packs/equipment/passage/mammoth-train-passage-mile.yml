name: Mammoth Train Passage (Mile)
type: gear
icon: mammoth
system:
  description: <p>A place in a guarded caravan, with 5 cubic feet for baggage.</p>
  kind: service
  cost: 50
