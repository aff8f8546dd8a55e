- name: { en: Acid Arrow, fr: Flèche acide }
  type: spell
  icon: acid-blob
  level: 2
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation, acid]
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material, focus]
      range: { type: long }
      attack: { ranged: true, touch: true }
      effects: [{ kind: recurringDamage, amount: 2d4, type: acid, rounds: "min(floor(@casterLevel/3),6)" }]

- name: { en: Acid Fog, fr: Brume acide }
  type: spell
  icon: fog
  level: 6
  notes:
    en: Only a severe wind clears it. It breaks falls, and allows no 5-foot step.
    fr: Seul un vent violent la disperse. Elle amortit les chutes et interdit le pas de placement.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation, acid]
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }, { list: waterDomain, level: 7 }]
      components: [verbal, somatic, material, divineFocus]
      range: { type: medium }
      area: { shape: spread, feet: 20 }
      duration: { time: "@casterLevel rounds" }
      effects:
        - kind: zone
          traits:
            - { kind: fog }
            - { kind: speedCap, feet: 5, when: ["!self:running:freedomOfMovement"] }
            - { kind: modifier, to: attack, value: -2, when: [melee, "!self:running:freedomOfMovement"] }
            - { kind: modifier, to: damage, value: -2, when: [melee, "!self:running:freedomOfMovement"] }
            - kind: forbids
              actions:
                - ranged
                - "kind:weapon"
          effects: [{ kind: damage, amount: 2d6, type: acid }]

- name: { en: Acid Splash, fr: Aspersion acide }
  type: spell
  icon: acid-blob
  level: 0
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation, acid]
      lists: [{ list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic]
      range: { type: close }
      attack: { ranged: true, touch: true }
      effects: [{ kind: damage, amount: 1d3, type: acid }]

- name: { en: Black Tentacles, fr: Tentacules noirs }
  type: spell
  icon: tentacles-skull
  level: 4
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation]
      lists: [{ list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: medium }
      area: { shape: spread, feet: 20 }
      duration: { time: "@casterLevel rounds", dismissible: true }
      effects:
        - kind: zone
          traits: [{ kind: quality, id: halfSpeed }]
          effects:
            - kind: contest
              bonus: "@casterLevel+8"
              against: grapple
              opposed: true
              effects:
                - kind: condition
                  id: grappling
                  duration: "@casterLevel rounds"
                  traits:
                    - { kind: quality, id: immobile }
                    - { kind: escapable, figures: [grapple, skill.escapeArtist], dc: "@casterLevel+8", opposed: true }
                    - kind: everyRound
                      effects:
                        - kind: contest
                          bonus: "@casterLevel+8"
                          against: grapple
                          opposed: true
                          effects: [{ kind: damage, amount: 1d6+4, type: bludgeoning }]
                    - { kind: whileInside }

- name: { en: Cloudkill, fr: Brume mortelle }
  type: spell
  icon: poison-gas
  level: 5
  automated: false
  notes:
    en: "Left to the GM: the cloud rolls 10 ft. away from you each round. A moderate wind clears it in 4 rounds, a strong one in 1."
    fr: "Au MJ : le nuage s’éloigne de vous de 3 m par round. Un vent modéré la disperse en 4 rounds, un vent fort en 1."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation, poison]
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      range: { type: medium }
      area: { shape: spread, feet: 20 }
      duration: { time: "@casterLevel minutes" }
      save: { type: fort, onSuccess: partial }
      effects:
        - kind: zone
          traits: [{ kind: fog }]
          effects:
            - { kind: destroy, outright: true, when: ["@foe.level<=3", "foe:state:living"] }
            - { kind: destroy, outright: true, when: ["@foe.level>=4", "@foe.level<=6", "!saved", "foe:state:living"] }
            - { kind: abilityDamage, ability: con, amount: 1d4, when: ["@foe.level>=4", "@foe.level<=6", saved] }
            - { kind: abilityDamage, ability: con, amount: 1d4, when: ["@foe.level>=7", "!saved"] }
            - { kind: abilityDamage, ability: con, amount: 1d4/2, when: ["@foe.level>=7", saved] }

- name: { en: Create Food and Water, fr: Création de nourriture et d’eau }
  type: spell
  icon: bread
  level: 3
  automated: false
  notes:
    en: A day’s plain food and water for three people, or a horse, a level. The food spoils in a day.
    fr: Un jour de vivres simples et d’eau pour trois personnes, ou un cheval, par niveau. La nourriture se gâte en un jour.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation]
      lists: [{ list: cleric, level: 3 }]
      components: [verbal, somatic]
      activation: long
      time: 10 minutes
      range: { type: close }
      maxTargets: 0
      duration: { time: 24 hours }

- name: { en: Create Water, fr: Création d’eau }
  type: spell
  icon: water-drop
  level: 0
  automated: false
  notes:
    en: Two gallons of clean water a level, never inside a creature.
    fr: Huit litres d’eau pure par niveau, jamais dans une créature.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation, water]
      lists: [{ list: cleric, level: 0 }, { list: druid, level: 0 }, { list: paladin, level: 1 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 0

- name: { en: Creeping Doom, fr: Mort rampante }
  type: spell
  icon: centipede
  level: 7
  notes:
    en: A standard action sends them at prey within 100 ft. of you.
    fr: Une action simple les lance sur une proie à 30 m de vous.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: druid, level: 7 }]
      components: [verbal, somatic]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel minutes" }
      effects:
        - kind: summon
          count: min(10,floor(@casterLevel/2))
          creatures: [{ key: centipedeSwarm, name: { en: Centipede Swarm, fr: Nuée de mille-pattes } }]

- name: { en: Cure Critical Wounds, fr: Soins intensifs }
  type: spell
  icon: healing
  level: 4
  tags: [cure]
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing, positive]
      lists:
        - { list: bard, level: 4 }
        - { list: cleric, level: 4 }
        - { list: druid, level: 5 }
        - { list: healingDomain, level: 4 }
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: "4d8+min(@casterLevel,20)", when: ["!foe:type:undead", "!foe:type:construct"] }]
    - id: undead
      name: { en: Cure Critical Wounds (against undead), fr: Soins intensifs (contre un mort-vivant) }
      nature: spell
      school: conjuration
      descriptors: [positive]
      components: [verbal, somatic]
      range: { type: reach }
      attack: { touch: true }
      save: { type: will, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: "4d8+min(@casterLevel,20)", type: untyped, when: ["foe:type:undead"] }]

- name: { en: Cure Light Wounds, fr: Soins légers }
  type: spell
  icon: healing
  level: 1
  tags: [cure]
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing, positive]
      lists:
        - { list: bard, level: 1 }
        - { list: cleric, level: 1 }
        - { list: druid, level: 1 }
        - { list: healingDomain, level: 1 }
        - { list: paladin, level: 1 }
        - { list: ranger, level: 2 }
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: "1d8+min(@casterLevel,5)", when: ["!foe:type:undead", "!foe:type:construct"] }]
    - id: undead
      name: { en: Cure Light Wounds (against undead), fr: Soins légers (contre un mort-vivant) }
      nature: spell
      school: conjuration
      descriptors: [positive]
      components: [verbal, somatic]
      range: { type: reach }
      attack: { touch: true }
      save: { type: will, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: "1d8+min(@casterLevel,5)", type: untyped, when: ["foe:type:undead"] }]

- name: { en: Cure Minor Wounds, fr: Soins superficiels }
  type: spell
  icon: healing
  level: 0
  tags: [cure]
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing, positive]
      lists: [{ list: cleric, level: 0 }, { list: druid, level: 0 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: 1, when: ["foe:state:living"] }]
    - id: undead
      name: { en: Against undead, fr: Contre un mort-vivant }
      nature: spell
      school: conjuration
      descriptors: [healing, positive]
      components: [verbal, somatic]
      range: { type: reach }
      affects: ["foe:type:undead"]
      attack: { touch: true }
      save: { type: will, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: 1, type: untyped }]

- name: { en: Cure Moderate Wounds, fr: Soins modérés }
  type: spell
  icon: healing
  level: 2
  tags: [cure]
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing, positive]
      lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 2 }
        - { list: druid, level: 3 }
        - { list: healingDomain, level: 2 }
        - { list: paladin, level: 3 }
        - { list: ranger, level: 3 }
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: "2d8+min(@casterLevel,10)", when: ["!foe:type:undead", "!foe:type:construct"] }]
    - id: undead
      name: { en: Cure Moderate Wounds (against undead), fr: Soins modérés (contre un mort-vivant) }
      nature: spell
      school: conjuration
      descriptors: [positive]
      components: [verbal, somatic]
      range: { type: reach }
      attack: { touch: true }
      save: { type: will, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: "2d8+min(@casterLevel,10)", type: untyped, when: ["foe:type:undead"] }]

