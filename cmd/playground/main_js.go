package main

import (
	"syscall/js"
	"time"

	"github.com/gridlang/gridlang/cmd/internal/collector"
	"github.com/gridlang/gridlang/cmd/playground/internal/engine"
)

// main serves the page's requests, through the object that web/src/engine/worker.ts sets up.
func main() {
	collector.Tune(engine.MaxMemory)
	host := js.Global().Get("playground")
	e := engine.New(engine.Host{
		Send:     func(reply []byte) { host.Call("send", string(reply)) },
		Patience: 10 * time.Second,
		Turn:     15 * time.Millisecond, // about a frame of the screen, so a film plays on while its script runs
		// Go gives the thread back to the browser only when every goroutine waits.
		Yield: func() {
			done := make(chan struct{})
			resume := js.FuncOf(func(js.Value, []js.Value) any {
				close(done)
				return nil
			})
			defer resume.Release()
			host.Call("afterMessages", resume)
			<-done
		},
	})
	host.Call("listen", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go e.Serve([]byte(args[0].String()))
		return nil
	}))
	select {}
}
