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
