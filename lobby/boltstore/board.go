package boltstore

import (
	"bytes"
	"context"
	"encoding/binary"
	"iter"
	"slices"

	"go.etcd.io/bbolt"

	"motus-arena/lobby"
)

// A B+tree cannot tell how many keys come before one, so a board is also a tree
// of counts. A member's path is its order, in two bytes, then the member itself.
// Each key of the board's bucket starts with a byte that says what it is:
//
//	0 to 4    that many bytes of a path → how many paths begin so
//	leaf      a whole path              → 1
//	byMember  a member                  → its path
//
// Counting goes two bytes into the members, because thousands of players may
// share a rating. A walk down the tree reads at most 256 counts a level.
const (
	orderLen = 2
	leaf     = orderLen + 3
	byMember = leaf + 1
)

type board struct{ *bbolt.Bucket }

func boardKey(kind byte, rest []byte) []byte { return append([]byte{kind}, rest...) }

// ancestor returns the part of path that is counted at a level.
func ancestor(path []byte, level byte) []byte {
	if level == leaf {
		return path
	}
	return path[:level]
}

func decodeCount(value []byte) int {
	count, _ := binary.Varint(value)
	return int(count)
}

func place(tx *bbolt.Tx, placing lobby.Placing) error {
	bucket, err := tx.Bucket(boardsBucket).CreateBucketIfNotExists([]byte(placing.Board))
	if err != nil {
		return err
	}
	b, key := board{bucket}, boardKey(byMember, []byte(placing.Member))
	if old := b.Get(key); old != nil {
		if err := b.count(old, -1); err != nil {
			return err
		}
	}
	if placing.Remove {
		return b.Delete(key)
	}
	path := append(binary.BigEndian.AppendUint16(nil, placing.Order), placing.Member...)
	if err := b.count(path, +1); err != nil {
		return err
	}
	return b.Put(key, path)
}

// count adds delta to the counts along path, and drops those that reach zero.
func (b board) count(path []byte, delta int) (err error) {
	for level := byte(0); level <= leaf && err == nil; level++ {
		key := boardKey(level, ancestor(path, level))
		if count := decodeCount(b.Get(key)) + delta; count == 0 {
			err = b.Delete(key)
		} else {
			err = b.Put(key, binary.AppendVarint(nil, int64(count)))
		}
	}
	return err
}

// from yields the paths or parts of paths of a level, with their counts, from
// the first that is not before start.
func (b board) from(level byte, start []byte) iter.Seq2[[]byte, int] {
	return func(yield func([]byte, int) bool) {
		cursor := b.Cursor()
		key, value := cursor.Seek(boardKey(level, start))
		for key != nil && key[0] == level && yield(key[1:], decodeCount(value)) {
			key, value = cursor.Next()
		}
	}
}

// before counts the paths that come before path.
func (b board) before(path []byte) (sum int) {
	for level := byte(1); level <= leaf; level++ {
		for sibling, count := range b.from(level, ancestor(path, level-1)) {
			if bytes.Equal(sibling, ancestor(path, level)) {
				break
			}
			sum += count
		}
	}
	return sum
}

// at returns the path that has offset others before it. There must be one.
func (b board) at(offset int) (path []byte) {
	for level := byte(1); level <= leaf; level++ {
		for child, count := range b.from(level, path) {
			if offset < count {
				path = child
				break
			}
			offset -= count
		}
	}
	return path
}

// viewBoard does not call fn for a board that has never had a member.
func (s *Store) viewBoard(ctx context.Context, name string, fn func(board)) error {
	return s.view(ctx, func(tx *bbolt.Tx) error {
		if bucket := tx.Bucket(boardsBucket).Bucket([]byte(name)); bucket != nil {
			fn(board{bucket})
		}
		return nil
	})
}

// Page implements [lobby.Store].
func (s *Store) Page(ctx context.Context, name string, offset, limit int) (members []string, total int, err error) {
	err = s.viewBoard(ctx, name, func(b board) {
		if total = decodeCount(b.Get(boardKey(0, nil))); offset >= total {
			return
		}
		members = slices.Grow(members, min(limit, total-offset))
		for path := range b.from(leaf, b.at(offset)) {
			if len(members) == limit {
				break
			}
			members = append(members, string(path[orderLen:]))
		}
	})
	return members, total, err
}

// Rank implements [lobby.Store].
func (s *Store) Rank(ctx context.Context, name, member string) (rank int, err error) {
	err = s.viewBoard(ctx, name, func(b board) {
		if path := b.Get(boardKey(byMember, []byte(member))); path != nil {
			rank = b.before(path) + 1
		}
	})
	return rank, err
}
