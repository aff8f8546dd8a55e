- name: { en: Amulet of Health, fr: Amulette de santé }
  type: gear
  icon: gem-pendant
  price: 4000
  tags: [magic, attunement]
  traits: [{ kind: scoreFloor, ability: con, value: 19 }]

- name: { en: Amulet of Proof against Detection and Location, fr: Amulette d’antidétection }
  type: gear
  icon: gem-pendant
  price: 400
  automated: false
  notes:
    en: Divinations and scrying find you only with your leave.
    fr: Divinations et scrutation ne vous trouvent qu’avec votre accord.
  tags: [magic, attunement]

- name: { en: Bag of Holding, fr: Sac sans fond }
  type: gear
  icon: swap-bag
  price: 400
  weight: 5
  notes:
    en: "It takes 500 lb and 64 cubic feet, and weighs no more for it. Torn or overloaded, it spills into the Astral; inside another such space, it destroys both."
    fr: "Il reçoit 250 kg et 1,8 m³ sans peser davantage. Percé ou surchargé, il se vide dans l’Astral ; dans un autre espace du genre, il détruit les deux."
  tags: [magic]

- name: { en: Handy Haversack, fr: Havresac magique }
  type: gear
  icon: backpack
  price: 4000
  weight: 5
  notes:
    en: "Its three pockets take 500, 200 and 200 lb, and it weighs no more for it. What you reach for is on top."
    fr: "Ses trois poches reçoivent 250, 100 et 100 kg sans qu’il pèse davantage. Ce que vous cherchez est sur le dessus."
  tags: [magic]

- name: { en: Efficient Quiver, fr: Carquois efficace }
  type: gear
  icon: quiver
  price: 400
  weight: 2
  notes:
    en: "It takes 60 arrows, 18 javelins and 6 bows or spears."
    fr: "Il reçoit 60 flèches, 18 javelines et 6 arcs ou lances."
  tags: [magic]

- name: { en: Portable Hole, fr: Puits portable }
  type: gear
  icon: hole
  price: 4000
  notes:
    en: "Laid flat, it opens a pit 6 ft wide and 10 deep, which folds away with its contents."
    fr: "Étalé, il ouvre un puits de 1,80 m sur 3 m de fond, qui se replie avec son contenu."
  tags: [magic]

- name: { en: Bead of Force, fr: Perle de force }
  type: gear
  icon: stone-sphere
  price: 2000
  automated: false
  notes:
    en: "Those who save, or are only partly inside, are pushed out. The captives share one sphere, which they can roll at half Speed."
    fr: "Qui réussit, ou n’y est qu’en partie, est repoussé. Les captifs partagent une même sphère, qu’ils font rouler à demi-Vitesse."
  tags: [magic, consumable]
  actions:
    - nature: su
      activation: action
      range: { type: fixed, feet: 60 }
      area: { shape: sphere, feet: 10 }
      save: { type: dex, dc: 15 }
      effects:
        - { kind: damage, amount: 5d4, type: force }
        - { kind: buff, traits: [{ kind: outOfReach }], duration: 1 minute }

- name: { en: Bead of Nourishment, fr: Perle nutritive }
  type: gear
  icon: stone-sphere
  price: 50
  notes:
    en: Food for one day.
    fr: Un jour de vivres.
  tags: [magic, consumable]

- name: { en: Belt of Dwarvenkind, fr: Ceinturon des nains }
  type: gear
  icon: belt
  price: 4000
  notes:
    en: "You speak Dwarvish, and have Advantage to persuade dwarves."
    fr: "Vous parlez le nain, et avez l’Avantage pour persuader les nains."
  tags: [magic, attunement]
  traits:
    - { kind: scoreBoost, ability: con, value: 2, most: 20 }
    - { kind: sense, sense: darkvision, feet: 60 }
    - { kind: resistance, to: [poison] }
    - { kind: advantage, to: [save], when: [inflicts:poisoned] }

- name: { en: Belt of Giant Strength (hill), fr: Ceinturon de force de géant des collines }
  type: gear
  icon: belt
  price: 4000
  tags: [magic, attunement]
  traits: [{ kind: scoreFloor, ability: str, value: 21 }]

- name: { en: Belt of Giant Strength (frost), fr: Ceinturon de force de géant du givre }
  type: gear
  icon: belt
  price: 40000
  tags: [magic, attunement]
  traits: [{ kind: scoreFloor, ability: str, value: 23 }]

- name: { en: Belt of Giant Strength (fire), fr: Ceinturon de force de géant du feu }
  type: gear
  icon: belt
  price: 40000
  tags: [magic, attunement]
  traits: [{ kind: scoreFloor, ability: str, value: 25 }]

- name: { en: Belt of Giant Strength (cloud), fr: Ceinturon de force de géant des nuages }
  type: gear
  icon: belt
  price: 200000
  tags: [magic, attunement]
  traits: [{ kind: scoreFloor, ability: str, value: 27 }]

- name: { en: Belt of Giant Strength (storm), fr: Ceinturon de force de géant des tempêtes }
  type: gear
  icon: belt
  price: 200000
  tags: [magic, attunement]
  traits: [{ kind: scoreFloor, ability: str, value: 29 }]

- name: { en: Boots of Elvenkind, fr: Bottes elfiques }
  type: gear
  icon: boots
  price: 400
  tags: [magic]
  traits: [{ kind: advantage, to: [skill.stealth] }]

- name: { en: Boots of Levitation, fr: Bottes de lévitation }
  type: gear
  icon: boots
  price: 4000
  automated: false
  notes:
    en: See the spell Levitate.
    fr: Voir le sort Lévitation.
  tags: [magic, attunement]
  actions:
    - { from: spell.levitate, save: null, range: { type: personal }, maxTargets: null, willing: null, needsSight: null }

- name: { en: Boots of Speed, fr: Bottes de rapidité }
  type: gear
  icon: boots
  price: 4000
  notes:
    en: Each use is one of the day’s ten minutes.
    fr: Chaque utilisation est l’une des dix minutes du jour.
  tags: [magic, attunement]
  actions:
    - nature: su
      activation: bonus
      range: { type: personal }
      uses: { max: 10, per: long }
      effects:
        - kind: buff
          traits: [{ kind: quality, id: doubleSpeed }, { kind: disadvantage, to: [attacked], when: [opportunity] }]
          duration: 1 minute

- name: { en: Boots of Striding and Springing, fr: Bottes de sept lieues }
  type: gear
  icon: boots
  price: 400
  automated: false
  notes:
    en: "Your Speed is at least 30 ft, whatever your load or armor. Once a turn, leap 30 ft for 10 ft of movement."
    fr: "Votre Vitesse vaut au moins 9 m, quels que soient charge et armure. Une fois par tour, bondissez de 9 m pour 3 m de déplacement."
  tags: [magic, attunement]

