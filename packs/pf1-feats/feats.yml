- from: dnd35.feat.acrobatic
  traits:
    - { kind: modifier, to: skill.acrobatics, value: 2 }
    - { kind: modifier, to: skill.acrobatics, value: 2, when: ["@ranks>=10"] }
    - { kind: modifier, to: skill.fly, value: 2 }
    - { kind: modifier, to: skill.fly, value: 2, when: ["@ranks>=10"] }

- name: { en: Acrobatic Steps, fr: Déplacement acrobatique }
  type: feat
  icon: footsteps
  automated: false
  notes:
    en: You pass 20 ft of difficult terrain in all each round as if it were clear.
    fr: Vous franchissez en tout 6 m de terrain difficile par round comme un terrain normal.
  advancement: { requires: ["@score.dex>=15", feat.nimbleMoves] }

- from: dnd35.feat.alertness
  traits:
    - { kind: modifier, to: skill.perception, value: 2 }
    - { kind: modifier, to: skill.perception, value: 2, when: ["@ranks>=10"] }
    - { kind: modifier, to: skill.senseMotive, value: 2 }
    - { kind: modifier, to: skill.senseMotive, value: 2, when: ["@ranks>=10"] }

- name: { en: Alignment Channel, fr: Canalisation alignée }
  type: feat
  icon: angel-wings
  notes:
    en: Your channelling can heal or harm outsiders of the chosen subtype.
    fr: Votre canalisation peut soigner ou blesser les Extérieurs du sous-type choisi.
  advancement:
    requires: [ability.channelPositiveEnergy|ability.channelNegativeEnergy]
    parameters:
      - { id: subtype, name: { en: Subtype, fr: Sous-type }, terms: Subtype, among: [chaotic, evil, good, lawful] }
    actions:
      - id: harm
        name: { en: Channel to harm outsiders, fr: Canaliser pour blesser les Extérieurs }
        nature: su
        descriptors: [channel]
        range: { type: personal }
        area: { shape: burst, feet: 30, affects: others }
        affects: [foe:type:outsider, foe:subtype:$subtype]
        save: { type: will, dc: "10+floor(max(@class.cleric,@class.paladin)/2)+@cha", onSuccess: half }
        effects:
          - { kind: spend, resource: channel }
          - { kind: damage, amount: "(ceil(max(@class.cleric,@class.paladin)/2))d6", type: untyped }
      - id: heal
        name: { en: Channel to heal outsiders, fr: Canaliser pour soigner les Extérieurs }
        nature: su
        descriptors: [channel]
        range: { type: personal }
        area: { shape: burst, feet: 30, affects: others }
        affects: [foe:type:outsider, foe:subtype:$subtype]
        effects:
          - { kind: spend, resource: channel }
          - { kind: heal, amount: "(ceil(max(@class.cleric,@class.paladin)/2))d6" }

- from: dnd35.feat.animalAffinity
  traits:
    - { kind: modifier, to: skill.handleAnimal, value: 2 }
    - { kind: modifier, to: skill.handleAnimal, value: 2, when: ["@ranks>=10"] }
    - { kind: modifier, to: skill.ride, value: 2 }
    - { kind: modifier, to: skill.ride, value: 2, when: ["@ranks>=10"] }

- from: dnd35.feat.athletic
  traits:
    - { kind: modifier, to: skill.climb, value: 2 }
    - { kind: modifier, to: skill.climb, value: 2, when: ["@ranks>=10"] }
    - { kind: modifier, to: skill.swim, value: 2 }
    - { kind: modifier, to: skill.swim, value: 2, when: ["@ranks>=10"] }

- from: dnd35.feat.augmentSummoning

- from: dnd35.feat.combatCasting
  traits: [{ kind: modifier, to: concentration, value: 4, when: [defensively|self:grappled] }]

