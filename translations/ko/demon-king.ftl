## Sides

demon-king-side-king = 마왕
demon-king-side-knights = 기사단
demon-king-side-0 = 0번 자리
demon-king-side-1 = 1번 자리
demon-king-side-2 = 2번 자리
demon-king-side-3 = 3번 자리

## The patches

demon-king-patch-floor = 밸런스 패치 1(덱 하한)로 잠겼습니다. 덱에는 카드가 11장 이상 남아야 합니다.
demon-king-patch-gap = 밸런스 패치 2(덱 차이): 마왕의 두 덱은 4장까지만 차이가 날 수 있습니다.
demon-king-patch-one-gain = 밸런스 패치 3(획득 1회): 마왕은 액션으로 라운드마다 카드를 한 장만 획득합니다.
demon-king-patch-action-cap = 밸런스 패치 4(액션 상한): 한 턴에 액션은 4번까지만 쓸 수 있습니다.
demon-king-patch-no-free-hit-points = 밸런스 패치 5(공짜 승점 금지): 승점 카드는 구매로만 얻을 수 있습니다.

## The setup and the draft

demon-king-advice-king-favoured = 2인이나 3인 게임에서는 원래 규칙대로 하면 마왕이 크게 유리합니다.
demon-king-unknown-card = “{ $card }” 카드는 없습니다.
demon-king-unknown-set = “{ $name }” 확장은 추가할 수 없습니다.
demon-king-excluded-victory = { $card }{ JOSA($card, "은/는") } 쓰지 않습니다. 승점 카드는 사유지, 공작령, 속주뿐입니다.
demon-king-not-kingdom = { $card }{ JOSA($card, "은/는") } 왕국 카드가 아닙니다.
demon-king-in-kingdom = { $card }{ JOSA($card, "은/는") } 이미 왕국에 있습니다.
demon-king-banned = { $card }{ JOSA($card, "은/는") } 밴되었습니다.
demon-king-kingdom-size = 왕국 카드는 { $most }종까지인데 { $count }종입니다.
demon-king-classic-no-draft = 일반 도미니언 규칙에는 밴픽이 없습니다.
demon-king-no-such-seat = { $seat }번 자리는 없습니다.

## Playing a card

demon-king-not-in-hand = 그 손에는 { $card }{ JOSA($card, "이/가") } 없습니다.
demon-king-unplayable = { $card }{ JOSA($card, "은/는") } 낼 수 없는 카드입니다.
demon-king-action-too-late = 재물을 내거나 구매한 뒤에는 액션 카드를 낼 수 없습니다.
demon-king-treasure-after-buy = 구매한 뒤에는 재물을 낼 수 없습니다.
demon-king-no-actions = 남은 액션이 없습니다.
demon-king-too-many-plays = 액션 카드는 한 턴에 { $most }번까지만 낼 수 있습니다.
demon-king-side-needed = 마왕의 카드는 왼쪽인지 오른쪽인지 정해야 합니다.
demon-king-one-deck = 왼쪽 덱과 오른쪽 덱은 마왕에게만 있습니다.

## Buying, striking and healing

demon-king-no-buys = 남은 구매가 없습니다.
demon-king-too-few-coins = { $card }{ JOSA($card, "은/는") } { $cost }원인데 { $coins }원만 쓸 수 있습니다.
demon-king-after-penalty = { $why } 이번 라운드의 마왕 페널티는 { $penalty }원입니다.
demon-king-pile-empty = { $card } 더미가 비었습니다.
demon-king-no-pile = 공급처에 { $card } 더미가 없습니다.
demon-king-buy-is-heal = 승점(HP) 카드는 덱에 넣을 수 없습니다. 회복이나 타격으로만 삽니다.
demon-king-king-cannot-heal = 마왕은 회복할 수 없습니다.
demon-king-classic-no-hit-points = 일반 도미니언 규칙에는 HP가 없습니다.
demon-king-heal-knights = 회복은 기사단만 받을 수 있습니다.
demon-king-strike-enemies = 적의 하트만 타격할 수 있습니다.
demon-king-target-out = 이미 탈락한 플레이어입니다.
demon-king-target-lacks = 그 플레이어에게는 { $card }{ JOSA($card, "이/가") } 남아 있지 않습니다.
demon-king-one-heal = 회복은 한 턴에 한 번뿐입니다.
demon-king-one-strike = 마왕은 한 턴에 같은 사람을 한 번만 타격합니다.

