package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

const (
	web     = "cmd/playground/web/"
	literal = `("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')`
)

// pageCall matches a call of one of the functions of the page's language.ts, with its literals if it has them as it must.
var pageCall = regexp.MustCompile(`[^\w.](?:(?:t|rich|phrase)\(\s*` + literal + `?|tn\([^,"']+,\s*` + literal + `,\s*` + literal + `|tn\()`)

// page adds the texts of the page's TypeScript. Each names a file of the page among its places, by which the bundler knows it.
func (x *extractor) page(root string) error {
	tree := os.DirFS(filepath.Join(root, web))
	return fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && !strings.HasPrefix(name, "src"):
			return fs.SkipDir
		case name == "src/language.ts" || name != "catalogues.js" && !strings.HasPrefix(path.Ext(name), ".ts"):
			return nil
		}
		source, err := fs.ReadFile(tree, name)
		for _, call := range pageCall.FindAllStringSubmatch(strings.ReplaceAll(string(source), "function phrase(", ""), -1) {
			m := message{unquote(call[1] + call[2]), unquote(call[3]), web + name}
			if x.add(m); m.text == "" {
				x.faults = append(x.faults, fmt.Errorf("%s: a message is not a literal", m.place))
			}
		}
		return err
	})
}

// unquote returns the text of a string in either of TypeScript's quotes, or "" if it has an escape that Go lacks.
func unquote(quoted string) string {
	if inner, ok := strings.CutPrefix(quoted, "'"); ok {
		quoted = `"` + strings.NewReplacer(`"`, `\"`, `\'`, `'`).Replace(inner[:len(inner)-1]) + `"`
	}
	text, _ := strconv.Unquote(quoted)
	return text
}
