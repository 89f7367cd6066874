package manual

// exerciseEntries are the functions by which a test tries a submission and reports on it.
var exerciseEntries = []Entry{
	{
		Name: "attempt", Class: Function,
		Calls:   []Call{{}},
		Summary: "In a test of an exercise, runs the submission afresh on the board, and gives the moves that it applied.",
		Details: "The submission's top level starts with fresh globals and random numbers, and may change `board` only by " +
			"`apply moves` and `step`. Afterwards `board` is where it ended. So one program can be tried on many boards. " +
			"If the test has set no board of its own, the first attempt starts on the one that the header's `given` makes.",
		Example: `exercise "To the nut" {
  given { grid nuts { L.# } }
  model { while board.count > 0 { apply moves R } }
}
test "a longer way" {
  grid nuts { L....# }
  expect len(attempt()) == 5
}
print("grid test tries the model")`,
		Output: "grid test tries the model",
	},
	{
		Name: "score", Class: Function,
		Calls:   []Call{{"share"}},
		Summary: "In a test, sets the share of its worth that it earns, from 0 to 1.",
		Details: "The last call counts. The test has passed only at 1, and if it then fails it earns nothing. " +
			"A submission cannot call it.",
		Example: `fn quality(best, yours) { return best / yours }
test "a short tour" worth 10 { score(quality(8, 8)) }
print(quality(8, 10))`,
		Output: "0.8",
	},
	{
		Name: "measure", Class: Function,
		Calls:   []Call{{"name", "number"}, {"name", "number", `"high"`}},
		Summary: "In a test, gives a figure for the report, and for Gradescope's leaderboard.",
		Details: "Less is better, unless the third argument is \"high\". The last call with a name counts, and a test " +
			"that fails reports no figures. A submission cannot call it.",
		Example: `let moves = [R, R, L, L]
test "the tour" { measure("moves", len(moves)) }
print(len(moves))`,
		Output: "4",
	},
}
