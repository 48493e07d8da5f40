name: Track Concealment
type: ability
icon: trail
system:
  description: <p>In the wilds you can wipe out the trail of 1 companion for each of your levels, if you go no faster than half your MV.</p>