- name: { en: Cure Serious Wounds, fr: Soins importants }
  type: spell
  icon: healing
  level: 3
  tags: [cure]
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing, positive]
      lists:
        - { list: bard, level: 3 }
        - { list: cleric, level: 3 }
        - { list: druid, level: 4 }
        - { list: paladin, level: 4 }
        - { list: ranger, level: 4 }
        - { list: healingDomain, level: 3 }
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: "3d8+min(@casterLevel,15)", when: ["!foe:type:undead", "!foe:type:construct"] }]
    - id: undead
      name: { en: Cure Serious Wounds (against undead), fr: Soins importants (contre un mort-vivant) }
      nature: spell
      school: conjuration
      descriptors: [positive]
      components: [verbal, somatic]
      range: { type: reach }
      attack: { touch: true }
      save: { type: will, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: "3d8+min(@casterLevel,15)", type: untyped, when: ["foe:type:undead"] }]

- name: { en: Delay Poison, fr: Ralentissement du poison }
  type: spell
  icon: poison-bottle
  level: 2
  automated: false
  notes:
    en: "Left to the GM: poisons that it meets meanwhile take effect when the spell ends."
    fr: "Au MJ : les poisons reçus entre-temps agissent à la fin du sort."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing]
      lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 2 }
        - { list: druid, level: 2 }
        - { list: paladin, level: 2 }
        - { list: ranger, level: 1 }
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel hours" }
      save: { type: fort, harmless: true }
      resistible: true
      effects: [{ kind: suppress, descriptors: [poison] }, { kind: buff, traits: [{ kind: immunity, to: [poison] }] }]

- name: { en: Dimension Door, fr: Porte dimensionnelle }
  type: spell
  icon: magic-gate
  level: 4
  automated: false
  notes:
    en: Target yourself and those whom you touch; a Large creature counts as two. Your turn then ends. Whoever lands in a solid is shunted aside and takes 1d6.
    fr: Ciblez-vous, avec ceux que vous touchez ; une créature de taille G compte double. Votre tour s’achève ensuite. Qui arrive dans un solide est repoussé et subit 1d6.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [teleportation]
      lists:
        - { list: bard, level: 4 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
        - { list: travelDomain, level: 4 }
      components: [verbal]
      range: { type: long }
      maxTargets: 1+floor(@casterLevel/3)
      willing: true
      inputs:
        - { id: east, name: { en: Feet to the east, fr: Pieds vers l’est }, initial: 0 }
        - { id: south, name: { en: Feet to the south, fr: Pieds vers le sud }, initial: 0 }
      effects: [{ kind: teleport, east: "@input.east", south: "@input.south" }]

- name: { en: Elemental Swarm, fr: Nuée d’élémentaires }
  type: spell
  icon: fire-silhouette
  level: 9
  automated: false
  notes:
    en: "The Huge ones, of the same element, come 10 minutes later, and the greater one after 10 more. Left to the GM: all have full hit points for their dice."
    fr: "Ceux de taille TG, du même élément, arrivent 10 minutes plus tard, et le noble 10 minutes après. Au MJ : tous ont le maximum de points de vie."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists:
        - { list: airDomain, level: 9 }
        - { list: druid, level: 9 }
        - { list: earthDomain, level: 9 }
        - { list: fireDomain, level: 9 }
        - { list: waterDomain, level: 9 }
      components: [verbal, somatic]
      activation: long
      time: 10 minutes
      range: { type: medium }
      maxTargets: 0
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      effects:
        - kind: summon
          count: 2d4
          creatures:
            - { key: airElementalLarge, name: { en: "Air Elemental, Large", fr: "Élémentaire de l’Air, taille G" } }
            - key: earthElementalLarge
              name: { en: "Earth Elemental, Large", fr: "Élémentaire de la Terre, taille G" }
            - { key: fireElementalLarge, name: { en: "Fire Elemental, Large", fr: "Élémentaire du Feu, taille G" } }
            - { key: waterElementalLarge, name: { en: "Water Elemental, Large", fr: "Élémentaire de l’Eau, taille G" } }
    - id: huge
      name: { en: The Huge ones come, fr: Arrivée des très grands }
      when: [running]
      nature: spell
      school: conjuration
      descriptors: [summoning]
      activation: free
      maxTargets: 0
      effects:
        - kind: summon
          count: 1d4
          creatures:
            - { key: airElementalHuge, name: { en: "Air Elemental, Huge", fr: "Élémentaire de l’Air, taille TG" } }
            - key: earthElementalHuge
              name: { en: "Earth Elemental, Huge", fr: "Élémentaire de la Terre, taille TG" }
            - { key: fireElementalHuge, name: { en: "Fire Elemental, Huge", fr: "Élémentaire du Feu, taille TG" } }
            - { key: waterElementalHuge, name: { en: "Water Elemental, Huge", fr: "Élémentaire de l’Eau, taille TG" } }
          duration: 10*@casterLevel-10 minutes
    - id: greater
      name: { en: The greater one comes, fr: Arrivée du noble }
      when: [running]
      nature: spell
      school: conjuration
      descriptors: [summoning]
      activation: free
      maxTargets: 0
      effects:
        - kind: summon
          creatures:
            - { key: airElementalGreater, name: { en: "Air Elemental, Greater", fr: "Élémentaire de l’Air, noble" } }
            - key: earthElementalGreater
              name: { en: "Earth Elemental, Greater", fr: "Élémentaire de la Terre, noble" }
            - { key: fireElementalGreater, name: { en: "Fire Elemental, Greater", fr: "Fire Elemental, Greater" } }
            - { key: waterElementalGreater, name: { en: "Water Elemental, Greater", fr: "Water Elemental, Greater" } }
          duration: 10*@casterLevel-20 minutes

- name: { en: Fire Seeds, fr: Germes de feu }
  type: spell
  icon: acorn
  level: 6
  automated: false
  notes:
    en: Up to four acorns share 1d6 a level (20 dice at most), and splash 1 point a die. Or up to eight berries burst at a word from within 200 ft.
    fr: Jusqu’à quatre glands se partagent 1d6 par niveau (20 dés au plus) et éclaboussent de 1 point par dé. Ou jusqu’à huit baies explosent sur un mot prononcé à 60 m.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation, fire]
      lists: [{ list: druid, level: 6 }, { list: fireDomain, level: 6 }, { list: sunDomain, level: 6 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 0
      duration: { time: 10*@casterLevel minutes }
      save: { type: ref, onSuccess: half }
    - id: acorn
      name: { en: Throw an acorn, fr: Lancer un gland }
      when: [running]
      nature: spell
      school: conjuration
      descriptors: [creation, fire]
      activation: attack
      range: { type: fixed, feet: 100 }
      attack: { ranged: true, touch: true }
      inputs: [{ id: dice, name: { en: Dice, fr: Dés }, initial: 5, max: "min(@casterLevel,20)" }]
      effects: [{ kind: damage, amount: (@input.dice)d6, type: fire }]
    - id: berry
      name: { en: Burst a berry, fr: Faire exploser une baie }
      when: [running]
      nature: spell
      school: conjuration
      descriptors: [creation, fire]
      range: { type: fixed, feet: 200 }
      area: { shape: burst, feet: 5 }
      save: { type: ref, onSuccess: half }
      effects: [{ kind: damage, amount: 1d8+@casterLevel, type: fire }]

- name: { en: Fog Cloud, fr: Nappe de brouillard }
  type: spell
  icon: fog
  level: 2
  notes:
    en: A moderate wind clears it in 4 rounds, a strong one in 1.
    fr: Un vent modéré la disperse en 4 rounds, un vent fort en 1.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation]
      lists:
        - { list: druid, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
        - { list: waterDomain, level: 2 }
      components: [verbal, somatic]
      range: { type: medium }
      area: { shape: spread, feet: 20 }
      duration: { time: 10*@casterLevel minutes }
      effects: [{ kind: zone, traits: [{ kind: fog }] }]

- name: { en: Gate, fr: Portail }
  type: spell
  icon: magic-gate
  level: 9
  automated: false
  notes:
    en: "It opens a way to an exact spot on another plane. Or, for 1,000 XP, it calls beings from there: you command one of up to twice your level in Hit Dice, or several of up to your level for a short task. A longer one needs a bargain."
    fr: "Ouvre un passage vers un point précis d’un autre plan. Ou, pour 1 000 PX, en appelle des êtres : vous commandez l’un d’eux jusqu’au double de votre niveau en DV, ou plusieurs jusqu’à votre niveau pour une tâche brève. Une plus longue se négocie."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation, calling]
      lists: [{ list: cleric, level: 9 }, { list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: 0

- name: { en: Glitterdust, fr: Poussière scintillante }
  type: spell
  icon: sparkles
  level: 2
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation]
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: medium }
      area: { shape: spread, feet: 10 }
      duration: { time: "@casterLevel rounds" }
      save: { type: will, onSuccess: partial }
      effects:
        - kind: buff
          traits: [{ kind: revealed }, { kind: modifier, to: skill.hide, value: -40 }]
          name: { en: Glittering, fr: Scintillant }
        - { kind: condition, id: blinded, when: ["!saved"] }

- name: { en: Grease, fr: Graisse }
  type: spell
  icon: oil-drum
  level: 1
  automated: false
  notes:
    en: "Left to the GM: walking there takes a DC 10 Balance check, and failing by 5 is a fall. On a held object, its bearer saves each round or drops it."
    fr: "Au MJ : y marcher demande un test d’Équilibre DD 10, et un échec de 5 fait tomber. Sur un objet tenu, son porteur se sauvegarde chaque round ou le lâche."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation]
      lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: close }
      area: { shape: burst, feet: 5 }
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: ref }
      effects:
        - kind: zone
          traits: [{ kind: quality, id: halfSpeed }]
          effects: [{ kind: condition, id: prone }]
          trigger: both
    - id: armor
      name: { en: On armour or clothes, fr: Sur une armure ou des habits }
      nature: spell
      school: conjuration
      descriptors: [creation]
      components: [verbal, somatic, material]
      range: { type: close }
      maxTargets: 1
      duration: { time: "@casterLevel rounds", dismissible: true }
      effects: [{ kind: buff, traits: [{ kind: modifier, to: skill.escapeArtist, value: 10, type: circumstance }] }]

