package match

import (
	"context"
	"errors"
	"slices"
	"time"

	"motus-arena/engine"
)

// longestSleep only bounds the timer of an actor that waits for nothing.
const longestSleep = time.Hour

// advance does the next thing that the match calls for with nobody asking, and
// sets the alarm for the one after.
func (a *actor) advance(ctx context.Context) {
	now, before := a.hub.Now(), a.match.position
	a.alarm = now.Add(longestSleep)
	err := ErrUnavailable
	if a.hub.Available() {
		err = a.step(ctx)
	}
	switch {
	case errors.Is(err, ErrNotFound):
	case errors.Is(err, ErrConflict), err == nil && a.match.position != before:
		a.wakeAt(now)
	case err != nil:
		a.warn("a match could not advance; trying again", err)
		a.wakeAt(a.hub.Now().Add(retryDelay))
	}
}

// step commits at most one entry, and never decides again on a conflict: what
// was due may no longer be.
func (a *actor) step(ctx context.Context) error {
	if err := a.refresh(ctx); err != nil {
		return err
	}
	if err := a.sharePresence(ctx); err != nil {
		return err
	}
	a.driveBot()
	switch view := &a.match.View; {
	case view.Phase == engine.Waiting && view.FreeSeat() == engine.NoSeat && a.presence.ready():
		return a.start(ctx)
	case view.Phase != engine.Over:
		return a.tick(ctx)
	case !view.Settled:
		return a.settle(ctx)
	default:
		return a.rematch(ctx)
	}
}

func (a *actor) start(ctx context.Context) (err error) {
	cmd := command(engine.Start)
	if settings := a.match.View.Settings; settings.Public || settings.Rated {
		if cmd.Unrated, err = a.hub.lobby.Opening(ctx, new(a.match.Record)); err != nil {
			return err
		}
	}
	_, err = a.attempt(ctx, cmd)
	return err
}

func (a *actor) settle(ctx context.Context) (err error) {
	cmd := command(engine.Settle)
	if cmd.Ratings, err = a.hub.lobby.Settle(ctx, new(a.match.Record)); err != nil {
		return err
	}
	_, err = a.attempt(ctx, cmd)
	return err
}

// rematch moves the followers on to the next match once every player has asked
// for it. The server's bot asks as soon as its opponent has.
func (a *actor) rematch(ctx context.Context) error {
	view := &a.match.View
	asked := view.Rematch[:len(view.Players)]
	if seat := slices.Index(asked, false); seat >= 0 {
		if player := view.Players[seat]; player.Level > 0 && slices.Contains(asked, true) {
			_, err := a.attempt(ctx, engine.Command{Verb: engine.Rematch, Player: player})
			return err
		}
		return nil
	}
	if len(a.members) == 0 {
		return nil
	}
	next, err := a.hub.lobby.Rematch(ctx, new(a.match.Record))
	if err != nil {
		return err
	}
	return a.hub.ask(ctx, next, request{purpose: toInherit, heirs: slices.Clone(a.members), ancestor: a}).err
}