- name: { en: Command Undead, fr: Contrôle des morts-vivants }
  type: feat
  icon: raise-skeleton
  automated: false
  notes:
    en: Those that fail obey you, up to your cleric level in Hit Dice in all. Intelligent ones save again each day.
    fr: Ceux qui échouent vous obéissent, jusqu’à un total de DV égal à votre niveau de prêtre. Les intelligents ont un nouveau jet chaque jour.
  actions:
    - nature: su
      descriptors: [channel, negative]
      range: { type: personal }
      area: { shape: burst, feet: 30, affects: others }
      affects: [foe:type:undead]
      save: { type: will, dc: "10+floor(max(@class.cleric,@class.paladin)/2)+@cha", onSuccess: negates }
      effects:
        - { kind: spend, resource: channel }
        - { kind: hitDiceLimit, amount: "max(@class.cleric,@class.paladin)" }
        - { kind: buff, traits: [] }
  advancement: { requires: [ability.channelNegativeEnergy] }

- from: dnd35.feat.deceitful
  traits:
    - { kind: modifier, to: skill.bluff, value: 2 }
    - { kind: modifier, to: skill.bluff, value: 2, when: ["@ranks>=10"] }
    - { kind: modifier, to: skill.disguise, value: 2 }
    - { kind: modifier, to: skill.disguise, value: 2, when: ["@ranks>=10"] }

- from: dnd35.feat.deftHands
  traits:
    - { kind: modifier, to: skill.disableDevice, value: 2 }
    - { kind: modifier, to: skill.disableDevice, value: 2, when: ["@ranks>=10"] }
    - { kind: modifier, to: skill.sleightOfHand, value: 2 }
    - { kind: modifier, to: skill.sleightOfHand, value: 2, when: ["@ranks>=10"] }

- from: dnd35.feat.diehard

- name: { en: Elemental Channel, fr: Canalisation élémentaire }
  type: feat
  icon: whirlwind
  notes:
    en: Your channelling can heal or harm outsiders of the chosen subtype.
    fr: Votre canalisation peut soigner ou blesser les Extérieurs du sous-type choisi.
  advancement:
    requires: [ability.channelPositiveEnergy|ability.channelNegativeEnergy]
    parameters:
      - { id: subtype, name: { en: Subtype, fr: Sous-type }, terms: Subtype, among: [air, earth, fire, water] }
    actions:
      - id: harm
        name: { en: Channel to harm outsiders, fr: Canaliser pour blesser les Extérieurs }
        nature: su
        descriptors: [channel]
        range: { type: personal }
        area: { shape: burst, feet: 30, affects: others }
        affects: [foe:type:outsider, foe:subtype:$subtype]
        save: { type: will, dc: "10+floor(max(@class.cleric,@class.paladin)/2)+@cha", onSuccess: half }
        effects:
          - { kind: spend, resource: channel }
          - { kind: damage, amount: "(ceil(max(@class.cleric,@class.paladin)/2))d6", type: untyped }
      - id: heal
        name: { en: Channel to heal outsiders, fr: Canaliser pour soigner les Extérieurs }
        nature: su
        descriptors: [channel]
        range: { type: personal }
        area: { shape: burst, feet: 30, affects: others }
        affects: [foe:type:outsider, foe:subtype:$subtype]
        effects:
          - { kind: spend, resource: channel }
          - { kind: heal, amount: "(ceil(max(@class.cleric,@class.paladin)/2))d6" }

- from: dnd35.feat.endurance
- from: dnd35.feat.eschewMaterials

- name: { en: Extra Channel, fr: Canalisation supplémentaire }
  type: feat
  icon: holy-symbol
  traits: [{ kind: resource, id: channel, max: 2 }]
  advancement: { requires: [ability.channelPositiveEnergy|ability.channelNegativeEnergy] }

- name: { en: Extra Ki, fr: Ki supplémentaire }
  type: feat
  icon: yin-yang
  traits: [{ kind: resource, id: ki, max: 2 }]
  advancement: { requires: [ability.kiPool], repeatable: true }

