## Roles

expedition-role-villager = 마을사람
expedition-role-seer = 점쟁이
expedition-role-wanderer = 떠돌이
expedition-role-greenhorn = 풋내기
expedition-role-werewolf = 늑대인간
expedition-role-moonlight-wolf = 달빛 늑대
expedition-role-witch = 마녀
expedition-side-village = 마을 진영
expedition-side-wolves = 늑대 진영
expedition-on-side-village = 마을 진영으로
expedition-on-side-wolves = 늑대 진영으로

## Why a setup is refused

expedition-deck-exactly = { $players }명이 할 때는 { $role } 카드가 { $needed }장이어야 하는데 { $count }장입니다.
expedition-deck-at-most-one = { $role }{ JOSA($role, "은/는") } 한 장까지만 넣을 수 있습니다.
expedition-order-needs-four = 원정 순서는 4명이 할 때만 고를 수 있습니다.
expedition-discussion-range = 토론 시간은 { $least }초부터 { $most }초까지 { $step }초 단위로 정합니다.
expedition-decision-range = 결정 시간은 { $least }초부터 { $most }초까지 { $step }초 단위로 정합니다.

## Why a player or a card cannot be picked

expedition-barred-led = 이미 원정대장이 된 적이 있는 사람입니다.
expedition-barred-amulet = 부적을 받은 적이 있는 사람입니다.
expedition-barred-inspected = 이미 부적 조사를 받은 사람입니다.
expedition-barred-yourself = 자기 자신은 고를 수 없습니다.
expedition-barred-not-in-deck = 이번 역할 구성에는 { $role }{ JOSA($role, "이/가") } 없습니다.
expedition-barred-village = 이 역할은 성공 카드를 내야 합니다.
expedition-barred-token-fail = 마법 토큰 때문에 성공 카드를 내야 합니다.
expedition-barred-token-success = 마법 토큰 때문에 실패 카드를 내야 합니다.
expedition-barred-late = 시간이 지나서 이제 고를 수 없습니다.
expedition-barred-false = 이미 나섰지만 달빛 늑대가 아니었던 사람입니다.
expedition-barred-bot = 봇은 스스로 정해서 침묵이 끝날 때 밝힙니다.

## Written cases

expedition-case-not-due = 지금은 “{ $step }” 단계가 아니라 “{ $due }” 단계입니다.
expedition-case-wrong-round = “{ $step }” 단계는 { $round }라운드에 있어야 하는데 다른 라운드에 적혀 있습니다.
expedition-case-illegal = “{ $step }”: { $why }
expedition-case-not-a-member = { $seat }번 자리는 원정대원이 아니어서 카드를 내지 않습니다.
expedition-case-two-cards = { $seat }번 자리가 “fails”와 “late”에 두 번 적혀 있습니다.
expedition-case-hands = “judgment”에는 항목이 { $count }개 있어야 하고, 각 항목은 자리 두 개이거나 “timeout”이어야 합니다.

## What each role does

