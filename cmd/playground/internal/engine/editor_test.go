package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/gridlang/gridlang/runtime/render"
)

// applied makes a change as the page's editor does.
func applied(text string, change Change) string {
	units := utf16.Encode([]rune(text))
	return string(utf16.Decode(units[:change.From])) + change.Insert + string(utf16.Decode(units[change.To:]))
}

func TestAProblemsFixMendsIt(t *testing.T) {
	p := newPage(t)
	script := scriptOf("let total = \"😀\"\nprint(totl)")
	p.holds("the hint", ask[Analysis](p, "analyse", script).Problems[0].Hint, "total")
	fix := ask[[]Fix](p, "fixes", FixRequest{Script: script})[0]
	same(p, "the script", applied(script.Text, fix.Change), "let total = \"😀\"\nprint(total)")
}

func TestAnIncludeIsMendedWhenItsFileArrives(t *testing.T) {
	p := newPage(t)
	script := scriptOf("include \"lib.grid\"\nprint(n)")
	p.holds("the problem", ask[Analysis](p, "analyse", script).Problems[0].Message, "lib.grid")
	p.setup.Files = map[string]string{"lib.grid": "let n = 1"}
	same(p, "the count of problems", len(ask[Analysis](p, "analyse", script).Problems), 0)
}

func TestColoursCountAsJavaScriptDoes(t *testing.T) {
	p := newPage(t)
	same(p, "the tokens", fmt.Sprint(ask[Colours](p, "colours", `f("😀", 12) # é`).Tokens), "[0 1 6 2 6 2 8 10 1 12 15 5]")
}

func TestAStrokeChangesOnlyItsPicture(t *testing.T) {
	p := newPage(t)
	script := scriptOf("print(\"😀\")\ngrid nuts { L. }\ngrid nuts { L.. }\n")
	brushes := ask[Draft](p, "draft", DraftRequest{Script: script}).Brushes
	wall := slices.IndexFunc(brushes, func(b Brush) bool { return b.Name == "wall" })
	result := ask[Draft](p, "draft", DraftRequest{Script: script, Picture: new(1), Stroke: &Stroke{wall, []Cell{{0, 1}, {0, 2}}}})
	same(p, "the script", applied(script.Text, *result.Change), "print(\"😀\")\ngrid nuts { L. }\ngrid nuts {\n  LXX\n}\n")
}

func TestEachKindOfPictureThatIsAddedRuns(t *testing.T) {
	p := newPage(t)
	for _, blank := range blanks {
		result := ask[Draft](p, "draft", DraftRequest{Script: scriptOf("# mine"), Add: blank.kind})
		p.run(applied("# mine", *result.Change))
		same(p, "the kind", p.value("board.kind"), `"`+blank.kind+`"`)
	}
}

func TestALinkTakesOnlyTheFilesThatItsScriptNeeds(t *testing.T) {
	p := newPage(t)
	p.setup.Files = map[string]string{"a.grid": `include "a.grid"` + "\n" + `load "b.txt"`, "b.txt": `"private.txt"`, "private.txt": ""}
	named := ask[Shared](p, "share", scriptOf(`include "a.grid" # not "private.txt"`)).Files
	same(p, "the files", strings.Join(slices.Sorted(maps.Keys(named)), " "), "a.grid b.txt")
}

func TestEachExampleHasASummaryAndAThumbnail(t *testing.T) {
	p := newPage(t)
	for _, example := range ask[[]Example](p, "examples", none{}) {
		if example.Title == "" || len(example.Summary) < 10 || ask[*render.Drawing](p, "thumbnail", example) == nil {
			t.Errorf("%s has no thumbnail, or only the summary %q", example.Name, example.Summary)
		}
		if strings.HasPrefix(example.Group, "Worlds") {
			p.setup.Files = example.Files
			p.run(example.Text)
			game := ask[Game](p, "play", GameRequest{Action: "start", Frame: p.frames - 1})
			if game.Solved || len(game.Moves) == 0 {
				t.Errorf("after %s has run, there is nothing to play: %+v", example.Name, game)
			}
		}
	}
}
