"""The Python module. test_examples.c runs this."""
import copy
import io
import unittest

import bones

VIEW = """bones 1
weather fine
game block
players 2
random 5
rule hand 2
rule first-lead lot
you 1
round 1
hand 1 6-6 6-1
lead 1
state {}
legal play 6-1, play 6-6
go 500
quit
go 500
"""


class Matches(unittest.TestCase):
    def test_rules_are_keywords(self):
        match = bones.Match("fives", seed=1, players=4, teams=True, first_lead="lot", rounds=2)
        self.assertIn("rule teams yes\n", match.record())
        self.assertIn("rule first-lead lot\n", match.record())
        rounds = 0
        while rounds == 0 or match.next_round():
            rounds += 1
            while match.turn:
                match.move(match.name(match.ask("steady")))
        self.assertEqual((rounds, match.is_over, match.players), (2, True, 4))
        self.assertEqual(match.margin(1), match.score(3) - match.score(2))
        self.assertEqual(match.state(0)["scores"], [match.score(seat) for seat in (1, 2, 3, 4)])

    def test_copies_go_their_own_way(self):
        match = bones.Match("train", 2)
        before = match.state(1)
        for other in (match.copy(), copy.copy(match), copy.deepcopy(match), match.guess(1, 3)):
            self.assertEqual(other.state(1), before)
            other.play_out("random")
            self.assertEqual((other.turn, other.moves()), (0, []))
        self.assertEqual(match.state(1), before)

    def test_a_record_loads(self):
        match = bones.Match("moon", 3)
        match.move(match.moves()[-1])
        with open("saved.bones", "w") as file:
            file.write(match.record())
        self.assertEqual(bones.Match.load("saved.bones").moves(), match.moves())

    def test_the_arrays_for_learning(self):
        match = bones.Match("draw", 4)
        seen, mask = match.observe(match.turn), match.action_mask()
        self.assertEqual((len(seen), len(mask)), (match.observation_size, match.action_count))
        self.assertEqual([move for move, legal in enumerate(mask) if legal], match.moves())
        hand = [f"{high}-{low}" for high in range(7) for low in range(high + 1) if seen[high * (high + 1) // 2 + low]]
        self.assertEqual(hand, match.state(match.turn)["hand"])

    def test_refusals_name_their_cause(self):
        match = bones.Match("block", 1)
        for cause, call in [
            ("did you mean", lambda: bones.Match("blokc")),
            ("need a game", lambda: bones.Match(hand=3)),
            ("a seed", lambda: bones.Match("block", -1)),
            ("NUL", lambda: bones.Match("block\0")),
            ("out of range", lambda: match.move(match.moves()[0] + 2**32)),
            ("not legal", lambda: match.name(0)),
            ("no seat 0", lambda: match.score(0)),
            ("cannot read", lambda: bones.Match.load("nothing")),
        ]:
            with self.assertRaisesRegex(bones.Error, cause):
                call()


class Bots(unittest.TestCase):
    def test_the_base_class_speaks_the_protocol(self):
        class Last(bones.Bot):
            def choose(self, view, seconds):
                self.comment(f"{seconds} s\nto go")
                return view.moves()[-1]

        said = io.StringIO()
        Last().run(VIEW.splitlines(), said)
        self.assertEqual(said.getvalue(), "ready Last\n# 0.5 s\n# to go\nplay 6-6\n")


unittest.main()
