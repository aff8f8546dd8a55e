- name: { en: Sneak attack, fr: Attaque sournoise }
  type: ability
  icon: backstab
  traits: [{ kind: sneakAttack, dice: floor((@classLevel+1)/2), level: "@classLevel" }]

- name: { en: Trapfinding, fr: Recherche des pièges }
  type: ability
  icon: magnifying-glass
  notes: { en: You can disarm magic traps., fr: Vous pouvez désamorcer les pièges magiques. }
  traits:
    - { kind: modifier, to: skill.disableDevice, value: "max(1,floor(@classLevel/2))" }
    - kind: modifier
      to: skill.perception
      value: max(1,floor(@classLevel/2))
      when: [descriptor:trap]

- name: { en: Evasion, fr: Esquive totale }
  type: ability
  icon: dodge
  traits: [{ kind: quality, id: evasion, when: ["!self:armor:medium", "!self:armor:heavy"] }]

- name: { en: Master strike, fr: Coup de maître }
  type: ability
  icon: assassin-pocket
  notes: { en: Once a day against each creature., fr: Une fois par jour contre chaque créature. }
  traits:
    - kind: rider
      name: { en: Put to sleep, fr: Endormir }
      group: masterStrike
      effects:
        - kind: save
          type: fort
          dc: 10+floor(@classLevel/2)+@int
          effects: [{ kind: condition, id: asleep, duration: 1d4 hours }]
      when: [sneakAttack]
    - kind: rider
      name: { en: Paralyze, fr: Paralyser }
      group: masterStrike
      effects:
        - kind: save
          type: fort
          dc: 10+floor(@classLevel/2)+@int
          effects: [{ kind: condition, id: paralyzed, duration: 2d6 rounds }]
      when: [sneakAttack]
    - kind: rider
      name: { en: Slay, fr: Tuer }
      group: masterStrike
      effects: [{ kind: save, type: fort, dc: 10+floor(@classLevel/2)+@int, effects: [{ kind: death }] }]
      when: [sneakAttack]

- name: { en: Bleeding attack, fr: Attaque sanglante }
  type: ability
  icon: bleeding-wound
  tags: [rogueTalent]
  traits:
    - kind: rider
      group: sneakTalent
      effects: [{ kind: bleed, amount: floor((@classLevel+1)/2) }]
      when: [sneakAttack]

- name: { en: Slow reactions, fr: Réactions lentes }
  type: ability
  icon: snail
  tags: [rogueTalent]
  traits:
    - kind: rider
      group: sneakTalent
      effects:
        - kind: buff
          name: { en: Slow reactions, fr: Réactions lentes }
          traits: [{ kind: quality, id: noOpportunities }]
          duration: 1 round
      when: [sneakAttack]

- name: { en: Combat trick, fr: Botte secrète }
  type: ability
  icon: sword-spin
  tags: [rogueTalent]
  advancement: { steps: [{ id: feat, pick: { type: feat, tags: [combat] } }] }

- name: { en: Finesse rogue, fr: Roublard en finesse }
  type: ability
  icon: stiletto
  tags: [rogueTalent]
  advancement: { steps: [{ grant: [feat.weaponFinesse] }] }

- name: { en: Weapon training (rogue), fr: Formation martiale }
  key: rogueWeaponTraining
  type: ability
  icon: dagger-rose
  tags: [rogueTalent]
  advancement: { steps: [{ grant: [feat.weaponFocus] }] }

- name: { en: Minor magic, fr: Magie mineure }
  type: ability
  icon: magic-hat
  tags: [rogueTalent]
  traits: [{ kind: modifier, to: dc, value: "@int-@cha", when: [kind:sp] }]
  advancement:
    requires: ["@score.int>=10"]
    steps:
      - id: spell
        name: { en: Spell, fr: Sort }
        with:
          type: ability
          level: 0
          action: { nature: sp, casterLevel: "@classLevel", components: [], usesPerDay: 3 }
        pick: { type: spell, lists: [wizard], minLevel: 0, maxLevel: 0 }

- name: { en: Major magic, fr: Magie majeure }
  type: ability
  icon: magic-hat
  tags: [rogueTalent]
  advancement:
    requires: ["@score.int>=11", ability.minorMagic]
    steps:
      - id: spell
        name: { en: Spell, fr: Sort }
        with:
          type: ability
          level: 1
          action: { nature: sp, casterLevel: "@classLevel", components: [], usesPerDay: 2 }
        pick: { type: spell, lists: [wizard], minLevel: 1, maxLevel: 1 }

- name: { en: Resiliency, fr: Résilience }
  type: ability
  icon: heart-beats
  tags: [decision, rogueTalent]
  notes: { en: Use it as you fall below 0 hit points., fr: À utiliser en passant sous 0 point de vie. }
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      usesPerDay: 1
      effects: [{ kind: tempHp, amount: "@classLevel", duration: 1 minute }]

