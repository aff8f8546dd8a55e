- name: { en: "Major Creation, Psionic", fr: Création majeure psionique }
  type: power
  icon: gem-pendant
  level: 5
  automated: false
  notes:
    en: Makes a mundane object of up to 1 cubic foot a level. Rare metals are adamantine, mithral and alchemical silver; cold iron is beyond it. A complex object needs a skill check.
    fr: Crée un objet ordinaire de 30 dm³ par niveau au plus. Les métaux rares sont l’adamantium, le mithral et l’argent alchimique ; le fer froid est hors d’atteinte. Un objet complexe demande un test de compétence.
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: psionWilder, level: 5 }]
      displays: [material]
      activation: long
      time: 10 minutes
      range: { type: close }
      maxTargets: 0
      duration: { time: 2*@casterLevel hours }
      variants:
        - { id: plant, name: { en: Plant matter, fr: Matière végétale } }
        - {
            id: stone,
            name: { en: Stone or base metal, fr: Pierre ou métal commun },
            duration: { time: "@casterLevel hours" },
          }
        - {
            id: precious,
            name: { en: Precious metal, fr: Métal précieux },
            duration: { time: 20*@casterLevel minutes },
          }
        - { id: gem, name: { en: Gems, fr: Gemmes }, duration: { time: 10*@casterLevel minutes } }
        - { id: rare, name: { en: Rare metal, fr: Métal rare }, duration: { time: "@casterLevel rounds" } }

- name: { en: Matter Agitation, fr: Agitation de la matière }
  type: power
  icon: heat-haze
  level: 1
  notes:
    en: Use the matching action on each turn that you concentrate. On mundane objects, tinder catches in the first round, water boils in the second, and from the third wood burns, lead melts and held metal deals 1d4.
    fr: Utilisez l’action correspondante à chaque tour de concentration. Sur des objets ordinaires, l’amadou prend au premier round, l’eau bout au deuxième, et dès le troisième le bois brûle, le plomb fond et le métal tenu inflige 1d4.
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: psionWilder, level: 1 }]
      displays: [auditory, material]
      range: { type: close }
      duration: { time: "@casterLevel minutes", concentration: true }
      resistible: true
      maxTargets: 1
      effects: [{ kind: damage, amount: 1, type: fire }, { kind: sustain }]
    - id: second
      name: { en: Second round, fr: Deuxième round }
      when: [running]
      nature: power
      range: { type: close }
      maxTargets: 1
      affects: [foe:running:matterAgitation]
      effects: [{ kind: damage, amount: 1d4, type: fire }]
    - id: later
      name: { en: Later rounds, fr: Rounds suivants }
      when: [running]
      nature: power
      range: { type: close }
      maxTargets: 1
      affects: [foe:running:matterAgitation]
      effects: [{ kind: damage, amount: 1d6, type: fire }]

- name: { en: Matter Manipulation, fr: Manipulation de la matière }
  type: power
  icon: molecule
  level: 8
  automated: false
  notes:
    en: Changes for good the hardness of 1 cubic foot a level of material, by up to 5 from its first value. For each inch of thickness, a point gained adds 3 hit points and a point lost takes 2, leaving at least 1.
    fr: Modifie à jamais la solidité de 30 dm³ de matière par niveau, de 5 points au plus par rapport à l’origine. Par tranche de 2,5 cm d’épaisseur, un point gagné ajoute 3 points de résistance et un point perdu en ôte 2, en en laissant au moins 1.
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: psionWilder, level: 8 }]
      displays: [auditory, mental]
      range: { type: close }
      resistible: true
      maxTargets: 0
      inputs:
        - { id: hardness, name: { en: Points of hardness, fr: Points de solidité }, initial: 1, max: 5 }
      xp: 250*@input.hardness

