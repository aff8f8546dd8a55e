- name: { en: Animate Dead, fr: Animation des morts }
  type: spell
  icon: raise-skeleton
  level: 4
  automated: false
  notes:
    en: "Corpses rise as obedient skeletons or zombies: twice your level in Hit Dice a casting, at 25 gp of onyx each. You control four times your level at most; the oldest then go free."
    fr: "Des cadavres se relèvent en squelettes ou zombis obéissants : deux fois votre niveau en DV par incantation, à 25 po d’onyx chacun. Vous en contrôlez au plus quatre fois votre niveau ; les plus anciens se libèrent au-delà."
  actions:
    - nature: spell
      school: necromancy
      descriptors: [evil]
      lists:
        - { list: cleric, level: 3 }
        - { list: deathDomain, level: 3 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 0

- name: { en: Astral Projection, fr: Projection astrale }
  type: spell
  icon: star-swirl
  level: 9
  automated: false
  notes:
    en: The travellers’ bodies sleep while they roam the Astral Plane, and form new bodies on other planes. One that is slain there wakes; a cut silver cord, or a slain true body, kills.
    fr: Les corps des voyageurs dorment tandis qu’ils parcourent le plan Astral et se reforment sur d’autres plans. Qui y est tué se réveille ; un cordon d’argent tranché, ou un vrai corps tué, est fatal.
  actions:
    - nature: spell
      school: necromancy
      lists:
        - { list: cleric, level: 9 }
        - { list: sorcerer, level: 9 }
        - { list: wizard, level: 9 }
        - { list: travelDomain, level: 9 }
      components: [verbal, somatic, material]
      materialCost: 1000
      activation: long
      time: 30 minutes
      range: { type: reach }
      maxTargets: 1+floor(@casterLevel/2)
      willing: true
      duration: { permanent: true }
      resistible: true

- name: { en: Bestow Curse, fr: Malédiction }
  type: spell
  icon: cursed-star
  level: 4
  notes:
    en: The GM may allow another curse of like weight.
    fr: Le MJ peut admettre une autre malédiction de même portée.
  actions:
    - nature: spell
      school: necromancy
      descriptors: [curse]
      lists: [{ list: cleric, level: 3 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic]
      range: { type: reach }
      duration: { permanent: true }
      attack: { touch: true }
      save: { type: will }
      resistible: true
      variants:
        - id: illLuck
          name: { en: Ill luck, fr: Malchance }
          effects:
            - kind: buff
              traits:
                - { kind: modifier, to: attack, value: -4 }
                - { kind: modifier, to: save, value: -4 }
                - { kind: modifier, to: check, value: -4 }
                - { kind: modifier, to: skill, value: -4 }
        - id: lostTurns
          name: { en: Lost turns, fr: Tours perdus }
          effects:
            - kind: buff
              traits:
                - kind: everyRound
                  effects:
                    - kind: roll
                      amount: 1d100
                      table: true
                      effects:
                        - kind: buff
                          duration: 1 round
                          traits: [{ kind: quality, id: noActions }, { kind: quality, id: immobile }]
                          name: { en: Lost turn, fr: Tour perdu }
                          when: ["@roll<=50"]
        - id: strength
          name: { en: Strength, fr: Force }
          effects: [{ kind: buff, traits: [{ kind: modifier, to: str, value: "-max(0,min(6,@foe.score.str-1))" }] }]
        - id: dexterity
          name: { en: Dexterity, fr: Dextérité }
          effects: [{ kind: buff, traits: [{ kind: modifier, to: dex, value: "-max(0,min(6,@foe.score.dex-1))" }] }]
        - id: constitution
          name: { en: Constitution, fr: Constitution }
          effects: [{ kind: buff, traits: [{ kind: modifier, to: con, value: "-max(0,min(6,@foe.score.con-1))" }] }]
        - id: intelligence
          name: { en: Intelligence, fr: Intelligence }
          effects: [{ kind: buff, traits: [{ kind: modifier, to: int, value: "-max(0,min(6,@foe.score.int-1))" }] }]
        - id: wisdom
          name: { en: Wisdom, fr: Sagesse }
          effects: [{ kind: buff, traits: [{ kind: modifier, to: wis, value: "-max(0,min(6,@foe.score.wis-1))" }] }]
        - id: charisma
          name: { en: Charisma, fr: Charisme }
          effects: [{ kind: buff, traits: [{ kind: modifier, to: cha, value: "-max(0,min(6,@foe.score.cha-1))" }] }]

- name: { en: Blight, fr: Flétrissement végétal }
  type: spell
  icon: dead-wood
  level: 5
  notes: { en: An ordinary plant simply withers., fr: Une plante ordinaire se flétrit simplement. }
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: druid, level: 4 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      affects: ["foe:type:plant"]
      attack: { touch: true }
      save: { type: fort, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: "min(@casterLevel,15)d6", type: untyped }]

- name: { en: Blindness/Deafness, fr: Cécité/surdité }
  type: spell
  icon: blindfold
  level: 2
  actions:
    - nature: spell
      school: necromancy
      lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 3 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal]
      range: { type: medium }
      maxTargets: 1
      affects: ["foe:state:living"]
      duration: { permanent: true, dismissible: true }
      save: { type: fort }
      resistible: true
      variants:
        - { id: blindness, name: { en: Blindness, fr: Cécité }, effects: [{ kind: condition, id: blinded }] }
        - { id: deafness, name: { en: Deafness, fr: Surdité }, effects: [{ kind: condition, id: deafened }] }

