//go:build linux

package main

import (
	"context"
	"fmt"
	"log"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"motus-arena/deploy/internal/load"
)

const (
	expiringTurns = 5000
	// waves of duels start a second apart, each with turns a second shorter
	// than the one before, so that all their first turns end together.
	waves = 5
	// waveLength leaves some of each second for the server to start the duels.
	waveLength = 900 * time.Millisecond
	// grace is what the rules allow beyond a turn.
	grace = 300 * time.Millisecond
)

// turnOf returns the seconds a turn of the duels in a wave.
func turnOf(wave int) int { return waves + 1 - wave }

// expiries notes when each room's first turn was to end, and when a player
// learnt that it had.
type expiries struct {
	// all is closed once every room has timed out.
	all   chan struct{}
	rooms int

	mu           sync.Mutex
	began, heard map[string]time.Time
}

func (e *expiries) observe(event load.Event, received time.Time) {
	e.mu.Lock()
	defer e.mu.Unlock()
	switch {
	case event.Type == "round" && e.began[event.Code].IsZero():
		e.began[event.Code] = time.UnixMilli(event.At)
	case event.Type == "timeout" && e.heard[event.Code].IsZero():
		if e.heard[event.Code] = received; len(e.heard) == e.rooms {
			close(e.all)
		}
	}
}

func (b *bench) timeouts(ctx context.Context, name string) error {
	return b.with(ctx, name, func(s *server) error {
		perWave := b.scaled(expiringTurns / waves)
		seen := &expiries{
			all: make(chan struct{}), rooms: waves * perWave,
			began: map[string]time.Time{}, heard: map[string]time.Time{},
		}
		s.fleet.Observe = seen.observe
		if err := startWaves(ctx, s.fleet, perWave); err != nil {
			return err
		}
		select {
		case <-seen.all:
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(patience):
			return fmt.Errorf("some of %d turns never timed out", seen.rooms)
		}
		b.figures.add(lostEvents, name, s.fleet.Collect(ctx).Lost)
		s.fleet.Close()

		var deadlines []time.Time
		var lateness []time.Duration
		for i, duel := range s.fleet.Duels {
			deadline := seen.began[duel.Code()].Add(time.Duration(turnOf(i/perWave))*time.Second + grace)
			deadlines, lateness = append(deadlines, deadline), append(lateness, seen.heard[duel.Code()].Sub(deadline))
		}
		slices.SortFunc(deadlines, time.Time.Compare)
		span := deadlines[len(deadlines)-1].Sub(deadlines[0])
		log.Printf("  %d deadlines within %v: late by %v at least, %v at the median",
			seen.rooms, span, slices.Min(lateness), load.Quantile(lateness, 0.5))
		b.figures.set(timeoutP99, name, milliseconds(load.Quantile(lateness, 0.99)))
		b.figures.set(deadlineSpan, name, milliseconds(span))
		return nil
	})
}

// startWaves opens every room, and then has the second players join on schedule.
func startWaves(ctx context.Context, fleet *load.Fleet, perWave int) error {
	fleet.Duels = make([]*load.Duel, waves*perWave)
	err := load.Each(ctx, len(fleet.Duels), func(ctx context.Context, i int) (err error) {
		fleet.Duels[i], err = fleet.Create(ctx, load.Command{"turn": turnOf(i / perWave), "pause": 0})
		return err
	})
	if err != nil {
		return err
	}
	var joins errgroup.Group
	start := time.Now()
	for i, duel := range fleet.Duels {
		wave, rank := time.Duration(i/perWave), time.Duration(i%perWave)
		load.SleepUntil(start.Add(wave*time.Second + rank*waveLength/time.Duration(perWave)))
		joins.Go(func() error { return duel.Join(ctx) })
	}
	return joins.Wait()
}
