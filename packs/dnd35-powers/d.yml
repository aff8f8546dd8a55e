- name: { en: Danger Sense, fr: Sens du danger }
  type: power
  icon: wolf-trap
  level: 3
  notes:
    en: Use the second action just before a trap is resolved against you.
    fr: Utilisez la seconde action juste avant de résoudre un piège contre vous.
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 3 }, { list: psychicWarrior, level: 3 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: "@casterLevel hours", dismissible: true }
      augments:
        - id: dodge
          name:
            en: "Uncanny dodge; twice, improved"
            fr: "Esquive instinctive ; deux fois, supérieure"
          cost: 3
          max: 2
      effects:
        - { kind: buff, when: ["@augment.dodge>=1"], traits: [{ kind: quality, id: uncannyDodge }] }
        - kind: buff
          when: ["@augment.dodge>=2"]
          traits: [{ kind: improvedUncannyDodge, level: "@casterLevel" }]
    - id: trap
      name: { en: Against a trap, fr: Face à un piège }
      when: [running]
      nature: power
      activation: free
      range: { type: personal }
      effects:
        - kind: buff
          name: { en: Against a trap, fr: Face à un piège }
          duration: 1 round
          endsOn: [action]
          traits:
            - { kind: modifier, to: save.ref, value: 4, type: insight }
            - { kind: modifier, to: ac, value: 4, type: insight }

- name: { en: "Darkvision, Psionic", fr: Vision dans le noir psionique }
  type: power
  icon: night-vision
  level: 3
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 3 }, { list: psychicWarrior, level: 2 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: "@casterLevel hours" }
      effects: [{ kind: buff, traits: [{ kind: sense, sense: darkvision, feet: 60 }] }]

- name: { en: "Daze, Psionic", fr: Hébétement psionique }
  type: power
  icon: knocked-out-stars
  level: 1
  notes:
    en: "A humanoid of up to 4 HD, unless augmented."
    fr: "Un humanoïde de 4 DV au plus, sauf amélioration."
  actions:
    - nature: power
      school: telepathy
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: psionWilder, level: 1 }]
      displays: [material, mental]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:type:humanoid", "@foe.level<=4+@extra"]
      duration: { time: 1 round }
      save: { type: will }
      resistible: true
      augments: [{ id: hitDice, name: { en: Affects 1 HD more, fr: Affecte 1 DV de plus } }]
      effects: [{ kind: condition, id: dazed }]

- name: { en: Death Urge, fr: Pulsion de mort }
  type: power
  icon: death-skull
  level: 4
  notes:
    en: "Living creatures only. Armed, the target strikes itself as its turn begins. Unarmed, move it next to the nearest enemy, who may attack it; a nearby cliff or fire will also do."
    fr: "Créatures vivantes seulement. Armée, la cible se frappe au début de son tour. Sinon, déplacez-la près de l’ennemi le plus proche, qui peut l’attaquer ; une falaise ou un feu voisin convient aussi."
  actions:
    - nature: power
      school: telepathy
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: psionWilder, level: 4 }]
      displays: [mental]
      range: { type: medium }
      maxTargets: 1
      affects: ["!foe:type:undead", "!foe:type:construct"]
      duration: { time: (1+@augment.duration) rounds }
      save: { type: will, dcBonus: 2*@augment.duration }
      resistible: true
      augments: [{ id: duration, name: { en: "+2 DC, +1 round", fr: "+2 au DD, +1 round" }, cost: 4 }]
      effects:
        - { kind: buff, traits: [{ kind: selfHarm }, { kind: quality, id: moveOnly }] }

- name: { en: Deceleration, fr: Décélération }
  type: power
  icon: snail
  level: 1
  notes: { en: "Medium or smaller, unless augmented.", fr: "Taille M ou moins, sauf amélioration." }
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 1 }]
      displays: [auditory, material]
      range: { type: close, plus: 5*(@casterLevel-floor(@casterLevel/2)) }
      maxTargets: 1
      affects: ["@foe.size<=@augment.size"]
      duration: { time: "@casterLevel minutes" }
      save: { type: ref }
      resistible: true
      augments:
        - id: size
          name: { en: A target one size larger, fr: Une cible d’une taille de plus }
          cost: 2
          max: 4
      effects: [{ kind: buff, traits: [{ kind: quality, id: halfSpeed }] }]

