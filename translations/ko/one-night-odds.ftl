## Could we have known?

one-night-odds-title = 알아낼 수 있었을까요?
one-night-odds-about =
    { $kind ->
        [werewolf] 다른 사람들이 무작위로 골랐다고 할 때, 자리마다 늑대인간 카드가 있을 확률입니다. 플레이어를 누르면 그 사람의 눈으로 봅니다.
       *[any] 다른 사람들이 무작위로 골랐다고 할 때, 자리마다 괴물 카드가 있을 확률입니다. 플레이어를 누르면 그 사람의 눈으로 봅니다.
    }
one-night-odds-pooled = 마을 전체
one-night-odds-of = 누르면 { $name } 님이 알 수 있었던 것을 보여 줍니다.
one-night-odds-exactly = { $percent }%
one-night-odds-roughly = 약 { $percent }%
one-night-odds-working = 밤에 일어날 수 있었던 경우를 따져 보는 중…
one-night-odds-too-few = 들어맞는 경우를 충분히 찾지 못해 확률을 낼 수 없습니다.
one-night-odds-by-all = 마을사람들이 본 것을 모두 합치면,
one-night-odds-by-one = { $name } 님이 본 것만으로는,
one-night-odds-proved =
    { $kind ->
        [werewolf] { $names }에게 늑대인간 카드가 있는 것이 확실했습니다.
       *[any] { $names }에게 괴물 카드가 있는 것이 확실했습니다.
    }
one-night-odds-cleared =
    { $kind ->
        [werewolf] 잡을 늑대인간이 없는 것이 확실했습니다.
       *[any] 잡을 괴물 카드가 없는 것이 확실했습니다.
    }
one-night-odds-likely = { $names }이 유력했습니다({ $chance }).
one-night-odds-best-guess = 그나마 의심할 사람은 { $names }이었습니다({ $chance }).
one-night-odds-even = 딱히 의심할 사람이 없었습니다(최대 { $chance }).
one-night-odds-estimate = 추정치입니다.
