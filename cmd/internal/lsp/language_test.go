package lsp

import (
	"testing"

	"github.com/gridlang/gridlang/internal/msg"
)

func TestTheServerFollowsItsClientsLocale(t *testing.T) {
	chinese, _ := msg.Named("zh")
	c := start(t)
	c.call("initialize", `{"capabilities":{},"locale":"zh-cn"}`)
	c.open("a.grid", "print(zzz)")
	c.want(c.awaitProblems("a.grid", 1), msg.New("unknown name %s", "zzz").In(chinese))
}
