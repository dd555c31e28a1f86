"""The rules of play: what each command does to the state of a hunt."""
