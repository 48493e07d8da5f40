name: War Saddle and Tack
type: gear
icon: saddle
system:
  description: <p>A deep seat with a lance rest and fastenings for barding.</p>
  kind: tack
  cost: 1250
  weight: 40
