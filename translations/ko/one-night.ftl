## Roles, teams and boxes

one-night-role-doppelganger = 도플갱어
one-night-role-werewolf = 늑대인간
one-night-role-minion = 하수인
one-night-role-mason = 프리메이슨
one-night-role-seer = 예언자
one-night-role-robber = 강도
one-night-role-troublemaker = 말썽쟁이
one-night-role-drunk = 주정뱅이
one-night-role-insomniac = 불면증환자
one-night-role-villager = 마을주민
one-night-role-hunter = 사냥꾼
one-night-role-tanner = 무두장이
one-night-role-oracle = 오라클
one-night-role-copycat = 카피캣
one-night-role-vampire = 뱀파이어
one-night-role-master = 마스터
one-night-role-count = 백작
one-night-role-renfield = 랜필드
one-night-role-diseased = 병자
one-night-role-cupid = 큐피트
one-night-role-instigator = 선동가
one-night-role-priest = 성직자
one-night-role-assassin = 암살자
one-night-role-apprentice-assassin = 견습 암살자
one-night-role-sentinel = 수호자
one-night-role-alien = 에일리언
one-night-role-synthetic-alien = 인조 외계인
one-night-role-groob = 그루브
one-night-role-zerb = 제르브
one-night-role-body-snatcher = 바디 스네쳐
one-night-role-cow = 소
one-night-role-alpha-wolf = 대장 늑대
one-night-role-mystic-wolf = 신비주의자 늑대
one-night-role-apprentice-tanner = 견습 무두장이
one-night-role-leader = 지도자
one-night-role-thing = 어떤것
one-night-role-apprentice-seer = 견습 예언자
one-night-role-paranormal-investigator = 초자연현상 수사관
one-night-role-marksman = 명사수
one-night-role-nostradamus = 노스트라다무스
one-night-role-psychic = 초능력자
one-night-role-witch = 마녀
one-night-role-pickpocket = 소매치기
one-night-role-village-idiot = 동네바보
one-night-role-aura-seer = 영기 예언자
one-night-role-gremlin = 그램린
one-night-role-rascal = 악동
one-night-role-squire = 종자
one-night-role-beholder = 주시자
one-night-role-revealer = 폭로자
one-night-role-exposer = 익스포저
one-night-role-empath = 엠패스
one-night-role-curator = 큐레이터
one-night-role-mortician = 장의사
one-night-role-dream-wolf = 잠자는 늑대
one-night-role-bodyguard = 보디가드
one-night-role-blob = 블로브
one-night-role-prince = 왕자
one-night-role-cursed = 저주받은 사람
one-night-team-village = 마을사람 팀
one-night-team-werewolf = 늑대인간 팀
one-night-team-own = 제3세력
one-night-team-vampire = 뱀파이어 팀
one-night-team-alien = 에일리언 팀
one-night-side-village = 마을사람 팀
one-night-side-werewolf = 늑대인간 팀
one-night-side-tanner = 무두장이
one-night-side-assassin = 암살자
one-night-side-apprentice-assassin = 견습 암살자
one-night-side-synthetic-alien = 인조 외계인
one-night-side-apprentice-tanner = 견습 무두장이
one-night-side-mortician = 장의사
one-night-side-blob = 블로브
one-night-side-vampire = 뱀파이어
one-night-side-alien = 에일리언
one-night-box-base = 본판
one-night-box-daybreak = 데이브레이크
one-night-box-vampire = 뱀파이어
one-night-box-alien = 에일리언
one-night-box-bonus = 보너스 팩

## The lesson

