- name: { en: Adapt Body, fr: Adaptation corporelle }
  type: power
  icon: lungs
  level: 5
  automated: false
  notes:
    en: "You breathe, move and come to no harm under water, in a vacuum, or in fierce heat or cold, though the setting’s penalties remain. Halve the damage of surroundings that deal dice each round, such as lava."
    fr: "Vous respirez, bougez et restez indemne sous l’eau, dans le vide, par chaleur ou froid extrêmes ; les malus du milieu demeurent. Divisez par deux les dégâts d’un milieu qui inflige des dés à chaque round, comme la lave."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 5 }, { list: psychicWarrior, level: 5 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: "@casterLevel hours", dismissible: true }
      effects:
        - { kind: buff, traits: [{ kind: spared, hazard: withoutAir }] }

- name: { en: Affinity Field, fr: Champ d’affinité }
  type: power
  icon: linked-rings
  level: 9
  automated: false
  notes:
    en: "Those who fail the save suffer every wound and ability damage that you do, and share your healing. They also get each effect of level 3 or lower that you receive, with its usual save, until the field ends."
    fr: "Ceux qui ratent leur sauvegarde subissent vos blessures et affaiblissements, et partagent vos soins. Ils reçoivent aussi chaque effet de niveau 3 ou moins qui vous touche, avec sa sauvegarde, jusqu’à la fin du champ."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 9 }]
      displays: [material, visual]
      range: { type: personal }
      area: { shape: emanation, feet: 20, affects: others }
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: fort }
      resistible: true

- name: { en: Anchored Navigation, fr: Navigation ancrée }
  type: power
  icon: compass
  level: 4
  automated: false
  notes:
    en: "You always know the way and the distance back to where you manifested it, even in a maze, and have a mindlink with one chosen creature that stays within 60 ft. of that spot. One plane only."
    fr: "Vous connaissez toujours le chemin et la distance jusqu’au lieu de la manifestation, même dans un labyrinthe, et gardez un lien mental avec une créature choisie qui reste à 18 m de ce lieu. Un seul plan."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: seer, level: 4 }]
      displays: [material, olfactory]
      range: { type: personal }
      duration: { time: "@casterLevel hours" }
      augments:
        - { id: planes, name: { en: Works across planes, fr: Franchit les plans }, cost: 6, max: 1 }

