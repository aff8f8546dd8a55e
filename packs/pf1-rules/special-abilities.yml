- id: PF-TYPE
  name: { en: Kinds of special ability, fr: Types de pouvoirs spéciaux }
  rules:
    - id: PF-TYPE-1
      kind: auto
      en: An extraordinary ability is no magic. It provokes nothing, and dispelling, spell resistance and antimagic leave it alone.
      fr: Un pouvoir extraordinaire n’est pas magique. Il ne provoque rien, et ni la dissipation, ni la résistance à la magie, ni l’antimagie ne l’affectent.
    - id: PF-TYPE-2
      kind: auto
      en: A spell-like ability provokes, can be dispelled, meets spell resistance and fails in antimagic. It takes no part in counterspelling.
      fr: Un pouvoir magique provoque, peut être dissipé, se heurte à la résistance à la magie et échoue dans l’antimagie. Il ne contre pas et ne peut être contré.
    - id: PF-TYPE-3
      kind: auto
      en: A supernatural ability provokes nothing, and only antimagic stops it.
      fr: Un pouvoir surnaturel ne provoque rien, et seule l’antimagie l’arrête.
    - id: PF-TYPE-4
      kind: auto
      explains: [35-SR-1, PSI-PR-1]
      en: Before any save, d20 + caster level must reach a target’s spell resistance, or that target is spared.
      fr: Avant toute sauvegarde, d20 + niveau de lanceur de sorts doit atteindre la résistance à la magie de la cible, sans quoi elle est épargnée.
    - id: PF-TYPE-5
      kind: auto
      explains: [35-AM-1]
      en: Magic cannot be used in antimagic, does nothing to those inside, and lies dormant there if it was already running.
      fr: Dans une zone d’antimagie, la magie est inutilisable, sans effet sur les occupants, et mise en sommeil si elle agissait déjà.

- id: PF-BON
  name: { en: Ability bonuses, fr: Bonus de caractéristique }
  rules:
    - id: PF-BON-1
      kind: auto
      en: A temporary bonus leaves the score as it is, and raises the modifier by 1 for each full 2 points. Of one type, only the best counts.
      fr: Un bonus temporaire ne change pas la valeur et augmente le modificateur de 1 par tranche complète de 2 points. Dans un même type, seul le meilleur compte.
    - id: PF-BON-2
      kind: auto
      en: Strength reaches its skills, melee attacks, the damage that rests on it, CMD, and the CMB of anyone Small or larger.
      fr: La Force joue sur ses compétences, les attaques de corps à corps, les dégâts qui en dépendent, le DMD, et le BMO dès la taille P.
    - id: PF-BON-3
      kind: auto
      en: Dexterity reaches its skills, ranged attacks, initiative, Reflex, AC, CMD, and the CMB of anyone Tiny or smaller.
      fr: La Dextérité joue sur ses compétences, les attaques à distance, l’initiative, les Réflexes, la CA, le DMD, et le BMO jusqu’à la taille TP.
    - id: PF-BON-4
      kind: auto
      en: Constitution reaches Fortitude. Each point of modifier adds a hit point per Hit Die, current and maximum, which goes when the bonus does.
      fr: La Constitution joue sur la Vigueur. Chaque point de modificateur ajoute un point de vie par DV, actuel et maximal, repris à la fin du bonus.
    - id: PF-BON-5
      kind: auto
      en: The mental abilities reach their skills and the DCs that rest on them. Wisdom also reaches Will, and Charisma the DC of channelled energy.
      fr: Les caractéristiques mentales jouent sur leurs compétences et les DD qui en dépendent. La Sagesse joue aussi sur la Volonté, et le Charisme sur le DD de canalisation.
    - id: PF-BON-6
      kind: auto
      en: A bonus that lasts more than a day joins the score itself after 24 hours. It can still be removed.
      fr: Un bonus qui dure plus d’un jour s’intègre à la valeur au bout de 24 heures. Il peut toujours être retiré.
  rulings:
    - en: Bonuses, damage and penalties are each rounded on their own total.
      fr: Bonus, affaiblissements et pénalités s’arrondissent chacun sur leur propre total.
    - en: A bonus of exactly 24 hours stays temporary. A worn item’s counts in the score at once.
      fr: Un bonus d’exactement 24 heures reste temporaire. Celui d’un objet porté compte aussitôt dans la valeur.

