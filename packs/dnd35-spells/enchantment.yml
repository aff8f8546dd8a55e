- name: { en: Aid, fr: Aide }
  type: spell
  icon: heart-wings
  level: 2
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: cleric, level: 2 }, { list: goodDomain, level: 2 }, { list: luckDomain, level: 2 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1
      affects: ["foe:state:living"]
      duration: { time: "@casterLevel minutes" }
      resistible: true
      effects:
        - { kind: tempHp, amount: "1d8+min(@casterLevel,10)" }
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: 1, type: morale }
            - { kind: modifier, to: save, value: 1, type: morale, when: ["descriptor:fear"] }

- name: { en: Animal Messenger, fr: Messager animal }
  type: spell
  icon: raven
  level: 2
  automated: false
  notes:
    en: A wild Tiny animal carries a small object to a place that you know, and waits there.
    fr: Un animal sauvage de taille TP porte un petit objet jusqu’à un lieu que vous connaissez, et y attend.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: bard, level: 2 }, { list: druid, level: 2 }, { list: ranger, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:type:animal"]
      duration: { time: "@casterLevel days" }
      resistible: true

- name: { en: Animal Trance, fr: Hypnose des animaux }
  type: spell
  icon: snake
  level: 2
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting, sonic]
      lists: [{ list: bard, level: 2 }, { list: druid, level: 2 }]
      components: [verbal, somatic]
      range: { type: close }
      affects: ["foe:type:animal|foe:type:magicalBeast", "@foe.score.int<=2", "!foe:state:mindless"]
      duration: { concentration: true }
      save: { type: will }
      resistible: true
      variants:
        - id: fierce
          name: { en: "Dire, magical or trained to fight", fr: "Sanguinaires, magiques ou dressés au combat" }
          effects: [{ kind: hitDiceLimit, amount: 2d6 }, { kind: condition, id: fascinated, endsOn: [wound, attacked] }]
        - id: otherAnimals
          name: { en: Other animals, fr: Autres animaux }
          effects:
            - { kind: hitDiceLimit, amount: 2d6 }
            - { kind: condition, id: fascinated, endsOn: [wound, attacked] }
            - { kind: noSave }

- name: { en: Antipathy, fr: Aversion }
  type: spell
  icon: stop-sign
  level: 8
  automated: false
  notes:
    en: A place or object drives off one kind of creature, or one alignment. One that saves can stay, at −4 Dexterity. It cancels sympathy.
    fr: Un lieu ou un objet repousse une espèce ou un alignement. Une créature qui réussit sa sauvegarde peut rester, avec −4 en Dextérité. Annule attirance.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: druid, level: 9 }, { list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material, divineFocus]
      activation: long
      time: 1 hour
      range: { type: close }
      maxTargets: 0
      duration: { time: 2*@casterLevel hours, dismissible: true }
      save: { type: will, onSuccess: partial }
      resistible: true

- name: { en: Bane, fr: Imprécation }
  type: spell
  icon: despair
  level: 1
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, fear, mindAffecting]
      lists: [{ list: cleric, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: personal }
      area: { shape: burst, feet: 50, affects: enemies }
      duration: { time: "@casterLevel minutes" }
      save: { type: will }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: -1 }
            - { kind: modifier, to: save, value: -1, when: ["descriptor:fear"] }
        - { kind: cancels, keys: [bless] }

- name: { en: Binding, fr: Entrave }
  type: spell
  icon: crossed-chains
  level: 8
  automated: false
  notes:
    en: It imprisons a creature, which saves only if it has half your level in Hit Dice. Chains or sleep (DC −1) last a year a level; both (−2), a hedged prison (−3), a misty form or a gem (−4) are permanent. A release clause adds 2 to the DC, and helpers raise your level. It costs 500 gp a Hit Die.
    fr: Emprisonne une créature, qui ne se sauvegarde que si elle a la moitié de votre niveau en DV. Chaînes ou sommeil (DD −1) durent un an par niveau ; les deux (−2), un enclos (−3), une forme de brume ou une gemme (−4) sont permanents. Une clause de libération ajoute 2 au DD, et des assistants élèvent votre niveau. Coûte 500 po par DV.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material]
      activation: long
      time: 1 minute
      range: { type: close }
      maxTargets: 1
      affects: ["foe:state:living"]
      duration: { permanent: true, dismissible: true }
      save: { type: will }
      resistible: true

- name: { en: Bless, fr: Bénédiction }
  type: spell
  icon: angel-wings
  level: 1
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: cleric, level: 1 }, { list: paladin, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: personal }
      area: { shape: burst, feet: 50, affects: allies }
      duration: { time: "@casterLevel minutes" }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: 1, type: morale }
            - { kind: modifier, to: save, value: 1, type: morale, when: ["descriptor:fear"] }
        - { kind: cancels, keys: [bane] }

