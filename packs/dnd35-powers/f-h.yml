- name: { en: "Fabricate, Psionic", fr: Fabrication psionique }
  type: power
  icon: anvil-impact
  level: 4
  automated: false
  notes:
    en: "Turns raw material into finished goods of the same stuff: 10 cubic feet a level, or 1 if it is mineral. Each such lot takes a round. Fine work needs a Craft check. It cannot make or alter creatures or magic items."
    fr: "Change une matière première en objets finis de la même matière : 0,3 m³ par niveau, dix fois moins pour un minéral. Chaque lot prend un round. Un ouvrage soigné demande un test d’Artisanat. Ne crée ni ne modifie de créature ou d’objet magique."
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: shaper, level: 4 }]
      displays: [material]
      range: { type: close }
      maxTargets: 0
      activation: long

- name: { en: "Fabricate, Greater Psionic", fr: Fabrication psionique suprême }
  type: power
  icon: anvil
  level: 6
  automated: false
  notes:
    en: "Psionic fabricate on a larger scale: 100 cubic feet a level, or 10 if the material is mineral."
    fr: "Fabrication psionique à plus grande échelle : 3 m³ par niveau, dix fois moins pour un minéral."
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: shaper, level: 6 }]
      displays: [material]
      range: { type: close }
      maxTargets: 0
      activation: long

- name: { en: False Sensory Input, fr: Perception faussée }
  type: power
  icon: duality-mask
  level: 3
  automated: false
  notes:
    en: Each round, swap one thing that the subject senses for another, even past true seeing if you know of it. You cannot add or remove a sensation, or change a size by more than half. A manifester so distracted checks Concentration as if grappled. Targets stand within 15 ft. of one another.
    fr: Chaque round, remplacez une sensation du sujet par une autre, même malgré une vision lucide dont vous avez connaissance. Impossible d’ajouter ou d’ôter une sensation, ou de changer une taille de plus de moitié. Un manifestant ainsi distrait teste sa Concentration comme en lutte. Les cibles sont à 4,50 m au plus l’une de l’autre.
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: telepath, level: 3 }]
      displays: [mental]
      activation: long
      range: { type: long }
      duration: { time: "@casterLevel minutes", concentration: true, dismissible: true }
      save: { type: will }
      resistible: true
      maxTargets: 1+@augment.target
      augments: [{ id: target, name: { en: +1 target, fr: +1 cible }, cost: 2 }]

- name: { en: Far Hand, fr: Main lointaine }
  type: power
  icon: glowing-hands
  level: 1
  automated: false
  notes:
    en: Lifts a loose, mundane object of up to 5 lb. A move action shifts it 15 ft. The power ends if the object leaves its range.
    fr: Soulève un objet ordinaire de 2,5 kg au plus que personne ne tient. Une action de mouvement le déplace de 4,50 m. La faculté cesse si l’objet sort de sa portée.
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: psionWilder, level: 1 }]
      displays: [visual]
      range: { type: close, plus: 5*@augment.range }
      duration: { time: 1 minute, concentration: true }
      maxTargets: 0
      augments:
        - { id: range, name: { en: +5 ft. range, fr: "+1,50 m de portée" }, cost: 2 }
        - { id: weight, name: { en: +2 lb., fr: +1 kg } }

- name: { en: Fate Link, fr: Destins liés }
  type: power
  icon: linked-rings
  level: 3
  notes:
    en: Target two creatures within 30 ft. of each other. Nothing is shared unless both fail their saves.
    fr: Ciblez deux créatures à 9 m au plus l’une de l’autre. Rien n’est partagé à moins que les deux ratent leur jet de sauvegarde.
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: seer, level: 3 }]
      displays: [olfactory]
      range: { type: close }
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, dcBonus: "@augment.dc" }
      resistible: true
      maxTargets: 2
      affects: ["!foe:type:undead", "!foe:type:construct"]
      augments: [{ id: dc, name: { en: +1 DC, fr: +1 au DD }, cost: 2 }]
      effects: [{ kind: buff, traits: [{ kind: linkedFate }] }]

- name: { en: Fate of One, fr: Destin individuel }
  type: power
  icon: rolling-dices
  level: 7
  automated: false
  notes:
    en: Roll one of your saves, attacks or skill checks again, and keep the second result. Overrule the first on its card.
    fr: Relancez un de vos jets de sauvegarde, jets d’attaque ou tests de compétence, et gardez le second résultat. Corrigez le premier sur sa carte.
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: seer, level: 7 }]
      displays: [mental, visual]
      activation: immediate
      range: { type: personal }

