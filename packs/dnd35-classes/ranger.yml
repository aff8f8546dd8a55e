- name: { en: Favored enemy, fr: Ennemi juré }
  key: favoredEnemyType
  type: ability
  icon: targeted
  tags: [favoredEnemy]
  notes:
    en: Taking the same enemy again raises its bonus by 2.
    fr: Reprendre le même ennemi augmente son bonus de 2.
  advancement:
    repeatable: true
    parameters:
      - id: enemy
        name: { en: Enemy, fr: Ennemi }
        terms: CreatureType
        among:
          [
            aberration,
            animal,
            construct,
            dragon,
            elemental,
            fey,
            giant,
            magicalBeast,
            monstrousHumanoid,
            ooze,
            plant,
            undead,
            vermin,
          ]
    traits:
      - { kind: modifier, to: damage, value: 2, when: [foe:type:$enemy] }
      - { kind: modifier, to: skill.bluff, value: 2, when: [foe:type:$enemy] }
      - { kind: modifier, to: skill.listen, value: 2, when: [foe:type:$enemy] }
      - { kind: modifier, to: skill.senseMotive, value: 2, when: [foe:type:$enemy] }
      - { kind: modifier, to: skill.spot, value: 2, when: [foe:type:$enemy] }
      - { kind: modifier, to: skill.survival, value: 2, when: [foe:type:$enemy] }

- name: { en: Favored humanoid enemy, fr: Ennemi juré humanoïde }
  type: ability
  icon: orc-head
  tags: [favoredEnemy]
  notes:
    en: Taking the same enemy again raises its bonus by 2.
    fr: Reprendre le même ennemi augmente son bonus de 2.
  advancement:
    repeatable: true
    parameters:
      - id: enemy
        name: { en: Enemy, fr: Ennemi }
        terms: Subtype
        among: [aquatic, dwarf, elf, gnoll, gnome, goblinoid, halfling, human, orc, reptilian]
    traits:
      - { kind: modifier, to: damage, value: 2, when: [foe:type:humanoid, foe:subtype:$enemy] }
      - { kind: modifier, to: skill.bluff, value: 2, when: [foe:type:humanoid, foe:subtype:$enemy] }
      - { kind: modifier, to: skill.listen, value: 2, when: [foe:type:humanoid, foe:subtype:$enemy] }
      - kind: modifier
        to: skill.senseMotive
        value: 2
        when: [foe:type:humanoid, foe:subtype:$enemy]
      - { kind: modifier, to: skill.spot, value: 2, when: [foe:type:humanoid, foe:subtype:$enemy] }
      - { kind: modifier, to: skill.survival, value: 2, when: [foe:type:humanoid, foe:subtype:$enemy] }

- name: { en: Favored outsider enemy, fr: Ennemi juré extérieur }
  type: ability
  icon: imp
  tags: [favoredEnemy]
  notes:
    en: Taking the same enemy again raises its bonus by 2.
    fr: Reprendre le même ennemi augmente son bonus de 2.
  advancement:
    repeatable: true
    parameters:
      - id: enemy
        name: { en: Enemy, fr: Ennemi }
        terms: Subtype
        among: [air, chaotic, earth, evil, fire, good, lawful, native, water]
    traits:
      - { kind: modifier, to: damage, value: 2, when: [foe:type:outsider, foe:subtype:$enemy] }
      - { kind: modifier, to: skill.bluff, value: 2, when: [foe:type:outsider, foe:subtype:$enemy] }
      - { kind: modifier, to: skill.listen, value: 2, when: [foe:type:outsider, foe:subtype:$enemy] }
      - kind: modifier
        to: skill.senseMotive
        value: 2
        when: [foe:type:outsider, foe:subtype:$enemy]
      - { kind: modifier, to: skill.spot, value: 2, when: [foe:type:outsider, foe:subtype:$enemy] }
      - { kind: modifier, to: skill.survival, value: 2, when: [foe:type:outsider, foe:subtype:$enemy] }

- name: { en: Archery style, fr: Style du combat à distance }
  type: ability
  icon: bow-arrow
  tags: [combatStyle]
  automated: false
  notes:
    en: "It counts only in light armour or none: switch its feats off in heavier."
    fr: "Ne vaut qu’en armure légère ou sans armure : désactivez ses dons sous une armure plus lourde."
  advancement:
    steps:
      - { id: level2, at: 2, grant: [feat.rapidShot] }
      - { id: level6, at: 6, grant: [feat.manyshot] }
      - { id: level11, at: 11, grant: [feat.improvedPreciseShot] }