expedition-rule-villager = 언제나 성공 카드를 냅니다. 처음에 아는 것이 없으니 누가 어느 원정에 가는지 잘 보세요.
expedition-rule-seer = 언제나 성공 카드를 냅니다. 첫 원정대장이 어느 진영으로 보이는지 알고 시작합니다. 점은 이 한 번뿐입니다.
expedition-rule-wanderer = 언제나 성공 카드를 냅니다. 마을 진영이지만 점쟁이와 부적에는 늑대 진영으로 보입니다.
expedition-rule-greenhorn = 성공 카드를 냅니다. 단, 마법 토큰을 받으면 반드시 실패 카드를 내야 합니다.
expedition-rule-werewolf = 어느 카드든 낼 수 있지만 마법 토큰을 받으면 성공만 냅니다. 같은 무리인 마녀와 다른 늑대인간을 압니다.
expedition-rule-moonlight-wolf = 어느 카드든 낼 수 있지만 마법 토큰을 받으면 성공만 냅니다. 동료를 모릅니다. 최종 원정에서 붉은 달을 띄울 수 있습니다.
expedition-rule-witch = 마법 토큰을 받아도 어느 카드든 낼 수 있습니다. 같은 무리인 늑대인간이 있다면 누구인지 압니다.
expedition-goal-village = 원정에 세 번 성공하거나 최종 원정을 이겨 내면 마을 진영이 승리합니다.
expedition-goal-wolves = 원정을 실패시켜 최종 원정까지 간 뒤 거기서 이기면 늑대 진영이 승리합니다.
expedition-tip-villager = 팁: 정확한 역할은 밝히지 마세요. 달빛 늑대는 점쟁이 말고도 마을 역할 하나를 더 맞혀야 합니다.
expedition-tip-seer = 팁: 확신하는 티를 내지 말고 분위기를 이끄세요. 달빛 늑대가 점쟁이를 찾고 있습니다.
expedition-tip-wanderer = 팁: 나를 늑대라고 하는 사람도 본 대로 말한 것일 수 있습니다. 이유를 설명하면 달빛 늑대도 내 역할을 알게 됩니다.
expedition-tip-greenhorn = 팁: 이유를 들키지 않으면서 마법 토큰이 다른 사람에게 가게 하세요.
expedition-tip-werewolf = 팁: 작은 원정대에서 실패가 두 장 나오면 늑대 둘이 들통납니다. 4~5명이 할 때는 늑대 무리가 달빛 늑대도 압니다.
expedition-tip-moonlight-wolf = 팁: 두 역할을 맞힐 자신이 있거나 어차피 늑대가 모두 들켰다면 붉은 달을 띄우세요.
expedition-tip-witch = 팁: 마법 토큰을 받고 실패를 내면 다른 사람이 의심받습니다. 4~5명이 할 때는 달빛 늑대도 압니다.
expedition-card-success = 성공
expedition-card-fail = 실패
expedition-card-raise = 띄운다
expedition-card-hold = 띄우지 않는다

## Setup

expedition-setup-in = 넣기
expedition-setup-out = 빼기
expedition-setup-fixed = 나머지 카드는 인원수에 따라 정해집니다.
expedition-setup-track = 원정대 인원
expedition-setup-finale = 3번 성공하면 마을 승리, { $limit }번 실패하면 최종 원정입니다. 심판에서 허용되는 잘못된 지목: { $count }개.
expedition-setup-sides = 마을 { $village }명 · 늑대 { $wolves }명
expedition-setup-length = 약 { $least }~{ $most }분
expedition-setup-timers = 타이머
expedition-setup-solo = 단독 결정 시간(지명·부적): { $time }
expedition-setup-finale-way = 최종 원정
expedition-finale-open = 공개
expedition-finale-secret = 비밀
expedition-finale-about-open = 붉은 달을 기다리며 잠깐 침묵한 뒤, 셋에 맞춰 손으로 지목합니다.
expedition-finale-about-secret = 노트북이 한 바퀴 더 돌고, 각자 몰래 지목합니다.
expedition-timers-off = 끄기
expedition-timers-chime = 알림만
expedition-timers-strict = 자동 진행
expedition-timers-about-off = 시간을 재지 않습니다. 준비되면 다음으로 넘어갑니다.
expedition-timers-about-chime = 시간이 끝나면 소리만 나고 아무것도 강제하지 않습니다. 비밀 차례에는 소리도 나지 않습니다.
expedition-timers-about-strict = 시간이 끝나면 앱이 정해진 선택을 하고 게임이 이어집니다.
expedition-discussion = 토론 시간
expedition-decision = 결정 시간
expedition-advice-with-wanderer = 떠돌이가 있으면 늑대로 보이는 사람이 억울할 수도 있습니다.
expedition-advice-without-wanderer = 떠돌이가 없으면 모두 실제 진영대로 보여서 마을이 유리합니다.
expedition-advice-with-greenhorn = 풋내기가 있으면 마을 진영에서도 실패가 나올 수 있어 마법 토큰이 위험해집니다.
expedition-advice-without-greenhorn = 풋내기가 없으면 실패는 모두 늑대가 낸 것이라 첫 판에 좋습니다.
expedition-advice-many-wolves = 늑대가 많은 건 그만큼 불리해서입니다. 마법 토큰에 묶이고, 달빛 늑대는 동료를 모르며, 원정을 망쳐도 최종 원정까지 이겨야 합니다.
expedition-sun-discussion = 토론
expedition-sun-solo = 결정
expedition-sun-silence = 침묵

## The track

expedition-number = { $number }차 원정
expedition-stage = { $number }차 원정, { $count }명
expedition-team-was = 원정대: { $names }. 마법 토큰: { $name } 님.
expedition-needs-two = 실패 2장 필요
expedition-succeeded-with =
    { $count ->
        [0] 성공
       *[other] 성공 · 실패 { $count }장
    }
