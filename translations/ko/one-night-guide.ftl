## What a newcomer is told in the guided game. $name is the bot who was dealt a Werewolf, and $own the newcomer.

one-night-guide-night = 모두 비밀 카드를 한 장씩 받았습니다. 늑대인간은 누구일까요?
one-night-guide-curtain = 봇 네 명과 함께합니다. 그중에 늑대인간이 있을지도 모릅니다. 스페이스바나 마우스 버튼을 꾹 눌러 내 비밀 카드를 확인하세요.
one-night-guide-curtain-press = 봇 네 명과 함께합니다. 그중에 늑대인간이 있을지도 모릅니다. 달을 누르고 버튼을 눌러 내 비밀 카드를 확인하세요.
one-night-guide-look = 마을 편인 예언자가 되었네요. 한 사람의 카드를 볼 수 있어요. 오늘따라 { $name } 님이 불안해 보이는데… { $name } 님을 누르세요.
one-night-guide-second-pick = 클릭 수로 직업이 들키지 않도록 모두 같은 횟수만큼 고릅니다. 화면이 묻는 대로 하나 더 고르세요.
one-night-guide-confirm = 이제 ‘확인’을 누르세요.
one-night-guide-saw-wolf = { $name } 님이 늑대인간이네요! 하지만 뒤이어 깨어나는 강도와 말썽쟁이가 그 카드를 옮길 수도 있어요. ‘완료’를 누르세요.
one-night-guide-remember = 본 것을 기억해 두세요. 뒤이어 깨어나는 강도와 말썽쟁이가 카드를 옮길 수도 있어요. ‘완료’를 누르세요.
one-night-guide-dawn = 이제 승패는 지금 자기 앞에 놓인 카드로 갈립니다. 자는 사이 바뀌었더라도요. 아침을 맞이하세요.
one-night-guide-listen = 봇들이 차례로 이야기합니다. 마을 편은 사실을 말하고 늑대인간은 거짓말을 하죠. 누가 어떤 카드를 옮겼는지 잘 들어 보세요.
one-night-guide-claim = 이제 직접 말할 차례예요. 자기 자리({ $own })를 누른 다음, 테이블 아래 줄에서 예언자를 누르세요.
one-night-guide-tell = 이번엔 본 것을 말해 보세요. 자기 자리, 내가 본 카드, 거기서 본 직업을 차례로 누릅니다.
one-night-guide-trace = { $name } 님의 카드를 옮겼다는 사람이 있네요. 지금은 어디 있을까요? { $name } 님을 누르고 ‘이 카드 추적’을 누르세요.
one-night-guide-ask = 중요한 건 지금 누가 늑대인간 카드를 갖고 있느냐입니다. 봇을 눌러 누가 의심스러운지 물어보세요.
one-night-guide-answer = 봇은 자기가 보고 들은 것만 압니다. 틀릴 수도, 속일 수도 있어요.
one-night-guide-call = 마음껏 물어보세요. 나온 말은 ‘기록’에 모두 있습니다. 지금 누가 늑대인간 카드를 가졌는지 알겠다면 ‘투표 시작’을 누르세요.
one-night-guide-last-words = 봇들이 누구를 찍을지 밝힙니다. 궁지에 몰린 늑대인간은 말을 바꾸기도 해요. 표를 가장 많이 받은 사람이 죽습니다. 단, 두 표 이상이어야 해요.
one-night-guide-vote = 지금 늑대인간 카드를 가진 사람을 누르고 확정하세요. 늑대인간이 한 명이라도 죽으면 마을 전체가 이깁니다.
one-night-guide-gate = 투표가 모두 끝났습니다. 눈 그림 아래의 안내대로 하면 카드가 뒤집힙니다.
one-night-guide-reveal = 먼저 표, 다음은 죽은 사람의 카드, 그리고 나머지 카드가 공개됩니다. 아무 데나 누르면 넘어갑니다.
one-night-guide-won = 첫 판을 이겼습니다! ‘실제로 있었던 일’을 눌러 간밤의 일을 모든 카드를 펼친 채로 보세요.
one-night-guide-lost = 이번엔 졌네요! ‘실제로 있었던 일’을 눌러 늑대인간 카드가 어디로 갔는지 보세요.
one-night-guide-recap = ‘재생’을 누르고 카드가 움직이는 것을 보세요.
one-night-guide-over = 이게 게임의 전부입니다. 위쪽 탭에서 누가 거짓말을 했는지, 무엇을 알 수 있었는지 볼 수 있어요. ‘한 판 더’를 누르면 실전입니다.
