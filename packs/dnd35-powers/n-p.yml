- name: { en: Null Psionics Field, fr: Zone d’antipsionique }
  type: power
  icon: cancel
  level: 6
  notes:
    en: Dispelling does not remove it. Artifacts and deities ignore it.
    fr: Une dissipation ne la supprime pas. Les artefacts et les divinités l’ignorent.
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: kineticist, level: 6 }]
      displays: [auditory, visual]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      effects: [{ kind: zone, follows: true, feet: 10, conditions: [nullPsionics] }]

- name: { en: Oak Body, fr: Corps de chêne }
  type: power
  icon: oak
  level: 7
  notes:
    en: You neither breathe nor drink, and what harms wood harms you. A full attack with your fists does twice the damage to objects.
    fr: Vous ne respirez ni ne buvez, et ce qui nuit au bois vous nuit. Une attaque à outrance à coups de poing inflige le double de dégâts aux objets.
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 7 }, { list: psychicWarrior, level: 5 }]
      displays: [auditory]
      range: { type: personal }
      duration: { time: (@casterLevel+@extra) minutes, dismissible: true }
      augments: [{ id: duration, name: { en: +1 minute, fr: +1 minute } }]
      effects:
        - kind: buff
          traits:
            - { kind: damageReduction, amount: 10, bypass: [[slashing]] }
            - { kind: modifier, to: ac, value: 5, type: natural }
            - { kind: immunity, to: [abilityDamage, blinded, deafened, disease, poison, stun, inhaled] }
            - { kind: halfDamage, tags: [cold] }
            - { kind: vulnerability, type: fire }
            - { kind: modifier, to: str, value: 4, type: enhancement }
            - { kind: modifier, to: dex, value: "-min(2,max(0,9+2*@dex))" }
            - { kind: quality, id: halfSpeed }
            - { kind: armor, category: light, bonus: 0, checkPenalty: 4, spellFailure: 25 }
    - id: fist
      name: { en: Fist, fr: Poing }
      when: [running]
      activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects:
        - { kind: damage, amount: 1d4, type: bludgeoning, strength: 1, when: ["@size<=-1"] }
        - { kind: damage, amount: 1d6, type: bludgeoning, strength: 1, when: [self:size:medium] }
        - { kind: damage, amount: 1d8, type: bludgeoning, strength: 1, when: ["@size>=1"] }

- name: { en: Object Reading, fr: Lecture d’objet }
  type: power
  icon: palm
  level: 2
  automated: false
  notes:
    en: "Each minute tells one fact about the object’s last owner: race, sex, age, alignment, then how it was gained and lost. Earlier owners follow in turn, with a 10% chance that one between the first and the last is missed."
    fr: "Chaque minute révèle un fait sur le dernier propriétaire de l’objet : race, sexe, âge, alignement, puis comment il l’a acquis et perdu. Les précédents suivent dans l’ordre, avec 10 % de risques d’en manquer un entre le premier et le dernier."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: seer, level: 2 }]
      displays: [auditory, material]
      activation: long
      time: 1 minute
      range: { type: reach }
      duration: { time: 10*(@casterLevel+@extra) minutes, concentration: true, dismissible: true }
      resistible: true
      maxTargets: 0
      augments: [{ id: duration, name: { en: +10 minutes, fr: +10 minutes } }]

- name: { en: "Overland Flight, Psionic", fr: Vol supérieur psionique }
  type: power
  icon: angel-wings
  level: 6
  notes:
    en: "Average manoeuvrability. You hustle without tiring: 64 miles in eight hours, or 48 if armour or a load slows you. It fades as gently as psionic fly."
    fr: "Manœuvrabilité moyenne. Vous forcez l’allure sans fatigue : 96 km en huit heures, ou 72 si une armure ou une charge vous ralentit. Elle cesse aussi doucement qu’un vol psionique."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 6 }]
      displays: [auditory]
      range: { type: personal }
      duration: { time: "@casterLevel hours", dismissible: true }
      effects: [{ kind: buff, traits: [{ kind: grantedSpeed, mode: fly, feet: 40 }] }]

- name: { en: Painful Strike, fr: Frappe douloureuse }
  type: power
  icon: punch-blast
  level: 2
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 2 }]
      displays: [material, visual]
      range: { type: personal }
      duration: { time: "@casterLevel rounds" }
      augments:
        - { id: swift, name: { en: Swift action, fr: Action rapide }, cost: 6, max: 1, activation: swift }
      effects:
        - kind: buff
          traits:
            - kind: attackEffects
              when: [kind:weapon, tag:natural|feature:clawsOfTheBeast|feature:biteOfTheWolf|feature:formOfDoom]
              effects: [{ kind: damage, amount: 1d6, type: untyped, nonlethal: true }]

