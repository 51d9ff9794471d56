format: 1
name: {en: Sawbones, cs: Felčar}
description:
  en: Saw the other skeleton apart, and keep the good bits.
  cs: Rozřež soupeřova kostlivce a nech si, co se hodí.
cards:
  sawhorse: 4
  beaver-skull: 4
  coat-rack: 3
  femur: 2
  swan-neck: 2
  magpie-skull: 3
  surgeon-arm: 4
  wishbone: 3
  bone-saw: 3
  woodworm: 2
  ball-and-chain: 2
  loose-screw: 3
  spring-pruning: 2
  rust: 1
  stray-dog: 1
  butterfingers: 1
