package toolchain

import (
	"strings"
	"testing"
)

func TestLicencesHoldGoAndItsFonts(t *testing.T) {
	licences, err := Licences(nil, "../../../cmd/grid")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"==== Go\n\nCopyright 2009 The Go Authors", "==== the Go fonts\n", "Bigelow & Holmes", "==== github.com/spf13/cobra\n"} {
		if !strings.Contains(licences, want) {
			t.Errorf("the licences lack %q", want)
		}
	}
}
