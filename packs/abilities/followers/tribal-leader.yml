name: Tribal Leader
type: ability
icon: tipi
system:
  description: <p>By challenge, election or inheritance you can take the lead of a tribe, which may roam or hold 10–20 miles around a fort. It starts with up to 200 people. Half are warriors of level 0 with 1d8 hit points, led by a barbarian of level 5, and a good name may draw hundreds more.</p><p>A typical band has 40 foot in studded armour, with small shield, long spear and battle axe; 40 in studded armour, with longbow and long sword; and 20 riders in scale on light warhorses, with lance, composite short bow and horseman’s flail. They are paid in furs, game and steel, and the officer picks first.</p><p>You may found a @Link[abilities/fighters-stronghold]{fighter’s stronghold} instead.</p>
