package lang_test

import (
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang"
)

func TestTokens(t *testing.T) {
	letters := map[lang.Class]string{
		lang.Punctuation: "p", lang.Keyword: "k", lang.Name: "n", lang.Number: "1", lang.String: "s",
		lang.MoveWord: "m", lang.Picture: "g", lang.Comment: "c", lang.Invalid: "?",
	}
	for _, c := range [][2]string{
		{`Place robot R at (at, 1) # why`,
			`kkkkk kkkkk m kk pnnp 1p ccccc`},
		{`grid nuts { L.# }; grid 5x7 or not b.step`,
			`kkkk kkkk gggggggp kkkk 1k1 kk kkk npnnnn`},
		{`apply moves U DDE`,
			`kkkkk kkkkk m mmm`},
		{`if a && f("half # typed`,
			`kk n ?? npsssssssssssss`},
		{`grid nuts { L #`,
			`kkkk kkkk ggggg`},
		{`world w { }; grid w 3; place "A" at w`,
			`kkkkk n p pp kkkk k 1p kkkkk sss kk n`},
		{`f"a#{n + 1:>3}{{" if f else f"{x`,
			`sssspn p 1psspsss kk n kkkk sspn`},
		{"# one\nf(\n# two",
			"ccccc np ccccc"},
	} {
		got := strings.Repeat(" ", len(c[0]))
		for _, token := range lang.Tokens(c[0]) {
			got = got[:token.Start] + strings.Repeat(letters[token.Class], token.End-token.Start) + got[token.End:]
		}
		if got != c[1] {
			t.Errorf("\n%s\n%s, want\n%s", c[0], got, c[1])
		}
	}
}
