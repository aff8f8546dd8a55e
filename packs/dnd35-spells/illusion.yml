- name: { en: Blur, fr: Flou }
  type: spell
  icon: double-face-mask
  level: 2
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: concealment, percent: 20 }] }]

- name: { en: Color Spray, fr: Couleurs dansantes }
  type: spell
  icon: rainbow-star
  level: 1
  actions:
    - nature: spell
      school: illusion
      descriptors: [pattern, mindAffecting]
      lists: [{ list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 15 }
      area: { shape: cone, feet: 15 }
      affects: ["!foe:blinded"]
      save: { type: will }
      resistible: true
      effects:
        - kind: roll
          amount: 2d4
          table: true
          effects:
            - { kind: condition, id: unconscious, duration: "@roll rounds", when: ["foe:state:living"] }
            - kind: roll
              amount: "@roll+1d4"
              table: true
              effects:
                - { kind: condition, id: blinded, duration: "@roll rounds" }
                - { kind: condition, id: stunned, duration: "@roll+1 rounds" }
          when: ["@foe.level<=2"]
        - kind: roll
          amount: 1d4
          table: true
          effects:
            - { kind: condition, id: blinded, duration: "@roll rounds" }
            - { kind: condition, id: stunned, duration: "@roll+1 rounds" }
          when: ["@foe.level>=3", "@foe.level<=4"]
        - { kind: condition, id: stunned, duration: 1 round, when: ["@foe.level>=5"] }

- name: { en: Disguise Self, fr: Déguisement }
  type: spell
  icon: domino-mask
  level: 1
  automated: false
  notes:
    en: You and your gear look different, within your body type and a foot of your height. Whoever handles or studies the illusion gets a Will save to see through it.
    fr: Vous et votre équipement changez d’aspect, sans changer de morphologie et à 30 cm près. Qui touche ou étudie l’illusion a droit à un jet de Volonté pour la percer.
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists:
        - { list: bard, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
        - { list: trickeryDomain, level: 1 }
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes, dismissible: true }
      effects: [{ kind: buff, traits: [{ kind: modifier, to: skill.disguise, value: 10 }] }]

- name: { en: Displacement, fr: Déplacement }
  type: spell
  icon: shadow-follower
  level: 3
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, material]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: buff, traits: [{ kind: concealment, percent: 50 }] }]

