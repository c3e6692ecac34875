package boltdb

import (
	"context"
	"errors"
	"runtime"
	"strconv"
	"sync"
	"testing"

	"go.etcd.io/bbolt"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func open(t *testing.T, dir string) *DB {
	t.Helper()
	db, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func put(key, value string) func(*bbolt.Tx) error {
	return func(tx *bbolt.Tx) error {
		bucket, err := tx.CreateBucketIfNotExists([]byte("test"))
		if err != nil {
			return err
		}
		return bucket.Put([]byte(key), []byte(value))
	}
}

func get(t *testing.T, db *DB, key string) (value string) {
	t.Helper()
	must(t, db.View(func(tx *bbolt.Tx) error {
		value = string(tx.Bucket([]byte("test")).Get([]byte(key)))
		return nil
	}))
	return value
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// hold keeps the writer busy until the function that it returns is called.
func hold(t *testing.T, db *DB) (release func()) {
	t.Helper()
	held, released, done := make(chan struct{}), make(chan struct{}), make(chan error)
	go func() {
		done <- db.Update(t.Context(), func(tx *bbolt.Tx) error {
			close(held)
			<-released
			return put("held", "yes")(tx)
		})
	}()
	<-held
	return func() {
		close(released)
		must(t, <-done)
	}
}

func TestWaitingWritesShareACommitAndFailAlone(t *testing.T) {
	db := open(t, t.TempDir())
	release := hold(t, db)
	refused := errors.New("refused")
	const writes = 60
	var (
		calls sync.WaitGroup
		errs  [writes]error
		txs   [writes]int
	)
	for i := range writes {
		calls.Go(func() {
			errs[i] = db.Update(t.Context(), func(tx *bbolt.Tx) error {
				txs[i] = tx.ID()
				err := put(strconv.Itoa(i), "written")(tx)
				switch i % 3 {
				case 1:
					return refused
				case 2:
					panic("bug")
				}
				return err
			})
		})
	}
	for len(db.writes) < writes {
		runtime.Gosched()
	}
	release()
	calls.Wait()
	for i, err := range errs {
		stored := get(t, db, strconv.Itoa(i)) != ""
		if stored != (i%3 == 0) || stored != (err == nil) || errors.Is(err, refused) != (i%3 == 1) {
			t.Errorf("write %d: stored is %v, after the error %v", i, stored, err)
		}
		if txs[i] != txs[0] {
			t.Errorf("write %d was in transaction %d, not %d", i, txs[i], txs[0])
		}
	}
}

func TestAWriteThatWasGivenUpIsDropped(t *testing.T) {
	db := open(t, t.TempDir())
	release := hold(t, db)
	ctx, cancel := context.WithCancel(t.Context())
	result := make(chan error)
	go func() { result <- db.Update(ctx, put("late", "yes")) }()
	for len(db.writes) == 0 {
		runtime.Gosched()
	}
	cancel()
	if err := <-result; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	release()
	must(t, db.Update(t.Context(), put("next", "yes")))
	if get(t, db, "late") != "" {
		t.Error("it was stored")
	}
}

func TestAClosedStoreRefusesWrites(t *testing.T) {
	db := open(t, t.TempDir())
	must(t, db.Close())
	if err := db.Update(t.Context(), put("k", "v")); !errors.Is(err, ErrClosed) {
		t.Errorf("got %v", err)
	}
}
