- name: { en: Agile Maneuvers, fr: Manœuvres agiles }
  type: feat
  icon: acrobatic
  tags: [combat]
  traits: [{ kind: quality, id: agileManeuvers }]

- name: { en: Arcane Armor Mastery, fr: Maîtrise de l’armure magique }
  type: feat
  icon: magic-shield
  tags: [combat]
  actions:
    - nature: ex
      activation: swift
      range: { type: personal }
      effects: [{ kind: buff, duration: 1 round, traits: [{ kind: modifier, to: spellFailure, value: -20 }] }]
  advancement: { requires: [feat.arcaneArmorTraining, "@casterLevel>=7"] }

- name: { en: Arcane Armor Training, fr: Port de l’armure magique }
  type: feat
  icon: magic-shield
  tags: [combat]
  actions:
    - nature: ex
      activation: swift
      range: { type: personal }
      effects: [{ kind: buff, duration: 1 round, traits: [{ kind: modifier, to: spellFailure, value: -10 }] }]
  advancement: { requires: ["@casterLevel>=3"] }

- name: { en: Arcane Strike, fr: Frappe magique }
  type: feat
  icon: magic-axe
  tags: [combat]
  actions:
    - nature: su
      activation: swift
      range: { type: personal }
      casterLevel: max(@class.wizard,@class.sorcerer,@class.bard)
      effects:
        - kind: buff
          duration: 1 round
          traits:
            - { kind: modifier, to: damage, value: "min(5,1+floor(@casterLevel/5))" }
            - { kind: strikesAs, tags: [magic] }
  advancement: { requires: [self:state:arcane] }

- from: dnd35.feat.armorProficiencyHeavy
  tags: [combat]

- from: dnd35.feat.armorProficiencyLight
  tags: [combat]

- from: dnd35.feat.armorProficiencyMedium
  tags: [combat]

- name: { en: Bleeding Critical, fr: Critique sanglant }
  type: feat
  icon: blood
  tags: [combat, critical]
  traits: [{ kind: rider, group: critical, effects: [{ kind: bleed, amount: 2d6 }], when: [critical] }]
  advancement: { requires: [feat.criticalFocus, "@baseAttack>=11"] }

- from: dnd35.feat.blindFight
  tags: [combat]
  automated: null
  notes: null

- name: { en: Blinding Critical, fr: Critique aveuglant }
  type: feat
  icon: blindfold
  tags: [combat, critical]
  traits:
    - kind: rider
      group: critical
      effects:
        - kind: save
          type: fort
          dc: 10+@baseAttack
          effects: [{ kind: condition, id: blinded }]
          onSuccess: [{ kind: condition, id: dazzled, duration: 1d4 rounds }]
      when: [critical]
  advancement: { requires: [feat.criticalFocus, "@baseAttack>=15"] }

- name: { en: Catch Off-Guard, fr: Surprise }
  type: feat
  icon: broken-bottle
  tags: [combat]
  automated: false
  notes:
    en: Improvised melee weapons take no penalty, and unarmed foes are flat-footed against them.
    fr: Les armes de corps à corps improvisées n’imposent pas de malus, et les adversaires désarmés sont pris au dépourvu contre elles.

