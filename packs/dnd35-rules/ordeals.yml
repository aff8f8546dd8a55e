- id: PSI-HOP
  name: { en: Leaving time, fr: Hors du temps }
  rules:
    - id: PSI-HOP
      kind: auto
      en: Nothing reaches the subject, and its effects and afflictions wait for its return. An unwilling one makes a Wisdom check each round to come back.
      fr: Rien n’atteint le sujet, dont les effets et les afflictions attendent le retour. S’il n’est pas consentant, il joue chaque round un test de Sagesse pour revenir.

- id: PSI-URGE
  name: { en: A body turned against itself, fr: Un corps retourné contre lui-même }
  rules:
    - id: PSI-URGE
      kind: auto
      en: In a fight, a breathless creature that uses its standard action saves as its turn ends, 1 harder each time in a row. A failure leaves it at 0 hit points, then at −1. One with an urge to die strikes itself as its turn begins.
      fr: En combat, une créature privée de souffle qui utilise son action simple joue un jet à la fin de son tour, plus difficile de 1 à chaque tour consécutif. Un échec la laisse à 0 point de vie, puis à −1. Sous une pulsion de mort, elle se frappe au début de son tour.

- id: PSI-ENERGY
  name: { en: Stored energy, fr: Énergie emmagasinée }
  rules:
    - id: PSI-ENERGY
      kind: auto
      en: Resisted damage is stored by type until the power ends. A ray spends it, hit or miss.
      fr: Les dégâts arrêtés par la résistance sont emmagasinés par type jusqu’à la fin de la faculté. Un rayon les dépense, qu’il touche ou non.

- id: PSI-BODY
  name: { en: Altered bodies, fr: Corps altérés }
  rules:
    - id: PSI-BODY
      kind: auto
      en: A body that needs no air or food is spared that hazard. An unstable one takes a Concentration check for each power.
      fr: Un corps qui se passe d’air ou de nourriture échappe à ce danger. Un corps instable impose un test de Concentration pour chaque faculté.

- id: PSI-PROBE
  name: { en: Probing minds, fr: Sonder les esprits }
  rules:
    - id: PSI-PROBE
      kind: auto
      en: A divination aimed at a hidden mind takes a level check. Reading a far greater mind stuns the reader, which ends the power.
      fr: Une divination visant un esprit dissimulé exige un test de niveau. Lire un esprit très supérieur étourdit le lecteur, ce qui met fin à la faculté.