- name: { en: Personality Parasite, fr: Parasite de personnalité }
  type: power
  icon: duality
  level: 4
  automated: false
  notes:
    en: A hostile second mind takes one mental standard action on each of the subject’s turns. It spends the subject’s points against it, on the strongest powers at least three levels below its best. The subject saves twice against charms and compulsions; failing both ends the parasite.
    fr: Un second esprit hostile effectue une action simple mentale à chaque tour du sujet. Il dépense contre lui ses points psi, dans les facultés les plus fortes inférieures d’au moins trois niveaux à ses meilleures. Le sujet a droit à deux jets contre les charmes et les coercitions ; s’il rate les deux, le parasite disparaît.
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 4 }]
      displays: [auditory, visual]
      range: { type: medium }
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: will }
      resistible: true
      maxTargets: 1
      affects: [foe:type:humanoid, "@foe.size<=0"]

- name: { en: "Phase Door, Psionic", fr: Porte de phase psionique }
  type: power
  icon: magic-gate
  level: 7
  automated: false
  notes:
    en: An unseen passage through wood, plaster or stone, 10 ft. deep and 5 more for every three levels. Only you, or those who meet a visible condition that you set, can use it. End it after one crossing for every two levels; taking along a Medium or smaller companion counts as two.
    fr: Un passage invisible dans le bois, le plâtre ou la pierre, profond de 3 m et de 1,50 m de plus tous les trois niveaux. Seuls vous et ceux qui remplissent une condition observable de votre choix pouvez l’emprunter. Mettez-y fin après une traversée tous les deux niveaux ; emmener un compagnon de taille M ou moins en compte deux.
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 7 }]
      displays: [visual]
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true }

- name: { en: "Plane Shift, Psionic", fr: Changement de plan psionique }
  type: power
  icon: portal
  level: 5
  automated: false
  notes:
    en: Up to eight creatures holding hands go to another plane, 5 to 500 miles (5d%) from where they meant to. It gives no way back.
    fr: Jusqu’à huit créatures qui se tiennent la main passent sur un autre plan, à 7,5 km × 1d100 de l’endroit visé. Elle n’offre aucun retour.
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 5 }]
      displays: [visual]
      range: { type: reach }
      maxTargets: 8
      willing: true
      save: { type: will, harmless: true }
      resistible: true

- name: { en: Power Leech, fr: Sangsue psionique }
  type: power
  icon: energy-arrow
  level: 4
  notes:
    en: Use Keep draining on each later turn. Stop once the subject has no points left.
    fr: Utilisez Continuer à drainer à chaque tour suivant. Arrêtez dès que le sujet n’a plus de points.
  actions:
    - nature: power
      school: telepathy
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: psionWilder, level: 4 }]
      displays: [visual]
      range: { type: close }
      duration: { time: "@casterLevel rounds", concentration: true }
      save: { type: will }
      resistible: true
      maxTargets: 1
      effects: [{ kind: drainPoints, amount: 1d6, keep: 1 }, { kind: sustain }]
    - id: drain
      name: { en: Keep draining, fr: Continuer à drainer }
      when: [running]
      nature: power
      activation: full
      range: { type: close }
      maxTargets: 1
      affects: [foe:running:powerLeech]
      effects: [{ kind: drainPoints, amount: 1d6, keep: 1 }]

- name: { en: Power Resistance, fr: Résistance psionique }
  type: power
  icon: shield-reflect
  level: 5
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 5 }]
      displays: [material, visual]
      range: { type: reach }
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: spellResistance, psionic: true, amount: 12+@casterLevel }] }]

