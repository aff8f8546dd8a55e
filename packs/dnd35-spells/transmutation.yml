- name: { en: Air Walk, fr: Marche dans les airs }
  type: spell
  icon: wingfoot
  level: 4
  automated: false
  notes:
    en: The subject walks on air, climbing at up to 45° and half speed. A strong wind pushes it. If it ends in the air, the subject sinks 60 ft. a round for 1d6 rounds, then falls.
    fr: Le sujet marche dans les airs et monte à 45° au plus, à demi-vitesse. Un vent fort le déporte. S’il cesse en l’air, le sujet descend de 18 m par round pendant 1d6 rounds, puis tombe.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [air]
      lists: [{ list: airDomain, level: 4 }, { list: cleric, level: 4 }, { list: druid, level: 4 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      resistible: true

- name: { en: Align Weapon, fr: Arme alignée }
  type: spell
  icon: relic-blade
  level: 2
  notes: { en: Target whoever carries the weapon., fr: Ciblez le porteur de l’arme. }
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: cleric, level: 2 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true, objects: true }
      resistible: true
      variants:
        - id: good
          name: { en: Good, fr: Bien }
          descriptors: [good]
          effects: [{ kind: imbueWeapon, sort: made, traits: [{ kind: strikesAs, tags: [good] }] }]
        - id: evil
          name: { en: Evil, fr: Mal }
          descriptors: [evil]
          effects: [{ kind: imbueWeapon, sort: made, traits: [{ kind: strikesAs, tags: [evil] }] }]
        - id: law
          name: { en: Law, fr: Loi }
          descriptors: [lawful]
          effects: [{ kind: imbueWeapon, sort: made, traits: [{ kind: strikesAs, tags: [lawful] }] }]
        - id: chaos
          name: { en: Chaos, fr: Chaos }
          descriptors: [chaotic]
          effects: [{ kind: imbueWeapon, sort: made, traits: [{ kind: strikesAs, tags: [chaotic] }] }]

- name: { en: Alter Self, fr: Modification d’apparence }
  type: spell
  icon: transform
  level: 2
  automated: false
  notes:
    en: You take a form of your own type, within one size, of no more Hit Dice than your level (5 at most). You gain its size, movement, natural armour and weapons, and racial skill bonuses and feats, but keep your scores. It gives +10 to Disguise.
    fr: Vous prenez une forme de votre type, à une taille près, d’au plus votre niveau en DV (5 au maximum). Vous en gagnez la taille, les déplacements, l’armure et les armes naturelles, les bonus de compétence et dons raciaux, mais gardez vos caractéristiques. Donne +10 en Déguisement.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes, dismissible: true }

- name: { en: Animal Growth, fr: Croissance animale }
  type: spell
  icon: growth
  level: 5
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: druid, level: 5 }
        - { list: ranger, level: 4 }
        - { list: sorcerer, level: 5 }
        - { list: wizard, level: 5 }
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: floor(@casterLevel/2)
      apart: 30
      affects: ["foe:type:animal", "@foe.size<=3"]
      duration: { time: "@casterLevel minutes" }
      save: { type: fort }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: resize, steps: 1 }
            - { kind: rival, group: size }
            - { kind: modifier, to: str, value: 8, type: size }
            - { kind: modifier, to: con, value: 4, type: size }
            - { kind: modifier, to: dex, value: -2, type: size }
            - { kind: modifier, to: ac, value: 2, type: naturalEnhancement }
            - { kind: damageReduction, amount: 10, bypass: [[magic]] }
            - { kind: modifier, to: save, value: 4, type: resistance }
        - { kind: noSave, when: [ally] }

- name: { en: Animal Shapes, fr: Métamorphose animale }
  type: spell
  icon: wolf-head
  level: 8
  notes:
    en: All take the same animal form. Each can leave it as a full-round action.
    fr: Tous prennent la même forme animale. Chacun peut la quitter par une action complexe.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: animalDomain, level: 7 }, { list: druid, level: 8 }]
      components: [verbal, somatic, divineFocus]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      willing: true
      duration: { time: "@casterLevel hours", dismissible: true }
      resistible: true
      effects: [{ kind: polymorph, form: named, maxHitDice: "min(@casterLevel,20)", heals: true }]

- name: { en: Animate Objects, fr: Animation d’objets }
  type: spell
  icon: magic-broom
  level: 6
  automated: false
  notes:
    en: One plain, unattended Small object a level fights for you as an animated object. Each size above counts double.
    fr: Un objet ordinaire abandonné de taille P par niveau combat pour vous comme objet animé. Chaque taille au-dessus compte double.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: bard, level: 6 }, { list: chaosDomain, level: 6 }, { list: cleric, level: 6 }]
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: 0
      duration: { time: "@casterLevel rounds" }

- name: { en: Animate Plants, fr: Animation des plantes }
  type: spell
  icon: evil-tree
  level: 7
  automated: false
  notes:
    en: One Large plant for every three levels fights as an animated object, for a round a level; each size above counts double. Or all plants in range entangle, for an hour a level.
    fr: Une plante de taille G par tranche de trois niveaux combat comme un objet animé, un round par niveau ; chaque taille au-dessus compte double. Ou toutes les plantes à portée enchevêtrent, une heure par niveau.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 7 }, { list: plantDomain, level: 7 }]
      components: [verbal]
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds" }

- name: { en: Animate Rope, fr: Corde animée }
  type: spell
  icon: rope-coil
  level: 1
  automated: false
  notes:
    en: "A rope coils, loops or knots itself, as a move action. Thrown with a ranged touch attack, it entangles (Reflex negates): Escape Artist DC 20 or Strength DC 23 frees the victim."
    fr: "Une corde s’enroule, se boucle ou se noue, par une action de mouvement. Lancée par une attaque de contact à distance, elle enchevêtre (Réflexes annule) : Évasion DD 20 ou Force DD 23 pour s’en libérer."
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: 0
      duration: { time: "@casterLevel rounds" }

- name: { en: Awaken, fr: Éveil }
  type: spell
  icon: brain
  level: 5
  automated: false
  notes:
    en: If you make a Will save, DC 10 + its Hit Dice, an animal gains 3d6 Intelligence, +1d3 Charisma and 2 Hit Dice, or a tree moves and has 3d6 in each mental score. It speaks, and is your friend.
    fr: Si vous réussissez un jet de Volonté, DD 10 + ses DV, un animal gagne 3d6 en Intelligence, +1d3 en Charisme et 2 DV, ou un arbre s’anime avec 3d6 dans chaque caractéristique mentale. Il parle et devient votre ami.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 5 }]
      components: [verbal, somatic, divineFocus]
      xp: 250
      activation: long
      time: 24 hours
      range: { type: reach }
      maxTargets: 1
      affects: ["foe:type:animal"]
      resistible: true

- name: { en: Baleful Polymorph, fr: Métamorphose funeste }
  type: spell
  icon: frog
  level: 5
  automated: false
  notes:
    en: "It becomes an animal of size Small or less and 1 Hit Die at most, with +4 to save if that would kill it. If it also fails the Will save, it loses its mind, spells and special abilities. Left to the GM: the new body."
    fr: "La cible devient un animal de taille P ou moins, d’un DV au plus, avec +4 à la sauvegarde si cela devait la tuer. Si elle rate aussi le jet de Volonté, elle perd son esprit, ses sorts et ses pouvoirs. Au MJ : le nouveau corps."
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 5 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      duration: { permanent: true }
      save: { type: fort }
      resistible: true
      effects:
        - kind: save
          type: will
          dc: "@dc"
          effects:
            - kind: tell
              text: { en: Its mind is now the animal’s too., fr: Son esprit devient aussi celui de l’animal. }

- name: { en: Barkskin, fr: Peau d’écorce }
  type: spell
  icon: oak
  level: 2
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 2 }, { list: ranger, level: 2 }, { list: plantDomain, level: 2 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1
      affects: ["foe:state:living"]
      duration: { time: 10*@casterLevel minutes }
      resistible: true
      effects:
        - kind: buff
          traits: [{ kind: modifier, to: ac, value: "max(2,min(5,1+floor(@casterLevel/3)))", type: naturalEnhancement }]
          when: ["!foe:type:undead", "!foe:type:construct"]

- name: { en: Bear’s Endurance, fr: Endurance de l’ours }
  type: spell
  icon: bear-head
  level: 2
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: cleric, level: 2 }
        - { list: druid, level: 2 }
        - { list: ranger, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: modifier, to: con, value: 4, type: enhancement }] }]

- name: { en: Bless Water, fr: Bénédiction de l’eau }
  type: spell
  icon: holy-water
  level: 1
  automated: false
  notes: { en: A flask of water becomes holy water., fr: Une flasque d’eau devient de l’eau bénite. }
  actions:
    - nature: spell
      school: transmutation
      descriptors: [good]
      lists: [{ list: cleric, level: 1 }, { list: paladin, level: 1 }]
      components: [verbal, somatic, material]
      materialCost: 25
      activation: long
      time: 1 minute
      range: { type: reach }
      maxTargets: 0
      save: { type: will, objects: true }
      resistible: true

- name: { en: Bless Weapon, fr: Bénédiction d’arme }
  type: spell
  icon: relic-blade
  level: 1
  notes:
    en: "Target whoever carries the weapon. Left to the GM: a weapon whose magic works on criticals, such as a keen one, must still confirm."
    fr: "Ciblez le porteur de l’arme. Au MJ : une arme dont la magie agit sur les critiques, comme une arme acérée, doit encore confirmer."
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: paladin, level: 1 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      effects:
        - kind: imbueWeapon
          sort: made
          traits:
            - { kind: strikesAs, tags: [magic], when: ["foe:alignment:evil"] }
            - { kind: strikesAs, tags: [good] }
            - { kind: sureCritical, when: ["foe:alignment:evil"] }
  automated: false

