- from: dnd35.feat.brewPotion
  notes:
    en: You make potions of spells up to 3rd level, for half the price, a day for each 1,000 gp, and a Spellcraft check of DC 5 + the caster level.
    fr: Vous créez des potions de sorts jusqu’au niveau 3, pour la moitié du prix, un jour par tranche de 1 000 po et un test d’Art de la magie de DD 5 + le niveau de lanceur de sorts.

- from: dnd35.feat.craftMagicArmsAndArmor
  notes:
    en: You make magic weapons, armour and shields, for half the price, a day for each 1,000 gp, and a Spellcraft check of DC 5 + the caster level.
    fr: Vous créez des armes, armures et boucliers magiques, pour la moitié du prix, un jour par tranche de 1 000 po et un test d’Art de la magie de DD 5 + le niveau de lanceur de sorts.

- from: dnd35.feat.craftRod
  notes:
    en: You make rods, for half the price, a day for each 1,000 gp, and a Spellcraft check of DC 5 + the caster level.
    fr: Vous créez des sceptres, pour la moitié du prix, un jour par tranche de 1 000 po et un test d’Art de la magie de DD 5 + le niveau de lanceur de sorts.

- from: dnd35.feat.craftStaff
  notes:
    en: You make staffs, for half the price, a day for each 1,000 gp, and a Spellcraft check of DC 5 + the caster level.
    fr: Vous créez des bâtons, pour la moitié du prix, un jour par tranche de 1 000 po et un test d’Art de la magie de DD 5 + le niveau de lanceur de sorts.
  advancement: { requires: ["@casterLevel>=11"] }

- from: dnd35.feat.craftWand
  notes:
    en: You make wands of spells up to 4th level, for half the price, a day for each 1,000 gp, and a Spellcraft check of DC 5 + the caster level.
    fr: Vous créez des baguettes de sorts jusqu’au niveau 4, pour la moitié du prix, un jour par tranche de 1 000 po et un test d’Art de la magie de DD 5 + le niveau de lanceur de sorts.

- from: dnd35.feat.craftWondrousItem
  notes:
    en: You make wondrous items, for half the price, a day for each 1,000 gp, and a Spellcraft check of DC 5 + the caster level.
    fr: Vous créez des objets merveilleux, pour la moitié du prix, un jour par tranche de 1 000 po et un test d’Art de la magie de DD 5 + le niveau de lanceur de sorts.

- from: dnd35.feat.empowerSpell
- from: dnd35.feat.enlargeSpell
- from: dnd35.feat.extendSpell

- from: dnd35.feat.forgeRing
  notes:
    en: You make rings, for half the price, a day for each 1,000 gp, and a Spellcraft check of DC 5 + the caster level.
    fr: Vous créez des anneaux, pour la moitié du prix, un jour par tranche de 1 000 po et un test d’Art de la magie de DD 5 + le niveau de lanceur de sorts.
  advancement: { requires: ["@casterLevel>=7"] }

- from: dnd35.feat.heightenSpell
- from: dnd35.feat.maximizeSpell

- from: dnd35.feat.quickenSpell
  traits: [{ kind: metamagic, change: quicken }]

- from: dnd35.feat.scribeScroll
  notes:
    en: You make scrolls, for half the price, a day for each 1,000 gp, and a Spellcraft check of DC 5 + the caster level.
    fr: Vous créez des parchemins, pour la moitié du prix, un jour par tranche de 1 000 po et un test d’Art de la magie de DD 5 + le niveau de lanceur de sorts.

- from: dnd35.feat.silentSpell
- from: dnd35.feat.stillSpell
- from: dnd35.feat.widenSpell
