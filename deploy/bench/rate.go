//go:build linux

package main

import (
	"context"
	"log"
	"time"

	"motus-arena/deploy/internal/load"
)

const tolerableP99 = 50 * time.Millisecond

// rate has nothing to do after steady, which saves a warm-up by going on to climb.
func (b *bench) rate(ctx context.Context, name string) error {
	if b.chosen("steady") {
		return nil
	}
	return b.with(ctx, name, func(s *server) error {
		if err := b.warmUp(ctx, s, b.scaled(steadyDuels)); err != nil {
			return err
		}
		return b.climb(ctx, s)
	})
}

func (b *bench) climb(ctx context.Context, s *server) error {
	rate, err := highest(b.scaled(2*steadyRate), func(rate int) (bool, error) {
		s.fleet.Play(ctx, rate, b.window/10)
		tally, err := b.collect(ctx, s)
		p99 := load.Quantile(tally.Latencies, 0.99)
		log.Printf("  %d moves a second: p99 %v", rate, p99)
		return p99 < tolerableP99, err
	})
	if err == nil {
		b.figures.set(highestRate, s.name, float64(rate))
	}
	return err
}

// highest returns a rate that holds, within an eighth of one that does not. It
// doubles from first and then bisects, and gives 0 if first/8 does not hold.
func highest(first int, holds func(rate int) (bool, error)) (int, error) {
	good, bad := 0, 0
	for rate := first; ; {
		ok, err := holds(rate)
		if err != nil {
			return 0, err
		}
		if ok {
			good = rate
		} else {
			bad = rate
		}
		switch {
		case bad == 0:
			rate *= 2
		case bad-good <= max(1, good/8), bad <= first/8:
			return good, nil
		default:
			rate = (good + bad) / 2
		}
	}
}
