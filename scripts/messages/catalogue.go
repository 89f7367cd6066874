package main

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"strconv"
	"strings"

	"github.com/leonelquinteros/gotext"
)

// forms returns the message's English.
func (m message) forms() []string {
	if m.plural == "" {
		return []string{m.text}
	}
	return []string{m.text, m.plural}
}

var pluralCount = regexp.MustCompile(`nplurals=(\d+)`)

// merge returns a catalogue with just these messages, and with the head and the translations that it had.
// The error names each message that has no translation, or one that does not take its arguments.
func merge(name, old string, messages []message) (string, error) {
	head, _, _ := strings.Cut(old, "\n\n")
	count := pluralCount.FindStringSubmatch(head)
	if count == nil {
		return old, fmt.Errorf("%s has no Plural-Forms before its first empty line", name)
	}
	plurals, _ := strconv.Atoi(count[1])
	po := gotext.NewPo()
	po.Parse([]byte(old))
	translations := po.GetDomain().GetTranslations()
	var faults []error
	updated := catalogue(head, messages, func(m message) []string {
		forms := make([]string, 1)
		if m.plural != "" {
			forms = make([]string, plurals)
		}
		for i := range forms {
			if translation := translations[m.text]; translation != nil {
				forms[i] = translation.Trs[i]
			}
			if fault := m.faultOf(forms[i]); fault != "" {
				faults = append(faults, fmt.Errorf("%s: %q %s", name, m.text, fault))
			}
		}
		return forms
	})
	return updated, errors.Join(faults...)
}

// faultOf says what is wrong with a translation, or returns "". A plural's form may have the verbs of either English one.
func (m message) faultOf(translation string) string {
	if translation == "" {
		return "is not translated"
	}
	got, numbered := verbs(translation)
	for _, form := range m.forms() {
		want, _ := verbs(form)
		last, _ := verbs(m.forms()[len(m.forms())-1])
		if maps.Equal(got, want) && (numbered || len(got) == 0 || len(got) >= len(last)) {
			return ""
		}
	}
	return "has other arguments than its translation"
}

// catalogue returns a .po file of the messages, each with the forms that translate gives it.
func catalogue(head string, messages []message, translate func(message) []string) string {
	var po strings.Builder
	po.WriteString(strings.TrimSpace(head) + "\n")
	for _, m := range messages {
		fmt.Fprintf(&po, "\n#: %s\nmsgid %s\n", m.place, quote(m.text))
		if m.plural == "" {
			fmt.Fprintf(&po, "msgstr %s\n", quote(translate(m)[0]))
			continue
		}
		fmt.Fprintf(&po, "msgid_plural %s\n", quote(m.plural))
		for i, form := range translate(m) {
			fmt.Fprintf(&po, "msgstr[%d] %s\n", i, quote(form))
		}
	}
	return po.String()
}

// quote returns a string as gettext writes one.
func quote(s string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`).Replace(s) + `"`
}
