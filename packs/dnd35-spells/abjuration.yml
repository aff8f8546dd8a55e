- name: { en: Alarm, fr: Alarme }
  type: spell
  icon: ringing-bell
  level: 1
  automated: false
  notes:
    en: A creature of size Tiny or more that enters without the password sets off either a bell, heard at 60 ft., or a ping in your mind within a mile, which wakes you.
    fr: Une créature de taille TP ou plus qui entre sans le mot de passe déclenche soit une cloche, audible à 18 m, soit un signal mental à 1,5 km, qui vous réveille.
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: bard, level: 1 }
        - { list: ranger, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic, focus, divineFocus]
      range: { type: close }
      area: { shape: emanation, feet: 20 }
      maxTargets: 0
      duration: { time: 2*@casterLevel hours, dismissible: true }

- name: { en: Antilife Shell, fr: Coquille antivie }
  type: spell
  icon: bubble-field
  level: 6
  automated: false
  notes:
    en: Living creatures cannot enter, apart from outsiders and elementals. It breaks if you push it against one.
    fr: Les créatures vivantes ne peuvent entrer, hormis les Extérieurs et les élémentaires. La coquille se brise si vous la pressez contre l’une d’elles.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: animalDomain, level: 6 }, { list: cleric, level: 6 }, { list: druid, level: 6 }]
      components: [verbal, somatic, divineFocus]
      activation: long
      time: 1 round
      range: { type: personal }
      area: { shape: emanation, feet: 10 }
      maxTargets: 0
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      resistible: true

- name: { en: Antimagic Field, fr: Zone d’antimagie }
  type: spell
  icon: magic-shield
  level: 6
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: cleric, level: 8 }
        - { list: magicDomain, level: 6 }
        - { list: protectionDomain, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      effects: [{ kind: zone, follows: true, feet: 10, conditions: [antimagic] }]

- name: { en: Antiplant Shell, fr: Coquille antiplantes }
  type: spell
  icon: bubble-field
  level: 4
  automated: false
  notes:
    en: Plant creatures and animated plants cannot enter or attack into it. It breaks if you push it against one.
    fr: Les créatures végétales et plantes animées ne peuvent y entrer ni y attaquer. La coquille se brise si vous la pressez contre l’une d’elles.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: druid, level: 4 }]
      components: [verbal, somatic, divineFocus]
      range: { type: personal }
      area: { shape: emanation, feet: 10 }
      maxTargets: 0
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      resistible: true

- name: { en: Arcane Lock, fr: Verrou du mage }
  type: spell
  icon: padlock
  level: 2
  automated: false
  notes:
    en: It locks a door or chest to all but you, and adds 10 to the DC to break it. Knock lifts it for 10 minutes.
    fr: Verrouille une porte ou un coffre pour tout autre que vous, et ajoute 10 au DD pour l’enfoncer. Déblocage le lève 10 minutes.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      materialCost: 25
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true }

- name: { en: Atonement, fr: Pénitence }
  type: spell
  icon: prayer
  level: 5
  automated: false
  notes:
    en: A truly penitent creature regains its alignment or its lost class powers, or freely takes your alignment. For wilful misdeeds it costs 500 XP.
    fr: Une créature sincèrement repentante retrouve son alignement ou ses pouvoirs de classe, ou adopte librement votre alignement. Pour des fautes délibérées, il en coûte 500 PX.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: cleric, level: 5 }, { list: druid, level: 5 }]
      components: [verbal, somatic, material, focus, divineFocus]
      activation: long
      time: 1 hour
      range: { type: reach }
      maxTargets: 1
      affects: ["foe:state:living"]
      resistible: true

- name: { en: Banishment, fr: Bannissement }
  type: spell
  icon: magic-portal
  level: 7
  notes:
    en: Count the things that you show and that it hates; a rare one counts twice.
    fr: Comptez les objets présentés que la cible déteste ; un objet rare compte double.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: cleric, level: 6 }, { list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, focus]
      range: { type: close }
      apart: 30
      affects: ["foe:subtype:extraplanar"]
      save: { type: will }
      resistible: true
      resistanceBonus: "@input.banes"
      inputs: [{ id: banes, name: { en: Hated objects, fr: Objets détestés }, initial: 0 }]
      effects:
        - { kind: hitDiceLimit, amount: 2*@casterLevel }
        - { kind: condition, id: dismissed }
        - { kind: saveShift, amount: 2*@input.banes }

- name: { en: Break Enchantment, fr: Annulation d’enchantement }
  type: spell
  icon: breaking-chain
  level: 5
  automated: false
  notes:
    en: "Left to the GM: other harmful transmutations, cursed items (DC 25), and sparing what cannot be dispelled and is above 5th level."
    fr: "Au MJ : les autres transmutations néfastes, les objets maudits (DD 25), et l’exception des sorts indissipables de niveau supérieur à 5."
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: bard, level: 4 }
        - { list: cleric, level: 5 }
        - { list: luckDomain, level: 5 }
        - { list: paladin, level: 4 }
        - { list: sorcerer, level: 5 }
        - { list: wizard, level: 5 }
      components: [verbal, somatic]
      activation: long
      time: 1 minute
      range: { type: close }
      maxTargets: "@casterLevel"
      apart: 30
      effects:
        - kind: lift
          descriptors: [curse, charm, compulsion, polymorph]
          conditions: [petrified]
          bonus: min(@casterLevel,15)

- name: { en: Cloak of Chaos, fr: Manteau du Chaos }
  type: spell
  icon: aura
  level: 8
  actions:
    - nature: spell
      school: abjuration
      descriptors: [chaotic]
      lists: [{ list: chaosDomain, level: 8 }, { list: cleric, level: 8 }]
      components: [verbal, somatic, focus]
      range: { type: personal }
      area: { shape: burst, feet: 20, affects: allies }
      maxTargets: "@casterLevel"
      duration: { time: "@casterLevel rounds", dismissible: true }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 4, type: deflection }
            - { kind: modifier, to: save, value: 4, type: resistance }
            - { kind: spellResistance, amount: 25, when: ["foe:alignment:lawful|descriptor:lawful"] }
            - { kind: shieldsMind, conditions: [charmed, dominated] }
            - kind: backlash
              effects:
                - { kind: save, type: will, dc: "@dc", effects: [{ kind: condition, id: confused, duration: 1 round }] }
              when: ["foe:alignment:lawful"]

- name: { en: Dimensional Anchor, fr: Ancre dimensionnelle }
  type: spell
  icon: anchor
  level: 4
  notes:
    en: No travel between planes works on it either. A summoned creature still leaves on time.
    fr: Aucun voyage planaire n’agit non plus sur la cible. Une créature convoquée repart tout de même à l’heure.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: cleric, level: 4 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic]
      range: { type: medium }
      duration: { time: "@casterLevel minutes" }
      attack: { ranged: true, touch: true }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: immunity, to: [teleportation, ethereal] }
            - kind: forbids
              actions:
                - "descriptor:teleportation"