- name: { en: Mental Barrier, fr: Barrière mentale }
  type: power
  icon: shield-echoes
  level: 3
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 3 }, { list: psychicWarrior, level: 3 }]
      displays: [auditory]
      activation: immediate
      range: { type: personal }
      duration: { time: (1+@augment.duration) rounds }
      augments:
        - { id: bonus, name: { en: +1 AC, fr: +1 à la CA }, cost: 4 }
        - { id: duration, name: { en: +1 round, fr: +1 round } }
      effects:
        - { kind: buff, traits: [{ kind: modifier, to: ac, value: 4+@augment.bonus, type: deflection }] }

- name: { en: Mental Disruption, fr: Perturbation mentale }
  type: power
  icon: knocked-out-stars
  level: 2
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 2 }]
      displays: [mental]
      range: { type: personal }
      save: { type: will, dcBonus: "@augment.dc" }
      resistible: true
      area: { shape: spread, feet: 10+5*@augment.radius, affects: enemies }
      augments:
        - { id: dc, name: { en: +1 DC, fr: +1 au DD }, cost: 2 }
        - { id: radius, name: { en: +5 ft. radius, fr: "+1,50 m de rayon" }, cost: 2 }
      effects: [{ kind: condition, id: dazed, duration: 1 round }]

- name: { en: Metaconcert, fr: Métaconcert }
  type: power
  icon: telepathy
  level: 5
  automated: false
  notes:
    en: Target yourself and up to nine psionic allies, who pool points under one conductor. The group acts as one creature, knows all their powers, and gains +1 a member to its DCs and its saves against psionics. It moves 10 ft. and must keep within a 20-ft. radius. Members share XP costs and ability damage, and leave with an even share of the pool. It ends if the conductor leaves.
    fr: Ciblez-vous avec neuf alliés psioniques au plus, qui mettent des points en commun sous un seul meneur. Le groupe agit comme une seule créature, connaît toutes leurs facultés et gagne +1 par membre à ses DD et à ses sauvegardes contre les psioniques. Il avance de 3 m et doit tenir dans un rayon de 6 m. Les membres partagent coûts en PX et affaiblissements, et partent avec une part égale de la réserve. Tout cesse si le meneur s’en va.
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psychicWarrior, level: 5 }, { list: telepath, level: 5 }]
      displays: [visual]
      activation: long
      time: 1 minute
      range: { type: fixed, feet: 20 }
      duration: { time: (@casterLevel+@extra) minutes, dismissible: true }
      maxTargets: 10
      willing: true
      augments: [{ id: duration, name: { en: +1 minute, fr: +1 minute } }]

- name: { en: Metafaculty, fr: Métafaculté }
  type: power
  icon: all-seeing-eye
  level: 9
  automated: false
  notes:
    en: Of a creature that you have seen, learn its name, race, alignment, class, rough level, whereabouts, notable gear and deeds of the last 8 hours, then watch it from afar. A manifester level check (DC 6 + the ward’s caster level) pierces any ward short of epic.
    fr: D’une créature déjà vue, apprenez le nom, la race, l’alignement, la classe, le niveau approximatif, la position, les objets notables et les actes des 8 dernières heures, puis observez-la à distance. Un test de niveau de manifestation (DD 6 + le niveau de lanceur de la protection) perce toute protection non épique.
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: seer, level: 9 }]
      displays: [mental, olfactory, visual]
      activation: long
      time: 1 hour
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      xp: 1000

- name: { en: Metamorphosis, fr: Métamorphose }
  type: power
  icon: transform
  level: 4
  automated: false
  notes:
    en: "The GM picks the form: nothing templated, incorporeal or gaseous, and no construct, elemental, outsider or undead unless you are one. As a mundane object of hardness under 15, add that hardness yourself; a complex one needs a skill check. Manifesting from it takes Concentration (DC 20 + the power’s level) and ends the change."
    fr: "Le MJ choisit la forme : ni archétype, ni intangible, ni gazeuse, et ni créature artificielle, élémentaire, Extérieur ou mort-vivant à moins d’en être un. En objet ordinaire de solidité inférieure à 15, ajoutez vous-même cette solidité ; un objet complexe demande un test de compétence. Manifester sous cette forme exige un test de Concentration (DD 20 + le niveau de la faculté) et met fin au changement."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: egoist, level: 4 }]
      displays: [material, olfactory]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      variants:
        - id: creature
          name: { en: A creature, fr: Une créature }
          effects: [{ kind: polymorph, maxHitDice: "min(15,@casterLevel)", heals: true }]
        - id: object
          name: { en: An object, fr: Un objet }
          duration: { time: "@casterLevel hours", dismissible: true }
          effects:
            - { kind: buff, traits: [{ kind: quality, id: immobile }, { kind: quality, id: mentalOnly }] }

