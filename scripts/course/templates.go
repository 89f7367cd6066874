package course

import (
	"io/fs"
	"regexp"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
)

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

// Template returns the text of a template, with what translate gives for each of its sentences:
// its comments, its task of one line, its hints, and its tests' names and messages.
func Template(name string, translate func(words string) string) (string, error) {
	sentence := regexp.MustCompile(`(?m)(?:^ *# |task """\n +)(\w.*)|(?:hint |test |fail\(|expect .*, f?)"(.*?)"`)
	text, err := fs.ReadFile(Files, "templates/"+name+".grid")
	return sentence.ReplaceAllStringFunc(string(text), func(found string) string {
		words := strings.Join(sentence.FindStringSubmatch(found)[1:], "")
		return strings.Replace(found, words, translate(words), 1)
	}), err
}
