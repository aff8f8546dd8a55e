- name: { en: Call to Mind, fr: Remémoration }
  type: power
  icon: think
  level: 1
  notes:
    en: Retry one failed Knowledge check straight away.
    fr: Retentez aussitôt un test de Connaissances raté.
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 1 }]
      displays: [mental]
      activation: long
      time: 1 minute
      range: { type: personal }
      effects:
        - kind: buff
          duration: 1 round
          traits:
            - { kind: modifier, to: skill.knowledgeArcana, value: 4, type: competence }
            - { kind: modifier, to: skill.knowledgeArchitecture, value: 4, type: competence }
            - { kind: modifier, to: skill.knowledgeDungeoneering, value: 4, type: competence }
            - { kind: modifier, to: skill.knowledgeGeography, value: 4, type: competence }
            - { kind: modifier, to: skill.knowledgeHistory, value: 4, type: competence }
            - { kind: modifier, to: skill.knowledgeLocal, value: 4, type: competence }
            - { kind: modifier, to: skill.knowledgeNature, value: 4, type: competence }
            - { kind: modifier, to: skill.knowledgeNobility, value: 4, type: competence }
            - { kind: modifier, to: skill.knowledgePlanes, value: 4, type: competence }
            - { kind: modifier, to: skill.knowledgePsionics, value: 4, type: competence }
            - { kind: modifier, to: skill.knowledgeReligion, value: 4, type: competence }

- name: { en: Call Weaponry, fr: Appel d’arme }
  type: power
  icon: sword-array
  level: 1
  automated: false
  notes:
    en: "Add an ordinary weapon of a kind that you name to your gear, with 3d6 shots if it needs them. It counts as magic against damage reduction, and goes back after 2 rounds out of your hand."
    fr: "Ajoutez à votre équipement une arme ordinaire du type choisi, avec 3d6 munitions au besoin. Elle compte comme magique contre la réduction des dégâts et repart après 2 rounds hors de votre main."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psychicWarrior, level: 1 }]
      displays: [material]
      activation: long
      range: { type: fixed, feet: 0 }
      maxTargets: 0
      duration: { time: "@casterLevel minutes", dismissible: true }
      augments: [{ id: bonus, name: { en: +1 enhancement, fr: +1 d’altération }, cost: 4 }]

- name: { en: Catapsi, fr: Catapsi }
  type: power
  icon: static-waves
  level: 5
  automated: false
  notes:
    en: "Left to the GM: a psi-like ability takes a full round inside the field, and power resistance keeps a creature out of it."
    fr: "À la charge du MJ : dans le champ, un pouvoir psionique demande une action complexe, et la résistance psionique peut en préserver une créature."
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 5 }, { list: psychicWarrior, level: 5 }]
      displays: [mental, visual]
      range: { type: personal }
      duration: { time: "@casterLevel rounds" }
      save: { type: will }
      resistible: true
      augments: [{ id: radius, name: { en: +5 ft. radius, fr: "+1,50 m de rayon" }, cost: 4 }]
      effects:
        - kind: zone
          feet: 30+5*@augment.radius
          follows: true
          affects: others
          traits: [{ kind: interference, amount: 4, dc: "@dc" }]

- name: { en: Catfall, fr: Chute féline }
  type: power
  icon: cat
  level: 1
  automated: false
  notes:
    en: "You land on your feet, and the fall counts as 10 ft. shorter. It ends when you land."
    fr: Vous retombez sur vos pieds et la chute compte pour 3 m de moins. Prend fin à l’atterrissage.
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [auditory]
      activation: immediate
      range: { type: personal }
      duration: { time: "@casterLevel rounds" }
      augments: [{ id: height, name: { en: 10 ft. shorter still, fr: Encore 3 m de moins } }]

- name: { en: Chameleon, fr: Caméléon }
  type: power
  icon: chameleon-glyph
  level: 2
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: egoist, level: 2 }, { list: psychicWarrior, level: 1 }]
      displays: [olfactory]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      effects:
        - { kind: buff, traits: [{ kind: modifier, to: skill.hide, value: 10, type: enhancement }] }

