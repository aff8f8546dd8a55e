- id: PSI-MAN
  name: { en: Manifesting a power, fr: Manifester une faculté }
  rules:
    - id: PSI-MAN-1
      kind: auto
      en: You can manifest any power that you know, with no preparation and as often as your power points allow.
      fr: Vous manifestez toute faculté connue, sans préparation et aussi souvent que vos points psi le permettent.
    - id: PSI-MAN-2
      kind: auto
      en: "Your key score must now be at least 10 + the power’s level: Intelligence for a psion, Wisdom for a psychic warrior, Charisma for a wilder. You also need Intelligence 1, unless you are a hive mind."
      fr: "Votre caractéristique clé doit valoir au moins 10 + le niveau de la faculté : Intelligence du psion, Sagesse du guerrier psychique, Charisme du prodige. Il faut aussi 1 en Intelligence, sauf pour un esprit collectif."
    - id: PSI-MAN-3
      kind: auto
      en: Powers have no components, so armour, silence and paralysis do not hinder them. You cannot manifest while dazed, stunned, nauseated or unconscious.
      fr: "Les facultés n’ont pas de composantes : armure, silence et paralysie ne les gênent pas. On ne manifeste pas hébété, étourdi, nauséeux ou inconscient."
    - id: PSI-MAN-4
      kind: auto
      en: If the target is of the wrong kind, or the range or area cannot be met, the points are wasted.
      fr: Si la cible ne convient pas, ou si la portée ou la zone ne peut être respectée, les points sont perdus.
    - id: PSI-MAN-5
      kind: auto
      en: A power that harms, hampers or allows a save counts as an attack, for effects that an attack ends. Creating a creature does not.
      fr: Une faculté qui blesse, entrave ou admet une sauvegarde compte comme une attaque, pour les effets qu’une attaque interrompt. Créer une créature n’en est pas une.
  rulings:
    - en: An attempt beyond your key score, your points or your manifester level never starts, and costs nothing.
      fr: Une tentative qui dépasse votre caractéristique clé, vos points ou votre niveau de manifestation ne commence pas, et ne coûte rien.

- id: PSI-COST
  name: { en: Power cost and augmenting, fr: Coût et amélioration des facultés }
  rules:
    - id: PSI-COST-1
      kind: auto
      en: A power costs twice its level − 1 in points. You pay once however many targets it has, even if it misses or is resisted.
      fr: Une faculté coûte en points le double de son niveau − 1. On paie une fois, quel que soit le nombre de cibles, même si elle rate ou qu’on lui résiste.
    - id: PSI-COST-2
      kind: auto
      en: You must have enough points left for the whole cost.
      fr: Il doit vous rester assez de points pour le coût entier.
    - id: PSI-COST-3
      kind: auto
      en: The cost of one power, with all its extras, cannot exceed your manifester level.
      fr: Le coût d’une faculté, suppléments compris, ne peut dépasser votre niveau de manifestation.
    - id: PSI-COST-4
      kind: assist
      en: As you manifest, extra points buy the augments that the power lists. Its level does not change.
      fr: Au moment de manifester, des points en plus achètent les améliorations que prévoit la faculté. Son niveau ne change pas.
    - id: PSI-COST-5
      kind: auto
      en: An XP cost is paid even if the power fails, and may not cost you a level.
      fr: Un coût en PX se paie même si la faculté échoue, et ne peut vous faire perdre un niveau.

- id: PSI-ML
  name: { en: Manifester level, fr: Niveau de manifestation }
  rules:
    - id: PSI-ML-1
      kind: auto
      en: Your manifester level is your level in the power’s class. It sets whatever the power gives per level.
      fr: Votre niveau de manifestation est votre niveau dans la classe de la faculté. Il fixe tout ce qu’elle donne par niveau.
    - id: PSI-ML-2
      kind: assist
      en: You may choose a lower level, down to the least that the power needs. Its effects, your point cap and your resistance check all use that level.
      fr: Vous pouvez choisir un niveau plus bas, jusqu’au minimum qu’exige la faculté. Ses effets, votre plafond de points et votre test de résistance le suivent.
    - id: PSI-ML-3
      kind: auto
      en: An adjustment to manifester level counts for the power’s effects, the point cap, resistance checks, dispel checks and the DC to dispel it.
      fr: Un ajustement du niveau de manifestation compte pour les effets, le plafond de points, les tests de résistance et de dissipation, et le DD pour dissiper la faculté.
    - id: PSI-ML-4
      kind: auto
      en: Each negative level lowers manifester level by 1.
      fr: Chaque niveau négatif abaisse de 1 le niveau de manifestation.
    - id: PSI-ML-5
      kind: assist
      en: Each also takes one power of your highest usable level, which you choose, and the points that it costs, until the negative level is gone.
      fr: Chacun retire aussi une faculté de votre plus haut niveau utilisable, à votre choix, et les points qu’elle coûte, tant qu’il subsiste.
  rulings:
    - en: Close range at manifester level 1 is 25 ft.
      fr: Au niveau de manifestation 1, la portée courte est de 7,50 m.

