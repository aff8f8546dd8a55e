- name: { en: Brew Potion, fr: Préparation de potions }
  type: feat
  icon: bubbling-flask
  tags: [itemCreation]
  automated: false
  notes:
    en: You make potions of spells up to 3rd level, for half the price in gold, a twenty-fifth of it in XP, and a day for each 1,000 gp.
    fr: Vous créez des potions de sorts jusqu’au niveau 3, pour la moitié du prix en or, un vingt-cinquième en PX et un jour par tranche de 1 000 po.
  advancement: { requires: ["@casterLevel>=3"] }

- name: { en: Craft Magic Arms and Armor, fr: Création d’armes et armures magiques }
  type: feat
  icon: anvil-impact
  tags: [itemCreation]
  automated: false
  notes:
    en: You make magic weapons, armour and shields, for half the price in gold, a twenty-fifth of it in XP, and a day for each 1,000 gp.
    fr: Vous créez des armes, armures et boucliers magiques, pour la moitié du prix en or, un vingt-cinquième en PX et un jour par tranche de 1 000 po.
  advancement: { requires: ["@casterLevel>=5"] }

- name: { en: Craft Rod, fr: Création de sceptres magiques }
  type: feat
  icon: crystal-wand
  tags: [itemCreation]
  automated: false
  notes:
    en: You make rods, for half the price in gold, a twenty-fifth of it in XP, and a day for each 1,000 gp.
    fr: Vous créez des sceptres, pour la moitié du prix en or, un vingt-cinquième en PX et un jour par tranche de 1 000 po.
  advancement: { requires: ["@casterLevel>=9"] }

- name: { en: Craft Staff, fr: Création de bâtons magiques }
  type: feat
  icon: wizard-staff
  tags: [itemCreation]
  automated: false
  notes:
    en: You make staffs, for half the price in gold, a twenty-fifth of it in XP, and a day for each 1,000 gp.
    fr: Vous créez des bâtons, pour la moitié du prix en or, un vingt-cinquième en PX et un jour par tranche de 1 000 po.
  advancement: { requires: ["@casterLevel>=12"] }

- name: { en: Craft Wand, fr: Création de baguettes magiques }
  type: feat
  icon: fairy-wand
  tags: [itemCreation]
  automated: false
  notes:
    en: You make wands of spells up to 4th level, for half the price in gold, a twenty-fifth of it in XP, and a day for each 1,000 gp.
    fr: Vous créez des baguettes de sorts jusqu’au niveau 4, pour la moitié du prix en or, un vingt-cinquième en PX et un jour par tranche de 1 000 po.
  advancement: { requires: ["@casterLevel>=5"] }

- name: { en: Craft Wondrous Item, fr: Création d’objets merveilleux }
  type: feat
  icon: magic-lamp
  tags: [itemCreation]
  automated: false
  notes:
    en: You make wondrous items, for half the price in gold, a twenty-fifth of it in XP, and a day for each 1,000 gp.
    fr: Vous créez des objets merveilleux, pour la moitié du prix en or, un vingt-cinquième en PX et un jour par tranche de 1 000 po.
  advancement: { requires: ["@casterLevel>=3"] }

- name: { en: Empower Spell, fr: Extension d’effet }
  type: feat
  icon: mighty-force
  tags: [metamagic]
  traits: [{ kind: metamagic, change: empower }]

- name: { en: Enlarge Spell, fr: Extension de portée }
  type: feat
  icon: expand
  tags: [metamagic]
  traits: [{ kind: metamagic, change: enlarge }]

- name: { en: Extend Spell, fr: Extension de durée }
  type: feat
  icon: sands-of-time
  tags: [metamagic]
  traits: [{ kind: metamagic, change: extend }]

- name: { en: Forge Ring, fr: Création d’anneaux magiques }
  type: feat
  icon: ring
  tags: [itemCreation]
  automated: false
  notes:
    en: You make rings, for half the price in gold, a twenty-fifth of it in XP, and a day for each 1,000 gp.
    fr: Vous créez des anneaux, pour la moitié du prix en or, un vingt-cinquième en PX et un jour par tranche de 1 000 po.
  advancement: { requires: ["@casterLevel>=12"] }

- name: { en: Heighten Spell, fr: Augmentation d’intensité }
  type: feat
  icon: upgrade
  tags: [metamagic]
  traits: [{ kind: metamagic, change: heighten }]

- name: { en: Maximize Spell, fr: Quintessence des sorts }
  type: feat
  icon: explosion-rays
  tags: [metamagic]
  traits: [{ kind: metamagic, change: maximize }]

- name: { en: Quicken Spell, fr: Incantation rapide }
  type: feat
  icon: stopwatch
  tags: [metamagic]
  traits: [{ kind: metamagic, change: quicken, preparedOnly: true }]

- name: { en: Scribe Scroll, fr: Écriture de parchemins }
  type: feat
  icon: scroll-quill
  tags: [itemCreation]
  automated: false
  notes:
    en: You make scrolls, for half the price in gold, a twenty-fifth of it in XP, and a day for each 1,000 gp.
    fr: Vous créez des parchemins, pour la moitié du prix en or, un vingt-cinquième en PX et un jour par tranche de 1 000 po.
  advancement: { requires: ["@casterLevel>=1"] }

- name: { en: Silent Spell, fr: Incantation silencieuse }
  type: feat
  icon: silence
  tags: [metamagic]
  traits: [{ kind: metamagic, change: silent }]

- name: { en: Still Spell, fr: Incantation statique }
  type: feat
  icon: hand
  tags: [metamagic]
  traits: [{ kind: metamagic, change: still }]

- name: { en: Widen Spell, fr: Extension de zone d’effet }
  type: feat
  icon: radial-balance
  tags: [metamagic]
  traits: [{ kind: metamagic, change: widen }]
