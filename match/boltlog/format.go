package boltlog

import (
	"bytes"
	"encoding/binary"
	"errors"
	"time"

	"github.com/google/uuid"
	"go.etcd.io/bbolt"

	"motus-arena/match"
)

// The buckets. Numbers are big-endian, so that keys sort by value.
var (
	// journalBucket maps one sequence, shared by all matches, to records.
	journalBucket = []byte("match.journal")
	// openBucket maps each unsettled match to the key of its last record, as of
	// the checkpoint. The bucket's own sequence is that checkpoint.
	openBucket = []byte("match.open")
	// closedBucket maps each settled match to the key of its last record.
	closedBucket = []byte("match.closed")
	// expiryBucket has one empty value per settled match, under its time and id.
	expiryBucket = []byte("match.expiry")
)

var errDamaged = errors.New("the match journal is damaged")

// head is the end of one match's log. The zero head is that of no match.
type head struct {
	seq uint64
	end match.Position
	// when is the expiry of a settled match and the due time of any other, in
	// Unix milliseconds.
	when    int64
	settled bool
}

func newHead(end match.Position, next match.Schedule) head {
	if next.Expires.IsZero() {
		return head{end: end, when: next.Due.UnixMilli()}
	}
	return head{end: end, when: next.Expires.UnixMilli(), settled: true}
}

func (h head) schedule() match.Schedule {
	if h.settled {
		return match.Schedule{Expires: time.UnixMilli(h.when)}
	}
	return match.Schedule{Due: time.UnixMilli(h.when)}
}

func (h head) expired() bool { return h.settled && h.when <= time.Now().UnixMilli() }

// record is one entry in the journal, with the head that it gave its match.
type record struct {
	head
	match uuid.UUID
	// prev is the sequence of the match's previous record, or zero.
	prev uint64
	data []byte
}

// Where the fields of a record start. The match's id comes first.
const (
	prevAt    = 16
	lenAt     = prevAt + 8
	idAt      = lenAt + 4
	whenAt    = idAt + 8
	settledAt = whenAt + 8
	dataAt    = settledAt + 1
)

func (r *record) encode() []byte {
	value := make([]byte, dataAt+len(r.data))
	copy(value, r.match[:])
	binary.BigEndian.PutUint64(value[prevAt:], r.prev)
	binary.BigEndian.PutUint32(value[lenAt:], uint32(r.end.Len))
	binary.BigEndian.PutUint64(value[idAt:], r.end.Last)
	binary.BigEndian.PutUint64(value[whenAt:], uint64(r.when))
	if r.settled {
		value[settledAt] = 1
	}
	copy(value[dataAt:], r.data)
	return value
}

// decode leaves the record's data in value, which dies with its transaction.
func decode(key, value []byte) (record, error) {
	if len(key) != 8 || len(value) < dataAt {
		return record{}, errDamaged
	}
	r := record{match: uuid.UUID(value), prev: binary.BigEndian.Uint64(value[prevAt:]), data: value[dataAt:]}
	r.seq = binary.BigEndian.Uint64(key)
	r.end.Len = int(binary.BigEndian.Uint32(value[lenAt:]))
	r.end.Last = binary.BigEndian.Uint64(value[idAt:])
	r.when = int64(binary.BigEndian.Uint64(value[whenAt:]))
	r.settled = value[settledAt] == 1
	if r.prev >= r.seq {
		return record{}, errDamaged
	}
	return r, nil
}

func (r *record) entry() match.Entry { return match.Entry{ID: r.end.Last, Data: bytes.Clone(r.data)} }

func seqKey(seq uint64) []byte { return binary.BigEndian.AppendUint64(make([]byte, 0, 8), seq) }

func expiryKey(when int64, id uuid.UUID) []byte {
	return append(seqKey(uint64(max(when, 0))), id[:]...)
}

func recordAt(tx *bbolt.Tx, key []byte) (record, error) {
	return decode(key, tx.Bucket(journalBucket).Get(key))
}

// walkBack visits a match's records from h back to its first, for as long as
// visit returns true.
func walkBack(tx *bbolt.Tx, h head, visit func(record) bool) error {
	journal := tx.Bucket(journalBucket)
	for seq := h.seq; seq != 0; {
		key := seqKey(seq)
		r, err := decode(key, journal.Get(key))
		if err != nil || !visit(r) {
			return err
		}
		seq = r.prev
	}
	return nil
}

// closedHead returns the head of a settled match, even if it has expired.
func closedHead(tx *bbolt.Tx, id uuid.UUID) (head, error) {
	key := tx.Bucket(closedBucket).Get(id[:])
	if key == nil {
		return head{}, nil
	}
	r, err := recordAt(tx, key)
	return r.head, err
}