- name: { en: Cause Fear, fr: Frayeur }
  type: spell
  icon: terror
  level: 1
  actions:
    - nature: spell
      school: necromancy
      descriptors: [fear, mindAffecting]
      lists:
        - { list: bard, level: 1 }
        - { list: cleric, level: 1 }
        - { list: deathDomain, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:state:living"]
      save: { type: will, onSuccess: partial }
      resistible: true
      effects:
        - { kind: condition, id: frightened, when: ["!saved", "@foe.level<=5"] }
        - { kind: condition, id: shaken, duration: 1 round, when: [saved, "@foe.level<=5"] }

- name: { en: Chill Touch, fr: Contact glacial }
  type: spell
  icon: ice-spell-cast
  level: 1
  notes: { en: An undead that fails flees., fr: Un mort-vivant qui échoue prend la fuite. }
  actions:
    - nature: spell
      school: necromancy
      descriptors: [negative]
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic]
      range: { type: reach }
      duration: { dismissible: true }
      attack: { touch: true }
      resistible: true
      effects:
        - { kind: damage, amount: 1d6, type: untyped, when: ["foe:state:living"] }
        - kind: save
          type: fort
          dc: "@dc"
          effects: [{ kind: abilityDamage, ability: str, amount: 1 }]
          when: ["foe:state:living"]
        - kind: save
          type: will
          dc: "@dc"
          effects:
            - kind: buff
              duration: 1d4+@casterLevel rounds
              traits: [{ kind: quality, id: noAttacks }]
              name: { en: Fleeing, fr: En fuite }
          when: ["foe:type:undead"]
        - { kind: heldSpell, uses: "@casterLevel" }
    - id: touch
      name: { en: Touch again, fr: Toucher de nouveau }
      when: [running]
      nature: spell
      school: necromancy
      descriptors: [negative]
      activation: attack
      range: { type: reach }
      attack: { touch: true }
      resistible: true
      effects:
        - { kind: damage, amount: 1d6, type: untyped, when: ["foe:state:living"] }
        - kind: save
          type: fort
          dc: "@dc"
          effects: [{ kind: abilityDamage, ability: str, amount: 1 }]
          when: ["foe:state:living"]
        - kind: save
          type: will
          dc: "@dc"
          effects:
            - kind: buff
              duration: 1d4+@casterLevel rounds
              traits: [{ kind: quality, id: noAttacks }]
              name: { en: Fleeing, fr: En fuite }
          when: ["foe:type:undead"]

- name: { en: Circle of Death, fr: Cercle de mort }
  type: spell
  icon: death-zone
  level: 6
  actions:
    - nature: spell
      school: necromancy
      descriptors: [death]
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      materialCost: 500
      range: { type: medium }
      area: { shape: burst, feet: 40 }
      affects: ["foe:state:living", "@foe.level<=8"]
      save: { type: fort }
      resistible: true
      effects: [{ kind: hitDiceLimit, amount: "min(@casterLevel,20)d4" }, { kind: death }]

- name: { en: Clone, fr: Clone }
  type: spell
  icon: dna1
  level: 8
  automated: false
  notes:
    en: A piece of flesh grows into a spare body in 2d4 months. When the original dies, its willing soul moves in, as if raised from the dead.
    fr: Un morceau de chair devient un corps de rechange en 2d4 mois. À la mort de l’original, son âme consentante s’y installe, comme par rappel à la vie.
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material, focus]
      materialCost: 1000
      activation: long
      time: 10 minutes
      range: { type: fixed, feet: 0 }
      maxTargets: 0

- name: { en: Command Undead, fr: Contrôle mineur des morts-vivants }
  type: spell
  icon: raise-zombie
  level: 2
  automated: false
  notes:
    en: It is friendly, and does what you talk it into with an opposed Charisma check. A threat from your side ends it. A mindless one obeys any simple order.
    fr: La cible est amicale et fait ce que vous obtenez d’elle par un test de Charisme opposé. Une menace de votre camp y met fin. Un mort-vivant sans intelligence obéit à tout ordre simple.
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:type:undead"]
      duration: { time: "@casterLevel days" }
      save: { type: will }
      resistible: true
      effects:
        - { kind: buff, traits: [{ kind: condition, id: charmed }], endsOn: [attackedByUser] }
        - { kind: noSave, when: ["foe:state:mindless"] }