- name: { en: Dimensional Lock, fr: Verrou dimensionnel }
  type: spell
  icon: anchor
  level: 8
  notes:
    en: Nothing travels between planes into or out of the area either.
    fr: Aucun voyage planaire n’entre dans la zone ni n’en sort.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: cleric, level: 8 }, { list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic]
      range: { type: medium }
      area: { shape: emanation, feet: 20 }
      duration: { time: "@casterLevel days" }
      resistible: true
      effects:
        - kind: zone
          traits:
            - { kind: immunity, to: [teleportation, ethereal] }
            - kind: forbids
              actions:
                - "descriptor:teleportation"

- name: { en: Dismissal, fr: Renvoi }
  type: spell
  icon: magic-portal
  level: 5
  notes:
    en: One time in five it lands on the wrong plane.
    fr: Une fois sur cinq, la créature arrive sur un autre plan que le sien.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: cleric, level: 4 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, divineFocus]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:subtype:extraplanar"]
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: dismissed }, { kind: saveShift, amount: "@casterLevel-@foe.level" }]

- name: { en: Dispel Chaos, fr: Rejet du Chaos }
  type: spell
  icon: holy-symbol
  level: 5
  automated: false
  notes:
    en: "Left to the GM: a touch can instead end one enchantment from such a creature, or one spell of that alignment, with no check. That ends this spell too."
    fr: "Au MJ : un contact peut aussi lever sans test un enchantement d’une telle créature, ou un sort de cet alignement. Cela met également fin à ce sort."
  actions:
    - nature: spell
      school: abjuration
      descriptors: [lawful]
      lists: [{ list: cleric, level: 5 }, { list: lawDomain, level: 5 }, { list: paladin, level: 4 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", discharge: true }
      effects:
        - kind: buff
          traits: [{ kind: modifier, to: ac, value: 4, type: deflection, when: ["foe:alignment:chaotic"] }]
    - id: banish
      name: { en: Drive it home, fr: Renvoyer dans son plan }
      when: [running]
      nature: spell
      school: abjuration
      descriptors: [lawful]
      range: { type: reach }
      affects: ["foe:subtype:extraplanar", "foe:alignment:chaotic"]
      attack: { touch: true }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: dismissed }]

- name: { en: Dispel Evil, fr: Rejet du Mal }
  type: spell
  icon: holy-symbol
  level: 5
  automated: false
  notes:
    en: "Left to the GM: a touch can instead end one enchantment from such a creature, or one spell of that alignment, with no check. That ends this spell too."
    fr: "Au MJ : un contact peut aussi lever sans test un enchantement d’une telle créature, ou un sort de cet alignement. Cela met également fin à ce sort."
  actions:
    - nature: spell
      school: abjuration
      descriptors: [good]
      lists: [{ list: cleric, level: 5 }, { list: goodDomain, level: 5 }, { list: paladin, level: 4 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", discharge: true }
      effects:
        - { kind: buff, traits: [{ kind: modifier, to: ac, value: 4, type: deflection, when: ["foe:alignment:evil"] }] }
    - id: banish
      name: { en: Drive it home, fr: Renvoyer dans son plan }
      when: [running]
      nature: spell
      school: abjuration
      descriptors: [good]
      range: { type: reach }
      affects: ["foe:subtype:extraplanar", "foe:alignment:evil"]
      attack: { touch: true }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: dismissed }]

- name: { en: Dispel Good, fr: Rejet du Bien }
  type: spell
  icon: holy-symbol
  level: 5
  automated: false
  notes:
    en: "Left to the GM: a touch can instead end one enchantment from such a creature, or one spell of that alignment, with no check. That ends this spell too."
    fr: "Au MJ : un contact peut aussi lever sans test un enchantement d’une telle créature, ou un sort de cet alignement. Cela met également fin à ce sort."
  actions:
    - nature: spell
      school: abjuration
      descriptors: [evil]
      lists: [{ list: cleric, level: 5 }, { list: evilDomain, level: 5 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", discharge: true }
      effects:
        - { kind: buff, traits: [{ kind: modifier, to: ac, value: 4, type: deflection, when: ["foe:alignment:good"] }] }
    - id: banish
      name: { en: Drive it home, fr: Renvoyer dans son plan }
      when: [running]
      nature: spell
      school: abjuration
      descriptors: [evil]
      range: { type: reach }
      affects: ["foe:subtype:extraplanar", "foe:alignment:good"]
      attack: { touch: true }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: dismissed }]

- name: { en: Dispel Law, fr: Rejet de la Loi }
  type: spell
  icon: holy-symbol
  level: 5
  automated: false
  notes:
    en: "Left to the GM: a touch can instead end one enchantment from such a creature, or one spell of that alignment, with no check. That ends this spell too."
    fr: "Au MJ : un contact peut aussi lever sans test un enchantement d’une telle créature, ou un sort de cet alignement. Cela met également fin à ce sort."
  actions:
    - nature: spell
      school: abjuration
      descriptors: [chaotic]
      lists: [{ list: chaosDomain, level: 5 }, { list: cleric, level: 5 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", discharge: true }
      effects:
        - kind: buff
          traits: [{ kind: modifier, to: ac, value: 4, type: deflection, when: ["foe:alignment:lawful"] }]
    - id: banish
      name: { en: Drive it home, fr: Renvoyer dans son plan }
      when: [running]
      nature: spell
      school: abjuration
      descriptors: [chaotic]
      range: { type: reach }
      affects: ["foe:subtype:extraplanar", "foe:alignment:lawful"]
      attack: { touch: true }
      save: { type: will }
      resistible: true
      effects: [{ kind: condition, id: dismissed }]

- name: { en: Dispel Magic, fr: Dissipation de la magie }
  type: spell
  icon: magic-swirl
  level: 3
  automated: false
  notes:
    en: "Left to the GM: counterspelling, and stilling a magic item for 1d4 rounds."
    fr: "Au MJ : le contresort, et la mise en sommeil d’un objet magique pour 1d4 rounds."
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: bard, level: 3 }
        - { list: cleric, level: 3 }
        - { list: druid, level: 4 }
        - { list: magicDomain, level: 3 }
        - { list: paladin, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: 1
      effects: [{ kind: dispel, bonus: "min(@casterLevel,10)" }]
    - id: area
      name: { en: Dispel Magic (area), fr: Dissipation de la magie (zone) }
      nature: spell
      school: abjuration
      components: [verbal, somatic]
      range: { type: medium }
      area: { shape: burst, feet: 20 }
      effects: [{ kind: dispel, bonus: "min(@casterLevel,10)" }]

- name: { en: Endure Elements, fr: Endurance aux énergies destructives }
  type: spell
  icon: thermometer-cold
  level: 1
  automated: false
  notes:
    en: The subject and its gear are at ease from −50 to 140 °F. Fire and cold damage still hurt.
    fr: Le sujet et son équipement sont à l’aise de −45 à 60 °C. Les dégâts de feu et de froid l’atteignent toujours.
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: cleric, level: 1 }
        - { list: druid, level: 1 }
        - { list: paladin, level: 1 }
        - { list: ranger, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
        - { list: sunDomain, level: 1 }
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 24 hours }
      save: { type: will, harmless: true }
      resistible: true

- name: { en: Entropic Shield, fr: Bouclier entropique }
  type: spell
  icon: arrows-shield
  level: 1
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: cleric, level: 1 }, { list: luckDomain, level: 1 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects: [{ kind: buff, traits: [{ kind: missChance, percent: 20, when: [ranged] }] }]

- name: { en: Explosive Runes, fr: Runes explosives }
  type: spell
  icon: rune-stone
  level: 3
  automated: false
  notes:
    en: They burst when read by anyone whom you have not excepted. Target the reader first, then all within 10 ft.; those right beside it get no save either. As a magic trap, it is found and disarmed at DC 25 + its level.
    fr: Elles explosent quand les lit quiconque n’en a pas été exempté. Ciblez d’abord le lecteur, puis tous ceux à 3 m ; ses voisins immédiats n’ont pas non plus de sauvegarde. Comme piège magique, il se trouve et se désamorce au DD 25 + son niveau.
  actions:
    - nature: spell
      school: abjuration
      descriptors: [force]
      lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true, dismissible: true, discharge: true }
      resistible: true
    - id: cross
      name: { en: Set it off, fr: Déclencher }
      when: [running]
      nature: spell
      school: abjuration
      descriptors: [force]
      activation: free
      save: { type: ref, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: 6d6, type: force }, { kind: noSave, when: [firstTarget] }]