- name: { en: Calm Animals, fr: Apaisement des animaux }
  type: spell
  icon: dove
  level: 1
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: animalDomain, level: 1 }, { list: druid, level: 1 }, { list: ranger, level: 1 }]
      components: [verbal, somatic]
      range: { type: close }
      apart: 30
      affects: ["foe:type:animal"]
      duration: { time: "@casterLevel minutes" }
      save: { type: will }
      resistible: true
      variants:
        - id: fierce
          name: { en: "Dire, magical or trained to fight", fr: "Sanguinaires, magiques ou dressés au combat" }
          effects:
            - { kind: hitDiceLimit, amount: 2d4+@casterLevel }
            - { kind: buff, traits: [{ kind: quality, id: noAttacks }], endsOn: [wound, attacked] }
        - id: otherAnimals
          name: { en: Other animals, fr: Autres animaux }
          effects:
            - { kind: hitDiceLimit, amount: 2d4+@casterLevel }
            - { kind: buff, traits: [{ kind: quality, id: noAttacks }], endsOn: [wound, attacked] }
            - { kind: noSave }

- name: { en: Calm Emotions, fr: Apaisement des émotions }
  type: spell
  icon: dove
  level: 2
  automated: false
  notes:
    en: "Left to the GM: rage and morale bonuses lapse too, and violence against one subject frees them all."
    fr: "Au MJ : la rage et les bonus de moral cessent aussi, et une violence contre un sujet les libère tous."
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: bard, level: 2 }, { list: cleric, level: 2 }, { list: lawDomain, level: 2 }]
      components: [verbal, somatic, divineFocus]
      range: { type: medium }
      area: { shape: spread, feet: 20 }
      duration: { concentration: true, time: "@casterLevel rounds", dismissible: true }
      save: { type: will }
      resistible: true
      effects:
        - { kind: buff, traits: [{ kind: quality, id: noAttacks }], endsOn: [wound, attacked] }
        - { kind: suppress, descriptors: [fear] }
        - { kind: buff, traits: [{ kind: shieldsMind, conditions: [confused] }] }

- name: { en: Charm Animal, fr: Charme-animal }
  type: spell
  icon: charm
  level: 1
  notes:
    en: It takes you for a trusted friend. An attack by you or your allies ends it.
    fr: La cible vous tient pour un ami sûr. Une attaque de votre camp y met fin.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [charm, mindAffecting]
      lists: [{ list: druid, level: 1 }, { list: ranger, level: 1 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:type:animal"]
      duration: { time: "@casterLevel hours" }
      save: { type: will }
      resistible: true
      variants:
        - { id: calm, name: { en: Target at ease, fr: Cible sereine } }
        - id: threatened
          name: { en: Target threatened by your side, fr: Cible menacée par votre camp }
          save: { type: will, dcBonus: -5 }
      effects: [{ kind: condition, id: charmed }]

- name: { en: Charm Monster, fr: Charme-monstre }
  type: spell
  icon: charm
  level: 4
  notes:
    en: It takes you for a trusted friend. An attack by you or your allies ends it.
    fr: La cible vous tient pour un ami sûr. Une attaque de votre camp y met fin.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [charm, mindAffecting]
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:state:living"]
      duration: { time: "@casterLevel days" }
      save: { type: will }
      resistible: true
      variants:
        - { id: calm, name: { en: Target at ease, fr: Cible sereine } }
        - id: threatened
          name: { en: Target threatened by your side, fr: Cible menacée par votre camp }
          save: { type: will, dcBonus: -5 }
      effects: [{ kind: condition, id: charmed }]

- name: { en: Charm Person, fr: Charme-personne }
  type: spell
  icon: charm
  level: 1
  notes:
    en: It takes you for a trusted friend. An attack by you or your allies ends it.
    fr: La cible vous tient pour un ami sûr. Une attaque de votre camp y met fin.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [charm, mindAffecting]
      lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:type:humanoid"]
      duration: { time: "@casterLevel hours" }
      save: { type: will }
      resistible: true
      variants:
        - { id: calm, name: { en: Target at ease, fr: Cible sereine } }
        - id: threatened
          name: { en: Target threatened by your side, fr: Cible menacée par votre camp }
          save: { type: will, dcBonus: -5 }
      effects: [{ kind: condition, id: charmed }]

- name: { en: Command, fr: Injonction }
  type: spell
  icon: pointing
  level: 1
  automated: false
  notes:
    en: On its turn it does only that. Move its token, or have it drop what it holds.
    fr: À son tour, la cible ne fait que cela. Déplacez son pion, ou faites-lui lâcher ce qu’elle tient.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, language, mindAffecting]
      lists: [{ list: cleric, level: 1 }]
      components: [verbal]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:state:living"]
      duration: { time: 1 round }
      save: { type: will }
      resistible: true
      variants:
        - id: halt
          name: { en: Halt, fr: Halte }
          effects: [{ kind: buff, traits: [{ kind: quality, id: noActions }, { kind: quality, id: immobile }] }]
        - id: fall
          name: { en: Fall, fr: Tombe }
          effects: [{ kind: condition, id: prone }, { kind: buff, traits: [{ kind: quality, id: immobile }] }]
        - id: approach
          name: { en: Approach, fr: Approche }
          effects: [{ kind: buff, traits: [{ kind: quality, id: moveOnly }] }]
        - id: flee
          name: { en: Flee, fr: Fuis }
          effects: [{ kind: buff, traits: [{ kind: quality, id: moveOnly }] }]
        - { id: drop, name: { en: Drop, fr: Lâche }, effects: [{ kind: buff, traits: [] }] }

- name: { en: Confusion, fr: Confusion }
  type: spell
  icon: spiral-arrow
  level: 4
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists:
        - { list: bard, level: 3 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
        - { list: trickeryDomain, level: 4 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: medium }
      area: { shape: burst, feet: 15 }
      duration: { time: "@casterLevel rounds" }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: confused }]