expedition-failed-with = 실패 { $count }장
expedition-score = 성공 { $won }/{ $needed } · 실패 { $lost }/{ $limit }
expedition-key-leader = 원정대장
expedition-key-token = 마법 토큰
expedition-key-may-lead = 원정대장 지명 가능
expedition-key-amulet = 부적
expedition-key-inspected = 조사받음
expedition-key-seen-village = 부적: 마을 진영
expedition-key-seen-wolves = 부적: 늑대 진영
expedition-key-late = 시간 초과
expedition-key-your-hand = 내가 지목함
expedition-key-member = 원정대원
expedition-key-said-village = 마을이라는 주장
expedition-key-said-wolves = 늑대라는 주장
expedition-key-lie = 거짓말
expedition-note-looked = 조사: { $name }
expedition-note-village = 마을이라고 함 ({ $name })
expedition-note-wolves = 늑대라고 함 ({ $name })
expedition-note-suspects = { $name } 의심
expedition-note-named = { $role }?
expedition-amulet-village = { $name } 님의 주장: 부적에 { $other } 님은 마을 진영으로 보였다
expedition-amulet-wolves = { $name } 님의 주장: 부적에 { $other } 님은 늑대 진영으로 보였다
expedition-record = 원정 기록
expedition-says = { $name } 님의 주장
expedition-claim-village = 마을
expedition-claim-wolves = 늑대
expedition-claim-nothing = 말 안 함
expedition-under-way = 진행 중
expedition-led-by = 원정대장: { $name } 님
expedition-amulet-follows = 끝나면 부적 전달
expedition-amulet-held = { $name } 님이 부적을 받음
expedition-amulet-used = { $name } 님이 { $other } 님을 조사함
expedition-pile-card = { $number }번째 카드
expedition-face-down = 뒷면
expedition-in-your-pack = 같은 늑대 무리
expedition-appears = { $side } 보임

## A round

expedition-title-team = { $name } 님이 원정대원 { $count }명을 고릅니다
expedition-title-token = { $name } 님이 대원 한 명에게 마법 토큰을 줍니다
expedition-step-team = 원정대 { $picked }/{ $count }
expedition-step-token = 마법 토큰
expedition-team-full = 원정대가 다 찼습니다. 뺄 대원을 먼저 누르세요.
expedition-give-token-first = 마법 토큰을 받을 대원을 누르세요.
expedition-set-out = 출발
expedition-about-token = 토큰을 받으면 성공만 낼 수 있습니다. 단, 마녀는 예외입니다.
expedition-about-token-greenhorn = 토큰을 받으면 성공만 낼 수 있습니다. 단, 마녀는 예외이고 풋내기는 실패를 내야 합니다.
expedition-title-walk = { $number }차 원정대가 산길에 오릅니다
expedition-title-claim = { $name } 님, 부적에 비친 { $other } 님은 어느 편인가요?
expedition-about-claim = 참이든 거짓이든 말한 대로 누르세요. 원정 기록에서 바꿀 수 있습니다.
expedition-title-turn = 원정대가 돌아왔습니다! 카드는 과연…
expedition-pile-about = 카드는 섞여 있습니다. 실패가 { $count }장 이상이면 원정 실패입니다.
expedition-turn-cards = 카드 뒤집기
expedition-title-success =
    { $count ->
        [0] 원정 성공!
       *[other] 실패가 { $count }장 나왔지만, 원정 성공!
    }
expedition-title-failure = 원정 실패! 실패 카드가 { $count }장 나왔습니다
expedition-then-next-leader = 이제 원정대장이 다음 원정대장을 지명합니다.
expedition-then-talk =
    { $count ->
        [2] 원정에 두 번 실패했습니다. 최종 원정이 시작됩니다.
       *[other] 원정에 세 번 실패했습니다. 최종 원정이 시작됩니다.
    }
