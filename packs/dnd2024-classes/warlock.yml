- name: { en: Magical Cunning, fr: Rouerie magique }
  type: ability
  icon: candles
  actions:
    - nature: su
      activation: long
      range: { type: personal }
      time: 1 minute
      uses: { max: 1, per: long }
      effects:
        - { kind: regainSlots, pact: "1+min(1,floor(@classLevel/11))+2*min(1,floor(@classLevel/20))" }

- name: { en: Agonizing Blast, fr: Décharge déchirante }
  type: ability
  icon: bolt-spell-cast
  tags: [invocation]
  advancement:
    requires: ["@classLevel>=2"]
    parameters:
      - id: cantrip
        name: { en: Cantrip, fr: Sort mineur }
        entries: { type: spell, keys: [eldritchBlast, chillTouch, poisonSpray, trueStrike] }
    traits: [{ kind: modifier, to: spellDamage, value: "@cha", when: [feature:$cantrip] }]

- name: { en: Eldritch Spear, fr: Lance occulte }
  type: ability
  icon: magic-trident
  tags: [invocation]
  advancement:
    requires: ["@classLevel>=2"]
    parameters:
      - id: cantrip
        name: { en: Cantrip, fr: Sort mineur }
        entries: { type: spell, keys: [eldritchBlast, chillTouch, poisonSpray, trueStrike] }
    traits: [{ kind: longReach, feet: 30*@classLevel, when: [feature:$cantrip, "!melee"] }]

- name: { en: Repelling Blast, fr: Décharge répulsive }
  type: ability
  icon: push
  tags: [invocation]
  advancement:
    requires: ["@classLevel>=2"]
    parameters:
      - id: cantrip
        name: { en: Cantrip, fr: Sort mineur }
        entries: { type: spell, keys: [eldritchBlast, chillTouch, poisonSpray, trueStrike] }
    traits:
      - kind: rider
        optional: true
        effects: [{ kind: push, feet: 10 }]
        when: [feature:$cantrip, "@foe.size<=1"]

- name: { en: Armor of Shadows, fr: Armure d’ombres }
  type: ability
  icon: shadow-follower
  tags: [invocation]
  traits: [{ kind: freeCasting, spells: [mageArmor] }]
  advancement:
    steps:
      - grant:
          - from: spell.mageArmor
            prepared: 1
            tags: [alwaysPrepared]
            action: { range: { type: personal } }

- name: { en: Ascendant Step, fr: Pas aérien }
  type: ability
  icon: feather
  tags: [invocation]
  traits: [{ kind: freeCasting, spells: [levitate] }]
  advancement:
    requires: ["@classLevel>=5"]
    steps:
      - grant:
          - from: spell.levitate
            prepared: 1
            tags: [alwaysPrepared]
            action: { range: { type: personal } }

- name: { en: Fiendish Vigor, fr: Vigueur fiélonne }
  type: ability
  icon: heart-plus
  tags: [invocation]
  traits:
    - { kind: freeCasting, spells: [falseLife] }
    - { kind: amplify, of: tempHp, maximal: true, when: [feature:falseLife, noSlot] }
  advancement:
    requires: ["@classLevel>=2"]
    steps:
      - grant:
          - from: spell.falseLife
            prepared: 1
            tags: [alwaysPrepared]
            action: { range: { type: personal } }

- name: { en: Mask of Many Faces, fr: Mille visages }
  type: ability
  icon: duality-mask
  tags: [invocation]
  traits: [{ kind: freeCasting, spells: [disguiseSelf] }]
  advancement:
    requires: ["@classLevel>=2"]
    steps: [{ grant: [{ from: spell.disguiseSelf, prepared: 1, tags: [alwaysPrepared] }] }]

- name: { en: Master of Myriad Forms, fr: Maître des formes }
  type: ability
  icon: transform
  tags: [invocation]
  traits: [{ kind: freeCasting, spells: [alterSelf] }]
  advancement:
    requires: ["@classLevel>=5"]
    steps: [{ grant: [{ from: spell.alterSelf, prepared: 1, tags: [alwaysPrepared] }] }]

