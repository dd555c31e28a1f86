## Roles

expedition-role-villager = Aldeano
expedition-role-seer = Vidente
expedition-role-wanderer = Vagabundo
expedition-role-greenhorn = Novato
expedition-role-werewolf = Hombre lobo
expedition-role-moonlight-wolf = Lobo de luna
expedition-role-witch = Bruja
expedition-side-village = Bando de la aldea
expedition-side-wolves = Bando de los lobos

## Why a setup is refused

expedition-deck-exactly = Con { $players } jugadores, el número de cartas de { $role } debe ser { $needed }, no { $count }.
expedition-deck-at-most-one = El mazo lleva como máximo una carta de { $role }.
expedition-order-needs-four = El orden de las expediciones solo se elige con cuatro jugadores.
expedition-discussion-range = El tiempo de debate va de { $least } a { $most } segundos, de { $step } en { $step }.
expedition-decision-range = El tiempo de decisión va de { $least } a { $most } segundos, de { $step } en { $step }.

## Why a player or a card cannot be picked

expedition-barred-led = Esta persona ya recibió el cargo de líder.
expedition-barred-amulet = Esta persona ya recibió un amuleto.
expedition-barred-inspected = Esta persona ya pasó por una inspección.
expedition-barred-yourself = Tienes que elegir a otra persona.
expedition-barred-not-in-deck = En este mazo no hay carta de { $role }.
expedition-barred-village = Tu rol debe jugar la carta de éxito.
expedition-barred-token-fail = La ficha mágica te obliga a jugar la carta de éxito.
expedition-barred-token-success = La ficha mágica te obliga a jugar la carta de fracaso.
expedition-barred-late = Se agotó el tiempo y ya no se puede elegir esto.

## Written cases

expedition-case-not-due = No toca el paso «{ $step }»: la partida espera «{ $due }».
expedition-case-wrong-round = El paso «{ $step }» toca en la ronda { $round }, pero está escrito en otra.
expedition-case-illegal = «{ $step }»: { $why }
expedition-case-not-a-member = El asiento { $seat } no está en el equipo y no juega carta.
expedition-case-two-cards = El asiento { $seat } aparece dos veces entre «fails» y «late».
expedition-case-hands = «judgment» necesita { $count } elementos, cada uno con dos asientos o «timeout».
