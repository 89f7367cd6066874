package course

import "io/fs"

// Store keeps one learner's files for one course. A name is relative to the
// store, with slashes. Errors are the plain cause; the caller words them.
type Store interface {
	// Read returns a file's bytes, or an error that is fs.ErrNotExist.
	Read(name string) ([]byte, error)
	// Write replaces a file, whole or not at all.
	Write(name string, data []byte) error
	// Create writes a new file. If the name is taken, the error is fs.ErrExist.
	Create(name string, data []byte) error
	// Lock waits until nobody else holds the store, and holds it until unlock is called.
	Lock() (unlock func(), err error)
	// Path returns a file's name as the learner should see it.
	Path(name string) string
}

// Memory is a store for one goroutine: the text of each file, by its name.
type Memory map[string]string

// Read implements Store.
func (m Memory) Read(name string) ([]byte, error) {
	text, ok := m[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return []byte(text), nil
}

// Write implements Store.
func (m Memory) Write(name string, data []byte) error {
	m[name] = string(data)
	return nil
}

// Create implements Store.
func (m Memory) Create(name string, data []byte) error {
	if _, taken := m[name]; taken {
		return fs.ErrExist
	}
	return m.Write(name, data)
}

// Lock implements Store.
func (Memory) Lock() (unlock func(), err error) { return func() {}, nil }

// Path implements Store.
func (Memory) Path(name string) string { return name }