- name: { en: Dream, fr: Songe }
  type: spell
  icon: night-sleep
  level: 5
  automated: false
  notes:
    en: You, or a messenger in a trance, give a message of any length in the dream of someone whom you name. There is no reply.
    fr: Vous, ou un messager en transe, portez un message de toute longueur dans le rêve d’une personne nommée. Il n’y a pas de réponse.
  actions:
    - nature: spell
      school: illusion
      descriptors: [phantasm, mindAffecting]
      lists: [{ list: bard, level: 5 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      activation: long
      time: 1 minute
      range: { type: unlimited }
      maxTargets: 1
      affects: ["foe:state:living"]
      resistible: true

- name: { en: False Vision, fr: Leurre }
  type: spell
  icon: eyeball
  level: 5
  automated: false
  notes:
    en: Scrying on the area shows an image of your choice, which moves while you concentrate.
    fr: Toute scrutation de la zone montre une image de votre choix, animée tant que vous vous concentrez.
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists:
        - { list: bard, level: 5 }
        - { list: sorcerer, level: 5 }
        - { list: wizard, level: 5 }
        - { list: trickeryDomain, level: 5 }
      components: [verbal, somatic, material]
      materialCost: 250
      range: { type: reach }
      area: { shape: emanation, feet: 40 }
      maxTargets: 0
      duration: { time: "@casterLevel hours", dismissible: true }

- name: { en: Ghost Sound, fr: Son imaginaire }
  type: spell
  icon: sound-waves
  level: 0
  automated: false
  notes:
    en: Any sound, as loud as four people a level (20 at most). Whoever deals with it gets the save.
    fr: Un son quelconque, fort comme quatre personnes par niveau (20 au plus). Qui interagit avec l’illusion a droit à la sauvegarde.
  actions:
    - nature: spell
      school: illusion
      descriptors: [figment]
      lists: [{ list: bard, level: 0 }, { list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic, material]
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: will }

- name: { en: Greater Invisibility, fr: Invisibilité suprême }
  type: spell
  icon: invisible
  level: 4
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists: [{ list: bard, level: 4 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: condition, id: invisible }]

- name: { en: Greater Shadow Conjuration, fr: Convocation d’ombres suprême }
  type: spell
  icon: shadow-follower
  level: 7
  automated: false
  notes:
    en: It copies a wizard’s summoning or creation spell of level 6 or lower, at this spell’s DC. Whoever disbelieves takes 60% of the damage, and suffers any other effect 60% of the time. A shadow creature has 60% of its hit points.
    fr: Imite un sort de convocation ou de création de magicien de niveau 6 ou moins, au DD de ce sort. Qui n’y croit pas subit 60 % des dégâts, et tout autre effet dans 60 % des cas. Une créature d’ombre a 60 % de ses points de vie.
  actions:
    - nature: spell
      school: illusion
      descriptors: [shadow]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic]
      range: { type: unlimited }
      save: { type: will }
      resistible: true

- name: { en: Greater Shadow Evocation, fr: Magie des ombres suprême }
  type: spell
  icon: shadow-follower
  level: 8
  automated: false
  notes:
    en: It copies a wizard’s evocation spell of level 7 or lower, at this spell’s DC. Whoever disbelieves takes 60% of the damage, and suffers any other effect 60% of the time.
    fr: Imite un sort d’évocation de magicien de niveau 7 ou moins, au DD de ce sort. Qui n’y croit pas subit 60 % des dégâts, et tout autre effet dans 60 % des cas.
  actions:
    - nature: spell
      school: illusion
      descriptors: [shadow]
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic]
      range: { type: unlimited }
      save: { type: will }
      resistible: true

- name: { en: Hallucinatory Terrain, fr: Terrain hallucinatoire }
  type: spell
  icon: mountains
  level: 4
  automated: false
  notes:
    en: A 30 ft. cube a level looks, sounds and smells like other natural ground. Buildings and creatures stay as they are. Whoever deals with it gets the save.
    fr: Un cube de 9 m par niveau prend l’aspect, les bruits et l’odeur d’un autre terrain naturel. Bâtiments et créatures restent tels quels. Qui interagit avec l’illusion a droit à la sauvegarde.
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists: [{ list: bard, level: 4 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      activation: long
      time: 10 minutes
      range: { type: long }
      maxTargets: 0
      duration: { time: 2*@casterLevel hours, dismissible: true }
      save: { type: will }

- name: { en: Hypnotic Pattern, fr: Lueurs hypnotiques }
  type: spell
  icon: spiral-bloom
  level: 2
  actions:
    - nature: spell
      school: illusion
      descriptors: [pattern, mindAffecting]
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: medium }
      area: { shape: spread, feet: 10 }
      affects: ["!foe:blinded"]
      duration: { concentration: true, extra: 2 rounds }
      save: { type: will }
      resistible: true
      effects:
        - { kind: hitDiceLimit, amount: "2d4+min(@casterLevel,10)" }
        - { kind: condition, id: fascinated, endsOn: [wound, attacked] }

- name: { en: Illusory Script, fr: Texte illusoire }
  type: spell
  icon: quill-ink
  level: 3
  automated: false
  notes:
    en: Only those whom you name can read it. Any other who tries and fails the save follows your suggestion for 30 minutes.
    fr: Seuls ceux que vous nommez peuvent le lire. Tout autre qui essaie et rate sa sauvegarde suit votre suggestion pendant 30 minutes.
  actions:
    - nature: spell
      school: illusion
      descriptors: [phantasm, mindAffecting]
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      materialCost: 50
      activation: long
      time: 1 minute
      range: { type: reach }
      maxTargets: 0
      duration: { time: "@casterLevel days", dismissible: true }
      save: { type: will }
      resistible: true

- name: { en: Illusory Wall, fr: Mur illusoire }
  type: spell
  icon: brick-wall
  level: 4
  automated: false
  notes:
    en: A 10 ft. square looks like solid wall, floor or ceiling. Things pass through it. Whoever deals with it gets the save.
    fr: Un carré de 3 m a l’air d’un vrai mur, sol ou plafond. Tout passe au travers. Qui interagit avec l’illusion a droit à la sauvegarde.
  actions:
    - nature: spell
      school: illusion
      descriptors: [figment]
      lists: [{ list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 0
      duration: { permanent: true }
      save: { type: will }

- name: { en: Invisibility, fr: Invisibilité }
  type: spell
  icon: invisible
  level: 2
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists:
        - { list: bard, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
        - { list: trickeryDomain, level: 2 }
      components: [verbal, somatic, material, divineFocus]
      range: { type: reach }
      maxTargets: 1
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: condition, id: invisible, endsOn: [attack] }]

- name: { en: Invisibility Sphere, fr: Sphère d’invisibilité }
  type: spell
  icon: invisible
  level: 3
  automated: false
  notes:
    en: "Left to the GM: the subjects see one another, whoever leaves the sphere is seen, and an attack by its bearer ends it for all."
    fr: "Au MJ : les sujets se voient entre eux, qui sort de la sphère redevient visible, et une attaque de son porteur y met fin pour tous."
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      area: { shape: emanation, feet: 10 }
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: condition, id: invisible, endsOn: [attack] }]

