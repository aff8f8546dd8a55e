- name: { en: Protector, fr: Protecteur }
  type: ability
  icon: shield
  tags: [divineOrder]
  traits: [{ kind: proficiency, to: [weapon.martial, armor.heavy] }]

- name: { en: Thaumaturge, fr: Thaumaturge }
  type: ability
  icon: holy-water
  tags: [divineOrder]
  traits:
    - { kind: modifier, to: skill.arcana, value: "max(1,@wis)" }
    - { kind: modifier, to: skill.religion, value: "max(1,@wis)" }
  advancement:
    steps:
      - id: cantrip
        name: { en: Extra cantrip, fr: Sort mineur supplémentaire }
        pick: { type: spell, lists: [cleric], maxLevel: 0 }

- name: { en: Channel Divinity, fr: Conduit divin }
  type: ability
  icon: sun-radiations
  traits:
    - kind: resource
      id: channelDivinity
      max: 2+min(1,floor(@classLevel/6))+min(1,floor(@classLevel/18))
      shortRest: 1
  actions:
    - id: heal
      name: { en: Divine Spark (heal), fr: Étincelle divine (soins) }
      nature: su
      activation: action
      range: { type: fixed, feet: 30 }
      spends: [{ resource: channelDivinity, amount: 1 }]
      maxTargets: 1
      effects:
        - kind: heal
          amount: (1+min(1,floor(@classLevel/7))+min(1,floor(@classLevel/13))+min(1,floor(@classLevel/18)))d8+@wis
    - id: harm
      name: { en: Divine Spark (harm), fr: Étincelle divine (dégâts) }
      nature: su
      activation: action
      range: { type: fixed, feet: 30 }
      spends: [{ resource: channelDivinity, amount: 1 }]
      maxTargets: 1
      save: { type: con, onSuccess: half }
      variants:
        - id: radiant
          name: { en: Radiant, fr: Radiants }
          effects:
            - kind: damage
              amount: (1+min(1,floor(@classLevel/7))+min(1,floor(@classLevel/13))+min(1,floor(@classLevel/18)))d8+@wis
              type: radiant
        - id: necrotic
          name: { en: Necrotic, fr: Nécrotiques }
          effects:
            - kind: damage
              amount: (1+min(1,floor(@classLevel/7))+min(1,floor(@classLevel/13))+min(1,floor(@classLevel/18)))d8+@wis
              type: necrotic
    - id: turn
      name: { en: Turn Undead, fr: Renvoi des morts-vivants }
      nature: su
      activation: action
      range: { type: personal }
      spends: [{ resource: channelDivinity, amount: 1 }]
      area: { shape: emanation, feet: 30, affects: enemies }
      affects: [foe:type:undead]
      save: { type: wis }
      effects:
        - { kind: damage, amount: "(max(1,@wis))d8", type: radiant, when: ["@classLevel>=5"] }
        - { kind: condition, id: frightened, duration: 1 minute, also: [incapacitated], endsOn: [wound] }

- name: { en: Divine Strike, fr: Impact divin }
  type: ability
  icon: sword-brandish
  tags: [blessedStrikes]
  traits:
    - kind: attackEffects
      effects: [{ kind: damage, amount: "(1+min(1,floor(@classLevel/14)))d8", type: radiant }]
      oncePerTurn: true
      when: [kind:weapon, "!tag:unarmed"]
    - { kind: damageAs, from: [radiant], to: [necrotic], when: [kind:weapon] }

- name: { en: Potent Spellcasting (Cleric), fr: Incantation puissante (Clerc) }
  type: ability
  icon: sparkles
  tags: [blessedStrikes]
  notes:
    en: From level 14, use its action after a cantrip of yours deals damage.
    fr: Dès le niveau 14, utilisez son action après qu’un de vos sorts mineurs a infligé des dégâts.
  traits: [{ kind: modifier, to: spellDamage, value: "@wis", when: ["@spellLevel<=0"] }]
  actions:
    - nature: ex
      activation: free
      range: { type: fixed, feet: 60 }
      when: ["@classLevel>=14"]
      maxTargets: 1
      effects: [{ kind: tempHp, amount: 2*@wis }]

- name: { en: Divine Intervention, fr: Intervention divine }
  type: ability
  icon: angel-wings
  notes:
    en: Then cast a Cleric spell of level 5 or lower that is on your sheet. At level 20 it can be Wish, after which you wait 2d4 Long Rests.
    fr: Lancez ensuite un sort de Clerc de niveau 5 ou moins présent sur votre fiche. Au niveau 20, ce peut être Souhait ; vous attendez alors 2d4 Repos longs.
  actions:
    - nature: su
      activation: free
      range: { type: personal }
      uses: { max: 1, per: long }
      effects:
        - kind: buff
          traits: [{ kind: freeSpell, upTo: 5 }, { kind: quickens, activation: action, when: [kind:spell] }]
          duration: 1 round

- name: { en: Life Domain, fr: Domaine de la Vie }
  type: ability
  icon: healing
  tags: [clericSubclass]
  advancement:
    steps:
      - id: spells3
        at: 3
        grant:
          - { from: spell.aid, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.bless, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.cureWounds, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.lesserRestoration, prepared: 1, tags: [alwaysPrepared] }
      - id: spells5
        at: 5
        grant:
          - { from: spell.massHealingWord, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.revivify, prepared: 1, tags: [alwaysPrepared] }
      - id: spells7
        at: 7
        grant:
          - { from: spell.auraOfLife, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.deathWard, prepared: 1, tags: [alwaysPrepared] }
      - id: spells9
        at: 9
        grant:
          - { from: spell.greaterRestoration, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.massCureWounds, prepared: 1, tags: [alwaysPrepared] }
      - { id: level3, at: 3, grant: [ability.discipleOfLife, ability.preserveLife] }
      - { id: level6, at: 6, grant: [ability.blessedHealer] }
      - { id: level17, at: 17, grant: [ability.supremeHealing] }

- name: { en: Disciple of Life, fr: Disciple de la Vie }
  type: ability
  icon: heart-plus
  traits: [{ kind: modifier, to: healing, value: 2+@slot, when: [kind:spell, "@slot>=1", "!noSlot", targeted] }]

- name: { en: Preserve Life, fr: Survivance }
  type: ability
  icon: life-support
  notes:
    en: The targets are served in the order in which you pick them.
    fr: Les cibles sont servies dans l’ordre où vous les désignez.
  actions:
    - nature: su
      activation: action
      range: { type: fixed, feet: 30 }
      spends: [{ resource: channelDivinity, amount: 1 }]
      effects: [{ kind: shareHealing, amount: 5*@classLevel }]

- name: { en: Blessed Healer, fr: Guérisseur béni }
  type: ability
  icon: health-increase
  traits:
    - kind: rider
      anyAction: true
      oncePerTurn: true
      effects: [{ kind: heal, amount: 2+@slot, onSelf: true }]
      when: [kind:spell, "@slot>=1", "!noSlot", heals, onOther]

- name: { en: Supreme Healing, fr: Guérison suprême }
  type: ability
  icon: glowing-hands
  traits: [{ kind: amplify, of: heal, maximal: true, when: [kind:spell|feature:channelDivinity] }]
