- name: { en: Trapfinding, fr: Recherche des pièges }
  type: ability
  icon: magnifying-glass
  automated: false
  notes:
    en: You can find traps whose DC is over 20, and disarm magic ones.
    fr: Vous pouvez trouver les pièges de DD supérieur à 20 et désamorcer les pièges magiques.

- name: { en: Trap sense, fr: Sens des pièges }
  type: ability
  icon: wolf-trap
  traits:
    - { kind: modifier, to: save.ref, value: floor(@classLevel/3), when: [descriptor:trap] }
    - { kind: modifier, to: ac, value: floor(@classLevel/3), type: dodge, when: [descriptor:trap] }

- name: { en: Crippling strike, fr: Attaque handicapante }
  type: ability
  icon: broken-bone
  tags: [rogueAbility]
  traits: [{ kind: rider, effects: [{ kind: abilityDamage, ability: str, amount: 2 }], when: [sneakAttack] }]

- name: { en: Defensive roll, fr: Roulé-boulé }
  type: ability
  icon: dodging
  tags: [rogueAbility]
  traits: [{ kind: resource, id: defensiveRoll, max: 1 }, { kind: defensiveRoll, resource: defensiveRoll }]

- name: { en: Improved evasion, fr: Esquive extraordinaire }
  type: ability
  icon: dodge
  tags: [rogueAbility]
  traits: [{ kind: quality, id: improvedEvasion, when: ["!self:armor:medium", "!self:armor:heavy"] }]

- name: { en: Opportunist, fr: Opportunisme }
  type: ability
  icon: backstab
  tags: [rogueAbility]
  automated: false
  notes:
    en: Once a round, make an attack of opportunity against a foe whom another has just wounded in melee.
    fr: Une fois par round, portez une attaque d’opportunité à un adversaire qu’un autre vient de blesser au corps à corps.

- name: { en: Skill mastery, fr: Maîtrise des compétences }
  type: ability
  icon: skills
  tags: [rogueAbility]
  automated: false
  notes:
    en: "Choose 3 + Intelligence modifier skills: you can always take 10 with them."
    fr: "Choisissez 3 + modificateur d’Intelligence compétences : vous pouvez toujours y faire 10."
  advancement: { repeatable: true }

- name: { en: Slippery mind, fr: Esprit fuyant }
  type: ability
  icon: brain
  tags: [decision, rogueAbility]
  notes:
    en: Use it once, a round after a failed save against an enchantment.
    fr: À utiliser une fois, un round après une sauvegarde ratée contre un enchantement.
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects:
        - { kind: saveAgain, names: [charmed, dominated, confused, paralyzed, asleep, dazed, fascinated] }

- name: { en: Rogue’s feat, fr: Don de roublard }
  type: ability
  icon: skills
  tags: [rogueAbility]
  advancement: { repeatable: true, steps: [{ id: feat, pick: { type: feat } }] }