- name: { en: Crushing Despair, fr: Désespoir foudroyant }
  type: spell
  icon: despair
  level: 4
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      area: { shape: cone, feet: 30 }
      duration: { time: "@casterLevel minutes" }
      save: { type: will }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: -2 }
            - { kind: modifier, to: damage, value: -2 }
            - { kind: modifier, to: save, value: -2 }
            - { kind: modifier, to: skill, value: -2 }
            - { kind: modifier, to: check, value: -2 }
            - { kind: modifier, to: initiative, value: -2 }
        - { kind: cancels, keys: [goodHope] }

- name: { en: Daze, fr: Hébétement }
  type: spell
  icon: star-swirl
  level: 0
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: bard, level: 0 }, { list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic, material]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:type:humanoid", "@foe.level<=4"]
      duration: { time: 1 round }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: dazed, when: ["foe:type:humanoid", "@foe.level<=4"] }]

- name: { en: Daze Monster, fr: Hébétement de monstre }
  type: spell
  icon: star-swirl
  level: 2
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: medium }
      maxTargets: 1
      affects: ["foe:state:living", "@foe.level<=6"]
      duration: { time: 1 round }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: dazed }]

- name: { en: Deep Slumber, fr: Sommeil profond }
  type: spell
  icon: night-sleep
  level: 3
  notes: { en: Shaking a sleeper awake is a standard action., fr: Réveiller un dormeur est une action simple. }
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting, sleep]
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      activation: long
      time: 1 round
      range: { type: close }
      area: { shape: burst, feet: 10 }
      affects: ["foe:state:living", "!foe:unconscious"]
      duration: { time: "@casterLevel minutes" }
      save: { type: will }
      resistible: true
      effects: [{ kind: hitDiceLimit, amount: 10 }, { kind: condition, id: asleep, endsOn: [wound] }]

- name: { en: Demand, fr: Exigence }
  type: spell
  icon: envelope
  level: 8
  automated: false
  notes:
    en: As sending, with a suggestion in its 25 words. The save resists only the suggestion.
    fr: Comme communication à distance, avec une suggestion dans ses 25 mots. La sauvegarde ne contre que la suggestion.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material, divineFocus]
      activation: long
      time: 10 minutes
      range: { type: unlimited }
      maxTargets: 1
      duration: { time: 1 round }
      save: { type: will, onSuccess: partial }
      resistible: true

- name: { en: Dominate Animal, fr: Domination d’animal }
  type: spell
  icon: puppet
  level: 3
  notes:
    en: It follows simple orders that you give by thought, though no suicidal one.
    fr: L’animal suit les ordres simples que vous lui donnez par la pensée, sauf s’ils sont suicidaires.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: animalDomain, level: 3 }, { list: druid, level: 3 }]
      components: [verbal, somatic]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 1
      affects: ["foe:type:animal"]
      duration: { time: "@casterLevel rounds" }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: dominated }]

- name: { en: Dominate Monster, fr: Domination universelle }
  type: spell
  icon: puppet
  level: 9
  notes:
    en: It obeys any order that is not suicidal. An order against its nature, or a day without your attention, gives it a new save.
    fr: La cible obéit à tout ordre non suicidaire. Un ordre contre sa nature, ou un jour sans votre attention, lui donne une nouvelle sauvegarde.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 1
      duration: { time: "@casterLevel days" }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: dominated }]

- name: { en: Dominate Person, fr: Domination }
  type: spell
  icon: puppet
  level: 5
  notes:
    en: It obeys any order that is not suicidal. An order against its nature, or a day without your attention, gives it a new save.
    fr: La cible obéit à tout ordre non suicidaire. Un ordre contre sa nature, ou un jour sans votre attention, lui donne une nouvelle sauvegarde.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: bard, level: 4 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 1
      affects: ["foe:type:humanoid"]
      duration: { time: "@casterLevel days" }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: dominated }]

- name: { en: Enthrall, fr: Discours captivant }
  type: spell
  icon: public-speaker
  level: 2
  automated: false
  notes:
    en: Listeners do nothing, and are friendly, while you speak and for 1d3 rounds more. Those of a hostile people or faith save at +4; those of 4 Hit Dice or Wisdom 16 stay alert and indifferent. An attack ends it.
    fr: Les auditeurs restent inactifs et amicaux tant que vous parlez, et 1d3 rounds de plus. Ceux d’un peuple ou d’une foi hostile ont +4 ; ceux de 4 DV ou de Sagesse 16 restent vigilants et indifférents. Une attaque y met fin.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [charm, language, mindAffecting, sonic]
      lists: [{ list: bard, level: 2 }, { list: cleric, level: 2 }]
      components: [verbal, somatic]
      activation: long
      time: 1 round
      range: { type: medium }
      duration: { concentration: true, time: 1 hour }
      save: { type: will }
      resistible: true

