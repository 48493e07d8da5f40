name: Grand Mastery
type: ability
icon: winged-sword
system:
  description: <p>The mastery gained at level 4, 8 or 12 can be spent on a weapon that you have mastered already, raising its bonus to +2 to hit and +2 damage. The attack rate stays the same. Only 1 weapon can ever be raised so.</p>