- name: { en: Precognition, fr: Précognition }
  type: power
  icon: sunken-eye
  level: 1
  automated: false
  notes:
    en: "Spend the edge just before a roll and it is added by itself. You may also wait to see the roll: then add the bonus by overruling the card. One edge at a time."
    fr: "Dépensez l’avantage juste avant un jet et il s’ajoute de lui-même. Vous pouvez aussi attendre de voir le jet : ajoutez alors le bonus en corrigeant la carte. Un seul avantage à la fois."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: seer, level: 1 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes, discharge: true }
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
              traits: [{ kind: modifier, to: attack, value: 2, type: insight }]
        - id: damage
          name: { en: Damage roll, fr: Jet de dégâts }
          effects:
            - kind: buff
              name: { en: Foresight, fr: Intuition }
              duration: 1 round
              endsOn: [damageRoll]
              traits: [{ kind: modifier, to: damage, value: 2, type: insight }]
        - id: save
          name: { en: Saving throw, fr: Jet de sauvegarde }
          effects:
            - kind: buff
              name: { en: Foresight, fr: Intuition }
              duration: 1 round
              endsOn: [savingThrow]
              traits: [{ kind: modifier, to: save, value: 2, type: insight }]
        - id: skill
          name: { en: Skill check, fr: Test de compétence }
          effects:
            - kind: buff
              name: { en: Foresight, fr: Intuition }
              duration: 1 round
              endsOn: [check]
              traits: [{ kind: modifier, to: skill, value: 2, type: insight }]

- name: { en: "Precognition, Defensive", fr: Précognition défensive }
  type: power
  icon: dodging
  level: 1
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [material, visual]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      augments:
        - { id: bonus, name: { en: +1 bonus, fr: +1 au bonus }, cost: 3 }
        - { id: swift, name: { en: Swift action, fr: Action rapide }, cost: 6, max: 1, activation: swift }
      effects:
        - kind: buff
          traits:
            - {
                kind: modifier,
                to: ac,
                value: 1+@augment.bonus,
                type: insight,
                when: ["!dexDenied", "!self:quality:dexDenied"],
              }
            - kind: modifier
              to: save
              value: 1+@augment.bonus
              type: insight
              when: ["!dexDenied", "!self:quality:dexDenied"]

- name: { en: "Precognition, Greater", fr: Précognition suprême }
  type: power
  icon: eye-of-horus
  level: 6
  automated: false
  notes:
    en: "Spend the edge just before a roll and it is added by itself. You may also wait to see the roll: then add the bonus by overruling the card. One edge at a time."
    fr: "Dépensez l’avantage juste avant un jet et il s’ajoute de lui-même. Vous pouvez aussi attendre de voir le jet : ajoutez alors le bonus en corrigeant la carte. Un seul avantage à la fois."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: seer, level: 6 }]
      displays: [auditory, visual]
      activation: long
      time: 10 minutes
      range: { type: personal }
      duration: { time: "@casterLevel hours", discharge: true }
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
              traits: [{ kind: modifier, to: attack, value: 4, type: insight }]
        - id: damage
          name: { en: Damage roll, fr: Jet de dégâts }
          effects:
            - kind: buff
              name: { en: Foresight, fr: Intuition }
              duration: 1 round
              endsOn: [damageRoll]
              traits: [{ kind: modifier, to: damage, value: 4, type: insight }]
        - id: save
          name: { en: Saving throw, fr: Jet de sauvegarde }
          effects:
            - kind: buff
              name: { en: Foresight, fr: Intuition }
              duration: 1 round
              endsOn: [savingThrow]
              traits: [{ kind: modifier, to: save, value: 4, type: insight }]
        - id: skill
          name: { en: Skill check, fr: Test de compétence }
          effects:
            - kind: buff
              name: { en: Foresight, fr: Intuition }
              duration: 1 round
              endsOn: [check]
              traits: [{ kind: modifier, to: skill, value: 4, type: insight }]

- name: { en: "Precognition, Offensive", fr: Précognition offensive }
  type: power
  icon: eye-target
  level: 1
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [material, visual]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      augments:
        - { id: bonus, name: { en: +1 bonus, fr: +1 au bonus }, cost: 3 }
        - { id: swift, name: { en: Swift action, fr: Action rapide }, cost: 6, max: 1, activation: swift }
      effects:
        - { kind: buff, traits: [{ kind: modifier, to: attack, value: 1+@augment.bonus, type: insight }] }

- name: { en: "Prescience, Offensive", fr: Prescience offensive }
  type: power
  icon: targeting
  level: 1
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [material, visual]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      augments:
        - { id: bonus, name: { en: +1 bonus, fr: +1 au bonus }, cost: 3 }
        - { id: swift, name: { en: Swift action, fr: Action rapide }, cost: 6, max: 1, activation: swift }
      effects:
        - { kind: buff, traits: [{ kind: modifier, to: damage, value: 2+@augment.bonus, type: insight }] }

