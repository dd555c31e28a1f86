## What a player did or learnt, told to them and told of them

one-night-deed-card-yours = 내 카드
one-night-deed-card-of = { $name } 님의 카드
one-night-deed-card-centre = 가운데 { $letter } 카드
one-night-deed-you-looked = { $card }: { $role }.
one-night-deed-you-looked-own = 지금 내 카드: { $role }.
one-night-deed-you-swapped = { $first }와 { $second }를 맞바꿨습니다.
one-night-deed-you-swapped-own = 내 카드를 { $card }와 바꿨습니다.
one-night-deed-you-copied = 복제한 직업: { $role }.
one-night-deed-you-declined = 아무것도 하지 않기로 했습니다.
one-night-deed-met-werewolves =
    { $count ->
        [0] 늑대인간으로 깬 다른 사람은 없습니다.
       *[other] { $names }이 늑대인간으로 깼습니다.
    }
one-night-deed-met-masons =
    { $count ->
        [0] 프리메이슨으로 깬 다른 사람은 없습니다.
       *[other] { $names }이 프리메이슨으로 깼습니다.
    }
one-night-deed-they-looked = { $name } 님이 { $card }를 봤습니다({ $role }).
one-night-deed-they-looked-own = { $name } 님이 자기 카드를 확인했습니다({ $role }).
one-night-deed-they-swapped = { $name } 님이 { $first }와 { $second }를 맞바꿨습니다.
one-night-deed-they-swapped-own = { $name } 님이 자기 카드를 { $card }와 바꿨습니다.
one-night-deed-they-copied = { $name } 님이 그 직업을 복제했습니다({ $role }).
one-night-deed-they-declined = { $name } 님은 아무것도 하지 않았습니다.
one-night-deed-learnt = { $name } 님이 알게 된 것: { $fact }
one-night-deed-met-dreamers =
    { $count ->
        [1] { $names }은 잠자는 늑대라서 깨지 않았습니다.
       *[other] { $names }은 모두 잠자는 늑대라서 깨지 않았습니다.
    }
one-night-deed-met-vampires =
    { $count ->
        [0] 뱀파이어로 깬 다른 사람은 없습니다.
       *[other] { $names }이 뱀파이어로 깼습니다.
    }
one-night-deed-met-aliens =
    { $count ->
        [0] 에일리언으로 깬 다른 사람은 없습니다.
       *[other] { $names }이 에일리언으로 깼습니다.
    }
one-night-deed-met-rivals =
    { $count ->
        [0] 그루브나 제르브로 깬 다른 사람은 없습니다.
       *[other] { $names }이 그루브나 제르브로 깼습니다.
    }
one-night-deed-met-tanners =
    { $count ->
        [0] 무두장이로 밤을 시작한 사람은 없습니다.
       *[other] { $names }이 무두장이로 밤을 시작했습니다.
    }
one-night-deed-met-seers =
    { $count ->
        [0] 예언자나 견습 예언자로 깬 사람은 없습니다.
       *[other] { $names }이 예언자나 견습 예언자로 깼습니다.
    }
one-night-deed-met-active =
    { $count ->
        [0] 그때까지 카드를 보거나 옮긴 다른 사람은 없습니다.
       *[other] { $names }이 카드를 보거나 옮겼습니다.
    }
one-night-deed-met-assassins =
    { $count ->
        [0] 암살자로 깬 사람은 없습니다.
       *[other] { $names }이 암살자로 깼습니다.
    }
one-night-deed-met-apprentices = { $names }이 견습 암살자로 깼습니다.
one-night-deed-met-lovers =
    { $count ->
        [0] 사랑의 징표를 가진 다른 사람은 없습니다.
       *[other] { $names }도 사랑의 징표를 가졌습니다.
    }
one-night-deed-met-bitten = 뱀파이어들이 { $names }을 물었습니다.
one-night-deed-met-shields =
    { $count ->
        [1] { $names }에게 방패가 놓여 있습니다.
       *[other] { $names }에게 방패가 하나씩 놓여 있습니다.
    }
one-night-deed-met-tap = 어깨를 건드린 사람은 { $names }입니다.
one-night-deed-sensed-cow-yes = 이웃 중 적어도 한 명이 에일리언으로 깼습니다.
one-night-deed-sensed-cow-no = 이웃 중에 에일리언으로 깬 사람은 없습니다.
one-night-deed-you-shifted =
    { $way ->
        [left] 다른 사람들의 카드를 왼쪽으로 한 칸씩 옮겼습니다.
       *[right] 다른 사람들의 카드를 오른쪽으로 한 칸씩 옮겼습니다.
    }
