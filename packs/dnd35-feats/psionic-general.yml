- name: { en: Chaotic Mind, fr: Esprit chaotique }
  type: feat
  icon: brain-freeze
  automated: false
  notes:
    en: Psionic foes gain no insight bonus against you. You must be chaotic, and have no psionics.
    fr: Les adversaires psioniques n’ont aucun bonus d’intuition contre vous. Vous devez être chaotique et dénué de pouvoirs psioniques.
  advancement: { requires: ["@score.cha>=15"] }

- name: { en: Deadly Precision, fr: Précision mortelle }
  type: feat
  icon: backstab
  automated: false
  notes:
    en: Each 1 on your sneak attack dice is rolled once more.
    fr: Chaque 1 de vos dés d’attaque sournoise est relancé une fois.
  advancement: { requires: ["@score.dex>=15", "@baseAttack>=5"] }

- name: { en: Force of Will, fr: Force de volonté }
  type: feat
  icon: brain
  automated: false
  notes:
    en: Once a round, a Will save may replace a Reflex or Fortitude save against a psionic effect. You must have no psionics.
    fr: Une fois par round, un jet de Volonté peut remplacer un jet de Réflexes ou de Vigueur contre un effet psionique. Vous devez être dénué de pouvoirs psioniques.
  advancement: { requires: [feat.ironWill] }

- name: { en: Greater Manyshot, fr: Feu nourri supérieur }
  type: feat
  icon: striking-arrows
  tags: [fighter]
  automated: false
  notes:
    en: With Manyshot, each arrow has its own target and roll, and can be critical or precise.
    fr: Avec Feu nourri, chaque flèche a sa cible et son jet, et peut être critique ou précise.
  advancement: { requires: [feat.manyshot] }

- name: { en: Hostile Mind, fr: Esprit hostile }
  type: feat
  icon: psychic-waves
  automated: false
  notes:
    en: "Whoever aims a telepathy power at you takes 2d6 damage, unless it makes a Will save: DC 10 + half your level + Charisma. You must have no psionics."
    fr: "Qui vous vise d’une faculté de télépathie subit 2d6 points de dégâts, sauf jet de Volonté : DD 10 + la moitié de votre niveau + Charisme. Vous devez être dénué de pouvoirs psioniques."
  advancement: { requires: ["@score.cha>=15"] }

- name: { en: Mental Resistance, fr: Résistance mentale }
  type: feat
  icon: brain
  automated: false
  notes:
    en: Psionic damage that is of no energy is cut by 3, and so is psionic ability damage. You need a base Will save of +2, and no psionics.
    fr: Les dégâts psioniques sans énergie baissent de 3, de même que les affaiblissements psioniques. Il faut +2 de Volonté de base et aucun pouvoir psionique.

- name: { en: Mind Over Body, fr: Maîtrise du corps }
  type: feat
  icon: meditation
  automated: false
  notes:
    en: Each day you heal 1 + your Constitution modifier of ability damage or burn.
    fr: Chaque jour, vous récupérez 1 + votre modificateur de Constitution en points affaiblis ou brûlés.
  advancement: { requires: ["@score.con>=13"] }

- name: { en: Open Minded, fr: Ouverture d’esprit }
  type: feat
  icon: skills
  automated: false
  notes:
    en: You gain 5 skill points at once.
    fr: Vous gagnez aussitôt 5 points de compétence.

- name: { en: Rapid Metabolism, fr: Métabolisme rapide }
  type: feat
  icon: heart-beats
  automated: false
  notes:
    en: Each day you heal twice your Constitution bonus more, with or without rest.
    fr: Chaque jour, vous guérissez en plus du double de votre bonus de Constitution, avec ou sans repos.
  advancement: { requires: ["@score.con>=13"] }

- name: { en: Stand Still, fr: Immobiliser }
  type: feat
  icon: halt
  automated: false
  notes:
    en: An attack of opportunity on a foe that moves may deal no damage, and stop it unless it makes a Reflex save against 10 + the damage rolled.
    fr: Une attaque d’opportunité contre un adversaire qui se déplace peut ne pas le blesser, et l’arrêter sauf jet de Réflexes contre 10 + les dégâts obtenus.
  advancement: { requires: ["@score.str>=13"] }

- name: { en: Antipsionic Magic, fr: Magie antipsionique }
  type: feat
  icon: magic-swirl
  automated: false
  notes:
    en: You have +2 on caster level checks against a psionic creature’s power resistance. You must have no psionics.
    fr: Vous avez +2 aux tests de niveau de lanceur de sorts contre la résistance d’une créature psionique. Vous devez être dénué de pouvoirs psioniques.
  advancement: { requires: ["@ranks.spellcraft>=5"] }
