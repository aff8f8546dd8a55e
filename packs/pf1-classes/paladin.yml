- name: { en: Smite evil, fr: Châtiment du Mal }
  type: ability
  icon: sword-brandish
  notes:
    en: "It lasts until the foe dies or you rest: its time starts at 8 hours."
    fr: "Dure jusqu’à la mort de l’ennemi ou votre prochain repos : sa durée est d’abord de 8 heures."
  nature: su
  traits:
    - { kind: resource, id: smite, max: floor((@classLevel+2)/3) }
    - { kind: modifier, to: attack, value: "max(0,@cha)", when: [smitten] }
    - { kind: modifier, to: damage, value: "@classLevel", when: [smitten] }
    - { kind: modifier, to: ac, value: "max(0,@cha)", type: deflection, when: [smittenAttacks] }
    - { kind: passesReduction, when: [smitten] }
  actions:
    - nature: su
      activation: swift
      maxTargets: 1
      affects: [foe:alignment:evil]
      effects:
        - { kind: spend, resource: smite }
        - { kind: mark, as: smitten, duration: 8 hours }
        - kind: buff
          name: { en: First smiting blow, fr: Premier coup du châtiment }
          endsOn: [hit]
          onSelf: true
          when: [foe:type:undead|foe:type:dragon|foe:type:outsider, "!foe:type:outsider|foe:subtype:evil"]
          traits: [{ kind: modifier, to: damage, value: "@classLevel", when: [smitten] }]
          duration: 8 hours

- name: { en: Divine grace, fr: Grâce divine }
  type: ability
  icon: angel-wings
  nature: su
  traits: [{ kind: modifier, to: save, value: "max(0,@cha)" }]

- name: { en: Divine health, fr: Santé divine }
  type: ability
  icon: health-normal
  traits: [{ kind: immunity, to: [disease] }]

- name: { en: Lay on hands, fr: Imposition des mains }
  type: ability
  icon: glowing-hands
  traits: [{ kind: resource, id: layOnHands, max: floor(@classLevel/2)+@cha }]
  actions:
    - nature: su
      range: { type: reach }
      maxTargets: 1
      affects: ["!foe:type:undead"]
      effects: [{ kind: spend, resource: layOnHands }, { kind: heal, amount: (floor(@classLevel/2))d6 }]
    - id: self
      name: { en: Lay on hands (self), fr: Imposition des mains (sur soi) }
      nature: su
      activation: swift
      range: { type: personal }
      effects: [{ kind: spend, resource: layOnHands }, { kind: heal, amount: (floor(@classLevel/2))d6 }]
    - id: harm
      name: { en: Lay on hands (harm undead), fr: Imposition des mains (blesser un mort-vivant) }
      nature: su
      descriptors: [positive]
      range: { type: reach }
      attack: { touch: true }
      affects: [foe:type:undead]
      effects:
        - { kind: spend, resource: layOnHands }
        - { kind: damage, amount: (floor(@classLevel/2))d6, type: untyped }

- name: { en: Aura of courage, fr: Aura de bravoure }
  type: ability
  icon: aura
  nature: su
  traits:
    - { kind: immunity, to: [fear] }
    - kind: aura
      feet: 10
      affects: allies
      traits: [{ kind: modifier, to: save, value: 4, type: morale, when: [descriptor:fear] }]
      when: ["!self:unconscious"]

- name: { en: Aura of resolve, fr: Aura de fermeté }
  type: ability
  icon: aura
  nature: su
  traits:
    - { kind: immunity, to: [charm] }
    - kind: aura
      feet: 10
      affects: allies
      traits: [{ kind: modifier, to: save, value: 4, type: morale, when: [descriptor:charm] }]
      when: ["!self:unconscious"]

- name: { en: Aura of righteousness, fr: Aura de droiture }
  type: ability
  icon: aura
  nature: su
  traits:
    - { kind: immunity, to: [compulsion] }
    - kind: aura
      feet: 10
      affects: allies
      traits: [{ kind: modifier, to: save, value: 4, type: morale, when: [descriptor:compulsion] }]
      when: ["!self:unconscious"]
    - { kind: damageReduction, amount: "5+5*min(1,floor(@classLevel/20))", bypass: [[evil]] }

