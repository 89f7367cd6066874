package value

// Object is an immutable value that this package knows only from the outside,
// such as a board. Its type embeds Header.
type Object interface {
	header() *Header
	// Type returns the name of its type.
	Type() string
	// String returns what print shows.
	String() string
	// Inline returns what stands for it in a list; if that is longer than room, it may be a summary.
	Inline(room int) string
	Equal(Object) bool
	Hash() uint64
	// Fingerprint returns a number below 2**47 that all equal objects have, and no
	// other; or 0, for all of them. It lets a map find a key without visiting it.
	Fingerprint() int64
	// Extent returns roughly how many bytes it prints as, and Footprint how many it takes if it shares none.
	Extent() int64
	Footprint() int64
	// Memory returns how many bytes it adds to a sizer.
	Memory(*Sizer) int64
	// Field returns one of its Fields; ok is false if name is not among them.
	Field(a *Account, name string) (v Value, ok bool, err error)
	Fields() []string
}

// Indexable is an Object that takes an index.
type Indexable interface {
	Index(key Value) (Value, error)
}

// Container is an Object that the operator in can look into.
type Container interface {
	Contains(item Value) (bool, error)
}

// Header lets a Value reach an Object through one word, without an allocation of its own.
type Header struct{ self Object }

func (h *Header) header() *Header { return h } //nolint:unused // objects of other packages have it by embedding

// Fingerprint implements Object, for the objects that have none.
func (*Header) Fingerprint() int64 { return 0 }

// As returns v as a T, if it is an object of that type.
func As[T Object](v Value) (T, bool) {
	if !v.Is(KindObject) {
		return *new(T), false
	}
	o, ok := v.Object().(T)
	return o, ok
}
