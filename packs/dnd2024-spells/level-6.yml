- name: { en: Blade Barrier, fr: Barrière de lames }
  type: spell
  icon: spinning-blades
  level: 6
  automated: false
  notes:
    en: "It gives three-quarters cover to those behind it. For a ring 60 ft across, pick the targets yourself."
    fr: "Elle donne un abri supérieur à qui se tient derrière. Pour un anneau de 18 m de diamètre, choisissez vous-même les cibles."
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: cleric, level: 6 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 90 }
      area: { shape: line, feet: 100, width: 5 }
      save: { type: dex, onSuccess: half }
      duration: { time: 10 minutes, concentration: true }
      effects:
        - kind: zone
          effects: [{ kind: damage, amount: 6d10, type: force }]
          conditions: [difficultTerrain, threeQuartersCover]
          trigger: enterOrEnd

- name: { en: Chain Lightning, fr: Chaîne d’éclairs }
  type: spell
  icon: chain-lightning
  level: 6
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 150 }
      maxTargets: 4+@upcast
      needsSight: true
      save: { type: dex, onSuccess: half }
      effects: [{ kind: damage, amount: 10d8, type: lightning }, { kind: nearFirst, feet: 30 }]

- name: { en: Circle of Death, fr: Cercle de mort }
  type: spell
  icon: death-zone
  level: 6
  actions:
    - nature: spell
      activation: action
      school: necromancy
      lists: [{ list: sorcerer, level: 6 }, { list: warlock, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      materialCost: 500
      range: { type: fixed, feet: 150 }
      area: { shape: sphere, feet: 60 }
      save: { type: con, onSuccess: half }
      effects: [{ kind: damage, amount: (8+2*@upcast)d8, type: necrotic }]

- name: { en: Conjure Fey, fr: Invocation de fée }
  type: spell
  icon: fairy
  level: 6
  automated: false
  notes:
    en: "Mark where it is. It may move 30 ft before each later attack, which reaches 5 ft."
    fr: "Notez sa position. Avant chaque nouvelle attaque, d’allonge 1,50 m, déplacement possible de 9 m."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: druid, level: 6 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      attack: {}
      duration: { time: 10 minutes, concentration: true }
      effects:
        - { kind: damage, amount: (3+@upcast)d12+@mod, type: psychic }
        - { kind: condition, id: frightened, until: userTurnStart }
        - { kind: sustain }
    - id: again
      name: { en: Strike again, fr: Frapper encore }
      when: [running]
      nature: spell
      activation: bonus
      school: conjuration
      maxTargets: 1
      attack: {}
      effects:
        - { kind: damage, amount: (3+@upcast)d12+@mod, type: psychic }
        - { kind: condition, id: frightened, until: userTurnStart }

- name: { en: Contingency, fr: Préméditation }
  type: spell
  icon: sands-of-time
  level: 6
  automated: false
  notes:
    en: "Cast with it, paying both slots, a one-action spell of level 5 or less. That spell takes effect on you alone when a trigger that you state first occurs. One at a time, and only while you carry the component."
    fr: "Lancez avec lui, en payant les deux emplacements, un sort d’une action de niveau 5 ou moins. Celui-ci agit sur vous seul dès que survient le déclencheur fixé. Un seul à la fois, et tant que vous portez la composante."
  actions:
    - nature: spell
      activation: long
      time: 10 minutes
      school: abjuration
      lists: [{ list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      materialCost: 1500
      range: { type: personal }
      duration: { time: 10 days }

- name: { en: Create Undead, fr: Création de mort-vivant }
  type: spell
  icon: shambling-zombie
  level: 6
  automated: false
  notes:
    en: "Only by night, each from a humanoid corpse. A Bonus Action commands those within 120 ft. They stop obeying after 24 hours, unless a new casting keeps as many in hand instead."
    fr: "De nuit seulement, chacun à partir d’un cadavre d’humanoïde. Une action Bonus commande ceux à 36 m. Ils cessent d’obéir après 24 heures, sauf si une nouvelle incantation sert à en garder autant."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      school: necromancy
      lists: [{ list: cleric, level: 6 }, { list: warlock, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      materialCost: 150
      range: { type: fixed, feet: 10 }
      maxTargets: 0
      effects:
        - kind: summon
          creatures: [{ key: ghoul, name: { en: Ghoul, fr: Goule }, count: 3+@upcast }]
          when: ["@slot<=7"]
        - kind: summon
          creatures:
            - { key: ghoul, name: { en: Ghoul, fr: Goule }, count: 3+@upcast }
            - { key: ghast, name: { en: Ghast, fr: Blême }, count: "@upcast" }
            - { key: wight, name: { en: Wight, fr: Nécronte }, count: "@upcast" }
          when: ["@slot>=8", "@slot<=8"]
        - kind: summon
          creatures:
            - { key: ghoul, name: { en: Ghoul, fr: Goule }, count: 6 }
            - { key: ghast, name: { en: Ghast, fr: Blême }, count: 3 }
            - { key: wight, name: { en: Wight, fr: Nécronte }, count: 3 }
            - { key: mummy, name: { en: Mummy, fr: Momie }, count: 2 }
          when: ["@slot>=9"]

- name: { en: Disintegrate, fr: Désintégration }
  type: spell
  icon: disintegrate
  level: 6
  notes:
    en: "The slain are dust, with their mundane gear: only True Resurrection or Wish brings them back. It also destroys a 10-ft cube of mundane matter or of force."
    fr: "Les morts tombent en poussière, avec leur équipement ordinaire : seuls Résurrection suprême ou Souhait les ramènent. Il détruit aussi un cube de 3 m de matière ordinaire ou de force."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      save: { type: dex }
      effects: [{ kind: damage, amount: (10+3*@upcast)d6+40, type: force }, { kind: death, when: ["@foe.hp<=0"] }]

- name: { en: Eyebite, fr: Mauvais œil }
  type: spell
  icon: evil-eyes
  level: 6
  automated: false
  notes:
    en: "Who has saved once is safe from this casting. The panicked Dash away each turn, and recover 60 ft off and out of sight."
    fr: "Qui a réussi une fois échappe à cette incantation. Les paniqués fuient chaque tour en Pointe, et se reprennent à 18 m, hors de vue."
  actions:
    - nature: spell
      activation: action
      school: necromancy
      lists:
        - { list: bard, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: warlock, level: 6 }
        - { list: wizard, level: 6 }
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      save: { type: wis }
      duration: { time: 1 minute, concentration: true }
      variants:
        - id: asleep
          name: { en: Asleep, fr: Sommeil }
          effects:
            - { kind: condition, id: unconscious, traits: [{ kind: relief }], endsOn: [wound] }
            - { kind: sustain }
        - id: panicked
          name: { en: Panicked, fr: Panique }
          effects: [{ kind: condition, id: frightened }, { kind: sustain }]
        - id: sickened
          name: { en: Sickened, fr: Nausée }
          effects: [{ kind: condition, id: poisoned }, { kind: sustain }]
    - id: again
      name: { en: Gaze again, fr: Fixer encore }
      when: [running]
      nature: spell
      activation: action
      school: necromancy
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      save: { type: wis }
      variants:
        - id: asleep
          name: { en: Asleep, fr: Sommeil }
          effects: [{ kind: condition, id: unconscious, traits: [{ kind: relief }], endsOn: [wound] }]
        - { id: panicked, name: { en: Panicked, fr: Panique }, effects: [{ kind: condition, id: frightened }] }
        - { id: sickened, name: { en: Sickened, fr: Nausée }, effects: [{ kind: condition, id: poisoned }] }

- name: { en: Find the Path, fr: Orientation }
  type: spell
  icon: direction-signs
  level: 6
  automated: false
  notes:
    en: "You know the bearing, distance and shortest way to a fixed, familiar place on this plane."
    fr: "Vous savez le cap, la distance et le plus court chemin vers un lieu fixe et familier de ce plan."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      school: divination
      lists: [{ list: bard, level: 6 }, { list: cleric, level: 6 }, { list: druid, level: 6 }]
      components: [verbal, somatic, material]
      materialCost: 100
      range: { type: personal }
      duration: { time: 1 day, concentration: true }

- name: { en: Flesh to Stone, fr: Pétrification }
  type: spell
  icon: stone-bust
  level: 6
  automated: false
  notes:
    en: "If you stop concentrating before the minute is out, end the petrification too."
    fr: "Si vous cessez de vous concentrer avant la fin de la minute, retirez aussi la pétrification."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: druid, level: 6 }, { list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      save: { type: con, onSuccess: partial }
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: condition
          id: restrained
          traits:
            - kind: repeatSave
              on: turnEnd
              effects: [{ kind: condition, id: petrified }]
              successes: 3
              failures: 3
          when: ["!saved"]
        - { kind: buff, traits: [{ kind: quality, id: immobile }], until: userTurnStart, when: [saved] }
        - { kind: saveTwist, twist: succeeds, when: [foe:type:construct] }

- name: { en: Forbiddance, fr: Interdiction }
  type: spell
  icon: barrier
  level: 6
  automated: false
  notes:
    en: "Nothing teleports or shifts planes into 40,000 sq ft. Chosen otherworldly or undead types that lack the password take 5d10 Radiant or Necrotic damage on entering or ending a turn there. Thirty daily castings make it last until dispelled."
    fr: Ni téléportation ni voyage planaire vers 3 600 m². Les types choisis (outre-monde ou morts-vivants) sans le mot de passe subissent 5d10 dégâts radiants ou nécrotiques en y entrant ou en y finissant un tour. Trente incantations quotidiennes le font durer jusqu’à dissipation.
  actions:
    - nature: spell
      activation: long
      time: 10 minutes
      ritual: true
      school: abjuration
      lists: [{ list: cleric, level: 6 }]
      components: [verbal, somatic, material]
      materialCost: 1000
      range: { type: reach }
      maxTargets: 0
      duration: { time: 1 day }

- name: { en: Freezing Sphere, fr: Sphère glacée }
  type: spell
  icon: frozen-orb
  level: 6
  automated: false
  notes:
    en: "It ices a 30-ft square of water for a minute, holding swimmers until they pass Athletics against your DC. You may keep the globe, to be thrown 40 ft or slung; it bursts after a minute."
    fr: "Elle gèle une minute un carré d’eau de 9 m, et retient les nageurs jusqu’à un test d’Athlétisme contre votre DD. Vous pouvez garder le globe, à jeter à 12 m ou à la fronde ; il éclate au bout d’une minute."
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 300 }
      area: { shape: sphere, feet: 60 }
      save: { type: con, onSuccess: half }
      effects: [{ kind: damage, amount: (10+@upcast)d6, type: cold }]

- name: { en: Globe of Invulnerability, fr: Globe d’invulnérabilité }
  type: spell
  icon: bubble-field
  level: 6
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: 1 minute, concentration: true }
      effects: [{ kind: zone, feet: 10, traits: [{ kind: spellBarrier, level: 5+@upcast }] }]

- name: { en: Guards and Wards, fr: Protections et sceaux }
  type: spell
  icon: castle
  level: 6
  automated: false
  notes:
    en: "Wards 2,500 sq ft against all but those you name or who say a password: fog in corridors (50% to take a wrong turn), Arcane Lock on doors (ten may be hidden), Web on stairs, and one of four Dancing Lights, two Magic Mouths, two Stinking Clouds, a Gust of Wind or a Suggestion. Each is dispelled apart. A year of daily castings makes it last."
    fr: "Protège 225 m² contre tous, sauf élus ou mot de passe : brume dans les couloirs (50 % de se tromper de voie), Verrou magique aux portes (dix peuvent être cachées), Toile dans les escaliers, et au choix quatre Lumières dansantes, deux Bouches magiques, deux Nuages nauséabonds, une Bourrasque ou une Suggestion. Chacun se dissipe à part. Un an d’incantations quotidiennes le pérennise."
  actions:
    - nature: spell
      activation: long
      time: 1 hour
      school: abjuration
      lists: [{ list: bard, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      materialCost: 10
      range: { type: reach }
      maxTargets: 0
      duration: { time: 24 hours }

- name: { en: Harm, fr: Contamination }
  type: spell
  icon: death-juice
  level: 6
  actions:
    - nature: spell
      activation: action
      school: necromancy
      lists: [{ list: cleric, level: 6 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      save: { type: con, onSuccess: half }
      effects:
        - { kind: damage, amount: 14d6, type: necrotic }
        - { kind: drainHp, amount: "min(@damage,@foe.maxHp-1)", when: ["!saved"] }

- name: { en: Heal, fr: Guérison }
  type: spell
  icon: health-normal
  level: 6
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: cleric, level: 6 }, { list: druid, level: 6 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      effects:
        - { kind: heal, amount: 70+10*@upcast }
        - { kind: end, names: [blinded, deafened, poisoned] }
        - { kind: lift, descriptors: [befuddling] }

- name: { en: Heroes’ Feast, fr: Festin des héros }
  type: spell
  icon: hot-meal
  level: 6
  notes:
    en: Target those who have spent an hour at the table.
    fr: Ciblez ceux qui ont passé une heure à table.
  actions:
    - nature: spell
      activation: long
      time: 10 minutes
      school: conjuration
      lists: [{ list: bard, level: 6 }, { list: cleric, level: 6 }, { list: druid, level: 6 }]
      components: [verbal, somatic, material]
      materialCost: 1000
      range: { type: unlimited }
      maxTargets: 12
      effects:
        - kind: buff
          traits:
            - { kind: resistance, to: [poison] }
            - { kind: immunity, to: [frightened, poisoned] }
            - { kind: modifier, to: hp, value: 2d10 }
          duration: 24 hours

- name: { en: Instant Summons, fr: Convocations instantanées }
  type: spell
  icon: gem-pendant
  level: 6
  automated: false
  notes:
    en: "Marks an object of up to 10 lb and 6 ft. Crushing the sapphire, a Magic action, brings it to your hand from anywhere; if someone holds it, you learn who and where instead."
    fr: "Marque un objet de 5 kg et 1,80 m au plus. Broyer le saphir, par une action Magie, l’amène dans votre main d’où qu’il soit ; si quelqu’un le détient, vous apprenez seulement qui et où."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      ritual: true
      school: conjuration
      lists: [{ list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      materialCost: 1000
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true }

- name: { en: Irresistible Dance, fr: Danse irrésistible }
  type: spell
  icon: ballerina-shoes
  level: 6
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: bard, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal]
      range: { type: fixed, feet: 30 }
      maxTargets: 1
      needsSight: true
      save: { type: wis, onSuccess: partial }
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: condition
          id: charmed
          traits:
            - { kind: quality, id: immobile }
            - { kind: disadvantage, to: [save.dex, attack] }
            - { kind: advantage, to: [attacked] }
            - { kind: struggle, figure: save.wis, dc: "@dc" }
          when: ["!saved"]
        - { kind: buff, traits: [{ kind: quality, id: immobile }], until: targetTurnEnd, when: [saved] }

- name: { en: Magic Jar, fr: Possession }
  type: spell
  icon: covered-jar
  level: 6
  automated: false
  notes:
    en: "Your soul moves to the vessel. From there, possess a humanoid within 100 ft that fails a Charisma save (a success protects it for a day), taking its hit points, physical scores, speed and senses while its soul sits in the vessel. If the host dies, make a Charisma save against your own DC to get back. A soul more than 100 ft from its refuge when it must return dies."
    fr: "Votre âme passe dans le réceptacle. De là, possédez un humanoïde à 30 m qui rate une sauvegarde de Charisme (une réussite le protège un jour) : vous prenez ses points de vie, valeurs physiques, vitesse et sens, son âme prend votre place. Si l’hôte meurt, sauvegarde de Charisme contre votre propre DD pour revenir. Une âme à plus de 30 m de son refuge au moment du retour meurt."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      school: necromancy
      lists: [{ list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      materialCost: 500
      range: { type: personal }
      duration: { permanent: true }

- name: { en: Mass Suggestion, fr: Suggestion de groupe }
  type: spell
  icon: public-speaker
  level: 6
  automated: false
  notes:
    en: "The target, if it understands you, follows a plausible course of 25 words that does no plain harm to it or its allies. End the effect once that is done."
    fr: "Si elle vous comprend, la cible suit une consigne plausible de 25 mots, sans tort évident pour elle ou ses alliés. Retirez l’effet une fois celle-ci accomplie."
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: bard, level: 6 }, { list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, material]
      range: { type: fixed, feet: 60 }
      maxTargets: 12
      needsSight: true
      save: { type: wis }
      duration: { time: 24 hours }
      effects:
        - { kind: condition, id: charmed, endsOn: [attackedByUser] }
        - { kind: longer, slot: 7, time: 10 days }
        - { kind: longer, slot: 8, time: 30 days }
        - { kind: longer, slot: 9, time: 366 days }

- name: { en: Move Earth, fr: Glissement de terrain }
  type: spell
  icon: earth-spit
  level: 6
  automated: false
  notes:
    en: "Every 10 minutes, reshape a 40-ft square of soil, sand or clay by up to 20 ft, too slowly to trap anyone. Stone is not shaped, though buildings may topple."
    fr: "Toutes les 10 minutes, remodelez un carré de 12 m de terre, de sable ou d’argile sur 6 m au plus, trop lentement pour piéger quiconque. La pierre résiste, mais un bâtiment peut s’écrouler."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: druid, level: 6 }, { list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 120 }
      maxTargets: 0
      duration: { time: 2 hours, concentration: true }

- name: { en: Planar Ally, fr: Allié planaire }
  type: spell
  icon: angel-wings
  level: 6
  automated: false
  notes:
    en: "A great power sends a celestial, elemental or fiend, free to bargain or leave. It asks about 100 GP a minute, 1,000 an hour or 10,000 a day (10 days at most): half for safe or congenial work, more for peril."
    fr: "Une grande puissance envoie un céleste, un élémentaire ou un fiélon, libre de négocier ou de partir. Il demande environ 100 po la minute, 1 000 l’heure ou 10 000 le jour (10 jours au plus) : moitié pour une tâche sûre ou qui lui plaît, davantage pour un péril."
  actions:
    - nature: spell
      activation: long
      time: 10 minutes
      school: conjuration
      lists: [{ list: cleric, level: 6 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 0

- name: { en: Programmed Illusion, fr: Illusion programmée }
  type: spell
  icon: drama-masks
  level: 6
  automated: false
  notes:
    en: "A scene of up to 5 minutes, with sound, in a 30-ft cube, plays when a trigger is seen or heard within 30 ft, then rests 10 minutes. Touch gives it away; so does Study with Investigation against your DC."
    fr: "Une scène sonore de 5 minutes au plus, dans un cube de 9 m, se joue quand un déclencheur se voit ou s’entend à 9 m, puis repose 10 minutes. Le toucher la trahit, tout comme l’Étude avec Investigation contre votre DD."
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists: [{ list: bard, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      materialCost: 25
      range: { type: fixed, feet: 120 }
      maxTargets: 0
      duration: { permanent: true }

- name: { en: Sunbeam, fr: Rayon de soleil }
  type: spell
  icon: sunbeams
  level: 6
  notes:
    en: Its light is sunlight.
    fr: Sa lumière est celle du soleil.
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists:
        - { list: cleric, level: 6 }
        - { list: druid, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
      components: [verbal, somatic, material]
      range: { type: personal }
      area: { shape: line, feet: 60, width: 5 }
      save: { type: con, onSuccess: half }
      duration: { time: 1 minute, concentration: true }
      effects:
        - { kind: damage, amount: 6d8, type: radiant }
        - { kind: condition, id: blinded, until: userTurnStart, when: ["!saved"] }
        - { kind: sustain, traits: [{ kind: light, bright: 30, dim: 60 }] }
    - id: again
      name: { en: Another beam, fr: Nouveau rayon }
      when: [running]
      nature: spell
      activation: action
      school: evocation
      range: { type: personal }
      area: { shape: line, feet: 60, width: 5 }
      save: { type: con, onSuccess: half }
      effects:
        - { kind: damage, amount: 6d8, type: radiant }
        - { kind: condition, id: blinded, until: userTurnStart, when: ["!saved"] }

- name: { en: Transport via Plants, fr: Voie végétale }
  type: spell
  icon: tree-branch
  level: 6
  automated: false
  notes:
    en: Links a Large or bigger plant to any other on this plane that you have seen or touched. Passing through costs 5 ft of movement.
    fr: "Relie une plante de taille G ou plus à une autre de ce plan, déjà vue ou touchée. La traversée coûte 1,50 m de déplacement."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: druid, level: 6 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 10 }
      maxTargets: 0
      duration: { time: 1 minute }

- name: { en: True Seeing, fr: Vision suprême }
  type: spell
  icon: semi-closed-eye
  level: 6
  actions:
    - nature: spell
      activation: action
      school: divination
      lists:
        - { list: bard, level: 6 }
        - { list: cleric, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: warlock, level: 6 }
        - { list: wizard, level: 6 }
      components: [verbal, somatic, material]
      materialCost: 25
      range: { type: reach }
      maxTargets: 1
      willing: true
      duration: { time: 1 hour }
      effects: [{ kind: buff, traits: [{ kind: sense, sense: truesight, feet: 120 }] }]

- name: { en: Wall of Ice, fr: Mur de glace }
  type: spell
  icon: ice-cube
  level: 6
  automated: false
  notes:
    en: "Draw ten joined 10-ft panels, or a dome or globe of 10-ft radius, and move those caught to one side. A panel has AC 12 and 30 HP, is vulnerable to fire, and ignores cold, poison and psychic. Broken, it leaves frigid air for whoever crosses."
    fr: "Tracez dix panneaux jointifs de 3 m, ou un dôme ou globe de 3 m de rayon, et écartez d’un côté les créatures prises. Un panneau a CA 12 et 30 pv, craint le feu, ignore froid, poison et psychique. Brisé, il laisse un air glacial pour qui le traverse."
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 120 }
      area: { shape: line, feet: 100, width: 5 }
      save: { type: dex, onSuccess: half }
      duration: { time: 10 minutes, concentration: true }
      effects: [{ kind: damage, amount: (10+2*@upcast)d6, type: cold }, { kind: sustain }]
    - id: frigidAir
      name: { en: Frigid air, fr: Air glacial }
      when: [running]
      nature: spell
      activation: free
      school: evocation
      save: { type: con, onSuccess: half }
      effects: [{ kind: damage, amount: (5+@upcast)d6, type: cold }]

- name: { en: Wall of Thorns, fr: Mur d’épines }
  type: spell
  icon: thorny-vine
  level: 6
  automated: false
  notes:
    en: "Crossing costs four times the distance, not twice, and it blocks sight. For a ring 20 ft across, pick the targets yourself."
    fr: "La traversée coûte le quadruple, non le double, et il bouche la vue. Pour un anneau de 6 m de diamètre, choisissez vous-même les cibles."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: druid, level: 6 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 120 }
      area: { shape: line, feet: 60, width: 5 }
      save: { type: dex, onSuccess: half }
      duration: { time: 10 minutes, concentration: true }
      effects:
        - { kind: damage, amount: (7+@upcast)d8, type: piercing }
        - kind: zone
          effects: [{ kind: damage, amount: (7+@upcast)d8, type: slashing }]
          conditions: [difficultTerrain, heavilyObscured]
          trigger: enterOrEnd
          sparesPresent: true

- name: { en: Wind Walk, fr: Vent divin }
  type: spell
  icon: cloud-ring
  level: 6
  automated: false
  notes:
    en: "A cloud can only Dash. Changing to flesh or back takes a Magic action and a minute Stunned. One aloft at the end sinks 60 ft a round for a minute, then falls."
    fr: "Un nuage ne peut que faire Pointe. Reprendre chair, ou l’inverse, demande une action Magie et une minute Étourdi. En l’air à la fin, on descend de 18 m par round pendant une minute, puis on tombe."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      school: transmutation
      lists: [{ list: druid, level: 6 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 11
      willing: true
      duration: { time: 8 hours }
      effects:
        - kind: buff
          traits:
            - { kind: grantedSpeed, mode: fly, feet: 300 }
            - { kind: quality, id: hover }
            - { kind: quality, id: noSpells }
            - { kind: resistance, to: [bludgeoning, piercing, slashing] }
            - { kind: immunity, to: [prone] }
            - { kind: restriction, to: [attack] }

- name: { en: Word of Recall, fr: Mot de retour }
  type: spell
  icon: return-arrow
  level: 6
  automated: false
  notes:
    en: "Takes you and five willing creatures beside you to your sanctuary: a place that you set earlier by casting this spell there."
    fr: "Vous ramène, avec cinq voisins consentants, à votre sanctuaire : un lieu fixé plus tôt en y lançant ce sort."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: cleric, level: 6 }]
      components: [verbal]
      range: { type: fixed, feet: 5 }
      maxTargets: 0
