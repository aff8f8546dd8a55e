- id: condition-blinded
  name: { en: Blinded, fr: Aveuglé }
  rules:
    - id: condition-blinded
      kind: auto
      explains: [24-BLIND-1, 24-BLIND-2]
      en: Sees nothing, and fails any check that needs sight. Its attacks have Disadvantage and attacks on it Advantage, except with creatures that its Blindsight finds.
      fr: Ne voit rien et rate tout test qui demande la vue. Ses attaques ont le Désavantage et celles qui la visent l’Avantage, sauf avec les créatures que trouve sa Vision aveugle.

- id: condition-charmed
  name: { en: Charmed, fr: Charmé }
  rules:
    - id: condition-charmed
      kind: auto
      explains: [24-CHARM-1, 24-CHARM-2]
      en: Cannot attack its charmer or aim damage at it. The charmer has Advantage on social checks with it.
      fr: Ne peut ni attaquer son charmeur ni le viser avec des dégâts. Le charmeur a l’Avantage aux tests sociaux avec elle.

- id: condition-deafened
  name: { en: Deafened, fr: Assourdi }
  rules:
    - id: condition-deafened
      kind: auto
      explains: [24-DEAF-1]
      en: Hears nothing, and fails any check that needs hearing.
      fr: N’entend rien et rate tout test qui demande l’ouïe.

- id: condition-exhaustion
  name: { en: Exhaustion, fr: Épuisement }
  rules:
    - id: condition-exhaustion
      kind: auto
      explains: [24-EXH-1, 24-EXH-2, 24-EXH-3, 24-EXH-4]
      en: It comes in levels. Each takes 2 off every D20 Test and 5 feet off Speed, and the sixth kills. A Long Rest removes one.
      fr: Il se compte en niveaux. Chacun ôte 2 à tout Test d20 et 1,50 m à la Vitesse, et le sixième tue. Un Repos long en retire un.

- id: condition-frightened
  name: { en: Frightened, fr: Effrayé }
  rules:
    - id: condition-frightened
      kind: auto
      explains: [24-FRIGHT-1, 24-FRIGHT-2]
      en: Has Disadvantage on checks and attacks while it can see what it fears, and will not go any nearer to it.
      fr: A le Désavantage aux tests et aux attaques tant qu’elle voit ce qu’elle craint, et refuse de s’en rapprocher.

- id: condition-grappled
  name: { en: Grappled, fr: Agrippé }
  rules:
    - id: condition-grappled
      kind: auto
      en: Has Speed 0, and Disadvantage on attacks against anyone but the grappler, who can drag it. An action and a check can free it.
      fr: A une Vitesse de 0, et le Désavantage pour attaquer quiconque hormis celui qui la tient, lequel peut la traîner. Une action et un test peuvent la libérer.

- id: condition-incapacitated
  name: { en: Incapacitated, fr: Neutralisé }
  rules:
    - id: condition-incapacitated
      kind: auto
      explains: [24-INCAP-1]
      en: Takes no action, Bonus Action or Reaction, and can neither speak nor concentrate. It can still move.
      fr: N’a ni action, ni action Bonus, ni Réaction, et ne peut ni parler ni se concentrer. Elle peut encore bouger.

- id: condition-invisible
  name: { en: Invisible, fr: Invisible }
  rules:
    - id: condition-invisible
      kind: auto
      explains: [24-INVIS-1, 24-INVIS-2]
      en: Against creatures that cannot see it, its attacks have Advantage and theirs Disadvantage, and they cannot target it with what needs sight. Its Initiative has Advantage.
      fr: Face aux créatures qui ne la voient pas, ses attaques ont l’Avantage et les leurs le Désavantage, et elles ne peuvent la cibler avec ce qui demande la vue. Son Initiative a l’Avantage.

- id: condition-paralyzed
  name: { en: Paralysed, fr: Paralysé }
  rules:
    - id: condition-paralyzed
      kind: auto
      explains: [24-PARA-1, 24-PARA-2, 24-PARA-3]
      en: Is Incapacitated, at Speed 0, and fails Strength and Dexterity saves. Attacks on it have Advantage, and hits from within 5 feet are critical.
      fr: Est Neutralisée, à Vitesse 0, et rate ses sauvegardes de Force et de Dextérité. Les attaques qui la visent ont l’Avantage, et les coups portés à 1,50 m sont critiques.

- id: condition-petrified
  name: { en: Petrified, fr: Pétrifié }
  rules:
    - id: condition-petrified
      kind: auto
      explains: [24-PETR-1, 24-PETR-2, 24-PETR-3, 24-PETR-4]
      en: "Is stone, ten times as heavy and ageless: Incapacitated, at Speed 0, failing Strength and Dexterity saves. Attacks on it have Advantage. It resists all damage and cannot be Poisoned."
      fr: "Est de pierre, dix fois plus lourde et sans âge : Neutralisée, à Vitesse 0, elle rate ses sauvegardes de Force et de Dextérité. Les attaques qui la visent ont l’Avantage. Elle résiste à tous les dégâts et ne peut être Empoisonnée."

