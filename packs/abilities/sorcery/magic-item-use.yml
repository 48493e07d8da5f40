name: Magic Item Use
type: ability
icon: crystal-wand
system:
  description: <p>You can use magic items meant for magicians. A bard can use those meant for clerics as well.</p>
