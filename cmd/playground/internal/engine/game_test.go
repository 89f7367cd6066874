package engine

import (
	"fmt"
	"strings"
	"testing"
)

const twoLevels = "; First\n#####\n#@$.#\n#####\n\n; Second\n######\n#@ $.#\n######\n"

func (p *page) act(r GameRequest) Game {
	p.Helper()
	return ask[Game](p, "play", r)
}

func TestACollectionIsPlayedLevelByLevel(t *testing.T) {
	p := newPage(t)
	game := p.act(GameRequest{Action: "start", Collection: &Collection{Script{Name: "mine.xsb", Text: twoLevels}, "sokoban"}})
	same(p, "the titles", fmt.Sprint(game.Titles, game.NeedsOptimum), "[First Second] true")
	p.act(GameRequest{Action: "level", Number: 1})
	p.act(GameRequest{Action: "optimum"})
	same(p, "the score", p.act(GameRequest{Action: "move", Move: "R"}).Score, "1 move; the optimum is 2")
	same(p, "solved", p.act(GameRequest{Action: "move", Move: "R"}).Solved, true)
	p.act(GameRequest{Action: "leave"})
	same(p, "the level on coming back", p.act(GameRequest{Action: "start"}).Level, 1)
	p.entries = nil

	p.setup.Files = map[string]string{"mine.xsb": twoLevels}
	entered := ask[Entered](p, "enter", InputRequest{Text: `:play cases("sokoban", "mine.xsb")`})
	p.holds("the note", p.shown("note"), "you solved 1 of 2 levels")
	same(p, "the count of levels", len(entered.Game.Titles), 2)
}

func TestAFileIsPlayedAsEachKindThatItMayBe(t *testing.T) {
	p := newPage(t)
	for _, c := range []struct{ name, text, want string }{
		{"a.XSB", twoLevels, "{[sokoban] true}"},
		{"a.txt", twoLevels, "{[sokoban] true}"},
		{"a.txt", strings.Repeat("02 oooooooooBooAAoBoooooooooooooooooooo\n", 2), "{[rush] true}"},
		{"a.txt", "@.#\n..E\n", "{[ice keys terrain] false}"},
		{"a.txt", "name,mark\nAna,10\n", "{[] false}"},
	} {
		same(p, "the kinds of "+c.text, fmt.Sprint(ask[Playable](p, "collection", Script{Name: c.name, Text: c.text})), c.want)
	}
	p.holds("the error", p.try("collection", Script{Name: "a.xsb", Text: "####\n#$.#\n####"}).Error, "line")
}

func TestAPieceIsChosenAndPushedOrDragged(t *testing.T) {
	for _, c := range []struct {
		board string
		acts  []GameRequest
		want  string
	}{
		{"rush { ...B / AA.B / .... / .... }", []GameRequest{{Action: "tap", Cell: &Cell{0, 3}}, {Action: "move", Move: "D"}, {Action: "move", Move: "D"}}, `[("B", "D", 2)]`},
		{"rush { ...B / AA.B / .... / .... }", []GameRequest{{Action: "move", Move: "D", Cell: &Cell{1, 3}, Number: 5}}, `[("B", "D", 2)]`},
		{"klotski { BB. / BB. / ... / ... / A.. }", []GameRequest{{Action: "move", Move: "D", Cell: &Cell{0, 0}, Number: 5}}, `[("B", "D"), ("B", "D")]`},
		{"peg { oo.o. }", []GameRequest{{Action: "move", Move: "R", Cell: &Cell{0, 0}, Number: 2}}, `[((0, 0), "R")]`},
		{"peg { .oo.o }", []GameRequest{{Action: "tap", Cell: &Cell{0, 2}}, {Action: "tap", Cell: &Cell{0, 0}}}, `[((0, 2), "L")]`},
	} {
		p := newPage(t)
		p.run("grid " + c.board)
		p.act(GameRequest{Action: "start"})
		for _, r := range c.acts {
			p.act(r)
		}
		p.act(GameRequest{Action: "leave"})
		same(p, "the moves on "+c.board, p.shown("note"), "you played: apply moves "+c.want)
	}
}