- name: { en: Misty Visions, fr: Visions embrumées }
  type: ability
  icon: fog
  tags: [invocation]
  traits: [{ kind: freeCasting, spells: [silentImage] }]
  advancement:
    requires: ["@classLevel>=2"]
    steps: [{ grant: [{ from: spell.silentImage, prepared: 1, tags: [alwaysPrepared] }] }]

- name: { en: One with Shadows, fr: Maître des ombres }
  type: ability
  icon: hidden
  tags: [invocation]
  notes: { en: Only in Dim Light or Darkness., fr: Seulement en Lumière faible ou dans les Ténèbres. }
  traits: [{ kind: freeCasting, spells: [invisibility] }]
  advancement:
    requires: ["@classLevel>=5"]
    steps:
      - grant:
          - from: spell.invisibility
            prepared: 1
            tags: [alwaysPrepared]
            action: { range: { type: personal } }

- name: { en: Otherworldly Leap, fr: Saut d’outremonde }
  type: ability
  icon: jump-across
  tags: [invocation]
  traits: [{ kind: freeCasting, spells: [jump] }]
  advancement:
    requires: ["@classLevel>=2"]
    steps:
      - grant: [{ from: spell.jump, prepared: 1, tags: [alwaysPrepared], action: { range: { type: personal } } }]

- name: { en: Visions of Distant Realms, fr: Royaumes lointains }
  type: ability
  icon: crystal-ball
  tags: [invocation]
  traits: [{ kind: freeCasting, spells: [arcaneEye] }]
  advancement:
    requires: ["@classLevel>=9"]
    steps: [{ grant: [{ from: spell.arcaneEye, prepared: 1, tags: [alwaysPrepared] }] }]

- name: { en: Whispers of the Grave, fr: Murmures de la tombe }
  type: ability
  icon: tombstone
  tags: [invocation]
  traits: [{ kind: freeCasting, spells: [speakWithDead] }]
  advancement:
    requires: ["@classLevel>=7"]
    steps: [{ grant: [{ from: spell.speakWithDead, prepared: 1, tags: [alwaysPrepared] }] }]

- name: { en: Devil’s Sight, fr: Vision du diable }
  type: ability
  icon: evil-eyes
  tags: [invocation]
  traits: [{ kind: sense, sense: darkvision, feet: 120 }, { kind: quality, id: devilsSight }]
  advancement: { requires: ["@classLevel>=2"] }

- name: { en: Eldritch Mind, fr: Esprit occulte }
  type: ability
  icon: brain
  tags: [invocation]
  traits: [{ kind: advantage, to: [concentration] }]

- name: { en: Witch Sight, fr: Vision sorcière }
  type: ability
  icon: third-eye
  tags: [invocation]
  traits: [{ kind: sense, sense: truesight, feet: 30 }]
  advancement: { requires: ["@classLevel>=15"] }

- name: { en: Gaze of Two Minds, fr: Perception transférée }
  type: ability
  icon: two-shadows
  tags: [invocation]
  automated: false
  notes:
    en: You perceive through the creature, and can cast from its space within 60 ft. A Bonus Action each turn keeps it up.
    fr: Vous percevez par la créature et pouvez lancer des sorts depuis son espace à 18 m ou moins. Une action Bonus par tour maintient le lien.
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, until: userTurnEnd, traits: [] }]
  advancement: { requires: ["@classLevel>=5"] }

- name: { en: Gift of the Depths, fr: Présent des profondeurs }
  type: ability
  icon: waves
  tags: [invocation]
  notes: { en: You breathe water., fr: Vous respirez sous l’eau. }
  traits: [{ kind: grantedSpeed, mode: swim }]
  advancement:
    requires: ["@classLevel>=5"]
    steps:
      - grant:
          - from: spell.waterBreathing
            prepared: 1
            tags: [alwaysPrepared]
            traits: [{ kind: freeCasting, uses: 1 }]

- name: { en: Lessons of the First Ones, fr: Leçons des Premiers }
  type: ability
  icon: scroll-unfurled
  tags: [invocation]
  advancement:
    requires: ["@classLevel>=2"]
    repeatable: true
    steps: [{ id: feat, pick: { type: feat, tags: [origin] } }]

