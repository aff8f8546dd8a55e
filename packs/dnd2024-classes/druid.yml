- name: { en: Warden, fr: Gardien }
  type: ability
  icon: shield
  tags: [primalOrder]
  traits: [{ kind: proficiency, to: [weapon.martial, armor.medium] }]

- name: { en: Magician, fr: Mage }
  type: ability
  icon: sprout
  tags: [primalOrder]
  traits:
    - { kind: modifier, to: skill.arcana, value: "max(1,@wis)" }
    - { kind: modifier, to: skill.nature, value: "max(1,@wis)" }
  advancement:
    steps:
      - id: cantrip
        name: { en: Extra cantrip, fr: Sort mineur supplémentaire }
        pick: { type: spell, lists: [druid], maxLevel: 0 }

- name: { en: Druidic, fr: Druidique }
  type: ability
  icon: rune-stone
  notes:
    en: You know the druids’ secret tongue, and can leave hidden messages in it.
    fr: Vous connaissez la langue secrète des druides et pouvez y laisser des messages cachés.
  advancement: { steps: [{ grant: [{ from: spell.speakWithAnimals, prepared: 1, tags: [alwaysPrepared] }] }] }

- name: { en: Wild Shape, fr: Forme sauvage }
  type: ability
  icon: bear-head
  notes:
    en: The forms on offer are the Beasts that the world holds. You know 4 of them, 6 from level 4 and 8 from level 8.
    fr: Les formes proposées sont les Bêtes présentes dans le monde. Vous en connaissez 4, 6 dès le niveau 4 et 8 dès le niveau 8.
  traits:
    - kind: resource
      id: wildShape
      max: 2+min(1,floor(@classLevel/6))+min(1,floor(@classLevel/17))
      shortRest: 1
    - { kind: ongoing, until: [self:incapacitated] }
  actions:
    - nature: su
      activation: bonus
      range: { type: personal }
      spends: [{ resource: wildShape, amount: 1 }]
      effects:
        - kind: tempHp
          amount: "@classLevel"
          name: { en: Wild Shape (vitality), fr: Forme sauvage (vitalité) }
        - kind: wildShape
          types: [beast]
          maxChallenge: 1+min(1,floor(@classLevel/4))
          grounded: true
          traits: [{ kind: quality, id: noSpells }]
          duration: floor(@classLevel/2) hours
          when: ["@classLevel<=7"]
        - kind: wildShape
          types: [beast]
          maxChallenge: 4
          traits: [{ kind: quality, id: noSpells }]
          duration: floor(@classLevel/2) hours
          when: ["@classLevel>=8", "@classLevel<=17"]
        - kind: wildShape
          types: [beast]
          maxChallenge: 4
          duration: floor(@classLevel/2) hours
          when: ["@classLevel>=18"]

- name: { en: Wild Companion, fr: Compagnon sauvage }
  type: ability
  icon: fairy
  notes:
    en: Then cast Find Familiar. The familiar is a Fey, and leaves after your next Long Rest.
    fr: Lancez ensuite Appel de familier. Le familier est une Fée, et s’en va après votre prochain Repos long.
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      spends: [{ resource: wildShape, amount: 1 }]
      effects:
        - kind: buff
          traits: [{ kind: freeSpell, upTo: 1, when: [feature:findFamiliar] }]
          duration: 1 round
  advancement:
    steps:
      - grant:
          - from: spell.findFamiliar
            prepared: 1
            tags: [alwaysPrepared]
            action: { activation: action }

- name: { en: Wild Resurgence, fr: Regain sauvage }
  type: ability
  icon: regeneration
  actions:
    - id: shape
      name:
        en: Wild Resurgence (slot into Wild Shape)
        fr: Regain sauvage (emplacement en Forme sauvage)
      nature: ex
      activation: free
      range: { type: personal }
      when: ["!self:state:wildShapeLeft"]
      inputs: [{ id: level, name: { en: Slot level, fr: Niveau de l’emplacement }, initial: 1, max: 9 }]
      effects: [{ kind: spendSlot, level: "@input.level" }, { kind: regain, resource: wildShape }]
    - id: slot
      name:
        en: Wild Resurgence (Wild Shape into slot)
        fr: Regain sauvage (Forme sauvage en emplacement)
      nature: ex
      activation: free
      range: { type: personal }
      uses: { max: 1, per: long }
      spends: [{ resource: wildShape, amount: 1 }]
      effects: [{ kind: regainSlots, level: 1 }]