- name: { en: Channel Smite, fr: Châtiment canalisé }
  type: feat
  icon: shining-sword
  tags: [combat]
  actions:
    - id: positive
      name: { en: Smite with positive energy, fr: Châtier par l’énergie positive }
      nature: su
      activation: swift
      range: { type: personal }
      effects:
        - { kind: spend, resource: channel }
        - kind: nextAttack
          on: [melee]
          effects:
            - kind: save
              type: will
              dc: 10+floor(max(@class.cleric,@class.paladin)/2)+@cha
              effects: [{ kind: damage, amount: "(ceil(max(@class.cleric,@class.paladin)/2))d6", type: untyped }]
              descriptors: [channel]
              onSuccess:
                - { kind: damage, amount: "((ceil(max(@class.cleric,@class.paladin)/2))d6)/2", type: untyped }
              when: [foe:type:undead]
    - id: negative
      name: { en: Smite with negative energy, fr: Châtier par l’énergie négative }
      nature: su
      activation: swift
      range: { type: personal }
      effects:
        - { kind: spend, resource: channel }
        - kind: nextAttack
          on: [melee]
          effects:
            - kind: save
              type: will
              dc: 10+floor(max(@class.cleric,@class.paladin)/2)+@cha
              effects: [{ kind: damage, amount: "(ceil(max(@class.cleric,@class.paladin)/2))d6", type: untyped }]
              descriptors: [channel]
              onSuccess:
                - { kind: damage, amount: "((ceil(max(@class.cleric,@class.paladin)/2))d6)/2", type: untyped }
              when: [foe:state:living]
  advancement: { requires: [ability.channelPositiveEnergy|ability.channelNegativeEnergy] }

- from: dnd35.feat.cleave
  tags: [combat]
  notes:
    en: Use it, then make one melee attack as your standard action.
    fr: Utilisez-le, puis portez une attaque de corps à corps par votre action simple.
  traits: null
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects:
        - kind: buff
          duration: 1 round
          traits:
            - { kind: modifier, to: ac, value: -2 }
            - { kind: cleave, after: hit, when: ["!opportunity", "!charge"] }
  advancement: { requires: ["@score.str>=13", feat.powerAttack, "@baseAttack>=1"] }

- from: dnd35.feat.combatExpertise
  tags: [combat]
  notes: null

- from: dnd35.feat.combatReflexes
  tags: [combat]
  notes: null

- name: { en: Critical Focus, fr: Don pour les critiques }
  type: feat
  icon: deadly-strike
  tags: [combat]
  traits: [{ kind: modifier, to: confirm, value: 4, type: circumstance }]
  advancement: { requires: ["@baseAttack>=9"] }

- name: { en: Critical Mastery, fr: Maîtrise du critique }
  type: feat
  icon: deadly-strike
  tags: [combat]
  automated: false
  notes:
    en: A critical hit carries the effects of two of your critical feats.
    fr: Un coup critique porte les effets de deux de vos dons de critique.
  advancement: { requires: ["@class.fighter>=14", "@tagged.critical>=2"] }

- name: { en: Dazzling Display, fr: Démonstration }
  type: feat
  icon: sparkling-sabre
  tags: [combat]
  actions:
    - nature: ex
      activation: full
      range: { type: personal }
      area: { shape: burst, feet: 30, affects: enemies }
      effects: [{ kind: demoralize }]
  advancement: { requires: [feat.weaponFocus] }

- name: { en: Deadly Aim, fr: Viser }
  type: feat
  icon: archery-target
  tags: [combat]
  traits: [{ kind: quality, id: deadlyAim }]
  advancement: { requires: ["@score.dex>=13", "@baseAttack>=1"] }

- name: { en: Deadly Stroke, fr: Frappe mortelle }
  type: feat
  icon: decapitation
  tags: [combat]
  automated: false
  notes:
    en: As a standard action with your chosen weapon. Double the hit’s damage on the card.
    fr: Par une action simple avec votre arme de prédilection. Doublez les dégâts du coup sur la carte.
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects:
        - kind: nextAttack
          on: [kind:weapon, foe:stunned|foe:flatFooted]
          effects: [{ kind: bleed, amount: 1, ability: con }]
  advancement: { requires: [feat.greaterWeaponFocus, feat.shatterDefenses, "@baseAttack>=11"] }

- name: { en: Deafening Critical, fr: Critique assourdissant }
  type: feat
  icon: hearing-disabled
  tags: [combat, critical]
  traits:
    - kind: rider
      group: critical
      effects:
        - kind: save
          type: fort
          dc: 10+@baseAttack
          effects: [{ kind: condition, id: deafened }]
          onSuccess: [{ kind: condition, id: deafened, duration: 1 round }]
      when: [critical]
  advancement: { requires: [feat.criticalFocus, "@baseAttack>=13"] }