- name: { en: Decerebrate, fr: Décérébration }
  type: power
  icon: brain-stem
  level: 7
  notes:
    en: "Living creatures only. Greater restoration, or a like cure of level 7 or more, saves the target: end the effect then."
    fr: "Créatures vivantes seulement. Restauration suprême, ou un remède comparable de niveau 7 ou plus, sauve la cible : mettez alors fin à l’effet."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 7 }]
      displays: [mental]
      range: { type: close, plus: 5*(@casterLevel-floor(@casterLevel/2)) }
      maxTargets: 1
      affects: ["!foe:type:undead", "!foe:type:construct"]
      save: { type: fort }
      resistible: true
      effects: [{ kind: doom, conditions: [unconscious, blinded, deafened], time: 1d4 days }]

- name: { en: Déjà Vu, fr: Déjà-vu }
  key: dejaVu
  type: power
  icon: cycle
  level: 1
  automated: false
  notes:
    en: "The target does again what it did on its last turn. If it cannot, it stands idle, and still defends itself."
    fr: "La cible refait ce qu’elle a fait à son dernier tour. Si c’est impossible, elle reste inactive mais se défend."
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 1 }]
      displays: [mental]
      range: { type: medium }
      maxTargets: 1
      duration: { time: 1 round }
      save: { type: will, dcBonus: floor(@extra/2) }
      resistible: true
      augments: [{ id: dc, name: { en: +1 DC, fr: +1 au DD }, cost: 2 }]

- name: { en: Demoralize, fr: Démoralisation }
  type: power
  icon: worried-eyes
  level: 1
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 1 }]
      displays: [mental, olfactory]
      range: { type: personal }
      area: { shape: spread, feet: 30+5*@augment.radius, affects: enemies }
      duration: { time: "@casterLevel minutes" }
      save: { type: will, dcBonus: "@augment.radius" }
      resistible: true
      augments:
        - { id: radius, name: { en: "+5 ft. radius, +1 DC", fr: "+1,50 m de rayon, +1 au DD" }, cost: 2 }
      effects: [{ kind: condition, id: shaken }]

- name: { en: Destiny Dissonance, fr: Dissonance du destin }
  type: power
  icon: spiral-arrow
  level: 1
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: seer, level: 1 }]
      displays: [material, mental]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel rounds" }
      attack: { touch: true }
      resistible: true
      effects: [{ kind: condition, id: sickened }]

- name: { en: Detect Hostile Intent, fr: Détection de l’hostilité }
  type: power
  icon: angry-eyes
  level: 2
  automated: false
  notes:
    en: "You sense the direction of anyone within 30 ft. who means harm, and may use Sense Motive on them as a free action. Creatures open to mind-affecting powers cannot surprise you or catch you flat-footed. Thick walls block it."
    fr: "Vous sentez la direction de quiconque vous veut du mal à 9 m, et usez de Psychologie par une action libre. Les créatures sensibles aux effets mentaux ne peuvent ni vous surprendre ni vous prendre au dépourvu. Les murs épais la bloquent."
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 2 }, { list: psychicWarrior, level: 2 }]
      displays: [olfactory]
      range: { type: personal }
      area: { shape: emanation, feet: 30 }
      maxTargets: 0
      duration: { time: 10*@casterLevel minutes, dismissible: true }

- name: { en: Detect Psionics, fr: Détection psionique }
  type: power
  icon: radar-sweep
  level: 1
  automated: false
  notes:
    en: "Round 1 tells whether there are psionic auras, round 2 how many and the strongest, round 3 where each is. Psicraft (DC 15 + power level, or half an item’s manifester level) gives the discipline. Powers up to level 3 are faint, to 6 moderate, to 9 strong; anything greater dazes you for a round and ends this."
    fr: "Le round 1 révèle la présence d’auras psioniques, le 2 leur nombre et la plus forte, le 3 leur position. Art psi (DD 15 + niveau de la faculté, ou + 1 par deux niveaux pour un objet) donne la discipline. Faible jusqu’au niveau 3, modérée jusqu’au 6, puissante jusqu’au 9 ; au-delà, vous êtes hébété un round et la faculté cesse."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [auditory, visual]
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      maxTargets: 0
      duration: { concentration: true, time: "@casterLevel minutes", dismissible: true }

