- name: { en: Arcane Sword, fr: Épée arcanique }
  type: spell
  icon: pointy-sword
  level: 7
  automated: false
  notes:
    en: "Mark where it is. It may move 30 ft before each later attack, which reaches 5 ft."
    fr: "Notez sa position. Avant chaque nouvelle attaque, d’allonge 1,50 m, déplacement possible de 9 m."
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: bard, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      materialCost: 250
      range: { type: fixed, feet: 90 }
      maxTargets: 1
      attack: {}
      duration: { time: 1 minute, concentration: true }
      effects: [{ kind: damage, amount: 4d12+@mod, type: force }, { kind: sustain }]
    - id: again
      name: { en: Strike again, fr: Frapper encore }
      when: [running]
      nature: spell
      activation: bonus
      school: evocation
      maxTargets: 1
      attack: {}
      effects: [{ kind: damage, amount: 4d12+@mod, type: force }]

- name: { en: Conjure Celestial, fr: Invocation de céleste }
  type: spell
  icon: angel-wings
  level: 7
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: cleric, level: 7 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 90 }
      area: { shape: cylinder, feet: 10, height: 40 }
      duration: { time: 10 minutes, concentration: true }
      effects:
        - kind: zone
          effects:
            - kind: save
              type: dex
              effects: [{ kind: damage, amount: (6+@upcast)d12, type: radiant }]
              onSuccess: half
          affects: enemies
          trigger: enterOrEnd
        - { kind: zone, effects: [{ kind: heal, amount: (4+@upcast)d12+@mod }], affects: allies, trigger: enterOrEnd }
        - { kind: sustain }
    - id: move
      name: { en: Move it, fr: Le déplacer }
      when: [running]
      nature: spell
      activation: free
      school: conjuration
      range: { type: unlimited }
      area: { shape: cylinder, feet: 10, height: 40 }
      maxTargets: 0
      effects: [{ kind: moveZone, feet: 30 }]

- name: { en: Delayed Blast Fireball, fr: Boule de feu à retardement }
  type: spell
  icon: time-bomb
  level: 7
  automated: false
  notes:
    en: "Mark the bead’s spot, and detonate it there as the spell ends. Who touches it makes a Dexterity save: it explodes on a failure, and can be thrown 40 ft on a success."
    fr: "Notez où est la bille, et faites-la exploser là quand le sort cesse. Qui la touche fait une sauvegarde de Dextérité : échec, elle explose ; réussite, il peut la jeter à 12 m."
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 150 }
      maxTargets: 0
      duration: { time: 1 minute, concentration: true }
      effects: [{ kind: sustain }]
    - id: detonate
      name: { en: Detonate, fr: Faire exploser }
      when: [running]
      nature: spell
      activation: free
      school: evocation
      area: { shape: sphere, feet: 20 }
      save: { type: dex, onSuccess: half }
      effects: [{ kind: damage, amount: (12+@upcast+@round)d6, type: fire }, { kind: countDown, times: 1 }]

- name: { en: Divine Word, fr: Parole divine }
  type: spell
  icon: shouting
  level: 7
  notes:
    en: "Nobody is sent away from their own plane: end that effect."
    fr: "Nul n’est chassé de son propre plan : retirez alors cet effet."
  actions:
    - nature: spell
      activation: bonus
      school: evocation
      lists: [{ list: cleric, level: 7 }]
      components: [verbal]
      range: { type: fixed, feet: 30 }
      save: { type: cha }
      effects:
        - { kind: death, when: ["@foe.hp<=20"] }
        - kind: condition
          id: stunned
          also: [blinded, deafened]
          duration: 1 hour
          when: ["@foe.hp>=21", "@foe.hp<=30"]
        - { kind: condition, id: blinded, also: [deafened], duration: 10 minutes, when: ["@foe.hp>=31", "@foe.hp<=40"] }
        - { kind: condition, id: deafened, duration: 1 minute, when: ["@foe.hp>=41", "@foe.hp<=50"] }
        - kind: buff
          traits: [{ kind: outOfReach }]
          name: { en: Sent home, fr: Renvoyé chez lui }
          duration: 24 hours
          when: [foe:type:celestial|foe:type:elemental|foe:type:fey|foe:type:fiend]

