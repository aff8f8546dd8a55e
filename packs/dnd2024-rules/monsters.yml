- id: condition-cursed
  name: { en: Cursed, fr: Maudit }
  rules:
    - id: condition-cursed
      kind: auto
      en: Bears a monster’s curse, with what that says, until magic lifts it.
      fr: Porte la malédiction d’un monstre, avec ses effets, jusqu’à ce qu’une magie la lève.

- id: condition-inLair
  name: { en: In its lair, fr: Dans son antre }
  rules:
    - id: condition-inLair
      kind: assist
      en: Has the extra Legendary Action and Legendary Resistance of its lair. The GM ticks it.
      fr: A l’action et la Résistance légendaires supplémentaires de son antre. Le MJ coche cet état.

- id: condition-sunlit
  name: { en: In sunlight, fr: En plein soleil }
  rules:
    - id: condition-sunlit
      kind: assist
      en: Suffers whatever sunlight does to its kind. The GM ticks it.
      fr: Subit ce que le soleil inflige à son espèce. Le MJ coche cet état.

- id: condition-underwater
  name: { en: Underwater, fr: Sous l’eau }
  rules:
    - id: condition-underwater
      kind: assist
      en: May use what its stat block allows only underwater. The GM ticks it.
      fr: Peut employer ce que son profil ne permet que sous l’eau. Le MJ coche cet état.

- id: condition-inRunningWater
  name: { en: In running water, fr: Dans l’eau vive }
  rules:
    - id: condition-inRunningWater
      kind: assist
      en: Suffers whatever a stream does to its kind. The GM ticks it.
      fr: Subit ce qu’un cours d’eau inflige à son espèce. Le MJ coche cet état.

- id: condition-facingMirror
  name: { en: Facing its reflection, fr: Face à son reflet }
  rules:
    - id: condition-facingMirror
      kind: assist
      en: Is caught by its own gaze, if its stat block says so. The GM ticks it.
      fr: Subit son propre regard, si son profil le prévoit. Le MJ coche cet état.

- id: condition-icy
  name: { en: On ice or snow, fr: Sur la glace ou la neige }
  rules:
    - id: condition-icy
      kind: assist
      en: Difficult Terrain, except for what walks on ice. The GM ticks it.
      fr: Terrain difficile, sauf pour qui marche sur la glace. Le MJ coche cet état.

- id: condition-narrowGap
  name: { en: In a narrow gap, fr: Dans un passage étroit }
  rules:
    - id: condition-narrowGap
      kind: assist
      en: Difficult Terrain, except for what flows through cracks. The GM ticks it.
      fr: Terrain difficile, sauf pour qui se coule dans les fentes. Le MJ coche cet état.

- id: condition-insideObject
  name: { en: Inside an object, fr: Dans un objet }
  rules:
    - id: condition-insideObject
      kind: assist
      en: Difficult Terrain for what passes through matter, and harmful to end a turn in. The GM ticks it.
      fr: Terrain difficile pour qui traverse la matière, et dangereux en fin de tour. Le MJ coche cet état.

- id: condition-inRestingPlace
  name: { en: In its resting place, fr: Dans son refuge }
  rules:
    - id: condition-inRestingPlace
      kind: assist
      en: Open to whatever its stat block allows only there. The GM ticks it.
      fr: Exposé à ce que son profil ne permet qu’en ce lieu. Le MJ coche cet état.