- name: { en: Aura of justice, fr: Aura de justice }
  type: ability
  icon: scales
  automated: false
  notes:
    en: "The bonuses count against any evil foe: each ally should keep to one."
    fr: "Les bonus valent contre tout ennemi mauvais : chaque allié doit s’en tenir à un seul."
  actions:
    - nature: su
      activation: free
      range: { type: personal }
      area: { shape: burst, feet: 10, affects: allies }
      affects: ["!foe:alignment:evil", "!foe:has:passesReduction"]
      effects:
        - { kind: spend, resource: smite, amount: 2 }
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: "max(0,@cha)", when: [foe:alignment:evil] }
            - { kind: modifier, to: damage, value: "@classLevel", when: [foe:alignment:evil] }
            - { kind: modifier, to: ac, value: "max(0,@cha)", type: deflection, when: [foe:alignment:evil] }
            - { kind: passesReduction, when: [foe:alignment:evil] }
          duration: 1 minute

- name: { en: Aura of faith, fr: Aura de foi }
  type: ability
  icon: holy-symbol
  notes:
    en: It is given to allies within 10 ft of you.
    fr: Elle est donnée aux alliés à 3 m ou moins de vous.
  nature: su
  traits:
    - { kind: strikesAs, tags: [good] }
    - kind: aura
      feet: 10
      affects: allies
      traits: [{ kind: strikesAs, tags: [good] }]
      when: ["!self:unconscious"]

- name: { en: Holy champion, fr: Champion sacré }
  type: ability
  icon: winged-sword
  automated: false
  notes:
    en: "Left to the GM: a smite that hits an evil outsider also banishes it, and ends."
    fr: "À la charge du MJ : un châtiment qui touche un extérieur mauvais le bannit aussi, et prend fin."
  traits: [{ kind: amplify, of: heal, maximal: true, when: [feature:layOnHands|descriptor:channel] }]

- name: { en: Mercy (fatigued), fr: Grâce (fatigué) }
  type: ability
  icon: healing
  tags: [mercy]
  traits:
    - kind: rider
      anyAction: true
      effects: [{ kind: end, names: [fatigued] }]
      when: [feature:layOnHands, heals, foe:fatigued]

- name: { en: Mercy (shaken), fr: Grâce (secoué) }
  type: ability
  icon: healing
  tags: [mercy]
  traits:
    - kind: rider
      anyAction: true
      effects: [{ kind: end, names: [shaken] }]
      when: [feature:layOnHands, heals, foe:shaken]

- name: { en: Mercy (sickened), fr: Grâce (fiévreux) }
  type: ability
  icon: healing
  tags: [mercy]
  traits:
    - kind: rider
      anyAction: true
      effects: [{ kind: end, names: [sickened] }]
      when: [feature:layOnHands, heals, foe:sickened]

- name: { en: Mercy (dazed), fr: Grâce (hébété) }
  type: ability
  icon: healing
  tags: [mercy]
  traits:
    - kind: rider
      anyAction: true
      effects: [{ kind: end, names: [dazed] }]
      when: [feature:layOnHands, heals, foe:dazed]
  advancement: { requires: ["@classLevel>=6"] }

- name: { en: Mercy (diseased), fr: Grâce (malade) }
  type: ability
  icon: healing
  tags: [mercy]
  traits:
    - kind: rider
      anyAction: true
      effects: [{ kind: restore, descriptors: [disease] }]
      when: [feature:layOnHands, heals]
  advancement: { requires: ["@classLevel>=6"] }

- name: { en: Mercy (staggered), fr: Grâce (chancelant) }
  type: ability
  icon: healing
  tags: [mercy]
  traits:
    - kind: rider
      anyAction: true
      effects: [{ kind: end, names: [staggered] }]
      when: [feature:layOnHands, heals, foe:staggered]
  advancement: { requires: ["@classLevel>=6"] }

- name: { en: Mercy (cursed), fr: Grâce (maudit) }
  type: ability
  icon: healing
  tags: [mercy]
  traits:
    - kind: rider
      anyAction: true
      effects: [{ kind: restore, descriptors: [curse] }]
      when: [feature:layOnHands, heals]
  advancement: { requires: ["@classLevel>=9"] }

