curtain-pass = Pasen la computadora a
curtain-alone = Te toca
curtain-come = Acércate a la computadora
curtain-turn = Turno de { $name }
curtain-hint =
    { $way ->
        [hold] Cuando solo tú veas la pantalla, mantén presionada la barra espaciadora o el mouse
       *[press] Cuando solo tú veas la pantalla, presiona la luna
    }
curtain-hint-glance =
    { $way ->
        [hold] Un vistazo, solo para ti: mantén la barra espaciadora o el mouse para ver, y suelta para pasar
       *[press] { curtain-hint }
    }
curtain-open = Solo yo veo. Abrir
curtain-looks-again = { $name } vuelve a mirar
curtain-has-been = ya tuvo su turno
