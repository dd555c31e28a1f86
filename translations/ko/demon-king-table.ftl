## The table

demon-king-table-round = { $round }라운드
demon-king-table-king-is = 마왕: { $name } 님
demon-king-table-answers = { $name } 님이 { $card }에 대응합니다
demon-king-table-actions =
    { $count ->
       *[other] 액션
    }
demon-king-table-buys =
    { $count ->
       *[other] 구매
    }
demon-king-table-coins =
    { $count ->
       *[other] 원
    }
demon-king-table-penalty = 페널티 −{ $penalty }원
demon-king-table-in-play = 플레이 영역
demon-king-table-face-up = 공개됨
demon-king-table-log = 진행 기록
demon-king-table-trash = 폐기장
demon-king-table-trash-empty = 폐기된 카드가 없습니다.
demon-king-table-heal-pile = 여기서 한 장을 사면 기사단 한 명이 HP를 1 회복합니다.
demon-king-table-out = 탈락
demon-king-table-heart-king = { $card } { $count }장 남음. 기사단이 { $cost }원과 구매 1회로 하나를 타격할 수 있습니다.
demon-king-table-heart-strike = { $card } { $count }장 남음. 마왕이 { $cost }원과 구매 1회로 하나를 타격할 수 있습니다.
demon-king-table-heart-heal = { $card } { $count }장 남음. { $cost }원과 구매 1회로 하나를 회복할 수 있습니다.
demon-king-table-hand-left = 왼손
demon-king-table-hand-right = 오른손
demon-king-table-hand-only = { $name } 님의 손패
demon-king-table-hand-empty = 손에 남은 카드가 없습니다.
demon-king-table-hand-of-left = 왼손 ({ $count }장)
demon-king-table-hand-of-right = 오른손 ({ $count }장)
demon-king-table-side-left = 왼쪽 덱 ({ $count }장)
demon-king-table-side-right = 오른쪽 덱 ({ $count }장)
demon-king-table-side-only = 덱 ({ $count }장)
demon-king-table-sizes = 덱 { $deck } · 뽑을 더미 { $draw } · 버린 더미 { $discard }
demon-king-table-piles = 손 { $hand } · 뽑을 더미 { $draw } · 버린 더미 { $discard }
demon-king-table-discard-top = 버린 더미 맨 위: { $card }
demon-king-table-holds = 손패: { $cards }
demon-king-table-order-is-on = { $card }: 자동 사용
demon-king-table-order-is-off = { $card }: 매번 물어봄
demon-king-table-revealed-by = { $name } 님이 공개한 카드
demon-king-table-look-about = 지금 손에 든 카드입니다
demon-king-table-bot-keeps-hand = 봇도 손패를 함부로 보여 주지 않습니다.
demon-king-table-said-moving = 현재 차례
demon-king-table-said-taken-over = 봇이 대신 진행 중
demon-king-table-said-heart = { $name } 님의 HP: { $card } { $count }장, 비용 { $cost }
demon-king-table-said-kept = { $name } 님이 유지 중
demon-king-table-said-in-play = { $name } 님의 플레이 영역
demon-king-table-said-cost = 비용 { $cost }
demon-king-table-said-left = { $count }장 남음
demon-king-table-said-embargoes = 금수 조치 토큰 { $count }개
demon-king-table-said-trade-token = 교역로 토큰
demon-king-table-said-picked = { $count }장 선택
demon-king-table-said-face-down = { $hand }: 뒷면으로 { $count }장
demon-king-table-said-hand = 손에 { $count }장
demon-king-table-said-total = { $name } 님: HP { $count }
demon-king-table-said-danger = { $name } 님 위험! HP { $count }

## A turn

