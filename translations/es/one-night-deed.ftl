## What a player did or learnt, told to them and told of them

one-night-deed-card-yours = tu carta
one-night-deed-card-of = la carta de { $name }
one-night-deed-card-centre = la carta { $letter } del centro
one-night-deed-you-looked = Viste { $card }: { $role }.
one-night-deed-you-looked-own = Tu carta ahora es: { $role }.
one-night-deed-you-swapped = Intercambiaste { $first } y { $second }.
one-night-deed-you-swapped-own = Cambiaste tu carta por { $card }.
one-night-deed-you-copied = Copiaste el rol: { $role }.
one-night-deed-you-declined = Decidiste no hacer nada.
one-night-deed-met-werewolves =
    { $count ->
        [0] Nadie más despertó como hombre lobo.
        [one] { $names } despertó como hombre lobo.
       *[other] { $names } despertaron como hombres lobo.
    }
one-night-deed-met-masons =
    { $count ->
        [0] Nadie más despertó como masón.
        [one] { $names } despertó como masón.
       *[other] { $names } despertaron como masones.
    }
one-night-deed-they-looked = { $name } vio { $card }: { $role }.
one-night-deed-they-looked-own = { $name } vio la carta que ahora tenía: { $role }.
one-night-deed-they-swapped = { $name } intercambió { $first } y { $second }.
one-night-deed-they-swapped-own = { $name } cambió su carta por { $card }.
one-night-deed-they-copied = { $name } copió el rol: { $role }.
one-night-deed-they-declined = { $name } decidió no hacer nada.
one-night-deed-learnt = { $name } supo esto: { $fact }
one-night-deed-met-dreamers =
    { $count ->
        [one] { $names } no despertó por ser Lobo durmiente.
       *[other] { $names } no despertaron por ser Lobos durmientes.
    }
one-night-deed-met-vampires =
    { $count ->
        [0] Nadie más despertó como vampiro.
        [one] { $names } despertó como vampiro.
       *[other] { $names } despertaron como vampiros.
    }
one-night-deed-met-aliens =
    { $count ->
        [0] Nadie más despertó como alienígena.
        [one] { $names } despertó como alienígena.
       *[other] { $names } despertaron como alienígenas.
    }
one-night-deed-met-rivals =
    { $count ->
        [0] Nadie más despertó como Groob o Zerb.
        [one] { $names } despertó como Groob o Zerb.
       *[other] { $names } despertaron como Groob o Zerb.
    }
one-night-deed-met-tanners =
    { $count ->
        [0] Nadie empezó la noche como Curtidor.
        [one] { $names } empezó la noche como Curtidor.
       *[other] { $names } empezaron la noche como Curtidores.
    }
one-night-deed-met-seers =
    { $count ->
        [0] Nadie despertó como Vidente ni como su aprendiz.
        [one] { $names } despertó como Vidente o su aprendiz.
       *[other] { $names } despertaron como Vidente o su aprendiz.
    }
one-night-deed-met-active =
    { $count ->
        [0] Nadie más había mirado ni movido cartas.
        [one] { $names } había mirado o movido cartas.
       *[other] { $names } habían mirado o movido cartas.
    }
one-night-deed-met-assassins =
    { $count ->
        [0] Nadie despertó como Asesino.
        [one] { $names } despertó como Asesino.
       *[other] { $names } despertaron como Asesinos.
    }
one-night-deed-met-apprentices = Con el rol de Aprendiz de asesino: { $names }.
one-night-deed-met-lovers =
    { $count ->
        [0] Nadie más tenía la Marca del amor.
        [one] { $names } también tenía la Marca del amor.
       *[other] { $names } también tenían la Marca del amor.
    }
one-night-deed-met-bitten = Los vampiros mordieron a { $names }.
one-night-deed-met-shields =
    { $count ->
        [one] { $names } tiene un escudo.
       *[other] { $names } tienen escudo.
    }
