//go:build linux

package main

import (
	"context"
	"fmt"
	"time"

	"motus-arena/deploy/internal/load"
)

const (
	audienceSize = 5000
	// watchedMoves fit in one round.
	watchedMoves = 11
	// quiet lets one broadcast finish before the next move.
	quiet = 200 * time.Millisecond
)

func (b *bench) spectators(ctx context.Context, name string) error {
	return b.with(ctx, name, func(s *server) error {
		if err := s.fleet.Open(ctx, 1, load.Command{"turn": 300, "tries": watchedMoves + 1}); err != nil {
			return err
		}
		duel := s.fleet.Duels[0]
		audience, err := s.fleet.Target.Watch(ctx, duel.Code(), b.scaled(audienceSize))
		if err != nil {
			return err
		}
		defer audience.Close()
		// Arena is still telling everyone how many they are.
		time.Sleep(time.Second)

		var toLast []time.Duration
		for range watchedMoves {
			time.Sleep(quiet)
			sent := time.Now()
			duel.Move(sent)
			moveCtx, cancel := context.WithTimeout(ctx, patience)
			last, missing := audience.Last(moveCtx)
			cancel()
			if missing > 0 {
				b.figures.add(lostEvents, name, missing)
				return fmt.Errorf("%d spectators missed a move", missing)
			}
			toLast = append(toLast, last.Sub(sent))
		}
		tally, err := b.collect(ctx, s)
		if err != nil {
			return err
		}
		b.figures.set(lastSpectator, name, milliseconds(load.Quantile(toLast, 0.5)))
		b.figures.set(watchedOpponent, name, milliseconds(load.Quantile(tally.Latencies, 0.5)))
		return nil
	})
}
