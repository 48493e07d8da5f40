name: Shaman’s Initiate
type: ability
icon: feather-necklace
system:
  description: <p>A young shaman of level 0, from your own people, is led to you by a totem and asks to be taught. You may see an heir in the pupil, or a rival.</p>