- name: { en: Defensive Combat Training, fr: Maîtrise du combat défensif }
  type: feat
  icon: surrounded-shield
  tags: [combat]
  traits: [{ kind: quality, id: defensiveCombatTraining }]

- from: dnd35.feat.deflectArrows
  tags: [combat]

- name: { en: Disruptive, fr: Perturbateur }
  type: feat
  icon: interdiction
  tags: [combat]
  notes:
    en: "It reaches the squares that you threaten: widen the aura if you have more reach."
    fr: "Le don couvre les cases que vous contrôlez : élargissez l’aura si votre allonge est plus grande."
  traits:
    - kind: aura
      feet: 5
      affects: enemies
      nature: ex
      traits: [{ kind: modifier, to: concentration, value: -4, when: [defensively] }]
  advancement: { requires: ["@class.fighter>=6"] }

- from: dnd35.feat.dodge
  tags: [combat]
  notes: null
  traits: [{ kind: modifier, to: ac, value: 1, type: dodge }]
  actions: null

- name: { en: Double Slice, fr: Double frappe }
  type: feat
  icon: crossed-slashes
  tags: [combat]
  traits: [{ kind: quality, id: doubleSlice }]
  advancement: { requires: [feat.twoWeaponFighting] }

- name: { en: Exhausting Critical, fr: Critique épuisant }
  type: feat
  icon: tired-eye
  tags: [combat, critical]
  traits: [{ kind: rider, group: critical, effects: [{ kind: condition, id: exhausted }], when: [critical] }]
  advancement: { requires: [feat.tiringCritical, "@baseAttack>=15"] }

- from: dnd35.feat.exoticWeaponProficiency
  tags: [combat]

- from: dnd35.feat.farShot
  tags: [combat]
  traits: [{ kind: quality, id: farShot }]

- name: { en: Gorgon’s Fist, fr: Poing de la gorgone }
  type: feat
  icon: fist
  tags: [combat]
  notes:
    en: Use it before one unarmed attack, as a standard action, on a foe whose speed is reduced.
    fr: Utilisez-le avant une attaque à mains nues, par une action simple, contre un adversaire ralenti.
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects:
        - kind: nextAttack
          on: [tag:unarmed]
          effects:
            - kind: save
              type: fort
              dc: 10+floor(@level/2)+@wis
              effects: [{ kind: condition, id: staggered, duration: 1 round }]
  advancement: { requires: [feat.scorpionStyle, "@baseAttack>=6"] }

- from: dnd35.feat.greatCleave
  tags: [combat]

- name: { en: Greater Bull Rush, fr: Bousculade supérieure }
  type: feat
  icon: charging-bull
  tags: [combat]
  traits: [{ kind: quality, id: greaterBullRush }, { kind: modifier, to: cmb.bullRush, value: 2 }]
  advancement: { requires: [feat.improvedBullRush, "@baseAttack>=6"] }

- name: { en: Greater Disarm, fr: Désarmement supérieur }
  type: feat
  icon: drop-weapon
  tags: [combat]
  traits: [{ kind: quality, id: greaterDisarm }, { kind: modifier, to: cmb.disarm, value: 2 }]
  advancement: { requires: [feat.improvedDisarm, "@baseAttack>=6"] }

- name: { en: Greater Feint, fr: Feinte supérieure }
  type: feat
  icon: duality-mask
  tags: [combat]
  traits: [{ kind: quality, id: greaterFeint }]
  advancement: { requires: [feat.improvedFeint, "@baseAttack>=6"] }

- name: { en: Greater Grapple, fr: Lutte supérieure }
  type: feat
  icon: grab
  tags: [combat]
  traits: [{ kind: quality, id: greaterGrapple }, { kind: modifier, to: cmb.grapple, value: 2 }]
  advancement: { requires: [feat.improvedGrapple, "@baseAttack>=6"] }