- name: { en: Greater Planar Ally, fr: Allié suprême d’outreplan }
  type: spell
  icon: angel-outfit
  level: 8
  automated: false
  notes:
    en: "Your deity sends up to three outsiders or elementals, of 18 Hit Dice at most. For each Hit Die it asks 100 gp for a task of minutes, 500 for hours, 1,000 for days: half if the task is safe, more if it is perilous."
    fr: "Votre dieu envoie jusqu’à trois Extérieurs ou élémentaires, de 18 DV au plus. Le prix par DV est de 100 po pour quelques minutes, 500 pour des heures, 1 000 pour des jours : moitié sans danger, davantage si le péril est grand."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [calling]
      lists: [{ list: cleric, level: 8 }]
      components: [verbal, somatic, divineFocus]
      xp: 500
      activation: long
      time: 10 minutes
      range: { type: close }
      maxTargets: 0

- name: { en: Greater Planar Binding, fr: Contrat suprême }
  type: spell
  icon: pentacle
  level: 8
  automated: false
  notes:
    en: It lures up to three outsiders or elementals, of 18 Hit Dice at most, into an inward magic circle. Each day you bargain for one service (opposed Charisma, +0 to +6; a 1 frees it), and it tries to escape by spell resistance, planar travel or Charisma (DC 15 + half your level + your Charisma modifier).
    fr: Attire jusqu’à trois Extérieurs ou élémentaires, de 18 DV au plus, dans un cercle magique inversé. Chaque jour, vous négociez un service (Charisme opposé, +0 à +6 ; un 1 le libère), et il tente de fuir par sa résistance à la magie, un voyage planaire ou son Charisme (DD 15 + la moitié de votre niveau + votre modificateur de Charisme).
  actions:
    - nature: spell
      school: conjuration
      descriptors: [calling]
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic]
      activation: long
      time: 10 minutes
      range: { type: close }
      maxTargets: 0
      save: { type: will }

- name: { en: Greater Restoration, fr: Restauration suprême }
  type: spell
  icon: holy-grail
  level: 7
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing]
      lists: [{ list: cleric, level: 7 }]
      components: [verbal, somatic]
      xp: 500
      activation: long
      time: 10 minutes
      range: { type: reach }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - kind: restore
          abilityDamage: all
          abilityDrain: all
          penalties: all
          negativeLevels: true
          lostLevels: all
          within: "@casterLevel weeks"
          fatigue: all
        - { kind: lift, descriptors: [madness], conditions: [confused] }

- name: { en: Greater Teleport, fr: Téléportation suprême }
  type: spell
  icon: teleport
  level: 7
  automated: false
  notes:
    en: You reach, without error, any place on this plane that you have seen or had well described. With a false description you stay put. You take one willing Medium creature for every three levels; a Large one counts as two.
    fr: Vous atteignez sans erreur tout lieu de ce plan que vous avez vu ou qu’on vous a bien décrit. Sur une description fausse, vous restez sur place. Vous emmenez une créature consentante de taille M par tranche de trois niveaux ; une de taille G compte double.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [teleportation]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }, { list: travelDomain, level: 7 }]
      components: [verbal]
      range: { type: reach }
      maxTargets: 1+floor(@casterLevel/3)
      willing: true

