name: Second-Class Sea Passage (Mile)
type: gear
icon: galley
system:
  description: <p>A bunk in a cabin of four to eight, and 3 cubic feet in the hold.</p>
  kind: service
  cost: 25