- name: { en: Magic Aura, fr: Aura magique }
  type: spell
  icon: aura
  level: 1
  automated: false
  notes:
    en: An object seems plain, or magic of a kind that you choose. Whoever identifies it gets a Will save.
    fr: Un objet paraît ordinaire, ou magique à votre choix. Qui l’identifie a droit à un jet de Volonté.
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists:
        - { list: bard, level: 1 }
        - { list: magicDomain, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
      components: [verbal, somatic, focus]
      range: { type: reach }
      maxTargets: 0
      duration: { time: "@casterLevel days", dismissible: true }

- name: { en: Magic Mouth, fr: Bouche magique }
  type: spell
  icon: lips
  level: 2
  automated: false
  notes:
    en: A mouth speaks up to 25 words when it sees or hears what you name, within 15 ft. a level. Disguises fool it.
    fr: Une bouche prononce jusqu’à 25 mots quand elle voit ou entend ce que vous désignez, à 4,5 m par niveau. Les déguisements la trompent.
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      materialCost: 10
      range: { type: close }
      maxTargets: 1
      duration: { permanent: true }
      save: { type: will, objects: true }
      resistible: true

- name: { en: Major Image, fr: Image accomplie }
  type: spell
  icon: magic-hat
  level: 3
  automated: false
  notes:
    en: An image for sight, sound, smell and warmth. A blow ends it unless you make it react. It fills four 10 ft. cubes, and one 10 ft. cube a level. Whoever deals with it gets the save.
    fr: Une image pour la vue, l’ouïe, l’odorat et la chaleur. Un coup la dissipe si vous ne la faites pas réagir. Elle remplit quatre cubes de 3 m, plus un cube de 3 m par niveau. Qui interagit avec l’illusion a droit à la sauvegarde.
  actions:
    - nature: spell
      school: illusion
      descriptors: [figment]
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, focus]
      range: { type: long }
      maxTargets: 0
      duration: { concentration: true, extra: 3 rounds }
      save: { type: will }

- name: { en: Mass Invisibility, fr: Invisibilité de groupe }
  type: spell
  icon: invisible
  level: 7
  automated: false
  notes:
    en: "Left to the GM: one subject’s attack ends it for all, and whoever strays 180 ft. from the rest is seen again."
    fr: "Au MJ : l’attaque d’un sujet y met fin pour tous, et qui s’écarte de 54 m du groupe redevient visible."
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      range: { type: long }
      apart: 180
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: condition, id: invisible, endsOn: [attack] }]