one-night-lesson-deal = 모두 비밀 카드를 한 장씩 받습니다
one-night-lesson-deal-about = 대부분은 마을사람 팀이고, 한둘은 늑대인간일 수 있습니다. 가운데에 세 장을 더 엎어 두기 때문에 어떤 직업이 실제로 있는지는 아무도 모릅니다.
one-night-lesson-night = 밤에는 카드를 엿보고 바꿉니다
one-night-lesson-night-about = 행동은 처음 받은 카드로 하지만, 승패는 새벽에 가진 카드로 정해집니다. 나도 모르게 늑대인간이 되어 있을 수도 있습니다.
one-night-lesson-curtain = 노트북이 테이블을 돕니다
one-night-lesson-curtain-about = 내 이름이 나오면 남들이 못 보게 돌리고 스페이스바를 길게 누르세요. 고르는 횟수는 모두 같습니다. 할 일이 없는 직업은 대신 직감 질문에 답합니다.
one-night-lesson-vote = 낮에는 토론하고, 딱 한 번 투표합니다
one-night-lesson-vote-about = 진실이든 거짓이든 무슨 말이나 해도 됩니다. 그런 다음 모두 동시에 다른 한 사람에게 투표합니다. 가장 많은 표를 받은 사람이 죽습니다. 단, 두 표 이상이어야 합니다.
one-night-lesson-winning = 늑대인간 한 명만 잡으면 됩니다
one-night-lesson-winning-about = 늑대인간이 죽으면 마을사람 팀이, 늑대인간이 모두 살면 늑대인간 팀이 이깁니다. 무두장이는 자신이 죽어야만 이깁니다.

## Setup

one-night-preset-first-game = 첫 게임
one-night-preset-suspects = 용의자들
one-night-preset-double-take = 닮은꼴
one-night-preset-brotherhood = 형제단
one-night-preset-about-first-game = 처음 하는 사람들을 위한 가장 쉬운 구성입니다.
one-night-preset-about-suspects = 죽고 싶어 하는 무두장이가 있어서, 수상하다고 다 늑대인간은 아닙니다.
one-night-preset-about-double-take = 도플갱어가 있어서 두 사람이 정말 같은 직업이었을 수 있습니다.
one-night-preset-about-brotherhood = 프리메이슨 둘은 서로를 보증합니다. 거짓말쟁이 둘도 마찬가지입니다.
one-night-preset-about-own = 직접 고른 구성입니다.
one-night-preset-first-light = 첫 햇살
one-night-preset-the-pack = 늑대 무리
one-night-preset-relics = 유물
one-night-preset-first-bite = 첫 흡혈
one-night-preset-daggers = 단검
one-night-preset-epic-battle = 에픽 전투
one-night-preset-first-contact = 첫 접촉
one-night-preset-rivals = 라이벌
one-night-preset-about-first-light = 데이브레이크 입문용입니다. 마녀와 엿보는 늑대가 나오고, 카드 한 장이 공개됩니다.
one-night-preset-about-the-pack = 대장 늑대가 늑대인간을 하나 더 만들지만, 정작 본인은 모릅니다.
one-night-preset-about-relics = 방패가 카드 한 장을 지키고, 유물이 누군가의 직업을 바꿀지도 모릅니다.
one-night-preset-about-first-bite = 뱀파이어 입문용입니다. 모두가 카드와 함께 징표를 하나씩 가집니다.
one-night-preset-about-daggers = 암살자는 표적을 노리고, 견습 암살자는 그 암살자를 노립니다.
one-night-preset-about-epic-battle = 늑대인간, 뱀파이어, 마을이 맞섭니다. 세 편이 모두 남아 있으면 투표로 둘이 죽습니다.
one-night-preset-about-first-contact = 에일리언 입문용입니다. 직업들이 판마다 새 지시를 받습니다.
one-night-preset-about-rivals = 그루브와 제르브는 서로가 죽기를 바라고, 지도자는 둘 다 살려야 합니다.
one-night-deck-short = 카드를 { $count }장 더 넣으세요.
one-night-deck-long = 카드를 { $count }장 빼세요.
one-night-deck-size = 카드 { $count }장 / { $needed }장
one-night-deck-costs = +{ $laps }바퀴
one-night-deck-tab-decks = 카드 구성
one-night-deck-tab-cards = 직접 고르기
one-night-deck-random = 무작위 구성
one-night-deck-save = 이 구성 저장
one-night-deck-name = 구성 이름
one-night-deck-name-needed = 먼저 구성 이름을 입력하세요.
one-night-deck-saved-for = { $count }인용으로 저장한 구성입니다. 오늘은 { $laps }입니다.
one-night-deck-delete = 이 구성 삭제
one-night-deck-deleted = “{ $name }” 구성을 삭제했습니다.
one-night-deck-replaced = “{ $name }” 구성을 덮어썼습니다.
one-night-deck-search = 직업 검색
one-night-deck-clear = 모두 빼기
one-night-deck-take-out = 빼기: { $role }
one-night-deck-hide-box = 이 상자의 카드와 구성을 숨깁니다.
one-night-deck-show-box = 이 상자의 카드와 구성을 보여 줍니다.
one-night-deck-last-box = 상자 하나는 보여야 합니다.
one-night-deck-no-presets = 이 상자들만 쓰는 기본 제공 구성은 없습니다. 다른 상자를 켜거나 무작위 구성을 써 보세요.
one-night-deck-nothing-found = 그런 이름의 직업은 없습니다.
one-night-too-many-copies = { $role } 카드는 { $most }장뿐입니다.
one-night-centre-size = 가운데 카드는 3장이어야 하는데 { $count }장입니다.
one-night-advice-few-monsters =
    { $count ->
        [0] 괴물이 없으면 잡을 상대가 없습니다.
       *[other] 괴물이 하나뿐이면 가운데에 놓이기 쉽습니다. 둘을 넣어 보세요.
    }