- name: { en: Fire Trap, fr: Piège à feu }
  type: spell
  icon: fire-bomb
  level: 4
  automated: false
  notes:
    en: It bursts when anyone opens the object, but you or those with the password. The object is unharmed. As a magic trap, it is found and disarmed at DC 25 + its level.
    fr: Explose quand l’objet est ouvert par un autre que vous, sans le mot de passe. L’objet reste intact. Comme piège magique, il se trouve et se désamorce au DD 25 + son niveau.
  actions:
    - nature: spell
      school: abjuration
      descriptors: [fire]
      lists: [{ list: druid, level: 2 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      materialCost: 25
      activation: long
      time: 10 minutes
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true, dismissible: true, discharge: true }
      save: { type: ref, onSuccess: half }
      resistible: true
    - id: cross
      name: { en: Set it off, fr: Déclencher }
      when: [running]
      nature: spell
      school: abjuration
      descriptors: [fire]
      activation: free
      area: { shape: burst, feet: 5 }
      save: { type: ref, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: "1d4+min(@casterLevel,20)", type: fire }]

- name: { en: Forbiddance, fr: Interdiction }
  type: spell
  icon: stop-sign
  level: 6
  automated: false
  notes:
    en: No teleporting, planar travel or summoning works in a 60 ft. cube a level. Intruders of another alignment are hurt, unless they have the password. Each cube costs 1,500 gp more. Only a caster of your level can dispel it.
    fr: Ni téléportation, ni voyage planaire, ni convocation dans un cube de 18 m par niveau. Les intrus d’un autre alignement sont blessés, sauf avec le mot de passe. Chaque cube coûte 1 500 po de plus. Seul un lanceur de votre niveau peut le dissiper.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: cleric, level: 6 }]
      components: [verbal, somatic, material, divineFocus]
      materialCost: 1500
      activation: long
      time: 6 rounds
      range: { type: medium }
      maxTargets: 0
      duration: { permanent: true }
      resistible: true
    - id: cross
      name: { en: A creature enters, fr: Une créature entre }
      when: [running]
      nature: spell
      school: abjuration
      activation: free
      save: { type: will, onSuccess: half }
      resistible: true
      variants:
        - id: oneAxisDiffers
          name: { en: One axis differs, fr: Un axe diffère }
          effects: [{ kind: damage, amount: 6d6, type: untyped }]
        - id: bothAxesDiffer
          name: { en: Both axes differ, fr: Les deux axes diffèrent }
          effects: [{ kind: damage, amount: 12d6, type: untyped }]

- name: { en: Freedom, fr: Délivrance }
  type: spell
  icon: breaking-chain
  level: 9
  automated: false
  notes:
    en: It also ends binding, maze and imprisonment, if you know who the prisoner is and stand where it vanished.
    fr: Met aussi fin à entrave, dédale et emprisonnement, si vous savez qui est le captif et vous tenez là où il a disparu.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - kind: lift
          descriptors: [hindering]
          conditions: [paralyzed, petrified, asleep, stunned, entangled, pinned, grappling]

- name: { en: Freedom of Movement, fr: Liberté de mouvement }
  type: spell
  icon: wingfoot
  level: 4
  notes:
    en: Water does not hamper its moves or its hand weapons.
    fr: L’eau ne gêne ni ses déplacements ni ses armes de corps à corps.
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: bard, level: 4 }
        - { list: cleric, level: 4 }
        - { list: druid, level: 4 }
        - { list: luckDomain, level: 4 }
        - { list: ranger, level: 4 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - { kind: buff, traits: [{ kind: immunity, to: [paralysis, hindering, entangled, pinned, grappling] }] }
        - { kind: suppress, descriptors: [paralysis, hindering] }

- name: { en: Globe of Invulnerability, fr: Globe d’invulnérabilité renforcée }
  type: spell
  icon: bubble-field
  level: 6
  notes: { en: The globe stays where it was cast., fr: Le globe reste là où il a été lancé. }
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      area: { shape: emanation, feet: 10 }
      duration: { time: "@casterLevel rounds", dismissible: true }
      effects: [{ kind: zone, traits: [{ kind: spellWard, level: 4 }] }]

- name: { en: Glyph of Warding, fr: Glyphe de garde }
  type: spell
  icon: rune-stone
  level: 3
  automated: false
  notes:
    en: "It strikes whoever enters or opens the thing without the password, or fits the description that you give: with a blast, or a stored spell of level 3 or lower. As a magic trap, it is found and disarmed at DC 25 + its level."
    fr: "Frappe qui entre ou ouvre sans le mot de passe, ou répond au signalement donné : par une explosion, ou par un sort stocké de niveau 3 ou moins. Comme piège magique, il se trouve et se désamorce au DD 25 + son niveau."
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: cleric, level: 3 }]
      components: [verbal, somatic, material]
      materialCost: 200
      activation: long
      time: 10 minutes
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true, dismissible: true, discharge: true }
    - id: cross
      name: { en: Set it off, fr: Déclencher }
      when: [running]
      nature: spell
      school: abjuration
      activation: free
      area: { shape: burst, feet: 5 }
      save: { type: ref, onSuccess: half }
      resistible: true
      variants:
        - id: acid
          name: { en: Acid, fr: Acide }
          effects: [{ kind: damage, amount: "min(5,floor(@casterLevel/2))d8", type: acid }]
        - id: cold
          name: { en: Cold, fr: Froid }
          effects: [{ kind: damage, amount: "min(5,floor(@casterLevel/2))d8", type: cold }]
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          effects: [{ kind: damage, amount: "min(5,floor(@casterLevel/2))d8", type: electricity }]
        - id: fire
          name: { en: Fire, fr: Feu }
          effects: [{ kind: damage, amount: "min(5,floor(@casterLevel/2))d8", type: fire }]
        - id: sonic
          name: { en: Sonic, fr: Son }
          effects: [{ kind: damage, amount: "min(5,floor(@casterLevel/2))d8", type: sonic }]

