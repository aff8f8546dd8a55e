- name: { en: Acrobatic, fr: Voltigeur }
  type: feat
  icon: acrobatic
  traits:
    - { kind: modifier, to: skill.jump, value: 2 }
    - { kind: modifier, to: skill.tumble, value: 2 }

- name: { en: Agile, fr: Funambule }
  type: feat
  icon: tightrope
  traits:
    - { kind: modifier, to: skill.balance, value: 2 }
    - { kind: modifier, to: skill.escapeArtist, value: 2 }

- name: { en: Alertness, fr: Vigilance }
  type: feat
  icon: semi-closed-eye
  traits:
    - { kind: modifier, to: skill.listen, value: 2 }
    - { kind: modifier, to: skill.spot, value: 2 }

- name: { en: Animal Affinity, fr: Fraternité animale }
  type: feat
  icon: paw-print
  traits:
    - { kind: modifier, to: skill.handleAnimal, value: 2 }
    - { kind: modifier, to: skill.ride, value: 2 }

- name: { en: Athletic, fr: Athlétisme }
  type: feat
  icon: mountain-climbing
  traits:
    - { kind: modifier, to: skill.climb, value: 2 }
    - { kind: modifier, to: skill.swim, value: 2 }

- name: { en: Blind-Fight, fr: Combat en aveugle }
  type: feat
  icon: blindfold
  automated: false
  notes:
    en: Poor visibility costs a quarter of your speed, not half.
    fr: Une mauvaise visibilité coûte un quart de la vitesse, et non la moitié.
  traits:
    - { kind: quality, id: blindFight }

- name: { en: Combat Casting, fr: Magie de guerre }
  type: feat
  icon: magic-palm
  traits:
    - kind: modifier
      to: skill.concentration
      value: 4
      when: [defensively|self:grappling, kind:spell|kind:sp]

- name: { en: Combat Manifestation, fr: Manifestation de combat }
  type: feat
  icon: psychic-waves
  traits:
    - kind: modifier
      to: skill.concentration
      value: 4
      when: [defensively|self:grappling, kind:power|kind:psiLike]

- name: { en: Deceitful, fr: Fourberie }
  type: feat
  icon: domino-mask
  traits:
    - { kind: modifier, to: skill.disguise, value: 2 }
    - { kind: modifier, to: skill.forgery, value: 2 }

- name: { en: Deft Hands, fr: Doigts de fée }
  type: feat
  icon: hand
  traits:
    - { kind: modifier, to: skill.sleightOfHand, value: 2 }
    - { kind: modifier, to: skill.useRope, value: 2 }

- name: { en: Diligent, fr: Méticuleux }
  type: feat
  icon: magnifying-glass
  traits:
    - { kind: modifier, to: skill.appraise, value: 2 }
    - { kind: modifier, to: skill.decipherScript, value: 2 }

- name: { en: Dodge, fr: Esquive }
  type: feat
  icon: dodge
  automated: false
  active: false
  notes:
    en: "Against one chosen foe: switch it on for that foe’s attacks."
    fr: "Contre un adversaire choisi : activez-le pour ses attaques."
  traits:
    - { kind: modifier, to: ac, value: 1, type: dodge }

- name: { en: Great Fortitude, fr: Vigueur surhumaine }
  type: feat
  icon: muscle-up
  traits:
    - { kind: modifier, to: save.fort, value: 2 }

- name: { en: Greater Spell Focus (evocation), fr: École supérieure (évocation) }
  key: greaterSpellFocus
  type: feat
  icon: spell-book
  notes: { en: "For another school, edit the trait.", fr: "Pour une autre école, modifiez le trait." }
  traits:
    - { kind: modifier, to: dc, value: 1, when: [kind:spell, school:evocation] }

- name: { en: Greater Spell Penetration, fr: Efficacité des sorts supérieure }
  type: feat
  icon: magic-swirl
  traits:
    - { kind: modifier, to: resistanceCheck, value: 2, when: [kind:spell|kind:sp] }

- name: { en: Greater Weapon Focus (longsword), fr: Arme de prédilection supérieure (épée longue) }
  key: greaterWeaponFocus
  type: feat
  icon: sword-brandish
  notes: { en: "For another weapon, edit the trait.", fr: "Pour une autre arme, modifiez le trait." }
  traits:
    - { kind: modifier, to: attack, value: 1, when: [feature:longsword] }

- name:
    en: Greater Weapon Specialization (longsword)
    fr: Spécialisation martiale supérieure (épée longue)
  key: greaterWeaponSpecialization
  type: feat
  icon: sword-wound
  notes: { en: "For another weapon, edit the trait.", fr: "Pour une autre arme, modifiez le trait." }
  traits:
    - { kind: modifier, to: damage, value: 2, when: [feature:longsword] }

- name: { en: Improved Grapple, fr: Science de la lutte }
  type: feat
  icon: grab
  traits:
    - { kind: quality, id: improvedGrapple }
    - { kind: modifier, to: grapple, value: 4 }

