name: Wilderness Survival
type: ability
icon: campfire
system:
  description: <p>You can hunt, trap, fish, handle a boat, work timber and make a fire, shelter or raft. A ranger can keep a small party alive this way, and a barbarian knows smoke signals. No roll is needed unless the referee judges conditions harsh.</p>
