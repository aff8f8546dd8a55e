- name: { en: Animal companion, fr: Compagnon animal }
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
            - { kind: modifier, to: hp, value: floor((2*floor(@classLevel/3))*(4.5+@foe.con)) }
            - kind: modifier
              to: attack
              value: floor((@foe.level+2*floor(@classLevel/3))*3/4)-floor(@foe.level*3/4)
            - kind: modifier
              to: save.fort
              value: floor((@foe.level+2*floor(@classLevel/3))/2)-floor(@foe.level/2)
            - kind: modifier
              to: save.ref
              value: floor((@foe.level+2*floor(@classLevel/3))/2)-floor(@foe.level/2)
            - kind: modifier
              to: save.will
              value: floor((@foe.level+2*floor(@classLevel/3))/3)-floor(@foe.level/3)
            - { kind: modifier, to: ac, value: 2*floor(@classLevel/3), type: naturalEnhancement }
            - { kind: modifier, to: str, value: floor(@classLevel/3) }
            - { kind: modifier, to: dex, value: floor(@classLevel/3) }
        - { kind: buff, when: ["@classLevel>=3"], traits: [{ kind: quality, id: evasion }] }
        - kind: buff
          when: ["@classLevel>=6"]
          traits: [{ kind: modifier, to: save.will, value: 4, type: morale, when: [school:enchantment] }]
        - { kind: buff, when: ["@classLevel>=15"], traits: [{ kind: quality, id: improvedEvasion }] }

- name: { en: Wild empathy, fr: Empathie sauvage }
  type: ability
  icon: wolf-head
  automated: false
  notes:
    en: Sways an animal as Diplomacy does, with d20 + class level + Charisma modifier.
    fr: Influence un animal comme la Diplomatie, avec d20 + niveau de classe + modificateur de Charisme.

- name: { en: Woodland stride, fr: Déplacement facilité }
  type: ability
  icon: forest
  automated: false
  notes:
    en: Natural undergrowth neither slows nor harms you.
    fr: Les broussailles naturelles ne vous ralentissent ni ne vous blessent.

- name: { en: Trackless step, fr: Absence de traces }
  type: ability
  icon: footprint
  automated: false
  notes:
    en: You leave no trail in the wild unless you wish to.
    fr: Vous ne laissez de piste dans la nature que si vous le voulez.

- name: { en: A thousand faces, fr: Mille visages }
  key: thousandFaces
  type: ability
  icon: duality-mask
  automated: false
  notes:
    en: In your own form, you change your looks at will.
    fr: Sous votre forme naturelle, vous changez d’apparence à volonté.

- name: { en: Timeless body, fr: Éternelle jeunesse }
  type: ability
  icon: hourglass
  automated: false
  notes:
    en: Age, even by magic, no longer weakens you.
    fr: L’âge, même magique, ne vous affaiblit plus.

- name: { en: Wild shape, fr: Forme animale }
  type: ability
  icon: bear-head
  notes:
    en: The forms on offer are the creatures that the world holds.
    fr: Les formes proposées sont les créatures présentes dans le monde.
  traits:
    - kind: resource
      id: wildShape
      max: 1+min(1,floor(@classLevel/6))+min(1,floor(@classLevel/7))+min(1,floor(@classLevel/10))+min(1,floor(@classLevel/14))+min(1,floor(@classLevel/18))
    - { kind: resource, id: elementalShape, max: floor((@classLevel-14)/2), when: ["@classLevel>=16"] }
  actions:
    - nature: su
      range: { type: personal }
      effects:
        - { kind: spend, resource: wildShape }
        - kind: wildShape
          types: [animal]
          maxHitDice: "@classLevel"
          heals: true
          duration: "@classLevel hours"
          smallest: -1-min(1,floor(@classLevel/11))
          largest: min(1,floor(@classLevel/8))+min(1,floor(@classLevel/15))
    - id: plant
      name: { en: Wild shape (plant), fr: Forme végétale }
      nature: su
      when: ["@classLevel>=12"]
      range: { type: personal }
      effects:
        - { kind: spend, resource: wildShape }
        - kind: wildShape
          types: [plant]
          maxHitDice: "@classLevel"
          heals: true
          duration: "@classLevel hours"
          smallest: -1-min(1,floor(@classLevel/11))
          largest: min(1,floor(@classLevel/8))+min(1,floor(@classLevel/15))
    - id: elemental
      name: { en: Wild shape (elemental), fr: Forme élémentaire }
      nature: su
      when: ["@classLevel>=16"]
      range: { type: personal }
      effects:
        - { kind: spend, resource: elementalShape }
        - kind: wildShape
          types: [elemental]
          maxHitDice: "@classLevel"
          heals: true
          duration: "@classLevel hours"
          smallest: -1
          largest: 1+min(1,floor(@classLevel/20))