- name: { en: Boots of the Winterlands, fr: Bottes des terres gelées }
  type: gear
  icon: fur-boot
  price: 400
  notes:
    en: "Neither frost, ice nor snow hinders you."
    fr: "Ni gel, ni glace, ni neige ne vous gênent."
  tags: [magic, attunement]
  traits: [{ kind: resistance, to: [cold] }]

- name: { en: Bowl of Commanding Water Elementals, fr: Jatte de contrôle des élémentaires de l’eau }
  type: gear
  icon: bubbling-bowl
  price: 4000
  tags: [magic]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      uses: { max: 1, per: long }
      effects:
        - kind: summon
          creatures: [{ key: waterElemental, name: { en: Water Elemental, fr: Élémentaire de l’eau } }]
          duration: 1 hour

- name: { en: Elemental Gem (water), fr: Gemme élémentaire (eau) }
  type: gear
  icon: emerald
  price: 200
  tags: [magic, consumable]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      effects:
        - kind: summon
          creatures: [{ key: waterElemental, name: { en: Water Elemental, fr: Élémentaire de l’eau } }]
          duration: 1 hour

- name: { en: Brazier of Commanding Fire Elementals, fr: Brasero de contrôle des élémentaires du feu }
  type: gear
  icon: fire-bowl
  price: 4000
  tags: [magic]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      uses: { max: 1, per: long }
      effects:
        - kind: summon
          creatures: [{ key: fireElemental, name: { en: Fire Elemental, fr: Élémentaire du feu } }]
          duration: 1 hour

- name: { en: Elemental Gem (fire), fr: Gemme élémentaire (feu) }
  type: gear
  icon: emerald
  price: 200
  tags: [magic, consumable]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      effects:
        - kind: summon
          creatures: [{ key: fireElemental, name: { en: Fire Elemental, fr: Élémentaire du feu } }]
          duration: 1 hour

- name: { en: Censer of Controlling Air Elementals, fr: Encensoir de contrôle des élémentaires de l’air }
  type: gear
  icon: incense
  price: 4000
  tags: [magic]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      uses: { max: 1, per: long }
      effects:
        - kind: summon
          creatures: [{ key: airElemental, name: { en: Air Elemental, fr: Élémentaire de l’air } }]
          duration: 1 hour

- name: { en: Elemental Gem (air), fr: Gemme élémentaire (air) }
  type: gear
  icon: emerald
  price: 200
  tags: [magic, consumable]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      effects:
        - kind: summon
          creatures: [{ key: airElemental, name: { en: Air Elemental, fr: Élémentaire de l’air } }]
          duration: 1 hour

- name: { en: Stone of Controlling Earth Elementals, fr: Pierre de contrôle des élémentaires de la terre }
  type: gear
  icon: rock
  price: 4000
  tags: [magic]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      uses: { max: 1, per: long }
      effects:
        - kind: summon
          creatures: [{ key: earthElemental, name: { en: Earth Elemental, fr: Élémentaire de la terre } }]
          duration: 1 hour

- name: { en: Elemental Gem (earth), fr: Gemme élémentaire (terre) }
  type: gear
  icon: emerald
  price: 200
  tags: [magic, consumable]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      effects:
        - kind: summon
          creatures: [{ key: earthElemental, name: { en: Earth Elemental, fr: Élémentaire de la terre } }]
          duration: 1 hour

- name: { en: Bracers of Archery, fr: Bracelets d’archer }
  type: gear
  icon: bracers
  price: 400
  tags: [magic, attunement]
  traits:
    - { kind: proficiency, to: [weapon.longbow, weapon.shortbow] }
    - { kind: modifier, to: damage, value: 2, when: [tag:bow] }

- name: { en: Bracers of Defense, fr: Bracelets de défense }
  type: gear
  icon: bracers
  price: 4000
  tags: [magic, attunement]
  traits: [{ kind: modifier, to: ac, value: 2, when: ["!self:armored", "!self:armor:shield"] }]

- name: { en: Brooch of Shielding, fr: Broche de défense }
  type: gear
  icon: gem-pendant
  price: 400
  tags: [magic, attunement]
  traits: [{ kind: resistance, to: [force] }, { kind: immunity, to: [force], when: [descriptor:missile] }]

- name: { en: Broom of Flying, fr: Balai volant }
  type: gear
  icon: magic-broom
  price: 400
  notes:
    en: "It bears 400 lb, at 30 ft past 200. It can fly alone to a known spot within a mile, and come when called."
    fr: "Il porte 200 kg, à 9 m au-delà de 100. Il vole seul jusqu’à un lieu connu à 1,5 km, et revient sur appel."
  tags: [magic, attunement]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      effects: [{ kind: buff, traits: [{ kind: grantedSpeed, mode: fly, feet: 50 }, { kind: quality, id: hover }] }]

- name: { en: Carpet of Flying, fr: Tapis volant }
  type: gear
  icon: red-carpet
  price: 40000
  notes:
    en: "This one bears 400 lb, or twice that at half speed. Others bear 200 at 80 ft, 600 at 40, or 800 at 30."
    fr: "Celui-ci porte 200 kg, ou le double à demi-vitesse. D’autres portent 100 kg à 24 m, 300 à 12 m, ou 400 à 9 m."
  tags: [magic]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      effects: [{ kind: buff, traits: [{ kind: grantedSpeed, mode: fly, feet: 60 }, { kind: quality, id: hover }] }]

- name: { en: Cape of the Mountebank, fr: Cape du prestidigitateur }
  type: gear
  icon: cape
  price: 4000
  notes:
    en: You leave a puff of smoke behind.
    fr: Vous laissez une bouffée de fumée.
  tags: [magic]
  actions:
    - { from: spell.dimensionDoor, uses: { max: 1, per: long } }

- name: { en: Chime of Opening, fr: Carillon d’ouverture }
  type: gear
  icon: ringing-bell
  price: 4000
  automated: false
  notes:
    en: See the spell Knock.
    fr: Voir le sort Déblocage.
  tags: [magic]
  traits: [{ kind: charges, max: 10 }, { kind: itemPower, action: knock, charges: 1 }]
  actions:
    - { from: spell.knock }

- name: { en: Circlet of Blasting, fr: Diadème de destruction }
  type: gear
  icon: tiara
  price: 400
  tags: [magic]
  traits: [{ kind: itemPower, action: scorchingRay, attack: 5 }]
  actions:
    - { from: spell.scorchingRay, uses: { max: 1, per: long } }

- name: { en: Cloak of Arachnida, fr: Cape de l’arachnide }
  type: gear
  icon: cloak
  price: 40000
  automated: false
  notes:
    en: Webs only slow you. Its own web covers twice the usual area.
    fr: Les toiles ne font que vous ralentir. La sienne couvre le double de la zone habituelle.
  tags: [magic, attunement]
  traits:
    - { kind: resistance, to: [poison] }
    - { kind: grantedSpeed, mode: climb }
    - { kind: itemPower, action: web, dc: 13 }
  actions:
    - { from: spell.web, uses: { max: 1, per: long } }

