## Could we have known?

one-night-odds-title = ¿Se podía saber?
one-night-odds-about =
    { $kind ->
        [werewolf] La probabilidad de una carta de hombre lobo en cada lugar, si los demás eligieron al azar. Presionen a alguien para ver la suya.
       *[any] La probabilidad de una carta de monstruo en cada lugar, si los demás eligieron al azar. Presionen a alguien para ver la suya.
    }
one-night-odds-pooled = Toda la aldea
one-night-odds-of = Presiona para ver lo que podía saber { $name }.
one-night-odds-exactly = { $percent } %
one-night-odds-roughly = ~{ $percent } %
one-night-odds-working = Repasando todo lo que pudo pasar esa noche…
one-night-odds-too-few = No se encontraron suficientes noches posibles para dar una cifra confiable.
one-night-odds-by-all = Con todo lo que vio la aldea,
one-night-odds-by-one = Con lo que vio { $name },
one-night-odds-proved =
    { $kind ->
        [werewolf] era seguro: la carta de { $names } era de hombre lobo.
       *[any] era seguro: la carta de { $names } era de monstruo.
    }
one-night-odds-cleared =
    { $kind ->
        [werewolf] era seguro que no había ningún hombre lobo que atrapar.
       *[any] era seguro que no había ninguna carta de monstruo que atrapar.
    }
one-night-odds-likely = todo apuntaba a { $names }: { $chance }.
one-night-odds-best-guess = la mejor apuesta era { $names }, con solo { $chance }.
one-night-odds-even = nadie destacaba: { $chance } como mucho.
one-night-odds-estimate = Es una estimación.