- name: { en: Pact of the Blade, fr: Pacte de la lame }
  type: ability
  icon: bloody-sword
  tags: [invocation]
  notes:
    en: For the one Melee weapon that you have conjured or bonded with.
    fr: Pour l’arme de corps à corps que vous avez invoquée ou liée.
  traits:
    - { kind: proficiency, to: [weapon.martial], when: [melee] }
    - { kind: attackAbility, ability: cha, when: [kind:weapon, melee, "!tag:unarmed"] }
    - kind: damageAs
      from: [bludgeoning, piercing, slashing]
      to: [necrotic, psychic, radiant]
      when: [kind:weapon, melee, "!tag:unarmed"]

- name: { en: Thirsting Blade, fr: Lame assoiffée }
  type: ability
  icon: dripping-sword
  tags: [invocation]
  notes: { en: With your pact weapon only., fr: Avec votre arme de pacte seulement. }
  traits: [{ kind: extraAttack, count: 2 }]
  advancement: { requires: ["@classLevel>=5", ability.pactOfTheBlade] }

- name: { en: Devouring Blade, fr: Lame dévorante }
  type: ability
  icon: dripping-blade
  tags: [invocation]
  notes: { en: With your pact weapon only., fr: Avec votre arme de pacte seulement. }
  traits: [{ kind: extraAttack, count: 3 }]
  advancement: { requires: ["@classLevel>=12", ability.thirstingBlade] }

- name: { en: Eldritch Smite, fr: Châtiment occulte }
  type: ability
  icon: sword-wound
  tags: [invocation]
  actions:
    - nature: su
      activation: free
      range: { type: unlimited }
      uses: { max: 1, per: turn }
      trigger: { on: hits, when: [kind:weapon, melee, "!tag:unarmed"] }
      effects:
        - { kind: spendSlot }
        - { kind: damage, amount: (1+@slot)d8, type: force }
        - { kind: condition, id: prone, when: ["@foe.size<=2"] }
  advancement: { requires: ["@classLevel>=5", ability.pactOfTheBlade] }

- name: { en: Lifedrinker, fr: Buveuse de vie }
  type: ability
  icon: vampire-dracula
  tags: [invocation]
  automated: false
  notes:
    en: "Left to the GM: you can also spend a Hit Die to heal."
    fr: "À la charge du MJ : vous pouvez aussi dépenser un dé de vie pour vous soigner."
  traits:
    - kind: attackEffects
      effects: [{ kind: damage, amount: 1d6, type: necrotic }]
      oncePerTurn: true
      when: [kind:weapon, melee, "!tag:unarmed"]
    - kind: damageAs
      from: [necrotic]
      to: [psychic, radiant]
      when: [kind:weapon, melee, "!tag:unarmed"]
  advancement: { requires: ["@classLevel>=9", ability.pactOfTheBlade] }

- name: { en: Pact of the Chain, fr: Pacte de la chaîne }
  type: ability
  icon: imp
  tags: [invocation]
  automated: false
  notes:
    en: The familiar can also be an imp, pseudodragon, quasit, skeleton, sphinx of wonder, sprite or venomous snake, and can attack in place of one of your attacks.
    fr: Le familier peut aussi être un diablotin, un pseudodragon, un quasit, un squelette, un sphinx merveilleux, un esprit follet ou un serpent venimeux, et attaquer à la place d’une de vos attaques.
  advancement:
    steps:
      - grant:
          - from: spell.findFamiliar
            prepared: 1
            tags: [alwaysPrepared]
            action: { activation: action }
            traits: [{ kind: freeCasting }]

- name: { en: Investment of the Chain Master, fr: Engagement du maître des chaînes }
  type: ability
  icon: crossed-chains
  tags: [invocation]
  automated: false
  notes:
    en: Your familiar flies or swims 40 ft, attacks for your Bonus Action, can deal Necrotic or Radiant damage, uses your DC, and gains Resistance for your Reaction.
    fr: Votre familier vole ou nage à 12 m, attaque contre votre action Bonus, peut infliger des dégâts nécrotiques ou radiants, utilise votre DD et gagne la Résistance contre votre Réaction.
  advancement: { requires: ["@classLevel>=5", ability.pactOfTheChain] }

