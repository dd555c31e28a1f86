## The frame

hunters-moon-hunt-master = 마스터
hunters-moon-hunt-escape = Esc: 공개 화면
hunters-moon-hunt-public-view = 공개 화면
hunters-moon-hunt-hold =
    { $way ->
        [press] 마스터: 달을 누르면 마스터 화면이 열립니다
       *[other] 마스터: 달이나 스페이스바를 길게 누르면 화면이 열립니다
    }
hunters-moon-hunt-log = 기록
hunters-moon-hunt-log-title = 기록 (최근 순)
hunters-moon-hunt-struck = (취소됨) { $line }
hunters-moon-hunt-shared = { $line } — { $secret }
hunters-moon-hunt-earlier = 이전 기록
hunters-moon-hunt-later = 이후 기록
hunters-moon-hunt-redo = 다시 실행
hunters-moon-hunt-cancel = 취소
hunters-moon-hunt-apply = 적용
hunters-moon-hunt-sure = 계속하기 전에
hunters-moon-hunt-refused = 규칙상 할 수 없습니다
hunters-moon-hunt-anyway = 그래도 허용
hunters-moon-hunt-anyway-about = 그래도 허용할 수 있습니다. 기록에는 마스터 재량으로 남습니다.
hunters-moon-hunt-finish-first = 진행 중인 행동을 먼저 끝내거나 취소하세요.
hunters-moon-hunt-yes = 예
hunters-moon-hunt-no = 아니요

## Rows

hunters-moon-hunt-acted = 행동 완료
hunters-moon-hunt-asked = 지금 차례
hunters-moon-hunt-hidden = 비공개
hunters-moon-hunt-secret-prizes = 비밀 프라이즈 { $count }개
hunters-moon-hunt-fresh-count = 고기 { $count }개

## Each phase

hunters-moon-hunt-task-prep = 사냥을 준비하세요
hunters-moon-hunt-task-encounter = 장면을 묘사하고 감정 속성을 정하세요
hunters-moon-hunt-task-drama = 차례인 헌터를 고르세요
hunters-moon-hunt-task-tracking = 헌터를 차례로, 모노비스트는 마지막에 고르세요
hunters-moon-hunt-task-battle = 행동할 캐릭터를 고르세요
hunters-moon-hunt-task-all-acted = 모두 행동했습니다
hunters-moon-hunt-task-battle-over = 한쪽이 전투에서 모두 빠졌습니다
hunters-moon-hunt-task-aftermath = 전리품을 나누세요
hunters-moon-hunt-task-escaped = 모노비스트를 놓쳤습니다
hunters-moon-hunt-task-done = 캠페인에 남길 것을 고르세요
hunters-moon-hunt-about-prep = 왼쪽에서 헌터를 고르면 보관한 고기를 쓰거나 시트를 볼 수 있습니다.
hunters-moon-hunt-about-encounter = 폭주하면 분노는 역상이, 공포는 위축이 됩니다.
hunters-moon-hunt-about-drama = 헌터마다 장소 한 곳을 찾아가 두 번까지 행동합니다.
hunters-moon-hunt-about-tracking = 헌터마다 장소를 골라 한 번 행동합니다. 그다음 모노비스트의 행동을 입력하세요.
hunters-moon-hunt-about-battle = 모노비스트가 물러나는 때는 마스터가 정합니다. 행동 순서는 왼쪽 목록을 끌어서 바꾸세요.
hunters-moon-hunt-about-aftermath = 헌터를 고르면 고기를 섭취, 강화, 보관하거나 MVP로 정할 수 있습니다.
hunters-moon-hunt-about-escaped = 놈을 놓친 헌터는 도주 페널티를 굴립니다.
hunters-moon-hunt-about-done = 사냥을 시작한 뒤 달라진 점입니다. 오늘만 적용할 것은 체크를 해제하세요.
hunters-moon-hunt-yet-to-act = 아직 행동하지 않음
hunters-moon-hunt-extra-left = 이번 라운드에 추가 행동이 남음
hunters-moon-hunt-reveal = 모두에게 공개
hunters-moon-hunt-reveal-to-table = 아직 비공개입니다. 누르면 모두에게 공개됩니다
hunters-moon-hunt-every-place = 모든 장소
hunters-moon-hunt-next-turn = 다음: { $who }
hunters-moon-hunt-all-check = 전원 판정
hunters-moon-hunt-all-check-title = 모든 헌터가 판정할 특기를 고르세요
hunters-moon-hunt-end-round = 라운드 종료
hunters-moon-hunt-end-battle = 전투 종료
hunters-moon-hunt-obstructed = 방해판정에 성공해 모노비스트의 행동은 효과가 없습니다.
hunters-moon-hunt-manhunter = 이번 라운드에는 모든 헌터의 공격 데미지가 +{ $amount }입니다.
hunters-moon-hunt-public = 공개됨
hunters-moon-hunt-known-to = 아는 헌터: { $who }
hunters-moon-hunt-by-chance = 무작위
hunters-moon-hunt-included = 포함됨
hunters-moon-hunt-nullified = 무효화됨
hunters-moon-hunt-beast-here = 모노비스트가 있는 곳
hunters-moon-hunt-found = 조사됨: { $what }

