# Syllables that recognisers and typists put for others. Training swaps them in now and then.
format: 1
slips:
  줘: [죠, 조, 저, 줭]
  켜: [커, 캬]
  꺼: [거]
  돼: [되]
  래: [레]
  게: [께, 개]
  춰: [쳐, 처]
  혀: [여]
  가: [궈]
  좀: [쫌, 점]