- name: { en: Cloak of Displacement, fr: Cape de déplacement }
  type: gear
  icon: cloak
  price: 4000
  tags: [magic, attunement]
  traits: [{ kind: disadvantage, to: [attacked], when: ["!running", "!self:still"] }]
  actions:
    - nature: su
      activation: free
      range: { type: personal }
      name: { en: Flickers out, fr: Vacille }
      trigger: { on: isDamaged, aim: subject }
      effects: [{ kind: buff, traits: [], until: userTurnStart }]

- name: { en: Cloak of Elvenkind, fr: Cape elfique }
  type: gear
  icon: cloak
  price: 400
  automated: false
  notes:
    en: Others have Disadvantage on Perception to notice you.
    fr: Les autres ont le Désavantage en Perception pour vous remarquer.
  tags: [magic, attunement]
  traits: [{ kind: advantage, to: [skill.stealth] }]

- name: { en: Cloak of Invisibility, fr: Cape d’invisibilité }
  type: gear
  icon: cloak
  price: 200000
  tags: [magic, attunement]
  traits: [{ kind: charges, max: 3, dice: 1, sides: 3 }, { kind: itemPower, action: main, charges: 1 }]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      effects: [{ kind: condition, id: invisible, duration: 1 hour }]

- name: { en: Cloak of Protection, fr: Cape de protection }
  type: gear
  icon: cloak
  price: 400
  tags: [magic, attunement]
  traits: [{ kind: modifier, to: ac, value: 1 }, { kind: modifier, to: save, value: 1 }]

- name: { en: Cloak of the Bat, fr: Cape de la chauve-souris }
  type: gear
  icon: bat-wing
  price: 4000
  automated: false
  notes:
    en: "It flies only in dim light or darkness, with both hands. There, once a day, it also turns you into a bat that keeps your mind."
    fr: "Elle ne vole que dans la pénombre ou le noir, tenue à deux mains. Là, une fois par jour, elle vous change aussi en chauve-souris qui garde votre esprit."
  tags: [magic, attunement]
  traits: [{ kind: advantage, to: [skill.stealth] }]
  actions:
    - nature: su
      activation: free
      range: { type: personal }
      name: { en: Spread the cloak, fr: Déployer la cape }
      effects: [{ kind: buff, traits: [{ kind: grantedSpeed, mode: fly, feet: 40 }] }]

- name: { en: Cloak of the Manta Ray, fr: Cape de la raie manta }
  type: gear
  icon: manta-ray
  price: 400
  notes:
    en: You breathe water.
    fr: Vous respirez dans l’eau.
  tags: [magic, attunement]
  traits: [{ kind: grantedSpeed, mode: swim, feet: 60 }]

- name: { en: Crystal Ball, fr: Boule de cristal }
  type: gear
  icon: crystal-ball
  price: 40000
  automated: false
  notes:
    en: See the spell Scrying (DC 17).
    fr: Voir le sort Scrutation (DD 17).
  tags: [magic, attunement]
  traits: [{ kind: itemPower, action: scrying, dc: 17 }]
  actions:
    - { from: spell.scrying }

- name: { en: Cube of Force, fr: Cube de force }
  type: gear
  icon: cube
  price: 4000
  automated: false
  notes:
    en: Each spell’s own notes apply.
    fr: Les notes de chaque sort s’appliquent.
  tags: [magic, attunement]
  traits:
    - { kind: charges, max: 10, dice: 1, sides: 6 }
    - { kind: itemPower, action: mageArmor, charges: 1, dc: 17 }
    - { kind: itemPower, action: shield, charges: 1, dc: 17 }
    - { kind: itemPower, action: tinyHut, charges: 3, dc: 17 }
    - { kind: itemPower, action: privateSanctum, charges: 4, dc: 17 }
    - { kind: itemPower, action: resilientSphere, charges: 4, dc: 17 }
    - { kind: itemPower, action: wallOfForce, charges: 5, dc: 17 }
  actions:
    - { from: spell.mageArmor }
    - { from: spell.shield }
    - { from: spell.tinyHut }
    - { from: spell.privateSanctum }
    - { from: spell.resilientSphere }
    - { from: spell.wallOfForce }

- name: { en: Cubic Gate, fr: Cube des plans }
  type: gear
  icon: cube
  price: 200000
  automated: false
  notes:
    en: Each spell’s own notes apply. Each face leads to one plane.
    fr: Les notes de chaque sort s’appliquent. Chaque face mène à un plan.
  tags: [magic]
  traits:
    - { kind: charges, max: 3, dice: 1, sides: 3 }
    - { kind: itemPower, action: gate, charges: 1 }
    - { kind: itemPower, action: planeShift, charges: 1 }
  actions:
    - { from: spell.gate }
    - { from: spell.planeShift }

- name: { en: Decanter of Endless Water, fr: Carafe intarissable }
  type: gear
  icon: jug
  price: 400
  weight: 2
  notes:
    en: "An action pours 1, 5 or 30 gallons, fresh or salt."
    fr: "Une action verse 4, 20 ou 120 litres, d’eau douce ou salée."
  tags: [magic]
  actions:
    - nature: su
      activation: action
      range: { type: fixed, feet: 30 }
      name: { en: Geyser, fr: Geyser }
      maxTargets: 1
      save: { type: str, dc: 13 }
      effects: [{ kind: damage, amount: 1d4, type: bludgeoning }, { kind: condition, id: prone }]

- name: { en: Dimensional Shackles, fr: Menottes dimensionnelles }
  type: gear
  icon: manacles
  price: 4000
  automated: false
  notes:
    en: "Put on an Incapacitated creature, they stop its teleporting and plane shifting. DC 30 Athletics breaks them, with one try every 30 days."
    fr: "Passées à une créature Neutralisée, elles lui interdisent téléportation et voyage planaire. Athlétisme DD 30 les brise, à raison d’un essai tous les 30 jours."
  tags: [magic]

- name: { en: Dust of Disappearance, fr: Poussière de disparition }
  type: gear
  icon: powder
  price: 200
  tags: [magic, consumable]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      area: { shape: emanation, feet: 10, affects: all }
      effects: [{ kind: condition, id: invisible, duration: 2d4 minutes, endsOn: [attack] }]

- name: { en: Dust of Dryness, fr: Poudre dessiccative }
  type: gear
  icon: powder
  price: 200
  notes:
    en: "It hurts only creatures of water. A pinch also packs a 15-ft cube of water into a pellet, until that is smashed."
    fr: "Elle ne blesse que les êtres d’eau. Une pincée condense aussi l’eau d’un cube de 4,50 m en une bille, jusqu’à ce qu’on la brise."
  tags: [magic, consumable]
  actions:
    - nature: su
      activation: action
      range: { type: fixed, feet: 5 }
      maxTargets: 1
      save: { type: con, dc: 13, onSuccess: half }
      affects: [foe:type:elemental]
      effects: [{ kind: damage, amount: 10d6, type: necrotic }]

