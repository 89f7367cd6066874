package course

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/shipped"
)

// StarterFile returns what a learner's file holds at first: the task as a comment, then the starter.
func (l Lesson) StarterFile(language msg.Language) string {
	var out strings.Builder
	for _, line := range Prose(strings.TrimSpace(msg.Join("\n\n", l.Say(l.Title), l.FullTask()).In(language)), ProseWidth, false) {
		out.WriteString(strings.TrimRight("# "+line, " ") + "\n")
	}
	return out.String() + "\n" + l.StarterIn(language)
}

// IsStarter reports whether an answer's code is still the starter's. Comments do not count, since they depend on the language.
func (l Lesson) IsStarter(answer string) bool {
	code := func(text string) (words []string) {
		for _, t := range lang.Tokens(text) {
			if t.Class != lang.Comment {
				words = append(words, text[t.Start:t.End])
			}
		}
		return words
	}
	return answer != "" && slices.Equal(code(answer), code(l.Starter()))
}

// IsHeading reports whether a line is the first of the lesson's StarterFile, in any language.
func (l Lesson) IsHeading(line string) bool {
	title, ok := strings.CutPrefix(strings.TrimSpace(line), "# ")
	return ok && (title == l.Title || shipped.Is(l.Source()) && slices.ContainsFunc(msg.Tags(), func(tag string) bool {
		language, _ := msg.Named(tag)
		return title == l.Say(l.Title).In(language)
	}))
}

// FullTask returns the task, followed by what the exercise forbids and requires.
func (l Lesson) FullTask() msg.Message {
	anyOf := func(words []string) msg.Message {
		list := msg.Verbatim("`" + words[0] + "`")
		for _, word := range words[1:] {
			list = msg.New("%s or %s", list, "`"+word+"`")
		}
		return list
	}
	parts := []msg.Message{l.Say(l.Task)}
	// An exercise that gives a board is for beginners. A word that they have never met is named only to one who tries it.
	met := slices.DeleteFunc(slices.Clone(l.Forbid), func(word string) bool { return word == "solve" || word == "apply" && l.Commands() != nil })
	switch {
	case l.HasGiven() && len(met) > 0:
		parts = append(parts, msg.New("Your program may not use the word %s.", anyOf(met)))
	case !l.HasGiven() && len(l.Forbid) > 0:
		parts = append(parts, msg.New("Forbidden here: `%s`.", strings.Join(l.Forbid, "`, `")))
	}
	for _, words := range l.Require {
		parts = append(parts, msg.New("Your answer must use %s.", anyOf(words)))
	}
	if l.Limit > 0 {
		parts = append(parts, msg.Plural(l.Limit, "Your answer may have only %d statement.", "Your answer may have at most %d statements.", l.Limit))
	}
	return msg.Join("\n\n", parts...)
}