- name: { en: Blink, fr: Clignotement }
  type: spell
  icon: teleport
  level: 3
  automated: false
  notes:
    en: "Left to the GM: spells aimed at you fail half the time and your own one time in five; your foes lose their Dexterity to AC; you move at three-quarters speed, take half from falls, and pass through 5 ft. of solid matter half the time."
    fr: "Au MJ : les sorts qui vous visent échouent une fois sur deux, les vôtres une fois sur cinq ; vos adversaires perdent leur Dextérité à la CA ; vous allez aux trois quarts de votre vitesse, subissez la moitié des chutes et traversez 1,5 m de matière une fois sur deux."
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: "@casterLevel rounds", dismissible: true }
      effects:
        - kind: buff
          traits:
            - { kind: missChance, percent: 50, when: ["!foe:sense:seeInvisibility", "!descriptor:force"] }
            - { kind: missChance, percent: 20, when: ["!foe:sense:seeInvisibility|!descriptor:force"] }
            - { kind: missChance, percent: 20, own: true }
            - { kind: halfDamage, when: [area, "!descriptor:force"] }
            - { kind: modifier, to: attack, value: 2, when: ["!foe:sense:seeInvisibility"] }

- name: { en: Bull’s Strength, fr: Force de taureau }
  type: spell
  icon: bull
  level: 2
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: cleric, level: 2 }
        - { list: druid, level: 2 }
        - { list: paladin, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
        - { list: strengthDomain, level: 2 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: modifier, to: str, value: 4, type: enhancement }] }]

- name: { en: Cat’s Grace, fr: Grâce féline }
  type: spell
  icon: cat
  level: 2
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: bard, level: 2 }
        - { list: druid, level: 2 }
        - { list: ranger, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: modifier, to: dex, value: 4, type: enhancement }] }]

- name: { en: Changestaff, fr: Bâton sylvanien }
  type: spell
  icon: evil-tree
  level: 7
  notes:
    en: Your prepared staff fights as a treant, though it cannot rouse trees. At 0 hit points it is dust.
    fr: Votre bâton préparé combat comme un sylvanien, sans pouvoir éveiller les arbres. À 0 point de vie, il tombe en poussière.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 7 }]
      components: [verbal, somatic, focus]
      activation: long
      time: 1 round
      range: { type: reach }
      maxTargets: 0
      duration: { time: "@casterLevel hours", dismissible: true }
      effects: [{ kind: summon, creatures: [{ key: treant, name: { en: Treant, fr: Sylvanien } }] }]

- name: { en: Chill Metal, fr: Métal gelé }
  type: spell
  icon: metal-bar
  level: 2
  notes:
    en: Target those who wear or hold the metal. End the effect if they drop it.
    fr: Ciblez ceux qui portent ou tiennent le métal. Mettez fin à l’effet s’ils le lâchent.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [cold]
      lists: [{ list: druid, level: 2 }]
      components: [verbal, somatic, divineFocus]
      range: { type: close }
      maxTargets: floor(@casterLevel/2)
      apart: 30
      duration: { time: 7 rounds }
      save: { type: will, objects: true }
      resistible: true
      variants:
        - id: metalArmourOrAHeavyLoadO
          name: { en: Metal armour or a heavy load of metal, fr: Armure ou lourde charge de métal }
          effects:
            - kind: buff
              traits:
                - kind: everyRound
                  effects:
                    - { kind: damage, amount: 1d4, type: cold, when: ["@round<=1|@round>=5", "@round<=5"] }
                    - { kind: damage, amount: 2d4, type: cold, when: ["@round>=2", "@round<=4"] }
            - { kind: cancels, keys: [heatMetal] }
        - id: aLittleMetal
          name: { en: A little metal, fr: Peu de métal }
          effects:
            - kind: buff
              traits:
                - kind: everyRound
                  effects:
                    - { kind: damage, amount: 1, type: cold, when: ["@round<=1|@round>=5", "@round<=5"] }
                    - { kind: damage, amount: 2, type: cold, when: ["@round>=2", "@round<=4"] }
            - { kind: cancels, keys: [heatMetal] }

- name: { en: Command Plants, fr: Empire végétal }
  type: spell
  icon: carnivorous-plant
  level: 4
  notes:
    en: They understand you, are friendly, and do what you talk them into with an opposed Charisma check.
    fr: Les cibles vous comprennent, sont amicales et font ce que vous obtenez d’elles par un test de Charisme opposé.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 4 }, { list: plantDomain, level: 4 }, { list: ranger, level: 3 }]
      components: [verbal]
      range: { type: close }
      apart: 30
      affects: ["foe:type:plant"]
      duration: { time: "@casterLevel days" }
      save: { type: will }
      resistible: true
      effects:
        - { kind: hitDiceLimit, amount: 2*@casterLevel }
        - { kind: buff, traits: [{ kind: condition, id: charmed }] }

- name: { en: Control Plants, fr: Contrôle des plantes }
  type: spell
  icon: carnivorous-plant
  level: 8
  notes:
    en: They obey your voice, whatever the language, and never attack you.
    fr: Les cibles obéissent à votre voix, en toute langue, et ne vous attaquent jamais.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 8 }, { list: plantDomain, level: 8 }]
      components: [verbal, somatic, divineFocus]
      range: { type: close }
      apart: 30
      affects: ["foe:type:plant"]
      duration: { time: "@casterLevel minutes" }
      save: { type: will }
      effects:
        - { kind: hitDiceLimit, amount: 2*@casterLevel }
        - { kind: buff, traits: [{ kind: condition, id: dominated }] }

- name: { en: Control Water, fr: Contrôle de l’eau }
  type: spell
  icon: big-wave
  level: 6
  automated: false
  notes:
    en: Water falls or rises 2 ft. a level, over a square of 10 ft. a level. Lowering it makes a whirlpool at sea, and slows water creatures (Will negates).
    fr: L’eau baisse ou monte de 0,6 m par niveau, sur un carré de 3 m par niveau. La baisser crée un tourbillon en mer et ralentit les créatures d’eau (Volonté annule).
  actions:
    - nature: spell
      school: transmutation
      descriptors: [water]
      lists:
        - { list: cleric, level: 4 }
        - { list: druid, level: 4 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
        - { list: waterDomain, level: 4 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: long }
      maxTargets: 0
      duration: { time: 10*@casterLevel minutes, dismissible: true }

- name: { en: Control Weather, fr: Contrôle du climat }
  type: spell
  icon: raining
  level: 7
  automated: false
  notes:
    en: Within two miles, the weather turns in 10 minutes to any that suits the season. A standard action changes it again. A druid has three miles and twice the time.
    fr: À 3 km à la ronde, le temps devient en 10 minutes celui que vous voulez, selon la saison. Une action simple le change encore. Un druide a 4,5 km et une durée double.
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: airDomain, level: 7 }
        - { list: cleric, level: 7 }
        - { list: druid, level: 7 }
        - { list: sorcerer, level: 7 }
        - { list: wizard, level: 7 }
      components: [verbal, somatic]
      activation: long
      time: 10 minutes
      range: { type: fixed, feet: 10560 }
      maxTargets: 0
      duration: { time: 4d12 hours }

- name: { en: Control Winds, fr: Contrôle des vents }
  type: spell
  icon: windy-stripes
  level: 5
  automated: false
  notes:
    en: You set the wind’s direction, and change its force one step for every three levels, around a calm eye of up to 80 ft. Creatures there save each round against the wind.
    fr: Vous fixez la direction du vent et changez sa force d’un cran par tranche de trois niveaux, autour d’un œil calme de 24 m au plus. Les créatures s’y sauvegardent chaque round contre le vent.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [air]
      lists: [{ list: airDomain, level: 5 }, { list: druid, level: 5 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 40, plus: 40*(@casterLevel-1) }
      maxTargets: 0
      duration: { time: 10*@casterLevel minutes }
      save: { type: fort }

- name: { en: Darkvision, fr: Vision dans le noir }
  type: spell
  icon: night-vision
  level: 2
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: ranger, level: 3 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel hours" }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: sense, sense: darkvision, feet: 60 }] }]

- name: { en: Diminish Plants, fr: Rabougrissement des plantes }
  type: spell
  icon: scythe
  level: 3
  automated: false
  notes:
    en: Growth within a 100 ft. radius, at long range, shrinks to a third. Or crops within half a mile yield a third less for a year. It undoes plant growth.
    fr: La végétation d’un rayon de 30 m, à longue portée, se réduit au tiers. Ou les cultures à 800 m rendent un tiers de moins pendant un an. Annule croissance végétale.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 3 }, { list: ranger, level: 3 }]
      components: [verbal, somatic, divineFocus]
      range: { type: unlimited }
      maxTargets: 0

- name: { en: Disintegrate, fr: Désintégration }
  type: spell
  icon: disintegrate
  level: 6
  notes:
    en: It leaves only dust and gear. It also unmakes a 10 ft. cube of matter, or a thing of force.
    fr: Il ne laisse que poussière et équipement. Il anéantit aussi un cube de matière de 3 m, ou une création de force.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: destructionDomain, level: 7 }, { list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material, divineFocus]
      range: { type: medium }
      attack: { ranged: true, touch: true }
      save: { type: fort, onSuccess: partial, objects: true }
      resistible: true
      effects:
        - { kind: damage, amount: "(2*min(@casterLevel,20))d6", type: untyped, when: ["!saved"] }
        - { kind: damage, amount: 5d6, type: untyped, when: [saved] }
        - { kind: destroy }

- name: { en: Disrupting Weapon, fr: Arme destructrice }
  type: spell
  icon: broken-skull
  level: 5
  automated: false
  notes:
    en: "An undead of no more Hit Dice than your level that the weapon hits must save or be destroyed: use the second action."
    fr: "Un mort-vivant touché par l’arme, s’il n’a pas plus de DV que votre niveau, doit réussir sa sauvegarde ou être détruit : utilisez la seconde action."
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: cleric, level: 5 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 0
      duration: { time: "@casterLevel rounds" }
      save: { type: will, harmless: true, objects: true }
      resistible: true
    - id: disrupt
      name: { en: Disrupt, fr: Détruire }
      when: [running]
      nature: spell
      school: transmutation
      activation: free
      maxTargets: 1
      affects: ["foe:type:undead", "@foe.level<=@casterLevel"]
      save: { type: will }
      effects: [{ kind: destroy, outright: true }]

- name: { en: Eagle’s Splendor, fr: Splendeur de l’aigle }
  type: spell
  icon: eagle-head
  level: 2
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 2 }
        - { list: paladin, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: modifier, to: cha, value: 4, type: enhancement }] }]

- name: { en: Enlarge Person, fr: Agrandissement }
  type: spell
  icon: growth
  level: 1
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }, { list: strengthDomain, level: 1 }]
      components: [verbal, somatic, material]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 1
      affects: ["foe:type:humanoid"]
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: fort }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: resize, steps: 1 }
            - { kind: rival, group: size }
            - { kind: modifier, to: str, value: 2, type: size }
            - { kind: modifier, to: dex, value: -2, type: size }
        - { kind: cancels, keys: [reducePerson, massReducePerson] }
        - { kind: noSave, when: [ally] }

