package moveword

import (
	"fmt"
	"testing"
)

func TestRuns(t *testing.T) {
	for _, c := range []struct {
		word string
		how  Cut
		want string
	}{
		{"UL2dr", Whole, "0:ULx2 3:drx1 "},
		{"UL2dr", ByLetter, "0:Ux1 1:Lx2 3:dx1 4:rx1 "},
		{"leftUP12uE", ByName, "0:leftx1 4:UPx12 8:ux1 9:Ex1 "},
		{"cupé", ByLetter, "0:cx1 1:ux1 2:px1 3:éx1 "},
		{"2dR", ByName, "0:2dRx1 "},
		{"L0", ByName, "0:Lx0 "},
	} {
		got := ""
		for run := range Runs(c.word, func(string) Cut { return c.how }) {
			got += fmt.Sprintf("%d:%sx%d ", run.Start, run.Move, run.Times())
		}
		if got != c.want {
			t.Errorf("%s gives %s, want %s", c.word, got, c.want)
		}
	}
}