- name: { en: Greater Dispel Magic, fr: Dissipation suprême }
  type: spell
  icon: magic-swirl
  level: 6
  automated: false
  notes:
    en: "Left to the GM: counterspelling, and stilling a magic item for 1d4 rounds."
    fr: "Au MJ : le contresort, et la mise en sommeil d’un objet magique pour 1d4 rounds."
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: bard, level: 5 }
        - { list: cleric, level: 6 }
        - { list: druid, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: 1
      effects:
        - { kind: dispel, bonus: "min(@casterLevel,20)" }
        - { kind: lift, descriptors: [curse], bonus: "min(@casterLevel,20)" }
    - id: area
      name: { en: Greater Dispel Magic (area), fr: Dissipation suprême (zone) }
      nature: spell
      school: abjuration
      components: [verbal, somatic]
      range: { type: medium }
      area: { shape: burst, feet: 20 }
      effects: [{ kind: dispel, bonus: "min(@casterLevel,20)" }]

- name: { en: Greater Glyph of Warding, fr: Glyphe de garde suprême }
  type: spell
  icon: rune-stone
  level: 6
  automated: false
  notes:
    en: "It strikes whoever enters or opens the thing without the password, or fits the description that you give: with a blast, or a stored spell of level 6 or lower. As a magic trap, it is found and disarmed at DC 25 + its level."
    fr: "Frappe qui entre ou ouvre sans le mot de passe, ou répond au signalement donné : par une explosion, ou par un sort stocké de niveau 6 ou moins. Comme piège magique, il se trouve et se désamorce au DD 25 + son niveau."
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: cleric, level: 6 }]
      components: [verbal, somatic, material]
      materialCost: 400
      activation: long
      time: 10 minutes
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true, dismissible: true, discharge: true }
    - id: cross
      name: { en: Set it off, fr: Déclencher }
      when: [running]
      nature: spell
      school: abjuration
      activation: free
      area: { shape: burst, feet: 5 }
      save: { type: ref, onSuccess: half }
      resistible: true
      variants:
        - id: acid
          name: { en: Acid, fr: Acide }
          effects: [{ kind: damage, amount: "min(10,floor(@casterLevel/2))d8", type: acid }]
        - id: cold
          name: { en: Cold, fr: Froid }
          effects: [{ kind: damage, amount: "min(10,floor(@casterLevel/2))d8", type: cold }]
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          effects: [{ kind: damage, amount: "min(10,floor(@casterLevel/2))d8", type: electricity }]
        - id: fire
          name: { en: Fire, fr: Feu }
          effects: [{ kind: damage, amount: "min(10,floor(@casterLevel/2))d8", type: fire }]
        - id: sonic
          name: { en: Sonic, fr: Son }
          effects: [{ kind: damage, amount: "min(10,floor(@casterLevel/2))d8", type: sonic }]

- name: { en: Greater Spell Immunity, fr: Immunité contre les sorts suprême }
  type: spell
  icon: shield-reflect
  level: 8
  automated: false
  notes:
    en: "Name one spell of level 8 or lower for every four levels: the subject has unbeatable resistance to them."
    fr: "Nommez un sort de niveau 8 ou moins par tranche de quatre niveaux : le sujet leur oppose une résistance imbattable."
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: cleric, level: 8 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, harmless: true }
      resistible: true

- name: { en: Guards and Wards, fr: Défense magique }
  type: spell
  icon: castle
  level: 6
  automated: false
  notes:
    en: "In 200 square feet a level, corridors are foggy, doors locked by magic, stairs webbed, one door a level hidden, and half of all turnings mistaken. Add one of: dancing lights, two magic mouths, two stinking clouds, a gust of wind, a suggestion."
    fr: "Sur 20 m² par niveau, les couloirs sont embrumés, les portes verrouillées par magie, les escaliers pleins de toiles, une porte par niveau cachée, et un embranchement sur deux trompeur. Ajoutez au choix : lumières dansantes, deux bouches magiques, deux nuages nauséabonds, une bourrasque, une suggestion."
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material, focus]
      activation: long
      time: 30 minutes
      range: { type: unlimited }
      maxTargets: 0
      duration: { time: 2*@casterLevel hours, dismissible: true }

- name: { en: Hide From Animals, fr: Invisibilité pour les animaux }
  type: spell
  icon: paw-print
  level: 1
  automated: false
  notes:
    en: No sense of any animal finds the subjects. It ends for all if one touches an animal or attacks.
    fr: Aucun sens d’aucun animal ne perçoit les sujets. Cesse pour tous si l’un touche un animal ou attaque.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: druid, level: 1 }, { list: ranger, level: 1 }]
      components: [somatic, divineFocus]
      range: { type: reach }
      maxTargets: "@casterLevel"
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      save: { type: will, harmless: true }
      resistible: true

- name: { en: Hide From Undead, fr: Invisibilité pour les morts-vivants }
  type: spell
  icon: hood
  level: 1
  automated: false
  notes:
    en: No sense of any undead finds the subjects; a thinking one gets one Will save. It ends for all if one touches, turns or attacks.
    fr: Aucun sens d’aucun mort-vivant ne perçoit les sujets ; s’il est intelligent, il a un jet de Volonté. Cesse pour tous si l’un touche, repousse ou attaque.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: cleric, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: "@casterLevel"
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      save: { type: will, harmless: true }
      resistible: true

- name: { en: Hold Portal, fr: Verrouillage }
  type: spell
  icon: closed-doors
  level: 1
  automated: false
  notes:
    en: A door or shutter holds as if locked, and is 5 harder to force. Knock opens it.
    fr: Une porte ou un volet tient comme verrouillé, avec +5 au DD pour l’enfoncer. Déblocage l’ouvre.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal]
      range: { type: medium }
      maxTargets: 0
      duration: { time: "@casterLevel minutes", dismissible: true }

- name: { en: Holy Aura, fr: Aura sacrée }
  type: spell
  icon: aura
  level: 8
  actions:
    - nature: spell
      school: abjuration
      descriptors: [good]
      lists: [{ list: cleric, level: 8 }, { list: goodDomain, level: 8 }]
      components: [verbal, somatic, focus]
      range: { type: personal }
      area: { shape: burst, feet: 20, affects: allies }
      maxTargets: "@casterLevel"
      duration: { time: "@casterLevel rounds", dismissible: true }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 4, type: deflection }
            - { kind: modifier, to: save, value: 4, type: resistance }
            - { kind: spellResistance, amount: 25, when: ["foe:alignment:evil|descriptor:evil"] }
            - { kind: shieldsMind, conditions: [charmed, dominated] }
            - kind: backlash
              effects: [{ kind: save, type: fort, dc: "@dc", effects: [{ kind: condition, id: blinded }] }]
              when: ["foe:alignment:evil"]

- name: { en: Imprisonment, fr: Emprisonnement }
  type: spell
  icon: imprisoned
  level: 9
  notes:
    en: It lies deep underground. Only freedom, cast on this spot, releases it.
    fr: La cible gît au fond de la terre. Seul délivrance, lancé à cet endroit, la libère.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic]
      range: { type: reach }
      attack: { touch: true }
      save: { type: will }
      resistible: true
      variants:
        - id: aStranger
          name: { en: A stranger, fr: Un inconnu }
          effects:
            - kind: buff
              traits: [{ kind: untouchable }, { kind: quality, id: immobile }, { kind: quality, id: noActions }]
        - id: youKnowItsNameAndLife
          name: { en: You know its name and life, fr: Vous connaissez son nom et sa vie }
          save: { type: will, dcBonus: 4 }
          effects:
            - kind: buff
              traits: [{ kind: untouchable }, { kind: quality, id: immobile }, { kind: quality, id: noActions }]