one-night-deed-they-shifted =
    { $way ->
        [left] { $name } 님이 다른 사람들의 카드를 왼쪽으로 한 칸씩 옮겼습니다.
       *[right] { $name } 님이 다른 사람들의 카드를 오른쪽으로 한 칸씩 옮겼습니다.
    }
one-night-deed-you-passed =
    { $way ->
        [left] 내 카드를 왼쪽의 다음 동료에게 넘겼습니다.
       *[right] 내 카드를 오른쪽의 다음 동료에게 넘겼습니다.
    }
one-night-deed-they-passed =
    { $way ->
        [left] { $name } 님이 카드를 왼쪽 동료에게 넘겼습니다.
       *[right] { $name } 님이 카드를 오른쪽 동료에게 넘겼습니다.
    }
one-night-deed-you-became = 처음 받은 카드는 이제 { $role }입니다.
one-night-deed-they-became = { $name } 님이 처음 받은 카드의 직업이 바뀌었습니다({ $role }).
one-night-deed-you-shield = { $card }에 방패를 놓았습니다.
one-night-deed-they-shield = { $name } 님이 { $card }에 방패를 놓았습니다.
one-night-deed-you-tap = { $target } 님의 어깨를 건드렸습니다.
one-night-deed-they-tap = { $name } 님이 { $target } 님의 어깨를 건드렸습니다.
one-night-deed-you-artifact = { $card }에 유물을 놓았습니다.
one-night-deed-they-artifact = { $name } 님이 { $card }에 유물을 놓았습니다.
one-night-deed-you-point = { $target } 님을 가리켰습니다.
one-night-deed-they-point = { $name } 님이 { $target } 님을 가리켰습니다.
one-night-deed-you-name = { $target } 님을 지목했습니다. 많이 지목된 사람으로, 동률이면 마지막 지목으로 정합니다.
one-night-deed-they-name = { $name } 님이 { $target } 님을 지목했습니다.
one-night-deed-you-turn-up = { $card }를 아침에 공개되도록 뒤집어 두었습니다.
one-night-deed-they-turn-up = { $name } 님이 { $card }를 공개해 두었습니다.
one-night-deed-you-snatch = 이 두 카드를 마지막에 가진 사람은 에일리언입니다.
one-night-deed-they-snatch = 그때부터 두 카드는 에일리언의 것이 되었습니다.
one-night-deed-you-marked = { $target } 님에게 { $mark }{ JOSA($mark, "을/를") } 주었습니다.
one-night-deed-they-marked = { $name } 님이 { $target } 님에게 { $mark }{ JOSA($mark, "을/를") } 주었습니다.
one-night-deed-you-marked-own = { $mark }{ JOSA($mark, "을/를") } 받았습니다.
one-night-deed-they-marked-own = { $name } 님이 { $mark }{ JOSA($mark, "을/를") } 받았습니다.
one-night-deed-you-saw-mark = { $target } 님의 징표: { $mark }.
one-night-deed-they-saw-mark = { $name } 님이 { $target } 님의 징표를 봤습니다({ $mark }).
one-night-deed-you-saw-mark-own = 내 징표: { $mark }.
one-night-deed-they-saw-mark-own = { $name } 님이 자기 징표를 확인했습니다({ $mark }).
one-night-deed-you-swapped-marks = { $first } 님과 { $second } 님의 징표를 맞바꿨습니다.
one-night-deed-they-swapped-marks = { $name } 님이 { $first } 님과 { $second } 님의 징표를 맞바꿨습니다.
one-night-deed-you-saw-artifact = 내 유물: { $artifact }.
one-night-deed-they-saw-artifact = { $name } 님이 유물을 확인했습니다({ $artifact }).
one-night-deed-you-answered = 내 대답: { $answer }.
one-night-deed-they-answered = { $name } 님의 대답: { $answer }.
one-night-deed-you-backed = 응원하는 쪽: { $team }.
one-night-deed-they-backed = { $name } 님이 응원한 쪽: { $team }.

## A pick that the player did not make

one-night-deed-you-lapsed = 시간이 다 되어 선택하지 못했습니다.
one-night-deed-they-lapsed = 시간이 다 되어 { $name } 님은 선택하지 못했습니다.
one-night-deed-you-drawn = 시간이 다 되어 선택이 무작위로 정해졌습니다.
one-night-deed-they-drawn = 시간이 다 되어 { $name } 님의 선택은 무작위로 정해졌습니다.
one-night-deed-you-pick-drawn = 앱이 대신 골랐습니다.
one-night-deed-they-pick-drawn = 앱이 { $name } 님 대신 골랐습니다.
one-night-deed-they-went-home = { $name } 님이 먼저 가서 선택 없이 넘어갔습니다.