- name: { en: Feat Leech, fr: Vol de dons }
  type: power
  icon: leeching-worm
  level: 2
  automated: false
  notes:
    en: Take as many of the target’s psionic or metapsionic feats as your Wisdom modifier (at least one), if you qualify for them. Copy them to your sheet and switch them off on the target’s until the power ends or the target dies. If extended, it allows a new save for every 10 minutes of the extension.
    fr: Prenez à la cible autant de dons psioniques ou métapsioniques que votre modificateur de Sagesse (au moins un), si vous en remplissez les conditions. Copiez-les sur votre fiche et désactivez-les sur la sienne jusqu’à la fin de la faculté ou la mort de la cible. Prolongée, elle accorde un nouveau jet toutes les 10 minutes de prolongation.
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 2 }, { list: psychicWarrior, level: 2 }]
      displays: [mental, visual]
      range: { type: reach }
      duration: { time: "@casterLevel minutes" }
      save: { type: will, dcBonus: "@augment.dc" }
      resistible: true
      attack: { touch: true }
      augments: [{ id: dc, name: { en: +1 DC, fr: +1 au DD }, cost: 2 }]

- name: { en: Fiery Discorporation, fr: Désincarnation ardente }
  type: power
  icon: fire-silhouette
  level: 5
  automated: false
  notes:
    en: Use it within 30 ft. of an open flame, when damage would leave you at 0 hit points or fewer. On a Will save (DC 5 + the damage) you take none and vanish with your gear. A day later you step out beside the nearest flame.
    fr: À utiliser à 9 m au plus d’une flamme nue, quand des dégâts vous laisseraient à 0 point de vie ou moins. Sur un jet de Volonté réussi (DD 5 + les dégâts), vous n’en subissez aucun et disparaissez avec votre équipement. Un jour plus tard, vous surgissez près de la flamme la plus proche.
  actions:
    - nature: power
      school: psychokinesis
      descriptors: [fire]
      lists: [{ list: kineticist, level: 5 }]
      displays: [visual]
      activation: immediate
      range: { type: personal }
      augments: [{ id: save, name: { en: +1 on the Will save, fr: +1 au jet de Volonté }, cost: 3 }]

- name: { en: Fission, fr: Fission }
  type: power
  icon: two-shadows
  level: 7
  automated: false
  notes:
    en: Copy your actor. The double has mundane gear, none of your running effects, and the powers of someone two levels lower; you share out points and daily uses evenly. At the end you get its unspent points and half its damage (down to −9 at worst), and ability losses add up. If it dies you gain a negative level. If you die it lives on with two, one of which becomes a lost level. One double at a time; you cannot pool with it or heal from it.
    fr: Copiez votre acteur. Le double a un équipement ordinaire, aucun de vos effets en cours et les facultés de quelqu’un de deux niveaux de moins ; points psi et utilisations quotidiennes se partagent par moitié. À la fin, vous reprenez ses points restants et la moitié de ses dégâts (jusqu’à −9 au pire), et les pertes de caractéristique s’additionnent. S’il meurt, vous recevez un niveau négatif. Si vous mourez, il survit avec deux, dont un devient un niveau perdu. Un seul double à la fois ; impossible de fusionner avec lui ou de vous soigner à ses dépens.
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: egoist, level: 7 }]
      displays: [olfactory]
      range: { type: personal }
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Float, fr: Flottaison }
  type: power
  icon: life-buoy
  level: 1
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [auditory]
      range: { type: personal }
      duration: { time: "@casterLevel rounds", dismissible: true }
      effects: [{ kind: buff, traits: [{ kind: grantedSpeed, mode: swim, feet: 10, adds: true }] }]

- name: { en: "Fly, Psionic", fr: Vol psionique }
  type: power
  icon: feathered-wing
  level: 4
  notes:
    en: Good manoeuvrability; you can charge but not run. A medium or heavy load slows you as armour does. If it ends in mid-air, you sink 60 ft. a round for 1d6 rounds before you fall.
    fr: Bonne manœuvrabilité ; vous pouvez charger mais pas courir. Une charge intermédiaire ou lourde vous ralentit comme une armure. Si elle cesse en plein ciel, vous descendez de 18 m par round pendant 1d6 rounds avant de tomber.
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: nomad, level: 4 }]
      displays: [auditory]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects: [{ kind: buff, traits: [{ kind: grantedSpeed, mode: fly, feet: 60 }] }]

