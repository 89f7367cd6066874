package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	fenced   = regexp.MustCompile("(?ms)^ *```.*?^ *```")
	codeSpan = regexp.MustCompile("`[^`\n]*`")
	link     = regexp.MustCompile(`\]\(([^):]+)\)`) // one with a colon leads out of the repository
	heading  = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInID  = regexp.MustCompile(`[^\w -]`)
)

func prose(t *testing.T, page string) string { return fenced.ReplaceAllString(read(t, page), "") }

// anchors returns the ids that GitHub gives a page's headings.
func anchors(t *testing.T, page string) []string {
	var ids []string
	seen := map[string]int{}
	for _, found := range heading.FindAllStringSubmatch(prose(t, page), -1) {
		id := strings.ReplaceAll(notInID.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-")
		if seen[id]++; seen[id] > 1 {
			id += "-" + strconv.Itoa(seen[id]-1)
		}
		ids = append(ids, id)
	}
	return ids
}

func TestLinksLeadSomewhere(t *testing.T) {
	for _, page := range append(names(t, "*.md"), names(t, "../*.md")...) {
		for _, found := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(prose(t, page), ""), -1) {
			file, anchor, _ := strings.Cut(found[1], "#")
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchors(t, target), anchor) {
				t.Errorf("%s: %s has no heading #%s", page, target, anchor)
			}
		}
	}
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	readme := read(t, "../README.md")
	for _, page := range names(t, "*.md") {
		if !strings.Contains(readme, "(docs/"+page+") |") {
			t.Errorf("the README's table lacks %s", page)
		}
	}
}
