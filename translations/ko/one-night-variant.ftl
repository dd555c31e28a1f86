## The variants

one-night-variant-title = 오늘 밤의 지시입니다. 다 함께 읽으세요
one-night-variant-begin = 밤 시작하기
one-night-variant-one-of = 밤마다 시작 전에 다음 중 하나를 뽑아 발표합니다.
one-night-variant-oracle-join-werewolves = 오라클에게 늑대인간이 되겠느냐고 묻습니다.
one-night-variant-oracle-join-vampires = 오라클에게 뱀파이어가 되겠느냐고 묻습니다.
one-night-variant-oracle-join-aliens = 오라클에게 에일리언이 되겠느냐고 묻습니다.
one-night-variant-oracle-view-centre = 오라클에게 가운데 카드 한 장을 보겠느냐고 묻습니다.
one-night-variant-oracle-even-odd = 오라클에게 번호가 짝수인지 묻습니다. 거짓말해도 됩니다.
one-night-variant-alien-stare = 에일리언들은 서로를 확인하기만 합니다.
one-night-variant-alien-view-each = 에일리언은 저마다 동료가 아닌 한 사람의 카드를 볼 수 있습니다.
one-night-variant-alien-view-together = 에일리언들이 다른 한 사람의 카드를 골라 함께 봅니다.
one-night-variant-alien-show = 에일리언들이 서로 카드를 보여 줍니다.
one-night-variant-alien-pass-left = 에일리언은 카드를 보지 않고 왼쪽의 다음 에일리언에게 넘깁니다.
one-night-variant-alien-pass-right = 에일리언은 카드를 보지 않고 오른쪽의 다음 에일리언에게 넘깁니다.
one-night-variant-body-snatcher-any = 누구의 몸이든 빼앗을 수 있습니다.
one-night-variant-body-snatcher-even = 짝수 번호의 몸만 빼앗을 수 있습니다.
one-night-variant-body-snatcher-odd = 홀수 번호의 몸만 빼앗을 수 있습니다.
one-night-variant-body-snatcher-neighbour = 이웃의 몸만 빼앗을 수 있습니다.
one-night-variant-psychic-even = 짝수 번호 한 사람의 카드를 볼 수 있습니다.
one-night-variant-psychic-odd = 홀수 번호 한 사람의 카드를 볼 수 있습니다.
one-night-variant-psychic-neighbour = 이웃 한 사람의 카드를 볼 수 있습니다.
one-night-variant-psychic-centre = 가운데 카드 한 장을 볼 수 있습니다.
one-night-variant-psychic-two = 다른 두 사람의 카드를 볼 수 있습니다.
one-night-variant-rascal-troublemaker = 말썽쟁이처럼 다른 두 사람의 카드를 맞바꿀 수 있습니다.
one-night-variant-rascal-robber = 강도처럼 남의 카드와 바꾸고 확인할 수 있습니다.
one-night-variant-rascal-witch = 마녀처럼 가운데 카드를 보고 누군가에게 줄 수 있습니다.
one-night-variant-rascal-village-idiot = 동네바보처럼 남들의 카드를 한 칸씩 옮길 수 있습니다.
one-night-variant-rascal-drunk = 주정뱅이처럼 가운데 카드와 보지 않고 바꿔야 합니다.
one-night-variant-exposer-one = 가운데 카드 한 장을 공개할 수 있습니다.
one-night-variant-exposer-two = 가운데 카드를 두 장 공개하거나, 공개하지 않습니다.
one-night-variant-exposer-three = 가운데 카드를 세 장 공개하거나, 공개하지 않습니다.
one-night-variant-mortician-self = 자기 카드를 봅니다.
one-night-variant-mortician-left = 왼쪽 이웃의 카드를 봅니다.
one-night-variant-mortician-right = 오른쪽 이웃의 카드를 봅니다.
one-night-variant-mortician-both = 양쪽 이웃의 카드를 봅니다.
one-night-variant-empath-odd-suspect = 홀수 번호는 의심하는 사람을 가리킵니다.
one-night-variant-empath-even-trust = 짝수 번호는 믿는 사람을 가리킵니다.
one-night-variant-empath-all-empath = 모두가 엠패스일 것 같은 사람을 가리킵니다.
one-night-variant-blob-alone = 블로브는 자기 혼자입니다.
one-night-variant-blob-left-1 = 블로브는 왼쪽 한 명을 포함합니다.
one-night-variant-blob-left-2 = 블로브는 왼쪽 두 명을 포함합니다.
one-night-variant-blob-left-3 = 블로브는 왼쪽 세 명을 포함합니다.
one-night-variant-blob-left-4 = 블로브는 왼쪽 네 명을 포함합니다.
one-night-variant-blob-right-1 = 블로브는 오른쪽 한 명을 포함합니다.
one-night-variant-blob-right-2 = 블로브는 오른쪽 두 명을 포함합니다.
one-night-variant-blob-right-3 = 블로브는 오른쪽 세 명을 포함합니다.
one-night-variant-blob-right-4 = 블로브는 오른쪽 네 명을 포함합니다.
one-night-variant-blob-both-1 = 블로브는 양옆 한 명씩을 포함합니다.
one-night-variant-blob-both-2 = 블로브는 양옆 두 명씩을 포함합니다.