- name: { en: "Charm, Psionic", fr: Charme psionique }
  type: power
  icon: charm
  level: 1
  notes:
    en: "Humanoids only, unless augmented. The target takes you for a trusted friend, until you or your allies attack it."
    fr: "Humanoïdes seulement, sauf amélioration. La cible vous tient pour un ami de confiance, jusqu’à ce que vous ou vos alliés l’attaquiez."
  actions:
    - nature: power
      school: telepathy
      descriptors: [charm, mindAffecting]
      lists: [{ list: telepath, level: 1 }]
      displays: [mental]
      range: { type: close }
      maxTargets: 1
      affects:
        [
          "foe:type:humanoid|foe:type:animal|foe:type:fey|foe:type:giant|foe:type:magicalBeast|foe:type:monstrousHumanoid|foe:type:aberration|foe:type:dragon|foe:type:elemental|foe:type:outsider",
          "foe:type:humanoid|foe:type:animal|foe:type:fey|foe:type:giant|foe:type:magicalBeast|foe:type:monstrousHumanoid|@augment.monsters>=1",
          "foe:type:humanoid|@augment.beasts+@augment.monsters>=1",
        ]
      duration: { time: "@casterLevel hours" }
      save: { type: will, dcBonus: floor(@extra/2) }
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
        - id: days
          name: { en: Lasts days, fr: Dure des jours }
          cost: 4
          max: 1
          duration: { time: "@casterLevel days" }
      variants:
        - { id: calm, name: { en: Target at ease, fr: Cible sereine } }
        - id: threatened
          name: { en: Target threatened by your side, fr: Cible menacée par votre camp }
          save: { type: will, dcBonus: floor(@extra/2)-5 }
      effects: [{ kind: condition, id: charmed }]

- name: { en: Clairtangent Hand, fr: Main clairvoyante }
  type: power
  icon: hand-of-god
  level: 5
  automated: false
  notes:
    en: "Gives clairvoyant sense at any distance, and far hand at the place that you see."
    fr: "Donne sens clairvoyant à toute distance, et main distante dans le lieu observé."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: seer, level: 5 }]
      displays: [auditory, mental, visual]
      range: { type: unlimited }
      maxTargets: 0
      duration: { time: "@casterLevel minutes", dismissible: true }
      augments:
        - id: telekinesis
          name:
            en: "Telekinetic force, maneuver or thrust; ends once it deals damage"
            fr: "Force, manœuvre ou poussée télékinétique ; cesse aux premiers dégâts"
          cost: 8
          max: 1

- name: { en: Clairvoyant Sense, fr: Sens clairvoyant }
  type: power
  icon: all-seeing-eye
  level: 2
  automated: false
  notes:
    en: "You see and hear from a fixed spot on your plane that you know or that is obvious, such as behind a door. Only natural senses work; in ordinary darkness you see 10 ft., in magical darkness nothing."
    fr: "Vous voyez et entendez depuis un point fixe de votre plan, connu ou évident, comme derrière une porte. Seuls les sens naturels servent ; vous voyez à 3 m dans le noir ordinaire, et rien dans les ténèbres magiques."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: seer, level: 2 }]
      displays: [auditory, visual]
      range: { type: unlimited }
      maxTargets: 0
      duration: { time: "@casterLevel minutes", dismissible: true }

