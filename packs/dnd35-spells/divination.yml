- name: { en: Analyze Dweomer, fr: Analyse d’enchantement }
  type: spell
  icon: magnifying-glass
  level: 6
  automated: false
  notes:
    en: Each round, as a free action, you learn all the spells on one creature or object, or an item’s powers, command words and charges. A bearer can save, which shields the item for a day. Artifacts resist.
    fr: Chaque round, par une action libre, vous apprenez les sorts actifs sur une créature ou un objet, ou les pouvoirs, mots de commande et charges d’un objet. Son porteur peut se sauvegarder, ce qui le protège un jour. Les artefacts résistent.
  actions:
    - nature: spell
      school: divination
      lists: [{ list: bard, level: 6 }, { list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, focus]
      range: { type: close }
      maxTargets: "@casterLevel"
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: will }

- name: { en: Arcane Eye, fr: Œil du mage }
  type: spell
  icon: eyeball
  level: 4
  automated: false
  notes:
    en: While you concentrate, you see through an unseen eye that flies 30 ft. a round and slips through any inch-wide gap.
    fr: Tant que vous vous concentrez, vous voyez par un œil invisible qui vole de 9 m par round et passe par tout trou de 2,5 cm.
  actions:
    - nature: spell
      school: divination
      descriptors: [scrying]
      lists: [{ list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      activation: long
      time: 10 minutes
      range: { type: unlimited }
      maxTargets: 0
      duration: { time: "@casterLevel minutes", dismissible: true }

- name: { en: Arcane Sight, fr: Vision magique }
  type: spell
  icon: third-eye
  level: 3
  automated: false
  notes:
    en: You see the place and strength of magic auras within 120 ft., and can test for their schools. A standard action shows whether a creature casts, and its best spell’s strength.
    fr: Vous voyez la place et la force des auras magiques à 36 m, et pouvez tenter d’en reconnaître l’école. Une action simple révèle si une créature lance des sorts, et la force du meilleur.
  actions:
    - nature: spell
      school: divination
      lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }

- name: { en: Augury, fr: Augure }
  type: spell
  icon: crystal-ball
  level: 2
  automated: false
  notes:
    en: You learn whether a deed in the next half hour brings weal, woe, both or neither. A failure reads as neither. Asking again gives the same roll.
    fr: Vous apprenez si un acte de la demi-heure à venir sera faste, néfaste, les deux ou aucun. Un échec donne « aucun ». Redemander donne le même jet.
  actions:
    - nature: spell
      school: divination
      lists: [{ list: cleric, level: 2 }]
      components: [verbal, somatic, material, focus]
      materialCost: 25
      activation: long
      time: 1 minute
      range: { type: personal }
      effects:
        - kind: roll
          amount: 1d100
          secret: true
          table: true
          effects:
            - kind: tell
              text: { en: The answer is true., fr: La réponse est juste. }
              secret: true
              when: ["@roll<=70+min(@casterLevel,20)"]
            - kind: tell
              text: { en: The spell fails., fr: Le sort échoue. }
              secret: true
              when: ["@roll>=71+min(@casterLevel,20)"]

- name: { en: Clairaudience/Clairvoyance, fr: Clairaudience/clairvoyance }
  type: spell
  icon: eyeball
  level: 3
  automated: false
  notes:
    en: You see or hear at one known or obvious spot on your plane. The sensor turns but does not move, and sees 10 ft. in plain darkness.
    fr: Vous voyez ou entendez en un point connu ou évident de votre plan. Le capteur pivote sans bouger, et voit à 3 m dans une obscurité ordinaire.
  actions:
    - nature: spell
      school: divination
      descriptors: [scrying]
      lists:
        - { list: bard, level: 3 }
        - { list: knowledgeDomain, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic, focus, divineFocus]
      activation: long
      time: 10 minutes
      range: { type: long }
      maxTargets: 0
      duration: { time: "@casterLevel minutes", dismissible: true }

- name: { en: Commune, fr: Communion }
  type: spell
  icon: prayer
  level: 5
  automated: false
  notes:
    en: Your deity answers one yes-or-no question a level, as far as it knows. A pause ends the spell.
    fr: Votre dieu répond par oui ou non à une question par niveau, dans la mesure de son savoir. Une pause met fin au sort.
  actions:
    - nature: spell
      school: divination
      lists: [{ list: cleric, level: 5 }]
      components: [verbal, somatic, material, divineFocus]
      xp: 100
      activation: long
      time: 10 minutes
      range: { type: personal }
      duration: { time: "@casterLevel rounds" }

- name: { en: Commune with Nature, fr: Communion avec la nature }
  type: spell
  icon: oak-leaf
  level: 5
  automated: false
  notes:
    en: "You learn three facts about the land, its waters, plants, beasts or people: within a mile a level, or 100 ft. a level underground. Built places are blank."
    fr: "Vous apprenez trois faits sur le terrain, ses eaux, ses plantes, ses bêtes ou ses habitants : à 1,5 km par niveau, ou 30 m par niveau sous terre. Les lieux bâtis restent muets."
  actions:
    - nature: spell
      school: divination
      lists: [{ list: animalDomain, level: 5 }, { list: druid, level: 5 }, { list: ranger, level: 4 }]
      components: [verbal, somatic]
      activation: long
      time: 10 minutes
      range: { type: personal }

- name: { en: Comprehend Languages, fr: Compréhension des langages }
  type: spell
  icon: conversation
  level: 1
  automated: false
  notes:
    en: You understand speech and writing that you touch, a page a minute, but cannot use the language. Codes and magic writing stay closed.
    fr: Vous comprenez paroles et écrits que vous touchez, à une page par minute, sans pouvoir employer la langue. Codes et écrits magiques restent fermés.
  actions:
    - nature: spell
      school: divination
      lists:
        - { list: bard, level: 1 }
        - { list: cleric, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes }

- name: { en: Contact Other Plane, fr: Contact avec les plans }
  type: spell
  icon: star-swirl
  level: 5
  automated: false
  notes:
    en: A far power gives one-word answers to one question for every two levels. The greater it is, the likelier the truth (34% to 88%), and the harder the Intelligence check (DC 7 to 16) without which your Intelligence and Charisma are 8, and your arcane spells lost, for 1 to 5 weeks.
    fr: Une puissance lointaine répond d’un mot à une question par tranche de deux niveaux. Plus elle est grande, plus elle dit vrai (34 % à 88 %), et plus dur est le test d’Intelligence (DD 7 à 16) faute duquel vos Intelligence et Charisme tombent à 8, sans sorts profanes, pour 1 à 5 semaines.
  actions:
    - nature: spell
      school: divination
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal]
      activation: long
      time: 10 minutes
      range: { type: personal }
      duration: { concentration: true }

