package ide

import (
	"testing"
)

func TestCallAt(t *testing.T) {
	// What is wanted is the best signature, with its active parameter in angle brackets.
	for marked, want := range map[string]string{
		"fn f(a, b = 1) { }\nf(‸":                "f(<a>, b = 1)",
		"fn f(a, b = 1) { }\nf((1, 2), [3, ‸4])": "f(a, <b = 1>)",
		"fn f(a) { }\nf(1, ‸)":                   "f(a)",
		"fn f(a, b) { }\nf(len(x), ‸\nstep":      "f(a, <b>)",
		"round(1.5, ‸":                           "round(number[, <digits>])",
		"round(len(‸), 2)":                       "len(<value>)",
		"print(1, 2, 3, ‸":                       "print(value, <...>)",
		"print(f\"a, {len(‸)}\")":                "len(<value>)",
		"sum(a for a, b in ‸":                    "sum(<items>[, start])",
		"range(1, ‸":                             "range(start, <stop>[, stride])",
		"sorted(xs, fn(a) { return ‸ })":         "",
		"len(1\nlet y = 2\ny = ‸":                "",
		"round(\n  1.5,\n  ‸":                    "round(number[, <digits>])",
		"fn f() {\n  step\n  round(1.5, ‸":       "round(number[, <digits>])",
		"len(1)‸":                                "",
		"fn len(‸":                               "",
		"unknown(‸":                              "",
	} {
		d, offset := open(t, marked)
		got := ""
		if call, ok := d.CallAt(offset); ok {
			s := call.Signatures[call.Best]
			if got = s.Label; s.Active < len(s.Params) {
				at := s.Params[s.Active]
				got = got[:at[0]] + "<" + got[at[0]:at[1]] + ">" + got[at[1]:]
			}
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", marked, got, want)
		}
	}
}
