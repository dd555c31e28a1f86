## What the bots say, each in three wordings

expedition-say-proof =
    { $wording ->
        [0] { $number }차에 전 성공을 냈어요. 실패는 틀림없이 { $name } 님이죠.
        [1] { $name } 님, 딱 걸렸어요! { $number }차의 성공은 제 카드거든요.
       *[2] { $number }차에 제가 뭘 냈는지는 제가 알죠. { $name } 님이 실패를 냈어요.
    }
expedition-say-retort =
    { $wording ->
        [0] 저요? { $name } 님, 그렇게는 안 되죠.
        [1] 저를 몰다니, { $name } 님이야말로 늑대 같네요.
       *[2] 저 아니에요. { $name } 님도 알잖아요?
    }
expedition-say-deny =
    { $wording ->
        [0] { $other } 님, 전 아니에요. { $name } 님을 보세요.
        [1] { $other } 님, 잘못 짚었어요. { $name } 님이에요.
       *[2] { $other } 님, 저요? 전 { $name } 님 같은데요.
    }
expedition-say-agree =
    { $wording ->
        [0] { $other } 님 말에 한 표. { $name } 님이에요.
        [1] { $other } 님 말대로 { $name } 님이 수상해요.
       *[2] { $other } 님, 예리하네요. 저도 { $name } 님이요.
    }
expedition-say-amulet =
    { $wording ->
        [0] 부적에 { $name } 님이 늑대로 나왔다잖아요.
        [1] 부적 기억하죠? { $name } 님을 조심해요.
       *[2] { $name } 님 부적 결과가 계속 걸려요.
    }
expedition-say-slander =
    { $wording ->
        [0] 저를 늑대로 몬 { $name } 님이 더 수상해요.
        [1] { $name } 님은 왜 저를 몰아갈까요?
       *[2] { $name } 님이 뭐라 해도 전 늑대가 아니에요.
    }
expedition-say-twice =
    { $wording ->
        [0] { $name } 님이 가면 꼭 실패가 나오네요.
        [1] 또 { $name } 님이에요? 우연일 리 없죠.
       *[2] { $name } 님이 간 원정의 실패를 세어 보세요.
    }
expedition-say-with-me =
    { $wording ->
        [0] { $number }차에 전 성공을 냈어요. { $name } 님은요?
        [1] { $number }차의 실패는 제가 아니에요. { $name } 님 같아요.
       *[2] { $number }차에 같이 간 { $name } 님이 수상해요.
    }
expedition-say-failed =
    { $wording ->
        [0] 실패가 나온 { $number }차에 { $name } 님이 있었죠.
        [1] { $number }차의 실패는 { $name } 님이 낸 것 같아요.
       *[2] { $number }차부터 { $name } 님을 지켜보고 있어요.
    }
expedition-say-witch =
    { $wording ->
        [0] { $name } 님, 토큰도 마녀는 못 막죠.
        [1] { $name } 님이 토큰을 들었어도 마녀라면요?
       *[2] 혹시 { $name } 님이 마녀 아닐까요?
    }
expedition-say-led =
    { $wording ->
        [0] { $number }차 원정대는 { $name } 님이 골랐잖아요.
        [1] { $number }차는 { $name } 님 작품이었죠.
       *[2] { $name } 님, { $number }차에 왜 그렇게 뽑았어요?
    }
expedition-say-untried =
    { $wording ->
        [0] { $name } 님은 아직 검증이 안 됐어요.
        [1] { $name } 님에 대해선 아는 게 없네요.
       *[2] 늑대는 어딘가 있겠죠. 안 가 본 { $name } 님?
    }
expedition-say-hunch =
    { $wording ->
        [0] 증거는 없지만 { $name } 님이 수상해요.
        [1] { $name } 님, 늑대도 성공은 낼 수 있죠.
       *[2] 굳이 고르자면 { $name } 님이요.
    }
expedition-say-lead =
    { $wording ->
        [0] 다음 대장은 { $name } 님이에요.
        [1] { $name } 님은 어떻게 하나 볼까요.
       *[2] { $name } 님, 잘 부탁해요.
    }
expedition-say-give =
    { $wording ->
        [0] { $name } 님, 부적 받으세요.
        [1] 부적은 { $name } 님께. 잘 써 주세요.
       *[2] { $name } 님이 부적을 써 주세요.
    }
expedition-say-inspect =
    { $wording ->
        [0] { $name } 님, 잠깐만요.
        [1] { $name } 님을 한번 볼게요.
       *[2] { $name } 님 속을 모르겠으니 부적을 쓸게요.
    }
expedition-say-saw-village =
    { $wording ->
        [0] 부적에 { $name } 님은 마을로 나왔어요.
        [1] 다행이에요. { $name } 님은 마을이래요.
       *[2] { $name } 님을 봤는데, 마을이에요.
    }
expedition-say-saw-wolves =
    { $wording ->
        [0] 부적에 { $name } 님은 늑대로 나왔어요!
        [1] 큰일이에요. { $name } 님은 늑대래요.
       *[2] { $name } 님을 봤는데, 늑대예요!
    }
expedition-say-token =
    { $wording ->
        [0] 이렇게 갈게요. 토큰은 { $name } 님께.
        [1] 출발! { $name } 님이 토큰을 드세요.
       *[2] 혹시 모르니 토큰은 { $name } 님께 드릴게요.
    }
expedition-say-own-token =
    { $wording ->
        [0] 이렇게 갈게요. 토큰은 제가 들죠.
        [1] 토큰은 제가 들 테니 믿어 주세요.
       *[2] 따라오세요! 토큰은 제가 맡을게요.
    }
expedition-say-pledge =
    { $wording ->
        [0] 전 { $name } 님과 { $other } 님을 지목할게요.
        [1] { $name } 님과 { $other } 님은 제가 맡을게요.
       *[2] 제 손은 { $name } 님과 { $other } 님에게 갑니다.
    }
expedition-say-seer =
    { $wording ->
        [0] { $name } 님, 당신이 점쟁이죠!
        [1] 점쟁이 냄새가 나네요. { $name } 님!
       *[2] 점쟁이는 { $name } 님이에요.
    }
expedition-say-role =
    { $wording ->
        [0] 그리고 { $name } 님은 { $role }!
        [1] { $name } 님의 정체는 { $role }!
       *[2] { $name } 님은 보나 마나 { $role }!
    }
