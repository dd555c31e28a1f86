## Seats

demon-king-setup-who-sits = 누가 앉을까요?
demon-king-setup-people = 오늘의 플레이어
demon-king-setup-bots = 봇
demon-king-setup-nobody = 빈자리로 두기
demon-king-setup-free-seat = 플레이어나 봇 추가
demon-king-setup-make-king = 마왕으로
demon-king-setup-seats-about = 자리를 누르면 앉을 사람을 바꿀 수 있습니다. 마왕 다음 자리부터 시작합니다.
demon-king-setup-seats-classic = 자리를 누르면 앉을 사람을 바꿀 수 있습니다. 첫 자리부터 시작합니다.
demon-king-setup-needs-a-person = 적어도 한 자리에는 사람이 앉아야 합니다.
demon-king-setup-needs-two = 두 자리는 채워야 합니다. 플레이어나 봇을 추가하세요.
demon-king-setup-bot-veteran = 베테랑
demon-king-setup-bot-big-money = 빅머니
demon-king-setup-bot-random = 무작위
demon-king-setup-bot-strategist = 전략가
demon-king-setup-about-veteran-bot = 재물 위주에 액션을 조금 섞고, 기사단일 때는 동료를 챙깁니다.
demon-king-setup-about-big-money-bot = 재물을 사고 적의 하트를 없앱니다. 액션은 쓰지 않습니다.
demon-king-setup-about-random-bot = 가능한 수를 아무렇게나 둡니다. 첫 상대로 알맞습니다.
demon-king-setup-about-strategist-bot = 왕국 카드와 자리에 맞춰 작전을 짜고, 이득이 되면 긴 콤보도 만듭니다.

## The kingdom

demon-king-setup-kingdom = 왕국 카드
demon-king-setup-kingdom-random = 무작위
demon-king-setup-kingdom-picked = 직접 고르기
demon-king-setup-kingdom-draft = 밴픽
demon-king-setup-kingdom-random-about = 공급처에 놓을 왕국 카드 10종을 무작위로 뽑습니다. “시험하기”나 “대등한 승부”를 누르면 실제로 쓸 10종을 미리 뽑아 시험합니다.
demon-king-setup-kingdom-draft-about = 카드를 나누기 전에 양 팀이 하나씩(확장을 쓰면 최대 셋) 밴합니다. 이어서 번갈아 가며 기사단이 6종, 마왕이 4종을 픽합니다.
demon-king-setup-needs-ten = 왕국 카드는 { $needed }종이 필요한데 { $count }종만 골랐습니다. “직접 고르기”를 눌러 마저 고르세요.
demon-king-setup-picked-so-far = { $needed }종 중 { $count }종 선택
demon-king-setup-kingdom-full = 10종을 모두 골랐습니다. 먼저 하나를 빼세요.
demon-king-setup-clear = 모두 빼기
demon-king-setup-fill = 나머지는 무작위로
demon-king-setup-ban-for-king = 마왕 { $name } 님이 밴할 차례입니다
demon-king-setup-ban-for-knights = 기사단의 { $name } 님이 밴할 차례입니다
demon-king-setup-pick-for-king = 마왕 { $name } 님이 픽할 차례입니다
demon-king-setup-pick-for-knights = 기사단의 { $name } 님이 픽할 차례입니다
demon-king-setup-ban-this = 밴하기
demon-king-setup-pick-this = 픽하기
demon-king-setup-step-ban = 밴
demon-king-setup-step-pick = 픽
demon-king-setup-said-ban = { $number }번째: { $name } 님의 밴
demon-king-setup-said-pick = { $number }번째: { $name } 님의 픽
demon-king-setup-said-banned = 밴됨
demon-king-setup-said-picked = 왕국에 포함됨
demon-king-setup-drafted = 왕국 카드가 정해졌습니다
demon-king-setup-drafted-about = 이 10종에 따라 승부가 기울 수 있습니다. 봇으로 시험하거나 대등한 승부를 찾아도 되고, 바로 카드를 나눠도 됩니다.

## Hands

demon-king-setup-hands = 손패 공개 범위
demon-king-setup-hands-team = 기사단끼리 공개
demon-king-setup-hands-secret = 비공개
demon-king-setup-hands-open = 전체 공개
demon-king-setup-hands-team-about = 기사단은 서로의 손을 봅니다. 노트북은 기사단과 마왕 사이에서만 넘깁니다.
demon-king-setup-hands-secret-about = 각자 자기 손만 봅니다. 사람이 바뀔 때마다 커튼이 내려옵니다.
demon-king-setup-hands-open-about = 모든 손을 공개하며, 커튼은 내려오지 않습니다.
demon-king-setup-hands-alone-about = 봇하고만 할 때는 커튼이 없습니다. 어느 봇의 손을 볼 수 있는지만 달라집니다.

## Dials

demon-king-setup-as-written = 원래 규칙대로
demon-king-setup-classic = 일반 도미니언 규칙
demon-king-setup-classic-about = 마왕, 팀, HP, 밸런스 패치가 없습니다. 덱의 점수가 가장 높으면 이깁니다.
demon-king-setup-advice = “대등한 승부”가 공평한 설정을 찾아 줍니다.
demon-king-setup-dials = 밸런스 조정
demon-king-setup-sum-king = 마왕: HP { $count }
demon-king-setup-sum-knights = 기사단: 각자 HP { $count }
demon-king-setup-sum-buys = 마왕의 구매: { $count }회
demon-king-setup-sum-penalty = 마왕의 초반 페널티: { $penalty }
demon-king-setup-sum-limit = 라운드 제한: { $count }
demon-king-setup-dial-knight-hp-sets = 기사단 각자의 HP 세트
demon-king-setup-dial-knight-hp-sets-about = 한 세트는 사유지 3장, 공작령 1장, 속주 1장입니다. 원래 규칙: 1.
demon-king-setup-dial-king-hp-sets = 마왕의 HP 세트
demon-king-setup-dial-king-hp-sets-about = 원래 규칙: 마왕을 포함한 인원수만큼.
demon-king-setup-dial-king-buys = 마왕의 구매 횟수
demon-king-setup-dial-king-buys-about = 턴을 시작할 때의 구매 횟수입니다. 원래 규칙: 2.
demon-king-setup-dial-king-penalty = 마왕의 초반 페널티
demon-king-setup-dial-king-penalty-about = 쓸 수 없는 돈이며, 라운드마다 1원씩 줄어듭니다. 원래 규칙: 3, 2, 1.
demon-king-setup-dial-round-limit = 라운드 제한
demon-king-setup-dial-round-limit-about = 이 라운드가 끝나면 무승부입니다. 일반 규칙에서는 점수를 계산합니다.
demon-king-setup-sets = 확장판
demon-king-setup-set-base = 본판
demon-king-setup-set-intrigue = 장막 뒤의 사람들
demon-king-setup-set-seaside = 정복자의 바다
demon-king-setup-set-prosperity = 약속된 번영
demon-king-setup-set-dark-ages = 암흑의 시대
