package match

import (
	"context"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"motus-arena/engine"
)

const (
	// storeTimeout bounds each piece of an actor's work.
	storeTimeout = 2500 * time.Millisecond
	retryDelay   = 500 * time.Millisecond
	// linger is how long an idle actor waits for a follower before it retires.
	linger = time.Second
)

// signals are reasons for an actor to look again. Unlike requests they merge,
// so sending one never blocks and never loses one.
type signals uint32

const (
	logChanged   = signals(LogChanged)
	peersChanged = signals(PresenceChanged)
	// unannounced means that the cluster may not hold this node's presence.
	unannounced signals = 1 << iota
	// attendanceChanged means that a follower or a node came, went or looked away.
	attendanceChanged

	resync = logChanged | peersChanged | unannounced
)

// actor drives one match on this node. Other goroutines use only the first
// group of fields; run owns the rest.
type actor struct {
	hub        *Hub
	id         uuid.UUID
	inbox      chan request
	signalled  chan struct{}
	pending    atomic.Uint32
	spectators atomic.Int32
	done       chan struct{}

	match replica
	audience
	bot botTurn
	// born is when this actor started, and retireAt when it stops if still idle.
	born, retireAt time.Time
	// alarm is the earliest time at which the current step asked to be woken.
	alarm time.Time
}

func newActor(h *Hub, id uuid.UUID) *actor {
	a := &actor{
		hub:       h,
		id:        id,
		inbox:     make(chan request),
		signalled: make(chan struct{}, 1),
		done:      make(chan struct{}),
		match:     h.emptyReplica(id),
		born:      h.Now(),
	}
	a.pending.Store(uint32(resync))
	return a
}

func (a *actor) run() {
	defer a.stop()
	timer := time.NewTimer(linger)
	defer timer.Stop()
	for !a.retire() {
		timer.Reset(a.alarm.Sub(a.hub.Now()))
		select {
		case req := <-a.inbox:
			a.work(&req)
		case <-a.signalled:
			a.work(nil)
		case <-timer.C:
			a.work(nil)
		case <-a.hub.closing.Done():
			return
		}
	}
}

// work answers req, if there is one, and then advances the match. The store
// gets the actor's own deadline: time spent in a queue is not its failure.
func (a *actor) work(req *request) {
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	if req != nil {
		req.reply <- a.handle(ctx, req)
	}
	a.advance(ctx)
}

// stop ends the actor, after a panic too: one match must not take the node down.
func (a *actor) stop() {
	if failure := recover(); failure != nil {
		a.hub.config.Logger.Error("an actor panicked", "match", a.id, "panic", failure, "stack", string(debug.Stack()))
	}
	a.bot.cancel()
	a.hub.forget(a.id)
	close(a.done)
	a.dismiss()
}

// signal makes the actor look again. It does nothing for a nil actor.
func (a *actor) signal(s signals) {
	if a == nil {
		return
	}
	a.pending.Or(uint32(s))
	select {
	case a.signalled <- struct{}{}:
	default:
	}
}

// wakeAt makes the actor look again by then.
func (a *actor) wakeAt(t time.Time) {
	if t.Before(a.alarm) {
		a.alarm = t
	}
}

// retire reports whether the actor has been idle for long enough to stop. The
// sweep brings it back for a distant deadline, and a follower for anything else.
func (a *actor) retire() bool {
	clockRuns := !a.match.View.Deadline.IsZero()
	if len(a.members) > 0 || clockRuns {
		a.retireAt = time.Time{}
		return false
	}
	now := a.hub.Now()
	if a.retireAt.IsZero() {
		a.retireAt = now.Add(linger)
	}
	if now.Before(a.retireAt) {
		a.wakeAt(a.retireAt)
		return false
	}
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	// If this fails, what stays behind lists nobody, and expires.
	_ = a.hub.config.Cluster.Announce(ctx, a.id, nil)
	return true
}

// warn logs a failure, at most one a second for all actors, and none during an
// outage that the heartbeat has reported.
func (a *actor) warn(message string, err error) {
	if a.hub.Available() {
		a.hub.warnings.Do(func() { a.hub.config.Logger.Warn(message, "match", a.id, "error", err) })
	}
}

// command returns a command of the server's own.
func command(verb engine.Verb) engine.Command { return engine.Command{Verb: verb} }
