# Bones that like the right neighbour.
format: 1
name: {en: Jumble sale, cs: Bleší trh}
cards:
  broad-shoulders:
    name: {en: Broad shoulders, cs: Široká ramena}
    nickname: {en: of Greater Shrugging, cs: z Ramenatic}
    text:
      en: Good for crying on.
      cs: Dělá ramena. Nic jiného neumí.
    kind: heavy
    tags: [trunk]
    joints: 4
    weight: 2
    effects:
      - {do: boost, stat: attack, per: {is: hand, where: linked}}
  hula-hips:
    name: {en: Hula hips, cs: Taneční pánev}
    nickname: {en: of Honolulu, cs: z Tanečních}
    text:
      en: They do not lie. They wobble.
      cs: Z tanečních si pamatuje jen raut.
    kind: heavy
    tags: [trunk]
    joints: 4
    weight: 3
    defence: 1
    effects:
      - {do: boost, stat: rear-damage, per: {is: leg, where: linked}}
  swan-neck:
    name: {en: Swan neck, cs: Labutí krk}
    nickname: {en: the Graceful, cs: Labuťák}
    text:
      en: It can break a man's arm. Ask anyone.
      cs: Zpívá jen jednou, zato dlouho.
    kind: heavy
    tags: [neck]
    joints: 3
    weight: 2
    effects:
      - {do: boost, stat: attack, needs: {is: head, where: linked}}
      - {do: boost, stat: pierce, needs: {is: head, where: linked}}
  sulky-skull:
    name: {en: Sulky skull, cs: Uražená lebka}
    nickname: {en: Grumpy, cs: Mrzout}
    text:
      en: It knows what you did. It is not saying.
      cs: Nic jí není. Vůbec nic.
    kind: fragile
    tags: [head]
    joints: 1
    weight: 2
    effects:
      - {do: boost, stat: attack, amount: 2, unless: {is: head, other: true, within: 2}}
  gossip-skull:
    name: {en: Gossip's skull, cs: Lebka drbny}
    nickname: {en: Mabel, cs: Drbna}
    text:
      en: You did not hear it from her.
      cs: Ale ode mě to nemáte.
    kind: fragile
    tags: [head]
    joints: 3
    weight: 2
    effects:
      - {do: boost, stat: attack, per: {is: head, where: linked, at_most: 2}}
  boxer-arm:
    name: {en: Boxer's arm, cs: Boxerská paže}
    nickname: {en: Southpaw, cs: Ranař}
    text:
      en: It still answers the doorbell with a left hook.
      cs: Když někdo zazvoní, začne druhé kolo.
    kind: fragile
    tags: [hand]
    joints: 2
    weight: 2
    effects:
      - {do: boost, stat: front, needs: {is: head, where: linked}}
      - {do: boost, stat: attack, needs: {is: head, where: linked}}
  stork-leg:
    name: {en: Stork leg, cs: Čapí noha}
    nickname: {en: Stilts, cs: Čapoun}
    text:
      en: It has always wondered what a second one is for.
      cs: Celý život stála sama.
    kind: fragile
    tags: [leg]
    joints: 2
    weight: 1
    carries: 14
    jumps: 7
    effects:
      - {do: boost, stat: legs, needs: {is: leg, where: linked}}
  rolling-pin:
    name: {en: Rolling pin, cs: Váleček na nudle}
    nickname: {en: the Baker, cs: Pekař}
    text:
      en: And what time do you call this?
      cs: Kde ses zase toulal?
    kind: item
    tags: [weapon]
    weight: 2
    effects:
      - {do: boost, stat: face-damage, amount: 3}
  woolly-scarf:
    name: {en: Woolly scarf, cs: Šála od babičky}
    nickname: {en: the Snug, cs: Zachumlaný}
    text:
      en: You will catch your death. Again.
      cs: Vem si ji, ať si neuženeš smrt. Zase.
    kind: accessory
    tags: [clothes]
    attaches_to: [bone]
    weight: 1
    effects:
      - {do: boost, stat: defence, per: {where: linked, every: 2}}
      - {do: absorb, amount: 2}
  helping-hand:
    name: {en: Helping hand, cs: Sousedská výpomoc}
    text:
      en: He wants it back by Sunday.
      cs: Do neděle ji chce soused zpátky.
    kind: spell
    cast: [own-turn]
    effects:
      - {do: heal, amount: 3}
      - {do: more-light, if: behind}