- name: { en: Minor Image, fr: Image imparfaite }
  type: spell
  icon: magic-hat
  level: 2
  automated: false
  notes:
    en: An image for sight and simple sounds, but no speech. It fills four 10 ft. cubes, and one 10 ft. cube a level. Whoever deals with it gets the save.
    fr: Une image pour la vue et des sons simples, sans parole. Elle remplit quatre cubes de 3 m, plus un cube de 3 m par niveau. Qui interagit avec l’illusion a droit à la sauvegarde.
  actions:
    - nature: spell
      school: illusion
      descriptors: [figment]
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, focus]
      range: { type: long }
      maxTargets: 0
      duration: { concentration: true, extra: 2 rounds }
      save: { type: will }

- name: { en: Mirage Arcana, fr: Mirage }
  type: spell
  icon: mountains
  level: 5
  automated: false
  notes:
    en: A 20 ft. cube a level looks, sounds, feels and smells like any place, buildings included. Creatures stay as they are. Whoever deals with it gets the save.
    fr: Un cube de 6 m par niveau prend l’aspect, les bruits, le toucher et l’odeur de n’importe quel lieu, bâtiments compris. Les créatures restent telles quelles. Qui interagit avec l’illusion a droit à la sauvegarde.
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists: [{ list: bard, level: 5 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      range: { type: long }
      maxTargets: 0
      duration: { concentration: true, extra: "@casterLevel hours", dismissible: true }
      save: { type: will }

- name: { en: Mirror Image, fr: Image miroir }
  type: spell
  icon: mirror-mirror
  level: 2
  actions:
    - nature: spell
      school: illusion
      descriptors: [figment]
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects: [{ kind: buff, traits: [{ kind: decoys, count: "min(8,1d4+floor(@casterLevel/3))" }] }]

- name: { en: Misdirection, fr: Détection faussée }
  type: spell
  icon: domino-mask
  level: 2
  automated: false
  notes:
    en: Spells that read auras read those of another object that you chose, unless their caster makes a Will save.
    fr: Les sorts qui lisent les auras lisent celles d’un autre objet choisi par vous, sauf jet de Volonté réussi par leur lanceur.
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: 1
      duration: { time: "@casterLevel hours" }
      save: { type: will }

- name: { en: Mislead, fr: Double illusoire }
  type: spell
  icon: shadow-follower
  level: 6
  automated: false
  notes:
    en: A double of you appears, and acts as you direct while you concentrate, then for 3 rounds. Whoever deals with it gets the save.
    fr: Un double de vous apparaît et agit à votre gré tant que vous vous concentrez, puis 3 rounds. Qui interagit avec lui a droit à la sauvegarde.
  actions:
    - nature: spell
      school: illusion
      descriptors: [figment, glamer]
      lists:
        - { list: bard, level: 5 }
        - { list: luckDomain, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
        - { list: trickeryDomain, level: 6 }
      components: [somatic]
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: will }
      effects: [{ kind: condition, id: invisible }]

- name: { en: Nightmare, fr: Cauchemar }
  type: spell
  icon: haunting
  level: 5
  automated: false
  notes:
    en: It strikes a sleeper, who regains no arcane spells for a day. The save takes the modifiers of scrying.
    fr: Frappe un dormeur, qui ne recouvre aucun sort profane pendant un jour. La sauvegarde prend les modificateurs de scrutation.
  actions:
    - nature: spell
      school: illusion
      descriptors: [phantasm, mindAffecting, evil]
      lists: [{ list: bard, level: 5 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      activation: long
      time: 10 minutes
      range: { type: unlimited }
      maxTargets: 1
      affects: ["foe:state:living"]
      save: { type: will }
      resistible: true
      inputs: [{ id: bonus, name: { en: Modifier to its save, fr: Modificateur à sa sauvegarde }, initial: 0 }]
      effects:
        - { kind: damage, amount: 1d10, type: untyped }
        - { kind: condition, id: fatigued }
        - { kind: saveShift, amount: "-@input.bonus" }

- name: { en: Permanent Image, fr: Image permanente }
  type: spell
  icon: magic-hat
  level: 6
  automated: false
  notes:
    en: An image for sight, sound, smell and warmth, which moves only while you concentrate. It fills a 20 ft. cube, and one 10 ft. cube a level. Whoever deals with it gets the save.
    fr: Une image pour la vue, l’ouïe, l’odorat et la chaleur, qui ne bouge que si vous vous concentrez. Elle remplit un cube de 6 m, plus un cube de 3 m par niveau. Qui interagit avec l’illusion a droit à la sauvegarde.
  actions:
    - nature: spell
      school: illusion
      descriptors: [figment]
      lists: [{ list: bard, level: 6 }, { list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, focus]
      materialCost: 100
      range: { type: long }
      maxTargets: 0
      duration: { permanent: true, dismissible: true }
      save: { type: will }

- name: { en: Persistent Image, fr: Image prédéterminée }
  type: spell
  icon: magic-hat
  level: 5
  automated: false
  notes:
    en: An image for sight, speech, smell and warmth, which follows your script. It fills four 10 ft. cubes, and one 10 ft. cube a level. Whoever deals with it gets the save.
    fr: Une image pour la vue, la parole, l’odorat et la chaleur, qui suit votre scénario. Elle remplit quatre cubes de 3 m, plus un cube de 3 m par niveau. Qui interagit avec l’illusion a droit à la sauvegarde.
  actions:
    - nature: spell
      school: illusion
      descriptors: [figment]
      lists: [{ list: bard, level: 5 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, focus]
      range: { type: long }
      maxTargets: 0
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: will }

- name: { en: Phantasmal Killer, fr: Assassin imaginaire }
  type: spell
  icon: spectre
  level: 4
  actions:
    - nature: spell
      school: illusion
      descriptors: [phantasm, fear, mindAffecting]
      lists: [{ list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic]
      range: { type: medium }
      maxTargets: 1
      affects: ["foe:state:living"]
      save: { type: will }
      resistible: true
      effects:
        - kind: save
          type: fort
          dc: "@dc"
          effects: [{ kind: death }]
          onSuccess: [{ kind: damage, amount: 3d6, type: untyped }]

- name: { en: Phantom Trap, fr: Piège illusoire }
  type: spell
  icon: wolf-trap
  level: 2
  automated: false
  notes:
    en: A lock or small mechanism seems trapped to anyone who can find traps. It fails within 50 ft. of another.
    fr: Une serrure ou un petit mécanisme paraît piégé à qui sait trouver les pièges. Échoue à 15 m d’un autre.
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      materialCost: 50
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true, dismissible: true }

- name: { en: Programmed Image, fr: Image programmée }
  type: spell
  icon: magic-hat
  level: 6
  automated: false
  notes:
    en: An image for sight, speech, smell and warmth, which waits for a cue that it can see, hear, smell or feel, then plays for a round a level. It fills a 20 ft. cube, and one 10 ft. cube a level. Whoever deals with it gets the save.
    fr: Une image pour la vue, la parole, l’odorat et la chaleur, qui attend un signal perceptible puis se joue un round par niveau. Elle remplit un cube de 6 m, plus un cube de 3 m par niveau. Qui interagit avec l’illusion a droit à la sauvegarde.
  actions:
    - nature: spell
      school: illusion
      descriptors: [figment]
      lists: [{ list: bard, level: 6 }, { list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, focus]
      materialCost: 25
      range: { type: long }
      maxTargets: 0
      duration: { permanent: true }
      save: { type: will }

- name: { en: Project Image, fr: Projection d’image }
  type: spell
  icon: shadow-follower
  level: 7
  automated: false
  notes:
    en: A bodiless double copies you. You can use its senses and cast from it. It ends if you lose line of effect to it. Whoever deals with it gets the save.
    fr: Un double immatériel vous imite. Vous pouvez user de ses sens et lancer des sorts depuis sa place. Il disparaît si vous perdez la ligne d’effet. Qui interagit avec l’illusion a droit à la sauvegarde.
  actions:
    - nature: spell
      school: illusion
      descriptors: [shadow]
      lists: [{ list: bard, level: 6 }, { list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      materialCost: 5
      range: { type: medium }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
      save: { type: will }

- name: { en: Rainbow Pattern, fr: Lueur d’arc-en-ciel }
  type: spell
  icon: rainbow-star
  level: 4
  automated: false
  notes:
    en: You can move the lights 30 ft. a round. The fascinated follow, with a new save if they are led into danger.
    fr: Vous déplacez les lueurs de 9 m par round. Les créatures fascinées suivent, avec une nouvelle sauvegarde si elles sont menées au danger.
  actions:
    - nature: spell
      school: illusion
      descriptors: [pattern, mindAffecting]
      lists: [{ list: bard, level: 4 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material, focus]
      range: { type: medium }
      area: { shape: spread, feet: 20 }
      affects: ["!foe:blinded"]
      duration: { concentration: true, extra: "@casterLevel rounds", dismissible: true }
      save: { type: will }
      resistible: true
      effects: [{ kind: hitDiceLimit, amount: 24 }, { kind: condition, id: fascinated, endsOn: [wound, attacked] }]

- name: { en: Scintillating Pattern, fr: Motif scintillant }
  type: spell
  icon: rainbow-star
  level: 8
  actions:
    - nature: spell
      school: illusion
      descriptors: [pattern, mindAffecting]
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material]
      range: { type: close }
      area: { shape: spread, feet: 20 }
      affects: ["!foe:blinded"]
      duration: { concentration: true, extra: 2 rounds }
      resistible: true
      effects:
        - { kind: hitDiceLimit, amount: "min(@casterLevel,20)" }
        - kind: roll
          amount: 1d4
          table: true
          effects:
            - { kind: condition, id: unconscious, duration: "@roll rounds", when: ["foe:state:living"] }
            - kind: roll
              amount: "@roll+1d4"
              table: true
              effects:
                - { kind: condition, id: stunned, duration: "@roll rounds" }
                - { kind: condition, id: confused, duration: "@roll+1d4 rounds" }
          when: ["@foe.level<=6"]
        - kind: roll
          amount: 1d4
          table: true
          effects:
            - { kind: condition, id: stunned, duration: "@roll rounds" }
            - { kind: condition, id: confused, duration: "@roll+1d4 rounds" }
          when: ["@foe.level>=7", "@foe.level<=12"]
        - { kind: condition, id: confused, duration: 1d4 rounds, when: ["@foe.level>=13"] }

- name: { en: Screen, fr: Écran }
  type: spell
  icon: theater-curtains
  level: 8
  automated: false
  notes:
    en: A 30 ft. cube a level shows what you decide. Scrying is always fooled; an onlooker with cause to doubt gets the save.
    fr: Un cube de 9 m par niveau montre ce que vous décidez. La scrutation est toujours trompée ; un témoin qui a lieu de douter a droit à la sauvegarde.
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }, { list: trickeryDomain, level: 7 }]
      components: [verbal, somatic]
      activation: long
      time: 10 minutes
      range: { type: close }
      maxTargets: 0
      duration: { time: 24 hours }
      save: { type: will }

- name: { en: Seeming, fr: Faux-semblant }
  type: spell
  icon: domino-mask
  level: 5
  automated: false
  notes:
    en: Each subject looks different, as with disguise self. Whoever handles or studies the illusion gets a Will save to see through it.
    fr: Chaque sujet change d’aspect, comme avec déguisement. Qui touche ou étudie l’illusion a droit à un jet de Volonté pour la percer.
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists: [{ list: bard, level: 5 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      range: { type: close }
      maxTargets: floor(@casterLevel/2)
      apart: 30
      duration: { time: 12 hours, dismissible: true }
      save: { type: will }
      resistible: true
      effects:
        - { kind: buff, traits: [{ kind: modifier, to: skill.disguise, value: 10 }] }
        - { kind: noSave, when: [ally] }

- name: { en: Shades, fr: Reflets d’ombre }
  type: spell
  icon: shadow-follower
  level: 9
  automated: false
  notes:
    en: It copies a wizard’s conjuration spell of level 8 or lower, at this spell’s DC. Whoever disbelieves takes 80% of the damage, and suffers any other effect 80% of the time. A shadow creature has 80% of its hit points.
    fr: Imite un sort d’invocation de magicien de niveau 8 ou moins, au DD de ce sort. Qui n’y croit pas subit 80 % des dégâts, et tout autre effet dans 80 % des cas. Une créature d’ombre a 80 % de ses points de vie.
  actions:
    - nature: spell
      school: illusion
      descriptors: [shadow]
      lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic]
      range: { type: unlimited }
      save: { type: will }
      resistible: true

- name: { en: Shadow Conjuration, fr: Convocation d’ombres }
  type: spell
  icon: shadow-follower
  level: 4
  automated: false
  notes:
    en: It copies a wizard’s summoning or creation spell of level 3 or lower, at this spell’s DC. Whoever disbelieves takes 20% of the damage, and suffers any other effect 20% of the time. A shadow creature has 20% of its hit points.
    fr: Imite un sort de convocation ou de création de magicien de niveau 3 ou moins, au DD de ce sort. Qui n’y croit pas subit 20 % des dégâts, et tout autre effet dans 20 % des cas. Une créature d’ombre a 20 % de ses points de vie.
  actions:
    - nature: spell
      school: illusion
      descriptors: [shadow]
      lists: [{ list: bard, level: 4 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic]
      range: { type: unlimited }
      save: { type: will }
      resistible: true

- name: { en: Shadow Evocation, fr: Magie des ombres }
  type: spell
  icon: shadow-follower
  level: 5
  automated: false
  notes:
    en: It copies a wizard’s evocation spell of level 4 or lower, at this spell’s DC. Whoever disbelieves takes 20% of the damage, and suffers any other effect 20% of the time.
    fr: Imite un sort d’évocation de magicien de niveau 4 ou moins, au DD de ce sort. Qui n’y croit pas subit 20 % des dégâts, et tout autre effet dans 20 % des cas.
  actions:
    - nature: spell
      school: illusion
      descriptors: [shadow]
      lists: [{ list: bard, level: 5 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      range: { type: unlimited }
      save: { type: will }
      resistible: true

- name: { en: Shadow Walk, fr: Traversée des ombres }
  type: spell
  icon: shadow-follower
  level: 6
  automated: false
  notes:
    en: From dim light, you and the subjects travel 50 miles an hour along the Plane of Shadow, and land 1d10 × 100 ft. from the goal. It can also reach a bordering plane in 1d4 hours.
    fr: Depuis la pénombre, vous et les sujets longez le plan de l’Ombre à 80 km/h, et arrivez à 1d10 × 30 m du but. Permet aussi de gagner un plan voisin en 1d4 heures.
  actions:
    - nature: spell
      school: illusion
      descriptors: [shadow]
      lists: [{ list: bard, level: 5 }, { list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: "@casterLevel"
      duration: { time: "@casterLevel hours", dismissible: true }
      save: { type: will }
      resistible: true

- name: { en: Silence, fr: Silence }
  type: spell
  icon: silence
  level: 2
  notes:
    en: No sound enters, leaves or crosses the area.
    fr: Aucun son n’entre dans la zone, n’en sort ni ne la traverse.
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists: [{ list: bard, level: 2 }, { list: cleric, level: 2 }]
      components: [verbal, somatic]
      range: { type: long }
      area: { shape: emanation, feet: 20 }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects:
        - kind: zone
          traits: [{ kind: forbids, actions: ["component:verbal"] }, { kind: immunity, to: [sonic, language] }]
    - id: creature
      name: { en: On a creature, fr: Sur une créature }
      nature: spell
      school: illusion
      descriptors: [glamer]
      components: [verbal, somatic]
      range: { type: long }
      maxTargets: 1
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: will }
      resistible: true
      effects:
        - kind: zone
          traits: [{ kind: forbids, actions: ["component:verbal"] }, { kind: immunity, to: [sonic, language] }]
          follows: true
          feet: 20
        - { kind: noSave, when: [ally] }

- name: { en: Silent Image, fr: Image silencieuse }
  type: spell
  icon: magic-hat
  level: 1
  automated: false
  notes:
    en: An image for sight alone. You move it within the area. It fills four 10 ft. cubes, and one 10 ft. cube a level. Whoever deals with it gets the save.
    fr: Une image pour la vue seule. Vous la déplacez dans la zone. Elle remplit quatre cubes de 3 m, plus un cube de 3 m par niveau. Qui interagit avec l’illusion a droit à la sauvegarde.
  actions:
    - nature: spell
      school: illusion
      descriptors: [figment]
      lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, somatic, focus]
      range: { type: long }
      maxTargets: 0
      duration: { concentration: true }
      save: { type: will }

- name: { en: Simulacrum, fr: Simulacre }
  type: spell
  icon: snowman
  level: 7
  automated: false
  notes:
    en: A copy of a creature, made of snow, with half its levels or Hit Dice, obeys you and never grows. Each Hit Die costs 100 gp and 100 XP (1,000 at least). Sense Motive, DC 20, shows it up.
    fr: Une copie de neige d’une créature, avec la moitié de ses niveaux ou DV, vous obéit et ne progresse jamais. Chaque DV coûte 100 po et 100 PX (1 000 au moins). Psychologie, DD 20, la démasque.
  actions:
    - nature: spell
      school: illusion
      descriptors: [shadow]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      activation: long
      time: 12 hours
      range: { type: fixed, feet: 0 }
      maxTargets: 0

- name: { en: Veil, fr: Voile }
  type: spell
  icon: domino-mask
  level: 6
  automated: false
  notes:
    en: The subjects look, feel and smell like any creatures that you choose. Whoever handles or studies the illusion gets a Will save to see through it.
    fr: Les sujets ont l’aspect, le toucher et l’odeur des créatures de votre choix. Qui touche ou étudie l’illusion a droit à un jet de Volonté pour la percer.
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists: [{ list: bard, level: 6 }, { list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic]
      range: { type: long }
      apart: 30
      duration: { concentration: true, extra: "@casterLevel hours", dismissible: true }
      save: { type: will }
      resistible: true
      effects:
        - { kind: buff, traits: [{ kind: modifier, to: skill.disguise, value: 10 }] }
        - { kind: noSave, when: [ally] }

- name: { en: Ventriloquism, fr: Ventriloquie }
  type: spell
  icon: lips
  level: 1
  automated: false
  notes:
    en: Your voice seems to come from elsewhere. Whoever deals with it gets the save.
    fr: Votre voix semble venir d’ailleurs. Qui interagit avec l’illusion a droit à la sauvegarde.
  actions:
    - nature: spell
      school: illusion
      descriptors: [figment]
      lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }]
      components: [verbal, focus]
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: will }

- name: { en: Weird, fr: Ennemi subconscient }
  type: spell
  icon: spectre
  level: 9
  actions:
    - nature: spell
      school: illusion
      descriptors: [phantasm, fear, mindAffecting]
      lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic]
      range: { type: medium }
      apart: 30
      affects: ["foe:state:living"]
      save: { type: will }
      resistible: true
      effects:
        - kind: save
          type: fort
          dc: "@dc"
          effects: [{ kind: death }]
          onSuccess:
            - { kind: damage, amount: 3d6, type: untyped }
            - { kind: condition, id: stunned, duration: 1 round }
            - { kind: abilityDamage, ability: str, amount: 1d4 }

- name: { en: Zone of Silence, fr: Zone de silence }
  type: spell
  icon: silence
  level: 4
  automated: false
  notes:
    en: Those inside hear all, but nothing of theirs is heard outside.
    fr: Ceux qui sont dedans entendent tout, mais rien d’eux ne s’entend dehors.
  actions:
    - nature: spell
      school: illusion
      descriptors: [glamer]
      lists: [{ list: bard, level: 4 }]
      components: [verbal, somatic]
      activation: long
      time: 1 round
      range: { type: personal }
      area: { shape: emanation, feet: 5 }
      maxTargets: 0
      duration: { time: "@casterLevel hours", dismissible: true }