- name: { en: Greater Overrun, fr: Renversement supérieur }
  type: feat
  icon: trample
  tags: [combat]
  traits: [{ kind: quality, id: greaterOverrun }, { kind: modifier, to: cmb.overrun, value: 2 }]
  advancement: { requires: [feat.improvedOverrun, "@baseAttack>=6"] }

- name: { en: Greater Penetrating Strike, fr: Frappe puissante supérieure }
  type: feat
  icon: armor-punch
  tags: [combat]
  advancement:
    requires: ["@class.fighter>=16", feat.penetratingStrike:$weapon]
    parameters:
      - { id: weapon, name: { en: Weapon, fr: Arme }, entries: { type: weapon, without: [magic, silver, coldIron] } }
    traits: [{ kind: modifier, to: penetration, value: 5, when: [feature:$weapon] }]

- name: { en: Greater Shield Focus, fr: Art du bouclier supérieur }
  type: feat
  icon: bordered-shield
  tags: [combat]
  traits: [{ kind: modifier, to: ac, value: 1, type: worn, when: [self:armor:shield] }]
  advancement: { requires: [feat.shieldFocus, "@class.fighter>=8"] }

- name: { en: Greater Sunder, fr: Destruction d’arme supérieure }
  type: feat
  icon: shattered-sword
  tags: [combat]
  traits: [{ kind: quality, id: greaterSunder }, { kind: modifier, to: cmb.sunder, value: 2 }]
  advancement: { requires: [feat.improvedSunder, "@baseAttack>=6"] }

- name: { en: Greater Trip, fr: Croc-en-jambe supérieur }
  type: feat
  icon: foot-trip
  tags: [combat]
  traits: [{ kind: quality, id: greaterTrip }, { kind: modifier, to: cmb.trip, value: 2 }]
  advancement: { requires: [feat.improvedTrip, "@baseAttack>=6"] }

- from: dnd35.feat.greaterTwoWeaponFighting
  name: { en: Greater Two-Weapon Fighting, fr: Combat à deux armes supérieur }
  tags: [combat]

- name: { en: Greater Vital Strike, fr: Frappe décisive supérieure }
  type: feat
  icon: pierced-heart
  tags: [combat]
  notes:
    en: Use it, then make one attack as your standard action.
    fr: Utilisez-le, puis portez une attaque par votre action simple.
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects:
        - { kind: nextAttack, on: [kind:weapon, "!charge", "!opportunity"], traits: [{ kind: extraDice, times: 3 }] }
  advancement: { requires: [feat.improvedVitalStrike, "@baseAttack>=16"] }

- from: dnd35.feat.greaterWeaponFocus
  tags: [combat]

- from: dnd35.feat.greaterWeaponSpecialization
  tags: [combat]

- from: dnd35.feat.improvedBullRush
  tags: [combat]
  traits:
    - { kind: quality, id: improvedBullRush }
    - { kind: modifier, to: cmb.bullRush, value: 2 }
    - { kind: modifier, to: cmd.bullRush, value: 2 }

- from: dnd35.feat.improvedCritical
  tags: [combat]

- from: dnd35.feat.improvedDisarm
  tags: [combat]
  traits:
    - { kind: quality, id: improvedDisarm }
    - { kind: modifier, to: cmb.disarm, value: 2 }
    - { kind: modifier, to: cmd.disarm, value: 2 }

- from: dnd35.feat.improvedFeint
  tags: [combat]
  automated: null
  notes: null
  traits: [{ kind: quality, id: improvedFeint }]

- from: dnd35.feat.improvedGrapple
  tags: [combat]
  traits:
    - { kind: quality, id: improvedGrapple }
    - { kind: modifier, to: cmb.grapple, value: 2 }
    - { kind: modifier, to: cmd.grapple, value: 2 }

- from: dnd35.feat.improvedInitiative
  tags: [combat]

