// Package boltlog keeps the logs of matches in the embedded store.
//
// All matches share one journal, in the order of their commits, so that a group
// of moves dirties only its last pages. Each record points to the previous one
// of its match. The heads of unsettled matches live in memory, and are rebuilt
// at start from a checkpoint and the records after it.
package boltlog

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"
	"go.etcd.io/bbolt"

	"motus-arena/internal/boltdb"
)

// checkpointEvery bounds the number of records that a start replays.
const checkpointEvery = 4096

// lookAhead spaces the scans of all unsettled matches.
const lookAhead = 30 * time.Minute

// Log is a [motus-arena/match.Log]. A store must have only one.
type Log struct {
	db *boltdb.DB

	// open holds the committed heads of unsettled matches. Only the store's
	// writer changes it, so the writer reads it without the lock.
	mu   sync.RWMutex
	open map[uuid.UUID]head
	// soon holds when each of those is due, if that is by horizon: most open
	// matches are rooms and grids that wait for days.
	soon    map[uuid.UUID]int64
	horizon int64

	// staged holds the heads written in stagedIn, which may yet be rolled back.
	// Both belong to the store's writer.
	staged   map[uuid.UUID]head
	stagedIn *bbolt.Tx
}

// Open loads the log in db. Its cost does not depend on the number of settled
// matches.
func Open(db *boltdb.DB) (*Log, error) {
	l := &Log{db: db, open: map[uuid.UUID]head{}, soon: map[uuid.UUID]int64{}, staged: map[uuid.UUID]head{}}
	err := db.Update(context.Background(), func(tx *bbolt.Tx) error {
		for _, name := range [][]byte{journalBucket, openBucket, closedBucket, expiryBucket} {
			if _, err := tx.CreateBucketIfNotExists(name); err != nil {
				return err
			}
		}
		if err := checkpoint(tx); err != nil {
			return err
		}
		return tx.Bucket(openBucket).ForEach(func(_, key []byte) error {
			r, err := recordAt(tx, key)
			l.open[r.match] = r.head
			return err
		})
	})
	if err != nil {
		return nil, fmt.Errorf("opening the match log: %w", err)
	}
	return l, nil
}

// checkpoint brings the open bucket up to the end of the journal. It only adds
// and moves heads: a match leaves that bucket in the commit that settles it.
func checkpoint(tx *bbolt.Tx) error {
	journal, open := tx.Bucket(journalBucket), tx.Bucket(openBucket)
	latest := map[uuid.UUID]uint64{}
	cursor := journal.Cursor()
	for key, value := cursor.Seek(seqKey(open.Sequence() + 1)); key != nil; key, value = cursor.Next() {
		r, err := decode(key, value)
		switch {
		case err != nil:
			return err
		case r.settled:
			delete(latest, r.match)
		default:
			latest[r.match] = r.seq
		}
	}
	// bbolt splits pages only at the commit: out of order, this is quadratic.
	var err error
	for _, id := range slices.SortedFunc(maps.Keys(latest), compareIDs) {
		err = errors.Join(err, open.Put(id[:], seqKey(latest[id])))
	}
	return errors.Join(err, open.SetSequence(journal.Sequence()))
}

func compareIDs(a, b uuid.UUID) int { return bytes.Compare(a[:], b[:]) }
