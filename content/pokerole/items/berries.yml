# yaml-language-server: $schema=../../../schemas/pokerole-items.schema.json
- id: aspear-berry
  name: Aspear Berry
  pocket: berry
  effects:
    - {when: [enters, gains-condition], if: {user: [frozen]}, cures: [frozen], spends: true}
    - {when: [used], cures: [frozen]}

- id: cheri-berry
  name: Cheri Berry
  pocket: berry
  effects:
    - {when: [enters, gains-condition], if: {user: [paralysed]}, cures: [paralysed], spends: true}
    - {when: [used], cures: [paralysed]}

- id: chesto-berry
  name: Chesto Berry
  pocket: berry
  effects:
    - {when: [enters, gains-condition], if: {user: [sleep]}, cures: [sleep], spends: true}
    - {when: [used], cures: [sleep]}

- id: lum-berry
  name: Lum Berry
  pocket: berry
  effects:
    - {when: [enters, gains-condition], if: {user: [ailment]}, cures: [ailment], spends: true}
    - {when: [used], cures: [ailment]}

- id: oran-berry
  name: Oran Berry
  pocket: berry
  effects:
    - {when: [enters, damaged], if: {is: half-hp}, heals: 1, spends: true}
    - {when: [used], heals: 1}

- id: pecha-berry
  name: Pecha Berry
  pocket: berry
  effects:
    - {when: [enters, gains-condition], if: {user: [poison]}, cures: [poison], spends: true}
    - {when: [used], cures: [poison]}

- id: persim-berry
  name: Persim Berry
  pocket: berry
  effects:
    - {when: [enters, gains-condition], if: {user: [confused]}, cures: [confused], spends: true}
    - {when: [used], cures: [confused]}

- id: rawst-berry
  name: Rawst Berry
  pocket: berry
  effects:
    - {when: [enters, gains-condition], if: {user: [burn-1, burn-2]}, cures: [burn-1, burn-2], spends: true}
    - {when: [used], cures: [burn-1, burn-2]}

- id: sitrus-berry
  name: Sitrus Berry
  pocket: berry
  effects:
    - {when: [enters, damaged], if: {is: half-hp}, heals: 3, spends: true}
    - {when: [used], heals: 3}
