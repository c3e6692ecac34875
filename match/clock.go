package match

import (
	"context"
	"errors"
	"time"

	"motus-arena/engine"
)

const (
	// reconnectWindow is how long after an outage a player is taken to be on their
	// way back, even one who has just arrived. It matters only for shorter turns.
	reconnectWindow = 5 * time.Second
	// youngTurn is how long a turn runs before it may start afresh. Otherwise a
	// store that is only slow would get more writes for each one that it missed.
	youngTurn = 2 * time.Second
)

// runClock acts on the deadline before a request is handled.
func (a *actor) runClock(ctx context.Context) error {
	for {
		err := a.tick(ctx)
		if !errors.Is(err, ErrConflict) {
			return err
		}
		if err := a.refresh(ctx); err != nil {
			return err
		}
	}
}

// tick expires the deadline if it has passed, unless the server is to blame:
// a turn that an outage has touched starts afresh instead.
func (a *actor) tick(ctx context.Context) error {
	now, due := a.hub.Now(), a.match.game.Due()
	if due.IsZero() {
		return nil
	}
	roster, steady := a.hub.steady(now)
	verdict := onTime
	if !now.Before(due) {
		verdict = expired
	}
	if a.turnRuns() {
		verdict = a.judgeTurn(roster, verdict)
	}
	switch grown := turnStart(&a.match.View).Add(youngTurn); {
	case verdict == onTime:
		a.wakeAt(due)
	case verdict == interrupted && now.Before(grown) && now.Before(a.match.View.Deadline):
		a.wakeAt(grown)
		a.wakeAt(a.match.View.Deadline)
	case verdict == undecided || !steady:
		a.wakeAt(now.Add(heartbeat / 2))
	case verdict == interrupted:
		_, err := a.attempt(ctx, command(engine.Resume))
		return err
	default:
		caused, err := a.attempt(ctx, command(engine.Expire))
		if caused {
			a.hub.config.Meter.Expired(a.hub.Now().Sub(due))
		} else if err == nil {
			a.wakeAt(due) // The clock was set back meanwhile.
		}
		return err
	}
	return nil
}

type verdict int

const (
	onTime verdict = iota
	expired
	interrupted
	// undecided is an expired turn whose mover's node may have just stopped.
	undecided
)

func (a *actor) turnRuns() bool {
	return a.match.View.Phase == engine.Playing && !a.match.View.Deadline.IsZero()
}

func turnStart(view *engine.View) time.Time {
	return view.Deadline.Add(-time.Duration(view.Settings.Turn) * time.Second)
}

// judgeTurn corrects what the clock alone says, for outages.
func (a *actor) judgeTurn(roster *Roster, byClock verdict) verdict {
	view := &a.match.View
	outage, heardUntil := a.moverService(roster)
	switch {
	case turnStart(view).Before(outage):
		return interrupted
	case byClock == onTime:
		return onTime
	case view.Players[view.Turn].Level > 0 && a.born.After(turnStart(view)):
		// No node was there to think for the server's bot.
		return interrupted
	case a.match.created.Before(outage) && view.Deadline.Before(outage.Add(reconnectWindow)):
		return interrupted
	case !heardUntil.IsZero() && heardUntil.Before(a.match.game.Due()):
		return undecided
	default:
		return expired
	}
}

// moverService returns the end of the latest outage of the nodes that serve the
// mover: those that have their sockets or, while none does, all that they may be
// trying to reach. If any of those is another running node, it also returns
// until when they are all known to have been running.
func (a *actor) moverService(roster *Roster) (outage, heardUntil time.Time) {
	mover := a.match.View.Turn
	offline := !a.presence.Online[mover]
	if offline || a.own.Online[mover] || a.match.View.Players[mover].Level > 0 {
		outage = roster.Own.Since
	}
	for node, lease := range roster.Others {
		switch {
		case !offline && !a.peers[node].Online[mover]:
		case !roster.serves(node):
			outage = latest(outage, lease.Until)
		default:
			outage = latest(outage, lease.Since)
			if renewed := lease.Until.Add(-leaseTerm); heardUntil.IsZero() || renewed.Before(heardUntil) {
				heardUntil = renewed
			}
		}
	}
	// Events are stamped to the millisecond.
	return outage.Truncate(time.Millisecond), heardUntil
}