- name: { en: Detect Remote Viewing, fr: Détection de la scrutation }
  type: power
  icon: spyglass
  level: 4
  automated: false
  notes:
    en: "You notice any scrying on you, and every sensor or scryer within 40 ft. Match a distant scryer on an opposed level check to see it and learn where it is."
    fr: "Vous remarquez toute scrutation qui vous vise, et tout capteur ou scrutateur à 12 m. Égalez un scrutateur lointain à un test de niveau opposé pour le voir et le situer."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 4 }]
      displays: [mental, visual]
      range: { type: personal }
      area: { shape: emanation, feet: 40 }
      maxTargets: 0
      duration: { time: 24 hours }

- name: { en: Detect Teleportation, fr: Détection de la téléportation }
  type: power
  icon: echo-ripples
  level: 1
  automated: false
  notes:
    en: "You learn the direction of any teleportation within range, even through walls, though not through force."
    fr: "Vous connaissez la direction de toute téléportation à portée, même à travers les murs, mais pas à travers un effet de force."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: nomad, level: 1 }]
      displays: [visual]
      range: { type: fixed, feet: 40 }
      area: { shape: emanation, feet: "40+@augment.range*(60+10*@casterLevel)" }
      maxTargets: 0
      duration: { concentration: true, time: 1 minute, dismissible: true }
      augments:
        - id: range
          name: { en: Medium range, fr: Portée moyenne }
          cost: 2
          max: 1
          range: { type: medium }

- name: { en: "Dimension Door, Psionic", fr: Porte dimensionnelle psionique }
  type: power
  icon: magic-gate
  level: 4
  notes:
    en: Your turn ends on arrival. You may bring one Medium creature that you touch for every three levels; each size larger counts double. Arriving inside a solid deals 1d6 and shunts you to open space.
    fr: Votre tour s’achève à l’arrivée. Vous pouvez emmener une créature de taille M touchée par tranche de trois niveaux ; chaque taille au-dessus compte double. Arriver dans un solide inflige 1d6 et vous rejette dans un espace libre.
  actions:
    - nature: power
      school: psychoportation
      descriptors: [teleportation]
      lists: [{ list: psionWilder, level: 4 }, { list: psychicWarrior, level: 4 }]
      displays: [visual]
      range: { type: long }
      willing: true
      inputs:
        - id: east
          name: { en: Feet to the east (west if negative), fr: Pieds vers l’est (ouest si négatif) }
        - id: south
          name: { en: Feet to the south (north if negative), fr: Pieds vers le sud (nord si négatif) }
      augments:
        - id: move
          name: { en: Move action, fr: Action de mouvement }
          cost: 6
          max: 1
          activation: move
      variants:
        - { id: alone, name: { en: Alone, fr: Seul }, maxTargets: 0 }
        - id: company
          name: { en: With others (target yourself too), fr: Accompagné (ciblez-vous aussi) }
          maxTargets: 1+floor(@casterLevel/3)
      effects: [{ kind: teleport, east: "@input.east", south: "@input.south" }]

- name: { en: Dimension Slide, fr: Glissement dimensionnel }
  type: power
  icon: teleport
  level: 3
  notes:
    en: "You must see the spot, and it must be free. You bring up to a medium load, and provoke no attack by moving."
    fr: "Vous devez voir l’endroit, et il doit être libre. Vous emportez une charge intermédiaire au plus, et ce déplacement ne provoque pas d’attaque."
  actions:
    - nature: power
      school: psychoportation
      descriptors: [teleportation]
      lists: [{ list: psychicWarrior, level: 3 }]
      displays: [visual]
      range: { type: close }
      maxTargets: 0
      inputs:
        - id: east
          name: { en: Feet to the east (west if negative), fr: Pieds vers l’est (ouest si négatif) }
        - id: south
          name: { en: Feet to the south (north if negative), fr: Pieds vers le sud (nord si négatif) }
      augments:
        - id: move
          name: { en: Move action, fr: Action de mouvement }
          cost: 4
          max: 1
          activation: move
      effects: [{ kind: teleport, east: "@input.east", south: "@input.south" }]

- name: { en: Dimension Swap, fr: Permutation dimensionnelle }
  type: power
  icon: body-swapping
  level: 2
  notes:
    en: "Target one ally to trade places with it, or two to swap them. A psychic warrior can do only the first."
    fr: "Ciblez un allié pour échanger vos places, ou deux pour les permuter. Un guerrier psychique ne peut faire que le premier."
  actions:
    - nature: power
      school: psychoportation
      descriptors: [teleportation]
      lists: [{ list: nomad, level: 2 }, { list: psychicWarrior, level: 2 }]
      displays: [visual]
      range: { type: close }
      maxTargets: 2
      affects: ["@foe.size<=1+@augment.size"]
      willing: true
      save: { type: will, harmless: true, objects: true }
      resistible: true
      augments:
        - id: size
          name: { en: A target one size larger, fr: Une cible d’une taille de plus }
          cost: 2
          max: 3
      effects: [{ kind: swapPlaces }]