- name: { en: Dust of Sneezing and Choking, fr: Poudre à éternuer }
  type: gear
  icon: powder
  price: 200
  notes:
    en: It passes for Dust of Disappearance. Lesser Restoration ends the fit.
    fr: Elle passe pour de la poussière de disparition. Restauration partielle met fin à la quinte.
  tags: [magic, consumable]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      area: { shape: emanation, feet: 30, affects: all }
      save: { type: con, dc: 15 }
      effects:
        - { kind: condition, id: incapacitated, also: [suffocating], repeatSave: true }
        - kind: saveTwist
          twist: succeeds
          when: [foe:type:construct|foe:type:elemental|foe:type:ooze|foe:type:plant|foe:type:undead]

- name: { en: Eversmoking Bottle, fr: Urne fumigène }
  type: gear
  icon: smoke-bomb
  price: 400
  automated: false
  notes:
    en: "The smoke grows 10 ft a minute, to 120. Once stoppered, it lingers in place for 10 minutes."
    fr: "La fumée gagne 3 m par minute, jusqu’à 36 m. L’urne bouchée, elle stagne 10 minutes."
  tags: [magic]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      effects: [{ kind: zone, follows: true, feet: 60, conditions: [heavilyObscured] }]

- name: { en: Eyes of Charming, fr: Regard charmeur }
  type: gear
  icon: spectacles
  price: 400
  tags: [magic, attunement]
  traits: [{ kind: charges, max: 3, plus: 3 }, { kind: itemPower, action: charmPerson, charges: 1, dc: 13 }]
  actions:
    - { from: spell.charmPerson, inputs: [{ id: extra, name: { en: Extra charges, fr: Charges en plus }, max: 2 }] }

- name: { en: Eyes of Minute Seeing, fr: Lentilles de netteté }
  type: gear
  icon: spectacles
  price: 400
  automated: false
  notes:
    en: "Within a foot, you see in the dark and have Advantage on Investigation."
    fr: "À 30 cm, vous voyez dans le noir et avez l’Avantage en Investigation."
  tags: [magic]

- name: { en: Eyes of the Eagle, fr: Yeux de lynx }
  type: gear
  icon: spectacles
  price: 400
  tags: [magic]
  traits: [{ kind: advantage, to: [skill.perception] }]

- name: { en: Gauntlets of Ogre Power, fr: Gantelets de puissance d’ogre }
  type: gear
  icon: gauntlet
  price: 400
  tags: [magic, attunement]
  traits: [{ kind: scoreFloor, ability: str, value: 19 }]

- name: { en: Gem of Brightness, fr: Gemme d’illumination }
  type: gear
  icon: cut-diamond
  price: 400
  tags: [magic]
  traits:
    - { kind: charges, max: 50 }
    - { kind: itemPower, action: beam, charges: 1 }
    - { kind: itemPower, action: flare, charges: 5 }
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      name: { en: Light or put out, fr: Allumer ou éteindre }
      effects: [{ kind: kindle, bright: 30, dim: 60 }]
    - id: beam
      nature: su
      activation: action
      range: { type: fixed, feet: 60 }
      name: { en: Beam, fr: Rayon }
      maxTargets: 1
      save: { type: con, dc: 15 }
      effects: [{ kind: condition, id: blinded, duration: 1 minute, repeatSave: true }]
    - id: flare
      nature: su
      activation: action
      range: { type: personal }
      name: { en: Flare, fr: Éclat }
      area: { shape: cone, feet: 30 }
      save: { type: con, dc: 15 }
      effects: [{ kind: condition, id: blinded, duration: 1 minute, repeatSave: true }]

- name: { en: Gem of Seeing, fr: Gemme de vision }
  type: gear
  icon: cut-diamond
  price: 4000
  tags: [magic, attunement]
  traits: [{ kind: charges, max: 3, dice: 1, sides: 3 }, { kind: itemPower, action: main, charges: 1 }]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      effects: [{ kind: buff, traits: [{ kind: sense, sense: truesight, feet: 120 }], duration: 10 minutes }]

- name: { en: Gloves of Missile Snaring, fr: Gants piégeurs de projectiles }
  type: gear
  icon: gloves
  price: 400
  notes:
    en: It takes a free hand. At 0 damage you catch the missile.
    fr: "Il faut une main libre. À 0 dégât, vous attrapez le projectile."
  tags: [magic, attunement]
  actions:
    - nature: su
      activation: reaction
      range: { type: personal }
      trigger: { on: takesDamage, when: [ranged, kind:weapon], aim: subject }
      effects: [{ kind: soften, amount: 1d10+@dex }]

- name: { en: Gloves of Swimming and Climbing, fr: Gants de nage et d’escalade }
  type: gear
  icon: gloves
  price: 400
  automated: false
  notes:
    en: Add 5 to Athletics to climb or swim.
    fr: Ajoutez 5 en Athlétisme pour grimper ou nager.
  tags: [magic, attunement]
  traits: [{ kind: grantedSpeed, mode: climb }, { kind: grantedSpeed, mode: swim }]

- name: { en: Gloves of Thievery, fr: Gants de chapardeur }
  type: gear
  icon: gloves
  price: 400
  tags: [magic]
  traits: [{ kind: modifier, to: skill.sleightOfHand, value: 5 }]

- name: { en: Goggles of Night, fr: Lunettes du nyctalope }
  type: gear
  icon: steampunk-goggles
  price: 400
  notes:
    en: "If you already have darkvision, set this range to 60 ft more than yours."
    fr: "Si vous avez déjà la vision dans le noir, réglez cette portée à 18 m de plus que la vôtre."
  tags: [magic]
  traits: [{ kind: sense, sense: darkvision, feet: 60 }]

- name: { en: Hat of Disguise, fr: Chapeau de déguisement }
  type: gear
  icon: pointy-hat
  price: 400
  automated: false
  notes:
    en: See the spell Disguise Self.
    fr: Voir le sort Déguisement.
  tags: [magic, attunement]
  actions:
    - { from: spell.disguiseSelf }

- name: { en: Headband of Intellect, fr: Bandeau d’intelligence }
  type: gear
  icon: headband-knot
  price: 400
  tags: [magic, attunement]
  traits: [{ kind: scoreFloor, ability: int, value: 19 }]

- name: { en: Helm of Comprehending Languages, fr: Heaume de compréhension des langues }
  type: gear
  icon: visored-helm
  price: 400
  automated: false
  notes:
    en: See the spell Comprehend Languages.
    fr: Voir le sort Compréhension des langues.
  tags: [magic]
  actions:
    - { from: spell.comprehendLanguages }

- name: { en: Helm of Telepathy, fr: Heaume de télépathie }
  type: gear
  icon: visored-helm
  price: 400
  automated: false
  notes:
    en: Each spell’s own notes apply.
    fr: Les notes de chaque sort s’appliquent.
  tags: [magic, attunement]
  traits:
    - { kind: telepathy, feet: 30 }
    - { kind: itemPower, action: detectThoughts, dc: 13 }
    - { kind: itemPower, action: suggestion, dc: 13 }
  actions:
    - { from: spell.detectThoughts, uses: { max: 1, per: long } }
    - { from: spell.suggestion, uses: { max: 1, per: long } }

