## A role's name inside a sentence

one-night-say-role =
    { $id ->
       *[other] { $role }
    }

## Statements. People's are in wording 0; a bot uses all three.

one-night-say-quoted = “{ $words }”
one-night-say-withdrawn = “{ $words }” (번복)
one-night-say-dealt =
    { $n ->
       *[0] 저는 { $role }{ JOSA($role, "을/를") } 받았어요.
        [1] 저는 처음에 { $role }{ JOSA($role, "이었어요/였어요") }.
        [2] 저요? { $role }{ JOSA($role, "이었죠/였죠") }.
    }
one-night-say-saw-players =
    { $n ->
       *[0] { $first } 님은 { $role }{ JOSA($role, "이었어요/였어요") }.
        [1] 봤더니 { $first } 님이 { $role }{ JOSA($role, "이던데요/던데요") }.
        [2] { $first } 님이 { $role }인 걸 봤어요.
    }
one-night-say-saw =
    { $n ->
       *[0] { $first }는 { $role }{ JOSA($role, "이었어요/였어요") }.
        [1] { $first }를 보니 { $role }{ JOSA($role, "이던데요/던데요") }.
        [2] { $first }에서 { $role }{ JOSA($role, "을/를") } 봤어요.
    }
one-night-say-saw-own =
    { $n ->
       *[0] 제 카드를 확인하니 { $role }{ JOSA($role, "이었어요/였어요") }.
        [1] 마지막에 본 제 카드는 { $role }{ JOSA($role, "이었어요/였어요") }.
        [2] 다시 보니 제가 { $role }{ JOSA($role, "이더라고요/더라고요") }.
    }
one-night-say-swapped-players =
    { $n ->
       *[0] { $first } 님과 { $second } 님을 바꿨어요.
        [1] { $first } 님 카드랑 { $second } 님 카드를 맞바꿨죠.
        [2] { $first } 님, { $second } 님, 두 분 카드를 제가 바꿨어요.
    }
one-night-say-swapped =
    { $n ->
       *[0] { $first }와 { $second }를 바꿨어요.
        [1] { $first }랑 { $second }를 맞바꿨죠.
        [2] { $first }를 { $second }와 바꿔 놨어요.
    }
one-night-say-swapped-own =
    { $n ->
       *[0] 제 카드를 { $first }와 바꿨어요.
        [1] { $first }를 가져왔어요.
        [2] 제 거랑 { $first }를 맞바꿨죠.
    }
one-night-say-took =
    { $n ->
       *[0] { $first }를 가져왔는데 { $role }{ JOSA($role, "이었어요/였어요") }.
        [1] { $first }와 바꿔 보니 { $role }{ JOSA($role, "이던데요/던데요") }.
        [2] { $first }를 슬쩍했더니 { $role }{ JOSA($role, "이/가") } 나왔어요.
    }
one-night-say-now =
    { $n ->
       *[0] 지금은 { $role }{ JOSA($role, "이에요/예요") }.
        [1] 그러니 지금 저는 { $role }{ JOSA($role, "이죠/죠") }.
        [2] 이제 저는 { $role }인 셈이에요.
    }
one-night-say-saw-mark-own = 제 징표는 { $mark }{ JOSA($mark, "이었어요/였어요") }.
one-night-say-saw-mark-players = { $first } 님은 { $mark }{ JOSA($mark, "이었어요/였어요") }.
one-night-say-gave-mark-own = { $mark }{ JOSA($mark, "을/를") } 제게 줬어요.
one-night-say-gave-mark-players = { $first } 님에게 { $mark }{ JOSA($mark, "을/를") } 줬어요.
one-night-say-swapped-marks-own = { $first } 님과 징표를 바꿨어요.
one-night-say-swapped-marks-players = { $first } 님과 { $second } 님의 징표를 바꿨어요.

## A bot's other words

one-night-say-slept =
    { $n ->
       *[0] 밤새 잠만 잤어요.
        [1] 아무것도 못 봤어요.
        [2] 딱히 할 말이 없네요.
    }
one-night-say-nothing =
    { $n ->
       *[0] 저는 아무 말도 할 수 없어요.
        [1] 입 꾹 다물고 있을게요.
        [2] 노코멘트입니다.
    }
one-night-say-changes =
    { $n ->
       *[0] 잠깐, 그럼 얘기가 달라지죠.
        [1] 좋아요, 사실대로 말할게요.
        [2] 아까 한 말은 잊어 주세요.
    }
one-night-say-keeps =
    { $n ->
       *[0] 아까 말한 그대로예요.
        [1] 제 얘기는 그대로예요.
        [2] 한 번 더 말할게요.
    }
one-night-say-suspects =
    { $n ->
       *[0] 저는 { $name } 님이 의심스러워요.
        [1] 아무래도 { $name } 님 같아요.
        [2] { $name } 님은 못 믿겠어요.
    }
