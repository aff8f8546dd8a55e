- name: { en: Favored Enemy, fr: Ennemi juré }
  type: ability
  icon: human-target
  automated: false
  notes:
    en: A ranger’s class feature, set for undead at +2. Change the type and the bonus on your copy. Add it yourself to Bluff, Listen, Sense Motive, Spot and Survival.
    fr: Aptitude de rôdeur, réglée sur les morts-vivants à +2. Changez le type et le bonus sur votre copie. Ajoutez-le vous-même en Bluff, Détection, Perception auditive, Psychologie et Survie.
  traits: [{ kind: modifier, to: damage, value: 2, when: [foe:type:undead, "!foe:incorporeal", "!unseen"] }]