- name: { en: Heal, fr: Guérison suprême }
  type: spell
  icon: holy-grail
  level: 6
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing, positive]
      lists: [{ list: cleric, level: 6 }, { list: druid, level: 7 }, { list: healingDomain, level: 6 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      affects: ["foe:state:living"]
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - { kind: heal, amount: "10*min(@casterLevel,15)" }
        - { kind: restore, abilityDamage: all, fatigue: all, descriptors: [poison, disease, madness], certain: true }
        - { kind: lift, conditions: [blinded, confused, dazed, dazzled, deafened, nauseated, sickened, stunned] }
    - id: undead
      name: { en: Against undead, fr: Contre un mort-vivant }
      nature: spell
      school: conjuration
      descriptors: [healing, positive]
      components: [verbal, somatic]
      range: { type: reach }
      affects: ["foe:type:undead"]
      attack: { touch: true }
      save: { type: will, onSuccess: partial }
      resistible: true
      effects:
        - { kind: damage, amount: "max(0,min(10*min(@casterLevel,15),@foe.hp-1))", type: untyped, when: ["!saved"] }
        - { kind: damage, amount: "max(0,min(5*min(@casterLevel,15),@foe.hp-1))", type: untyped, when: [saved] }

- name: { en: Heal Mount, fr: Guérison de destrier }
  type: spell
  icon: horse-head
  level: 3
  notes: { en: Only on your special mount., fr: Seulement sur votre monture spéciale. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing, positive]
      lists: [{ list: paladin, level: 3 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - { kind: heal, amount: "10*min(@casterLevel,15)" }
        - { kind: restore, abilityDamage: all, fatigue: all, descriptors: [poison, disease, madness], certain: true }
        - { kind: lift, conditions: [blinded, confused, dazed, dazzled, deafened, nauseated, sickened, stunned] }

- name: { en: Heroes’ Feast, fr: Festin des héros }
  type: spell
  icon: meal
  level: 6
  notes:
    en: Use it once the hour’s meal is over. A meal that is cut short gives nothing.
    fr: À utiliser une fois le repas d’une heure achevé. Un repas interrompu ne donne rien.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation]
      lists: [{ list: bard, level: 6 }, { list: cleric, level: 6 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 10 minutes
      range: { type: close }
      maxTargets: "@casterLevel"
      duration: { time: 12 hours }
      effects:
        - { kind: restore, descriptors: [disease], certain: true }
        - { kind: lift, conditions: [sickened, nauseated] }
        - { kind: tempHp, amount: "1d8+min(10,floor(@casterLevel/2))" }
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: 1, type: morale }
            - { kind: modifier, to: save.will, value: 1, type: morale }
            - { kind: immunity, to: [poison, fear] }

- name: { en: Incendiary Cloud, fr: Nuage incendiaire }
  type: spell
  icon: burning-embers
  level: 8
  automated: false
  notes:
    en: "Left to the GM: the cloud rolls 10 ft. away from you each round. By concentrating you move it 60 ft. A moderate wind clears it in 4 rounds, a strong one in 1."
    fr: "Au MJ : le nuage s’éloigne de vous de 3 m par round. En vous concentrant, vous le déplacez de 18 m. Un vent modéré la disperse en 4 rounds, un vent fort en 1."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation, fire]
      lists: [{ list: fireDomain, level: 8 }, { list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic]
      range: { type: medium }
      area: { shape: spread, feet: 20 }
      duration: { time: "@casterLevel rounds" }
      save: { type: ref, onSuccess: half }
      effects: [{ kind: zone, traits: [{ kind: fog }], effects: [{ kind: damage, amount: 4d6, type: fire }] }]

- name: { en: Insect Plague, fr: Fléau d’insectes }
  type: spell
  icon: wasp-sting
  level: 5
  notes:
    en: The swarms stand side by side, attack whatever is in their space, and do not move.
    fr: Les nuées se touchent, attaquent ce qui est dans leur espace et ne bougent pas.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: cleric, level: 5 }, { list: druid, level: 5 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 1 round
      range: { type: long }
      maxTargets: 0
      duration: { time: "@casterLevel minutes" }
      effects:
        - kind: summon
          count: min(6,floor(@casterLevel/3))
          creatures: [{ key: locustSwarm, name: { en: Locust Swarm, fr: Nuée de criquets } }]

- name: { en: Instant Summons, fr: Invocation instantanée }
  type: spell
  icon: cut-diamond
  level: 7
  automated: false
  notes:
    en: Crushing the gem brings a marked item of up to 10 lb. to your hand from anywhere. If someone holds it, you learn who and where instead.
    fr: Briser la gemme fait venir dans votre main, de n’importe où, un objet marqué de 5 kg au plus. Si quelqu’un le détient, vous apprenez plutôt qui et où.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      materialCost: 1000
      range: { type: unlimited }
      maxTargets: 0
      duration: { permanent: true }

- name: { en: Lesser Planar Ally, fr: Allié d’outreplan }
  type: spell
  icon: angel-outfit
  level: 4
  automated: false
  notes:
    en: "Your deity sends an outsider or elemental, of 6 Hit Dice at most. For each Hit Die it asks 100 gp for a task of minutes, 500 for hours, 1,000 for days: half if the task is safe, more if it is perilous."
    fr: "Votre dieu envoie un Extérieur ou élémentaire, de 6 DV au plus. Le prix par DV est de 100 po pour quelques minutes, 500 pour des heures, 1 000 pour des jours : moitié sans danger, davantage si le péril est grand."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [calling]
      lists: [{ list: cleric, level: 4 }]
      components: [verbal, somatic, divineFocus]
      xp: 100
      activation: long
      time: 10 minutes
      range: { type: close }
      maxTargets: 0

- name: { en: Lesser Planar Binding, fr: Contrat }
  type: spell
  icon: pentacle
  level: 5
  automated: false
  notes:
    en: It lures an outsider or elemental, of 6 Hit Dice at most, into an inward magic circle. Each day you bargain for one service (opposed Charisma, +0 to +6; a 1 frees it), and it tries to escape by spell resistance, planar travel or Charisma (DC 15 + half your level + your Charisma modifier).
    fr: Attire un Extérieur ou un élémentaire, de 6 DV au plus, dans un cercle magique inversé. Chaque jour, vous négociez un service (Charisme opposé, +0 à +6 ; un 1 le libère), et il tente de fuir par sa résistance à la magie, un voyage planaire ou son Charisme (DD 15 + la moitié de votre niveau + votre modificateur de Charisme).
  actions:
    - nature: spell
      school: conjuration
      descriptors: [calling]
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      activation: long
      time: 10 minutes
      range: { type: close }
      maxTargets: 0
      save: { type: will }

- name: { en: Lesser Restoration, fr: Restauration partielle }
  type: spell
  icon: heart-plus
  level: 2
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing]
      lists: [{ list: cleric, level: 2 }, { list: druid, level: 2 }, { list: paladin, level: 1 }]
      components: [verbal, somatic]
      activation: long
      time: 3 rounds
      range: { type: reach }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: restore, abilityDamage: one, amount: 1d4, penalties: one, fatigue: one }]

- name: { en: Mage Armor, fr: Armure de mage }
  type: spell
  icon: energy-shield
  level: 1
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation, force]
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, focus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel hours", dismissible: true }
      save: { type: will, harmless: true }
      effects: [{ kind: buff, traits: [{ kind: modifier, to: ac, value: 4, type: armor }] }]

- name: { en: Mage’s Faithful Hound, fr: Chien de garde }
  type: spell
  icon: sitting-dog
  level: 5
  automated: false
  notes:
    en: An unseen hound barks at any Small or larger creature within 30 ft., even an invisible one, and bites once a round within 5 ft. Once roused it lasts a round a level. It ends if you go 100 ft. away.
    fr: Un chien invisible aboie contre toute créature de taille P ou plus à 9 m, même invisible, et mord une fois par round à 1,5 m. Une fois alerté, il dure un round par niveau. Il disparaît si vous vous éloignez de 30 m.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation]
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel hours" }
    - id: cross
      name: { en: Bite, fr: Morsure }
      when: [running]
      nature: spell
      school: conjuration
      descriptors: [creation]
      activation: free
      attack: { iterative: false }
      effects: [{ kind: ownAttack, bonus: 10 }, { kind: damage, amount: 2d6+3, type: piercing, tags: [magic] }]

- name: { en: Mage’s Magnificent Mansion, fr: Manoir somptueux }
  type: spell
  icon: castle
  level: 7
  automated: false
  notes:
    en: A hidden door opens, for those whom you choose, on a furnished house of three 10 ft. cubes a level, with two servants and a banquet for twelve a level.
    fr: Une porte cachée s’ouvre, pour qui vous choisissez, sur une demeure meublée de trois cubes de 3 m par niveau, avec deux serviteurs et un banquet pour douze par niveau.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, focus]
      range: { type: close }
      maxTargets: 0
      duration: { time: 2*@casterLevel hours, dismissible: true }

- name: { en: Major Creation, fr: Création majeure }
  type: spell
  icon: anvil
  level: 5
  automated: false
  notes:
    en: You make a plain object, a cubic foot a level. For each level, plant matter lasts 2 hours, stone or base metal 1 hour, precious metal 20 minutes, gems 10, and rare metal a round.
    fr: Vous créez un objet ordinaire de 30 litres par niveau. Par niveau, la matière végétale dure 2 heures, la pierre ou le métal vil 1 heure, le métal précieux 20 minutes, les gemmes 10, et le métal rare un round.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation]
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      activation: long
      time: 10 minutes
      range: { type: close }
      maxTargets: 0

- name: { en: Mass Cure Critical Wounds, fr: Soins intensifs de groupe }
  type: spell
  icon: healing
  level: 8
  tags: [cure]
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing, positive]
      lists: [{ list: cleric, level: 8 }, { list: druid, level: 9 }, { list: healingDomain, level: 8 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: "4d8+min(@casterLevel,40)", when: ["foe:state:living"] }]
    - id: undead
      name: { en: Against undead, fr: Contre des morts-vivants }
      nature: spell
      school: conjuration
      descriptors: [healing, positive]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      save: { type: will, onSuccess: half }
      resistible: true
      effects:
        - { kind: noSave, when: ["!foe:type:undead"] }
        - { kind: damage, amount: "4d8+min(@casterLevel,40)", type: untyped, when: ["foe:type:undead"] }
        - { kind: heal, amount: "4d8+min(@casterLevel,40)", when: ["foe:state:living"] }

- name: { en: Mass Cure Light Wounds, fr: Soins légers de groupe }
  type: spell
  icon: healing
  level: 5
  tags: [cure]
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing, positive]
      lists:
        - { list: bard, level: 5 }
        - { list: cleric, level: 5 }
        - { list: druid, level: 6 }
        - { list: healingDomain, level: 5 }
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: "1d8+min(@casterLevel,25)", when: ["foe:state:living"] }]
    - id: undead
      name: { en: Against undead, fr: Contre des morts-vivants }
      nature: spell
      school: conjuration
      descriptors: [healing, positive]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      save: { type: will, onSuccess: half }
      resistible: true
      effects:
        - { kind: noSave, when: ["!foe:type:undead"] }
        - { kind: damage, amount: "1d8+min(@casterLevel,25)", type: untyped, when: ["foe:type:undead"] }
        - { kind: heal, amount: "1d8+min(@casterLevel,25)", when: ["foe:state:living"] }

