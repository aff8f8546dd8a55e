- name: { en: Burrowing Power, fr: Faculté fouisseuse }
  type: feat
  icon: dig-hole
  tags: [metapsionic]
  advancement:
    requires: ["@manifesterLevel>=1"]
  nature: su
  traits: [{ kind: metapsionic, change: burrowing, cost: 2 }]

- name: { en: Chain Power, fr: Faculté en chaîne }
  type: feat
  icon: chain-lightning
  tags: [metapsionic]
  advancement:
    requires: ["@manifesterLevel>=1"]
  nature: su
  traits: [{ kind: metapsionic, change: chain, cost: 6 }]

- name: { en: Enlarge Power, fr: Extension de portée psionique }
  type: feat
  icon: arrow-scope
  tags: [metapsionic]
  advancement:
    requires: ["@manifesterLevel>=1"]
  nature: su
  traits: [{ kind: metapsionic, change: enlarge, cost: 0 }]

- name: { en: Extend Power, fr: Extension de durée psionique }
  type: feat
  icon: extra-time
  tags: [metapsionic]
  advancement:
    requires: ["@manifesterLevel>=1"]
  nature: su
  traits: [{ kind: metapsionic, change: extend, cost: 2 }]

- name: { en: Maximize Power, fr: Quintessence des facultés }
  type: feat
  icon: upgrade
  tags: [metapsionic]
  advancement:
    requires: ["@manifesterLevel>=1"]
  nature: su
  traits: [{ kind: metapsionic, change: maximize, cost: 4 }]

- name: { en: Opportunity Power, fr: Faculté d’opportunité }
  type: feat
  icon: magic-palm
  tags: [metapsionic]
  advancement:
    requires: ["@manifesterLevel>=1"]
  nature: su
  traits: [{ kind: metapsionic, change: opportunity, cost: 6 }]

- name: { en: Quicken Power, fr: Manifestation rapide }
  type: feat
  icon: fast-forward-button
  tags: [metapsionic]
  advancement:
    requires: ["@manifesterLevel>=1"]
  nature: su
  traits: [{ kind: metapsionic, change: quicken, cost: 6 }]

- name: { en: Split Psionic Ray, fr: Rayon psionique divisé }
  type: feat
  icon: split-arrows
  tags: [metapsionic]
  advancement:
    requires: ["@manifesterLevel>=1", "@tagged.metapsionic>=1"]
  nature: su
  traits: [{ kind: metapsionic, change: splitRay, cost: 2 }]

- name: { en: Twin Power, fr: Faculté jumelée }
  type: feat
  icon: gemini
  tags: [metapsionic]
  advancement:
    requires: ["@manifesterLevel>=1"]
  nature: su
  traits: [{ kind: metapsionic, change: twin, cost: 6 }]

- name: { en: Unconditional Power, fr: Faculté inconditionnelle }
  type: feat
  icon: breaking-chain
  tags: [metapsionic]
  advancement:
    requires: ["@manifesterLevel>=1"]
  nature: su
  traits: [{ kind: metapsionic, change: unconditional, cost: 8 }]

- name: { en: Widen Power, fr: Extension de zone psionique }
  type: feat
  icon: expand
  tags: [metapsionic]
  advancement:
    requires: ["@manifesterLevel>=1"]
  nature: su
  traits: [{ kind: metapsionic, change: widen, cost: 4 }]

- name: { en: Delay Power, fr: Faculté à retardement }
  type: feat
  icon: time-bomb
  tags: [metapsionic]
  advancement:
    requires: ["@manifesterLevel>=1"]
  automated: false
  notes:
    en: "For your focus and 2 more points, an area or personal power waits up to 5 rounds: for your standard action, a creature’s entry, or a set round."
    fr: "Contre votre focalisation et 2 points de plus, une faculté de zone ou personnelle attend jusqu’à 5 rounds : votre action simple, l’entrée d’une créature ou un round fixé."
  nature: su

- name: { en: Psionic Weapon, fr: Arme psionique }
  type: feat
  icon: energy-sword
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@score.str>=13"]
  nature: su
  traits:
    - { kind: focusFeat, on: ["kind:weapon", melee, "!tag:unarmed", "!tag:natural"] }
    - { kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: untyped }], when: [boosted] }

