# Answers to the bundled cases, written and labelled by a model. The matcher and the lists were tuned on them.
# By case, then by question, one answer a line. An answer that names rival culprits to cover both is wrong.
old-prudence:
  1:
    right: |
      Dr Cradock
      cradock!!
      the maths tutor
      We think it was Dr Craddock because of the knot
      Cradock, she said she had never been up the tower but the knot is hers
      Dr. Cradock (not Bunty)
      Cradok
      It has to be Cradock, same knot as on the essays
      Definitely Dr Cradock - she ties that knot and her bed was cold
      Dr Cradock, maths don and secret birdwatcher
      we reckon cradock did it to hear the bird
      Her tutor, Dr Cradock. Bunty was in Abingdon.
      Cradock herself
      The culprit is Dr Cradock
    wrong: |
      Bunty
      Gudgeon the porter
      Cradock or Gudgeon
      not Cradock
      Bunty and Dr Cradock together
      Dr Cradock's maid
      The dean, because Cradock has never been up the tower
      somebody who wanted to frame Cradock
      One of Cradock's students
      a student of Dr Cradock
  2:
    right: |
      hot water bottle
      her hotwater bottle, cut open
      A red rubber hot-water bottle pulled over the clapper
      hot watter bottle
      Cradock's hot water bottle, which is why she had cold feet
      waterbottle
    wrong: |
      a tea cosy
      bicycle inner tube
      the knitted cover of the hot water bottle
      a rubber glove or a hot water bottle
      a bottle of ink
  3:
    right: |
      to hear the nightingale
      So she could listen to a nightingale sing
      the bell kept scaring the nightingale away
      so the bell wouldn't frighten off the bird
      She wanted to hear the end of the nightingale's song
      nightingale
      because the bell was scaring away the nightingale and she wanted to hear it
      She didn't want the bell to scare the nightingale
      to stop the bell interupting the nightingale
      birdsong
      L.M. is a nightingale, and she wanted to listen to him in peace
      to stop the nightingale being frightened off
      She's a birdwatcher and wanted to hear the nightingale finish its song
      So that the nightingale would not be scared away by the bell
      So the nightingale could sing without being interrupted
      for the nightingale, which flew off every time the bell rang
      The bell frightened off a nightingale that she loved listening to
      to keep the nightingale from being scared off
      because the ringing made the nightingale stop singing
      so it wouldnt scare the nightingale
      To prevent the bell from scaring the nightingale
      She wanted quiet for the nightingale
    wrong: |
      To scare the nightingale away
      to get Bunty in after curfew
      she hated the nightingale's singing
      to stop the nightingale singing
      to meet her lover L.M.
      so she could sleep
      to catch the bird
      birds were nesting in the bell
      to hear an owl
      the nightingale kept her awake
      so she wouldn't have to hear the nightingale
      to make the nightingale leave
      To frighten a singing bird out of the garden
      so Bunty could hear the nightingale
old-prudence-fr:
  1:
    right: |
      Cradock
      la prof de maths
      C'est la professeure Cradock, à cause du nœud
      Mme Cradock, car elle n'a pas dit la vérité
      Cradock et pas Bunty
    wrong: |
      le portier
      ce n'est pas Cradock
      Cradock ou Gudgeon
      la nièce de Cradock
  2:
    right: |
      une bouillotte
      sa bouillote fendue en deux
      La bouillotte de Cradock, enfilée sur le battant
    wrong: |
      une chambre à air
      la housse de la bouillotte
      pas la bouillotte
  3:
    right: |
      pour écouter le rossignol
      Dans le but d'entendre chanter un rossignol
      pour ne pas faire fuir l'oiseau
      la cloche faisait fuir le rossignol
      pour que le rossignol ne s'envole plus
      elle voulait entendre la fin du chant du rossignol
    wrong: |
      pour faire fuir le rossignol
      pour ne plus entendre le rossignol
      pour retrouver son amant
      pour faire taire le rossignol qui chantait