- name: { en: Contagion, fr: Contagion }
  type: spell
  icon: virus
  level: 4
  actions:
    - nature: spell
      school: necromancy
      descriptors: [evil, disease]
      lists:
        - { list: cleric, level: 3 }
        - { list: destructionDomain, level: 3 }
        - { list: druid, level: 3 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
      components: [verbal, somatic]
      range: { type: reach }
      affects: ["foe:state:living"]
      attack: { touch: true }
      save: { type: fort }
      resistible: true
      variants:
        - id: blindingSickness
          name: { en: Blinding Sickness, fr: Croupissure }
          effects:
            - kind: disease
              name: { en: Blinding Sickness, fr: Croupissure }
              dc: 16
              incubation: 0 rounds
              effects: [{ kind: abilityDamage, ability: str, amount: 1d4 }]
              caught: true
        - id: cackleFever
          name: { en: Cackle Fever, fr: Fièvre gloussante }
          effects:
            - kind: disease
              name: { en: Cackle Fever, fr: Fièvre gloussante }
              dc: 16
              incubation: 0 rounds
              effects: [{ kind: abilityDamage, ability: wis, amount: 1d6 }]
              caught: true
        - id: filthFever
          name: { en: Filth Fever, fr: Fièvre des marais }
          effects:
            - kind: disease
              name: { en: Filth Fever, fr: Fièvre des marais }
              dc: 12
              incubation: 0 rounds
              effects:
                - { kind: abilityDamage, ability: dex, amount: 1d3 }
                - { kind: abilityDamage, ability: con, amount: 1d3 }
              caught: true
        - id: mindfire
          name: { en: Mindfire, fr: Bouille-crâne }
          effects:
            - kind: disease
              name: { en: Mindfire, fr: Bouille-crâne }
              dc: 12
              incubation: 0 rounds
              effects: [{ kind: abilityDamage, ability: int, amount: 1d4 }]
              caught: true
        - id: redAche
          name: { en: Red Ache, fr: Mal rouge }
          effects:
            - kind: disease
              name: { en: Red Ache, fr: Mal rouge }
              dc: 15
              incubation: 0 rounds
              effects: [{ kind: abilityDamage, ability: str, amount: 1d6 }]
              caught: true
        - id: shakes
          name: { en: Shakes, fr: Tremblote }
          effects:
            - kind: disease
              name: { en: Shakes, fr: Tremblote }
              dc: 13
              incubation: 0 rounds
              effects: [{ kind: abilityDamage, ability: dex, amount: 1d8 }]
              caught: true
        - id: slimyDoom
          name: { en: Slimy Doom, fr: Mort vaseuse }
          effects:
            - kind: disease
              name: { en: Slimy Doom, fr: Mort vaseuse }
              dc: 14
              incubation: 0 rounds
              effects:
                - kind: save
                  type: fort
                  dc: 14
                  descriptors: [disease]
                  effects:
                    - { kind: abilityDamage, ability: con, amount: 1d4-1 }
                    - { kind: abilityDrain, ability: con, amount: 1 }
                  onSuccess: [{ kind: abilityDamage, ability: con, amount: 1d4 }]
              caught: true

- name: { en: Control Undead, fr: Contrôle des morts-vivants }
  type: spell
  icon: raise-zombie
  level: 7
  notes:
    en: They obey your voice, whatever the language, and never attack you.
    fr: Les cibles obéissent à votre voix, en toute langue, et ne vous attaquent jamais.
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      range: { type: close }
      apart: 30
      affects: ["foe:type:undead"]
      duration: { time: "@casterLevel minutes" }
      save: { type: will }
      resistible: true
      effects:
        - { kind: hitDiceLimit, amount: 2*@casterLevel }
        - { kind: buff, traits: [{ kind: condition, id: dominated }] }

- name: { en: Create Greater Undead, fr: Création de mort-vivant dominant }
  type: spell
  icon: floating-ghost
  level: 8
  automated: false
  notes:
    en: By night, a corpse rises as a shadow; from level 16 a wraith, from 18 a spectre, from 20 a devourer. It is not under your control. It costs 50 gp of onyx a Hit Die.
    fr: De nuit, un cadavre se relève en ombre ; dès le niveau 16 en âme-en-peine, 18 en spectre, 20 en dévoreur. Vous ne le contrôlez pas. Coûte 50 po d’onyx par DV.
  actions:
    - nature: spell
      school: necromancy
      descriptors: [evil]
      lists:
        - { list: cleric, level: 8 }
        - { list: deathDomain, level: 8 }
        - { list: sorcerer, level: 8 }
        - { list: wizard, level: 8 }
      components: [verbal, somatic, material]
      activation: long
      time: 1 hour
      range: { type: close }
      maxTargets: 0

- name: { en: Create Undead, fr: Création de mort-vivant }
  type: spell
  icon: raise-zombie
  level: 6
  automated: false
  notes:
    en: By night, a corpse rises as a ghoul; from level 12 a ghast, from 15 a mummy, from 18 a mohrg. It is not under your control. It costs 50 gp of onyx a Hit Die.
    fr: De nuit, un cadavre se relève en goule ; dès le niveau 12 en blême, 15 en momie, 18 en mohrg. Vous ne le contrôlez pas. Coûte 50 po d’onyx par DV.
  actions:
    - nature: spell
      school: necromancy
      descriptors: [evil]
      lists:
        - { list: cleric, level: 6 }
        - { list: deathDomain, level: 6 }
        - { list: evilDomain, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
      components: [verbal, somatic, material]
      activation: long
      time: 1 hour
      range: { type: close }
      maxTargets: 0

- name: { en: Curse Water, fr: Malédiction de l’eau }
  type: spell
  icon: poison-bottle
  level: 1
  automated: false
  notes: { en: A flask of water becomes unholy water., fr: Une flasque d’eau devient de l’eau maudite. }
  actions:
    - nature: spell
      school: necromancy
      descriptors: [evil]
      lists: [{ list: cleric, level: 1 }]
      components: [verbal, somatic, material]
      materialCost: 25
      activation: long
      time: 1 minute
      range: { type: reach }
      maxTargets: 0
      save: { type: will, objects: true }
      resistible: true

- name: { en: Death Knell, fr: Mise à mort }
  type: spell
  icon: ringing-bell
  level: 2
  actions:
    - nature: spell
      school: necromancy
      descriptors: [death, evil]
      lists: [{ list: cleric, level: 2 }, { list: deathDomain, level: 2 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      affects: ["foe:state:living", "@foe.hp<=-1"]
      save: { type: will }
      resistible: true
      effects:
        - kind: roll
          amount: "@foe.level"
          table: true
          effects:
            - { kind: tempHp, amount: 1d8, duration: 10*@roll minutes, onSelf: true }
            - kind: buff
              duration: 10*@roll minutes
              traits: [{ kind: modifier, to: str, value: 2 }, { kind: modifier, to: casterLevel, value: 1 }]
              onSelf: true
        - { kind: death }

- name: { en: Death Ward, fr: Protection contre la mort }
  type: spell
  icon: skull-shield
  level: 4
  actions:
    - nature: spell
      school: necromancy
      lists:
        - { list: cleric, level: 4 }
        - { list: deathDomain, level: 4 }
        - { list: druid, level: 5 }
        - { list: paladin, level: 4 }
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1
      affects: ["foe:state:living"]
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: immunity, to: [death, energyDrain, negative] }] }]

