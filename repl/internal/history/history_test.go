package history

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "history")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func open(t *testing.T, path string, add ...string) *History {
	t.Helper()
	h, err := Open(path)
	for _, entry := range add {
		if err == nil {
			err = h.Add(entry)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func TestFilesOpenAndGrow(t *testing.T) {
	for name, test := range map[string]struct {
		text string
		want []string
	}{
		"version 1":     {"gridlang history 1\n\"step\"\n\"if a < 1 {\\n}\"\n", []string{"step", "if a < 1 {\n}"}},
		"empty":         {"", nil},
		"cut short":     {"gridlang history 1\n\"a\"\n\"b", []string{"a"}},
		"damaged":       {"\x00\xff\n\"a\"\n{]\n7\n\"b\"\n", []string{"a", "b"}},
		"begun by two":  {"gridlang history 1\n\"a\"\ngridlang history 1\n\"b\"\n", []string{"a", "b"}},
		"only a header": {"gridlang his", nil},
	} {
		path := fileWith(t, test.text)
		open(t, path, "new\nentry", "new\nentry", strings.Repeat("x", maxEntry+1))
		if got, want := open(t, path).Entries, slices.Concat(test.want, []string{"new\nentry"}); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
		if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != private {
			t.Errorf("%s: the file is not private: %v, %v", name, info, err)
		}
	}
}

func TestALaterVersionIsLeftAlone(t *testing.T) {
	const text = "gridlang history 2\nwhatever\n"
	path := fileWith(t, text)
	h, err := Open(path)
	if err == nil || h.Add("a") != nil || len(h.Entries) != 1 {
		t.Errorf("got %v, %v", h, err)
	}
	if data, _ := os.ReadFile(path); string(data) != text {
		t.Errorf("the file is now %q", data)
	}
}

func TestTheFileIsCutBackUnderAnOpenPrompt(t *testing.T) {
	var entries []string
	for i := range 2 * keep {
		entries = append(entries, strconv.Itoa(i))
	}
	path := fileWith(t, header+string(encode(entries...)))
	earlier := open(t, path, "one too many")
	open(t, path)
	if err := earlier.Add("last"); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	if want := header + string(encode(append(entries[keep+1:], "one too many", "last")...)); string(data) != want {
		t.Errorf("the file has %d bytes, want %d", len(data), len(want))
	}
}