- id: condition-poisoned
  name: { en: Poisoned, fr: Empoisonné }
  rules:
    - id: condition-poisoned
      kind: auto
      explains: [24-POIS-1]
      en: Its attacks and checks have Disadvantage. Its saves do not.
      fr: Ses attaques et ses tests ont le Désavantage, mais pas ses sauvegardes.

- id: condition-prone
  name: { en: Prone, fr: À terre }
  rules:
    - id: condition-prone
      kind: auto
      explains: [24-PRONE-1, 24-PRONE-2, 24-PRONE-3]
      en: Its attacks have Disadvantage. Attacks on it have Advantage from within 5 feet, and Disadvantage from further. It crawls, or stands up for half its Speed if it has any.
      fr: Ses attaques ont le Désavantage. Celles qui la visent ont l’Avantage à 1,50 m, et le Désavantage de plus loin. Elle rampe, ou se relève pour la moitié de sa Vitesse si elle en a.

- id: condition-restrained
  name: { en: Restrained, fr: Entravé }
  rules:
    - id: condition-restrained
      kind: auto
      explains: [24-RESTR-1, 24-RESTR-2]
      en: Has Speed 0, and Disadvantage on its attacks and Dexterity saves. Attacks on it have Advantage.
      fr: A une Vitesse de 0, et le Désavantage à ses attaques et sauvegardes de Dextérité. Les attaques qui la visent ont l’Avantage.

- id: condition-stunned
  name: { en: Stunned, fr: Étourdi }
  rules:
    - id: condition-stunned
      kind: auto
      explains: [24-STUN-1, 24-STUN-2]
      en: Is Incapacitated and fails Strength and Dexterity saves. Attacks on it have Advantage. It keeps its Speed.
      fr: Est Neutralisée et rate ses sauvegardes de Force et de Dextérité. Les attaques qui la visent ont l’Avantage. Elle garde sa Vitesse.

- id: condition-unconscious
  name: { en: Unconscious, fr: Inconscient }
  rules:
    - id: condition-unconscious
      kind: auto
      explains: [24-UNC-1, 24-UNC-2, 24-UNC-3]
      en: Is unaware, Incapacitated and at Speed 0. It drops what it holds, and is Prone even after waking. It fails Strength and Dexterity saves. Attacks on it have Advantage, and hits from within 5 feet are critical.
      fr: Ne perçoit rien, est Neutralisée et à Vitesse 0. Elle lâche ce qu’elle tient et reste À terre même au réveil. Elle rate ses sauvegardes de Force et de Dextérité. Les attaques qui la visent ont l’Avantage, et les coups portés à 1,50 m sont critiques.

- id: condition-bloodied
  name: { en: Bloodied, fr: En péril }
  rules:
    - id: condition-bloodied
      kind: auto
      en: Has half its Hit Points or fewer. Some features look for this.
      fr: A la moitié de ses points de vie ou moins. Certaines aptitudes en tiennent compte.

- id: condition-burning
  name: { en: Burning, fr: En feu }
  rules:
    - id: condition-burning
      kind: auto
      en: Takes 1d4 fire damage at the start of each turn, until the flames are put out.
      fr: Subit 1d4 dégâts de feu au début de chaque tour, jusqu’à ce que les flammes soient éteintes.

- id: condition-concentrating
  name: { en: Concentrating, fr: Concentration }
  rules:
    - id: condition-concentrating
      kind: auto
      en: Keeps an effect going. Damage may break this, and unticking it ends the effect.
      fr: Maintient un effet. Des dégâts peuvent l’en empêcher, et décocher cet état met fin à l’effet.

- id: condition-dead
  name: { en: Dead, fr: Mort }
  rules:
    - id: condition-dead
      kind: auto
      en: Only magic that raises the dead can help it.
      fr: Seule une magie qui ramène à la vie peut l’aider.

- id: condition-disengaging
  name: { en: Disengaging, fr: Désengagement }
  rules:
    - id: condition-disengaging
      kind: auto
      en: Provokes no Opportunity Attack for the rest of the turn.
      fr: Ne provoque pas d’attaque d’Opportunité pour le reste du tour.

- id: condition-dodging
  name: { en: Dodging, fr: Esquive }
  rules:
    - id: condition-dodging
      kind: auto
      en: Until its next turn, attackers that it sees have Disadvantage and its Dexterity saves Advantage.
      fr: Jusqu’à son prochain tour, les assaillants qu’elle voit ont le Désavantage et ses sauvegardes de Dextérité l’Avantage.

- id: condition-dying
  name: { en: Dying, fr: Mourant }
  rules:
    - id: condition-dying
      kind: auto
      en: Is Unconscious at 0 Hit Points, and makes a death save each turn.
      fr: Est Inconsciente à 0 point de vie, et fait une sauvegarde contre la mort à chaque tour.

