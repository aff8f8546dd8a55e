- name: { en: Id Insinuation, fr: Insinuation du ça }
  type: power
  icon: spiral-bloom
  level: 2
  notes:
    en: Targets stand within 15 ft. of one another.
    fr: Les cibles sont à 4,50 m au plus l’une de l’autre.
  actions:
    - nature: power
      school: telepathy
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: psionWilder, level: 2 }]
      displays: [auditory]
      range: { type: close }
      duration: { extra: 1 round, concentration: true }
      save: { type: will, dcBonus: "@augment.target" }
      resistible: true
      maxTargets: 1+@augment.target
      augments: [{ id: target, name: { en: "+1 target, +1 DC", fr: "+1 cible, +1 au DD" }, cost: 2 }]
      effects: [{ kind: condition, id: confused }]

- name: { en: "Identify, Psionic", fr: Identification psionique }
  type: power
  icon: magnifying-glass
  level: 2
  automated: false
  notes:
    en: Learn what one psionic item does, how to use it and how many charges it has. Artifacts keep their secrets.
    fr: Apprenez ce que fait un objet psionique, comment l’utiliser et combien de charges il lui reste. Les artefacts gardent leurs secrets.
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 2 }]
      displays: [material, mental]
      activation: long
      time: 1 day
      range: { type: reach }
      maxTargets: 0

- name: { en: Immovability, fr: Inamovibilité }
  type: power
  icon: anchor
  level: 4
  notes:
    en: You stay put even in mid-air, and telekinesis has no hold on you. The +20 counts in any contest of Strength to shift you.
    fr: Vous restez en place même en plein ciel, et la télékinésie n’a pas prise sur vous. Le +20 vaut pour tout test de Force opposé visant à vous déplacer.
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 4 }]
      displays: [visual]
      range: { type: personal }
      duration: { concentration: true }
      augments:
        - {
            id: immediate,
            name: { en: Immediate action, fr: Action immédiate },
            cost: 8,
            max: 1,
            activation: immediate,
          }
      effects:
        - kind: buff
          traits:
            - { kind: damageReduction, amount: 15 }
            - { kind: modifier, to: stability, value: 20 }
            - { kind: quality, id: dexDenied }
            - { kind: quality, id: immobile }
            - { kind: quality, id: noAttacks }
            - { kind: immunity, to: [teleportation] }

- name: { en: Incarnate, fr: Incarnation }
  type: power
  icon: infinity
  level: 5
  automated: false
  notes:
    en: "Makes a power that you have just manifested on yourself permanent: remove its end. Level 9 and 500 XP: conceal thoughts, detect psionics, detect teleportation, know direction and location, my light. Level 11 and 1,000 XP: elfsight, tongues. Level 13 and 1,500 XP: danger sense, darkvision, ubiquitous vision. Level 15 and 2,000 XP: aura sight, detect remote viewing."
    fr: "Rend permanente une faculté que vous venez de manifester sur vous : ôtez-lui sa fin. Niveau 9 et 500 PX : dissimulation des pensées, détection psionique, détection de la téléportation, orientation et localisation, ma lumière. Niveau 11 et 1 000 PX : vue elfique, don des langues. Niveau 13 et 1 500 PX : sens du danger, vision dans le noir, vision omniprésente. Niveau 15 et 2 000 PX : vision des auras, détection de la vision lointaine."
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: psionWilder, level: 5 }]
      displays: [material]
      activation: long
      time: 2 rounds
      range: { type: personal }
      duration: { permanent: true }
      maxTargets: 0
      inputs: [{ id: xp, name: { en: XP cost, fr: Coût en PX }, initial: 500, max: 2000 }]
      xp: "@input.xp"

- name: { en: Inertial Armor, fr: Armure inertielle }
  type: power
  icon: energy-shield
  level: 1
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: "@casterLevel hours", dismissible: true }
      descriptors: [force]
      augments: [{ id: bonus, name: { en: +1 AC, fr: +1 à la CA }, cost: 2 }]
      effects:
        - { kind: buff, traits: [{ kind: modifier, to: ac, value: 4+@augment.bonus, type: armor }] }

