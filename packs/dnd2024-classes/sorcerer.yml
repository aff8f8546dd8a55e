- name: { en: Innate Sorcery, fr: Sorcellerie innée }
  type: ability
  icon: magic-swirl
  notes:
    en: From level 7, it lets a spell take two Metamagic options.
    fr: Dès le niveau 7, elle permet deux options de Métamagie sur un sort.
  actions:
    - nature: su
      activation: bonus
      range: { type: personal }
      uses: { max: 2, per: long }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: dc, value: 1, when: [kind:spell] }
            - { kind: advantage, to: [attack], when: [kind:spell] }
          duration: 1 minute
    - id: again
      name: { en: Sorcery Incarnate, fr: Sorcellerie incarnée }
      nature: su
      activation: bonus
      range: { type: personal }
      when: ["@classLevel>=7"]
      spends: [{ resource: sorcery, amount: 2 }]
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: dc, value: 1, when: [kind:spell] }
            - { kind: advantage, to: [attack], when: [kind:spell] }
          duration: 1 minute

- name: { en: Font of Magic, fr: Réserve arcanique }
  type: ability
  icon: fountain
  notes:
    en: A slot that you create takes the place of a spent one.
    fr: Un emplacement créé prend la place d’un emplacement dépensé.
  traits: [{ kind: resource, id: sorcery, max: "@classLevel" }]
  actions:
    - id: points
      name: { en: Slot into Sorcery Points, fr: Emplacement en points de Sorcellerie }
      nature: ex
      activation: free
      range: { type: personal }
      inputs: [{ id: level, name: { en: Slot level, fr: Niveau de l’emplacement }, initial: 1, max: 9 }]
      effects: [{ kind: spendSlot, level: "@input.level" }, { kind: regain, resource: sorcery, amount: "@slot" }]
    - id: slot
      name: { en: Sorcery Points into a slot, fr: Points de Sorcellerie en emplacement }
      nature: ex
      activation: bonus
      range: { type: personal }
      inputs:
        - id: level
          name: { en: Slot level, fr: Niveau de l’emplacement }
          initial: 1
          max: min(5,floor((@classLevel+1)/2))
      spends: [{ resource: sorcery, amount: "@input.level+1+min(1,floor(@input.level/3))" }]
      effects: [{ kind: regainSlots, level: "@input.level" }]

- name: { en: Sorcerous Restoration, fr: Restauration ensorcelée }
  type: ability
  icon: regeneration
  notes: { en: Use it as you finish a Short Rest., fr: À utiliser en terminant un Repos court. }
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      uses: { max: 1, per: long }
      effects: [{ kind: regain, resource: sorcery, amount: floor(@classLevel/2) }]

- name: { en: Arcane Apotheosis, fr: Apothéose arcanique }
  type: ability
  icon: enlightenment
  notes:
    en: Once a turn, it gives back the cost of a Metamagic option.
    fr: Une fois par tour, elle rend le coût d’une option de Métamagie.
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      when: [self:running:innateSorcery]
      uses: { max: 1, per: turn }
      inputs: [{ id: points, name: { en: Points, fr: Points }, initial: 1, max: 2 }]
      effects: [{ kind: regain, resource: sorcery, amount: "@input.points" }]

- name: { en: Careful Spell, fr: Sort prévenant }
  type: ability
  icon: shield
  tags: [metamagic]
  notes: { en: Use it just before the spell., fr: À utiliser juste avant le sort. }
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      spends: [{ resource: sorcery, amount: 1 }]
      effects: [{ kind: nextSpell, traits: [{ kind: sparesAllies, count: "max(1,@cha)" }] }]

- name: { en: Distant Spell, fr: Sort ample }
  type: ability
  icon: arrow-scope
  tags: [metamagic]
  notes: { en: Use it just before the spell., fr: À utiliser juste avant le sort. }
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      spends: [{ resource: sorcery, amount: 1 }]
      effects: [{ kind: nextSpell, traits: [{ kind: shapesSpell, change: distant }] }]

- name: { en: Empowered Spell, fr: Sort renforcé }
  type: ability
  icon: spiky-explosion
  tags: [metamagic]
  notes: { en: Use it just before the spell., fr: À utiliser juste avant le sort. }
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      spends: [{ resource: sorcery, amount: 1 }]
      effects: [{ kind: nextSpell, traits: [{ kind: damageDice, rerolls: "max(1,@cha)" }] }]

- name: { en: Extended Spell, fr: Sort étendu }
  type: ability
  icon: hourglass
  tags: [metamagic]
  automated: false
  notes:
    en: "Use it just before the spell. Left to the GM: Advantage on saves to keep Concentration on it."
    fr: "À utiliser juste avant le sort. À la charge du MJ : l’Avantage aux sauvegardes pour garder la Concentration."
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      spends: [{ resource: sorcery, amount: 1 }]
      effects: [{ kind: nextSpell, traits: [{ kind: shapesSpell, change: extended }] }]

- name: { en: Heightened Spell, fr: Sort intensifié }
  type: ability
  icon: upgrade
  tags: [metamagic]
  notes: { en: Use it just before the spell., fr: À utiliser juste avant le sort. }
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      spends: [{ resource: sorcery, amount: 2 }]
      effects: [{ kind: nextSpell, traits: [{ kind: shapesSpell, change: heightened }] }]

- name: { en: Quickened Spell, fr: Sort accéléré }
  type: ability
  icon: sprint
  tags: [metamagic]
  notes: { en: Use it just before the spell., fr: À utiliser juste avant le sort. }
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      spends: [{ resource: sorcery, amount: 2 }]
      effects: [{ kind: nextSpell, traits: [{ kind: quickens, activation: bonus }] }]