- name: { en: Greater Psionic Weapon, fr: Arme psionique supérieure }
  type: feat
  icon: energy-sword
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@score.str>=13", feat.psionicWeapon, "@baseAttack>=5"]
  nature: su
  traits:
    - { kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: untyped }], when: ["boost:psionicWeapon"] }

- name: { en: Psionic Fist, fr: Poing psionique }
  type: feat
  icon: fist
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@score.str>=13"]
  nature: su
  traits:
    - { kind: focusFeat, on: ["kind:weapon", attack, "tag:unarmed|tag:natural"] }
    - { kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: untyped }], when: [boosted] }

- name: { en: Greater Psionic Fist, fr: Poing psionique supérieur }
  type: feat
  icon: fist
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@score.str>=13", feat.psionicFist, "@baseAttack>=5"]
  nature: su
  traits:
    - { kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: untyped }], when: ["boost:psionicFist"] }

- name: { en: Psionic Shot, fr: Tir psionique }
  type: feat
  icon: energy-arrow
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, feat.pointBlankShot]
  nature: su
  traits:
    - { kind: focusFeat, on: ["kind:weapon", ranged] }
    - { kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: untyped }], when: [boosted] }

- name: { en: Greater Psionic Shot, fr: Tir psionique supérieur }
  type: feat
  icon: energy-arrow
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, feat.pointBlankShot, feat.psionicShot, "@baseAttack>=5"]
  nature: su
  traits:
    - { kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: untyped }], when: ["boost:psionicShot"] }

- name: { en: Deep Impact, fr: Impact profond }
  type: feat
  icon: pierced-body
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@score.str>=13", feat.psionicWeapon, "@baseAttack>=5"]
  nature: su
  traits: [{ kind: focusFeat, on: ["kind:weapon", melee, "!tag:unarmed", "!tag:natural"], touch: true }]

- name: { en: Fell Shot, fr: Tir implacable }
  type: feat
  icon: arrowed
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@score.dex>=13", feat.pointBlankShot, feat.psionicShot, "@baseAttack>=5"]
  nature: su
  traits: [{ kind: focusFeat, on: ["kind:weapon", ranged], touch: true }]

- name: { en: Unavoidable Strike, fr: Frappe inévitable }
  type: feat
  icon: punch-blast
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@score.str>=13", feat.psionicFist, "@baseAttack>=5"]
  nature: su
  traits: [{ kind: focusFeat, on: ["kind:weapon", attack, "tag:unarmed|tag:natural"], touch: true }]

- name: { en: Aligned Attack (good), fr: Attaque alignée (Bien) }
  key: alignedAttack
  type: feat
  icon: holy-symbol
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@baseAttack>=6"]
  automated: false
  notes:
    en: "The blow also counts as good, or as the alignment that you chose, against damage reduction: the GM overrules the damage."
    fr: "Le coup compte aussi comme bon, ou de l’alignement choisi, contre la réduction des dégâts : le MJ corrige les dégâts."
  nature: su
  traits: [{ kind: focusFeat, on: ["kind:weapon", attack], effects: [{ kind: damage, amount: 1d6, type: untyped }] }]

- name: { en: Wounding Attack, fr: Attaque sanglante }
  type: feat
  icon: bleeding-wound
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@baseAttack>=8"]
  nature: su
  traits:
    - { kind: focusFeat, on: ["kind:weapon", attack] }
    - { kind: attackEffects, effects: [{ kind: abilityDamage, ability: con, amount: 1 }], when: [boosted] }

- name: { en: Psionic Endowment, fr: Faculté renforcée }
  type: feat
  icon: brain
  tags: [psionic]
  advancement:
    requires: [self:has:reserve]
  nature: su
  traits:
    - { kind: focusFeat, on: ["kind:power|kind:psiLike"] }
    - { kind: modifier, to: dc, value: 1, when: [boosted] }

- name: { en: Greater Psionic Endowment, fr: Faculté renforcée supérieure }
  type: feat
  icon: brain
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, feat.psionicEndowment]
  nature: su
  traits: [{ kind: modifier, to: dc, value: 1, when: ["boost:psionicEndowment"] }]

- name: { en: Greater Power Penetration, fr: Efficacité des facultés supérieure }
  type: feat
  icon: pierced-body
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, feat.powerPenetration]
  nature: su
  traits: [{ kind: modifier, to: resistanceCheck, value: 4, when: ["boost:powerPenetration"] }]