- name: { en: Feeblemind, fr: Débilité }
  type: spell
  icon: brain-freeze
  level: 5
  notes:
    en: It cannot speak or understand speech, but knows its friends. Only heal, a wish of any kind or a miracle ends it.
    fr: La cible ne parle ni ne comprend plus, mais reconnaît ses amis. Seuls guérison suprême, un souhait ou un miracle y mettent fin.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting, madness]
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: medium }
      maxTargets: 1
      save: { type: will }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: int, value: "min(0,1-@foe.score.int)" }
            - { kind: modifier, to: cha, value: "min(0,1-@foe.score.cha)" }
            - kind: forbids
              actions:
                - "kind:spell"
                - "!item:potion"
        - { kind: saveShift, amount: 4, when: ["foe:state:arcane"] }

- name: { en: Geas/Quest, fr: Quête }
  type: spell
  icon: scroll-unfurled
  level: 6
  automated: false
  notes:
    en: The subject must carry out a task that is not certain death. For each day of neglect it takes 3d6 damage, and is sickened unless it makes a Fortitude save. Remove curse needs a caster two levels above you.
    fr: Le sujet doit accomplir une tâche qui ne soit pas une mort certaine. Par jour de négligence, il subit 3d6 dégâts et devient fiévreux, sauf jet de Vigueur réussi. Délivrance des malédictions exige un lanceur de deux niveaux de plus que vous.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, language, mindAffecting]
      lists:
        - { list: bard, level: 6 }
        - { list: cleric, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
      components: [verbal]
      activation: long
      time: 10 minutes
      range: { type: close }
      maxTargets: 1
      affects: ["foe:state:living"]
      duration: { time: "@casterLevel days", dismissible: true }
      resistible: true

- name: { en: Good Hope, fr: Espoir }
  type: spell
  icon: sunrise
  level: 3
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: bard, level: 3 }]
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: "@casterLevel"
      apart: 30
      affects: ["foe:state:living"]
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: 2, type: morale }
            - { kind: modifier, to: damage, value: 2, type: morale }
            - { kind: modifier, to: save, value: 2, type: morale }
            - { kind: modifier, to: skill, value: 2, type: morale }
            - { kind: modifier, to: check, value: 2, type: morale }
            - { kind: modifier, to: initiative, value: 2, type: morale }
        - { kind: cancels, keys: [crushingDespair] }

- name: { en: Greater Command, fr: Injonction suprême }
  type: spell
  icon: pointing
  level: 5
  automated: false
  notes:
    en: On its turn it does only that. Move its token, or have it drop what it holds.
    fr: À son tour, la cible ne fait que cela. Déplacez son pion, ou faites-lui lâcher ce qu’elle tient.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, language, mindAffecting]
      lists: [{ list: cleric, level: 5 }]
      components: [verbal]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      affects: ["foe:state:living"]
      duration: { time: "@casterLevel rounds" }
      save: { type: will }
      resistible: true
      variants:
        - id: halt
          name: { en: Halt, fr: Halte }
          effects:
            - kind: buff
              traits: [{ kind: quality, id: noActions }, { kind: quality, id: immobile }, { kind: repeatedSave }]
        - id: fall
          name: { en: Fall, fr: Tombe }
          effects:
            - { kind: condition, id: prone }
            - { kind: buff, traits: [{ kind: quality, id: immobile }, { kind: repeatedSave }] }
        - id: approach
          name: { en: Approach, fr: Approche }
          effects: [{ kind: buff, traits: [{ kind: quality, id: moveOnly }, { kind: repeatedSave }] }]
        - id: flee
          name: { en: Flee, fr: Fuis }
          effects: [{ kind: buff, traits: [{ kind: quality, id: moveOnly }, { kind: repeatedSave }] }]
        - { id: drop, name: { en: Drop, fr: Lâche }, effects: [{ kind: buff, traits: [{ kind: repeatedSave }] }] }

- name: { en: Greater Heroism, fr: Héroïsme suprême }
  type: spell
  icon: laurel-crown
  level: 6
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: bard, level: 5 }, { list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - { kind: tempHp, amount: "min(@casterLevel,20)" }
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: 4, type: morale }
            - { kind: modifier, to: save, value: 4, type: morale }
            - { kind: modifier, to: skill, value: 4, type: morale }
            - { kind: immunity, to: [fear] }

- name: { en: Heroism, fr: Héroïsme }
  type: spell
  icon: laurel-crown
  level: 3
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: 2, type: morale }
            - { kind: modifier, to: save, value: 2, type: morale }
            - { kind: modifier, to: skill, value: 2, type: morale }

- name: { en: Hideous Laughter, fr: Fou rire }
  type: spell
  icon: jester-hat
  level: 2
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: close }
      maxTargets: 1
      affects: ["@foe.score.int>=3"]
      duration: { time: "@casterLevel rounds" }
      save: { type: will }
      resistible: true
      effects:
        - { kind: condition, id: prone }
        - { kind: buff, traits: [{ kind: quality, id: noActions }, { kind: quality, id: immobile }] }
        - { kind: saveShift, amount: -4, when: ["!sameType"] }

