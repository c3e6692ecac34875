//go:build unix

package redisdb

import (
	"context"
	"errors"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"motus-arena/internal/testenv"
)

var (
	echo = NewScript(`return ARGV[1]`)
	set  = NewScript(`return redis.call('SET', KEYS[1], ARGV[1])`)
)

func open(t *testing.T, url string) *DB {
	t.Helper()
	db, err := Open(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func TestEachCallOfAPipelineGetsItsOwnReply(t *testing.T) {
	t.Parallel()
	db := open(t, testenv.StartRedis(t).URL)
	failing, silent := NewScript(`return redis.error_reply('NOPE')`), NewScript(`return nil`)
	var calls sync.WaitGroup
	for i := range 1000 {
		calls.Go(func() {
			if got, err := echo.Run(t.Context(), db, nil, i).Int(); got != i || err != nil {
				t.Errorf("call %d got %d, %v", i, got, err)
			}
		})
		calls.Go(func() {
			if err := failing.Run(t.Context(), db, nil).Err(); err == nil || !strings.Contains(err.Error(), "NOPE") {
				t.Errorf("a failing script gave %v", err)
			}
		})
		calls.Go(func() {
			if err := silent.Run(t.Context(), db, nil).Err(); !errors.Is(err, redis.Nil) {
				t.Errorf("a silent script gave %v", err)
			}
		})
	}
	calls.Wait()
}

func TestACallWaitsOutARestart(t *testing.T) {
	t.Parallel()
	server := testenv.StartRedis(t)
	db := open(t, server.URL)
	if err := echo.Run(t.Context(), db, nil, "before").Err(); err != nil {
		t.Fatal(err)
	}
	server.Kill()
	reply := make(chan *redis.Cmd)
	go func() { reply <- echo.Run(t.Context(), db, nil, "after") }()
	expectTimeout(t, db)
	server.Start()
	if got, err := (<-reply).Text(); got != "after" {
		t.Fatalf("got %q, %v", got, err)
	}
}

func TestACallWaitsUntilAReplicaIsPromoted(t *testing.T) {
	t.Parallel()
	db := open(t, testenv.StartRedis(t).URL)
	master := testenv.StartRedis(t)
	master.Kill()
	if err := db.Client().Do(t.Context(), "REPLICAOF", "127.0.0.1", master.Port()).Err(); err != nil {
		t.Fatal(err)
	}
	reply := make(chan error)
	go func() { reply <- set.Run(t.Context(), db, []string{"k"}, "v").Err() }()
	expectTimeout(t, db)
	if err := db.Client().Do(t.Context(), "REPLICAOF", "NO", "ONE").Err(); err != nil {
		t.Fatal(err)
	}
	if err := <-reply; err != nil {
		t.Fatal(err)
	}
}

func TestACallEndsWithItsContextWhileRedisIsFrozen(t *testing.T) {
	t.Parallel()
	server := testenv.StartRedis(t)
	db := open(t, server.URL)
	server.Signal(syscall.SIGSTOP)
	expectTimeout(t, db)
	server.Signal(syscall.SIGCONT)
	if got, err := echo.Run(t.Context(), db, nil, "awake").Text(); got != "awake" {
		t.Fatalf("got %q, %v", got, err)
	}
}

func TestCloseEndsWaitingCalls(t *testing.T) {
	t.Parallel()
	server := testenv.StartRedis(t)
	db := open(t, server.URL)
	server.Kill()
	reply := make(chan error)
	go func() { reply <- echo.Run(t.Context(), db, nil, "never").Err() }()
	_ = db.Close()
	if err := <-reply; !errors.Is(err, redis.ErrClosed) {
		t.Fatalf("got %v", err)
	}
}

func expectTimeout(t *testing.T, db *DB) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer cancel()
	if err := set.Run(ctx, db, []string{"other"}, "v").Err(); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatalf("got %v, want the context's error", err)
	}
}
