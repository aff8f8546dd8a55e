- id: PSI-HALF
  name: { en: Halved damage, fr: Dégâts réduits de moitié }
  rules:
    - id: PSI-HALF
      kind: auto
      en: The damage is halved, rounding down, before saves and other defences. Two such protections do not add up.
      fr: Les dégâts sont divisés par deux, arrondis à l’inférieur, avant le jet de sauvegarde et les autres défenses. Deux protections de ce genre ne se cumulent pas.

- id: PSI-SPEED
  name: { en: Granted speeds, fr: Vitesses conférées }
  rules:
    - id: PSI-SPEED
      kind: auto
      en: A creature uses the better of its own speed and the one it is given. Armour slows both.
      fr: Une créature utilise la meilleure vitesse entre la sienne et celle qu’on lui confère. L’armure ralentit les deux.

- id: PSI-FATE
  name: { en: Linked fates, fr: Destins liés }
  rules:
    - id: PSI-FATE
      kind: auto
      en: Damage to one linked creature is dealt to the other too. If one dies, the other makes a Fortitude save or gains two negative levels.
      fr: Les dégâts subis par une créature liée sont aussi infligés à l’autre. Si l’une meurt, l’autre réussit un jet de Vigueur ou reçoit deux niveaux négatifs.

- id: PSI-WEAPON
  name: { en: Powers on a weapon, fr: Facultés sur une arme }
  rules:
    - id: PSI-WEAPON
      kind: auto
      en: The manifester picks one of the subject’s weapons. Only attacks with that weapon gain the benefit.
      fr: Le manifestant choisit une des armes du sujet. Seules les attaques portées avec cette arme en profitent.

- id: PSI-WARD
  name: { en: Wards that take power points, fr: Protections qui prennent des points psi }
  rules:
    - id: PSI-WARD
      kind: auto
      en: A trap costs the attacker points and does not stop its power. A siphon gives half the cost of a negated power, up to its holder’s manifester level.
      fr: Un piège coûte des points à l’attaquant sans arrêter sa faculté. Un siphon rapporte la moitié du coût d’une faculté annulée, sans dépasser le niveau de manifestation de son porteur.