- name: { en: Mercy (exhausted), fr: Grâce (épuisé) }
  type: ability
  icon: healing
  tags: [mercy]
  traits:
    - kind: rider
      anyAction: true
      effects: [{ kind: end, names: [exhausted] }]
      when: [feature:layOnHands, heals, foe:exhausted]
  advancement: { requires: ["@classLevel>=9", ability.mercyFatigued] }

- name: { en: Mercy (frightened), fr: Grâce (effrayé) }
  type: ability
  icon: healing
  tags: [mercy]
  traits:
    - kind: rider
      anyAction: true
      effects: [{ kind: end, names: [frightened] }]
      when: [feature:layOnHands, heals, foe:frightened]
  advancement: { requires: ["@classLevel>=9", ability.mercyShaken] }

- name: { en: Mercy (nauseated), fr: Grâce (nauséeux) }
  type: ability
  icon: healing
  tags: [mercy]
  traits:
    - kind: rider
      anyAction: true
      effects: [{ kind: end, names: [nauseated] }]
      when: [feature:layOnHands, heals, foe:nauseated]
  advancement: { requires: ["@classLevel>=9", ability.mercySickened] }

- name: { en: Mercy (poisoned), fr: Grâce (empoisonné) }
  type: ability
  icon: healing
  tags: [mercy]
  traits:
    - kind: rider
      anyAction: true
      effects: [{ kind: restore, descriptors: [poison] }]
      when: [feature:layOnHands, heals]
  advancement: { requires: ["@classLevel>=9"] }

- name: { en: Mercy (blinded), fr: Grâce (aveuglé) }
  type: ability
  icon: healing
  tags: [mercy]
  traits:
    - kind: rider
      anyAction: true
      effects: [{ kind: end, names: [blinded] }]
      when: [feature:layOnHands, heals, foe:blinded]
  advancement: { requires: ["@classLevel>=12"] }

- name: { en: Mercy (deafened), fr: Grâce (assourdi) }
  type: ability
  icon: healing
  tags: [mercy]
  traits:
    - kind: rider
      anyAction: true
      effects: [{ kind: end, names: [deafened] }]
      when: [feature:layOnHands, heals, foe:deafened]
  advancement: { requires: ["@classLevel>=12"] }

- name: { en: Mercy (paralyzed), fr: Grâce (paralysé) }
  type: ability
  icon: healing
  tags: [mercy]
  traits:
    - kind: rider
      anyAction: true
      effects: [{ kind: end, names: [paralyzed] }]
      when: [feature:layOnHands, heals, foe:paralyzed]
  advancement: { requires: ["@classLevel>=12"] }

- name: { en: Mercy (stunned), fr: Grâce (étourdi) }
  type: ability
  icon: healing
  tags: [mercy]
  traits:
    - kind: rider
      anyAction: true
      effects: [{ kind: end, names: [stunned] }]
      when: [feature:layOnHands, heals, foe:stunned]
  advancement: { requires: ["@classLevel>=12"] }

