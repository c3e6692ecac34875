package migrate

import (
	"errors"
	"fmt"
	"reflect"
	"testing"
	"time"

	"github.com/google/uuid"

	"motus-arena/internal/boltdb"
	"motus-arena/internal/redisdb"
	"motus-arena/internal/testenv"
	"motus-arena/lobby"
	"motus-arena/lobby/boltstore"
	"motus-arena/lobby/redisstore"
	"motus-arena/match"
	"motus-arena/match/boltlog"
	"motus-arena/match/redislog"
)

const size = 600

var soon = time.Now().Add(time.Hour).Truncate(time.Millisecond)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func matchID(i int) uuid.UUID { return uuid.NewSHA1(uuid.Nil, fmt.Append(nil, i)) }

func entries(i int) []match.Entry {
	return []match.Entry{{ID: 1, Data: []byte("first")}, {ID: 2, Data: fmt.Append(nil, i)}}
}

// source returns a store in which odd matches are settled and odd values expire.
func source(t *testing.T, size int) *boltdb.DB {
	db, err := boltdb.Open(t.TempDir())
	check(t, err)
	t.Cleanup(func() { _ = db.Close() })
	log, err := boltlog.Open(db)
	check(t, err)
	store, err := boltstore.Open(db)
	check(t, err)
	results := make(chan error)
	for i := range size {
		go func() {
			swap, next := lobby.Swap{Key: fmt.Sprint("key", i), New: fmt.Append(nil, i)}, match.Schedule{Due: soon}
			if i%2 == 1 {
				swap.Expires, next = soon, match.Schedule{Expires: soon}
			}
			results <- errors.Join(
				store.Commit(t.Context(), []lobby.Swap{swap}, []lobby.Placing{{Board: "board", Member: swap.Key, Order: uint16(i)}}),
				copyMatch(t.Context(), log, matchID(i), entries(i), next))
		}()
	}
	for range size {
		check(t, <-results)
	}
	return db
}

func target(t *testing.T) *redisdb.DB {
	db, err := redisdb.Open(t.Context(), testenv.StartRedis(t).URL)
	check(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// interrupt leaves Redis as a move that was cut short would.
func interrupt(t *testing.T, from *boltdb.DB, to *redisdb.DB) {
	_, err := Run(t.Context(), from, to)
	check(t, err)
	sum, err := fingerprint(from)
	check(t, err)
	client := to.Client()
	check(t, errors.Join(
		client.Set(t.Context(), to.Key(markerKey), sum, 0).Err(),
		client.Del(t.Context(), to.Key("lobby", "key1"), to.Key("lobby", "board", "board"), to.Key("log", matchID(1).String())).Err(),
		client.RPop(t.Context(), to.Key("log", matchID(2).String())).Err()))
}

func TestASecondRunFinishesAnInterruptedMove(t *testing.T) {
	from, to := source(t, size), target(t)
	interrupt(t, from, to)
	if report, err := Run(t.Context(), from, to); err != nil || report != (Report{Matches: size, Records: size}) {
		t.Fatalf("Run = %+v, %v", report, err)
	}

	log, store := redislog.New(to), redisstore.New(to)
	for _, i := range []int{0, 1, 2, 3, size - 1} {
		key := fmt.Sprint("key", i)
		stored, logErr := log.Read(t.Context(), matchID(i), match.Position{})
		values, valueErr := store.Get(t.Context(), key)
		rank, rankErr := store.Rank(t.Context(), "board", key)
		check(t, errors.Join(logErr, valueErr, rankErr))
		if !reflect.DeepEqual(stored, entries(i)) || string(values[0]) != fmt.Sprint(i) || rank != i+1 {
			t.Errorf("item %d has entries %v, value %q and rank %d", i, stored, values[0], rank)
		}
		for _, name := range []string{to.Key("lobby", key), to.Key("log", matchID(i).String())} {
			want := []int64{-1, soon.UnixMilli()}[i%2]
			if expires, _ := to.Client().Do(t.Context(), "PEXPIRETIME", name).Int64(); expires != want {
				t.Errorf("%s expires at %d, want %d", name, expires, want)
			}
		}
	}
	if due, err := log.Due(t.Context(), soon, size); len(due) != size/2 || err != nil {
		t.Errorf("%d matches are due (%v), want %d", len(due), err, size/2)
	}
}

func TestArenasAreNeverMixed(t *testing.T) {
	for name, test := range map[string]struct {
		prepare func(t *testing.T, from *boltdb.DB, to *redisdb.DB)
		want    error
	}{
		"another store was being moved": {func(t *testing.T, _ *boltdb.DB, to *redisdb.DB) { interrupt(t, source(t, 3), to) }, ErrOccupied},
		"someone has a record": {func(t *testing.T, _ *boltdb.DB, to *redisdb.DB) {
			check(t, redisstore.New(to).Commit(t.Context(), []lobby.Swap{{Key: "player:ab", New: []byte("{}")}}, nil))
		}, ErrOccupied},
		"someone has a match": {func(t *testing.T, _ *boltdb.DB, to *redisdb.DB) {
			check(t, copyMatch(t.Context(), redislog.New(to), uuid.New(), entries(0), match.Schedule{Due: soon}))
		}, ErrOccupied},
		"a server changed half a move": {func(t *testing.T, from *boltdb.DB, to *redisdb.DB) {
			interrupt(t, from, to)
			check(t, redisstore.New(to).Commit(t.Context(), []lobby.Swap{{Key: "key1", New: []byte("newer")}}, nil))
		}, ErrUsed},
	} {
		t.Run(name, func(t *testing.T) {
			from, to := source(t, 4), target(t)
			test.prepare(t, from, to)
			if _, err := Run(t.Context(), from, to); !errors.Is(err, test.want) {
				t.Errorf("Run = %v, want %v", err, test.want)
			}
		})
	}
}
