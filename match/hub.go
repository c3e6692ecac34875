// Package match runs each match as one goroutine, its actor, on top of an
// append-only [Log].
//
// An actor decides a command, commits its events, and only then tells the
// match's followers. Every node that has a follower in a match runs an actor
// for it, and the log's conditional append is all that coordinates them.
package match

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"golang.org/x/time/rate"

	"motus-arena/engine"
)

// ErrUnavailable means that the store is away, or that the hub has closed.
var ErrUnavailable = errors.New("match: the store is unavailable")

// Config is what a [Hub] is made of. Only Cluster may be nil, for a node that
// shares its log with no other.
type Config struct {
	Log        Log
	Cluster    Cluster
	Dictionary engine.Dictionary
	Bots       Bots
	Meter      Meter
	Logger     *slog.Logger
}

// Meter takes a hub's measurements.
type Meter interface {
	// Committed is told how long an append took.
	Committed(time.Duration)
	// Expired is told how long after it was due a deadline's events went out.
	Expired(time.Duration)
}

// Hub is one node's set of actors. It is safe for concurrent use.
type Hub struct {
	config Config
	lobby  Lobby

	health atomic.Pointer[health]
	// failures counts the calls that the store did not answer.
	failures atomic.Int64
	// refusedAt is when the store last turned an append down, as a full disk does.
	refusedAt atomic.Pointer[time.Time]
	warnings  rate.Sometimes

	// closing ends with Close, which then waits for running.
	closing context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup

	mu     sync.Mutex
	actors map[uuid.UUID]*actor
}

// NewHub returns a hub that must be started before any other use.
func NewHub(config Config) *Hub {
	if config.Cluster == nil {
		config.Cluster = &alone{}
	}
	h := &Hub{config: config, actors: map[uuid.UUID]*actor{}, warnings: rate.Sometimes{Interval: time.Second}}
	h.closing, h.cancel = context.WithCancel(context.Background())
	h.health.Store(&health{})
	return h
}

// Start takes this node's lease and begins to adopt overdue matches. ctx only
// bounds the call. If it succeeds, the caller must call Close.
func (h *Hub) Start(ctx context.Context, lobby Lobby) error {
	h.lobby = lobby
	if err := h.renew(ctx); err != nil {
		return err
	}
	h.running.Go(func() { h.every(heartbeat, h.beat) })
	h.running.Go(func() { h.every(sweepInterval, h.sweep) })
	h.running.Go(func() {
		h.config.Cluster.Listen(h.closing, h.changed, func() { h.signalAll(resync) })
	})
	return nil
}

// Close lets each actor finish its step, and tells its followers that they are
// lost. It leaves this node's presence in place and gives up its lease, so that
// other nodes start its players' turns afresh.
func (h *Hub) Close() {
	h.mu.Lock()
	h.cancel()
	h.mu.Unlock()
	h.running.Wait()

	ctx, cancel := context.WithTimeout(context.Background(), renewTimeout)
	defer cancel()
	if _, err := h.config.Cluster.Renew(ctx, 0, false); err != nil {
		h.config.Logger.Warn("could not give up the lease; it will run out", "error", err)
	}
}

// Create stores a new match. players are by seat, with the zero Player for a
// free one. If the id is already taken, it does nothing.
func (h *Hub) Create(ctx context.Context, id uuid.UUID, setup engine.Setup, players []engine.Player) error {
	_, _, err := h.commit(ctx, h.emptyReplica(id), engine.Open(setup, players, h.Now()))
	if errors.Is(err, ErrConflict) {
		return nil
	}
	return err
}

// Read returns a match as it is stored, without waking its actor.
func (h *Hub) Read(ctx context.Context, id uuid.UUID) (*Record, error) {
	record, _, err := h.History(ctx, id)
	return record, err
}

// History is Read, with the notice of every event so far.
func (h *Hub) History(ctx context.Context, id uuid.UUID) (*Record, []engine.Notice, error) {
	entries, err := h.config.Log.Read(ctx, id, Position{})
	if err != nil {
		return nil, nil, err
	}
	match, notices, err := h.emptyReplica(id).replay(entries)
	if err != nil {
		return nil, nil, err
	}
	return &match.Record, notices, nil
}

// Actors returns how many matches have an actor on this node.
func (h *Hub) Actors() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.actors)
}

// wake returns the actor of a match, started if need be, or nil after Close.
func (h *Hub) wake(id uuid.UUID) *actor {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closing.Err() != nil {
		return nil
	}
	a := h.actors[id]
	if a == nil {
		a = newActor(h, id)
		h.actors[id] = a
		h.running.Go(a.run)
	}
	return a
}

// awake returns the actor of a match, or nil if it has none on this node.
func (h *Hub) awake(id uuid.UUID) *actor {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.actors[id]
}

func (h *Hub) forget(id uuid.UUID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.actors, id)
}

func (h *Hub) changed(id uuid.UUID, change Change) { h.awake(id).signal(signals(change)) }

func (h *Hub) signalAll(s signals) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, a := range h.actors {
		a.signal(s)
	}
}

// ask hands a request to the actor of a match, and waits for its outcome.
func (h *Hub) ask(ctx context.Context, id uuid.UUID, req request) outcome {
	req.ctx, req.reply = ctx, make(chan outcome, 1)
	for h.Available() {
		a := h.wake(id)
		if a == nil {
			break
		}
		select {
		case a.inbox <- req:
			return req.await(a)
		case <-a.done: // It was retiring: wake another.
		case <-ctx.Done():
			return outcome{err: ctx.Err()}
		}
	}
	return outcome{err: ErrUnavailable}
}