- id: PF-ABD
  name: { en: "Ability damage, penalties and drain", fr: "Affaiblissement, pénalité et diminution" }
  rules:
    - id: PF-ABD-1
      kind: auto
      explains: [35-ABIL-1, 35-ABIL-6]
      en: Damage leaves the score as it is, and lowers the modifier by 1 for each full 2 points. A creature that lacks the score takes none.
      fr: L’affaiblissement ne change pas la valeur et abaisse le modificateur de 1 par tranche complète de 2 points. Une créature dépourvue de la caractéristique n’en subit pas.
    - id: PF-ABD-2
      kind: auto
      en: While damage equals the score or more, the creature is unconscious. For Constitution, it is dead.
      fr: Tant que l’affaiblissement atteint la valeur, la créature est inconsciente. Pour la Constitution, elle est morte.
    - id: PF-ABD-3
      kind: auto
      explains: [35-ABIL-2]
      en: Each ability sheds 1 point of damage with a night’s rest, and 2 with a day in bed.
      fr: Chaque caractéristique récupère 1 point par nuit de repos, et 2 par journée au lit.
    - id: PF-ABD-4
      kind: auto
      en: A penalty counts as damage does while it lasts, but stops 1 short of the score, so it never fells anyone.
      fr: "Une pénalité compte comme un affaiblissement tant qu’elle dure, mais s’arrête à 1 point de la valeur : elle ne terrasse personne."
    - id: PF-ABD-5
      kind: auto
      explains: [35-ABIL-3]
      en: Drain lowers the score itself, and only magic such as restoration gives it back. At Constitution 0 the creature dies.
      fr: La diminution abaisse la valeur elle-même, et seule une magie comme restauration la rend. À 0 en Constitution, la créature meurt.

- id: PF-AFF
  name: { en: Afflictions, fr: Afflictions }
  rules:
    - id: PF-AFF-1
      kind: auto
      en: Poisons, diseases and curses follow one rule. A save on exposure avoids it. On a failure it takes hold, and strikes at once unless it has an onset.
      fr: Poisons, maladies et malédictions suivent une même règle. Une sauvegarde à l’exposition l’évite. En cas d’échec, l’affliction s’installe et frappe aussitôt, sauf incubation.
    - id: PF-AFF-2
      kind: auto
      en: Nothing happens during the onset. The first periodic save comes as it ends.
      fr: Rien ne se passe pendant l’incubation. La première sauvegarde périodique a lieu à son terme.
    - id: PF-AFF-3
      kind: auto
      en: There is one save a period until the stated number is spent, and each failure brings the effect. With no frequency, the effect comes once.
      fr: Il y a une sauvegarde par période, jusqu’au nombre indiqué, et chaque échec inflige l’effet. Sans fréquence, l’effet ne survient qu’une fois.
    - id: PF-AFF-4
      kind: auto
      en: The stated run of saves cures it, and a failure starts the run again. Some are cured by no saves. The harm done stays.
      fr: La série de réussites indiquée la guérit, et un échec remet la série à zéro. Certaines ne guérissent pas ainsi. Le mal déjà fait demeure.
    - id: PF-AFF-5
      kind: auto
      en: Rest heals none of its damage, to hit points or abilities, until it is over.
      fr: Le repos ne soigne aucun de ses dégâts ni affaiblissements tant qu’elle dure.
    - id: PF-AFF-6
      kind: auto
      en: A further dose of a poison is saved against at +2 DC for each dose at work. A failure brings the effect, keeps the higher DC and adds half the usual duration. One cure ends all doses. Diseases do not build up.
      fr: Une dose supplémentaire de poison se sauvegarde à +2 au DD par dose active. Un échec inflige l’effet, conserve ce DD et ajoute la moitié de la durée normale. Une guérison élimine toutes les doses. Les maladies ne se cumulent pas.
    - id: PF-AFF-7
      kind: assist
      en: Magic ends an affliction only on a caster level check against its DC.
      fr: La magie ne met fin à une affliction que sur un test de niveau de lanceur de sorts contre son DD.
    - id: PF-AFF-8
      kind: auto
      explains: [35-POI-4]
      en: A dose of poison on a weapon goes to the next creature that the weapon hits.
      fr: Une dose de poison sur une arme atteint la prochaine créature que l’arme touche.
  rulings:
    - en: The save on exposure is not one of the numbered saves, and a save against a new dose never counts towards the cure.
      fr: La sauvegarde à l’exposition ne fait pas partie du nombre indiqué, et celle contre une nouvelle dose ne compte jamais pour la guérison.
    - en: In a fight, each save comes at the initiative count of the exposure.
      fr: En combat, chaque sauvegarde a lieu au rang d’initiative de l’exposition.