- name: { en: Hold Animal, fr: Immobilisation d’animal }
  type: spell
  icon: frozen-body
  level: 2
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: animalDomain, level: 2 }, { list: druid, level: 2 }, { list: ranger, level: 2 }]
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: 1
      affects: ["foe:type:animal"]
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: paralyzed, traits: [{ kind: repeatedSave }] }]

- name: { en: Hold Monster, fr: Immobilisation de monstre }
  type: spell
  icon: frozen-body
  level: 5
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists:
        - { list: bard, level: 4 }
        - { list: lawDomain, level: 6 }
        - { list: sorcerer, level: 5 }
        - { list: wizard, level: 5 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: medium }
      maxTargets: 1
      affects: ["foe:state:living"]
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: paralyzed, traits: [{ kind: repeatedSave }] }]

- name: { en: Hold Person, fr: Immobilisation de personne }
  type: spell
  icon: frozen-body
  level: 3
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 2 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic, focus, divineFocus]
      range: { type: medium }
      maxTargets: 1
      affects: ["foe:type:humanoid"]
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: paralyzed, traits: [{ kind: repeatedSave }] }]

- name: { en: Hypnotism, fr: Hypnose }
  type: spell
  icon: spiral-bloom
  level: 1
  automated: false
  notes:
    en: Each treats one short, fair request as if it were two steps friendlier, and forgets the spell.
    fr: Chaque cible accueille une requête brève et raisonnable comme si elle était plus amicale de deux crans, et oublie le sort.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic]
      activation: long
      time: 1 round
      range: { type: close }
      apart: 30
      affects: ["foe:state:living"]
      duration: { time: 2d4 rounds, dismissible: true }
      save: { type: will }
      resistible: true
      variants:
        - { id: severalAtPeace, name: { en: "Several, at peace", fr: "Plusieurs, au calme" } }
        - { id: inAFight, name: { en: In a fight, fr: En combat }, save: { type: will, dcBonus: -2 } }
        - { id: oneAtPeace, name: { en: "One, at peace", fr: "Une seule, au calme" }, save: { type: will, dcBonus: 2 } }
      effects: [{ kind: hitDiceLimit, amount: 2d4 }, { kind: condition, id: fascinated, endsOn: [wound, attacked] }]

- name: { en: Insanity, fr: Aliénation mentale }
  type: spell
  icon: brain-freeze
  level: 7
  notes:
    en: Only heal, greater restoration, a wish of any kind or a miracle ends it.
    fr: Seuls guérison suprême, restauration suprême, un souhait ou un miracle y mettent fin.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting, madness]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: 1
      affects: ["foe:state:living"]
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: confused }]

- name: { en: Irresistible Dance, fr: Danse irrésistible }
  type: spell
  icon: ballerina-shoes
  level: 8
  automated: false
  notes:
    en: "Left to the GM: its shield does not count, and it provokes on each of its turns."
    fr: "Au MJ : son bouclier ne compte pas, et elle provoque des attaques d’opportunité à chacun de ses tours."
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: bard, level: 6 }, { list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal]
      range: { type: reach }
      affects: ["foe:state:living"]
      duration: { time: 1d4+1 rounds }
      attack: { touch: true }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: quality, id: noActions }
            - { kind: quality, id: immobile }
            - { kind: modifier, to: ac, value: -4 }
            - { kind: modifier, to: save.ref, value: -10 }

- name: { en: Lesser Confusion, fr: Confusion mineure }
  type: spell
  icon: spiral-arrow
  level: 1
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: bard, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:state:living"]
      duration: { time: 1 round }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: confused }]

- name: { en: Lesser Geas, fr: Mission }
  type: spell
  icon: scroll-unfurled
  level: 4
  automated: false
  notes:
    en: A subject of 7 Hit Dice or fewer must carry out a task that is not certain death. For each day of neglect it takes −2 to all scores, down to −8. It is lifted as a curse, not dispelled.
    fr: Un sujet de 7 DV ou moins doit accomplir une tâche qui ne soit pas une mort certaine. Par jour de négligence, il subit −2 à toutes ses caractéristiques, jusqu’à −8. Se lève comme une malédiction, sans se dissiper.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, language, mindAffecting]
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 1
      affects: ["foe:state:living"]
      duration: { time: "@casterLevel days", dismissible: true }
      save: { type: will }
      resistible: true

- name: { en: Lullaby, fr: Berceuse }
  type: spell
  icon: musical-notes
  level: 0
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: bard, level: 0 }]
      components: [verbal, somatic]
      range: { type: medium }
      area: { shape: burst, feet: 10 }
      affects: ["foe:state:living"]
      duration: { concentration: true, extra: "@casterLevel rounds", dismissible: true }
      save: { type: will }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: skill.listen, value: -5 }
            - { kind: modifier, to: skill.spot, value: -5 }
            - { kind: modifier, to: save.will, value: -2, when: ["descriptor:sleep"] }

