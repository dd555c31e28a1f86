## Games

game-one-night = 한밤의 늑대인간
game-expedition = 늑대 원정
game-mafia = 마피아 게임
game-demon-king = 마왕전
game-hunters-moon = 헌터즈 문
player-in-list = { $name } 님

## Why a setup or an answer is refused

game-over = 게임이 이미 끝났습니다.
answer-needed = 여기서는 반드시 골라야 합니다.
answer-not-offered = 고를 수 없는 답입니다: “{ $answer }”
vote-not-yourself = 자신에게는 투표할 수 없습니다.
vote-needed = 모두가 투표해야 합니다.
vote-count = 한 사람에 한 표씩, 모두 { $count }표가 있어야 합니다.
refused-for-seat = { $seat }번 자리: { $why }
draw-impossible = “{ $draw }” 추첨에서 나올 수 없는 결과입니다: { $value }
player-count = { $least }~{ $most }명이 필요합니다 (현재 { $count }명).
unknown-game = 없는 게임입니다: “{ $game }”. 할 수 있는 게임: { $games }
unknown-role = 없는 역할입니다: “{ $role }”

## Names

name-empty = 이름은 비워 둘 수 없습니다.
name-too-long = 이름은 { $most }자까지 쓸 수 있습니다: “{ $name }”
name-taken = 이미 있는 이름입니다: “{ $name }”
name-looks-taken = 이미 명단에 있는 이름과 똑같아 보입니다: “{ $name }”
name-invisible = 눈에 보이지 않는 문자로만 된 이름은 쓸 수 없습니다.
name-no-font = “{ $name }”의 일부 글자는 이 컴퓨터에 글꼴이 없어 네모로 보입니다. 이름을 누르면 고칠 수 있습니다.
roster-full = 명단이 가득 찼습니다. { $most }명까지 넣을 수 있습니다.

## Files

field-missing = “{ $field }” 항목이 없습니다.
field-unknown = 알 수 없는 항목입니다: “{ $field }”
field-not-whole = “{ $field }” 항목에는 소수점이나 따옴표 없이 정수를 쓰세요. 지금 값: { $value }
field-wrong = “{ $field }” 항목에 쓸 수 없는 값입니다: { $value }
not-text = UTF-8이나 UTF-16 텍스트가 아닙니다.
json-broken = { $line }번째 줄 { $column }번째 칸에서 JSON이 깨져 있습니다.
json-broken-line = { $column }번째 칸에서 JSON이 깨져 있습니다.
json-too-deep = JSON이 200단계보다 깊게 중첩되어 있습니다.
file-empty = 파일이 비어 있습니다.
file-foreign = 그 위치에 있어야 할 Moontable 파일이 아닙니다.
file-forbidden = 읽을 권한이 없습니다.
file-held = 백신 같은 다른 프로그램이 파일을 쓰고 있거나, 보호된 파일입니다.
file-too-big = 크기가 { $megabytes }MB를 넘습니다.
file-newer = 더 높은 버전의 Moontable에서 만든 파일입니다(형식 { $version }, 지금은 { $known }까지 지원). 열려면 업데이트하세요.
file-newer-game = “{ $game }” 게임은 Moontable을 업데이트해야 열 수 있습니다.
disk-full = 디스크가 가득 찼습니다.
folder-read-only = 읽기 전용 폴더입니다.
system-error = 시스템 오류: { $error }.
file-set-aside = { $file } 파일을 열 수 없습니다. { $why } 원본은 { $folder } 폴더에 그대로 보관했습니다.
file-left-alone = { $file } 파일을 열 수 없습니다. { $why } 이 파일은 덮어쓰지 않습니다.
files-set-aside = { $file } 등 파일 { $count }개를 열 수 없습니다. 지운 것은 없으며, 쓸 수 없는 파일은 { $folder } 폴더에 보관했습니다. { $why }
files-left-alone = { $file } 등 파일 { $count }개를 열 수 없습니다. 이 파일들은 덮어쓰지 않습니다. { $why }
file-value-lost = { $file } 파일의 일부를 쓸 수 없습니다. 나머지 설정과 덱은 그대로이며, 원본은 { $folder } 폴더에 보관했습니다. { $why }
file-is-copy = { $other } 파일과 같은 게임의 사본이며, 그보다 더 진행되지 않았습니다.
file-events-damaged = 게임 진행 기록이 손상되었습니다.
roster-restored = { $file } 백업에서 플레이어 명단을 되살렸습니다.
not-saved = { $folder } 폴더에 저장할 수 없습니다. { $why } 게임은 계속할 수 있지만 앱을 끄지 마세요.
close-unsaved = 아직 저장되지 않은 내용이 있습니다. 공간을 비우거나 쓰기를 허용한 뒤 다시 닫으세요. 그래도 저장할 수 없으면 닫을 때 사라집니다.
saved-again = 이제 다시 저장됩니다.