- name: { en: Entangle, fr: Enchevêtrement }
  type: spell
  icon: vines
  level: 1
  notes: { en: It needs plants in the area., fr: Il faut des plantes dans la zone. }
  actions:
    - nature: spell
      school: transmutation
      descriptors: [hindering]
      lists: [{ list: druid, level: 1 }, { list: plantDomain, level: 1 }, { list: ranger, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: long }
      area: { shape: spread, feet: 40 }
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: ref }
      effects:
        - kind: zone
          traits: [{ kind: quality, id: halfSpeed, when: ["!self:running:freedomOfMovement"] }]
          effects:
            - kind: condition
              id: entangled
              duration: "@casterLevel minutes"
              traits:
                - { kind: quality, id: immobile }
                - { kind: escapable, figures: [check.str, skill.escapeArtist], dc: 20 }
                - { kind: whileInside }

- name: { en: Erase, fr: Effacement }
  type: spell
  icon: quill-ink
  level: 1
  automated: false
  notes:
    en: It wipes a scroll or two pages (90% without touching). Magic writing needs a touch and a caster level check, DC 15; failing sets off a trap.
    fr: Efface un parchemin ou deux pages (90 % sans contact). Un écrit magique exige un contact et un test de niveau de lanceur de sorts, DD 15 ; un échec déclenche le piège.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 0

- name: { en: Ethereal Jaunt, fr: Forme éthérée }
  type: spell
  icon: magic-portal
  level: 7
  automated: false
  notes:
    en: "Left to the GM: half speed in any direction, and 1d6 damage for each 5 ft. to open space if it ends inside a solid."
    fr: "Au MJ : demi-vitesse dans toutes les directions, et 1d6 dégâts par 1,5 m jusqu’à l’air libre si le sort cesse dans un solide."
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: cleric, level: 7 }, { list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: "@casterLevel rounds", dismissible: true }
      effects: [{ kind: condition, id: ethereal }]

- name: { en: Etherealness, fr: Passage dans l’éther }
  type: spell
  icon: magic-portal
  level: 9
  automated: false
  notes:
    en: "Left to the GM: half speed in any direction, and 1d6 damage for each 5 ft. to open space if it ends inside a solid."
    fr: "Au MJ : demi-vitesse dans toutes les directions, et 1d6 dégâts par 1,5 m jusqu’à l’air libre si le sort cesse dans un solide."
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: cleric, level: 9 }, { list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1+floor(@casterLevel/3)
      willing: true
      duration: { time: "@casterLevel minutes", dismissible: true }
      resistible: true
      effects: [{ kind: condition, id: ethereal }]

- name: { en: Expeditious Retreat, fr: Repli expéditif }
  type: spell
  icon: sprint
  level: 1
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects: [{ kind: buff, traits: [{ kind: modifier, to: speed.land, value: 30, type: enhancement }] }]

- name: { en: Fabricate, fr: Fabrication }
  type: spell
  icon: anvil
  level: 5
  automated: false
  notes:
    en: "Raw material becomes finished goods: 10 cubic feet a level, or 1 of mineral, at a round for each. Fine work needs a Craft check."
    fr: "Une matière première devient un produit fini : 300 litres par niveau, ou 30 de minéral, à un round par unité. Un ouvrage fin exige un test d’Artisanat."
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      activation: long
      range: { type: close }
      maxTargets: 0

- name: { en: Feather Fall, fr: Feuille morte }
  type: spell
  icon: feather
  level: 1
  automated: false
  notes:
    en: "The subjects fall 60 ft. a round and land unhurt: end the effect then. Each size above Medium counts double."
    fr: "Les sujets tombent de 18 m par round et se posent sans mal : mettez alors fin à l’effet. Chaque taille au-dessus de M compte double."
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal]
      activation: free
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 20
      duration: { time: "@casterLevel rounds" }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: absorption, type: falling }] }]

- name: { en: Flame Arrow, fr: Flèches enflammées }
  type: spell
  icon: flaming-arrow
  level: 3
  automated: false
  notes:
    en: Target the archer. End the effect after fifty shots.
    fr: Ciblez le tireur. Mettez fin à l’effet après cinquante tirs.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [fire]
      lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: close }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      effects:
        - kind: buff
          traits:
            - kind: attackEffects
              effects: [{ kind: damage, amount: 1d6, type: fire }]
              when: [ranged, "kind:weapon"]

- name: { en: Flesh to Stone, fr: Pétrification }
  type: spell
  icon: stone-bust
  level: 6
  notes: { en: Only a creature of flesh., fr: Seulement sur une créature de chair. }
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      range: { type: medium }
      maxTargets: 1
      save: { type: fort }
      resistible: true
      effects: [{ kind: condition, id: petrified }]

- name: { en: Fly, fr: Vol }
  type: spell
  icon: feathered-wing
  level: 3
  notes:
    en: Good manoeuvrability. If it ends in the air, the subject sinks 60 ft. a round for 1d6 rounds, then falls.
    fr: Bonne manœuvrabilité. S’il cesse en l’air, le sujet descend de 18 m par round pendant 1d6 rounds, puis tombe.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }, { list: travelDomain, level: 3 }]
      components: [verbal, somatic, focus, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: grantedSpeed, mode: fly, feet: 60 }] }]

- name: { en: Fox’s Cunning, fr: Ruse du renard }
  type: spell
  icon: fox-head
  level: 2
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: modifier, to: int, value: 4, type: enhancement }] }]

- name: { en: Gaseous Form, fr: État gazeux }
  type: spell
  icon: fog
  level: 3
  notes:
    en: The subject drifts slowly, cannot run, and slips through cracks but not into liquid.
    fr: Le sujet flotte lentement, ne peut courir et se glisse par les fissures, mais pas dans un liquide.
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: airDomain, level: 3 }
        - { list: bard, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
      components: [somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      willing: true
      duration: { time: 2*@casterLevel minutes, dismissible: true }
      effects: [{ kind: condition, id: gaseous, traits: [{ kind: immunity, to: [poison, critical] }] }]

- name: { en: Giant Vermin, fr: Vermine géante }
  type: spell
  icon: scorpion
  level: 4
  automated: false
  notes:
    en: Three centipedes, two spiders or a scorpion grow Medium; Large from level 10, Huge from 14, Gargantuan from 18, Colossal at 20. They follow simple orders.
    fr: Trois mille-pattes, deux araignées ou un scorpion atteignent la taille M ; G dès le niveau 10, TG dès 14, Gig dès 18, C à 20. Ils suivent des ordres simples.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: cleric, level: 4 }, { list: druid, level: 4 }]
      components: [verbal, somatic, divineFocus]
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel minutes" }
      resistible: true

- name: { en: Glibness, fr: Bagou }
  type: spell
  icon: lips
  level: 3
  automated: false
  notes:
    en: The bonus is only for lies. Magic that would catch or bar a lie needs a caster level check, DC 15 + your level.
    fr: Le bonus ne vaut que pour mentir. Une magie qui détecte ou interdit le mensonge exige un test de niveau de lanceur de sorts, DD 15 + votre niveau.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: bard, level: 3 }]
      components: [somatic]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      effects: [{ kind: buff, traits: [{ kind: modifier, to: skill.bluff, value: 30 }] }]

- name: { en: Goodberry, fr: Baie nourricière }
  type: spell
  icon: berries-bowl
  level: 1
  automated: false
  notes:
    en: "2d4 berries each feed a Medium creature for a meal, and heal 1 point: at most 8 points a day."
    fr: 2d4 baies valent chacune un repas pour une créature de taille M et soignent 1 point, 8 au plus par jour.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 0
      duration: { time: "@casterLevel days" }
      resistible: true
    - id: eat
      name: { en: Eat berries, fr: Manger des baies }
      when: [running]
      nature: spell
      school: transmutation
      range: { type: reach }
      maxTargets: 1
      inputs: [{ id: berries, name: { en: Berries, fr: Baies }, initial: 1, max: 8 }]
      effects: [{ kind: heal, amount: "@input.berries" }]

- name: { en: Greater Magic Fang, fr: Morsure magique suprême }
  type: spell
  icon: fangs
  level: 3
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 3 }, { list: ranger, level: 3 }]
      components: [verbal, somatic, divineFocus]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:state:living"]
      duration: { time: "@casterLevel hours" }
      save: { type: will, harmless: true }
      resistible: true
      variants:
        - id: oneNaturalWeapon
          name: { en: One natural weapon, fr: Une arme naturelle }
          effects:
            - kind: imbueWeapon
              sort: natural
              traits:
                - { kind: modifier, to: attack, value: "max(1,min(5,floor(@casterLevel/4)))", type: enhancement }
                - { kind: modifier, to: damage, value: "max(1,min(5,floor(@casterLevel/4)))", type: enhancement }
              magic: true
        - id: allNaturalWeapons
          name: { en: All natural weapons, fr: Toutes les armes naturelles }
          effects:
            - kind: buff
              traits:
                - { kind: modifier, to: attack, value: 1, type: enhancement, when: ["tag:natural"] }
                - { kind: modifier, to: damage, value: 1, type: enhancement, when: ["tag:natural"] }
                - { kind: strikesAs, tags: [magic], when: ["tag:natural"] }

- name: { en: Greater Magic Weapon, fr: Arme magique suprême }
  type: spell
  icon: sparkling-sabre
  level: 3
  notes: { en: Target whoever carries the weapon., fr: Ciblez le porteur de l’arme. }
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: cleric, level: 4 }
        - { list: paladin, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: close }
      maxTargets: 1
      duration: { time: "@casterLevel hours" }
      save: { type: will, harmless: true, objects: true }
      resistible: true
      effects:
        - kind: imbueWeapon
          sort: made
          traits:
            - { kind: modifier, to: attack, value: "max(1,min(5,floor(@casterLevel/4)))", type: enhancement }
            - { kind: modifier, to: damage, value: "max(1,min(5,floor(@casterLevel/4)))", type: enhancement }
          magic: true

