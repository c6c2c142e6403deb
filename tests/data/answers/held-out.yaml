# Written and labelled by a model that had read the stories and never the lists. Nothing is tuned on them.
kipper-king:
  1:
    right: |
      Lillico
      the teacher
      Mr Lilico, he was the Hon Treasurer
      Aubrey did it because Tulip found out about the fund
      We think it was the schoolmaster, not the Captain
      school master (lillicoe)
    wrong: |
      Captain Mabon
      Hetty, his sister - she's H.T.
      davy
      The harbour master, Lillico was just delivering coal
      Bella the forewoman, for the inheritance
      Sprat the salesman from Hull
  2:
    right: |
      collecting box
      The lifeboat collection tin
      the iron donations box that ended up on the top table
      boat shaped money box, the keel made the dent
      RNLI charity box
      He was bashed with the fund's colection box
    wrong: |
      flat iron
      The Captain's telescope
      7lb weight from the smokehouse
      davys iron bound mallet for the boat
      The doorstop that was next to the collecting box
      Hetty's copper brawn mould
  3:
    right: |
      Printing his poem
      1000 copies of the Northumbriad
      he self published his awful poetry
      the nine crates of gilt edged books from London
      Vanity publishing his epic about herring, with the lifeboat money
      getting his book printed (northumbrian?)
    wrong: |
      A bungalow in Scarborough
      60 pairs of boots for the kids
      the rosewood piano and hymn book
      A new motor lifeboat
      coal for poor families
      A piano for the school so the infants could sing his poems
  4:
    right: |
      bell rope and keg
      The bell and an empty barrel
      He hooked one end on the bell pull and tied the other to a little cask so the tide would ring it
      keg + bell
      the missing 12th keg, floating under the floor, and the smokehouse bell
      bellrope to a herring barrell via the iron ring
    wrong: |
      bell rope and lifebelt
      The bell and the seven pound weight
      keg and the iron ring
      Davy's boat and the bell, so the tide rang it
      the kiln door to the bell rope
      An empty keg and the collecting box, to float it over to the island
  5:
    right: |
      5.30
      half five
      About 17:30, three hours after Bella put her rod in
      5:35pm
      half past 5 on friday, just before he was hit
      around twenty five past five
    wrong: |
      7pm
      half past two
      Six o'clock, when the lamp went out
      10.04 when the bell rang
      half past six
      five past five
perfect-seeing:
  1:
    right: |
      Verhulst
      joost
      The deputy director
      the Dutchman with the cold, he faked his alibi
      Dr Verhurst
      It was Verhulst and not Nagai after all
    wrong: |
      Dr Nagai
      Bassi the mechanic
      his wife Ottilie, for the insurance
      Zofia
      The cook, in revenge for Flurin
      Mrs Tolliver - Verhulst was in the clock vault the whole time
  2:
    right: |
      opened the bottom of the coal tub
      Dumped out of the coal bucket half way across
      He was winched over the gulf and Joost pulled the pin and lever so the floor dropped
      trapdoor in the cable car thing
      tipped him out of the coal hoist like the ashes
      released the hatch under him while he was riding the skip to the dome
    wrong: |
      pushed off the gallery
      Drugged with veronal so he fell off the Stair
      cut the wire while he was in the coal tub
      Made him climb the steps until his heart gave out
      poisoned in his study, then the body was sent over in the coal tub
      He fell through a trapdoor in the floor of the Dome
  3:
    right: |
      Concordia was fake
      He was about to find out the star didn't exist
      Joost inked the new star onto the plates and the prof was going to look for it
      to cover up the forged discovery and keep his pension
      would have seen there's nothing in field 88, verhulst made it up
      hide the concordia hoax
    wrong: |
      To become director
      for the 80,000 francs insurance
      He was going to expose the fake medical certificate in his speech
      The professor stole the credit for discovering Concordia
      revenge for 31 years of being called the assistant
      so she wouldnt have to pay for the second dome
  4:
    right: |
      orrery
      The clockwork orrery, to tap the telegraph key
      the model solar system from the library
      orery
      that wind-up planets thing with the zodiac signs and the crab missing
      Mrs Tolliver's orrary
    wrong: |
      metronome
      The musical box from the study
      clockwork roasting jack
      the celestial globe in the library
      Bassi's screwdriver
      Barbla's brass crab brooch
  5:
    right: |
      champagne case
      In the crate of champagne in the larder
      with the champange
      the box of bubbly next to his body
      Screwed inside the wine crate in the cold room, hence the cold fingers
      its in the champagne box
    wrong: |
      The case of the master clock
      ballot box
      Mrs Tolliver's casket
      inside the globe
      the crate of spare lenses
      In one of the hams in the cold larder
the-saint-of-the-swallow-works:
  1:
    right: |
      Lidia and the Mayor
      Pinto + Lídia
      the poetess and the mayor did it together
      His niece, with Mayor Pinto wearing the donkey head
      lydia & pinto
      Both the mayor and Lidia, they split the bell money
    wrong: |
      Mayor Pinto
      Lidia on her own
      Duarte and Wagstaff
      Rosa and Gaspar
      the mayor and Amelia
      Lídia and Duarte, the Mayor was inside the King
  2:
    right: |
      sash weight
      The iron weight from Lidia's window, stuffed in a leek
      9lb window weight
      counterweight out of the basil window
      a leek with a sash wieght hidden in it
      The weight that held the window up (it was a 9 not a 6)
    wrong: |
      Wagstaff's spindle
      an iron kiln bar hidden in a leek
      clock weight from the office
      Rosa's lead rod
      a 9 pound loom weight
      The dictionary from the basil window
  3:
    right: |
      The bell
      the fake church bell
      They stole the bell fund and thought he knew
      Leonor, the papier mache bell in the tower
      bell is cardboard, they pocketed the money and their note ended up on the panel
      to hide that the new bell isnt real bronze
    wrong: |
      The statue of Plenty is a fake
      his will
      Duarte's cooked account books
      They embezzled the fire engine appeal
      money
      Leonor, the mayor's secret mistress
  4:
    right: |
      The credit for the panel, to Gaspar
      gaspar painted the tiles and was going to get the recognition
      His fame as a painter since going blind - the kiln man
      authorship of the St John picture, Gaspar
      He was going to tell everyone that Gasper was the real artist
      the glory for the artwork; it belonged to Gaspar not Rosa
    wrong: |
      The credit for the panels, to Rosa
      the tile works, to Gaspar
      The house, to Amelia
      the bell money, back to the orphans
      the business to Duarte
      Credit for the poems, to Lidia
  5:
    right: |
      Inside the Giant King
      in the king costume
      Marching in the procession as the giant, in place of the Mayor
      she was being King Afonso in the parade
      strapped into the big wicker king
      covering for Pinto inside his giant puppet
    wrong: |
      At the kiln with Gaspar
      behind the shutters at the basil window
      In the procession as the Donkey
      drawing sardine labels for the cannery
      St Lucy's chapel
      on the orphanage wall watching the Giant King go by
