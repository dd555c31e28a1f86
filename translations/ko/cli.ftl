## Help

cli-about = 노트북 한 대로 친구들과 즐기는 테이블 게임입니다. 명령 없이 실행하면 창이 열립니다.
cli-commands = 명령
cli-help-help = 이 도움말을 보여 주고 끝냅니다
cli-help-version = 버전을 보여 주고 끝냅니다
cli-help-lang = 이번 실행에 쓸 언어
cli-help-fullscreen = 창을 전체 화면으로 엽니다
cli-help-referee = 적어 둔 사례를 진행하고 결과를 한 줄에 하나씩 JSON으로 출력합니다
cli-help-odds = 한밤의 늑대인간 사례마다 각 플레이어가 투표 때 알 수 있었던 확률을 출력합니다
cli-help-file = 한 줄에 JSON 사례가 하나씩 든 파일(표준 입력은 -)
cli-help-simulate = 창 없이 여러 판을 진행하고 승리 횟수를 셉니다
cli-help-games = 진행할 판 수(기본값 1000)
cli-help-seed = 시드가 같으면 결과도 같습니다(기본값 0)
cli-help-players = 이 인원의 기본 구성으로 진행합니다
cli-help-setup = 사례의 setup 값(카드는 판마다 새로 나눕니다)
cli-help-bots = 자리마다 앉힐 봇. 한밤의 늑대인간과 늑대 원정에서는 하나만 쓰면 모든 자리에 앉습니다
cli-help-wolf-bots = 마을사람 팀 카드를 받지 않은 자리에 앉힐 봇
cli-help-jobs = 사용할 프로세스 수(기본값은 모든 코어, 결과는 같습니다)
cli-help-json = 표 대신 JSON 객체 하나를 출력합니다
cli-help-doctor = Moontable에 필요한 것이 모두 있는지 검사합니다
cli-help-files = 대신 저장된 파일을 모두 바꾸지 않고 열어 보고, 파일마다 JSON 한 줄을 출력합니다
cli-stopped = 도중에 멈춰서 출력이 완전하지 않습니다. { $why }

## Referee

cli-cannot-read = { $file } 파일을 읽을 수 없습니다. { $why }
cli-no-file = 그런 파일이 없습니다.
cli-folder = 파일이 아니라 폴더입니다.
cli-no-odds = { $game }에는 확률 계산이 없습니다. 한밤의 늑대인간에서만 쓸 수 있습니다.
cli-not-a-case = { $line }번째 줄은 사례가 아닙니다. { $why }
cli-not-an-object = 사례는 JSON 객체 하나여야 합니다.
cli-line-too-long = 길이가 { $most }자를 넘습니다.

## Simulate

cli-games-range = --games 값은 1 이상 { $most } 이하여야 합니다.
cli-jobs-range = --jobs 값은 1 이상 { $most } 이하여야 합니다.
cli-no-bots = { $game }에는 고를 수 있는 봇이 없습니다.
cli-no-wolves = { $game }에는 마을사람 팀 카드가 없어서 --wolf-bots를 쓸 수 없습니다.
cli-unknown-bot = “{ $bot }” 봇은 없습니다. 쓸 수 있는 봇: { $bots }.
cli-bots-count = --bots에는 { $players }자리에 앉힐 봇을 하나씩 적어야 하는데 { $count }개입니다.
cli-simulated = { $game }: { $players }명이 { $games }판
cli-side = 진영
cli-wins = 승리
cli-share = 승률
cli-interval = 95% 신뢰 구간
cli-count-draws = 무승부: { $count }판(판당 { $mean })
cli-count-turns = 턴: { $count }번(판당 { $mean })
cli-count-visits = 비밀 차례: { $count }번(판당 { $mean })
cli-cpu-time = CPU 시간 { $seconds }초

## Starting Qt

cli-library-missing = 시스템 라이브러리가 필요합니다: { $library }. Debian이나 Ubuntu에서는 이렇게 설치하세요: { $command }
cli-qt-broken = Qt를 불러올 수 없습니다({ $error }). Moontable을 다시 설치하세요.
cli-no-display = 창을 열 화면이 없습니다. DISPLAY와 WAYLAND_DISPLAY가 모두 비어 있습니다. 데스크톱에서 실행하세요.