- name: { en: Force Screen, fr: Écran de force }
  type: power
  icon: magic-shield
  level: 1
  actions:
    - nature: power
      school: psychokinesis
      descriptors: [force]
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [auditory]
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }
      augments: [{ id: bonus, name: { en: +1 AC, fr: +1 à la CA }, cost: 4 }]
      effects:
        - { kind: buff, traits: [{ kind: modifier, to: ac, value: 4+@augment.bonus, type: shield }] }

- name: { en: Form of Doom, fr: Forme funeste }
  type: power
  icon: tentacles-skull
  level: 6
  notes:
    en: Use the frightful presence whenever you charge. The power works only in your own body and shape, and cannot pass you off as someone else.
    fr: Utilisez la présence terrifiante chaque fois que vous chargez. La faculté n’agit que dans votre propre corps et sous votre forme naturelle, et ne vous fait passer pour personne d’autre.
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 6 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: (@casterLevel+2*@extra) rounds, dismissible: true }
      augments: [{ id: duration, name: { en: +2 rounds, fr: +2 rounds } }]
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 5, type: natural }
            - { kind: damageReduction, amount: 5 }
            - { kind: modifier, to: str, value: 4 }
            - { kind: modifier, to: speed.land, value: 10 }
            - { kind: modifier, to: skill.climb, value: 10 }
            - { kind: modifier, to: skill.jump, value: 10 }
            - { kind: modifier, to: skill.disguise, value: 10 }
    - id: tentacle
      name: { en: Tentacle, fr: Tentacule }
      when: [running]
      activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 2d8, type: bludgeoning, strength: 0.5 }]
    - id: tentacles
      name: { en: Four tentacles, fr: Quatre tentacules }
      when: [running]
      activation: full
      routine:
        - { feature: formOfDoom, action: tentacle }
        - { feature: formOfDoom, action: tentacle }
        - { feature: formOfDoom, action: tentacle }
        - { feature: formOfDoom, action: tentacle }
    - id: extraTentacles
      name: { en: Four tentacles after a full attack, fr: Quatre tentacules après une attaque à outrance }
      when: [running]
      activation: free
      routine:
        - { feature: formOfDoom, action: tentacle, bonus: -5 }
        - { feature: formOfDoom, action: tentacle, bonus: -5 }
        - { feature: formOfDoom, action: tentacle, bonus: -5 }
        - { feature: formOfDoom, action: tentacle, bonus: -5 }
    - id: presence
      name: { en: Frightful presence, fr: Présence terrifiante }
      when: [running]
      nature: ex
      activation: free
      descriptors: [fear, mindAffecting]
      range: { type: personal }
      area: { shape: burst, feet: 30, affects: enemies }
      affects: ["@foe.level<=@level-1", "!foe:running:doomWithstood"]
      save: { type: will, dc: 16+@cha, onSuccess: partial }
      effects:
        - { kind: condition, id: shaken, duration: 5d6 rounds, when: ["!saved"] }
        - kind: buff
          name: { en: Doom withstood, fr: Forme funeste surmontée }
          traits: []
          duration: 24 hours
          when: [saved]

- name: { en: "Freedom of Movement, Psionic", fr: Liberté de mouvement psionique }
  type: power
  icon: breaking-chain
  level: 4
  automated: false
  notes:
    en: "New paralysis, entanglement and holds fail by themselves. Set aside those already on you, and any other magic that slows you: you escape a grapple without a roll. You fight normally under water, but cannot breathe it."
    fr: "Toute nouvelle paralysie, entrave ou prise échoue d’elle-même. Ignorez celles que vous subissez déjà, et toute autre magie qui vous ralentit : vous échappez à une lutte sans jet. Vous combattez normalement sous l’eau, sans pouvoir y respirer."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 4 }, { list: psychicWarrior, level: 4 }]
      displays: [auditory]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes }
      effects:
        - { kind: buff, traits: [{ kind: immunity, to: [paralysis, entangled, grappling, pinned] }] }

