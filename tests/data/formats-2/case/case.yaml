format: 2
slug: harbour-bell
title: The Harbour Bell
age: 10
difficulty: easy
content_note: A theft, and nobody is hurt.
introduction:
  text: 'The harbour bell is gone. Captain Mabon sent for you.

    The cook found the empty hook.

    '
  actions:
  - interrogate: 1
    label: The harbour master
  - go: 2
    label: The quay
  - open: A
    label: The tide table
thresholds:
- up_to: 6
  points: 5
- up_to: 7
  points: 4
- points: 3
cast:
- name: Captain Mabon
  role: the harbour master
  aliases:
  - Mabon
  - the Captain
  card: 1
- name: Mrs Élise Orr
  role: the ferry's cook
  aliases:
  - the cook
  card: 3
- name: Old Tam
  role: the diver
  aliases:
  - Tam
symbols:
  tea:
    icon: coffee
documents:
- letter: A
  title: The tide table
  text: Low water was at midnight.
cards:
- number: 1
  title: The harbour master
  text: He was asleep, he says.
  symbols:
  - tea
  shrug: “Never saw it in my life.”
  image: portrait.svg
  alt: 'A portrait in silhouette of an old person: a Roman nose, a square jaw, short
    white hair, a drooping moustache, a charcoal bowler hat, a dark red uniform, a
    monocle.'
- number: 2
  title: The quay
  text: A length of tarred rope lies under the old tower.
  marks:
  - red
  actions:
  - interrogate: 3
    label: The galley
  - go: 4
    label: Take the ferry
  - go: 5
    label: Take the cliff path
  image: plan.svg
  alt: A plan. Quay (middle, door to the outside).
- number: 3
  title: The galley
  text: The cook heard oars at midnight.
  symbols:
  - tea
  image: emblem.svg
  alt: 'In a medallion: a key, an anchor.'
- number: 4
  title: The ferry
  text: A brass button rolls on the deck.
- number: 5
  title: The cliff path
  text: Tam saw a peaked cap in the dinghy.
- number: 6
  title: The tower
  text: The bell stands under a sail.
  unlock:
    cards:
    - 2
    word:
    - tower
    - the belfry
    label: Climb the tower
- number: 7
  title: The Captain cracks
  text: “That is my knot,” says Mabon.
  unlock:
    shown:
      card: 2
      to: 1
    label: Hear him out
- number: 8
  title: The dinghy
  text: Its oars are still wet.
  unlock:
    any:
    - cards:
      - 5
    - links:
      - button
      symbols:
        tea: 2
    label: Search the dinghy
only_one:
- - 4
  - 5
links:
- id: button
  colour: red
  cards:
  - 1
  - 4
  conclusion: The button is from his coat.
questions:
- text: Who took the bell?
  options:
  - the cook
  - the Captain
  - the diver
  answer: the Captain
  reasoning:
  - text: The rope was tied with his knot.
    cards:
    - 2
    - 7
  - text: He rowed out at low water.
    cards:
    - 8
    documents:
    - A
- text: Where is it?
  answer: In the tower.
  accept:
  - tower
  examples:
    right:
    - Up where the bats live
    wrong:
    - Under the tower
  evidence:
    cards:
    - 6
solution:
  text: You gather them on the quay.
  scenes:
  - text: The bell never left the harbour.
    settles:
    - 2
  - text: “You, Captain.”
