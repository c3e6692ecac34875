package match

import (
	"context"
	"errors"

	"motus-arena/engine"
)

// play decides cmd, commits its events and publishes them. If another node got
// there first, it catches up and decides again.
func (a *actor) play(ctx context.Context, cmd engine.Command) (caused bool, err error) {
	for {
		decidedAt := a.match.position
		caused, err = a.attempt(ctx, cmd)
		if caused || !mayBeOutdated(err) {
			return caused, err
		}
		if err := a.catchUp(ctx); err != nil {
			return false, err
		}
		if a.match.position == decidedAt {
			return false, err
		}
	}
}

// mayBeOutdated reports whether an attempt that caused nothing might have gone
// otherwise on a longer log. Who sits where is left out, so that a crowd
// cannot make the actor read.
func mayBeOutdated(err error) bool {
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		return refusal.Code != engine.Spectator && refusal.Code != engine.RoomFull
	}
	return err == nil || errors.Is(err, ErrConflict)
}

// attempt is one try of play, on the match as this actor knows it.
func (a *actor) attempt(ctx context.Context, cmd engine.Command) (caused bool, err error) {
	// A turn that started afresh is the same turn. Were a guess stale for that,
	// a store slow enough to restart turns would let nobody move.
	if seq := &a.match.View.Seq; cmd.Seq != nil && a.match.moved <= *cmd.Seq && *cmd.Seq < *seq {
		cmd.Seq = seq
	}
	events, err := a.match.game.Decide(cmd, a.hub.Now())
	if len(events) == 0 {
		return false, err
	}
	next, notices, err := a.hub.commit(ctx, a.match, events)
	if err != nil {
		// The log has moved on, or may hold the entry after all.
		a.pending.Or(uint32(logChanged))
		return false, err
	}
	a.match = next
	a.publish(notices)
	return true, nil
}

// catchUp applies and publishes whatever the log holds beyond this actor's
// position. If a failover has rewritten the log, it starts over from a state.
func (a *actor) catchUp(ctx context.Context) error {
	from := a.match
	entries, err := a.hub.config.Log.Read(ctx, a.id, from.position)
	if errors.Is(err, ErrDiverged) {
		from = a.hub.emptyReplica(a.id)
		entries, err = a.hub.config.Log.Read(ctx, a.id, from.position)
	}
	if errors.Is(err, ErrNotFound) {
		a.match = a.hub.emptyReplica(a.id)
		a.pending.Or(uint32(logChanged))
		a.dismiss()
	}
	if a.hub.noted(err) != nil || len(entries) == 0 {
		return err
	}
	next, notices, err := from.replay(entries)
	if err != nil {
		return err
	}
	a.match = next
	if from.game != nil {
		a.publish(notices)
		return nil
	}
	a.bot.cancel()
	a.countAttendance()
	a.showWhere(func(*member) bool { return true })
	return nil
}

// refresh acts on the signals received so far, and keeps them if it fails.
func (a *actor) refresh(ctx context.Context) (err error) {
	pending := signals(a.pending.Swap(0))
	if pending == 0 {
		return nil
	}
	a.countAttendance()
	// Announcing comes first: it is what subscribes this node to later changes.
	if pending&unannounced != 0 {
		err = a.announce(ctx)
	}
	if err == nil && pending&logChanged != 0 {
		err = a.catchUp(ctx)
	}
	if err == nil && pending&peersChanged != 0 {
		err = a.readPeers(ctx)
	}
	if err != nil {
		a.pending.Or(uint32(pending))
	}
	return err
}