- name: { en: Mass Cure Moderate Wounds, fr: Soins modérés de groupe }
  type: spell
  icon: healing
  level: 6
  tags: [cure]
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing, positive]
      lists: [{ list: bard, level: 6 }, { list: cleric, level: 6 }, { list: druid, level: 7 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: "2d8+min(@casterLevel,30)", when: ["foe:state:living"] }]
    - id: undead
      name: { en: Against undead, fr: Contre des morts-vivants }
      nature: spell
      school: conjuration
      descriptors: [healing, positive]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      save: { type: will, onSuccess: half }
      resistible: true
      effects:
        - { kind: noSave, when: ["!foe:type:undead"] }
        - { kind: damage, amount: "2d8+min(@casterLevel,30)", type: untyped, when: ["foe:type:undead"] }
        - { kind: heal, amount: "2d8+min(@casterLevel,30)", when: ["foe:state:living"] }

- name: { en: Mass Cure Serious Wounds, fr: Soins importants de groupe }
  type: spell
  icon: healing
  level: 7
  tags: [cure]
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing, positive]
      lists: [{ list: cleric, level: 7 }, { list: druid, level: 8 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: "3d8+min(@casterLevel,35)", when: ["foe:state:living"] }]
    - id: undead
      name: { en: Against undead, fr: Contre des morts-vivants }
      nature: spell
      school: conjuration
      descriptors: [healing, positive]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      save: { type: will, onSuccess: half }
      resistible: true
      effects:
        - { kind: noSave, when: ["!foe:type:undead"] }
        - { kind: damage, amount: "3d8+min(@casterLevel,35)", type: untyped, when: ["foe:type:undead"] }
        - { kind: heal, amount: "3d8+min(@casterLevel,35)", when: ["foe:state:living"] }

- name: { en: Mass Heal, fr: Guérison suprême de groupe }
  type: spell
  icon: holy-grail
  level: 9
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing, positive]
      lists: [{ list: cleric, level: 9 }, { list: healingDomain, level: 9 }]
      components: [verbal, somatic]
      range: { type: close }
      apart: 30
      affects: ["foe:state:living"]
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - { kind: heal, amount: "10*min(@casterLevel,25)" }
        - { kind: restore, abilityDamage: all, fatigue: all, descriptors: [poison, disease, madness], certain: true }
        - { kind: lift, conditions: [blinded, confused, dazed, dazzled, deafened, nauseated, sickened, stunned] }
    - id: undead
      name: { en: Against undead, fr: Contre un mort-vivant }
      nature: spell
      school: conjuration
      descriptors: [healing, positive]
      components: [verbal, somatic]
      range: { type: close }
      apart: 30
      affects: ["foe:type:undead"]
      save: { type: will, onSuccess: partial }
      resistible: true
      effects:
        - { kind: damage, amount: "max(0,min(10*min(@casterLevel,25),@foe.hp-1))", type: untyped, when: ["!saved"] }
        - { kind: damage, amount: "max(0,min(5*min(@casterLevel,25),@foe.hp-1))", type: untyped, when: [saved] }

- name: { en: Maze, fr: Dédale }
  type: spell
  icon: maze
  level: 8
  notes:
    en: It comes back where it stood. Plane shift gets it out, and a minotaur is immune.
    fr: La cible revient là où elle était. Changement de plan l’en fait sortir, et un minotaure est immunisé.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [teleportation]
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      duration: { time: 10 minutes }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: untouchable }
            - { kind: quality, id: immobile }
            - { kind: quality, id: noAttacks }
            - { kind: escapable, figures: [check.int], dc: 20 }

- name: { en: Minor Creation, fr: Création mineure }
  type: spell
  icon: wood-beam
  level: 4
  automated: false
  notes:
    en: You make a plain object of dead plant matter, a cubic foot a level. Fine work needs a Craft check.
    fr: Vous créez un objet ordinaire de matière végétale inerte, de 30 litres par niveau. Un ouvrage fin exige un test d’Artisanat.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation]
      lists: [{ list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      activation: long
      time: 1 minute
      range: { type: fixed, feet: 0 }
      maxTargets: 0
      duration: { time: "@casterLevel hours", dismissible: true }

- name: { en: Mount, fr: Monture }
  type: spell
  icon: horse-head
  level: 1
  notes: { en: It comes with its tack., fr: La monture arrive harnachée. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { time: 2*@casterLevel hours, dismissible: true }
      effects:
        - kind: summon
          creatures:
            - { key: horseLight, name: { en: "Horse, Light", fr: Cheval léger } }
            - { key: pony, name: { en: Pony, fr: Poney } }

- name: { en: Neutralize Poison, fr: Neutralisation du poison }
  type: spell
  icon: poison-bottle
  level: 4
  notes:
    en: Damage already taken stays. It can instead make an object or a venomous creature harmless for as long.
    fr: Les dégâts déjà subis demeurent. Peut aussi rendre inoffensif un objet ou une créature venimeuse pour la même durée.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing]
      lists:
        - { list: bard, level: 4 }
        - { list: cleric, level: 4 }
        - { list: druid, level: 3 }
        - { list: paladin, level: 4 }
        - { list: ranger, level: 3 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, harmless: true, objects: true }
      resistible: true
      effects: [{ kind: restore, descriptors: [poison] }, { kind: buff, traits: [{ kind: immunity, to: [poison] }] }]

- name: { en: Obscuring Mist, fr: Brume de dissimulation }
  type: spell
  icon: fog
  level: 1
  notes:
    en: A moderate wind clears it in 4 rounds, a strong one in 1. Fire spells burn it away.
    fr: Un vent modéré la disperse en 4 rounds, un vent fort en 1. Les sorts de feu la consument.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation]
      lists:
        - { list: airDomain, level: 1 }
        - { list: cleric, level: 1 }
        - { list: druid, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
        - { list: waterDomain, level: 1 }
      components: [verbal, somatic]
      range: { type: personal }
      area: { shape: spread, feet: 20 }
      duration: { time: "@casterLevel minutes" }
      effects: [{ kind: zone, traits: [{ kind: fog }] }]

- name: { en: Phantom Steed, fr: Coursier fantôme }
  type: spell
  icon: horse-head
  level: 3
  automated: false
  notes:
    en: "A steed for one rider: AC 18, 7 hit points + 1 a level, speed 20 ft. a level (240 ft. at most). From level 8 it crosses bogs, from 10 water, from 12 air for a round, and from 14 it flies."
    fr: "Une monture pour un cavalier : CA 18, 7 pv + 1 par niveau, vitesse de 6 m par niveau (72 m au plus). Dès le niveau 8, elle franchit les marais, dès 10 l’eau, dès 12 l’air pour un round, et dès 14 elle vole."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation]
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic]
      activation: long
      time: 10 minutes
      range: { type: fixed, feet: 0 }
      maxTargets: 0
      duration: { time: "@casterLevel hours", dismissible: true }

- name: { en: Phase Door, fr: Porte de phase }
  type: spell
  icon: secret-door
  level: 7
  automated: false
  notes:
    en: An unseen passage through wood, plaster or stone, 10 ft. deep and 5 ft. more for every three levels, for you and those whom you key to it. It serves once for every two levels.
    fr: Un passage invisible dans le bois, le plâtre ou la pierre, de 3 m plus 1,5 m par tranche de trois niveaux, pour vous et ceux que vous y autorisez. Il sert une fois par tranche de deux niveaux.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }, { list: travelDomain, level: 8 }]
      components: [verbal]
      range: { type: fixed, feet: 0 }
      maxTargets: 0
      duration: { permanent: true }

- name: { en: Planar Ally, fr: Allié majeur d’outreplan }
  type: spell
  icon: angel-outfit
  level: 6
  automated: false
  notes:
    en: "Your deity sends one or two outsiders or elementals, of 12 Hit Dice at most. For each Hit Die it asks 100 gp for a task of minutes, 500 for hours, 1,000 for days: half if the task is safe, more if it is perilous."
    fr: "Votre dieu envoie un ou deux Extérieurs ou élémentaires, de 12 DV au plus. Le prix par DV est de 100 po pour quelques minutes, 500 pour des heures, 1 000 pour des jours : moitié sans danger, davantage si le péril est grand."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [calling]
      lists: [{ list: cleric, level: 6 }]
      components: [verbal, somatic, divineFocus]
      xp: 250
      activation: long
      time: 10 minutes
      range: { type: close }
      maxTargets: 0