old-prudence-de:
  1:
    right: |
      Dr. Cradock
      die Mathedozentin
      Cradock war es, weil der Knoten derselbe ist
      Frau Cradock, nicht Bunty
    wrong: |
      der Pförtner
      Cradock war es nicht
      Cradock oder Bunty
      Cradocks Nichte
  2:
    right: |
      eine Wärmflasche
      Waermflasche
      ihre aufgeschnittene Wärmflasche aus rotem Gummi
    wrong: |
      ein Fahrradschlauch
      keine Wärmflasche
  3:
    right: |
      um die Nachtigall zu hören
      Sie wollte den Vogel singen hören
      damit die Glocke die Nachtigall nicht verscheucht
      um die Nachtigall nicht zu vertreiben
      damit sie dem Gesang der Nachtigall lauschen konnte
      wegen der Nachtigall
    wrong: |
      um die Nachtigall zu verscheuchen
      damit sie die Nachtigall nicht hören muss
      um in Ruhe zu schlafen
kipper-king:
  1:
    right: |
      Lillico
      Lillico, the schoolmaster and Hon. Treasurer
      mr lilico
      The school teacher, he stole the lifeboat fund and Tulip found out
      Aubrey Lillico - he had a key and no alibi
      It was Lillico, not the Captain
      Lillico did it because he didn't want the children to know
      Lillico's the murderer
      the schoolmaster, but he didn't plan it
      Lillico (he put the box back the wrong way round)
      probably Lillico
      Lillico, who let Davy take the blame
      Mr Lillico the teacher killed him to cover up the missing money
      Lillico. He's the treasurer and had the fourth key.
      its Lillico, no doubt about it
      The schoolmaster - no mud on his boots
      Lillico, obviously, nobody else could have put the box back
      Aubrey Lillico, poet and embezzler
    wrong: |
      Captain Mabon
      Davy, because he had no alibi
      Lillico or Spratt
      Lillico and Bella
      anyone but Lillico
      Lillico's landlady
      We thought Lillico but it was the bus driver
      Lillico? No.
      Hetty, to protect the schoolmaster
      lillico and jinny
      I don't think it was Lillico
  2:
    right: |
      the lifeboat collecting box
      iron collection box shaped like a boat
      The little iron lifeboat
      charity box from the pub
      the colecting box, it matches the dent in his hat
      lifeboat moneybox
      the box
      not the mallet but the collecting box
      He was hit with the heavy iron lifeboat used for collecting donations
      the lifeboat fund box from the Three Herrings
      A cast-iron model lifeboat (collection box)
      The boat shaped money box that was chained to the bar
      the iron collecting boat thing
    wrong: |
      a mallet
      a box of kippers
      an oar from the lifeboat
      the telescope or the collecting box
      block of ice
      the chain from the collecting box
      a wooden fish crate
  3:
    right: |
      printing his poem
      Publishing The Northumbriad
      he paid a London printer to print his awful poetry
      500 copies of his own book
      self publishing his epic, which nobody bought
      He stole the fund and had his poems printed
      getting his book printed
      vanity publishing
      Having his epic poem printed and bound in London
      printing costs for his book of poems
      To print the Northumbriad, which didn't sell
      printing and binding his poem about herring
      his poetry book
      A print run of his book
      the printing of his book
    wrong: |
      a piano
      boots for the children
      printing raffle tickets
      rare books of poetry
      a bungalow for his mistress
      the lifeboat
      presents for his silver darling H
      poetry lessons
  4:
    right: |
      bell and keg
      The bell rope and an empty barrel
      keg + bell
      It joined the smokehouse bell to a floating keg so the tide would ring it
      a barrel in the sea and the bell
      bell rope to a cask, down the drain and through the iron ring
      the bell & a keg (nobody had to be there at ten)
      One end to the bell rope, the other to an empty herring barrel
      the smokehouse bell and a keg floating on the tide
      Tulip's bell and the keg
      bell/keg
      The bell's rope and a wooden cask
    wrong: |
      the bell and a boat
      the keg and the ladder
      bell and door
      the bell and the iron ring
      the bell and a keg or a lifebelt
  5:
    right: |
      5.30
      half past five
      about 5:30pm
      17:30
      half five on Friday
      five thirty
      5.30ish
      twenty-five past five
      5:30, three hours after Bella's rod went in
      5 30 pm
      Around half 5 (2.30 plus 3 hours)
      twenty to six
      5:30 or so
      530pm
      5:30 pm on Friday, when he took out the thirteenth rod
      approx 17.30
      half-past five
      5.35
      At 5:30 - the rod went in at 2:30 and got 3 hours of smoke
      two thirty plus three hours = five thirty
      Five-thirty in the afternoon
      between 5:20 and 5:40
      5:30 and not 10 as everyone thought
    wrong: |
      seven
      7pm
      ten o'clock
      five
      half past six
      5.30 in the morning
      twenty past six
      quarter past five
      5:30 or 7
      half past nine
      five to six
      about 7 in the evening
      2:30
      just before ten
      after 5:30, around 6:45