one-night-say-suspects-nobody =
    { $n ->
       *[0] 우리 모두 결백한 것 같아요.
        [1] 오늘은 아무도 안 죽이는 게 좋겠어요.
        [2] 표를 나눠서 아무도 죽지 않게 해요.
    }
one-night-say-votes-kill =
    { $n ->
       *[0] 저는 { $name } 님을 찍을게요.
        [1] 제 표는 { $name } 님에게 갑니다.
        [2] { $name } 님밖에 없어요.
    }
one-night-say-votes-tie =
    { $n ->
       *[0] { $name } 님도 같이 잡게 그쪽을 찍을게요.
        [1] { $name } 님까지 함께 잡죠.
        [2] 둘 다 놓치지 않게 { $name } 님에게 한 표 보탤게요.
    }
one-night-say-votes-spare =
    { $n ->
       *[0] 제 표는 결과에 영향 없게 { $name } 님에게 둘게요.
        [1] 거기에 표를 보태진 않을래요. 저는 { $name } 님이요.
        [2] 저는 빠질게요. 제 표는 { $name } 님에게요.
    }
one-night-say-votes-peace =
    { $n ->
       *[0] 아무도 죽으면 안 돼요. 저는 { $name } 님을 찍을 테니 따라 찍지 마세요.
        [1] 표를 나눠요. { $name } 님은 제가 맡을게요.
        [2] 한 사람에 한 표씩만요. 저는 { $name } 님이요.
    }
one-night-say-votes-guard =
    { $n ->
       *[0] 제 표는 방패예요. { $name } 님을 지킬게요.
        [1] { $name } 님은 제가 지킵니다. 거기에 표 낭비 마세요.
        [2] { $name } 님을 믿으니 제가 지킬게요.
    }
one-night-say-second-thought =
    { $n ->
       *[0] 다시 생각해 보니…
        [1] 잠깐, 마음이 바뀌었어요.
        [2] 다들 하는 말을 듣고 보니…
    }
one-night-say-grounds-handed = { $source } 님 말이 맞다면 위험한 카드가 그리로 갔어요.
one-night-say-grounds-handed-mine = 제가 바꾸는 바람에 위험한 카드가 그리로 갔어요.
one-night-say-grounds-seen = { $source } 님이 거기서 괴물을 봤다잖아요.
one-night-say-grounds-seen-mine = 괴물인 걸 제 눈으로 봤어요.
one-night-say-grounds-same-claim = { $source } 님과 직업이 겹치잖아요.
one-night-say-grounds-same-claim-mine = 그 카드는 제가 받았거든요!
one-night-say-grounds-contradicted = { $source } 님이 본 카드와 말이 다르잖아요.
one-night-say-grounds-contradicted-mine = 제가 본 카드와 말이 달라요.
one-night-say-grounds-confessed = 자백한 거나 다름없잖아요.
one-night-say-grounds-disputed = { $source } 님 말과 앞뒤가 안 맞아요.
one-night-say-grounds-disputed-mine = 제 카드는 그게 아니었거든요!
one-night-say-grounds-in-centre = { $source } 님이 그 직업을 가운데에서 봤다잖아요.
one-night-say-grounds-in-centre-mine = 그 직업은 제가 가운데에서 봤어요.
one-night-say-grounds-crowded = 그 카드를 받았다는 사람이 너무 많아요.
one-night-say-grounds-changed = 벌써 말을 한 번 바꿨잖아요.
one-night-say-grounds-moved = { $source } 님이 바꿀 때 위험한 카드가 그리로 갔을지도 몰라요.
one-night-say-grounds-moved-mine = 제가 바꿀 때 위험한 카드가 그리로 갔을지도 몰라요.
one-night-say-grounds-unbacked = 그 말을 뒷받침해 주는 사람이 없어요.
one-night-say-grounds-silent = 왜 자기 카드를 말하지 않죠?
one-night-say-grounds-followed = { $source } 님 말에 일리가 있어요.
one-night-say-grounds-easy-claim = 그런 말은 누구나 할 수 있잖아요.
one-night-say-grounds-hunch = 그냥 느낌이 그래요.

## Why a bot voted as it did