- name: { en: Claw of Energy, fr: Griffe d’énergie }
  type: power
  icon: fire-punch
  level: 4
  notes:
    en: "It works on claws of the beast, and on a weapon named Claw or Claws."
    fr: Agit sur les griffes bestiales et sur une arme dont le nom anglais est Claw ou Claws.
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: psychicWarrior, level: 4 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: "@casterLevel rounds" }
      variants:
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects:
            - kind: buff
              traits:
                - kind: attackEffects
                  when: ["feature:clawsOfTheBeast|feature:claw|feature:claws"]
                  effects:
                    - { kind: damage, amount: 1d6, type: fire }
                    - { kind: damage, amount: 1d10, type: fire, when: [critical] }
                - { kind: rival, group: clawOfEnergy }
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          effects:
            - kind: buff
              traits:
                - kind: attackEffects
                  when: ["feature:clawsOfTheBeast|feature:claw|feature:claws"]
                  effects:
                    - { kind: damage, amount: 1d6, type: cold }
                    - { kind: damage, amount: 1d10, type: cold, when: [critical] }
                - { kind: rival, group: clawOfEnergy }
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          effects:
            - kind: buff
              traits:
                - kind: attackEffects
                  when: ["feature:clawsOfTheBeast|feature:claw|feature:claws"]
                  effects:
                    - { kind: damage, amount: 1d6, type: electricity }
                    - { kind: damage, amount: 1d10, type: electricity, when: [critical] }
                - { kind: rival, group: clawOfEnergy }

- name: { en: Claws of the Beast, fr: Griffes bestiales }
  type: power
  icon: claws
  level: 1
  notes:
    en: "A Medium creature’s claws deal 1d4, then 1d6, 1d8, 2d6 and so on with each augment. They replace your other attacks that round, and leave your hands usable. Buy the dearer augment only after three of the cheaper."
    fr: "À taille M, elles infligent 1d4, puis 1d6, 1d8, 2d6 et ainsi de suite à chaque amélioration. Elles remplacent vos autres attaques du round et laissent vos mains libres. Ne prenez l’amélioration la plus chère qu’après trois de l’autre."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 1 }]
      displays: [visual]
      activation: swift
      range: { type: personal }
      duration: { time: "@casterLevel hours" }
      augments:
        - id: size
          name: { en: "Larger dice, up to 7 points", fr: "Dés supérieurs, jusqu’à 7 points" }
          cost: 2
          max: 3
        - id: keener
          name: { en: "Larger dice, beyond 7 points", fr: "Dés supérieurs, au-delà de 7 points" }
          cost: 4
          max: 3
    - id: claw
      name: { en: Claw, fr: Griffe }
      when: [running]
      activation: attack
      range: { type: reach }
      attack: {}
      effects:
        - kind: damage
          amount: 1d3
          type: slashing
          tags: [piercing]
          strength: 1
          when: ["@size+@augment.size+@augment.keener<=-1"]
        - kind: damage
          amount: 1d4
          type: slashing
          tags: [piercing]
          strength: 1
          when: ["@size+@augment.size+@augment.keener>=0", "@size+@augment.size+@augment.keener<=0"]
        - kind: damage
          amount: 1d6
          type: slashing
          tags: [piercing]
          strength: 1
          when: ["@size+@augment.size+@augment.keener>=1", "@size+@augment.size+@augment.keener<=1"]
        - kind: damage
          amount: 1d8
          type: slashing
          tags: [piercing]
          strength: 1
          when: ["@size+@augment.size+@augment.keener>=2", "@size+@augment.size+@augment.keener<=2"]
        - kind: damage
          amount: (@size+@augment.size+@augment.keener-1)d6
          type: slashing
          tags: [piercing]
          strength: 1
          when: ["@size+@augment.size+@augment.keener>=3"]
    - id: claws
      name: { en: Both claws, fr: Les deux griffes }
      when: [running]
      activation: full
      routine: [{ feature: clawsOfTheBeast, action: claw }, { feature: clawsOfTheBeast, action: claw }]

- name: { en: Claws of the Vampire, fr: Griffes du vampire }
  type: power
  icon: vampire-dracula
  level: 3
  notes:
    en: "It works on claws of the beast, and on a weapon named Claw or Claws."
    fr: "Agit sur les griffes données par une faculté, et sur une arme de griffes (clé claw ou claws)."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 3 }]
      displays: [material, visual]
      range: { type: personal }
      duration: { time: "@casterLevel rounds" }
      effects:
        - kind: buff
          traits:
            - kind: vampiric
              when: ["feature:clawsOfTheBeast|feature:claw|feature:claws", "!foe:running:biofeedback"]