- name: { en: Helm of Teleportation, fr: Heaume de téléportation }
  type: gear
  icon: visored-helm
  price: 4000
  automated: false
  notes:
    en: See the spell Teleport.
    fr: Voir le sort Téléportation.
  tags: [magic, attunement]
  traits: [{ kind: charges, max: 3, dice: 1, sides: 3 }, { kind: itemPower, action: teleport, charges: 1 }]
  actions:
    - { from: spell.teleport }

- name: { en: Horn of Blasting, fr: Cor de dévastation }
  type: gear
  icon: hunting-horn
  price: 4000
  notes:
    en: "If it bursts on you, it is gone. Loose glass takes 10d8."
    fr: "S’il vous éclate au visage, il est perdu. Le verre non porté subit 10d8."
  tags: [magic]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      area: { shape: cone, feet: 30 }
      save: { type: con, dc: 15, onSuccess: half }
      effects:
        - { kind: damage, amount: 5d8, type: thunder }
        - { kind: condition, id: deafened, duration: 1 minute, when: ["!saved"] }
        - { kind: atRandom, weights: [1, 4], effects: [{ kind: damage, amount: 10d6, type: force }], onSelf: true }

- name: { en: Orbiting Stone (agility), fr: Pierre en orbite (agilité) }
  type: gear
  icon: floating-crystal
  price: 40000
  tags: [magic, attunement]
  traits: [{ kind: scoreBoost, ability: dex, value: 2, most: 20 }]

- name: { en: Orbiting Stone (fortitude), fr: Pierre en orbite (vigueur) }
  type: gear
  icon: floating-crystal
  price: 40000
  tags: [magic, attunement]
  traits: [{ kind: scoreBoost, ability: con, value: 2, most: 20 }]

- name: { en: Orbiting Stone (insight), fr: Pierre en orbite (intuition) }
  type: gear
  icon: floating-crystal
  price: 40000
  tags: [magic, attunement]
  traits: [{ kind: scoreBoost, ability: wis, value: 2, most: 20 }]

- name: { en: Orbiting Stone (intellect), fr: Pierre en orbite (intellect) }
  type: gear
  icon: floating-crystal
  price: 40000
  tags: [magic, attunement]
  traits: [{ kind: scoreBoost, ability: int, value: 2, most: 20 }]

- name: { en: Orbiting Stone (leadership), fr: Pierre en orbite (commandement) }
  type: gear
  icon: floating-crystal
  price: 40000
  tags: [magic, attunement]
  traits: [{ kind: scoreBoost, ability: cha, value: 2, most: 20 }]

- name: { en: Orbiting Stone (strength), fr: Pierre en orbite (force) }
  type: gear
  icon: floating-crystal
  price: 40000
  tags: [magic, attunement]
  traits: [{ kind: scoreBoost, ability: str, value: 2, most: 20 }]

- name: { en: Orbiting Stone (awareness), fr: Pierre en orbite (vigilance) }
  type: gear
  icon: floating-crystal
  price: 4000
  tags: [magic, attunement]
  traits: [{ kind: advantage, to: [initiative, skill.perception] }]

- name: { en: Orbiting Stone (protection), fr: Pierre en orbite (protection) }
  type: gear
  icon: floating-crystal
  price: 4000
  tags: [magic, attunement]
  traits: [{ kind: modifier, to: ac, value: 1 }]

- name: { en: Iron Bands, fr: Liens de fer }
  type: gear
  icon: ball-glow
  price: 4000
  weight: 1
  notes:
    en: "A Bonus Action lets go. An escape, tried once a day, destroys them."
    fr: "Une action Bonus les desserre. Une évasion, tentée une fois par jour, les détruit."
  tags: [magic]
  actions:
    - nature: su
      activation: action
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      affects: ["@foe.size<=2"]
      attack: { ranged: true, ability: dex }
      uses: { max: 1, per: long }
      effects: [{ kind: condition, id: restrained, escape: 20 }]

- name: { en: Lantern of Revealing, fr: Lanterne de révélation }
  type: gear
  icon: lantern
  price: 400
  tags: [magic]
  traits: [{ kind: aura, feet: 30, traits: [{ kind: quality, id: outlined }], when: [running] }]
  actions:
    - nature: su
      activation: bonus
      range: { type: personal }
      name: { en: Light or put out, fr: Allumer ou éteindre }
      effects: [{ kind: kindle, bright: 30, dim: 60, duration: 6 hours }]

- name: { en: Mantle of Spell Resistance, fr: Manteau de résistance aux sorts }
  type: gear
  icon: cape
  price: 4000
  tags: [magic, attunement]
  traits: [{ kind: advantage, to: [save], when: [kind:spell] }]

- name: { en: Manual of Bodily Health, fr: Manuel de vitalité }
  type: gear
  icon: spell-book
  price: 40000
  weight: 5
  notes:
    en: The study must fit in six days. The book wakes again in a century.
    fr: L’étude doit tenir en six jours. Le livre se réveille au bout d’un siècle.
  tags: [magic]
  traits: [{ kind: charges, max: 1 }, { kind: itemPower, action: main, charges: 1 }]
  actions:
    - nature: ex
      activation: long
      range: { type: personal }
      time: 48 hours
      effects: [{ kind: buff, traits: [{ kind: scoreBoost, ability: con, value: 2, most: 30 }] }]

- name: { en: Manual of Gainful Exercise, fr: Manuel d’exercices physiques }
  type: gear
  icon: spell-book
  price: 40000
  weight: 5
  notes:
    en: The study must fit in six days. The book wakes again in a century.
    fr: L’étude doit tenir en six jours. Le livre se réveille au bout d’un siècle.
  tags: [magic]
  traits: [{ kind: charges, max: 1 }, { kind: itemPower, action: main, charges: 1 }]
  actions:
    - nature: ex
      activation: long
      range: { type: personal }
      time: 48 hours
      effects: [{ kind: buff, traits: [{ kind: scoreBoost, ability: str, value: 2, most: 30 }] }]

- name: { en: Manual of Quickness of Action, fr: Manuel de vivacité }
  type: gear
  icon: spell-book
  price: 40000
  weight: 5
  notes:
    en: The study must fit in six days. The book wakes again in a century.
    fr: L’étude doit tenir en six jours. Le livre se réveille au bout d’un siècle.
  tags: [magic]
  traits: [{ kind: charges, max: 1 }, { kind: itemPower, action: main, charges: 1 }]
  actions:
    - nature: ex
      activation: long
      range: { type: personal }
      time: 48 hours
      effects: [{ kind: buff, traits: [{ kind: scoreBoost, ability: dex, value: 2, most: 30 }] }]

