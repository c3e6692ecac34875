package boltdb

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.etcd.io/bbolt"
)

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got the error %v, want one with %q", err, part)
		}
	}
}

func stampNewer(tx *bbolt.Tx) error { return tx.Bucket(metaBucket).Put(versionKey, []byte("2")) }

func TestOpenCreatesTheFolderAndFindsItAgain(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "new", "data")
	db := open(t, dir)
	must(t, db.Update(t.Context(), put("k", "v")))
	must(t, db.Close())
	if got := get(t, open(t, dir), "k"); got != "v" {
		t.Errorf("got %q", got)
	}
}

func TestOpenRefusesAFolderInUse(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	open(t, dir)
	_, err := Open(dir)
	if wantError(t, err, dir); !errors.Is(err, ErrLocked) {
		t.Errorf("got %v", err)
	}
}

func TestOpenNamesWhatItCannotUse(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	path := filepath.Join(dir, fileName)
	must(t, os.WriteFile(path, []byte(strings.Repeat("not a store\n", 2000)), 0o600))
	_, err := Open(dir)
	wantError(t, err, dir, "invalid database")
	_, err = Open(path)
	wantError(t, err, "creating the data folder", path)
}

func TestOpenRefusesNewerAndForeignFiles(t *testing.T) {
	t.Parallel()
	for message, change := range map[string]func(*bbolt.Tx) error{
		"has format 2":       stampNewer,
		"not an Arena store": func(tx *bbolt.Tx) error { return errors.Join(put("k", "v")(tx), tx.DeleteBucket(metaBucket)) },
	} {
		dir := t.TempDir()
		db := open(t, dir)
		must(t, db.Update(t.Context(), change))
		must(t, db.Close())
		_, err := Open(dir)
		wantError(t, err, message)
	}
}