one-night-advice-lone-mason = 프리메이슨이 한 장이면 만날 동료가 없습니다. 둘 다 넣거나 둘 다 빼세요.
one-night-advice-long-night = 밤이 { $laps }바퀴나 되면 지루합니다. 바퀴를 늘리는 카드를 빼 보세요.
one-night-advice-small-epic = 괴물이 두 종류면 에픽 전투가 되는데, 6명 이상일 때 좋습니다.
one-night-laps = { $laps }바퀴
one-night-laps-between = { $least }~{ $most }바퀴
one-night-length = { $laps } · 약 { $minutes }분
one-night-night-length = 밤: { $minutes }분
one-night-night-length-half = 밤: { $minutes }분 30초
one-night-recommended = 추천: 이 구성과 인원에 가장 빠른 방식입니다.
one-night-drawn = 밤을 두 바퀴로 끝내려고 앱이 대신 고릅니다: { $picks }.
one-night-drawn-whole = { $role }의 선택
one-night-drawn-later = { $role }{ JOSA($role, "이/가") } 두 번째부터 볼 카드
one-night-drawn-doppelganger-copy = 도플갱어가 복제할 사람
one-night-drawn-doppelganger-borrowed = 복제한 직업의 행동
one-night-drawn-copycat-whole = 카피캣이 복제할 카드
one-night-drawn-alpha-wolf-whole = { one-night-role-alpha-wolf }의 늑대 카드를 받을 사람
one-night-drawn-sentinel-whole = 방패를 받을 사람
one-night-drawn-curator-whole = 유물을 받을 사람
one-night-drawn-witch-later = 마녀가 카드를 바꿔 줄 사람
one-night-drawn-vampire-whole = 뱀파이어에게 물릴 사람
one-night-drawn-alien-whole = 에일리언이 볼 카드
one-night-drawn-werewolf-whole = 혼자인 늑대인간이 볼 가운데 카드
one-night-drawn-double = { $pick }(도플갱어일 때만)
one-night-drawn-sometimes = { $pick }(지시에 따라)
one-night-refit = { $count }명에 맞춰 카드 구성을 바꿨습니다.
one-night-refit-added = 넣은 카드: { $roles }.
one-night-refit-dropped = 뺀 카드: { $roles }.
one-night-in-wake-order = 깨어나는 순서대로
one-night-new = 처음
one-night-new-to = { $count }명은 처음
one-night-setting-lone-wolf = 외로운 늑대인간
one-night-setting-lone-wolf-about = 혼자 깬 늑대인간은 가운데 카드 한 장을 볼 수 있습니다.
one-night-setting-bonus-artifacts = 보너스 유물
one-night-setting-bonus-artifacts-about = 큐레이터의 더미에 유물 여섯 개가 더해집니다.
one-night-setting-ripples = 수수께끼
one-night-setting-ripples-about = 새벽 직전에 이상한 일이 생길 수 있습니다.
one-night-discussion = 토론

## The night

