format: 1
name: {en: The Dentist, cs: Zubař}
title: who says it will not hurt
colour: teal
bot: random
portrait: |2
   (o o)
    \U/
banter:
  greets: Open wide.
  gloats: [Rinse., And spit.]
  winces: Did you just bite me?
  wins: Same time in six months.
  loses: [That will be extra., Take a sticker.]
deck_name: Root and branch
description: Teeth, mostly.
cards:
  skull: 4
  spine: 4
  molar: {count: 2, name: Molar, kind: fragile, joints: 1, attack: 1}
twists:
  name: The waiting room
  text: You have been here a while.
  house: [split-damage]
  first: you
  you: {lives: 9, skeletons: [{card: spine, parts: [skull]}]}
  rival: {lives: 2, pile: [molar]}
trophies:
  molar: 3