- name: { en: Prevenom, fr: Venin }
  type: power
  icon: poison-bottle
  level: 1
  notes:
    en: Pick a claw.
    fr: Choisissez une griffe.
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 1 }]
      displays: [material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }
      augments:
        - { id: damage, name: { en: +2 Constitution damage, fr: +2 à l’affaiblissement de Constitution }, cost: 6 }
      effects:
        - kind: imbueWeapon
          sort: natural
          dose:
            - kind: save
              type: fort
              dc: 10+floor(@casterLevel/2)+@key
              descriptors: [poison]
              effects: [{ kind: abilityDamage, ability: con, amount: 2+2*@augment.damage }]

- name: { en: Prevenom Weapon, fr: Arme venimeuse }
  type: power
  icon: dripping-blade
  level: 1
  notes:
    en: "Target yourself: the venom lasts only while you hold the weapon."
    fr: "Ciblez-vous : le venin ne tient que tant que vous gardez l’arme en main."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 1 }]
      displays: [material]
      range: { type: reach }
      duration: { time: "@casterLevel minutes" }
      maxTargets: 1
      augments:
        - { id: damage, name: { en: +2 Constitution damage, fr: +2 à l’affaiblissement de Constitution }, cost: 6 }
      effects:
        - kind: imbueWeapon
          sort: made
          dose:
            - kind: save
              type: fort
              dc: 10+floor(@casterLevel/2)+@key
              descriptors: [poison]
              effects: [{ kind: abilityDamage, ability: con, amount: 2+2*@augment.damage }]

- name: { en: Prowess, fr: Prouesse }
  type: power
  icon: sword-clash
  level: 2
  notes:
    en: Manifest it just before the foe’s action is played, so that the attack is offered.
    fr: Manifestez-la juste avant de jouer l’action de l’adversaire, pour que l’attaque soit proposée.
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psychicWarrior, level: 2 }]
      displays: [mental]
      activation: immediate
      range: { type: personal }
      effects:
        - kind: buff
          duration: 1 round
          endsOn: [attackRoll]
          traits: [{ kind: modifier, to: opportunities, value: 1 }]

- name: { en: Psionic Blast, fr: Décharge psionique }
  type: power
  icon: psychic-waves
  level: 3
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 3 }]
      displays: [auditory]
      range: { type: fixed, feet: 30 }
      save: { type: will }
      resistible: true
      area: { shape: cone, feet: 30 }
      augments: [{ id: duration, name: { en: +1 round, fr: +1 round }, cost: 2 }]
      effects: [{ kind: condition, id: stunned, duration: (1+@augment.duration) rounds }]

- name: { en: Psionic Lion’s Charge, fr: Charge du lion psionique }
  type: power
  icon: lion
  level: 2
  notes:
    en: Manifest it, then use Charge.
    fr: Manifestez-la, puis utilisez Charge.
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 2 }]
      displays: [mental]
      activation: swift
      range: { type: personal }
      augments: [{ id: damage, name: { en: +1 damage, fr: +1 aux dégâts } }]
      effects:
        - kind: buff
          duration: 1 round
          traits:
            - { kind: quality, id: pounce }
            - { kind: modifier, to: damage, value: "@extra", type: circumstance, when: [self:charging] }

- name: { en: Psionic Lock, fr: Verrou psionique }
  type: power
  icon: padlock
  level: 2
  automated: false
  notes:
    en: Seals a door or chest of up to 30 sq. ft. a level against everyone but you. It must be dispelled or broken, at +10 to the DC.
    fr: Ferme à tous, sauf à vous, une porte ou un coffre de 3 m² par niveau au plus. Il faut le dissiper ou l’enfoncer, avec +10 au DD.
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 2 }]
      displays: [material]
      range: { type: reach }
      duration: { permanent: true }
      maxTargets: 0

- name: { en: Psionic Repair Damage, fr: Réparation psionique }
  type: power
  icon: auto-repair
  level: 2
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: shaper, level: 2 }]
      displays: [material, visual]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      affects: [foe:type:construct, "@foe.hp>=1"]
      augments: [{ id: repair, name: { en: +1d8 hit points, fr: +1d8 points de vie }, cost: 2 }]
      effects: [{ kind: heal, amount: (3+@augment.repair)d8+@casterLevel }]