- name: { en: Talented, fr: Talentueux }
  type: feat
  icon: star-swirl
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, feat.overchannel]
  nature: su
  traits: [{ kind: focusFeat, on: ["kind:power"] }, { kind: overchannel, painless: [boosted, "@spellLevel<=3"] }]

- name: { en: Body Fuel, fr: Combustion corporelle }
  type: feat
  icon: burning-passion
  tags: [psionic]
  advancement:
    requires: [self:has:reserve]
  nature: su
  actions:
    - nature: su
      activation: free
      range: { type: personal }
      inputs:
        - { id: burn, name: { en: Points burnt from each score, fr: Points brûlés par caractéristique }, initial: 1 }
      effects:
        - { kind: abilityBurn, ability: str, amount: "@input.burn" }
        - { kind: abilityBurn, ability: dex, amount: "@input.burn" }
        - { kind: abilityBurn, ability: con, amount: "@input.burn" }
        - { kind: gainPoints, amount: 2*@input.burn }

- name: { en: Expanded Knowledge, fr: Connaissances étendues }
  type: feat
  icon: book-aura
  tags: [psionic]
  advancement:
    requires: ["@manifesterLevel>=3"]
    repeatable: true
    steps: [{ id: powers, pick: { type: power, maxLevel: floor((@manifesterLevel+1)/2)-1 } }]
  notes:
    en: "The power may be from any list, and is at least one level below your highest."
    fr: "La faculté peut venir de toute liste, et a au moins un niveau de moins que votre maximum."
  nature: su
  traits: [{ kind: modifier, to: powersKnown, value: 1 }]

- name: { en: Narrow Mind, fr: Esprit focalisé }
  type: feat
  icon: bullseye
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@score.wis>=13"]
  nature: su
  traits: [{ kind: modifier, to: skill.concentration, value: 4, when: [focusing] }]

- name: { en: Psionic Meditation, fr: Méditation psionique }
  type: feat
  icon: meditation
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@score.wis>=13", "@ranks.concentration>=7"]
  nature: su
  actions:
    - nature: ex
      activation: move
      descriptors: [mental]
      when: ["!self:psionicFocus"]
      range: { type: personal }
      effects: [{ kind: psionicTask, task: focus }]

- name: { en: Psionic Dodge, fr: Esquive psionique }
  type: feat
  icon: dodging
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@score.dex>=13", feat.dodge]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 1, type: dodge, when: ["self:psionicFocus"] }]

- name: { en: Speed of Thought, fr: Vitesse de la pensée }
  type: feat
  icon: sprint
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@score.wis>=13"]
  nature: su
  traits:
    - { kind: modifier, to: speed.land, value: 10, type: insight, when: ["self:psionicFocus", "!self:armor:heavy"] }

- name: { en: Psionic Talent, fr: Talent psionique }
  type: feat
  icon: brainstorm
  tags: [psionic]
  advancement:
    requires: [self:has:reserve]
    repeatable: true
  notes:
    en: "Each further copy gives one point more than the last: edit its trait."
    fr: "Chaque exemplaire suivant donne un point de plus que le précédent : modifiez son trait."
  nature: su
  traits: [{ kind: modifier, to: powerPoints, value: 2 }]

- name: { en: Psionic Body, fr: Corps psionique }
  type: feat
  icon: muscle-up
  tags: [psionic]
  advancement:
    requires: [self:has:reserve]
  automated: false
  notes:
    en: "Set the trait to 2 hit points for each psionic feat that you have, this one included."
    fr: "Réglez le trait à 2 points de vie par don psionique possédé, celui-ci compris."
  nature: su
  traits: [{ kind: modifier, to: hp, value: 2 }]

- name: { en: Sidestep Charge, fr: Esquive de charge }
  type: feat
  icon: avoidance
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@score.dex>=13", feat.dodge]
  automated: false
  notes:
    en: A charger who misses you provokes an attack of opportunity.
    fr: Qui vous charge et vous rate provoque une attaque d’opportunité.
  nature: su
  traits: [{ kind: modifier, to: ac, value: 4, type: dodge, when: [charge] }]

- name: { en: Mental Leap, fr: Bond mental }
  type: feat
  icon: jump-across
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@score.str>=13", "@ranks.jump>=5"]
  notes: { en: Use it just before one Jump check., fr: Utilisez-le juste avant un test de Saut. }
  nature: su
  actions:
    - nature: su
      activation: free
      when: ["self:psionicFocus"]
      range: { type: personal }
      effects:
        - { kind: end, names: [psionicFocus] }
        - { kind: buff, duration: 1 round, traits: [{ kind: modifier, to: skill.jump, value: 10 }] }

