- name: { en: Alarm, fr: Alarme }
  type: spell
  icon: ringing-bell
  level: 1
  automated: false
  notes:
    en: "Guards an opening or up to a 20-ft cube against all but those you name. An intruder sets off a bell heard 60 ft away, or else a signal in your mind that wakes you, up to a mile off."
    fr: "Garde une ouverture ou un cube de 6 m contre tous, sauf ceux que vous nommez. Un intrus déclenche une cloche audible à 18 m, ou bien un signal mental qui vous réveille, jusqu’à 1,5 km."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      ritual: true
      school: abjuration
      lists: [{ list: ranger, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 0
      duration: { time: 8 hours }

- name: { en: Animal Friendship, fr: Amitié avec les animaux }
  type: spell
  icon: sitting-dog
  level: 1
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: bard, level: 1 }, { list: druid, level: 1 }, { list: ranger, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 1+@upcast
      needsSight: true
      affects: [foe:type:beast]
      save: { type: wis }
      duration: { time: 24 hours }
      effects: [{ kind: condition, id: charmed, endsOn: [attackedByUser] }]

- name: { en: Bane, fr: Imprécation }
  type: spell
  icon: broken-heart
  level: 1
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: bard, level: 1 }, { list: cleric, level: 1 }, { list: warlock, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 3+@upcast
      needsSight: true
      save: { type: cha }
      duration: { time: 1 minute, concentration: true }
      effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [attack, save], sides: 4, subtract: true }] }]

- name: { en: Bless, fr: Bénédiction }
  type: spell
  icon: holy-grail
  level: 1
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: cleric, level: 1 }, { list: paladin, level: 1 }]
      components: [verbal, somatic, material]
      materialCost: 5
      range: { type: fixed, feet: 30 }
      maxTargets: 3+@upcast
      duration: { time: 1 minute, concentration: true }
      effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [attack, save], sides: 4 }] }]

- name: { en: Burning Hands, fr: Mains brûlantes }
  type: spell
  icon: fire-wave
  level: 1
  notes:
    en: Loose things that can burn catch fire.
    fr: Ce qui traîne et peut brûler prend feu.
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic]
      range: { type: personal }
      area: { shape: cone, feet: 15 }
      save: { type: dex, onSuccess: half }
      effects: [{ kind: damage, amount: (3+@upcast)d6, type: fire }]

- name: { en: Charm Person, fr: Charme-personne }
  type: spell
  icon: charm
  level: 1
  notes:
    en: "The target is Friendly meanwhile, and afterwards knows who charmed it."
    fr: "La cible est Amicale entre-temps, et sait ensuite qui l’a charmée."
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists:
        - { list: bard, level: 1 }
        - { list: druid, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: warlock, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic]
      range: { type: fixed, feet: 30 }
      maxTargets: 1+@upcast
      needsSight: true
      affects: [foe:type:humanoid]
      save: { type: wis }
      duration: { time: 1 hour }
      effects:
        - { kind: condition, id: charmed, endsOn: [attackedByUser] }
        - { kind: saveTwist, twist: advantage, when: [fighting] }

- name: { en: Chromatic Orb, fr: Orbe chromatique }
  type: spell
  icon: orb-direction
  level: 1
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      materialCost: 50
      range: { type: fixed, feet: 90 }
      maxTargets: 1
      attack: { ranged: true }
      variants:
        - id: acid
          name: { en: Acid, fr: Acide }
          effects: [{ kind: damage, amount: (3+@upcast)d8, type: acid }, { kind: leaps, times: "@slot", feet: 30 }]
        - id: cold
          name: { en: Cold, fr: Froid }
          effects: [{ kind: damage, amount: (3+@upcast)d8, type: cold }, { kind: leaps, times: "@slot", feet: 30 }]
        - id: fire
          name: { en: Fire, fr: Feu }
          effects: [{ kind: damage, amount: (3+@upcast)d8, type: fire }, { kind: leaps, times: "@slot", feet: 30 }]
        - id: lightning
          name: { en: Lightning, fr: Foudre }
          effects: [{ kind: damage, amount: (3+@upcast)d8, type: lightning }, { kind: leaps, times: "@slot", feet: 30 }]
        - id: poison
          name: { en: Poison, fr: Poison }
          effects: [{ kind: damage, amount: (3+@upcast)d8, type: poison }, { kind: leaps, times: "@slot", feet: 30 }]
        - id: thunder
          name: { en: Thunder, fr: Tonnerre }
          effects: [{ kind: damage, amount: (3+@upcast)d8, type: thunder }, { kind: leaps, times: "@slot", feet: 30 }]

- name: { en: Color Spray, fr: Couleurs dansantes }
  type: spell
  icon: rainbow-star
  level: 1
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      area: { shape: cone, feet: 15 }
      save: { type: con }
      effects: [{ kind: condition, id: blinded, until: userTurnEnd }]