- id: PF-NEG
  name: { en: Negative levels, fr: Niveaux négatifs }
  rules:
    - id: PF-NEG-1
      kind: auto
      explains: [35-NEG-2]
      en: Each gives −1 to attacks, saves, checks, CMB, CMD and whatever goes by level, and takes 5 current and maximum hit points until it is removed. No spell is lost.
      fr: Chacun impose −1 aux attaques, sauvegardes et tests, au BMO, au DMD et à tout ce qui dépend du niveau, et retire 5 points de vie actuels et maximaux jusqu’à sa disparition. Aucun sort n’est perdu.
    - id: PF-NEG-2
      kind: auto
      explains: [35-NEG-6]
      en: A creature with as many negative levels as Hit Dice dies.
      fr: Une créature qui a autant de niveaux négatifs que de DV meurt.
    - id: PF-NEG-3
      kind: auto
      explains: [35-NEG-5, 35-NEG-9]
      en: After 24 hours each has its own Fortitude save. Success removes it. Failure makes it permanent, and then only restoration helps.
      fr: Après 24 heures, chacun donne lieu à un jet de Vigueur. Une réussite l’élimine. Un échec le rend permanent, et seule une restauration y remédie.
    - id: PF-NEG-4
      kind: auto
      explains: [35-NEG-7]
      en: A critical hit drains twice as many. The drainer gains 5 temporary hit points for each, for an hour.
      fr: Un coup critique en inflige deux fois plus. L’attaquant gagne 5 points de vie temporaires pour chacun, pendant une heure.
  rulings:
    - en: The levels’ penalty counts on these saves, and saves that fall together use one bonus.
      fr: Le malus des niveaux compte à ces jets, et ceux qui tombent ensemble utilisent le même bonus.

- id: PF-DEATH
  name: { en: Death attacks, fr: Attaques de mort }
  rules:
    - id: PF-DEATH-1
      kind: auto
      explains: [35-DEATH-1]
      en: Whoever fails the save dies on the spot, past stabilising or healing.
      fr: Qui rate la sauvegarde meurt sur le coup, sans stabilisation ni soins possibles.
    - id: PF-DEATH-2
      kind: auto
      en: However it died, a corpse has hit points of minus its Constitution score.
      fr: Quelle que soit la cause de sa mort, un cadavre a des points de vie égaux à l’opposé de sa Constitution.
    - id: PF-DEATH-3
      kind: auto
      explains: [35-DEATH-3, PSI-LIFE-1, PSI-LIFE-2]
      en: Raise dead fails on the victim of a death attack. A willing soul comes back with two permanent negative levels, or one after a resurrection; at level 1 it loses 2 Constitution instead.
      fr: Rappel à la vie échoue sur la victime d’une attaque de mort. Une âme consentante revient avec deux niveaux négatifs permanents, un seul après une résurrection ; au niveau 1, elle perd 2 points de Constitution à la place.
    - id: PF-DEATH-4
      kind: auto
      en: Death ward gives +4 morale on saves against death, a save where there would be none, and immunity to energy drain.
      fr: Protection contre la mort donne +4 de moral aux sauvegardes contre la mort, un jet là où il n’y en aurait pas, et l’immunité à l’absorption d’énergie.