- name: { en: Pact of the Tome, fr: Pacte du grimoire }
  type: ability
  icon: evil-book
  tags: [invocation]
  advancement:
    steps:
      - id: tomeCantrips
        name: { en: Cantrips, fr: Sorts mineurs }
        count: 3
        pick: { type: spell, maxLevel: 0 }
      - id: rituals
        name: { en: Rituals, fr: Rituels }
        count: 2
        with: { prepared: 1, tags: [alwaysPrepared] }
        pick:
          type: spell
          keys:
            [
              alarm,
              comprehendLanguages,
              detectMagic,
              detectPoisonAndDisease,
              findFamiliar,
              floatingDisk,
              identify,
              illusoryScript,
              purifyFoodAndDrink,
              speakWithAnimals,
              unseenServant,
            ]

- name: { en: Gift of the Protectors, fr: Présent des protecteurs }
  type: ability
  icon: book-aura
  tags: [invocation]
  notes:
    en: Take it only for a creature whose name is in your book.
    fr: À n’accepter que pour une créature dont le nom figure dans votre livre.
  traits: [{ kind: resource, id: protectors, max: 1 }]
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: protectors, amount: 1 }]
      trigger: { on: dropsToZero, aim: subject }
      effects: [{ kind: endure }]
    - id: ally
      nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: protectors, amount: 1 }]
      trigger: { on: dropsToZero, subject: ally, aim: subject }
      effects: [{ kind: endure }]
  advancement: { requires: ["@classLevel>=9", ability.pactOfTheTome] }

- name: { en: Fiend Patron, fr: Protecteur Fiélon }
  type: ability
  icon: devil-mask
  tags: [warlockSubclass]
  advancement:
    steps:
      - id: spells3
        at: 3
        grant:
          - { from: spell.burningHands, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.command, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.scorchingRay, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.suggestion, prepared: 1, tags: [alwaysPrepared] }
      - id: spells5
        at: 5
        grant:
          - { from: spell.fireball, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.stinkingCloud, prepared: 1, tags: [alwaysPrepared] }
      - id: spells7
        at: 7
        grant:
          - { from: spell.fireShield, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.wallOfFire, prepared: 1, tags: [alwaysPrepared] }
      - id: spells9
        at: 9
        grant:
          - { from: spell.geas, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.insectPlague, prepared: 1, tags: [alwaysPrepared] }
      - { id: level3, at: 3, grant: [ability.darkOnesBlessing] }
      - { id: level6, at: 6, grant: [ability.darkOnesOwnLuck] }
      - { id: level10, at: 10, grant: [ability.fiendishResilience] }
      - { id: level14, at: 14, grant: [ability.hurlThroughHell] }

- name: { en: Dark One’s Blessing, fr: Bénédiction du ténébreux }
  type: ability
  icon: daemon-skull
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      trigger: { on: fells, aim: subject }
      effects: [{ kind: tempHp, amount: "max(1,@cha+@classLevel)" }]
    - id: nearby
      nature: ex
      activation: free
      range: { type: unlimited }
      trigger: { on: dies, subject: enemy, within: 10, aim: subject }
      effects: [{ kind: tempHp, amount: "max(1,@cha+@classLevel)", onSelf: true }]

- name: { en: Dark One’s Own Luck, fr: Chance du ténébreux }
  type: ability
  icon: dice-fire
  traits: [{ kind: resource, id: darkLuck, max: "max(1,@cha)" }]
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: darkLuck, amount: 1 }]
      trigger: { on: failsSave, aim: subject }
      effects: [{ kind: addToRoll, amount: 1d10 }]
    - id: check
      nature: ex
      activation: free
      range: { type: unlimited }
      spends: [{ resource: darkLuck, amount: 1 }]
      trigger: { on: failsCheck, aim: subject }
      effects: [{ kind: addToRoll, amount: 1d10 }]