- name: { en: Psionic Revivify, fr: Réanimation psionique }
  type: power
  icon: heart-beats
  level: 5
  actions:
    - nature: power
      school: psychometabolism
      descriptors: [good]
      lists: [{ list: egoist, level: 5 }]
      range: { type: reach }
      resistible: true
      maxTargets: 1
      inputs:
        - id: delay
          name:
            en: Further rounds since the death (100 XP each from both)
            fr: Rounds de plus depuis la mort (100 PX chacun pour les deux)
          max: 100
      xp: 200+100*@input.delay
      effects:
        - { kind: raise, within: (1+@input.delay) rounds, noLoss: true }
        - { kind: collapse, hitPoints: -1, stable: true }
        - { kind: shareXp, amount: 100*@input.delay }

- name: { en: Psionic Scent, fr: Odorat psionique }
  type: power
  icon: sniffing-dog
  level: 2
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 2 }]
      displays: [mental]
      range: { type: personal }
      duration: { time: "@casterLevel rounds" }
      effects: [{ kind: buff, traits: [{ kind: sense, sense: scent, feet: 30 }] }]

- name: { en: Psychic Chirurgery, fr: Chirurgie psychique }
  type: power
  icon: scalpel
  level: 9
  automated: false
  notes:
    en: Repairing also undoes any other lasting mark of a power, but not what death cost. To teach, copy one of your powers, of a level that the subject can manifest, to its sheet; it may pay half the XP. An unwilling subject gets a save.
    fr: Réparer défait aussi toute autre séquelle d’une faculté, mais pas ce que la mort a coûté. Pour enseigner, copiez sur la fiche du sujet une de vos facultés, d’un niveau qu’il peut manifester ; il peut payer la moitié des PX. Un sujet récalcitrant a droit à un jet de sauvegarde.
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: telepath, level: 9 }]
      displays: [auditory, mental, visual]
      activation: long
      time: 10 minutes
      range: { type: close }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      inputs:
        - id: level
          name: { en: Level of the power taught (0 to repair), fr: Niveau de la faculté enseignée (0 pour réparer) }
          max: 9
      xp: 1000*@input.level
      variants:
        - id: repair
          name: { en: Repair, fr: Réparer }
          effects:
            - kind: restore
              abilityDamage: all
              abilityDrain: all
              penalties: all
              negativeLevels: true
              lostLevels: all
              within: "@casterLevel hours"
              descriptors: [charm, compulsion]
            - { kind: end, names: [confused], when: [foe:confused] }
        - id: teach
          name: { en: Teach a power, fr: Enseigner une faculté }
          effects: [{ kind: buff, traits: [{ kind: modifier, to: powersKnown, value: 1 }] }]

- name: { en: Psychic Crush, fr: Broyage psychique }
  type: power
  icon: broken-skull
  level: 5
  notes:
    en: The target’s +4 on its save is already taken off the DC.
    fr: Le +4 de la cible à son jet de sauvegarde est déjà déduit du DD.
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 5 }]
      displays: [auditory]
      range: { type: close }
      save: { type: will, onSuccess: partial, dcBonus: -4 }
      resistible: true
      maxTargets: 1
      augments: [{ id: damage, name: { en: +1d6 damage, fr: +1d6 aux dégâts }, cost: 2 }]
      effects:
        - { kind: collapse, hitPoints: -1, when: ["!saved"] }
        - { kind: damage, amount: (3+@augment.damage)d6, type: untyped, when: [saved] }

- name: { en: Psychic Reformation, fr: Réforme psychique }
  type: power
  icon: cycle
  level: 4
  automated: false
  notes:
    en: The subject chooses anew the skill ranks, feats and powers of its latest levels, by the usual rules. Each level costs 50 XP, half from each of you.
    fr: Le sujet choisit à nouveau les degrés de maîtrise, les dons et les facultés de ses derniers niveaux, selon les règles habituelles. Chaque niveau coûte 50 PX, payés par moitié.
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 4 }]
      displays: [auditory, mental, visual]
      activation: long
      time: 10 minutes
      range: { type: close }
      maxTargets: 1
      inputs: [{ id: levels, name: { en: Levels revised, fr: Niveaux révisés }, initial: 1, max: 20 }]
      xp: 25*@input.levels
      effects: [{ kind: shareXp, amount: 25*@input.levels }]