- name: { en: Lesser Globe of Invulnerability, fr: Globe d’invulnérabilité partielle }
  type: spell
  icon: bubble-field
  level: 4
  notes: { en: The globe stays where it was cast., fr: Le globe reste là où il a été lancé. }
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      area: { shape: emanation, feet: 10 }
      duration: { time: "@casterLevel rounds", dismissible: true }
      effects: [{ kind: zone, traits: [{ kind: spellWard, level: 3 }] }]

- name: { en: Mage’s Disjunction, fr: Disjonction }
  type: spell
  icon: shatter
  level: 9
  automated: false
  notes:
    en: "Left to the GM: each magic item’s Will save, or it becomes mundane, and artifacts."
    fr: "Au MJ : le jet de Volonté de chaque objet magique, qui sinon devient ordinaire, et les artefacts."
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: magicDomain, level: 9 }, { list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal]
      range: { type: close }
      area: { shape: burst, feet: 40 }
      effects: [{ kind: dispel, disjoins: true }]

- name: { en: Mage’s Private Sanctum, fr: Sanctuaire secret }
  type: spell
  icon: hood
  level: 5
  automated: false
  notes:
    en: From outside, a 30 ft. cube a level is dark fog. No sound leaves it, and no scrying or thought-reading enters.
    fr: Du dehors, un cube de 9 m par niveau n’est que brume sombre. Aucun son n’en sort, ni scrutation ni lecture des pensées n’y entre.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      activation: long
      time: 10 minutes
      range: { type: close }
      maxTargets: 0
      duration: { time: 24 hours, dismissible: true }

