- name: { en: Extra Turning, fr: Emprise sur les morts-vivants }
  type: feat
  icon: holy-symbol
  traits:
    - { kind: modifier, to: turningUses, value: 4 }

- name: { en: Improved Turning, fr: Science du renvoi }
  type: feat
  icon: holy-symbol
  traits:
    - { kind: modifier, to: turningLevel, value: 1 }

- name: { en: Improved Bull Rush, fr: Science de la bousculade }
  type: feat
  icon: charging-bull
  traits:
    - { kind: quality, id: improvedBullRush }
    - { kind: modifier, to: bullRush, value: 4 }

- name: { en: Improved Disarm, fr: Science du désarmement }
  type: feat
  icon: drop-weapon
  traits:
    - { kind: quality, id: improvedDisarm }
    - { kind: modifier, to: disarm, value: 4 }

- name: { en: Improved Sunder, fr: Science de la destruction }
  type: feat
  icon: shattered-sword
  traits:
    - { kind: quality, id: improvedSunder }
    - { kind: modifier, to: sunder, value: 4 }

- name: { en: Improved Trip, fr: Science du croc-en-jambe }
  type: feat
  icon: foot-trip
  traits:
    - { kind: quality, id: improvedTrip }
    - { kind: modifier, to: trip, value: 4 }