- name: { en: Animal Affinity, fr: Affinité animale }
  type: power
  icon: wolf-head
  level: 2
  notes:
    en: "A higher key ability raises your DCs, and gives no power points."
    fr: "Une caractéristique primordiale accrue augmente vos DD, sans donner de points psi."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: egoist, level: 2 }, { list: psychicWarrior, level: 2 }]
      displays: [material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }
      augments:
        - { id: str, name: { en: Also Strength, fr: "Aussi : Force" }, cost: 5, max: 1 }
        - { id: dex, name: { en: Also Dexterity, fr: "Aussi : Dextérité" }, cost: 5, max: 1 }
        - { id: con, name: { en: Also Constitution, fr: "Aussi : Constitution" }, cost: 5, max: 1 }
        - { id: int, name: { en: Also Intelligence, fr: "Aussi : Intelligence" }, cost: 5, max: 1 }
        - { id: wis, name: { en: Also Wisdom, fr: "Aussi : Sagesse" }, cost: 5, max: 1 }
        - { id: cha, name: { en: Also Charisma, fr: "Aussi : Charisme" }, cost: 5, max: 1 }
      variants:
        - id: str
          name: { en: Strength, fr: Force }
          effects:
            - { kind: buff, traits: [{ kind: modifier, to: str, value: 4, type: enhancement }] }
            - kind: buff
              when: ["@augment.dex>=1"]
              traits: [{ kind: modifier, to: dex, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.con>=1"]
              traits: [{ kind: modifier, to: con, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.int>=1"]
              traits: [{ kind: modifier, to: int, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.wis>=1"]
              traits: [{ kind: modifier, to: wis, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.cha>=1"]
              traits: [{ kind: modifier, to: cha, value: 4, type: enhancement }]
        - id: dex
          name: { en: Dexterity, fr: Dextérité }
          effects:
            - { kind: buff, traits: [{ kind: modifier, to: dex, value: 4, type: enhancement }] }
            - kind: buff
              when: ["@augment.str>=1"]
              traits: [{ kind: modifier, to: str, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.con>=1"]
              traits: [{ kind: modifier, to: con, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.int>=1"]
              traits: [{ kind: modifier, to: int, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.wis>=1"]
              traits: [{ kind: modifier, to: wis, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.cha>=1"]
              traits: [{ kind: modifier, to: cha, value: 4, type: enhancement }]
        - id: con
          name: { en: Constitution, fr: Constitution }
          effects:
            - { kind: buff, traits: [{ kind: modifier, to: con, value: 4, type: enhancement }] }
            - kind: buff
              when: ["@augment.str>=1"]
              traits: [{ kind: modifier, to: str, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.dex>=1"]
              traits: [{ kind: modifier, to: dex, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.int>=1"]
              traits: [{ kind: modifier, to: int, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.wis>=1"]
              traits: [{ kind: modifier, to: wis, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.cha>=1"]
              traits: [{ kind: modifier, to: cha, value: 4, type: enhancement }]
        - id: int
          name: { en: Intelligence, fr: Intelligence }
          effects:
            - { kind: buff, traits: [{ kind: modifier, to: int, value: 4, type: enhancement }] }
            - kind: buff
              when: ["@augment.str>=1"]
              traits: [{ kind: modifier, to: str, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.dex>=1"]
              traits: [{ kind: modifier, to: dex, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.con>=1"]
              traits: [{ kind: modifier, to: con, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.wis>=1"]
              traits: [{ kind: modifier, to: wis, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.cha>=1"]
              traits: [{ kind: modifier, to: cha, value: 4, type: enhancement }]
        - id: wis
          name: { en: Wisdom, fr: Sagesse }
          effects:
            - { kind: buff, traits: [{ kind: modifier, to: wis, value: 4, type: enhancement }] }
            - kind: buff
              when: ["@augment.str>=1"]
              traits: [{ kind: modifier, to: str, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.dex>=1"]
              traits: [{ kind: modifier, to: dex, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.con>=1"]
              traits: [{ kind: modifier, to: con, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.int>=1"]
              traits: [{ kind: modifier, to: int, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.cha>=1"]
              traits: [{ kind: modifier, to: cha, value: 4, type: enhancement }]
        - id: cha
          name: { en: Charisma, fr: Charisme }
          effects:
            - { kind: buff, traits: [{ kind: modifier, to: cha, value: 4, type: enhancement }] }
            - kind: buff
              when: ["@augment.str>=1"]
              traits: [{ kind: modifier, to: str, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.dex>=1"]
              traits: [{ kind: modifier, to: dex, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.con>=1"]
              traits: [{ kind: modifier, to: con, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.int>=1"]
              traits: [{ kind: modifier, to: int, value: 4, type: enhancement }]
            - kind: buff
              when: ["@augment.wis>=1"]
              traits: [{ kind: modifier, to: wis, value: 4, type: enhancement }]

- name: { en: Apopsi, fr: Apopsi }
  type: power
  icon: brain-dump
  level: 9
  automated: false
  notes:
    en: "Living creatures only. A psionic target forgets 1d4 powers for good: you name their levels and the GM draws them. Roll first, and enter the total of those levels. Psychic chirurgery or reality revision brings them back within a week."
    fr: "Créatures vivantes seulement. Une cible psionique oublie 1d4 facultés à jamais : vous en fixez les niveaux et le MJ les tire au sort. Lancez le dé d’abord, puis saisissez le total de ces niveaux. Chirurgie psychique ou révision de la réalité les rend dans la semaine."
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 9 }]
      displays: [auditory, material, visual]
      activation: long
      range: { type: close }
      maxTargets: 1
      affects: ["!foe:type:undead", "!foe:type:construct"]
      save: { type: fort }
      resistible: true
      xp: 50*@input.levels
      inputs:
        - id: levels
          name: { en: Total levels of the powers erased, fr: Total des niveaux effacés }
          initial: 1
          max: 36

- name: { en: Assimilate, fr: Assimilation }
  type: power
  icon: swallow
  level: 9
  automated: false
  notes:
    en: "Living creatures only. Left to the GM: for an hour after absorbing a creature whole, you know one of its powers and have +10 on Disguise to pass for it. Its gear stays behind."
    fr: "Créatures vivantes seulement. À la charge du MJ : pendant une heure après avoir absorbé une créature entière, vous connaissez une de ses facultés et avez +10 en Déguisement pour l’imiter. Son équipement reste."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 9 }]
      displays: [auditory, visual]
      range: { type: reach }
      maxTargets: 1
      affects: ["!foe:type:undead", "!foe:type:construct"]
      attack: { touch: true }
      save: { type: fort, onSuccess: half }
      resistible: true
      effects:
        - { kind: damage, amount: 20d6, type: untyped }
        - { kind: destroy }
        - { kind: tempHpFromDamage, share: 0.5, duration: 1 hour, when: ["!foe:dead"] }
        - { kind: tempHpFromDamage, duration: 1 hour, when: ["foe:dead"] }
        - kind: buff
          duration: 1 hour
          onSelf: true
          when: ["foe:dead"]
          traits:
            - { kind: modifier, to: str, value: 4 }
            - { kind: modifier, to: dex, value: 4 }
            - { kind: modifier, to: con, value: 4 }
            - { kind: modifier, to: int, value: 4 }
            - { kind: modifier, to: wis, value: 4 }
            - { kind: modifier, to: cha, value: 4 }

- name: { en: Astral Caravan, fr: Caravane astrale }
  type: power
  icon: caravan
  level: 3
  automated: false
  notes:
    en: "You lead creatures under astral traveler, hand in hand, through the Astral Plane. Check Knowledge (the planes) daily, usually DC 20: −10 for a place only heard of, +5 after three visits; +2 with its picture, +4 with a thing from it, +10 with a map. Six successes in 12 days land you d% × 10 miles from it. A chain broken for 2 rounds strands everyone."
    fr: "Vous menez, main dans la main, des créatures sous voyageur astral à travers le plan Astral. Un test de Connaissances (plans) par jour, DD 20 en général : −10 par ouï-dire, +5 après trois visites ; +2 avec une image, +4 avec un objet du lieu, +10 avec une carte. Six succès en 12 jours vous déposent à 1d100 × 15 km du but. Une chaîne rompue 2 rounds immobilise tout le monde."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: nomad, level: 3 }]
      activation: long
      time: 1 hour
      range: { type: personal }
      duration: { dismissible: true }
      augments:
        - id: membrane
          name:
            en: "A membrane: no hand-holding, 25% miss chance, two checks a day"
            fr: "Une membrane : mains libres, 25 % de risque de rater, deux tests par jour"
          cost: 2
          max: 1

- name: { en: Astral Construct, fr: Création astrale }
  type: power
  icon: rock-golem
  level: 1
  automated: false
  notes:
    en: "Add a level 1 astral construct to the scene. It acts at once, on your turn, and you direct it as a free action. It is made, not summoned, so wards against outsiders ignore it."
    fr: "Ajoutez à la scène une création astrale de niveau 1. Elle agit aussitôt, à votre tour, et vous la dirigez par une action libre. Elle est fabriquée et non convoquée : les protections contre les Extérieurs l’ignorent."
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: shaper, level: 1 }]
      displays: [visual]
      activation: long
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      augments:
        - { id: level, name: { en: +1 construct level, fr: +1 niveau de création }, cost: 2, max: 8 }

- name: { en: Astral Seed, fr: Graine astrale }
  type: power
  icon: floating-crystal
  level: 8
  automated: false
  notes:
    en: "Makes one crystal (hardness 1, 1 hp) that takes in your soul when you die. There you are like a psicrystal with today’s powers and points and one negative level. Within 30 days, ten days alone grow you a new body, one level lower; any damage to it meanwhile ends you."
    fr: "Crée un unique cristal (solidité 1, 1 pv) qui recueille votre âme à votre mort. Vous y êtes comme un cristal psi, avec vos facultés et points actuels et un niveau négatif. Sous 30 jours, dix jours de solitude vous refont un corps, avec un niveau de moins ; le moindre dégât entre-temps vous est fatal."
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: shaper, level: 8 }]
      displays: [material]
      activation: long
      time: 10 minutes
      range: { type: fixed, feet: 0 }
      maxTargets: 0

- name: { en: Astral Traveler, fr: Voyageur astral }
  type: power
  icon: portal
  level: 1
  automated: false
  notes:
    en: "The subject may join an astral caravan, for as long as the journey lasts. It must hold its neighbours’ hands: only the last in line has one free."
    fr: "Le sujet peut se joindre à une caravane astrale, le temps du voyage. Il doit tenir la main de ses voisins : seul le dernier de la file en a une libre."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      activation: long
      time: 1 hour
      range: { type: reach }
      maxTargets: 1
      duration: {}
      save: { type: will, harmless: true }
      resistible: true

- name: { en: Attraction, fr: Attirance }
  type: power
  icon: magnet
  level: 1
  notes:
    en: "Outside a fight, the target seeks out a person or thing that you name, without risking its life. Use the second action before a social check with it."
    fr: "Hors combat, la cible recherche une personne ou un objet de votre choix, sans risquer sa vie. Utilisez la seconde action avant un test social avec elle."
  actions:
    - nature: power
      school: telepathy
      descriptors: [charm, mindAffecting]
      lists: [{ list: psionWilder, level: 1 }]
      displays: [auditory]
      range: { type: close }
      maxTargets: 1
      duration: { time: "@casterLevel hours" }
      save: { type: will, dcBonus: floor(@extra/2) }
      resistible: true
      augments:
        - { id: dc, name: { en: +1 DC and social bonus, fr: +1 au DD et au bonus social }, cost: 2 }
      effects: [{ kind: sustain }]
    - id: talk
      name: { en: Deal with the subject, fr: Traiter avec le sujet }
      when: [running]
      nature: power
      activation: free
      range: { type: personal }
      effects:
        - kind: buff
          name: { en: Dealing with the subject, fr: Face au sujet }
          duration: 1 round
          traits:
            - { kind: modifier, to: skill.bluff, value: 4+@augment.dc }
            - { kind: modifier, to: skill.diplomacy, value: 4+@augment.dc }
            - { kind: modifier, to: skill.intimidate, value: 4+@augment.dc }
            - { kind: modifier, to: skill.senseMotive, value: 4+@augment.dc }

- name: { en: Aura Alteration, fr: Altération d’aura }
  type: power
  icon: aura
  level: 6
  automated: false
  notes:
    en: "A disguise shifts the subject’s apparent alignment one step, and its apparent level by up to half yours. Cleansing also gives the new save against a curse, a geas, or any other compulsion power of level 6 or lower: roll those by hand."
    fr: "Le déguisement décale l’alignement apparent d’un cran, et le niveau apparent d’au plus la moitié du vôtre. La purification accorde aussi la nouvelle sauvegarde contre une malédiction, une quête ou toute autre coercition de niveau 6 ou moins : lancez-la vous-même."
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 6 }]
      displays: [material]
      range: { type: medium }
      maxTargets: 1
      willing: true
      augments:
        - { id: duration, name: { en: +10 minutes of disguise, fr: +10 minutes de déguisement } }
        - id: steps
          name:
            en: "One more alignment step; twice, the opposite"
            fr: "Un cran d’alignement de plus ; deux fois, l’opposé"
          cost: 2
          max: 2
      variants:
        - id: disguise
          name: { en: Disguise, fr: Déguisement }
          duration: { time: 10*(@casterLevel+@augment.duration) minutes }
        - id: cleanse
          name: { en: Remove a compulsion, fr: Lever une coercition }
          effects: [{ kind: saveAgain, names: [charmed, dominated, confused], bonus: 2 }]

- name: { en: Aura Sight, fr: Vision des auras }
  type: power
  icon: third-eye
  level: 4
  automated: false
  notes:
    en: "Pick good and evil, or law and chaos. Round 1 tells whether such auras are there, round 2 how many, round 3 whose. One from a creature 5 HD or more above you dazes you for a round and ends the power."
    fr: "Choisissez le Bien et le Mal, ou la Loi et le Chaos. Le round 1 révèle la présence de ces auras, le 2 leur nombre, le 3 leurs porteurs. Celle d’une créature ayant 5 DV de plus que vous vous hébète un round et met fin à la faculté."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 4 }]
      displays: [visual]
      range: { type: fixed, feet: 60, plus: 5*@augment.range }
      area: { shape: cone, feet: 60+5*@augment.range }
      maxTargets: 0
      duration: { concentration: true, time: 10*@casterLevel minutes }
      augments: [{ id: range, name: { en: +5 ft. range, fr: "+1,50 m de portée" }, cost: 2 }]

- name: { en: Aversion, fr: Aversion }
  type: power
  icon: thumb-down
  level: 2
  notes:
    en: "The target shuns a person or thing (by 30 ft.), a word, a deed or an event, short of endangering itself. If it is made to face it, use the second action on it."
    fr: "La cible évite une personne ou un objet (de 9 m), un mot, un acte ou un événement, sans se mettre en danger. Si elle y est contrainte, utilisez sur elle la seconde action."
  actions:
    - nature: power
      school: telepathy
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: telepath, level: 2 }]
      displays: [auditory, material]
      range: { type: close }
      maxTargets: 1
      duration: { time: (@casterLevel+@augment.dc) hours }
      save: { type: will, dcBonus: floor(@extra/2) }
      resistible: true
      augments: [{ id: dc, name: { en: "+1 DC, +1 hour", fr: "+1 au DD, +1 heure" }, cost: 2 }]
      effects: [{ kind: sustain }]
    - id: forced
      name: { en: The subject acts against its aversion, fr: Le sujet agit malgré son aversion }
      when: [running]
      nature: power
      activation: free
      maxTargets: 1
      effects:
        - kind: buff
          name: { en: Against its aversion, fr: Malgré son aversion }
          duration: 1 round
          traits:
            - { kind: modifier, to: attack, value: -2 }
            - { kind: modifier, to: check, value: -2 }
            - { kind: modifier, to: skill, value: -2 }

- name: { en: Baleful Teleport, fr: Téléportation funeste }
  type: power
  icon: vortex
  level: 5
  actions:
    - nature: power
      school: psychoportation
      descriptors: [teleportation]
      lists: [{ list: nomad, level: 5 }]
      displays: [material, visual]
      range: { type: close }
      maxTargets: 1
      affects: ["!foe:incorporeal"]
      save: { type: fort, onSuccess: half, dcBonus: floor(@extra/2) }
      resistible: true
      resistanceBonus: floor(@extra/2)
      augments:
        - id: damage
          name:
            en: "+1d6 damage; for every two, +1 DC and +1 against resistance"
            fr: "+1d6 aux dégâts ; tous les deux, +1 au DD et contre la résistance"
      effects: [{ kind: damage, amount: (9+@extra)d6, type: untyped }]

- name: { en: "Banishment, Psionic", fr: Bannissement psionique }
  type: power
  icon: magic-portal
  level: 6
  notes:
    en: "Extraplanar creatures only. The targets, all within 30 ft. of each other, are sent off your plane."
    fr: "Créatures extraplanaires seulement. Les cibles, toutes à 9 m les unes des autres, sont chassées de votre plan."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: nomad, level: 6 }]
      displays: [auditory, material]
      range: { type: close }
      affects: ["foe:subtype:extraplanar"]
      save: { type: will, dcBonus: floor(@extra/2) }
      resistible: true
      resistanceBonus: floor(@extra/2)
      augments:
        - id: dc
          name: { en: "+1 DC, +1 against resistance", fr: +1 au DD et contre la résistance }
          cost: 2
      effects: [{ kind: hitDiceLimit, amount: 2*@casterLevel }, { kind: condition, id: dismissed }]

- name: { en: Bend Reality, fr: Distorsion de la réalité }
  type: power
  icon: abstract-050
  level: 8
  automated: false
  notes:
    en: "Copies a psion power up to level 6 or another up to level 5 (one level less from a barred discipline), undoes a harmful power, or does something of like strength, such as one sure hit or −8 on one save. The DC is that of level 8. Pay the copied power’s XP if it is higher."
    fr: "Copie une faculté de psion jusqu’au niveau 6 ou une autre jusqu’au niveau 5 (un de moins pour une discipline interdite), défait une faculté néfaste ou produit un effet comparable, comme un coup assuré ou −8 à une sauvegarde. Le DD est celui du niveau 8. Payez les PX de la faculté copiée s’ils sont plus élevés."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 8 }]
      displays: [visual]
      range: { type: unlimited }
      maxTargets: 0
      resistible: true
      xp: 300

- name: { en: Bestow Power, fr: Don de puissance }
  type: power
  icon: transfuse
  level: 2
  notes: { en: It cannot be put into an item., fr: Ne peut être placée dans un objet. }
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 2 }]
      displays: [mental]
      range: { type: fixed, feet: 20 }
      maxTargets: 1
      augments: [{ id: points, name: { en: +2 points given, fr: +2 points donnés }, cost: 3 }]
      effects: [{ kind: gainPoints, amount: 2+2*@augment.points, upToLevel: true }]

- name: { en: Biofeedback, fr: Rétroaction biologique }
  type: power
  icon: armor-upgrade
  level: 2
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 2 }, { list: psychicWarrior, level: 1 }]
      displays: [material, visual]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      augments:
        - { id: bonus, name: { en: +1 damage reduction, fr: +1 à la réduction des dégâts }, cost: 3 }
      effects: [{ kind: buff, traits: [{ kind: damageReduction, amount: 2+@augment.bonus }] }]

- name: { en: Bite of the Wolf, fr: Morsure du loup }
  type: power
  icon: fangs
  level: 1
  notes:
    en: One bite a round. Beside other attacks it is a secondary attack.
    fr: "Une morsure par round. En plus d’autres attaques, c’est une attaque secondaire."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 1 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }
    - id: bite
      name: { en: Bite, fr: Morsure }
      when: [running]
      activation: attack
      range: { type: reach }
      attack: {}
      effects:
        - kind: damage
          amount: 1d2
          type: piercing
          tags: [bludgeoning, slashing]
          strength: 1
          when: ["self:size:fine"]
        - kind: damage
          amount: 1d3
          type: piercing
          tags: [bludgeoning, slashing]
          strength: 1
          when: ["self:size:diminutive"]
        - kind: damage
          amount: 1d4
          type: piercing
          tags: [bludgeoning, slashing]
          strength: 1
          when: ["self:size:tiny"]
        - kind: damage
          amount: 1d6
          type: piercing
          tags: [bludgeoning, slashing]
          strength: 1
          when: ["self:size:small"]
        - kind: damage
          amount: 1d8
          type: piercing
          tags: [bludgeoning, slashing]
          strength: 1
          when: ["self:size:medium"]
        - kind: damage
          amount: 2d6
          type: piercing
          tags: [bludgeoning, slashing]
          strength: 1
          when: ["self:size:large"]
        - kind: damage
          amount: 2d8
          type: piercing
          tags: [bludgeoning, slashing]
          strength: 1
          when: ["self:size:huge"]
        - kind: damage
          amount: 4d6
          type: piercing
          tags: [bludgeoning, slashing]
          strength: 1
          when: ["self:size:gargantuan"]
        - kind: damage
          amount: 6d6
          type: piercing
          tags: [bludgeoning, slashing]
          strength: 1
          when: ["self:size:colossal"]
        - kind: damage
          amount: "(min(4,floor(@class.psychicWarrior/5)))d8"
          type: piercing
          when: ["@class.psychicWarrior>=5"]
    - id: secondary
      name: { en: "Bite, secondary", fr: Morsure secondaire }
      when: [running]
      activation: free
      range: { type: reach }
      attack: { bonus: -5 }
      effects:
        - kind: damage
          amount: 1d2
          type: piercing
          tags: [bludgeoning, slashing]
          strength: 0.5
          when: ["self:size:fine"]
        - kind: damage
          amount: 1d3
          type: piercing
          tags: [bludgeoning, slashing]
          strength: 0.5
          when: ["self:size:diminutive"]
        - kind: damage
          amount: 1d4
          type: piercing
          tags: [bludgeoning, slashing]
          strength: 0.5
          when: ["self:size:tiny"]
        - kind: damage
          amount: 1d6
          type: piercing
          tags: [bludgeoning, slashing]
          strength: 0.5
          when: ["self:size:small"]
        - kind: damage
          amount: 1d8
          type: piercing
          tags: [bludgeoning, slashing]
          strength: 0.5
          when: ["self:size:medium"]
        - kind: damage
          amount: 2d6
          type: piercing
          tags: [bludgeoning, slashing]
          strength: 0.5
          when: ["self:size:large"]
        - kind: damage
          amount: 2d8
          type: piercing
          tags: [bludgeoning, slashing]
          strength: 0.5
          when: ["self:size:huge"]
        - kind: damage
          amount: 4d6
          type: piercing
          tags: [bludgeoning, slashing]
          strength: 0.5
          when: ["self:size:gargantuan"]
        - kind: damage
          amount: 6d6
          type: piercing
          tags: [bludgeoning, slashing]
          strength: 0.5
          when: ["self:size:colossal"]
        - kind: damage
          amount: "(min(4,floor(@class.psychicWarrior/5)))d8"
          type: piercing
          when: ["@class.psychicWarrior>=5"]

- name: { en: Body Adjustment, fr: Ajustement corporel }
  type: power
  icon: healing
  level: 3
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 3 }, { list: psychicWarrior, level: 2 }]
      displays: [auditory, material]
      activation: long
      range: { type: personal }
      augments: [{ id: healing, name: { en: +1d12 healed, fr: +1d12 aux soins }, cost: 2 }]
      effects: [{ kind: heal, amount: (1+@augment.healing)d12 }]

- name: { en: Body Equilibrium, fr: Équilibre corporel }
  type: power
  icon: tightrope
  level: 2
  notes:
    en: "You walk on water, quicksand or a web without sinking, so long as you do not run."
    fr: "Vous marchez sur l’eau, les sables mouvants ou une toile sans vous enfoncer, tant que vous ne courez pas."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 2 }, { list: psychicWarrior, level: 2 }]
      displays: [material, visual]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      effects:
        - { kind: buff, traits: [{ kind: halfDamage, tags: [falling] }] }

- name: { en: Body Purification, fr: Purification corporelle }
  type: power
  icon: water-drop
  level: 3
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 3 }, { list: psychicWarrior, level: 2 }]
      displays: [auditory, material]
      activation: long
      range: { type: personal }
      augments: [{ id: healing, name: { en: +1 point restored, fr: +1 point rendu } }]
      effects: [{ kind: restore, abilityDamage: one, amount: 2+@extra }]

- name: { en: Bolt, fr: Projectiles }
  type: power
  icon: arrow-cluster
  level: 1
  automated: false
  notes:
    en: "Makes 2d4 arrows, bolts or bullets with a +1 enhancement bonus. Add them to your gear; each vanishes once shot."
    fr: "Crée 2d4 flèches, carreaux ou billes dotés d’un bonus d’altération de +1. Ajoutez-les à votre équipement ; chacun disparaît une fois tiré."
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: psionWilder, level: 1 }]
      displays: [material]
      range: { type: fixed, feet: 0 }
      maxTargets: 0
      duration: { time: "@casterLevel minutes" }
      augments: [{ id: bonus, name: { en: +1 enhancement, fr: +1 d’altération }, cost: 3 }]

- name: { en: Brain Lock, fr: Verrou mental }
  type: power
  icon: padlock
  level: 2
  notes:
    en: "Humanoids only, unless augmented. A flier comes down to safe ground, and a swimmer that needs air surfaces."
    fr: "Humanoïdes seulement, sauf amélioration. Une créature en vol se pose en lieu sûr ; un nageur qui a besoin d’air remonte."
  actions:
    - nature: power
      school: telepathy
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: telepath, level: 2 }]
      displays: [material, visual]
      range: { type: medium }
      maxTargets: 1
      affects:
        [
          "foe:type:humanoid|foe:type:animal|foe:type:fey|foe:type:giant|foe:type:magicalBeast|foe:type:monstrousHumanoid|foe:type:aberration|foe:type:dragon|foe:type:elemental|foe:type:outsider",
          "foe:type:humanoid|foe:type:animal|foe:type:fey|foe:type:giant|foe:type:magicalBeast|foe:type:monstrousHumanoid|@augment.monsters>=1",
          "foe:type:humanoid|@augment.beasts+@augment.monsters>=1",
        ]
      duration: { concentration: true, extra: 1 round }
      save: { type: will }
      resistible: true
      augments:
        - id: beasts
          name:
            en: "Also animals, fey, giants, magical beasts and monstrous humanoids"
            fr: "Aussi animaux, fées, géants, créatures magiques et humanoïdes monstrueux"
          cost: 2
          max: 1
        - id: monsters
          name:
            en: "Those, and aberrations, dragons, elementals and outsiders"
            fr: "Ceux-là, plus aberrations, dragons, élémentaires et Extérieurs"
          cost: 4
          max: 1
      effects: [{ kind: condition, id: dazed }]

- name: { en: Breath of the Black Dragon, fr: Souffle du dragon noir }
  type: power
  icon: dragon-breath
  level: 6
  actions:
    - nature: power
      school: psychometabolism
      descriptors: [acid]
      lists: [{ list: psionWilder, level: 6 }, { list: psychicWarrior, level: 6 }]
      displays: [visual]
      range: { type: close }
      area: { shape: cone, feet: 25+5*floor(@casterLevel/2) }
      save: { type: ref, onSuccess: half }
      resistible: true
      augments: [{ id: damage, name: { en: +1d6 damage, fr: +1d6 aux dégâts } }]
      effects: [{ kind: damage, amount: (11+@extra)d6, type: acid }]

- name: { en: Burst, fr: Pointe de vitesse }
  type: power
  icon: sprint
  level: 1
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: nomad, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [auditory]
      activation: swift
      range: { type: personal }
      duration: { time: 1 round }
      effects:
        - { kind: buff, traits: [{ kind: modifier, to: speed.land, value: 10, type: enhancement }] }