- name: { en: Command, fr: Injonction }
  type: spell
  icon: shouting
  level: 1
  automated: false
  notes:
    en: "On its next turn, play the target: Approach brings it straight to your side, Flee takes it away at its fastest, Drop empties its hands."
    fr: "À son prochain tour, jouez la cible : Approche l’amène droit à vos côtés, Fuis l’éloigne au plus vite, Lâche lui vide les mains."
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: bard, level: 1 }, { list: cleric, level: 1 }, { list: paladin, level: 1 }]
      components: [verbal]
      range: { type: fixed, feet: 60 }
      maxTargets: 1+@upcast
      needsSight: true
      save: { type: wis }
      variants:
        - id: halt
          name: { en: Halt, fr: Halte }
          effects:
            - kind: buff
              traits: [{ kind: quality, id: immobile }, { kind: restriction, to: [action, bonus] }]
              name: { en: Halt, fr: Halte }
              until: targetTurnEnd
        - id: grovel
          name: { en: Grovel, fr: Rampe }
          effects:
            - { kind: condition, id: prone }
            - kind: buff
              traits: [{ kind: quality, id: immobile }, { kind: restriction, to: [action, bonus] }]
              name: { en: Grovel, fr: Rampe }
              until: targetTurnEnd
        - id: approach
          name: { en: Approach, fr: Approche }
          effects: [{ kind: buff, traits: [], name: { en: Approach, fr: Approche }, until: targetTurnEnd }]
        - id: drop
          name: { en: Drop, fr: Lâche }
          effects:
            - kind: buff
              traits: [{ kind: quality, id: immobile }, { kind: restriction, to: [action, bonus] }]
              name: { en: Drop, fr: Lâche }
              until: targetTurnEnd
        - id: flee
          name: { en: Flee, fr: Fuis }
          effects: [{ kind: buff, traits: [], name: { en: Flee, fr: Fuis }, until: targetTurnEnd }]

- name: { en: Comprehend Languages, fr: Compréhension des langues }
  type: spell
  icon: open-book
  level: 1
  automated: false
  notes:
    en: "You grasp the plain sense of all speech and signing, and of writing that you touch, at a page a minute. Ciphers stay closed."
    fr: "Vous saisissez le sens premier de toute parole ou langue signée, et des écrits que vous touchez, à raison d’une page par minute. Les codes restent obscurs."
  actions:
    - nature: spell
      activation: action
      ritual: true
      school: divination
      lists:
        - { list: bard, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: warlock, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: 1 hour }

- name: { en: Create or Destroy Water, fr: Création ou destruction d’eau }
  type: spell
  icon: water-drop
  level: 1
  automated: false
  notes:
    en: "Makes or removes 10 gallons in an open vessel; or, in a 30-ft cube, rains out open flames or clears fog. Each higher slot level adds 10 gallons or 5 ft."
    fr: "Fait naître ou disparaître 40 litres dans un récipient ouvert ; ou, dans un cube de 9 m, noie les flammes nues ou chasse la brume. Chaque niveau d’emplacement en plus ajoute 40 litres ou 1,50 m."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: cleric, level: 1 }, { list: druid, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 0

- name: { en: Cure Wounds, fr: Soins }
  type: spell
  icon: healing
  level: 1
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists:
        - { list: bard, level: 1 }
        - { list: cleric, level: 1 }
        - { list: druid, level: 1 }
        - { list: paladin, level: 1 }
        - { list: ranger, level: 1 }
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: heal, amount: (2+2*@upcast)d8+@mod }]

- name: { en: Detect Evil and Good, fr: Détection du mal et du bien }
  type: spell
  icon: angel-outfit
  level: 1
  automated: false
  notes:
    en: "Out to 30 ft, you know where aberrations, celestials, elementals, fey, fiends, undead and hallowed ground are. Lead, an inch of metal or a foot of stone, earth or wood hides them."
    fr: "Sur 9 m, vous situez aberrations, célestes, élémentaires, fées, fiélons, morts-vivants et lieux sanctifiés. Le plomb, le métal (2,5 cm) et la pierre, la terre ou le bois (30 cm) les masquent."
  actions:
    - nature: spell
      activation: action
      school: divination
      descriptors: [discerning]
      lists: [{ list: cleric, level: 1 }, { list: paladin, level: 1 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: 10 minutes, concentration: true }

- name: { en: Detect Magic, fr: Détection de la magie }
  type: spell
  icon: third-eye
  level: 1
  automated: false
  notes:
    en: "You feel magic out to 30 ft. A Magic action then shows which visible things bear it, and a spell’s school. Lead, an inch of metal or a foot of stone, earth or wood hides it."
    fr: "Vous sentez la magie sur 9 m. Une action Magie montre alors ce qui, à votre vue, en porte, et l’école d’un sort. Le plomb, le métal (2,5 cm) et la pierre, la terre ou le bois (30 cm) la masquent."
  actions:
    - nature: spell
      activation: action
      ritual: true
      school: divination
      lists:
        - { list: bard, level: 1 }
        - { list: cleric, level: 1 }
        - { list: druid, level: 1 }
        - { list: paladin, level: 1 }
        - { list: ranger, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: warlock, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: 10 minutes, concentration: true }

- name: { en: Detect Poison and Disease, fr: Détection du poison et des maladies }
  type: spell
  icon: poison-bottle
  level: 1
  automated: false
  notes:
    en: "Out to 30 ft, you place and identify poisons, venomous creatures and magical contagions. Lead, an inch of metal or a foot of stone, earth or wood hides them."
    fr: "Sur 9 m, vous situez et identifiez poisons, créatures venimeuses et contagions magiques. Le plomb, le métal (2,5 cm) et la pierre, la terre ou le bois (30 cm) les masquent."
  actions:
    - nature: spell
      activation: action
      ritual: true
      school: divination
      lists:
        - { list: cleric, level: 1 }
        - { list: druid, level: 1 }
        - { list: paladin, level: 1 }
        - { list: ranger, level: 1 }
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: 10 minutes, concentration: true }