- name: { en: Primal Strike, fr: Frappe primordiale }
  type: ability
  icon: claw-slashes
  tags: [elementalFury]
  traits:
    - kind: attackEffects
      effects: [{ kind: damage, amount: "(1+min(1,floor(@classLevel/15)))d8", type: thunder }]
      oncePerTurn: true
      when: [kind:weapon, "!tag:unarmed"]
    - { kind: damageAs, from: [thunder], to: [cold, fire, lightning], when: [kind:weapon] }

- name: { en: Potent Spellcasting (Druid), fr: Incantation puissante (Druide) }
  type: ability
  icon: sparkles
  tags: [elementalFury]
  traits:
    - { kind: modifier, to: spellDamage, value: "@wis", when: ["@spellLevel<=0"] }
    - kind: longReach
      feet: 300
      when: ["@classLevel>=15", kind:spell, "@spellLevel<=0", "!melee", "!personal"]

- name: { en: Archdruid, fr: Archidruide }
  type: ability
  icon: tree-face
  actions:
    - id: evergreen
      name: { en: Evergreen Wild Shape, fr: Forme sauvage inépuisable }
      nature: ex
      activation: free
      range: { type: unlimited }
      trigger: { on: startsFight, aim: subject }
      effects: [{ kind: regain, resource: wildShape, amount: 1, upTo: true }]
    - name: { en: Nature Magician, fr: Mage de la nature }
      nature: ex
      activation: free
      range: { type: personal }
      uses: { max: 1, per: long }
      inputs:
        - id: uses
          name: { en: Uses of Wild Shape, fr: Utilisations de Forme sauvage }
          initial: 1
          max: 4
      spends: [{ resource: wildShape, amount: "@input.uses" }]
      effects: [{ kind: regainSlots, level: 2*@input.uses }]

- name: { en: Circle of the Land, fr: Cercle de la Terre }
  type: ability
  icon: stone-pile
  tags: [druidSubclass]
  advancement:
    steps:
      - id: land
        name: { en: Land, fr: Terre }
        at: 3
        notes:
          en: You can swap it for another after a Long Rest.
          fr: Vous pouvez en changer après un Repos long.
        pick: { type: ability, tags: [land] }
      - { id: level3, at: 3, grant: [ability.landsAid] }
      - { id: level6, at: 6, grant: [ability.naturalRecovery] }
      - { id: level10, at: 10, grant: [ability.naturesWard] }
      - { id: level14, at: 14, grant: [ability.naturesSanctuary] }

- name: { en: Arid Land, fr: Terre aride }
  type: ability
  icon: desert
  tags: [land]
  traits: [{ kind: resistance, to: [fire], when: ["@classLevel>=10"] }]
  advancement:
    steps:
      - id: spells3
        at: 3
        grant:
          - { from: spell.blur, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.burningHands, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.fireBolt, prepared: 1, tags: [alwaysPrepared] }
      - { id: spells5, at: 5, grant: [{ from: spell.fireball, prepared: 1, tags: [alwaysPrepared] }] }
      - { id: spells7, at: 7, grant: [{ from: spell.blight, prepared: 1, tags: [alwaysPrepared] }] }
      - { id: spells9, at: 9, grant: [{ from: spell.wallOfStone, prepared: 1, tags: [alwaysPrepared] }] }

- name: { en: Polar Land, fr: Terre polaire }
  type: ability
  icon: snowflake-1
  tags: [land]
  traits: [{ kind: resistance, to: [cold], when: ["@classLevel>=10"] }]
  advancement:
    steps:
      - id: spells3
        at: 3
        grant:
          - { from: spell.fogCloud, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.holdPerson, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.rayOfFrost, prepared: 1, tags: [alwaysPrepared] }
      - { id: spells5, at: 5, grant: [{ from: spell.sleetStorm, prepared: 1, tags: [alwaysPrepared] }] }
      - { id: spells7, at: 7, grant: [{ from: spell.iceStorm, prepared: 1, tags: [alwaysPrepared] }] }
      - { id: spells9, at: 9, grant: [{ from: spell.coneOfCold, prepared: 1, tags: [alwaysPrepared] }] }

