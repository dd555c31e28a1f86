## Roles

mafia-role-mafioso = Mafioso
mafia-role-detective = Detective
mafia-role-doctor = Médico
mafia-role-civilian = Civil
mafia-role-warlock = Brujo
mafia-role-lover = Novio
mafia-role-accomplice = Cómplice
mafia-side-town = Pueblo
mafia-side-mafia = Mafia

## Setup

mafia-deck-no-mafioso = El mazo necesita al menos un mafioso.
mafia-deck-over-a-third = Entre mafiosos y cómplices pueden ser como máximo un tercio de la mesa: { $most } de { $players } jugadores.
mafia-deck-warlocks = El mazo lleva como máximo un brujo.
mafia-deck-lovers = El mazo lleva dos novios o ninguno.
mafia-picks-range = Los asesinados y los salvados son 1 por noche, o 2 con { $least } jugadores o más.
mafia-debate-range = El tiempo de debate va de { $least } a { $most } minutos, o es sin límite.
mafia-real-cards-need-sombra = Para usar cartas reales hace falta una Sombra humana.
mafia-house-empty = Un rol inventado necesita un nombre y un texto.
mafia-house-text-too-long = El texto de «{ $name }» tiene más de { $most } caracteres.
mafia-house-name-taken = Hay dos roles inventados que se llaman «{ $name }».
mafia-house-too-many = Puede haber como máximo { $most } roles inventados.
mafia-advice-no-laps = Con más de { $most } jugadores, pasar la computadora alarga las noches. Con una Sombra humana es más rápido.

## Why a player or a potion cannot be picked

mafia-barred-dead = Esta persona ya no está en juego.
mafia-barred-own-team = Hay que elegir a alguien que tenga otro rol.
mafia-barred-yourself = Tienes que elegir a otra persona.
mafia-barred-spent = Esta poción ya se usó.
mafia-barred-poison-self = El veneno solo se puede usar en otra persona.
mafia-barred-woken = Esta persona ya despertó en un llamado anterior.
mafia-barred-not-tied = En el desempate solo se puede votar por quienes empataron.

## Written cases

mafia-case-round = Ronda { $round }: { $why }
mafia-case-not-due = No toca el paso «{ $step }»: la partida espera «{ $due }».
mafia-case-not-a-member = El asiento { $seat } no está en juego con el rol de { $role }, así que no hace esa elección.
mafia-case-no-warlock = No hay ningún brujo en juego que pueda usar una poción.
mafia-case-no-vote = El asiento { $seat } no está en juego y no puede votar.
