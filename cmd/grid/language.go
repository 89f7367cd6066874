package main

import (
	"cmp"
	"os"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/repl/terminal"
)

// fileLanguage returns the language of the files that a command writes.
func (a *app) fileLanguage() msg.Language {
	language, _ := msg.Named(a.lang)
	return language
}

// languageOn returns the language of what is written to a stream.
func (a *app) languageOn(stream *os.File) msg.Language {
	if a.lang != "" || !terminal.Is(stream) {
		return a.fileLanguage()
	}
	for _, locale := range preferredLocales(os.Getenv) {
		if language, ok := msg.Named(locale); ok {
			return language
		}
	}
	return msg.English
}

// preferredLocales lists what the user reads, the best first, by the rules of gettext.
// It is empty for a terminal that is not in UTF-8, which could not show a translation.
func preferredLocales(getenv func(string) string) []string {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	name, encoding, _ := strings.Cut(strings.ToLower(locale), ".")
	switch {
	case locale == "":
		return displayLanguages()
	case name == "c" || name == "posix" || encoding != "" && !strings.HasPrefix(encoding, "utf"):
		return nil
	}
	return append(strings.Split(getenv("LANGUAGE"), ":"), locale)
}

// terminal returns the process's terminal, in the colours and the languages of its streams.
func (a *app) terminal() *terminal.Terminal {
	t := terminal.New(a.colorOn(os.Stdout))
	t.Language, t.ErrorLanguage = a.languageOn(os.Stdout), a.languageOn(os.Stderr)
	t.ErrorPainter = style.Painter(a.colorOn(os.Stderr))
	return t
}