- name: { en: Planar Binding, fr: Contrat intermédiaire }
  type: spell
  icon: pentacle
  level: 6
  automated: false
  notes:
    en: It lures up to three outsiders or elementals, of 12 Hit Dice at most, into an inward magic circle. Each day you bargain for one service (opposed Charisma, +0 to +6; a 1 frees it), and it tries to escape by spell resistance, planar travel or Charisma (DC 15 + half your level + your Charisma modifier).
    fr: Attire jusqu’à trois Extérieurs ou élémentaires, de 12 DV au plus, dans un cercle magique inversé. Chaque jour, vous négociez un service (Charisme opposé, +0 à +6 ; un 1 le libère), et il tente de fuir par sa résistance à la magie, un voyage planaire ou son Charisme (DD 15 + la moitié de votre niveau + votre modificateur de Charisme).
  actions:
    - nature: spell
      school: conjuration
      descriptors: [calling]
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic]
      activation: long
      time: 10 minutes
      range: { type: close }
      maxTargets: 0
      save: { type: will }

- name: { en: Plane Shift, fr: Changement de plan }
  type: spell
  icon: magic-portal
  level: 7
  automated: false
  notes:
    en: Up to eight willing creatures reach another plane, 5 to 500 miles from the goal. The second action sends a foe.
    fr: Jusqu’à huit créatures consentantes gagnent un autre plan, entre 8 et 800 km du but. La seconde action y envoie un ennemi.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [teleportation]
      lists: [{ list: cleric, level: 5 }, { list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, focus]
      range: { type: reach }
      maxTargets: 0
      save: { type: will }
      resistible: true
    - id: foe
      name: { en: Send a foe, fr: Envoyer un ennemi }
      nature: spell
      school: conjuration
      descriptors: [teleportation]
      components: [verbal, somatic, focus]
      range: { type: reach }
      attack: { touch: true }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: dismissed }]

- name: { en: Raise Dead, fr: Rappel à la vie }
  type: spell
  icon: angel-wings
  level: 5
  notes: { en: It needs the whole body., fr: Le corps doit être entier. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing]
      lists: [{ list: cleric, level: 5 }]
      components: [verbal, somatic, material, divineFocus]
      materialCost: 5000
      activation: long
      time: 1 minute
      range: { type: reach }
      maxTargets: 1
      resistible: true
      effects: [{ kind: raise, within: "@casterLevel days" }]

- name: { en: Refuge, fr: Refuge }
  type: spell
  icon: house
  level: 9
  automated: false
  notes:
    en: Whoever you give the token to can break it with a word, to be carried to your home, or, if you so made it, to bring you to them.
    fr: Celui à qui vous donnez l’objet peut le briser sur un mot pour être transporté chez vous ou, si vous l’avez voulu ainsi, pour vous faire venir à lui.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [teleportation]
      lists: [{ list: cleric, level: 7 }, { list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic, material]
      materialCost: 1500
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true }

- name: { en: Regenerate, fr: Régénération }
  type: spell
  icon: regeneration
  level: 7
  notes:
    en: Lost limbs and organs grow back in 2d10 rounds, or in one if they are held in place.
    fr: Membres et organes perdus repoussent en 2d10 rounds, ou en un seul s’ils sont tenus en place.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing, positive]
      lists: [{ list: cleric, level: 7 }, { list: druid, level: 9 }, { list: healingDomain, level: 7 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 3 rounds
      range: { type: reach }
      maxTargets: 1
      affects: ["foe:state:living"]
      save: { type: fort, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: "4d8+min(@casterLevel,35)" }, { kind: restore, fatigue: all, nonlethal: true }]

- name: { en: Remove Blindness/Deafness, fr: Guérison de la cécité/surdité }
  type: spell
  icon: eye-shield
  level: 3
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing]
      lists: [{ list: cleric, level: 3 }, { list: paladin, level: 3 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: fort, harmless: true }
      resistible: true
      variants:
        - { id: blindness, name: { en: Blindness, fr: Cécité }, effects: [{ kind: end, names: [blinded] }] }
        - { id: deafness, name: { en: Deafness, fr: Surdité }, effects: [{ kind: end, names: [deafened] }] }

- name: { en: Remove Disease, fr: Guérison des maladies }
  type: spell
  icon: medicine-pills
  level: 3
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing]
      lists: [{ list: cleric, level: 3 }, { list: druid, level: 3 }, { list: ranger, level: 3 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: fort, harmless: true }
      resistible: true
      effects: [{ kind: restore, descriptors: [disease] }]

- name: { en: Remove Paralysis, fr: Délivrance de la paralysie }
  type: spell
  icon: breaking-chain
  level: 2
  actions:
    - name: { en: Remove Paralysis (one creature), fr: Délivrance de la paralysie (une créature) }
      nature: spell
      school: conjuration
      descriptors: [healing]
      lists: [{ list: cleric, level: 2 }, { list: paladin, level: 2 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: end, names: [paralyzed] }]
    - id: two
      name: { en: Remove Paralysis (two creatures), fr: Délivrance de la paralysie (deux créatures) }
      nature: spell
      school: conjuration
      descriptors: [healing]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 2
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: saveAgain, names: [paralyzed], bonus: 4 }]
    - id: four
      name: { en: Remove Paralysis (up to four), fr: Délivrance de la paralysie (jusqu’à quatre) }
      nature: spell
      school: conjuration
      descriptors: [healing]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 4
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: saveAgain, names: [paralyzed], bonus: 2 }]

- name: { en: Restoration, fr: Restauration }
  type: spell
  icon: healing
  level: 4
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing]
      lists: [{ list: cleric, level: 4 }, { list: paladin, level: 4 }]
      components: [verbal, somatic, material]
      materialCost: 100
      activation: long
      time: 3 rounds
      range: { type: reach }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - kind: restore
          abilityDamage: all
          abilityDrain: one
          penalties: all
          negativeLevels: true
          lostLevels: one
          within: "@casterLevel days"
          fatigue: all

- name: { en: Resurrection, fr: Résurrection }
  type: spell
  icon: ankh
  level: 7
  notes: { en: Some part of the body is enough., fr: Un fragment du corps suffit. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing]
      lists: [{ list: cleric, level: 7 }]
      components: [verbal, somatic, material, divineFocus]
      materialCost: 10000
      activation: long
      time: 10 minutes
      range: { type: reach }
      maxTargets: 1
      resistible: true
      effects: [{ kind: raise, fully: true, within: 3650*@casterLevel days }]

- name: { en: Secret Chest, fr: Coffre secret }
  type: spell
  icon: locked-chest
  level: 5
  automated: false
  notes:
    en: A 5,000 gp chest, with a cubic foot of goods a level, waits on the Ethereal Plane until you call it with its replica. After 60 days, the chance of losing it grows by 5% a day.
    fr: Un coffre de 5 000 po, avec 30 litres de biens par niveau, attend dans le plan Éthéré que sa réplique le rappelle. Après 60 jours, le risque de le perdre croît de 5 % par jour.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, focus]
      activation: long
      time: 10 minutes
      range: { type: unlimited }
      maxTargets: 0
      duration: { time: 60 days }

- name: { en: Secure Shelter, fr: Refuge }
  type: spell
  icon: wood-cabin
  level: 4
  automated: false
  notes:
    en: A 20 ft. square cottage, as strong as stone, with eight bunks, arcane locks, an alarm and an unseen servant.
    fr: Une maisonnette de 6 m de côté, solide comme la pierre, avec huit couchettes, des verrous du mage, une alarme et un serviteur invisible.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation]
      lists: [{ list: bard, level: 4 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material, focus]
      activation: long
      time: 10 minutes
      range: { type: close }
      maxTargets: 0
      duration: { time: 2*@casterLevel hours, dismissible: true }

- name: { en: Sepia Snake Sigil, fr: Sceau du serpent }
  type: spell
  icon: snake
  level: 3
  automated: false
  notes:
    en: Hidden in a text of 25 words or more, it strikes the first reader. The victim does not age, and you can free it with a word.
    fr: Caché dans un texte d’au moins 25 mots, il frappe le premier lecteur. La victime ne vieillit pas, et vous pouvez la libérer d’un mot.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation, force]
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      materialCost: 500
      activation: long
      time: 10 minutes
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true, discharge: true }
      save: { type: ref }
    - id: cross
      name: { en: Set it off, fr: Déclencher }
      when: [running]
      nature: spell
      school: conjuration
      descriptors: [creation, force]
      activation: free
      maxTargets: 1
      save: { type: ref }
      effects:
        - kind: buff
          duration: 1d4+@casterLevel days
          traits: [{ kind: untouchable }, { kind: quality, id: immobile }, { kind: quality, id: noActions }]
          name: { en: Held in amber, fr: Figé dans l’ambre }

