package exercise

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/shipped"
)

// Say returns a text of the exercise's, such as its Title, as a message. Only a built-in exercise's can be translated.
func (e *Exercise) Say(text string) msg.Message {
	if shipped.Is(e.Source()) {
		return msg.Shipped(shipped.Key(text))
	}
	return msg.Verbatim(text)
}

// StarterIn returns the starter with its lines of comment in a language.
func (e *Exercise) StarterIn(language msg.Language) string {
	var out strings.Builder
	for line := range strings.Lines(e.Starter()) {
		comment := shipped.Comment(line)
		out.WriteString(strings.Replace(line, comment, e.Say(comment).In(language), 1))
	}
	return out.String()
}

// Translated returns a result whose tests have their names in a language. It is only to be shown.
func (e *Exercise) Translated(result Result, language msg.Language) Result {
	result.Tests = slices.Clone(result.Tests)
	for i, test := range result.Tests {
		result.Tests[i].Name = e.Say(test.Name).In(language)
	}
	return result
}

// FileLanguage returns the language of starter files and feedback files.
func (o Options) FileLanguage() msg.Language { return o.config().FileLanguage() }
