package lang_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
)

var (
	toldToWrite = regexp.MustCompile(`(?:^|[,;] |function )write (?:just )?(.*)`)
	proseAgain  = regexp.MustCompile(`[,;:] | (?:to|for|or|in its) |$`)
	// noCode matches what follows "write" in the hints that name a mark, or go on in words.
	noCode = regexp.MustCompile("^(?:`|[#)\\]}\\\\]|\\{\\{|[=!<>*/]=? |[=!<>]=$|a power|one |each |its )")
)

// checkHint fails if a hint tells its reader to write code that does not parse.
func checkHint(t *testing.T, script string, d *diag.Diagnostic) {
	told := toldToWrite.FindStringSubmatch(d.Hint)
	mayBeCut := len(script) > 40 || strings.Contains(script, "\n")
	isCut := mayBeCut && strings.Contains(strings.ReplaceAll(d.Hint, "{ ... }", ""), "...")
	if told == nil || isCut || noCode.MatchString(told[1]) {
		return
	}
	code := strings.NewReplacer("for ...", "for _ in _", "{ ... }", "{ }", "...", "_").Replace(told[1])
	for _, end := range proseAgain.FindAllStringIndex(code, -1) {
		for _, round := range [][2]string{{}, {"(", ")"}, {"if _ { } "}, {"if _ { "}, {`exercise "" { `, " }"}, {`f"""`, `"""`}} {
			if round[0] == `f"""` && !strings.Contains(d.Message, "f-string") {
				continue
			}
			if _, err := lang.Parse(source(round[0] + code[:end[0]] + round[1])); err == nil {
				return
			}
		}
	}
	t.Errorf("%q: %s; the code of this hint does not parse: %s", script, d.Message, d.Hint)
}

func TestAHintQuotesTheScriptOnlyWhereThatMendsIt(t *testing.T) {
	for script, want := range map[string]string{
		"重复 3 { apply moves R }":              "a block follows `if`, `while`, `for` or `repeat`; `grid doc` lists the statements",
		"frobnicate 3":                        "to call a function write frobnicate(3); `grid doc` lists the statements",
		"frobnicate 3 4":                      "`grid doc` lists the statements",
		`print "a" b`:                         `write print("text", x)`,
		"let n = m++":                         "write i += 1",
		"let 3":                               "write let x = 1",
		"grid 3 if a else grid 4 if a else 1": "write if condition { ... } else { ... }",
		"let n == 1 2":                        "write let x = 1",
	} {
		if _, errs := lang.ParsePartial(source(script)); len(errs) != 1 || errs[0].Hint != want {
			t.Errorf("%s gives\n%s", script, diag.Render(errs, false))
		}
	}
}