## A picked sheet

hunters-moon-hunt-turn-any = { $who }: 무엇을 할까요?
hunters-moon-hunt-turn-battle = { $who }: 공격과 목표를 고르세요
hunters-moon-hunt-turn-drama = { $who }: 어디로 갈까요?
hunters-moon-hunt-turn-tracking = { $who }: 장소와 행동을 고르세요
hunters-moon-hunt-attack = { $who } 공격
hunters-moon-hunt-attack-all = 적 전체 공격
hunters-moon-hunt-auxiliaries = 보조 어빌리티 (본인 또는 연대)
hunters-moon-hunt-spend-extra = 추가 행동 사용
hunters-moon-hunt-recoil = 반동 { $amount }
hunters-moon-hunt-mutate = 이형화
hunters-moon-hunt-flee = 도주
hunters-moon-hunt-belongings = 소지품
hunters-moon-hunt-any-time = 언제든지
hunters-moon-hunt-at-the-table = 진행 설정
hunters-moon-hunt-picks = 아이템 { $count }개 고르기
hunters-moon-hunt-pick-count = 고를 아이템 수
hunters-moon-hunt-spend = 사용: { $what }
hunters-moon-hunt-equip = 장비: { $what }
hunters-moon-hunt-give = 건네주기
hunters-moon-hunt-share-one = 공유: { $what }
hunters-moon-hunt-sheet = 시트와 판정
hunters-moon-hunt-sheet-title = { $who }: 판정할 특기를 고르세요
hunters-moon-hunt-change = 시트 변경
hunters-moon-hunt-harm = 공격 이외의 피해
hunters-moon-hunt-edit = 이름·특기·장비
hunters-moon-hunt-real-dice = 실제 주사위 사용
hunters-moon-hunt-shares-all = 비밀을 모두 공유
hunters-moon-hunt-absent = 플레이어 자리 비움
hunters-moon-hunt-move-up = 순서 앞으로
hunters-moon-hunt-move-down = 순서 뒤로
hunters-moon-hunt-go = 갈 장소
hunters-moon-hunt-name-skill = { $what }: 특기를 지정하거나 무작위로 정하세요
hunters-moon-hunt-random-skill = 무작위 특기
hunters-moon-hunt-act-search = 프라이즈를 찾습니다. 특기는 마스터가 지정합니다.
hunters-moon-hunt-act-survey = 효과를 알아냅니다. 무작위 환경 특기.
hunters-moon-hunt-act-inquire = 단서를 알아냅니다. 무작위 사회 특기.
hunters-moon-hunt-act-include = 이곳을 전투 장소에 넣습니다. 특기가 어울리는지 판단하세요.
hunters-moon-hunt-act-nullify = 효과를 없앱니다. 특기가 어울리는지 판단하세요.
hunters-moon-hunt-act-obstruct = 모노비스트의 행동을 막습니다.
hunters-moon-hunt-act-relocate = 전투 장소를 옮깁니다.
hunters-moon-hunt-act-weakness = 약점을 공개합니다.
hunters-moon-hunt-act-habit = 습성을 공개합니다.
hunters-moon-hunt-act-practice = 보상은 마스터가 정합니다.
hunters-moon-hunt-act-location = 이 장소의 효과를 사용합니다.
hunters-moon-hunt-act-known = { $who }: 이미 알고 있습니다.
hunters-moon-hunt-act-public = 이미 공개되었습니다.
hunters-moon-hunt-act-obstructed = 이미 방해에 성공했습니다.
hunters-moon-hunt-act-lasting = 쓰지 않아도 전투에 적용됩니다.
hunters-moon-hunt-beast-action = 행동 입력
hunters-moon-hunt-beast-about = 헌터와 자신에게 줄 변화를 입력합니다.
hunters-moon-hunt-beast-title = { $who }의 행동
hunters-moon-hunt-on-hunters = 헌터에게
hunters-moon-hunt-on-itself = 자신에게
hunters-moon-hunt-targets = 목표 (다른 장소에 있으면 영향 없음)

