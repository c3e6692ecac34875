package match

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"motus-arena/engine"
)

// botTurn is the goroutine, if any, that is playing the turn of a server's bot.
type botTurn struct {
	seq  int
	stop context.CancelFunc
}

func (b *botTurn) cancel() {
	if b.stop != nil {
		b.stop()
	}
	*b = botTurn{}
}

// driveBot has a bot think when its turn comes. Every node in the match does
// so, and the guess's seq lets only one of them play.
func (a *actor) driveBot() {
	view := &a.match.View
	if a.bot.seq == view.Seq {
		return
	}
	a.bot.cancel()
	if !a.turnRuns() || view.Players[view.Turn].Level == 0 {
		return
	}
	ctx, stop := context.WithCancel(a.hub.closing)
	a.bot = botTurn{seq: view.Seq, stop: stop}
	public := *view
	a.hub.running.Go(func() {
		if err := a.playBot(ctx, public); err != nil && ctx.Err() == nil {
			a.warn("a bot could not move", err)
		}
	})
}

// playBot runs off the actor, and sends it the same command as a person would.
func (a *actor) playBot(ctx context.Context, view engine.View) (err error) {
	// A position that breaks the solver would break each node that adopts it.
	defer func() {
		if failure := recover(); failure != nil {
			err = fmt.Errorf("panic: %v\n%s", failure, debug.Stack())
		}
	}()
	word, delay, err := a.hub.config.Bots.Move(ctx, a.id, view)
	if err != nil {
		return err
	}
	select {
	case <-time.After(turnStart(&view).Add(delay).Sub(a.hub.Now())):
	case <-ctx.Done():
		return nil
	}
	guess := engine.Command{Verb: engine.Guess, Player: view.Players[view.Turn], Word: word, Seq: &view.Seq}
	return a.hub.ask(ctx, a.id, request{purpose: toPlay, cmd: guess}).err
}