- name: { en: Tome of Clear Thought, fr: Traité de perspicacité }
  type: gear
  icon: spell-book
  price: 40000
  weight: 5
  notes:
    en: The study must fit in six days. The book wakes again in a century.
    fr: L’étude doit tenir en six jours. Le livre se réveille au bout d’un siècle.
  tags: [magic]
  traits: [{ kind: charges, max: 1 }, { kind: itemPower, action: main, charges: 1 }]
  actions:
    - nature: ex
      activation: long
      range: { type: personal }
      time: 48 hours
      effects: [{ kind: buff, traits: [{ kind: scoreBoost, ability: int, value: 2, most: 30 }] }]

- name: { en: Tome of Leadership and Influence, fr: Traité d’autorité et d’influence }
  type: gear
  icon: spell-book
  price: 40000
  weight: 5
  notes:
    en: The study must fit in six days. The book wakes again in a century.
    fr: L’étude doit tenir en six jours. Le livre se réveille au bout d’un siècle.
  tags: [magic]
  traits: [{ kind: charges, max: 1 }, { kind: itemPower, action: main, charges: 1 }]
  actions:
    - nature: ex
      activation: long
      range: { type: personal }
      time: 48 hours
      effects: [{ kind: buff, traits: [{ kind: scoreBoost, ability: cha, value: 2, most: 30 }] }]

- name: { en: Tome of Understanding, fr: Traité de compréhension }
  type: gear
  icon: spell-book
  price: 40000
  weight: 5
  notes:
    en: The study must fit in six days. The book wakes again in a century.
    fr: L’étude doit tenir en six jours. Le livre se réveille au bout d’un siècle.
  tags: [magic]
  traits: [{ kind: charges, max: 1 }, { kind: itemPower, action: main, charges: 1 }]
  actions:
    - nature: ex
      activation: long
      range: { type: personal }
      time: 48 hours
      effects: [{ kind: buff, traits: [{ kind: scoreBoost, ability: wis, value: 2, most: 30 }] }]

- name: { en: Medallion of Thoughts, fr: Médaillon des pensées }
  type: gear
  icon: gem-pendant
  price: 400
  automated: false
  notes:
    en: See the spell Detect Thoughts.
    fr: Voir le sort Détection des pensées.
  tags: [magic, attunement]
  traits:
    - { kind: charges, max: 5, dice: 1, sides: 4 }
    - { kind: itemPower, action: detectThoughts, charges: 1, dc: 13 }
  actions:
    - { from: spell.detectThoughts }

- name: { en: Necklace of Adaptation, fr: Collier d’adaptation }
  type: gear
  icon: necklace
  price: 400
  tags: [magic, attunement]
  traits: [{ kind: quality, id: breathless }, { kind: advantage, to: [save], when: [inflicts:poisoned] }]

- name: { en: Necklace of Fireballs, fr: Collier de boules de feu }
  type: gear
  icon: pearl-necklace
  price: 4000
  notes:
    en: Each charge is a bead. One is found with 1d6 + 3.
    fr: Chaque charge est une perle. On le trouve avec 1d6 + 3.
  tags: [magic]
  traits: [{ kind: charges, max: 6 }, { kind: itemPower, action: fireball, charges: 1, dc: 15 }]
  actions:
    - from: spell.fireball
      range: { type: fixed, feet: 60 }
      inputs: [{ id: extra, name: { en: Extra charges, fr: Charges en plus }, max: 4 }]

- name: { en: Necklace of Prayer Beads, fr: Chapelet mystique }
  type: gear
  icon: prayer-beads
  price: 4000
  notes:
    en: "Other necklaces have other beads. Attunement is for clerics, druids and paladins."
    fr: "D’autres chapelets ont d’autres perles. Harmonisation réservée aux clercs, druides et paladins."
  tags: [magic, attunement]
  traits: [{ kind: itemPower, action: cureWounds, slot: 2 }]
  actions:
    - from: spell.bless
      activation: bonus
      uses: { max: 1, per: long }
    - from: spell.cureWounds
      activation: bonus
      uses: { max: 1, per: long }
    - from: spell.greaterRestoration
      activation: bonus
      uses: { max: 1, per: long }
    - from: spell.shiningSmite
      activation: bonus
      uses: { max: 1, per: long }

- name: { en: Pearl of Power, fr: Perle de thaumaturgie }
  type: gear
  icon: oyster-pearl
  price: 400
  tags: [magic, attunement]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      uses: { max: 1, per: long }
      effects: [{ kind: regainSlot, level: 3 }]

- name: { en: Periapt of Health, fr: Amulette de bonne santé }
  type: gear
  icon: gem-pendant
  price: 400
  tags: [magic, attunement]
  traits: [{ kind: advantage, to: [save], when: [inflicts:poisoned] }]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      uses: { max: 1, per: long }
      effects: [{ kind: heal, amount: 2d4+2 }]

- name: { en: Periapt of Proof against Poison, fr: Amulette de protection contre le poison }
  type: gear
  icon: gem-pendant
  price: 4000
  tags: [magic, attunement]
  traits: [{ kind: immunity, to: [poison, poisoned] }]

- name: { en: Periapt of Wound Closure, fr: Amulette de cicatrisation }
  type: gear
  icon: gem-pendant
  price: 400
  automated: false
  notes:
    en: Hit Dice heal you double.
    fr: Vos dés de vie soignent le double.
  tags: [magic, attunement]
  traits: [{ kind: leastRoll, to: [deathSave], face: 10 }]

- name: { en: Pipes of Haunting, fr: Flûte terrifiante }
  type: gear
  icon: pan-flute
  price: 400
  tags: [magic]
  traits: [{ kind: charges, max: 3, dice: 1, sides: 3 }, { kind: itemPower, action: main, charges: 1 }]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      area: { shape: emanation, feet: 30, affects: enemies }
      save: { type: wis, dc: 15 }
      immunity: 24 hours
      effects: [{ kind: condition, id: frightened, duration: 1 minute, repeatSave: true }]

- name: { en: Robe of Eyes, fr: Robe de vision totale }
  type: gear
  icon: robe
  price: 4000
  notes:
    en: "Light cast on it, or Daylight beside it, blinds you for a minute (Constitution save each turn, DC 11 or 15)."
    fr: "Lumière lancée sur elle, ou Lumière du jour à côté, vous aveugle une minute (Constitution chaque tour, DD 11 ou 15)."
  tags: [magic, attunement]
  traits:
    - { kind: advantage, to: [skill.perception] }
    - { kind: sense, sense: darkvision, feet: 120 }
    - { kind: sense, sense: truesight, feet: 120 }

- name: { en: Robe of Scintillating Colors, fr: Robe prismatique }
  type: gear
  icon: robe
  price: 40000
  tags: [magic, attunement]
  traits: [{ kind: charges, max: 3, dice: 1, sides: 3 }, { kind: itemPower, action: main, charges: 1 }]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      area: { shape: emanation, feet: 30 }
      save: { type: wis, dc: 15 }
      affects: ["!foe:blinded"]
      duration: { time: 2 rounds }
      effects:
        - { kind: condition, id: stunned, until: userTurnEnd, when: ["!saved"] }
        - kind: sustain
          traits: [{ kind: light, bright: 30, dim: 60 }, { kind: disadvantage, to: [attacked], when: [seenByFoe] }]

