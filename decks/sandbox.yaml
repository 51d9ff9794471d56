# What the sandbox begins with: two creatures with joints to spare, and a hand to hold things.
attacker: [{card: spine, parts: [skull, femur, arm]}]
defender: [{card: spine, parts: [skull, femur, arm]}]
