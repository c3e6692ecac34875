package boltlog

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/google/uuid"
	"go.etcd.io/bbolt"
)

const (
	expireEvery = time.Minute
	// expireBatch keeps short the commits that moves share with erasures.
	expireBatch = 16
)

// Run erases the matches that have expired until ctx ends, and then returns nil.
// A failure, such as a full disk, is logged and tried again: it stops no match.
func (l *Log) Run(ctx context.Context) error {
	ticker := time.NewTicker(expireEvery)
	defer ticker.Stop()
	for {
		if err := l.expire(ctx); err != nil && ctx.Err() == nil {
			slog.ErrorContext(ctx, "cannot erase expired matches", "error", err)
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return nil
		}
	}
}

func (l *Log) expire(ctx context.Context) error {
	for {
		var ids []uuid.UUID
		err := l.db.View(func(tx *bbolt.Tx) error {
			ids = firstExpired(tx)
			return nil
		})
		if err != nil || len(ids) == 0 {
			return err
		}
		err = l.db.Update(ctx, func(tx *bbolt.Tx) error {
			var failed error
			for _, id := range firstExpired(tx) {
				h, err := closedHead(tx, id)
				if err == nil && h.seq == 0 {
					err = errDamaged
				}
				failed = errors.Join(failed, err, erase(tx, id, h))
			}
			return failed
		})
		if err != nil {
			return err
		}
	}
}

func firstExpired(tx *bbolt.Tx) []uuid.UUID {
	var ids []uuid.UUID
	last := expiryKey(time.Now().UnixMilli(), uuid.Max)
	cursor := tx.Bucket(expiryBucket).Cursor()
	for key, _ := cursor.First(); key != nil && bytes.Compare(key, last) <= 0 && len(ids) < expireBatch; key, _ = cursor.Next() {
		ids = append(ids, uuid.UUID(key[8:]))
	}
	return ids
}

// erase deletes a settled match whole, so that no replay meets half of one.
func erase(tx *bbolt.Tx, id uuid.UUID, h head) error {
	journal := tx.Bucket(journalBucket)
	var failed error
	err := walkBack(tx, h, func(r record) bool {
		failed = journal.Delete(seqKey(r.seq))
		return failed == nil
	})
	return errors.Join(err, failed, unlist(tx, id, h))
}

func unlist(tx *bbolt.Tx, id uuid.UUID, h head) error {
	return errors.Join(tx.Bucket(closedBucket).Delete(id[:]), tx.Bucket(expiryBucket).Delete(expiryKey(h.when, id)))
}