- id: PSI-CONC
  name: { en: Concentration, fr: Concentration }
  rules:
    - id: PSI-CONC-1
      kind: auto
      en: If a Concentration check fails, the power or spell is lost, with everything spent on it.
      fr: Si un test de Concentration échoue, la faculté ou le sort est perdu, avec tout ce qu’il a coûté.
    - id: PSI-CONC-2
      kind: auto
      en: If you are hurt while manifesting, the DC is 10 + the damage + the power’s level.
      fr: Blessé pendant la manifestation, le DD est de 10 + les dégâts + le niveau de la faculté.
    - id: PSI-CONC-3
      kind: auto
      en: Under continuous damage the DC is 10 + half its last amount + the power’s level. Damage that merely repeats does not count.
      fr: Sous des dégâts continus, le DD est de 10 + la moitié des derniers subis + le niveau de la faculté. Des dégâts simplement répétés ne comptent pas.
    - id: PSI-CONC-4
      kind: assist
      en: If a power or spell distracts you without damage, the DC is its save DC, or the one it would have, + your power’s level.
      fr: Si une faculté ou un sort vous distrait sans dégâts, le DD est celui de sa sauvegarde, réelle ou supposée, + le niveau de votre faculté.
    - id: PSI-CONC-5
      kind: auto
      en: While you are grappling or pinned, the DC is 20 + the power’s level.
      fr: Agrippé ou immobilisé, le DD est de 20 + le niveau de la faculté.
    - id: PSI-CONC-6
      kind: assist
      en: Add the power’s level to 5 in driving rain or sleet, to 10 in hail, dust or vigorous motion, and to 15 in violent motion.
      fr: Ajoutez le niveau de la faculté à 5 sous une pluie ou une neige battante, à 10 dans la grêle, la poussière ou de fortes secousses, et à 15 dans des secousses violentes.
    - id: PSI-CONC-7
      kind: auto
      en: On the defensive you provoke no attack of opportunity, but must make DC 15 + the power’s level.
      fr: Sur la défensive, vous ne provoquez pas d’attaque d’opportunité, mais devez atteindre un DD de 15 + le niveau de la faculté.
    - id: PSI-CONC-8
      kind: auto
      en: While you are entangled the DC is 15, whatever the power’s level.
      fr: Enchevêtré, le DD est de 15, quel que soit le niveau de la faculté.
  rulings:
    - en: Each distraction calls for its own check, in the order above, and all must succeed.
      fr: Chaque distraction demande son propre test, dans l’ordre ci-dessus, et tous doivent réussir.

- id: PSI-FOC
  name: { en: Psionic focus, fr: Focalisation psionique }
  rules:
    - id: PSI-FOC-1
      kind: assist
      en: With at least 1 power point, you gain focus by a DC 20 Concentration check. It is a full-round action that provokes.
      fr: Avec au moins 1 point psi, vous vous focalisez par un test de Concentration DD 20. C’est une action complexe qui provoque.
    - id: PSI-FOC-2
      kind: assist
      en: Spend your focus to count a Concentration die as 15, or to fuel a feat. A metapsionic feat also costs points, within your cap.
      fr: Dépensez votre focalisation pour compter 15 à un dé de Concentration, ou pour alimenter un don. Un don métapsionique coûte aussi des points, dans la limite de votre plafond.
    - id: PSI-FOC-3
      kind: auto
      en: You lose focus when you sleep, fall unconscious or reach 0 power points.
      fr: Vous perdez votre focalisation en dormant, en perdant connaissance ou en tombant à 0 point psi.

- id: PSI-LIFE
  name: { en: Raising the dead, fr: Ramener à la vie }
  rules:
    - id: PSI-LIFE-1
      kind: auto
      en: Whoever is raised loses a level, with XP midway through the new one, or 2 Constitution at level 1. No magic gives either back.
      fr: Qui revient à la vie perd un niveau, ses PX au milieu du nouveau, ou 2 points de Constitution au niveau 1. Aucune magie ne les rend.
    - id: PSI-LIFE-2
      kind: assist
      en: The soul learns the raiser’s name, alignment and deity, and may refuse. Foes who keep the body prevent the raising.
      fr: L’âme apprend le nom, l’alignement et le dieu de qui la rappelle, et peut refuser. Des ennemis qui gardent le corps empêchent ce retour.