- name: { en: Robe of Stars, fr: Robe aux étoiles }
  type: gear
  icon: robe
  price: 40000
  notes:
    en: "A Magic action takes you to the Astral, or back."
    fr: "Une action Magie vous mène dans l’Astral, ou vous en ramène."
  tags: [magic, attunement]
  traits:
    - { kind: modifier, to: save, value: 1 }
    - { kind: charges, max: 6, dice: 1, sides: 6 }
    - { kind: itemPower, action: magicMissile, charges: 1, slot: 5 }
  actions:
    - { from: spell.magicMissile }

- name: { en: Robe of the Archmagi, fr: Robe de l’archimage }
  type: gear
  icon: robe
  price: 200000
  notes:
    en: "Attunement is for sorcerers, warlocks and wizards."
    fr: "Harmonisation réservée aux ensorceleurs, occultistes et magiciens."
  tags: [magic, attunement]
  traits:
    - { kind: acFormula, base: 15, abilities: [dex] }
    - { kind: advantage, to: [save], when: [magical] }
    - { kind: modifier, to: attack, value: 2, when: [kind:spell] }
    - { kind: modifier, to: dc, value: 2, when: [kind:spell] }

- name: { en: Rope of Climbing, fr: Corde d’ascension }
  type: gear
  icon: rope-coil
  price: 400
  weight: 3
  automated: false
  notes:
    en: "Its 60 ft bear 3,000 lb. On command it snakes 10 ft a turn, ties, unties, or knots itself for Advantage to climb."
    fr: "Ses 18 m portent 1,5 tonne. Sur ordre, elle rampe de 3 m par tour, s’attache, se détache, ou se noue pour donner l’Avantage à l’escalade."
  tags: [magic]

- name: { en: Rope of Entanglement, fr: Corde d’enchevêtrement }
  type: gear
  icon: lasso
  price: 4000
  weight: 3
  notes:
    en: It has AC 20 and 20 HP. Letting go frees the victim.
    fr: Elle a CA 20 et 20 pv. La lâcher libère la victime.
  tags: [magic]
  actions:
    - nature: su
      activation: action
      range: { type: fixed, feet: 20 }
      maxTargets: 1
      needsSight: true
      save: { type: dex, dc: 15 }
      effects: [{ kind: condition, id: restrained, escape: 15 }]

- name: { en: Scarab of Protection, fr: Scarabée de protection }
  type: gear
  icon: scarab-beetle
  price: 200000
  notes:
    en: It crumbles with its last charge.
    fr: Il tombe en poussière avec sa dernière charge.
  tags: [magic, attunement]
  traits:
    - { kind: modifier, to: ac, value: 1 }
    - { kind: advantage, to: [save], when: [kind:spell] }
    - { kind: charges, max: 12 }
    - { kind: itemPower, action: main, charges: 1 }
  actions:
    - nature: su
      activation: reaction
      range: { type: personal }
      trigger: { on: failsSave, when: [school:necromancy|foe:type:undead], aim: subject }
      effects: [{ kind: succeed }]

- name: { en: Sending Stones, fr: Pierres messagères }
  type: gear
  icon: rune-stone
  price: 400
  automated: false
  notes:
    en: "Twenty-five words reach whoever has the twin stone, who may answer. The pair shares one use."
    fr: "Vingt-cinq mots parviennent à qui détient la pierre jumelle, qui peut répondre. La paire partage une utilisation."
  tags: [magic]
  actions:
    - { from: spell.sending, uses: { max: 1, per: long } }

- name: { en: Slippers of Spider Climbing, fr: Chaussons de l’araignée }
  type: gear
  icon: slippers
  price: 400
  notes:
    en: "They hold on walls and ceilings, hands free, but not on ice or oil."
    fr: "Ils tiennent aux murs et plafonds, mains libres, mais pas sur la glace ou l’huile."
  tags: [magic, attunement]
  traits: [{ kind: grantedSpeed, mode: climb }]

- name: { en: Stone of Good Luck (Luckstone), fr: Pierre porte-bonheur }
  type: gear
  icon: clover
  price: 400
  tags: [magic, attunement]
  traits: [{ kind: modifier, to: check, value: 1 }, { kind: modifier, to: save, value: 1 }]

- name: { en: Horseshoes of Speed, fr: Fers de rapidité }
  type: gear
  icon: horseshoe
  price: 4000
  notes:
    en: For a hoofed creature that wears all four.
    fr: Pour une créature à sabots qui porte les quatre.
  tags: [magic]
  traits: [{ kind: modifier, to: speed, value: 30 }]

- name: { en: Horseshoes of a Zephyr, fr: Fers du zéphyr }
  type: gear
  icon: horseshoe
  price: 40000
  notes:
    en: "A hoofed creature that wears all four skims any surface, trackless, 12 hours a day."
    fr: "Une créature à sabots qui porte les quatre effleure toute surface, sans traces, 12 heures par jour."
  tags: [magic]
  traits: [{ kind: quality, id: sureFooted }]

- name: { en: Wind Fan, fr: Éventail enchanté }
  type: gear
  icon: handheld-fan
  price: 400
  automated: false
  notes:
    en: See the spell Gust of Wind. Each further use in a day adds a 20% chance that it tears instead.
    fr: Voir le sort Bourrasque. Chaque autre usage du jour ajoute 20 % de risque qu’il se déchire.
  tags: [magic]
  traits: [{ kind: itemPower, action: gustOfWind, dc: 13 }]
  actions:
    - { from: spell.gustOfWind }

- name: { en: Winged Boots, fr: Bottes ailées }
  type: gear
  icon: wingfoot
  price: 400
  notes:
    en: When the time is up you sink gently.
    fr: "Le temps écoulé, vous descendez en douceur."
  tags: [magic, attunement]
  traits: [{ kind: charges, max: 4, dice: 1, sides: 4 }, { kind: itemPower, action: main, charges: 1 }]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      effects: [{ kind: buff, traits: [{ kind: grantedSpeed, mode: fly, feet: 30 }], duration: 1 hour }]

- name: { en: Wings of Flying, fr: Cape de vol }
  type: gear
  icon: feathered-wing
  price: 4000
  tags: [magic, attunement]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      recharge: 1+1d12 hours
      effects: [{ kind: buff, traits: [{ kind: grantedSpeed, mode: fly, feet: 60 }], duration: 1 hour }]

- name: { en: Candle of Invocation, fr: Cierge d’invocation }
  type: gear
  icon: candle-light
  price: 40000
  automated: false
  notes:
    en: "It is gone after 4 hours alight. In its glow, clerics and druids cast prepared level 1 spells with no slot. Its first lighting may instead use it up to cast Gate."
    fr: "Il est consumé après 4 heures. Dans sa lueur, clercs et druides lancent sans emplacement leurs sorts préparés de niveau 1. Le premier allumage peut plutôt le consumer pour lancer Portail."
  tags: [magic, attunement]
  traits: [{ kind: advantage, to: [d20], when: [running] }]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      name: { en: Light or put out, fr: Allumer ou éteindre }
      effects: [{ kind: kindle, dim: 30, duration: 4 hours }]