expedition-then-reveal = 세 번째 성공입니다. 게임이 끝났습니다.
expedition-title-next-leader = { $name } 님이 다음 원정대장을 지명합니다
expedition-about-next-leader = 원정대장을 한 적도, 부적을 받은 적도 없는 사람을 누르세요.
expedition-title-amulet = { $name } 님이 부적을 받을 사람을 고릅니다
expedition-about-amulet = 부적을 받은 사람은 곧바로 한 명을 조사하며, 원정대장은 될 수 없습니다.
expedition-title-inspect = { $name } 님이 부적으로 조사할 사람을 고릅니다
expedition-about-inspect = 결과는 부적을 받은 사람만 커튼 뒤에서 봅니다.
expedition-late-team = 시간 초과: 원정대장이 시계 방향으로 다음 사람들과 떠나고, 마법 토큰도 갖습니다.
expedition-late-next-leader = 시간 초과: 시계 방향으로 지명 가능한 첫 사람이 원정대장이 됩니다.
expedition-late-amulet = 시간 초과: 시계 방향으로 지명 가능한 첫 사람이 부적을 받습니다.
expedition-late-inspect = 시간 초과: 시계 방향으로 조사할 수 있는 첫 사람을 조사합니다.
expedition-late-talk = 시간 초과: 토론이 끝났습니다.

## The Finale

expedition-red-moon = 붉은 달
expedition-judgment = 심판
expedition-title-talk = 최종 원정: 모두 토론하세요. 늑대는 누구일까요?
expedition-about-talk = 정확한 역할은 숨기세요. 달빛 늑대가 붉은 달을 띄워 점쟁이와 역할 하나를 더 맞히면 늑대의 승리입니다.
expedition-tolerance =
    { $count ->
        [0] 마을 진영을 한 번이라도 잘못 지목하면 집니다.
       *[other] 마을 진영을 잘못 지목하는 것은 { $count }번까지 허용됩니다.
    }
expedition-end-talk = 토론 끝내기
expedition-title-silence = 모두 조용히. 달빛 늑대, 앞으로 나서겠습니까?
expedition-about-silence = 붉은 달을 띄우려면 지금 말하고 자기 자리를 누르세요. 진짜인지는 앱이 확인합니다.
expedition-title-false = { $name } 님은 달빛 늑대가 아닙니다. 다시 조용히…
expedition-not-the-wolf = 달빛 늑대 아님
expedition-steps-forward = 붉은 달 띄우기
expedition-nobody-steps = 아무도 나서지 않음
expedition-title-count = 붉은 달은 뜨지 않았습니다. 셋에 맞춰 양손으로 두 명을 지목하세요
expedition-count =
    { $count ->
        [1] 하나…
        [2] 둘…
       *[other] 셋! 지목하고 그대로 멈추세요
    }
expedition-title-hands = { $name } 님이 지목한 두 명을 누르세요
expedition-title-hands-in = 이대로 지목했나요?
expedition-about-hands = 모두 입력할 때까지 손을 내리지 마세요.
expedition-about-hands-in = 고칠 사람을 누르면 그 사람의 지목을 다시 입력합니다.
expedition-hands-missing = 모두 두 명씩 지목해야 합니다.
expedition-undo-hand = 하나 지우기
expedition-judgment-rule = 심판: 늑대를 모두 지목하세요. 잘못된 지목은 { $count }개까지
expedition-red-moon-rule = 둘 중 하나라도 틀리면 마을의 승리입니다
expedition-enter-hands = 지목 입력하기
expedition-title-red-sky = 하늘이 붉게 물듭니다…
expedition-title-wolf-stands = 붉은 달이 떴습니다! 달빛 늑대는 { $name } 님입니다
expedition-title-moonrise = 모두 선택했습니다. 붉은 달이 뜰까요?
expedition-about-moonrise = 노트북을 모두가 볼 수 있는 곳에 놓으세요.
expedition-look-up = 하늘 보기
expedition-title-name-seer = { $name } 님이 점쟁이를 지목합니다
expedition-about-name-seer = 달빛 늑대가 혼자 결정합니다. 아무도 조언할 수 없습니다.
expedition-title-name-other = { $name } 님이 마을 진영 한 명을 더 지목합니다
expedition-about-name-other = 이어서 그 사람의 정확한 역할을 맞혀야 합니다.
expedition-title-name-role = { $name } 님이 { $other } 님의 역할을 맞혀 봅니다
expedition-about-name-role = 이 사람의 역할을 고르세요.
expedition-title-judgment = 붉은 달은 뜨지 않았습니다. 심판을 시작합니다
expedition-about-judgment = 마을 진영의 지목만 인정되며, 늑대를 한 명도 놓치면 안 됩니다.
expedition-pointed-at =
    { $count ->
        [0] { $name } 님은 아무도 지목하지 않았습니다.
       *[other] { $name } 님의 지목: { $names }.
    }

