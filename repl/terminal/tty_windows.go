package terminal

import (
	"os"
	"time"
	"unicode/utf16"
	"unsafe"

	"golang.org/x/sys/windows"
)

// ttyState is a console's input mode.
type ttyState = uint32

// EnableEscapes turns on a console's escape sequences, and reports whether it has them.
func EnableEscapes(file *os.File) bool {
	mode, err := getState(file)
	const escapes = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	return err == nil && windows.SetConsoleMode(windows.Handle(file.Fd()), mode|escapes) == nil
}

func getState(file *os.File) (ttyState, error) {
	var mode uint32
	err := windows.GetConsoleMode(windows.Handle(file.Fd()), &mode)
	return mode, err
}

// setState puts a console whose normal state is state in a mode.
func setState(file *os.File, state ttyState, mode Mode) error {
	if mode != Normal {
		state &^= windows.ENABLE_ECHO_INPUT | windows.ENABLE_LINE_INPUT
		state |= windows.ENABLE_VIRTUAL_TERMINAL_INPUT
	}
	if mode == Raw {
		state &^= windows.ENABLE_PROCESSED_INPUT
	}
	return windows.SetConsoleMode(windows.Handle(file.Fd()), state)
}

// inputRecord is the console's INPUT_RECORD, laid out as a key event.
type inputRecord struct {
	eventType  uint16
	_          uint16
	keyDown    int32
	_          uint16 // the repeat count
	virtualKey uint16
	_          uint16 // the scan code
	char       uint16
	_          uint32 // the modifier keys
}

// readKeys returns what is typed within a time, which may be nothing. It takes
// the console's events, since a plain read would block after one that is no key.
func readKeys(file *os.File, wait time.Duration) ([]byte, error) {
	event, err := windows.WaitForSingleObject(windows.Handle(file.Fd()), uint32(wait.Milliseconds()))
	if err != nil || event != windows.WAIT_OBJECT_0 {
		return nil, err
	}
	readEvents := windows.NewLazySystemDLL("kernel32.dll").NewProc("ReadConsoleInputW")
	var units []uint16
	for {
		var records [256]inputRecord
		var n uint32
		ok, _, err := readEvents.Call(file.Fd(),
			uintptr(unsafe.Pointer(&records)), uintptr(len(records)), uintptr(unsafe.Pointer(&n)))
		if ok == 0 {
			return nil, err
		}
		for _, r := range records[:n] {
			// A character typed by its number comes as Alt is let go.
			if r.eventType == windows.KEY_EVENT && r.char != 0 && (r.keyDown != 0 || r.virtualKey == windows.VK_MENU) {
				units = append(units, r.char)
			}
		}
		if halfRead := len(units) > 0 && units[len(units)-1]&0xFC00 == 0xD800; !halfRead {
			return []byte(string(utf16.Decode(units))), nil
		}
	}
}

// readPlain reads in the normal mode. A console edits a line only during a read,
// so this waits however long that takes; Ctrl-C ends it with nothing read.
func readPlain(file *os.File, p []byte, wait time.Duration) (int, error) {
	n, err := file.Read(p)
	if err != nil && Is(file) {
		time.Sleep(wait) // if that was Ctrl-C, its signal is still on the way
	}
	return n, err
}

// guardSignals has nothing to do: a console's process is ended only along with the console.
func (*Terminal) guardSignals() {}

func inBackground(*os.File) bool { return false }

// suspend has nothing to do: Windows has no job control.
func (*Terminal) suspend() {}