- name: { en: Mass Charm Monster, fr: Charme-monstre de groupe }
  type: spell
  icon: charm
  level: 8
  notes:
    en: It takes you for a trusted friend. An attack by you or your allies ends it. For one creature above the limit, use the second action.
    fr: La cible vous tient pour un ami sûr. Une attaque de votre camp y met fin. Pour une seule créature au-delà de la limite, utilisez la seconde action.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [charm, mindAffecting]
      lists: [{ list: bard, level: 6 }, { list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal]
      range: { type: close }
      apart: 30
      affects: ["foe:state:living"]
      duration: { time: "@casterLevel days" }
      save: { type: will }
      resistible: true
      variants:
        - { id: calm, name: { en: Target at ease, fr: Cible sereine } }
        - id: threatened
          name: { en: Target threatened by your side, fr: Cible menacée par votre camp }
          save: { type: will, dcBonus: -5 }
      effects: [{ kind: hitDiceLimit, amount: 2*@casterLevel }, { kind: condition, id: charmed }]
    - id: one
      name: { en: One creature, fr: Une seule créature }
      nature: spell
      school: enchantment
      descriptors: [charm, mindAffecting]
      components: [verbal]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:state:living"]
      duration: { time: "@casterLevel days" }
      save: { type: will }
      resistible: true
      variants:
        - { id: calm, name: { en: Target at ease, fr: Cible sereine } }
        - id: threatened
          name: { en: Target threatened by your side, fr: Cible menacée par votre camp }
          save: { type: will, dcBonus: -5 }
      effects: [{ kind: condition, id: charmed }]

- name: { en: Mass Hold Monster, fr: Immobilisation de monstre de groupe }
  type: spell
  icon: frozen-body
  level: 9
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic, focus, divineFocus]
      range: { type: medium }
      apart: 30
      affects: ["foe:state:living"]
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: paralyzed, traits: [{ kind: repeatedSave }] }]

- name: { en: Mass Hold Person, fr: Immobilisation de personne de groupe }
  type: spell
  icon: frozen-body
  level: 7
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, focus, divineFocus]
      range: { type: medium }
      apart: 30
      affects: ["foe:type:humanoid"]
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: paralyzed, traits: [{ kind: repeatedSave }] }]

- name: { en: Mass Suggestion, fr: Suggestion de groupe }
  type: spell
  icon: conversation
  level: 6
  automated: false
  notes:
    en: All the subjects follow the same course, of a sentence or two, that sounds reasonable. Plain self-harm ends it.
    fr: Tous les sujets suivent la même conduite, d’une ou deux phrases, qui paraît raisonnable. Un tort évident y met fin.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, language, mindAffecting]
      lists: [{ list: bard, level: 5 }, { list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, material]
      range: { type: medium }
      maxTargets: "@casterLevel"
      apart: 30
      duration: { time: "@casterLevel hours" }
      save: { type: will }
      resistible: true

- name: { en: Mind Fog, fr: Brume mentale }
  type: spell
  icon: fog
  level: 5
  notes:
    en: A moderate wind clears it in 4 rounds, a strong one in 1.
    fr: Un vent modéré la disperse en 4 rounds, un vent fort en 1.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: bard, level: 5 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      range: { type: medium }
      area: { shape: spread, feet: 20 }
      duration: { time: 30 minutes }
      save: { type: will }
      resistible: true
      effects:
        - kind: zone
          effects:
            - kind: buff
              duration: 30 minutes
              traits:
                - { kind: modifier, to: save.will, value: -10, type: competence }
                - { kind: modifier, to: check.wis, value: -10, type: competence }
                - { kind: whileInside, lingers: 2d6 rounds }
          immunity: 30 minutes

- name: { en: Modify Memory, fr: Modification de mémoire }
  type: spell
  icon: brain
  level: 4
  automated: false
  notes:
    en: You erase, sharpen, alter or invent up to 5 minutes of memory, taking as long to do it. An absurd memory is shrugged off.
    fr: Vous effacez, ravivez, altérez ou inventez jusqu’à 5 minutes de souvenirs, en y passant autant de temps. Un souvenir absurde est écarté.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: bard, level: 4 }]
      components: [verbal, somatic]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 1
      affects: ["foe:state:living"]
      duration: { permanent: true }
      save: { type: will }
      resistible: true

- name: { en: Power Word Blind, fr: Mot de pouvoir aveuglant }
  type: spell
  icon: blindfold
  level: 7
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }, { list: warDomain, level: 7 }]
      components: [verbal]
      range: { type: close }
      maxTargets: 1
      affects: ["@foe.hp<=200"]
      resistible: true
      effects:
        - { kind: condition, id: blinded, when: ["@foe.hp<=50"] }
        - { kind: condition, id: blinded, duration: 1d4+1 minutes, when: ["@foe.hp>=51", "@foe.hp<=100"] }
        - { kind: condition, id: blinded, duration: 1d4+1 rounds, when: ["@foe.hp>=101"] }

- name: { en: Power Word Kill, fr: Mot de pouvoir mortel }
  type: spell
  icon: death-note
  level: 9
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, death, mindAffecting]
      lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }, { list: warDomain, level: 9 }]
      components: [verbal]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:state:living", "@foe.hp<=100"]
      resistible: true
      effects: [{ kind: death }]

