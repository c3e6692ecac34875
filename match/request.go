package match

import (
	"context"
	"errors"

	"motus-arena/engine"
)

// How many sockets may follow one match on one node. A player's commands can
// each cost the actor a read, so theirs are few.
const (
	maxSpectators = 10_000
	maxPerSeat    = 32
)

// ErrCrowded means that a match, or a seat, has all the sockets that a node allows.
var ErrCrowded = errors.New("match: too many followers")

type purpose int

const (
	// toPlay decides cmd.
	toPlay purpose = iota
	// toFollow attaches follower, after deciding cmd if it is a Join.
	toFollow
	// toShow sends follower the state.
	toShow
	// toInherit attaches the heirs, who come from the match before this one.
	toInherit
)

// request is a message to an actor. Its sender waits for the outcome.
type request struct {
	// ctx ends when the sender stops waiting.
	ctx   context.Context
	reply chan outcome

	purpose  purpose
	cmd      engine.Command
	follower *Follower
	// tag comes back in the Snapshot.
	tag any

	heirs    []member
	ancestor *actor
}

type outcome struct {
	// caused is whether the command caused events.
	caused bool
	err    error
}

func (r request) await(a *actor) outcome {
	select {
	case out := <-r.reply:
		return out
	case <-r.ctx.Done():
		return outcome{err: r.ctx.Err()}
	case <-a.done:
		select {
		case out := <-r.reply:
			return out
		default:
			return outcome{err: ErrUnavailable}
		}
	}
}

func (a *actor) handle(ctx context.Context, req *request) (out outcome) {
	if out.err = req.ctx.Err(); out.err == nil {
		out.err = a.refresh(ctx)
	}
	// The clock is checked before a move is decided or a state is shown.
	if out.err == nil {
		out.err = a.runClock(ctx)
	}
	if out.err != nil {
		return out
	}
	switch req.purpose {
	case toPlay:
		out.caused, out.err = a.play(ctx, req.cmd)
	case toFollow:
		out.err = a.follow(ctx, req)
	case toShow:
		out.err = a.show(ctx, req)
	case toInherit:
		a.inherit(req.heirs, req.ancestor)
	}
	return out
}

func (a *actor) follow(ctx context.Context, req *request) (err error) {
	view, player := &a.match.View, req.cmd.Player
	defer func(seq int) {
		// A member who was muted for a join that failed still needs what it missed.
		if err != nil && view.Seq != seq {
			a.showTo(req.follower, nil)
		}
	}(view.Seq)
	switch {
	case a.socketsIn(view.SeatOf(player.ID)) >= maxPerSeat:
		return ErrCrowded
	case req.cmd.Verb == engine.Join:
		// The joiner's state covers their own joined event, so they must not
		// get it, even if they were watching.
		a.muted = req.follower
		_, err = a.play(ctx, req.cmd)
		if a.muted = nil; err != nil {
			return err
		}
	case view.SeatOf(player.ID) != engine.NoSeat:
	case view.Settings.Game != engine.Duel:
		return engine.Refuse(engine.NoSuchRoom)
	case a.own.Spectators >= maxSpectators:
		return ErrCrowded
	}
	if !req.follower.moveTo(a, func(*actor) bool { return req.ctx.Err() == nil }) {
		return req.ctx.Err()
	}
	a.admit(req.follower, player.ID)
	a.countAttendance()
	a.showTo(req.follower, req.tag)
	return nil
}

// show reads the log first for a player, who may know of a move that this node
// has yet to hear of. Spectators are too many to cost a read each.
func (a *actor) show(ctx context.Context, req *request) error {
	if a.match.View.SeatOf(req.cmd.Player.ID) != engine.NoSeat {
		if err := a.catchUp(ctx); err != nil {
			return err
		}
	}
	a.showTo(req.follower, req.tag)
	return nil
}

func (a *actor) inherit(heirs []member, ancestor *actor) {
	for _, heir := range heirs {
		if heir.follower.moveTo(a, func(current *actor) bool { return current == ancestor }) {
			a.admit(heir.follower, heir.player)
		}
	}
	a.countAttendance()
	a.showWhere(func(m *member) bool { return !m.shown })
}
