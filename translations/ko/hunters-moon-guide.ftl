## What the game master does next

hunters-moon-guide-do-prep = 마스터는 글을 읽어 주고 모노비스트를 움직입니다. 플레이어마다 헌터를 하나 고르고 사연을 소리 내어 읽게 하세요. 넷이 안 되면 한 사람이 둘을 맡습니다. 준비되면 금색 버튼을 누르세요.
hunters-moon-guide-do-turn-round = 두 번째 화면이 없으니, 지금처럼 플레이어에게 보여 줄 것이 있을 때는 Esc를 누르고 노트북을 돌리세요.
hunters-moon-guide-do-encounter = 다 읽었으면 모노비스트를 공개하세요.
hunters-moon-guide-do-moods = 한 사람씩 물어보세요. 화가 납니까, 무섭습니까? 폭주했을 때 분노한 헌터는 더 세게 치고 더 세게 맞으며, 겁에 질린 헌터는 손이 떨립니다.
hunters-moon-guide-do-drama = 해가 지려면 한 시간 남았습니다. 한 사람씩 어디로 가서 무엇을 할지 물어보세요. 탐문하면 단서를, 수색하면 아이템을 찾습니다.
hunters-moon-guide-do-tracking = 싸우기 전에 헌터마다 한 번 행동합니다. 방해판정이나 약점 조사를 권하세요. 어떻게 하는지 듣고 어울리는 특기를 고르면 됩니다. 연습에 성공하면 “즉흥 진행”에서 +1을 주세요.
hunters-moon-guide-do-tracking-again = 싸우기 전에 헌터마다 한 번 행동합니다. 약점은 밝혀졌으니 방해판정이나 연습을 권하세요. 어떻게 하는지 듣고 어울리는 특기를 고르면 됩니다. 연습에 성공하면 “즉흥 진행”에서 +1을 주세요.
hunters-moon-guide-do-onward = 금색 버튼을 눌러 다음으로 넘어가세요.
hunters-moon-guide-do-battle = 이 전투는 1라운드입니다. 헌터가 차례로 공격하고, 마지막에 모노비스트가 공격합니다. 아직 죽일 수는 없지만 상처는 남습니다.
hunters-moon-guide-do-again = 아직 끝이 아닙니다. 모노비스트가 한 번 더 공격합니다.
hunters-moon-guide-do-withdraw = 모노비스트가 물러날 때입니다. 어둠 속으로 사라지는 모습을 들려주고 전투를 끝내세요.
hunters-moon-guide-do-dawn = 해가 뜨기까지 2라운드라고 알려 주세요. 이제 부위 데미지를 줄 때마다 모노비스트가 죽을 수 있습니다. 격정을 아낄 때가 아닙니다.
hunters-moon-guide-do-sunrise = 시간이 다 되었습니다. 전투를 끝내고, 놈이 달아나는 장면을 읽어 주세요.
hunters-moon-guide-do-over = 승부가 났습니다. 마지막 일격이 어떤 모습이었는지 들어 보고 전투를 끝내세요.
hunters-moon-guide-do-aftermath = 헌터마다 고기를 한 점씩 나눠 주세요. 먹으면 이형 어빌리티를 얻습니다. 괴물을 사냥하는 자는 조금씩 괴물을 닮아 갑니다.
hunters-moon-guide-do-lost = 오늘은 고기가 없습니다. 도주 페널티는 룰북이 필요하니 건너뛰고 마지막 단계로 넘어가세요.

## For the whole table

hunters-moon-guide-morale = 빨간 막대는 모럴, 싸울 기력입니다. 데미지를 받으면 줄어듭니다. 모럴이 바닥난 채 큰 타격을 받으면 몸의 한 부위를 다칩니다.
hunters-moon-guide-check = 어떻게 공격하는지 말하고 특기를 고르세요. 습득한 특기는 주사위 둘로 5 이상이면 성공입니다. 한 칸 멀어질 때마다 1씩 어려워집니다.
hunters-moon-guide-defence = 공격받는 쪽은 바로 그 특기로 회피합니다. 그러니 상대가 가진 특기에서 먼 것으로 공격하세요.
hunters-moon-guide-passion = 불꽃은 격정, 아껴 둔 힘입니다. 굴린 직후에 1을 쓰면 주사위 하나의 눈이 { $face }까지 오릅니다.
hunters-moon-guide-sublimation = 데미지가 들어가기 전에 격정 1로 승화할 수 있습니다. 복수귀는 자기 일격을 두 배로 키우고, 인간사냥꾼은 모두의 공격에 힘을 싣고, 마술사는 맞는 이를 지킵니다.
hunters-moon-guide-emotion = 강한 공격을 쓰면 보라색 막대, 감정이 오릅니다. { $threshold }부터 눈금을 넘을 때마다 격정을 얻고 폭주합니다. 분노하면 더 세게 치고, 겁에 질리면 손이 떨립니다.
hunters-moon-guide-wound = 부위 데미지! 주사위 둘로 어디인지 정합니다. 그 부위와 주변의 특기는 오늘 밤 내내 쓸 수 없습니다.
hunters-moon-guide-save = 다친 헌터는 다친 부위의 수보다 높은 눈을 내야 합니다. 실패하면 다음 전투까지 일어서지 못합니다.
hunters-moon-guide-round = 모두 행동했습니다. 라운드가 끝나면 유혈과 불길이 모럴을 깎고, 모럴이 없으면 부위 데미지를 입힙니다.
hunters-moon-guide-drama = 장소 한 곳을 골라 두 번 행동하세요. 탐문하면 단서를, 수색하면 프라이즈를, 탐색하면 그곳이 싸움에 어떤 도움이 될지 알아냅니다.
hunters-moon-guide-tracking = 싸우기 전에 한 번씩 행동합니다. 놈을 방해하거나, 약점이나 습성을 조사하거나, 연습하거나, 탐색해 둔 장소의 효과를 쓰세요.
hunters-moon-guide-withdraw = 모노비스트가 물러납니다. 다음 전투 전에 모럴은 돌아오지만, 상처와 감정은 남습니다.
hunters-moon-guide-death = 이제 놈은 죽을 수 있습니다. 주사위 둘로, 약점을 다쳤다면 하나만으로, 다친 부위의 수보다 높게 내야 살아남습니다.
hunters-moon-guide-sunrise = 해가 떠오릅니다. 놈은 아직 살아 있습니다.