- id: PSI-TRAN
  name: { en: Psionics and magic, fr: Psionique et magie }
  rules:
    - id: PSI-TRAN-1
      kind: auto
      en: "By default powers work as spells do: they pass damage reduction, meet energy defences, and dispelling and detection work across both."
      fr: "Par défaut, les facultés agissent comme des sorts : elles passent la réduction des dégâts, se heurtent aux défenses contre l’énergie, et dissipation et détection valent pour les deux."
    - id: PSI-TRAN-2
      kind: auto
      en: By default spell resistance stops powers, and power resistance stops spells. With both, there is one check against the higher.
      fr: Par défaut, la résistance à la magie arrête les facultés, et la résistance psionique les sorts. Avec les deux, on fait un seul test contre la plus haute.
    - id: PSI-TRAN-3
      kind: auto
      en: By default antimagic and null psionics fields each stop both. Nothing can be used from inside. From outside the points are spent, and targets inside are untouched.
      fr: Par défaut, zones d’antimagie et d’antipsionique arrêtent chacune les deux. De l’intérieur, rien ne s’utilise. De l’extérieur, les points sont dépensés et les cibles à l’intérieur épargnées.
    - id: PSI-TRAN-4
      kind: auto
      en: A running power is suppressed while its subject is in such a field, and its time keeps passing.
      fr: Une faculté en cours est réprimée tant que son sujet est dans une telle zone, et sa durée s’écoule toujours.
    - id: PSI-TRAN-5
      kind: auto
      en: If the world treats psionics as different, spell resistance, antimagic and dispel magic touch only magic, and their psionic counterparts only psionics.
      fr: Si le monde distingue psionique et magie, résistance à la magie, antimagie et dissipation de la magie ne touchent que la magie, et leurs pendants psioniques que le psionique.
  rulings:
    - en: A power that cannot be used because you stand in a field costs nothing.
      fr: Une faculté rendue inutilisable par la zone où vous êtes ne coûte rien.

- id: PSI-STK
  name: { en: Combining effects, fr: Effets cumulés }
  rules:
    - id: PSI-STK-1
      kind: auto
      en: Of bonuses of one type, from powers or spells, only the best counts. Dodge, racial and most circumstance bonuses add up.
      fr: Des bonus d’un même type, de facultés ou de sorts, seul le meilleur compte. Les bonus d’esquive, raciaux et la plupart de ceux de circonstances se cumulent.
    - id: PSI-STK-2
      kind: auto
      en: Bonuses of different types, and untyped ones, add up.
      fr: Les bonus de types différents, ou sans type, se cumulent.
    - id: PSI-STK-3
      kind: auto
      en: An effect never stacks with itself. The strongest copy counts, all keep running, and the next takes over when it ends.
      fr: Un effet ne se cumule pas avec lui-même. Le plus fort compte, tous continuent de courir, et le suivant prend le relais à son terme.
    - id: PSI-STK-4
      kind: auto
      en: Penalties from different sources add up, and are set against bonuses.
      fr: Les malus de sources différentes se cumulent, et se retranchent des bonus.
    - id: PSI-STK-5
      kind: auto
      en: Instantaneous effects all apply, each with its own save.
      fr: Les effets instantanés s’appliquent tous, chacun avec sa sauvegarde.
    - id: PSI-STK-6
      kind: assist
      en: Of rival results, such as two forms, the latest holds and the others lie dormant. Powers cancel each other only where they say so.
      fr: De résultats rivaux, comme deux formes, le dernier prévaut et les autres sommeillent. Des facultés ne s’annulent que si elles le disent.
    - id: PSI-STK-7
      kind: assist
      en: A creature under several mental controls obeys them all where it can. Opposed Charisma checks between the controllers settle conflicts.
      fr: Une créature sous plusieurs emprises mentales obéit à toutes si elle le peut. Des tests de Charisme opposés entre ses maîtres tranchent les conflits.
  rulings:
    - en: Penalties have no type, so they always add up, except that one power never adds to itself.
      fr: Les malus n’ont pas de type et se cumulent donc toujours, sauf ceux d’une même faculté.