## Behind the curtain

expedition-visit-deal = 역할 확인
expedition-visit-cards = 원정 수행
expedition-visit-amulet = 부적 조사
expedition-visit-finale = 최종 원정
expedition-prompt-deal = 내 카드와 알게 된 것을 기억해 두세요
expedition-detail-deal = 첫 원정대장은 { $name } 님입니다.
expedition-detail-look-again = 새로 알려 주는 것은 없습니다.
expedition-prompt-card = 낼 카드를 누르세요
expedition-detail-own-token = 마법 토큰은 내가 가지고 있습니다.
expedition-detail-token = 마법 토큰은 { $name } 님이 가지고 있습니다.
expedition-prompt-amulet = 사실대로 말해도, 거짓말을 해도 됩니다
expedition-detail-amulet-wanderer = 떠돌이도 늑대 진영으로 보입니다.
expedition-detail-amulet-sure = 이번 판에는 떠돌이가 없어서 부적이 틀리지 않습니다.
expedition-prompt-first-hand = 늑대라고 생각하는 첫 번째 사람을 지목하세요
expedition-prompt-second-hand = 늑대라고 생각하는 두 번째 사람을 지목하세요
expedition-detail-hands = 심판이 열리면 모든 지목이 공개되지만 마을 진영의 지목만 인정됩니다.
expedition-prompt-raise-or-hold = 붉은 달을 띄울까요?
expedition-detail-raise = 띄우면 점쟁이와 다른 마을 역할 하나를 정확히 맞혀야 합니다.
expedition-prompt-will-it-rise = 붉은 달이 뜰까요?
expedition-detail-late-cards = 시간이 지나 낼 카드가 정해졌습니다. 평소처럼 누르면 아무도 모릅니다.
expedition-detail-late-finale = 시간이 지나 선택은 반영되지 않습니다. 평소처럼 골라서 차례를 마치세요.
expedition-prompt-done-cards = 카드를 냈습니다
expedition-prompt-done-finale = 선택을 마쳤습니다
expedition-detail-done = 모두 차례를 마칠 때까지 아무것도 공개되지 않습니다.
expedition-know-pack = 늑대 무리: { $names }.
expedition-know-moonlight-wolf = 달빛 늑대는 { $name } 님입니다.
expedition-know-leader = 첫 원정대장 { $name } 님은 { $side } 보입니다.
expedition-know-amulet = 부적으로 조사한 { $name } 님은 { $side } 보입니다.
expedition-know-card =
    { $count ->
        [1] { $numbers }차 원정에서 { $card } 카드를 냈습니다.
       *[other] { $numbers }차 원정에서 모두 { $card } 카드를 냈습니다.
    }
expedition-know-hands =
    { $count ->
        [0] 아무도 지목하지 않았습니다.
       *[other] 내 지목: { $names }.
    }
expedition-know-raised = 붉은 달을 띄우기로 했습니다.
expedition-know-held = 붉은 달을 띄우지 않습니다.
expedition-know-guess = 내 직감: { $guess }.

## The end

expedition-gate = 누가 누구였을까요?
expedition-gate-named = 달빛 늑대가 맞혔을까요?
expedition-beat-wolves = 여러분과 함께 걸었던 늑대는…
expedition-beat-rest = 모두 카드를 뒤집으세요!
expedition-beat-is-it = { $name } 님은 정말 { $role }일까요?
expedition-beat-right = 맞습니다, { $role }!
expedition-beat-wrong = 아닙니다, { $role }!
expedition-beat-lower = 모두 손을 들었습니다. 자, 늑대들은…
expedition-beat-lowered = …손을 내리세요!
expedition-beat-count = 이제 마을의 손만 남았습니다
expedition-to-verdict = 승부 보기
expedition-replay = 리플레이
expedition-replay-success = { $number }차 원정대는 무사히 돌아왔습니다
expedition-replay-failure = { $number }차 원정은 실패했습니다
expedition-replay-fails =
    { $count ->
        [0] 아무도 실패를 내지 않았습니다.
       *[other] 실패를 낸 사람: { $names }.
    }
