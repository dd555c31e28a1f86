lesson-guided = 안내받으며 한 판
lesson-guided-about = 혼자서 봇들과 5분. 단계마다 도움말이 나옵니다.
lesson-guided-left = 안내 게임에서 나왔습니다.
lesson-guest = 새내기
lesson-skip = 건너뛰기
lesson-finish = 시작하기
lesson-practice = 연습 차례 해 보기