- name: { en: Magic Circle Against Chaos, fr: Cercle magique contre le Chaos }
  type: spell
  icon: pentacle
  level: 3
  automated: false
  notes:
    en: "Left to the GM: the summoned creatures that it hedges cannot enter. Turned inward, it holds a called creature for a day a level."
    fr: "Au MJ : les créatures convoquées qu’il repousse ne peuvent entrer. Tourné vers l’intérieur, il retient une créature appelée un jour par niveau."
  actions:
    - nature: spell
      school: abjuration
      descriptors: [lawful]
      lists:
        - { list: cleric, level: 3 }
        - { list: lawDomain, level: 3 }
        - { list: paladin, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, harmless: true }
      effects:
        - kind: zone
          traits:
            - { kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:chaotic"] }
            - { kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:chaotic"] }
            - { kind: shieldsMind, conditions: [charmed, dominated] }
            - { kind: hedge, when: ["foe:summoned", "!foe:alignment:lawful"] }
          follows: true
          feet: 10

- name: { en: Magic Circle Against Evil, fr: Cercle magique contre le Mal }
  type: spell
  icon: pentacle
  level: 3
  automated: false
  notes:
    en: "Left to the GM: the summoned creatures that it hedges cannot enter. Turned inward, it holds a called creature for a day a level."
    fr: "Au MJ : les créatures convoquées qu’il repousse ne peuvent entrer. Tourné vers l’intérieur, il retient une créature appelée un jour par niveau."
  actions:
    - nature: spell
      school: abjuration
      descriptors: [good]
      lists:
        - { list: cleric, level: 3 }
        - { list: goodDomain, level: 3 }
        - { list: paladin, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, harmless: true }
      effects:
        - kind: zone
          traits:
            - { kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:evil"] }
            - { kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:evil"] }
            - { kind: shieldsMind, conditions: [charmed, dominated] }
            - { kind: hedge, when: ["foe:summoned", "!foe:alignment:good"] }
          follows: true
          feet: 10

- name: { en: Magic Circle Against Good, fr: Cercle magique contre le Bien }
  type: spell
  icon: pentacle
  level: 3
  automated: false
  notes:
    en: "Left to the GM: the summoned creatures that it hedges cannot enter. Turned inward, it holds a called creature for a day a level."
    fr: "Au MJ : les créatures convoquées qu’il repousse ne peuvent entrer. Tourné vers l’intérieur, il retient une créature appelée un jour par niveau."
  actions:
    - nature: spell
      school: abjuration
      descriptors: [evil]
      lists:
        - { list: cleric, level: 3 }
        - { list: evilDomain, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, harmless: true }
      effects:
        - kind: zone
          traits:
            - { kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:good"] }
            - { kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:good"] }
            - { kind: shieldsMind, conditions: [charmed, dominated] }
            - { kind: hedge, when: ["foe:summoned", "!foe:alignment:evil"] }
          follows: true
          feet: 10

- name: { en: Magic Circle Against Law, fr: Cercle magique contre la Loi }
  type: spell
  icon: pentacle
  level: 3
  automated: false
  notes:
    en: "Left to the GM: the summoned creatures that it hedges cannot enter. Turned inward, it holds a called creature for a day a level."
    fr: "Au MJ : les créatures convoquées qu’il repousse ne peuvent entrer. Tourné vers l’intérieur, il retient une créature appelée un jour par niveau."
  actions:
    - nature: spell
      school: abjuration
      descriptors: [chaotic]
      lists:
        - { list: chaosDomain, level: 3 }
        - { list: cleric, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, harmless: true }
      effects:
        - kind: zone
          traits:
            - { kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:lawful"] }
            - { kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:lawful"] }
            - { kind: shieldsMind, conditions: [charmed, dominated] }
            - { kind: hedge, when: ["foe:summoned", "!foe:alignment:chaotic"] }
          follows: true
          feet: 10

- name: { en: Mind Blank, fr: Esprit impénétrable }
  type: spell
  icon: brain
  level: 8
  notes:
    en: Not even a wish learns anything of the subject. A sensor shows the place, but not the subject.
    fr: Pas même un souhait n’apprend quoi que ce soit du sujet. Un capteur montre le lieu, mais pas le sujet.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: protectionDomain, level: 8 }, { list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      duration: { time: 24 hours }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: immunity, to: [scrying, divination, mindAffecting] }] }]

- name: { en: Nondetection, fr: Antidétection }
  type: spell
  icon: hood
  level: 3
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: ranger, level: 4 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
        - { list: trickeryDomain, level: 3 }
      components: [verbal, somatic, material]
      materialCost: 50
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel hours" }
      save: { type: will, harmless: true, objects: true }
      resistible: true
      effects:
        - { kind: buff, traits: [{ kind: elusive, dc: 11+@casterLevel }], when: ["!isUser"] }
        - { kind: buff, traits: [{ kind: elusive, dc: 15+@casterLevel }], when: [isUser] }

- name: { en: Obscure Object, fr: Dissimulation d’objet }
  type: spell
  icon: hood
  level: 2
  automated: false
  notes:
    en: No scrying finds or shows the object, of up to 100 lb. a level.
    fr: Aucune scrutation ne trouve ni ne montre l’objet, de 50 kg par niveau au plus.
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: bard, level: 1 }
        - { list: cleric, level: 3 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 0
      duration: { time: 8 hours, dismissible: true }
      save: { type: will, objects: true }
      resistible: true

- name: { en: Prismatic Sphere, fr: Sphère prismatique }
  type: spell
  icon: rainbow-star
  level: 9
  automated: false
  notes:
    en: As a prismatic wall, around you, and you pass freely. It blinds those under 8 Hit Dice within 20 ft. for 2d4 × 10 minutes. Draw it on the scene.
    fr: Comme un mur prismatique, autour de vous, qui le traversez librement. Aveugle 2d4 × 10 minutes ceux de moins de 8 DV à 6 m. Dessinez-le sur la scène.
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: protectionDomain, level: 9 }
        - { list: sorcerer, level: 9 }
        - { list: wizard, level: 9 }
        - { list: sunDomain, level: 9 }
      components: [verbal]
      range: { type: personal }
      area: { shape: burst, feet: 10 }
      maxTargets: 0
      duration: { time: 10*@casterLevel minutes, dismissible: true }
    - id: cross
      name: { en: A creature passes through, fr: Une créature traverse }
      when: [running]
      nature: spell
      school: abjuration
      activation: free
      resistible: true
      effects:
        - kind: save
          type: ref
          dc: "@dc"
          effects: [{ kind: damage, amount: 20, type: fire }]
          onSuccess: [{ kind: damage, amount: 10, type: fire }]
        - kind: save
          type: ref
          dc: "@dc"
          effects: [{ kind: damage, amount: 40, type: acid }]
          onSuccess: [{ kind: damage, amount: 20, type: acid }]
        - kind: save
          type: ref
          dc: "@dc"
          effects: [{ kind: damage, amount: 80, type: electricity }]
          onSuccess: [{ kind: damage, amount: 40, type: electricity }]
        - kind: save
          type: fort
          dc: "@dc"
          descriptors: [poison]
          effects: [{ kind: destroy, outright: true }]
          onSuccess: [{ kind: abilityDamage, ability: con, amount: 1d6 }]
        - { kind: save, type: fort, dc: "@dc", effects: [{ kind: condition, id: petrified }] }
        - { kind: save, type: will, dc: "@dc", effects: [{ kind: condition, id: confused }] }
        - { kind: save, type: will, dc: "@dc", effects: [{ kind: condition, id: dismissed }] }

- name: { en: Prismatic Wall, fr: Mur prismatique }
  type: spell
  icon: rainbow-star
  level: 8
  automated: false
  notes:
    en: Nothing gets through, and it blinds those under 8 Hit Dice within 20 ft. for 2d4 rounds. Its seven layers fall in order to cone of cold, gust of wind, disintegrate, passwall, magic missile, daylight and dispel magic. Draw it on the scene.
    fr: Rien ne passe, et il aveugle 2d4 rounds ceux de moins de 8 DV à 6 m. Ses sept couches cèdent dans l’ordre à cône de froid, bourrasque, désintégration, passe-muraille, projectile magique, lumière du jour et dissipation de la magie. Dessinez-le sur la scène.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 0
      duration: { time: 10*@casterLevel minutes, dismissible: true }
    - id: cross
      name: { en: A creature passes through, fr: Une créature traverse }
      when: [running]
      nature: spell
      school: abjuration
      activation: free
      resistible: true
      effects:
        - kind: save
          type: ref
          dc: "@dc"
          effects: [{ kind: damage, amount: 20, type: fire }]
          onSuccess: [{ kind: damage, amount: 10, type: fire }]
        - kind: save
          type: ref
          dc: "@dc"
          effects: [{ kind: damage, amount: 40, type: acid }]
          onSuccess: [{ kind: damage, amount: 20, type: acid }]
        - kind: save
          type: ref
          dc: "@dc"
          effects: [{ kind: damage, amount: 80, type: electricity }]
          onSuccess: [{ kind: damage, amount: 40, type: electricity }]
        - kind: save
          type: fort
          dc: "@dc"
          descriptors: [poison]
          effects: [{ kind: destroy, outright: true }]
          onSuccess: [{ kind: abilityDamage, ability: con, amount: 1d6 }]
        - { kind: save, type: fort, dc: "@dc", effects: [{ kind: condition, id: petrified }] }
        - { kind: save, type: will, dc: "@dc", effects: [{ kind: condition, id: confused }] }
        - { kind: save, type: will, dc: "@dc", effects: [{ kind: condition, id: dismissed }] }

- name: { en: Protection From Arrows, fr: Protection contre les projectiles }
  type: spell
  icon: arrows-shield
  level: 2
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, focus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel hours" }
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: damageReduction, amount: 10, bypass: [[magic]], when: [ranged] }
            - { kind: wearsOut, amount: "10*min(@casterLevel,10)" }

- name: { en: Protection From Chaos, fr: Protection contre le Chaos }
  type: spell
  icon: magic-shield
  level: 1
  notes: { en: It also bars possession., fr: Empêche aussi la possession. }
  actions:
    - nature: spell
      school: abjuration
      descriptors: [lawful]
      lists:
        - { list: cleric, level: 1 }
        - { list: lawDomain, level: 1 }
        - { list: paladin, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: will, harmless: true }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:chaotic"] }
            - { kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:chaotic"] }
            - { kind: shieldsMind, conditions: [charmed, dominated] }
            - { kind: hedge, when: ["foe:summoned", "!foe:alignment:lawful"] }

- name: { en: Protection From Energy, fr: Protection contre les énergies destructives }
  type: spell
  icon: fire-shield
  level: 3
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: cleric, level: 3 }
        - { list: druid, level: 3 }
        - { list: luckDomain, level: 3 }
        - { list: protectionDomain, level: 3 }
        - { list: ranger, level: 2 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      save: { type: fort, harmless: true }
      resistible: true
      variants:
        - id: acid
          name: { en: Acid, fr: Acide }
          effects: [{ kind: buff, traits: [{ kind: absorption, type: acid, amount: "12*min(@casterLevel,10)" }] }]
        - id: cold
          name: { en: Cold, fr: Froid }
          effects: [{ kind: buff, traits: [{ kind: absorption, type: cold, amount: "12*min(@casterLevel,10)" }] }]
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          effects:
            - { kind: buff, traits: [{ kind: absorption, type: electricity, amount: "12*min(@casterLevel,10)" }] }
        - id: fire
          name: { en: Fire, fr: Feu }
          effects: [{ kind: buff, traits: [{ kind: absorption, type: fire, amount: "12*min(@casterLevel,10)" }] }]
        - id: sonic
          name: { en: Sonic, fr: Son }
          effects: [{ kind: buff, traits: [{ kind: absorption, type: sonic, amount: "12*min(@casterLevel,10)" }] }]

- name: { en: Protection From Evil, fr: Protection contre le Mal }
  type: spell
  icon: magic-shield
  level: 1
  notes: { en: It also bars possession., fr: Empêche aussi la possession. }
  actions:
    - nature: spell
      school: abjuration
      descriptors: [good]
      lists:
        - { list: cleric, level: 1 }
        - { list: goodDomain, level: 1 }
        - { list: paladin, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: will, harmless: true }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:evil"] }
            - { kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:evil"] }
            - { kind: shieldsMind, conditions: [charmed, dominated] }
            - { kind: hedge, when: ["foe:summoned", "!foe:alignment:good"] }

- name: { en: Protection From Good, fr: Protection contre le Bien }
  type: spell
  icon: magic-shield
  level: 1
  notes: { en: It also bars possession., fr: Empêche aussi la possession. }
  actions:
    - nature: spell
      school: abjuration
      descriptors: [evil]
      lists:
        - { list: cleric, level: 1 }
        - { list: evilDomain, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: will, harmless: true }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:good"] }
            - { kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:good"] }
            - { kind: shieldsMind, conditions: [charmed, dominated] }
            - { kind: hedge, when: ["foe:summoned", "!foe:alignment:evil"] }

- name: { en: Protection From Law, fr: Protection contre la Loi }
  type: spell
  icon: magic-shield
  level: 1
  notes: { en: It also bars possession., fr: Empêche aussi la possession. }
  actions:
    - nature: spell
      school: abjuration
      descriptors: [chaotic]
      lists:
        - { list: chaosDomain, level: 1 }
        - { list: cleric, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: will, harmless: true }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 2, type: deflection, when: ["foe:alignment:lawful"] }
            - { kind: modifier, to: save, value: 2, type: resistance, when: ["foe:alignment:lawful"] }
            - { kind: shieldsMind, conditions: [charmed, dominated] }
            - { kind: hedge, when: ["foe:summoned", "!foe:alignment:chaotic"] }

- name: { en: Protection From Spells, fr: Protection contre les sorts }
  type: spell
  icon: shield-reflect
  level: 8
  notes:
    en: Each subject must keep a 1,000 gp diamond on it.
    fr: Chaque sujet doit garder sur lui un diamant de 1 000 po.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: magicDomain, level: 8 }, { list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material, focus]
      materialCost: 500
      range: { type: reach }
      maxTargets: floor(@casterLevel/4)
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - kind: buff
          traits: [{ kind: modifier, to: save, value: 8, type: resistance, when: ["kind:spell|kind:sp"] }]

- name: { en: Remove Curse, fr: Délivrance des malédictions }
  type: spell
  icon: breaking-chain
  level: 4
  notes:
    en: A cursed item keeps its curse, but its bearer can put it down.
    fr: Un objet maudit le reste, mais son porteur peut s’en défaire.
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: bard, level: 3 }
        - { list: cleric, level: 3 }
        - { list: paladin, level: 3 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: lift, descriptors: [curse] }]

- name: { en: Remove Fear, fr: Regain d’assurance }
  type: spell
  icon: lion
  level: 1
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: bard, level: 1 }, { list: cleric, level: 1 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1+floor(@casterLevel/4)
      apart: 30
      duration: { time: 10 minutes }
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - { kind: suppress, descriptors: [fear] }
        - { kind: buff, traits: [{ kind: modifier, to: save, value: 4, type: morale, when: ["descriptor:fear"] }] }

- name: { en: Repel Metal or Stone, fr: Éloignement du métal et de la pierre }
  type: spell
  icon: magnet
  level: 8
  automated: false
  notes:
    en: Loose metal and stone of up to 500 lb. is driven down the line at 40 ft. a round, with whoever wears it. Thin fixed pieces break.
    fr: Le métal et la pierre non fixés, jusqu’à 250 kg, sont chassés le long de la ligne à 12 m par round, avec qui les porte. Les pièces fixes minces se brisent.
  actions:
    - nature: spell
      school: abjuration
      descriptors: [earth]
      lists: [{ list: druid, level: 8 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      area: { shape: line, feet: 60 }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }

- name: { en: Repel Vermin, fr: Répulsif }
  type: spell
  icon: scarab-beetle
  level: 4
  automated: false
  notes:
    en: Vermin of fewer Hit Dice than a third of your level cannot enter. Others must save to do so, and are hurt.
    fr: La vermine de moins de DV que le tiers de votre niveau ne peut entrer. Les autres doivent réussir leur sauvegarde pour le faire, et sont blessées.
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: bard, level: 4 }
        - { list: cleric, level: 4 }
        - { list: druid, level: 4 }
        - { list: ranger, level: 3 }
      components: [verbal, somatic, divineFocus]
      range: { type: personal }
      area: { shape: emanation, feet: 10 }
      maxTargets: 0
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      save: { type: will }
      resistible: true
    - id: cross
      name: { en: A vermin pushes in, fr: Une vermine force le passage }
      when: [running]
      nature: spell
      school: abjuration
      activation: free
      affects: ["foe:type:vermin", "@foe.level>=@casterLevel/3"]
      save: { type: will, onSuccess: partial }
      resistible: true
      effects: [{ kind: damage, amount: 2d6, type: untyped, when: [saved] }]

- name: { en: Repulsion, fr: Champ de force }
  type: spell
  icon: stop-sign
  level: 6
  automated: false
  notes:
    en: A creature in the field that fails cannot move towards you. It can still shoot, cast, and strike if you come to it.
    fr: Une créature du champ qui échoue ne peut s’approcher de vous. Elle peut encore tirer, incanter, et frapper si vous venez à elle.
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: cleric, level: 7 }
        - { list: protectionDomain, level: 7 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
      components: [verbal, somatic, focus, divineFocus]
      range: { type: personal }
      area: { shape: emanation, feet: 10*@casterLevel, affects: others }
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: will }
      resistible: true

