- name: { en: Combat Expertise, fr: Expertise du combat }
  type: feat
  icon: sword-clash
  notes: { en: Use it from the sheet’s actions., fr: S’utilise depuis les actions de la fiche. }
  traits: [{ kind: quality, id: combatExpertise }]

- name: { en: Combat Reflexes, fr: Attaques réflexes }
  type: feat
  icon: quick-slash
  notes:
    en: Your Dexterity bonus adds to your attacks of opportunity each round, and you can make them flat-footed.
    fr: Votre bonus de Dextérité s’ajoute à vos attaques d’opportunité par round, même pris au dépourvu.
  traits: [{ kind: quality, id: combatReflexes }]

- name: { en: Improved Unarmed Strike, fr: Science du combat à mains nues }
  type: feat
  icon: punch
  automated: false
  notes:
    en: Your unarmed strikes threaten and do not provoke. For lethal damage, untick Nonlethal on the weapon.
    fr: À mains nues, vous contrôlez vos cases et ne provoquez pas. Pour des dégâts létaux, décochez « Non létal » sur l’arme.
  traits: [{ kind: quality, id: improvedUnarmedStrike }]

- name: { en: Mobility, fr: Souplesse du serpent }
  type: feat
  icon: run
  traits: [{ kind: modifier, to: ac, value: 4, type: dodge, when: [opportunity, movement] }]

- name: { en: Power Attack, fr: Attaque en puissance }
  type: feat
  icon: hammer-drop
  notes: { en: Use it from the sheet’s actions., fr: S’utilise depuis les actions de la fiche. }
  traits: [{ kind: quality, id: powerAttack }]

- name: { en: Precise Shot, fr: Tir de précision }
  type: feat
  icon: arrow-scope
  notes: { en: No penalty for shooting into a melee., fr: Aucun malus pour tirer dans une mêlée. }
  traits: [{ kind: quality, id: preciseShot }]