- name: { en: Disguise Self, fr: Déguisement }
  type: spell
  icon: domino-mask
  level: 1
  automated: false
  notes:
    en: "You and your gear look as you wish, with the same limbs and within 1 ft of your height. Touch gives it away; so does Study with Investigation against your DC."
    fr: "Vous et votre équipement prenez l’aspect voulu, avec les mêmes membres et à 30 cm près de votre taille. Le toucher vous trahit, tout comme l’Étude avec Investigation contre votre DD."
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: 1 hour }

- name: { en: Dissonant Whispers, fr: Murmures dissonants }
  type: spell
  icon: screaming
  level: 1
  automated: false
  notes:
    en: "A target that fails spends its Reaction, if it has one, to flee from you by the safest way."
    fr: "Une cible qui échoue dépense sa Réaction, si elle en a une, pour vous fuir par la voie la plus sûre."
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: bard, level: 1 }]
      components: [verbal]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      save: { type: wis, onSuccess: half }
      effects: [{ kind: damage, amount: (3+@upcast)d6, type: psychic }]

- name: { en: Divine Favor, fr: Faveur divine }
  type: spell
  icon: winged-sword
  level: 1
  actions:
    - nature: spell
      activation: bonus
      school: transmutation
      lists: [{ list: paladin, level: 1 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: 1 minute }
      effects:
        - kind: buff
          traits:
            - kind: attackEffects
              effects: [{ kind: damage, amount: 1d4, type: radiant }]
              when: [kind:weapon, "!tag:unarmed"]

- name: { en: Divine Smite, fr: Châtiment divin }
  type: spell
  icon: sword-brandish
  level: 1
  actions:
    - nature: spell
      activation: bonus
      trigger: { on: hits, when: [melee, kind:weapon] }
      school: evocation
      lists: [{ list: paladin, level: 1 }]
      components: [verbal]
      range: { type: unlimited }
      maxTargets: 1
      effects:
        - { kind: damage, amount: (2+@upcast)d8, type: radiant }
        - { kind: damage, amount: 1d8, type: radiant, when: [foe:type:fiend|foe:type:undead] }

- name: { en: Ensnaring Strike, fr: Frappe piégeuse }
  type: spell
  icon: thorny-vine
  level: 1
  actions:
    - nature: spell
      activation: bonus
      trigger: { on: hits, when: [kind:weapon, "!tag:unarmed"] }
      school: conjuration
      lists: [{ list: ranger, level: 1 }]
      components: [verbal]
      range: { type: unlimited }
      maxTargets: 1
      save: { type: str }
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: condition
          id: restrained
          traits:
            - { kind: recurring, on: turnStart, effects: [{ kind: damage, amount: (1+@upcast)d6, type: piercing }] }
          escape: "@dc"
        - { kind: saveTwist, twist: advantage, when: ["@foe.size>=1"] }

- name: { en: Entangle, fr: Enchevêtrement }
  type: spell
  icon: curling-vines
  level: 1
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: druid, level: 1 }, { list: ranger, level: 1 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 90 }
      area: { shape: cube, feet: 20, affects: others }
      save: { type: str }
      duration: { time: 1 minute, concentration: true }
      effects:
        - { kind: condition, id: restrained, escape: "@dc", when: ["!saved"] }
        - { kind: zone, conditions: [difficultTerrain] }

