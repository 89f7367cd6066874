package ide

import "testing"

func TestIndent(t *testing.T) {
	for before, want := range map[string]int{
		"if a {\n": 1, "f([{\n": 1, "if a {\nf(\n": 2, "if a {\n}": 0, "grid nuts {\nL#\n": 1,
		"if a { # }\n": 1, "f(\"(\",\n": 1, ")\n": 0, "f(\"\"\"a\n": -1,
	} {
		got, ok := Indent(before)
		if !ok {
			got = -1
		}
		if got != want {
			t.Errorf("after %q the depth is %d, want %d", before, got, want)
		}
	}
}