- name: { en: Extra Lay On Hands, fr: Imposition des mains supplémentaire }
  type: feat
  icon: healing
  traits: [{ kind: resource, id: layOnHands, max: 2 }]
  advancement: { requires: [ability.layOnHands], repeatable: true }

- name: { en: Extra Mercy, fr: Grâce supplémentaire }
  type: feat
  icon: healing
  notes:
    en: Your lay on hands gains one more mercy.
    fr: Votre imposition des mains gagne une grâce de plus.
  advancement:
    requires: [ability.layOnHands, "@class.paladin>=3"]
    repeatable: true
    steps: [{ id: mercy, name: { en: Mercy, fr: Grâce }, pick: { type: ability, tags: [mercy] } }]

- name: { en: Extra Performance, fr: Représentation supplémentaire }
  type: feat
  icon: lyre
  traits: [{ kind: resource, id: performance, max: 6 }]
  advancement: { requires: [ability.bardicPerformance], repeatable: true }

- name: { en: Extra Rage, fr: Rage supplémentaire }
  type: feat
  icon: enrage
  traits: [{ kind: resource, id: rage, max: 6 }]
  advancement: { requires: [ability.rage], repeatable: true }

- name: { en: Fleet, fr: Rapide }
  type: feat
  icon: wingfoot
  traits: [{ kind: modifier, to: speed.land, value: 5, when: ["!self:armor:medium", "!self:armor:heavy"] }]
  advancement: { repeatable: true }

- from: dnd35.feat.greatFortitude
- from: dnd35.feat.greaterSpellFocus

- from: dnd35.feat.greaterSpellPenetration
  name: { en: Greater Spell Penetration, fr: Efficacité des sorts accrue supérieure }

- name: { en: Improved Channel, fr: Science de la canalisation }
  type: feat
  icon: holy-symbol
  traits: [{ kind: modifier, to: dc, value: 2, when: [descriptor:channel] }]
  advancement: { requires: [ability.channelPositiveEnergy|ability.channelNegativeEnergy] }

- from: dnd35.feat.improvedCounterspell
- from: dnd35.feat.improvedFamiliar

- name: { en: Improved Great Fortitude, fr: Science de la vigueur surhumaine }
  type: feat
  icon: muscle-up
  traits:
    - { kind: resource, id: fortReroll, max: 1 }
    - { kind: secondChance, tests: [save], resource: fortReroll, when: [fortSave] }
  advancement: { requires: [feat.greatFortitude] }

- name: { en: Improved Iron Will, fr: Science de la volonté de fer }
  type: feat
  icon: brain
  traits:
    - { kind: resource, id: willReroll, max: 1 }
    - { kind: secondChance, tests: [save], resource: willReroll, when: [willSave] }
  advancement: { requires: [feat.ironWill] }

- name: { en: Improved Lightning Reflexes, fr: Science des réflexes surhumains }
  type: feat
  icon: dodging
  traits:
    - { kind: resource, id: refReroll, max: 1 }
    - { kind: secondChance, tests: [save], resource: refReroll, when: [refSave] }
  advancement: { requires: [feat.lightningReflexes] }

- from: dnd35.feat.ironWill

- from: dnd35.feat.leadership
  advancement: { requires: ["@level>=7"] }

- from: dnd35.feat.lightningReflexes

- from: dnd35.feat.magicalAptitude
  name: { en: Magical Aptitude, fr: Aptitude magique }
  traits:
    - { kind: modifier, to: skill.spellcraft, value: 2 }
    - { kind: modifier, to: skill.spellcraft, value: 2, when: ["@ranks>=10"] }
    - { kind: modifier, to: skill.useMagicDevice, value: 2 }
    - { kind: modifier, to: skill.useMagicDevice, value: 2, when: ["@ranks>=10"] }