- name: { en: Haste, fr: Rapidité }
  type: spell
  icon: sprint
  level: 3
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      duration: { time: "@casterLevel rounds" }
      save: { type: fort, harmless: true }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: hastened }
            - { kind: modifier, to: attack, value: 1 }
            - { kind: modifier, to: ac, value: 1, type: dodge }
            - { kind: modifier, to: save.ref, value: 1, type: dodge }
            - { kind: modifier, to: speed.land, value: "min(30,@foe.speed.land)", type: enhancement }
            - { kind: modifier, to: speed.swim, value: "min(30,@foe.speed.swim)", type: enhancement }
            - { kind: modifier, to: speed.climb, value: "min(30,@foe.speed.climb)", type: enhancement }
            - { kind: modifier, to: speed.burrow, value: "min(30,@foe.speed.burrow)", type: enhancement }
            - { kind: modifier, to: speed.fly, value: 30, type: enhancement }
        - { kind: cancels, keys: [slow] }

- name: { en: Heat Metal, fr: Métal brûlant }
  type: spell
  icon: metal-bar
  level: 2
  notes:
    en: Target those who wear or hold the metal. End the effect if they drop it.
    fr: Ciblez ceux qui portent ou tiennent le métal. Mettez fin à l’effet s’ils le lâchent.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [fire]
      lists: [{ list: druid, level: 2 }, { list: sunDomain, level: 2 }]
      components: [verbal, somatic, divineFocus]
      range: { type: close }
      maxTargets: floor(@casterLevel/2)
      apart: 30
      duration: { time: 7 rounds }
      save: { type: will, objects: true }
      resistible: true
      variants:
        - id: metalArmourOrAHeavyLoadO
          name: { en: Metal armour or a heavy load of metal, fr: Armure ou lourde charge de métal }
          effects:
            - kind: buff
              traits:
                - kind: everyRound
                  effects:
                    - { kind: damage, amount: 1d4, type: fire, when: ["@round<=1|@round>=5", "@round<=5"] }
                    - { kind: damage, amount: 2d4, type: fire, when: ["@round>=2", "@round<=4"] }
            - { kind: cancels, keys: [chillMetal] }
        - id: aLittleMetal
          name: { en: A little metal, fr: Peu de métal }
          effects:
            - kind: buff
              traits:
                - kind: everyRound
                  effects:
                    - { kind: damage, amount: 1, type: fire, when: ["@round<=1|@round>=5", "@round<=5"] }
                    - { kind: damage, amount: 2, type: fire, when: ["@round>=2", "@round<=4"] }
            - { kind: cancels, keys: [chillMetal] }

- name: { en: Iron Body, fr: Corps de fer }
  type: spell
  icon: metal-golem-head
  level: 8
  notes:
    en: You weigh ten times as much, and rust harms you as it does an iron golem.
    fr: Vous pesez dix fois plus, et la rouille vous atteint comme un golem de fer.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: earthDomain, level: 8 }, { list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material, divineFocus]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects:
        - kind: buff
          traits:
            - { kind: damageReduction, amount: 15, bypass: [[adamantine]] }
            - kind: immunity
              to: [blinded, critical, abilityDamage, deafened, disease, electricity, poison, stun, inhaled]
            - { kind: halfDamage, tags: [acid, fire] }
            - { kind: spared, hazard: withoutAir }
            - { kind: modifier, to: str, value: 6, type: enhancement }
            - { kind: modifier, to: dex, value: "-max(0,min(6,@foe.score.dex-1))" }
            - { kind: quality, id: halfSpeed }
            - { kind: quality, id: improvedUnarmedStrike }
            - { kind: armor, category: light, bonus: 0, checkPenalty: 8, spellFailure: 50 }
            - kind: forbids
              actions:
                - "item:potion"
    - id: fist
      name: { en: Iron fist, fr: Poing de fer }
      when: [running]
      nature: weapon
      activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects:
        - { kind: damage, amount: 1d6, type: bludgeoning, strength: 1, when: ["@size>=0"] }
        - { kind: damage, amount: 1d4, type: bludgeoning, strength: 1, when: ["@size<=-1"] }

- name: { en: Ironwood, fr: Bois de fer }
  type: spell
  icon: wood-beam
  level: 6
  automated: false
  notes:
    en: Five pounds of wood a level are as strong and fireproof as steel, at a minute a pound. Half as much makes a +1 weapon, shield or armour.
    fr: 2,5 kg de bois par niveau valent l’acier et ne brûlent pas, à une minute par livre. La moitié donne une arme, un bouclier ou une armure +1.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 6 }]
      components: [verbal, somatic, material]
      activation: long
      time: 1 minute
      range: { type: fixed, feet: 0 }
      maxTargets: 0
      duration: { time: "@casterLevel days", dismissible: true }

- name: { en: Jump, fr: Saut }
  type: spell
  icon: jump-across
  level: 1
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: druid, level: 1 }
        - { list: ranger, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: skill.jump, value: "10*min(3,1+floor((@casterLevel-1)/4))", type: enhancement }

- name: { en: Keen Edge, fr: Affûtage }
  type: spell
  icon: sharp-axe
  level: 3
  notes: { en: Target whoever carries the weapon., fr: Ciblez le porteur de l’arme. }
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, harmless: true, objects: true }
      resistible: true
      effects: [{ kind: imbueWeapon, sort: edged, traits: [{ kind: keen }] }]

- name: { en: Knock, fr: Déblocage }
  type: spell
  icon: key
  level: 2
  automated: false
  notes:
    en: It opens up to two locks, bars or catches on one door or chest. An arcane lock is lifted for 10 minutes. It raises no portcullis.
    fr: Ouvre jusqu’à deux serrures, barres ou loquets d’une porte ou d’un coffre. Un verrou du mage est levé 10 minutes. Ne lève pas de herse.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal]
      range: { type: medium }
      maxTargets: 0

- name: { en: Levitate, fr: Lévitation }
  type: spell
  icon: meditation
  level: 2
  automated: false
  notes:
    en: As a move action you raise or lower the subject, of up to 100 lb. a level, by 20 ft. Its attacks take −1, then −2 and so on to −5, until it spends a round steadying itself.
    fr: Par une action de mouvement, vous faites monter ou descendre de 6 m le sujet, de 50 kg par niveau au plus. Ses attaques subissent −1, puis −2, jusqu’à −5, tant qu’il ne passe pas un round à se stabiliser.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, focus]
      range: { type: close }
      maxTargets: 1
      willing: true
      duration: { time: "@casterLevel minutes", dismissible: true }

- name: { en: Liveoak, fr: Chêne animé }
  type: spell
  icon: evil-tree
  level: 6
  automated: false
  notes:
    en: One Huge oak near your home or a place that you guard wakes as a treant when your phrase, a word a level, comes true.
    fr: Un chêne de taille TG, près de votre demeure ou d’un lieu que vous gardez, s’éveille en sylvanien quand se réalise votre phrase, d’un mot par niveau.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 6 }]
      components: [verbal, somatic]
      activation: long
      time: 10 minutes
      range: { type: reach }
      maxTargets: 0
      duration: { time: "@casterLevel days", dismissible: true }

- name: { en: Longstrider, fr: Grand pas }
  type: spell
  icon: boots
  level: 1
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 1 }, { list: ranger, level: 1 }, { list: travelDomain, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel hours", dismissible: true }
      effects: [{ kind: buff, traits: [{ kind: modifier, to: speed.land, value: 10, type: enhancement }] }]

- name: { en: Mage Hand, fr: Manipulation à distance }
  type: spell
  icon: hand
  level: 0
  automated: false
  notes:
    en: As a move action you shift one plain, unattended object of up to 5 lb. by 15 ft.
    fr: Par une action de mouvement, vous déplacez de 4,5 m un objet ordinaire abandonné de 2,5 kg au plus.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: bard, level: 0 }, { list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 0
      duration: { concentration: true }

- name: { en: Mage’s Lucubration, fr: Remémoration }
  type: spell
  icon: open-book
  level: 6
  automated: false
  notes:
    en: You have again one spell of level 5 or lower that you cast in the last day.
    fr: Vous retrouvez un sort de niveau 5 ou moins lancé depuis un jour.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: wizard, level: 6 }]
      components: [verbal, somatic]
      range: { type: personal }

- name: { en: Magic Fang, fr: Morsure magique }
  type: spell
  icon: fangs
  level: 1
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 1 }, { list: ranger, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1
      affects: ["foe:state:living"]
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - kind: imbueWeapon
          sort: natural
          traits:
            - { kind: modifier, to: attack, value: 1, type: enhancement }
            - { kind: modifier, to: damage, value: 1, type: enhancement }
          magic: true

- name: { en: Magic Stone, fr: Pierre magique }
  type: spell
  icon: stone-pile
  level: 1
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: cleric, level: 1 }, { list: druid, level: 1 }, { list: earthDomain, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 0
      duration: { time: 30 minutes }
      save: { type: will, harmless: true, objects: true }
      resistible: true
      effects: [{ kind: heldSpell, uses: 3 }]
    - id: hurl
      name: { en: Hurl a stone, fr: Lancer une pierre }
      when: [running]
      nature: weapon
      activation: attack
      range: { type: fixed, increment: 20 }
      attack: { ranged: true, bonus: 1 }
      effects:
        - { kind: damage, amount: 1d6+1, type: bludgeoning, tags: [magic], strength: 1, when: ["!foe:type:undead"] }
        - { kind: damage, amount: 2d6+2, type: bludgeoning, tags: [magic], strength: 1, when: ["foe:type:undead"] }

- name: { en: Magic Vestment, fr: Panoplie magique }
  type: spell
  icon: chest-armor
  level: 3
  notes:
    en: Target the wearer. Plain clothes count as armour.
    fr: Ciblez le porteur. De simples vêtements comptent comme une armure.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: cleric, level: 3 }, { list: strengthDomain, level: 3 }, { list: warDomain, level: 3 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel hours" }
      save: { type: will, harmless: true, objects: true }
      resistible: true
      variants:
        - id: armour
          name: { en: Armour, fr: Armure }
          effects:
            - kind: buff
              traits:
                - kind: modifier
                  to: armorEnhancement
                  value: max(1,min(5,floor(@casterLevel/4)))
                  type: enhancement
                - { kind: modifier, to: ac, value: "max(1,min(5,floor(@casterLevel/4)))", type: armor }
        - id: shield
          name: { en: Shield, fr: Bouclier }
          effects:
            - kind: buff
              traits:
                - kind: modifier
                  to: shieldEnhancement
                  value: max(1,min(5,floor(@casterLevel/4)))
                  type: enhancement

- name: { en: Magic Weapon, fr: Arme magique }
  type: spell
  icon: sparkling-sabre
  level: 1
  notes: { en: Target whoever carries the weapon., fr: Ciblez le porteur de l’arme. }
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: cleric, level: 1 }
        - { list: paladin, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
        - { list: warDomain, level: 1 }
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true, objects: true }
      resistible: true
      effects:
        - kind: imbueWeapon
          sort: made
          traits:
            - { kind: modifier, to: attack, value: 1, type: enhancement }
            - { kind: modifier, to: damage, value: 1, type: enhancement }
          magic: true

