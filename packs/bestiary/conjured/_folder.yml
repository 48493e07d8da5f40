name: Conjured