- from: dnd35.feat.improvedOverrun
  tags: [combat]
  automated: null
  notes: null
  traits:
    - { kind: quality, id: improvedOverrun }
    - { kind: modifier, to: cmb.overrun, value: 2 }
    - { kind: modifier, to: cmd.overrun, value: 2 }

- from: dnd35.feat.improvedPreciseShot
  tags: [combat]

- from: dnd35.feat.improvedShieldBash
  tags: [combat]

- from: dnd35.feat.improvedSunder
  tags: [combat]
  traits:
    - { kind: quality, id: improvedSunder }
    - { kind: modifier, to: cmb.sunder, value: 2 }
    - { kind: modifier, to: cmd.sunder, value: 2 }

- from: dnd35.feat.improvedTrip
  tags: [combat]
  traits:
    - { kind: quality, id: improvedTrip }
    - { kind: modifier, to: cmb.trip, value: 2 }
    - { kind: modifier, to: cmd.trip, value: 2 }

- from: dnd35.feat.improvedTwoWeaponFighting
  tags: [combat]

- from: dnd35.feat.improvedUnarmedStrike
  tags: [combat]
  automated: null
  notes: null

- name: { en: Improved Vital Strike, fr: Science de la frappe décisive }
  type: feat
  icon: pierced-heart
  tags: [combat]
  notes:
    en: Use it, then make one attack as your standard action.
    fr: Utilisez-le, puis portez une attaque par votre action simple.
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects:
        - { kind: nextAttack, on: [kind:weapon, "!charge", "!opportunity"], traits: [{ kind: extraDice, times: 2 }] }
  advancement: { requires: [feat.vitalStrike, "@baseAttack>=11"] }

- name: { en: Improvised Weapon Mastery, fr: Maîtrise des armes improvisées }
  type: feat
  icon: broken-bottle
  tags: [combat]
  automated: false
  notes:
    en: An improvised weapon’s die is a step larger, up to 1d8 (2d6 in two hands), and it threatens on 19–20.
    fr: Le dé d’une arme improvisée augmente d’un cran, jusqu’à 1d8 (2d6 à deux mains), et elle menace sur 19–20.
  advancement: { requires: [feat.catchOffGuard|feat.throwAnything, "@baseAttack>=8"] }

- name: { en: Intimidating Prowess, fr: Force intimidante }
  type: feat
  icon: muscle-up
  tags: [combat]
  traits: [{ kind: modifier, to: skill.intimidate, value: "@str" }]

- name: { en: Lightning Stance, fr: Comme l’éclair }
  type: feat
  icon: lightning-trio
  tags: [combat]
  notes:
    en: Use it once you have spent two actions moving, or withdrawn.
    fr: Utilisez-le après deux actions de déplacement, ou une retraite.
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects: [{ kind: buff, duration: 1 round, traits: [{ kind: missChance, percent: 50 }] }]
  advancement: { requires: ["@score.dex>=17", feat.windStance, "@baseAttack>=11"] }

- name: { en: Lunge, fr: Fente }
  type: feat
  icon: piercing-sword
  tags: [combat]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects:
        - kind: buff
          duration: 1 round
          traits:
            - { kind: modifier, to: ac, value: -2 }
            - { kind: longReach, feet: 5, when: [melee, "!opportunity"] }
  advancement: { requires: ["@baseAttack>=6"] }

- from: dnd35.feat.manyshot
  tags: [combat]
  notes:
    en: The first shot of a full attack with a bow looses two arrows, on one roll. Each deals its own damage; only one can be critical or precise.
    fr: Le premier tir d’une attaque à outrance à l’arc décoche deux flèches, sur un seul jet. Chacune inflige ses dégâts ; une seule peut être critique ou précise.

- from: dnd35.feat.martialWeaponProficiency
  tags: [combat]