- name: { en: "Metamorphosis, Greater", fr: Métamorphose suprême }
  type: power
  icon: dragon-head
  level: 9
  automated: false
  notes:
    en: Any form that is not unique, changed once a round as a swift action. Add the form’s special qualities and supernatural abilities yourself, and switch off your own supernatural ones. A form may have up to twice your level in Hit Dice. As an object you gain its hardness and still manifest freely.
    fr: Toute forme qui n’est pas unique, changée une fois par round par une action rapide. Ajoutez vous-même ses particularités et ses pouvoirs surnaturels, et désactivez vos propres pouvoirs surnaturels. Une forme peut avoir jusqu’au double de votre niveau en dés de vie. En objet, vous gagnez sa solidité et manifestez librement.
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: egoist, level: 9 }]
      displays: [material, visual]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      xp: 200
      variants:
        - id: creature
          name: { en: A creature, fr: Une créature }
          effects: [{ kind: polymorph, maxHitDice: "min(50,2*@casterLevel)", heals: true }]
        - id: object
          name: { en: An object, fr: Un objet }
          duration: { time: "@casterLevel hours", dismissible: true }
          effects:
            - { kind: buff, traits: [{ kind: quality, id: immobile }, { kind: quality, id: mentalOnly }] }

- name: { en: Metaphysical Claw, fr: Griffe métaphysique }
  type: power
  icon: claw-slashes
  level: 1
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 1 }]
      displays: [auditory]
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }
      augments:
        - id: bonus
          name: { en: "+1 bonus, lasts hours", fr: "+1 au bonus, dure des heures" }
          cost: 4
          duration: { time: "@casterLevel hours" }
      effects:
        - kind: imbueWeapon
          sort: natural
          magic: true
          traits:
            - { kind: modifier, to: attack, value: 1+@augment.bonus, type: enhancement }
            - { kind: modifier, to: damage, value: 1+@augment.bonus, type: enhancement }

- name: { en: Metaphysical Weapon, fr: Arme métaphysique }
  type: power
  icon: shining-sword
  level: 1
  notes:
    en: Target whoever carries the weapon. For fifty projectiles, pick their launcher, and end the effect when they are spent.
    fr: Ciblez celui qui porte l’arme. Pour cinquante projectiles, choisissez l’arme qui les tire, et mettez fin à l’effet quand ils sont épuisés.
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: psychicWarrior, level: 1 }]
      displays: [auditory]
      range: { type: reach }
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true, objects: true }
      resistible: true
      maxTargets: 1
      augments:
        - id: bonus
          name: { en: "+1 bonus, lasts hours", fr: "+1 au bonus, dure des heures" }
          cost: 4
          duration: { time: "@casterLevel hours" }
      effects:
        - kind: imbueWeapon
          sort: made
          magic: true
          traits:
            - { kind: modifier, to: attack, value: 1+@augment.bonus, type: enhancement }
            - { kind: modifier, to: damage, value: 1+@augment.bonus, type: enhancement }