- name: { en: Shambler, fr: Grand tertre }
  type: spell
  icon: swamp
  level: 9
  automated: false
  notes:
    en: "Left to the GM: they have 11 Hit Dice. Set to guard one place, they stay seven months."
    fr: "Au MJ : ils ont 11 DV. Affectés à la garde d’un lieu, ils restent sept mois."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation]
      lists: [{ list: druid, level: 9 }, { list: plantDomain, level: 9 }]
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: 0
      duration: { time: 7 days, dismissible: true }
      effects:
        - kind: summon
          count: 1d4+2
          creatures: [{ key: shamblingMound, name: { en: Shambling Mound, fr: Tertre errant } }]

- name: { en: Sleet Storm, fr: Tempête de neige }
  type: spell
  icon: snowing
  level: 3
  automated: false
  notes:
    en: "Left to the GM: walking there takes a DC 10 Balance check, and failing by 5 is a fall. It puts out small fires."
    fr: "Au MJ : y marcher demande un test d’Équilibre DD 10, et un échec de 5 fait tomber. Éteint les petits feux."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation, cold]
      lists: [{ list: druid, level: 3 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material, divineFocus]
      range: { type: long }
      area: { shape: burst, feet: 40 }
      duration: { time: "@casterLevel rounds" }
      effects: [{ kind: zone, traits: [{ kind: fog }, { kind: quality, id: halfSpeed }] }]

- name: { en: Solid Fog, fr: Brouillard dense }
  type: spell
  icon: fog
  level: 4
  notes:
    en: Only a severe wind clears it. It breaks falls, and allows no 5-foot step.
    fr: Seul un vent violent la disperse. Elle amortit les chutes et interdit le pas de placement.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation, hindering]
      lists: [{ list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: medium }
      area: { shape: spread, feet: 20 }
      duration: { time: "@casterLevel minutes" }
      effects:
        - kind: zone
          traits:
            - { kind: fog }
            - { kind: speedCap, feet: 5, when: ["!self:running:freedomOfMovement"] }
            - { kind: modifier, to: attack, value: -2, when: [melee, "!self:running:freedomOfMovement"] }
            - { kind: modifier, to: damage, value: -2, when: [melee, "!self:running:freedomOfMovement"] }
            - kind: forbids
              actions:
                - ranged
                - "kind:weapon"

- name: { en: Stinking Cloud, fr: Nuage nauséabond }
  type: spell
  icon: poison-cloud
  level: 3
  notes:
    en: A moderate wind clears it in 4 rounds, a strong one in 1.
    fr: Un vent modéré la disperse en 4 rounds, un vent fort en 1.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation, inhaled, poison]
      lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: medium }
      area: { shape: spread, feet: 20 }
      duration: { time: "@casterLevel rounds" }
      save: { type: fort }
      effects:
        - kind: zone
          traits: [{ kind: fog }]
          effects:
            - kind: condition
              id: nauseated
              duration: "@casterLevel+1d4+1 rounds"
              traits: [{ kind: whileInside, lingers: 1d4+1 rounds }]

- name: { en: Storm of Vengeance, fr: Tempête vengeresse }
  type: spell
  icon: lightning-storm
  level: 9
  automated: false
  notes:
    en: Use each round’s action on those below. From round 5, the rain hides as fog does, cuts speed to a quarter, stops shooting, and makes casting a check against the DC + spell level.
    fr: Utilisez l’action de chaque round sur ceux qui sont dessous. Dès le round 5, la pluie cache comme une brume, réduit la vitesse au quart, empêche les tirs et impose pour incanter un test contre le DD + niveau du sort.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: druid, level: 9 }, { list: cleric, level: 9 }]
      components: [verbal, somatic]
      activation: long
      time: 1 round
      range: { type: long }
      area: { shape: burst, feet: 360 }
      maxTargets: 0
      duration: { concentration: true, time: 10 rounds, dismissible: true }
      resistible: true
    - id: thunder
      name: { en: "Round 1: thunder", fr: "Round 1 : tonnerre" }
      when: [running]
      nature: spell
      school: conjuration
      descriptors: [summoning]
      activation: free
      save: { type: fort }
      resistible: true
      effects: [{ kind: condition, id: deafened, duration: 1d4*10 minutes }]
    - id: acid
      name: { en: "Round 2: acid", fr: "Round 2 : acide" }
      when: [running]
      nature: spell
      school: conjuration
      descriptors: [summoning]
      activation: free
      resistible: true
      effects: [{ kind: damage, amount: 1d6, type: acid }]
    - id: bolts
      name: { en: "Round 3: lightning", fr: "Round 3 : foudre" }
      when: [running]
      nature: spell
      school: conjuration
      descriptors: [summoning]
      activation: free
      maxTargets: 6
      save: { type: ref, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: 10d6, type: electricity }]
    - id: hail
      name: { en: "Round 4: hail", fr: "Round 4 : grêle" }
      when: [running]
      nature: spell
      school: conjuration
      descriptors: [summoning]
      activation: free
      resistible: true
      effects: [{ kind: damage, amount: 5d6, type: bludgeoning }]

- name: { en: Summon Instrument, fr: Convocation d’instrument }
  type: spell
  icon: lyre
  level: 0
  automated: false
  notes:
    en: A plain hand-held instrument appears, which plays only for you.
    fr: Un instrument portatif ordinaire apparaît, qui ne joue que pour vous.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: bard, level: 0 }]
      components: [verbal, somatic]
      activation: long
      time: 1 round
      range: { type: fixed, feet: 0 }
      maxTargets: 0
      duration: { time: "@casterLevel minutes", dismissible: true }

- name: { en: Summon Swarm, fr: Nuée grouillante }
  type: spell
  icon: bat
  level: 2
  notes:
    en: It attacks the nearest creature. You do not control it.
    fr: La nuée attaque la créature la plus proche. Vous ne la contrôlez pas.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists:
        - { list: bard, level: 2 }
        - { list: druid, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic, material, divineFocus]
      activation: long
      time: 1 round
      range: { type: close }
      maxTargets: 0
      duration: { concentration: true, extra: 2 rounds }
      effects:
        - kind: summon
          creatures:
            - { key: batSwarm, name: { en: Bat Swarm, fr: Nuée de chauves-souris } }
            - { key: ratSwarm, name: { en: Rat Swarm, fr: "Nuée, de rats" } }
            - { key: spiderSwarm, name: { en: Spider Swarm, fr: Nuée d’araignées } }

- name: { en: Teleport, fr: Téléportation }
  type: spell
  icon: teleport
  level: 5
  automated: false
  notes:
    en: It goes up to 100 miles a level. You arrive true on a d100 of 97 or less at a very familiar place, 94 if studied, 88 if seen now and then, 76 if seen once. Above that, you land off target, then in a like place, or at worst take 1d10 and roll again. You take one willing Medium creature for every three levels; a Large one counts as two.
    fr: Porte à 160 km par niveau. Vous arrivez juste sur un d100 de 97 ou moins en un lieu très familier, 94 s’il est étudié, 88 s’il est vu parfois, 76 s’il est vu une fois. Au-delà, vous arrivez à côté, puis en un lieu semblable, ou au pire subissez 1d10 et relancez. Vous emmenez une créature consentante de taille M par tranche de trois niveaux ; une de taille G compte double.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [teleportation]
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }, { list: travelDomain, level: 5 }]
      components: [verbal]
      range: { type: reach }
      maxTargets: 1+floor(@casterLevel/3)
      willing: true

- name: { en: Teleportation Circle, fr: Cercle de téléportation }
  type: spell
  icon: magic-portal
  level: 9
  automated: false
  notes:
    en: Whoever steps on the faint circle goes to one set place, as by greater teleport. As a magic trap, it is found and disarmed at DC 25 + its level.
    fr: Qui marche sur le cercle, à peine visible, part vers un lieu fixé, comme par téléportation suprême. Comme piège magique, il se trouve et se désamorce au DD 25 + son niveau.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [teleportation]
      lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, material]
      materialCost: 1000
      activation: long
      time: 10 minutes
      range: { type: fixed, feet: 0 }
      maxTargets: 0
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      resistible: true

- name: { en: Teleport Object, fr: Téléportation d’objet }
  type: spell
  icon: teleport
  level: 7
  automated: false
  notes:
    en: As teleport, for one object of 50 lb. a level. It can also go to the Ethereal Plane, from which dispel magic on the spot recalls it.
    fr: Comme téléportation, pour un objet de 25 kg par niveau. Il peut aussi partir dans le plan Éthéré, d’où dissipation de la magie, sur place, le rappelle.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [teleportation]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal]
      range: { type: reach }
      maxTargets: 0
      save: { type: will, objects: true }
      resistible: true

