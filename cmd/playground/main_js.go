package main

import (
	"runtime"
	"syscall/js"
	"time"

	"github.com/gridlang/gridlang/cmd/playground/internal/engine"
)

// main serves the page's requests, through the object that web/src/engine/worker.ts sets up.
func main() {
	// Go collects whenever the heap has doubled, which a small one does all the time,
	// and here the collector has no core of its own. This is never touched, so it takes no real memory.
	ballast := make([]byte, 48<<20)
	defer runtime.KeepAlive(ballast)

	host := js.Global().Get("playground")
	e := engine.New(engine.Host{
		Send: func(reply []byte) { host.Call("send", string(reply)) },
		Turn: 15 * time.Millisecond, // about a frame of the screen, so a film plays on while its script runs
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