- name: { en: Microcosm, fr: Microcosme }
  type: power
  icon: crystal-ball
  level: 9
  notes:
    en: Victims live in a dream, and starve if nobody tends them. A second microcosm, psychic chirurgery, reality revision or a wish frees a victim.
    fr: Les victimes vivent dans un rêve et meurent de faim si nul ne s’en occupe. Un second microcosme, une chirurgie psychique, une révision de la réalité ou un souhait libère une victime.
  actions:
    - nature: power
      school: telepathy
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: psionWilder, level: 9 }]
      displays: [material]
      range: { type: close }
      resistible: true
      augments: [{ id: hitPoints, name: { en: +10 hit points, fr: +10 points de vie } }]
      variants:
        - id: single
          name: { en: One creature, fr: Une créature }
          maxTargets: 1
          effects:
            - { kind: hitPointLimit, each: 100+10*@extra, amount: 100+10*@extra }
            - { kind: condition, id: unconscious }
        - id: group
          name: { en: A group, fr: Un groupe }
          area: { shape: burst, feet: 15 }
          effects:
            - { kind: hitPointLimit, each: 30+10*@extra, amount: 300+10*@extra }
            - { kind: condition, id: unconscious }

- name: { en: "Mind Blank, Personal", fr: Esprit impénétrable personnel }
  type: power
  icon: dead-head
  level: 7
  notes:
    en: Scrying and thought reading find nothing, even by a wish. Only metafaculty gets through.
    fr: La scrutation et la lecture des pensées ne trouvent rien, même par un souhait. Seule une métafaculté passe au travers.
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 7 }, { list: psychicWarrior, level: 6 }]
      displays: [olfactory]
      range: { type: personal }
      duration: { time: 1 day }
      effects: [{ kind: buff, traits: [{ kind: immunity, to: [mindAffecting] }] }]

- name: { en: "Mind Blank, Psionic", fr: Esprit impénétrable psionique }
  type: power
  icon: psychic-waves
  level: 8
  notes:
    en: Scrying and thought reading find nothing, even by a wish. Only metafaculty gets through.
    fr: La scrutation et la lecture des pensées ne trouvent rien, même par un souhait. Seule une métafaculté passe au travers.
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 8 }]
      displays: [olfactory]
      range: { type: close }
      duration: { time: 1 day }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: immunity, to: [mindAffecting] }] }]

- name: { en: Mind Probe, fr: Sonde mentale }
  type: power
  icon: brain-dump
  level: 5
  notes:
    en: Each round, put one question to a subject in range, in no language. It answers as best it knows unless it makes a Will save; a success does not end the power. A sleeper always answers, then wakes if it saves.
    fr: Chaque round, posez une question, sans langage, à un sujet à portée. Il répond de son mieux à moins de réussir un jet de Volonté ; un succès ne met pas fin à la faculté. Un dormeur répond toujours, puis s’éveille s’il réussit son jet.
  actions:
    - nature: power
      school: telepathy
      descriptors: [charm, mindAffecting]
      lists: [{ list: telepath, level: 5 }]
      displays: [auditory, material, visual]
      activation: long
      time: 1 minute
      range: { type: close }
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: will, onSuccess: partial }
      resistible: true
      maxTargets: 1
      effects: [{ kind: buff, traits: [] }, { kind: sustain }]
    - id: ask
      name: { en: Ask a question, fr: Poser une question }
      when: [running]
      nature: power
      activation: free
      range: { type: close }
      maxTargets: 1
      affects: [foe:running:mindProbe]
      save: { type: will }

- name: { en: Mind Seed, fr: Germe mental }
  type: power
  icon: sprout
  level: 8
  automated: false
  notes:
    en: After a week the subject has the mind, mental scores and powers that you had eight levels ago, and goes its own way. Protection from evil blocks or pauses the seed. Until then, psychic chirurgery, reality revision or a second seed removes it.
    fr: Au bout d’une semaine, le sujet a l’esprit, les caractéristiques mentales et les facultés que vous aviez huit niveaux plus tôt, et suit sa propre voie. Une protection contre le Mal bloque ou suspend le germe. D’ici là, une chirurgie psychique, une révision de la réalité ou un second germe l’extirpe.
  actions:
    - nature: power
      school: telepathy
      descriptors: [compulsion, evil, mindAffecting]
      lists: [{ list: telepath, level: 8 }]
      displays: [mental]
      range: { type: reach }
      save: { type: will }
      resistible: true
      attack: { touch: true }
      affects: [foe:type:humanoid, "@foe.size<=0"]
      xp: 3000
      effects: [{ kind: buff, traits: [], duration: 7 days }]

