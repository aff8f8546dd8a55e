- name: { en: Telekinetic Force, fr: Force télékinétique }
  type: power
  icon: magic-palm
  level: 3
  automated: false
  notes:
    en: "Moves or handles one object of up to 250 lb., 20 ft. a round. Only a holder saves. After 5 rounds you may try to break an unattended one, with your key ability for Strength."
    fr: "Déplace ou manipule un objet de 125 kg au plus, de 6 m par round. Seul un porteur a droit au jet. Après 5 rounds, vous pouvez tenter de briser un objet libre, votre caractéristique primordiale remplaçant la Force."
  actions:
    - nature: power
      school: psychokinesis
      descriptors: [force]
      lists: [{ list: psionWilder, level: 3 }]
      displays: [visual]
      range: { type: medium }
      duration: { time: "@casterLevel rounds", concentration: true }
      save: { type: will, objects: true }
      resistible: true
      maxTargets: 1
      augments: [{ id: weight, name: { en: +25 lb., fr: "+12,5 kg" } }]

- name: { en: Telekinetic Maneuver, fr: Manœuvre télékinétique }
  type: power
  icon: push
  level: 4
  automated: false
  notes:
    en: "Once a round, bull rush, disarm, grapple or trip from afar, with no attack of opportunity or counter. Use your manifester level for base attack, and Intelligence for Strength or Dexterity."
    fr: "Une fois par round, bousculade, désarmement, lutte ou croc-en-jambe à distance, sans attaque d’opportunité ni riposte. Le niveau de manifestation remplace le bonus de base, et l’Intelligence la Force ou la Dextérité."
  actions:
    - nature: power
      school: psychokinesis
      descriptors: [force]
      lists: [{ list: psionWilder, level: 4 }]
      displays: [visual]
      range: { type: medium }
      duration: { time: "@casterLevel rounds", concentration: true }
      resistible: true
      maxTargets: 1
      augments: [{ id: bonus, name: { en: +1 to the checks, fr: +1 aux tests }, cost: 2 }]

- name: { en: "Telekinetic Sphere, Psionic", fr: Sphère télékinétique psionique }
  type: power
  icon: bubble-field
  level: 8
  automated: false
  notes:
    en: "A globe of force, 1 ft. across a level, shuts in what fits. Nothing passes either way, and only disintegration or the like breaks it. By concentrating you move it 30 ft. a round, with up to 5,000 lb. inside."
    fr: "Un globe de force de 30 cm de diamètre par niveau enferme ce qui y tient. Rien ne le traverse, et seule une désintégration ou un effet proche le brise. En vous concentrant, vous le déplacez de 9 m par round, avec 2 500 kg au plus."
  actions:
    - nature: power
      school: psychokinesis
      descriptors: [force]
      lists: [{ list: kineticist, level: 8 }]
      displays: [material]
      range: { type: close }
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: ref, objects: true }
      resistible: true
      maxTargets: 1

- name: { en: Telekinetic Thrust, fr: Poussée télékinétique }
  type: power
  icon: thrown-daggers
  level: 3
  automated: false
  notes:
    en: "Hurls up to 250 lb., 10 ft. a level; the GM moves what is thrown. A thrown object needs a ranged attack with Intelligence, and deals a weapon’s dice, or from 1 to 1d6 for each 25 lb."
    fr: "Projette jusqu’à 125 kg, à 3 m par niveau ; le MJ déplace ce qui est lancé. Un objet demande une attaque à distance avec l’Intelligence et inflige les dés d’une arme, ou de 1 à 1d6 par 12,5 kg."
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: psionWilder, level: 3 }]
      displays: [visual]
      range: { type: medium }
      save: { type: will, objects: true }
      resistible: true
      maxTargets: "min(@casterLevel,15)"
      augments: [{ id: weight, name: { en: +25 lb., fr: "+12,5 kg" } }]
      variants:
        - id: wall
          name: { en: Against a solid surface, fr: Contre une surface dure }
          effects: [{ kind: damage, amount: 1d6, type: bludgeoning }]
        - { id: away, name: { en: Into the open, fr: Dans le vide }, effects: [] }

