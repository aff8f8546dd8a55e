- name: { en: Ecto Protection, fr: Protection ectoplasmique }
  type: power
  icon: shield-echoes
  level: 1
  notes:
    en: "Put it on your astral construct. It is swift in the round that you make the construct, if both together cost no more than your level."
    fr: "À placer sur votre création astrale. Action rapide dans le round où vous la créez, si le coût des deux ne dépasse pas votre niveau."
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: psionWilder, level: 1 }]
      displays: [visual]
      range: { type: close }
      maxTargets: 1
      duration: { time: "@casterLevel minutes" }
      augments: [{ id: bonus, name: { en: +1 bonus, fr: +1 au bonus }, cost: 2 }]
      variants:
        - { id: standard, name: { en: On its own, fr: Seule } }
        - { id: swift, name: { en: With the construct, fr: Avec la création }, activation: swift }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: dispelDc, value: 1+@augment.bonus }
            - { kind: modifier, to: save, value: 1+@augment.bonus, when: ["feature:dismissEctoplasm"] }

- name: { en: Ectoplasmic Cocoon, fr: Cocon ectoplasmique }
  type: power
  icon: mummy-head
  level: 3
  automated: false
  notes:
    en: "Medium or smaller, unless augmented. Left to the GM: the cocoon (hardness 8, 20 hp) shields its prisoner from harm, stops speech and ethereal travel, and yields to dismiss ectoplasm but not to dispelling."
    fr: "Taille M ou moins, sauf amélioration. À la charge du MJ : le cocon (solidité 8, 20 pv) protège son prisonnier, empêche la parole et le voyage éthéré, et cède au renvoi d’ectoplasme mais pas à la dissipation."
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: shaper, level: 3 }]
      displays: [auditory, material]
      range: { type: medium }
      maxTargets: 1
      affects: ["@foe.size<=@augment.size"]
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: ref, dcBonus: "@augment.dc" }
      augments:
        - { id: dc, name: { en: +1 DC, fr: +1 au DD }, cost: 2 }
        - id: size
          name: { en: A target one size larger, fr: Une cible d’une taille de plus }
          cost: 2
          max: 4
      effects: [{ kind: condition, id: helpless, traits: [{ kind: condition, id: blinded }] }]

- name: { en: "Ectoplasmic Cocoon, Mass", fr: Cocon ectoplasmique de groupe }
  type: power
  icon: spider-web
  level: 7
  automated: false
  notes:
    en: "Left to the GM: the cocoon (hardness 8, 20 hp) shields its prisoner from harm, stops speech and ethereal travel, and yields to dismiss ectoplasm but not to dispelling. A creature only partly in the area escapes."
    fr: "À la charge du MJ : le cocon (solidité 8, 20 pv) protège son prisonnier, empêche la parole et le voyage éthéré, et cède au renvoi d’ectoplasme mais pas à la dissipation. Une créature en partie hors de la zone y échappe."
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: shaper, level: 7 }]
      displays: [auditory, material]
      range: { type: medium }
      area: { shape: burst, feet: 20+5*@augment.radius }
      duration: { time: "@casterLevel hours", dismissible: true }
      save: { type: ref }
      augments: [{ id: radius, name: { en: +5 ft. radius, fr: "+1,50 m de rayon" }, cost: 2 }]
      effects: [{ kind: condition, id: helpless, traits: [{ kind: condition, id: blinded }] }]

- name: { en: Ectoplasmic Form, fr: Forme ectoplasmique }
  type: power
  icon: slime
  level: 3
  notes:
    en: "You seep through cracks, but cannot run, speak, handle things or enter liquid."
    fr: "Vous passez par les fissures, mais ne pouvez ni courir, ni parler, ni manipuler d’objet, ni entrer dans un liquide."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: egoist, level: 3 }, { list: psychicWarrior, level: 3 }]
      displays: [olfactory]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects:
        - kind: condition
          id: gaseous
          traits:
            - { kind: immunity, to: [poison, critical] }
            - { kind: grantedSpeed, mode: fly, feet: 20 }
            - { kind: distracting, dc: 20 }
            - { kind: rival, group: form }