## Changes

hunters-moon-hunt-change-title = { $who }의 시트를 원하는 대로 맞추세요
hunters-moon-hunt-wound-events = 부위 데미지 횟수
hunters-moon-hunt-wound-parts = 1회당 부위 수
hunters-moon-hunt-lethal = 사망 판정 필요

## Rolls and replies

hunters-moon-hunt-ask-check = { $who } · { $what }
hunters-moon-hunt-ask-draw = { $who }: 무작위 특기를 정합니다
hunters-moon-hunt-ask-mutation = { $who }: 이형화표를 굴립니다
hunters-moon-hunt-ask-aberrant = { $who }: 이형 어빌리티를 굴립니다
hunters-moon-hunt-ask-price = { $who }: 도주 페널티를 굴립니다
hunters-moon-hunt-ask-cure = 스페셜! { $who }: 상태이상 하나를 회복할 수 있습니다
hunters-moon-hunt-ask-defence = { $who }: 어떻게 방어할까요?
hunters-moon-hunt-ask-damage = { $who }: { $what }에게 줄 데미지를 굴립니다
hunters-moon-hunt-ask-last-call = 마지막 기회: 격정 승화를 할까요?
hunters-moon-hunt-ask-no-victim = 공격이 아무에게도 맞지 않았습니다
hunters-moon-hunt-ask-wound = { $who }: 데미지를 입을 부위를 굴립니다
hunters-moon-hunt-ask-part = { $what }{ JOSA($what, "이/가") } { $who }의 부위를 고릅니다
hunters-moon-hunt-ask-any-part = { $who }: 데미지를 입을 부위를 고르세요
hunters-moon-hunt-ask-save = { $who } · { $what }
hunters-moon-hunt-ask-action = { $who } · { $what }: 행동 { $number }/2
hunters-moon-hunt-ask-curtain = { $who }: 혼자 읽을 내용이 있습니다
hunters-moon-hunt-ask-mvp = 첫 주사위를 굴리기 전에 MVP를 정할까요?
hunters-moon-hunt-ask-reroll = MVP { $who }: 이 주사위를 리롤할까요?
hunters-moon-hunt-ask-convert = { $who }: { $what } 획득. 어빌리티를 변환할까요?
hunters-moon-hunt-reply-roll = 굴리기
hunters-moon-hunt-reply-dodge = 회피
hunters-moon-hunt-reply-block = { $who } 블록
hunters-moon-hunt-reply-apply = 데미지 적용
hunters-moon-hunt-reply-finish-attack = 공격 마치기
hunters-moon-hunt-reply-break = 무기의 파괴
hunters-moon-hunt-break-about = 부위 데미지를 막고 무기를 잃습니다.
hunters-moon-hunt-reply-end = 차례 마치기
hunters-moon-hunt-reply-read = 지금 비밀 읽기
hunters-moon-hunt-reply-name = { $who }
hunters-moon-hunt-reply-keep = 그대로 두기
hunters-moon-hunt-reply-reroll = 리롤
hunters-moon-hunt-reply-none-defence = 방어하지 않음
hunters-moon-hunt-reply-none-cure = 회복하지 않음
hunters-moon-hunt-reply-none-mvp = MVP 없음
hunters-moon-hunt-reply-none-convert = 변환하지 않음
hunters-moon-hunt-convert = { $what } 변환
hunters-moon-hunt-convert-about = 변환하면 그 어빌리티를 잃고 새 특기를 하나 얻습니다.
hunters-moon-hunt-learn-skill = 대신 습득할 특기를 고르세요
hunters-moon-hunt-learn-none = 습득 안 함
hunters-moon-hunt-dice-pool = { $count }d6
hunters-moon-hunt-needs = 목표치 { $target }
hunters-moon-hunt-force = 강제성공
hunters-moon-hunt-pick-skill = 다른 특기를 지정하려면 표에서 고르세요.
hunters-moon-hunt-pick-start = 습득한 특기를 누르면 그 특기로 대용합니다.
hunters-moon-hunt-draw-about = 첫 주사위는 분야를, 나머지 둘은 행을 정합니다.
hunters-moon-hunt-roll-about = “굴리기”를 누르거나 아래에 실제 주사위의 눈을 입력하세요.
hunters-moon-hunt-type-dice = 실제 주사위: { $example } ⏎
hunters-moon-hunt-bad-dice = 1부터 6까지의 눈을 { $count }개 입력하세요.
hunters-moon-hunt-will-take = { $who }: 데미지 { $amount }
hunters-moon-hunt-sublimation = 격정 승화
hunters-moon-hunt-sublimate-avenger = 격정 1을 써서 자기 공격의 데미지를 두 배로 합니다.
hunters-moon-hunt-sublimate-manhunter = 격정 1을 써서 이번 라운드 헌터들의 데미지를 늘립니다.
hunters-moon-hunt-sublimate-entered = 격정 1을 쓰고, 룰북에 있는 효과를 입력합니다.
hunters-moon-hunt-passion-about = { $who }: 격정 1을 써서 이 주사위의 눈을 바꿉니다.†
hunters-moon-hunt-object = 롤백
hunters-moon-hunt-object-about = 데미지 적용 전으로 돌아가 격정 승화를 할 수 있게 합니다.