- name: { en: Mind Switch, fr: Échange d’esprits }
  type: power
  icon: body-swapping
  level: 6
  automated: false
  notes:
    en: You trade bodies until you choose to return or either is dispelled. Type, physical scores, natural armour and attacks, speeds, extraordinary abilities and gear stay with the body; all else, hit points included, follows the mind. If one body is dead or disabled when it ends, the other party shares that fate.
    fr: Vous échangez vos corps jusqu’à ce que vous décidiez de revenir ou qu’une dissipation touche l’un de vous. Type, caractéristiques physiques, armure et armes naturelles, vitesses, pouvoirs extraordinaires et équipement restent au corps ; tout le reste, points de vie compris, suit l’esprit. Si un corps est mort ou hors d’état à la fin, l’autre partie connaît le même sort.
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: telepath, level: 6 }]
      displays: [visual]
      activation: long
      range: { type: close }
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, dcBonus: "@augment.dc" }
      resistible: true
      maxTargets: 1
      affects: ["!foe:type:undead", "!foe:type:construct", "@foe.level<=@casterLevel"]
      augments: [{ id: dc, name: { en: +1 DC, fr: +1 au DD }, cost: 2 }]
      xp: 100

- name: { en: "Mind Switch, True", fr: Échange d’esprits véritable }
  type: power
  icon: brain-freeze
  level: 9
  automated: false
  notes:
    en: A mind switch that lasts for ever and cannot be dispelled. When either body dies, its occupant dies and the other party loses a level. Only the last body that you left counts as yours.
    fr: Un échange d’esprits définitif, impossible à dissiper. Quand un des corps meurt, son occupant meurt et l’autre partie perd un niveau. Seul le dernier corps que vous avez quitté compte comme le vôtre.
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: telepath, level: 9 }]
      displays: [visual]
      activation: long
      time: 1 minute
      range: { type: close }
      save: { type: will, dcBonus: "@augment.dc" }
      resistible: true
      maxTargets: 1
      affects: ["!foe:type:undead", "!foe:type:construct", "@foe.level<=@casterLevel"]
      augments: [{ id: dc, name: { en: +1 DC, fr: +1 au DD }, cost: 2 }]
      xp: 10000

- name: { en: Mind Thrust, fr: Assaut mental }
  type: power
  icon: brain-leak
  level: 1
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 1 }]
      displays: [auditory]
      range: { type: close }
      save: { type: will, dcBonus: floor(@extra/2) }
      resistible: true
      maxTargets: 1
      augments:
        - {
            id: damage,
            name: { en: "+1d10 damage, +1 DC for every two", fr: "+1d10 aux dégâts, +1 au DD tous les deux" },
          }
      effects: [{ kind: damage, amount: (1+@extra)d10, type: untyped }]

- name: { en: Mind Trap, fr: Piège mental }
  type: power
  icon: wolf-trap
  level: 3
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 3 }]
      displays: [auditory]
      activation: immediate
      range: { type: personal }
      duration: { time: (1+@extra) rounds }
      resistible: true
      augments: [{ id: duration, name: { en: +1 round, fr: +1 round } }]
      effects: [{ kind: buff, traits: [{ kind: pointTrap, dice: 1, when: [school:telepathy] }] }]