## Picking cards

demon-king-unfit = { $source }{ JOSA($source, "으로/로") }는 { $card }{ JOSA($card, "을/를") } 고를 수 없습니다.
demon-king-too-dear = { $card }{ JOSA($card, "은/는") } { $most }원보다 비쌉니다.
demon-king-no-more-copies = 더 고를 { $card }{ JOSA($card, "이/가") } 없습니다.
demon-king-pick-at-most = { $count }장까지만 고를 수 있습니다.
demon-king-pick-at-least = { $count }장을 골라야 합니다.

## Written cases

demon-king-move = { $number }번째 수: { $why }
demon-king-choice = { $card }의 “{ $key }”: { $why }
demon-king-choice-unused = “{ $key }”에 적힌 “{ $item }”: { $why }
demon-king-does-not-happen = 이 수에서는 일어나지 않는 일입니다.
demon-king-wrong-seat = { $seat }번 자리의 차례입니다.
demon-king-draft-step = 밴픽의 다음 단계는 “{ $step }”입니다.
demon-king-no-draft = 지금은 밴픽 중이 아닙니다.
demon-king-seat-count = “seats”의 항목은 { $players }개여야 하는데 { $count }개입니다.
demon-king-victory-in-deck = { $card }{ JOSA($card, "은/는") } 승점(HP) 카드라서 덱에 들어가지 않습니다.
demon-king-too-many-cards = 목록 하나에는 카드를 { $most }장까지만 적을 수 있습니다.

## The curtain

demon-king-going-home-about = 봇이 자리와 카드를 이어받고 게임은 계속됩니다.
demon-king-going-home-who = 누가 먼저 가야 하나요? 남은 게임은 봇이 대신합니다.
demon-king-going-home-gone = { $name } 님이 먼저 가서 봇이 대신 진행합니다.
demon-king-going-home-not-now = 마지막 한 사람은 봇에게 넘길 수 없습니다. 나중에 이어서 하거나 여기서 끝내세요.
demon-king-going-home-already-out = 봇이 맡은 자리입니다.
demon-king-side-classic = 일반 규칙
## The expansions

demon-king-excluded-treasure = { $card }{ JOSA($card, "은/는") } 쓰지 않습니다. 식민지와 함께만 쓰는 카드이고, 기본 재물은 동, 은, 금뿐입니다.
demon-king-excluded-shelter = { $card }{ JOSA($card, "은/는") } 쓰지 않습니다. 피난처 카드인데, 시작 덱은 정해져 있습니다.
demon-king-classic-base-only = 일반 도미니언 규칙에서는 본판만 씁니다.
demon-king-contraband = { $card }{ JOSA($card, "은/는") } 밀수품으로 지목되어 이번 턴에 구매할 수 없습니다.
demon-king-copper-in-play = 플레이 영역에 동이 있으면 대규모시장을 구매할 수 없습니다.
demon-king-not-on-top = 그 더미에서는 맨 위 카드({ $card })만 가져올 수 있습니다.
demon-king-other-cost = { $card }의 비용은 { $cost }원이 아닙니다.
demon-king-pile-not-card = { $card }{ JOSA($card, "은/는") } 카드가 아니라 여러 카드가 섞인 더미입니다.

## The end

demon-king-page-result = 결과
demon-king-page-recap = 모두의 카드
demon-king-recap = 모두의 카드
