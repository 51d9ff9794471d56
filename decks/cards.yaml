# The stock cards. This is a card set: it defines cards, and the decks in stock/ say how many of each.
format: 1
name: {en: Base set, cs: Základní sada}
cards:
  # Trunks and other heavy bones
  spine:
    name: {en: Spine, cs: Páteř}
    text:
      en: More than most of my colleagues have.
      cs: V našem oboru vzácnost.
    kind: heavy
    tags: [trunk]
    joints: 5
    weight: 2
    effects:
      - {when: played, do: more-light, amount: 1, if: behind}
  ribcage:
    name: {en: Ribcage, cs: Hrudní koš}
    text:
      en: The canary was extra.
      cs: Na houby se s ním chodit nedá. Zkoušeno.
    kind: heavy
    tags: [trunk]
    joints: 4
    weight: 2
    effects:
      - {do: boost, stat: front, amount: 1}
      - {do: boost, stat: back, amount: 1, needs: [head]}
  dino-hip:
    name: {en: Dinosaur hip, cs: Dinosauří kyčel}
    text:
      en: The museum has not counted them lately.
      cs: 'Čekací doba na novou: 66 milionů let.'
    kind: heavy
    tags: [trunk]
    joints: 5
    weight: 3
  turtle-shell:
    name: {en: Turtle shell, cs: Želví krunýř}
    text:
      en: Detached house, one slow owner.
      cs: Garsonka po starší paní, ihned volná.
    kind: heavy
    tags: [trunk, armour]
    joints: 3
    weight: 3
    defence: 1
  centipede-back:
    name: {en: Centipede back, cs: Hřbet stonožky}
    text:
      en: Legs sold separately. That is how they get you.
      cs: Nohy nejsou součástí balení.
    kind: heavy
    tags: [trunk]
    joints: 5
    weight: 1
    effects:
      - {do: boost, stat: attack, amount: 1, needs: [leg]}
  snake-spine:
    name: {en: Snake spine, cs: Hadí páteř}
    text:
      en: Nothing but neck, or nothing but tail. Opinions differ.
      cs: Samý krk, nebo samý ocas. Věda mlčí.
    kind: heavy
    tags: [trunk]
    joints: 2
    effects:
      - {when: played, do: more-light, amount: 1, if: behind}
      - {when: lost, do: hurt, amount: 1}
  coat-rack:
    name: {en: Coat rack, cs: Věšák}
    text:
      en: It was dark, and it had the right sort of posture.
      cs: Za odložené kosti neručíme.
    kind: heavy
    tags: [trunk, hand]
    joints: 4
    weight: 1
    effects:
      - {do: boost, stat: front, amount: 1}
  whale-rib:
    name: {en: Whale rib, cs: Velrybí žebro}
    text:
      en: 'Inscribed on the inside: "Jonah was here."'
      cs: 'Zevnitř je vyryto: „Byl jsem tu. Jonáš.“'
    kind: heavy
    tags: [trunk]
    joints: 4
    weight: 4
  giraffe-neck:
    name: {en: Giraffe neck, cs: Žirafí krk}
    text:
      en: Looks over any shield, and down on its owner.
      cs: Knedlík v krku tu vydrží do jara.
    kind: heavy
    tags: [neck]
    joints: 3
    weight: 1
    effects:
      - {do: boost, stat: pierce, amount: 2}
  croc-tail:
    name: {en: Crocodile tail, cs: Krokodýlí ocas}
    text:
      en: The rest of him is in handbags.
      cs: Zbytek dělá kariéru v galanterii.
    kind: heavy
    tags: [tail]
    joints: 2
    weight: 3
    effects:
      - {do: boost, stat: back, amount: 2}
      - {when: lost, do: block, amount: 3}

  # Heads
  skull:
    name: {en: Human skull, cs: Lidská lebka}
    text:
      en: Alas. I did not know him at all.
      cs: Být, či nebýt? Nikdo se ho neptal.
    kind: fragile
    tags: [head]
    joints: 2
    weight: 2
    effects:
      - {do: boost, stat: attack, amount: 1, needs: [trunk]}
  hen-skull:
    name: {en: Hen skull, cs: Slepičí lebka}
    text:
      en: The hen ran on quite well without it.
      cs: Slepice si ztráty dodnes nevšimla.
    kind: fragile
    tags: [head]
    joints: 1
    effects:
      - {when: played, do: more-light, amount: 1, if: behind}
  cat-skull:
    name: {en: Cat skull, cs: Kočičí lebka}
    text:
      en: Eight lives used, one in fair condition.
      cs: Osm životů vyčerpáno, devátý zachovalý.
    kind: fragile
    tags: [head]
    joints: 1
    weight: 1
    effects:
      - {do: boost, stat: pierce, amount: 1}
      - {when: lost, do: heal, amount: 4}
  carp-head:
    name: {en: Carp head, cs: Kapří hlava}
    text:
      en: Has a bone to pick with you. Has hundreds.
      cs: Za ty tři dny ve vaně se někdo bude zodpovídat.
    kind: fragile
    tags: [head]
    joints: 1
    weight: 2
    effects:
      - {when: lost, do: hurt, amount: 2}
  pumpkin:
    name: {en: Pumpkin, cs: Dýně}
    text:
      en: Not strictly a skull, but the brightest of the lot.
      cs: Lebka to není, ale aspoň jí to v hlavě svítí.
    kind: fragile
    tags: [head]
    joints: 1
    weight: 3
    effects:
      - {when: lost, do: block, amount: 2}
  bull-skull:
    name: {en: Bull skull, cs: Býčí lebka}
    text:
      en: Barred from every china shop in the county.
      cs: Vzít za rohy. Dál návod nepokračuje.
    kind: heavy
    tags: [head]
    joints: 2
    weight: 2
    effects:
      - {do: boost, stat: attack, amount: 1, needs: [leg]}
  rex-skull:
    name: {en: T. rex skull, cs: Tyranosauří lebka}
    text:
      en: Still touchy about the arms.
      cs: O ručičkách před ním nemluvte.
    kind: heavy
    tags: [head]
    joints: 2
    weight: 3
    effects:
      - {do: boost, stat: attack, amount: 1, needs: [leg]}
  vampire-skull:
    name: {en: Vampire skull, cs: Upíří lebka}
    text:
      en: Drinks heavily, holds none of it.
      cs: Pije krev. Zaživa dělal na finančním úřadě.
    kind: fragile
    tags: [head]
    joints: 1
    weight: 2
    effects:
      - {when: hit, do: heal, amount: 1}

  # Legs
  femur:
    name: {en: Femur, cs: Stehenní kost}
    text:
      en: Connected to the hip bone, according to my only textbook.
      cs: Jednou nohou v hrobě. Tohle je ta druhá.
    kind: heavy
    tags: [leg]
    joints: 2
    weight: 1
    carries: 10
    jumps: 8
  elephant-leg:
    name: {en: Elephant leg, cs: Sloní noha}
    text:
      en: Remove the umbrellas before use.
      cs: Původně z komára. Trochu se to přehnalo.
    kind: heavy
    tags: [leg]
    joints: 1
    weight: 3
    carries: 16
    jumps: 3
  kangaroo-leg:
    name: {en: Kangaroo leg, cs: Klokaní noha}
    text:
      en: Dug up from very far down under.
      cs: Kopalo se tak hluboko, až z toho byla Austrálie.
    kind: heavy
    tags: [leg]
    joints: 1
    weight: 2
    carries: 9
    jumps: 9
  horse-leg:
    name: {en: Horse leg, cs: Koňská noha}
    text:
      en: A gift, so I did not look at the other end.
      cs: Darovaná, takže na zuby nikdo nekoukal.
    kind: heavy
    tags: [leg]
    joints: 1
    weight: 1
    carries: 10
    jumps: 3
    effects:
      - {when: lost, do: hurt, amount: 1}
  frog-leg:
    name: {en: Frog leg, cs: Žabí stehýnko}
    text:
      en: Still smells faintly of garlic.
      cs: Pořád je trochu cítit česnekem.
    kind: fragile
    tags: [leg]
    joints: 1
    carries: 8
    jumps: 8
  hen-leg:
    name: {en: Chicken leg, cs: Kuří nožka}
    text:
      en: Formerly load-bearing, at a witch's cottage.
      cs: Ježibaba teď bydlí v přízemí.
    kind: fragile
    tags: [leg]
    joints: 1
    carries: 5
    jumps: 1
    effects:
      - {when: played, do: more-light, amount: 1, if: behind}
  spider-leg:
    name: {en: Spider leg, cs: Pavoučí noha}
    text:
      en: He has seven more. He will hardly notice.
      cs: Má jich ještě sedm, ať nedělá scény.
    kind: fragile
    tags: [leg]
    joints: 2
    carries: 2
    effects:
      - {do: boost, stat: legs, amount: 1}
      - {do: boost, stat: pierce, amount: 1}
  table-leg:
    name: {en: Table leg, cs: Noha od stolu}
    text:
      en: Dinner now slides gently to the left.
      cs: Polévka se u nás od té doby jí z kopce.
    kind: fragile
    tags: [leg]
    joints: 1
    weight: 2
    carries: 14
    effects:
      - {do: boost, stat: front, amount: 1}

  # Hands, wings and odd bones
  arm:
    name: {en: Arm, cs: Paže}
    text:
      en: Second-hand, like the first one.
      cs: Z druhé ruky.
    kind: fragile
    tags: [hand]
    joints: 2
    weight: 1
    effects:
      - {do: boost, stat: attack, amount: 1, needs: [trunk]}
  gorilla-arm:
    name: {en: Gorilla arm, cs: Gorilí paže}
    text:
      en: The knuckles show some road wear.
      cs: Klouby jsou trochu ojeté od chodníku.
    kind: heavy
    tags: [hand]
    joints: 1
    weight: 3
    effects:
      - {do: boost, stat: attack, amount: 1, needs: [trunk]}
  crab-claw:
    name: {en: Crab claw, cs: Krabí klepeto}
    text:
      en: Approaches every problem sideways.
      cs: Roznáší klepy a štípe dříví.
    kind: fragile
    tags: [hand]
    joints: 1
    weight: 1
    effects:
      - {do: boost, stat: pierce, amount: 1}
      - {do: boost, stat: front, amount: 1}
  bat-wing:
    name: {en: Bat wing, cs: Netopýří křídlo}
    text:
      en: One wing. It flies in very small circles.
      cs: S jedním se létá hlavně dokola.
    kind: fragile
    tags: [wing]
    joints: 2
    effects:
      - {do: boost, stat: jumps, amount: 6}
      - {when: lost, do: block, amount: 4}
  funny-bone:
    name: {en: Funny bone, cs: Brňavka}
    text:
      en: Nobody has ever laughed.
      cs: Nejmenší kost s největší slovní zásobou.
    kind: fragile
    tags: [trinket]
    joints: 2
    effects:
      - {when: lost, do: hurt, amount: 3}
  lizard-tail:
    name: {en: Lizard tail, cs: Ještěrčí ocásek}
    text:
      en: Resigns at the first sign of trouble.
      cs: Při prvních potížích podává demisi.
    kind: fragile
    tags: [tail]
    joints: 1
    weight: 1
    effects:
      - {do: boost, stat: back, amount: 1}
      - {when: lost, do: block, amount: 3}
      - {when: lost, do: heal, amount: 2}

  # Accessories
  saucepan:
    name: {en: Saucepan, cs: Kastrol}
    text:
      en: Stops swords, arrows and most advice.
      cs: Chrání před mečem, šípem i dobrou radou.
    kind: accessory
    tags: [hat, armour]
    weight: 2
    side_defence: 3
    attaches_to: [head]
    effects:
      - {when: lost, do: block, amount: 2}
  antlers:
    name: {en: Antlers, cs: Parohy}
    text:
      en: He was the last to find out.
      cs: Dozvěděl se to jako poslední.
    kind: accessory
    tags: [hat]
    weight: 2
    attaches_to: [head]
    effects:
      - {do: boost, stat: attack, amount: 1, needs: [leg]}
      - {do: boost, stat: front, amount: 2, needs: [leg]}
  cursed-crown:
    name: {en: Cursed crown, cs: Prokletá koruna}
    text:
      en: Eleven previous owners, all briefly.
      cs: Jedenáct majitelů, všichni krátce.
    kind: accessory
    tags: [hat]
    weight: 1
    attack: 2
    attaches_to: [head]
    effects:
      - {when: hit, do: hurt, target: you, amount: 1}
  grave-candle:
    name: {en: Grave candle, cs: Dušičková svíčka}
    text:
      en: Borrowed. The owner raised no objection.
      cs: Vypůjčená. Majitel nic nenamítal.
    kind: accessory
    tags: [hat]
    attaches_to: [head]
    effects:
      - {when: turn, do: hurt, amount: 1, if: behind}
  dentures:
    name: {en: Gran's dentures, cs: Babiččiny zuby}
    text:
      en: She wants them back by supper.
      cs: Do večeře musí být zpátky ve skleničce.
    kind: accessory
    tags: [teeth]
    attack: 1
    attaches_to: [head]
    effects:
      - {when: lost, do: hurt, amount: 1}
  coffin-lid:
    name: {en: Coffin lid, cs: Víko od rakve}
    text:
      en: Only slightly scratched, and only on the inside.
      cs: Poškrábané jen trochu, a jen zevnitř.
    kind: accessory
    tags: [armour]
    weight: 1
    side_defence: 2
    attaches_to: [trunk]
  tombstone:
    name: {en: Tombstone, cs: Náhrobek}
    text:
      en: '"Rest in peace" was more of a suggestion.'
      cs: „Odpočívej v pokoji“ bylo jen doporučení.
    kind: accessory
    tags: [ballast]
    weight: 3
    attaches_to: [trunk]
    effects:
      - {when: lost, do: block, amount: 3}
  wasp-nest:
    name: {en: Wasp nest, cs: Vosí hnízdo}
    text:
      en: The tenants came with the property.
      cs: Nájemníci mají smlouvu na dobu neurčitou.
    kind: accessory
    tags: [trinket]
    weight: 2
    attaches_to: [trunk, head]
    effects:
      - {when: lost, do: hurt, amount: 2}
  bedspring:
    name: {en: Bedspring, cs: Péro z gauče}
    text:
      en: From a deathbed, so it has hardly been bounced on.
      cs: Dvacet let tlačilo do zad. Teď ať se předvede.
    kind: accessory
    tags: [shoe]
    weight: 1
    attaches_to: [leg]
    effects:
      - {do: boost, stat: jumps, amount: 8}
  sandal:
    name: {en: Sock and sandal, cs: Ponožka v sandálu}
    text:
      en: The darkest art that I know.
      cs: Nejčernější magie, jakou tahle země zná.
    kind: accessory
    tags: [shoe]
    weight: 1
    attaches_to: [leg]
    effects:
      - {do: boost, stat: legs, amount: 1}
      - {do: boost, stat: attack, amount: 1}
  balloon:
    name: {en: Balloon, cs: Pouťový balonek}
    text:
      en: It says "Get well soon". One can hope.
      cs: Je na něm „Brzy se uzdrav“. Naděje umírá poslední.
    kind: accessory
    tags: [trinket]
    weight: -2
    attaches_to: [bone]
    effects:
      - {when: played, do: more-light, amount: 1, if: behind}
      - {when: lost, do: hurt, amount: 1}

  # Items
  club:
    name: {en: Club, cs: Kyj}
    text:
      en: Membership is open to anyone within reach.
      cs: 'Návod k použití: tlustým koncem od sebe.'
    kind: item
    tags: [weapon]
    weight: 2
    attack: 2
    effects:
      - {when: lost, do: block, amount: 1}
  scythe:
    name: {en: Scythe, cs: Kosa}
    text:
      en: Its owner will be round for it. He gets round to everyone.
      cs: Majitelka si pro ni přijde. A nejen pro ni.
    kind: item
    tags: [weapon]
    weight: 1
    effects:
      - {do: boost, stat: attack, amount: 2, needs: [leg]}
      - {do: boost, stat: pierce, amount: 1}
  tin-opener:
    name: {en: Tin opener, cs: Otvírák}
    text:
      en: Knights keep for years until opened.
      cs: Rytíře po otevření spotřebujte do tří dnů.
    kind: item
    tags: [weapon]
    weight: 1
    attack: 1
    effects:
      - {do: boost, stat: pierce, amount: 2}
  shovel:
    name: {en: Shovel, cs: Lopata}
    text:
      en: Our entire recruitment department.
      cs: Celé naše náborové oddělení.
    kind: item
    tags: [weapon]
    weight: 1
    attack: 1
    effects:
      - {when: played, do: more-heavy, amount: 1, if: behind}
  shield:
    name: {en: Shield, cs: Štít}
    text:
      en: It did not help the last owner, but he held it wrong.
      cs: Minulému majiteli nepomohl, ale ten ho špatně držel.
    kind: item
    tags: [armour]
    weight: 1
    side_defence: 3
    effects:
      - {when: lost, do: block, amount: 3}
  beer-mug:
    name: {en: Pint of beer, cs: Půllitr}
    text:
      en: A skeleton orders a beer and a mop.
      cs: 'Přijde kostlivec do hospody: „Jedno pivo a hadr.“'
    kind: item
    tags: [drink]
    weight: 2
    attack: 1
    effects:
      - {when: lost, do: heal, amount: 4}

  # Spells
  glue:
    name: {en: Bone glue, cs: Klih}
    text:
      en: Made of the ones that did not work out.
      cs: Uvařený z předchozích pokusů.
    kind: spell
    cast: [own-turn]
    effects:
      - {do: join}
      - {do: heal, amount: 3}
  stray-dog:
    name: {en: Stray dog, cs: Toulavý pes}
    text:
      en: He only wants to play. With whatever sticks out.
      cs: On nekouše, on si jen něco odnese.
    kind: spell
    cast: [own-turn]
    effects:
      - {do: bury, match: [tail, wing]}
  rust:
    name: {en: Rust, cs: Rez}
    text:
      en: My slowest curse. I cast it last spring.
      cs: Moje nejpomalejší kletba. Seslaná loni na jaře.
    kind: spell
    cast: [own-turn]
    effects:
      - {do: destroy, match: [weapon]}
      - {do: hurt, target: you, amount: 2}
  milk:
    name: {en: Glass of milk, cs: Sklenice mléka}
    text:
      en: Good for the bones. Bad for the carpet.
      cs: Dělá dobře kostem. Koberci už méně.
    kind: spell
    cast: [own-turn]
    effects:
      - {do: heal, amount: 3, if: behind}
  sore-loser:
    name: {en: Sore loser, cs: Sousedova koza}
    text:
      en: If I cannot win, I can at least be unpleasant.
      cs: Když chcípla moje, ať chcípne i jemu.
    kind: spell
    cast: [own-turn]
    effects:
      - {do: hurt, amount: 2, if: behind}
  play-dead:
    name: {en: Play dead, cs: Mrtvý brouk}
    text:
      en: The role that he was born for, eventually.
      cs: Na tuhle roli se připravoval celý život.
    kind: spell
    cast: [attacked]
    effects:
      - {do: block, amount: 2}
      - {do: block, amount: 2, if: behind}
  banana-skin:
    name: {en: Banana skin, cs: Banánová slupka}
    text:
      en: An ancient rite. It has never once failed.
      cs: Prastarý rituál. Ještě nikdy nezklamal.
    kind: spell
    cast: [own-turn, attacked]
    effects:
      - {do: boost, target: enemy-skeleton, stat: carries, amount: -20}
  night-shift:
    name: {en: Graveyard shift, cs: Noční šichta}
    text:
      en: Unpaid, but nobody here is saving for retirement.
      cs: Bez příplatku. Na důchod tu stejně nikdo nešetří.
    kind: spell
    cast: [own-turn]
    effects:
      - {do: more-heavy, amount: 1, if: behind}
      - {do: hurt, target: you, amount: 3}
  dumplings:
    name: {en: Six dumplings, cs: Šest knedlíků}
    text:
      en: They sit heavily, even without a stomach.
      cs: Leží v žaludku, i když žádný nemáte.
    kind: spell
    cast: [own-turn, attacked]
    effects:
      - {do: boost, target: own-skeleton, stat: weight, amount: 3}
      - {do: heal, amount: 1}
  danse-macabre:
    name: {en: Danse macabre, cs: Tanec kostlivců}
    text:
      en: All left feet, but such a lot of them.
      cs: Samé levé nohy, zato hodně.
    kind: spell
    cast: [own-turn]
    effects:
      - {do: boost, target: own-skeleton, stat: attack, amount: 1, per: [leg], if: behind}
  red-tape:
    name: {en: Red tape, cs: Chybí razítko}
    text:
      en: Your curse is important to us. Please hold.
      cs: S tou kletbou musíte k okénku číslo čtyři.
    kind: spell
    cast: [spell-cast]
    effects:
      - {do: counter}
      - {do: hurt, target: you, amount: 1}
  butterfingers:
    name: {en: Butterfingers, cs: Obě ruce levé}
    text:
      en: It was like that when I dug it up.
      cs: To už bylo, když se to vykopalo.
    kind: spell
    cast: [part-played]
    effects:
      - {do: bury, target: played-part, match: [item]}
      - {do: heal, target: opponent, amount: 3}
