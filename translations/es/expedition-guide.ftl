## The guided first game

expedition-guide-curtain-deal = Juegas con cuatro bots. Mantén presionada la barra espaciadora o el mouse para ver tu carta secreta, y suelta cuando la hayas leído.
expedition-guide-deal = Tienes la carta de Aldeano. Un bot es Vidente, tu único apoyo, y los otros tres son lobos. Las expediciones te dirán quién es quién.
expedition-guide-team = Lideras primero. Presiona tres asientos para formar el equipo. Inclúyete: por ahora solo puedes confiar en ti.
expedition-guide-token = Ahora presiona a un bot del equipo para darle la ficha mágica: ningún lobo con ella puede jugar Fracaso, salvo la Bruja. Luego, ¡en marcha!
expedition-guide-walk = Cada integrante juega una carta en secreto. La aldea necesita tres expediciones logradas, y estos lobos juegan Fracaso siempre que pueden.
expedition-guide-curtain-cards = Vas en este equipo. Mantén presionado otra vez para jugar tu carta sin que nadie la vea.
expedition-guide-cards = Presiona Éxito: solo un lobo puede elegir. Cada turno dura unos segundos, para que la rapidez no delate a nadie.
expedition-guide-pile = Las cartas están barajadas, así que nadie sabe quién jugó cuál. Voltéalas.
expedition-guide-success = ¡Un paso más para la aldea! Pero quien llevaba la ficha aún podría ser lobo. Presiona Siguiente.
expedition-guide-failure = Cada Fracaso vino de un lobo de este equipo. Nada está perdido: tres fracasos solo abren la final, y ahí aún puedes ganar. Presiona Siguiente.
expedition-guide-suspicion = Escucha a los bots. Quien es Vidente ya vio que eres de la aldea, así que un bot que te acuse es lobo.
expedition-guide-next-leader = Nadie lidera dos veces. Presiona al bot en quien más confíes y confirma. En el centro ves quién fue a cada expedición.
expedition-guide-bot-leads = Ahora lidera un bot. Fíjate a quién lleva y a quién le da la ficha.
expedition-guide-record = Una fila por persona y una columna por expedición. ¿Quién iba cada vez que hubo un Fracaso? Esc para volver.
expedition-guide-pledges = ¡La final! Cada quien señalará a dos personas. Los bots anuncian antes a quiénes, y cumplen su palabra.
expedition-guide-talk = Solo cuentan tus manos y las del Vidente, y juntas deben señalar a los tres lobos. Abre el Registro para deducir quién es Vidente y termina el debate.
expedition-guide-silence = Aquí el Lobo de luna podría dar un paso al frente y ganar acertando dos roles de la aldea. No eres tú: presiona «Nadie da el paso».
expedition-guide-hands = Presiona a dos lobos y confirma. No olvides al que el Vidente deja sin señalar.
expedition-guide-gate = La partida está decidida. Mantén presionado para mostrar las cartas.
expedition-guide-reveal = ¿Acertaste?
expedition-guide-end = Eso es todo el juego. En «Bots» verás qué pensaba cada uno. La próxima vez, invita a más gente o prueba bots más astutos.