- name: { en: Temperate Land, fr: Terre tempérée }
  type: ability
  icon: forest
  tags: [land]
  traits: [{ kind: resistance, to: [lightning], when: ["@classLevel>=10"] }]
  advancement:
    steps:
      - id: spells3
        at: 3
        grant:
          - { from: spell.mistyStep, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.shockingGrasp, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.sleep, prepared: 1, tags: [alwaysPrepared] }
      - { id: spells5, at: 5, grant: [{ from: spell.lightningBolt, prepared: 1, tags: [alwaysPrepared] }] }
      - id: spells7
        at: 7
        grant: [{ from: spell.freedomOfMovement, prepared: 1, tags: [alwaysPrepared] }]
      - { id: spells9, at: 9, grant: [{ from: spell.treeStride, prepared: 1, tags: [alwaysPrepared] }] }

- name: { en: Tropical Land, fr: Terre tropicale }
  type: ability
  icon: palm-tree
  tags: [land]
  traits: [{ kind: resistance, to: [poison], when: ["@classLevel>=10"] }]
  advancement:
    steps:
      - id: spells3
        at: 3
        grant:
          - { from: spell.acidSplash, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.rayOfSickness, prepared: 1, tags: [alwaysPrepared] }
          - { from: spell.web, prepared: 1, tags: [alwaysPrepared] }
      - { id: spells5, at: 5, grant: [{ from: spell.stinkingCloud, prepared: 1, tags: [alwaysPrepared] }] }
      - { id: spells7, at: 7, grant: [{ from: spell.polymorph, prepared: 1, tags: [alwaysPrepared] }] }
      - { id: spells9, at: 9, grant: [{ from: spell.insectPlague, prepared: 1, tags: [alwaysPrepared] }] }

- name: { en: Land’s Aid, fr: Aval de la terre }
  type: ability
  icon: flowers
  actions:
    - nature: su
      activation: action
      range: { type: fixed, feet: 60 }
      spends: [{ resource: wildShape, amount: 1 }]
      area: { shape: sphere, feet: 10, affects: enemies }
      save: { type: con, onSuccess: half }
      effects:
        - kind: damage
          amount: (2+min(1,floor(@classLevel/10))+min(1,floor(@classLevel/14)))d6
          type: necrotic
        - { kind: buff, until: thisTurn, onSelf: true, traits: [] }
    - id: heal
      name: { en: Land’s Aid (heal), fr: Aval de la terre (soins) }
      nature: ex
      activation: free
      range: { type: fixed, feet: 70 }
      when: [self:running:landsAid]
      maxTargets: 1
      effects:
        - { kind: heal, amount: "(2+min(1,floor(@classLevel/10))+min(1,floor(@classLevel/14)))d6" }
        - { kind: end, names: [landsAid], onSelf: true }

- name: { en: Natural Recovery, fr: Ressourcement }
  type: ability
  icon: sprout
  notes: { en: Use it as you finish a Short Rest., fr: À utiliser en terminant un Repos court. }
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      uses: { max: 1, per: long }
      effects: [{ kind: regainSlots, levels: floor((@classLevel+1)/2), upTo: 5 }]
    - id: spell
      name: { en: Natural Recovery (a Circle Spell), fr: Ressourcement (un sort du cercle) }
      nature: ex
      activation: free
      range: { type: personal }
      uses: { max: 1, per: long }
      effects:
        - kind: buff
          traits: [{ kind: freeSpell, upTo: 5, when: [tag:alwaysPrepared] }]
          duration: 1 round

- name: { en: Nature’s Ward, fr: Protégé de dame Nature }
  type: ability
  icon: leaf-swirl
  traits: [{ kind: immunity, to: [poisoned] }]

- name: { en: Nature’s Sanctuary, fr: Sanctuaire de dame Nature }
  type: ability
  icon: holy-oak
  automated: false
  notes:
    en: "Left to the GM: allies inside share your land’s Resistance, and a Bonus Action moves it 60 ft."
    fr: "À la charge du MJ : les alliés à l’intérieur partagent la Résistance de votre terre, et une action Bonus le déplace de 18 m."
  actions:
    - nature: su
      activation: action
      range: { type: fixed, feet: 120 }
      spends: [{ resource: wildShape, amount: 1 }]
      area: { shape: cube, feet: 15 }
      effects: [{ kind: zone, affects: allies, conditions: [halfCover], duration: 1 minute }]
