package boltlog

import (
	"context"
	"errors"

	"github.com/google/uuid"
	"go.etcd.io/bbolt"

	"motus-arena/match"
)

// Append implements [match.Log].
func (l *Log) Append(ctx context.Context, id uuid.UUID, prev match.Position, entry match.Entry, next match.Schedule) error {
	// A conflict is not an error of the write, which would undo its whole group.
	var stored bool
	err := l.db.Update(ctx, func(tx *bbolt.Tx) error {
		l.stage(tx)
		old, err := l.stagedHead(tx, id)
		if err != nil {
			return err
		}
		if old.end != prev {
			stored, err = holds(tx, old, prev.After(entry))
			return err
		}
		stored = true
		return l.write(tx, old, record{head: newHead(prev.After(entry), next), match: id, prev: old.seq, data: entry.Data})
	})
	if err == nil && !stored {
		return match.ErrConflict
	}
	return err
}

// stage forgets what an earlier transaction staged, committed or not.
func (l *Log) stage(tx *bbolt.Tx) {
	if l.stagedIn != tx {
		l.stagedIn = tx
		clear(l.staged)
		tx.OnCommit(l.publish)
	}
}

// publish shows the staged heads to readers.
func (l *Log) publish() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for id, h := range l.staged {
		l.watch(id, h)
		if h.settled {
			delete(l.open, id)
		} else {
			l.open[id] = h
		}
	}
}

// stagedHead returns a match's head as tx has left it so far.
func (l *Log) stagedHead(tx *bbolt.Tx, id uuid.UUID) (head, error) {
	h, found := l.staged[id]
	if !found {
		h, found = l.open[id]
	}
	if found && !h.settled {
		return h, nil
	}
	h, err := closedHead(tx, id)
	if err == nil && h.expired() {
		return head{}, erase(tx, id, h)
	}
	return h, err
}

// holds reports whether the log that ends at h passes through position.
func holds(tx *bbolt.Tx, h head, position match.Position) (found bool, err error) {
	err = walkBack(tx, h, func(r record) bool {
		found = r.end == position
		return r.end.Len > position.Len
	})
	return found, err
}

func (l *Log) write(tx *bbolt.Tx, old head, r record) (err error) {
	journal := tx.Bucket(journalBucket)
	journal.FillPercent = 1
	if r.seq, err = journal.NextSequence(); err != nil {
		return err
	}
	key := seqKey(r.seq)
	err = journal.Put(key, r.encode())
	if old.settled {
		err = errors.Join(err, unlist(tx, r.match, old))
	}
	if r.settled {
		err = errors.Join(err,
			tx.Bucket(openBucket).Delete(r.match[:]),
			tx.Bucket(closedBucket).Put(r.match[:], key),
			tx.Bucket(expiryBucket).Put(expiryKey(r.when, r.match), []byte{}))
	}
	if r.seq%checkpointEvery == 0 {
		err = errors.Join(err, checkpoint(tx))
	}
	if err == nil {
		l.staged[r.match] = r.head
	}
	return err
}