- id: PF-CHM
  name: { en: Charm and compulsion, fr: Charme et coercition }
  rules:
    - id: PF-CHM-1
      kind: text
      explains: [35-CHARM-1]
      en: A charmed creature sees a friend, but keeps its will, values, loyalties and languages. It fights old allies only to shield that friend, and gently.
      fr: Une créature charmée voit un ami, mais garde sa volonté, ses valeurs, ses loyautés et ses langues. Elle ne combat ses anciens alliés que pour protéger cet ami, et avec retenue.
    - id: PF-CHM-2
      kind: assist
      explains: [35-CHARM-2]
      en: It can refuse an order that goes beyond friendship by winning an opposed Charisma check. The charm holds.
      fr: Elle peut refuser un ordre qui dépasse l’amitié en remportant un test de Charisme opposé. Le charme demeure.
    - id: PF-CHM-3
      kind: assist
      en: It refuses a suicidal or plainly dangerous order. An abhorrent one gives it a new save to end the charm.
      fr: Elle refuse un ordre suicidaire ou manifestement dangereux. Un ordre odieux lui donne une nouvelle sauvegarde pour rompre le charme.
    - id: PF-CHM-4
      kind: auto
      explains: [35-CHARM-3]
      en: Any attack on it by the charmer or the charmer’s allies ends the charm, even a miss.
      fr: Toute attaque du charmeur ou de ses alliés contre elle rompt le charme, même ratée.
    - id: PF-CHM-5
      kind: text
      explains: [35-CHARM-4]
      en: A compulsion forces obedience. Neither it nor a charm makes its subject offer anything unasked.
      fr: Une coercition force l’obéissance. Ni elle ni un charme ne poussent le sujet à offrir quoi que ce soit de lui-même.

- id: PF-NRG
  name: { en: "Immunity, vulnerability and resistance", fr: "Immunité, vulnérabilité et résistance" }
  rules:
    - id: PF-NRG-1
      kind: auto
      explains: [35-FIRE-1, 35-COLD-1, 35-TYPE-1]
      en: What a creature is immune to does nothing to it, side effects included.
      fr: Ce contre quoi une créature est immunisée ne lui fait rien, effets secondaires compris.
    - id: PF-NRG-2
      kind: auto
      explains: [35-FIRE-2, 35-COLD-2]
      en: A vulnerable creature takes half as much again, saved or not. If the weakness is to no kind of damage, it has −4 on saves against it instead.
      fr: Une créature vulnérable subit moitié plus de dégâts, sauvegarde réussie ou non. Si la faiblesse ne porte pas sur un type de dégâts, elle a −4 aux sauvegardes à la place.
    - id: PF-NRG-3
      kind: auto
      explains: [35-RES-1, 35-RES-2]
      en: Resistance comes off each attack of its energy. Of several, the best counts.
      fr: La résistance se retranche de chaque attaque de son énergie. S’il y en a plusieurs, la meilleure compte.
  rulings:
    - en: The order is the save, the half for being incorporeal, resistance or damage reduction, then vulnerability.
      fr: "L’ordre est : sauvegarde, moitié pour l’intangibilité, résistance ou réduction des dégâts, puis vulnérabilité."