## Secrets

hunters-moon-hunt-hand-over = 노트북 넘기기
hunters-moon-hunt-hand-over-about = 마스터 화면이 닫히고 { $who }의 플레이어를 부릅니다. 알아낸 것을 읽고 혼자 알지 공유할지 정합니다.
hunters-moon-hunt-keep = 나만 알기
hunters-moon-hunt-share = 모두에게 공유
hunters-moon-hunt-share-which = 공유할 항목
hunters-moon-hunt-what-you-know = 지금까지 알아낸 것
hunters-moon-hunt-know-nothing = 아직 없습니다.

## The aftermath

hunters-moon-hunt-carve = { $who }의 { $what } 고기를 받을 헌터
hunters-moon-hunt-piece-each = 한 점씩 나눠 주기
hunters-moon-hunt-holds-meat = 신선한 고기를 가진 헌터
hunters-moon-hunt-no-meat = 가진 고기가 없습니다.
hunters-moon-hunt-no-weapon = 강화할 무기가 없습니다.
hunters-moon-hunt-eat = 고기 먹기
hunters-moon-hunt-eat-aberrant = 섭취: 이형 어빌리티
hunters-moon-hunt-eat-learn = 섭취: 어빌리티 선택
hunters-moon-hunt-store = 보관
hunters-moon-hunt-stored = 보관 중: { $what } × { $count }
hunters-moon-hunt-upgrade = 무기 강화
hunters-moon-hunt-upgrade-ability = 강화에 담을 어빌리티를 고르세요
hunters-moon-hunt-upgrade-carries = 어빌리티 포함
hunters-moon-hunt-upgrade-own = 또는 룰북에 있는 다른 강화의 이름
hunters-moon-hunt-upgrade-unnamed = 강화 이름을 먼저 입력하세요.
hunters-moon-hunt-mvp-is = MVP: { $who }
hunters-moon-hunt-mvp-none = 공격으로 정해진 MVP가 없습니다. 마스터가 정할 수 있습니다.
hunters-moon-hunt-mvp-name = MVP로 정하기
hunters-moon-hunt-mvp-hand-over = MVP 양도받기
hunters-moon-hunt-mvp-title = { $who }에게 MVP 양도
hunters-moon-hunt-mvp-reason = 양도하는 이유
hunters-moon-hunt-mvp-fair = 타당한 이유입니다
hunters-moon-hunt-price-about = 5만 자동으로 계산됩니다. 나머지는 룰북을 보고 적용하세요.
hunters-moon-hunt-finish = 캠페인에 저장
hunters-moon-hunt-carry-nothing = 달라진 시트가 없습니다. 기록은 캠페인에 남습니다.
hunters-moon-hunt-carry-missing = 이 사냥의 캠페인을 찾을 수 없습니다. 저장하면 마지막 백업으로, 백업이 없으면 이 사냥의 내용으로 캠페인을 되살립니다.
hunters-moon-hunt-carry-practice = 연습이므로 아무것도 저장되지 않습니다.
hunters-moon-hunt-carry-unsaved = 캠페인을 저장하지 못해 사냥을 끝내지 않았습니다. 다시 시도하세요.
hunters-moon-hunt-end = 사냥 종료
hunters-moon-hunt-end-hunters = 모노비스트를 쓰러뜨렸습니다
hunters-moon-hunt-end-beast = 모노비스트가 살아남았습니다
hunters-moon-hunt-survived = 생존
hunters-moon-hunt-to-campaign = 캠페인으로 돌아가기