- name: { en: Fuse Flesh, fr: Fusion des chairs }
  type: power
  icon: fleshy-mass
  level: 6
  automated: false
  notes:
    en: "A victim that fails the second save also loses its special abilities: switch off the passive ones. Give +4 on the save if the change would kill, as in flight or in water. The fleshless are immune, and a shapechanger undoes it with a standard action."
    fr: "Une victime qui rate le second jet perd aussi ses pouvoirs spéciaux : désactivez ceux qui sont passifs. Accordez +4 au jet si la transformation la tuerait, en vol ou dans l’eau par exemple. Les créatures sans chair sont immunisées, et un métamorphe se libère par une action simple."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 6 }]
      displays: [visual]
      range: { type: reach }
      duration: { time: "@casterLevel rounds" }
      save: { type: fort, dcBonus: "@augment.dc" }
      resistible: true
      attack: { touch: true }
      affects: ["!foe:incorporeal", "!foe:gaseous"]
      augments: [{ id: dc, name: { en: +1 DC, fr: +1 au DD }, cost: 2 }]
      effects:
        - { kind: condition, id: helpless }
        - kind: save
          type: fort
          dc: "@dc"
          effects:
            - { kind: condition, id: blinded, traits: [{ kind: quality, id: noActions }] }
            - { kind: condition, id: deafened }

- name: { en: Fusion, fr: Fusion }
  type: power
  icon: body-swapping
  level: 8
  automated: false
  notes:
    en: You merge with a living, corporeal creature of your type, no larger than you, and you are in control. Add up hit points and power points; pool powers, spells, feats and features; take the better of each score, level, save, attack and skill. On parting, halve the damage, the points left, ability damage and negative levels between you. If the whole dies, both die. Parting without room deals the other 1d6 for every 10 ft. of solid matter crossed.
    fr: Vous ne faites plus qu’un avec une créature vivante et tangible de votre type, pas plus grande que vous, et gardez le contrôle. Additionnez points de vie et points psi ; réunissez facultés, sorts, dons et aptitudes ; prenez le meilleur de chaque caractéristique, niveau, sauvegarde, attaque et compétence. À la séparation, partagez par moitié dégâts, points restants, affaiblissements et niveaux négatifs. Si l’ensemble meurt, les deux meurent. Faute de place, l’autre subit 1d6 par tranche de 3 m de matière traversée.
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: egoist, level: 8 }]
      displays: [auditory, material, visual]
      activation: long
      range: { type: reach }
      duration: { time: "@casterLevel minutes", dismissible: true }
      maxTargets: 1
      willing: true
      xp: 50

- name: { en: Genesis, fr: Genèse }
  type: power
  icon: floating-platforms
  level: 9
  automated: false
  notes:
    en: Takes eight hours of each day. From the Astral Plane, it seeds a demiplane whose radius grows a foot a day to 180 ft., then a foot a week; each new manifestation adds 180 ft. You set its air, water, climate and relief, but it holds only earth and stone, and time runs normally. On the Material Plane it only turns the land to dust, out to a foot a level.
    fr: Demande huit heures par jour. Depuis le plan Astral, fait naître un demi-plan dont le rayon croît de 30 cm par jour jusqu’à 54 m, puis de 30 cm par semaine ; chaque nouvelle manifestation ajoute 54 m. Vous en fixez l’air, l’eau, le climat et le relief, mais il ne contient que terre et pierre, et le temps s’y écoule normalement. Sur le plan Matériel, elle ne fait que réduire le sol en poussière, sur 30 cm par niveau.
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: shaper, level: 9 }]
      displays: [material]
      activation: long
      time: 1 week
      range: { type: fixed, feet: 180 }
      maxTargets: 0
      xp: 1000

- name: { en: Graft Weapon, fr: Greffe d’arme }
  type: power
  icon: sword-in-stone
  level: 3
  automated: false
  notes:
    en: "Pick a one-handed melee weapon: it replaces that hand and also counts as natural. Take −2 on skill checks that need hands. Damage to the weapon hurts you too, and healing mends it. If it is destroyed, 2 Constitution are drained until the limb is regrown."
    fr: "Choisissez une arme de corps à corps à une main : elle remplace cette main et compte aussi comme arme naturelle. Appliquez −2 aux tests de compétence qui exigent les mains. Les dégâts subis par l’arme vous blessent aussi, et les soins la réparent. Si elle est détruite, vous perdez 2 points de Constitution jusqu’à ce que le membre repousse."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 3 }]
      displays: [olfactory]
      range: { type: personal }
      duration: { time: 24 hours, dismissible: true }
      effects:
        - kind: imbueWeapon
          sort: made
          traits:
            - { kind: modifier, to: attack, value: 1, type: competence }
            - { kind: modifier, to: damage, value: 1, type: competence }