demon-king-table-do-anything = { $name } 님, 카드를 내거나 사거나 턴을 마치세요
demon-king-table-do-action = { $name } 님, 액션 카드를 내거나 구매로 넘어가세요
demon-king-table-do-treasures = { $name } 님, 사기 전에 특수 재물을 내세요
demon-king-table-do-buy = { $name } 님, 카드를 사거나 턴을 마치세요
demon-king-table-do-strike = { $name } 님, 카드를 사거나 기사단의 하트를 타격하세요
demon-king-table-do-strike-king = { $name } 님, 카드를 사거나 마왕의 하트를 타격하세요
demon-king-table-do-heal = { $name } 님, 카드 구매, 마왕 타격, 회복 중에서 고르세요
demon-king-table-do-heal-only = { $name } 님, 카드를 사거나 기사단을 회복시키세요
demon-king-table-do-free = { $name } 님, 턴을 마치거나 0원짜리를 가져가세요
demon-king-table-do-end = { $name } 님, 더 살 수 없으니 턴을 마치세요
demon-king-table-money = 재물 모두 내기
demon-king-table-money-about = 누르지 않아도 됩니다. 더미나 하트를 누르면 동, 은, 금을 알아서 냅니다.
demon-king-table-end = 턴 마치기
demon-king-table-no-undo = 되돌릴 수가 없습니다. 새 카드를 봤거나 다른 사람이 관여한 수는 무를 수 없습니다.
demon-king-table-skip = 빨리 감기

## Questions

demon-king-table-asked = { $name } 님 · { $card }: { $ask }
demon-king-table-asked-aloud = { $name } 님에게 말로 물어보세요 · { $card }: { $ask }
demon-king-table-ask-buy = { $card }{ JOSA($card, "을/를") } 어느 덱에 넣을까요?
demon-king-table-ask-heal = { $card }{ JOSA($card, "을/를") } 누구에게 줄까요?
demon-king-table-ask-side = 어느 쪽에 쓸까요?
demon-king-table-ask-attack = 마왕의 어느 쪽을 공격할까요?
demon-king-table-ask-option-chancellor = 뽑을 더미를 모두 버릴까요?
demon-king-table-ask-option-spy = 공개된 카드를 버릴까요?
demon-king-table-option-discard = 버리기
demon-king-table-option-no = 그대로 두기
demon-king-table-ask-nothing = 고를 카드가 없습니다
demon-king-table-must-discard = 버릴 카드 { $count }장을 고르세요
demon-king-table-may-discard = 버릴 카드를 원하는 만큼 고르세요
demon-king-table-must-trash = 폐기할 카드 { $count }장을 고르세요
demon-king-table-may-trash = 폐기할 카드를 { $count }장까지 고르세요
demon-king-table-must-gain = 공급처에서 획득할 카드를 고르세요
demon-king-table-may-gain = 공급처에서 한 장을 획득할 수 있습니다
demon-king-table-must-top = 뽑을 더미에 놓을 { $count }장을 맨 위부터 고르세요
demon-king-table-may-pick = 방금 뽑은 액션 카드를 따로 놓을 수 있습니다
demon-king-table-may-plays = 이어서 쓸 카드를 고를 수 있습니다
demon-king-table-may-triggers = 반응 카드를 공개할 수 있습니다
demon-king-table-confirm =
    { $count ->
        [0] 확인
        [1] 확인
       *[other] 확인 ({ $count }장)
    }
demon-king-table-none = 고르지 않기

## The end