- name: { en: Deathwatch, fr: Perception de la mort }
  type: spell
  icon: heart-beats
  level: 1
  actions:
    - nature: spell
      school: necromancy
      descriptors: [evil]
      lists: [{ list: cleric, level: 1 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 30 }
      area: { shape: cone, feet: 30 }
      maxTargets: 0
      duration: { time: 10*@casterLevel minutes }
    - id: study
      name: { en: Study those in the cone, fr: Étudier les créatures du cône }
      when: [running]
      nature: spell
      school: necromancy
      descriptors: [evil]
      activation: free
      range: { type: personal }
      area: { shape: cone, feet: 30 }
      effects:
        - { kind: tell, text: { en: Dead., fr: Mort. }, when: ["foe:dead"] }
        - kind: tell
          text: { en: "Fragile: 3 hit points or fewer.", fr: "Fragile : 3 points de vie ou moins." }
          when: ["foe:state:living", "!foe:dead", "@foe.hp<=3"]
        - kind: tell
          text: { en: "Alive, with 4 hit points or more.", fr: "Vivant, avec 4 points de vie ou plus." }
          when: ["foe:state:living", "@foe.hp>=4"]
        - { kind: tell, text: { en: Undead., fr: Mort-vivant. }, when: ["foe:type:undead"] }
        - { kind: tell, text: { en: Neither alive nor dead., fr: Ni vivant ni mort. }, when: ["foe:type:construct"] }

- name: { en: Destruction, fr: Destruction }
  type: spell
  icon: disintegrate
  level: 7
  notes:
    en: Nothing is left of a creature that it slays but its gear.
    fr: Il ne reste de la victime que son équipement.
  actions:
    - nature: spell
      school: necromancy
      descriptors: [death]
      lists: [{ list: cleric, level: 7 }, { list: deathDomain, level: 7 }]
      components: [verbal, somatic, focus]
      range: { type: close }
      maxTargets: 1
      save: { type: fort, onSuccess: partial }
      resistible: true
      effects: [{ kind: death, when: ["!saved"] }, { kind: damage, amount: 10d6, type: untyped, when: [saved] }]

- name: { en: Disrupt Undead, fr: Destruction de mort-vivant }
  type: spell
  icon: broken-skull
  level: 0
  actions:
    - nature: spell
      school: necromancy
      descriptors: [positive]
      lists: [{ list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic]
      range: { type: close }
      attack: { ranged: true, touch: true }
      resistible: true
      effects: [{ kind: damage, amount: 1d6, type: untyped, when: ["foe:type:undead"] }]

- name: { en: Doom, fr: Anathème }
  type: spell
  icon: worried-eyes
  level: 1
  actions:
    - nature: spell
      school: necromancy
      descriptors: [fear, mindAffecting]
      lists: [{ list: cleric, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: medium }
      maxTargets: 1
      affects: ["foe:state:living"]
      duration: { time: "@casterLevel minutes" }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: shaken }]

- name: { en: Energy Drain, fr: Absorption d’énergie }
  type: spell
  icon: life-tap
  level: 9
  actions:
    - nature: spell
      school: necromancy
      descriptors: [negative]
      lists: [{ list: cleric, level: 9 }, { list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic]
      range: { type: close }
      attack: { ranged: true, touch: true }
      resistible: true
      effects:
        - { kind: negativeLevels, amount: 2d4, dc: "@dc", when: ["!foe:type:undead"] }
        - { kind: tempHp, amount: 5*2d4, duration: 1 hour, when: ["foe:type:undead"] }

- name: { en: Enervation, fr: Énergie négative }
  type: spell
  icon: life-tap
  level: 4
  actions:
    - nature: spell
      school: necromancy
      descriptors: [negative]
      lists: [{ list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic]
      range: { type: close }
      attack: { ranged: true, touch: true }
      resistible: true
      effects:
        - { kind: negativeLevels, amount: 1d4, duration: "min(@casterLevel,15) hours", when: ["!foe:type:undead"] }
        - { kind: tempHp, amount: 5*1d4, duration: 1 hour, when: ["foe:type:undead"] }

- name: { en: Eyebite, fr: Mauvais œil }
  type: spell
  icon: evil-eyes
  level: 6
  actions:
    - nature: spell
      school: necromancy
      descriptors: [evil]
      lists: [{ list: bard, level: 6 }, { list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:state:living"]
      duration: { time: floor(@casterLevel/3) rounds }
      save: { type: fort }
      resistible: true
      effects:
        - { kind: condition, id: sickened, duration: 10*@casterLevel minutes }
        - { kind: condition, id: panicked, duration: 1d4 rounds, when: ["@foe.level<=9"] }
        - { kind: condition, id: shaken, duration: 10*@casterLevel minutes, when: ["@foe.level<=9"] }
        - { kind: condition, id: unconscious, duration: 10*@casterLevel minutes, when: ["@foe.level<=4"] }
        - { kind: heldSpell }
    - id: glare
      name: { en: Next creature, fr: Créature suivante }
      when: [running]
      nature: spell
      school: necromancy
      descriptors: [evil]
      activation: move
      range: { type: close }
      maxTargets: 1
      affects: ["foe:state:living"]
      save: { type: fort }
      resistible: true
      effects:
        - { kind: condition, id: sickened, duration: 10*@casterLevel minutes }
        - { kind: condition, id: panicked, duration: 1d4 rounds, when: ["@foe.level<=9"] }
        - { kind: condition, id: shaken, duration: 10*@casterLevel minutes, when: ["@foe.level<=9"] }
        - { kind: condition, id: unconscious, duration: 10*@casterLevel minutes, when: ["@foe.level<=4"] }

- name: { en: False Life, fr: Simulacre de vie }
  type: spell
  icon: heart-shield
  level: 2
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel hours" }
      effects: [{ kind: tempHp, amount: "1d10+min(@casterLevel,10)" }]

- name: { en: Fear, fr: Terreur }
  type: spell
  icon: terror
  level: 4
  actions:
    - nature: spell
      school: necromancy
      descriptors: [fear, mindAffecting]
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      area: { shape: cone, feet: 30 }
      affects: ["foe:state:living"]
      duration: { time: "@casterLevel rounds" }
      save: { type: will, onSuccess: partial }
      resistible: true
      effects:
        - { kind: condition, id: panicked, when: ["!saved"] }
        - { kind: condition, id: shaken, duration: 1 round, when: [saved] }

- name: { en: Finger of Death, fr: Doigt de mort }
  type: spell
  icon: death-zone
  level: 7
  actions:
    - nature: spell
      school: necromancy
      descriptors: [death]
      lists: [{ list: druid, level: 8 }, { list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:state:living"]
      save: { type: fort, onSuccess: partial }
      resistible: true
      effects:
        - { kind: death, when: ["!saved"] }
        - { kind: damage, amount: "3d6+min(@casterLevel,25)", type: untyped, when: [saved] }

- name: { en: Gentle Repose, fr: Préservation des morts }
  type: spell
  icon: coffin
  level: 3
  automated: false
  notes:
    en: The corpse does not decay, and these days do not count against raising it.
    fr: Le cadavre ne se décompose pas, et ces jours ne comptent pas pour le ramener à la vie.
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: cleric, level: 2 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 0
      duration: { time: "@casterLevel days" }
      save: { type: will, objects: true }
      resistible: true

- name: { en: Ghoul Touch, fr: Baiser de la goule }
  type: spell
  icon: shambling-zombie
  level: 2
  notes: { en: "Left to the GM: the stench spares the caster.", fr: "Au MJ : la puanteur épargne le lanceur." }
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      affects: ["foe:type:humanoid"]
      duration: { time: 1d6+2 rounds }
      attack: { touch: true }
      save: { type: fort }
      resistible: true
      effects:
        - kind: condition
          id: paralyzed
          traits:
            - kind: aura
              feet: 10
              affects: others
              whom: ["self:state:living"]
              effects: [{ kind: condition, id: sickened, duration: 1 round }]
              descriptors: [poison]
              save: fort
              dc: "@dc"
  automated: false

- name: { en: Halt Undead, fr: Immobilisation de morts-vivants }
  type: spell
  icon: frozen-body
  level: 3
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: medium }
      maxTargets: 3
      apart: 30
      affects: ["foe:type:undead"]
      duration: { time: "@casterLevel rounds" }
      save: { type: will }
      resistible: true
      effects:
        - kind: buff
          traits: [{ kind: quality, id: noActions }, { kind: quality, id: immobile }, { kind: quality, id: dexDenied }]
          endsOn: [wound, attacked]
        - { kind: noSave, when: ["foe:state:mindless"] }

- name: { en: Harm, fr: Mise à mal }
  type: spell
  icon: bleeding-heart
  level: 6
  actions:
    - nature: spell
      school: necromancy
      descriptors: [negative]
      lists: [{ list: cleric, level: 6 }, { list: destructionDomain, level: 6 }]
      components: [verbal, somatic]
      range: { type: reach }
      affects: ["foe:state:living"]
      attack: { touch: true }
      save: { type: will, onSuccess: partial }
      resistible: true
      effects:
        - { kind: damage, amount: "max(0,min(10*min(@casterLevel,15),@foe.hp-1))", type: untyped, when: ["!saved"] }
        - { kind: damage, amount: "max(0,min(5*min(@casterLevel,15),@foe.hp-1))", type: untyped, when: [saved] }
    - id: undead
      name: { en: To heal undead, fr: Pour soigner un mort-vivant }
      nature: spell
      school: necromancy
      descriptors: [negative]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      affects: ["foe:type:undead"]
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: "10*min(@casterLevel,15)" }]

- name: { en: Horrid Wilting, fr: Flétrissure }
  type: spell
  icon: dead-wood
  level: 8
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }, { list: waterDomain, level: 8 }]
      components: [verbal, somatic, material, divineFocus]
      range: { type: long }
      apart: 60
      affects: ["foe:state:living"]
      save: { type: fort, onSuccess: half }
      resistible: true
      effects:
        - kind: damage
          amount: min(@casterLevel,20)d6
          type: untyped
          when: ["!foe:type:plant", "!foe:subtype:water|!foe:type:elemental"]
        - kind: damage
          amount: min(@casterLevel,20)d8
          type: untyped
          when: ["foe:type:plant|foe:subtype:water", "foe:type:plant|foe:type:elemental"]

- name: { en: Inflict Critical Wounds, fr: Blessure critique }
  type: spell
  icon: bleeding-wound
  level: 4
  tags: [inflict]
  actions:
    - nature: spell
      school: necromancy
      descriptors: [negative]
      lists: [{ list: cleric, level: 4 }, { list: destructionDomain, level: 4 }]
      components: [verbal, somatic]
      range: { type: reach }
      attack: { touch: true }
      save: { type: will, onSuccess: half }
      resistible: true
      effects:
        - kind: damage
          amount: 4d8+min(@casterLevel,20)
          type: untyped
          when: ["!foe:type:undead", "!foe:type:construct"]
    - id: undead
      name: { en: Inflict Critical Wounds (to heal undead), fr: Blessure critique (pour soigner un mort-vivant) }
      nature: spell
      school: necromancy
      descriptors: [negative]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: "4d8+min(@casterLevel,20)", when: ["foe:type:undead"] }]