- name: { en: Make Whole, fr: Réparation intégrale }
  type: spell
  icon: cracked-shield
  level: 2
  automated: false
  notes:
    en: It fully mends an object of 10 cubic feet a level, but restores no magic.
    fr: Répare entièrement un objet de 300 litres par niveau, sans lui rendre sa magie.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: cleric, level: 2 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 0
      save: { type: will, harmless: true, objects: true }
      resistible: true

- name: { en: Mass Bear’s Endurance, fr: Endurance de l’ours de groupe }
  type: spell
  icon: bear-head
  level: 6
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: cleric, level: 6 }
        - { list: druid, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
      components: [verbal, somatic, divineFocus]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: modifier, to: con, value: 4, type: enhancement }] }]

- name: { en: Mass Bull’s Strength, fr: Force de taureau de groupe }
  type: spell
  icon: bull
  level: 6
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: cleric, level: 6 }
        - { list: druid, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: modifier, to: str, value: 4, type: enhancement }] }]

- name: { en: Mass Cat’s Grace, fr: Grâce féline de groupe }
  type: spell
  icon: cat
  level: 6
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: bard, level: 6 }
        - { list: druid, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
      components: [verbal, somatic, material]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: modifier, to: dex, value: 4, type: enhancement }] }]

- name: { en: Mass Eagle’s Splendor, fr: Splendeur de l’aigle de groupe }
  type: spell
  icon: eagle-head
  level: 6
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: bard, level: 6 }
        - { list: cleric, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: modifier, to: cha, value: 4, type: enhancement }] }]

- name: { en: Mass Enlarge Person, fr: Agrandissement de groupe }
  type: spell
  icon: growth
  level: 4
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      affects: ["foe:type:humanoid"]
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: fort }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: resize, steps: 1 }
            - { kind: rival, group: size }
            - { kind: modifier, to: str, value: 2, type: size }
            - { kind: modifier, to: dex, value: -2, type: size }
        - { kind: cancels, keys: [reducePerson, massReducePerson] }
        - { kind: noSave, when: [ally] }

- name: { en: Mass Fox’s Cunning, fr: Ruse du renard de groupe }
  type: spell
  icon: fox-head
  level: 6
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: bard, level: 6 }, { list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material, divineFocus]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: modifier, to: int, value: 4, type: enhancement }] }]

- name: { en: Mass Owl’s Wisdom, fr: Sagesse du hibou de groupe }
  type: spell
  icon: owl
  level: 6
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: cleric, level: 6 }
        - { list: druid, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: modifier, to: wis, value: 4, type: enhancement }] }]

- name: { en: Mass Reduce Person, fr: Rapetissement de groupe }
  type: spell
  icon: contract
  level: 4
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      affects: ["foe:type:humanoid"]
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: fort }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: resize, steps: -1 }
            - { kind: rival, group: size }
            - { kind: modifier, to: dex, value: 2, type: size }
            - { kind: modifier, to: str, value: -2, type: size }
        - { kind: cancels, keys: [enlargePerson, massEnlargePerson] }
        - { kind: noSave, when: [ally] }

- name: { en: Meld Into Stone, fr: Fusion dans la pierre }
  type: spell
  icon: stone-block
  level: 3
  automated: false
  notes:
    en: You hide in a block of stone, hearing but not seeing. Being forced out deals 5d6; if the stone is destroyed you die unless you make a DC 18 Fortitude save.
    fr: Vous vous fondez dans un bloc de pierre, d’où vous entendez sans voir. En être chassé inflige 5d6 ; si la pierre est détruite, vous mourez, sauf jet de Vigueur DD 18 réussi.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [earth]
      lists: [{ list: cleric, level: 3 }, { list: druid, level: 3 }]
      components: [verbal, somatic, divineFocus]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes }

- name: { en: Mending, fr: Réparation }
  type: spell
  icon: sewing-needle
  level: 0
  automated: false
  notes:
    en: It mends small breaks in an object of a pound or less, but restores no magic.
    fr: Répare les petites cassures d’un objet de 500 g au plus, sans lui rendre sa magie.
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: bard, level: 0 }
        - { list: cleric, level: 0 }
        - { list: druid, level: 0 }
        - { list: sorcerer, level: 0 }
        - { list: wizard, level: 0 }
      components: [verbal, somatic]
      range: { type: fixed, feet: 10 }
      maxTargets: 0
      save: { type: will, harmless: true, objects: true }
      resistible: true

- name: { en: Message, fr: Message }
  type: spell
  icon: conversation
  level: 0
  automated: false
  notes:
    en: You and the subjects trade whispers, by any open path. A foot of stone, an inch of metal, a sheet of lead or 3 ft. of wood or earth stops it.
    fr: Vous échangez des murmures avec les sujets, par tout chemin libre. 30 cm de pierre, 2,5 cm de métal, une feuille de plomb ou 0,9 m de bois ou de terre l’arrêtent.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [language]
      lists: [{ list: bard, level: 0 }, { list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic, focus]
      range: { type: medium }
      maxTargets: "@casterLevel"
      duration: { time: 10*@casterLevel minutes }

- name: { en: Mnemonic Enhancer, fr: Mémorisation }
  type: spell
  icon: open-book
  level: 4
  automated: false
  notes:
    en: You prepare three more levels of spells (a cantrip is a half), or keep one of level 3 or lower that you have just cast. They fade in a day.
    fr: Vous préparez trois niveaux de sorts de plus (un tour de magie vaut un demi), ou gardez un sort de niveau 3 ou moins tout juste lancé. Ils s’effacent en un jour.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: wizard, level: 4 }]
      components: [verbal, somatic, material, focus]
      activation: long
      time: 10 minutes
      range: { type: personal }

- name: { en: Move Earth, fr: Glissement de terrain }
  type: spell
  icon: spade
  level: 6
  automated: false
  notes:
    en: "It slowly reshapes soil, but not rock, 10 ft. deep: 10 minutes for each 150 ft. square, up to 750 ft. a side. It traps nobody."
    fr: "Remodèle lentement la terre, non la roche, sur 3 m de profondeur : 10 minutes par carré de 45 m, jusqu’à 225 m de côté. N’ensevelit personne."
  actions:
    - nature: spell
      school: transmutation
      descriptors: [earth]
      lists: [{ list: druid, level: 6 }, { list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      activation: long
      time: 10 minutes
      range: { type: long }
      maxTargets: 0

- name: { en: Open/Close, fr: Ouverture/fermeture }
  type: spell
  icon: wooden-door
  level: 0
  automated: false
  notes:
    en: It opens or shuts one unlocked thing of up to 30 lb.
    fr: Ouvre ou ferme une chose non verrouillée de 15 kg au plus.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: bard, level: 0 }, { list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic, focus]
      range: { type: close }
      maxTargets: 0
      save: { type: will, objects: true }
      resistible: true

- name: { en: Overland Flight, fr: Vol supérieur }
  type: spell
  icon: feathered-wing
  level: 5
  notes:
    en: It covers 64 miles in eight hours, and hustling does not hurt. If it ends in the air, the subject sinks 60 ft. a round for 1d6 rounds, then falls.
    fr: Couvre 96 km en huit heures, sans souffrir du footing. S’il cesse en l’air, le sujet descend de 18 m par round pendant 1d6 rounds, puis tombe.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: "@casterLevel hours" }
      effects: [{ kind: buff, traits: [{ kind: grantedSpeed, mode: fly, feet: 40 }] }]

- name: { en: Owl’s Wisdom, fr: Sagesse du hibou }
  type: spell
  icon: owl
  level: 2
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: cleric, level: 2 }
        - { list: druid, level: 2 }
        - { list: paladin, level: 2 }
        - { list: ranger, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: modifier, to: wis, value: 4, type: enhancement }] }]

- name: { en: Passwall, fr: Passe-muraille }
  type: spell
  icon: secret-door
  level: 5
  automated: false
  notes:
    en: "A passage 5 ft. by 8 ft. opens through wood, plaster or stone: 10 ft. deep, and 5 ft. more at levels 12, 15 and 18. Those inside are put out when it ends."
    fr: "Un passage de 1,5 m sur 2,4 m s’ouvre dans le bois, le plâtre ou la pierre : 3 m de profondeur, et 1,5 m de plus aux niveaux 12, 15 et 18. Ses occupants en sont éjectés à la fin."
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 0
      duration: { time: "@casterLevel hours", dismissible: true }

- name: { en: Pass Without Trace, fr: Passage sans trace }
  type: spell
  icon: footprint
  level: 1
  automated: false
  notes:
    en: The subjects leave no tracks or scent. Only magic can follow them.
    fr: Les sujets ne laissent ni trace ni odeur. Seule la magie peut les suivre.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 1 }, { list: ranger, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: "@casterLevel"
      duration: { time: "@casterLevel hours", dismissible: true }
      save: { type: will, harmless: true }
      resistible: true

- name: { en: Plant Growth, fr: Croissance végétale }
  type: spell
  icon: vines
  level: 3
  automated: false
  notes:
    en: Within a 100 ft. radius, at long range, thickets cut speed to 5 ft., or 10 ft. if Large. Or crops within half a mile yield a third more for a year.
    fr: Dans un rayon de 30 m, à longue portée, des fourrés ramènent la vitesse à 1,5 m, ou 3 m dès la taille G. Ou les cultures à 800 m rendent un tiers de plus pendant un an.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 3 }, { list: plantDomain, level: 3 }, { list: ranger, level: 3 }]
      components: [verbal, somatic, divineFocus]
      range: { type: unlimited }
      maxTargets: 0