- id: PF-INV
  name: { en: Invisibility, fr: Invisibilité }
  rules:
    - id: PF-INV-1
      kind: auto
      explains: [35-INV-1]
      en: Neither sight nor darkvision finds it. Even in the right square, half of all hits miss; the GM may lower that for something huge and slow.
      fr: Ni la vue ni la vision dans le noir ne la révèlent. Même dans la bonne case, un coup sur deux la rate ; le MJ peut réduire ce risque pour une créature énorme et lente.
    - id: PF-INV-2
      kind: auto
      en: While unseen it takes critical hits, but no sneak attack or favoured enemy damage.
      fr: Tant qu’on ne la voit pas, elle subit les coups critiques, mais pas les dégâts d’attaque sournoise ou d’ennemi juré.
    - id: PF-INV-3
      kind: assist
      en: Within 30 ft, Perception DC 20 tells that it is there, and 20 more gives its square.
      fr: À 9 m ou moins, un test de Perception de DD 20 révèle sa présence, et 20 de plus sa case.
    - id: PF-INV-4
      kind: assist
      explains: [35-INV-5]
      en: That DC takes −20 if it fights, speaks, runs or charges, −10 at full speed, −5 at half, and +20 if still. Stealth adds its check + 20. Add 1 for each 10 ft, 5 for a door, 15 for a stone wall.
      fr: Ce DD prend −20 si elle combat, parle, court ou charge, −10 à pleine vitesse, −5 à mi-vitesse et +20 si elle est immobile. La Discrétion ajoute son test + 20. Ajoutez 1 par 3 m, 5 pour une porte, 15 pour un mur de pierre.
    - id: PF-INV-5
      kind: assist
      en: "Groping is a standard action: a harmless touch attack into two adjacent squares, with the miss chance. Success locates it until it moves."
      fr: "Chercher à tâtons est une action simple : une attaque de contact inoffensive dans deux cases adjacentes, avec le risque de rater. Une réussite la localise jusqu’à ce qu’elle bouge."
    - id: PF-INV-6
      kind: auto
      explains: [35-INV-6]
      en: Its melee hit shows the victim its square until it moves, unless it reaches farther than 5 ft.
      fr: Son coup au corps à corps révèle sa case à la victime jusqu’à ce qu’elle bouge, sauf si son allonge dépasse 1,50 m.
    - id: PF-INV-7
      kind: assist
      explains: [35-INV-7]
      en: Whoever has not located it picks a square. An empty square and a miss look alike.
      fr: Qui ne l’a pas localisée choisit une case. Une case vide et un coup raté ne se distinguent pas.
    - id: PF-INV-8
      kind: text
      en: What it picks up shows until tucked away. Flour, tracks and its own light betray it, and divinations work. It can still use Stealth.
      fr: Ce qu’elle ramasse reste visible tant qu’elle ne le range pas. Farine, traces et lumière portée la trahissent, et les divinations fonctionnent. Elle peut user de Discrétion.
    - id: PF-INV-9
      kind: assist
      en: In water its square is plain, and only 20% of hits miss.
      fr: Dans l’eau, sa case est évidente et seuls 20 % des coups la ratent.
    - id: PF-INV-10
      kind: auto
      en: Scent notices it within 30 ft and gives its square within 5. Neither scent nor blindsense lifts the miss chance.
      fr: L’odorat la détecte à 9 m et donne sa case à 1,50 m. Ni l’odorat ni la perception aveugle n’ôtent le risque de rater.
    - id: PF-INV-11
      kind: auto
      explains: [35-INV-8]
      en: With Blind-Fight, a melee miss chance is rolled twice and both must miss. An option rolls once, at 25%.
      fr: Avec Combat en aveugle, le risque de rater au corps à corps se joue deux fois, et les deux jets doivent échouer. Une option le joue une fois, à 25 %.
    - id: PF-INV-12
      kind: auto
      en: Within its range, blindsight pays invisibility no heed.
      fr: Dans sa portée, la vision aveugle ignore l’invisibilité.
    - id: PF-INV-13
      kind: auto
      en: The ethereal are invisible, and beyond hearing, scent, blindsight and Blind-Fight. Of these, only hearing finds an invisible incorporeal creature.
      fr: Les créatures éthérées sont invisibles et échappent à l’ouïe, à l’odorat, à la vision aveugle et au Combat en aveugle. De tout cela, seule l’ouïe trouve une créature intangible invisible.
    - id: PF-INV-14
      kind: auto
      en: An invisible creature has no gaze attack.
      fr: Une créature invisible n’a pas d’attaque de regard.
    - id: PF-INV-15
      kind: auto
      en: It has +2 to attack those who cannot see it, and they lose their Dexterity bonus to AC. Attacking ends it only if its source says so.
      fr: Elle a +2 pour attaquer ceux qui ne la voient pas, et ils perdent leur bonus de Dextérité à la CA. Attaquer n’y met fin que si sa source le précise.
  rulings:
    - en: An attacker who sees it after all, by blindsight or true seeing, deals its extra damage.
      fr: Un attaquant qui la voit malgré tout, par vision aveugle ou vision lucide, inflige ses dégâts supplémentaires.

