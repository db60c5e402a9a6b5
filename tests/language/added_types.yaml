# What people say about a mower and a dishwasher, by what they want. Model-written and
# model-labelled, with no sight of the capability files.
en:
  mow: ['Mow the lawn, please.', 'Can you get the mower going?', Send the lawn mower out to do the yard.,
    'The grass is getting long, go ahead and cut it.', Start up the robot mower., Start the lawn mower.,
    'Can you mow the lawn now?', 'Send the mower out, the grass is getting long.', Go ahead and cut the
      grass., Let's get the lawn mower going before it gets dark.]
  pause_mowing: [Pause the lawn mower., 'Hold the mower for a second, the dog''s out there.', 'Can you
      put the mowing on hold?', Have the mower wait where it is for a minute., 'Stop the mower for a moment,
      I need to move the hose.', 'Hold the mower for a second, I need to move the hose.', 'Could you pause
      the mowing for a bit?', Have the lawn mower wait where it is., Stop the mower just for a minute.]
  park: [Send the mower back to its dock., That's enough mowing for today., 'Park the lawn mower, please.',
    'It''s about to rain, bring the mower home.', Tell the mower to call it a day and go charge., Send
      the lawn mower back to its dock., 'Park the mower, please.', 'That''s enough mowing for today, bring
      it home.', 'It''s starting to rain, get the mower back in.', Tell the lawn mower to go back and
      charge.]
  set_cutting_height: [Set the cutting height to 35 millimeters., Put the mower's blades at 35., 'Can
      you change the mowing height to thirty-five?', I'd like the lawn mower set to 35 mm., 'Make the
      grass cutting height 35, please.', 'Can you change the lawn mower height to thirty-five?', I'd like
      the mower set to 35 mm., 'Make the mowing height 35, please.']
  ask_mowing: ['Is the mower running?', 'What''s the lawn mower up to?', 'Is it still cutting the grass?',
    Check whether the mower is out right now., 'Has the mower finished yet?', 'Is the lawn mower running?',
    'What''s the mower up to?', 'Is it still cutting the grass out there?', 'Can you check whether the
      mower is mowing or parked?', 'Is the lawn being mowed right now?']
  ask_cutting_height: ['What''s the cutting height set to?', 'How short is the mower cutting the grass?',
    'What height is the lawn mower on?', Remind me how high the mower blades are., 'How many millimeters
      is the mower set at?', 'What''s the cutting height on the mower?', 'How short is the lawn mower
      set to cut?', Tell me the current mowing height., 'How many millimeters is the mower at?', Remind
      me how high the mower blades are set.]
  wash: [Start the dishwasher., 'Can you run the dishes?', 'Dishwasher''s loaded, go ahead and turn it
      on.', 'Get the dishwasher going, please.', Wash the dishes now., 'Can you do the dishes now?', 'The
      dishwasher''s loaded, go ahead and run it.', 'Put the dishwasher on, please.', Let's get the dishwasher
      going.]
  pause_wash: [Pause the dishwasher., 'Hold the dishwasher a sec, I forgot a mug.', 'Could you put the
      dishes on pause?', Stop the dishwasher for just a minute., I need the dishwasher paused while I
      take this call., 'Can you put the dishwasher on hold while I take this call?', Stop the dishwasher
      for just a moment., I need the dishes paused for a bit.]
  end_wash: [Cancel the dishwasher cycle., Stop the dishwasher completely., 'Forget the dishes, cancel
      the wash.', 'Can you end the dishwasher''s programme now?', Abort the wash on the dishwasher., 'Never
      mind the dishes, cancel the wash.', 'Can you end the dishwasher programme now?', 'Abort the wash
      on the dishwasher, please.']
  choose_course: [Set the dishwasher to quick., Pick the quick programme on the dishwasher., 'Can you
      switch the dishwasher over to quick wash?', 'Select the quick cycle for the dishes, but don''t start
      it yet.', Change the dishwasher mode to the fast one., Switch the dishwasher over to the quick programme.,
    'Can you select quick wash on the dishwasher?', 'Pick the quick cycle for the dishes, but don''t start
      it yet.', I want the dishwasher in quick mode.]
  ask_cycle: ['Is the dishwasher done?', 'Are the dishes still washing?', 'Is the dishwasher running right
      now?', 'Did the dishwasher finish?', 'What''s going on with the dishwasher?', 'Is the dishwasher
      running?', 'Are the dishes done yet?', 'Has the dishwasher finished?', Check if the dishwasher's
      still going., 'What''s the dishwasher doing right now?']
  ask_course: ['Which programme is the dishwasher on?', 'What cycle did I pick for the dishes?', 'Is the
      dishwasher set to eco or intensive?', Tell me what mode the dishwasher's in., 'What wash setting
      is selected on the dishwasher?', 'What cycle is selected on the dishwasher?', 'What setting did
      I pick for the dishes?']
  ask_minutes_left: ['How long is left on the dishwasher?', 'When will the dishes be done?', 'How many
      more minutes does the dishwasher need?', 'What''s the time remaining on the dishwasher?', 'How much
      longer till I can unload the dishes?', 'How many more minutes until the dishes are done?', 'When
      will the dishwasher finish?', 'How much longer does the dishwasher need?']
  none: [The lawn looks really nice today., 'Don''t start the mower, the kids are outside.', I mowed the
      lawn yesterday., Sharpen the mower blades., The neighbor's lawn mower is so loud., Water the lawn.,
    Please don't change the cutting height., We might buy a new mower next spring., Don't run the dishwasher
      yet., Unload the dishwasher for me., I'll wash the dishes by hand tonight., We're almost out of
      dishwasher tablets., The quick cycle never gets the pans clean., No need to pause the dishwasher.,
    My sister said she runs her dishwasher twice a day., The lawn looks great this year., Sharpen the
      lawn mower's blades., The neighbor's mower is so loud., 'Can you water the lawn?', Don't change
      the cutting height to 35., I'm thinking about buying a new lawn mower., Please don't run the dishwasher
      tonight., I hate doing the dishes., The quick programme never gets the dishes clean., 'Whatever
      you do, don''t cancel the dishwasher.', I'll wash the dishes by hand later.]
ko:
  mow: [잔디 좀 깎아 줘., 잔디깎이 돌려., '마당에 풀이 많이 자랐네, 잔디깎이 좀 내보내 줄래?', 잔디 깎기 시작해 주세요., 이제 잔디깎이 작동시키자., 잔디깎이 돌려
      줘., '잔디 좀 깎아 줄래?', '마당 잔디가 많이 자랐네, 좀 깎아 줘.', 잔디깎이 작동 시작해., 해 지기 전에 지금 잔디 깎자.]
  pause_mowing: [잔디깎이 잠깐 멈춰 봐., 잔디깎이 일시 정지., 강아지 나갔으니까 잔디 깎는 거 잠시만 멈춰 줘., '잔디깎이 그 자리에 잠깐 세워 줄래?', 잔디 깎는
      것 좀 잠시 중단해 주세요., 잔디깎이 일시 정지해 줘., 잔디 깎는 거 잠깐만 멈춰 봐., 호스 치워야 하니까 잔디깎이 잠시 세워 줘., 잔디깎이 그 자리에서 잠깐 기다리라고
      해., 잔디깎이 잠시만 멈춰 주세요.]
  park: [잔디깎이 충전대로 보내 줘., 오늘은 잔디 그만 깎아., 비 올 것 같으니까 잔디깎이 복귀시켜., 잔디깎이 이제 들어오라고 해., 잔디 깎기 끝내고 제자리로 돌려보내
      주세요., 잔디깎이 충전기로 돌려보내 줘., 오늘은 잔디 그만 깎고 들어오라고 해., 잔디깎이 복귀시켜., '비 온다, 잔디깎이 제자리로 보내 줘.', 잔디 깎기 이제 끝내
      주세요.]
  set_cutting_height: [잔디 깎는 높이 35밀리로 해 줘., 잔디깎이 높이 35로 맞춰., '잔디깎이 날 높이를 35mm로 바꿔 줄래?', 예초 높이 삼십오 밀리미터로
      설정해 주세요., 잔디 길이 35로 깎이게 설정해 놔., 잔디깎이 높이 35밀리로 맞춰 줘., '잔디 깎는 높이를 35로 바꿔 줄래?', 잔디깎이 날 높이 삼십오로 해.,
    잔디깎이 예초 높이 35mm로 설정해 주세요., 잔디 길이 35밀리미터로 깎이게 설정해 놔.]
  ask_mowing: ['잔디깎이 지금 돌아가고 있어?', '잔디깎이 뭐 하고 있어?', '아직 잔디 깎는 중이야?', 잔디깎이 상태 좀 알려 줘., '잔디 다 깎았나?', '잔디깎이
      작동 중인지 확인해 줄래?']
  ask_cutting_height: ['잔디 깎는 높이 몇이야?', '잔디깎이 지금 몇 밀리로 돼 있어?', 잔디깎이 날 높이 좀 알려 줘., '잔디 얼마나 짧게 깎게 해 놨지?',
    '예초 높이가 어떻게 설정돼 있나요?', '잔디깎이 높이 몇으로 돼 있어?', '지금 잔디 깎는 높이가 얼마야?', '잔디 몇 밀리로 깎게 해 놨지?', '잔디깎이 높이 설정이
      어떻게 되나요?']
  wash: [식기세척기 돌려 줘., 설거지 시작해., 그릇 다 넣었으니까 식세기 좀 돌려., 식기세척기 작동시켜 주세요., '이제 식기세척기 좀 틀어 줄래?', '설거지 좀 시작해
      줄래?', 그릇 다 넣었으니까 식세기 돌려., 이제 식기세척기 좀 돌리자.]
  pause_wash: [식기세척기 잠깐 멈춰., 식기세척기 일시 정지해 줘., 컵 하나 더 넣게 식세기 잠깐만 세워 봐., '설거지 잠시 멈춰 줄래?', 통화 좀 하게 식기세척기
      잠시 중단해 주세요., 컵 하나 더 넣게 식세기 잠깐 멈춰 봐., '식기세척기 잠시만 세워 줄래?', 통화해야 하니까 식기세척기 잠깐 중지해 줘., 설거지 돌아가는 거 잠시
      멈춰 주세요.]
  end_wash: [식기세척기 취소해 줘., 식기세척기 그만 돌리고 끝내., 설거지 돌리던 거 그냥 취소해., 식세기 세척 완전히 종료해 주세요., '식기세척기 아예 중지시켜 줄래?',
    식기세척기 세척 취소해 줘., 식세기 그만 돌리고 아예 끝내., 식기세척기 완전히 종료해 주세요., '식기세척기 잘못 돌렸네, 취소해 줄래?']
  choose_course: [식기세척기 급속으로 해 줘., 식기세척기 코스 급속으로 바꿔., 식세기 급속 모드로 맞춰만 놔., 설거지 코스는 급속으로 선택해 주세요., '식기세척기
      제일 빠른 코스로 설정해 줄래?', 식기세척기 급속으로 설정해 줘., '식세기 코스 급속으로 바꿔 줄래?', 식기세척기 급속 코스 선택해 주세요., 식기세척기 아직 돌리지는
      말고 급속으로만 맞춰 놔., 설거지 모드는 급속으로 골라 줘.]
  ask_cycle: ['식기세척기 다 됐어?', '식세기 아직 돌아가?', '설거지 끝났나?', '식기세척기 지금 작동 중인가요?', 식기세척기 돌고 있는지 확인해 줘., '식기세척기
      돌아가고 있어?', '설거지 다 됐어?', '식세기 끝났나?', 식기세척기 아직 세척 중인지 봐 줘., '식기세척기 지금 상태가 어때요?']
  ask_course: ['식기세척기 무슨 코스로 돼 있어?', '식세기 지금 어떤 모드야?', '식기세척기 절약이야, 강력이야?', '설거지 코스 뭘로 해 놨더라?', 식기세척기
      설정된 코스 알려 주세요., 식기세척기에 선택된 코스 알려 줘.]
  ask_minutes_left: ['식기세척기 몇 분 남았어?', '설거지 언제 끝나?', '식세기 끝나려면 얼마나 더 걸려?', 식기세척기 남은 시간 알려 줘., '식기세척기 얼마나
      더 기다려야 돼요?', '설거지 끝나려면 얼마나 더 걸려?', '식세기 언제 끝나?', 식기세척기 남은 시간 좀 알려 주세요., '식기세척기 다 되려면 얼마나 기다려야 돼?']
  none: [잔디가 참 예쁘게 자랐네., 애들 밖에 있으니까 잔디깎이 돌리지 마., 어제 잔디 깎느라 힘들었어., 잔디깎이 날 좀 갈아 줘., 옆집 잔디깎이 소리 진짜 크다., 잔디에
      물 좀 줘., 잔디 깎는 높이는 건드리지 마., 내년에 잔디깎이 새로 살까 봐., 식기세척기 아직 돌리지 마., 식기세척기에서 그릇 좀 꺼내 줘., 오늘 설거지는 내가 손으로
      할게., 식기세척기 세제가 거의 다 떨어졌네., 급속 코스는 냄비가 잘 안 닦이더라., 식세기 안 멈춰도 돼., 언니는 식기세척기를 하루에 두 번 돌린대., 올해는 잔디가
      참 예쁘네., 애들 마당에 있으니까 잔디깎이 돌리지 마., 어제 잔디 깎았어., 옆집 잔디깎이 소리 진짜 시끄럽다., 잔디깎이 높이 35로 바꾸지 마., 잔디깎이를 새로 살까
      고민 중이야., 오늘 밤에는 식기세척기 돌리면 안 돼., 설거지하기 진짜 귀찮다., 식기세척기 세제가 다 떨어져 가네., 급속 코스는 그릇이 잘 안 닦이더라., 식세기 취소하지
      말고 그냥 둬., 설거지는 이따가 내가 손으로 할게.]
