//go:build linux

package main

import (
	"context"
	"errors"
	"log"
	"sync/atomic"
	"time"

	"motus-arena/deploy/internal/load"
)

const (
	fewMatches  = 10_000
	manyMatches = 100_000
	starts      = 7
)

func (b *bench) startup(ctx context.Context, name string) error {
	return b.with(ctx, name, func(s *server) error {
		var firstFinished atomic.Pointer[string]
		s.fleet.Observe = func(event load.Event, _ time.Time) {
			if event.Type == "match_over" {
				firstFinished.CompareAndSwap(nil, &event.Match)
			}
		}
		stored := 0
		for _, stage := range []struct {
			figure  figure
			matches int
		}{{startWithFew, b.scaled(fewMatches)}, {startWithMany, b.scaled(manyMatches)}} {
			if err := b.finishMatches(ctx, s, stage.matches-stored); err != nil {
				return err
			}
			stored = stage.matches
			took, err := b.timeStarts(ctx, s)
			if err != nil {
				return err
			}
			// A store that had lost its matches would start quickly too.
			if history, err := s.fleet.Target.History(ctx, *firstFinished.Load()); len(history) == 0 {
				return errors.Join(errors.New("the first match is no longer stored"), err)
			}
			log.Printf("  %d matches: ready in %v", stored, took)
			b.figures.set(stage.figure, name, milliseconds(took))
		}
		return nil
	})
}

// finishMatches plays at least n duels to their end. They are the shortest
// there are: one round of two rows.
func (b *bench) finishMatches(ctx context.Context, s *server, n int) error {
	const rows = 2
	defer s.fleet.Close()
	rooms := min(n, 125)
	if err := s.fleet.Open(ctx, rooms, load.Command{"turn": 300, "rounds": 1, "tries": rows}); err != nil {
		return err
	}
	err := load.Each(ctx, rooms, func(ctx context.Context, i int) error {
		return s.fleet.Duels[i].Rush(ctx, rows*((n+rooms-1)/rooms))
	})
	_, lost := b.collect(ctx, s)
	return errors.Join(err, lost)
}

// timeStarts returns the median time from running the binary to its being ready.
func (b *bench) timeStarts(ctx context.Context, s *server) (time.Duration, error) {
	times := make([]time.Duration, starts)
	for i := range times {
		s.Stop()
		began := time.Now()
		if err := b.start(ctx, s); err != nil {
			return 0, err
		}
		times[i] = time.Since(began)
	}
	return load.Quantile(times, 0.5), nil
}