- name: { en: Fast stealth, fr: Discret et rapide }
  type: ability
  icon: ninja-velociraptor
  tags: [rogueTalent]
  automated: false
  notes:
    en: You sneak at full speed with no penalty.
    fr: Vous vous faufilez à vitesse normale sans malus.

- name: { en: Ledge walker, fr: Équilibriste }
  type: ability
  icon: tightrope
  tags: [rogueTalent]
  automated: false
  notes:
    en: You cross narrow surfaces at full speed, and are not flat-footed there.
    fr: Vous traversez les surfaces étroites à vitesse normale, sans y être pris au dépourvu.

- name: { en: Quick disable, fr: Désamorçage rapide }
  type: ability
  icon: lockpicks
  tags: [rogueTalent]
  automated: false
  notes:
    en: You disable a trap in half the time.
    fr: Vous désamorcez un piège en moitié moins de temps.

- name: { en: Rogue crawl, fr: Mouvement à quatre pattes }
  type: ability
  icon: half-body-crawling
  tags: [rogueTalent]
  automated: false
  notes:
    en: You crawl at half speed, and can take a 5-foot step while prone.
    fr: Vous rampez à mi-vitesse et pouvez faire un pas de placement à terre.

- name: { en: Stand up, fr: Debout }
  type: ability
  icon: person
  tags: [rogueTalent]
  notes: { en: It still provokes., fr: Cela provoque toujours des attaques d’opportunité. }
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      provokes: true
      effects: [{ kind: end, names: [prone] }]

- name: { en: Surprise attack, fr: Attaques surprise }
  type: ability
  icon: surprised
  tags: [rogueTalent]
  automated: false
  notes:
    en: In the surprise round your foes are flat-footed to you, even after they act.
    fr: Pendant le round de surprise, vos ennemis sont pris au dépourvu contre vous, même après avoir agi.

- name: { en: Trap spotter, fr: Dénicheur de pièges }
  type: ability
  icon: wolf-trap
  tags: [rogueTalent]
  automated: false
  notes:
    en: Within 10 ft of a trap, the GM rolls your Perception in secret.
    fr: À 3 m ou moins d’un piège, le MJ lance votre Perception en secret.

- name: { en: Crippling strike, fr: Attaque handicapante }
  type: ability
  icon: broken-bone
  tags: [rogueTalent]
  traits:
    - kind: rider
      group: sneakTalent
      effects: [{ kind: abilityDamage, ability: str, amount: 2 }]
      when: [sneakAttack]
  advancement: { requires: ["@classLevel>=10"] }

- name: { en: Dispelling attack, fr: Attaque dissipante }
  type: ability
  icon: magic-palm
  tags: [rogueTalent]
  traits:
    - kind: rider
      group: sneakTalent
      effects: [{ kind: dispel, bonus: "@classLevel", most: 1 }]
      when: [sneakAttack]
  advancement: { requires: ["@classLevel>=10", ability.majorMagic] }

- name: { en: Defensive roll, fr: Roulé-boulé }
  type: ability
  icon: dodging
  tags: [rogueTalent]
  traits: [{ kind: resource, id: defensiveRoll, max: 1 }, { kind: defensiveRoll, resource: defensiveRoll }]
  advancement: { requires: ["@classLevel>=10"] }

- name: { en: Improved evasion, fr: Esquive extraordinaire }
  type: ability
  icon: dodge
  tags: [rogueTalent]
  traits: [{ kind: quality, id: improvedEvasion, when: ["!self:armor:medium", "!self:armor:heavy"] }]
  advancement: { requires: ["@classLevel>=10"] }

- name: { en: Opportunist, fr: Opportunisme }
  type: ability
  icon: backstab
  tags: [rogueTalent]
  automated: false
  notes:
    en: Once a round, make an attack of opportunity against a foe whom another has just wounded in melee.
    fr: Une fois par round, portez une attaque d’opportunité à un adversaire qu’un autre vient de blesser au corps à corps.
  advancement: { requires: ["@classLevel>=10"] }

- name: { en: Skill mastery, fr: Maîtrise des compétences }
  type: ability
  icon: skills
  tags: [rogueTalent]
  automated: false
  notes:
    en: "Choose 3 + Intelligence modifier skills: you can always take 10 with them."
    fr: "Choisissez 3 + modificateur d’Intelligence compétences : vous pouvez toujours y faire 10."
  advancement: { requires: ["@classLevel>=10"], repeatable: true }

- name: { en: Slippery mind, fr: Esprit fuyant }
  type: ability
  icon: brain
  tags: [decision, rogueTalent]
  notes:
    en: Use it once, a round after a failed save against an enchantment.
    fr: À utiliser une fois, un round après une sauvegarde ratée contre un enchantement.
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects:
        - { kind: saveAgain, names: [charmed, dominated, confused, paralyzed, asleep, dazed, fascinated] }
  advancement: { requires: ["@classLevel>=10"] }

- name: { en: Rogue’s feat, fr: Don de roublard }
  type: ability
  icon: skills
  tags: [rogueTalent]
  advancement: { requires: ["@classLevel>=10"], steps: [{ id: feat, pick: { type: feat } }] }