- name: { en: Power Word Stun, fr: Mot de pouvoir étourdissant }
  type: spell
  icon: knockout
  level: 8
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }, { list: warDomain, level: 8 }]
      components: [verbal]
      range: { type: close }
      maxTargets: 1
      affects: ["@foe.hp<=150"]
      resistible: true
      effects:
        - { kind: condition, id: stunned, duration: 4d4 rounds, when: ["@foe.hp<=50"] }
        - { kind: condition, id: stunned, duration: 2d4 rounds, when: ["@foe.hp>=51", "@foe.hp<=100"] }
        - { kind: condition, id: stunned, duration: 1d4 rounds, when: ["@foe.hp>=101"] }

- name: { en: Prayer, fr: Prière }
  type: spell
  icon: prayer
  level: 3
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: cleric, level: 3 }, { list: paladin, level: 3 }]
      components: [verbal, somatic, divineFocus]
      range: { type: personal }
      area: { shape: burst, feet: 40, affects: all }
      duration: { time: "@casterLevel rounds" }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: 1, type: luck }
            - { kind: modifier, to: damage, value: 1, type: luck }
            - { kind: modifier, to: save, value: 1, type: luck }
            - { kind: modifier, to: skill, value: 1, type: luck }
          when: [ally]
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: -1 }
            - { kind: modifier, to: damage, value: -1 }
            - { kind: modifier, to: save, value: -1 }
            - { kind: modifier, to: skill, value: -1 }
          when: ["!ally"]

- name: { en: Rage, fr: Rage }
  type: spell
  icon: enrage
  level: 3
  notes:
    en: As in a barbarian’s rage, nothing that takes patience can be done. No fatigue follows.
    fr: Comme en rage de berserker, rien de ce qui demande de la patience n’est possible. Aucune fatigue ne s’ensuit.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: floor(@casterLevel/3)
      apart: 30
      affects: ["foe:state:living"]
      willing: true
      duration: { concentration: true, extra: "@casterLevel rounds", dismissible: true }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: str, value: 2, type: morale }
            - { kind: modifier, to: con, value: 2, type: morale }
            - { kind: modifier, to: save.will, value: 1, type: morale }
            - { kind: modifier, to: ac, value: -2 }
            - kind: forbids
              actions:
                - "kind:spell"
                - "!item:potion"

- name: { en: Sleep, fr: Sommeil }
  type: spell
  icon: night-sleep
  level: 1
  notes: { en: Shaking a sleeper awake is a standard action., fr: Réveiller un dormeur est une action simple. }
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting, sleep]
      lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      activation: long
      time: 1 round
      range: { type: medium }
      area: { shape: burst, feet: 10 }
      affects: ["foe:state:living", "!foe:unconscious"]
      duration: { time: "@casterLevel minutes" }
      save: { type: will }
      resistible: true
      effects: [{ kind: hitDiceLimit, amount: 4 }, { kind: condition, id: asleep, endsOn: [wound] }]

- name: { en: Song of Discord, fr: Chant de discorde }
  type: spell
  icon: musical-notes
  level: 5
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting, sonic]
      lists: [{ list: bard, level: 5 }]
      components: [verbal, somatic]
      range: { type: medium }
      area: { shape: spread, feet: 20 }
      duration: { time: "@casterLevel rounds" }
      save: { type: will }
      resistible: true
      effects:
        - kind: buff
          traits:
            - kind: everyRound
              effects:
                - kind: roll
                  amount: 1d100
                  table: true
                  effects:
                    - kind: tell
                      text:
                        en: It attacks the nearest creature, as hard as it can.
                        fr: Elle attaque de son mieux la créature la plus proche.
                      when: ["@roll<=50"]
  notes:
    en: Each round, on 50 or less, the subject attacks whoever is nearest. It spares the unconscious.
    fr: Chaque round, sur 50 ou moins, le sujet attaque la créature la plus proche. Il épargne les inconscients.

- name: { en: Suggestion, fr: Suggestion }
  type: spell
  icon: conversation
  level: 3
  automated: false
  notes:
    en: The subject follows a course of a sentence or two that sounds reasonable. Plain self-harm ends it; a very apt idea gives −1 or −2 to the save.
    fr: Le sujet suit une conduite d’une ou deux phrases qui paraît raisonnable. Un tort évident y met fin ; une idée très à propos donne −1 ou −2 à la sauvegarde.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, language, mindAffecting]
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, material]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:state:living"]
      duration: { time: "@casterLevel hours" }
      save: { type: will }
      resistible: true

- name: { en: Symbol of Insanity, fr: Symbole d’aliénation mentale }
  type: spell
  icon: rune-stone
  level: 8
  automated: false
  notes:
    en: "The rune waits until it is read, touched or passed, as you choose, then glows for 10 minutes a level: use the second action on those within 60 ft. A password or attunement spares friends. As a magic trap, it is found and disarmed at DC 25 + its level."
    fr: "La rune attend d’être lue, touchée ou franchie, à votre choix, puis luit 10 minutes par niveau : utilisez la seconde action sur ceux qui sont à 18 m. Un mot de passe ou une harmonisation épargne les amis. Comme piège magique, il se trouve et se désamorce au DD 25 + son niveau."
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: cleric, level: 8 }, { list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material]
      materialCost: 5000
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
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      activation: free
      area: { shape: burst, feet: 60 }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: confused }]