one-night-say-reasons-ask = 봇에게 이유 묻기
one-night-say-reasons-title = 봇들의 속마음
one-night-say-aim-catch = 가장 의심스러운 { $name } 님을 찍었어요.
one-night-say-aim-tie = 한 명만 잡기엔 불안해서 { $name } 님도 같이 잡으려 했어요.
one-night-say-aim-spare = 다른 사람들의 표로 충분해 보여서 제 표는 { $name } 님에게 빼 두었어요.
one-night-say-aim-peace = 아무도 죽으면 안 된다고 생각해서 표가 몰리지 않게 { $name } 님을 찍었어요.
one-night-say-aim-guard = 제가 보디가드라고 보고 { $name } 님을 지켰어요.
one-night-say-aim-deflect = 제가 { $team }이라고 보고 { $name } 님에게 의심을 돌렸어요.
one-night-say-aim-own-goal = 저는 제 목표가 따로 있었고, { $name } 님을 찍는 게 가장 유리했어요.
one-night-say-aim-at-random = 도무지 모르겠어서 { $name } 님을 그냥 찍었어요.
one-night-say-chance = 이길 확률은 { $percent }%로 봤어요.

## Putting statements on the table

one-night-say-hint = 누군가의 말을 기록하려면 그 사람을 누르세요.
one-night-say-hint-bots = 자기 자리를 눌러 이야기하거나, 봇을 눌러 물어보세요.
one-night-say-kind-dealt = 받은 카드는…
one-night-say-kind-saw = 본 카드는…
one-night-say-kind-swapped = 바꾼 카드는…
one-night-say-kind-now = 지금 나는…
one-night-say-kind-marks = 징표 ›
one-night-say-kind-saw-mark = 가졌거나 본 징표는…
one-night-say-kind-gave-mark = 준 징표는…
one-night-say-kind-swapped-marks = 바꾼 징표는…
one-night-say-kind-cards = ‹ 카드
one-night-say-prompt-any = { $name } 님이 받았다는 직업을 아래에서 누르거나, 보거나 바꿨다는 카드를 누르세요.
one-night-say-prompt-any-then = { $card }에서 본 직업을 누르거나, 맞바꾼 카드를 누르세요.
one-night-say-prompt-dealt = { $name } 님이 받았다는 직업을 아래에서 누르세요.
one-night-say-prompt-now = { $name } 님이 말하는 지금 직업을 아래에서 누르세요.
one-night-say-prompt-saw = { $name } 님이 봤다는 카드를 누르세요.
one-night-say-prompt-saw-then = { $card }에서 본 직업을 아래에서 누르세요.
one-night-say-prompt-swapped = { $name } 님이 바꿨다는 카드 두 장을 누르세요.
one-night-say-prompt-swapped-then = { $card }와 맞바꾼 카드를 누르세요.
one-night-say-prompt-saw-mark = { $name } 님이 가졌다는 징표를 아래에서 누르거나, 누구의 징표를 봤는지 누르세요.
one-night-say-prompt-saw-mark-then = { $card } 님에게 있던 징표를 아래에서 누르세요.
one-night-say-prompt-gave-mark = { $name } 님이 징표를 줬다는 사람을 누르세요.
one-night-say-prompt-gave-mark-then = { $card } 님이 받은 징표를 아래에서 누르세요.
one-night-say-prompt-swapped-marks = { $name } 님이 징표를 바꿨다는 두 사람을 누르세요.
one-night-say-prompt-swapped-marks-then = { $card } 님과 징표가 바뀐 사람을 누르세요.
one-night-say-prompt-bot = { $name } 님에게 무엇을 물어볼까요?
one-night-say-people-only = 사람을 누르세요. 봇이나 가운데 카드에는 놓을 수 없습니다.
one-night-say-cards-only = 맞바꾼 카드 두 장을 테이블에서 누르세요.
one-night-say-players-only = 징표를 맞바꾼 두 사람을 누르세요.
one-night-say-no-mark-there = 가운데 카드에는 징표가 없습니다.
one-night-say-never-dealt = 오늘 밤 나눠 준 카드는 아니지만, 밤에 볼 수는 있습니다.
one-night-say-withdraw = 말 거두기
one-night-say-trace-it = 이 카드 추적
one-night-say-trace = { $names } 말대로라면 { $card }는 이렇게 움직였습니다: { $way }.
one-night-say-trace-none = { $card }를 옮겼다는 사람은 없습니다.
one-night-say-conflict =
    { $count ->
        [1] { $names }의 말은 앞뒤가 맞지 않습니다!
       *[other] { $names }의 말이 모두 사실일 수는 없습니다!
    }
one-night-say-notes = 기록
one-night-say-notes-none = 아직 기록된 말이 없습니다.

## A table with bots

one-night-say-ask-story = 간밤에 뭘 했나요?
one-night-say-ask-suspect = 누가 의심스럽나요?
one-night-say-hear-bots = 모두에게 묻기
one-night-say-call-the-vote = 투표 시작
one-night-say-last-words = 투표 전 마지막 한마디
one-night-say-bots-voted = 봇들은 마음을 정했습니다. 이제 여러분 차례!
one-night-say-making-up = 봇들이 마음을 정하는 중…
one-night-say-never-mind = 그만두기