- name: { en: Polymorph, fr: Métamorphose }
  type: spell
  icon: transform
  level: 4
  notes:
    en: Touch a willing creature and name a form to the GM, or target a creature to take its form yourself.
    fr: Touchez une créature consentante et nommez une forme au MJ, ou ciblez une créature pour prendre sa forme.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists: [{ list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      willing: true
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects: [{ kind: polymorph, form: named, maxHitDice: "min(@casterLevel,15)", heals: true }]
    - id: copy
      name: { en: Polymorph into the target’s form, fr: Métamorphose à l’image de la cible }
      nature: spell
      school: transmutation
      descriptors: [polymorph]
      components: [verbal, somatic, material]
      range: { type: unlimited }
      maxTargets: 1
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects:
        - kind: polymorph
          form: target
          maxHitDice: min(@casterLevel,15)
          heals: true
          duration: "@casterLevel minutes"

- name: { en: Polymorph Any Object, fr: Métamorphose universelle }
  type: spell
  icon: transform
  level: 8
  automated: false
  notes:
    en: It turns any creature or plain object into another, of no great worth. Count 5 for the same kingdom, and 2 each for the same class, the same size, kinship, and no higher Intelligence. It lasts 20 minutes at 0, an hour at 2, 3 hours at 4, 12 at 5, 2 days at 6, a week at 7, and for good at 9.
    fr: Change toute créature ou tout objet ordinaire en un autre, sans grande valeur. Comptez 5 pour le même règne, et 2 chacun pour la même classe, la même taille, une parenté, et une Intelligence non supérieure. Dure 20 minutes à 0, une heure à 2, 3 heures à 4, 12 à 5, 2 jours à 6, une semaine à 7, et toujours à 9.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }, { list: trickeryDomain, level: 8 }]
      components: [verbal, somatic, material, divineFocus]
      range: { type: close }
      maxTargets: 1
      save: { type: fort, objects: true }
      resistible: true

- name: { en: Purify Food and Drink, fr: Purification de nourriture et d’eau }
  type: spell
  icon: bread
  level: 0
  automated: false
  notes:
    en: A cubic foot a level of foul or poisoned food and water is made wholesome. Potions are untouched.
    fr: 30 litres par niveau de vivres et d’eau gâtés ou empoisonnés redeviennent sains. Les potions sont épargnées.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: cleric, level: 0 }, { list: druid, level: 0 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 10 }
      maxTargets: 0
      save: { type: will, objects: true }
      resistible: true

- name: { en: Pyrotechnics, fr: Pyrotechnie }
  type: spell
  icon: firework-rocket
  level: 2
  automated: false
  notes:
    en: It puts out one fire. The fireworks blind only those who see it. The smoke lasts a round a level.
    fr: Éteint un feu. Les feux d’artifice n’aveuglent que ceux qui le voient. La fumée dure un round par niveau.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: long }
      save: { type: will }
      resistible: true
      variants:
        - id: fireworks
          name: { en: Fireworks, fr: Feux d’artifice }
          area: { shape: burst, feet: 120 }
          save: { type: will }
          effects: [{ kind: condition, id: blinded, duration: 1d4+1 rounds }]
        - id: smoke
          name: { en: Smoke, fr: Fumée }
          area: { shape: spread, feet: 20 }
          save: { type: fort }
          effects:
            - kind: zone
              traits: [{ kind: fog }]
              effects:
                - kind: buff
                  duration: "@casterLevel+1d4+1 rounds"
                  traits:
                    - { kind: modifier, to: str, value: -4 }
                    - { kind: modifier, to: dex, value: -4 }
                    - { kind: whileInside, lingers: 1d4+1 rounds }
              duration: "@casterLevel rounds"

- name: { en: Quench, fr: Extinction des feux }
  type: spell
  icon: water-splash
  level: 3
  automated: false
  notes:
    en: It puts out plain fires in a 20 ft. cube a level, and dispels fire spells there (+15 at most). Or one fire item sleeps for 1d4 hours (Will negates).
    fr: Éteint les feux ordinaires dans un cube de 6 m par niveau et y dissipe les sorts de feu (+15 au plus). Ou un objet de feu s’éteint 1d4 heures (Volonté annule).
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 3 }]
      components: [verbal, somatic, divineFocus]
      range: { type: medium }
      effects:
        - kind: damage
          amount: min(@casterLevel,15)d6
          type: untyped
          when: ["foe:subtype:fire", "foe:type:elemental"]

- name: { en: Reduce Animal, fr: Rapetissement d’animal }
  type: spell
  icon: contract
  level: 2
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 2 }, { list: ranger, level: 3 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      affects: ["foe:type:animal"]
      willing: true
      duration: { time: "@casterLevel hours", dismissible: true }
      effects:
        - kind: buff
          traits:
            - { kind: resize, steps: -1 }
            - { kind: rival, group: size }
            - { kind: modifier, to: dex, value: 2, type: size }
            - { kind: modifier, to: str, value: -2, type: size }

- name: { en: Reduce Person, fr: Rapetissement }
  type: spell
  icon: contract
  level: 1
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 1
      affects: ["foe:type:humanoid"]
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: fort }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: resize, steps: -1 }
            - { kind: rival, group: size }
            - { kind: modifier, to: dex, value: 2, type: size }
            - { kind: modifier, to: str, value: -2, type: size }
        - { kind: cancels, keys: [enlargePerson, massEnlargePerson] }
        - { kind: noSave, when: [ally] }

- name: { en: Reincarnate, fr: Réincarnation }
  type: spell
  icon: ankh
  level: 4
  automated: false
  notes:
    en: A willing soul dead for a week at most returns in a young body of a random humanoid people, with that people’s physical scores. It loses a level, or 2 Constitution at level 1. Old age is beyond it.
    fr: Une âme consentante, morte depuis une semaine au plus, revient dans un corps jeune d’un peuple humanoïde tiré au sort, dont elle prend les ajustements physiques. Elle perd un niveau, ou 2 en Constitution au niveau 1. La vieillesse est sans remède.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 4 }]
      components: [verbal, somatic, material, divineFocus]
      materialCost: 1000
      activation: long
      time: 10 minutes
      range: { type: reach }
      maxTargets: 0
      resistible: true

- name: { en: Repel Wood, fr: Éloignement du bois }
  type: spell
  icon: wood-beam
  level: 6
  automated: false
  notes:
    en: Loose wood is driven down the line at 40 ft. a round, with whoever holds on to it. Thin fixed pieces splinter.
    fr: Le bois non fixé est chassé le long de la ligne à 12 m par round, avec qui s’y accroche. Les pièces fixes minces éclatent.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 6 }, { list: plantDomain, level: 6 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      area: { shape: line, feet: 60 }
      maxTargets: 0
      duration: { time: "@casterLevel minutes", dismissible: true }

- name: { en: Reverse Gravity, fr: Inversion de la gravité }
  type: spell
  icon: falling
  level: 7
  automated: false
  notes:
    en: In a 10 ft. cube for every two levels, all that is loose falls up, and down again at the end. A creature with something to hold gets a Reflex save.
    fr: Dans un cube de 3 m par tranche de deux niveaux, tout ce qui est libre tombe vers le haut, puis retombe à la fin. Une créature qui peut se retenir a un jet de Réflexes.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 8 }, { list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material, divineFocus]
      range: { type: medium }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Righteous Might, fr: Force du colosse }
  type: spell
  icon: giant
  level: 5
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: cleric, level: 5 }, { list: strengthDomain, level: 5 }]
      components: [verbal, somatic, divineFocus]
      range: { type: personal }
      duration: { time: "@casterLevel rounds", dismissible: true }
      variants:
        - id: positiveEnergy
          name: { en: Positive energy, fr: Énergie positive }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 1 }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 8, type: size }
                - { kind: modifier, to: con, value: 4, type: size }
                - { kind: modifier, to: ac, value: 4, type: naturalEnhancement }
                - kind: damageReduction
                  amount: 5+5*min(1,floor(@casterLevel/12))+5*min(1,floor(@casterLevel/15))
                  bypass: [[evil]]
        - id: negativeEnergy
          name: { en: Negative energy, fr: Énergie négative }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 1 }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 8, type: size }
                - { kind: modifier, to: con, value: 4, type: size }
                - { kind: modifier, to: ac, value: 4, type: naturalEnhancement }
                - kind: damageReduction
                  amount: 5+5*min(1,floor(@casterLevel/12))+5*min(1,floor(@casterLevel/15))
                  bypass: [[good]]

- name: { en: Rope Trick, fr: Corde enchantée }
  type: spell
  icon: rope-coil
  level: 2
  automated: false
  notes:
    en: The rope rises to a hidden space for eight creatures, beyond the reach of spells, with a window to see out. The rope can be drawn in.
    fr: La corde monte vers un espace caché pour huit créatures, hors d’atteinte des sorts, avec une fenêtre pour voir dehors. La corde peut y être remontée.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 0
      duration: { time: "@casterLevel hours", dismissible: true }

- name: { en: Rusting Grasp, fr: Rouille }
  type: spell
  icon: cracked-shield
  level: 4
  automated: false
  notes:
    en: Plain iron that you touch crumbles, within 3 ft. A touch takes 1d6 off the bonus of metal armour, or destroys a weapon (which provokes).
    fr: Le fer ordinaire touché s’effrite sur 0,9 m. Un contact retire 1d6 au bonus d’une armure de métal, ou détruit une arme (ce qui provoque une attaque d’opportunité).
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 4 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 0
      duration: { time: "@casterLevel rounds" }
    - id: touch
      name: { en: Touch a creature of iron, fr: Toucher une créature de fer }
      when: [running]
      nature: spell
      school: transmutation
      range: { type: reach }
      attack: { touch: true }
      effects: [{ kind: damage, amount: "3d6+min(@casterLevel,15)", type: untyped }]

- name: { en: Sculpt Sound, fr: Manipulation des sons }
  type: spell
  icon: sound-waves
  level: 3
  automated: false
  notes:
    en: You add, still or change the sounds that the subjects make. A caster whose voice is much changed cannot use verbal components.
    fr: Vous ajoutez, étouffez ou changez les sons des sujets. Un lanceur dont la voix est très altérée ne peut user de composantes verbales.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: bard, level: 3 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      duration: { time: "@casterLevel hours", dismissible: true }
      save: { type: will, objects: true }
      resistible: true

- name: { en: Secret Page, fr: Page secrète }
  type: spell
  icon: open-book
  level: 3
  automated: false
  notes:
    en: A page seems to say something else, until your word shows the truth. Erase destroys it.
    fr: Une page semble dire autre chose, jusqu’à ce que votre mot en révèle le vrai texte. Effacement la détruit.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      activation: long
      time: 10 minutes
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true }