- name: { en: Two-weapon style, fr: Style du combat à deux armes }
  type: ability
  icon: crossed-sabres
  tags: [combatStyle]
  automated: false
  notes:
    en: "It counts only in light armour or none: switch its feats off in heavier."
    fr: "Ne vaut qu’en armure légère ou sans armure : désactivez ses dons sous une armure plus lourde."
  advancement:
    steps:
      - { id: level2, at: 2, grant: [feat.twoWeaponFighting] }
      - { id: level6, at: 6, grant: [feat.improvedTwoWeaponFighting] }
      - { id: level11, at: 11, grant: [feat.greaterTwoWeaponFighting] }

- name: { en: Ranger’s companion, fr: Compagnon animal du rôdeur }
  type: ability
  icon: wolf-head
  tags: [companion]
  automated: false
  notes:
    en: "Use the bond on it after each level. Left to the GM: its tricks, feats and skills, shared spells, and stronger animals at a lower level."
    fr: "Utilisez le lien sur lui après chaque niveau. À la charge du MJ : ses tours, dons et compétences, les sorts partagés, et les animaux plus puissants à un niveau moindre."
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects:
        - kind: summon
          creatures:
            - { key: badger, name: { en: Badger, fr: Blaireau } }
            - { key: camel, name: { en: Camel, fr: Chameau } }
            - { key: direRat, name: { en: Dire rat, fr: Rat sanguinaire } }
            - { key: dog, name: { en: Dog, fr: Chien } }
            - { key: dogRiding, name: { en: Riding dog, fr: Chien de selle } }
            - { key: eagle, name: { en: Eagle, fr: Aigle } }
            - { key: hawk, name: { en: Hawk, fr: Faucon } }
            - { key: horseLight, name: { en: Light horse, fr: Cheval léger } }
            - { key: horseHeavy, name: { en: Heavy horse, fr: Cheval lourd } }
            - { key: owl, name: { en: Owl, fr: Chouette } }
            - { key: pony, name: { en: Pony, fr: Poney } }
            - { key: snakeMediumViper, name: { en: Viper, fr: Vipère } }
            - { key: wolf, name: { en: Wolf, fr: Loup } }
    - id: bond
      name: { en: Strengthen the bond, fr: Renforcer le lien }
      nature: ex
      range: { type: reach }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: hp, value: floor((2*floor(floor(@classLevel/2)/3))*(4.5+@foe.con)) }
            - kind: modifier
              to: attack
              value: floor((@foe.level+2*floor(floor(@classLevel/2)/3))*3/4)-floor(@foe.level*3/4)
            - kind: modifier
              to: save.fort
              value: floor((@foe.level+2*floor(floor(@classLevel/2)/3))/2)-floor(@foe.level/2)
            - kind: modifier
              to: save.ref
              value: floor((@foe.level+2*floor(floor(@classLevel/2)/3))/2)-floor(@foe.level/2)
            - kind: modifier
              to: save.will
              value: floor((@foe.level+2*floor(floor(@classLevel/2)/3))/3)-floor(@foe.level/3)
            - { kind: modifier, to: ac, value: 2*floor(floor(@classLevel/2)/3), type: naturalEnhancement }
            - { kind: modifier, to: str, value: floor(floor(@classLevel/2)/3) }
            - { kind: modifier, to: dex, value: floor(floor(@classLevel/2)/3) }
        - { kind: buff, when: [floor(@classLevel/2)>=3], traits: [{ kind: quality, id: evasion }] }
        - kind: buff
          when: [floor(@classLevel/2)>=6]
          traits: [{ kind: modifier, to: save.will, value: 4, type: morale, when: [school:enchantment] }]
        - kind: buff
          when: [floor(@classLevel/2)>=15]
          traits: [{ kind: quality, id: improvedEvasion }]

- name: { en: Swift tracker, fr: Pistage accéléré }
  type: ability
  icon: footsteps
  automated: false
  notes:
    en: You track at full speed with no penalty, and at double speed at −10.
    fr: Vous pistez à vitesse normale sans malus, et à vitesse double à −10.

- name: { en: Camouflage, fr: Camouflage }
  type: ability
  icon: hidden
  automated: false
  notes:
    en: You can hide in the wild with no cover or concealment.
    fr: Vous pouvez vous cacher dans la nature sans abri ni camouflage.

- name: { en: Hide in plain sight, fr: Discrétion totale }
  type: ability
  icon: invisible
  automated: false
  notes:
    en: You can hide in the wild even while watched.
    fr: Vous pouvez vous cacher dans la nature même observé.
