history-page-evening = 점수판
history-page-awards = 시상
history-page-games = 게임
history-page-players = 플레이어
history-empty = 끝낸 게임은 돌아보기와 함께 여기에 남습니다. 아직은 없습니다.

## The evening

history-tonight = 오늘 밤
history-last-evening = 지난번
history-evening-of = { $day } · { $count }판
history-scoreboard-title = 모임 점수판
history-awards-title = 모임 시상식
history-wins = { $name } { $wins }승
history-standings = 오늘 밤 성적: { $wins }
history-wins-of = { $games }판 { $wins }승
history-leads = 선두
history-game-won = { $game }: 승리
history-game-lost = { $game }: 패배
history-game-missed = { $game }: 기록 없음
history-give-awards = 시상으로 마무리
history-no-awards = 아직 돋보이는 사람이 없습니다. 한 판 더 해 보세요!
history-award-champion = 최다 승리
history-award-champion-for = { $count }판 승리
history-award-liar = 최고의 거짓말쟁이
history-award-liar-for = 속여서 { $count }판 승리
history-award-hunch = 최고의 직감
history-award-hunch-for = 직감 { $count }번 적중

## Games and players

history-won-by = 승리: { $sides }
history-won-by-nobody = 승자 없음
history-called-off = 중단됨
history-side-unknown = 알 수 없는 진영
history-bot = 봇
history-seat-won = { $name } (승리)
history-range = { $count }판 중 { $first }~{ $last }
history-later = 이후 게임
history-earlier = 이전 게임
history-no-more = 더 볼 게임이 없습니다.
history-record = 게임과 진영별 승리
history-no-record = 아직 끝낸 게임이 없는 플레이어입니다.
history-unscored = 사냥, 봇끼리 한 게임, 중단한 게임에는 점수가 없습니다. “게임”에서 볼 수 있습니다.