- id: condition-ethereal
  name: { en: Ethereal, fr: Éthéré }
  rules:
    - id: condition-ethereal
      kind: auto
      en: Is on the Ethereal Plane. It sees the world, but neither can affect the other, and only Truesight or its like sees it.
      fr: Est sur le plan Éthéré. Elle voit le monde, mais aucun des deux n’agit sur l’autre, et seule la Vision véritable ou son équivalent la voit.

- id: condition-handsBound
  name: { en: Hands bound, fr: Mains liées }
  rules:
    - id: condition-handsBound
      kind: auto
      en: Cannot make the gestures of a spell.
      fr: Ne peut faire les gestes d’un sort.

- id: condition-hidden
  name: { en: Hidden, fr: Caché }
  rules:
    - id: condition-hidden
      kind: auto
      en: Is Invisible until it attacks, speaks a spell, makes a noise or is found.
      fr: Est Invisible jusqu’à ce qu’elle attaque, prononce un sort, fasse du bruit ou soit trouvée.

- id: condition-inspired
  name: { en: Heroic Inspiration, fr: Inspiration héroïque }
  rules:
    - id: condition-inspired
      kind: auto
      en: May roll one die again. The card offers it after a failure.
      fr: Peut relancer un dé. La carte le propose après un échec.

- id: condition-readied
  name: { en: Readied action, fr: Action préparée }
  rules:
    - id: condition-readied
      kind: auto
      en: Waits for a trigger. What it then does takes its Reaction.
      fr: Attend un déclencheur. Ce qu’elle fait alors prend sa Réaction.

- id: condition-stable
  name: { en: Stable, fr: Stable }
  rules:
    - id: condition-stable
      kind: auto
      en: Is Unconscious at 0 Hit Points, but no longer dying.
      fr: Est Inconsciente à 0 point de vie, mais n’est plus mourante.

- id: condition-suffocating
  name: { en: Suffocating, fr: Asphyxie }
  rules:
    - id: condition-suffocating
      kind: auto
      en: Is out of air, and gains a level of Exhaustion at the end of each turn.
      fr: Manque d’air, et gagne un niveau d’Épuisement à la fin de chaque tour.

- id: condition-surprised
  name: { en: Surprised, fr: Surpris }
  rules:
    - id: condition-surprised
      kind: auto
      en: Rolls Initiative with Disadvantage. Tick it before rolling.
      fr: Joue l’Initiative avec le Désavantage. Cochez-le avant le jet.

- id: condition-difficultTerrain
  name: { en: In Difficult Terrain, fr: En Terrain difficile }
  rules:
    - id: condition-difficultTerrain
      kind: auto
      en: Every step costs double.
      fr: Chaque pas coûte le double.

- id: condition-halfCover
  name: { en: Half Cover, fr: Demi-abri }
  rules:
    - id: condition-halfCover
      kind: auto
      en: Has +2 to AC and Dexterity saves.
      fr: A +2 à la CA et aux sauvegardes de Dextérité.

- id: condition-threeQuartersCover
  name: { en: Three-Quarters Cover, fr: Abri supérieur }
  rules:
    - id: condition-threeQuartersCover
      kind: auto
      en: Has +5 to AC and Dexterity saves, and can hide.
      fr: A +5 à la CA et aux sauvegardes de Dextérité, et peut se cacher.

- id: condition-totalCover
  name: { en: Total Cover, fr: Abri total }
  rules:
    - id: condition-totalCover
      kind: auto
      en: Cannot be seen or targeted, and areas miss it.
      fr: Ne peut être ni vue ni ciblée, et les zones l’épargnent.

- id: condition-lightlyObscured
  name: { en: Lightly Obscured, fr: Visibilité réduite }
  rules:
    - id: condition-lightlyObscured
      kind: auto
      en: Its Perception by sight has Disadvantage.
      fr: Sa Perception par la vue a le Désavantage.

- id: condition-heavilyObscured
  name: { en: Heavily Obscured, fr: Visibilité nulle }
  rules:
    - id: condition-heavilyObscured
      kind: auto
      en: Can neither see nor be seen, except by Blindsight.
      fr: Ne peut ni voir ni être vue, sauf par la Vision aveugle.

- id: condition-magicalDarkness
  name: { en: In magical Darkness, fr: Dans des Ténèbres magiques }
  rules:
    - id: condition-magicalDarkness
      kind: auto
      en: Is in a Darkness that neither lamps nor Darkvision pierce.
      fr: Est dans des Ténèbres que ne percent ni les lampes ni la Vision dans le noir.

- id: condition-silenced
  name: { en: Silenced, fr: Réduit au silence }
  rules:
    - id: condition-silenced
      kind: auto
      en: Hears nothing, and cannot speak a spell.
      fr: N’entend rien et ne peut prononcer un sort.
