- name: { en: Acrobatic, fr: Voltigeur }
  type: feat
  icon: acrobatic
  traits: [{ kind: modifier, to: skill.jump, value: 2 }, { kind: modifier, to: skill.tumble, value: 2 }]

- name: { en: Agile, fr: Funambule }
  type: feat
  icon: tightrope
  traits: [{ kind: modifier, to: skill.balance, value: 2 }, { kind: modifier, to: skill.escapeArtist, value: 2 }]

- name: { en: Alertness, fr: Vigilance }
  type: feat
  icon: semi-closed-eye
  traits: [{ kind: modifier, to: skill.listen, value: 2 }, { kind: modifier, to: skill.spot, value: 2 }]

- name: { en: Animal Affinity, fr: Fraternité animale }
  type: feat
  icon: paw-print
  traits: [{ kind: modifier, to: skill.handleAnimal, value: 2 }, { kind: modifier, to: skill.ride, value: 2 }]

- name: { en: Armor Proficiency (Heavy), fr: Port des armures lourdes }
  type: feat
  icon: breastplate
  notes:
    en: The check penalty of heavy armour does not apply to your attacks. It needs the lighter kinds first.
    fr: Le malus des armures lourdes ne s’applique pas à vos attaques. Il faut d’abord savoir porter les plus légères.
  traits: [{ kind: proficiency, armor: [heavy] }]

- name: { en: Armor Proficiency (Light), fr: Port des armures légères }
  type: feat
  icon: breastplate
  notes:
    en: The check penalty of light armour does not apply to your attacks.
    fr: Le malus des armures légères ne s’applique pas à vos attaques.
  traits: [{ kind: proficiency, armor: [light] }]

- name: { en: Armor Proficiency (Medium), fr: Port des armures intermédiaires }
  type: feat
  icon: breastplate
  notes:
    en: The check penalty of medium armour does not apply to your attacks. It needs the lighter kinds first.
    fr: Le malus des armures intermédiaires ne s’applique pas à vos attaques. Il faut d’abord savoir porter les plus légères.
  traits: [{ kind: proficiency, armor: [medium] }]

- name: { en: Athletic, fr: Athlétisme }
  type: feat
  icon: mountain-climbing
  traits: [{ kind: modifier, to: skill.climb, value: 2 }, { kind: modifier, to: skill.swim, value: 2 }]

- name: { en: Augment Summoning, fr: Amélioration des créatures convoquées }
  type: feat
  icon: pentacle
  automated: false
  notes:
    en: The creatures that you summon have a +4 enhancement bonus to Strength and Constitution.
    fr: Les créatures que vous convoquez ont un bonus d’altération de +4 en Force et en Constitution.
  advancement: { requires: [feat.spellFocus:conjuration] }

- name: { en: Combat Casting, fr: Magie de guerre }
  type: feat
  icon: magic-palm
  traits:
    - { kind: modifier, to: skill.concentration, value: 4, when: [defensively|self:grappling, kind:spell|kind:sp] }

- name: { en: Combat Manifestation, fr: Manifestation de combat }
  type: feat
  icon: psychic-waves
  tags: [psionic]
  traits:
    - kind: modifier
      to: skill.concentration
      value: 4
      when: [defensively|self:grappling, kind:power|kind:psiLike]

- name: { en: Deceitful, fr: Fourberie }
  type: feat
  icon: domino-mask
  traits: [{ kind: modifier, to: skill.disguise, value: 2 }, { kind: modifier, to: skill.forgery, value: 2 }]

- name: { en: Deft Hands, fr: Doigts de fée }
  type: feat
  icon: hand
  traits: [{ kind: modifier, to: skill.sleightOfHand, value: 2 }, { kind: modifier, to: skill.useRope, value: 2 }]

- name: { en: Diehard, fr: Dur à cuire }
  type: feat
  icon: heart-beats
  traits: [{ kind: quality, id: diehard }]
  advancement: { requires: [feat.endurance] }

- name: { en: Diligent, fr: Méticuleux }
  type: feat
  icon: magnifying-glass
  traits: [{ kind: modifier, to: skill.appraise, value: 2 }, { kind: modifier, to: skill.decipherScript, value: 2 }]

- name: { en: Endurance, fr: Endurance }
  type: feat
  icon: run
  automated: false
  notes:
    en: "The +4 is for holding out: breath, marches, hunger, thirst, heat and cold, Fortitude saves and Swim checks included. You sleep in medium armour without fatigue."
    fr: "Le +4 vaut pour tenir : souffle, marche forcée, faim, soif, chaud et froid, jets de Vigueur et de Natation compris. Vous dormez sans fatigue en armure intermédiaire."