- id: PF-DR
  name: { en: Damage reduction, fr: Réduction des dégâts }
  rules:
    - id: PF-DR-1
      kind: auto
      explains: [35-DR-1, 35-DR-5, 35-DR-9]
      en: It comes off each weapon hit, down to 0, unless the weapon is what it names. Of several, the best that applies counts. A supernatural one lapses in antimagic.
      fr: Elle se retranche de chaque coup d’arme, jusqu’à 0, sauf si l’arme est de la nature indiquée. S’il y en a plusieurs, la meilleure applicable compte. Surnaturelle, elle cesse dans l’antimagie.
    - id: PF-DR-2
      kind: auto
      explains: [35-DR-7, 35-DR-8]
      en: It does nothing against energy, touch attacks, spells, or spell-like and supernatural abilities.
      fr: Elle ne fait rien contre l’énergie, les attaques de contact, les sorts et les pouvoirs magiques ou surnaturels.
    - id: PF-DR-3
      kind: auto
      explains: [35-DR-2, 35-DR-4]
      en: A +1 weapon counts as magic, +3 also as cold iron and silver, +4 as adamantine, +5 as any alignment, +6 as epic. No bonus stands in for a type of damage.
      fr: Une arme +1 compte comme magique, +3 aussi comme fer froid et argent, +4 comme adamantium, +5 comme tout alignement, +6 comme épique. Aucun bonus ne remplace un type de dégâts.
    - id: PF-DR-4
      kind: auto
      explains: [35-DR-6]
      en: A hit cut to 0 carries no poison or disease of a wound. Energy drain still lands.
      fr: Un coup réduit à 0 ne transmet ni poison ni maladie par blessure. L’absorption d’énergie agit quand même.

- id: PF-REG
  name: { en: Regeneration and fast healing, fr: Régénération et guérison accélérée }
  rules:
    - id: PF-REG-1
      kind: auto
      explains: [35-REGEN-1, 35-FH-1, 35-FH-3]
      en: Both heal their amount as the creature’s turn starts, even below 0 hit points. Neither mends hunger, thirst or suffocation.
      fr: Toutes deux soignent leur valeur au début du tour de la créature, même sous 0 point de vie. Aucune ne répare la faim, la soif ou l’asphyxie.
    - id: PF-REG-2
      kind: auto
      explains: [35-REGEN-5]
      en: While regeneration works, no wound kills, though below 0 the creature is unconscious. Fast healing gives no such shelter.
      fr: Tant que la régénération agit, aucune blessure ne tue, même si la créature est inconsciente sous 0. La guérison accélérée n’offre pas cet abri.
    - id: PF-REG-3
      kind: auto
      en: Any damage of a listed kind stops regeneration, from that hit to the end of the creature’s next turn. Meanwhile it can die.
      fr: Tout dégât d’un type indiqué interrompt la régénération, de ce coup à la fin du prochain tour de la créature. Elle peut alors mourir.

- id: PF-INC
  name: { en: Incorporeal and unliving creatures, fr: Créatures intangibles et non vivantes }
  rules:
    - id: PF-INC-1
      kind: auto
      explains: [35-INC-1, 35-INC-2]
      en: Nothing mundane harms the incorporeal. Corporeal magic, weapons included, deals half damage, with no miss chance.
      fr: Rien d’ordinaire ne blesse une créature intangible. La magie tangible, armes comprises, inflige la moitié des dégâts, sans risque de rater.
    - id: PF-INC-2
      kind: auto
      explains: [35-INC-3]
      en: Force, ghost touch, channelled energy and other incorporeal creatures have their full effect.
      fr: La force, les armes spectrales, l’énergie canalisée et les autres intangibles ont leur plein effet.
    - id: PF-INC-3
      kind: auto
      en: Corporeal magic that deals no damage fails half the time, unless it is of force.
      fr: La magie tangible qui n’inflige pas de dégâts échoue une fois sur deux, sauf les effets de force.
    - id: PF-INC-4
      kind: auto
      explains: [35-INC-4]
      en: Only ghost touch deals it critical or precision damage.
      fr: Seule une arme spectrale lui inflige des coups critiques ou des dégâts de précision.
    - id: PF-INC-5
      kind: auto
      explains: [35-TYPE-4, 35-TYPE-2]
      en: Corporeal undead, constructs and plants take critical and precision damage; elementals, oozes and swarms do not. Undead and constructs ignore poison, disease, death, mind effects and energy drain, and are destroyed at 0 hit points.
      fr: Morts-vivants tangibles, créatures artificielles et plantes subissent critiques et dégâts de précision ; élémentaires, vases et nuées non. Morts-vivants et créatures artificielles ignorent poison, maladie, mort, effets mentaux et absorption d’énergie, et sont détruits à 0 point de vie.