- name: { en: Shapechange, fr: Changement de forme }
  type: spell
  icon: transform
  level: 9
  automated: false
  notes:
    en: "Once a round, as a free action, you take any form that is not unique. Left to the GM: its type, its extraordinary and supernatural abilities, which replace your supernatural ones, and bodiless forms."
    fr: "Une fois par round, par une action libre, vous prenez toute forme non unique. Au MJ : son type, ses pouvoirs extraordinaires et surnaturels, qui remplacent vos pouvoirs surnaturels, et les formes sans corps."
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: animalDomain, level: 9 }
        - { list: druid, level: 9 }
        - { list: sorcerer, level: 9 }
        - { list: wizard, level: 9 }
      components: [verbal, somatic, focus]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      effects: [{ kind: polymorph, form: named, maxHitDice: "min(@casterLevel,25)" }]
    - id: shift
      name: { en: Change again, fr: Changer de nouveau }
      when: [running]
      nature: spell
      school: transmutation
      activation: free
      range: { type: personal }
      effects: [{ kind: polymorph, form: named, maxHitDice: "min(@casterLevel,25)", duration: 10*@casterLevel minutes }]

- name: { en: Shillelagh, fr: Gourdin magique }
  type: spell
  icon: wood-club
  level: 1
  automated: false
  notes:
    en: "Only your own plain club or quarterstaff. Left to the GM: it deals damage as if two sizes larger (2d6 for a Medium one)."
    fr: "Seulement votre propre gourdin ou bâton ordinaire. Au MJ : il inflige les dégâts d’une arme de deux tailles de plus (2d6 en taille M)."
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true, objects: true }
      resistible: true
      effects:
        - kind: imbueWeapon
          sort: made
          traits:
            - { kind: modifier, to: attack, value: 1, type: enhancement }
            - { kind: modifier, to: damage, value: 1, type: enhancement }
          magic: true

- name: { en: Shrink Item, fr: Réduction d’objet }
  type: spell
  icon: contract
  level: 3
  automated: false
  notes:
    en: A plain object of 2 cubic feet a level, even a fire, shrinks to a sixteenth, as cloth if you wish. Your word, or a toss on the ground, restores it.
    fr: Un objet ordinaire de 60 litres par niveau, même un feu, rapetisse au seizième, en tissu si vous le voulez. Votre mot, ou un jet au sol, le rétablit.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 0
      duration: { time: "@casterLevel days" }
      save: { type: will, objects: true }
      resistible: true

- name: { en: Slow, fr: Lenteur }
  type: spell
  icon: snail
  level: 3
  actions:
    - nature: spell
      school: transmutation
      descriptors: [hindering]
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      duration: { time: "@casterLevel rounds" }
      save: { type: will }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: -1 }
            - { kind: modifier, to: ac, value: -1 }
            - { kind: modifier, to: save.ref, value: -1 }
            - { kind: quality, id: singleAction }
            - { kind: quality, id: halfSpeed }
        - { kind: cancels, keys: [haste] }

- name: { en: Snare, fr: Collet }
  type: spell
  icon: lasso
  level: 3
  automated: false
  notes:
    en: A hidden noose (DC 23 to find) catches whoever steps in it. It has AC 7 and 5 hit points.
    fr: Un nœud coulant caché (DD 23 pour le trouver) saisit qui y met le pied. Il a une CA de 7 et 5 pv.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: ranger, level: 2 }, { list: druid, level: 3 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 3 rounds
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true, discharge: true }
    - id: cross
      name: { en: Set it off, fr: Déclencher }
      when: [running]
      nature: spell
      school: transmutation
      activation: free
      maxTargets: 1
      inputs: [{ id: tree, name: { en: Tied to a tree (1 or 0), fr: Attaché à un arbre (1 ou 0) }, initial: 0, max: 1 }]
      effects:
        - { kind: damage, amount: 1d6, type: untyped, when: ["@input.tree>=1"] }
        - kind: condition
          id: entangled
          traits: [{ kind: escapable, figures: [check.str, skill.escapeArtist], dc: 23 }]

- name: { en: Soften Earth and Stone, fr: Ramollissement de la terre et de la pierre }
  type: spell
  icon: quicksand
  level: 2
  automated: false
  notes:
    en: In a 10 ft. square a level, natural stone turns to clay, earth to sand (half speed), and wet earth to mud, which holds a creature for 1d2 rounds (Reflex negates).
    fr: Sur un carré de 3 m par niveau, la roche naturelle devient argile, la terre du sable (demi-vitesse) et la terre humide de la boue, qui retient une créature 1d2 rounds (Réflexes annule).
  actions:
    - nature: spell
      school: transmutation
      descriptors: [earth]
      lists: [{ list: druid, level: 2 }, { list: earthDomain, level: 2 }]
      components: [verbal, somatic, divineFocus]
      range: { type: close }
      maxTargets: 0

- name: { en: Spellstaff, fr: Bâton à sort }
  type: spell
  icon: wizard-staff
  level: 6
  automated: false
  notes:
    en: Your staff holds one of your spells, to cast later as if prepared. You can have only one.
    fr: Votre bâton garde un de vos sorts, à lancer plus tard comme s’il était préparé. Vous ne pouvez en avoir qu’un.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 6 }]
      components: [verbal, somatic, focus]
      activation: long
      time: 10 minutes
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true, dismissible: true }
      save: { type: will, objects: true }
      resistible: true

- name: { en: Spider Climb, fr: Pattes d’araignée }
  type: spell
  icon: hanging-spider
  level: 2
  notes:
    en: With its hands free, it crosses walls and ceilings with no check.
    fr: Les mains libres, le sujet parcourt murs et plafonds sans test.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: grantedSpeed, mode: climb, feet: 20 }
            - { kind: modifier, to: skill.climb, value: 8, type: racial }

- name: { en: Spike Growth, fr: Croissance d’épines }
  type: spell
  icon: thorny-vine
  level: 3
  automated: false
  notes:
    en: Hidden thorns cover a 20 ft. square a level. A Heal check against the DC also mends the feet. As a magic trap, it is found and disarmed at DC 25 + its level.
    fr: Des épines cachées couvrent un carré de 6 m par niveau. Un test de Premiers secours contre le DD guérit aussi les pieds. Comme piège magique, il se trouve et se désamorce au DD 25 + son niveau.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 3 }, { list: ranger, level: 2 }]
      components: [verbal, somatic, divineFocus]
      range: { type: medium }
      maxTargets: 0
      duration: { time: "@casterLevel hours", dismissible: true }
      save: { type: ref, onSuccess: partial }
      resistible: true
    - id: cross
      name: { en: A creature walks there, fr: Une créature y marche }
      when: [running]
      nature: spell
      school: transmutation
      activation: free
      save: { type: ref, onSuccess: partial }
      resistible: true
      inputs: [{ id: squares, name: { en: Squares crossed, fr: Cases parcourues }, initial: 1 }]
      effects:
        - { kind: damage, amount: (@input.squares)d4, type: piercing }
        - kind: buff
          duration: 1 day
          traits: [{ kind: quality, id: halfSpeed }]
          endsOn: [healing]
          name: { en: Lamed, fr: Blessé aux pieds }
          when: ["!saved"]

- name: { en: Spike Stones, fr: Pierres acérées }
  type: spell
  icon: stalagtite
  level: 4
  automated: false
  notes:
    en: Hidden points of rock cover a 20 ft. square a level, and halve speed there. A Heal check against the DC also mends the feet. As a magic trap, it is found and disarmed at DC 25 + its level.
    fr: Des pointes de roche cachées couvrent un carré de 6 m par niveau et y réduisent la vitesse de moitié. Un test de Premiers secours contre le DD guérit aussi les pieds. Comme piège magique, il se trouve et se désamorce au DD 25 + son niveau.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [earth]
      lists: [{ list: druid, level: 4 }, { list: earthDomain, level: 4 }]
      components: [verbal, somatic, divineFocus]
      range: { type: medium }
      maxTargets: 0
      duration: { time: "@casterLevel hours", dismissible: true }
      save: { type: ref, onSuccess: partial }
      resistible: true
    - id: cross
      name: { en: A creature walks there, fr: Une créature y marche }
      when: [running]
      nature: spell
      school: transmutation
      descriptors: [earth]
      activation: free
      save: { type: ref, onSuccess: partial }
      resistible: true
      inputs: [{ id: squares, name: { en: Squares crossed, fr: Cases parcourues }, initial: 1 }]
      effects:
        - { kind: damage, amount: (@input.squares)d8, type: piercing }
        - kind: buff
          duration: 1 day
          traits: [{ kind: quality, id: halfSpeed }]
          endsOn: [healing]
          name: { en: Lamed, fr: Blessé aux pieds }
          when: ["!saved"]

- name: { en: Statue, fr: Statue }
  type: spell
  icon: stone-bust
  level: 7
  automated: false
  notes:
    en: The subject can turn to stone and back as a free action. As stone it has hardness 8, keeps its senses, and needs no food or air.
    fr: Le sujet passe de la pierre à la chair par une action libre. En pierre, il a une solidité de 8, garde ses sens et se passe d’air et de nourriture.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      activation: long
      time: 1 round
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel hours", dismissible: true }
      save: { type: will, harmless: true }
      resistible: true