- name: { en: Cloud Mind, fr: Esprit embrumé }
  type: power
  icon: dust-cloud
  level: 2
  notes:
    en: "Use the second action on a target if you plainly change its surroundings or attack someone else, or if an ally spends a move action to warn it."
    fr: "Utilisez la seconde action sur une cible si vous modifiez visiblement les lieux ou attaquez quelqu’un d’autre, ou si un allié l’avertit par une action de mouvement."
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 2 }]
      range: { type: close }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      save: { type: will }
      resistible: true
      effects:
        - { kind: buff, endsOn: [attackedByUser], traits: [{ kind: quality, id: oblivious }] }
        - { kind: sustain }
    - id: doubt
      name: { en: The subject saves again, fr: Le sujet rejoue sa sauvegarde }
      when: [running]
      nature: ex
      activation: free
      effects: [{ kind: saveAgain, names: [cloudMind] }]

- name: { en: "Cloud Mind, Mass", fr: Esprit embrumé de groupe }
  type: power
  icon: fluffy-cloud
  level: 6
  notes:
    en: "Use the second action on a target if you plainly change its surroundings or attack someone else, or if an ally spends a move action to warn it."
    fr: "Utilisez la seconde action sur une cible si vous modifiez visiblement les lieux ou attaquez quelqu’un d’autre, ou si un allié l’avertit par une action de mouvement."
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 6 }]
      range: { type: close }
      maxTargets: "@casterLevel"
      duration: { time: "@casterLevel minutes" }
      save: { type: will }
      resistible: true
      effects:
        - { kind: buff, endsOn: [attackedByUser], traits: [{ kind: quality, id: oblivious }] }
        - { kind: sustain }
    - id: doubt
      name: { en: The subject saves again, fr: Le sujet rejoue sa sauvegarde }
      when: [running]
      nature: ex
      activation: free
      effects: [{ kind: saveAgain, names: [cloudMindMass] }]

- name: { en: Compression, fr: Compression }
  type: power
  icon: contract
  level: 1
  notes:
    en: "Your gear shrinks too, until it leaves your hands."
    fr: "Votre équipement rétrécit aussi, tant qu’il ne vous quitte pas."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 1 }]
      displays: [olfactory]
      range: { type: personal }
      duration: { time: "@casterLevel rounds", dismissible: true }
      augments:
        - { id: size, name: { en: Two sizes, fr: Deux tailles }, cost: 6, max: 1 }
        - { id: swift, name: { en: Swift action, fr: Action rapide }, cost: 6, max: 1, activation: swift }
        - id: longer
          name: { en: Lasts minutes, fr: Dure des minutes }
          cost: 2
          max: 1
          duration: { time: "@casterLevel minutes", dismissible: true }
      effects:
        - kind: buff
          traits:
            - { kind: resize, steps: -1-@augment.size }
            - { kind: modifier, to: dex, value: 2+2*@augment.size, type: size }
            - { kind: modifier, to: str, value: -2-2*@augment.size, type: size }

- name: { en: Conceal Thoughts, fr: Dissimulation des pensées }
  type: power
  icon: domino-mask
  level: 1
  notes:
    en: The Bluff bonus is for hiding your true intent from Sense Motive.
    fr: Le bonus de Bluff sert à cacher vos véritables intentions à la Psychologie.
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [mental]
      range: { type: close }
      maxTargets: 1
      willing: true
      duration: { time: "@casterLevel hours" }
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: skill.bluff, value: 10, type: circumstance }
            - kind: modifier
              to: save
              value: 4
              when: ["feature:readThoughts|feature:mindProbe|feature:detectThoughts"]

