package main

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"

	"motus-arena/cmd/arena/internal/admin"
	"motus-arena/engine/words"
	"motus-arena/internal/boltdb"
	"motus-arena/lobby"
	"motus-arena/web"
)

// moderationTimeout bounds the wait for a store that does not answer.
const moderationTimeout = 10 * time.Second

// localOperator acts on a store that this process has open.
type localOperator struct {
	*lobby.Lobby
	embedded *boltdb.DB
}

func (n *node) operator() admin.Operator { return localOperator{n.lobby, n.store.embedded} }

func (o localOperator) Backup(_ context.Context, w io.Writer) error { return o.embedded.Backup(w) }

// operate passes do the server that runs on the data folder, if one does, and
// otherwise the store itself.
func operate(ctx context.Context, flags storeFlags, do func(admin.Operator) error) error {
	if flags.redis == "" {
		if server, running := admin.Dial(ctx, flags.data); running {
			return do(server)
		}
		if err := flags.needEmbedded(); err != nil {
			return err
		}
	}
	state, err := flags.open(ctx)
	if err != nil {
		return err
	}
	return errors.Join(do(newNode(state, words.Builtin(), web.Config{}).operator()), state.close())
}

func backupCommand(args []string) int {
	c := newCommand("backup", "FILE", "Write a consistent copy of the embedded store to FILE, whether or not the server runs.", "arena backup arena-monday.db")
	var flags storeFlags
	flags.addData(c)
	return c.run(args, func(operands []string) error {
		if len(operands) != 1 {
			return misuse("want the file to write")
		}
		ctx, path := context.Background(), operands[0]
		if sameFile(path, boltdb.Path(flags.data)) {
			return misuse("%s is the store itself", path)
		}
		return operate(ctx, flags, func(operator admin.Operator) error {
			return replaceFile(path, func(w io.Writer) error { return operator.Backup(ctx, w) })
		})
	})
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// replaceFile writes path whole or not at all, so a failed backup keeps the last.
func replaceFile(path string, write func(io.Writer) error) error {
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.part")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(write(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

func restoreCommand(args []string) int {
	c := newCommand("restore", "FILE", "Replace the embedded store with the backup in FILE. The server must be stopped.", "arena restore arena-monday.db")
	var flags storeFlags
	flags.addData(c)
	return c.run(args, func(operands []string) error {
		if len(operands) != 1 {
			return misuse("want the file to read")
		}
		backup, err := os.Open(operands[0])
		if err != nil {
			return err
		}
		defer backup.Close()
		return boltdb.Restore(flags.data, backup)
	})
}

func playerCommand(args []string) int {
	c := newCommand("player", "rename ID NAME | remove ID",
		"Give a player a name that they cannot change, or delete them, whether or not the server runs.\n"+
			"The ID is in the address of their profile, and in /api/leaderboard.",
		`arena player rename ghdvo63g22zqqvumwfqy "Joueur renommé"`)
	var flags storeFlags
	flags.addData(c)
	flags.addRedis(c)
	return c.run(args, func(operands []string) error {
		ctx, cancel := context.WithTimeout(context.Background(), moderationTimeout)
		defer cancel()
		switch {
		case len(operands) == 3 && operands[0] == "rename":
			return operate(ctx, flags, func(o admin.Operator) error { return o.Moderate(ctx, operands[1], operands[2]) })
		case len(operands) == 2 && operands[0] == "remove":
			return operate(ctx, flags, func(o admin.Operator) error { return o.Delete(ctx, operands[1]) })
		default:
			return misuse("want rename ID NAME, or remove ID")
		}
	})
}