## Overrides

hunters-moon-hunt-set-phase = 페이즈 지정
hunters-moon-hunt-add-foe = 적 추가
hunters-moon-hunt-set-place = 장소 수정
hunters-moon-hunt-set-table = 전투 로케이션표
hunters-moon-hunt-set-ability = 어빌리티 수정
hunters-moon-hunt-set-rules = 하우스룰
hunters-moon-hunt-set-book = 룰북 수치
hunters-moon-hunt-call-off = 사냥 일찍 끝내기
hunters-moon-hunt-call-off-about = 결과 페이즈로 넘어갑니다.
hunters-moon-hunt-time = 시간대
hunters-moon-hunt-foes-known = 복사해서 추가
hunters-moon-hunt-foes-blank = 빈 시트
hunters-moon-hunt-table-about = 앞 칸부터 채워집니다. 남은 칸은 무작위로 정합니다.
hunters-moon-hunt-skills = 특기
hunters-moon-hunt-gaps = 갭
hunters-moon-hunt-name = 이름
hunters-moon-hunt-mutated = 이형화
hunters-moon-hunt-berserk-count = 폭주 횟수

## Small words

hunters-moon-hunt-picked-part = (공격한 쪽이 선택)
hunters-moon-hunt-wound-test = † 부위 데미지가 생기는 기준은 임시 값입니다. “즉흥 진행”의 “룰북 수치”에서 바꿀 수 있습니다.
hunters-moon-hunt-put-out = 사용불능이 된 특기: { $skills }
hunters-moon-hunt-drag-to-place = 헌터를 장소로 끌어다 놓으세요

## Improvising

hunters-moon-hunt-improvise = 즉흥 진행
hunters-moon-hunt-improvise-waits = 진행 중인 행동은 잠시 멈췄다가 그대로 이어집니다.
hunters-moon-hunt-the-hunt = 사냥 전체
hunters-moon-hunt-free-check = 판정하기
hunters-moon-hunt-exact = 단순 정정: 규칙을 적용하지 않음
hunters-moon-hunt-bonus = 보너스·페널티
hunters-moon-hunt-bonus-about = 다음 굴림에 저절로 더해지고, 한 번 쓰면 사라집니다.
hunters-moon-hunt-bonus-check = 다음 판정
hunters-moon-hunt-bonus-damage = 다음 데미지
hunters-moon-hunt-bonus-check-due = 다음 판정 { $amount }
hunters-moon-hunt-bonus-damage-due = 다음 데미지 { $amount }
hunters-moon-hunt-note = 기록에 한 줄 남기기
hunters-moon-hunt-note-secret = 마스터만 보기
hunters-moon-hunt-join = 헌터 도중 합류
hunters-moon-hunt-join-known = 캠페인의 헌터
hunters-moon-hunt-join-like = 이 헌터를 본떠 새로 만들기
hunters-moon-hunt-join-new = 처음부터 만들기
hunters-moon-hunt-set-things = 아이템과 표
hunters-moon-hunt-item-unknown = 효과를 입력하세요.
hunters-moon-hunt-use-order = 이 순서로 정하기
hunters-moon-hunt-use-order-about = 성공한 헌터는 적보다 먼저, 실패한 헌터는 나중에 행동합니다.
hunters-moon-hunt-go-back = 여기로 되돌리기
hunters-moon-hunt-go-back-about = 아래 내용이 모두 취소됩니다. 새로 진행하기 전에는 “다시 실행”으로 되살릴 수 있습니다.
hunters-moon-hunt-save-log = 텍스트로 저장
hunters-moon-hunt-substitute = 다른 특기로 대용
hunters-moon-hunt-will-wound = 부위 데미지가 생깁니다.
hunters-moon-hunt-no-wound = 부위 데미지는 생기지 않습니다.
hunters-moon-hunt-wound-takes = 부위 데미지를 입히려면 { $amount }점이 필요합니다.
hunters-moon-hunt-carved = { $what } 고기: { $who }에게 주었습니다
hunters-moon-hunt-carry-joined = 오늘 합류한 { $who }도 캠페인에 남습니다.
hunters-moon-hunt-ask-item = { $who }: { $what }의 데미지를 굴립니다
hunters-moon-hunt-aberrant-die-1 = 주사위 셋 중 첫 번째는 표를 정합니다. 홀수는 기본, 짝수는 슬로터 사이클입니다.
hunters-moon-hunt-aberrant-die-2 = 주사위 셋 중 두 번째는 그 표의 분류를 정합니다.
hunters-moon-hunt-aberrant-die-3 = 마지막 주사위는 그 분류의 어빌리티를 정합니다.
hunters-moon-hunt-aberrant-face = 지금 눈 { $face }: { $what }