- name: { en: Expeditious Retreat, fr: Repli expéditif }
  type: spell
  icon: sprint
  level: 1
  actions:
    - nature: spell
      activation: bonus
      school: transmutation
      lists: [{ list: sorcerer, level: 1 }, { list: warlock, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: 10 minutes, concentration: true }
      effects: [{ kind: buff, traits: [{ kind: quickAction, actions: [dash] }] }, { kind: procedure, id: dash }]

- name: { en: Faerie Fire, fr: Lueurs féeriques }
  type: spell
  icon: fairy
  level: 1
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: bard, level: 1 }, { list: druid, level: 1 }]
      components: [verbal]
      range: { type: fixed, feet: 60 }
      area: { shape: cube, feet: 20 }
      save: { type: dex }
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: buff
          traits:
            - { kind: light, dim: 10 }
            - { kind: quality, id: outlined }
            - { kind: advantage, to: [attacked], when: [seenByFoe] }

- name: { en: False Life, fr: Simulacre de vie }
  type: spell
  icon: heart-bottle
  level: 1
  actions:
    - nature: spell
      activation: action
      school: necromancy
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      effects: [{ kind: tempHp, amount: 2d4+4+5*@upcast }]

- name: { en: Feather Fall, fr: Feuille morte }
  type: spell
  icon: feather
  level: 1
  notes:
    en: They sink 60 ft a round. It is good for one fall.
    fr: Ils descendent de 18 m par round. Il vaut pour une seule chute.
  actions:
    - nature: spell
      activation: reaction
      trigger: { on: falls, subject: anyone, within: 60, aim: subject }
      school: transmutation
      lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, material]
      range: { type: fixed, feet: 60 }
      maxTargets: 5
      duration: { time: 1 minute }
      effects: [{ kind: buff, traits: [{ kind: immunity, to: [bludgeoning], when: [tag:falling] }] }]

- name: { en: Find Familiar, fr: Appel de familier }
  type: spell
  icon: owl
  level: 1
  tags: [companion]
  automated: false
  notes:
    en: "The familiar, a celestial, fey or fiend in the shape of any CR 0 beast, obeys but never attacks. Within 100 ft you share thoughts, borrow its senses (a Bonus Action), and have it deliver touch spells (its Reaction). A Magic action hides it away or calls it back. You keep only one."
    fr: "Le familier, céleste, fée ou fiélon sous la forme d’une bête de FP 0, obéit mais n’attaque jamais. À 30 m, vous partagez ses pensées, empruntez ses sens (action Bonus) et lui faites porter vos sorts de contact (sa Réaction). Une action Magie l’escamote ou le rappelle. Vous n’en gardez qu’un."
  actions:
    - nature: spell
      activation: long
      time: 1 hour
      ritual: true
      school: conjuration
      lists: [{ list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      materialCost: 10
      range: { type: fixed, feet: 10 }
      maxTargets: 0
      effects:
        - kind: summon
          creatures:
            - { key: bat, name: { en: Bat, fr: Chauve-souris } }
            - { key: cat, name: { en: Cat, fr: Chat } }
            - { key: frog, name: { en: Frog, fr: Grenouille } }
            - { key: hawk, name: { en: Hawk, fr: Faucon } }
            - { key: lizard, name: { en: Lizard, fr: Lézard } }
            - { key: owl, name: { en: Owl, fr: Chouette } }
            - { key: rat, name: { en: Rat, fr: Rat } }
            - { key: raven, name: { en: Raven, fr: Corbeau } }
            - { key: spider, name: { en: Spider, fr: Araignée } }
            - { key: weasel, name: { en: Weasel, fr: Belette } }

- name: { en: Floating Disk, fr: Disque flottant }
  type: spell
  icon: flying-target
  level: 1
  automated: false
  notes:
    en: "A 3-ft disk hovers at waist height and bears 500 lb; more ends the spell. It trails 20 ft behind you, cannot cross a 10-ft rise or drop, and vanishes if left 100 ft away."
    fr: "Un disque de 90 cm flotte à hauteur de taille et porte 250 kg ; au-delà, le sort cesse. Il vous suit à 6 m, ne franchit pas un dénivelé de 3 m et disparaît s’il est distancé de 30 m."
  actions:
    - nature: spell
      activation: action
      ritual: true
      school: conjuration
      lists: [{ list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 0
      duration: { time: 1 hour }

- name: { en: Fog Cloud, fr: Nappe de brouillard }
  type: spell
  icon: fog
  level: 1
  notes:
    en: A strong wind clears it.
    fr: Un vent fort le disperse.
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists:
        - { list: druid, level: 1 }
        - { list: ranger, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic]
      range: { type: fixed, feet: 120 }
      area: { shape: sphere, feet: 20+20*@upcast }
      duration: { time: 1 hour, concentration: true }
      effects: [{ kind: zone, conditions: [heavilyObscured] }]

- name: { en: Goodberry, fr: Baies nourricières }
  type: spell
  icon: berries-bowl
  level: 1
  notes:
    en: A berry also feeds its eater for a day.
    fr: Une baie nourrit aussi pour la journée.
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: druid, level: 1 }, { list: ranger, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: 24 hours }
      effects: [{ kind: sustain }]
    - id: berry
      name: { en: Give a berry, fr: Donner une baie }
      when: [running]
      nature: spell
      activation: bonus
      school: conjuration
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: heal, amount: 1 }, { kind: countDown, times: 10 }]

- name: { en: Grease, fr: Graisse }
  type: spell
  icon: dripping-goo
  level: 1
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      area: { shape: cube, feet: 10 }
      save: { type: dex }
      duration: { time: 1 minute }
      effects:
        - { kind: zone, effects: [{ kind: condition, id: prone }], conditions: [difficultTerrain], trigger: enterOrEnd }

- name: { en: Guiding Bolt, fr: Rayon traçant }
  type: spell
  icon: sun-spear
  level: 1
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: cleric, level: 1 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 120 }
      maxTargets: 1
      attack: { ranged: true }
      duration: { time: 1 round }
      effects:
        - { kind: damage, amount: (4+@upcast)d6, type: radiant }
        - { kind: buff, traits: [{ kind: advantage, to: [attacked] }], until: userTurnEnd, endsOn: [attacked] }