- name: { en: Resistance, fr: Résistance }
  type: spell
  icon: magic-shield
  level: 0
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: bard, level: 0 }
        - { list: cleric, level: 0 }
        - { list: druid, level: 0 }
        - { list: paladin, level: 1 }
        - { list: sorcerer, level: 0 }
        - { list: wizard, level: 0 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 1 minute }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: modifier, to: save, value: 1, type: resistance }] }]

- name: { en: Resist Energy, fr: Résistance aux énergies destructives }
  type: spell
  icon: fire-shield
  level: 2
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: cleric, level: 2 }
        - { list: druid, level: 2 }
        - { list: fireDomain, level: 3 }
        - { list: paladin, level: 2 }
        - { list: ranger, level: 1 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      save: { type: fort, harmless: true }
      resistible: true
      variants:
        - id: acid
          name: { en: Acid, fr: Acide }
          effects:
            - kind: buff
              traits: [{ kind: energyResistance, type: acid, amount: "10*max(1,min(3,floor((@casterLevel+1)/4)))" }]
              name: { en: Resist Energy (acid), fr: Résistance aux énergies destructives (acide) }
        - id: cold
          name: { en: Cold, fr: Froid }
          effects:
            - kind: buff
              traits: [{ kind: energyResistance, type: cold, amount: "10*max(1,min(3,floor((@casterLevel+1)/4)))" }]
              name: { en: Resist Energy (cold), fr: Résistance aux énergies destructives (froid) }
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          effects:
            - kind: buff
              traits:
                - { kind: energyResistance, type: electricity, amount: "10*max(1,min(3,floor((@casterLevel+1)/4)))" }
              name: { en: Resist Energy (electricity), fr: Résistance aux énergies destructives (électricité) }
        - id: fire
          name: { en: Fire, fr: Feu }
          effects:
            - kind: buff
              traits: [{ kind: energyResistance, type: fire, amount: "10*max(1,min(3,floor((@casterLevel+1)/4)))" }]
              name: { en: Resist Energy (fire), fr: Résistance aux énergies destructives (feu) }
        - id: sonic
          name: { en: Sonic, fr: Son }
          effects:
            - kind: buff
              traits: [{ kind: energyResistance, type: sonic, amount: "10*max(1,min(3,floor((@casterLevel+1)/4)))" }]
              name: { en: Resist Energy (sonic), fr: Résistance aux énergies destructives (son) }

- name: { en: Sanctuary, fr: Sanctuaire }
  type: spell
  icon: prayer
  level: 1
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: cleric, level: 1 }, { list: protectionDomain, level: 1 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel rounds" }
      save: { type: will, harmless: true }
      effects: [{ kind: buff, traits: [{ kind: deterrent, dc: "@dc" }], endsOn: [attack] }]

- name: { en: Sequester, fr: Dissimulation suprême }
  type: spell
  icon: invisible
  level: 7
  automated: false
  notes:
    en: The subject neither ages nor wakes, and can still be found by touch. It works on an object too.
    fr: Le sujet ne vieillit ni ne s’éveille, mais peut être trouvé au toucher. Agit aussi sur un objet.
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: "@casterLevel"
      willing: true
      duration: { time: "@casterLevel days", dismissible: true }
      effects:
        - { kind: condition, id: invisible, traits: [{ kind: immunity, to: [divination, scrying] }] }
        - { kind: condition, id: unconscious }

- name: { en: Shield, fr: Bouclier }
  type: spell
  icon: magic-shield
  level: 1
  actions:
    - nature: spell
      school: abjuration
      descriptors: [force]
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 4, type: shield }
            - { kind: immunity, to: [force], when: ["feature:magicMissile"] }

