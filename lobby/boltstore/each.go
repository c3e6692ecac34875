package boltstore

import (
	"bytes"
	"encoding/binary"
	"time"

	"go.etcd.io/bbolt"

	"motus-arena/lobby"
)

// Each calls fn with commits that together copy the lobby into an empty store,
// and stops at its first error. Each has one swap or one placing.
func (s *Store) Each(fn func([]lobby.Swap, []lobby.Placing) error) error {
	return s.db.View(func(tx *bbolt.Tx) error {
		err := tx.Bucket(valuesBucket).ForEach(func(key, packed []byte) error {
			value, expires := unpack(packed, time.Now())
			if value == nil {
				return nil
			}
			return fn([]lobby.Swap{{Key: string(key), New: bytes.Clone(value), Expires: expires}}, nil)
		})
		if err != nil {
			return err
		}
		boards := tx.Bucket(boardsBucket)
		return boards.ForEachBucket(func(name []byte) error {
			for path := range (board{boards.Bucket(name)}).from(leaf, nil) {
				placing := lobby.Placing{Board: string(name), Member: string(path[orderLen:]), Order: binary.BigEndian.Uint16(path)}
				if err := fn(nil, []lobby.Placing{placing}); err != nil {
					return err
				}
			}
			return nil
		})
	})
}