- id: PSI-DISC
  name: { en: Disciplines and descriptors, fr: Disciplines et registres }
  rules:
    - id: PSI-DISC-1
      kind: auto
      en: For immunities and save bonuses, clairsentience counts as divination, metacreativity as conjuration, psychokinesis as evocation, psychometabolism as transmutation and telepathy as enchantment. Psychoportation has no school.
      fr: Pour les immunités et bonus de sauvegarde, la clairsentience vaut divination, la métacréativité invocation, la psychokinésie évocation, le psychométabolisme transmutation et la télépathie enchantement. La psychoportation n’a pas d’école.
    - id: PSI-DISC-2
      kind: assist
      en: Scrying makes an invisible sensor with your own senses, which can be dispelled. Anyone with Intelligence 12 notices it on a DC 20 Intelligence check. Lead and wards block it, and you know when they do.
      fr: La scrutation crée un capteur invisible et dissipable, doté de vos sens. Avec 12 en Intelligence, on le remarque sur un test d’Intelligence DD 20. Plomb et protections le bloquent, et vous le savez.
    - id: PSI-DISC-3
      kind: assist
      en: A creation appears in range on free, firm ground and may then leave that range. It vanishes at the end, unless instantaneous. Created creatures are constructs.
      fr: Une création apparaît à portée, sur un sol ferme et libre, puis peut s’éloigner. Elle disparaît à la fin, sauf si elle est instantanée. Les êtres créés sont des créatures artificielles.
    - id: PSI-DISC-4
      kind: assist
      en: Teleportation is instant, usually one-way, and cannot be dispelled. What bars astral travel bars it too.
      fr: La téléportation est immédiate, en général sans retour, et ne se dissipe pas. Ce qui interdit le voyage astral l’interdit aussi.
    - id: PSI-DISC-5
      kind: text
      en: A healing power mends wounds, a charm makes a friend, and a compulsion dictates acts or thoughts. A clairsentient cone turns with your gaze.
      fr: Une faculté de guérison referme les plaies, un charme fait un ami, une coercition dicte actes ou pensées. Un cône de clairsentience suit votre regard.
    - id: PSI-DISC-6
      kind: auto
      en: A power’s descriptors, such as fire, death or mind-affecting, decide which immunities stop it. One that depends on language needs a shared tongue.
      fr: Les registres d’une faculté, comme feu, mort ou mental, décident des immunités qui l’arrêtent. Celle qui dépend du langage exige une langue commune.
    - id: PSI-DISC-7
      kind: auto
      en: A mind-affecting power does nothing to a creature without Intelligence 1. The points are still spent.
      fr: Une faculté mentale ne fait rien à une créature qui n’a pas 1 en Intelligence. Les points sont tout de même dépensés.
    - id: PSI-DISC-8
      kind: auto
      en: A power’s level, from 1 to 9, depends on the class list. A discipline’s own list is for its specialists.
      fr: Le niveau d’une faculté, de 1 à 9, dépend de la liste de classe. La liste d’une discipline est réservée à ses spécialistes.
    - id: PSI-DISC-9
      kind: text
      en: A character may call a power by another name.
      fr: Un personnage peut donner un autre nom à une faculté.
  rulings:
    - en: Both immunity and resistance to enchantment carry over to telepathy.
      fr: Immunité et résistance à l’enchantement valent toutes deux contre la télépathie.

- id: PSI-DISP
  name: { en: Displays, fr: Signes apparents }
  rules:
    - id: PSI-DISP-1
      kind: text
      en: Displays have no effect in a fight. A sound carries 100 ft (muted, 15 ft and Listen DC 10), a smell 20 ft, a mental chime 15 ft to the living, a visual sign 5 ft, and a material one lasts 1 round. The GM may restyle one for good.
      fr: Les signes n’ont pas d’effet en combat. Un son porte à 30 m (étouffé, 4,50 m et Perception auditive DD 10), une odeur à 6 m, un signe mental à 4,50 m chez les vivants, un signe visuel à 1,50 m, et un signe matériel dure 1 round. Le MJ peut en changer l’aspect pour de bon.
    - id: PSI-DISP-2
      kind: assist
      en: Concentration DC 15 + the power’s level hides its displays. On a failure it still works, and shows. It provokes either way.
      fr: Concentration DD 15 + le niveau de la faculté en masque les signes. En cas d’échec, elle agit quand même, et se voit. Elle provoque dans les deux cas.
    - id: PSI-DISP-3
      kind: assist
      en: Counting powers whose displays overlap is a Psicraft check, DC 10 + 1 for each power after the first.
      fr: Compter des facultés aux signes mêlés est un test d’Art psi, DD 10 + 1 par faculté après la première.