- name: { en: "Grease, Psionic", fr: Graisse psionique }
  type: power
  icon: dripping-goo
  level: 1
  automated: false
  notes:
    en: "Target those in a 10-ft. square; they save again on each of your turns. Crossing it at half speed takes a DC 10 Balance check: a failure stops the mover and calls for the save, and a failure by 5 fells it. On an item instead, its holder saves each round or drops it. Greased clothing gives +10 to slip out of bonds and holds."
    fr: "Ciblez les occupants d’un carré de 3 m ; ils refont le jet à chacun de vos tours. Le traverser à mi-vitesse demande un test d’Équilibre (DD 10) : un échec arrête et impose le jet de sauvegarde, un échec de 5 fait tomber. Sur un objet, son porteur réussit le jet chaque round ou le lâche. Des vêtements graissés donnent +10 pour échapper aux liens et aux prises."
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: psionWilder, level: 1 }]
      displays: [visual, olfactory]
      range: { type: close }
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: ref }
      effects: [{ kind: condition, id: prone }]

- name: { en: Grip of Iron, fr: Poigne de fer }
  type: power
  icon: mailed-fist
  level: 1
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 1 }]
      displays: [visual]
      activation: immediate
      range: { type: personal }
      duration: { time: "@casterLevel rounds" }
      augments: [{ id: bonus, name: { en: +2 on grapple checks, fr: +2 aux tests de lutte }, cost: 4 }]
      effects:
        - { kind: buff, traits: [{ kind: modifier, to: grapple, value: 4+2*@augment.bonus, type: enhancement }] }

- name: { en: Hail of Crystals, fr: Grêle de cristaux }
  type: power
  icon: crystal-growth
  level: 5
  notes:
    en: If you aim the crystal at a creature, also use Direct hit on it, once. It bursts whether or not it hits.
    fr: Si vous lancez le cristal sur une créature, utilisez aussi Coup direct sur elle, une fois. Il explose qu’il touche ou non.
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: shaper, level: 5 }]
      displays: [auditory, visual]
      range: { type: medium }
      save: { type: ref, onSuccess: half }
      area: { shape: burst, feet: 20 }
      augments: [{ id: damage, name: { en: +1d4 damage, fr: +1d4 aux dégâts } }]
      effects: [{ kind: damage, amount: (9+@extra)d4, type: slashing }]
      variants:
        - id: creature
          name: { en: At a creature, fr: Sur une créature }
          duration: { time: 1 round, discharge: true }
          effects: [{ kind: damage, amount: (9+@extra)d4, type: slashing }, { kind: sustain }]
        - { id: point, name: { en: At a point, fr: Sur un point } }
    - id: impact
      name: { en: Direct hit, fr: Coup direct }
      when: [running]
      nature: power
      activation: free
      range: { type: medium }
      attack: { ranged: true, touch: true }
      effects: [{ kind: damage, amount: 5d4, type: bludgeoning }]

- name: { en: Hammer, fr: Marteau }
  type: power
  icon: thor-fist
  level: 1
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [auditory, material]
      range: { type: personal }
      duration: { time: (1+@extra) rounds }
      augments: [{ id: duration, name: { en: +1 round, fr: +1 round } }]
    - id: touch
      name: { en: Hammer touch, fr: Contact du marteau }
      when: [running]
      nature: power
      activation: attack
      range: { type: reach }
      attack: { touch: true, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: bludgeoning }]

- name: { en: Hustle, fr: Célérité }
  type: power
  icon: sprint
  level: 2
  automated: false
  notes:
    en: Take one more move action this turn. The movement provokes as usual.
    fr: Effectuez une action de mouvement de plus à ce tour. Le déplacement provoque des attaques d’opportunité comme d’ordinaire.
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: egoist, level: 3 }, { list: psychicWarrior, level: 2 }]
      displays: [auditory]
      activation: swift
      range: { type: personal }

- name: { en: Hypercognition, fr: Hypercognition }
  type: power
  icon: brainstorm
  level: 8
  notes:
    en: From the faintest clues you reason out a fact about a person, place or thing, or the answer to a puzzle. The GM says what you conclude, perhaps after an Intelligence check.
    fr: Du moindre indice, vous déduisez un fait sur une personne, un lieu ou un objet, ou la solution d’une énigme. Le MJ dit ce que vous concluez, parfois après un test d’Intelligence.
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: seer, level: 8 }]
      displays: [mental]
      range: { type: personal }
      variants:
        - { id: deduce, name: { en: Deduce, fr: Déduire } }
        - {
            id: check,
            name: { en: Before an Intelligence check, fr: Avant un test d’Intelligence },
            activation: immediate,
          }
      effects:
        - { kind: buff, duration: 1 round, endsOn: [check], traits: [{ kind: modifier, to: check.int, value: 20 }] }
