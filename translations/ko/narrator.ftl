## Spoken. These are written for the ear, and shown as captions.

narrator-call-close-eyes = 밤이 되었습니다. 모두 눈을 감으세요.
narrator-call-open-eyes = 모두 눈을 뜨세요. 말은 하지 말고 노트북을 돌려 주세요.
narrator-call-daybreak = 아침이 밝았습니다. 모두 눈을 뜨세요.
narrator-close-again = 밤을 이어 갑니다. 모두 눈을 감으세요.
narrator-paused = 밤을 잠시 멈춥니다. 깨어 있는 사람은 자리로 돌아가 눈을 감으세요. 셋. 둘. 하나. 이제 모두 눈을 떠도 됩니다.
narrator-sample = 마을에 밤이 찾아왔습니다. 모두 눈을 감으세요.

## The night's screen

narrator-phase = 눈 감는 밤
narrator-progress = 호명 { $number } / { $of }
narrator-dusk = 노트북을 모두의 손이 닿는 곳에 두세요
narrator-dusk-about =
    { $way ->
        [press] 호명되면 화면에서 고른 뒤 금색 버튼을 눌러 확정하고 결과를 보세요. 똑 소리가 나면 3초 남은 것입니다. 인기척이 묻히도록 모두 테이블을 가볍게 두드려 주세요.
       *[hold] 호명되면 화면에서 고른 뒤 금색 버튼이나 스페이스바를 길게 눌러 확정하고 결과를 보세요. 똑 소리가 나면 3초 남은 것입니다. 인기척이 묻히도록 모두 테이블을 가볍게 두드려 주세요.
    }
narrator-begin = 밤 시작하기
narrator-waiting = 밤이 멈춰 있습니다
narrator-waiting-about = 본 것은 말하지 마세요. 모두 다시 눈을 감으면 같은 호명부터 이어 갑니다.
narrator-go-on = 밤 이어 가기
narrator-peek =
    { $way ->
        [press] 보기
       *[hold] 길게 눌러 보기
    }
narrator-peek-confirm =
    { $way ->
        [press] 확정하기
       *[hold] 길게 눌러 확정
    }
narrator-how =
    { $way ->
        [press] 금색 버튼을 누르면 비밀이 5초 동안 여기에 보입니다. 고른 것도 그때 확정됩니다.
       *[hold] 비밀은 금색 버튼이나 스페이스바를 누르고 있는 동안에만 여기에 보입니다. 고른 것도 그때 확정됩니다.
    }
narrator-nothing = 지금은 볼 것이 없습니다.
narrator-finished = 더 고를 것이 없습니다. 안내를 기다리세요.

## Settings

narrator-settings = 음성 사회자
narrator-settings-voices = 언어별 목소리
narrator-settings-voices-about = 이 컴퓨터에 설치된 목소리입니다. 호명은 테이블 언어로 하며 화면에도 항상 나옵니다.
narrator-settings-only-voice = 이 컴퓨터에는 이 언어의 목소리가 하나뿐입니다.
narrator-settings-night = 밤
narrator-settings-voice-speed = 말 빠르기
narrator-settings-voice-volume = 음량
narrator-settings-call-seconds = 호명마다 주는 시간
narrator-settings-call-seconds-about = 안내가 끝난 뒤 한 번 고르는 데 주는 시간입니다. 보기만 하는 호명은 절반이고, 고를 것이 하나 늘 때마다 절반씩 늘어납니다.
narrator-short-calls = 짧게 부르기
narrator-short-calls-about = 직업을 다 아는 모임에 알맞습니다.
narrator-settings-sound-about = 목소리, 밤 소리, 알림음을 한꺼번에 켜고 끕니다.
narrator-settings-hear = 들어 보기
narrator-seconds = { $count }초

## No voice

narrator-voice-ready = 목소리와 시간
narrator-voice-waking = 목소리 찾는 중…
narrator-voice-none = 목소리 없음: 이유 보기
narrator-voice-unclear = 알아듣기 어려움: 이유 보기
narrator-trouble-waking = 목소리를 찾고 있습니다…
narrator-trouble-muted = 소리가 꺼져 있습니다.
narrator-trouble-no-voice = 이 컴퓨터에는 { $language } 목소리가 없습니다.
narrator-trouble-unclear = 이 컴퓨터의 { $language } 목소리는 알아듣기 어렵습니다.
narrator-trouble-no-service = 이 컴퓨터에는 음성 서비스가 없습니다.
narrator-trouble-no-library = 소리에 필요한 시스템 라이브러리가 없습니다.
narrator-trouble-no-device = 소리를 낼 스피커가 없습니다.
narrator-trouble-failed = 목소리가 멈췄습니다.
narrator-remedy-linux = Debian이나 Ubuntu에서는 다음 명령으로 설치합니다: { $command }
narrator-remedy-windows = Windows의 설정, 시간 및 언어, 음성, 음성 추가에서 목소리를 설치하세요.
narrator-remedy-mac = macOS의 시스템 설정, 손쉬운 사용, 콘텐츠 말하기, 시스템 음성에서 목소리를 설치하세요.
narrator-remedy-no-device = 스피커를 연결하거나 시스템 소리 설정에서 출력 장치를 고르세요.
narrator-remedy-failed = 스피커가 연결되어 있는지 보고 다시 확인하세요.
narrator-remedy-muted = 음성 사회자를 쓰려면 소리를 켜야 합니다.
narrator-remedy-unclear = eSpeak 목소리뿐이라, 눈을 감고 있으면 자기 차례를 놓칠 수 있습니다.
narrator-unmute = 소리 켜기
narrator-check-again = 다시 확인
narrator-use-voice = 그래도 쓰기
narrator-read-aloud = 사람이 읽어 주기
narrator-read-aloud-about = 게임에 참여하지 않는 사람이 화면에 나오는 대사를 읽어 주면 됩니다. 시간은 앱이 잽니다.
narrator-pass-instead = 노트북 돌리기
narrator-pass-instead-about = 눈을 뜬 채로, 소리 없이 같은 게임을 합니다.