expedition-replay-true = { $name } 님은 부적에서 본 대로 말했습니다
expedition-replay-lie = { $name } 님의 부적 이야기는 거짓말이었습니다!
expedition-replay-silent = { $name } 님이 부적에서 본 것
expedition-going-home-about = 게임을 중단하고 모든 카드를 공개합니다. 승패는 없습니다.
expedition-going-home-who = 누가 먼저 가야 하나요? 게임이 중단되며, 되돌릴 수 없습니다.
expedition-going-home-gone = { $name } 님이 먼저 갔습니다. 이 게임은 전적에 넣지 않습니다.
expedition-going-home-not-now = 승부가 이미 정해져서 누가 가도 괜찮습니다. 돌아가서 결과를 공개하세요.
expedition-verdict-called-off = 게임 중단: { $name } 님이 먼저 갔습니다
expedition-verdict-expeditions-village = 마을 진영 승리: 원정에 세 번 성공했습니다
expedition-verdict-red-moon-wolves = 늑대 진영 승리: 달빛 늑대가 두 역할을 모두 맞혔습니다
expedition-verdict-red-moon-village = 마을 진영 승리: 달빛 늑대의 지목이 빗나갔습니다
expedition-verdict-judgment-village = 마을 진영 승리: 늑대를 모두 찾아냈습니다
expedition-verdict-missed = 늑대 진영 승리: 마을이 늑대 { $count }명을 놓쳤습니다
expedition-verdict-strays = 늑대 진영 승리: 마을이 같은 편을 { $count }번 지목했습니다 (허용 { $most }번)
expedition-fate-named = 지목 적중
expedition-fate-misnamed = { $role } 아님
expedition-fate-found = 발각됨
expedition-fate-missed = 놓친 늑대
expedition-fate-strays = 잘못된 지목 { $count }개
expedition-page-result = 결과
expedition-page-recap = 돌아보기
expedition-page-hunches = 직감
expedition-recap = 누가 무엇을 냈을까요?
expedition-column = 원정
expedition-hands = 지목
expedition-amulet-showed = { $name } 님의 부적에 { $other } 님은 { $side } 보였습니다.

## Bots

expedition-suspect-alone = 의심 가는 사람이 있나요? 그 자리를 누르면 봇들이 듣습니다.
expedition-suspect-who = 봇들에게 의심을 전하려면 내 자리, 의심 가는 자리 순서로 누르세요.
expedition-suspect-whom = { $name } 님은 누가 의심스러운가요?
expedition-tell-bots = 봇에게 말하기
expedition-bots-suspicion = 봇들은 누구를 의심할까요?
expedition-bots-cards = 봇들이 카드를 냅니다
expedition-bots-pledges = 봇들이 누구를 지목할지 밝힙니다
expedition-bots-red-moon = 붉은 달 아래, { $name } 님이 두 사람의 역할을 맞혀 봅니다
expedition-bot-keeps-secrets = 봇은 자기 카드를 보여 주지 않습니다.
expedition-page-bots = 봇
expedition-why = 봇들의 속마음
expedition-why-thinking = 어디 보자…
expedition-why-chance = 계획은 없었어요. 전부 운에 맡겼죠.
expedition-why-pointed = 제가 보기에 늑대일 확률은 { $name } 님 { $first }%, { $other } 님 { $second }%였어요. 먼저 나온 지목도 고려했고요.
expedition-why-suspected = 제가 보기에 가장 늑대 같던 사람은 { $name } 님({ $first }%)과 { $other } 님({ $second }%)이었어요.
expedition-why-bluffed =
    { $count ->
        [0] 실패는 한 번도 내지 않고, 마을사람인 척 말했어요.
       *[other] 실패를 { $count }장 슬쩍 내고, 마을사람인 척 말했어요.
    }
expedition-why-blamed = 낼 수 있을 때마다 실패를 내고, 늑대인 줄 모르는 사람은 아무나 몰았어요.
expedition-why-show = { $name } 님과 { $other } 님을 지목한 건 연기였고요.
expedition-why-raised = 붉은 달을 띄웠어요. 이길 확률이 붉은 달은 { $first }%, 심판은 { $second }%뿐이었거든요.
expedition-why-held = 가만히 있었어요. 이길 확률이 붉은 달은 { $first }%, 심판은 { $second }%였거든요.

## The lesson