- name: { en: Detect Animals or Plants, fr: Détection de la faune ou de la flore }
  type: spell
  icon: paw-print
  level: 1
  automated: false
  notes:
    en: "In a cone, for one kind at a time, round by round: whether there are any, how many, then each one’s place and health. A foot of stone, an inch of metal, a sheet of lead or 3 ft. of wood or earth stops it."
    fr: "Dans un cône, pour une espèce à la fois, round après round : sa présence, son nombre, puis la place et la santé de chacun. 30 cm de pierre, 2,5 cm de métal, une feuille de plomb ou 0,9 m de bois ou de terre l’arrêtent."
  actions:
    - nature: spell
      school: divination
      lists: [{ list: druid, level: 1 }, { list: ranger, level: 1 }]
      components: [verbal, somatic]
      range: { type: long }
      maxTargets: 0
      duration: { concentration: true, time: 10*@casterLevel minutes, dismissible: true }

- name: { en: Detect Chaos, fr: Détection du Chaos }
  type: spell
  icon: third-eye
  level: 1
  automated: false
  notes:
    en: "Round by round: whether there are such auras, their number and the strongest, then each one’s strength and place. Left to the GM: clerics, items and spells, and being stunned for a round by an overwhelming opposed aura of twice your level. A foot of stone, an inch of metal, a sheet of lead or 3 ft. of wood or earth stops it."
    fr: "Round après round : la présence de telles auras, leur nombre et la plus forte, puis la force et la place de chacune. Au MJ : les prêtres, objets et sorts, et l’étourdissement d’un round devant une aura opposée surpuissante du double de votre niveau. 30 cm de pierre, 2,5 cm de métal, une feuille de plomb ou 0,9 m de bois ou de terre l’arrêtent."
  actions:
    - nature: spell
      school: divination
      lists: [{ list: cleric, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      maxTargets: 0
      duration: { concentration: true, time: 10*@casterLevel minutes, dismissible: true }
    - id: study
      name: { en: Study those in the cone, fr: Étudier les créatures du cône }
      when: [running]
      nature: spell
      school: divination
      range: { type: personal }
      area: { shape: cone, feet: 60 }
      affects: ["foe:alignment:chaotic"]
      effects:
        - kind: tell
          text: { en: A faint aura., fr: Une aura faible. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level<=10"]
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=11", "@foe.level<=25"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=26", "@foe.level<=50"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=51"]
        - { kind: tell, text: { en: A faint aura., fr: Une aura faible. }, when: ["foe:type:undead", "@foe.level<=2"] }
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["foe:type:undead", "@foe.level>=3", "@foe.level<=8"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["foe:type:undead", "@foe.level>=9", "@foe.level<=20"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["foe:type:undead", "@foe.level>=21"]
        - kind: tell
          text: { en: A faint aura., fr: Une aura faible. }
          when: ["foe:type:outsider", "@foe.level<=1"]
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["foe:type:outsider", "@foe.level>=2", "@foe.level<=4"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["foe:type:outsider", "@foe.level>=5", "@foe.level<=10"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["foe:type:outsider", "@foe.level>=11"]

- name: { en: Detect Evil, fr: Détection du Mal }
  type: spell
  icon: third-eye
  level: 1
  automated: false
  notes:
    en: "Round by round: whether there are such auras, their number and the strongest, then each one’s strength and place. Left to the GM: clerics, items and spells, and being stunned for a round by an overwhelming opposed aura of twice your level. A foot of stone, an inch of metal, a sheet of lead or 3 ft. of wood or earth stops it."
    fr: "Round après round : la présence de telles auras, leur nombre et la plus forte, puis la force et la place de chacune. Au MJ : les prêtres, objets et sorts, et l’étourdissement d’un round devant une aura opposée surpuissante du double de votre niveau. 30 cm de pierre, 2,5 cm de métal, une feuille de plomb ou 0,9 m de bois ou de terre l’arrêtent."
  actions:
    - nature: spell
      school: divination
      lists: [{ list: cleric, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      maxTargets: 0
      duration: { concentration: true, time: 10*@casterLevel minutes, dismissible: true }
    - id: study
      name: { en: Study those in the cone, fr: Étudier les créatures du cône }
      when: [running]
      nature: spell
      school: divination
      range: { type: personal }
      area: { shape: cone, feet: 60 }
      affects: ["foe:alignment:evil"]
      effects:
        - kind: tell
          text: { en: A faint aura., fr: Une aura faible. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level<=10"]
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=11", "@foe.level<=25"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=26", "@foe.level<=50"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=51"]
        - { kind: tell, text: { en: A faint aura., fr: Une aura faible. }, when: ["foe:type:undead", "@foe.level<=2"] }
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["foe:type:undead", "@foe.level>=3", "@foe.level<=8"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["foe:type:undead", "@foe.level>=9", "@foe.level<=20"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["foe:type:undead", "@foe.level>=21"]
        - kind: tell
          text: { en: A faint aura., fr: Une aura faible. }
          when: ["foe:type:outsider", "@foe.level<=1"]
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["foe:type:outsider", "@foe.level>=2", "@foe.level<=4"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["foe:type:outsider", "@foe.level>=5", "@foe.level<=10"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["foe:type:outsider", "@foe.level>=11"]

- name: { en: Detect Good, fr: Détection du Bien }
  type: spell
  icon: third-eye
  level: 1
  automated: false
  notes:
    en: "Round by round: whether there are such auras, their number and the strongest, then each one’s strength and place. Left to the GM: clerics, items and spells, and being stunned for a round by an overwhelming opposed aura of twice your level. A foot of stone, an inch of metal, a sheet of lead or 3 ft. of wood or earth stops it."
    fr: "Round après round : la présence de telles auras, leur nombre et la plus forte, puis la force et la place de chacune. Au MJ : les prêtres, objets et sorts, et l’étourdissement d’un round devant une aura opposée surpuissante du double de votre niveau. 30 cm de pierre, 2,5 cm de métal, une feuille de plomb ou 0,9 m de bois ou de terre l’arrêtent."
  actions:
    - nature: spell
      school: divination
      lists: [{ list: cleric, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      maxTargets: 0
      duration: { concentration: true, time: 10*@casterLevel minutes, dismissible: true }
    - id: study
      name: { en: Study those in the cone, fr: Étudier les créatures du cône }
      when: [running]
      nature: spell
      school: divination
      range: { type: personal }
      area: { shape: cone, feet: 60 }
      affects: ["foe:alignment:good"]
      effects:
        - kind: tell
          text: { en: A faint aura., fr: Une aura faible. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level<=10"]
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=11", "@foe.level<=25"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=26", "@foe.level<=50"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=51"]
        - { kind: tell, text: { en: A faint aura., fr: Une aura faible. }, when: ["foe:type:undead", "@foe.level<=2"] }
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["foe:type:undead", "@foe.level>=3", "@foe.level<=8"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["foe:type:undead", "@foe.level>=9", "@foe.level<=20"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["foe:type:undead", "@foe.level>=21"]
        - kind: tell
          text: { en: A faint aura., fr: Une aura faible. }
          when: ["foe:type:outsider", "@foe.level<=1"]
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["foe:type:outsider", "@foe.level>=2", "@foe.level<=4"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["foe:type:outsider", "@foe.level>=5", "@foe.level<=10"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["foe:type:outsider", "@foe.level>=11"]

- name: { en: Detect Law, fr: Détection de la Loi }
  type: spell
  icon: third-eye
  level: 1
  automated: false
  notes:
    en: "Round by round: whether there are such auras, their number and the strongest, then each one’s strength and place. Left to the GM: clerics, items and spells, and being stunned for a round by an overwhelming opposed aura of twice your level. A foot of stone, an inch of metal, a sheet of lead or 3 ft. of wood or earth stops it."
    fr: "Round après round : la présence de telles auras, leur nombre et la plus forte, puis la force et la place de chacune. Au MJ : les prêtres, objets et sorts, et l’étourdissement d’un round devant une aura opposée surpuissante du double de votre niveau. 30 cm de pierre, 2,5 cm de métal, une feuille de plomb ou 0,9 m de bois ou de terre l’arrêtent."
  actions:
    - nature: spell
      school: divination
      lists: [{ list: cleric, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      maxTargets: 0
      duration: { concentration: true, time: 10*@casterLevel minutes, dismissible: true }
    - id: study
      name: { en: Study those in the cone, fr: Étudier les créatures du cône }
      when: [running]
      nature: spell
      school: divination
      range: { type: personal }
      area: { shape: cone, feet: 60 }
      affects: ["foe:alignment:lawful"]
      effects:
        - kind: tell
          text: { en: A faint aura., fr: Une aura faible. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level<=10"]
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=11", "@foe.level<=25"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=26", "@foe.level<=50"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=51"]
        - { kind: tell, text: { en: A faint aura., fr: Une aura faible. }, when: ["foe:type:undead", "@foe.level<=2"] }
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["foe:type:undead", "@foe.level>=3", "@foe.level<=8"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["foe:type:undead", "@foe.level>=9", "@foe.level<=20"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["foe:type:undead", "@foe.level>=21"]
        - kind: tell
          text: { en: A faint aura., fr: Une aura faible. }
          when: ["foe:type:outsider", "@foe.level<=1"]
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["foe:type:outsider", "@foe.level>=2", "@foe.level<=4"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["foe:type:outsider", "@foe.level>=5", "@foe.level<=10"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["foe:type:outsider", "@foe.level>=11"]

- name: { en: Detect Magic, fr: Détection de la magie }
  type: spell
  icon: magic-swirl
  level: 0
  automated: false
  notes:
    en: "Round by round: whether there is magic, how many auras and the strongest, then each one’s strength and place. Spellcraft, DC 15 + spell level, names a school. A foot of stone, an inch of metal, a sheet of lead or 3 ft. of wood or earth stops it."
    fr: "Round après round : la présence de magie, le nombre d’auras et la plus forte, puis la force et la place de chacune. Art de la magie, DD 15 + niveau du sort, en donne l’école. 30 cm de pierre, 2,5 cm de métal, une feuille de plomb ou 0,9 m de bois ou de terre l’arrêtent."
  actions:
    - nature: spell
      school: divination
      lists:
        - { list: bard, level: 0 }
        - { list: cleric, level: 0 }
        - { list: druid, level: 0 }
        - { list: sorcerer, level: 0 }
        - { list: wizard, level: 0 }
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      maxTargets: 0
      duration: { concentration: true, time: "@casterLevel minutes", dismissible: true }

- name: { en: Detect Poison, fr: Détection du poison }
  type: spell
  icon: poison-bottle
  level: 0
  automated: false
  notes:
    en: You learn whether a creature, an object or a 5 ft. cube is poisoned or poisonous. Wisdom or Craft (alchemy), DC 20, names the poison. A foot of stone, an inch of metal, a sheet of lead or 3 ft. of wood or earth stops it.
    fr: Vous savez si une créature, un objet ou un cube de 1,5 m est empoisonné ou venimeux. Sagesse ou Artisanat (alchimie), DD 20, nomme le poison. 30 cm de pierre, 2,5 cm de métal, une feuille de plomb ou 0,9 m de bois ou de terre l’arrêtent.
  actions:
    - nature: spell
      school: divination
      lists:
        - { list: cleric, level: 0 }
        - { list: druid, level: 0 }
        - { list: paladin, level: 1 }
        - { list: ranger, level: 1 }
        - { list: sorcerer, level: 0 }
        - { list: wizard, level: 0 }
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 0

- name: { en: Detect Scrying, fr: Détection de la scrutation }
  type: spell
  icon: eyeball
  level: 4
  automated: false
  notes:
    en: You notice every scrying sensor in the area. Winning an opposed caster level check shows you the watcher, and its direction and distance.
    fr: Vous repérez tout capteur de scrutation dans la zone. Un test opposé de niveau de lanceur de sorts remporté vous montre l’observateur, sa direction et sa distance.
  actions:
    - nature: spell
      school: divination
      lists: [{ list: bard, level: 4 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      area: { shape: emanation, feet: 40 }
      maxTargets: 0
      duration: { time: 24 hours }

- name: { en: Detect Secret Doors, fr: Détection des passages secrets }
  type: spell
  icon: secret-door
  level: 1
  automated: false
  notes:
    en: "Round by round: whether there are hidden doors or caches, their number and place, then how one of them opens. A foot of stone, an inch of metal, a sheet of lead or 3 ft. of wood or earth stops it."
    fr: "Round après round : la présence de passages ou de caches secrets, leur nombre et leur place, puis le mécanisme de l’un d’eux. 30 cm de pierre, 2,5 cm de métal, une feuille de plomb ou 0,9 m de bois ou de terre l’arrêtent."
  actions:
    - nature: spell
      school: divination
      lists:
        - { list: bard, level: 1 }
        - { list: knowledgeDomain, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      maxTargets: 0
      duration: { concentration: true, time: "@casterLevel minutes", dismissible: true }

- name: { en: Detect Snares and Pits, fr: Détection des collets et des fosses }
  type: spell
  icon: wolf-trap
  level: 1
  automated: false
  notes:
    en: "Round by round: whether there are pits, snares, deadfalls or like natural hazards, their number and place, then how one is sprung. Complex and magic traps escape it. A foot of stone, an inch of metal, a sheet of lead or 3 ft. of wood or earth stops it."
    fr: "Round après round : la présence de fosses, collets, assommoirs ou dangers naturels semblables, leur nombre et leur place, puis le déclencheur de l’un d’eux. Les pièges complexes ou magiques lui échappent. 30 cm de pierre, 2,5 cm de métal, une feuille de plomb ou 0,9 m de bois ou de terre l’arrêtent."
  actions:
    - nature: spell
      school: divination
      lists: [{ list: druid, level: 1 }, { list: ranger, level: 1 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      maxTargets: 0
      duration: { concentration: true, time: 10*@casterLevel minutes, dismissible: true }

- name: { en: Detect Thoughts, fr: Détection de pensées }
  type: spell
  icon: brain
  level: 2
  automated: false
  notes:
    en: "Round by round: whether there are minds, their number and Intelligence, then the surface thoughts of one that fails its save. Intelligence 26, and 10 above yours, stuns you for a round. A foot of stone, an inch of metal, a sheet of lead or 3 ft. of wood or earth stops it."
    fr: "Round après round : la présence d’esprits, leur nombre et leur Intelligence, puis les pensées de surface de qui rate sa sauvegarde. Une Intelligence de 26, supérieure de 10 à la vôtre, vous étourdit un round. 30 cm de pierre, 2,5 cm de métal, une feuille de plomb ou 0,9 m de bois ou de terre l’arrêtent."
  actions:
    - nature: spell
      school: divination
      descriptors: [mindAffecting]
      lists:
        - { list: bard, level: 2 }
        - { list: knowledgeDomain, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic, focus, divineFocus]
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      duration: { concentration: true, time: "@casterLevel minutes", dismissible: true }
      save: { type: will }

- name: { en: Detect Undead, fr: Détection des morts-vivants }
  type: spell
  icon: broken-skull
  level: 1
  notes:
    en: The first round tells whether there are any, the second their number, the third their strength and place. A foot of stone, an inch of metal, a sheet of lead or 3 ft. of wood or earth stops it.
    fr: Le premier round révèle leur présence, le deuxième leur nombre, le troisième leur force et leur place. 30 cm de pierre, 2,5 cm de métal, une feuille de plomb ou 0,9 m de bois ou de terre l’arrêtent.
  actions:
    - nature: spell
      school: divination
      lists:
        - { list: cleric, level: 1 }
        - { list: paladin, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      maxTargets: 0
      duration: { concentration: true, time: "@casterLevel minutes", dismissible: true }
    - id: study
      name: { en: Study those in the cone, fr: Étudier les créatures du cône }
      when: [running]
      nature: spell
      school: divination
      range: { type: personal }
      area: { shape: cone, feet: 60 }
      affects: ["foe:type:undead"]
      effects:
        - { kind: tell, text: { en: A faint aura., fr: Une aura faible. }, when: ["@foe.level<=1"] }
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["@foe.level>=2", "@foe.level<=4"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["@foe.level>=5", "@foe.level<=10"]
        - { kind: tell, text: { en: An overwhelming aura., fr: Une aura surpuissante. }, when: ["@foe.level>=11"] }
        - kind: condition
          id: stunned
          duration: 1 round
          when: ["self:alignment:good", "@foe.level>=11", "@foe.level>=2*@level"]
          onSelf: true

- name: { en: Discern Lies, fr: Détection du mensonge }
  type: spell
  icon: lips
  level: 4
  automated: false
  notes:
    en: Each round you know whether one subject knowingly lies. Mistakes and evasions pass.
    fr: Chaque round, vous savez si un sujet ment sciemment. Erreurs et faux-fuyants vous échappent.
  actions:
    - nature: spell
      school: divination
      lists: [{ list: cleric, level: 4 }, { list: paladin, level: 3 }]
      components: [verbal, somatic, divineFocus]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      duration: { concentration: true, time: "@casterLevel rounds" }
      save: { type: will }

- name: { en: Discern Location, fr: Localisation suprême }
  type: spell
  icon: compass
  level: 8
  automated: false
  notes:
    en: You learn exactly where a creature or object is, on any plane. You must have seen it or hold a thing of its own, or have touched the object. Only mind blank or a god hides it.
    fr: Vous apprenez où se trouve exactement une créature ou un objet, sur tout plan. Il faut l’avoir vue ou tenir un de ses biens, ou avoir touché l’objet. Seuls esprit impénétrable ou un dieu le cachent.
  actions:
    - nature: spell
      school: divination
      lists:
        - { list: cleric, level: 8 }
        - { list: knowledgeDomain, level: 8 }
        - { list: sorcerer, level: 8 }
        - { list: wizard, level: 8 }
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 10 minutes
      range: { type: unlimited }
      maxTargets: 1

- name: { en: Divination, fr: Divination }
  type: spell
  icon: crystal-ball
  level: 4
  automated: false
  notes:
    en: You get a short or riddling counsel on something within the week. You know if it has failed. Asking again gives the same roll.
    fr: Vous recevez un conseil bref ou sibyllin sur un fait de la semaine à venir. Vous savez s’il a échoué. Redemander donne le même jet.
  actions:
    - nature: spell
      school: divination
      lists: [{ list: cleric, level: 4 }, { list: knowledgeDomain, level: 4 }]
      components: [verbal, somatic, material]
      materialCost: 25
      activation: long
      time: 10 minutes
      range: { type: personal }
      effects:
        - kind: roll
          amount: 1d100
          secret: true
          table: true
          effects:
            - kind: tell
              text: { en: The answer is true., fr: La réponse est juste. }
              secret: true
              when: ["@roll<=70+min(@casterLevel,20)"]
            - kind: tell
              text: { en: The spell fails., fr: Le sort échoue. }
              secret: true
              when: ["@roll>=71+min(@casterLevel,20)"]

- name: { en: Find the Path, fr: Orientation }
  type: spell
  icon: compass
  level: 6
  automated: false
  notes:
    en: The subject knows the shortest way to a place on this plane, and what to do on the way. It warns of no guards. It gets out of a maze spell in a round.
    fr: Le sujet connaît le plus court chemin vers un lieu de ce plan, et les gestes à faire en route. Rien n’avertit des gardiens. Il sort d’un dédale en un round.
  actions:
    - nature: spell
      school: divination
      lists:
        - { list: bard, level: 6 }
        - { list: cleric, level: 6 }
        - { list: druid, level: 6 }
        - { list: knowledgeDomain, level: 6 }
        - { list: travelDomain, level: 6 }
      components: [verbal, somatic, focus]
      activation: long
      time: 3 rounds
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, harmless: true }

- name: { en: Find Traps, fr: Détection des pièges }
  type: spell
  icon: wolf-trap
  level: 2
  automated: false
  notes:
    en: The bonus is only for traps. You find them as a rogue does.
    fr: Le bonus ne vaut que pour les pièges. Vous les trouvez comme un roublard.
  actions:
    - nature: spell
      school: divination
      lists: [{ list: cleric, level: 2 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }
      effects:
        - kind: buff
          traits: [{ kind: modifier, to: skill.search, value: "min(10,floor(@casterLevel/2))", type: insight }]

- name: { en: Foresight, fr: Prémonition }
  type: spell
  icon: third-eye
  level: 9
  notes:
    en: You are never surprised. Cast on another, it gives only the warnings, which you must pass on.
    fr: Vous n’êtes jamais surpris. Lancé sur autrui, il ne donne que des avertissements, à transmettre.
  actions:
    - nature: spell
      school: divination
      lists:
        - { list: druid, level: 9 }
        - { list: knowledgeDomain, level: 9 }
        - { list: sorcerer, level: 9 }
        - { list: wizard, level: 9 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, harmless: true }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 2, type: insight }
            - { kind: modifier, to: save.ref, value: 2, type: insight }
            - { kind: immunity, to: [flatFooted] }
            - { kind: quality, id: uncannyDodge }
  automated: false

- name: { en: Greater Arcane Sight, fr: Vision magique suprême }
  type: spell
  icon: third-eye
  level: 7
  automated: false
  notes:
    en: As arcane sight, and you know every spell that is on whatever you see. It does not identify items.
    fr: Comme vision magique, et vous connaissez tous les sorts actifs sur ce que vous voyez. N’identifie pas les objets.
  actions:
    - nature: spell
      school: divination
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }

- name: { en: Greater Prying Eyes, fr: Œil indiscret suprême }
  type: spell
  icon: eyeball
  level: 8
  automated: false
  notes:
    en: As prying eyes, with true seeing to 120 ft., and up to +25 to notice things.
    fr: Comme œil indiscret, avec vision lucide à 36 m, et jusqu’à +25 pour remarquer.
  actions:
    - nature: spell
      school: divination
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material]
      activation: long
      time: 1 minute
      range: { type: fixed, feet: 5280 }
      maxTargets: 0
      duration: { time: "@casterLevel hours", dismissible: true }

- name: { en: Greater Scrying, fr: Scrutation suprême }
  type: spell
  icon: crystal-ball
  level: 7
  automated: false
  notes:
    en: As scrying. Spells that detect alignment or magic, message, read magic and tongues work through the sensor.
    fr: Comme scrutation. Les détections d’alignement et de magie, message, lecture de la magie et don des langues agissent par le capteur.
  actions:
    - nature: spell
      school: divination
      descriptors: [scrying]
      lists:
        - { list: bard, level: 6 }
        - { list: cleric, level: 7 }
        - { list: druid, level: 7 }
        - { list: sorcerer, level: 7 }
        - { list: wizard, level: 7 }
      components: [verbal, somatic]
      range: { type: unlimited }
      maxTargets: 1
      duration: { time: "@casterLevel hours" }
      save: { type: will }
      resistible: true

- name: { en: Guidance, fr: Assistance divine }
  type: spell
  icon: compass
  level: 0
  notes:
    en: "Pick the kind of roll as you cast: the next one takes the bonus."
    fr: "Choisissez le type de jet à l’incantation : le prochain reçoit le bonus."
  actions:
    - nature: spell
      school: divination
      lists: [{ list: cleric, level: 0 }, { list: druid, level: 0 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 1 minute }
      save: { type: will, harmless: true }
      resistible: true
      variants:
        - id: attackRoll
          name: { en: Attack roll, fr: Jet d’attaque }
          effects:
            - { kind: buff, traits: [{ kind: modifier, to: attack, value: 1, type: competence }], endsOn: [attackRoll] }
        - id: savingThrow
          name: { en: Saving throw, fr: Jet de sauvegarde }
          effects:
            - { kind: buff, traits: [{ kind: modifier, to: save, value: 1, type: competence }], endsOn: [savingThrow] }
        - id: skillCheck
          name: { en: Skill check, fr: Test de compétence }
          effects:
            - { kind: buff, traits: [{ kind: modifier, to: skill, value: 1, type: competence }], endsOn: [check] }

- name: { en: Identify, fr: Identification }
  type: spell
  icon: magnifying-glass
  level: 1
  automated: false
  notes:
    en: You learn all of one item’s powers, command words and charges. Artifacts resist.
    fr: Vous apprenez tous les pouvoirs, mots de commande et charges d’un objet. Les artefacts résistent.
  actions:
    - nature: spell
      school: divination
      lists:
        - { list: bard, level: 1 }
        - { list: magicDomain, level: 2 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic, material, divineFocus]
      materialCost: 100
      activation: long
      time: 1 hour
      range: { type: reach }
      maxTargets: 0

- name: { en: Know Direction, fr: Repérage }
  type: spell
  icon: compass
  level: 0
  automated: false
  notes: { en: You know where north is., fr: Vous savez où est le nord. }
  actions:
    - nature: spell
      school: divination
      lists: [{ list: bard, level: 0 }, { list: druid, level: 0 }]
      components: [verbal, somatic]
      range: { type: personal }

- name: { en: Legend Lore, fr: Mythes et légendes }
  type: spell
  icon: book-cover
  level: 6
  automated: false
  notes:
    en: You recall the legends of a great person, place or thing. It takes 1d4 × 10 minutes with it at hand, 1d10 days with good knowledge, 2d6 weeks from rumour, and tells less each time.
    fr: Les légendes d’un personnage, lieu ou objet illustre vous viennent. Il faut 1d4 × 10 minutes en sa présence, 1d10 jours si vous le connaissez bien, 2d6 semaines sur des rumeurs, pour un résultat chaque fois plus vague.
  actions:
    - nature: spell
      school: divination
      lists:
        - { list: bard, level: 4 }
        - { list: knowledgeDomain, level: 7 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
      components: [verbal, somatic, material, focus]
      materialCost: 250
      activation: long
      time: 10 minutes
      range: { type: personal }

- name: { en: Locate Creature, fr: Localisation de créature }
  type: spell
  icon: compass
  level: 4
  automated: false
  notes:
    en: You sense the direction of a creature that you know, or of the nearest of a kind that you have seen up close. Running water blocks it.
    fr: Vous sentez la direction d’une créature connue, ou de la plus proche d’une espèce vue de près. L’eau courante fait obstacle.
  actions:
    - nature: spell
      school: divination
      lists: [{ list: bard, level: 4 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: long }
      maxTargets: 0
      duration: { time: 10*@casterLevel minutes }

- name: { en: Locate Object, fr: Localisation d’objet }
  type: spell
  icon: compass
  level: 2
  automated: false
  notes:
    en: You sense the direction of an object that you have seen, or of the nearest of a kind. Lead blocks it.
    fr: Vous sentez la direction d’un objet déjà vu, ou du plus proche d’une sorte. Le plomb fait obstacle.
  actions:
    - nature: spell
      school: divination
      lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 3 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
        - { list: travelDomain, level: 2 }
      components: [verbal, somatic, focus, divineFocus]
      range: { type: long }
      maxTargets: 0
      duration: { time: "@casterLevel minutes" }

- name: { en: Moment of Prescience, fr: Moment de prescience }
  type: spell
  icon: third-eye
  level: 8
  notes: { en: Spend it just before the roll., fr: Dépensez-le juste avant le jet. }
  actions:
    - nature: spell
      school: divination
      lists: [{ list: luckDomain, level: 8 }, { list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: "@casterLevel hours", discharge: true }
    - id: spend
      name: { en: Use the insight, fr: Utiliser la prémonition }
      when: [running]
      nature: spell
      school: divination
      activation: free
      range: { type: personal }
      variants:
        - id: attackRoll
          name: { en: Attack roll, fr: Jet d’attaque }
          effects:
            - kind: buff
              duration: 1 round
              traits: [{ kind: modifier, to: attack, value: "min(@casterLevel,25)", type: insight }]
              endsOn: [attackRoll]
              name: { en: Prescience, fr: Prescience }
        - id: savingThrow
          name: { en: Saving throw, fr: Jet de sauvegarde }
          effects:
            - kind: buff
              duration: 1 round
              traits: [{ kind: modifier, to: save, value: "min(@casterLevel,25)", type: insight }]
              endsOn: [savingThrow]
              name: { en: Prescience, fr: Prescience }
        - id: opposedCheck
          name: { en: Opposed check, fr: Test opposé }
          effects:
            - kind: buff
              duration: 1 round
              traits:
                - { kind: modifier, to: skill, value: "min(@casterLevel,25)", type: insight }
                - { kind: modifier, to: check, value: "min(@casterLevel,25)", type: insight }
              endsOn: [check]
              name: { en: Prescience, fr: Prescience }
        - id: armourClass
          name: { en: Armour Class, fr: Classe d’armure }
          effects:
            - kind: buff
              duration: 1 round
              traits: [{ kind: modifier, to: ac, value: "min(@casterLevel,25)", type: insight }]
              endsOn: [attacked]
              name: { en: Prescience, fr: Prescience }

- name: { en: Prying Eyes, fr: Œil indiscret }
  type: spell
  icon: eyeball
  level: 5
  automated: false
  notes:
    en: 1d4 + your level flying eyes scout within a mile, and show you what they saw on their return. Each has 1 hit point, AC 18, +16 to hide, and your level (+15 at most) to notice things.
    fr: 1d4 + votre niveau yeux volants explorent à 1,5 km et vous montrent au retour ce qu’ils ont vu. Chacun a 1 pv, une CA de 18, +16 pour se cacher et votre niveau (+15 au plus) pour remarquer.
  actions:
    - nature: spell
      school: divination
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      activation: long
      time: 1 minute
      range: { type: fixed, feet: 5280 }
      maxTargets: 0
      duration: { time: "@casterLevel hours", dismissible: true }

- name: { en: Read Magic, fr: Lecture de la magie }
  type: spell
  icon: open-book
  level: 0
  automated: false
  notes:
    en: You read magic writing, a page a minute, without setting it off. Spellcraft names a glyph (DC 13, or 16 if greater) or a symbol (DC 10 + its level).
    fr: Vous lisez les écrits magiques, une page par minute, sans les déclencher. Art de la magie identifie un glyphe (DD 13, ou 16 s’il est suprême) ou un symbole (DD 10 + son niveau).
  actions:
    - nature: spell
      school: divination
      lists:
        - { list: bard, level: 0 }
        - { list: cleric, level: 0 }
        - { list: druid, level: 0 }
        - { list: paladin, level: 1 }
        - { list: ranger, level: 1 }
        - { list: sorcerer, level: 0 }
        - { list: wizard, level: 0 }
      components: [verbal, somatic, focus]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes }

- name: { en: Scrying, fr: Scrutation }
  type: spell
  icon: crystal-ball
  level: 4
  automated: false
  notes:
    en: You see and hear the subject, and 10 ft. around it. Its save is at +10 if it is unknown to you, +5 if only heard of or on another plane, −5 if well known; −2 with a likeness, −4 with a belonging, −10 with a part of it. A success shields it for a day.
    fr: Vous voyez et entendez le sujet, et 3 m autour. Sa sauvegarde est à +10 s’il vous est inconnu, +5 par ouï-dire ou sur un autre plan, −5 s’il est familier ; −2 avec un portrait, −4 avec un de ses biens, −10 avec une partie de son corps. Une réussite le protège un jour.
  actions:
    - nature: spell
      school: divination
      descriptors: [scrying]
      lists:
        - { list: bard, level: 3 }
        - { list: cleric, level: 5 }
        - { list: druid, level: 4 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
      components: [verbal, somatic, material, focus, divineFocus]
      activation: long
      time: 1 hour
      range: { type: unlimited }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      save: { type: will }
      resistible: true

- name: { en: See Invisibility, fr: Détection de l’invisibilité }
  type: spell
  icon: all-seeing-eye
  level: 2
  actions:
    - nature: spell
      school: divination
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      effects: [{ kind: buff, traits: [{ kind: sense, sense: seeInvisibility }] }]

- name: { en: Speak with Animals, fr: Communication avec les animaux }
  type: spell
  icon: paw-print
  level: 1
  automated: false
  notes:
    en: You talk with animals, which are no friendlier or wiser for it.
    fr: Vous parlez aux animaux, qui n’en sont ni plus amicaux ni plus sages.
  actions:
    - nature: spell
      school: divination
      lists: [{ list: bard, level: 3 }, { list: druid, level: 1 }, { list: ranger, level: 1 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }

- name: { en: Speak with Plants, fr: Communication avec les plantes }
  type: spell
  icon: oak-leaf
  level: 3
  automated: false
  notes:
    en: You talk with plants and plant creatures. An ordinary plant knows little beyond what touched it.
    fr: Vous parlez aux plantes et aux créatures végétales. Une plante ordinaire ne sait guère que ce qui l’a touchée.
  actions:
    - nature: spell
      school: divination
      lists: [{ list: bard, level: 4 }, { list: druid, level: 3 }, { list: ranger, level: 2 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }

- name: { en: Status, fr: Rapport }
  type: spell
  icon: heart-beats
  level: 2
  automated: false
  notes:
    en: You know each subject’s direction, distance and conditions, while it lives and is on your plane.
    fr: Vous connaissez la direction, la distance et l’état de chaque sujet, tant qu’il vit et reste sur votre plan.
  actions:
    - nature: spell
      school: divination
      lists: [{ list: cleric, level: 2 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: floor(@casterLevel/3)
      affects: ["foe:state:living"]
      duration: { time: "@casterLevel hours" }
      save: { type: will, harmless: true }
      resistible: true

- name: { en: Stone Tell, fr: Pierres commères }
  type: spell
  icon: stone-tablet
  level: 6
  automated: false
  notes:
    en: Stones tell you what has touched them, and what lies behind or under them.
    fr: Les pierres vous disent ce qui les a touchées, et ce qui se trouve derrière ou dessous.
  actions:
    - nature: spell
      school: divination
      lists: [{ list: druid, level: 6 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 10 minutes
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }

- name: { en: Telepathic Bond, fr: Lien télépathique }
  type: spell
  icon: telepathy
  level: 5
  automated: false
  notes:
    en: The subjects, of Intelligence 3 or more, talk by thought in any language, at any distance on one plane.
    fr: Les sujets, d’Intelligence 3 ou plus, se parlent par la pensée, en toute langue et à toute distance sur un même plan.
  actions:
    - nature: spell
      school: divination
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: close }
      maxTargets: 1+floor(@casterLevel/3)
      apart: 30
      willing: true
      duration: { time: 10*@casterLevel minutes, dismissible: true }

- name: { en: Tongues, fr: Don des langues }
  type: spell
  icon: conversation
  level: 3
  automated: false
  notes:
    en: The subject speaks and understands every spoken language.
    fr: Le sujet parle et comprend toutes les langues.
  actions:
    - nature: spell
      school: divination
      lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 4 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, harmless: true }

- name: { en: True Seeing, fr: Vision lucide }
  type: spell
  icon: all-seeing-eye
  level: 6
  automated: false
  notes:
    en: "Left to the GM: the subject also sees through illusions, changed shapes and magically hidden doors."
    fr: "Au MJ : le sujet perce aussi les illusions, les changements de forme et les portes cachées par magie."
  actions:
    - nature: spell
      school: divination
      lists:
        - { list: cleric, level: 5 }
        - { list: druid, level: 7 }
        - { list: knowledgeDomain, level: 5 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
      components: [verbal, somatic, material]
      materialCost: 250
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: sense, sense: truesight, feet: 120 }] }]

- name: { en: True Strike, fr: Coup au but }
  type: spell
  icon: bullseye
  level: 1
  actions:
    - nature: spell
      school: divination
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, focus]
      range: { type: personal }
      duration: { time: 2 rounds }
      effects:
        - kind: buff
          traits: [{ kind: modifier, to: attack, value: 20, type: insight }, { kind: unerring }]
          endsOn: [attackRoll]

- name: { en: Vision, fr: Vision mystique }
  type: spell
  icon: crystal-ball
  level: 7
  automated: false
  notes:
    en: "As legend lore, at once, on a caster level check (+25 at most): DC 20 with the subject at hand, 25 with good knowledge, 30 from rumour."
    fr: "Comme mythes et légendes, sur-le-champ, par un test de niveau de lanceur de sorts (+25 au plus) : DD 20 en présence du sujet, 25 s’il est bien connu, 30 sur des rumeurs."
  actions:
    - nature: spell
      school: divination
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      xp: 100
      range: { type: personal }