- name: { en: Eschew Materials, fr: Dispense de composantes matérielles }
  type: feat
  icon: powder
  automated: false
  notes:
    en: You need no material component worth 1 gp or less.
    fr: Vous vous passez des composantes matérielles de 1 po ou moins.

- name: { en: Extra Turning, fr: Emprise sur les morts-vivants }
  type: feat
  icon: holy-symbol
  traits: [{ kind: modifier, to: turningUses, value: 4 }]
  advancement: { requires: [self:has:turning], repeatable: true }

- name: { en: Great Fortitude, fr: Vigueur surhumaine }
  type: feat
  icon: muscle-up
  traits: [{ kind: modifier, to: save.fort, value: 2 }]

- name: { en: Greater Spell Focus, fr: École supérieure }
  type: feat
  icon: spell-book
  advancement:
    requires: [feat.spellFocus:$school]
    parameters:
      - id: school
        name: { en: School, fr: École }
        terms: School
        among: [abjuration, conjuration, divination, enchantment, evocation, illusion, necromancy, transmutation]
    traits: [{ kind: modifier, to: dc, value: 1, when: [kind:spell, school:$school] }]

- name: { en: Greater Spell Penetration, fr: Efficacité des sorts supérieure }
  type: feat
  icon: magic-swirl
  traits: [{ kind: modifier, to: resistanceCheck, value: 2, when: [kind:spell|kind:sp] }]
  advancement: { requires: [feat.spellPenetration] }

- name: { en: Improved Counterspell, fr: Science du contresort }
  type: feat
  icon: magic-shield
  automated: false
  notes:
    en: You can counter a spell with any spell of its school and of a higher level.
    fr: Vous pouvez contrer un sort par tout sort de même école et de niveau supérieur.

- name: { en: Improved Familiar, fr: Familier supérieur }
  type: feat
  icon: imp
  automated: false
  notes:
    en: A new familiar may be a greater creature whose alignment is within a step of yours, such as an imp or a pseudodragon from level 7.
    fr: Un nouveau familier peut être une créature supérieure d’alignement voisin du vôtre, tel un diablotin ou un pseudodragon dès le niveau 7.
  advancement: { requires: ["@casterLevel>=3"] }

- name: { en: Improved Turning, fr: Science du renvoi }
  type: feat
  icon: holy-symbol
  traits: [{ kind: modifier, to: turningLevel, value: 1 }]
  advancement: { requires: [self:has:turning] }

- name: { en: Investigator, fr: Fin limier }
  type: feat
  icon: magnifying-glass
  traits: [{ kind: modifier, to: skill.gatherInformation, value: 2 }, { kind: modifier, to: skill.search, value: 2 }]

- name: { en: Iron Will, fr: Volonté de fer }
  type: feat
  icon: brain
  traits: [{ kind: modifier, to: save.will, value: 2 }]

- name: { en: Leadership, fr: Prestige }
  type: feat
  icon: crown
  automated: false
  notes:
    en: You attract a cohort, at least two levels below you, and followers, by your level + Charisma modifier.
    fr: Vous attirez un compagnon d’armes, d’au moins deux niveaux de moins, et des suivants, selon votre niveau + modificateur de Charisme.
  advancement: { requires: ["@level>=6"] }

- name: { en: Lightning Reflexes, fr: Réflexes surhumains }
  type: feat
  icon: dodging
  traits: [{ kind: modifier, to: save.ref, value: 2 }]

- name: { en: Magical Aptitude, fr: Affinité magique }
  type: feat
  icon: magic-swirl
  traits: [{ kind: modifier, to: skill.spellcraft, value: 2 }, { kind: modifier, to: skill.useMagicDevice, value: 2 }]

- name: { en: Martial Weapon Proficiency, fr: Maniement d’une arme de guerre }
  type: feat
  icon: crossed-swords
  notes:
    en: You have no −4 to attack with the chosen weapon.
    fr: Vous n’avez pas de −4 à l’attaque avec l’arme choisie.
  advancement:
    parameters:
      - {
          id: weapon,
          name: { en: Weapon, fr: Arme },
          entries: { type: weapon, tags: [martial], without: [magic, silver, coldIron, adamantine] },
        }
    traits: [{ kind: proficiency, weapons: [$weapon] }]

- name: { en: Natural Spell, fr: Incantation animale }
  type: feat
  icon: wolf-howl
  notes:
    en: You cast spells in wild shape, components and all.
    fr: Vous lancez vos sorts sous forme animale, composantes comprises.
  traits: [{ kind: quality, id: naturalSpell }]
  advancement: { requires: ["@score.wis>=13", ability.wildShape] }