- name: { en: "Dimensional Anchor, Psionic", fr: Ancre dimensionnelle psionique }
  type: power
  icon: anchor
  level: 4
  notes:
    en: "It bars every way between planes, gates included. A summoned creature still leaves when its time is up."
    fr: "Interdit tout passage entre les plans, portails compris. Une créature convoquée repart tout de même à la fin de son temps."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: nomad, level: 4 }]
      displays: [auditory]
      range: { type: medium }
      duration: { time: "@casterLevel minutes" }
      attack: { ranged: true, touch: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: immunity, to: [teleportation, ethereal, dismissed] }] }]

- name: { en: Disable, fr: Mise hors de combat }
  type: power
  icon: kneeling
  level: 1
  notes:
    en: "Living creatures only. The targets only believe that they are at death’s door, and most cower or withdraw."
    fr: Créatures vivantes seulement. Les cibles se croient seulement à l’agonie ; la plupart se terrent ou reculent.
  actions:
    - nature: power
      school: telepathy
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: psionWilder, level: 1 }]
      displays: [visual]
      range: { type: fixed, feet: 20, plus: 5*@augment.range }
      area: { shape: cone, feet: 20+5*@augment.range }
      affects: ["!foe:type:undead", "!foe:type:construct"]
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: will, dcBonus: "@augment.range" }
      resistible: true
      augments:
        - { id: range, name: { en: "+5 ft., +1 DC, +2 HD", fr: "+1,50 m, +1 au DD, +2 DV" }, cost: 2 }
      effects:
        - { kind: hitDiceLimit, amount: 4+@extra }
        - { kind: condition, id: disabled, endsOn: [action, wound, healing] }

- name: { en: "Disintegrate, Psionic", fr: Désintégration psionique }
  type: power
  icon: laser-blast
  level: 6
  notes:
    en: "A destroyed creature’s gear remains. The ray can instead remove a 10-ft. cube of matter, or an object of force."
    fr: L’équipement d’une créature détruite demeure. Le rayon peut aussi anéantir un cube de matière de 3 m ou un objet de force.
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 6 }]
      displays: [auditory, material, visual]
      range: { type: medium }
      attack: { ranged: true, touch: true }
      save: { type: fort, onSuccess: partial, objects: true }
      resistible: true
      augments:
        - id: damage
          name: { en: +2d6 damage on a failed save, fr: +2d6 aux dégâts si la sauvegarde échoue }
      effects:
        - { kind: damage, amount: (22+2*@extra)d6, type: untyped, when: ["!saved"] }
        - { kind: damage, amount: 5d6, type: untyped, when: [saved] }
        - { kind: destroy }

- name: { en: "Dismissal, Psionic", fr: Renvoi psionique }
  type: power
  icon: exit-door
  level: 4
  notes:
    en: "Extraplanar creatures only. One time in five, the target lands on a plane that is not its own."
    fr: "Créatures extraplanaires seulement. Une fois sur cinq, la cible arrive sur un autre plan que le sien."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: nomad, level: 4 }]
      displays: [auditory]
      range: { type: close }
      maxTargets: 1
      affects: ["foe:subtype:extraplanar"]
      save: { type: will, dcBonus: "@casterLevel-@input.hitDice" }
      resistible: true
      inputs: [{ id: hitDice, name: { en: The target’s Hit Dice, fr: DV de la cible }, initial: 1 }]
      effects: [{ kind: condition, id: dismissed }]

- name: { en: Dismiss Ectoplasm, fr: Renvoi d’ectoplasme }
  type: power
  icon: steam
  level: 3
  automated: false
  notes:
    en: "An astral construct that fails the save is gone. A creature in ectoplasmic form that fails is destroyed or flung into the Astral Plane, at even odds. Other ectoplasm ends on 1d20 + your level (+10 at most) against 11 + its manifester level."
    fr: "Une création astrale qui rate sa sauvegarde disparaît. Une créature sous forme ectoplasmique est alors détruite ou jetée dans le plan Astral, à chances égales. Tout autre ectoplasme cesse sur 1d20 + votre niveau (+10 au plus) contre 11 + son niveau de manifestation."
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: psionWilder, level: 3 }]
      displays: [auditory, visual]
      range: { type: medium }
      area: { shape: burst, feet: 30 }
      save: { type: will }