one-night-deed-met-tap = El toque en el hombro vino de { $names }.
one-night-deed-sensed-cow-yes = Al menos un vecino despertó como alienígena.
one-night-deed-sensed-cow-no = Ningún vecino despertó como alienígena.
one-night-deed-you-shifted =
    { $way ->
        [left] Moviste las cartas de los demás un lugar a la izquierda.
       *[right] Moviste las cartas de los demás un lugar a la derecha.
    }
one-night-deed-they-shifted =
    { $way ->
        [left] { $name } movió las cartas de los demás un lugar a la izquierda.
       *[right] { $name } movió las cartas de los demás un lugar a la derecha.
    }
one-night-deed-you-passed =
    { $way ->
        [left] Pasaste tu carta a quien sigue de tu equipo a la izquierda.
       *[right] Pasaste tu carta a quien sigue de tu equipo a la derecha.
    }
one-night-deed-they-passed =
    { $way ->
        [left] { $name } pasó su carta a alguien de su equipo a la izquierda.
       *[right] { $name } pasó su carta a alguien de su equipo a la derecha.
    }
one-night-deed-you-became = La carta que recibiste ahora cuenta como: { $role }.
one-night-deed-they-became = La carta que recibió { $name } pasó a contar como: { $role }.
one-night-deed-you-shield = Pusiste un escudo sobre { $card }.
one-night-deed-they-shield = { $name } puso un escudo sobre { $card }.
one-night-deed-you-tap = Le tocaste el hombro a { $target }.
one-night-deed-they-tap = { $name } le tocó el hombro a { $target }.
one-night-deed-you-artifact = Pusiste un artefacto sobre { $card }.
one-night-deed-they-artifact = { $name } puso un artefacto sobre { $card }.
one-night-deed-you-point = Señalaste a { $target }.
one-night-deed-they-point = { $name } señaló a { $target }.
one-night-deed-you-name = Propusiste a { $target }. Vale el nombre más repetido o, si empatan, el último.
one-night-deed-they-name = { $name } propuso a { $target }.
one-night-deed-you-turn-up = Dejaste { $card } boca arriba para la mañana.
one-night-deed-they-turn-up = { $name } dejó { $card } boca arriba.
one-night-deed-you-snatch = Quien termine con una de esas dos cartas es alienígena.
one-night-deed-they-snatch = Desde entonces, ambas cartas fueron de los alienígenas.
one-night-deed-you-marked = { $target } recibió la { $mark }.
one-night-deed-they-marked = { $name } le dio a { $target } la { $mark }.
one-night-deed-you-marked-own = Tomaste la { $mark }.
one-night-deed-they-marked-own = { $name } tomó la { $mark }.
one-night-deed-you-saw-mark = Viste la marca de { $target }: { $mark }.
one-night-deed-they-saw-mark = { $name } vio la marca de { $target }: { $mark }.
one-night-deed-you-saw-mark-own = Tienes la { $mark }.
one-night-deed-they-saw-mark-own = { $name } vio que tenía la { $mark }.
one-night-deed-you-swapped-marks = Intercambiaste la marca de { $first } con la de { $second }.
one-night-deed-they-swapped-marks = { $name } intercambió la marca de { $first } con la de { $second }.
one-night-deed-you-saw-artifact = Tienes un artefacto: { $artifact }.
one-night-deed-they-saw-artifact = { $name } encontró un artefacto: { $artifact }.
one-night-deed-you-answered = Respondiste: { $answer }.
one-night-deed-they-answered = { $name } respondió: { $answer }.
one-night-deed-you-backed = Apoyas a: { $team }.
one-night-deed-they-backed = { $name } apoyó a: { $team }.

## A pick that the player did not make

one-night-deed-you-lapsed = Se acabó el tiempo y tu elección se perdió.
one-night-deed-they-lapsed = Se acabó el tiempo y la elección de { $name } se perdió.
one-night-deed-you-drawn = Se acabó el tiempo y tu elección se sorteó.
one-night-deed-they-drawn = Se acabó el tiempo y la elección de { $name } se sorteó.
one-night-deed-you-pick-drawn = La aplicación eligió por ti.
one-night-deed-they-pick-drawn = La aplicación eligió por { $name }.
one-night-deed-they-went-home = { $name } se había ido a casa y su elección se perdió.