- name: { en: Medusa’s Wrath, fr: Fureur de la méduse }
  type: feat
  icon: medusa-head
  tags: [combat]
  notes:
    en: Use it after a full attack with an unarmed strike, on a foe that is dazed, flat-footed, paralysed, staggered, stunned or unconscious.
    fr: Utilisez-le après une attaque à outrance comprenant un coup à mains nues, contre un adversaire hébété, pris au dépourvu, paralysé, chancelant, étourdi ou inconscient.
  actions: [{ nature: ex, activation: free, effects: [{ kind: volley, weapons: [unarmed], count: 2 }] }]
  advancement: { requires: [feat.gorgonsFist, "@baseAttack>=11"] }

- from: dnd35.feat.mobility
  tags: [combat]

- from: dnd35.feat.mountedArchery
  tags: [combat]

- from: dnd35.feat.mountedCombat
  tags: [combat]

- name: { en: Penetrating Strike, fr: Frappe puissante }
  type: feat
  icon: armor-punch
  tags: [combat]
  advancement:
    requires: ["@class.fighter>=12", feat.weaponFocus:$weapon]
    parameters:
      - { id: weapon, name: { en: Weapon, fr: Arme }, entries: { type: weapon, without: [magic, silver, coldIron] } }
    traits: [{ kind: modifier, to: penetration, value: 5, when: [feature:$weapon] }]

- name: { en: Pinpoint Targeting, fr: Viser juste }
  type: feat
  icon: bullseye
  tags: [combat]
  automated: false
  notes:
    en: If you do not move, one shot as a standard action ignores armour, natural armour and shield.
    fr: Si vous ne bougez pas, un tir par une action simple ignore armure, armure naturelle et bouclier.
  advancement: { requires: [feat.improvedPreciseShot, "@baseAttack>=16"] }

- from: dnd35.feat.pointBlankShot
  tags: [combat]

- from: dnd35.feat.powerAttack
  tags: [combat]
  notes: null
  advancement: { requires: ["@score.str>=13", "@baseAttack>=1"] }

- from: dnd35.feat.preciseShot
  tags: [combat]
  notes: null

- from: dnd35.feat.quickDraw
  tags: [combat]

- from: dnd35.feat.rapidReload
  tags: [combat]

- from: dnd35.feat.rapidShot
  tags: [combat]

- from: dnd35.feat.rideByAttack
  tags: [combat]

- name: { en: Scorpion Style, fr: École du scorpion }
  type: feat
  icon: scorpion-tail
  tags: [combat]
  automated: false
  notes:
    en: "As a standard action, an unarmed hit slows a foe to 5 ft for your Wisdom modifier in rounds. Fortitude negates: DC 10 + half your level + Wisdom."
    fr: "Par une action simple, un coup à mains nues réduit la vitesse d’un adversaire à 1,50 m pendant autant de rounds que votre modificateur de Sagesse. Vigueur annule : DD 10 + la moitié de votre niveau + Sagesse."
  advancement: { requires: [feat.improvedUnarmedStrike] }

- name: { en: Shatter Defenses, fr: Briser les défenses }
  type: feat
  icon: shattered-glass
  tags: [combat]
  automated: false
  notes:
    en: A shaken, frightened or panicked foe that you hit is flat-footed against you through your next turn.
    fr: Un adversaire secoué, effrayé ou paniqué que vous touchez est pris au dépourvu contre vous jusqu’à la fin de votre prochain tour.
  advancement: { requires: [feat.dazzlingDisplay, "@baseAttack>=6"] }

- name: { en: Shield Focus, fr: Art du bouclier }
  type: feat
  icon: bordered-shield
  tags: [combat]
  traits: [{ kind: modifier, to: ac, value: 1, type: worn, when: [self:armor:shield] }]
  advancement: { requires: ["@baseAttack>=1"] }

- name: { en: Shield Master, fr: Maîtrise du bouclier }
  type: feat
  icon: shield-bash
  tags: [combat]
  automated: false
  notes:
    en: A shield takes no two-weapon penalty, and its enhancement counts on attack and damage.
    fr: Un bouclier ne subit pas les malus du combat à deux armes, et son altération compte à l’attaque et aux dégâts.
  advancement: { requires: [feat.shieldSlam, "@baseAttack>=11"] }