- name: { en: Telempathic Projection, fr: Projection télempathique }
  type: power
  icon: charm
  level: 1
  notes:
    en: "The subject’s attitude to you improves a step. Use the second action on whoever is about to sway or read it."
    fr: "L’attitude du sujet envers vous s’améliore d’un cran. Utilisez la seconde action sur qui s’apprête à l’influencer ou à le jauger."
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting, charm]
      lists: [{ list: psionWilder, level: 1 }]
      displays: [visual]
      range: { type: medium }
      duration: { time: "@casterLevel minutes" }
      save: { type: will }
      resistible: true
      maxTargets: 1
      effects:
        - { kind: buff, traits: [] }
        - { kind: sustain }
    - id: sway
      name: { en: Play on its mood, fr: Jouer sur son humeur }
      when: [running]
      nature: power
      activation: free
      range: { type: unlimited }
      effects:
        - kind: buff
          name: { en: Play on its mood, fr: Jouer sur son humeur }
          duration: 1 round
          traits:
            - { kind: modifier, to: skill.bluff, value: 4 }
            - { kind: modifier, to: skill.diplomacy, value: 4 }
            - { kind: modifier, to: skill.intimidate, value: 4 }
            - { kind: modifier, to: skill.perform, value: 4 }
            - { kind: modifier, to: skill.senseMotive, value: 4 }

- name: { en: "Teleport, Psionic", fr: Téléportation psionique }
  type: power
  icon: teleport
  level: 5
  automated: false
  notes:
    en: "You and one willing Medium creature for every three levels travel up to 100 miles a level. The GM rolls for error as for the spell, by how well you know the place, and moves the tokens."
    fr: "Vous et une créature consentante de taille M par tranche de trois niveaux franchissez jusqu’à 150 km par niveau. Le MJ tire l’erreur comme pour le sort, selon votre connaissance du lieu, et déplace les pions."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: nomad, level: 5 }]
      displays: [visual]
      range: { type: reach }
      maxTargets: 1+floor(@casterLevel/3)
      willing: true

- name: { en: "Teleport, Psionic Greater", fr: Téléportation suprême psionique }
  type: power
  icon: magic-portal
  level: 8
  automated: false
  notes:
    en: "You and one willing Medium creature for every three levels reach, without error, any place on this plane that you have seen or had well described. The GM moves the tokens."
    fr: "Vous et une créature consentante de taille M par tranche de trois niveaux atteignez sans erreur tout lieu de ce plan, vu ou bien décrit. Le MJ déplace les pions."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 8 }]
      displays: [visual]
      range: { type: reach }
      maxTargets: 1+floor(@casterLevel/3)
      willing: true

- name: { en: "Teleportation Circle, Psionic", fr: Cercle de téléportation psionique }
  type: power
  icon: portal
  level: 9
  automated: false
  notes:
    en: "Whoever steps in this faint circle, 5 ft. in radius, is sent without error to a place on this plane that you chose."
    fr: "Quiconque entre dans ce cercle discret de 1,50 m de rayon est envoyé sans erreur en un lieu de ce plan choisi par vous."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: nomad, level: 9 }]
      displays: [mental]
      activation: long
      time: 10 minutes
      range: { type: fixed, feet: 0 }
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      resistible: true
      maxTargets: 0

- name: { en: Teleport Trigger, fr: Téléportation conditionnelle }
  type: power
  icon: star-gate
  level: 5
  automated: false
  notes:
    en: "Name an event and a destination. Just after the event you manifest psionic teleport, even out of turn, if you know it and can pay."
    fr: "Nommez un événement et une destination. Juste après l’événement, vous manifestez téléportation psionique, même hors de votre tour, si vous la connaissez et pouvez la payer."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: nomad, level: 5 }]
      displays: [material]
      range: { type: personal }
      duration: { time: "@casterLevel hours", dismissible: true }

- name: { en: Temporal Acceleration, fr: Accélération temporelle }
  type: power
  icon: fast-forward-button
  level: 6
  automated: false
  notes:
    en: "Take one round of actions at once. Nobody can detect you, and you cannot affect creatures or what they carry. You are shaken on your return; the GM ignores that during the extra rounds."
    fr: "Jouez aussitôt un round d’actions. Nul ne vous détecte, et vous n’affectez ni les créatures ni ce qu’elles portent. Vous êtes secoué à votre retour ; le MJ n’en tient pas compte durant les rounds gagnés."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 6 }]
      activation: swift
      range: { type: personal }
      augments: [{ id: duration, name: { en: +1 apparent round, fr: +1 round apparent }, cost: 4 }]
      effects: [{ kind: condition, id: shaken, duration: 1 round }]

