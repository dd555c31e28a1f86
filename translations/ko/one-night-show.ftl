## The deal and the dawn

one-night-show-deal = 마을에 밤이 찾아왔습니다
one-night-show-deal-about = 한 사람에 한 장씩. 남은 카드는 가운데에서 잠듭니다.
one-night-show-bots-at-night = 모두 잠든 사이, 봇들이 차례를 진행합니다…
one-night-show-dawn = 길었던 밤이 끝나 갑니다…
one-night-show-dawn-back = 노트북을 모두가 볼 수 있는 곳에 놓아 주세요.
one-night-show-dawn-gather = 모두 자리로 돌아와 주세요.
one-night-show-dawn-alone = 본 것을 잘 기억하세요. 곧 봇들이 깨어납니다.
one-night-show-sunrise = 아침 맞이하기

## The reveal

one-night-show-votes = 마을의 선택이 끝났습니다…
one-night-show-accused = 마을이 지목한 사람은… { $name } 님!
one-night-show-accused-too = 그리고 { $name } 님도 죽음을 피하지 못합니다…
one-night-show-shot = 사냥꾼의 마지막 한 발이 { $name } 님을 향합니다…
one-night-show-heartbroken = { $name } 님이 연인의 뒤를 따릅니다…
one-night-show-protected = 마을이 { $name } 님을 지목했지만… 죽지 않습니다!
one-night-show-nobody-dies = 오늘은 아무도 죽지 않습니다
one-night-show-no-two-votes = 두 표를 받은 사람이 없습니다.
one-night-show-card = { $name } 님은 { $role }{ JOSA($role, "이었습니다/였습니다") }!
one-night-show-card-changed = { $name } 님은 { $role }{ JOSA($role, "이/가") } 된 { $card }{ JOSA($card, "이었습니다/였습니다") }!
one-night-show-the-rest = 그렇다면 나머지 사람들의 정체는?
one-night-show-all-cards = 자, 모두의 정체는?
one-night-show-who-won = 승자는?
one-night-show-began-as = { $name } 님은 원래 { $role }{ JOSA($role, "이었습니다/였습니다") }!
one-night-show-became = { $card } { $name } 님은 { $role }{ JOSA($role, "이/가") } 되어 있었습니다.
one-night-show-wolf-died =
    { $count ->
        [1] 마을의 승리! 늑대인간은 { $names }이었습니다
       *[other] 마을의 승리! { $names } 모두 늑대인간이었습니다
    }
one-night-show-wolves-lived =
    { $count ->
        [1] 늑대인간의 승리! { $names }이 살아남았습니다
       *[other] 늑대인간의 승리! { $names } 모두 살아남았습니다
    }
