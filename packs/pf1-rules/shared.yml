# What both games rule alike.
- from: dnd35
  topics: [35-*, condition-*]
  except:
    - 35-ABIL
    - 35-CBT-SWALLOW
    - 35-CBT-TURN
    - 35-CHARM
    - 35-DEATH
    - 35-DIS
    - 35-DR
    - 35-FH
    - 35-INV
    - 35-KIND
    - 35-LVL
    - 35-NEG
    - 35-PLA
    - 35-POI
    - 35-PSI
    - 35-REGEN
    - 35-TURN
    - condition-commanded
    - condition-grappling
    - condition-nullPsionics
    - condition-psionicFocus
