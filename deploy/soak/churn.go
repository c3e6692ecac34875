//go:build linux

package main

import (
	"context"
	"math/rand/v2"
	"time"

	"motus-arena/deploy/internal/load"
)

// passBy begins something, and vanishes without closing properly.
func (c crowd) passBy(ctx context.Context) error {
	visit := pick([]struct {
		command load.Command
		answer  string
	}{
		{load.Command{"type": "hello", "name": "Passant"}, "welcome"},
		{load.Command{"type": "create"}, "state"},
		{load.Command{"type": "create", "game": "solo"}, "state"},
		{load.Command{"type": "create", "game": "daily"}, "state"},
		{load.Command{"type": "create", "game": "pendu"}, "state"},
		{load.Command{"type": "create", "bot": 1, "turn": 5, "rounds": 1}, "state"},
		{load.Command{"type": "queue"}, "welcome"},
		{c.watchHonestRoom(), "state"},
	})
	socket, err := c.honest.Target.Enter(ctx, visit.command)
	if err != nil {
		return err
	}
	defer socket.Close()
	err = socket.Await(ctx, visit.answer)
	pause(ctx, rand.N(3*time.Second))
	return err
}

// abandonDuel plays a few moves, and leaves the rest to the clock.
func (c crowd) abandonDuel(ctx context.Context) error {
	fleet := &load.Fleet{Target: c.honest.Target, Dictionary: c.honest.Dictionary, Patience: c.honest.Patience}
	defer fleet.Close()
	if err := fleet.Open(ctx, 1, load.Command{"turn": 8}); err != nil {
		return err
	}
	return fleet.Duels[0].Rush(ctx, rand.IntN(8))
}
