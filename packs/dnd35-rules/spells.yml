- id: 35-SPELL
  name: { en: What spells do, fr: Effets des sorts }
  rules:
    - id: 35-SPELL-1
      kind: auto
      en: A ward that soaks up damage counts what it has stopped, and ends when its total is reached. It works before resistance to the same energy.
      fr: Une protection qui absorbe des dégâts compte ce qu’elle a arrêté et prend fin à son total. Elle agit avant la résistance à la même énergie.
    - id: 35-SPELL-2
      kind: auto
      en: An attacker who relies on its eyes picks the creature or one of its doubles at random. A double that is struck vanishes. Areas ignore doubles.
      fr: Un attaquant qui se fie à ses yeux vise au hasard la créature ou l’un de ses doubles. Un double touché disparaît. Les zones ignorent les doubles.
    - id: 35-SPELL-3
      kind: auto
      en: Some spells make a share of hits miss, whatever the attacker can see. Of several, the highest counts.
      fr: Certains sorts font échouer une part des coups, quoi que voie l’attaquant. S’il y en a plusieurs, le plus élevé compte.
    - id: 35-SPELL-4
      kind: auto
      en: Spells and spell-like abilities up to the ward’s level have no effect on those inside it. What already ran on them goes on.
      fr: Les sorts et pouvoirs magiques jusqu’au niveau de la barrière sont sans effet sur ceux qu’elle abrite. Ce qui agissait déjà sur eux continue.
    - id: 35-SPELL-5
      kind: auto
      en: Each creature that aims an attack or a harmful spell at the subject saves once. If it fails, it cannot do so while the spell lasts.
      fr: Chaque créature qui dirige une attaque ou un sort nuisible contre le sujet joue une seule sauvegarde. Si elle échoue, cela lui est impossible tant que dure le sort.
    - id: 35-SPELL-6
      kind: auto
      en: Whoever hits the subject in melee suffers the spell’s effects, at its caster’s level and DC.
      fr: Qui touche le sujet au corps à corps subit les effets du sort, au niveau et au DD de son lanceur.
    - id: 35-SPELL-7
      kind: auto
      en: The effects land as each of the subject’s turns starts or, out of a fight, once a round.
      fr: Les effets s’appliquent au début de chaque tour du sujet ou, hors combat, une fois par round.
    - id: 35-SPELL-8
      kind: auto
      en: The subject makes the spell’s save again as its turn ends. Success ends the spell on it.
      fr: Le sujet rejoue la sauvegarde du sort à la fin de son tour. Une réussite l’en libère.
    - id: 35-SPELL-9
      kind: auto
      en: What a zone has done to a creature ends, or starts to wear off, on its first turn outside the zone.
      fr: Ce qu’une zone a infligé à une créature cesse, ou commence à s’estomper, à son premier tour hors de la zone.
    - id: 35-SPELL-10
      kind: auto
      en: A spell that seizes a creature rolls with a bonus of its own. The victim’s sheet then has a button to break free.
      fr: Un sort qui saisit une créature joue avec son propre bonus. La fiche de la victime offre ensuite un bouton pour se libérer.
    - id: 35-SPELL-11
      kind: auto
      en: Some cures need a caster level check for each thing that they would end.
      fr: Certains remèdes exigent un test de niveau de lanceur de sorts pour chaque mal à lever.
    - id: 35-SPELL-12
      kind: auto
      en: A spell cast on a creature that is under its opposite ends that spell, and does nothing more to it.
      fr: Un sort lancé sur une créature soumise à son contraire met fin à celui-ci, sans autre effet sur elle.
    - id: 35-SPELL-13
      kind: auto
      en: While the spell lasts, its caster has its further actions, which cost no slot. Some spells end after a number of uses.
      fr: Tant que le sort dure, son lanceur dispose de ses autres actions, qui ne coûtent aucun emplacement. Certains sorts cessent après un nombre d’utilisations.
    - id: 35-SPELL-14
      kind: auto
      en: "The subject cannot take the barred actions: spells with words in magical silence, for example."
      fr: "Le sujet ne peut entreprendre les actions interdites : les sorts à composante verbale dans un silence magique, par exemple."
    - id: 35-SPELL-15
      kind: auto
      en: The targets of some spells must stand within a set distance of one another.
      fr: Les cibles de certains sorts doivent se tenir à une distance donnée les unes des autres.
    - id: 35-SPELL-16
      kind: auto
      en: A curse cannot be dispelled. What an instantaneous spell has done is no longer magic at all.
      fr: Une malédiction ne se dissipe pas. Ce qu’a fait un sort instantané n’est plus magique du tout.
    - id: 35-SPELL-17
      kind: auto
      en: The weapon counts as having these qualities against damage reduction and regeneration.
      fr: L’arme est réputée avoir ces qualités face à la réduction des dégâts et à la régénération.
    - id: 35-SPELL-18
      kind: auto
      en: A full attack has one more attack, at the best bonus. Several such effects still give one.
      fr: L’attaque à outrance compte une attaque de plus, au meilleur bonus. Plusieurs effets de ce genre n’en donnent qu’une.
    - id: 35-SPELL-19
      kind: auto
      en: In or through fog, a creature in the next square has concealment, and one further off cannot be seen, even with darkvision.
      fr: Dans la brume ou à travers elle, une créature adjacente a un camouflage, et une créature plus éloignée est hors de vue, même avec la vision dans le noir.
    - id: 35-SPELL-20
      kind: auto
      en: A creature that a spell reveals gains nothing from invisibility. Some spells strip other concealment too.
      fr: Une créature qu’un sort révèle ne tire rien de l’invisibilité. Certains sorts lui ôtent aussi les autres camouflages.
    - id: 35-SPELL-21
      kind: auto
      en: A creature that the ward keeps off cannot reach its subject with a natural weapon or a touch, unless its spell resistance holds or the subject attacks it.
      fr: Une créature que la protection repousse ne peut atteindre le sujet par une arme naturelle ou un contact, sauf si sa résistance à la magie l’emporte ou si le sujet l’attaque.
    - id: 35-SPELL-22
      kind: auto
      en: A charm or a domination can still take hold of the subject, but does nothing for as long as the ward lasts.
      fr: Un charme ou une domination peut encore saisir le sujet, mais reste sans effet tant que dure la protection.
    - id: 35-SPELL-23
      kind: auto
      en: Metamagic takes a higher slot, and leaves the DC alone unless it heightens. A prepared caster picks the feats beforehand. Any other picks them while casting, which then takes a full round. A rod costs no level.
      fr: La métamagie prend un emplacement plus élevé sans changer le DD, sauf augmentation d’intensité. Qui prépare ses sorts choisit ses dons à l’avance. Les autres les choisissent en incantant, ce qui prend alors un round entier. Un sceptre ne coûte aucun niveau.
    - id: 35-SPELL-24
      kind: auto
      en: The caster may give up a prepared spell, though not a domain’s, for a spell of the stated family and of no higher level.
      fr: Le lanceur peut sacrifier un sort préparé, hors sort de domaine, pour un sort de la famille indiquée et de niveau égal ou inférieur.
    - id: 35-SPELL-25
      kind: auto
      en: An item casts at its own level, with the lowest DC for its spell. Anyone can drink a potion. A wand or scroll needs the spell on a class list, or Use Magic Device. A scroll above its reader’s level takes a level check, and may misfire.
      fr: Un objet agit à son propre niveau, avec le plus petit DD de son sort. Tout le monde peut boire une potion. Une baguette ou un parchemin exige le sort sur une liste de classe, ou Utilisation d’objets magiques. Un parchemin de niveau supérieur à celui du lecteur demande un test de niveau et peut mal tourner.
    - id: 35-SPELL-26
      kind: auto
      en: Spells read a creature’s alignment from its sheet, its subtypes and its templates.
      fr: Les sorts lisent l’alignement d’une créature sur sa fiche, dans ses sous-types et dans ses archétypes.
    - id: 35-SPELL-27
      kind: assist
      en: A spell aimed at the subject goes back to its caster and uses up its level. One that is only partly covered meets both, and the GM shares it out. Touches, rays and areas get through.
      fr: Un sort qui vise le sujet retourne à son lanceur et consomme son niveau. Couvert en partie seulement, il atteint les deux, et le MJ le répartit. Contacts, rayons et zones passent.
