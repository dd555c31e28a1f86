curtain-pass = 노트북을 넘겨주세요
curtain-alone = 차례가 왔어요
curtain-come = 노트북 앞으로 와 주세요
curtain-turn = { $name } 님 차례
curtain-hint =
    { $way ->
        [hold] 혼자 볼 수 있을 때 스페이스바나 마우스를 길게 누르세요
       *[press] 혼자 볼 수 있을 때 달을 누르세요
    }
curtain-hint-glance =
    { $way ->
        [hold] 잠깐만 봅니다. 혼자 볼 수 있을 때 스페이스바나 마우스를 누른 채로 보고, 손을 떼면 넘어갑니다
       *[press] { curtain-hint }
    }
curtain-open = 나만 봅니다. 열기
curtain-looks-again = { $name } 님이 다시 보는 중
curtain-has-been = 차례 마침