- from: dnd35.feat.shieldProficiency
  tags: [combat]

- name: { en: Shield Slam, fr: Frappe du bouclier }
  type: feat
  icon: shield-bash
  tags: [combat]
  automated: false
  notes:
    en: The bash’s own attack roll stands for the check, and each 5 points to spare push 5 ft farther. A foe that cannot give way falls prone.
    fr: Le jet d’attaque du coup tient lieu de test, et chaque tranche de 5 points de marge repousse de 1,50 m de plus. Un adversaire qui ne peut reculer tombe à terre.
  traits:
    - kind: rider
      optional: true
      effects: [{ kind: shove }]
      when: [feature:lightShield|feature:heavyShield|feature:lightSpikedShield|feature:heavySpikedShield]
  advancement: { requires: [feat.improvedShieldBash, feat.twoWeaponFighting, "@baseAttack>=6"] }

- from: dnd35.feat.shotOnTheRun
  tags: [combat]

- name: { en: Sickening Critical, fr: Critique fébrile }
  type: feat
  icon: stomach
  tags: [combat, critical]
  traits:
    - kind: rider
      group: critical
      effects: [{ kind: condition, id: sickened, duration: 1 minute }]
      when: [critical]
  advancement: { requires: [feat.criticalFocus, "@baseAttack>=11"] }

- from: dnd35.feat.simpleWeaponProficiency
  tags: [combat]

- from: dnd35.feat.snatchArrows
  name: { en: Snatch Arrows, fr: Capture de projectiles }
  tags: [combat]

- name: { en: Spellbreaker, fr: Briseur de sorts }
  type: feat
  icon: interdiction
  tags: [combat]
  automated: false
  notes:
    en: A foe that you threaten provokes when it fails to cast on the defensive.
    fr: Un adversaire que vous menacez provoque s’il échoue à incanter sur la défensive.
  advancement: { requires: [feat.disruptive, "@class.fighter>=10"] }

- from: dnd35.feat.spiritedCharge
  tags: [combat]

- from: dnd35.feat.springAttack
  tags: [combat]

- name: { en: Staggering Critical, fr: Critique ralentissant }
  type: feat
  icon: knee-cap
  tags: [combat, critical]
  traits:
    - kind: rider
      group: critical
      effects:
        - kind: save
          type: fort
          dc: 10+@baseAttack
          effects: [{ kind: condition, id: staggered, duration: 1d4+1 rounds }]
          onSuccess: [{ kind: condition, id: staggered, duration: 1 round }]
      when: [critical]
  advancement: { requires: [feat.criticalFocus, "@baseAttack>=13"] }

- name: { en: Stand Still, fr: Immobiliser }
  type: feat
  icon: halt
  tags: [combat]
  automated: false
  notes:
    en: In place of an attack of opportunity on an adjacent foe that moves, a manoeuvre check stops it for the turn.
    fr: Au lieu d’une attaque d’opportunité contre un adversaire adjacent qui se déplace, un test de manœuvre l’arrête pour le tour.
  advancement: { requires: [feat.combatReflexes] }

- name: { en: Step Up, fr: S’avancer }
  type: feat
  icon: boot-prints
  tags: [combat]
  automated: false
  notes:
    en: As an immediate action, follow an adjacent foe’s 5-foot step with your own. It comes off your next turn’s movement.
    fr: Par une action immédiate, suivez le pas de placement d’un adversaire adjacent. Il est décompté de votre prochain déplacement.
  advancement: { requires: ["@baseAttack>=1"] }

- name: { en: Strike Back, fr: Riposte }
  type: feat
  icon: sword-clash
  tags: [combat]
  automated: false
  notes:
    en: You can ready a melee attack on whoever strikes at you in melee, even from beyond your reach.
    fr: Vous pouvez préparer une attaque contre qui vous frappe au corps à corps, même hors de votre allonge.
  advancement: { requires: ["@baseAttack>=11"] }