- name: { en: Concealing Amorpha, fr: Membrane de dissimulation }
  type: power
  icon: fog
  level: 2
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: psionWilder, level: 2 }, { list: psychicWarrior, level: 2 }]
      displays: [material]
      range: { type: fixed, feet: 0 }
      maxTargets: 0
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects: [{ kind: buff, traits: [{ kind: concealment, percent: 20 }] }]

- name: { en: "Concealing Amorpha, Greater", fr: Membrane de dissimulation suprême }
  type: power
  icon: shadow-follower
  level: 3
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: shaper, level: 3 }, { list: psychicWarrior, level: 3 }]
      displays: [material]
      range: { type: fixed, feet: 0 }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      effects: [{ kind: buff, traits: [{ kind: concealment, percent: 50 }] }]

- name: { en: Concussion Blast, fr: Choc télékinétique }
  type: power
  icon: punch-blast
  level: 2
  notes:
    en: "You must see each target, and each must be within 15 ft. of another."
    fr: "Vous devez voir chaque cible, et chacune doit être à 4,50 m d’une autre."
  actions:
    - nature: power
      school: psychokinesis
      descriptors: [force]
      lists: [{ list: psionWilder, level: 2 }]
      displays: [auditory]
      range: { type: medium }
      maxTargets: 1+@augment.targets
      resistible: true
      augments:
        - { id: damage, name: { en: +1d6 damage, fr: +1d6 aux dégâts }, cost: 2 }
        - { id: targets, name: { en: One more target, fr: Une cible de plus }, cost: 2 }
      variants:
        - { id: lethal, name: { en: Lethal, fr: Létal } }
        - id: nonlethal
          name: { en: Nonlethal, fr: Non létal }
          effects: [{ kind: damage, amount: (1+@augment.damage)d6, type: force, nonlethal: true }]
      effects: [{ kind: damage, amount: (1+@augment.damage)d6, type: force }]

- name: { en: "Contingency, Psionic", fr: Prévoyance psionique }
  type: power
  icon: time-trap
  level: 6
  automated: false
  notes:
    en: "Pay now for a second power on yourself, of a level up to a third of your manifester level (6 at most), and state a clear trigger. It takes effect the moment that happens: apply it, and end this. One at a time."
    fr: "Payez dès maintenant une seconde faculté sur vous-même, d’un niveau d’au plus le tiers de votre niveau de manifestation (6 au maximum), et fixez un déclencheur clair. Elle agit dès qu’il survient : appliquez-la et terminez celle-ci. Une seule à la fois."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 6 }]
      displays: [olfactory]
      activation: long
      time: 10 minutes
      range: { type: personal }
      duration: { time: "@casterLevel days", dismissible: true, discharge: true }
      xp: 15

- name: { en: Control Air, fr: Contrôle de l’air }
  type: power
  icon: whirlwind
  level: 2
  automated: false
  notes:
    en: "Raise or lower the wind by up to 10 mph, and turn it by up to 90°. A strong wind can check, fell or blow away creatures."
    fr: "Augmentez ou réduisez le vent de 15 km/h au plus, et déviez-le de 90° au plus. Un vent fort peut stopper, renverser ou emporter des créatures."
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: kineticist, level: 2 }]
      displays: [mental]
      range: { type: long }
      area: { shape: spread, feet: 50 }
      maxTargets: 0
      duration: { concentration: true, time: "@casterLevel minutes" }
      augments: [{ id: speed, name: { en: 10 mph more, fr: 15 km/h de plus }, max: 5 }]

