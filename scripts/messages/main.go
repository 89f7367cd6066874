// Command messages prints every message of the product as a gettext template, for a translator's tools.
//
//	go run ./scripts/messages > gridlang.pot
package main

import (
	"fmt"
	"log"
	"strconv"
	"strings"
)

func main() {
	log.SetFlags(0)
	messages, err := extract()
	if err != nil {
		log.Fatal(err)
	}
	const header = "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=(n != 1);\n"
	fmt.Print(catalogue(header, messages, func(m message) []string { return make([]string, len(m.forms())) }))
}

// forms returns the message's English.
func (m message) forms() []string {
	if m.plural == "" {
		return []string{m.text}
	}
	return []string{m.text, m.plural}
}

// catalogue returns a .po file of the messages, each with the forms that translate gives it.
func catalogue(header string, messages []message, translate func(message) []string) string {
	var po strings.Builder
	fmt.Fprintf(&po, "msgid \"\"\nmsgstr %s\n", quote(header))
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

func quote(s string) string { return strconv.QuoteToGraphic(s) }
