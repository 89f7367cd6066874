package course

import "github.com/gridlang/gridlang/internal/msg"

// Templates are small sound exercises for a teacher to begin from. Each is
// templates/NAME.grid in Files, where the word TITLE stands for the teacher's own.
var Templates = []struct {
	Name           string
	Title, Summary msg.Text
}{
	{"walk", "A walk", "Pupils walk Larry to a nut, and their program is tried on several boards."},
	{"robot", "A robot", "Pupils drive a robot that faces one way and turns, by commands of yours, in a few statements."},
	{"function", "A function", "Pupils write a function, which the tests call with cases of yours and random ones."},
	{"puzzle", "A puzzle", "Pupils slide tiles into order, and earn more for fewer moves."},
}