- name: { en: Dispel Psionics, fr: Dissipation psionique }
  type: power
  icon: magic-swirl
  level: 3
  automated: false
  notes:
    en: "Left to the GM: an item that fails the check is suppressed for 1d4 rounds."
    fr: "À la charge du MJ : un objet vaincu par le test est neutralisé 1d4 rounds."
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: psionWilder, level: 3 }]
      displays: [visual]
      range: { type: medium }
      maxTargets: 1
      augments:
        - { id: check, name: { en: +2 on the dispel check, fr: +2 au test de dissipation }, max: 5 }
      effects: [{ kind: dispel, bonus: "min(@casterLevel,10)+2*@extra" }]
    - id: area
      name: { en: Dispel Psionics (area), fr: Dissipation psionique (zone) }
      nature: power
      school: psychokinesis
      lists: [{ list: psionWilder, level: 3 }]
      displays: [visual]
      range: { type: medium }
      area: { shape: burst, feet: 20 }
      augments:
        - { id: check, name: { en: +2 on the dispel check, fr: +2 au test de dissipation }, max: 5 }
      effects: [{ kind: dispel, bonus: "min(@casterLevel,10)+2*@extra" }]

- name: { en: Dispelling Buffer, fr: Tampon contre la dissipation }
  type: power
  icon: bubble-field
  level: 6
  notes:
    en: A psychic warrior can put it only on themselves.
    fr: Un guerrier psychique ne peut l’appliquer qu’à lui-même.
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: kineticist, level: 6 }, { list: psychicWarrior, level: 6 }]
      displays: [material, olfactory]
      range: { type: close }
      maxTargets: 1
      willing: true
      duration: { time: "@casterLevel hours", dismissible: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: modifier, to: dispelDc, value: 5 }] }]

- name: { en: Dissipating Touch, fr: Contact dissipateur }
  type: power
  icon: disintegrate
  level: 1
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [auditory, visual]
      range: { type: reach }
      maxTargets: 1
      attack: { touch: true }
      resistible: true
      augments: [{ id: damage, name: { en: +1d6 damage, fr: +1d6 aux dégâts } }]
      effects: [{ kind: damage, amount: (1+@extra)d6, type: untyped }]

- name: { en: Dissolving Touch, fr: Contact dissolvant }
  type: power
  icon: acid
  level: 2
  actions:
    - nature: power
      school: psychometabolism
      descriptors: [acid]
      lists: [{ list: psychicWarrior, level: 2 }]
      displays: [visual]
      range: { type: reach }
      maxTargets: 1
      attack: { touch: true }
      augments: [{ id: damage, name: { en: +1d6 damage, fr: +1d6 aux dégâts }, cost: 2 }]
      effects: [{ kind: damage, amount: (4+@augment.damage)d6, type: acid }]

- name: { en: Dissolving Weapon, fr: Arme dissolvante }
  type: power
  icon: dripping-blade
  level: 2
  actions:
    - nature: power
      school: psychometabolism
      descriptors: [acid]
      lists: [{ list: psychicWarrior, level: 2 }]
      displays: [visual]
      range: { type: personal }
      augments: [{ id: damage, name: { en: +1d6 damage, fr: +1d6 aux dégâts }, cost: 2 }]
      effects:
        - { kind: chargeWeapon, effects: [{ kind: damage, amount: (4+@augment.damage)d6, type: acid }] }

- name: { en: Distract, fr: Distraction }
  type: power
  icon: distraction
  level: 1
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [mental]
      range: { type: close }
      maxTargets: 1
      duration: { concentration: true, time: "@casterLevel minutes", dismissible: true }
      save: { type: will }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: skill.listen, value: -4 }
            - { kind: modifier, to: skill.spot, value: -4 }
            - { kind: modifier, to: skill.search, value: -4 }
            - { kind: modifier, to: skill.senseMotive, value: -4 }