- name: { en: Master Craftsman, fr: Maître Artisan }
  type: feat
  icon: anvil
  automated: false
  notes:
    en: One Craft or Profession has +2, and its ranks stand for a caster level in making magic arms, armour and wondrous items.
    fr: Un Artisanat ou une Profession a +2, et ses rangs tiennent lieu de niveau de lanceur de sorts pour créer armes, armures et objets merveilleux.
  advancement: { requires: ["@ranks.craft>=5|@ranks.profession>=5"] }

- from: dnd35.feat.naturalSpell

- name: { en: Nimble Moves, fr: Aisance }
  type: feat
  icon: footsteps
  automated: false
  notes:
    en: You pass 5 ft of difficult terrain each round as if it were clear, even with a 5-foot step.
    fr: Vous franchissez 1,50 m de terrain difficile par round comme un terrain normal, même d’un pas de placement.
  advancement: { requires: ["@score.dex>=13"] }

- from: dnd35.feat.persuasive
  traits:
    - { kind: modifier, to: skill.diplomacy, value: 2 }
    - { kind: modifier, to: skill.diplomacy, value: 2, when: ["@ranks>=10"] }
    - { kind: modifier, to: skill.intimidate, value: 2 }
    - { kind: modifier, to: skill.intimidate, value: 2, when: ["@ranks>=10"] }

- from: dnd35.feat.run

- name: { en: Selective Channeling, fr: Canalisation sélective }
  type: feat
  icon: holy-symbol
  automated: false
  notes:
    en: Drop up to your Charisma modifier of creatures from the targets of your channelling.
    fr: Retirez des cibles de votre canalisation jusqu’à autant de créatures que votre modificateur de Charisme.
  traits: [{ kind: quality, id: selectiveChanneling }]
  advancement: { requires: ["@score.cha>=13", ability.channelPositiveEnergy|ability.channelNegativeEnergy] }

- from: dnd35.feat.selfSufficient
  traits:
    - { kind: modifier, to: skill.heal, value: 2 }
    - { kind: modifier, to: skill.heal, value: 2, when: ["@ranks>=10"] }
    - { kind: modifier, to: skill.survival, value: 2 }
    - { kind: modifier, to: skill.survival, value: 2, when: ["@ranks>=10"] }

- from: dnd35.feat.skillFocus
  advancement:
    parameters: [{ id: skill, name: { en: Skill, fr: Compétence }, terms: Skill }]
    traits:
      - { kind: modifier, to: skill.$skill, value: 3 }
      - { kind: modifier, to: skill.$skill, value: 3, when: ["@ranks>=10"] }

- from: dnd35.feat.spellFocus
- from: dnd35.feat.spellMastery
- from: dnd35.feat.spellPenetration

- from: dnd35.feat.stealthy
  traits:
    - { kind: modifier, to: skill.escapeArtist, value: 2 }
    - { kind: modifier, to: skill.escapeArtist, value: 2, when: ["@ranks>=10"] }
    - { kind: modifier, to: skill.stealth, value: 2 }
    - { kind: modifier, to: skill.stealth, value: 2, when: ["@ranks>=10"] }

- from: dnd35.feat.toughness
  traits: [{ kind: modifier, to: hp, value: "max(3,@level)" }]
  advancement: null

- name: { en: Turn Undead, fr: Renvoi des morts-vivants }
  type: feat
  icon: holy-symbol
  automated: false
  notes:
    en: Intelligent undead save again each round.
    fr: Les morts-vivants intelligents ont un nouveau jet à chaque round.
  actions:
    - nature: su
      descriptors: [channel, positive]
      range: { type: personal }
      area: { shape: burst, feet: 30, affects: others }
      affects: [foe:type:undead]
      save: { type: will, dc: "10+floor(max(@class.cleric,@class.paladin)/2)+@cha", onSuccess: negates }
      effects: [{ kind: spend, resource: channel }, { kind: condition, id: turned, duration: 1 minute }]
  advancement: { requires: [ability.channelPositiveEnergy] }
