format: 1
name: {en: Swamp, cs: Bažina}
cards:
  spine: 4
  skull: {count: 4, attack: 7}
  heron-leg:
    count: 3
    name: {en: Heron leg, cs: Volavčí noha}
    text: Stands for hours.
    kind: fragile
    tags: [leg, bird]
    joints: 1
    weight: -1
    attack: 2
    defence: 3
    carries: 6
    jumps: 4
    effects:
      - {when: lost, do: hurt, amount: 2, if: behind}
    nickname: Wader
    picture: |2
        |
       _|
  reeds: {kind: accessory, attaches_to: [leg], side_defence: 2}
  oar: {count: 0, kind: item, attack: 1}
  fog:
    count: 2
    kind: spell
    cast: [own-turn, attacked]
    effects:
      - {do: boost, target: own-skeleton, stat: attack, match: [head], needs: [leg], unless: [item], per: [bird]}