## Dice and tables

hunters-moon-hunt-dice-line = 주사위: 2d6+1>=8 ⏎
hunters-moon-hunt-secret-line = 비밀 굴림: 2d6 ⏎
hunters-moon-hunt-rolls-open = 공개 굴림 중입니다. 누르면 비밀로 굴립니다
hunters-moon-hunt-rolls-secret = 비밀 굴림 중입니다. 누르면 공개로 굴립니다
hunters-moon-hunt-in-secret = 비밀
hunters-moon-hunt-tables = 표
hunters-moon-hunt-tables-about = 표를 누르면 바로 굴립니다.
hunters-moon-hunt-no-tables = 아직 표가 없습니다. 표를 추가하고 한 줄에 하나씩 항목을 붙여 넣으세요.
hunters-moon-hunt-table-faces = 실제 주사위라면 눈을 여기에 먼저 입력하세요

## The story

hunters-moon-hunt-read-aloud = 소리 내어 읽어 주세요
hunters-moon-hunt-notes = 마스터의 메모
hunters-moon-hunt-recall = 지난 이야기
hunters-moon-hunt-carry-on = 이어서 하기

## The stage

hunters-moon-hunt-press-a-hunter = 헌터를 누르면 시트가 열립니다.
hunters-moon-hunt-clues = 공유된 단서
hunters-moon-hunt-no-clues = 공유한 내용이 여기에 붙습니다.
hunters-moon-hunt-show-moment = 모두에게 보여 주기
hunters-moon-hunt-clings-on = 아직 살아 있다
hunters-moon-hunt-slain = 쓰러뜨렸다!
hunters-moon-hunt-moment-slain = { $who }, 쓰러지다!
hunters-moon-hunt-moment-slain-about = 다시는 사냥하지 못합니다.
hunters-moon-hunt-moment-last-blow = 마지막 일격은 { $who }의 것이었습니다.
hunters-moon-hunt-moment-dead = { $who }, 숨을 거두다
hunters-moon-hunt-moment-dead-about = 마지막 말을 들어 주세요.
hunters-moon-hunt-moment-incapacitated = { $who }, 무력화!
hunters-moon-hunt-moment-incapacitated-about = 이 전투는 남은 이들의 몫입니다.
hunters-moon-hunt-moment-wound = { $who }, { $part }에 부위 데미지!
hunters-moon-hunt-moment-wound-about = 새벽까지 아물지 않을 상처입니다.
hunters-moon-hunt-moment-frenzy = { $who }, 역상!
hunters-moon-hunt-moment-frenzy-about = 주는 데미지도 받는 데미지도 주사위가 하나 늘어납니다.
hunters-moon-hunt-moment-atrophy = { $who }, 위축!
hunters-moon-hunt-moment-atrophy-about = 손이 떨려 공격 판정이 어려워집니다.
hunters-moon-hunt-moment-appears = { $who }
hunters-moon-hunt-moment-appears-about = 무언가가 달빛 아래 모습을 드러냅니다.
hunters-moon-hunt-moment-arrives = { $who }, 합류!
hunters-moon-hunt-moment-arrives-about = 마침 잘 왔습니다.
hunters-moon-hunt-reveal-beast = 모노비스트 공개