- name: { en: Negotiator, fr: Négociation }
  type: feat
  icon: shaking-hands
  traits: [{ kind: modifier, to: skill.diplomacy, value: 2 }, { kind: modifier, to: skill.senseMotive, value: 2 }]

- name: { en: Nimble Fingers, fr: Savoir-faire mécanique }
  type: feat
  icon: lockpicks
  traits: [{ kind: modifier, to: skill.disableDevice, value: 2 }, { kind: modifier, to: skill.openLock, value: 2 }]

- name: { en: Persuasive, fr: Persuasion }
  type: feat
  icon: conversation
  traits: [{ kind: modifier, to: skill.bluff, value: 2 }, { kind: modifier, to: skill.intimidate, value: 2 }]

- name: { en: Run, fr: Course }
  type: feat
  icon: sprint
  automated: false
  notes:
    en: You run at five times your speed (four if heavily laden), keep your Dexterity bonus to AC, and have +4 on running jumps.
    fr: Vous courez à cinq fois votre vitesse (quatre si lourdement chargé), gardez votre bonus de Dextérité à la CA et avez +4 aux sauts avec élan.

- name: { en: Self-Sufficient, fr: Autonome }
  type: feat
  icon: campfire
  traits: [{ kind: modifier, to: skill.heal, value: 2 }, { kind: modifier, to: skill.survival, value: 2 }]

- name: { en: Shield Proficiency, fr: Maniement des boucliers }
  type: feat
  icon: round-shield
  notes:
    en: A shield’s check penalty does not apply to your attacks.
    fr: Le malus d’un bouclier ne s’applique pas à vos attaques.
  traits: [{ kind: proficiency, armor: [shield] }]

- name: { en: Simple Weapon Proficiency, fr: Maniement des armes courantes }
  type: feat
  icon: wood-club
  notes:
    en: You have no −4 to attack with simple weapons.
    fr: Vous n’avez pas de −4 à l’attaque avec les armes courantes.
  traits: [{ kind: proficiency, weapons: [simple] }]

- name: { en: Skill Focus, fr: Talent }
  type: feat
  icon: skills
  advancement:
    parameters: [{ id: skill, name: { en: Skill, fr: Compétence }, terms: Skill }]
    traits: [{ kind: modifier, to: skill.$skill, value: 3 }]

- name: { en: Spell Focus, fr: École renforcée }
  type: feat
  icon: spell-book
  advancement:
    parameters:
      - id: school
        name: { en: School, fr: École }
        terms: School
        among: [abjuration, conjuration, divination, enchantment, evocation, illusion, necromancy, transmutation]
    traits: [{ kind: modifier, to: dc, value: 1, when: [kind:spell, school:$school] }]

- name: { en: Spell Mastery, fr: Maîtrise des sorts }
  type: feat
  icon: spell-book
  automated: false
  notes:
    en: You prepare as many chosen spells as your Intelligence modifier without a spellbook.
    fr: Vous préparez sans grimoire autant de sorts choisis que votre modificateur d’Intelligence.
  advancement: { requires: ["@class.wizard>=1"] }

- name: { en: Spell Penetration, fr: Efficacité des sorts accrue }
  type: feat
  icon: magic-swirl
  traits: [{ kind: modifier, to: resistanceCheck, value: 2, when: [kind:spell|kind:sp] }]

- name: { en: Stealthy, fr: Discret }
  type: feat
  icon: hood
  traits: [{ kind: modifier, to: skill.hide, value: 2 }, { kind: modifier, to: skill.moveSilently, value: 2 }]

- name: { en: Toughness, fr: Robustesse }
  type: feat
  icon: heart-plus
  traits: [{ kind: modifier, to: hp, value: 3 }]
  advancement: { repeatable: true }

- name: { en: Tower Shield Proficiency, fr: Maniement du pavois }
  type: feat
  icon: roman-shield
  notes:
    en: A tower shield’s check penalty does not apply to your attacks. It needs proficiency with shields.
    fr: Le malus d’un pavois ne s’applique pas à vos attaques. Il faut savoir manier les boucliers.
  traits: [{ kind: proficiency, armor: [tower] }]

- name: { en: Track, fr: Pistage }
  type: feat
  icon: footprint
  automated: false
  notes:
    en: With scent, it gives the action Track by scent. For tracks followed by eye, the GM sets the Survival DC.
    fr: Avec l’odorat, il donne l’action Pister à l’odorat. Pour une piste suivie à vue, le MJ fixe le DD de Survie.
  traits: [{ kind: quality, id: track }]

- name: { en: Wild Talent, fr: Talent sauvage }
  type: feat
  icon: brainstorm
  traits: [{ kind: modifier, to: powerPoints, value: 2 }]