- name: { en: Thicken Skin, fr: Peau épaisse }
  type: power
  icon: scale-mail
  level: 1
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: egoist, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [material, olfactory]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes }
      augments:
        - { id: bonus, name: { en: +1 AC, fr: +1 à la CA }, cost: 3 }
        - { id: swift, name: { en: Swift action, fr: Action rapide }, cost: 6, max: 1, activation: swift }
      effects:
        - { kind: buff, traits: [{ kind: modifier, to: ac, value: 1+@augment.bonus, type: naturalEnhancement }] }

- name: { en: Thought Shield, fr: Bouclier de pensées }
  type: power
  icon: brain
  level: 2
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 2 }, { list: psychicWarrior, level: 2 }]
      displays: [auditory]
      activation: immediate
      range: { type: personal }
      duration: { time: (1+@extra) rounds }
      augments: [{ id: resistance, name: { en: "+1 resistance, +1 round", fr: "+1 à la résistance, +1 round" } }]
      effects:
        - kind: buff
          traits: [{ kind: spellResistance, psionic: true, amount: 13+@extra, when: ["descriptor:mindAffecting"] }]

- name: { en: Time Hop, fr: Saut dans le temps }
  type: power
  icon: time-trap
  level: 3
  notes:
    en: "A Medium or smaller subject, or 300 lb. of object, unless augmented. Targets stand within 15 ft. of one another."
    fr: "Un sujet de taille M au plus, ou 150 kg d’objet, sauf amélioration. Les cibles sont à 4,50 m au plus les unes des autres."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 3 }]
      displays: [auditory, visual]
      range: { type: close }
      duration: { time: "@casterLevel rounds" }
      save: { type: will }
      resistible: true
      maxTargets: 1+@augment.targets
      augments:
        - id: size
          name: { en: "One size larger, or twice the weight", fr: "Une taille de plus, ou le double du poids" }
          cost: 2
        - { id: targets, name: { en: One more target, fr: Une cible de plus }, cost: 2 }
      affects: ["@foe.size<=@augment.size"]
      effects:
        - { kind: timeHop, dc: 15 }

- name: { en: "Time Hop, Mass", fr: Saut dans le temps de groupe }
  type: power
  icon: sands-of-time
  level: 8
  notes:
    en: "The subjects leave time for as many hours as you choose, up to your level."
    fr: "Les sujets quittent le temps pour le nombre d’heures choisi, au plus votre niveau."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: nomad, level: 8 }]
      displays: [auditory, visual]
      range: { type: close }
      duration: { time: "(@casterLevel-@input.sooner) hours" }
      willing: true
      augments:
        - id: immediate
          name: { en: Immediate action, fr: Action immédiate }
          cost: 6
          max: 1
          activation: immediate
      inputs:
        - {
            id: sooner,
            name: { en: Hours fewer than your level, fr: Heures de moins que votre niveau },
            max: "@casterLevel-1",
          }
      effects:
        - { kind: timeHop }

- name: { en: Time Regression, fr: Régression temporelle }
  type: power
  icon: anticlockwise-rotation
  level: 9
  automated: false
  notes:
    en: "Play goes back to just before your previous turn, and only you remember. The GM undoes the cards since then; the XP stay spent."
    fr: "Le jeu revient juste avant votre tour précédent, et vous seul vous en souvenez. Le MJ annule les cartes jouées depuis ; les PX restent dépensés."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: nomad, level: 9 }]
      range: { type: personal }
      xp: 1000

- name: { en: Timeless Body, fr: Corps intemporel }
  type: power
  icon: hourglass
  level: 9
  automated: false
  notes:
    en: "Nothing affects you, good or bad, until your next turn ends; the GM rules on that last turn. It cannot be quickened."
    fr: "Rien ne vous affecte, en bien ou en mal, jusqu’à la fin de votre prochain tour ; le MJ arbitre ce dernier tour. Elle ne peut être rendue instantanée."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 9 }]
      displays: [material]
      range: { type: personal }
      duration: { time: 1 round }
      effects:
        - kind: buff
          traits:
            - { kind: untouchable }
            - kind: immunity
              to:
                [
                  weapons,
                  magic,
                  psionics,
                  bludgeoning,
                  piercing,
                  slashing,
                  acid,
                  cold,
                  electricity,
                  fire,
                  sonic,
                  force,
                  untyped,
                  poison,
                  disease,
                  death,
                  mindAffecting,
                  abilityDamage,
                  abilityDrain,
                  energyDrain,
                ]