## Buttons and small words

back = 뒤로
next = 다음
close = 닫기
done = 완료
confirm = 확인
undo = 되돌리기
start = 카드 나누기
continue = 이어서 하기
pause = 일시 정지
players = 플레이어
settings = 설정
rule-book = 규칙서
play-again = 한 판 더
change-setup = 바꿔서 한 판 더
minutes = { $count }분
per-cent = { $number }%
player-total = { $count }명
vote-total = { $count }표
game-and-phase = { $game } · { $phase }

## Home

game-size = { $least }~{ $most }명 · { $minutes }분
game-evening = 마스터가 이끄는 RPG
game-about-one-night = 하룻밤, 한 번의 토론, 한 번의 투표. 내 카드가 밤사이 바뀌었을지도 모릅니다.
game-about-expedition = 숲으로 원정대를 보내고, 누가 방해하는지 찾아내세요. 탈락자는 없습니다.
game-about-mafia = 시민이 마피아를 찾아내거나 마피아가 마을을 차지할 때까지 밤과 낮이 이어집니다.
game-about-demon-king = 덱 두 개를 쓰는 마왕과 기사단이 맞붙는 덱빌딩 게임입니다. 어느 자리든 봇이 맡을 수 있습니다.
game-about-hunters-moon = 한 사람이 마스터를 맡는 롤플레잉 게임입니다. 주사위와 계산, 비밀은 앱이 맡습니다.
home-nobody = 오늘 밤에는 누가 함께하나요?
lobby-welcome = 어서 오세요
lobby-about = 오늘 밤에는 무엇을 할까요?
add-players = 플레이어 추가
left-off = { $count }명 · { $ago }에 멈춤
older-game = 진행 중인 다른 게임
discard-game = 이 게임 삭제
game-discarded = 게임을 삭제했습니다.
resumed-earlier = { $why } { $count }단계 전으로 돌아가 이어서 합니다. 원본 파일은 보관해 두었습니다.
resumed-draw = 저장된 카드 배분이나 주사위 결과가 손상되어 새로 정합니다. 그 뒤에 본 것은 잊어 주세요.
resumed-answer = 저장된 게임에 규칙에 맞지 않는 선택이 들어 있습니다.
resumed-order = 저장된 게임이 도중부터 규칙과 맞지 않습니다. 파일이나 규칙이 바뀌었습니다.
not-saved-short = 저장 안 됨
already-open = Moontable이 이미 열려 있습니다
already-open-about = 열려 있는 창을 사용하세요. 창이 둘이면 저장한 게임이 뒤섞일 수 있습니다.

## Players

roster-type = 이름을 입력하거나 명단을 붙여 넣으세요
roster-add = 추가
roster-empty = 앉은 순서대로, 시계 방향으로 모두 추가하세요. 노트북도 그 순서로 돕니다.
roster-order = 앉은 순서대로 시계 방향입니다. 줄을 끌어 자리를 바꾸세요.
roster-name = 이름
roster-language = 언어
roster-table-language = 모두와 같게
roster-language-about = 이 플레이어의 커튼과 비밀 화면에 쓸 언어
roster-tonight = 오늘 참가
roster-move = 자리 바꾸기: 끌거나, Enter를 누른 뒤 ↑ ↓
roster-animal = 동물: { $animal }
roster-pick-animal = 동물 고르기
roster-remove = 명단에서 빼기
roster-removed = { $name } 님을 명단에서 뺐습니다.
roster-pasted = { $count }명을 추가했습니다.
roster-pasted-part = { $added } 제목과 다른 열은 뺐습니다.

## Settings

