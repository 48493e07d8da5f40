name: Thieves’ Cant
type: ability
icon: conversation
system:
  description: <p>You know the underworld’s private speech, a mix of slang, double meanings, signs and glances. City thieves and pirates speak related dialects of it.</p>