- name: { en: Improved Initiative, fr: Science de l’initiative }
  type: feat
  icon: sprint
  traits:
    - { kind: modifier, to: initiative, value: 4 }

- name: { en: Investigator, fr: Fin limier }
  type: feat
  icon: magnifying-glass
  traits:
    - { kind: modifier, to: skill.gatherInformation, value: 2 }
    - { kind: modifier, to: skill.search, value: 2 }

- name: { en: Iron Will, fr: Volonté de fer }
  type: feat
  icon: brain
  traits:
    - { kind: modifier, to: save.will, value: 2 }

- name: { en: Lightning Reflexes, fr: Réflexes surhumains }
  type: feat
  icon: dodging
  traits:
    - { kind: modifier, to: save.ref, value: 2 }

- name: { en: Magical Aptitude, fr: Affinité magique }
  type: feat
  icon: magic-swirl
  traits:
    - { kind: modifier, to: skill.spellcraft, value: 2 }
    - { kind: modifier, to: skill.useMagicDevice, value: 2 }

- name: { en: Negotiator, fr: Négociation }
  type: feat
  icon: shaking-hands
  traits:
    - { kind: modifier, to: skill.diplomacy, value: 2 }
    - { kind: modifier, to: skill.senseMotive, value: 2 }

- name: { en: Nimble Fingers, fr: Savoir-faire mécanique }
  type: feat
  icon: lockpicks
  traits:
    - { kind: modifier, to: skill.disableDevice, value: 2 }
    - { kind: modifier, to: skill.openLock, value: 2 }

- name: { en: Persuasive, fr: Persuasion }
  type: feat
  icon: conversation
  traits:
    - { kind: modifier, to: skill.bluff, value: 2 }
    - { kind: modifier, to: skill.intimidate, value: 2 }

- name: { en: Point Blank Shot, fr: Tir à bout portant }
  type: feat
  icon: bullseye
  traits:
    - { kind: modifier, to: attack, value: 1, when: [ranged, pointBlank] }
    - { kind: modifier, to: damage, value: 1, when: [ranged, pointBlank] }

- name: { en: Self-Sufficient, fr: Autonome }
  type: feat
  icon: campfire
  traits:
    - { kind: modifier, to: skill.heal, value: 2 }
    - { kind: modifier, to: skill.survival, value: 2 }

- name: { en: Skill Focus (Concentration), fr: Talent (Concentration) }
  key: skillFocus
  type: feat
  icon: skills
  notes: { en: "For another skill, edit the trait.", fr: "Pour une autre compétence, modifiez le trait." }
  traits:
    - { kind: modifier, to: skill.concentration, value: 3 }

- name: { en: Spell Focus (evocation), fr: École renforcée (évocation) }
  key: spellFocus
  type: feat
  icon: spell-book
  notes: { en: "For another school, edit the trait.", fr: "Pour une autre école, modifiez le trait." }
  traits:
    - { kind: modifier, to: dc, value: 1, when: [kind:spell, school:evocation] }

- name: { en: Spell Penetration, fr: Efficacité des sorts accrue }
  type: feat
  icon: magic-swirl
  traits:
    - { kind: modifier, to: resistanceCheck, value: 2, when: [kind:spell|kind:sp] }

- name: { en: Stealthy, fr: Discret }
  type: feat
  icon: hood
  traits:
    - { kind: modifier, to: skill.hide, value: 2 }
    - { kind: modifier, to: skill.moveSilently, value: 2 }

- name: { en: Toughness, fr: Robustesse }
  type: feat
  icon: heart-plus
  traits:
    - { kind: modifier, to: hp, value: 3 }

- name: { en: Weapon Finesse, fr: Attaque en finesse }
  type: feat
  icon: fencer
  automated: false
  notes:
    en: A shield’s check penalty applies to these attacks.
    fr: Le malus d’armure d’un bouclier s’applique à ces attaques.
  traits:
    - { kind: quality, id: weaponFinesse }

- name: { en: Weapon Focus (longsword), fr: Arme de prédilection (épée longue) }
  key: weaponFocus
  type: feat
  icon: sword-brandish
  notes: { en: "For another weapon, edit the trait.", fr: "Pour une autre arme, modifiez le trait." }
  traits:
    - { kind: modifier, to: attack, value: 1, when: [feature:longsword] }

- name: { en: Weapon Specialization (longsword), fr: Spécialisation martiale (épée longue) }
  key: weaponSpecialization
  type: feat
  icon: sword-wound
  notes: { en: "For another weapon, edit the trait.", fr: "Pour une autre arme, modifiez le trait." }
  traits:
    - { kind: modifier, to: damage, value: 2, when: [feature:longsword] }

- name: { en: Wild Talent, fr: Talent sauvage }
  type: feat
  icon: brainstorm
  traits:
    - { kind: modifier, to: powerPoints, value: 2 }