- id: PSI-TIME
  name: { en: Manifesting time, fr: Temps de manifestation }
  rules:
    - id: PSI-TIME-1
      kind: auto
      en: Most powers take a standard action that provokes. You choose targets and options when the power takes effect.
      fr: La plupart des facultés prennent une action simple qui provoque. Cibles et options se choisissent quand elle prend effet.
    - id: PSI-TIME-2
      kind: auto
      en: A time of 1 round takes a full-round action, and 1 minute takes ten in a row. The power lands just before your following turn. A break loses the points.
      fr: Un temps de 1 round prend une action complexe, et 1 minute en prend dix de suite. La faculté agit juste avant votre tour suivant. Une interruption fait perdre les points.
    - id: PSI-TIME-3
      kind: auto
      en: You have one swift action a turn. Swift and quickened powers do not provoke.
      fr: Vous avez une action rapide par tour. Les facultés rapides ou accélérées ne provoquent pas.
    - id: PSI-TIME-4
      kind: auto
      en: An immediate action can come at any time, unless you are flat-footed. On your turn it is your swift action. Off your turn it bars both kinds until your next turn ends.
      fr: Une action immédiate se fait à tout moment, sauf pris au dépourvu. À votre tour, c’est votre action rapide. Hors de votre tour, elle interdit les deux jusqu’à la fin du suivant.
  rulings:
    - en: Any power that takes 1 round or more needs concentration throughout. It is a quickened power that is swift, not one with an instantaneous duration.
      fr: Toute faculté qui prend 1 round ou plus exige de rester concentré. C’est la faculté accélérée qui est rapide, pas celle dont la durée est instantanée.

- id: PSI-RNG
  name: { en: Range, fr: Portée }
  rules:
    - id: PSI-RNG-1
      kind: auto
      en: Close range is 25 ft + 5 per two full levels, medium 100 ft + 10 per level, long 400 ft + 40 per level. A personal effect is for you alone. Any area beyond the range is lost.
      fr: La portée courte est de 7,50 m + 1,50 m par deux niveaux, la moyenne de 30 m + 3 m par niveau, la longue de 120 m + 12 m par niveau. Un effet personnel ne vaut que pour vous. La zone hors de portée est perdue.
    - id: PSI-RNG-2
      kind: auto
      en: Touch powers and rays attack touch AC. If they deal damage, a confirmed natural 20 doubles it.
      fr: Facultés de contact et rayons visent la CA de contact. S’ils infligent des dégâts, un 20 naturel confirmé les double.

- id: PSI-AIM
  name: { en: "Targets, areas and line of effect", fr: "Cibles, zones et ligne d’effet" }
  rules:
    - id: PSI-AIM-1
      kind: auto
      en: You must see or touch a target. A ray may be fired blind, with the usual miss chance and cover.
      fr: Il faut voir ou toucher sa cible. Un rayon peut se tirer à l’aveugle, avec le risque de rater et l’abri habituels.
    - id: PSI-AIM-2
      kind: auto
      en: A personal power allows no save, and your own resistance never stops your own power.
      fr: Une faculté personnelle n’admet pas de sauvegarde, et votre résistance n’arrête jamais vos propres facultés.
    - id: PSI-AIM-3
      kind: assist
      en: A creature may consent at any time. The unconscious always consent; the merely helpless do not.
      fr: Une créature peut consentir à tout moment. Inconsciente, elle consent toujours ; seulement sans défense, non.
    - id: PSI-AIM-4
      kind: auto
      en: An area starts at a grid intersection, and every second diagonal counts double. A square is inside if its far corner is.
      fr: Une zone part d’une intersection de la grille, et une diagonale sur deux compte double. Une case y est si son coin le plus éloigné y est.
    - id: PSI-AIM-5
      kind: auto
      en: Total cover from its origin stops a burst. An emanation is a burst that lasts. A spread goes round walls, as far as its path allows.
      fr: Un abri total depuis son origine arrête un rayonnement. Une émanation est un rayonnement qui dure. Une étendue contourne les murs, selon la longueur du trajet.
    - id: PSI-AIM-6
      kind: auto
      en: A cone is a quarter circle from a corner of your square. A line from such a corner takes each square that it touches, up to a barrier. A sphere surrounds its origin.
      fr: Un cône est un quart de cercle partant d’un coin de votre case. Une ligne, partant d’un tel coin, prend chaque case touchée jusqu’à un obstacle. Une sphère entoure son origine.
    - id: PSI-AIM-7
      kind: auto
      en: You need line of effect to the target or origin. A solid barrier blocks it, unless it has a hole of 1 square foot per 5 ft. Fog and darkness do not.
      fr: Il faut une ligne d’effet jusqu’à la cible ou l’origine. Un obstacle solide la coupe, sauf s’il est percé de 30 cm de côté par 1,50 m. Brouillard et obscurité ne la coupent pas.
    - id: PSI-AIM-8
      kind: assist
      en: You place an effect at a spot that you see or describe. If you can shape it, no side may be under 10 ft.
      fr: Vous placez un effet en un lieu que vous voyez ou décrivez. S’il est façonnable, aucun côté ne fait moins de 3 m.
  rulings:
    - en: An obstacle gives cover against a ray, not concealment. Line of effect runs from you to the origin.
      fr: Un obstacle donne un abri contre un rayon, pas un camouflage. La ligne d’effet va de vous à l’origine.

