package lobby

import (
	"context"

	"motus-arena/engine"
)

// Waiter is a socket in the queue. It must be comparable, and its methods must
// not block. They may be called before [Lobby.Queue] returns, and shortly after
// [Lobby.Unqueue] has.
type Waiter interface {
	// Waiting says that the number of players in the queue has changed.
	Waiting(count int)
	// Paired ends the ticket. The room's match exists, and the player has a seat.
	Paired(room Room)
}

func quickSetup() engine.Setup {
	s := engine.Defaults(engine.Duel)
	s.Public, s.Rated = true, true
	return engine.Setup{Settings: s, Quick: true}
}

// Queue enters p in quick match, and returns how many are waiting, p included.
// A player has one ticket, however many waiters and nodes. After an error, w is
// not in the queue.
func (l *Lobby) Queue(ctx context.Context, p engine.Player, w Waiter) (waiting int, err error) {
	defer func() {
		if err != nil {
			l.Unqueue(p.ID, w)
		}
	}()
	if _, err := l.pool(quickSetup()); err != nil {
		return 0, err
	}
	r, err := l.record(ctx, p.ID)
	if err != nil {
		return 0, err
	}
	return l.matchmaker.ask(ctx, request{verb: enter, player: r.named(p), rating: r.rating().Points(), waiter: w})
}

// Cancel drops a player's ticket, on every node.
func (l *Lobby) Cancel(ctx context.Context, id string) error {
	_, err := l.matchmaker.ask(ctx, request{verb: cancel, player: engine.Player{ID: id}})
	return err
}

// Unqueue forgets w, and drops the player's ticket with their last waiter. It
// does not block.
func (l *Lobby) Unqueue(id string, w Waiter) {
	l.matchmaker.post(request{verb: leave, player: engine.Player{ID: id}, waiter: w})
}

// createQuick creates the duel of a pairing. Both players' nodes do.
func (l *Lobby) createQuick(ctx context.Context, paired pairing) error {
	setup := quickSetup()
	pool, err := l.pool(setup)
	if err != nil {
		return err
	}
	setup.Code, setup.Secrets = paired.Room.Code, engine.Draw(newRand(), pool, secretCount(setup.Settings), nil)
	if err := l.admit(ctx, paired.Room.Match, &paired.Players[0], &paired.Players[1]); err != nil {
		return err
	}
	return l.matches.Create(ctx, paired.Room.Match, setup, paired.Players[:])
}
