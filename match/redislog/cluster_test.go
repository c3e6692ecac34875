package redislog

import (
	"context"
	"fmt"
	"reflect"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"motus-arena/internal/testenv"
	"motus-arena/match"
	"motus-arena/match/internal/logtest"
)

func renew(t *testing.T, log *Log, term time.Duration, interrupted bool) match.Roster {
	t.Helper()
	roster, err := log.Renew(t.Context(), term, interrupted)
	if err != nil {
		t.Fatal(err)
	}
	return roster
}

func TestALeaseRestartsOnlyAfterAnInterruption(t *testing.T) {
	t.Parallel()
	log := open(t, testenv.StartRedis(t).URL)
	var since time.Time
	for i, step := range []struct {
		term                  time.Duration
		interrupted, restarts bool
	}{
		{time.Hour, false, true},
		{time.Hour, false, false},
		{time.Hour, true, true},
		{0, false, false},
		{time.Hour, false, true},
	} {
		roster := renew(t, log, step.term, step.interrupted)
		if step.restarts {
			since = roster.Now
		}
		if want := (match.Lease{Since: since, Until: roster.Now.Add(step.term)}); roster.Own != want || time.Since(roster.Now).Abs() > time.Minute {
			t.Errorf("step %d: got %+v, want %+v", i, roster, want)
		}
	}
}

func TestTheRosterKeepsAStoppedNodeForAnHour(t *testing.T) {
	t.Parallel()
	url := testenv.StartRedis(t).URL
	log, other := open(t, url), open(t, url)
	stopped := renew(t, other, 0, false).Own
	longAgo := time.Now().Add(-keepLease - time.Minute).UnixMicro()
	logtest.Want(t, log.db.Client().HSet(t.Context(), "arena:nodes", "old", fmt.Sprint(longAgo, longAgo)).Err(), nil)

	if got := renew(t, log, time.Hour, false).Others; !reflect.DeepEqual(got, map[string]match.Lease{other.node: stopped}) {
		t.Errorf("the others are %v", got)
	}
	if log.db.Client().HExists(t.Context(), "arena:nodes", "old").Val() {
		t.Error("the old lease is still stored")
	}
}

// news is one call from Listen. The zero news is that of connected.
type news struct {
	id     uuid.UUID
	change match.Change
}

func listen(t *testing.T, log *Log) <-chan news {
	t.Helper()
	heard := make(chan news, 100)
	ctx, stop := context.WithCancel(t.Context())
	var listener sync.WaitGroup
	listener.Go(func() {
		log.Listen(ctx, func(id uuid.UUID, change match.Change) { heard <- news{id, change} }, func() { heard <- news{} })
	})
	t.Cleanup(func() {
		stop()
		listener.Wait()
	})
	expect(t, heard, news{})
	return heard
}

// expect lets pass the reconnections that a loaded machine may cause.
func expect(t *testing.T, heard <-chan news, want news) {
	t.Helper()
	for {
		select {
		case got := <-heard:
			if got == want {
				return
			}
			if got != (news{}) {
				t.Fatalf("heard %v, want %v", got, want)
			}
		case <-time.After(30 * time.Second):
			t.Fatalf("never heard %v", want)
		}
	}
}

func TestANodeHearsOnlyOthersInItsOwnMatches(t *testing.T) {
	t.Parallel()
	url := testenv.StartRedis(t).URL
	log, other := open(t, url), open(t, url)
	heard := listen(t, log)
	shared, left, last := logtest.NewMatch(), logtest.NewMatch(), logtest.NewMatch()
	for _, m := range []*logtest.Match{shared, left, last} {
		logtest.Want(t, log.Announce(t.Context(), m.ID, []byte{}), nil)
	}
	logtest.Want(t, log.Announce(t.Context(), left.ID, nil), nil)

	shared.Append(t, log, logtest.DueIn(0))
	left.Append(t, other, logtest.DueIn(0))
	logtest.NewMatch().Append(t, other, logtest.DueIn(0))
	logtest.Want(t, other.Announce(t.Context(), last.ID, []byte("here")), nil)
	expect(t, heard, news{last.ID, match.PresenceChanged})

	shared.Append(t, other, logtest.DueIn(0))
	expect(t, heard, news{shared.ID, match.LogChanged})
	logtest.Want(t, other.Announce(t.Context(), last.ID, nil), nil)
	expect(t, heard, news{last.ID, match.PresenceChanged})
}

func TestPresenceIsThatOfTheOtherNodes(t *testing.T) {
	t.Parallel()
	url, id := testenv.StartRedis(t).URL, uuid.New()
	log, other := open(t, url), open(t, url)
	logtest.Want(t, log.Announce(t.Context(), id, []byte("own")), nil)
	for _, presence := range [][]byte{{0, 255}, {}, nil} {
		logtest.Want(t, other.Announce(t.Context(), id, presence), nil)
		want := map[string][]byte{}
		if presence != nil {
			want[other.node] = presence
		}
		if got, err := log.Presence(t.Context(), id); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, %v, want %v", got, err, want)
		}
	}
}

func TestListeningResumesAfterARestart(t *testing.T) {
	t.Parallel()
	server := testenv.StartDurableRedis(t)
	log, other, m := open(t, server.URL), open(t, server.URL), logtest.NewMatch()
	heard := listen(t, log)
	logtest.Want(t, log.Announce(t.Context(), m.ID, []byte{}), nil)
	server.Kill()
	server.Start()
	expect(t, heard, news{})
	m.Append(t, other, logtest.DueIn(0))
	expect(t, heard, news{m.ID, match.LogChanged})
}