- name: { en: Seeking Spell, fr: Sort chercheur }
  type: ability
  icon: on-target
  tags: [metamagic]
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: sorcery, amount: 1 }]
      trigger: { on: misses, aim: subject, when: [kind:spell] }
      effects: [{ kind: reroll }]

- name: { en: Subtle Spell, fr: Sort subtil }
  type: ability
  icon: silence
  tags: [metamagic]
  notes: { en: Use it just before the spell., fr: À utiliser juste avant le sort. }
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      spends: [{ resource: sorcery, amount: 1 }]
      effects: [{ kind: nextSpell, traits: [{ kind: shapesSpell, change: subtle }] }]

- name: { en: Transmuted Spell, fr: Sort transmuté }
  type: ability
  icon: potion-ball
  tags: [metamagic]
  notes: { en: Use it just before the spell., fr: À utiliser juste avant le sort. }
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      spends: [{ resource: sorcery, amount: 1 }]
      variants:
        - id: acid
          name: { en: Acid, fr: Acide }
          effects:
            - kind: nextSpell
              traits:
                - kind: damageAs
                  from: [acid, cold, fire, lightning, poison, thunder]
                  to: [acid]
                  always: true
        - id: cold
          name: { en: Cold, fr: Froid }
          effects:
            - kind: nextSpell
              traits:
                - kind: damageAs
                  from: [acid, cold, fire, lightning, poison, thunder]
                  to: [cold]
                  always: true
        - id: fire
          name: { en: Fire, fr: Feu }
          effects:
            - kind: nextSpell
              traits:
                - kind: damageAs
                  from: [acid, cold, fire, lightning, poison, thunder]
                  to: [fire]
                  always: true
        - id: lightning
          name: { en: Lightning, fr: Foudre }
          effects:
            - kind: nextSpell
              traits:
                - kind: damageAs
                  from: [acid, cold, fire, lightning, poison, thunder]
                  to: [lightning]
                  always: true
        - id: poison
          name: { en: Poison, fr: Poison }
          effects:
            - kind: nextSpell
              traits:
                - kind: damageAs
                  from: [acid, cold, fire, lightning, poison, thunder]
                  to: [poison]
                  always: true
        - id: thunder
          name: { en: Thunder, fr: Tonnerre }
          effects:
            - kind: nextSpell
              traits:
                - kind: damageAs
                  from: [acid, cold, fire, lightning, poison, thunder]
                  to: [thunder]
                  always: true

- name: { en: Twinned Spell, fr: Sort jumeau }
  type: ability
  icon: duality
  tags: [metamagic]
  notes: { en: Use it just before the spell., fr: À utiliser juste avant le sort. }
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      spends: [{ resource: sorcery, amount: 1 }]
      effects: [{ kind: nextSpell, traits: [{ kind: shapesSpell, change: twinned }] }]

- name: { en: Draconic Sorcery, fr: Sorcellerie draconique }
  type: ability
  icon: dragon-head
  tags: [sorcererSubclass]
  advancement:
    steps:
      - id: spells3
        at: 3
        grant:
          - { from: spell.alterSelf, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.chromaticOrb, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.command, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.dragonsBreath, prepared: 1, tags: [alwaysPrepared] }
      - id: spells5
        at: 5
        grant:
          - { from: spell.fear, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.fly, prepared: 1, tags: [alwaysPrepared] }
      - id: spells7
        at: 7
        grant:
          - { from: spell.arcaneEye, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.charmMonster, prepared: 1, tags: [alwaysPrepared] }
      - id: spells9
        at: 9
        grant:
          - { from: spell.legendLore, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.summonDragon, prepared: 1, tags: [alwaysPrepared] }
      - { id: level3, at: 3, grant: [ability.draconicResilience] }
      - { id: level6, at: 6, grant: [ability.elementalAffinity] }
      - { id: level14, at: 14, grant: [ability.dragonWings] }
      - { id: level18, at: 18, grant: [ability.dragonCompanion] }

- name: { en: Draconic Resilience, fr: Résistance draconique }
  type: ability
  icon: scale-mail
  traits: [{ kind: modifier, to: hp, value: "@classLevel" }, { kind: acFormula, base: 10, abilities: [dex, cha] }]

- name: { en: Elemental Affinity, fr: Affinité élémentaire }
  type: ability
  icon: dragon-breath
  advancement:
    parameters:
      - id: type
        name: { en: Damage type, fr: Type de dégâts }
        terms: Tag
        among: [acid, cold, fire, lightning, poison]
    traits:
      - { kind: resistance, to: [$type] }
      - { kind: modifier, to: spellDamage, value: "@cha", when: [damage:$type] }

- name: { en: Dragon Wings, fr: Ailes draconiques }
  type: ability
  icon: bat-wing
  actions:
    - nature: su
      activation: bonus
      range: { type: personal }
      uses: { max: 1, per: long }
      effects: [{ kind: buff, traits: [{ kind: grantedSpeed, mode: fly, feet: 60 }], duration: 1 hour }]
    - id: again
      name: { en: Dragon Wings (for points), fr: Ailes draconiques (contre des points) }
      nature: su
      activation: bonus
      range: { type: personal }
      spends: [{ resource: sorcery, amount: 3 }]
      effects: [{ kind: buff, traits: [{ kind: grantedSpeed, mode: fly, feet: 60 }], duration: 1 hour }]

- name: { en: Dragon Companion, fr: Compagnon draconique }
  type: ability
  icon: spiked-dragon-head
  automated: false
  notes:
    en: Summon Dragon needs no material, and can last 1 minute with no Concentration.
    fr: Convocation de dragon se passe de composante matérielle et peut durer 1 minute sans Concentration.
  traits: [{ kind: freeCasting, spells: [summonDragon], uses: 1 }]
