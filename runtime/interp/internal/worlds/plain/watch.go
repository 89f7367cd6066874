package plain

import "maps"

// Log is what has been asked of a watched sequence, and of those that are made from it. Any
// other sequence that answers the Reads alike would have given the same results for the same work.
type Log struct {
	Reads []Read
	// Whole is set once something has been asked that no Read describes, or too much. The log then takes no more.
	Whole bool

	original, derived watch
}

// Read is one question about a watched sequence.
type Read struct {
	Kind  ReadKind
	Index int   // of a CellRead
	Query Query // of the three after ChangesRead
	// Shown are the cells whose content the answer tells, so that there is no need to ask for it.
	Shown []int32
}

// Equal reports whether two reads ask the same.
func (r *Read) Equal(other *Read) bool {
	return r.Kind == other.Kind && r.Index == other.Index && r.Query.codes == other.Query.codes && maps.Equal(r.Query.wide, other.Query.wide)
}

// ReadKind says what a Read asks.
type ReadKind uint8

// The kinds of Read.
const (
	CellRead    ReadKind = iota
	StateRead            // the state of the board that holds the sequence
	ChangesRead          // how many edits lie over its tree, on which the work of a large sequence depends
	FirstRead            // the first cell that matches
	CountRead            // how many match
	FindRead             // all that match
)

type watch struct{ log *Log }

// Watched returns the sequence with an empty log that notes what is asked of it.
func (s *Cells) Watched(log *Log) Cells {
	log.original.log, log.derived.log = log, log
	watched := *s
	if watched.watch = &log.original; s.large != nil {
		watched.note(Read{Kind: ChangesRead})
	}
	return watched
}

// IsWatchedBy reports whether the sequence is the one that a log watches, or was made from that.
func (s *Cells) IsWatchedBy(log *Log) bool { return s.watch != nil && s.watch.log == log }

// SharesLayout reports whether a sequence is stored as base is, apart from the cells that it has changed.
func (s *Cells) SharesLayout(base *Cells) bool {
	return s.large == base.large || s.large != nil && base.large != nil && s.large.tree == base.large.tree
}

// NoteState notes that the state of the sequence's board is read or replaced.
func (s *Cells) NoteState() {
	if s.watch != nil {
		s.note(Read{Kind: StateRead})
	}
}

// NoteCount notes that of the latest Find only the number of cells is used.
func (s *Cells) NoteCount() {
	if w := s.watch; w != nil && w == &w.log.original && !w.log.Whole {
		read := &w.log.Reads[len(w.log.Reads)-1]
		read.Kind, read.Shown = CountRead, nil
	}
}

func (s *Cells) note(read Read) {
	const mostReads = 1024
	log := s.watch.log
	if log.Whole = log.Whole || len(log.Reads) == mostReads; !log.Whole {
		log.Reads = append(log.Reads, read)
	}
}

func (s *Cells) noteWhole() {
	if s.watch != nil {
		s.watch.log.Whole = true
	}
}

// watchedFind is Find for a watched sequence. In one that was made from that, the first match may be any of the other's.
func (s *Cells) watchedFind(q *Query, found []int32, limit int) (_ []int32, scanned int) {
	const fewCells = 8
	found, scanned = s.find(q, found, limit)
	read, isOriginal := Read{Kind: FindRead, Query: *q}, s.watch == &s.watch.log.original
	if isOriginal && limit == 1 {
		read.Kind = FirstRead
	}
	if isOriginal && q.count == 1 && q.wide == nil && len(found) <= fewCells {
		read.Shown = append([]int32(nil), found...) // slices.Clone would move every caller's slice to the heap
	}
	s.note(read)
	return found, scanned
}

// noteEdits is told that the sequence was made from a watched one. A cell that is written counts as read, so the change to it is known too.
func (s *Cells) noteEdits(old *Cells, edits []Edit) {
	for _, e := range edits {
		old.note(Read{Kind: CellRead, Index: e.Index})
	}
	if !s.SharesLayout(old) {
		old.noteWhole()
	} else if !old.watch.log.Whole {
		s.watch = &old.watch.log.derived
	}
}