- name: { en: "Tongues, Psionic", fr: Don des langues psionique }
  type: power
  icon: conversation
  level: 2
  automated: false
  notes:
    en: "You speak and understand any language, except with creatures immune to mind-affecting powers."
    fr: "Vous parlez et comprenez toute langue, sauf avec les créatures immunisées contre les effets mentaux."
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 2 }]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes }

- name: { en: Tornado Blast, fr: Tornade }
  type: power
  icon: tornado
  level: 9
  notes:
    en: "Aim the vortex at one creature with the second action, if you wish."
    fr: "Si vous le souhaitez, visez une créature avec le vortex grâce à la seconde action."
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: kineticist, level: 9 }]
      displays: [auditory, visual]
      activation: long
      time: 1 round
      range: { type: long }
      save: { type: ref, onSuccess: half, dcBonus: floor(@extra/2) }
      area: { shape: spread, feet: 40 }
      augments:
        - id: damage
          name: { en: "+1d6 damage, +1 DC for every two", fr: "+1d6 aux dégâts, +1 au DD tous les deux" }
          max: 7
      effects:
        - { kind: damage, amount: (17+@extra)d6, type: untyped }
        - { kind: scatter, feet: 1d4*10 }
        - { kind: buff, onSelf: true, duration: 1 round, endsOn: [action], traits: [] }
    - id: vortex
      name: { en: Aim the vortex, fr: Viser avec le vortex }
      when: [running]
      nature: power
      activation: attack
      range: { type: long }
      attack: { ranged: true, touch: true }
      effects: [{ kind: damage, amount: 8d6, type: untyped }]

- name: { en: Touchsight, fr: Vision tactile }
  type: power
  icon: radar-sweep
  level: 3
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 3 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      augments: [{ id: radius, name: { en: +10 ft. radius, fr: +3 m de rayon }, cost: 2, max: 10 }]
      effects:
        - kind: buff
          when: ["@augment.radius>=0", "@augment.radius<=0"]
          traits: [{ kind: sense, sense: blindsight, feet: 60 }]
        - kind: buff
          when: ["@augment.radius>=1", "@augment.radius<=1"]
          traits: [{ kind: sense, sense: blindsight, feet: 70 }]
        - kind: buff
          when: ["@augment.radius>=2", "@augment.radius<=2"]
          traits: [{ kind: sense, sense: blindsight, feet: 80 }]
        - kind: buff
          when: ["@augment.radius>=3", "@augment.radius<=3"]
          traits: [{ kind: sense, sense: blindsight, feet: 90 }]
        - kind: buff
          when: ["@augment.radius>=4", "@augment.radius<=4"]
          traits: [{ kind: sense, sense: blindsight, feet: 100 }]
        - kind: buff
          when: ["@augment.radius>=5", "@augment.radius<=5"]
          traits: [{ kind: sense, sense: blindsight, feet: 110 }]
        - kind: buff
          when: ["@augment.radius>=6", "@augment.radius<=6"]
          traits: [{ kind: sense, sense: blindsight, feet: 120 }]
        - kind: buff
          when: ["@augment.radius>=7", "@augment.radius<=7"]
          traits: [{ kind: sense, sense: blindsight, feet: 130 }]
        - kind: buff
          when: ["@augment.radius>=8", "@augment.radius<=8"]
          traits: [{ kind: sense, sense: blindsight, feet: 140 }]
        - kind: buff
          when: ["@augment.radius>=9", "@augment.radius<=9"]
          traits: [{ kind: sense, sense: blindsight, feet: 150 }]
        - kind: buff
          when: ["@augment.radius>=10", "@augment.radius<=10"]
          traits: [{ kind: sense, sense: blindsight, feet: 160 }]