- name: { en: Shield of Faith, fr: Bouclier de la foi }
  type: spell
  icon: cross-shield
  level: 1
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: cleric, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - kind: buff
          traits: [{ kind: modifier, to: ac, value: "min(5,2+floor(@casterLevel/6))", type: deflection }]

- name: { en: Shield of Law, fr: Bouclier de la Loi }
  type: spell
  icon: aura
  level: 8
  actions:
    - nature: spell
      school: abjuration
      descriptors: [lawful]
      lists: [{ list: cleric, level: 8 }, { list: lawDomain, level: 8 }]
      components: [verbal, somatic, focus]
      range: { type: personal }
      area: { shape: burst, feet: 20, affects: allies }
      maxTargets: "@casterLevel"
      duration: { time: "@casterLevel rounds", dismissible: true }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 4, type: deflection }
            - { kind: modifier, to: save, value: 4, type: resistance }
            - { kind: spellResistance, amount: 25, when: ["foe:alignment:chaotic|descriptor:chaotic"] }
            - { kind: shieldsMind, conditions: [charmed, dominated] }
            - kind: backlash
              effects:
                - kind: save
                  type: will
                  dc: "@dc"
                  effects:
                    - kind: buff
                      duration: "@casterLevel rounds"
                      traits:
                        - { kind: modifier, to: attack, value: -1 }
                        - { kind: modifier, to: ac, value: -1 }
                        - { kind: modifier, to: save.ref, value: -1 }
                        - { kind: quality, id: singleAction }
                        - { kind: quality, id: halfSpeed }
                      name: { en: Slowed, fr: Ralenti }
              when: ["foe:alignment:chaotic"]

- name: { en: Shield Other, fr: Protection d’autrui }
  type: spell
  icon: linked-rings
  level: 2
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: cleric, level: 2 }, { list: paladin, level: 2 }, { list: protectionDomain, level: 2 }]
      components: [verbal, somatic, focus]
      range: { type: close }
      maxTargets: 1
      duration: { time: "@casterLevel hours", dismissible: true }
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 1, type: deflection }
            - { kind: modifier, to: save, value: 1, type: resistance }
        - { kind: sharePain, shields: true }

- name: { en: Spell Immunity, fr: Immunité contre les sorts }
  type: spell
  icon: shield-reflect
  level: 4
  automated: false
  notes:
    en: "Name one spell of level 4 or lower for every four levels: the subject has unbeatable resistance to them."
    fr: "Nommez un sort de niveau 4 ou moins par tranche de quatre niveaux : le sujet leur oppose une résistance imbattable."
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: cleric, level: 4 }, { list: protectionDomain, level: 4 }, { list: strengthDomain, level: 4 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, harmless: true }
      resistible: true

- name: { en: Spell Resistance, fr: Résistance à la magie }
  type: spell
  icon: shield-reflect
  level: 5
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: cleric, level: 5 }, { list: magicDomain, level: 5 }, { list: protectionDomain, level: 5 }]
      components: [verbal, somatic, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: spellResistance, amount: 12+@casterLevel }] }]

- name: { en: Spell Turning, fr: Renvoi des sorts }
  type: spell
  icon: shield-reflect
  level: 7
  automated: false
  notes:
    en: "Left to the GM: sharing out a spell that is only partly turned, and the clash of two such wards."
    fr: "Au MJ : la répartition d’un sort renvoyé en partie, et la rencontre de deux protections de ce genre."
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: luckDomain, level: 7 }
        - { list: magicDomain, level: 7 }
        - { list: sorcerer, level: 7 }
        - { list: wizard, level: 7 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes }
      effects: [{ kind: buff, traits: [{ kind: spellTurning, levels: 1d4+6 }] }]

- name: { en: Stoneskin, fr: Peau de pierre }
  type: spell
  icon: rock-golem
  level: 4
  actions:
    - nature: spell
      school: abjuration
      lists:
        - { list: druid, level: 5 }
        - { list: earthDomain, level: 6 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
        - { list: strengthDomain, level: 6 }
      components: [verbal, somatic, material]
      materialCost: 250
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10*@casterLevel minutes }
      save: { type: will, harmless: true }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: damageReduction, amount: 10, bypass: [[adamantine]] }
            - { kind: wearsOut, amount: "10*min(@casterLevel,15)" }

- name: { en: Undetectable Alignment, fr: Alignement indétectable }
  type: spell
  icon: domino-mask
  level: 2
  automated: false
  notes: { en: No divination shows the subject’s alignment., fr: Aucune divination ne révèle l’alignement du sujet. }
  actions:
    - nature: spell
      school: abjuration
      lists: [{ list: bard, level: 1 }, { list: cleric, level: 2 }, { list: paladin, level: 2 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      duration: { time: 24 hours }
      save: { type: will, objects: true }
      resistible: true

- name: { en: Unholy Aura, fr: Aura maudite }
  type: spell
  icon: aura
  level: 8
  actions:
    - nature: spell
      school: abjuration
      descriptors: [evil]
      lists: [{ list: cleric, level: 8 }, { list: evilDomain, level: 8 }]
      components: [verbal, somatic, focus]
      range: { type: personal }
      area: { shape: burst, feet: 20, affects: allies }
      maxTargets: "@casterLevel"
      duration: { time: "@casterLevel rounds", dismissible: true }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 4, type: deflection }
            - { kind: modifier, to: save, value: 4, type: resistance }
            - { kind: spellResistance, amount: 25, when: ["foe:alignment:good|descriptor:good"] }
            - { kind: shieldsMind, conditions: [charmed, dominated] }
            - kind: backlash
              effects:
                - { kind: save, type: fort, dc: "@dc", effects: [{ kind: abilityDamage, ability: str, amount: 1d6 }] }
              when: ["foe:alignment:good"]