- name: { en: Inquisitor, fr: Inquisiteur }
  type: feat
  icon: magnifying-glass
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@score.wis>=13"]
  notes:
    en: Use it just before one Sense Motive check against a Bluff.
    fr: Utilisez-le juste avant un test de Psychologie contre un Bluff.
  nature: su
  actions:
    - nature: su
      activation: free
      when: ["self:psionicFocus"]
      range: { type: personal }
      effects:
        - { kind: end, names: [psionicFocus] }
        - { kind: buff, duration: 1 round, traits: [{ kind: modifier, to: skill.senseMotive, value: 10 }] }

- name: { en: Boost Construct, fr: Créature astrale améliorée }
  type: feat
  icon: rock-golem
  tags: [psionic]
  advancement:
    requires: [self:has:reserve]
  automated: false
  notes:
    en: "Each astral construct that you make has one more ability, from a menu that it already draws on."
    fr: "Chacune de vos créatures astrales a un pouvoir de plus, d’une liste où elle puise déjà."
  nature: su

- name: { en: Focused Sunder, fr: Destruction focalisée }
  type: feat
  icon: shattered-sword
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@score.str>=13", feat.powerAttack, feat.improvedSunder]
  automated: false
  notes:
    en: Expend your focus to ignore half the hardness of a weapon or object that you strike.
    fr: Dépensez votre focalisation pour ignorer la moitié de la solidité d’une arme ou d’un objet frappé.
  nature: su

- name: { en: Ghost Attack, fr: Attaque spectrale }
  type: feat
  icon: ghost
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@baseAttack>=3"]
  automated: false
  notes:
    en: "While focused, roll an incorporeal foe’s miss chance twice; one success makes the blow a ghost touch."
    fr: "Focalisé, tirez deux fois le risque de rater un ennemi intangible ; un succès rend le coup spectral."
  nature: su

- name: { en: Power Specialization, fr: Spécialisation psionique }
  type: feat
  icon: ringed-beam
  tags: [psionic]
  advancement:
    requires: [feat.weaponFocus, "@manifesterLevel>=4"]
  automated: false
  notes:
    en: "Damaging rays and ranged touch powers deal 2 more; or, for your focus, your key ability bonus more."
    fr: "Les rayons et contacts à distance qui blessent infligent 2 dégâts de plus ; ou, contre votre focalisation, votre bonus de caractéristique primordiale."
  nature: su

- name: { en: Greater Power Specialization, fr: Spécialisation psionique supérieure }
  type: feat
  icon: ringed-beam
  tags: [psionic]
  advancement:
    requires: [feat.powerSpecialization, feat.weaponFocus, "@manifesterLevel>=12"]
  automated: false
  notes:
    en: Your damaging powers deal 2 more to targets within 30 ft.
    fr: Vos facultés qui blessent infligent 2 dégâts de plus aux cibles à 9 m ou moins.
  nature: su

- name: { en: Psicrystal Affinity, fr: Cristal psi }
  type: feat
  icon: floating-crystal
  tags: [psionic]
  advancement:
    requires: ["@manifesterLevel>=1"]
  automated: false
  notes:
    en: "You have a psicrystal. Add its personality’s bonus as a trait: +3 to one skill, or +2 to Fortitude, Will or initiative."
    fr: "Vous avez un cristal psi. Ajoutez en trait le bonus de sa personnalité : +3 à une compétence, ou +2 en Vigueur, Volonté ou initiative."
  nature: su

- name: { en: Improved Psicrystal, fr: Cristal psi amélioré }
  type: feat
  icon: floating-crystal
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, feat.psicrystalAffinity]
    repeatable: true
  automated: false
  notes:
    en: "Your psicrystal gains another personality, and counts you a level higher."
    fr: Votre cristal psi gagne une autre personnalité et vous compte un niveau de plus.
  nature: su

- name: { en: Psicrystal Containment, fr: Cristal psi focalisé }
  type: feat
  icon: floating-crystal
  tags: [psionic]
  advancement:
    requires: [feat.psicrystalAffinity, "@manifesterLevel>=3"]
  automated: false
  notes:
    en: "Your psicrystal holds a second focus, gained like yours, which you can expend within 5 ft. of it."
    fr: "Votre cristal psi garde une seconde focalisation, obtenue comme la vôtre et utilisable à 1,50 m de lui."
  nature: su