one-night-visit-night = 밤
one-night-visit-vote = 투표
one-night-visit-ripple = 수수께끼
one-night-visit-deal = 카드 배분
one-night-visit-mark-check = 징표 확인
one-night-visit-last-look = 마지막 확인
one-night-step-point = 가리키기
one-night-step-mark-check = 징표 확인
one-night-step-rivals = 라이벌
one-night-step-last-look = 마지막 확인
one-night-step-ripple = 수수께끼
one-night-centre = 가운데 { $letter }
one-night-word-yes = 예
one-night-word-no = 아니요
one-night-word-left = 왼쪽 (시계방향)
one-night-word-right = 오른쪽
one-night-word-cards = 카드
one-night-word-marks = 징표
one-night-hunch-werewolf = 새벽에 늑대인간일 것 같은 사람은?
one-night-hunch-trust = 마지막에 마을사람 팀일 것 같은 사람은?
one-night-hunch-dies = 투표에서 죽을 것 같은 사람은?
one-night-hunch-keeps = 새벽까지 처음 카드를 그대로 갖고 있을 사람은?
one-night-hunch-centre-werewolf = 새벽에 늑대인간일 것 같은 가운데 카드는?
one-night-hunch-centre-village = 새벽에 마을사람 팀일 것 같은 가운데 카드는?
one-night-hunch-vampire = 새벽에 뱀파이어일 것 같은 사람은?
one-night-hunch-alien = 새벽에 에일리언일 것 같은 사람은?
one-night-hunch-survives = 나는 투표에서 살아남을까요?
one-night-choose-below = 아래 버튼에서 고른 뒤 확인을 누르세요.
one-night-remember = 알게 된 것을 기억해 두세요
one-night-shows-later = 결과는 { $lap }바퀴째에 알려 드립니다.
one-night-nothing-new = 이번 바퀴에는 새로 알게 된 것이 없습니다.
one-night-you-were-dealt = 받은 카드: { $role }.
one-night-acts-later = 내 직업의 차례는 { $lap }바퀴째에 옵니다.
one-night-more-laps = 노트북이 한 바퀴 더 돕니다. 아직 볼 것이 남았다면 그때 보여 드립니다.
one-night-last-lap = 아는 것만 표시됩니다. 누군가 카드를 옮겼을 수도 있습니다.

## Why a card cannot be picked

one-night-barred-own = 자기 카드는 고를 수 없습니다.
one-night-barred-centre = 이번에는 가운데 카드가 아니라 플레이어를 골라야 합니다.
one-night-barred-player = 이번에는 플레이어가 아니라 가운데 카드를 골라야 합니다.
one-night-barred-picked = 이미 고른 카드입니다.
one-night-barred-decline = 이 선택은 건너뛸 수 없습니다.
one-night-barred-shield = 이 카드에는 방패가 놓여 있습니다.
one-night-barred-face-up = 이 카드는 이미 공개되어 있습니다.
one-night-barred-artifact = 이 플레이어는 이미 유물이 있습니다.
one-night-barred-teammate = 이 플레이어는 같은 편입니다.
one-night-barred-bitten = 이 플레이어는 이미 물렸습니다.
one-night-barred-reach = 이번 행동으로는 이 플레이어를 고를 수 없습니다.
one-night-barred-word = 이번에는 테이블 아래의 버튼 중에서 고르세요.

## The day and the vote

one-night-phase-day = 낮
one-night-day-title =
    { $kind ->
        [werewolf] 날이 밝았습니다. 지금 늑대인간은 누구일까요?
        [vampire] 날이 밝았습니다. 지금 뱀파이어는 누구일까요?
        [alien] 날이 밝았습니다. 지금 에일리언은 누구일까요?
       *[any] 날이 밝았습니다. 지금 괴물은 누구일까요?
    }