- name: { en: Inflict Light Wounds, fr: Blessure légère }
  type: spell
  icon: bleeding-wound
  level: 1
  tags: [inflict]
  actions:
    - nature: spell
      school: necromancy
      descriptors: [negative]
      lists: [{ list: cleric, level: 1 }, { list: destructionDomain, level: 1 }]
      components: [verbal, somatic]
      range: { type: reach }
      attack: { touch: true }
      save: { type: will, onSuccess: half }
      resistible: true
      effects:
        - kind: damage
          amount: 1d8+min(@casterLevel,5)
          type: untyped
          when: ["!foe:type:undead", "!foe:type:construct"]
    - id: undead
      name: { en: Inflict Light Wounds (to heal undead), fr: Blessure légère (pour soigner un mort-vivant) }
      nature: spell
      school: necromancy
      descriptors: [negative]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: "1d8+min(@casterLevel,5)", when: ["foe:type:undead"] }]

- name: { en: Inflict Minor Wounds, fr: Blessure superficielle }
  type: spell
  icon: bleeding-wound
  level: 0
  tags: [inflict]
  actions:
    - nature: spell
      school: necromancy
      descriptors: [negative]
      lists: [{ list: cleric, level: 0 }]
      components: [verbal, somatic]
      range: { type: reach }
      attack: { touch: true }
      save: { type: will }
      resistible: true
      effects: [{ kind: damage, amount: 1, type: untyped, when: ["foe:state:living"] }]
    - id: undead
      name: { en: To heal undead, fr: Pour soigner un mort-vivant }
      nature: spell
      school: necromancy
      descriptors: [negative]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      affects: ["foe:type:undead"]
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: 1 }]

- name: { en: Inflict Moderate Wounds, fr: Blessure modérée }
  type: spell
  icon: bleeding-wound
  level: 2
  tags: [inflict]
  actions:
    - nature: spell
      school: necromancy
      descriptors: [negative]
      lists: [{ list: cleric, level: 2 }]
      components: [verbal, somatic]
      range: { type: reach }
      attack: { touch: true }
      save: { type: will, onSuccess: half }
      resistible: true
      effects:
        - kind: damage
          amount: 2d8+min(@casterLevel,10)
          type: untyped
          when: ["!foe:type:undead", "!foe:type:construct"]
    - id: undead
      name: { en: Inflict Moderate Wounds (to heal undead), fr: Blessure modérée (pour soigner un mort-vivant) }
      nature: spell
      school: necromancy
      descriptors: [negative]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: "2d8+min(@casterLevel,10)", when: ["foe:type:undead"] }]

- name: { en: Inflict Serious Wounds, fr: Blessure grave }
  type: spell
  icon: bleeding-wound
  level: 3
  tags: [inflict]
  actions:
    - nature: spell
      school: necromancy
      descriptors: [negative]
      lists: [{ list: cleric, level: 3 }]
      components: [verbal, somatic]
      range: { type: reach }
      attack: { touch: true }
      save: { type: will, onSuccess: half }
      resistible: true
      effects:
        - kind: damage
          amount: 3d8+min(@casterLevel,15)
          type: untyped
          when: ["!foe:type:undead", "!foe:type:construct"]
    - id: undead
      name: { en: Inflict Serious Wounds (to heal undead), fr: Blessure grave (pour soigner un mort-vivant) }
      nature: spell
      school: necromancy
      descriptors: [negative]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: "3d8+min(@casterLevel,15)", when: ["foe:type:undead"] }]

