doctor-versions = Versiones: { $versions }, en { $system }
doctor-folder = Carpeta de datos: { $folder }
doctor-cannot-save = No se puede guardar nada en la carpeta de datos. { $why }
doctor-offscreen = Aquí no hay escritorio, así que todo se dibuja fuera de pantalla.
doctor-screen = Pantalla: { $name }, { $size }
doctor-no-sound = Sonido y voces: no hay, así que se juega en silencio. { $why }
doctor-speakers =
    { $count ->
        [0] Salidas de audio: ninguna, así que se juega en silencio
       *[other] Salidas de audio: { $count }
    }
doctor-voices =
    { $count ->
        [0] Voces: ninguna. Solo las noches con ojos cerrados la necesitan
       *[other] Voces: { $languages }
    }
doctor-no-glyphs = Las fuentes no pueden dibujar estos caracteres: { $characters }
doctor-drawn = Se dibujaron { $count } pantallas en { $language }
doctor-drawn-badly = Una pantalla no se dibujó bien: { $problem }
doctor-missing = PROBLEMA: { $why }
doctor-healthy = No falta nada de lo que Moontable necesita.
doctor-unhealthy = Falta algo que Moontable necesita; mira arriba.