- name: { en: Healing Word, fr: Mot de guérison }
  type: spell
  icon: heart-wings
  level: 1
  actions:
    - nature: spell
      activation: bonus
      school: abjuration
      lists: [{ list: bard, level: 1 }, { list: cleric, level: 1 }, { list: druid, level: 1 }]
      components: [verbal]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      effects: [{ kind: heal, amount: (2+2*@upcast)d4+@mod }]

- name: { en: Hellish Rebuke, fr: Représailles infernales }
  type: spell
  icon: flame-claws
  level: 1
  actions:
    - nature: spell
      activation: reaction
      trigger: { on: isDamaged, when: [seesFoe] }
      school: evocation
      lists: [{ list: warlock, level: 1 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      save: { type: dex, onSuccess: half }
      effects: [{ kind: damage, amount: (2+@upcast)d10, type: fire }]

- name: { en: Heroism, fr: Héroïsme }
  type: spell
  icon: muscle-up
  level: 1
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: bard, level: 1 }, { list: paladin, level: 1 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1+@upcast
      willing: true
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: buff
          traits:
            - { kind: immunity, to: [frightened] }
            - { kind: recurring, on: turnStart, effects: [{ kind: tempHp, amount: "@mod" }] }

- name: { en: Hex, fr: Maléfice }
  type: spell
  icon: pentacle
  level: 1
  actions:
    - nature: spell
      activation: bonus
      school: enchantment
      lists: [{ list: warlock, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 90 }
      maxTargets: 1
      needsSight: true
      duration: { time: 1 hour, concentration: true }
      variants:
        - id: str
          name: { en: Strength, fr: Force }
          effects:
            - { kind: buff, traits: [{ kind: disadvantage, to: [check.str] }] }
            - kind: sustain
              traits:
                - { kind: attackEffects, effects: [{ kind: damage, amount: 1d6, type: necrotic }], when: [marked:hex] }
            - { kind: longer, slot: 2, time: 4 hours }
            - { kind: longer, slot: 3, time: 8 hours }
            - { kind: longer, slot: 5, time: 24 hours }
        - id: dex
          name: { en: Dexterity, fr: Dextérité }
          effects:
            - { kind: buff, traits: [{ kind: disadvantage, to: [check.dex] }] }
            - kind: sustain
              traits:
                - { kind: attackEffects, effects: [{ kind: damage, amount: 1d6, type: necrotic }], when: [marked:hex] }
            - { kind: longer, slot: 2, time: 4 hours }
            - { kind: longer, slot: 3, time: 8 hours }
            - { kind: longer, slot: 5, time: 24 hours }
        - id: con
          name: { en: Constitution, fr: Constitution }
          effects:
            - { kind: buff, traits: [{ kind: disadvantage, to: [check.con] }] }
            - kind: sustain
              traits:
                - { kind: attackEffects, effects: [{ kind: damage, amount: 1d6, type: necrotic }], when: [marked:hex] }
            - { kind: longer, slot: 2, time: 4 hours }
            - { kind: longer, slot: 3, time: 8 hours }
            - { kind: longer, slot: 5, time: 24 hours }
        - id: int
          name: { en: Intelligence, fr: Intelligence }
          effects:
            - { kind: buff, traits: [{ kind: disadvantage, to: [check.int] }] }
            - kind: sustain
              traits:
                - { kind: attackEffects, effects: [{ kind: damage, amount: 1d6, type: necrotic }], when: [marked:hex] }
            - { kind: longer, slot: 2, time: 4 hours }
            - { kind: longer, slot: 3, time: 8 hours }
            - { kind: longer, slot: 5, time: 24 hours }
        - id: wis
          name: { en: Wisdom, fr: Sagesse }
          effects:
            - { kind: buff, traits: [{ kind: disadvantage, to: [check.wis] }] }
            - kind: sustain
              traits:
                - { kind: attackEffects, effects: [{ kind: damage, amount: 1d6, type: necrotic }], when: [marked:hex] }
            - { kind: longer, slot: 2, time: 4 hours }
            - { kind: longer, slot: 3, time: 8 hours }
            - { kind: longer, slot: 5, time: 24 hours }
        - id: cha
          name: { en: Charisma, fr: Charisme }
          effects:
            - { kind: buff, traits: [{ kind: disadvantage, to: [check.cha] }] }
            - kind: sustain
              traits:
                - { kind: attackEffects, effects: [{ kind: damage, amount: 1d6, type: necrotic }], when: [marked:hex] }
            - { kind: longer, slot: 2, time: 4 hours }
            - { kind: longer, slot: 3, time: 8 hours }
            - { kind: longer, slot: 5, time: 24 hours }
    - id: move
      name: { en: Move the hex, fr: Déplacer le maléfice }
      when: [running]
      nature: spell
      activation: bonus
      school: enchantment
      range: { type: fixed, feet: 90 }
      maxTargets: 1
      needsSight: true
      effects: [{ kind: moveMark }]

- name: { en: Hideous Laughter, fr: Fou rire }
  type: spell
  icon: jester-hat
  level: 1
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: bard, level: 1 }, { list: warlock, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 1+@upcast
      needsSight: true
      save: { type: wis }
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: condition
          id: incapacitated
          traits:
            - { kind: repeatSave, on: turnEnd }
            - { kind: repeatSave, on: damage, advantage: true }
            - { kind: condition, id: prone }
        - { kind: condition, id: prone }

- name: { en: Hunter’s Mark, fr: Marque du chasseur }
  type: spell
  icon: bullseye
  level: 1
  actions:
    - nature: spell
      activation: bonus
      school: divination
      lists: [{ list: ranger, level: 1 }]
      components: [verbal]
      range: { type: fixed, feet: 90 }
      maxTargets: 1
      needsSight: true
      duration: { time: 1 hour, concentration: true }
      effects:
        - { kind: buff, traits: [] }
        - kind: sustain
          traits:
            - { kind: attackEffects, effects: [{ kind: damage, amount: 1d6, type: force }], when: [marked:huntersMark] }
            - { kind: advantage, to: [skill.perception, skill.survival], when: [foe:running:huntersMark] }
        - { kind: longer, slot: 3, time: 8 hours }
        - { kind: longer, slot: 5, time: 24 hours }
    - id: move
      name: { en: Move the mark, fr: Déplacer la marque }
      when: [running]
      nature: spell
      activation: bonus
      school: divination
      range: { type: fixed, feet: 90 }
      maxTargets: 1
      needsSight: true
      effects: [{ kind: moveMark }]

- name: { en: Ice Knife, fr: Couteau de glace }
  type: spell
  icon: ice-spear
  level: 1
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: druid, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [somatic, material]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      attack: { ranged: true }
      effects:
        - { kind: damage, amount: 1d10, type: piercing }
        - kind: splash
          feet: 5
          effects: [{ kind: save, type: dex, effects: [{ kind: damage, amount: (2+@upcast)d6, type: cold }] }]

- name: { en: Identify, fr: Identification }
  type: spell
  icon: magnifying-glass
  level: 1
  automated: false
  notes:
    en: "Tells an item’s powers, how to work them, its attunement and charges, and which spells made it or lie on it. On a creature, tells the spells that lie on it."
    fr: "Révèle les pouvoirs d’un objet, leur emploi, son harmonisation, ses charges, et les sorts qui l’ont créé ou l’affectent. Sur une créature, révèle les sorts en cours."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      ritual: true
      school: divination
      lists: [{ list: bard, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      materialCost: 100
      range: { type: reach }
      maxTargets: 0

- name: { en: Illusory Script, fr: Texte illusoire }
  type: spell
  icon: quill-ink
  level: 1
  automated: false
  notes:
    en: "Only you, those you name and truesight read the real text. Others see gibberish, or another text in a language that you know. Dispelling erases both."
    fr: "Seuls vous, ceux que vous nommez et la vision lucide lisez le vrai texte. Les autres voient un charabia, ou un autre texte dans une langue que vous parlez. Une dissipation efface les deux."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      ritual: true
      school: illusion
      lists: [{ list: bard, level: 1 }, { list: warlock, level: 1 }, { list: wizard, level: 1 }]
      components: [somatic, material]
      materialCost: 10
      range: { type: reach }
      maxTargets: 0
      duration: { time: 10 days }

- name: { en: Inflict Wounds, fr: Blessure }
  type: spell
  icon: bleeding-wound
  level: 1
  actions:
    - nature: spell
      activation: action
      school: necromancy
      lists: [{ list: cleric, level: 1 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: con, onSuccess: half }
      effects: [{ kind: damage, amount: (2+@upcast)d10, type: necrotic }]

- name: { en: Jump, fr: Saut }
  type: spell
  icon: jump-across
  level: 1
  automated: false
  notes:
    en: "Once a turn, the target may leap 30 ft for 10 ft of movement."
    fr: "Une fois par tour, la cible peut bondir de 9 m pour 3 m de déplacement."
  actions:
    - nature: spell
      activation: bonus
      school: transmutation
      lists:
        - { list: druid, level: 1 }
        - { list: ranger, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1+@upcast
      duration: { time: 1 minute }

- name: { en: Longstrider, fr: Grande foulée }
  type: spell
  icon: walking-boot
  level: 1
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists:
        - { list: bard, level: 1 }
        - { list: druid, level: 1 }
        - { list: ranger, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1+@upcast
      duration: { time: 1 hour }
      effects: [{ kind: buff, traits: [{ kind: modifier, to: speed, value: 10 }] }]

- name: { en: Mage Armor, fr: Armure du mage }
  type: spell
  icon: energy-shield
  level: 1
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      willing: true
      affects: ["!foe:armored"]
      duration: { time: 8 hours }
      effects: [{ kind: buff, traits: [{ kind: acFormula, base: 13, abilities: [dex] }] }]

- name: { en: Magic Missile, fr: Projectile magique }
  type: spell
  icon: missile-swarm
  level: 1
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      descriptors: [missile]
      components: [verbal, somatic]
      range: { type: fixed, feet: 120 }
      maxTargets: 3+@upcast
      shots: 3+@upcast
      needsSight: true
      effects: [{ kind: damage, amount: 1d4+1, type: force }]

- name: { en: Protection from Evil and Good, fr: Protection contre le mal et le bien }
  type: spell
  icon: bell-shield
  level: 1
  notes:
    en: Those creatures cannot possess the target either.
    fr: Ces créatures ne peuvent pas non plus posséder la cible.
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists:
        - { list: cleric, level: 1 }
        - { list: druid, level: 1 }
        - { list: paladin, level: 1 }
        - { list: warlock, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic, material]
      materialCost: 25
      range: { type: reach }
      maxTargets: 1
      willing: true
      duration: { time: 10 minutes, concentration: true }
      effects:
        - kind: buff
          traits:
            - kind: disadvantage
              to: [attacked]
              when:
                - foe:type:aberration|foe:type:celestial|foe:type:elemental|foe:type:fey|foe:type:fiend|foe:type:undead
            - kind: immunity
              to: [charmed, frightened]
              when:
                - foe:type:aberration|foe:type:celestial|foe:type:elemental|foe:type:fey|foe:type:fiend|foe:type:undead
            - kind: advantage
              to: [save]
              when:
                - foe:type:aberration|foe:type:celestial|foe:type:elemental|foe:type:fey|foe:type:fiend|foe:type:undead
                - inflicts:charmed|inflicts:frightened

- name: { en: Purify Food and Drink, fr: Purification de la nourriture et de l’eau }
  type: spell
  icon: meal
  level: 1
  automated: false
  notes:
    en: Ordinary food and drink within 5 ft of a point lose all poison and rot.
    fr: "Vivres et boissons ordinaires à 1,50 m d’un point perdent tout poison et toute pourriture."
  actions:
    - nature: spell
      activation: action
      ritual: true
      school: transmutation
      lists: [{ list: cleric, level: 1 }, { list: druid, level: 1 }, { list: paladin, level: 1 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 10 }
      maxTargets: 0

- name: { en: Ray of Sickness, fr: Rayon empoisonné }
  type: spell
  icon: vomiting
  level: 1
  actions:
    - nature: spell
      activation: action
      school: necromancy
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      attack: { ranged: true }
      effects:
        - { kind: damage, amount: (2+@upcast)d8, type: poison }
        - { kind: condition, id: poisoned, until: userTurnEnd }

- name: { en: Sanctuary, fr: Sanctuaire }
  type: spell
  icon: temple-gate
  level: 1
  actions:
    - nature: spell
      activation: bonus
      school: abjuration
      lists: [{ list: cleric, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 1
      duration: { time: 1 minute }
      effects: [{ kind: buff, traits: [{ kind: sanctuary, dc: "@dc" }], endsOn: [attack] }]

- name: { en: Searing Smite, fr: Châtiment de fournaise }
  type: spell
  icon: flaming-trident
  level: 1
  actions:
    - nature: spell
      activation: bonus
      trigger: { on: hits, when: [melee, kind:weapon] }
      school: evocation
      lists: [{ list: paladin, level: 1 }]
      components: [verbal]
      range: { type: unlimited }
      maxTargets: 1
      duration: { time: 1 minute }
      effects:
        - { kind: damage, amount: (1+@upcast)d6, type: fire }
        - kind: buff
          traits:
            - { kind: recurring, on: turnStart, effects: [{ kind: damage, amount: (1+@upcast)d6, type: fire }] }
            - { kind: repeatSave, on: turnStart, save: con, dc: "@dc" }

- name: { en: Shield, fr: Bouclier }
  type: spell
  icon: magic-shield
  level: 1
  actions:
    - nature: spell
      activation: reaction
      trigger: { on: isHit, when: ["!self:running:shield"], aim: subject }
      school: abjuration
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: 1 round }
      effects:
        - kind: buff
          traits: [{ kind: modifier, to: ac, value: 5 }, { kind: immunity, to: [force], when: [descriptor:missile] }]
          name: { en: Shield, fr: Bouclier }
          until: userTurnStart
    - id: missiles
      name: { en: "Shield, against missiles", fr: "Bouclier, contre les projectiles" }
      nature: spell
      activation: reaction
      trigger: { on: takesDamage, when: [descriptor:missile, "!self:running:shield"], aim: subject }
      school: abjuration
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic]
      range: { type: personal }
      effects:
        - kind: buff
          traits: [{ kind: modifier, to: ac, value: 5 }, { kind: immunity, to: [force], when: [descriptor:missile] }]
          name: { en: Shield, fr: Bouclier }
          until: userTurnStart

- name: { en: Shield of Faith, fr: Bouclier de la foi }
  type: spell
  icon: templar-shield
  level: 1
  actions:
    - nature: spell
      activation: bonus
      school: abjuration
      lists: [{ list: cleric, level: 1 }, { list: paladin, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      duration: { time: 10 minutes, concentration: true }
      effects: [{ kind: buff, traits: [{ kind: modifier, to: ac, value: 2 }] }]

- name: { en: Silent Image, fr: Image silencieuse }
  type: spell
  icon: ghost
  level: 1
  automated: false
  notes:
    en: "A soundless picture that fits a 15-ft cube. A Magic action moves it, lifelike, anywhere in range. Touch gives it away; so does Study with Investigation against your DC."
    fr: "Une image muette tenant dans un cube de 4,50 m. Une action Magie l’anime et la déplace à portée. Le toucher la trahit, tout comme l’Étude avec Investigation contre votre DD."
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      maxTargets: 0
      duration: { time: 10 minutes, concentration: true }

- name: { en: Sleep, fr: Sommeil }
  type: spell
  icon: sleepy
  level: 1
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      descriptors: [sleep]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      area: { shape: sphere, feet: 5, affects: enemies }
      save: { type: wis }
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: condition
          id: incapacitated
          traits:
            - { kind: relief }
            - kind: repeatSave
              on: turnEnd
              effects: [{ kind: condition, id: unconscious, traits: [{ kind: relief }], endsOn: [wound] }]
              once: true
          endsOn: [wound]
        - { kind: saveTwist, twist: succeeds, when: [sleepless] }

- name: { en: Speak with Animals, fr: Communication avec les animaux }
  type: spell
  icon: paw-print
  level: 1
  automated: false
  notes:
    en: "You can talk with beasts and use Influence on them. They know at least the places and monsters nearby, and what they noticed in the last day."
    fr: "Vous conversez avec les bêtes et pouvez user d’Influence sur elles. Elles connaissent au moins les lieux et monstres voisins, et ce qu’elles ont remarqué depuis un jour."
  actions:
    - nature: spell
      activation: action
      ritual: true
      school: divination
      lists:
        - { list: bard, level: 1 }
        - { list: druid, level: 1 }
        - { list: ranger, level: 1 }
        - { list: warlock, level: 1 }
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: 10 minutes }

- name: { en: Thunderwave, fr: Vague tonnante }
  type: spell
  icon: sonic-boom
  level: 1
  notes:
    en: Loose objects are thrown back too. The boom carries 300 ft.
    fr: Les objets libres sont repoussés aussi. Le fracas porte à 90 m.
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists:
        - { list: bard, level: 1 }
        - { list: druid, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic]
      range: { type: personal }
      area: { shape: cube, feet: 15 }
      save: { type: con, onSuccess: half }
      effects: [{ kind: damage, amount: (2+@upcast)d8, type: thunder }, { kind: push, feet: 10, when: ["!saved"] }]

- name: { en: Unseen Servant, fr: Serviteur invisible }
  type: spell
  icon: broom
  level: 1
  automated: false
  notes:
    en: "An invisible helper (AC 10, 1 HP, Strength 2) does simple chores but never attacks. A Bonus Action has it move 15 ft and handle an object. It ends at 0 HP or past 60 ft from you."
    fr: "Un valet invisible (CA 10, 1 pv, Force 2) fait des corvées simples sans jamais attaquer. Une action Bonus le fait avancer de 4,50 m et manier un objet. Il disparaît à 0 pv ou à plus de 18 m de vous."
  actions:
    - nature: spell
      activation: action
      ritual: true
      school: conjuration
      lists: [{ list: bard, level: 1 }, { list: warlock, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      maxTargets: 0
      duration: { time: 1 hour }