- name: { en: Fiendish Resilience, fr: Résistance fiélonne }
  type: ability
  icon: fire-shield
  notes: { en: Choose after a rest., fr: À choisir après un repos. }
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      uses: { max: 1, per: short }
      variants:
        - id: acid
          name: { en: Acid, fr: Acide }
          effects:
            - { kind: end, names: [fiendishResilience], when: [self:running:fiendishResilience] }
            - { kind: buff, traits: [{ kind: resistance, to: [acid] }] }
        - id: cold
          name: { en: Cold, fr: Froid }
          effects:
            - { kind: end, names: [fiendishResilience], when: [self:running:fiendishResilience] }
            - { kind: buff, traits: [{ kind: resistance, to: [cold] }] }
        - id: fire
          name: { en: Fire, fr: Feu }
          effects:
            - { kind: end, names: [fiendishResilience], when: [self:running:fiendishResilience] }
            - { kind: buff, traits: [{ kind: resistance, to: [fire] }] }
        - id: lightning
          name: { en: Lightning, fr: Foudre }
          effects:
            - { kind: end, names: [fiendishResilience], when: [self:running:fiendishResilience] }
            - { kind: buff, traits: [{ kind: resistance, to: [lightning] }] }
        - id: poison
          name: { en: Poison, fr: Poison }
          effects:
            - { kind: end, names: [fiendishResilience], when: [self:running:fiendishResilience] }
            - { kind: buff, traits: [{ kind: resistance, to: [poison] }] }
        - id: thunder
          name: { en: Thunder, fr: Tonnerre }
          effects:
            - { kind: end, names: [fiendishResilience], when: [self:running:fiendishResilience] }
            - { kind: buff, traits: [{ kind: resistance, to: [thunder] }] }
        - id: bludgeoning
          name: { en: Bludgeoning, fr: Contondants }
          effects:
            - { kind: end, names: [fiendishResilience], when: [self:running:fiendishResilience] }
            - { kind: buff, traits: [{ kind: resistance, to: [bludgeoning] }] }
        - id: piercing
          name: { en: Piercing, fr: Perforants }
          effects:
            - { kind: end, names: [fiendishResilience], when: [self:running:fiendishResilience] }
            - { kind: buff, traits: [{ kind: resistance, to: [piercing] }] }
        - id: slashing
          name: { en: Slashing, fr: Tranchants }
          effects:
            - { kind: end, names: [fiendishResilience], when: [self:running:fiendishResilience] }
            - { kind: buff, traits: [{ kind: resistance, to: [slashing] }] }
        - id: necrotic
          name: { en: Necrotic, fr: Nécrotiques }
          effects:
            - { kind: end, names: [fiendishResilience], when: [self:running:fiendishResilience] }
            - { kind: buff, traits: [{ kind: resistance, to: [necrotic] }] }
        - id: psychic
          name: { en: Psychic, fr: Psychiques }
          effects:
            - { kind: end, names: [fiendishResilience], when: [self:running:fiendishResilience] }
            - { kind: buff, traits: [{ kind: resistance, to: [psychic] }] }
        - id: radiant
          name: { en: Radiant, fr: Radiants }
          effects:
            - { kind: end, names: [fiendishResilience], when: [self:running:fiendishResilience] }
            - { kind: buff, traits: [{ kind: resistance, to: [radiant] }] }

- name: { en: Hurl Through Hell, fr: Traversée des enfers }
  type: ability
  icon: magic-portal
  notes:
    en: The target is out of the world until it recovers.
    fr: La cible est hors du monde jusqu’à ce qu’elle se reprenne.
  traits: [{ kind: resource, id: hurl, max: 1 }]
  actions:
    - nature: su
      activation: free
      range: { type: unlimited }
      trigger: { on: hits }
      spends: [{ resource: hurl, amount: 1 }]
      effects:
        - kind: save
          type: cha
          effects:
            - { kind: damage, amount: 8d10, type: psychic, when: ["!foe:type:fiend"] }
            - { kind: condition, id: incapacitated, until: userTurnEnd }
    - id: again
      name: { en: Hurl Through Hell (regain it), fr: Traversée des enfers (la récupérer) }
      nature: ex
      activation: free
      range: { type: personal }
      effects: [{ kind: spendSlot }, { kind: regain, resource: hurl }]