- name: { en: Inertial Barrier, fr: Barrière inertielle }
  type: power
  icon: bubble-field
  level: 4
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: kineticist, level: 4 }, { list: psychicWarrior, level: 4 }]
      displays: [auditory, mental]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes }
      effects:
        - { kind: buff, traits: [{ kind: damageReduction, amount: 5 }, { kind: halfDamage, tags: [falling] }] }

- name: { en: Inflict Pain, fr: Douleur infligée }
  type: power
  icon: screaming
  level: 2
  notes:
    en: Targets stand within 15 ft. of one another.
    fr: Les cibles sont à 4,50 m au plus l’une de l’autre.
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 2 }]
      displays: [mental]
      range: { type: close }
      duration: { time: "@casterLevel rounds" }
      save: { type: will, onSuccess: partial, dcBonus: "@augment.target" }
      resistible: true
      maxTargets: 1+@augment.target
      augments: [{ id: target, name: { en: "+1 target, +1 DC", fr: "+1 cible, +1 au DD" }, cost: 2 }]
      effects:
        - kind: buff
          when: ["!saved"]
          traits:
            - { kind: modifier, to: attack, value: -4 }
            - { kind: modifier, to: skill, value: -4 }
            - { kind: modifier, to: check, value: -4 }
            - { kind: modifier, to: initiative, value: -4 }
        - kind: buff
          when: [saved]
          traits:
            - { kind: modifier, to: attack, value: -2 }
            - { kind: modifier, to: skill, value: -2 }
            - { kind: modifier, to: check, value: -2 }
            - { kind: modifier, to: initiative, value: -2 }

- name: { en: Insanity, fr: Aliénation mentale }
  type: power
  icon: brain-tentacle
  level: 7
  notes:
    en: "It never wears off: only psychic chirurgery, reality revision or the like cures it. Targets stand within 15 ft. of one another."
    fr: "Elle ne passe jamais : seules une chirurgie psychique, une révision de la réalité ou l’équivalent la guérissent. Les cibles sont à 4,50 m au plus l’une de l’autre."
  actions:
    - nature: power
      school: telepathy
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: psionWilder, level: 7 }]
      displays: [mental]
      range: { type: medium }
      save: { type: will, dcBonus: "@augment.target" }
      resistible: true
      maxTargets: 1+@augment.target
      augments: [{ id: target, name: { en: "+1 target, +1 DC", fr: "+1 cible, +1 au DD" }, cost: 2 }]
      effects: [{ kind: condition, id: confused }]

- name: { en: Intellect Fortress, fr: Forteresse de l’intellect }
  type: power
  icon: locked-fortress
  level: 4
  notes:
    en: The fortress is drawn around your token.
    fr: La forteresse est tracée autour de votre pion.
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: psionWilder, level: 4 }]
      displays: [auditory]
      activation: immediate
      range: { type: personal }
      duration: { time: (1+@extra) rounds }
      resistible: true
      augments: [{ id: duration, name: { en: +1 round, fr: +1 round } }]
      effects:
        - kind: buff
          traits:
            - kind: aura
              feet: 20
              affects: allies
              traits: [{ kind: halfDamage, when: [kind:power|kind:psiLike, resistible] }]

- name: { en: "Iron Body, Psionic", fr: Corps de fer psionique }
  type: power
  icon: metal-golem-head
  level: 8
  notes:
    en: You neither breathe nor drink, weigh ten times as much and sink. What harms an iron golem harms you.
    fr: Vous ne respirez ni ne buvez, pesez dix fois plus et coulez à pic. Ce qui nuit à un golem de fer vous nuit.
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: psionWilder, level: 8 }]
      displays: [auditory]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects:
        - kind: buff
          traits:
            - { kind: damageReduction, amount: 15, bypass: [[adamantine]] }
            - kind: immunity
              to: [blinded, deafened, critical, abilityDamage, disease, electricity, poison, stun, inhaled]
            - { kind: halfDamage, tags: [acid, fire] }
            - { kind: modifier, to: str, value: 6, type: enhancement }
            - { kind: modifier, to: dex, value: "-min(6,max(0,9+2*@dex))" }
            - { kind: quality, id: halfSpeed }
            - { kind: armor, category: light, bonus: 0, checkPenalty: 8, spellFailure: 50 }
    - id: fist
      name: { en: Fist, fr: Poing }
      when: [running]
      activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects:
        - { kind: damage, amount: 1d4, type: bludgeoning, strength: 1, when: ["@size<=-1"] }
        - { kind: damage, amount: 1d6, type: bludgeoning, strength: 1, when: [self:size:medium] }
        - { kind: damage, amount: 1d8, type: bludgeoning, strength: 1, when: ["@size>=1"] }

