format: 1
name: {en: Sawbones, cs: Felčar}
description:
  en: Saw the other skeleton apart, and keep the good bits.
  cs: Rozřež soupeřova kostlivce a nech si, co se hodí.
cards:
  sawhorse: 3
  beaver-skull: 4
  coat-rack: 3
  femur: 2
  magpie-skull: 3
  surgeon-arm: 2
  wishbone: 4
  bone-saw: 3
  woodworm: 3
  ball-and-chain: 2
  loose-screw: 3
  spring-pruning: 2
  rust: 1
  stray-dog: 1
  butterfingers: 1
  helping-hand: 2
  table-leg: 1
