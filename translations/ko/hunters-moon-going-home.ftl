hunters-moon-going-home-about = 그 플레이어의 헌터는 이후 건너뜁니다. 마스터가 다시 참가시킬 수 있습니다.
hunters-moon-going-home-who = 어느 헌터의 플레이어가 떠나나요? 그 헌터는 더 이상 차례를 받지 않고 대상도 되지 않습니다.
hunters-moon-going-home-gone = { $name }: 이제부터 건너뜁니다.
hunters-moon-going-home-not-now = 마스터가 진행 중인 행동을 먼저 끝내거나 취소해야 합니다.
hunters-moon-going-home-already-out = 이미 자리를 비운 플레이어입니다.