- name: { en: Ectoplasmic Shambler, fr: Marcheur ectoplasmique }
  type: power
  icon: gooey-daemon
  level: 5
  automated: false
  notes:
    en: "A mist of ten 10-ft. cubes that you move 10 ft. a round as a free action; wind over 20 mph stalls or drives it. Each round, use the second action on those inside. They see 5 ft., and need Concentration, DC 15 + level, for a power or spell."
    fr: "Une brume de dix cubes de 3 m que vous déplacez de 3 m par round par une action libre ; un vent de plus de 30 km/h l’arrête ou la pousse. À chaque round, utilisez la seconde action sur ses occupants. Ils voient à 1,50 m et doivent réussir Concentration, DD 15 + niveau, pour une faculté ou un sort."
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: psionWilder, level: 5 }]
      displays: [auditory, material, olfactory]
      activation: long
      range: { type: long }
      maxTargets: 0
      duration: { time: "@casterLevel minutes" }
    - id: buffet
      name: { en: Buffet those inside, fr: Malmener les occupants }
      when: [running]
      nature: power
      activation: free
      effects: [{ kind: damage, amount: floor(@casterLevel/2), type: untyped }]

- name: { en: Ego Whip, fr: Fouet de l’ego }
  type: power
  icon: whiplash
  level: 2
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 2 }]
      displays: [auditory]
      range: { type: medium }
      maxTargets: 1
      save: { type: will, onSuccess: half, dcBonus: 2*@augment.damage }
      resistible: true
      augments:
        - id: damage
          name:
            en: "+1d4 Charisma damage, +2 DC"
            fr: "+1d4 à l’affaiblissement de Charisme, +2 au DD"
          cost: 4
      effects:
        - { kind: abilityDamage, ability: cha, amount: (1+@augment.damage)d4, least: 1 }
        - { kind: condition, id: dazed, duration: 1 round, when: ["!saved"] }

- name: { en: Elfsight, fr: Vue elfique }
  type: power
  icon: elf-ear
  level: 2
  notes:
    en: Passing within 5 ft. of a hidden door earns you a Search check.
    fr: "Passer à 1,50 m d’une porte dérobée vous vaut un test de Fouille."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 2 }, { list: psychicWarrior, level: 1 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: "@casterLevel hours" }
      effects:
        - kind: buff
          traits:
            - { kind: sense, sense: lowLight }
            - { kind: modifier, to: skill.search, value: 2 }
            - { kind: modifier, to: skill.spot, value: 2 }

- name: { en: Empathic Feedback, fr: Contrecoup empathique }
  type: power
  icon: mirror-mirror
  level: 4
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 4 }, { list: psychicWarrior, level: 3 }]
      displays: [auditory, material]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes }
      augments: [{ id: limit, name: { en: +1 damage returned, fr: +1 aux dégâts renvoyés } }]
      effects: [{ kind: buff, traits: [{ kind: feedback, limit: 5+@extra }] }]

- name: { en: Empathic Transfer, fr: Transfert empathique }
  type: power
  icon: life-support
  level: 2
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: egoist, level: 2 }, { list: psychicWarrior, level: 2 }]
      displays: [auditory, material]
      range: { type: reach }
      maxTargets: 1
      willing: true
      augments: [{ id: healing, name: { en: +2d10 healed, fr: +2d10 aux soins }, max: 4 }]
      variants:
        - id: wounds
          name: { en: Wounds, fr: Blessures }
          effects: [{ kind: takeOn, harm: wounds, amount: (2+2*@extra)d10 }]
        - id: affliction
          name: { en: A poison or a disease, fr: Un poison ou une maladie }
          effects: [{ kind: takeOn, harm: affliction }]
        - id: ability
          name: { en: Ability damage, fr: Affaiblissement }
          effects: [{ kind: takeOn, harm: abilityDamage, amount: "@casterLevel" }]