- name: { en: Control Body, fr: Contrôle du corps }
  type: power
  icon: puppet
  level: 4
  automated: false
  notes:
    en: "Medium or smaller, unless augmented. You work the limbs of a human-shaped creature while you can see it; its mind and voice stay its own. It strikes with your base attack plus your Intelligence bonus, adds that bonus to damage, and makes no attacks of opportunity. You may instead hold it helpless."
    fr: "Taille M ou moins, sauf amélioration. Vous actionnez les membres d’une créature de forme humaine tant que vous la voyez ; son esprit et sa voix lui restent. Elle frappe avec votre bonus de base plus votre bonus d’Intelligence, ajoute ce bonus aux dégâts et ne porte pas d’attaque d’opportunité. Vous pouvez aussi la tenir sans défense."
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: kineticist, level: 4 }]
      displays: [material]
      range: { type: medium }
      maxTargets: 1
      affects: ["@foe.size<=@augment.size"]
      duration: { concentration: true, time: "@casterLevel minutes" }
      save: { type: fort }
      resistible: true
      augments:
        - id: size
          name: { en: A target one size larger, fr: Une cible d’une taille de plus }
          cost: 2
          max: 4
      variants:
        - id: move
          name: { en: Move it, fr: La mouvoir }
          effects:
            - kind: buff
              traits:
                - { kind: quality, id: dexDenied }
                - { kind: modifier, to: ac, value: "max(0,@int)" }
        - id: hold
          name: { en: Hold it still, fr: L’immobiliser }
          effects: [{ kind: condition, id: helpless }]

- name: { en: Control Flames, fr: Contrôle des flammes }
  type: power
  icon: flame
  level: 1
  automated: false
  notes:
    en: "Each round, keep one ordinary fire burning (DC 25 to put out) or move it 30 ft. The largest deals 1 damage at level 1, 1d3 at 3, 1d6 at 5, and 1d6 more every two levels, to 7d6. A creature in its way dodges, or avoids catching fire, with Reflex DC 11 + its dice + your key modifier."
    fr: "À chaque round, entretenez un feu ordinaire (DD 25 pour l’éteindre) ou déplacez-le de 9 m. Le plus grand inflige 1 point au niveau 1, 1d3 au 3, 1d6 au 5, puis 1d6 de plus tous les deux niveaux, jusqu’à 7d6. Une créature l’esquive, ou évite de prendre feu, par Réflexes DD 11 + ses dés + votre modificateur primordial."
  actions:
    - nature: power
      school: psychokinesis
      descriptors: [fire]
      lists: [{ list: psionWilder, level: 1 }]
      displays: [auditory]
      range: { type: medium }
      maxTargets: 0
      duration: { concentration: true, time: "@casterLevel minutes" }
      augments:
        - { id: larger, name: { en: Fire one size larger, fr: Feu d’une taille de plus }, cost: 2 }
        - { id: smaller, name: { en: Fire one size smaller, fr: Feu d’une taille de moins }, cost: 2 }
    - id: burn
      name:
        en: The fire burns a creature in its space
        fr: Le feu brûle une créature dans son espace
      when: [running]
      nature: power
      activation: free
      range: { type: medium }
      effects:
        - { kind: damage, amount: 1, type: fire, when: ["@casterLevel<=2"] }
        - { kind: damage, amount: 1d3, type: fire, when: ["@casterLevel>=3", "@casterLevel<=4"] }
        - kind: damage
          amount: "(min(7,floor((@casterLevel-3)/2)))d6"
          type: fire
          when: ["@casterLevel>=5"]

- name: { en: Control Light, fr: Contrôle de la lumière }
  type: power
  icon: sun
  level: 1
  automated: false
  notes:
    en: "Dim or brighten nine 10-ft. cubes, plus three a level, by up to 100%. Each quarter of the light removed gives +1 circumstance on Hide. Tripling the light lasts one round only."
    fr: "Assombrissez ou éclairez de 100 % au plus neuf cubes de 3 m, plus trois par niveau. Chaque quart de lumière ôté donne +1 de circonstances en Discrétion. Tripler la lumière ne dure qu’un round."
  actions:
    - nature: power
      school: psychokinesis
      descriptors: [light]
      lists: [{ list: psionWilder, level: 1 }]
      displays: [visual]
      range: { type: medium }
      maxTargets: 0
      duration: { concentration: true, time: "@casterLevel minutes" }

