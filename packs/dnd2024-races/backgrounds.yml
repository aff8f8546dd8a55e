- name: { en: Acolyte, fr: Acolyte }
  type: background
  icon: holy-symbol
  traits: [{ kind: proficiency, to: [skill.insight, skill.religion, tool.calligraphersSupplies] }]
  advancement:
    steps:
      - id: increase
        name: { en: Ability scores, fr: Valeurs de caractéristique }
        increase: { points: 3, each: 2, among: [int, wis, cha], cap: 20 }
      - { id: originFeat, grant: [feat.magicInitiate:cleric] }
      - id: belongings
        equipment:
          - items:
              - gear.calligraphersSupplies
              - gear.book
              - gear.holySymbol
              - { from: gear.parchment, quantity: 10 }
              - gear.robe
            gold: 8
          - { gold: 50 }
        name: { en: Belongings, fr: Possessions }

- name: { en: Criminal, fr: Criminel }
  type: background
  icon: robber-mask
  traits: [{ kind: proficiency, to: [skill.sleightOfHand, skill.stealth, tool.thievesTools] }]
  advancement:
    steps:
      - id: increase
        name: { en: Ability scores, fr: Valeurs de caractéristique }
        increase: { points: 3, each: 2, among: [dex, con, int], cap: 20 }
      - { id: originFeat, grant: [feat.alert] }
      - id: belongings
        equipment:
          - items:
              - { from: weapon.dagger, quantity: 2 }
              - gear.thievesTools
              - gear.crowbar
              - { from: gear.pouch, quantity: 2 }
              - gear.clothesTravelers
            gold: 16
          - { gold: 50 }
        name: { en: Belongings, fr: Possessions }

- name: { en: Sage, fr: Sage }
  type: background
  icon: bookshelf
  traits: [{ kind: proficiency, to: [skill.arcana, skill.history, tool.calligraphersSupplies] }]
  advancement:
    steps:
      - id: increase
        name: { en: Ability scores, fr: Valeurs de caractéristique }
        increase: { points: 3, each: 2, among: [con, int, wis], cap: 20 }
      - { id: originFeat, grant: [feat.magicInitiate:wizard] }
      - id: belongings
        equipment:
          - items:
              - weapon.quarterstaff
              - gear.calligraphersSupplies
              - gear.book
              - { from: gear.parchment, quantity: 8 }
              - gear.robe
            gold: 8
          - { gold: 50 }
        name: { en: Belongings, fr: Possessions }

- name: { en: Soldier, fr: Soldat }
  type: background
  icon: barbute
  traits: [{ kind: proficiency, to: [skill.athletics, skill.intimidation, tool.gamingSet] }]
  advancement:
    steps:
      - id: increase
        name: { en: Ability scores, fr: Valeurs de caractéristique }
        increase: { points: 3, each: 2, among: [str, dex, con], cap: 20 }
      - { id: originFeat, grant: [feat.savageAttacker] }
      - id: belongings
        equipment:
          - items:
              - weapon.spear
              - weapon.shortbow
              - { from: gear.arrows, quantity: 20 }
              - gear.gamingSet
              - gear.healersKit
              - gear.quiver
              - gear.clothesTravelers
            gold: 14
          - { gold: 50 }
        name: { en: Belongings, fr: Possessions }
