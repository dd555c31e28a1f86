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

## Files

field-missing = “{ $field }” 항목이 없습니다.
field-unknown = 알 수 없는 항목입니다: “{ $field }”
field-not-whole = “{ $field }” 항목에는 소수점이나 따옴표 없이 정수를 쓰세요. 지금 값: { $value }
field-wrong = “{ $field }” 항목에 쓸 수 없는 값입니다: { $value }
not-text = UTF-8이나 UTF-16 텍스트가 아닙니다.
json-broken = { $line }번째 줄 { $column }번째 칸에서 JSON이 깨져 있습니다.
json-broken-line = { $column }번째 칸에서 JSON이 깨져 있습니다.
json-too-deep = JSON이 200단계보다 깊게 중첩되어 있습니다.
disk-full = 디스크가 가득 찼습니다.
folder-read-only = 읽기 전용 폴더입니다.
system-error = 시스템 오류: { $error }.
files-set-aside = { $file } 등 파일 { $count }개를 열 수 없습니다. 지운 것은 없으며, 쓸 수 없는 파일은 { $folder } 폴더에 보관했습니다. { $why }
files-left-alone = { $file } 등 파일 { $count }개를 열 수 없습니다. 이 파일들은 덮어쓰지 않습니다. { $why }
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

## Bots

bots = 봇

## Rule book

rules-search = 규칙 검색
rules-laptop = 노트북 사용법
rules-nothing-found = 검색 결과가 없습니다. 역할 이름으로 찾아보세요.
lesson = 1분 만에 배우기

## The curtain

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
game-ended = 결과 없이 게임을 끝냈습니다.
hunch-sharpest = 최고의 촉
hunch-was-right = { $hunch }: { $target }, 적중
hunch-was-wrong = { $hunch }: { $target }, 빗나감

## The pause menu

paused = 일시 정지
resume = 게임으로 돌아가기

## The end

moment-skip = 건너뛰기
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
save-picture = 그림으로 저장
picture-saved = 저장했습니다: { $file }
picture-not-saved = { $folder } 폴더에 그림을 저장할 수 없습니다. { $why }

## An unexpected error

trouble-title = 문제가 생겼습니다
trouble-in-game = 여러분 잘못이 아니라 Moontable의 오류입니다. 게임은 마지막 선택까지 그대로 남아 있고, 드러난 비밀도 없습니다.
trouble-outside = 여러분 잘못이 아니라 Moontable의 오류입니다. 플레이어 명단과 저장한 게임은 그대로입니다.
trouble-log = 오류를 알릴 때 필요한 내용은 여기에 있습니다: { $file }
badge-won = 승리