- id: PSI-DUR
  name: { en: Duration, fr: Durée }
  rules:
    - id: PSI-DUR-1
      kind: auto
      en: A timed effect ends when its time is up, and a random length is secret. Instantaneous results stay. Permanent effects can be dispelled.
      fr: Un effet à durée cesse à son terme, et une durée aléatoire reste secrète. Les résultats instantanés demeurent. Un effet permanent peut être dissipé.
    - id: PSI-DUR-2
      kind: auto
      en: Concentrating on a power takes a standard action each round, which does not provoke. Another power, a failed check, a target out of range or its maximum ends it, after any extra time that it states.
      fr: Se concentrer sur une faculté prend une action simple par round, qui ne provoque pas. Une autre faculté, un test raté, une cible hors de portée ou sa durée maximale y met fin, après l’éventuel délai prévu.
    - id: PSI-DUR-3
      kind: auto
      en: An effect travels with its subject. An area stays put, and affects creatures only while they are inside.
      fr: Un effet suit son sujet. Une zone reste en place, et n’affecte que ceux qui s’y trouvent.
    - id: PSI-DUR-4
      kind: assist
      en: You hold a one-target touch power until you touch anything or use another power. Touching one ally is a standard action; up to six, a full round.
      fr: Vous retenez une faculté de contact à cible unique jusqu’à toucher quelque chose ou en manifester une autre. Toucher un allié est une action simple ; jusqu’à six, une action complexe.
    - id: PSI-DUR-5
      kind: assist
      en: A power that is discharged ends when used or when its time is up. Dismissing one is a standard action, in range, that repeats its displays and does not provoke. Ceasing to concentrate is free.
      fr: Une faculté à décharge cesse quand elle sert ou à son terme. Y mettre fin est une action simple, à portée, qui répète ses signes et ne provoque pas. Cesser de se concentrer est libre.
  rulings:
    - en: You can touch at most six willing targets in a round.
      fr: On touche au plus six cibles consentantes par round.

- id: PSI-SAVE
  name: { en: Saving throws, fr: Jets de sauvegarde }
  rules:
    - id: PSI-SAVE-1
      kind: auto
      en: The DC is 10 + the power’s level for your class + your key modifier.
      fr: Le DD est de 10 + le niveau de la faculté pour votre classe + votre modificateur de caractéristique clé.
    - id: PSI-SAVE-2
      kind: auto
      en: A successful save negates the effect, lessens it or halves its damage, rounding down, as the effect says.
      fr: Une sauvegarde réussie annule l’effet, l’atténue ou en divise les dégâts par deux, à l’inférieur, selon sa description.
    - id: PSI-SAVE-3
      kind: auto
      en: A natural 1 always fails a save, and a natural 20 always makes it.
      fr: Un 1 naturel rate toujours une sauvegarde, et un 20 naturel la réussit toujours.
    - id: PSI-SAVE-4
      kind: assist
      en: A creature may waive its save or a special resistance, or ask to save against a harmless power.
      fr: Une créature peut renoncer à sa sauvegarde ou à une résistance, ou demander un jet contre une faculté inoffensive.
    - id: PSI-SAVE-5
      kind: auto
      en: An object saves only if it is magic or psionic, at 2 + half its manifester level, or if someone holds it, at the better of that and the holder’s bonus.
      fr: Un objet n’a de sauvegarde que s’il est magique ou psionique, à 2 + la moitié de son niveau de manifestation, ou s’il est porté, au meilleur de ce bonus et de celui du porteur.
    - id: PSI-SAVE-6
      kind: assist
      en: "On a natural 1, one item must save too, drawn from the first four of these that you carry: shield, armour, magic headgear, held item, magic cloak, stowed weapon, magic bracers, magic clothing, magic jewellery, anything else. Psionic items count as magic."
      fr: "Sur un 1 naturel, un objet fait aussi un jet, tiré parmi les quatre premiers portés de cette liste : bouclier, armure, coiffe magique, objet tenu, cape magique, arme rangée, bracelets, vêtements puis bijoux magiques, le reste. Un objet psionique compte comme magique."
    - id: PSI-SAVE-7
      kind: assist
      en: Whoever saves feels a vague hostile force. Whoever fails against a mental power notices nothing. You sense saves only against your targeted powers.
      fr: Qui réussit son jet sent une vague force hostile. Qui le rate contre une faculté mentale ne remarque rien. Vous ne sentez que les jets réussis contre vos facultés ciblées.

