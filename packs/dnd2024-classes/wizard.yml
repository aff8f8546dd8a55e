- name: { en: Ritual Adept, fr: Savoir rituel }
  type: ability
  icon: candles
  traits: [{ kind: quality, id: ritualAdept }]

- name: { en: Arcane Recovery, fr: Restauration magique }
  type: ability
  icon: spell-book
  notes: { en: Use it as you finish a Short Rest., fr: À utiliser en terminant un Repos court. }
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      uses: { max: 1, per: long }
      effects: [{ kind: regainSlots, levels: floor((@classLevel+1)/2), upTo: 5 }]

- name: { en: Memorize Spell, fr: Mémorisation de sort }
  type: ability
  icon: bookmarklet
  notes:
    en: After a Short Rest, you can swap one prepared spell for another of your book.
    fr: Après un Repos court, vous pouvez échanger un sort préparé contre un autre de votre grimoire.

- name: { en: Evoker, fr: Évocateur }
  type: ability
  icon: fireball
  tags: [wizardSubclass]
  advancement:
    steps:
      - id: savant
        name: { en: Evocation Savant, fr: Évocateur érudit }
        at: 3
        count: 2
        pick:
          type: spell
          lists: [wizard]
          schools: [evocation]
          minLevel: 1
          maxLevel: min(9,floor((@classLevel+1)/2))
      - id: laterSavant
        name: { en: Evocation Savant, fr: Évocateur érudit }
        at: [5, 7, 9, 11, 13, 15, 17]
        pick:
          type: spell
          lists: [wizard]
          schools: [evocation]
          minLevel: 1
          maxLevel: min(9,floor((@classLevel+1)/2))
      - { id: level3, at: 3, grant: [ability.potentCantrip] }
      - { id: level6, at: 6, grant: [ability.sculptSpells] }
      - { id: level10, at: 10, grant: [ability.empoweredEvocation] }
      - { id: level14, at: 14, grant: [ability.overchannel] }

- name: { en: Potent Cantrip, fr: Sort mineur appuyé }
  type: ability
  icon: fire-ray
  traits: [{ kind: shapesSpell, change: potent, when: ["@spellLevel<=0"] }]

- name: { en: Sculpt Spells, fr: Façonneur de sorts }
  type: ability
  icon: fire-ring
  traits: [{ kind: sparesAllies, count: 1+@slot, when: [kind:spell, school:evocation] }]

- name: { en: Empowered Evocation, fr: Évocation améliorée }
  type: ability
  icon: fire-zone
  notes:
    en: "For one damage roll: the GM takes it off a spell’s later rays."
    fr: "Pour un seul jet de dégâts : le MJ le retire des rayons suivants d’un sort."
  traits: [{ kind: modifier, to: spellDamage, value: "@int", when: [kind:spell, school:evocation] }]

- name: { en: Overchannel, fr: Surcharge magique }
  type: ability
  icon: spiky-explosion
  notes:
    en: Use it just before the spell, and enter its slot’s level.
    fr: À utiliser juste avant le sort, en saisissant le niveau de son emplacement.
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      inputs: [{ id: level, name: { en: Slot level, fr: Niveau de l’emplacement }, initial: 1, max: 5 }]
      effects:
        - { kind: escalates, rest: long }
        - kind: damage
          amount: ((1+@input.times)*@input.level)d12
          type: untyped
          when: ["@input.times>=1"]
        - { kind: nextSpell, traits: [{ kind: amplify, maximal: true, when: ["@slot>=1", "@slot<=5"] }] }