- name: { en: Control Object, fr: Contrôle d’objet }
  type: power
  icon: wooden-chair
  level: 1
  notes:
    en: "A loose object of up to 100 lb. lurches about at 20 ft. and can slam once a round. Worked on an ordinary lock, it gives someone else +4 on Open Lock."
    fr: "Un objet libre de 50 kg au plus se déplace par saccades à 6 m et peut frapper une fois par round. Sur une serrure ordinaire, donne à autrui +4 en Crochetage."
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: kineticist, level: 1 }]
      displays: [material]
      range: { type: medium }
      maxTargets: 0
      duration: { concentration: true, time: "@casterLevel rounds" }
    - id: slam
      name: { en: The object slams, fr: L’objet frappe }
      when: [running]
      nature: ex
      activation: free
      range: { type: medium }
      attack: { ability: int }
      effects: [{ kind: damage, amount: 1d6+@int, type: bludgeoning }]
    - id: lock
      name: { en: Help with a lock, fr: Aider au crochetage }
      when: [running]
      nature: power
      activation: free
      range: { type: medium }
      effects:
        - kind: buff
          name: { en: Help with a lock, fr: Aider au crochetage }
          duration: 1 round
          traits:
            - { kind: modifier, to: skill.openLock, value: 4 }

- name: { en: Control Sound, fr: Contrôle du son }
  type: power
  icon: sound-waves
  level: 2
  automated: false
  notes:
    en: "Swap, mute or swell one sound: +4 circumstance on someone’s Move Silently and Listen. Passing it off as a given voice or a dreadful roar takes Bluff, at +5. Or spend the power to shatter loose, ordinary glass and pottery."
    fr: "Remplacez, étouffez ou amplifiez un son : +4 de circonstances en Déplacement silencieux et Perception auditive pour quelqu’un. Imiter une voix précise ou un cri terrifiant demande un Bluff à +5. Ou épuisez la faculté pour briser le verre et la poterie ordinaires que nul ne porte."
  actions:
    - nature: power
      school: psychokinesis
      descriptors: [sonic]
      lists: [{ list: psionWilder, level: 2 }]
      displays: [auditory]
      range: { type: medium }
      maxTargets: 0
      duration: { concentration: true, time: "@casterLevel minutes" }

- name: { en: Co-Opt Concentration, fr: Détournement de concentration }
  type: power
  icon: grab
  level: 6
  automated: false
  notes:
    en: "You take over a power that the target is concentrating on: let it run, steer it, move a personal one onto yourself, or drop it. It ends when this does."
    fr: "Vous prenez la main sur une faculté que la cible maintient par concentration : laissez-la agir, dirigez-la, reportez-la sur vous si elle est personnelle, ou abandonnez-la. Elle cesse avec celle-ci."
  actions:
    - nature: power
      school: telepathy
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: psionWilder, level: 6 }]
      displays: [mental]
      range: { type: medium }
      maxTargets: 1
      duration: { concentration: true, time: "@casterLevel rounds" }
      save: { type: will }
      resistible: true

- name: { en: Correspond, fr: Correspondance }
  type: power
  icon: conversation
  level: 4
  automated: false
  notes:
    en: "You talk by thought, on any plane, with a creature of Intelligence 3 or more that you have met in body or mind. Each may send 25 words a round, as a standard action that provokes."
    fr: "Vous conversez en pensée, sur n’importe quel plan, avec une créature d’Intelligence 3 ou plus déjà rencontrée en chair ou en esprit. Chacun peut envoyer 25 mots par round, par une action simple qui provoque."
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 4 }]
      displays: [mental]
      activation: long
      time: 10 minutes
      range: { type: unlimited }
      maxTargets: 0
      duration: { time: "@casterLevel rounds" }