## Announcements at dawn

one-night-variant-answer-oracle-join-werewolves =
    { $answer ->
        [yes] 오라클은 늑대인간이 되었습니다.
       *[no] 오라클은 늑대인간이 되지 않았습니다.
    }
one-night-variant-answer-oracle-join-vampires =
    { $answer ->
        [yes] 오라클은 뱀파이어가 되었습니다.
       *[no] 오라클은 뱀파이어가 되지 않았습니다.
    }
one-night-variant-answer-oracle-join-aliens =
    { $answer ->
        [yes] 오라클은 에일리언이 되었습니다.
       *[no] 오라클은 에일리언이 되지 않았습니다.
    }
one-night-variant-answer-oracle-view-centre =
    { $answer ->
        [yes] 오라클은 가운데 카드를 보았습니다.
       *[no] 오라클은 카드를 보지 않았습니다.
    }
one-night-variant-answer-oracle-even-odd =
    { $answer ->
        [yes] 오라클은 자기 번호가 짝수라고 합니다.
       *[no] 오라클은 자기 번호가 홀수라고 합니다.
    }
one-night-variant-answer-nostradamus = 노스트라다무스의 응원: { $team }.

## Ripples

one-night-variant-ripple = 밤의 끝에 수수께끼 같은 일이 벌어집니다
one-night-variant-ripple-seer = { $name } 님이 예언자의 행동을 한 번 합니다.
one-night-variant-ripple-robber = { $name } 님이 강도의 행동을 한 번 합니다.
one-night-variant-ripple-troublemaker = { $name } 님이 말썽쟁이의 행동을 한 번 합니다.
one-night-variant-ripple-witch = { $name } 님이 마녀의 행동을 한 번 합니다.
one-night-variant-ripple-drunk = { $name } 님이 주정뱅이의 행동을 한 번 합니다.
one-night-variant-ripple-insomniac = { $name } 님이 불면증환자의 행동을 한 번 합니다.
one-night-variant-ripple-revealer = { $name } 님이 폭로자의 행동을 한 번 합니다.
one-night-variant-ripple-taken = { $name } 님에게 { $role }의 행동 기회가 있었습니다.
one-night-variant-ripple-mute = { $name } 님은 투표 때까지 말할 수 없습니다.
one-night-variant-ripple-face-away = { $name } 님은 투표 때까지 뒤돌아 있어야 합니다.
one-night-variant-ripple-double-vote = { $name } 님의 표는 두 표로 칩니다.
one-night-variant-ripple-one-minute = 토론 시간은 단 1분입니다.