- name: { en: "Empathic Transfer, Hostile", fr: Transfert empathique hostile }
  type: power
  icon: life-tap
  level: 3
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: telepath, level: 3 }, { list: psychicWarrior, level: 3 }]
      displays: [auditory, material]
      range: { type: reach }
      maxTargets: 1
      attack: { touch: true }
      save: { type: will, onSuccess: half }
      resistible: true
      inputs:
        - { id: most, name: { en: Transfer at most, fr: Transférer au plus }, initial: 90, max: 90 }
      augments:
        - { id: damage, name: { en: +10 damage moved, fr: +10 aux dégâts transférés }, max: 4 }
        - id: spread
          name: { en: Everyone within 20 ft., fr: Tout le monde à 6 m }
          cost: 6
          max: 1
          range: { type: personal }
          area: { shape: spread, feet: 20, affects: others }
          maxTargets: 100
      effects: [{ kind: giveWounds, amount: "min(@input.most,50+10*@augment.damage)" }]

- name: { en: Empathy, fr: Empathie }
  type: power
  icon: inner-self
  level: 1
  notes:
    en: "You feel the moods and needs of those that you see in the area. As you stop concentrating, use the second action."
    fr: "Vous ressentez l’humeur et les besoins de ceux que vous voyez dans la zone. En cessant de vous concentrer, utilisez la seconde action."
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 1 }]
      displays: [mental]
      range: { type: personal }
      area: { shape: spread, feet: 30+5*@augment.radius }
      maxTargets: 0
      duration:
        time: "@casterLevel minutes"
        concentration: true
        dismissible: true
        discharge: true
      augments:
        - { id: radius, name: { en: +5 ft. radius, fr: "+1,50 m de rayon" } }
        - id: longer
          name: { en: Up to hours, fr: Jusqu’à des heures }
          cost: 2
          max: 1
          duration:
            time: "@casterLevel hours"
            concentration: true
            dismissible: true
            discharge: true
    - id: insight
      name: { en: Act on what you felt, fr: Tirer parti du ressenti }
      when: [running]
      nature: power
      activation: free
      range: { type: personal }
      effects:
        - kind: buff
          name: { en: Empathic insight, fr: Intuition empathique }
          duration: 1 round
          traits:
            - { kind: modifier, to: skill.bluff, value: 2, type: insight }
            - { kind: modifier, to: skill.diplomacy, value: 2, type: insight }
            - { kind: modifier, to: skill.intimidate, value: 2, type: insight }
            - { kind: modifier, to: skill.senseMotive, value: 2, type: insight }

- name: { en: Empty Mind, fr: Esprit vide }
  type: power
  icon: meditation
  level: 1
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      lists: [{ list: psionWilder, level: 1 }, { list: psychicWarrior, level: 1 }]
      displays: [auditory]
      activation: immediate
      range: { type: personal }
      duration: { time: 1 round }
      augments: [{ id: bonus, name: { en: +1 on Will saves, fr: +1 en Volonté }, cost: 2 }]
      effects: [{ kind: buff, traits: [{ kind: modifier, to: save.will, value: 2+@augment.bonus }] }]

- name: { en: Entangling Ectoplasm, fr: Ectoplasme enchevêtrant }
  type: power
  icon: goo-spurt
  level: 1
  notes: { en: "Medium or smaller, unless augmented.", fr: "Taille M ou moins, sauf amélioration." }
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: psionWilder, level: 1 }]
      displays: [material, visual]
      range: { type: close }
      maxTargets: 1
      affects: ["@foe.size<=@augment.size"]
      duration: { time: 5 rounds }
      attack: { ranged: true, touch: true }
      augments:
        - id: size
          name: { en: A target one size larger, fr: Une cible d’une taille de plus }
          cost: 2
          max: 4
      effects: [{ kind: condition, id: entangled }]

- name: { en: Eradicate Invisibility, fr: Éradication de l’invisibilité }
  type: power
  icon: invisible-face
  level: 3
  notes:
    en: A creature that is invisible by nature shows for one round only. Cloud mind is untouched.
    fr: Une créature invisible par nature n’apparaît qu’un round. Esprit embrumé n’est pas affecté.
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: psionWilder, level: 3 }]
      displays: [visual]
      range: { type: personal }
      area: { shape: burst, feet: 50+5*@extra, affects: all }
      affects: ["foe:invisible"]
      save: { type: ref }
      augments: [{ id: radius, name: { en: +5 ft. radius, fr: "+1,50 m de rayon" } }]
      effects:
        - { kind: end, names: [invisible] }
        - kind: buff
          duration: 1 round
          when: ["foe:invisible"]
          traits: [{ kind: outline, percent: 20, located: true }]