- name: { en: Magic Jar, fr: Possession }
  type: spell
  icon: soul-vessel
  level: 5
  automated: false
  notes:
    en: Your soul enters a gem, and from there can seize a living body within 10 ft. a level, as a full-round action. You have its physical scores and hit points, with your own mind. If it dies out of the gem’s range, or the gem breaks away from your body, so do you.
    fr: Votre âme entre dans une gemme, d’où elle peut saisir un corps vivant à 3 m par niveau, par une action complexe. Vous en avez les caractéristiques physiques et les points de vie, avec votre esprit. S’il meurt hors de portée de la gemme, ou si elle se brise loin de votre corps, vous mourez.
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, focus]
      range: { type: medium }
      maxTargets: 1
      duration: { time: "@casterLevel hours" }
      save: { type: will }
      resistible: true

- name: { en: Mark of Justice, fr: Marque de la justice }
  type: spell
  icon: cursed-star
  level: 5
  automated: false
  notes:
    en: Mark a willing or bound creature, and name a deed. When it does that, use the second action. Remove curse needs a caster of your level.
    fr: Marquez une créature consentante ou entravée et nommez un acte. Quand elle le commet, utilisez la seconde action. Délivrance des malédictions exige un lanceur de votre niveau.
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: cleric, level: 5 }, { list: paladin, level: 4 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 10 minutes
      range: { type: reach }
      maxTargets: 1
      duration: { permanent: true, discharge: true }
      resistible: true
      effects: [{ kind: heldSpell }]
    - id: curse
      name: { en: The mark strikes, fr: La marque frappe }
      when: [running]
      nature: spell
      school: necromancy
      descriptors: [curse]
      activation: free
      maxTargets: 1
      resistible: true
      variants:
        - id: illLuck
          name: { en: Ill luck, fr: Malchance }
          effects:
            - kind: buff
              traits:
                - { kind: modifier, to: attack, value: -4 }
                - { kind: modifier, to: save, value: -4 }
                - { kind: modifier, to: check, value: -4 }
                - { kind: modifier, to: skill, value: -4 }
        - id: lostTurns
          name: { en: Lost turns, fr: Tours perdus }
          effects:
            - kind: buff
              traits:
                - kind: everyRound
                  effects:
                    - kind: roll
                      amount: 1d100
                      table: true
                      effects:
                        - kind: buff
                          duration: 1 round
                          traits: [{ kind: quality, id: noActions }, { kind: quality, id: immobile }]
                          name: { en: Lost turn, fr: Tour perdu }
                          when: ["@roll<=50"]
        - id: strength
          name: { en: Strength, fr: Force }
          effects: [{ kind: buff, traits: [{ kind: modifier, to: str, value: "-max(0,min(6,@foe.score.str-1))" }] }]
        - id: dexterity
          name: { en: Dexterity, fr: Dextérité }
          effects: [{ kind: buff, traits: [{ kind: modifier, to: dex, value: "-max(0,min(6,@foe.score.dex-1))" }] }]
        - id: constitution
          name: { en: Constitution, fr: Constitution }
          effects: [{ kind: buff, traits: [{ kind: modifier, to: con, value: "-max(0,min(6,@foe.score.con-1))" }] }]
        - id: intelligence
          name: { en: Intelligence, fr: Intelligence }
          effects: [{ kind: buff, traits: [{ kind: modifier, to: int, value: "-max(0,min(6,@foe.score.int-1))" }] }]
        - id: wisdom
          name: { en: Wisdom, fr: Sagesse }
          effects: [{ kind: buff, traits: [{ kind: modifier, to: wis, value: "-max(0,min(6,@foe.score.wis-1))" }] }]
        - id: charisma
          name: { en: Charisma, fr: Charisme }
          effects: [{ kind: buff, traits: [{ kind: modifier, to: cha, value: "-max(0,min(6,@foe.score.cha-1))" }] }]

- name: { en: Mass Inflict Critical Wounds, fr: Blessure critique de groupe }
  type: spell
  icon: bleeding-wound
  level: 8
  tags: [inflict]
  actions:
    - nature: spell
      school: necromancy
      descriptors: [negative]
      lists: [{ list: cleric, level: 8 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      save: { type: will, onSuccess: half }
      resistible: true
      effects:
        - { kind: noSave, when: ["foe:type:undead"] }
        - { kind: damage, amount: "4d8+min(@casterLevel,40)", type: untyped, when: ["foe:state:living"] }
        - { kind: heal, amount: "4d8+min(@casterLevel,40)", when: ["foe:type:undead"] }

- name: { en: Mass Inflict Light Wounds, fr: Blessure légère de groupe }
  type: spell
  icon: bleeding-wound
  level: 5
  tags: [inflict]
  actions:
    - nature: spell
      school: necromancy
      descriptors: [negative]
      lists: [{ list: cleric, level: 5 }, { list: destructionDomain, level: 5 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      save: { type: will, onSuccess: half }
      resistible: true
      effects:
        - { kind: noSave, when: ["foe:type:undead"] }
        - { kind: damage, amount: "1d8+min(@casterLevel,25)", type: untyped, when: ["foe:state:living"] }
        - { kind: heal, amount: "1d8+min(@casterLevel,25)", when: ["foe:type:undead"] }

- name: { en: Mass Inflict Moderate Wounds, fr: Blessure modérée de groupe }
  type: spell
  icon: bleeding-wound
  level: 6
  tags: [inflict]
  actions:
    - nature: spell
      school: necromancy
      descriptors: [negative]
      lists: [{ list: cleric, level: 6 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      save: { type: will, onSuccess: half }
      resistible: true
      effects:
        - { kind: noSave, when: ["foe:type:undead"] }
        - { kind: damage, amount: "2d8+min(@casterLevel,30)", type: untyped, when: ["foe:state:living"] }
        - { kind: heal, amount: "2d8+min(@casterLevel,30)", when: ["foe:type:undead"] }

- name: { en: Mass Inflict Serious Wounds, fr: Blessure grave de groupe }
  type: spell
  icon: bleeding-wound
  level: 7
  tags: [inflict]
  actions:
    - nature: spell
      school: necromancy
      descriptors: [negative]
      lists: [{ list: cleric, level: 7 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      save: { type: will, onSuccess: half }
      resistible: true
      effects:
        - { kind: noSave, when: ["foe:type:undead"] }
        - { kind: damage, amount: "3d8+min(@casterLevel,35)", type: untyped, when: ["foe:state:living"] }
        - { kind: heal, amount: "3d8+min(@casterLevel,35)", when: ["foe:type:undead"] }

- name: { en: Poison, fr: Empoisonnement }
  type: spell
  icon: poison-bottle
  level: 4
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: cleric, level: 4 }, { list: druid, level: 3 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      affects: ["foe:state:living"]
      attack: { touch: true }
      resistible: true
      effects:
        - kind: poison
          name: { en: Poison, fr: Empoisonnement }
          dc: 10+floor(@casterLevel/2)+@wis
          initial: [{ kind: abilityDamage, ability: con, amount: 1d10 }]
          secondary: [{ kind: abilityDamage, ability: con, amount: 1d10 }]

- name: { en: Ray of Enfeeblement, fr: Rayon affaiblissant }
  type: spell
  icon: broken-bone
  level: 1
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic]
      range: { type: close }
      duration: { time: "@casterLevel minutes" }
      attack: { ranged: true, touch: true }
      resistible: true
      effects:
        - kind: roll
          amount: 1d6+min(5,floor(@casterLevel/2))
          effects:
            - kind: buff
              duration: "@casterLevel minutes"
              traits: [{ kind: modifier, to: str, value: "-max(0,min(@roll,@foe.score.str-1))" }]

- name: { en: Ray of Exhaustion, fr: Rayon d’épuisement }
  type: spell
  icon: tired-eye
  level: 3
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: close }
      duration: { time: "@casterLevel minutes" }
      attack: { ranged: true, touch: true }
      save: { type: fort, onSuccess: partial }
      resistible: true
      effects:
        - { kind: condition, id: exhausted, duration: "@casterLevel minutes", when: ["!saved"] }
        - { kind: condition, id: fatigued, duration: "@casterLevel minutes", when: [saved] }

- name: { en: Scare, fr: Effroi }
  type: spell
  icon: terror
  level: 2
  actions:
    - nature: spell
      school: necromancy
      descriptors: [fear, mindAffecting]
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: medium }
      maxTargets: floor(@casterLevel/3)
      apart: 30
      affects: ["foe:state:living", "@foe.level<=5"]
      duration: { time: "@casterLevel rounds" }
      save: { type: will, onSuccess: partial }
      resistible: true
      effects:
        - { kind: condition, id: frightened, when: ["!saved"] }
        - { kind: condition, id: shaken, duration: 1 round, when: [saved] }

- name: { en: Slay Living, fr: Exécution }
  type: spell
  icon: deadly-strike
  level: 5
  actions:
    - nature: spell
      school: necromancy
      descriptors: [death]
      lists: [{ list: cleric, level: 5 }, { list: deathDomain, level: 5 }]
      components: [verbal, somatic]
      range: { type: reach }
      affects: ["foe:state:living"]
      attack: { touch: true }
      save: { type: fort, onSuccess: partial }
      resistible: true
      effects:
        - { kind: death, when: ["!saved"] }
        - { kind: damage, amount: 3d6+@casterLevel, type: untyped, when: [saved] }

- name: { en: Soul Bind, fr: Capture d’âme }
  type: spell
  icon: soul-vessel
  level: 9
  automated: false
  notes:
    en: The soul of one dead for a round a level at most is held in a gem worth 1,000 gp a Hit Die. Nothing brings it back until the gem is broken.
    fr: L’âme d’un mort d’un round par niveau au plus est enfermée dans une gemme de 1 000 po par DV. Rien ne la ramène tant que la gemme est intacte.
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: cleric, level: 9 }, { list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic, focus]
      range: { type: close }
      maxTargets: 0
      duration: { permanent: true }
      save: { type: will }

- name: { en: Speak with Dead, fr: Communication avec les morts }
  type: spell
  icon: broken-skull
  level: 3
  automated: false
  notes:
    en: A corpse with a mouth briefly answers one question for every two levels, from what it knew alive. It saves if its alignment differed from yours. Once a week for each corpse.
    fr: Un cadavre pourvu d’une bouche répond brièvement à une question par tranche de deux niveaux, selon ce qu’il savait vivant. Il se sauvegarde si son alignement différait du vôtre. Une fois par semaine et par cadavre.
  actions:
    - nature: spell
      school: necromancy
      descriptors: [language]
      lists: [{ list: cleric, level: 3 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 10 minutes
      range: { type: fixed, feet: 10 }
      maxTargets: 0
      duration: { time: "@casterLevel minutes" }
      save: { type: will }

- name: { en: Spectral Hand, fr: Main spectrale }
  type: spell
  icon: hand
  level: 2
  automated: false
  notes:
    en: The hand has the hit points that you lose, which return if it is not destroyed. It delivers your touch spells of level 4 or lower within medium range, at +2. It is incorporeal, with AC 22 + your Intelligence modifier.
    fr: La main a les points de vie que vous perdez, rendus si elle n’est pas détruite. Elle porte vos sorts de contact de niveau 4 ou moins à portée moyenne, à +2. Elle est intangible, de CA 22 + votre modificateur d’Intelligence.
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: 0
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects: [{ kind: damage, amount: 1d4, type: untyped }]

- name: { en: Symbol of Death, fr: Symbole de mort }
  type: spell
  icon: rune-stone
  level: 8
  automated: false
  notes:
    en: "The rune waits until it is read, touched or passed, as you choose, then glows for 10 minutes a level: use the second action on those within 60 ft. A password or attunement spares friends. As a magic trap, it is found and disarmed at DC 25 + its level."
    fr: "La rune attend d’être lue, touchée ou franchie, à votre choix, puis luit 10 minutes par niveau : utilisez la seconde action sur ceux qui sont à 18 m. Un mot de passe ou une harmonisation épargne les amis. Comme piège magique, il se trouve et se désamorce au DD 25 + son niveau."
  actions:
    - nature: spell
      school: necromancy
      descriptors: [death]
      lists: [{ list: cleric, level: 8 }, { list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material]
      materialCost: 5000
      activation: long
      time: 10 minutes
      range: { type: fixed, feet: 0 }
      maxTargets: 0
      duration: { permanent: true }
      save: { type: fort }
      resistible: true
    - id: cross
      name: { en: Set it off, fr: Déclencher }
      when: [running]
      nature: spell
      school: necromancy
      descriptors: [death]
      activation: free
      area: { shape: burst, feet: 60 }
      save: { type: fort }
      resistible: true
      effects: [{ kind: hitPointLimit, each: 150, amount: 150 }, { kind: death }]

- name: { en: Symbol of Fear, fr: Symbole de terreur }
  type: spell
  icon: rune-stone
  level: 6
  automated: false
  notes:
    en: "The rune waits until it is read, touched or passed, as you choose, then glows for 10 minutes a level: use the second action on those within 60 ft. A password or attunement spares friends. As a magic trap, it is found and disarmed at DC 25 + its level."
    fr: "La rune attend d’être lue, touchée ou franchie, à votre choix, puis luit 10 minutes par niveau : utilisez la seconde action sur ceux qui sont à 18 m. Un mot de passe ou une harmonisation épargne les amis. Comme piège magique, il se trouve et se désamorce au DD 25 + son niveau."
  actions:
    - nature: spell
      school: necromancy
      descriptors: [fear, mindAffecting]
      lists: [{ list: cleric, level: 6 }, { list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      materialCost: 1000
      activation: long
      time: 10 minutes
      range: { type: fixed, feet: 0 }
      maxTargets: 0
      duration: { permanent: true }
      save: { type: will }
      resistible: true
    - id: cross
      name: { en: Set it off, fr: Déclencher }
      when: [running]
      nature: spell
      school: necromancy
      descriptors: [fear, mindAffecting]
      activation: free
      area: { shape: burst, feet: 60 }
      save: { type: will }
      resistible: true
      effects:
        - { kind: hitPointLimit, each: 150, amount: 150 }
        - { kind: condition, id: panicked, duration: "@casterLevel rounds" }

- name: { en: Symbol of Pain, fr: Symbole de douleur }
  type: spell
  icon: rune-stone
  level: 5
  automated: false
  notes:
    en: "The rune waits until it is read, touched or passed, as you choose, then glows for 10 minutes a level: use the second action on those within 60 ft. A password or attunement spares friends. As a magic trap, it is found and disarmed at DC 25 + its level."
    fr: "La rune attend d’être lue, touchée ou franchie, à votre choix, puis luit 10 minutes par niveau : utilisez la seconde action sur ceux qui sont à 18 m. Un mot de passe ou une harmonisation épargne les amis. Comme piège magique, il se trouve et se désamorce au DD 25 + son niveau."
  actions:
    - nature: spell
      school: necromancy
      descriptors: [evil]
      lists: [{ list: cleric, level: 5 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      materialCost: 1000
      activation: long
      time: 10 minutes
      range: { type: fixed, feet: 0 }
      maxTargets: 0
      duration: { permanent: true }
      save: { type: fort }
      resistible: true
    - id: cross
      name: { en: Set it off, fr: Déclencher }
      when: [running]
      nature: spell
      school: necromancy
      descriptors: [evil]
      activation: free
      area: { shape: burst, feet: 60 }
      save: { type: fort }
      resistible: true
      effects:
        - kind: buff
          duration: 1 hour
          traits:
            - { kind: modifier, to: attack, value: -4 }
            - { kind: modifier, to: skill, value: -4 }
            - { kind: modifier, to: check, value: -4 }

- name: { en: Symbol of Weakness, fr: Symbole de faiblesse }
  type: spell
  icon: rune-stone
  level: 7
  automated: false
  notes:
    en: "The rune waits until it is read, touched or passed, as you choose, then glows for 10 minutes a level: use the second action on those within 60 ft. A password or attunement spares friends. As a magic trap, it is found and disarmed at DC 25 + its level."
    fr: "La rune attend d’être lue, touchée ou franchie, à votre choix, puis luit 10 minutes par niveau : utilisez la seconde action sur ceux qui sont à 18 m. Un mot de passe ou une harmonisation épargne les amis. Comme piège magique, il se trouve et se désamorce au DD 25 + son niveau."
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: cleric, level: 7 }, { list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      materialCost: 5000
      activation: long
      time: 10 minutes
      range: { type: fixed, feet: 0 }
      maxTargets: 0
      duration: { permanent: true }
      save: { type: fort }
      resistible: true
    - id: cross
      name: { en: Set it off, fr: Déclencher }
      when: [running]
      nature: spell
      school: necromancy
      activation: free
      area: { shape: burst, feet: 60 }
      save: { type: fort }
      resistible: true
      effects: [{ kind: abilityDamage, ability: str, amount: 3d6 }]

- name: { en: Touch of Fatigue, fr: Fatigue }
  type: spell
  icon: sleepy
  level: 0
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      duration: { time: "@casterLevel rounds" }
      attack: { touch: true }
      save: { type: fort }
      resistible: true
      effects: [{ kind: condition, id: fatigued, duration: "@casterLevel rounds", when: ["!foe:fatigued"] }]

- name: { en: Undeath to Death, fr: Annihilation de mort-vivant }
  type: spell
  icon: death-zone
  level: 6
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: cleric, level: 6 }, { list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material, divineFocus]
      materialCost: 500
      range: { type: medium }
      area: { shape: burst, feet: 40 }
      affects: ["foe:type:undead", "@foe.level<=8"]
      save: { type: will }
      resistible: true
      effects: [{ kind: hitDiceLimit, amount: "min(@casterLevel,20)d4" }, { kind: destroy, outright: true }]

- name: { en: Vampiric Touch, fr: Baiser du vampire }
  type: spell
  icon: vampire-dracula
  level: 3
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic]
      range: { type: reach }
      affects: ["foe:state:living"]
      attack: { touch: true }
      resistible: true
      effects:
        - { kind: damage, amount: "min(10,floor(@casterLevel/2))d6", type: untyped }
        - { kind: tempHpFromDamage, duration: 1 hour, toDeath: true }

- name: { en: Wail of the Banshee, fr: Plainte d’outre-tombe }
  type: spell
  icon: screaming
  level: 9
  actions:
    - nature: spell
      school: necromancy
      descriptors: [death, sonic]
      lists: [{ list: deathDomain, level: 9 }, { list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal]
      range: { type: close }
      area: { shape: spread, feet: 40, affects: others }
      maxTargets: "@casterLevel"
      affects: ["foe:state:living"]
      save: { type: fort }
      resistible: true
      effects: [{ kind: death, when: ["!foe:deafened"] }]

- name: { en: Waves of Exhaustion, fr: Vagues d’épuisement }
  type: spell
  icon: tired-eye
  level: 7
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      affects: ["foe:state:living"]
      resistible: true
      effects: [{ kind: condition, id: exhausted, when: ["!foe:exhausted"] }]

- name: { en: Waves of Fatigue, fr: Vagues de fatigue }
  type: spell
  icon: sleepy
  level: 5
  actions:
    - nature: spell
      school: necromancy
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 30 }
      area: { shape: cone, feet: 30 }
      affects: ["foe:state:living"]
      resistible: true
      effects: [{ kind: condition, id: fatigued, when: ["!foe:fatigued"] }]