perfect-seeing:
  1:
    right: |
      Verhulst
      Dr Verhulst, the deputy
      joost verhulst, his alibi was the orrery
      Verhulst - the time signal wasn't sent by hand
      the Dutchman
      Verhulst and he acted alone
      Verhust
      Dr Joost Verhulst, his oldest friend and deputy
      Verhulst. He wasn't at the key, the orrery was.
      The Professor's deputy, Verhulst
    wrong: |
      Dr Nagai
      Bassi and Verhulst
      his wife
      Verhulst is innocent
      nobody, it was an accident
      Verhulst, or else Nagai
  2:
    right: |
      opened the bottom of the coal tub
      He was dropped out of the coal bucket halfway across
      pulled the pin on the tub
      Verhulst winched him out over the Cauldron in the tub and released the trapdoor
      tipped out of the cable car
      He couldn't climb stairs, so he rode in the tub and the floor was opened
      the floor of the tub was opened in mid-air, not on the gallery
      dumped from the ropeway
      He was riding the coal tub across the gulf and Verhulst pulled the pin so he fell
      Dropped from the coal hoist into the Cauldron
      the tub's floor was released halfway over
      trapdoor in the coal bucket
      He fell out of the tub when the killer opened it
      Verhulst stopped the ropeway and let the bottom drop out
      tipped out of the coal carrier
    wrong: |
      pushed off the gallery
      he cut the cable and the tub dropped
      drugged with veronal
      dropped the coal tub on his head
      poisoned, then his body was dumped from the tub
      pulled a wire across the stairs
      the wire was loosened so the tub dropped
      a trapdoor in the gallery floor
  3:
    right: |
      Concordia was fake and the Professor was about to find out
      He faked the star and would have lost his pension
      the star doesn't exist
      Verhulst made up Concordia, and Wendlin was going to look at it through the telescope
      to hide the forged plates
      so he wouldn't find out the star was a fake
      He was about to discover that Concordia isn't real
      fake star
      Verhulst drew the star on the plate with a pen and panicked
      to cover up the fraudulent discovery
      there is no Concordia
      Verhulst had invented Concordia to save his job and Wendlin was about to look for it
      Wendlin would have seen that the star wasn't there
      To stop him discovering Concordia was a hoax
      Because the new star was just an ink dot
      the discovery was fraudulent and he'd have been ruined
      He was going to look at Field 88 and find no star
      to keep the secret that he had faked the photographic plates
      so nobody would know Concordia was fake
      Verhulst made the star up
    wrong: |
      The Professor faked the star
      for the insurance
      Wendlin stole the credit for his star
      the false certificate
      he was going to expose the fake star in his speech
      jealous of his discovery
      the star was not fake
      Verhulst found out that Wendlin had faked Concordia
      He wanted the medal for the star
  4:
    right: |
      the orrery
      orrery, to tap the morse key
      The clockwork model of the solar system
      orrey from the library
      the planet thing with the missing crab
      The orrery, which sent the time signal while he wasn't there
      library orrery
      the mechanical solar system
    wrong: |
      metronome
      the musical box
      the zodiac brooch
      orrery or metronome
  5:
    right: |
      champagne case
      in the crate of champagne in the larder
      With the champagne, where the Chairman would find it
      inside the box of champange
      screwed into the wine crate
      Hidden in the champagne box in the cold room
      the crate of champagne for the Chairman
      under the champagne bottles
    wrong: |
      the ballot box
      in the safe
      inside the orrery
      in the larder
      in the champagne bucket