- name: { en: Stone Shape, fr: Façonnage de la pierre }
  type: spell
  icon: stone-crafting
  level: 4
  automated: false
  notes:
    en: You roughly shape 10 cubic feet of stone, and one more a level. Moving parts fail 30% of the time.
    fr: Vous façonnez grossièrement 300 litres de pierre, plus 30 par niveau. Les pièces mobiles échouent dans 30 % des cas.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [earth]
      lists:
        - { list: cleric, level: 3 }
        - { list: druid, level: 3 }
        - { list: earthDomain, level: 3 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 0

- name: { en: Stone to Flesh, fr: Transmutation de la pierre en chair }
  type: spell
  icon: stone-bust
  level: 6
  notes:
    en: It can instead turn a stone column, 3 ft. wide and 10 ft. long, into inert flesh.
    fr: Peut aussi changer en chair inerte une colonne de pierre de 0,9 m sur 3 m.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      range: { type: medium }
      maxTargets: 1
      affects: ["foe:petrified"]
      resistible: true
      effects:
        - { kind: end, names: [petrified] }
        - { kind: save, type: fort, dc: 15, effects: [{ kind: destroy, outright: true }] }

- name: { en: Telekinesis, fr: Télékinésie }
  type: spell
  icon: psychic-waves
  level: 5
  automated: false
  notes:
    en: You move 25 lb. a level (375 at most) by 20 ft. a round; or bull rush, disarm, grapple or trip once a round, with your level and casting modifier; or, once, hurl that weight in up to 15 things, each an attack for up to 1d6 per 25 lb.
    fr: Vous déplacez 12,5 kg par niveau (187,5 au plus) de 6 m par round ; ou tentez chaque round bousculade, désarmement, lutte ou croc-en-jambe, avec votre niveau et votre modificateur d’incantation ; ou projetez une fois ce poids en 15 objets au plus, chacun par une attaque infligeant jusqu’à 1d6 par 12,5 kg.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      range: { type: long }
      maxTargets: 0
      duration: { concentration: true, time: "@casterLevel rounds" }
      save: { type: will, objects: true }
      resistible: true
    - id: hurl
      name: { en: Hurl a creature against a wall, fr: Projeter une créature contre un mur }
      when: [running]
      nature: spell
      school: transmutation
      range: { type: long }
      maxTargets: min(@casterLevel,15)
      save: { type: will }
      resistible: true
      effects: [{ kind: damage, amount: 1d6, type: bludgeoning }]

- name: { en: Temporal Stasis, fr: Animation suspendue }
  type: spell
  icon: sands-of-time
  level: 8
  notes:
    en: "Dispel magic or freedom ends it: remove the effect."
    fr: "Dissipation de la magie ou délivrance y met fin : retirez l’effet."
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material]
      materialCost: 5000
      range: { type: reach }
      duration: { permanent: true }
      attack: { touch: true }
      save: { type: fort }
      resistible: true
      effects:
        - kind: buff
          traits: [{ kind: untouchable }, { kind: quality, id: immobile }, { kind: quality, id: noActions }]
  automated: false

- name: { en: Time Stop, fr: Arrêt du temps }
  type: spell
  icon: sands-of-time
  level: 9
  automated: false
  notes:
    en: You act alone. You can neither harm nor target others, nor take what they hold, but lasting areas that you make meet them afterwards.
    fr: Vous agissez seul. Vous ne pouvez ni blesser ni cibler autrui, ni prendre ce qu’il tient, mais les zones durables que vous créez l’atteignent ensuite.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }, { list: trickeryDomain, level: 9 }]
      components: [verbal]
      range: { type: personal }
      effects:
        - kind: roll
          amount: 1d4+1
          table: true
          effects:
            - kind: tell
              text: { en: You have that many rounds to yourself., fr: Vous disposez d’autant de rounds pour vous seul. }

- name: { en: Transformation, fr: Transformation martialle }
  type: spell
  icon: muscle-up
  level: 6
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel rounds" }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: str, value: 4, type: enhancement }
            - { kind: modifier, to: dex, value: 4, type: enhancement }
            - { kind: modifier, to: con, value: 4, type: enhancement }
            - { kind: modifier, to: ac, value: 4, type: natural }
            - { kind: modifier, to: save.fort, value: 5, type: competence }
            - { kind: modifier, to: baseAttack, value: "max(0,@level-@baseAttack)" }
            - { kind: proficiency, weapons: [simple, martial] }
            - kind: forbids
              actions:
                - "kind:spell"
                - "!item:potion"

- name: { en: Transmute Metal to Wood, fr: Transmutation du métal en bois }
  type: spell
  icon: wood-beam
  level: 7
  automated: false
  notes:
    en: All metal turns to wood; a magic item resists with 20 + its level. Weapons take −2 to attack and damage, and break on a 1 or 2. Armour loses 2, and 1 more for each 19 or 20 against it.
    fr: Tout le métal devient bois ; un objet magique résiste avec 20 + son niveau. Les armes subissent −2 à l’attaque et aux dégâts, et cassent sur 1 ou 2. Une armure perd 2, puis 1 par 19 ou 20 obtenu contre elle.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 7 }]
      components: [verbal, somatic, divineFocus]
      range: { type: long }
      area: { shape: burst, feet: 40 }
      maxTargets: 0
      resistible: true

- name: { en: Transmute Mud to Rock, fr: Transmutation de la boue en pierre }
  type: spell
  icon: stone-block
  level: 5
  automated: false
  notes:
    en: Two 10 ft. cubes a level of mud or quicksand become soft stone. A creature in it gets out first on a Reflex save.
    fr: Deux cubes de 3 m par niveau de boue ou de sables mouvants deviennent de la pierre tendre. Une créature prise en sort avant sur un jet de Réflexes.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [earth]
      lists: [{ list: druid, level: 5 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material, divineFocus]
      range: { type: medium }
      maxTargets: 0
      duration: { permanent: true }

- name: { en: Transmute Rock to Mud, fr: Transmutation de la pierre en boue }
  type: spell
  icon: quicksand
  level: 5
  automated: false
  notes:
    en: Two 10 ft. cubes a level of unworked rock become mud, up to 10 ft. deep. In it, speed is 5 ft., with −2 to attack and AC.
    fr: Deux cubes de 3 m par niveau de roche brute deviennent de la boue, sur 3 m au plus. On y avance de 1,5 m, avec −2 à l’attaque et à la CA.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [earth]
      lists: [{ list: druid, level: 5 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material, divineFocus]
      range: { type: medium }
      maxTargets: 0
      duration: { permanent: true }
    - id: cross
      name: { en: A ceiling falls, fr: Un plafond s’effondre }
      when: [running]
      nature: spell
      school: transmutation
      descriptors: [earth]
      activation: free
      save: { type: ref, onSuccess: half }
      effects: [{ kind: damage, amount: 8d6, type: bludgeoning }]

- name: { en: Tree Shape, fr: Forme d’arbre }
  type: spell
  icon: oak
  level: 2
  notes:
    en: You pass for a Large tree, and still see and hear.
    fr: Vous passez pour un arbre de taille G, sans cesser de voir et d’entendre.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 2 }, { list: ranger, level: 3 }]
      components: [verbal, somatic, divineFocus]
      range: { type: personal }
      duration: { time: "@casterLevel hours", dismissible: true }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 10, type: natural }
            - { kind: modifier, to: dex, value: "-@score.dex+1" }
            - { kind: immunity, to: [critical] }
            - { kind: quality, id: immobile }
            - { kind: quality, id: dexDenied }
            - { kind: quality, id: mentalOnly }

- name: { en: Virtue, fr: Stimulant }
  type: spell
  icon: heart-plus
  level: 0
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: cleric, level: 0 }, { list: druid, level: 0 }, { list: paladin, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 1 minute }
      save: { type: fort, harmless: true }
      resistible: true
      effects: [{ kind: tempHp, amount: 1 }]

- name: { en: Warp Wood, fr: Distorsion du bois }
  type: spell
  icon: wood-beam
  level: 2
  automated: false
  notes:
    en: One Small wooden object a level warps, or is straightened; each size above counts double. Doors spring or jam, boats leak, bows are useless, and melee weapons take −4.
    fr: Un objet de bois de taille P par niveau se tord ou se redresse ; chaque taille au-dessus compte double. Les portes sautent ou coincent, les barques fuient, les arcs sont inutilisables et les armes de corps à corps subissent −4.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 2 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 0
      save: { type: will, objects: true }
      resistible: true

- name: { en: Water Breathing, fr: Respiration aquatique }
  type: spell
  icon: bubbles
  level: 3
  notes:
    en: It works only in water. The time is shared among the subjects.
    fr: N’agit que dans l’eau. La durée se partage entre les sujets.
  actions:
    - nature: spell
      school: transmutation
      lists:
        - { list: cleric, level: 3 }
        - { list: druid, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
        - { list: waterDomain, level: 3 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      affects: ["foe:state:living"]
      duration: { time: "120*@casterLevel/max(1,@input.subjects) minutes" }
      save: { type: will, harmless: true }
      resistible: true
      inputs: [{ id: subjects, name: { en: Subjects, fr: Sujets }, initial: 1 }]
      effects: [{ kind: buff, traits: [{ kind: spared, hazard: withoutAir }] }]

- name: { en: Water Walk, fr: Marche sur l’onde }
  type: spell
  icon: waves
  level: 3
  automated: false
  notes:
    en: The subjects walk on any liquid, mud or snow. Under water, they rise 60 ft. a round.
    fr: Les sujets marchent sur tout liquide, la boue ou la neige. Sous l’eau, ils remontent de 18 m par round.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [water]
      lists: [{ list: cleric, level: 3 }, { list: ranger, level: 3 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: "@casterLevel"
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      save: { type: will, harmless: true }
      resistible: true

- name: { en: Whispering Wind, fr: Vent de murmures }
  type: spell
  icon: windy-stripes
  level: 2
  automated: false
  notes:
    en: A breeze takes 25 words, or a sound, to a place that you know within a mile a level, at 1 to 6 miles an hour.
    fr: Une brise porte 25 mots, ou un son, vers un lieu connu à 1,5 km par niveau, à une vitesse de 1,5 à 9 km/h.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [air]
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 5280, plus: 5280*(@casterLevel-1) }
      area: { shape: spread, feet: 10 }
      maxTargets: 0
      duration: { time: "@casterLevel hours" }

- name: { en: Wind Walk, fr: Vent divin }
  type: spell
  icon: fluffy-cloud
  level: 6
  automated: false
  notes:
    en: The subjects can turn to mist, as by gaseous form, and back, in 5 rounds each time. As mist they fly at up to 60 miles an hour.
    fr: Les sujets peuvent se changer en brume, comme par état gazeux, et inversement, en 5 rounds chaque fois. En brume, ils volent jusqu’à 96 km/h.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [air]
      lists: [{ list: cleric, level: 6 }, { list: druid, level: 7 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1+floor(@casterLevel/3)
      duration: { time: "@casterLevel hours", dismissible: true }
      save: { type: will, harmless: true }

- name: { en: Wood Shape, fr: Façonnage du bois }
  type: spell
  icon: wood-beam
  level: 2
  automated: false
  notes:
    en: You roughly shape 10 cubic feet of wood, and one more a level. Moving parts fail 30% of the time.
    fr: Vous façonnez grossièrement 300 litres de bois, plus 30 par niveau. Les pièces mobiles échouent dans 30 % des cas.
  actions:
    - nature: spell
      school: transmutation
      lists: [{ list: druid, level: 2 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 0
      save: { type: will, objects: true }
      resistible: true