- id: PSI-PR
  name: { en: Power resistance, fr: Résistance psionique }
  rules:
    - id: PSI-PR-1
      kind: auto
      en: Before any save, roll d20 + manifester level for each resistant target. Below its resistance, that target is unaffected. A natural 1 or 20 is nothing special.
      fr: Avant toute sauvegarde, jetez 1d20 + le niveau de manifestation par cible résistante. Sous sa résistance, elle n’est pas affectée. Un 1 ou un 20 naturel n’a rien de spécial.
    - id: PSI-PR-2
      kind: auto
      en: It applies only if the power says so, even a harmless one, and seldom to an effect that is already in place.
      fr: Elle ne s’applique que si la faculté le dit, même inoffensive, et rarement à un effet déjà en place.
    - id: PSI-PR-3
      kind: assist
      en: Lowering it is a standard action, and no check is then needed.
      fr: L’abaisser est une action simple, et aucun test n’est alors requis.
  rulings:
    - en: A harmless power needs the usual check unless the resistance has been lowered.
      fr: Une faculté inoffensive demande le test habituel, sauf si la résistance a été abaissée.

- id: PSI-PP
  name: { en: Daily power points, fr: Points psi quotidiens }
  rules:
    - id: PSI-PP-1
      kind: auto
      en: Your reserve pools the points of all your classes, race and feats. Each class adds your key modifier × its manifester level ÷ 2, rounded down and never below 0.
      fr: Votre réserve réunit les points de vos classes, de votre race et de vos dons. Chaque classe y ajoute votre modificateur clé × son niveau de manifestation ÷ 2, à l’inférieur et jamais sous 0.
    - id: PSI-PP-2
      kind: auto
      en: Eight hours of rest, even if you do not sleep, and a round of concentration refill it. Shorter rests give nothing.
      fr: Huit heures de repos, même sans dormir, et un round de concentration la remplissent. Un repos plus court ne rend rien.
    - id: PSI-PP-3
      kind: auto
      en: Each interruption adds an hour to the rest, and the last hour must be unbroken.
      fr: Chaque interruption allonge le repos d’une heure, et la dernière heure doit être continue.
    - id: PSI-PP-4
      kind: auto
      en: Points spent in the 8 hours before the refill stay spent.
      fr: Les points dépensés dans les 8 heures qui précèdent la récupération restent dépensés.
    - id: PSI-PP-5
      kind: assist
      en: Din, bad weather, an injury or having to make any save prevents the concentration that refills it.
      fr: Vacarme, mauvais temps, blessure ou sauvegarde à faire empêchent la concentration qui la remplit.
    - id: PSI-PP-6
      kind: auto
      en: Death empties the reserve. Coming back to life refills it only if the effect says so.
      fr: La mort vide la réserve. Le retour à la vie ne la remplit que si l’effet le dit.
  rulings:
    - en: If your key score changes during the day the maximum moves, but you gain no points before a refill. Points spent just before resting do come back.
      fr: Si votre caractéristique clé change dans la journée, le maximum suit, mais vous ne gagnez aucun point avant la récupération. Les points dépensés juste avant le repos reviennent bien.

- id: PSI-LRN
  name: { en: Learning and borrowing powers, fr: Apprendre et emprunter des facultés }
  rules:
    - id: PSI-LRN-1
      kind: assist
      en: Each level adds powers of a level that you can use, from your class list or a psion’s discipline, up to the number that the class knows.
      fr: Chaque niveau apporte des facultés d’un niveau utilisable, de la liste de classe ou de la discipline du psion, jusqu’au nombre que connaît la classe.
    - id: PSI-LRN-2
      kind: assist
      en: If the GM agrees, researching a power takes a week and 200 XP per level, then Psicraft DC 10 + its level. On a failure you start again.
      fr: Si le MJ l’accepte, inventer une faculté prend une semaine et 200 PX par niveau, puis un test d’Art psi DD 10 + son niveau. Un échec oblige à recommencer.
    - id: PSI-LRN-3
      kind: assist
      en: Touching a power stone, or a willing or unconscious manifester, takes a full round, provokes, and needs Psicraft DC 15 + the power’s level. It shows powers up to your own highest level. You must be able to use stones.
      fr: Toucher une pierre psionique, ou un psioniste consentant ou inconscient, prend un round, provoque et demande Art psi DD 15 + le niveau de la faculté. On y lit les facultés jusqu’à son propre plus haut niveau. Il faut savoir user des pierres.
    - id: PSI-LRN-4
      kind: assist
      en: Two more such checks let you understand a power on your class list and manifest it next turn with your own points. Delay, failure or another power loses it for the day.
      fr: Deux autres tests de ce genre permettent de comprendre une faculté de votre liste et de la manifester au tour suivant avec vos points. Un retard, un échec ou une autre faculté la fait perdre pour la journée.
  rulings:
    - en: The limit is your highest power level, not your character level.
      fr: La limite est votre plus haut niveau de faculté, pas votre niveau de personnage.