- name: { en: "Keen Edge, Psionic", fr: Affûtage psionique }
  type: power
  icon: saber-slash
  level: 3
  notes:
    en: Target whoever carries the weapon. For fifty projectiles, pick their launcher, and end the effect when they are spent.
    fr: Ciblez celui qui porte l’arme. Pour cinquante projectiles, choisissez l’arme qui les tire, et mettez fin à l’effet quand ils sont épuisés.
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: psionWilder, level: 3 }, { list: psychicWarrior, level: 3 }]
      displays: [visual]
      range: { type: close }
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, harmless: true, objects: true }
      resistible: true
      maxTargets: 1
      effects: [{ kind: imbueWeapon, sort: edged, traits: [{ kind: keen }] }]

- name: { en: "Knock, Psionic", fr: Déblocage psionique }
  type: power
  icon: padlock-open
  level: 2
  automated: false
  notes:
    en: Undoes up to two locks, bars or jams on a door or container of 10 sq. ft. a level. A magical lock is only suspended, for 10 minutes. It lifts no portcullis and unties no rope.
    fr: Défait jusqu’à deux serrures, barres ou blocages d’une porte ou d’un coffre de 1 m² par niveau. Un verrou magique n’est que suspendu, pendant 10 minutes. Ne lève aucune herse et ne dénoue aucune corde.
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 2 }]
      displays: [material]
      range: { type: medium }
      maxTargets: 0

- name: { en: Know Direction and Location, fr: Orientation et localisation }
  type: power
  icon: compass
  level: 1
  automated: false
  notes:
    en: The GM tells you which way you face, and roughly where you are from a well-known place. Add +2 to the Knowledge (the planes) check of an astral caravan that follows.
    fr: Le MJ vous dit vers où vous êtes tourné, et à peu près où vous êtes par rapport à un lieu connu. Ajoutez +2 au test de Connaissances (plans) d’une caravane astrale qui suit.
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 1 }]
      displays: [mental]
      range: { type: personal }

- name: { en: Leech Field, fr: Champ de ponction }
  type: power
  icon: magic-swirl
  level: 5
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 5 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: (1+@augment.duration) minutes }
      augments: [{ id: duration, name: { en: +1 minute, fr: +1 minute }, cost: 2 }]
      effects: [{ kind: buff, traits: [{ kind: pointSiphon }] }]

- name: { en: "Levitate, Psionic", fr: Lévitation psionique }
  type: power
  icon: cloud-ring
  level: 2
  automated: false
  notes:
    en: "A move action raises or lowers the subject, of 100 lb. a level at most, by 20 ft.: set its elevation. Each weapon attack made aloft takes a further −1, down to −5, until it spends a round steadying itself."
    fr: "Une action de mouvement fait monter ou descendre de 6 m le sujet, de 50 kg par niveau au plus : réglez son altitude. Chaque attaque armée portée en l’air subit −1 de plus, jusqu’à −5, tant qu’il ne passe pas un round à se stabiliser."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: nomad, level: 2 }, { list: psionWilder, level: 2 }, { list: psychicWarrior, level: 2 }]
      displays: [olfactory]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      resistible: true
      variants:
        - { id: self, name: { en: Yourself, fr: Vous-même } }
        - id: other
          name: { en: Another (nomads only), fr: Autrui (nomades seulement) }
          range: { type: close }
          maxTargets: 1
      willing: true