- name: { en: Mindlink, fr: Lien mental }
  type: power
  icon: conversation
  level: 1
  automated: false
  notes:
    en: You talk mind to mind with a subject of Intelligence 3 or more, in no language and at any distance on the same plane. Targets stand within 15 ft. of one another.
    fr: Vous conversez par la pensée avec un sujet d’Intelligence 3 ou plus, sans langage et à toute distance sur le même plan. Les cibles sont à 4,50 m au plus l’une de l’autre.
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: telepath, level: 1 }]
      displays: [mental]
      range: { type: close }
      duration: { time: 10*@casterLevel minutes }
      resistible: true
      maxTargets: 1+@augment.target
      affects: ["@foe.int>=-4"]
      augments:
        - { id: unwilling, name: { en: An unwilling target, fr: Une cible non consentante }, cost: 4, max: 1 }
        - { id: target, name: { en: +1 target, fr: +1 cible } }
      variants:
        - { id: willing, name: { en: Willing, fr: Consentante } }
        - id: unwilling
          name: { en: Unwilling (needs the augment), fr: Non consentante (avec l’amélioration) }
          save: { type: will }

- name: { en: "Mindlink, Thieving", fr: Lien mental voleur }
  type: power
  icon: robber-hand
  level: 4
  automated: false
  notes:
    en: A mindlink that shows you the subject’s powers, up to your own highest level. A standard action, which provokes, moves one to your sheet until the link expires. A hit during that action cuts the link.
    fr: Un lien mental qui vous révèle les facultés du sujet, jusqu’au plus haut niveau que vous manifestez. Une action simple, qui provoque une attaque d’opportunité, en fait passer une sur votre fiche jusqu’à la fin du lien. Un coup reçu pendant cette action coupe le lien.
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: telepath, level: 4 }]
      displays: [mental]
      range: { type: close }
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      save: { type: will, dcBonus: "@augment.dc" }
      resistible: true
      maxTargets: 1
      augments: [{ id: dc, name: { en: +1 DC, fr: +1 au DD }, cost: 2 }]

- name: { en: Mindwipe, fr: Effacement mental }
  type: power
  icon: empty-hourglass
  level: 4
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 4 }]
      displays: [auditory, mental, visual]
      range: { type: close }
      save: { type: fort, dcBonus: "@augment.dc" }
      resistible: true
      maxTargets: 1
      augments:
        - { id: dc, name: { en: +1 DC, fr: +1 au DD }, cost: 2 }
        - { id: level, name: { en: +1 negative level, fr: +1 niveau négatif }, cost: 3 }
      effects: [{ kind: negativeLevels, amount: 2+@augment.level, duration: 1 hour }]

- name: { en: "Minor Creation, Psionic", fr: Création mineure psionique }
  type: power
  icon: wooden-crate
  level: 1
  automated: false
  notes:
    en: Makes a mundane object of dead plant matter, up to 1 cubic foot a level. A complex one needs a skill check. It is useless as a spell component.
    fr: Crée un objet ordinaire en matière végétale morte, de 30 dm³ par niveau au plus. Un objet complexe demande un test de compétence. Il ne vaut rien comme composante de sort.
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: shaper, level: 1 }]
      displays: [material]
      activation: long
      time: 1 minute
      range: { type: reach }
      duration: { time: "@casterLevel hours", dismissible: true }
      maxTargets: 0

- name: { en: Missive, fr: Missive }
  type: power
  icon: envelope
  level: 1
  automated: false
  notes:
    en: A living creature hears up to ten words of yours in its mind, and cannot reply. It must know the language to understand.
    fr: Une créature vivante entend dans son esprit dix de vos mots au plus, sans pouvoir répondre. Elle doit connaître la langue pour comprendre.
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting, language]
      lists: [{ list: psionWilder, level: 1 }]
      displays: [mental]
      range: { type: close, plus: 5*@augment.range }
      resistible: true
      maxTargets: 1
      augments: [{ id: range, name: { en: +5 ft. range, fr: "+1,50 m de portée" }, cost: 2 }]

- name: { en: "Missive, Mass", fr: Missive de groupe }
  type: power
  icon: megaphone
  level: 2
  automated: false
  notes:
    en: Everyone in range hears up to twenty-five words of yours, and cannot reply. You may leave out anyone that you see or know of. They must know the language to understand.
    fr: Tous ceux qui sont à portée entendent vingt-cinq de vos mots au plus, sans pouvoir répondre. Vous pouvez exclure quiconque vous voyez ou connaissez. Il faut connaître la langue pour comprendre.
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting, language]
      lists: [{ list: psionWilder, level: 2 }]
      displays: [mental]
      range: { type: long, plus: 40*@augment.range }
      save: { type: will, harmless: true, dcBonus: "@augment.range" }
      resistible: true
      augments: [{ id: range, name: { en: "+40 ft. range, +1 DC", fr: "+12 m de portée, +1 au DD" }, cost: 2 }]

