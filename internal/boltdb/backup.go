package boltdb

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"

	"go.etcd.io/bbolt"
)

// Backup writes a consistent copy of the store to w, while writes go on. It
// needs room for that copy in the data folder: an open snapshot keeps the file
// from growing, so it must not last as long as a slow w.
func (db *DB) Backup(w io.Writer) error {
	spool, err := os.CreateTemp(filepath.Dir(db.bolt.Path()), "backup-*.tmp")
	if err != nil {
		return err
	}
	defer discard(spool)
	var size int64
	err = db.View(func(tx *bbolt.Tx) (err error) {
		size, err = tx.WriteTo(spool)
		return err
	})
	if err != nil {
		return err
	}
	_, err = io.Copy(w, io.NewSectionReader(spool, 0, size))
	return err
}

// Restore replaces the store in dir, which no server may be using, with the
// backup in r. After an error, the old store is as it was.
func Restore(dir string, r io.Reader) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return fmt.Errorf("creating the data folder: %w", err)
	}
	spool, err := os.CreateTemp(dir, "restore-*.tmp")
	if err != nil {
		return err
	}
	defer discard(spool)
	size, err := io.Copy(spool, r)
	if err := errors.Join(err, spool.Sync(), spool.Close()); err != nil {
		return fmt.Errorf("copying the backup: %w", err)
	}
	if err := checkBackup(spool.Name(), size); err != nil {
		return fmt.Errorf("the backup cannot be used: %w", err)
	}

	// Only a lock matters here: a damaged store is what one restores over.
	path := filepath.Join(dir, fileName)
	if old, err := openFile(path, true); err == nil {
		_ = old.Close()
	} else if errors.Is(err, ErrLocked) {
		return fmt.Errorf("data folder %s: %w", dir, err)
	}
	return os.Rename(spool.Name(), path)
}

func discard(spool *os.File) {
	_ = spool.Close()
	_ = os.Remove(spool.Name())
}

// checkBackup checks the length, version and structure of a file. bbolt trusts
// its pages, and meets damaged ones with a panic or a memory fault.
func checkBackup(path string, size int64) (err error) {
	if size == 0 {
		return errors.New("it is empty")
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("it is damaged: %v", cause)
		}
	}()
	bolt, err := openFile(path, true)
	if err != nil {
		return err
	}
	defer bolt.Close()
	return bolt.View(func(tx *bbolt.Tx) error {
		if size < tx.Size() {
			return fmt.Errorf("it is cut short, at %d bytes of %d", size, tx.Size())
		}
		if err := checkVersion(tx); err != nil {
			return err
		}
		// Check has its own goroutine, where a fault is fatal: meet it here first.
		if err := tx.ForEach(func(_ []byte, b *bbolt.Bucket) error { return walk(b) }); err != nil {
			return err
		}
		var damage error
		for problem := range tx.Check() {
			damage = fmt.Errorf("it is damaged: %w", problem)
		}
		return damage
	})
}

func walk(bucket *bbolt.Bucket) error {
	return bucket.ForEachBucket(func(name []byte) error { return walk(bucket.Bucket(name)) })
}