- name: { en: Symbol of Persuasion, fr: Symbole de persuasion }
  type: spell
  icon: rune-stone
  level: 6
  automated: false
  notes:
    en: "The rune waits until it is read, touched or passed, as you choose, then glows for 10 minutes a level: use the second action on those within 60 ft. A password or attunement spares friends. As a magic trap, it is found and disarmed at DC 25 + its level."
    fr: "La rune attend d’être lue, touchée ou franchie, à votre choix, puis luit 10 minutes par niveau : utilisez la seconde action sur ceux qui sont à 18 m. Un mot de passe ou une harmonisation épargne les amis. Comme piège magique, il se trouve et se désamorce au DD 25 + son niveau."
  actions:
    - nature: spell
      school: enchantment
      descriptors: [charm, mindAffecting]
      lists: [{ list: cleric, level: 6 }, { list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      materialCost: 5000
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
      school: enchantment
      descriptors: [charm, mindAffecting]
      activation: free
      area: { shape: burst, feet: 60 }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: charmed, duration: "@casterLevel hours" }]

- name: { en: Symbol of Sleep, fr: Symbole de sommeil }
  type: spell
  icon: rune-stone
  level: 5
  automated: false
  notes:
    en: "The rune waits until it is read, touched or passed, as you choose, then glows for 10 minutes a level: use the second action on those within 60 ft. A password or attunement spares friends. As a magic trap, it is found and disarmed at DC 25 + its level."
    fr: "La rune attend d’être lue, touchée ou franchie, à votre choix, puis luit 10 minutes par niveau : utilisez la seconde action sur ceux qui sont à 18 m. Un mot de passe ou une harmonisation épargne les amis. Comme piège magique, il se trouve et se désamorce au DD 25 + son niveau."
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: cleric, level: 5 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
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
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      activation: free
      area: { shape: burst, feet: 60 }
      affects: ["@foe.level<=10"]
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: asleep, duration: 3d6*10 minutes }]

- name: { en: Symbol of Stunning, fr: Symbole d’étourdissement }
  type: spell
  icon: rune-stone
  level: 7
  automated: false
  notes:
    en: "The rune waits until it is read, touched or passed, as you choose, then glows for 10 minutes a level: use the second action on those within 60 ft. A password or attunement spares friends. As a magic trap, it is found and disarmed at DC 25 + its level."
    fr: "La rune attend d’être lue, touchée ou franchie, à votre choix, puis luit 10 minutes par niveau : utilisez la seconde action sur ceux qui sont à 18 m. Un mot de passe ou une harmonisation épargne les amis. Comme piège magique, il se trouve et se désamorce au DD 25 + son niveau."
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: cleric, level: 7 }, { list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      materialCost: 5000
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
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      activation: free
      area: { shape: burst, feet: 60 }
      save: { type: will }
      resistible: true
      effects: [{ kind: hitPointLimit, each: 150, amount: 150 }, { kind: condition, id: stunned, duration: 1d6 rounds }]

- name: { en: Sympathy, fr: Attirance }
  type: spell
  icon: charm
  level: 8
  automated: false
  notes:
    en: A place or object draws one kind of creature, or one alignment, to stay or to touch it. One that saves must save again 1d6 × 10 minutes later. It cancels antipathy.
    fr: Un lieu ou un objet pousse une espèce ou un alignement à y rester ou à le toucher. Qui réussit sa sauvegarde la rejoue 1d6 × 10 minutes plus tard. Annule aversion.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: druid, level: 9 }, { list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material]
      materialCost: 1500
      activation: long
      time: 1 hour
      range: { type: close }
      maxTargets: 0
      duration: { time: 2*@casterLevel hours, dismissible: true }
      save: { type: will }
      resistible: true

- name: { en: Touch of Idiocy, fr: Idiotie }
  type: spell
  icon: brain-freeze
  level: 2
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic]
      range: { type: reach }
      affects: ["foe:state:living"]
      duration: { time: 10*@casterLevel minutes }
      attack: { touch: true }
      resistible: true
      effects:
        - kind: roll
          amount: 1d6
          effects:
            - kind: buff
              duration: 10*@casterLevel minutes
              traits:
                - { kind: modifier, to: int, value: "-max(0,min(@roll,@foe.score.int-1))" }
                - { kind: modifier, to: wis, value: "-max(0,min(@roll,@foe.score.wis-1))" }
                - { kind: modifier, to: cha, value: "-max(0,min(@roll,@foe.score.cha-1))" }

- name: { en: Zone of Truth, fr: Zone de vérité }
  type: spell
  icon: scales
  level: 2
  automated: false
  notes:
    en: A creature that fails cannot knowingly lie there. It knows this, and can keep silent or evade.
    fr: Une créature qui échoue ne peut y mentir sciemment. Elle le sait, et peut se taire ou éluder.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: cleric, level: 2 }, { list: paladin, level: 2 }]
      components: [verbal, somatic, divineFocus]
      range: { type: close }
      area: { shape: emanation, feet: 20 }
      duration: { time: "@casterLevel minutes" }
      save: { type: will }
      resistible: true
