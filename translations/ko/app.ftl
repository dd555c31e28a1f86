## Games

game-one-night = 한밤의 늑대인간
game-expedition = 늑대 원정
game-mafia = 마피아 게임
game-demon-king = 마왕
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
player-count = 이 게임은 { $least }~{ $most }명이 하는 게임인데, 지금은 { $count }명입니다.
unknown-game = 없는 게임입니다: “{ $game }”. 할 수 있는 게임: { $games }
unknown-role = 없는 직업입니다: “{ $role }”

## Names

name-empty = 먼저 이름을 입력하세요.
name-too-long = 이름은 { $most }자까지 쓸 수 있습니다: “{ $name }”
name-taken = 이미 있는 이름입니다: “{ $name }”
roster-full = 명단이 가득 찼습니다. { $most }명까지 넣을 수 있습니다.

## Files

field-missing = “{ $field }” 항목이 없습니다.
field-unknown = “{ $field }” 항목은 알 수 없는 항목입니다.
field-wrong = “{ $field }” 항목에 쓸 수 없는 값입니다: { $value }
not-text = UTF-8이나 UTF-16 텍스트가 아닙니다.
json-broken = { $line }번째 줄 { $column }번째 칸에서 JSON이 깨져 있습니다.
json-broken-line = { $column }번째 칸에서 JSON이 깨져 있습니다.
json-too-deep = JSON이 200단계보다 깊게 중첩되어 있습니다.
file-empty = 파일이 비어 있습니다.
file-foreign = 그 위치에 있어야 할 Moontable 파일이 아닙니다.
file-forbidden = 읽을 권한이 없습니다.
file-too-big = 크기가 { $megabytes }MB를 넘습니다.
file-newer = 더 새로운 Moontable에서 만든 파일입니다(형식 { $version }, 지금은 { $known }까지 지원). 열려면 업데이트하세요.
file-newer-game = “{ $game }” 게임은 더 새로운 Moontable이 있어야 열 수 있습니다.
disk-full = 디스크가 가득 찼습니다.
folder-read-only = 읽기 전용 폴더입니다.
system-error = 시스템 오류: { $error }.
file-set-aside = { $file } 파일을 열 수 없습니다. { $why } 원본은 { $folder } 폴더에 그대로 보관했습니다.
file-left-alone = { $file } 파일을 열 수 없습니다. { $why } 이 파일은 덮어쓰지 않습니다.
roster-restored = { $file } 백업에서 플레이어 명단을 되살렸습니다.
not-saved = { $folder } 폴더에 저장할 수 없습니다. { $why } 게임은 계속할 수 있지만 앱을 끄지 마세요.
saved-again = 이제 다시 저장됩니다.