- name: { en: Create Sound, fr: Création de son }
  type: power
  icon: ringing-bell
  level: 1
  automated: false
  notes:
    en: "One kind of noise, as loud as four people a level (twenty at most), or 25 words on repeat. Passing it off as a given voice or a dreadful roar takes Bluff, at +2."
    fr: "Un type de bruit, aussi fort que quatre personnes par niveau (vingt au plus), ou 25 mots en boucle. Imiter une voix précise ou un cri terrifiant demande un Bluff à +2."
  actions:
    - nature: power
      school: metacreativity
      descriptors: [sonic]
      lists: [{ list: psionWilder, level: 1 }]
      displays: [auditory]
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Crisis of Breath, fr: Crise respiratoire }
  type: power
  icon: gas-mask
  level: 3
  notes:
    en: "Humanoids only, unless augmented. The target must spend a standard action each turn to breathe. After a turn without, it makes a Fortitude save, 1 harder for each such turn in a row. A failure leaves it at 0 hit points, and dying at −1 the round after."
    fr: "Humanoïdes seulement, sauf amélioration. La cible doit consacrer une action simple par tour à respirer. Après un tour sans le faire, elle joue Vigueur, avec +1 au DD par tour consécutif. Un échec la met à 0 point de vie, puis mourante à −1 au round suivant."
  actions:
    - nature: power
      school: telepathy
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: telepath, level: 3 }]
      displays: [auditory]
      range: { type: medium }
      maxTargets: 1
      affects:
        [
          "foe:type:humanoid|foe:type:animal|foe:type:fey|foe:type:giant|foe:type:magicalBeast|foe:type:monstrousHumanoid|foe:type:aberration|foe:type:dragon|foe:type:elemental|foe:type:outsider",
          "foe:type:humanoid|foe:type:animal|foe:type:fey|foe:type:giant|foe:type:magicalBeast|foe:type:monstrousHumanoid|@augment.monsters>=1",
          "foe:type:humanoid|@augment.beasts+@augment.monsters>=1",
        ]
      duration: { time: "@casterLevel rounds" }
      save: { type: will, dcBonus: floor(@extra/2) }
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
        - id: burst
          name: { en: Four creatures in a 20-ft. burst, fr: Quatre créatures dans un rayon de 6 m }
          cost: 6
          max: 1
          area: { shape: burst, feet: 20 }
          maxTargets: 4
      effects:
        - { kind: buff, traits: [{ kind: breathless, dc: "@dc" }] }

- name: { en: Crisis of Life, fr: Crise cardiaque }
  type: power
  icon: broken-heart
  level: 7
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting, death]
      lists: [{ list: telepath, level: 7 }]
      displays: [mental]
      range: { type: medium }
      maxTargets: 1
      save: { type: fort, onSuccess: partial }
      resistible: true
      augments: [{ id: hitDice, name: { en: Kills 1 HD more, fr: Tue 1 DV de plus } }]
      effects:
        - { kind: damage, amount: 7d6, type: untyped, when: [saved|@foe.level>=12+@extra] }
        - { kind: death, when: ["!saved", "@foe.level<=11+@extra"] }

- name: { en: Crystal Shard, fr: Éclat de cristal }
  type: power
  icon: crystal-shine
  level: 1
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: psionWilder, level: 1 }]
      displays: [auditory, material]
      range: { type: close }
      attack: { ranged: true, touch: true }
      augments: [{ id: damage, name: { en: +1d6 damage, fr: +1d6 aux dégâts } }]
      effects: [{ kind: damage, amount: (1+@extra)d6, type: piercing }]

- name: { en: Crystallize, fr: Cristallisation }
  type: power
  icon: crystalize
  level: 6
  notes:
    en: "Living creatures only. The target seems dead, and is unchanged when freed."
    fr: Créatures vivantes seulement. La cible semble morte et se retrouve intacte une fois libérée.
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: shaper, level: 6 }]
      displays: [auditory]
      range: { type: medium }
      maxTargets: 1
      affects: ["!foe:type:undead", "!foe:type:construct"]
      duration: { permanent: true }
      save: { type: fort }
      resistible: true
      effects:
        - { kind: buff, traits: [{ kind: condition, id: petrified }, { kind: quality, id: firmlySet }] }