expedition-lesson-sides = 마을에 늑대가 숨어 있습니다
expedition-lesson-sides-about = 모두 비밀 역할을 받고, 아무도 탈락하지 않습니다. 마을은 원정에 세 번 성공해야 하고, 늑대는 원정을 망치려 합니다.
expedition-lesson-team = 원정대장이 원정대를 고릅니다
expedition-lesson-team-about = 모두 토론하지만 투표는 없습니다. 인원은 원정길에 적혀 있습니다. 원정이 끝나면 다음 원정대장을 지명하고, 인원이 많으면 한 사람의 진영을 보는 부적도 건넵니다.
expedition-lesson-cards = 대원은 몰래 카드를 한 장 냅니다
expedition-lesson-cards-about = 마을 진영은 성공을 내고, 늑대는 어느 쪽이든 냅니다. 카드를 섞어서 뒤집으며, 보통 실패가 한 장만 나와도 원정은 실패합니다.
expedition-lesson-token = 마법 토큰은 대개 성공을 강제합니다
expedition-lesson-token-about = 원정대장이 대원 한 명에게 줍니다. 하지만 마녀에게는 통하지 않고, 풋내기는 오히려 실패를 내게 됩니다. 늑대로 보이기만 하는 떠돌이도 조심하세요.
expedition-lesson-curtain = 비밀은 커튼 뒤에서 봅니다
expedition-lesson-curtain-about = 내 이름이 나오면 노트북을 남들이 못 보게 돌리고 스페이스바를 길게 누르세요. 어떤 역할이든 누르는 횟수는 같습니다.
expedition-lesson-finale = 실패가 쌓이면 최종 원정입니다
expedition-lesson-finale-about = 달빛 늑대는 붉은 달을 띄워 점쟁이와 다른 마을 역할 하나를 맞히면 이깁니다. 띄우지 않으면 마을이 늑대를 모두 지목해야 이깁니다.

## The rule book

