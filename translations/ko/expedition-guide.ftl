## The guided first game

expedition-guide-curtain-deal = 봇 넷과 함께합니다. 스페이스바나 마우스 버튼을 누르고 있으면 내 비밀 카드가 보입니다. 다 읽고 손을 떼세요.
expedition-guide-deal = 나는 마을사람입니다. 봇 하나는 유일한 내 편인 점쟁이고, 나머지 셋은 늑대입니다. 원정을 하다 보면 누가 누구인지 드러납니다.
expedition-guide-team = 내가 첫 원정대장입니다. 자리 세 개를 눌러 원정대를 꾸리세요. 믿을 사람은 나뿐이니 나도 넣으세요.
expedition-guide-token = 이제 원정대의 봇 하나를 눌러 마법 토큰을 주세요. 마녀가 아닌 늑대는 토큰이 있으면 실패를 못 냅니다. 그다음 출발을 누르세요.
expedition-guide-walk = 대원마다 몰래 카드를 한 장 냅니다. 마을은 원정에 세 번 성공해야 하고, 이 늑대들은 낼 수만 있으면 실패를 냅니다.
expedition-guide-curtain-cards = 나도 이번 원정대원입니다. 다시 길게 눌러 아무도 모르게 카드를 내세요.
expedition-guide-cards = 성공을 누르세요. 고를 수 있는 건 늑대뿐입니다. 속도로 들키지 않도록 차례는 누구나 몇 초씩 걸립니다.
expedition-guide-pile = 카드는 섞여 있어서 누가 무엇을 냈는지 알 수 없습니다. 뒤집어 보세요.
expedition-guide-success = 마을이 한 걸음 앞섰습니다! 다만 토큰을 든 사람은 여전히 늑대일 수 있습니다. 다음을 누르세요.
expedition-guide-failure = 실패 카드는 모두 이 원정대의 늑대가 낸 것입니다. 세 번 실패해도 최종 원정에서 이길 수 있으니 괜찮습니다. 다음을 누르세요.
expedition-guide-suspicion = 봇들의 말을 들어 보세요. 점쟁이는 내가 마을이라는 걸 봤으니, 나를 의심하는 봇은 늑대입니다.
expedition-guide-next-leader = 원정대장은 한 번씩만 합니다. 가장 믿음이 가는 봇을 누르고 확인하세요. 누가 어디에 갔는지는 가운데에 나와 있습니다.
expedition-guide-bot-leads = 이번에는 봇이 원정대장입니다. 누구를 데려가고 누구에게 토큰을 주는지 보세요.
expedition-guide-record = 가로줄은 사람, 세로줄은 원정입니다. 실패가 나올 때마다 있었던 사람은 누구인가요? Esc로 돌아갑니다.
expedition-guide-pledges = 최종 원정입니다! 모두 두 명씩 지목하게 됩니다. 봇은 누구를 지목할지 미리 말하고, 그대로 합니다.
expedition-guide-talk = 나와 점쟁이의 지목만 인정되며, 둘이 합쳐 늑대 셋을 모두 지목해야 합니다. 원정 기록을 열어 점쟁이를 찾아낸 뒤 토론을 끝내세요.
expedition-guide-silence = 여기서 달빛 늑대가 나서서 마을 역할 둘을 맞히면 늑대가 이깁니다. 나는 달빛 늑대가 아니니 “아무도 나서지 않음”을 누르세요.
expedition-guide-hands = 늑대 둘을 누르고 확인하세요. 점쟁이가 지목하지 않은 늑대를 꼭 넣어야 합니다.
expedition-guide-gate = 승부가 났습니다. 길게 눌러 카드를 뒤집으세요.
expedition-guide-reveal = 내 추리가 맞았을까요?
expedition-guide-end = 한 판이 끝났습니다. “봇”을 누르면 봇들의 속마음이 보입니다. 다음에는 친구들과, 또는 더 영리한 봇과 해 보세요.
