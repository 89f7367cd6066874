package msg

import (
	"embed"
	"strings"
	"sync"

	"github.com/leonelquinteros/gotext"
)

// Language is what messages can be put into. The zero Language is English.
type Language struct{ catalogue *gotext.Po }

// English is the language that messages are written in.
var English Language

// catalogues has a file for each language but English, named by its tag.
//
//go:embed catalogues/*.po
var catalogues embed.FS

// Tags returns the tags of the languages that there are, "en" first.
func Tags() []string {
	tags := []string{"en"}
	files, _ := catalogues.ReadDir("catalogues") // it is part of the program
	for _, file := range files {
		tags = append(tags, strings.TrimSuffix(file.Name(), ".po"))
	}
	return tags
}

// read holds the languages whose catalogues have been asked for, by tag.
var read sync.Map

// Named returns the language of a tag or a locale, such as "ro", "zh-CN" or "ro_RO.UTF-8", and whether there is one. If not, it gives English.
func Named(locale string) (Language, bool) {
	tag := strings.ToLower(locale[:strings.IndexAny(locale+".", "-_.@")])
	language, ok := read.Load(tag)
	if !ok {
		po, err := catalogues.ReadFile("catalogues/" + tag + ".po")
		if err != nil {
			return English, tag == "en"
		}
		language, _ = read.LoadOrStore(tag, Catalogue(po))
	}
	return language.(Language), true
}

// Catalogue returns the language of a gettext .po file. What that lacks stays English.
func Catalogue(po []byte) Language {
	catalogue := gotext.NewPo()
	catalogue.Parse(po)
	return Language{catalogue}
}

// format returns a sentence in this language, with verbs where its arguments go.
func (l Language) format(s *sentence) string {
	// A plural rule looks at a number's last digits, and at whether it is small; an int may have only 32 bits.
	const million = 1_000_000
	count := s.count
	if count < 0 || count > million {
		count = million + max(count%million, -(count%million))
	}
	switch {
	case l == English && (s.plural == "" || count == 1):
		return string(s.text)
	case l == English:
		return string(s.plural)
	case s.plural == "":
		return l.catalogue.GetDomain().Get(string(s.text), noArguments...)
	}
	return l.catalogue.GetDomain().GetN(string(s.text), string(s.plural), int(count), noArguments...)
}

// noArguments makes the catalogue give a translation as it stands, with its verbs.
var noArguments []any

// Tag returns the language's tag, such as "en".
func (l Language) Tag() string {
	if l == English {
		return "en"
	}
	return l.catalogue.Language
}

// Shipped returns a sentence of a script that comes with gridlang, where no constant can stand for it.
// An int64 among the arguments is the count on which its form depends.
func Shipped(key string, args ...any) Message {
	for _, arg := range args {
		if n, ok := arg.(int64); ok {
			return Plural(n, Text(key), Text(key), args...)
		}
	}
	return New(Text(key), args...)
}
