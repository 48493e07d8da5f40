name: Scribe Scroll
type: ability
icon: scroll-quill
system:
  description: <p>You can set down a spell that you know as a scroll, good for 1 casting. It costs 500 gp, and each level of the spell adds 100 gp and takes 1 week.</p><p>Clerics and priests must work on consecrated ground, druids in a holy grove or henge, and shamans on sacred ground. A shaman may give up gems or jewellery of the same worth in place of coin.</p>
