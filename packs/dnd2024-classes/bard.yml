- name: { en: Bardic Inspiration, fr: Inspiration bardique }
  type: ability
  icon: musical-notes
  traits:
    - kind: resource
      id: inspiration
      max: max(1,@cha)
      shortRest: max(1,@cha)*min(1,floor(@classLevel/5))
  actions:
    - nature: su
      activation: bonus
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      affects: ["!foe:running:bardicInspiration"]
      spends: [{ resource: inspiration, amount: 1 }]
      effects:
        - kind: buff
          traits: [{ kind: bonusDie, to: [d20], sides: "min(12,6+2*floor(@classLevel/5))", optional: true }]
          duration: 1 hour

- name: { en: Jack of All Trades, fr: Touche-à-tout }
  type: ability
  icon: juggler
  traits: [{ kind: proficiency, to: [skill], rank: half }]

- name: { en: Font of Inspiration, fr: Source d’inspiration }
  type: ability
  icon: fountain
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      inputs: [{ id: level, name: { en: Slot level, fr: Niveau de l’emplacement }, initial: 1, max: 9 }]
      effects: [{ kind: spendSlot, level: "@input.level" }, { kind: regain, resource: inspiration }]

- name: { en: Countercharm, fr: Contre-charme }
  type: ability
  icon: sound-waves
  actions:
    - nature: ex
      activation: reaction
      range: { type: unlimited }
      trigger: { on: failsSave, aim: subject, when: [inflicts:charmed|inflicts:frightened] }
      effects: [{ kind: rollAfresh }]
    - id: ally
      nature: ex
      activation: reaction
      range: { type: unlimited }
      trigger:
        on: failsSave
        subject: ally
        within: 30
        aim: subject
        when: [inflicts:charmed|inflicts:frightened]
      effects: [{ kind: rollAfresh }]

- name: { en: Magical Secrets, fr: Secrets magiques }
  type: ability
  icon: secret-book
  notes:
    en: Your new spells can come from the Cleric, Druid and Wizard lists too.
    fr: Vos nouveaux sorts peuvent aussi venir des listes du Clerc, du Druide et du Magicien.

- name: { en: Superior Inspiration, fr: Inspiration supérieure }
  type: ability
  icon: musical-score
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      trigger: { on: startsFight, aim: subject }
      effects: [{ kind: regain, resource: inspiration, amount: 2, upTo: true }]

- name: { en: Words of Creation, fr: Verbe de la création }
  type: ability
  icon: shouting
  automated: false
  notes:
    en: Either spell can have a second target within 10 ft of the first.
    fr: Chacun de ces sorts peut viser une seconde cible à 3 m ou moins de la première.
  advancement:
    steps:
      - grant:
          - { from: spell.powerWordHeal, prepared: 1, tags: [alwaysPrepared], action: { maxTargets: 2 } }
          - { from: spell.powerWordKill, prepared: 1, tags: [alwaysPrepared], action: { maxTargets: 2 } }

- name: { en: College of Lore, fr: Collège du Savoir }
  type: ability
  icon: open-book
  tags: [bardSubclass]
  advancement:
    steps:
      - id: loreSkills
        name: { en: Skills, fr: Compétences }
        count: 3
        at: 3
        choose: { terms: Skill }
        traits: [{ kind: proficiency, to: [skill.$loreSkills] }]
      - { id: level3, at: 3, grant: [ability.cuttingWords] }
      - { id: level14, at: 14, grant: [ability.peerlessSkill] }
      - id: discoveries
        name: { en: Magical Discoveries, fr: Découvertes magiques }
        at: 6
        count: 2
        with: { prepared: 1, tags: [alwaysPrepared] }
        pick: { type: spell, lists: [cleric, druid, wizard], maxLevel: 3 }

- name: { en: Cutting Words, fr: Mots cinglants }
  type: ability
  icon: talk
  automated: false
  notes:
    en: It is offered against a hit, or against damage that needs none. The GM applies it to an ability check.
    fr: Proposé contre un coup au but, ou contre des dégâts sans jet d’attaque. Le MJ l’applique à un test de caractéristique.
  actions:
    - nature: ex
      activation: reaction
      range: { type: unlimited }
      spends: [{ resource: inspiration, amount: 1 }]
      trigger: { on: isHit }
      effects: [{ kind: addToRoll, amount: "0-1d(min(12,6+2*floor(@classLevel/5)))" }]
    - id: ally
      nature: ex
      activation: reaction
      range: { type: unlimited }
      spends: [{ resource: inspiration, amount: 1 }]
      trigger: { on: isHit, subject: ally, within: 60 }
      effects: [{ kind: addToRoll, amount: "0-1d(min(12,6+2*floor(@classLevel/5)))" }]
    - id: soften
      nature: ex
      activation: reaction
      range: { type: unlimited }
      spends: [{ resource: inspiration, amount: 1 }]
      trigger: { on: takesDamage, aim: subject, when: ["!attack"] }
      effects: [{ kind: soften, amount: "1d(min(12,6+2*floor(@classLevel/5)))" }]
    - id: softenAlly
      nature: ex
      activation: reaction
      range: { type: unlimited }
      spends: [{ resource: inspiration, amount: 1 }]
      trigger: { on: takesDamage, subject: ally, within: 60, aim: subject, when: ["!attack"] }
      effects: [{ kind: soften, amount: "1d(min(12,6+2*floor(@classLevel/5)))" }]

- name: { en: Peerless Skill, fr: Compétence hors pair }
  type: ability
  icon: star-medal
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: inspiration, amount: 1 }]
      trigger: { on: failsCheck, aim: subject }
      effects: [{ kind: addToRoll, amount: "1d(min(12,6+2*floor(@classLevel/5)))" }, { kind: refundOnFailure }]
    - id: attack
      nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: inspiration, amount: 1 }]
      trigger: { on: misses, aim: subject }
      effects: [{ kind: addToRoll, amount: "1d(min(12,6+2*floor(@classLevel/5)))" }, { kind: refundOnFailure }]
