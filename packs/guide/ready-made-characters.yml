name: Ready-Made Characters
sort: 2
pages:
  - slug: choose
    name: Choose a Character
    markdown: |
      Each is of level 1, equipped, and ready to play. Click a name to look, and **Play** to make that character yours. The
      referee's click asks who is to have it. Change the name and the picture as you please.

      | Who | Is | Take |
      | --- | --- | --- |
      | @Link[heroes/sigrun-ash-hair] | A fighter, in scale and shield. The simplest to play | @Do[play sigrun-ash-hair]{Play Sigrun} |
      | @Link[heroes/torvath] | A barbarian, fast and hard to surprise | @Do[play torvath]{Play Torvath} |
      | @Link[heroes/eithne-of-the-fells] | A ranger, and master of the long bow | @Do[play eithne-of-the-fells]{Play Eithne} |
      | @Link[heroes/pell-the-younger] | A thief, for locks, traps and backs | @Do[play pell-the-younger]{Play Pell} |
      | @Link[heroes/brother-oru] | A cleric, who heals and turns the undead | @Do[play brother-oru]{Play Oru} |
      | @Link[heroes/ishkara] | A magician, frail, with Sleep and Magic Missile | @Do[play ishkara]{Play Ishkara} |

      Or @Do[build]{build your own}. With only two or three players, take two each.