the-saint-of-the-swallow-works:
  1:
    right: |
      Lidia and the Mayor
      Mayor Pinto & Lídia
      both Pinto and the niece
      Lidia, Pinto
      The mayor hit him and Lydia helped carry the body
      Lídia and Pinto, they stole the bell money and thought he knew
      Pinto with Lidia as accomplice
      The Mayor and Lídia together
      Mayor Pinto (in the donkey head) and Lídia
      the poetess and the mayor did it together
      Baltazar's niece Lidia and Mayor Pinto
      Two people: Lidia and Pinto
      Lidia + Pinto
    wrong: |
      Lídia
      the Mayor alone
      Lidia or the Mayor
      Duarte and Wagstaff
      Lidia, Pinto and Duarte
      Lidia but not the Mayor
      Lídia, Pinto and the postmistress
  2:
    right: |
      sash weight
      a window weight hidden in a leek
      The counterweight from Lidia's window
      iron sash-weight, taped inside a leek and swung
      weight out of the sash window
      A lead sash weight from the window, disguised as a leek
      the 9 lb window weight
      leek with a sash weight in it
      a leek and a sash weight
    wrong: |
      a clock weight
      the spindle in a leek
      a leek
      the dictionary from the window
  3:
    right: |
      the bell
      The fake bell
      the church bell is made of cardboard and they pocketed the money
      They embezzled the bell fund and thought that he knew
      Leonor, the bell that isn't bronze
      because the bell isn't real
      the bell was never bought
      the bell: Lidia saw her note painted on the panel
      To hide that the church bell is papier mache and the money was stolen
      the bell - they thought he was going to expose them
      They stole the money for the bell
      the missing bell money
      The town bell, a pasteboard fake
    wrong: |
      the statue
      for the inheritance
      Baltazar stole the bell fund
      to stop him selling the works
      money
      the panel
      he hated the noise of the bell
  4:
    right: |
      the credit, Gaspar
      Credit for the paintings to Gaspar
      His reputation as a painter - it belonged to Gaspar
      Gaspar painted the panels and was going to get the recognition
      the fame, to the kiln man
      Gaspar's credit for the tiles, since Baltazar was blind and couldn't paint
      The credit for the tile paintings, which Gaspar really did
      The artistic credit. Gaspar.
      He wasn't the painter, Gaspar was, so the fame goes to Gaspar
      the panels were Gaspar's work and he'd get the credit
      credit for the panel -> Gaspar
    wrong: |
      the factory, to Gaspar
      the credit, to Rosa
      the tile works to Duarte
      Gaspar
      his money to the orphanage
      the painting of St John, to the church
      the works, to Gaspar
  5:
    right: |
      inside the giant king
      In the King costume in the parade
      wearing the giant, pretending to be the mayor
      she took the Mayor's place in the procession
      in the procession, strapped into the Giant
      Carrying the Giant King instead of the Mayor
      She was in the giant costume
      in the procession inside the King puppet, covering for Pinto
      Inside the Giant King, not at the kiln
    wrong: |
      at the kiln
      in the donkey
      watching the giants go by
      inside the Giant Queen
      in the yard with Gaspar