expedition-book-game = 게임 소개
expedition-book-game-1 = 4~10명이 마을 진영이나 늑대 진영의 비밀 역할을 하나씩 받습니다. 역할 구성은 공개되며 첫 원정대장은 무작위로 정합니다. 탈락자는 없고 원정대를 투표에 부치지도 않습니다.
expedition-book-game-2 = 원정에 세 번째로 성공하면 곧바로 마을 진영이 승리합니다. 세 번(4명이면 두 번) 실패하면 최종 원정이 시작되고, 여기서는 어느 쪽이든 이길 수 있습니다. 같은 진영은 함께 이기고 함께 집니다.
expedition-book-game-3 = “늑대”는 마녀를 포함한 늑대 진영의 모든 역할을 뜻합니다. 참이든 거짓이든 무슨 말을 해도 되지만 화면을 보여 주면 안 됩니다.
expedition-book-round = 라운드와 마법 토큰
expedition-book-round-1 = 모두 토론합니다. 원정대장은 원정길에 적힌 인원만큼 대원을 고르며, 자신은 빠져도 됩니다. 대원 한 명에게 이번 원정에만 쓰는 마법 토큰을 줍니다.
expedition-book-round-2 = 대원은 각자 몰래 성공이나 실패 카드를 냅니다. 카드는 섞어서 뒤집습니다. 두 장이 필요하다고 적힌 원정이 아니면 실패 한 장으로 원정이 실패합니다.
expedition-book-round-3 = 실패 카드는 토큰이 없는 늑대, 토큰을 받은 마녀, 토큰을 받은 풋내기 중 하나가 낸 것입니다. 토큰은 의심스러운 사람을 데려가는 수단이고, 풋내기는 토큰을 피해야 합니다.
expedition-book-round-4 = 원정이 더 남았다면 원정대장이 다음 원정대장을 지명합니다. 원정대장을 한 적도, 부적을 받은 적도 없는 사람이어야 합니다.
expedition-book-amulets = 부적
expedition-book-amulets-1 = 6명 이상이면 몇몇 원정 뒤에 부적이 나옵니다. 다음 원정대장을 지명한 뒤, 이전 원정대장이 지명 가능한 다른 사람에게 부적을 줍니다.
expedition-book-amulets-2 = 부적 수령자는 부적을 받은 적도 조사받은 적도 없는 사람을 곧바로 조사해, 보이는 진영을 혼자 확인합니다. 떠돌이는 늑대 진영으로 보입니다. 조사받은 사람도 원정대장이 될 수 있습니다.
expedition-book-finale = 최종 원정
expedition-book-finale-1 = 모두 토론한 뒤 둘 중 하나의 대결만 치릅니다. 공개 방식에서는 잠깐 침묵하는 동안 달빛 늑대가 나설 수 있고, 거짓으로 나서면 거짓이라는 것만 밝혀집니다. 아무도 나서지 않으면 셋에 맞춰 각자 다른 두 사람을 지목합니다. 비밀 방식에서는 노트북이 한 바퀴 돌며 같은 선택을 합니다.
expedition-book-finale-2 = 붉은 달: 달빛 늑대가 정체를 밝히고, 조언 없이 점쟁이와 다른 한 사람의 정확한 역할(마을사람, 떠돌이, 풋내기)을 지목합니다. 둘 다 맞으면 늑대 진영이, 하나라도 틀리면 마을 진영이 승리합니다.
expedition-book-finale-3 = 심판(붉은 달이 뜨지 않을 때): 모든 지목을 공개하고 늑대의 지목은 무시합니다. 모든 늑대가 지목되고, 마을 진영을 향한 잘못된 지목이 허용 오차 이내이면 마을 진영이 승리합니다. 아니면 늑대 진영이 승리합니다.
expedition-book-tables = 인원별 구성
expedition-book-tables-1 = 별표(*)는 실패가 2장 이상 필요한 원정, ◆는 원정 뒤에 나오는 부적입니다. 4명이면 3, 2, 2, 3 순서로 할 수도 있습니다.
expedition-table-row = { $players }명 · 늑대 { $wolves }명 · 허용 오차 { $most } · 원정대 { $teams }
expedition-book-timers = 타이머
expedition-book-timers-1 = 토론 시간은 원정대 구성과 최종 원정의 토론에, 결정 시간은 각자의 카드 선택과 최종 원정의 차례에 씁니다. 그 4분의 3인 단독 결정 시간은 원정대장 지명, 부적 전달, 부적 조사에 씁니다.
expedition-book-timers-2 = 자동 진행일 때만 선택을 강제합니다. 시간이 지나면 원정대는 토큰을 가진 원정대장과 시계 방향의 다음 사람들이 되고, 지명은 시계 방향으로 가능한 첫 사람이 됩니다. 카드는 성공이 되지만 토큰을 받은 풋내기는 실패입니다. 최종 원정에서는 아무도 지목하지 않고 붉은 달도 띄우지 않습니다.
expedition-book-timers-3 = 비밀 차례의 타이머는 커튼이 열려 있는 동안에만 흐르고 소리가 나지 않습니다. 일시 정지 메뉴는 모든 타이머를 멈춥니다.
expedition-book-hunches = 직감
expedition-book-hunches-1 = 비밀 방식의 최종 원정에서 달빛 늑대가 아닌 사람은 모든 차례가 똑같아 보이도록 직감 질문에 답합니다. 아무것도 바꾸지 않으며, 맞히면 마지막에 1점을 얻습니다. 질문은 하나뿐입니다.
expedition-book-rulings = 자체 판정과 원작
expedition-book-rulings-1 = 조사받는 사람 대신 앱이 답하므로, 그 사람은 고르는 것도 알게 되는 것도 없습니다. 부적은 거절할 수 없습니다.
expedition-book-rulings-2 = 붉은 달에서는 늑대를 포함해 자신이 아닌 누구든 지목할 수 있지만, 역할은 역할 구성에 있는 것만 말할 수 있습니다. 심판에서 마을 진영 한 사람이 두 번 지목되면 잘못된 지목 두 개이고, 놓친 늑대에는 허용 오차가 적용되지 않습니다.
expedition-book-rulings-3 = 원정대 인원과 늑대 수가 전체 인원에 따라 정해지므로, 한 명이라도 빠지면 계속할 수 없습니다. 먼저 가야 하는 사람이 있으면 일시 정지 메뉴에서 알려 주세요. 게임을 중단하고 모든 카드를 공개하며, 승패는 없습니다.
expedition-book-rulings-4 = 기본 역할 구성, 허용 오차, 시간 초과 때의 처리는 자체적으로 정했습니다.
expedition-book-rulings-5 = 늑대 원정은 Don Eskridge의 Quest를 바탕으로 합니다. Moontable은 비공식 도우미 앱이며, 글과 그림은 직접 만들었습니다.