- name: { en: Stunning Critical, fr: Critique étourdissant }
  type: feat
  icon: knocked-out-stars
  tags: [combat, critical]
  traits:
    - kind: rider
      group: critical
      effects:
        - kind: save
          type: fort
          dc: 10+@baseAttack
          effects: [{ kind: condition, id: stunned, duration: 1d4 rounds }]
          onSuccess: [{ kind: condition, id: staggered, duration: 1d4 rounds }]
      when: [critical]
  advancement: { requires: [feat.staggeringCritical, "@baseAttack>=17"] }

- from: dnd35.feat.stunningFist
  tags: [combat]

- name: { en: Throw Anything, fr: Lancer improvisé }
  type: feat
  icon: throwing-ball
  tags: [combat]
  automated: false
  notes:
    en: Improvised thrown weapons take no penalty, and splash weapons have +1 to attack.
    fr: Les armes de jet improvisées n’imposent pas de malus, et les armes à aspersion ont +1 à l’attaque.

- name: { en: Tiring Critical, fr: Critique fatigant }
  type: feat
  icon: sleepy
  tags: [combat, critical]
  traits:
    - kind: rider
      group: critical
      effects: [{ kind: condition, id: fatigued, when: ["!foe:fatigued"] }]
      when: [critical]
  advancement: { requires: [feat.criticalFocus, "@baseAttack>=13"] }

- from: dnd35.feat.towerShieldProficiency
  tags: [combat]

- from: dnd35.feat.trample
  tags: [combat]

- from: dnd35.feat.twoWeaponDefense
  tags: [combat]

- from: dnd35.feat.twoWeaponFighting
  tags: [combat]

- name: { en: Two-Weapon Rend, fr: Éventration à deux armes }
  type: feat
  icon: crossed-slashes
  tags: [combat]
  notes:
    en: Use it once a round, on a foe that both your weapons have hit.
    fr: Utilisez-le une fois par round, contre un adversaire que vos deux armes ont touché.
  actions:
    - nature: ex
      activation: free
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: damage, amount: 1d10, type: slashing, strength: 1.5 }]
  advancement: { requires: [feat.doubleSlice, feat.improvedTwoWeaponFighting, "@baseAttack>=11"] }

- name: { en: Unseat, fr: Désarçonner }
  type: feat
  icon: cavalry
  tags: [combat]
  automated: false
  notes:
    en: A lance hit on a charge gives a free bull rush that throws a rider from the saddle.
    fr: Un coup de lance en charge donne une bousculade libre qui jette un cavalier à bas de sa selle.
  advancement: { requires: [feat.improvedBullRush, feat.mountedCombat] }

- name: { en: Vital Strike, fr: Frappe décisive }
  type: feat
  icon: pierced-heart
  tags: [combat]
  notes:
    en: Use it, then make one attack as your standard action.
    fr: Utilisez-le, puis portez une attaque par votre action simple.
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects:
        - { kind: nextAttack, on: [kind:weapon, "!charge", "!opportunity"], traits: [{ kind: extraDice, times: 1 }] }
  advancement: { requires: ["@baseAttack>=6"] }

- from: dnd35.feat.weaponFinesse
  tags: [combat]
  automated: null
  notes: null
  advancement: null

- from: dnd35.feat.weaponFocus
  tags: [combat]

- from: dnd35.feat.weaponSpecialization
  tags: [combat]

- from: dnd35.feat.whirlwindAttack
  tags: [combat]

- name: { en: Wind Stance, fr: Comme le vent }
  type: feat
  icon: whirlwind
  tags: [combat]
  notes:
    en: Use it once you have moved more than 5 ft this turn.
    fr: Utilisez-le après vous être déplacé de plus de 1,50 m ce tour-ci.
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects: [{ kind: buff, duration: 1 round, traits: [{ kind: missChance, percent: 20, when: [ranged] }] }]
  advancement: { requires: ["@score.dex>=15", feat.dodge, "@baseAttack>=6"] }