- name: { en: Metamorphic Transfer, fr: Transfert métamorphique }
  type: feat
  icon: transform
  tags: [psionic]
  advancement:
    requires: ["@score.wis>=13", "@manifesterLevel>=5"]
    repeatable: true
  automated: false
  notes:
    en: "In a new form you have one of its supernatural abilities, three times a day, at DC 10 + half your Hit Dice + Charisma."
    fr: "Sous une autre forme, vous avez un de ses pouvoirs surnaturels, trois fois par jour, au DD 10 + la moitié de vos DV + Charisme."
  nature: su

- name: { en: Psionic Charge, fr: Charge psionique }
  type: feat
  icon: charging-bull
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@score.dex>=13", feat.speedOfThought]
  automated: false
  notes:
    en: "Expend your focus to turn once, by up to 90 degrees, in a charge at a foe that you could see."
    fr: "Dépensez votre focalisation pour virer une fois, de 90 degrés au plus, en chargeant un ennemi que vous voyiez."
  nature: su

- name: { en: Return Shot, fr: Renvoi de tir }
  type: feat
  icon: return-arrow
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, feat.pointBlankShot, feat.psionicShot, feat.fellShot, "@baseAttack>=3"]
  automated: false
  notes:
    en: "With a free hand and not flat-footed, expend your focus to send a missile that would hit you back, at its own attack bonus."
    fr: "Une main libre et sans être pris au dépourvu, dépensez votre focalisation pour renvoyer un projectile qui vous touchait, avec son propre bonus d’attaque."
  nature: su

- name: { en: Up the Walls, fr: Course murale }
  type: feat
  icon: gecko
  tags: [psionic]
  advancement:
    requires: [self:has:reserve, "@score.wis>=13"]
  automated: false
  notes:
    en: "While focused, part of a move may run along a wall. Unless it ends on the level, you fall."
    fr: "Focalisé, vous pouvez faire une partie d’un déplacement sur un mur. S’il ne finit pas à plat, vous tombez."
  nature: su

- name: { en: Craft Cognizance Crystal, fr: Création de cristaux condensateurs }
  type: feat
  icon: crystal-cluster
  tags: [itemCreation]
  advancement:
    requires: ["@manifesterLevel>=3"]
  automated: false
  notes:
    en: "From manifester level 3. It takes half the price in materials, 1/25 of it in XP, and a day for each 1,000 gp."
    fr: "Dès le niveau 3 de manifestation. Il faut la moitié du prix en matériaux, 1/25 en PX, et un jour par tranche de 1 000 po."

- name: { en: Craft Dorje, fr: Création de dorjés }
  type: feat
  icon: crystal-wand
  tags: [itemCreation]
  advancement:
    requires: ["@manifesterLevel>=5"]
  automated: false
  notes:
    en: "From manifester level 5. It takes half the price in materials, 1/25 of it in XP, and a day for each 1,000 gp."
    fr: "Dès le niveau 5 de manifestation. Il faut la moitié du prix en matériaux, 1/25 en PX, et un jour par tranche de 1 000 po."

- name: { en: Craft Psicrown, fr: Création de couronnes psi }
  type: feat
  icon: crown
  tags: [itemCreation]
  advancement:
    requires: ["@manifesterLevel>=12"]
  automated: false
  notes:
    en: "From manifester level 12. It takes half the price in materials, 1/25 of it in XP, and a day for each 1,000 gp."
    fr: "Dès le niveau 12 de manifestation. Il faut la moitié du prix en matériaux, 1/25 en PX, et un jour par tranche de 1 000 po."

- name: { en: Craft Psionic Arms and Armor, fr: Création d’armes et armures psioniques }
  type: feat
  icon: anvil-impact
  tags: [itemCreation]
  advancement:
    requires: ["@manifesterLevel>=5"]
  automated: false
  notes:
    en: "From manifester level 5. It takes half the price in materials, 1/25 of it in XP, and a day for each 1,000 gp."
    fr: "Dès le niveau 5 de manifestation. Il faut la moitié du prix en matériaux, 1/25 en PX, et un jour par tranche de 1 000 po."

