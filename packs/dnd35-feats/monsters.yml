- name: { en: Ability Focus, fr: Attaque spéciale renforcée }
  type: feat
  icon: targeting
  tags: [monster]
  automated: false
  notes:
    en: One special attack has +2 to its DC. A stat block’s DC counts it already.
    fr: Une attaque spéciale a +2 à son DD. Le DD d’un profil en tient déjà compte.

- name: { en: Awesome Blow, fr: Coup fabuleux }
  type: feat
  icon: thor-fist
  tags: [monster]
  automated: false
  notes:
    en: As a standard action, a blow throws a smaller foe 10 ft and lays it prone.
    fr: Par une action simple, un coup projette un adversaire plus petit à 3 m et le met à terre.
  advancement: { requires: ["@score.str>=25", feat.improvedBullRush] }

- name: { en: Craft Construct, fr: Création de créature artificielle }
  type: feat
  icon: rock-golem
  tags: [monster, itemCreation]
  automated: false
  notes:
    en: You make constructs, for half their price and a day for each 1,000 gp.
    fr: Vous fabriquez des créatures artificielles, pour la moitié de leur prix et un jour par tranche de 1 000 po.
  advancement: { requires: [feat.craftMagicArmsAndArmor, feat.craftWondrousItem] }

- name: { en: Empower Spell-Like Ability, fr: Extension de pouvoir magique }
  type: feat
  icon: mighty-force
  tags: [monster]
  automated: false
  notes:
    en: Three times a day, one spell-like ability has its rolled figures raised by half.
    fr: Trois fois par jour, les valeurs aléatoires d’un pouvoir magique augmentent de moitié.

- name: { en: Flyby Attack, fr: Attaque en vol }
  type: feat
  icon: swallow
  tags: [monster]
  automated: false
  notes:
    en: In flight, it may take its standard action at any point of its move.
    fr: En vol, elle peut placer son action simple à tout moment de son déplacement.

- name: { en: Hover, fr: Vol stationnaire }
  type: feat
  icon: hummingbird
  tags: [monster]
  automated: false
  notes:
    en: It can hang in the air. If it is Large or more, its wings raise a blinding cloud near loose ground.
    fr: Elle peut faire du surplace. Dès la taille G, ses ailes soulèvent un nuage aveuglant près d’un sol meuble.

- name: { en: Improved Natural Armor, fr: Armure naturelle supérieure }
  type: feat
  icon: scale-mail
  tags: [monster]
  notes:
    en: Its natural armour is 1 better. A stat block’s AC counts it already.
    fr: Son armure naturelle augmente de 1. La CA d’un profil en tient déjà compte.
  advancement:
    requires: ["@score.con>=13"]
    repeatable: true
    traits: [{ kind: modifier, to: ac, value: 1, type: worn }]

- name: { en: Improved Natural Attack, fr: Arme naturelle supérieure }
  type: feat
  icon: claw-slashes
  tags: [monster]
  automated: false
  notes:
    en: One natural weapon deals damage as if a size larger. A stat block’s dice count it already.
    fr: Une arme naturelle inflige les dégâts de la taille supérieure. Les dés d’un profil en tiennent déjà compte.
  advancement: { requires: ["@baseAttack>=4"] }

- name: { en: Multiattack, fr: Attaques multiples }
  type: feat
  icon: triple-claws
  tags: [monster]
  automated: false
  notes:
    en: Its secondary natural attacks take −2, not −5. A stat block’s bonuses count it already.
    fr: Ses attaques naturelles secondaires ont −2 et non −5. Les bonus d’un profil en tiennent déjà compte.

- name: { en: Multiweapon Fighting, fr: Combat à plusieurs armes }
  type: feat
  icon: dervish-swords
  tags: [monster]
  automated: false
  notes:
    en: With three or more weapons, its penalties are 2 less for the main hand and 6 less for the others.
    fr: Avec trois armes ou plus, ses malus baissent de 2 pour la main directrice et de 6 pour les autres.
  advancement: { requires: ["@score.dex>=13"] }

- name: { en: Quicken Spell-Like Ability, fr: Pouvoir magique rapide }
  type: feat
  icon: stopwatch
  tags: [monster]
  automated: false
  notes:
    en: Three times a day, one spell-like ability takes a swift action and does not provoke.
    fr: Trois fois par jour, un pouvoir magique ne demande qu’une action rapide et ne provoque pas.

- name: { en: Snatch, fr: Capture }
  type: feat
  icon: eagle-head
  tags: [monster]
  automated: false
  notes:
    en: A claw or bite that hits can grab. It can crush a creature three sizes smaller each round, or fling it.
    fr: Une griffe ou une morsure qui touche peut saisir. Elle peut broyer à chaque round une créature de trois tailles de moins, ou la projeter.

- name: { en: Wingover, fr: Virage sur l’aile }
  type: feat
  icon: wing-cloak
  tags: [monster]
  automated: false
  notes:
    en: Once a round, it turns about in flight as a free action.
    fr: Une fois par round, elle fait demi-tour en vol par une action libre.
