"""Plays the games that compare.py asks for, with the Python package."""

import json
import sys

from batamo import Game, Lexicon, Rules


def play(seed: str, rules: Rules, bots: list[str], save: str | None = None) -> list[dict[str, object]]:
    game = Game.load(save) if save else Game(len(bots), rules=rules, seed=int(seed))
    steps = []
    while not game.outcome:
        move = game.first_bot_move(bots)
        before: dict[str, object] = {"save": game.save(), "view": game.view(), "hints": game.hints(), "move": move}
        if not game.challenge:
            events = game.turn_cards()
        elif move:
            events = game.claim(move["round"], move["seat"], move["word"])
        else:
            events = game.pass_round(game.round)
        steps.append(before | {"events": events})
    return steps


games = [play(**request) for request in json.load(sys.stdin)]
json.dump({"lexicon": Lexicon.italian().fingerprint(), "games": games}, sys.stdout)