settings-language = 언어
settings-second = 두 번째 언어
settings-second-about = 제목과 역할 이름을 두 언어로 보여 줍니다.
settings-none = 없음
settings-screen = 화면과 소리
settings-fullscreen = 전체 화면
settings-fullscreen-about = 언제든 { KEY("fullscreen") } 키로 바꿀 수 있습니다.
settings-table-display = 테이블 화면
settings-table-display-about = 두 번째 화면에 공개 정보와 점수판을 보여 줍니다.
settings-motion = 움직임 효과
settings-motion-about = 카드가 뒤집히고 미끄러집니다.
settings-sound = 소리
settings-sound-about = 목소리, 음악, 효과음입니다. 비밀 차례에는 소리가 나지 않습니다.
settings-volumes = 음량
settings-voice-volume = 목소리
settings-voice-volume-about = 음성 사회자와, 밤에 클릭 소리를 가려 주는 빗소리입니다.
settings-music-volume = 음악
settings-music-volume-about = 게임의 무대마다 잔잔한 곡이 흐릅니다.
settings-cue-volume = 효과음
settings-cue-volume-about = 카드, 주사위, 타이머, 결정적인 순간의 소리입니다.
settings-curtain = 커튼
settings-hold-to-open = 길게 눌러 열기
settings-hold-to-open-about = 끄면 길게 누르는 대신 두 번 나누어 눌러서 커튼을 엽니다.
settings-close-quarters = 바짝 붙어 앉기
settings-close-quarters-about = 어깨가 닿을 만큼 가까울 때, 비밀을 팀 색깔 없이 화면 가운데에 작게 보여 줍니다.
settings-laptop-stays = 노트북은 제자리에
settings-laptop-stays-about = TV에 연결되어 돌릴 수 없을 때, 커튼이 플레이어를 노트북 앞으로 부릅니다.
settings-pace = 비밀 차례의 최소 시간
settings-pace-about = 빨리 끝낸 것이 단서가 되지 않도록 모두 같은 시간을 기다립니다. 100%는 3초에 선택마다 약 1.5초를 더한 시간입니다.

## Bots

bots = 봇
bots-count = 봇 인원
bots-offer = 인원이 모자라면 봇 { $count }명 추가
bots-about = 봇도 행동하고, 말하고, 속이고, 투표합니다. 그 자리의 사람이 알 만한 것만 압니다.
bots-move = 사람 자리를 누르면 그 자리에 봇이 앉고, 사람은 옆으로 옮깁니다.
bots-names = 볼트, 픽셀, 노바, 기즈모, 에코, 주노, 터보, 모찌, 레이더, 지기
bots-sharp = 고수
bots-sharp-about = 나온 말을 모두 따져 보고, 늑대가 되면 그럴듯하게 속입니다.
bots-naive = 초보
bots-naive-about = 추리는 하지만, 늑대가 되면 쉽게 들킵니다.
bots-random = 무작위
bots-random-about = 규칙 안에서 아무렇게나 하고, 이유도 대지 않습니다.

## Rule book and lesson

rules-search = 규칙 검색
rules-laptop = 노트북 사용법
rules-nothing-found = 검색 결과가 없습니다. 역할 이름으로 찾아보세요.
lesson = 1분 만에 배우기
lesson-guided = 안내받으며 한 판
lesson-guided-about = 혼자서 봇들과 5분. 단계마다 도움말이 나옵니다.
lesson-guided-left = 안내 게임에서 나왔습니다.
lesson-guest = 새내기
lesson-skip = 건너뛰기
lesson-finish = 시작하기
lesson-practice = 연습 차례 해 보기

## The curtain

curtain-pass = 노트북을 넘겨주세요
curtain-alone = 차례가 왔어요
curtain-come = 노트북 앞으로 와 주세요
curtain-turn = { $name } 님 차례
curtain-hint =
    { $way ->
        [hold] 혼자 볼 수 있을 때 스페이스바나 마우스를 길게 누르세요
       *[press] 혼자 볼 수 있을 때 달을 누르세요
    }
curtain-hint-glance =
    { $way ->
        [hold] 잠깐만 봅니다. 혼자 볼 수 있을 때 스페이스바나 마우스를 누른 채로 보고, 손을 떼면 넘어갑니다
       *[press] { curtain-hint }
    }
curtain-open = 나만 봅니다. 열기
lap-of = { $laps }바퀴 중 { $lap }바퀴째
notice-mirrors = 이 화면을 TV에 복제하거나 공유하고 있나요? 그러면 비밀 차례가 모두에게 보입니다. 화면 확장으로 바꾸세요.
notice-redealt = 보면 안 되는 것을 본 사람이 있어 카드를 새로 나눴습니다. 이전 카드는 잊으세요.
notice-practice = 가상의 플레이어와 하는 연습입니다. 다 같이 봐도 됩니다. Esc 키로 나갑니다.
old-deal-dropped = 이전 판을 정리했습니다.

## A private turn