one-night-to-talk = 토론
one-night-face-up = 공개된 카드: { $role }.
one-night-point-together = 동시에 지목하기
one-night-point-now = 지목!
one-night-vote-in-secret = 비밀 투표
one-night-vote-secret = 처형할 사람에게 투표하세요
one-night-vote-cast = 투표했습니다
one-night-vote-cast-about = 카드를 공개할 때까지 아무도 볼 수 없습니다.
one-night-votes-in = 투표가 끝났습니다. 카드를 공개하세요!
one-night-back-to-talk = 토론으로 돌아가기
one-night-count-title = 다른 한 사람을 가리킬 준비를 하세요
one-night-entry-title = 그대로 가리키세요! { $name } 님은 누구를 지목했나요?
one-night-entry-complete = 이렇게 투표한 것이 맞나요?
one-night-entry-check = 표를 고치려면 투표한 사람을 누르세요.
one-night-entry-previous = 앞사람 다시
one-night-entry-alone = { $name } 님, 누구를 지목할까요?
one-night-confirm-votes = 투표 확정
one-night-more = 더 보기
one-night-going-home-who = 누가 먼저 가야 하나요? 카드는 자리에 남고, 그 자리에 투표할 수도 있습니다. 되돌릴 수 없습니다.
one-night-going-home-not-now = 게임을 끝내려면 한 사람은 남아야 합니다.

## Who won, and why

one-night-verdict = { $reason } { $winners }.
one-night-verdict-alone = { $winners }.
one-night-verdict-of-one-team = { $winners }. { $why }.
one-night-wins-village = 마을사람 팀이 이겼습니다
one-night-wins-werewolf = 늑대인간 팀이 이겼습니다
one-night-wins-tanner = 무두장이 혼자 이겼습니다
one-night-wins-village-tanner = 마을사람 팀과 무두장이가 이겼습니다
one-night-wins-nobody = 아무도 이기지 못했습니다
one-night-wins-vampire = 뱀파이어 팀이 이겼습니다
one-night-wins-alien = 에일리언 팀이 이겼습니다
one-night-winners = 승리: { $winners }.
one-night-because-wolf-died = 늑대인간이 죽어서
one-night-because-wolf-and-tanner-died = 늑대인간과 무두장이가 함께 죽어서
one-night-because-tanner-died =
    { $kind ->
        [werewolf] 늑대인간은 죽지 않고 무두장이가 죽어서
        [vampire] 뱀파이어는 죽지 않고 무두장이가 죽어서
        [alien] 에일리언은 죽지 않고 무두장이가 죽어서
       *[any] 괴물은 죽지 않고 무두장이가 죽어서
    }
one-night-because-wolves-lived = 늑대인간이 아무도 죽지 않아서
one-night-because-minion-died = 늑대인간이 없는 마을에서 하수인이 죽어서
one-night-because-minion-and-tanner-died = 늑대인간이 없는 마을에서 하수인과 무두장이가 죽어서
one-night-because-minion-lived = 늑대인간이 없는 마을에서 하수인은 살고 애먼 사람이 죽어서
one-night-because-peace =
    { $kind ->
        [werewolf] 늑대인간이 없는 마을에서 아무도 죽지 않아서
        [vampire] 뱀파이어가 없는 마을에서 아무도 죽지 않아서
        [alien] 에일리언이 없는 마을에서 아무도 죽지 않아서
       *[any] 괴물이 없는 마을에서 아무도 죽지 않아서
    }
one-night-because-innocent-died =
    { $kind ->
        [werewolf] 늑대인간이 없는데도 누군가 죽어서
        [vampire] 뱀파이어가 없는데도 누군가 죽어서
        [alien] 에일리언이 없는데도 누군가 죽어서
       *[any] 괴물이 없는데도 누군가 죽어서
    }
one-night-shot = 총에 맞음
one-night-heartbroken = 연인을 따라감
one-night-protected = 죽음 면역
one-night-snatched = 납치된 카드
one-night-voted-for = { $name } 님 지목
one-night-in-the-centre = 가운데 카드

## The pages after the result

one-night-page-result = 결과
one-night-page-recap = 지난밤
one-night-page-hunches = 직감
one-night-page-why = 승패 이유
one-night-page-claims = 주장
one-night-page-odds = 확률
one-night-recap = 실제로 있었던 일
one-night-recap-truth = 모든 진실
one-night-recap-as = { $name } 님이 본 밤
one-night-recap-first = 밤은 여기서 시작됐습니다.
one-night-recap-last = 밤은 여기서 끝났습니다.
one-night-recap-dealt = 처음 받은 카드입니다. 밤을 한 단계씩 넘겨 보거나, 플레이어를 눌러 그 사람의 눈으로 보세요.
one-night-recap-dealt-to = { $name } 님이 처음 받은 카드: { $role }.
one-night-recap-fooled =
    { $count ->
        [0] 새벽에 자기 팀을 잘못 알고 있던 사람은 없습니다.
       *[other] { $names }은 자기도 모르게 다른 팀이 되어 아침을 맞았습니다.
    }
