name: Honour
type: ability
icon: laurel-crown
system:
  description: <p>The code asks courage, loyalty, constancy, mercy to the beaten, generosity and defence of the weak. It forbids murder, felony and poison, and demands that you resist tyrants, dæmons and all Evil. It binds every paladin, and any cataphract who claims a cavalier’s standing.</p><p>For a breach the referee may take away experience, abilities or levels. At worst you become a plain fighter.</p>