- name: { en: Escape Detection, fr: Soustraction à la détection }
  type: power
  icon: hidden
  level: 3
  notes:
    en: "It hides your gear too."
    fr: "Votre équipement est dissimulé lui aussi."
  actions:
    - nature: power
      school: clairsentience
      lists: [{ list: psychicWarrior, level: 3 }, { list: seer, level: 3 }]
      range: { type: personal }
      duration: { time: "@casterLevel hours" }
      effects:
        - { kind: buff, traits: [{ kind: elusive, dc: "13+min(10,@casterLevel)" }] }

- name: { en: "Ethereal Jaunt, Psionic", fr: Forme éthérée psionique }
  type: power
  icon: ghost
  level: 7
  notes:
    en: "You move through solids, in any direction, at half speed."
    fr: "Vous traversez la matière, dans toutes les directions, à demi-vitesse."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: nomad, level: 7 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: "@casterLevel rounds", dismissible: true }
      effects: [{ kind: condition, id: ethereal }]

- name: { en: "Etherealness, Psionic", fr: Passage dans l’éther psionique }
  type: power
  icon: ghost-ally
  level: 9
  notes:
    en: "Target yourself too. You all join hands to cross, and may then part."
    fr: "Ciblez-vous aussi. Vous vous tenez tous la main pour passer, puis pouvez vous séparer."
  actions:
    - nature: power
      school: psychoportation
      lists: [{ list: psionWilder, level: 9 }]
      range: { type: reach }
      maxTargets: 1+floor(@casterLevel/3)
      willing: true
      duration: { time: "@casterLevel minutes", dismissible: true }
      resistible: true
      effects: [{ kind: condition, id: ethereal }]

- name: { en: Evade Burst, fr: Esquive d’explosion }
  type: power
  icon: dodging
  level: 7
  notes:
    en: "It serves for one Reflex save. If the blast has been played already, undo it, manifest this, and play it again."
    fr: "Vaut pour un seul jet de Réflexes. Si l’explosion est déjà jouée, annulez-la, manifestez ceci, puis rejouez-la."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 7 }, { list: psychicWarrior, level: 3 }]
      displays: [material]
      activation: immediate
      range: { type: personal }
      augments:
        - id: improved
          name: { en: Half damage on a failed save, fr: Demi-dégâts si la sauvegarde échoue }
          cost: 4
          max: 1
      effects:
        - kind: buff
          duration: 1 round
          endsOn: [reflex]
          when: ["@extra<=0"]
          traits: [{ kind: quality, id: evasion }]
        - kind: buff
          duration: 1 round
          endsOn: [reflex]
          when: ["@extra>=1"]
          traits: [{ kind: quality, id: improvedEvasion }]

- name: { en: Exhalation of the Black Dragon, fr: Exhalaison du dragon noir }
  type: power
  icon: acid-blob
  level: 3
  actions:
    - nature: power
      school: psychometabolism
      descriptors: [acid]
      lists: [{ list: psychicWarrior, level: 3 }]
      displays: [visual]
      range: { type: close }
      attack: { ranged: true, touch: true }
      resistible: true
      augments: [{ id: damage, name: { en: +1d6 damage, fr: +1d6 aux dégâts }, cost: 2 }]
      effects: [{ kind: damage, amount: (3+@augment.damage)d6, type: acid }]

- name: { en: Expansion, fr: Expansion }
  type: power
  icon: expand
  level: 1
  notes:
    en: "Your gear grows too, until it leaves your hands. In too tight a space you stop short, unless a Strength check bursts it."
    fr: "Votre équipement grandit aussi, tant qu’il ne vous quitte pas. Faute de place, la croissance s’arrête, sauf test de Force pour tout briser."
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
            - { kind: resize, steps: 1+@augment.size }
            - { kind: modifier, to: str, value: 2+2*@augment.size, type: size }
            - { kind: modifier, to: dex, value: -2-2*@augment.size, type: size }