one-night-recap-right = 새벽에 { $name } 님은 자기 직업을 제대로 알고 있었습니다({ $role }).
one-night-recap-wrong = 새벽에 { $name } 님이 믿은 직업: { $belief }. 실제 직업: { $role }.
one-night-recap-unsure = 새벽에 { $name } 님은 자기 직업을 알 수 없었습니다. 실제 직업: { $role }.
one-night-recap-stand-in = 플레이어 대신 임의의 답변으로 발표된 직업: { $roles }.
one-night-recap-play = 재생
one-night-recap-stop = 멈춤
one-night-recap-table = 테이블에서 보기
one-night-recap-chart = 흐름도로 보기
one-night-dealt = 처음
one-night-dawn = 새벽
one-night-lane = { $place }: 처음 { $dealt }, 새벽 { $dawn }
one-night-lane-unknown = 모름
one-night-claim-whose = 누가 { $role } 카드를 받았다고 하나요?
one-night-claim-title = 누가 진실을 말했을까요?
one-night-claim-none = 기록된 말이 없습니다. 다음에는 낮에 플레이어를 눌러 그 사람의 말을 남겨 보세요.
one-night-claim-true = 진실
one-night-claim-mistaken = 착각
one-night-claim-lie = 거짓말
one-night-claim-said = 주장: { $role }
one-night-claim-believed = 알고 있던 직업: { $role }
one-night-claim-was = 마지막 직업: { $role }
one-night-claim-dealt = 받은 카드: { $role }
one-night-guess-werewolf = 늑대인간
one-night-guess-trust = 마을사람 팀
one-night-guess-dies = 죽음
one-night-guess-keeps = 카드 그대로
one-night-guess-centre-werewolf = 늑대인간
one-night-guess-centre-village = 마을사람 팀
one-night-guess-vampire = 뱀파이어
one-night-guess-alien = 에일리언
one-night-guess-survives =
    { $answer ->
        [no] 죽음
       *[yes] 살아남음
    }

## What a badge on a seat says

one-night-badge-died = 사망
one-night-badge-went-home = 먼저 감
one-night-badge-picked = 이미 고름
one-night-badge-number = { $number }번
one-night-badge-shield = 방패 토큰 있음
one-night-badge-artifact = 유물 있음
one-night-badge-fourth = 가운데 늑대인간 카드
one-night-badge-drawn = 앱이 대신 고름
one-night-badge-suspects = { $name } 님을 의심
one-night-badge-conflict = 말이 서로 맞지 않음
one-night-badge-will-vote = { $name } 님을 찍겠다고 함
one-night-badge-points-at = { $name } 님을 지목

## Answers that are refused, which only a written case or an edited file can give

one-night-real-too-many = 이 구성에 { $role } 카드는 { $most }장뿐입니다.
one-night-real-artifact-twice = 같은 유물을 두 사람이 가질 수는 없습니다.
one-night-bots-need-laps = 봇은 노트북을 돌려 가며 할 때만 참가할 수 있습니다.
one-night-bot-speaks-for-itself = 봇은 스스로 진술합니다.
one-night-call-the-vote-first = 봇도 투표할 수 있도록 먼저 투표를 시작하세요.
one-night-statement-places = 이 종류의 진술에는 자리가 { $count }곳 있어야 합니다.
one-night-never-said = 그런 진술은 테이블에 없습니다.
one-night-entry-twice = { $seat }번 자리에 “{ $act }” 항목이 두 번 있습니다.
one-night-entry-illegal = { $seat }번 자리, “{ $act }”: { $why }
one-night-entry-unasked = { $seat }번 자리는 이 “{ $act }” 선택을 할 차례가 없습니다: { $pick }