- name: { en: Bonded weapon, fr: Pacte avec une arme }
  type: ability
  icon: bright-explosion
  tags: [divineBond]
  automated: false
  notes:
    en: "The points that no property takes raise the weapon’s enhancement. Left to the GM: the limit of +5, the need for +1 before a property, and the other properties."
    fr: "Les points qu’aucune propriété ne prend augmentent l’altération de l’arme. À la charge du MJ : le plafond de +5, le +1 requis avant une propriété, et les autres propriétés."
  actions:
    - nature: sp
      casterLevel: "@classLevel"
      range: { type: personal }
      usesPerDay: floor((@classLevel-1)/4)
      inputs:
        - { id: flaming, name: { en: Flaming (1), fr: De feu (1) }, initial: 0, max: 1 }
        - { id: keen, name: { en: Keen (1), fr: Acérée (1) }, initial: 0, max: 1 }
        - { id: holy, name: { en: Holy (2), fr: Sainte (2) }, initial: 0, max: 1 }
      when: [floor((@classLevel-2)/3)>=@input.flaming+@input.keen+2*@input.holy]
      effects:
        - kind: imbueWeapon
          sort: made
          magic: true
          duration: "@classLevel minutes"
          traits:
            - kind: modifier
              to: attack
              value: floor((@classLevel-2)/3)-@input.flaming-@input.keen-2*@input.holy
            - kind: modifier
              to: damage
              value: floor((@classLevel-2)/3)-@input.flaming-@input.keen-2*@input.holy
        - kind: buff
          name: { en: Flaming weapon, fr: Arme de feu }
          when: ["@input.flaming>=1"]
          traits: [{ kind: rider, effects: [{ kind: damage, amount: 1d6, type: fire }], when: [kind:weapon] }]
          duration: "@classLevel minutes"
        - kind: buff
          name: { en: Keen weapon, fr: Arme acérée }
          when: ["@input.keen>=1"]
          traits: [{ kind: keen, when: [kind:weapon] }]
          duration: "@classLevel minutes"
        - kind: buff
          name: { en: Holy weapon, fr: Arme sainte }
          when: ["@input.holy>=1"]
          traits:
            - { kind: strikesAs, tags: [good] }
            - kind: rider
              effects: [{ kind: damage, amount: 2d6, type: weapon }]
              when: [kind:weapon, foe:alignment:evil]
          duration: "@classLevel minutes"

- name: { en: Bonded mount, fr: Pacte avec une monture }
  type: ability
  icon: horse-head
  tags: [companion, divineBond]
  automated: false
  notes:
    en: "It starts from the bestiary’s animal. Use the bond on it after each level. Left to the GM: its growth in size, ability increases, tricks, feats and skills, and shared spells."
    fr: "Il part de l’animal du bestiaire. Utilisez le lien sur lui après chaque niveau. À la charge du MJ : sa croissance, ses augmentations de caractéristique, ses tours, dons et compétences, et les sorts partagés."
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects:
        - kind: summon
          creatures:
            - { key: dog, name: { en: Dog, fr: Chien } }
            - { key: horse, name: { en: Horse, fr: Cheval } }
            - { key: pony, name: { en: Pony, fr: Poney } }
            - { key: boar, name: { en: Boar, fr: Sanglier } }
    - id: bond
      name: { en: Strengthen the bond, fr: Renforcer le lien }
      nature: ex
      range: { type: reach }
      effects:
        - kind: buff
          traits:
            - kind: modifier
              to: hp
              value: floor((max(0,floor((3*(@classLevel)+6)/4)-@foe.level))*(4.5+@foe.con))
            - kind: modifier
              to: attack
              value: floor((@foe.level+max(0,floor((3*(@classLevel)+6)/4)-@foe.level))*3/4)-floor(@foe.level*3/4)
            - kind: modifier
              to: save.fort
              value: floor((@foe.level+max(0,floor((3*(@classLevel)+6)/4)-@foe.level))/2)-floor(@foe.level/2)
            - kind: modifier
              to: save.ref
              value: floor((@foe.level+max(0,floor((3*(@classLevel)+6)/4)-@foe.level))/2)-floor(@foe.level/2)
            - kind: modifier
              to: save.will
              value: floor((@foe.level+max(0,floor((3*(@classLevel)+6)/4)-@foe.level))/3)-floor(@foe.level/3)
            - { kind: modifier, to: ac, value: 2*floor((@classLevel)/3), type: naturalEnhancement }
            - { kind: modifier, to: str, value: floor((@classLevel)/3) }
            - { kind: modifier, to: dex, value: floor((@classLevel)/3) }
        - { kind: buff, when: ["@classLevel>=3"], traits: [{ kind: quality, id: evasion }] }
        - kind: buff
          when: ["@classLevel>=6"]
          traits: [{ kind: modifier, to: save.will, value: 4, type: morale, when: [school:enchantment] }]
        - { kind: buff, when: ["@classLevel>=15"], traits: [{ kind: quality, id: improvedEvasion }] }
        - kind: buff
          when: ["@classLevel>=15"]
          traits: [{ kind: spellResistance, amount: 11+@classLevel }]