- name: { en: Psychic Vampire, fr: Vampire psychique }
  type: power
  icon: vampire-dracula
  level: 4
  notes:
    en: Choose the score that suffers if the target has no points. Delivered with a natural weapon, it needs a hit against full AC.
    fr: Choisissez la caractéristique atteinte si la cible n’a pas de points. Portée par une arme naturelle, elle exige de toucher la CA normale.
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: egoist, level: 4 }, { list: psychicWarrior, level: 4 }]
      displays: [mental]
      range: { type: reach }
      save: { type: fort }
      resistible: true
      attack: { touch: true }
      variants:
        - id: int
          name: { en: Intelligence, fr: Intelligence }
          effects:
            - { kind: drainPoints, amount: 2*@casterLevel, when: [hasPoints] }
            - { kind: abilityDamage, ability: int, amount: 2, when: ["!hasPoints"] }
        - id: wis
          name: { en: Wisdom, fr: Sagesse }
          effects:
            - { kind: drainPoints, amount: 2*@casterLevel, when: [hasPoints] }
            - { kind: abilityDamage, ability: wis, amount: 2, when: ["!hasPoints"] }
        - id: cha
          name: { en: Charisma, fr: Charisme }
          effects:
            - { kind: drainPoints, amount: 2*@casterLevel, when: [hasPoints] }
            - { kind: abilityDamage, ability: cha, amount: 2, when: ["!hasPoints"] }

- name: { en: Psychofeedback, fr: Psychorétroaction }
  type: power
  icon: muscle-up
  level: 5
  notes:
    en: Enter the points to burn from the other scores. The boost is their sum, up to your manifester level.
    fr: Indiquez les points à brûler dans les autres caractéristiques. Le gain est leur somme, sans dépasser votre niveau de manifestation.
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: egoist, level: 5 }, { list: psychicWarrior, level: 5 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: "@casterLevel rounds", dismissible: true }
      inputs:
        - { id: str, name: { en: Strength burned, fr: Force brûlée }, max: "min(@casterLevel,11+2*@str)" }
        - { id: dex, name: { en: Dexterity burned, fr: Dextérité brûlée }, max: "min(@casterLevel,11+2*@dex)" }
        - { id: con, name: { en: Constitution burned, fr: Constitution brûlée }, max: "min(@casterLevel,11+2*@con)" }
        - { id: int, name: { en: Intelligence burned, fr: Intelligence brûlée }, max: "min(@casterLevel,11+2*@int)" }
        - { id: wis, name: { en: Wisdom burned, fr: Sagesse brûlée }, max: "min(@casterLevel,11+2*@wis)" }
        - { id: cha, name: { en: Charisma burned, fr: Charisme brûlée }, max: "min(@casterLevel,11+2*@cha)" }
      variants:
        - id: str
          name: { en: Strength, fr: Force }
          effects:
            - { kind: abilityBurn, ability: dex, amount: "@input.dex" }
            - { kind: abilityBurn, ability: con, amount: "@input.con" }
            - { kind: abilityBurn, ability: int, amount: "@input.int" }
            - { kind: abilityBurn, ability: wis, amount: "@input.wis" }
            - { kind: abilityBurn, ability: cha, amount: "@input.cha" }
            - kind: buff
              traits:
                - {
                    kind: modifier,
                    to: str,
                    value: "min(@casterLevel,@input.dex+@input.con+@input.int+@input.wis+@input.cha)",
                  }
        - id: dex
          name: { en: Dexterity, fr: Dextérité }
          effects:
            - { kind: abilityBurn, ability: str, amount: "@input.str" }
            - { kind: abilityBurn, ability: con, amount: "@input.con" }
            - { kind: abilityBurn, ability: int, amount: "@input.int" }
            - { kind: abilityBurn, ability: wis, amount: "@input.wis" }
            - { kind: abilityBurn, ability: cha, amount: "@input.cha" }
            - kind: buff
              traits:
                - {
                    kind: modifier,
                    to: dex,
                    value: "min(@casterLevel,@input.str+@input.con+@input.int+@input.wis+@input.cha)",
                  }
        - id: con
          name: { en: Constitution, fr: Constitution }
          effects:
            - { kind: abilityBurn, ability: str, amount: "@input.str" }
            - { kind: abilityBurn, ability: dex, amount: "@input.dex" }
            - { kind: abilityBurn, ability: int, amount: "@input.int" }
            - { kind: abilityBurn, ability: wis, amount: "@input.wis" }
            - { kind: abilityBurn, ability: cha, amount: "@input.cha" }
            - kind: buff
              traits:
                - {
                    kind: modifier,
                    to: con,
                    value: "min(@casterLevel,@input.str+@input.dex+@input.int+@input.wis+@input.cha)",
                  }
