## Spoken. These are written for the ear, and shown as captions.

narrator-call-close-eyes = Cae la noche. Todos cierren los ojos.
narrator-call-open-eyes = Todos abran los ojos, sin hablar. La computadora da una vuelta.
narrator-call-daybreak = Terminó la noche. Todos abran los ojos.
narrator-close-again = La noche sigue. Todos cierren los ojos.
narrator-paused = La noche está en pausa. Quien tenga los ojos abiertos, vuelva a su lugar y ciérrelos. Tres. Dos. Uno. Ya pueden mirar.
narrator-sample = Cae la noche en la aldea. Todos cierren los ojos.

## The night's screen

narrator-phase = Ojos cerrados
narrator-progress = Llamado { $number } de { $of }
narrator-dusk = Pongan la computadora al alcance de todos
narrator-dusk-about =
    { $way ->
        [press] Cuando te llamen, elige en la pantalla y presiona el botón dorado para confirmar y ver. Un tic avisa que quedan tres segundos. Tamborileen todos en la mesa para tapar los ruidos.
       *[hold] Cuando te llamen, elige en la pantalla y mantén presionado el botón dorado o Espacio para confirmar y ver. Un tic avisa que quedan tres segundos. Tamborileen todos en la mesa para tapar los ruidos.
    }
narrator-begin = Empezar la noche
narrator-waiting = La noche está en pausa
narrator-waiting-about = No digan nada de lo que vieron. La noche sigue desde el mismo llamado, cuando todos vuelvan a cerrar los ojos.
narrator-go-on = Seguir con la noche
narrator-peek =
    { $way ->
        [press] Ver
       *[hold] Mantén para ver
    }
narrator-peek-confirm =
    { $way ->
        [press] Confirmar
       *[hold] Mantén para confirmar
    }
narrator-how =
    { $way ->
        [press] Los secretos se ven aquí cinco segundos al presionar el botón dorado, que también confirma lo que elijas.
       *[hold] Los secretos se ven aquí solo mientras presionas el botón dorado o Espacio. Así también confirmas lo que elijas.
    }
narrator-nothing = Por ahora no hay nada que ver.
narrator-finished = No hay más que elegir. Espera la voz.

## Settings

narrator-settings = Narrador
narrator-settings-voices = Una voz para cada idioma
narrator-settings-voices-about = Son las voces instaladas en esta computadora. Los llamados van en el idioma de la mesa y siempre aparecen también en la pantalla.
narrator-settings-only-voice = Esta computadora tiene una sola voz para este idioma.
narrator-settings-night = La noche
narrator-settings-voice-speed = Velocidad
narrator-settings-voice-volume = Volumen
narrator-settings-call-seconds = Tiempo de cada llamado
narrator-settings-call-seconds-about = Es para una elección, desde que termina la voz. Un llamado en el que solo se mira dura la mitad, y cada elección extra suma otra mitad.
narrator-short-calls = Llamados cortos
narrator-short-calls-about = Para grupos que ya conocen los roles.
narrator-settings-sound-about = Un solo interruptor para la voz, el sonido de la noche y los avisos.
narrator-settings-hear = Escuchar
narrator-seconds = { $count } s

## No voice

narrator-voice-ready = Voz y tiempos
narrator-voice-waking = Buscando una voz…
narrator-voice-none = Sin voz: ver por qué
narrator-voice-unclear = Voz poco clara: ver por qué
narrator-trouble-waking = Buscando una voz…
narrator-trouble-muted = El sonido está desactivado.
narrator-trouble-no-voice = Esta computadora no tiene voz para { $language }.
narrator-trouble-unclear = La voz de esta computadora para { $language } se entiende mal.
narrator-trouble-no-service = Esta computadora no tiene servicio de voz.
narrator-trouble-no-library = Falta una biblioteca de sonido del sistema.
narrator-trouble-no-device = No hay ningún altavoz disponible.
narrator-trouble-failed = La voz dejó de funcionar.
narrator-remedy-linux = Para tener una voz en Debian o Ubuntu, ejecuta: { $command }
narrator-remedy-windows = Agrega una voz en Windows: Configuración, Hora e idioma, Voz, Agregar voces.
narrator-remedy-mac = Agrega una voz en macOS: Configuración del Sistema, Accesibilidad, Contenido leído, Voz del sistema.
narrator-remedy-no-device = Conecta un altavoz o elige una salida en los ajustes de sonido del sistema.
narrator-remedy-failed = Revisa que el altavoz siga conectado y comprueba de nuevo.
narrator-remedy-muted = El narrador lo necesita activado.
narrator-remedy-unclear = Es la de eSpeak, y con los ojos cerrados alguien podría perderse su llamado.
narrator-unmute = Activar el sonido
narrator-check-again = Comprobar de nuevo
narrator-use-voice = Usarla de todos modos
narrator-read-aloud = Alguien lee en voz alta
narrator-read-aloud-about = Alguien que no juegue puede leer cada frase cuando aparezca en la pantalla. La aplicación lleva el tiempo.
narrator-pass-instead = Pasar la computadora
narrator-pass-instead-about = La misma partida, con los ojos abiertos y sin necesidad de sonido.