- name: { en: Divert Teleport, fr: Déviation de téléportation }
  type: power
  icon: divert
  level: 7
  automated: false
  notes:
    en: "Within 50 ft. + 10 ft. a level, you learn where each teleportation is bound and may send it to a place that you know well, if you could carry its load. Use the second action: resistance or a Will save foils you."
    fr: "À 15 m + 3 m par niveau, vous savez où va chaque téléportation et pouvez l’envoyer dans un lieu bien connu, si vous pouviez en porter la charge. Utilisez la seconde action : la résistance ou un jet de Volonté vous tient en échec."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 7 }]
      displays: [visual]
      activation: immediate
      range: { type: medium }
      area: { shape: emanation, feet: 50+10*@casterLevel }
      maxTargets: 0
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      save: { type: will }
      resistible: true
    - id: divert
      name: { en: Divert a traveller, fr: Dévier un voyageur }
      when: [running]
      nature: power
      activation: free
      range: { type: fixed, feet: 50, plus: 10*@casterLevel }
      save: { type: will }
      resistible: true

- name: { en: "Divination, Psionic", fr: Divination psionique }
  type: power
  icon: crystal-ball
  level: 4
  automated: false
  notes:
    en: "Ask about one undertaking in the coming week. The GM gives useful, perhaps cryptic, advice 70% of the time, +1% a level, to 90%. You know when it fails; asking again changes nothing."
    fr: "Interrogez sur une entreprise de la semaine à venir. Le MJ donne un conseil utile, parfois obscur, dans 70 % des cas, +1 % par niveau, jusqu’à 90 %. Vous savez si elle échoue ; redemander ne change rien."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psionWilder, level: 4 }]
      displays: [mental, visual]
      activation: long
      time: 10 minutes
      range: { type: personal }

- name: { en: "Dominate, Psionic", fr: Domination psionique }
  type: power
  icon: psychic-waves
  level: 4
  notes:
    en: "Humanoids only, unless augmented. The target obeys any order that is not suicidal; one against its nature gives it a new save. Each target must be within 15 ft. of another."
    fr: "Humanoïdes seulement, sauf amélioration. La cible obéit à tout ordre qui n’est pas suicidaire ; un ordre contraire à sa nature lui accorde une nouvelle sauvegarde. Chaque cible doit être à 4,50 m d’une autre."
  actions:
    - nature: power
      school: telepathy
      descriptors: [compulsion, mindAffecting]
      lists: [{ list: telepath, level: 4 }]
      displays: [mental]
      activation: long
      range: { type: medium }
      maxTargets: 1+@augment.targets
      affects:
        [
          "foe:type:humanoid|foe:type:animal|foe:type:fey|foe:type:giant|foe:type:magicalBeast|foe:type:monstrousHumanoid|foe:type:aberration|foe:type:dragon|foe:type:elemental|foe:type:outsider",
          "foe:type:humanoid|foe:type:animal|foe:type:fey|foe:type:giant|foe:type:magicalBeast|foe:type:monstrousHumanoid|@augment.monsters>=1",
          "foe:type:humanoid|@augment.beasts+@augment.monsters>=1",
        ]
      duration: { concentration: true }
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
        - { id: targets, name: { en: One more target, fr: Une cible de plus }, cost: 2 }
      effects: [{ kind: condition, id: dominated }]

- name: { en: Dream Travel, fr: Voyage onirique }
  type: power
  icon: night-sleep
  level: 7
  automated: false
  notes:
    en: "Target yourself too. You all walk bodily through dreams, five miles a minute, and know where you will come out; another plane takes 1d4 hours. Whoever strays from you comes out d% × 10 miles from the start."
    fr: "Ciblez-vous aussi. Vous traversez les rêves en chair et en os, à 7,5 km par minute, et savez où vous sortirez ; un autre plan demande 1d4 heures. Qui s’écarte de vous ressort à 1d100 × 15 km du départ."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: nomad, level: 7 }]
      displays: [visual]
      range: { type: reach }
      maxTargets: 1+@casterLevel
      duration: { time: "@casterLevel hours", dismissible: true }
      save: { type: will, dcBonus: floor(@extra/2) }
      resistible: true
      augments: [{ id: dc, name: { en: +1 DC, fr: +1 au DD }, cost: 2 }]

- name: { en: Duodimensional Claw, fr: Griffe bidimensionnelle }
  type: power
  icon: claw-slashes
  level: 3
  notes:
    en: "It works on claws of the beast, and on a weapon named Claw or Claws. It sharpens one claw only."
    fr: Agit sur les griffes bestiales et sur une arme dont le nom anglais est Claw ou Claws. N’affûte qu’une seule griffe.
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psychicWarrior, level: 3 }]
      displays: [material]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes }
      effects:
        - kind: buff
          traits:
            - kind: keen
              when: ["feature:clawsOfTheBeast|feature:claw|feature:claws", "!foe:ethereal", "!foe:incorporeal"]