- name: { en: Tower of Iron Will, fr: Tour de volonté de fer }
  type: power
  icon: stone-tower
  level: 5
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 5 }]
      displays: [auditory]
      activation: immediate
      range: { type: personal }
      duration: { time: (1+@extra) rounds }
      maxTargets: 1
      augments: [{ id: resistance, name: { en: "+1 resistance, +1 round", fr: "+1 à la résistance, +1 round" } }]
      effects:
        - kind: zone
          follows: true
          feet: 10
          traits: [{ kind: spellResistance, psionic: true, amount: 19+@extra, when: ["descriptor:mindAffecting"] }]

- name: { en: Trace Teleport, fr: Pistage de téléportation }
  type: power
  icon: footsteps
  level: 4
  automated: false
  notes:
    en: "You learn where each teleportation made within range in the last minute led, and may follow as to a place seen casually."
    fr: "Vous apprenez où menait chaque téléportation faite à portée dans la dernière minute, et pouvez suivre comme vers un lieu simplement aperçu."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 4 }]
      displays: [visual]
      range: { type: close }
      area:
        {
          shape: spread,
          feet: "25+5*floor(@casterLevel/2)+@augment.range*(75+10*@casterLevel-5*floor(@casterLevel/2))",
        }
      maxTargets: 0
      augments:
        - { id: range, name: { en: Medium range, fr: Portée moyenne }, cost: 2, max: 1, range: { type: medium } }

- name: { en: True Creation, fr: Création véritable }
  type: power
  icon: anvil-impact
  level: 9
  automated: false
  notes:
    en: "Makes a real, lasting, nonpsionic object of plant or mineral matter, up to 1 cubic foot a level. Fine work needs a Craft check."
    fr: "Crée un objet réel, durable et non psionique, végétal ou minéral, de 30 dm³ par niveau au plus. Un ouvrage délicat demande un test d’Artisanat."
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: shaper, level: 9 }]
      activation: long
      time: 10 minutes
      range: { type: close }
      maxTargets: 0
      inputs: [{ id: price, name: { en: Value in gp, fr: Valeur en po }, initial: 5 }]
      xp: "max(1,floor(@input.price/5))"

- name: { en: True Metabolism, fr: Métabolisme parfait }
  type: power
  icon: heart-beats
  level: 8
  notes:
    en: You may instead spend the whole duration regrowing a lost limb. It needs a Constitution score.
    fr: Vous pouvez plutôt consacrer toute la durée à faire repousser un membre. Il faut une valeur de Constitution.
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 8 }]
      displays: [material]
      activation: long
      time: 1 round
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }
      affects: ["!foe:type:undead", "!foe:type:construct"]
      effects: [{ kind: buff, traits: [{ kind: fastHealing, amount: 10 }] }]

- name: { en: "True Seeing, Psionic", fr: Vision lucide psionique }
  type: power
  icon: all-seeing-eye
  level: 5
  automated: false
  notes:
    en: "Left to the GM: illusions, true forms and magically hidden doors."
    fr: "Laissés au MJ : les illusions, les formes véritables et les portes cachées par magie."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 5 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }
      effects: [{ kind: buff, traits: [{ kind: sense, sense: truesight, feet: 120 }] }]

- name: { en: Truevenom, fr: Venin véritable }
  type: power
  icon: poison
  level: 4
  notes: { en: Pick a claw., fr: Choisissez une griffe. }
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 4 }]
      displays: [material]
      activation: swift
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }
      effects:
        - kind: imbueWeapon
          sort: natural
          dose:
            - kind: poison
              name: { en: Truevenom, fr: Venin véritable }
              dc: 14+@key
              initial: [{ kind: abilityDamage, ability: con, amount: 1d8 }]
              secondary: [{ kind: abilityDamage, ability: con, amount: 1d8 }]

- name: { en: Truevenom Weapon, fr: Arme au venin véritable }
  type: power
  icon: dripping-blade
  level: 4
  notes:
    en: End it if you let go of the weapon.
    fr: Retirez l’effet si vous lâchez l’arme.
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 4 }]
      displays: [material]
      activation: swift
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }
      effects:
        - kind: imbueWeapon
          sort: made
          dose:
            - kind: poison
              name: { en: Truevenom, fr: Venin véritable }
              dc: 14+@key
              initial: [{ kind: abilityDamage, ability: con, amount: 1d8 }]
              secondary: [{ kind: abilityDamage, ability: con, amount: 1d8 }]