- name: { en: "Modify Memory, Psionic", fr: Modification de mémoire psionique }
  type: power
  icon: film-strip
  level: 4
  automated: false
  notes:
    en: Erase, sharpen, alter or invent up to 5 minutes of the subject’s memory. You must then concentrate, in range, for as long as the memory runs. It lifts no enchantment, and an absurd memory passes for a dream.
    fr: Effacez, ravivez, altérez ou inventez jusqu’à 5 minutes des souvenirs du sujet. Vous devez ensuite vous concentrer, à portée, aussi longtemps que dure le souvenir. Ne lève aucun enchantement, et un souvenir absurde passe pour un rêve.
  actions:
    - nature: power
      school: telepathy
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: telepath, level: 4 }]
      displays: [mental]
      range: { type: close }
      duration: { permanent: true }
      save: { type: will }
      resistible: true
      maxTargets: 1

- name: { en: "Moment of Prescience, Psionic", fr: Moment de prescience psionique }
  type: power
  icon: third-eye
  level: 7
  notes:
    en: Spend it just before the roll. A check must be an opposed one.
    fr: Dépensez-le juste avant le jet. Un test doit être un test opposé.
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 7 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: "@casterLevel rounds", discharge: true }
    - id: spend
      name: { en: Spend the insight, fr: Dépenser l’intuition }
      when: [running]
      nature: power
      activation: free
      range: { type: personal }
      variants:
        - id: attack
          name: { en: Attack roll, fr: Jet d’attaque }
          effects:
            - kind: buff
              name: { en: Foresight, fr: Intuition }
              duration: 1 round
              endsOn: [attackRoll]
              traits: [{ kind: modifier, to: attack, value: "min(25,@casterLevel)", type: insight }]
        - id: save
          name: { en: Saving throw, fr: Jet de sauvegarde }
          effects:
            - kind: buff
              name: { en: Foresight, fr: Intuition }
              duration: 1 round
              endsOn: [savingThrow]
              traits: [{ kind: modifier, to: save, value: "min(25,@casterLevel)", type: insight }]
        - id: check
          name: { en: Opposed check, fr: Test opposé }
          effects:
            - kind: buff
              name: { en: Foresight, fr: Intuition }
              duration: 1 round
              endsOn: [check]
              traits:
                - { kind: modifier, to: skill, value: "min(25,@casterLevel)", type: insight }
                - { kind: modifier, to: check, value: "min(25,@casterLevel)", type: insight }
        - id: ac
          name: { en: Armour class, fr: Classe d’armure }
          effects:
            - kind: buff
              name: { en: Foresight, fr: Intuition }
              duration: 1 round
              endsOn: [attacked]
              traits: [{ kind: modifier, to: ac, value: "min(25,@casterLevel)", type: insight }]

- name: { en: My Light, fr: Ma lumière }
  type: power
  icon: beams-aura
  level: 1
  notes:
    en: It shines from your eyes, and not at all within psionic or magical darkness.
    fr: Elle jaillit de vos yeux, et s’éteint dans des ténèbres psioniques ou magiques.
  actions:
    - nature: power
      school: psychokinesis
      descriptors: [light]
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [auditory, visual]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      augments:
        - { id: swift, name: { en: Swift action, fr: Action rapide }, cost: 2, max: 1, activation: swift }
      effects:
        - kind: buff
          traits:
            - { kind: light, bright: 20, dim: 20, cone: true, when: ["!self:running:elfsight"] }
            - { kind: light, bright: 40, dim: 40, cone: true, when: [self:running:elfsight] }
