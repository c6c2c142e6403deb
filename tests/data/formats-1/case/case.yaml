format: 1
slug: cold-teapot
title: The Cold Teapot
series: Claire Harper
language: en
minutes: 10
cover: A stolen stamp, three guests, and a pot of tea that nobody drank.
introduction:
  text: 'Oxford, 1933. Professor Alder left his study at four to answer the telephone.
    When he came back,

    ten minutes later, the rarest stamp in his album was gone. Three people were in
    the house.

    '
  actions:
  - go: 1
    label: Follow the professor in
thresholds:
- up_to: 8
  points: 5
- up_to: 10
  points: 4
- points: 3
documents:
- letter: A
  title: Plan of the house
  text: The study and the kitchen share a passage. The conservatory opens only on
    to the garden.
  actions:
  - go: 7
    label: The study
  - go: 5
    label: The kitchen
cards:
- number: 1
  title: The hall
  text: '"Nobody has left," says the professor, "and they have all turned out their
    pockets."'
  actions:
  - open: A
    label: Look at the plan of the house
  - interrogate: 4
    label: Mr Voss, a dealer
  - interrogate: 2
    label: Miss Ash, the niece
  - interrogate: 11
    label: Mrs Dunn, the cook
  image: hall.svg
  alt: The hall
- number: 2
  title: Edith Ash
  text: '"I was watering the ferns. I have not been near the study today." She lets
    you ink her thumb.'
  marks:
  - green
  actions:
  - interrogate: 8
    label: Ask about money
- number: 3
  title: The caddy
  text: Under the leaves, folded in a cigarette paper, lies the stamp.
  unlock:
    symbols:
      tea: 3
    label: Follow the tea leaves
- number: 4
  title: Conrad Voss
  text: '"I never set foot in the study, and I never touch tea." He lets you ink his
    thumb.'
- number: 5
  title: The kitchen
  text: A trail of dry tea leaves runs along the dresser.
  symbols:
  - tea
- number: 6
  title: The album
  text: The page is damp and rippled. The stamp was steamed off its mount.
  actions:
  - draw: 12
    label: Hold the page to the light
- number: 7
  title: The study
  text: An album lies open on the desk. Beside it stands a full teapot, its lid off.
  symbols:
  - tea
  actions:
  - examine: 9
    label: The teapot
  - examine: 6
    label: The album
- number: 8
  title: Edith's debts
  text: '"Forty pounds. Uncle paid it on Monday." The professor nods.'
- number: 9
  title: A thumbprint
  text: The lid, polished at noon, bears one clear print.
  symbols:
  - tea
- number: 10
  title: Voss, confronted
  text: '"I may have lifted the lid," he says. "It proves nothing." There are tea
    leaves in his cuff.'
  unlock:
    links:
    - print
    label: Confront him with the print
- number: 11
  title: Mrs Dunn
  text: '"I took the tray in just before four, in my gloves, then went out for parsley."
    She lets you ink her thumb.'
  marks:
  - green
- number: 12
  title: The mount
  text: It was lifted with tongs, by somebody used to handling stamps.
links:
- id: print
  colour: green
  cards:
  - 9
  - 4
  conclusion: The print on the teapot's lid is Conrad Voss's.
questions:
- text: Who took the stamp?
  answer: Conrad Voss, the dealer.
  accept:
  - Voss
  - Conrad
  - dealer
  reject:
  - Ash
  - Edith
  - niece
  - Dunn
  - cook
  evidence:
    cards:
    - 6
    links:
    - print
  hints:
  - Who says they never touched the tea?
- text: How was it taken off the page?
  answer: With steam from the teapot.
  accept:
  - steam
  - steamed
  - steaming
  - vapour
  reject:
  - knife
  - razor
  - scissors
  evidence:
    cards:
    - 6
- text: Where is it hidden?
  answer: In the tea caddy, in the kitchen.
  accept:
  - caddy
  - tea tin
  reject:
  - conservatory
  - pocket
  evidence:
    cards:
    - 3
solution: 'Voss steamed the stamp loose over the open pot and left his thumbprint
  on the lid. Expecting to be

  searched, he slipped down the passage while the cook was in the garden and buried
  it in the caddy.

  '
ratings:
- from: 0
  text: The stamp is safe. So is the thief.
- from: 9
  text: A sound afternoon's work.
- from: 15
  text: Claire could not have done it better.