visit-title = { $game } · { $name } 님만 보세요
visit-escape = Esc 키로 가리기
what-you-know = 알고 있는 것
nothing-yet = 따로 아는 정보가 없습니다.
you-voted = { $name } 님에게 투표했습니다.
choose-then-confirm = 테이블에서 고른 뒤 확인을 누르세요.
picked-as = { $number }번째 선택
choose-next = 다음 것도 고르세요.
choose-first = 먼저 고르세요.
do-nothing = 아무것도 안 함
hunch-about = 직감입니다. 아무것도 바꾸지 않는 추측이며, 끝나고 채점합니다.
done-in = { $seconds }초 뒤 완료
let-go = 손을 떼면 넘어갑니다
let-go-in = 계속 누르세요… { $seconds }
one-press = 한 번 누르면 결정됩니다
one-press-in = { $seconds }초 뒤 결정됩니다
visit-pick-of = { $number }/{ $of } · { $prompt }
start-over = 처음부터 다시 고르기
hunch-pick-another = 방금 고른 곳입니다. 이번에는 다른 곳을 짚어 보세요.
secret-more = 내 카드 아래에 내용이 더 있습니다.
tonights-roles = 오늘 밤의 카드
done-wait = 정체가 드러나지 않도록 모든 차례에 같은 시간이 걸립니다.
look-again = 다시 보기
look-again-who = 본 것을 다시 확인할 사람은 누구인가요?
look-again-title = 지금까지 본 내용입니다
look-again-about = 새로운 내용은 없습니다. 봤을 당시의 모습입니다.
take-back = 입력 취소
cannot-take-back = 지금은 취소할 수 없습니다.
looked-again = 다시 본 사람: { $names }
look-again-is-told = 누가 다시 봤는지는 모두에게 알립니다.
curtain-looks-again = { $name } 님이 다시 보는 중
curtain-has-been = 차례 마침
game-ended = 결과 없이 게임을 끝냈습니다.
hunch-sharpest = 최고의 촉
hunch-was-right = { $hunch }: { $target }, 적중
hunch-was-wrong = { $hunch }: { $target }, 빗나감

## The pause menu

paused = 일시 정지
resume = 게임으로 돌아가기
pause-look-about = 커튼 뒤에서 내 비밀을 한 번 더 확인합니다.
pause-redeal = 다른 사람이 봤을 때
pause-redeal-about = 같은 구성으로 카드를 새로 나누어 다시 시작합니다.
pause-rules-about = 모든 역할과 규칙. 어디서든 { KEY("rules") } 키로 엽니다.
pause-players-about = 이름을 고치거나 다음 판에 참가할 사람을 정합니다.
pause-settings-about = 커튼, 화면, 소리를 설정합니다.
pause-leave = 처음 화면으로
pause-leave-about = 게임은 저장되어 있습니다.
pause-leave-unsaved = 저장되지 않았습니다. Moontable을 끄면 게임이 사라집니다.

## Timers and the end

timer-running = { $purpose }
timer-paused = { $purpose } · 멈춤
timer-over = { $purpose } · 시간 종료
timer-paused-short = 멈춤
timer-over-short = 시간 끝
moment-skip = 건너뛰기
timer-pause = 타이머 멈추기
timer-start = 타이머 시작
timer-extend = +1분
phase-reveal = 공개
reveal-hint =
    { $way ->
        [hold] 모두가 화면을 볼 수 있을 때 스페이스바나 마우스를 길게 누르세요
       *[press] 모두가 화면을 볼 수 있을 때 달을 누르세요
    }
reveal-open = 모두 공개
hunches-title = 누구의 직감이 맞았을까요?
hunches-none = 이번 판에는 직감을 낸 사람이 없습니다.

## Animals

animal-cat = 고양이
animal-owl = 부엉이
animal-rabbit = 토끼
animal-butterfly = 나비
animal-turtle = 거북이
animal-penguin = 펭귄
animal-bee = 꿀벌
animal-dog = 강아지
animal-panda = 판다
animal-elephant = 코끼리
animal-duck = 오리
animal-koala = 코알라
animal-fish = 물고기
animal-horse = 말
animal-pig = 돼지
animal-snail = 달팽이
animal-dolphin = 돌고래
animal-kangaroo = 캥거루
animal-ladybug = 무당벌레
animal-sheep = 양
animal-bird = 새
animal-jellyfish = 해파리
animal-snake = 뱀
animal-mouse = 생쥐

## History and pictures

history = 기록
pause-history-about = 오늘의 점수판과 시상, 그리고 끝난 모든 게임.
save-picture = 그림으로 저장
pause-picture-about = 지금 보고 있는 화면을 그림 파일로 남깁니다.
picture-saved = 저장했습니다: { $file }
picture-not-saved = { $folder } 폴더에 그림을 저장할 수 없습니다. { $why }
settings-larger-text = 큰 글씨
settings-larger-text-about = 공간이 있는 곳에서는 글씨가 25% 커집니다.

## An unexpected error

trouble-title = 문제가 생겼습니다
trouble-in-game = 여러분 잘못이 아니라 Moontable의 오류입니다. 게임은 마지막 선택까지 그대로 남아 있고, 드러난 비밀도 없습니다.
trouble-outside = 여러분 잘못이 아니라 Moontable의 오류입니다. 플레이어 명단과 저장한 게임은 그대로입니다.
trouble-log = 오류를 알릴 때 필요한 내용은 여기에 있습니다: { $file }
badge-won = 승리
