# Sabotage.
format: 1
name: {en: Jumble sale, cs: Bleší trh}
cards:
  sawhorse:
    name: {en: Sawhorse, cs: Koza na dříví}
    nickname: {en: of the Woodshed, cs: z Dřevníku}
    text:
      en: It has stood for a lot.
      cs: Ta už toho ustála.
    kind: heavy
    tags: [trunk, leg]
    joints: 4
    weight: 3
    carries: 8
    jumps: 4
    effects:
      - {do: boost, stat: front, per: {is: hand, where: linked, at_most: 2}}
  beaver-skull:
    name: {en: Beaver skull, cs: Bobří lebka}
    nickname: {en: Chip, cs: Bobřík}
    text:
      en: It sees a log in everyone.
      cs: V každém vidí hlavně dřevo.
    kind: heavy
    tags: [head]
    joints: 2
    weight: 3
    effects:
      - {do: boost, stat: attack, per: {count: skeletons, where: enemy, at_most: 2}}
  magpie-skull:
    name: {en: Magpie skull, cs: Stračí lebka}
    nickname: {en: Maggie, cs: Straka}
    text:
      en: It was just lying there. On you.
      cs: Vždyť to tam jen tak leželo. Na tobě.
    kind: fragile
    tags: [head]
    joints: 2
    weight: 1
    effects:
      - {when: played, do: steal, target: enemy-part, match: {is: fragile, not: head, shape: end}, pick: may-choose}
  surgeon-arm:
    name: {en: Surgeon's arm, cs: Felčarova ruka}
    nickname: {en: the Doctor, cs: Felčar}
    text:
      en: Was it your left, or mine?
      cs: Levá z vašeho pohledu, nebo z mého?
    kind: fragile
    tags: [hand]
    joints: 2
    weight: 2
    effects:
      - {do: boost, stat: attack, needs: {is: item, where: worn}}
      - {do: boost, stat: pierce, amount: 2, needs: {is: head, where: linked}}
  wishbone:
    name: {en: Wishbone, cs: Kostička přání}
    nickname: {en: the Hopeful, cs: Snílek}
    text:
      en: It wishes that people would stop pulling.
      cs: Přeje si, aby za ni už nikdo netahal.
    kind: fragile
    tags: [trinket]
    joints: 3
    weight: 1
    effects:
      - {do: boost, stat: attack, amount: 2, needs: {where: self, shape: full}}
  bone-saw:
    name: {en: Bone saw, cs: Pilka na kosti}
    nickname: {en: the Surgeon, cs: Pilař}
    text:
      en: This will not hurt me a bit.
      cs: Nebojte, mě to bolet nebude.
    kind: item
    tags: [weapon]
    weight: 1
    attack: 1
    effects:
      - {when: use, cost: play, do: cut, target: enemy-part}
  woodworm:
    name: {en: Woodworm, cs: Červotoč}
    nickname: {en: the Holey, cs: Děravý}
    text:
      en: It likes a place with good connections.
      cs: Má rád bydlení s dobrým spojením.
    kind: accessory
    tags: [pest]
    attaches_to: [bone]
    played_on: enemy
    effects:
      - {do: boost, stat: attack, amount: -1, per: {where: linked, every: 2}}
      - {do: free-play}
  ball-and-chain:
    name: {en: Ball and chain, cs: Koule u nohy}
    nickname: {en: the Convict, cs: Trestanec}
    text:
      en: Till death us do part, it said. It lied.
      cs: Prý dokud nás smrt nerozdělí. Lhala.
    kind: accessory
    tags: [pest, shoe]
    attaches_to: [leg]
    played_on: enemy
    effects:
      - {do: forbid, attack: jump}
      - {do: boost, stat: legs, amount: -1}
      - {do: free-play}
  loose-screw:
    name: {en: Loose screw, cs: O kolečko míň}
    text:
      en: There is always one left over.
      cs: Po každé opravě jedno zbude.
    kind: spell
    cast: [attacked]
    effects:
      - {do: cut, target: enemy-part, match: {shape: end}}
  spring-pruning:
    name: {en: Spring pruning, cs: Jarní řez}
    text:
      en: It will grow back bushier.
      cs: Však ono to zase obrazí.
    kind: spell
    cast: [own-turn]
    effects:
      - {do: destroy, target: enemy-part, match: {is: fragile, shape: end}}
      - {do: hurt, target: you, amount: 2}