- name: { en: Transport via Plants, fr: Voie végétale }
  type: spell
  icon: oak
  level: 6
  automated: false
  notes:
    en: You step into a living plant of your size, and out of one of the same kind at any distance. You take one willing Medium creature for every three levels; a Large one counts as two.
    fr: Vous entrez dans une plante vivante de votre taille et ressortez d’une autre de même espèce, à toute distance. Vous emmenez une créature consentante de taille M par tranche de trois niveaux ; une de taille G compte double.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [teleportation]
      lists: [{ list: druid, level: 6 }]
      components: [verbal, somatic]
      range: { type: unlimited }
      maxTargets: 1+floor(@casterLevel/3)
      willing: true
      duration: { time: 1 round }

- name: { en: Trap the Soul, fr: Séquestration }
  type: spell
  icon: soul-vessel
  level: 8
  automated: false
  notes:
    en: Body and soul are held in a gem worth 1,000 gp a Hit Die, until it breaks. Speaking the true name beats resistance and adds 2 to the DC. A victim that accepts an inscribed object gets neither save nor resistance.
    fr: Corps et âme sont enfermés dans une gemme de 1 000 po par DV, jusqu’à ce qu’elle se brise. Dire le vrai nom passe la résistance et ajoute 2 au DD. Une victime qui accepte un objet gravé n’a ni sauvegarde ni résistance.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [summoning]
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material]
      range: { type: close }
      maxTargets: 1
      duration: { permanent: true }
      save: { type: will }
      resistible: true

- name: { en: Tree Stride, fr: Voyage par les arbres }
  type: spell
  icon: oak
  level: 5
  automated: false
  notes:
    en: "Once a level, as a full-round action, you pass from one tree to another of its kind: up to 3,000 ft. for oak, ash or yew, 2,000 ft. for elm or linden, 1,500 ft. for other broadleaves, 1,000 ft. for conifers, else 500 ft."
    fr: "Une fois par niveau, par une action complexe, vous passez d’un arbre à un autre de même essence : jusqu’à 900 m pour chêne, frêne ou if, 600 m pour orme ou tilleul, 450 m pour les autres feuillus, 300 m pour les conifères, sinon 150 m."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [teleportation]
      lists: [{ list: druid, level: 5 }, { list: ranger, level: 4 }]
      components: [verbal, somatic, divineFocus]
      range: { type: personal }
      duration: { time: "@casterLevel hours" }

- name: { en: True Resurrection, fr: Résurrection suprême }
  type: spell
  icon: ankh
  level: 9
  notes:
    en: No body is needed, if you can say without doubt whom you mean.
    fr: Aucun corps n’est requis, si vous désignez le défunt sans ambiguïté.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing]
      lists: [{ list: cleric, level: 9 }]
      components: [verbal, somatic, material, divineFocus]
      materialCost: 25000
      activation: long
      time: 10 minutes
      range: { type: reach }
      maxTargets: 1
      resistible: true
      effects: [{ kind: raise, fully: true, noLoss: true, within: 3650*@casterLevel days }]

- name: { en: Unseen Servant, fr: Serviteur invisible }
  type: spell
  icon: ghost
  level: 1
  automated: false
  notes:
    en: "A mindless force does simple chores within range: Strength 2, speed 15 ft., no check above DC 10. It cannot fight, and 6 points of area damage end it."
    fr: "Une force sans esprit fait de menues tâches à portée : Force 2, vitesse 4,5 m, aucun test au-delà du DD 10. Elle ne combat pas, et 6 dégâts de zone la dissipent."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation]
      lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel hours" }

- name: { en: Wall of Iron, fr: Mur de fer }
  type: spell
  icon: metal-plate
  level: 6
  automated: false
  notes:
    en: "A 5 ft. square a level, an inch thick for every four levels: hardness 10, 30 hit points an inch. Toppled (Strength DC 40), it deals 10d6 to Large or smaller creatures (Reflex negates). Draw it on the scene."
    fr: "Un carré de 1,5 m par niveau, épais de 2,5 cm par tranche de quatre niveaux : solidité 10, 30 pv par 2,5 cm. Renversé (Force DD 40), il inflige 10d6 aux créatures de taille G ou moins (Réflexes annule). Dessinez-le sur la scène."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation]
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      materialCost: 50
      range: { type: medium }
      maxTargets: 0

- name: { en: Wall of Stone, fr: Mur de pierre }
  type: spell
  icon: stone-wall
  level: 5
  automated: false
  notes:
    en: "A 5 ft. square a level, of any shape, joined to rock, an inch thick for every four levels: hardness 8, 15 hit points an inch. A creature escapes being walled in with a Reflex save. Draw it on the scene."
    fr: "Un carré de 1,5 m par niveau, de toute forme, soudé à la roche, épais de 2,5 cm par tranche de quatre niveaux : solidité 8, 15 pv par 2,5 cm. Une créature évite d’être emmurée par un jet de Réflexes. Dessinez-le sur la scène."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation, earth]
      lists:
        - { list: cleric, level: 5 }
        - { list: druid, level: 6 }
        - { list: earthDomain, level: 5 }
        - { list: sorcerer, level: 5 }
        - { list: wizard, level: 5 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: medium }
      maxTargets: 0

- name: { en: Wall of Thorns, fr: Mur d’épines }
  type: spell
  icon: thorny-vine
  level: 5
  automated: false
  notes:
    en: "A 10 ft. cube a level. Pushing through is a full-round Strength check: 5 ft. for each 5 points over 20. Magic fire clears it in 10 minutes. Draw it on the scene."
    fr: "Un cube de 3 m par niveau. S’y frayer un chemin est un test de Force d’un round : 1,5 m par 5 points au-delà de 20. Un feu magique le consume en 10 minutes. Dessinez-le sur la scène."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation]
      lists: [{ list: druid, level: 5 }, { list: plantDomain, level: 5 }]
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: 0
      duration: { time: 10*@casterLevel minutes, dismissible: true }
    - id: cross
      name: { en: A round in the thorns, fr: Un round dans les épines }
      when: [running]
      nature: spell
      school: conjuration
      descriptors: [creation]
      activation: free
      maxTargets: 1
      inputs: [{ id: ac, name: { en: AC without Dexterity or dodge, fr: CA sans Dextérité ni esquive }, initial: 10 }]
      effects: [{ kind: damage, amount: "max(0,25-@input.ac)", type: slashing }]

- name: { en: Web, fr: Toile d’araignée }
  type: spell
  icon: spider-web
  level: 2
  automated: false
  notes:
    en: "It needs two anchors. Left to the GM: moving takes a Strength or Escape Artist check, 5 ft. for each 5 points over 10; 5 ft. of web is cover, and 20 ft. total cover; fire burns a square a round, for 2d4."
    fr: "Il faut deux points d’ancrage. Au MJ : avancer demande un test de Force ou d’Évasion, 1,5 m par 5 points au-delà de 10 ; 1,5 m de toile donnent un abri, 6 m un abri total ; le feu brûle une case par round, pour 2d4."
  actions:
    - nature: spell
      school: conjuration
      descriptors: [creation, hindering]
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: medium }
      area: { shape: spread, feet: 20 }
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      save: { type: ref }
      effects:
        - kind: zone
          effects:
            - kind: buff
              duration: 10*@casterLevel minutes
              traits:
                - { kind: quality, id: immobile }
                - { kind: escapable, figures: [check.str], dc: 20 }
                - { kind: escapable, figures: [skill.escapeArtist], dc: 25 }
                - { kind: whileInside }
          conditions: [entangled]
          trigger: enter

- name: { en: Word of Recall, fr: Mot de rappel }
  type: spell
  icon: house
  level: 6
  automated: false
  notes:
    en: You return, on this plane, to the very familiar refuge that you chose when preparing it. You take one willing Medium creature for every three levels; a Large one counts as two.
    fr: Vous regagnez, sur ce plan, le refuge très familier choisi en préparant le sort. Vous emmenez une créature consentante de taille M par tranche de trois niveaux ; une de taille G compte double.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [teleportation]
      lists: [{ list: cleric, level: 6 }, { list: druid, level: 8 }]
      components: [verbal]
      range: { type: unlimited }
      maxTargets: 1+floor(@casterLevel/3)
      willing: true
      save: { type: will, harmless: true, objects: true }