demon-king-table-end-king-out = 기사단 승리! 마왕이 { $round }라운드에 쓰러졌습니다
demon-king-table-end-knights-out = 마왕 승리! 기사단이 { $round }라운드에 모두 쓰러졌습니다
demon-king-table-end-round-limit = 무승부! { $round }라운드까지 승부가 나지 않았습니다
demon-king-table-end-classic = { $name } 님이 { $count }점으로 승리했습니다
demon-king-table-end-shared = { $count }점으로 공동 승리입니다
demon-king-table-end-rewinds = 카드를 본 뒤에 { $count }번 되돌렸습니다.
demon-king-table-chart = 라운드별 HP
demon-king-table-chart-points = 점수 구성
demon-king-table-hit-points-left = HP { $count } 남음
demon-king-table-out-in = { $round }라운드에 탈락
demon-king-table-last-hand = 마지막 손패
demon-king-table-next-king = 다음 마왕: { $name } 님
demon-king-table-next-king-about = 누르면 다음 자리로 왕관을 넘깁니다.
demon-king-table-aside-cards = 따로 놓은 카드: { $count }장
demon-king-table-mat-cards = 매트 위: { $count }장
demon-king-table-pirate-tokens = 해적선 토큰: { $count }개
demon-king-table-embargoes = 금수 조치 토큰 { $count }개. 구매하면 토큰마다 저주를 받습니다.
demon-king-table-trade-token = 이 더미에서 처음 구매하면 토큰이 교역로 매트로 옮겨집니다.
demon-king-table-trade-mat = 교역로 토큰 { $count }
demon-king-table-mixed = 섞인 더미({ $pile })의 맨 위 카드입니다.
demon-king-table-outside = 공급처 밖의 { $card }: { $count }장
demon-king-table-other-cards = 이 게임의 다른 카드
demon-king-table-from-looking = 뽑을 더미에서 본 카드
demon-king-table-from-discard = 버린 더미
demon-king-table-from-shown = 공개된 손패
demon-king-table-from-play = 플레이 영역
demon-king-table-ask-option = 하나를 고르세요
demon-king-table-ask-name = 카드를 골라 지목하세요
demon-king-table-ask-name-embargo = 토큰을 놓을 더미를 고르세요
demon-king-table-ask-name-contraband = 구매를 막을 카드를 고르세요
demon-king-table-ask-option-mining-village = 폐기하고 2원을 받을까요?
demon-king-table-ask-option-pawn = 두 가지를 하나씩 고르세요
demon-king-table-ask-option-pearl-diver = 맨 아래 카드를 맨 위로 옮길까요?
demon-king-table-ask-option-scavenger = 뽑을 더미를 통째로 버릴까요?
demon-king-table-ask-option-hermit = 어디에서 폐기할까요?
demon-king-table-ask-option-death-cart = 무엇을 폐기하고 5원을 받을까요?
demon-king-table-ask-end-nothing = { $name } 님, 아무것도 하지 않고 턴을 마칠까요?
demon-king-table-ask-end-actions = { $name } 님, 아직 액션을 낼 수 있습니다. 턴을 마칠까요?
demon-king-table-ask-end-coins = { $name } 님, 아직 { $count }원이 남았습니다. 턴을 마칠까요?
demon-king-table-option-card = +1장
demon-king-table-option-action = +1 액션
demon-king-table-option-buy = +1 구매
demon-king-table-option-coin = +1원
demon-king-table-option-cards = +2장
demon-king-table-option-actions = +2 액션
demon-king-table-option-buys = +2 구매
demon-king-table-option-coins = +2원
demon-king-table-option-count-coins = +3원
demon-king-table-option-pirate-ship-coins = 토큰만큼 돈
demon-king-table-option-trash = 폐기
demon-king-table-option-steward-trash = 2장 폐기
demon-king-table-option-count-trash = 손 모두 폐기
demon-king-table-option-count-discard = 2장 버리기
demon-king-table-option-count-top = 1장 다시 놓기
demon-king-table-option-torturer-discard = 2장 버리기
demon-king-table-option-navigator-discard = 모두 버리기
demon-king-table-option-survivors-discard = 모두 버리기
demon-king-table-option-catacombs-discard = 모두 버리기
demon-king-table-option-navigator-no = 다시 놓기
demon-king-table-option-survivors-no = 다시 놓기
demon-king-table-option-redraw = 새로 뽑기
demon-king-table-option-curse = 저주 받기
demon-king-table-option-copper = 동 획득
demon-king-table-option-silver = 은 획득
demon-king-table-option-duchy = 받지 않기
demon-king-table-option-store = 매트에 놓기
demon-king-table-option-take = 손에 넣기
demon-king-table-option-top = 맨 위로
demon-king-table-option-raid = 약탈
demon-king-table-option-rob = 폐기장 털기
demon-king-table-option-trade = 액션 교체
demon-king-table-option-self = 이 카드
demon-king-table-option-death-cart-no = 손의 카드
demon-king-table-option-from-discard = 버린 더미
demon-king-table-option-hermit-no = 손
demon-king-table-must-order = 맨 위에 놓을 카드부터 차례로 고르세요
demon-king-table-must-discard-one = 버릴 카드를 고르세요
demon-king-table-may-discard-one = 한 장을 버릴 수 있습니다
demon-king-table-both-discard-one = 한 장을 버릴 수 있습니다
demon-king-table-both-discard = 2장을 버리고 한 장을 뽑거나 그만두세요
demon-king-table-both-trash = 2장을 폐기하거나 그만두세요
demon-king-table-may-gain-trash = 폐기된 카드를 { $count }장까지 획득할 수 있습니다
demon-king-table-must-gain-trash = 폐기장에서 획득할 카드를 고르세요
demon-king-table-must-gain-outside = 어느 덱으로 획득할까요?
demon-king-table-must-give = { $name } 님이 획득할 카드를 고르세요
demon-king-table-must-show = 공개할 카드를 고르세요
demon-king-table-may-show = 복제할 재물을 공개할 수 있습니다
demon-king-table-must-pass = { $name } 님에게 넘길 카드를 고르세요
demon-king-table-must-keep = 다음 턴까지 보관할 카드를 고르세요
demon-king-table-may-return = 공급처로 돌려보낼 카드를 고르세요
demon-king-table-may-take = 가져올 동을 고르세요
demon-king-table-must-plays = 쓸 카드를 고르세요
demon-king-table-may-watchtower = { $card } 획득에 반응해 공개할 수 있습니다
demon-king-table-may-royal-seal = 고르면 { $card }{ JOSA($card, "을/를") } 뽑을 더미 위에 놓습니다
demon-king-table-may-market-square = 버리고 금을 획득할 수 있습니다
demon-king-table-may-treasury = 고르면 뽑을 더미 위에 놓습니다
demon-king-table-may-urchin = 폐기하고 용병을 획득할 수 있습니다
demon-king-table-short-left = 왼쪽
demon-king-table-short-right = 오른쪽
demon-king-table-lasting = 다음 턴까지 지속: { $cards }
demon-king-table-orders = 반응 자동 사용
demon-king-table-orders-about = 켜 둔 반응 카드는 자동으로 쓰이므로 노트북을 넘겨받지 않아도 됩니다. 끄면 그 카드를 들고 있을 가능성이 있을 때마다 물어봅니다.
demon-king-table-order-moat = 공격받으면 항상 공개합니다.
demon-king-table-order-secret-chamber = 공격받으면 항상 공개합니다. 되돌릴 카드는 직접 고릅니다.
demon-king-table-order-beggar = 공격받으면 항상 버리고 은 2장을 얻습니다.
demon-king-table-order-watchtower = 남의 턴에 카드를 얻으면 항상 공개합니다. 처리 방법은 직접 고릅니다.
demon-king-table-order-market-square = 남의 턴에 내 카드가 폐기되면 항상 버리고 금을 얻습니다.
demon-king-table-whole-log = 전체 기록
demon-king-table-decks-of = { $name } 님의 카드
demon-king-table-deck-totals = 액션 카드 { $actions }장 · 카드에 적힌 돈 합계 { $coins }원
demon-king-table-deck-hidden = 이 손패를 볼 수 있는 사람만 덱을 살펴볼 수 있습니다.
demon-king-table-open-deck = 이 덱에 든 카드를 모두 봅니다.
demon-king-table-curtain-next = 새 턴입니다
demon-king-table-curtain-back = 하던 턴을 이어서 합니다
demon-king-table-speed-0 = 봇 속도: 느리게
demon-king-table-speed-1 = 봇 속도: 보통
demon-king-table-speed-2 = 봇 속도: 빠르게
demon-king-table-rewind = 이미 카드를 본 수도 무릅니다. 결과 화면에 기록이 남습니다.
demon-king-table-redealt = 새 손패로 게임을 처음부터 다시 시작합니다.
demon-king-table-uses = { $name } 님이 { $card } 카드를 씁니다
