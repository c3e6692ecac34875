package boltstore

import (
	"bytes"
	"context"
	"time"

	"go.etcd.io/bbolt"
)

// A step of a sweep is short, since moves share its commit, and an open snapshot
// keeps the file from growing.
const (
	stepReads   = 10_000
	stepDeletes = 100
)

// Sweep implements [lobby.Store]. It reads every key: an index of expiries
// would double the cost of each write to speed up an hourly job.
func (s *Store) Sweep(ctx context.Context) error {
	for from := []byte{}; from != nil; {
		var expired [][]byte
		err := s.view(ctx, func(tx *bbolt.Tx) error {
			expired, from = findExpired(tx.Bucket(valuesBucket).Cursor(), from)
			return nil
		})
		if err == nil && len(expired) > 0 {
			err = s.db.Update(ctx, func(tx *bbolt.Tx) error { return deleteExpired(tx.Bucket(valuesBucket), expired) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// findExpired returns a nil next at the end of the bucket.
func findExpired(cursor *bbolt.Cursor, from []byte) (expired [][]byte, next []byte) {
	now := time.Now()
	key, packed := cursor.Seek(from)
	for reads := 0; key != nil && reads < stepReads && len(expired) < stepDeletes; reads++ {
		if value, _ := unpack(packed, now); value == nil {
			expired = append(expired, bytes.Clone(key))
		}
		key, packed = cursor.Next()
	}
	return expired, bytes.Clone(key)
}

// deleteExpired spares the keys that have been written since they were found.
func deleteExpired(values *bbolt.Bucket, keys [][]byte) error {
	now := time.Now()
	for _, key := range keys {
		if value, _ := unpack(values.Get(key), now); value == nil {
			if err := values.Delete(key); err != nil {
				return err
			}
		}
	}
	return nil
}