- name: { en: Craft Psionic Construct, fr: Création de créatures artificielles psioniques }
  type: feat
  icon: rock-golem
  tags: [itemCreation]
  advancement:
    requires: [feat.craftPsionicArmsAndArmor, feat.craftUniversalItem]
  automated: false
  notes:
    en: "From manifester level 5. It takes half the price in materials, 1/25 of it in XP, and a day for each 1,000 gp."
    fr: "Dès le niveau 5 de manifestation. Il faut la moitié du prix en matériaux, 1/25 en PX, et un jour par tranche de 1 000 po."

- name: { en: Craft Universal Item, fr: Création d’objets universels }
  type: feat
  icon: gem-pendant
  tags: [itemCreation]
  advancement:
    requires: ["@manifesterLevel>=3"]
  automated: false
  notes:
    en: "From manifester level 3. It takes half the price in materials, 1/25 of it in XP, and a day for each 1,000 gp."
    fr: "Dès le niveau 3 de manifestation. Il faut la moitié du prix en matériaux, 1/25 en PX, et un jour par tranche de 1 000 po."

- name: { en: Imprint Stone, fr: Création de pierres psioniques }
  type: feat
  icon: gems
  tags: [itemCreation]
  advancement:
    requires: ["@manifesterLevel>=1"]
  automated: false
  notes:
    en: "From manifester level 1. It takes half the price in materials, 1/25 of it in XP, and a day for each 1,000 gp."
    fr: "Dès le niveau 1 de manifestation. Il faut la moitié du prix en matériaux, 1/25 en PX, et un jour par tranche de 1 000 po."

- name: { en: Scribe Tattoo, fr: Création de tatouages psioniques }
  type: feat
  icon: quill-ink
  tags: [itemCreation]
  advancement:
    requires: ["@manifesterLevel>=3"]
  automated: false
  notes:
    en: "From manifester level 3. It takes half the price in materials, 1/25 of it in XP, and a day (powers up to level 3)."
    fr: "Dès le niveau 3 de manifestation. Il faut la moitié du prix en matériaux, 1/25 en PX, et un jour (facultés de niveau 3 au plus)."

- name: { en: Autonomous, fr: Maîtrise de soi }
  type: feat
  icon: meditation
  traits:
    - { kind: modifier, to: skill.autohypnosis, value: 2 }
    - { kind: modifier, to: skill.knowledgePsionics, value: 2 }

- name: { en: Psionic Affinity, fr: Affinité psionique }
  type: feat
  icon: crystal-eye
  traits:
    - { kind: modifier, to: skill.psicraft, value: 2 }
    - { kind: modifier, to: skill.usePsionicDevice, value: 2 }

- name: { en: Closed Mind, fr: Esprit fermé }
  type: feat
  icon: padlock
  notes: { en: For nonpsionic creatures only., fr: Réservé aux créatures non psioniques. }
  traits: [{ kind: modifier, to: save, value: 2, when: ["kind:power|kind:psiLike"] }]

- name: { en: Psionic Hole, fr: Néant psionique }
  type: feat
  icon: black-hole-bolas
  advancement:
    requires: ["@score.con>=15"]
  automated: false
  notes:
    en: For nonpsionic creatures only. The GM removes the focus of whoever hits you in melee.
    fr: Réservé aux créatures non psioniques. Le MJ retire sa focalisation à qui vous touche au corps à corps.
  traits: [{ kind: surcharge, amount: "max(0,@wis)" }]

- name: { en: Reckless Offense, fr: Attaque téméraire }
  type: feat
  icon: sword-clash
  advancement:
    requires: ["@baseAttack>=1"]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects:
        - kind: buff
          duration: 1 round
          traits: [{ kind: modifier, to: attack, value: 2, when: [melee] }, { kind: modifier, to: ac, value: -4 }]

- name: { en: Cloak Dance, fr: Danse de la cape }
  type: feat
  icon: cape
  advancement:
    requires: ["@ranks.hide>=10", "@ranks.perform>=2"]
  actions:
    - id: blur
      name: { en: Concealment, fr: Camouflage }
      nature: ex
      activation: move
      range: { type: personal }
      effects: [{ kind: buff, duration: 1 round, traits: [{ kind: concealment, percent: 20 }] }]
    - id: vanish
      name: { en: Total concealment, fr: Camouflage total }
      nature: ex
      activation: full
      range: { type: personal }
      effects: [{ kind: buff, duration: 1 round, traits: [{ kind: concealment, percent: 50 }] }]
