format: 1
name: {en: Sawbones, cs: Felčar}
description:
  en: Saw the other skeleton apart, and keep the good bits.
  cs: Rozřež soupeřova kostlivce a nech si, co se hodí.
cards:
  sawhorse: 3
  beaver-skull: 3
  coat-rack: 4
  femur: 2
  magpie-skull: 2
  surgeon-arm: 2
  wishbone: 4
  bone-saw: 4
  woodworm: 2
  ball-and-chain: 2
  loose-screw: 3
  spring-pruning: 1
  rust: 1
  stray-dog: 1
  butterfingers: 1
  helping-hand: 4
  table-leg: 1