- name: { en: Etherealness, fr: Forme éthérée }
  type: spell
  icon: ghost-ally
  level: 7
  automated: false
  notes:
    en: "You move in any direction, through things, at double cost up or down, and see 60 ft into the world. Coming back inside something shunts you out, for 2 Force damage a foot. Each higher slot level takes three willing creatures within 10 ft, you included."
    fr: "Vous allez en tous sens, à travers la matière, à coût double à la verticale, et voyez le monde à 18 m. Revenir dans un solide vous en expulse, pour 2 dégâts de force par 30 cm. Chaque niveau d’emplacement en plus emmène trois volontaires à 3 m, vous compris."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists:
        - { list: bard, level: 7 }
        - { list: cleric, level: 7 }
        - { list: sorcerer, level: 7 }
        - { list: warlock, level: 7 }
        - { list: wizard, level: 7 }
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: 8 hours }
      effects: [{ kind: condition, id: ethereal }]

- name: { en: Finger of Death, fr: Doigt de mort }
  type: spell
  icon: pointing
  level: 7
  automated: false
  notes:
    en: A humanoid that it kills gets up as your zombie when your next turn starts.
    fr: Un humanoïde qu’il tue se relève en zombi à vos ordres au début de votre prochain tour.
  actions:
    - nature: spell
      activation: action
      school: necromancy
      lists: [{ list: sorcerer, level: 7 }, { list: warlock, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      save: { type: con, onSuccess: half }
      effects: [{ kind: damage, amount: 7d8+30, type: necrotic }]

- name: { en: Fire Storm, fr: Tempête de feu }
  type: spell
  icon: wildfires
  level: 7
  notes:
    en: Target all who stand in ten joined 10-ft cubes of your choice. Loose things that can burn catch fire.
    fr: "Ciblez tous ceux qui occupent dix cubes jointifs de 3 m, à votre choix. Ce qui traîne et peut brûler prend feu."
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: cleric, level: 7 }, { list: druid, level: 7 }, { list: sorcerer, level: 7 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 150 }
      save: { type: dex, onSuccess: half }
      effects: [{ kind: damage, amount: 7d10, type: fire }]

- name: { en: Forcecage, fr: Cage de force }
  type: spell
  icon: cage
  level: 7
  automated: false
  notes:
    en: "Draw a barred 20-ft cube, or a solid 10-ft one that stops spells too. Those wholly inside are caught, the rest pushed out. Leaving by magic takes a Charisma save, or the magic is wasted. It blocks the Ethereal and cannot be dispelled."
    fr: "Tracez un cube à barreaux de 6 m, ou un cube plein de 3 m qui arrête aussi les sorts. Qui y tient entier est pris, les autres sont repoussés. Sortir par magie exige une sauvegarde de Charisme, sans quoi elle est gâchée. La cage barre l’Éther et ne se dissipe pas."
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: bard, level: 7 }, { list: warlock, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      materialCost: 1500
      range: { type: fixed, feet: 100 }
      maxTargets: 0
      duration: { time: 1 hour, concentration: true }

- name: { en: Magnificent Mansion, fr: Manoir somptueux }
  type: spell
  icon: family-house
  level: 7
  automated: false
  notes:
    en: "A door, hidden when shut, admits those you name to a furnished home of fifty 10-ft cubes, with a feast for 100 and harmless servants. Nothing made there can leave. Guests are put out at the end."
    fr: "Une porte, invisible une fois close, ouvre à vos invités un logis meublé de cinquante cubes de 3 m, avec festin pour 100 et serviteurs inoffensifs. Rien de ce qui y est créé n’en sort. Les hôtes sont mis dehors à la fin."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      school: conjuration
      lists: [{ list: bard, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      materialCost: 15
      range: { type: fixed, feet: 300 }
      maxTargets: 0
      duration: { time: 24 hours }

- name: { en: Mirage Arcane, fr: Mirage }
  type: spell
  icon: oasis
  level: 7
  automated: false
  notes:
    en: "A square mile of land and buildings seems other to every sense, and can gain or lose Difficult Terrain. Creatures are not masked. Truesight sees the truth but still meets the illusion."
    fr: "Un carré de 1,5 km, bâtiments compris, paraît autre à tous les sens et peut gagner ou perdre du Terrain difficile. Les créatures ne sont pas masquées. La vision lucide voit le vrai, mais se heurte à l’illusion."
  actions:
    - nature: spell
      activation: long
      time: 10 minutes
      school: illusion
      lists: [{ list: bard, level: 7 }, { list: druid, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic]
      range: { type: unlimited }
      maxTargets: 0
      duration: { time: 10 days }

- name: { en: Plane Shift, fr: Changement de plan }
  type: spell
  icon: portal
  level: 7
  automated: false
  notes:
    en: "Takes you and eight willing creatures, hand in hand, near a place that you name on another plane, or to a circle there whose sigils you know."
    fr: "Vous emmène, avec huit volontaires main dans la main, près d’un lieu nommé d’un autre plan, ou à un cercle de ce plan dont vous savez les sceaux."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists:
        - { list: cleric, level: 7 }
        - { list: druid, level: 7 }
        - { list: sorcerer, level: 7 }
        - { list: warlock, level: 7 }
        - { list: wizard, level: 7 }
      components: [verbal, somatic, material]
      materialCost: 250
      range: { type: reach }
      maxTargets: 0

- name: { en: Prismatic Spray, fr: Embruns prismatiques }
  type: spell
  icon: prism
  level: 7
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: bard, level: 7 }, { list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic]
      range: { type: personal }
      area: { shape: cone, feet: 60 }
      save: { type: dex, onSuccess: half }
      effects:
        - kind: atRandom
          twice: true
          effects:
            - { kind: damage, amount: 12d6, type: fire }
            - { kind: damage, amount: 12d6, type: acid }
            - { kind: damage, amount: 12d6, type: lightning }
            - { kind: damage, amount: 12d6, type: poison }
            - { kind: damage, amount: 12d6, type: cold }
            - kind: condition
              id: restrained
              traits:
                - kind: repeatSave
                  on: turnEnd
                  effects: [{ kind: condition, id: petrified }]
                  save: con
                  successes: 3
                  failures: 3
              when: ["!saved"]
            - kind: either
              effects:
                - { kind: condition, id: blinded, until: userTurnStart }
                - kind: afterwards
                  effects:
                    - kind: save
                      type: wis
                      effects:
                        - kind: buff
                          traits: [{ kind: outOfReach }]
                          name: { en: On another plane, fr: Sur un autre plan }
              when: ["!saved"]

- name: { en: Project Image, fr: Image projetée }
  type: spell
  icon: double-face-mask
  level: 7
  automated: false
  notes:
    en: A bodiless double appears in a place that you have seen; you see and hear from it. A Magic action moves it 60 ft and has it speak. Damage ends it. Touch gives it away; so does Study with Investigation against your DC.
    fr: "Un double sans corps paraît en un lieu déjà vu ; vous voyez et entendez par lui. Une action Magie le déplace de 18 m et le fait parler. Tout dégât le dissipe. Le toucher le trahit, tout comme l’Étude avec Investigation contre votre DD."
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists: [{ list: bard, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      materialCost: 5
      range: { type: fixed, feet: 2640000 }
      maxTargets: 0
      duration: { time: 1 day, concentration: true }

- name: { en: Regenerate, fr: Régénération }
  type: spell
  icon: regeneration
  level: 7
  notes:
    en: Lost limbs grow back in 2 minutes.
    fr: Les membres perdus repoussent en 2 minutes.
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      school: transmutation
      lists: [{ list: bard, level: 7 }, { list: cleric, level: 7 }, { list: druid, level: 7 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 1 hour }
      effects:
        - { kind: heal, amount: 4d8+15 }
        - { kind: buff, traits: [{ kind: recurring, on: turnStart, effects: [{ kind: heal, amount: 1 }] }] }

- name: { en: Resurrection, fr: Résurrection }
  type: spell
  icon: angel-outfit
  level: 7
  automated: false
  notes:
    en: "It restores lost limbs, but not the dead of old age. After a year’s death it drains you: no spells, and Disadvantage on D20 Tests, until a Long Rest."
    fr: "Il rend les membres perdus, mais pas les morts de vieillesse. Après un an de trépas, il vous vide : plus de sorts, et Désavantage aux Tests d20, jusqu’au Repos long."
  actions:
    - nature: spell
      activation: long
      time: 1 hour
      school: necromancy
      lists: [{ list: bard, level: 7 }, { list: cleric, level: 7 }]
      components: [verbal, somatic, material]
      materialCost: 1000
      range: { type: reach }
      maxTargets: 1
      affects: [foe:dead, "!foe:type:undead"]
      effects:
        - { kind: revive, within: 36500 days }
        - { kind: end, names: [poisoned] }
        - kind: buff
          traits: [{ kind: modifier, to: d20, value: -4 }, { kind: wanes }]
          name: { en: Back from the dead, fr: Revenu d’entre les morts }
          when: ["!foe:dead"]

- name: { en: Reverse Gravity, fr: Inversion de la gravité }
  type: spell
  icon: gravitation
  level: 7
  automated: false
  notes:
    en: "Only those with something fixed in reach get the save. The rest, and loose things, fall up 100 ft or into the ceiling, and down again at the end."
    fr: "Seul qui a une prise fixe à portée a droit à la sauvegarde. Les autres, et les objets libres, tombent de 30 m vers le haut ou contre le plafond, puis retombent à la fin."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: druid, level: 7 }, { list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 100 }
      area: { shape: cylinder, feet: 50, height: 100 }
      save: { type: dex }
      duration: { time: 1 minute, concentration: true }
      effects: [{ kind: buff, traits: [], name: { en: Falls upwards, fr: Tombe vers le haut } }, { kind: sustain }]

- name: { en: Sequester, fr: Dissimulation suprême }
  type: spell
  icon: sarcophagus
  level: 7
  automated: false
  notes:
    en: "The creature or object escapes all magical detection, and neither ages nor needs anything. You may set an event, within a mile of it, that ends the spell."
    fr: "La créature ou l’objet échappe à toute détection magique, sans vieillir ni avoir de besoins. Vous pouvez fixer un événement, à 1,5 km au plus, qui met fin au sort."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      materialCost: 5000
      range: { type: reach }
      maxTargets: 1
      willing: true
      duration: { permanent: true }
      effects: [{ kind: condition, id: unconscious, also: [invisible], endsOn: [wound] }]

- name: { en: Simulacrum, fr: Simulacre }
  type: spell
  icon: two-shadows
  level: 7
  automated: false
  notes:
    en: "Copy a beast’s or humanoid’s sheet as an obedient construct with half the hit points. It cannot rest, gain levels or cast this spell; mending it in your Long Rest costs 100 GP a hit point. It melts at 0 HP or when you make another."
    fr: "Copiez la fiche d’une bête ou d’un humanoïde en un artificiel obéissant, à moitié de ses points de vie. Ni repos, ni niveaux, ni ce sort ; le réparer durant votre Repos long coûte 100 po le point. Il fond à 0 pv ou si vous en créez un autre."
  actions:
    - nature: spell
      activation: long
      time: 12 hours
      school: illusion
      lists: [{ list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      materialCost: 1500
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true }

- name: { en: Symbol, fr: Symbole }
  type: spell
  icon: rune-stone
  level: 7
  automated: false
  notes:
    en: Mark a surface or container with a trigger and one effect; moving it 10 ft spoils it. Perception against your DC spots it. Discord stops useful talk; Fear drives 30 ft away each turn. It works once.
    fr: Marquez une surface ou un contenant d’un déclencheur et d’un effet ; le déplacer de 3 m le gâche. Perception contre votre DD le repère. Discorde empêche tout échange utile ; Terreur éloigne de 9 m par tour. Il ne sert qu’une fois.
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      school: abjuration
      lists:
        - { list: bard, level: 7 }
        - { list: cleric, level: 7 }
        - { list: druid, level: 7 }
        - { list: wizard, level: 7 }
      components: [verbal, somatic, material]
      materialCost: 1000
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true }
    - id: trigger
      name: { en: Set it off, fr: Le déclencher }
      when: [running]
      nature: spell
      activation: free
      school: abjuration
      area: { shape: sphere, feet: 60 }
      variants:
        - id: death
          name: { en: Death, fr: Mort }
          save: { type: con, onSuccess: half }
          effects:
            - kind: zone
              effects: [{ kind: damage, amount: 10d10, type: necrotic }]
              trigger: enterOrEnd
              duration: 10 minutes
        - id: discord
          name: { en: Discord, fr: Discorde }
          save: { type: wis }
          effects:
            - kind: zone
              effects: [{ kind: buff, traits: [{ kind: disadvantage, to: [attack, check] }], duration: 1 minute }]
              trigger: enterOrEnd
              duration: 10 minutes
        - id: fear
          name: { en: Fear, fr: Terreur }
          save: { type: wis }
          effects:
            - kind: zone
              effects: [{ kind: condition, id: frightened, duration: 1 minute }]
              trigger: enterOrEnd
              duration: 10 minutes
        - id: pain
          name: { en: Pain, fr: Douleur }
          save: { type: con }
          effects:
            - kind: zone
              effects: [{ kind: condition, id: incapacitated, duration: 1 minute }]
              trigger: enterOrEnd
              duration: 10 minutes
        - id: sleep
          name: { en: Sleep, fr: Sommeil }
          save: { type: wis }
          effects:
            - kind: zone
              effects:
                - kind: condition
                  id: unconscious
                  traits: [{ kind: relief }]
                  duration: 10 minutes
                  endsOn: [wound]
              trigger: enterOrEnd
              duration: 10 minutes
        - id: stunning
          name: { en: Stunning, fr: Étourdissement }
          save: { type: wis }
          effects:
            - kind: zone
              effects: [{ kind: condition, id: stunned, duration: 1 minute }]
              trigger: enterOrEnd
              duration: 10 minutes

- name: { en: Teleport, fr: Téléportation }
  type: spell
  icon: teleport
  level: 7
  automated: false
  notes:
    en: "Takes you and eight willing creatures, or one Large object, to a known place on this plane. A circle or a keepsake from there is sure. Otherwise roll d100 for mishap / look-alike place / 2d12 miles astray: well known 5/13/24; seen a few times 33/43/53; seen once or described 43/53/73; unreal 50/100. Higher arrives. A mishap deals each 3d10 Force, then roll again."
    fr: "Vous emmène avec huit volontaires, ou envoie un objet de taille G, en un lieu connu de ce plan. Un cercle ou un souvenir du lieu est sûr. Sinon, d100 pour incident / lieu semblable / écart de 2d12 × 1,5 km : bien connu 5/13/24 ; vu parfois 33/43/53 ; vu une fois ou décrit 43/53/73 ; fictif 50/100. Au-delà, vous arrivez. Un incident inflige 3d10 dégâts de force à chacun, puis relancez."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: bard, level: 7 }, { list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal]
      range: { type: fixed, feet: 10 }
      maxTargets: 0
