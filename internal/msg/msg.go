// Package msg carries what the product says to people. A message is one whole
// sentence, written in English where it arises, with its arguments apart. It is
// put into words as late as possible, in the language of whoever reads it.
//
// No code may match, cut or patch a message. What another part needs to know is a field of its own.
package msg

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Text is the English of a message, with the verbs of package fmt where its
// arguments go; it is also the key of its translations. Only a constant is a
// Text without a conversion, so the compiler refuses a sentence that is joined
// from parts, and scripts/messages finds each one by its type.
type Text string

// Message is something to say, not yet in any language. The zero Message says nothing.
type Message struct{ words wording }

// wording is one way of making a message: a sentence, a quotation, or several messages.
type wording interface{ in(Language) string }

// New returns a sentence. An argument that is a Message, a Text or an error is
// put into the reader's language too; the others must not change afterwards.
func New(text Text, args ...any) Message {
	if text == "" {
		return Message{}
	}
	return Message{&sentence{text: text, args: args}}
}

// Plural returns a sentence whose form depends on n, which is not itself among the arguments:
//
//	msg.Plural(n, "%d move is left", "%d moves are left", n)
//
// A form that leaves an argument out numbers the others, as in %[2]s.
func Plural[N ~int | ~int64](n N, one, other Text, args ...any) Message {
	return Message{&sentence{text: one, plural: other, count: int64(n), args: args}}
}

// Verbatim returns what is the same in every language: code, a board, or a user's own words.
func Verbatim(s string) Message {
	if s == "" {
		return Message{}
	}
	return Message{verbatim(s)}
}

// Lines returns whole messages, each starting on a new line. Those that say nothing are left out.
func Lines(messages ...Message) Message { return Join("\n", messages...) }

// Join returns whole messages with a mark between them, which must not be a word. A space or a comma is set as the language does.
// Those that say nothing are left out.
func Join(mark string, messages ...Message) Message {
	parts := slices.DeleteFunc(slices.Clone(messages), Message.IsZero)
	if len(parts) == 0 {
		return Message{}
	}
	return Layout(func(language Language) string {
		words := make([]string, len(parts))
		for i, part := range parts {
			switch words[i] = part.In(language); {
			case i == len(parts)-1:
			case mark == " ":
				words[i] += SpaceAfter(words[i])
			case mark == ", ":
				words[i] += New(", ").In(language)
			default:
				words[i] += mark
			}
		}
		return strings.Join(words, "")
	})
}

// SpaceAfter returns what parts some words from the next: a space, unless they end in full-width punctuation, which has its own.
func SpaceAfter(words string) string {
	if last, _ := utf8.DecodeLastRuneInString(words); strings.ContainsRune("，。、；：！？）", last) {
		return ""
	}
	return " "
}

// Layout returns a message whose shape depends on the length of its words, as that of a table does.
func Layout(lay func(Language) string) Message { return Message{&layout{lay}} }

// And lists items as prose does: "a, b and c". A string is taken verbatim.
func And[T string | Text | Message](items []T) Message { return list("%s and %s", items) }

// Or lists items as prose does: "a, b or c". A string is taken verbatim.
func Or[T string | Text | Message](items []T) Message { return list("%s or %s", items) }

func list[T string | Text | Message](last Text, items []T) Message {
	if len(items) == 0 {
		return Message{}
	}
	whole := Message{&sentence{text: "%s", args: []any{items[0]}}}
	for i, item := range items[1:] {
		link := Text("%s, %s")
		if i == len(items)-2 {
			link = last
		}
		whole = New(link, whole, item)
	}
	return whole
}

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.words == nil }

// In puts the message into words.
func (m Message) In(language Language) string {
	if m.IsZero() {
		return ""
	}
	return m.words.in(language)
}

// String returns the message in English.
func (m Message) String() string { return m.In(English) }

// Shape returns a key that two messages share if they differ only in their numbers, names and other values.
func (m Message) Shape() string {
	s, ok := m.words.(*sentence)
	if !ok {
		return m.String()
	}
	key := string(s.text)
	for _, arg := range s.args {
		if cause, ok := arg.(error); ok {
			arg = Of(cause)
		}
		inner, _ := arg.(Message)
		if _, isSentence := inner.words.(*sentence); isSentence {
			key += "(" + inner.Shape() + ")"
		}
	}
	return key
}

type sentence struct {
	text, plural Text // plural is empty unless the form depends on count
	count        int64
	args         []any
}

func (s *sentence) in(language Language) string {
	format := language.format(s)
	if len(s.args) == 0 || !strings.Contains(format, "%") {
		return strings.ReplaceAll(format, "%%", "%")
	}
	args := make([]any, len(s.args))
	for i, arg := range s.args {
		switch arg := arg.(type) {
		case Message:
			args[i] = arg.In(language)
		case Text:
			args[i] = New(arg).In(language)
		case error:
			args[i] = Of(arg).In(language)
		default:
			args[i] = arg
		}
	}
	return fmt.Sprintf(format, args...)
}

type verbatim string

func (v verbatim) in(Language) string { return string(v) }

type layout struct{ lay func(Language) string }

func (l *layout) in(language Language) string { return l.lay(language) }

// Speaker is an error that can say what its Error method says in any language.
type Speaker interface {
	error
	Say() Message
}

// Of returns what an error says. Unless it is a Speaker, that is its own text.
func Of(err error) Message {
	if speaker, ok := err.(Speaker); ok { //nolint:errorlint // an error that wraps a Speaker has words of its own
		return speaker.Say()
	}
	return Verbatim(err.Error())
}

// Error returns a sentence as an error, which wraps those of its arguments that are errors.
func Error(text Text, args ...any) error {
	var causes []error
	for _, arg := range args {
		if cause, ok := arg.(error); ok {
			causes = append(causes, cause)
		}
	}
	return &failure{New(text, args...), errors.Join(causes...)}
}

// Err returns the message as an error.
func (m Message) Err() error { return &failure{message: m} }

type failure struct {
	message Message
	cause   error
}

func (f *failure) Error() string { return f.message.String() }
func (f *failure) Say() Message  { return f.message }
func (f *failure) Unwrap() error { return f.cause }
