package match

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"motus-arena/engine"
)

// ErrNotFollowing means that a [Follower] is in no match.
var ErrNotFollowing = errors.New("match: not following a match")

// Listener receives what a [Follower] follows. Its methods are called one at a
// time, by an actor: they must not block, or call the Follower.
type Listener interface {
	// State replaces all that came before it.
	State(*Snapshot)
	Update(*Update)
	// Lost means that nothing more will come: the client should reconnect.
	Lost()
}

// Picture is the public side of a match. It is only valid during the call of
// the [Listener] that it is passed to.
type Picture struct {
	Match    uuid.UUID
	Code     string
	Quick    bool
	View     *engine.View
	Presence Presence
	Now      time.Time
}

// Snapshot is a match as one follower sees it.
type Snapshot struct {
	Picture
	You engine.Seat
	// Tag is that of the call that asked for it, or nil.
	Tag any
}

// Update is one piece of news. The same Update goes to every listener.
type Update struct {
	// Picture may already include the events that come with this one.
	Picture
	// Notice is the event, or nil if only Presence changed.
	Notice *engine.Notice
	// Frames is the listeners' own, so that they encode the news once a format.
	Frames [2][]byte
}

// Follower is one socket's place in at most one match at a time. Its owner
// calls its methods one at a time. A call whose context ends may still take effect.
type Follower struct {
	hub      *Hub
	listener Listener
	away     atomic.Bool

	// mu is held to change actor and to call listener, so that nothing of one
	// match arrives after the state of the next.
	mu    sync.Mutex
	actor atomic.Pointer[actor]
}

// Follower returns a follower that is in no match yet. Its owner must call
// Leave when done.
func (h *Hub) Follower(listener Listener) *Follower {
	return &Follower{hub: h, listener: listener}
}

// Join seats player in a match, or returns them to their seat, and follows it.
// The listener gets a State with tag. After an error, it follows what it did.
func (f *Follower) Join(ctx context.Context, id uuid.UUID, player engine.Player, tag any) error {
	join := engine.Command{Verb: engine.Join, Player: player}
	return f.hub.ask(ctx, id, request{purpose: toFollow, cmd: join, follower: f, tag: tag}).err
}

// Watch is Join, without taking a free seat.
func (f *Follower) Watch(ctx context.Context, id uuid.UUID, player engine.Player, tag any) error {
	return f.hub.ask(ctx, id, request{purpose: toFollow, cmd: engine.Command{Player: player}, follower: f, tag: tag}).err
}

// Play sends a command to the match, and reports whether it caused events.
// The listener has them by then.
func (f *Follower) Play(ctx context.Context, cmd engine.Command) (caused bool, err error) {
	out := f.ask(ctx, request{purpose: toPlay, cmd: cmd})
	return out.caused, out.err
}

// Show has a State with tag sent to the listener.
func (f *Follower) Show(ctx context.Context, player engine.Player, tag any) error {
	return f.ask(ctx, request{purpose: toShow, cmd: engine.Command{Player: player}, follower: f, tag: tag}).err
}

func (f *Follower) ask(ctx context.Context, req request) outcome {
	for {
		a := f.actor.Load()
		if a == nil {
			return outcome{err: ErrNotFollowing}
		}
		// A rematch may move the follower while its request is on the way.
		if out := f.hub.ask(ctx, a.id, req); req.purpose != toShow || out.err != nil || f.actor.Load() == a {
			return out
		}
	}
}

// Leave stops following. The listener is not called after it returns.
func (f *Follower) Leave() { f.moveTo(nil, func(*actor) bool { return true }) }

// SetAway tells whether the player is looking elsewhere, in this match and later ones.
func (f *Follower) SetAway(away bool) {
	if f.away.Swap(away) != away {
		f.actor.Load().signal(attendanceChanged)
	}
}

// Away returns what SetAway was last told. Any goroutine may call it.
func (f *Follower) Away() bool { return f.away.Load() }

// moveTo makes next the follower's actor, if allowed says so of the current one.
func (f *Follower) moveTo(next *actor, allowed func(current *actor) bool) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !allowed(f.actor.Load()) {
		return false
	}
	f.actor.Swap(next).signal(attendanceChanged)
	return true
}

// tell passes the listener to news, unless the follower has left a.
func (f *Follower) tell(a *actor, news func(Listener)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.actor.Load() == a {
		news(f.listener)
	}
}
