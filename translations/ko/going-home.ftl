## A player who has to leave in the middle of a game

going-home-menu = 먼저 가는 사람
going-home-about = 카드를 공개하지 않고 빠지며, 나머지는 계속합니다.
going-home-not-now = 지금은 빠질 수 없습니다. 조금 더 진행하거나 여기서 게임을 끝내세요.
going-home-who = 누가 먼저 가야 하나요? 되돌릴 수 없습니다.
going-home-bot = 봇이 맡은 자리입니다.
going-home-already-out = 이미 게임에서 빠진 사람입니다.
going-home-gone = { $name } 님이 먼저 갔습니다. 카드는 공개하지 않습니다.
going-home-end = 여기서 게임 끝내기
going-home-end-about = 결과를 남기지 않고, 카드도 공개하지 않습니다.