- name: { en: Crystal Ball of Mind Reading, fr: Boule de cristal de lecture des pensées }
  type: gear
  icon: crystal-ball
  price: 200000
  automated: false
  notes:
    en: See the spell Scrying. Its DC is 17. Detect Thoughts also works within 30 ft of the sensor.
    fr: Voir le sort Scrutation. Son DD est 17. Détection des pensées agit aussi à 9 m du capteur.
  tags: [magic, attunement]
  traits: [{ kind: itemPower, action: scrying, dc: 17 }]
  actions:
    - { from: spell.scrying }

- name: { en: Crystal Ball of Telepathy, fr: Boule de cristal de télépathie }
  type: gear
  icon: crystal-ball
  price: 200000
  automated: false
  notes:
    en: "See the spell Scrying. Its DC is 17. Within 30 ft of the sensor you speak by thought, and once a day cast Suggestion."
    fr: "Voir le sort Scrutation. Son DD est 17. À 9 m du capteur, vous parlez par la pensée, et lancez Suggestion une fois par jour."
  tags: [magic, attunement]
  traits: [{ kind: itemPower, action: scrying, dc: 17 }]
  actions:
    - { from: spell.scrying }

- name: { en: Crystal Ball of True Seeing, fr: Boule de cristal de vision suprême }
  type: gear
  icon: crystal-ball
  price: 200000
  automated: false
  notes:
    en: See the spell Scrying. Its DC is 17. The sensor has 120 ft of truesight.
    fr: Voir le sort Scrutation. Son DD est 17. Le capteur a 36 m de vision lucide.
  tags: [magic, attunement]
  traits: [{ kind: itemPower, action: scrying, dc: 17 }]
  actions:
    - { from: spell.scrying }

- name: { en: Efreeti Bottle, fr: Bouteille du mauvais génie }
  type: gear
  icon: magic-lamp
  price: 40000
  automated: false
  notes:
    en: "Roll 1d10 at the first opening. On a 1 the efreeti fights you for 5 rounds, and on a 10 it grants one Wish; either empties the bottle for good."
    fr: "Lancez 1d10 à la première ouverture. Sur 1, l’éfrit vous combat 5 rounds ; sur 10, il exauce un Souhait. Dans les deux cas, la bouteille est vide à jamais."
  tags: [magic]
  traits: [{ kind: charges, max: 3 }, { kind: itemPower, action: main, charges: 1 }]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      recharge: 25 hours
      effects: [{ kind: summon, creatures: [{ key: efreeti, name: { en: Efreeti, fr: Éfrit } }], duration: 1 hour }]

- name: { en: Folding Boat, fr: Bateau pliable }
  type: gear
  icon: sailboat
  price: 4000
  weight: 4
  notes:
    en: "At a word, this small box becomes a rowboat or a keelboat, or folds up again once nobody is aboard."
    fr: "D’un mot, ce coffret devient une barque ou un bateau à fond plat, ou se replie quand nul n’est à bord."
  tags: [magic]

- name: { en: Sovereign Glue, fr: Colle universelle }
  type: gear
  icon: honey-jar
  price: 100000
  notes:
    en: "An ounce joins a square foot for good, after a minute. Only Universal Solvent, Oil of Etherealness or Wish parts it."
    fr: "Une dose soude à jamais un carré de 30 cm, en une minute. Seuls le solvant universel, l’huile éthérée ou Souhait la décollent."
  tags: [magic, consumable]

- name: { en: Universal Solvent, fr: Solvant universel }
  type: gear
  icon: vial
  price: 100000
  notes:
    en: An ounce melts a square foot of any glue.
    fr: Une dose dissout un carré de 30 cm de n’importe quelle colle.
  tags: [magic, consumable]

- name: { en: Well of Many Worlds, fr: Puits des mondes }
  type: gear
  icon: hole
  price: 200000
  automated: false
  notes:
    en: "Spread out, it is a two-way door, 6 ft wide, to a world that the GM picks, until someone folds it."
    fr: "Étalé, c’est une porte à double sens, large de 1,80 m, vers un monde choisi par le MJ, jusqu’à ce qu’on le replie."
  tags: [magic]
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      recharge: 1d8 hours
      effects: [{ kind: buff, traits: [] }]

- name: { en: Talisman of Pure Good, fr: Talisman du bien ultime }
  type: gear
  icon: gem-pendant
  price: 200000
  automated: false
  notes:
    en: "Its victim must stand on the ground, and leaves no remains. The last charge destroys it. It burns a fiend or undead for 8d6 Radiant damage at a touch, and each turn. Attunement is for clerics and paladins."
    fr: "Sa victime doit être au sol, et ne laisse aucun reste. La dernière charge le détruit. Il brûle fiélons et morts-vivants de 8d6 dégâts radiants au contact, puis à chaque tour. Harmonisation réservée aux clercs et paladins."
  tags: [focus, magic, attunement]
  traits:
    - { kind: modifier, to: attack, value: 2, when: [kind:spell] }
    - { kind: charges, max: 7 }
    - { kind: itemPower, action: main, charges: 1 }
  actions:
    - nature: su
      activation: action
      range: { type: fixed, feet: 120 }
      maxTargets: 1
      needsSight: true
      save: { type: dex, dc: 20, onSuccess: partial }
      effects:
        - { kind: death, when: ["!saved"] }
        - { kind: damage, amount: 4d6, type: psychic, when: [saved] }
        - { kind: saveTwist, twist: disadvantage, when: [foe:type:fiend|foe:type:undead] }

- name: { en: Talisman of Ultimate Evil, fr: Talisman du mal absolu }
  type: gear
  icon: gem-pendant
  price: 200000
  automated: false
  notes:
    en: "Its victim must stand on the ground, and leaves no remains. The last charge destroys it. It burns all but fiends and undead for 8d6 Necrotic damage at a touch, and each turn."
    fr: "Sa victime doit être au sol, et ne laisse aucun reste. La dernière charge le détruit. Il brûle tout autre que fiélons et morts-vivants de 8d6 dégâts nécrotiques au contact, puis à chaque tour."
  tags: [focus, magic, attunement]
  traits:
    - { kind: modifier, to: attack, value: 2, when: [kind:spell] }
    - { kind: charges, max: 6 }
    - { kind: itemPower, action: main, charges: 1 }
  actions:
    - nature: su
      activation: action
      range: { type: fixed, feet: 120 }
      maxTargets: 1
      needsSight: true
      save: { type: dex, dc: 20, onSuccess: partial }
      effects:
        - { kind: death, when: ["!saved"] }
        - { kind: damage, amount: 4d6, type: psychic, when: [saved] }
        - { kind: saveTwist, twist: disadvantage, when: [foe:type:celestial] }