- id: PSI-STO
  name: { en: Stored power points, fr: Points psi en réserve }
  rules:
    - id: PSI-STO-1
      kind: auto
      en: "One source pays a power’s whole cost: your reserve, or a single item."
      fr: "Une seule source paie tout le coût d’une faculté : votre réserve, ou un seul objet."
    - id: PSI-STO-2
      kind: assist
      en: You recharge an item from your reserve, point for point, up to its capacity. It keeps them, and can never refill your reserve.
      fr: Vous rechargez un objet sur votre réserve, point pour point, jusqu’à sa capacité. Il les garde, et ne remplit jamais votre réserve.
  rulings:
    - en: Sources never combine, whatever one sentence of the French chapter suggests.
      fr: Les sources ne se combinent jamais, quoi qu’en dise une phrase du chapitre français.

- id: PSI-SU
  name: { en: Supernatural psionics, fr: Pouvoirs psioniques surnaturels }
  rules:
    - id: PSI-SU-1
      kind: auto
      en: Supernatural psionics, psionic feats included, ignore power resistance and dispelling. They neither provoke nor can be disrupted, and they fail in a null psionics field.
      fr: Les pouvoirs psioniques surnaturels, dons compris, ignorent résistance psionique et dissipation. Ils ne provoquent pas, ne peuvent être interrompus, et échouent dans une zone d’antipsionique.
  rulings:
    - en: A psi-like ability needs no focus component, but can still be disrupted. A creature’s class powers still cost points.
      fr: Un pouvoir psionique n’exige pas de focaliseur, mais peut être interrompu. Les facultés de classe d’une créature coûtent toujours des points.

- id: PSI-SURGE
  name: { en: Wild surge and Overchannel, fr: Dépasser son niveau de manifestation }
  rules:
    - id: PSI-SURGE-1
      kind: assist
      en: A wild surge raises a wilder’s manifester level for one power, and pays for as many points of augments. Each level of surge has a 5% chance to leave the wilder dazed and short of points equal to its class level.
      fr: Un prodige peut élever son niveau de manifestation pour une faculté, ce qui paie autant de points d’amélioration. Chaque niveau gagné a 5 % de risques de le laisser hébété et de lui coûter autant de points que son niveau de classe.
    - id: PSI-SURGE-2
      kind: assist
      en: "Overchannel raises your manifester level for one power at a price in damage: +1 for 1d8, +2 for 3d8 from level 8, +3 for 5d8 from level 15."
      fr: "Un don permet d’élever son niveau de manifestation pour une faculté au prix de dégâts : +1 pour 1d8, +2 pour 3d8 dès le niveau 8, +3 pour 5d8 dès le niveau 15."

- id: PSI-ITEM
  name: { en: Dorjes and power stones, fr: Dorjés et pierres psioniques }
  rules:
    - id: PSI-ITEM
      kind: assist
      en: Such an item manifests the power that it holds, at its own manifester level and at no cost in points. The power must be on your class list. Each use spends a charge, or wipes the power from the stone.
      fr: Un tel objet manifeste la faculté qu’il contient, à son propre niveau de manifestation et sans coût en points. Elle doit figurer sur votre liste de classe. Chaque emploi dépense une charge, ou l’efface de la pierre.

- id: PSI-BACK
  name: { en: Feedback and interference, fr: Contrecoups et interférences }
  rules:
    - id: PSI-BACK-1
      kind: auto
      en: Whoever hits a creature under empathic feedback in melee takes the same damage, up to the power’s limit.
      fr: Qui touche au corps à corps une créature protégée par un contrecoup empathique subit les mêmes dégâts, dans la limite de la faculté.
    - id: PSI-BACK-2
      kind: auto
      en: Under psychic interference each power costs extra points, unless its manifester makes a Will save.
      fr: Sous une interférence psychique, chaque faculté coûte des points en plus, sauf jet de Volonté réussi.
